"""The engine's messages and flags in the window's own terms."""

from collections.abc import Iterable
from typing import Literal

from PySide6.QtCore import QCoreApplication

from app.gui.localisation.messages import render
from app.gui.localisation.stored import recognise
from backend.authorship import BY_MEMORY, BY_PERSON, PARTLY_BY_MEMORY

translate = QCoreApplication.translate


def for_window(message: str) -> str:
    """In the window's language, and naming the matching control in place of an option."""
    return render(recognise(message), window_wordings())


def window_wordings() -> dict[str, str]:
    """The window's own wording for each template that speaks of the command line or in jargon."""
    return {
        "Check that its extension is right, or name its encoding with --encoding.": translate(
            "Wording",
            "Check that its extension is right, or choose “Text encoding” under “More options”.",
        ),
        "The text is not UTF-8 and was read as {encoding}. If letters look wrong, "
        "name the right encoding with --encoding.": translate(
            "Wording",
            "The text is not UTF-8 and was read as {encoding}. If letters look wrong, choose "
            "“Text encoding” under “More options”.",
        ),
        "Name its encoding with --encoding.": translate(
            "Wording", "Choose “Text encoding” under “More options”."
        ),
        "For more languages and better translations, run `app models install small100`.": translate(
            "Wording",
            "For more languages and better translations, install the translator “Most "
            "languages” on the Models page.",
        ),
        "Run `app models install {name}` with a network, bring it over with `app "
        "models import`, or choose an installed model (`app models list`).": translate(
            "Wording",
            "In Settings, switch off “Work offline” or choose an installed model. Or bring the "
            "model over from another computer, with “Import” on the Models page.",
        ),
        "Use --overwrite to replace it, or choose another output folder.": translate(
            "Wording", "Use “Replace existing files”, or choose another output folder."
        ),
        "Choose one with --to, or ask for --summary.": translate(
            "Wording", "Choose one with “Translate into”, or ask for “Summary”."
        ),
        "Use `--speech-model whisper-small`, or `--to en` in place of `--task "
        "translate`.": translate(
            "Wording",
            "Choose the speech model “Most languages” in Settings, or a translation into English "
            "in place of “Straight into English”.",
        ),
        "Leave out --sampler, or use `--speech-model whisper-small`.": translate(
            "Wording",
            "In Settings, set “How speech is worked out” to “Automatic”, or choose the speech "
            "model “Most languages”.",
        ),
        "{known} For others, use `--speech-model whisper-small`.": translate(
            "Wording", "{known} For others, choose the speech model “Most languages” in Settings."
        ),
        "{name} has several audio tracks ({tracks}), and track {track} was transcribed. "
        "Choose another with --audio-track.": translate(
            "Wording",
            "{name} has several audio tracks ({tracks}), and track {track} was transcribed. "
            "Choose another with “Audio track” under “More options”.",
        ),
        "`app models list` shows the other models.": translate(
            "Wording", "The Models page shows the other models."
        ),
        "Choose a translation model from `app models list`.": translate(
            "Wording", "Choose a translation model in Settings."
        ),
        "Check it with `app models verify`, and install it again if it is damaged.": translate(
            "Wording", "Check it on the Models page, and install it again if it is damaged."
        ),
        "{remedy} If the language was misjudged, name it with --from.": translate(
            "Wording", "{remedy} If the language was misjudged, name it with “From”."
        ),
        "Or bring the model over from another computer, with `app models import`.": translate(
            "Wording",
            "Or bring the model over from another computer, with “Import” on the Models page.",
        ),
        "Parakeet has no {sampler} decoding.": translate(
            "Wording", "This speech model has only one way of working out speech."
        ),
        "Using {name}, because {host} refused {default}.": translate(
            "Wording",
            "Only the translator from English is available, because {host} refused the download "
            "of the usual one.",
        ),
        "Using {name}, because {default} is not installed and Tolka is offline.": translate(
            "Wording",
            "Only the translator from English is available, because the usual one is not "
            "installed and Tolka is offline.",
        ),
        "Using {name}, because {default} could not be downloaded.": translate(
            "Wording",
            "Only the translator from English is available, because the usual one could not be "
            "downloaded.",
        ),
        "Downloading {name} ({size}, licence {licence}).": translate(
            "Wording", "Downloading the model {name} ({size}, {licence} licence)."
        ),
        "This was done before with other options ({options}), and its text is used as it is. "
        "--overwrite does it again.": translate(
            "Wording",
            "This was done before with other options ({options}), and its text is used as it is. "
            "“Start over” on the Files page does it again.",
        ),
        "Or leave out --keep-layout, for a Word file.": translate(
            "Wording", "Or choose “Word file” under “More options”."
        ),
        "Add --speakers auto.": translate("Wording", "Switch on “Speakers”."),
        "Add srt or txt to --format.": translate("Wording", "Choose more formats in Settings."),
        "Choose another with --name.": translate("Wording", "Choose another with “Name”."),
        "Leave out --name and --family.": translate(
            "Wording", "Leave “Name” and “Based on” as they were."
        ),
        "Give --name up to 64 lower-case letters and digits, with dots, hyphens or _ between "
        "them.": translate(
            "Wording",
            "A name has up to 64 lower-case letters and digits, with dots, hyphens or _ between "
            "them.",
        ),
        "Add --family small100 or --family m2m100, after the model it was trained from.": translate(
            "Wording", "Under “Based on”, choose the model that it was trained from."
        ),
        "Use --family {families}.": translate("Wording", "Under “Based on”, choose “Detect”."),
        "Update Tolka, or run `app models remove {name}` and install it again.": translate(
            "Wording",
            "Update Tolka, or remove the model {name} on the Models page and install it again.",
        ),
        "Copy it again, or make a new one with `app models pack`.": translate(
            "Wording", "Copy it again, or make a new one with “Save for another computer”."
        ),
        "`app models list` shows which are.": translate(
            "Wording", "The Models page shows which are."
        ),
        "Add --overwrite to replace it.": translate(
            "Wording", "Remove it first, or choose another name."
        ),
        "Import it again, with `app models import --overwrite`.": translate(
            "Wording", "Remove it on the Models page, and import it again."
        ),
        "Run `app models install {name}`.": translate(
            "Wording", "Install the model {name} on the Models page."
        ),
        "Remove it with `app models remove` and install it again.": translate(
            "Wording", "Remove it on the Models page and install it again."
        ),
    } | earlier_wordings()


