"""The model's other wordings of a passage, which may be several sentences."""

from backend.languages import base_code
from backend.text.fallback import SentenceTranslator, Task
from backend.text.plan import Plan
from backend.text.segmentation.fragments import Fragment, Rendering, join
from backend.text.segmentation.sentences import split_sentences
from backend.text.translation import Alternative
from backend.typography.chinese import to_script
from models.cancellation import CancelToken


def alternatives_to(
    plan: Plan, translator: SentenceTranslator, target: str, beginning: str, cancel: CancelToken
) -> list[Alternative]:
    """The nth is made of each sentence's nth wording, or of its best where it has fewer."""
    begun = _begun(beginning, len(plan.sentences), target)
    wordings: dict[Task, list[Rendering]] = {}
    for number, sentence in enumerate(plan.sentences):
        typed = begun[number] if number < len(begun) else ""
        if not isinstance(task := sentence.outcome, Task):
            continue
        if number + 1 < len(begun):
            wordings[task] = [Rendering(typed.rstrip())]
        else:
            wordings[task] = translator.alternatives(task, typed, cancel)
    if not all(wordings.values()):
        return []
    found: dict[str, Alternative] = {}
    for rank in range(max(map(len, wordings.values()), default=0)):
        chosen = {task: own[rank if rank < len(own) else 0] for task, own in wordings.items()}
        whole = join(plan.pieces(chosen))
        text = to_script(whole.text, target)
        if whole.text.startswith(beginning):
            text = beginning + text[len(beginning) :]
        found.setdefault(text, Alternative(text, whole.flags))
    return list(found.values())


def _begun(beginning: str, most: int, language: str) -> list[str]:
    """What was typed of each sentence. The last keeps the space that it may end in."""
    ranges = list(split_sentences(Fragment(beginning), base_code(language)))[:most]
    typed = [beginning[start:end] for start, end in ranges[:-1]]
    return typed + [beginning[start:] for start, _ in ranges[-1:]]
