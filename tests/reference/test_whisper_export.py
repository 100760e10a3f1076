"""The exported graph against Tolka's own decoding. TOLKA_EXPORT_MODELS names further models."""

import os
import re
import subprocess
import sys
from collections import Counter

import numpy as np
import pytest
from ai_edge_litert import schema_py_generated as schema
from ai_edge_litert.interpreter import Interpreter

from backend.audio.decode import Recording
from backend.speech.samplers.base import Sampler
from backend.speech.whisper.decoding import whisper_rules
from backend.speech.whisper.model import Whisper, WhisperFiles
from backend.speech.whisper.network.features import log_mel
from models.tflite.graph_cache import graph_path
from models.whisper.graph_files import graph_names
from resources import SAMPLE

pytestmark = pytest.mark.reference

MODELS = os.environ.get("TOLKA_EXPORT_MODELS", "whisper-tiny").split(",")
GERMAN = {"der", "die", "das", "und", "sie", "auf", "ist", "nicht", "für"}
ENGLISH = {"the", "and", "of", "is", "you", "that", "to", "from"}
# The two sum attention in another order, and int8 magnifies that. Noise of 1e-6 on the samples
# parts them by up to 0.5 logits, at up to 8% of the tokens; a dropped token parts them by over 3.
NEAR_TIE = 1.0
SAME_SHARE = 0.85


class Follower(Sampler):
    """Takes the given tokens, and notes how far each is below the likeliest."""

    def __init__(self, tokens):
        self._tokens, self.shortfalls = tokens, []

    def search(self, root):
        node = root
        for token in self._tokens:
            self.shortfalls.append(float(node.logprobs.max() - node.logprobs[token]))
            hypothesis = node.extend(token)
            if hypothesis.tokens == self._tokens:
                return hypothesis
            (node,) = yield [hypothesis]


class Exported:
    def __init__(self, path, folder):
        self.content = path.read_bytes()
        self.ours = Whisper(WhisperFiles(folder), threads=1)
        self.tokenizer = self.ours.tokenizer
        self._run = Interpreter(model_content=self.content).get_signature_runner()

    def prompt(self, language, task="transcribe", context=()):
        return self.tokenizer.prompt(language, task, context, timestamps=False)

    def tokens(self, samples, prompt):
        config = self.ours.config
        features = log_mel(samples, config.audio_positions, config.mel_bins).T[None]
        tokens = self._run(features=features, forced_tokens=np.int32(prompt))["tokens"]
        assert tokens.shape == (config.text_positions,)
        text = self.tokenizer.text_only(tokens.tolist())
        assert set(tokens[len(text) :]) == {self.tokenizer.end}
        assert 0 not in np.add(text[1:], text[:-1]), "a run of token 0"
        return text

    def shortfalls(self, samples, prompt, tokens):
        """For each token and the end, how far it is below our own choice after the same tokens."""
        ours, room = self.ours, self.ours.config.text_positions - len(prompt)
        ours.decoder.set_audio_features([ours.encoder.encode(samples, ours.config.audio_positions)])
        follower = Follower((*tokens, self.tokenizer.end)[:room])
        rules = whisper_rules(ours, room, timestamps=False)
        follower.decode(ours.decoder.step, ours.decoder.start({0: prompt}), rules)
        return follower.shortfalls


@pytest.fixture(scope="module", params=MODELS)
def exported(request, installed_model, tmp_path_factory):
    model = installed_model(request.param)
    path = tmp_path_factory.mktemp("Šimon 测试") / "whisper.tflite"
    command = [sys.executable, "-m", "app", "models", "export", model.name, "-o", path]
    home = {"TOLKA_HOME": str(model.folder.parents[1])}
    subprocess.run(command, env=os.environ | home, check=True)
    assert list(path.parent.iterdir()) == [path]
    assert path.stat().st_size < 1.15 * (model.folder / "weights.safetensors").stat().st_size
    return Exported(path, model.folder)


def samples_of(path):
    return np.concatenate(list(Recording(path).blocks()))


def words(text):
    return Counter(re.findall(r"\w+", text.lower()))


def assert_only_rounding_differs(shortfalls):
    # Which ties tip depends on the processor, so no whole clip is sure to come out the same.
    assert max(shortfalls) < NEAR_TIE
    assert shortfalls.count(0) > SAME_SHARE * len(shortfalls)


def test_operators_are_built_in_and_constants_finite(exported):
    model = schema.ModelT.InitFromPackedBuf(exported.content)
    operators = {code.builtinCode for code in model.operatorCodes}
    assert schema.BuiltinOperator.WHILE in operators
    assert schema.BuiltinOperator.CUSTOM not in operators
    constants = [
        model.buffers[tensor.buffer].data
        for graph in model.subgraphs
        for tensor in graph.tensors
        if tensor.type == schema.TensorType.FLOAT32
    ]
    values = np.concatenate([data.view(np.float32) for data in constants if data is not None])
    assert np.isfinite(values).all()
    assert values.min() == np.float32(-1e9)


@pytest.mark.parametrize("context", ["", "A guide speaks to visitors."])
def test_it_agrees_with_our_greedy_decoding(exported, context):
    prompt = exported.prompt("en", context=exported.tokenizer.encode(context))
    tokens = exported.tokens(samples_of(SAMPLE), prompt)
    assert "museum" in exported.tokenizer.decode(tokens)
    assert_only_rounding_differs(exported.shortfalls(samples_of(SAMPLE), prompt, tokens))


def test_decoding_stops_when_the_positions_run_out(exported):
    room = exported.ours.config.text_positions
    context = (exported.tokenizer.encode("A guide speaks.") * room)[: room - 5]
    assert len(exported.tokens(samples_of(SAMPLE), exported.prompt("en", context=context))) == 1


@pytest.mark.parametrize(
    ("task", "wanted", "unwanted"),
    [("transcribe", GERMAN, ENGLISH), ("translate", ENGLISH, GERMAN)],
)
def test_the_forced_tokens_choose_the_language(exported, shared_data, task, wanted, unwanted):
    prompt, heard, shortfalls = exported.prompt("de", task), Counter(), []
    for clip in sorted((shared_data / "speech" / "de").glob("*.ogg")):
        samples = samples_of(clip)
        tokens = exported.tokens(samples, prompt)
        shortfalls += exported.shortfalls(samples, prompt, tokens)
        heard += words(exported.tokenizer.decode(tokens))
    assert_only_rounding_differs(shortfalls)
    assert sum(heard[word] for word in wanted) > 5 * sum(heard[word] for word in unwanted) + 10


def test_tensorflow_runs_the_everyday_graphs(installed_model):
    # In a process of its own, because TensorFlow and LiteRT each bring a copy of the runtime.
    script = """if True:
        import sys, numpy, tensorflow
        for path in sys.argv[1:]:
            graph = tensorflow.lite.Interpreter(path)
            graph.allocate_tensors()
            for tensor in graph.get_input_details():
                graph.set_tensor(tensor["index"], numpy.ones(tensor["shape"], tensor["dtype"]))
            graph.invoke()
            outputs = [graph.get_tensor(t["index"]).ravel() for t in graph.get_output_details()]
            output = numpy.concatenate(outputs)
            print(bool(numpy.isfinite(output).all() and output.any()))
    """
    model = installed_model("whisper-tiny")
    model.restore_graphs()
    graphs = [graph_path(model.folder, name) for name in graph_names(model.folder)]
    printed = subprocess.check_output([sys.executable, "-c", script, *graphs], text=True)
    assert printed.split() == ["True"] * len(graphs)