def earlier_wordings() -> dict[str, str]:
    """For what the engine no longer says, but stored queues still hold."""
    failed = translate(
        "Wording",
        "A model could not be downloaded. Try again, or bring it over from another computer, with "
        "“Import” on the Models page.",
    )
    return dict.fromkeys(
        (
            "The hub refused {address} (HTTP {status}). Check the name, or set HF_ENDPOINT to a "
            "hub that has the model. Or get its folder or a pack another way, and give that to "
            "`app models import`.",
            "{subject} could not be fetched from {hub}: {fault}. Check the connection and any "
            "proxy, then try again: the download will resume. With no network, use `app models "
            "import` on a pack made elsewhere.",
            "{cause}. Check the connection and any proxy, and try again. Or download {address} "
            "another way, and give its folder to `app models import FOLDER`.",
            "{subject} came from {hub} twice with the wrong hash, and was discarded. Check "
            "HF_ENDPOINT, and whether a proxy or virus scanner alters downloads.",
        ),
        failed,
    ) | {
        "Using {name}, because the model hub refused {default}.": translate(
            "Wording", "Only the translator from English is available."
        )
    }


def speaker_counts() -> dict[Literal["auto"] | int, str]:
    """What can be chosen for the number of speakers."""
    counts: dict[Literal["auto"] | int, str] = {"auto": translate("Wording", "Any number")}
    return counts | {n: translate("Wording", "%n speakers", "", n) for n in range(2, 11)}


def describe_author(author: str) -> str:
    """Nothing, for the model's own translation."""
    return {
        BY_PERSON: translate("Wording", "You have checked this translation"),
        BY_MEMORY: translate("Wording", "From the translation memory"),
        PARTLY_BY_MEMORY: translate("Wording", "Partly from the translation memory"),
    }.get(author, "")


def describe_flags(flags: Iterable[str]) -> str:
    """Why a line deserves a look."""
    reasons = {
        "untranscribed": translate("Wording", "Speech that could not be made out"),
        "other-language": translate("Wording", "Seems to be spoken in another language"),
        "low-confidence": translate("Wording", "Hard to hear"),
        "repetition": translate("Wording", "Repeats itself"),
        "numbers": translate("Wording", "The numbers differ"),
        "length": translate("Wording", "May lack a part, or is much too long"),
        "untranslated": translate("Wording", "Still in the original language"),
        "wrong-language": translate("Wording", "Seems to be in another language"),
        "stale": translate("Wording", "The original has changed since it was translated"),
        "pieced": translate("Wording", "Put together from parts"),
        "unknown-word": translate("Wording", "The model cannot read or write one of its words"),
        "glossary": translate("Wording", "The glossary's wording may be missing"),
        "borrowed": translate("Wording", "Taken from a similar sentence: check the differences"),
        "doubtful-number": translate("Wording", "A number may have been misread"),
        "doubtful-word": translate("Wording", "A word may have been misread"),
        "overflow": translate("Wording", "Does not fit on the page"),
        "missing-font": translate("Wording", "No font has some of its letters"),
        "reading-speed": translate("Wording", "Too fast to read"),
        "too-short": translate("Wording", "On screen too briefly"),
        "too-long": translate("Wording", "On screen too long"),
        "too-wide": translate("Wording", "A line is too wide"),
        "too-many-lines": translate("Wording", "Too many lines"),
        "overlap": translate("Wording", "Overlaps its neighbour"),
    }
    return "  ·  ".join(dict.fromkeys(reasons.get(flag, flag) for flag in flags))
