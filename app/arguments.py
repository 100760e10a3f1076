"""The command line's options. Importing this is quick, for `--help` and the window."""

import argparse
from pathlib import Path
from typing import get_args

from backend.options import (
    DEFAULT_LIMITS,
    OUTPUT_FORMATS,
    USUAL_SPEED,
    Compute,
    JobOptions,
    Preset,
    SamplerName,
    SpeakerCount,
    SpeechTask,
)

USAGE = """\
%(prog)s [FILE...]                      open the window, with these files queued
       %(prog)s --headless PATH... [options]   work on files and folders
       %(prog)s --headless - --to LANG         translate standard input to standard output
       %(prog)s --headless --live [options]    caption the microphone until interrupted
       %(prog)s devices                        list the sound inputs
       %(prog)s sessions [COMMAND]             list, name, export or delete live sessions
       %(prog)s memory [COMMAND]               import, export or clear the window's translations
       %(prog)s models COMMAND                 list, install, remove or move models
       %(prog)s doctor                         describe this installation"""

EPILOG = """\
examples:
  %(prog)s --headless talk.mp3 --to de     talk.srt, talk.txt, talk.de.srt, talk.de.txt
  %(prog)s --headless letters --to fr,es -o translated

exit status: 0 all done or skipped, 1 some input failed, 2 wrong usage, 130 interrupted"""


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="app",
        usage=USAGE,
        description="Tolka transcribes and translates on your own computer.",
        epilog=EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("paths", nargs="*", metavar="PATH", help="recordings, documents or folders")
    parser.add_argument("--headless", action="store_true", help="work without the window")
    parser.add_argument("--version", action="store_true", help="print the version")
    _add_languages(parser.add_argument_group("languages"))
    _add_outputs(parser.add_argument_group("outputs"))
    _add_speech(parser.add_argument_group("recordings"))
    _add_live(parser.add_argument_group("live captions"))
    _add_models(parser.add_argument_group("models"))
    _add_running(parser.add_argument_group("running"))
    return parser


def _add_languages(group: argparse._ArgumentGroup) -> None:
    add = group.add_argument
    add("--to", action="append", metavar="LANG[,LANG]", help="translate into these: de, German")
    add("--from", dest="source", metavar="LANG", help="the input's language (default: detected)")
    add("--glossary", type=Path, metavar="FILE", help="terms to keep or fix: CSV, TSV or XLSX")
    add("--memory", type=Path, metavar="FILE", help="a TMX file whose translations are used")
    add("--encoding", metavar="NAME", help="the encoding of text files (default: detected)")
    add("--pictures", action="store_true", help="also read the pictures in a folder")


def _add_outputs(group: argparse._ArgumentGroup) -> None:
    add = group.add_argument
    add("-o", "--output", type=Path, metavar="DIR", help="output folder (default: the input's)")
    formats, usual = ",".join(OUTPUT_FORMATS), ",".join(JobOptions.formats)
    add("--format", metavar="LIST", help=f"for speech: {formats} (default: {usual})")
    add("--bilingual", action="store_true", help="keep the original beside the translation")
    add("--keep-layout", action="store_true", help="a PDF or picture gives a PDF, not a Word file")
    add("--summary", action="store_true", help="also write a machine-written summary")
    add("--report", type=Path, metavar="FILE", help="write how each input ended, as JSON")
    add("--overwrite", action="store_true", help="do the work again and replace existing outputs")


def _add_speech(group: argparse._ArgumentGroup) -> None:
    add = group.add_argument
    add(
        "--task",
        choices=get_args(SpeechTask),
        default=JobOptions.task,
        help="translate is Whisper's own translation into English",
    )
    add("--prompt", default="", metavar="TEXT", help="names and spellings to expect")
    add("--speakers", type=_speakers, metavar="auto|N", help="tell the speakers apart")
    add("--audio-track", type=count, metavar="N", help="counted from 1 (default: the file's own)")
    add(
        "--cue-columns",
        type=count,
        metavar="N",
        help=f"width of a subtitle line (default: {DEFAULT_LIMITS.columns})",
    )
    add(
        "--cue-lines",
        type=count,
        metavar="N",
        help=f"lines in a subtitle (default: {DEFAULT_LIMITS.lines})",
    )
    add(
        "--cue-seconds",
        type=float,
        metavar="S",
        help=f"longest time on screen (default: {DEFAULT_LIMITS.max_seconds:g})",
    )
    add(
        "--cue-speed",
        type=float,
        metavar="N",
        help=f"characters a second (default: {USUAL_SPEED:g}; fewer in Chinese, Japanese, Korean)",
    )
    add("--embed-subtitles", action="store_true", help="also copy a video, with subtitle tracks")


def _add_live(group: argparse._ArgumentGroup) -> None:
    add = group.add_argument
    add("--live", action="store_true", help="listen with whisper-base; --format is txt or jsonl")
    add("--device", metavar="NAME", help="an input from `app devices`, or part of its name")
    add("--save", action="append", type=Path, metavar="FILE", help="also write talk.srt, talk.docx")
    add("--keep-audio", type=Path, metavar="FILE", help="also record the sound, as WAV")


def _add_models(group: argparse._ArgumentGroup) -> None:
    add = group.add_argument
    add("--speech-model", type=str.lower, metavar="NAME", help="default: whisper-small")
    add("--translation-model", type=str.lower, metavar="NAME", help="default: small100")
    add(
        "--preset", choices=get_args(Preset), default=JobOptions.preset, help="default: %(default)s"
    )
    add("--sampler", choices=get_args(SamplerName), help="for speech; beats --preset")
    add("--threads", type=count, metavar="N", help="default: all cores")
    add(
        "--compute",
        choices=get_args(Compute),
        default="auto",
        help="gpu: speech on any GPU, text on CUDA; cuda: text only; default: whichever is faster",
    )


def _add_running(group: argparse._ArgumentGroup) -> None:
    add = group.add_argument
    add("--watch", action="store_true", help="keep taking new files until interrupted")
    add("--offline", action="store_true", help="never connect, even for a missing model")
    add("--quiet", action="store_true", help="print only warnings and errors")


def _speakers(text: str) -> SpeakerCount:
    if text.lower() == "auto":
        return "auto"
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is neither auto nor a number of speakers")
    return count(text)


def count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)
