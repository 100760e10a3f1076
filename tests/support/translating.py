"""A scripted stand-in for CTranslate2's model, and passages written with their spans inline."""

import io
import json
import shutil
import string
from types import SimpleNamespace

import sentencepiece

from backend.text.translation import PassageReady, TranslationOptions
from backend.typography.passage import Passage, Span
from models.cancellation import CancelToken

ALPHABET = string.ascii_letters + string.digits + ".,;:!?'\"()-%$§/äöüßé你好今天气很头发。，！？"


def write_letter_tokenizer(folder):
    """SMALL-100's tokenizer files, for a model that spells with `ALPHABET`."""
    model = io.BytesIO()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter([" ".join(ALPHABET)]),
        model_writer=model,
        model_type="char",
        character_coverage=1.0,
        minloglevel=2,
    )
    (folder / "sentencepiece.bpe.model").write_bytes(model.getvalue())
    (folder / "vocab.json").write_text(json.dumps({c: i for i, c in enumerate("▁" + ALPHABET)}))
    return _with_empty_weights(folder)


def copy_real_tokenizer(shared_data, folder):
    for name in ("sentencepiece.bpe.model", "vocab.json"):
        shutil.copyfile(shared_data / "small100" / name, folder / name)
    return _with_empty_weights(folder)


def _with_empty_weights(folder):
    (folder / "model.bin").write_bytes(b"none")
    (folder / "checkpoint_config.json").write_text("{}")
    return folder


class ScriptedModel:
    """Answers with `script(text)`: one output or several, best first. It records its calls."""

    def __init__(self, vocabulary, script):
        self.device = "cpu"
        self.vocabulary = vocabulary
        self.script = script
        self.sources = []
        self.calls = []

    @property
    def texts(self):
        return [self.vocabulary.decode(source) for source in self.sources]

    def translate_batch(self, sources, target_prefix=None, **options):
        self.sources += sources
        self.calls.append(options | {"target_prefix": target_prefix, "size": len(sources)})
        results = []
        for source, prefix in zip(sources, target_prefix or [[]] * len(sources), strict=True):
            answer = self.script(self.vocabulary.decode(source))
            outputs = [answer] if isinstance(answer, str) else answer
            tokens = [prefix + self.vocabulary.encode(output) for output in outputs]
            cut = [each[: options["max_decoding_length"]] for each in tokens]
            results.append(SimpleNamespace(hypotheses=cut[: options["num_hypotheses"]]))
        return results

    def score_batch(self, sources, targets, **options):
        """Arbitrary but repeatable."""
        return [
            SimpleNamespace(log_probs=[-((n * len(source)) % 5) for n in range(len(target) + 1)])
            for source, target in zip(sources, targets, strict=True)
        ]


def marked(text, place=""):
    """A passage from text with ⟦spans⟧, ⟪verbatim spans⟫ and anchors, ⟦⟧."""
    plain, spans, opened = "", [], []
    for sign in text:
        if sign in "⟦⟪":
            opened.append(len(spans))
            spans.append([len(plain), None, len(spans), sign == "⟪"])
        elif sign in "⟧⟫":
            spans[opened.pop()][1] = len(plain)
        else:
            plain += sign
    return Passage(plain, tuple(Span(*span) for span in spans), place)


def shown(passage):
    """The reverse of `marked`."""
    text, position, opened = "", 0, []

    def close(until):
        nonlocal text, position
        while opened and (until is None or opened[-1].end <= until):
            span = opened.pop()
            text += passage.text[position : span.end] + ("⟫" if span.verbatim else "⟧")
            position = span.end

    for span in passage.spans:
        close(span.start)
        text += passage.text[position : span.start] + ("⟪" if span.verbatim else "⟦")
        position = span.start
        opened.append(span)
    close(None)
    return text + passage.text[position:]


def translate_all(translator, texts, target="de", **options):
    passages = [marked(text) for text in texts]
    events = translator.translate(passages, TranslationOptions(target, **options), CancelToken())
    return [event.translation for event in events if isinstance(event, PassageReady)]


def translate(translator, text, target="de", **options):
    """One passage's translation with its spans inline, and its flags."""
    [translation] = translate_all(translator, [text], target, **options)
    flags = tuple(flag for sentence in translation.sentences for flag in sentence.flags)
    return shown(translation.passage), flags
