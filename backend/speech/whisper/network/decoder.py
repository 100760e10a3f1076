"""Whisper's decoder over several windows at once. It knows no sampler.

Each window has one cache of text slots. A row of the search is a set of visible slots, so rows
that share a past share its slots, and following another parent copies no keys or values.
"""

import itertools
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from backend.litert.interpreter import GraphFiles
from backend.speech.arrays import MASKED, Bools, Floats, Indices, Tokens
from backend.speech.samplers.base import Prediction
from backend.speech.whisper.network.cross_attention import AudioAttention
from backend.speech.whisper.network.merging import Merged
from models.tflite.weights import require_weight
from models.whisper.config import WhisperConfig

SLOT_GROWTH = 32  # attention pays for empty slots too, so the cache grows a little at a time
PROMPT_CHUNK = 8  # tokens fed at once; more would be no faster, and swell every graph for good
CACHES = ("keys", "values")


@dataclass(frozen=True)
class DecoderState:
    windows: Indices  # [rows]
    positions: Indices  # [rows], of each row's next token
    visible: Bools  # [rows, slots]
    alignments: tuple[Floats, ...]  # for each step so far, [its rows, audio positions]

    def alignment(self, trail: Sequence[int]) -> Floats:
        """Where in the audio each token of a hypothesis attended: [tokens, audio positions]."""
        return np.stack([self.alignments[step][row] for step, row in enumerate(trail)])


class Decoder:
    def __init__(self, graphs: GraphFiles, config: WhisperConfig, threads: int) -> None:
        self._graphs, self._config, self._threads = graphs, config, threads
        # Each stage runs up to a layer's attention to the audio, and holds that layer's cache.
        *self._stages, self._last_stage = (
            graphs.open_packed(f"decoder.{index}", threads)
            for index in range(config.decoder_layers + 1)
        )
        self._logits = graphs.open("logits", threads)
        self._positions = require_weight(graphs.folder, "decoder.embed_positions.weight")
        self._audio: list[AudioAttention] = []
        self._seated: Indices = np.zeros(0, np.intp)  # the windows that have a text cache
        self._slots = 0

    def set_audio_features(self, encoded: Iterable[Floats | Merged]) -> None:
        """Attend to these windows, all of one length, from now on."""
        self._audio.clear()  # first, so that their memory serves the new ones and their encoding
        for states in encoded:
            self._audio.append(AudioAttention(self._graphs, self._config, states, self._threads))

    def first_logits(self, token: int, audible: Bools) -> Floats:
        """Logits after one token, for each view [windows, views, positions] of the audio."""
        shape = audible.shape[:2]
        self._seat(np.arange(len(audible)), slots=1)
        hidden, _ = self._run(
            np.full(shape, token), np.zeros(shape, np.intp), self._isolated(shape[1]), audible
        )
        return self._project(hidden.reshape(-1, hidden.shape[-1])).reshape(*shape, -1)

    def start(self, prompts: dict[int, Tokens]) -> Prediction[DecoderState]:
        """Feed a prompt to each of some windows, given in rising order."""
        windows, longest = np.array(list(prompts)), max(map(len, prompts.values()))
        self._seat(windows, longest + SLOT_GROWTH)
        # Padding goes on the left, so that all rows write their next token to the same slot.
        tokens = np.zeros((len(windows), longest), np.intp)
        real = np.zeros(tokens.shape, bool)
        for seat, prompt in enumerate(prompts.values()):
            tokens[seat, -len(prompt) :] = prompt
            real[seat, -len(prompt) :] = True
        positions = np.maximum(real.cumsum(axis=1) - 1, 0)
        chunks = []
        for first in range(0, longest, PROMPT_CHUNK):
            chunk = np.arange(first, min(first + PROMPT_CHUNK, longest))
            visible = self._isolated(len(chunk))
            visible[:, :, :first] = real[:, None, :first]
            visible[:, :, self._slots :] |= np.tri(len(chunk), dtype=bool) & real[:, None, chunk]
            hidden, alignment = self._run(tokens[:, chunk], positions[:, chunk], visible)
            self._store(chunk)
            chunks.append(hidden)
        hidden = np.concatenate(chunks, axis=1)

        past = np.pad(real, ((0, 0), (0, SLOT_GROWTH)))
        state = DecoderState(windows, positions[:, -1] + 1, past, (alignment[:, -1].copy(),))
        fed = [states[kept] for states, kept in zip(hidden, real, strict=True)]
        return Prediction(self._project(hidden[:, -1]), fed, state)

    def step(
        self, state: DecoderState, parents: Indices, tokens: Indices
    ) -> Prediction[DecoderState]:
        """Make a new row of each parent row and token. A parent may have any number of them."""
        windows, positions = state.windows[parents], state.positions[parents]
        columns = np.tril(windows[:, None] == windows, -1).sum(axis=1)
        width = int(columns.max()) + 1
        past, free = self._make_room(windows[columns == 0], state.visible[parents], width)
        seats = np.searchsorted(self._seated, windows)

        token_grid, position_grid = np.zeros((2, len(self._seated), width), np.intp)
        token_grid[seats, columns], position_grid[seats, columns] = tokens, positions
        visible = self._isolated(width)
        visible[seats, columns, : self._slots] = past
        hidden, alignment = self._run(token_grid, position_grid, visible)
        self._store(free)

        past[np.arange(len(past)), free[columns]] = True
        alignments = (*state.alignments, alignment[seats, columns])
        rows = hidden[seats, columns]
        following = DecoderState(windows, positions + 1, past, alignments)
        return Prediction(self._project(rows), list(rows[:, None]), following)

    def _isolated(self, columns: int) -> Bools:
        """A text mask in which each new token sees itself alone."""
        own = np.eye(columns, self._slots + columns, self._slots, dtype=bool)
        return np.repeat(own[None], len(self._seated), axis=0)

    def _run(
        self, tokens: Indices, positions: Indices, visible: Bools, audible: Bools | None = None
    ) -> tuple[Floats, Floats]:
        """Hidden states and alignments, both [windows, columns, ...]."""
        embedded = self._logits.weight_rows("decoder.embed_tokens", tokens)
        inputs = {"before": (embedded + self._positions[positions])[:, None]}
        mask = (~visible * MASKED)[:, None]
        alignment = np.zeros((*tokens.shape, self._audio[0].length), np.float32)
        views = [None] * len(tokens) if audible is None else audible
        for layer, stage in enumerate(self._stages):
            stage.run(mask=mask, **inputs)
            heard = [
                self._audio[window].attend(layer, *of_window)
                for window, *of_window in zip(
                    self._seated, stage["query"], views, alignment, strict=True
                )
            ]
            inputs = {"before": stage["after"].copy(), "heard": np.stack(heard)}
        self._last_stage.run(**inputs)
        return self._last_stage["hidden"][:, 0].copy(), alignment

    def _project(self, hidden: Floats) -> Floats:
        self._logits.run(hidden=hidden)
        return self._logits["logits"].copy()

    def _store(self, slots: Indices) -> None:
        for stage, name in itertools.product(self._stages, CACHES):
            stage[name][:, :, slots] = stage[f"new_{name}"]

    def _make_room(self, windows: Indices, past: Bools, count: int) -> tuple[Bools, Indices]:
        """Let finished windows leave, and find slots that no row still sees, growing if need be."""
        growth = max(count, SLOT_GROWTH) if (~past.any(axis=0)).sum() < count else 0
        if growth or len(windows) < len(self._seated):
            staying = np.isin(self._seated, windows)
            caches = list(itertools.product(self._stages, CACHES))
            kept = [stage[name][staying] for stage, name in caches]
            self._seat(self._seated[staying], self._slots + growth)
            for (stage, name), cache in zip(caches, kept, strict=True):
                stage[name][:, :, : cache.shape[2]] = cache
            past = np.pad(past, ((0, 0), (0, growth)))
        return past, np.flatnonzero(~past.any(axis=0))[:count]

    def _seat(self, windows: Indices, slots: int) -> None:
        """Decode these windows, with empty text caches."""
        self._seated, self._slots = windows, slots
        width, heads = self._config.width, self._config.decoder_heads
        shapes = dict.fromkeys(CACHES, (len(windows), heads, slots, width // heads))
        shapes |= {"mask": (len(windows), 1, 1, slots + 1), "before": (len(windows), 1, 1, width)}
        for stage in self._stages:
            stage.resize(shapes)
            for name in CACHES:
                stage[name].fill(0)  # no mask hides a stray NaN
            shapes["heard"] = (len(windows), heads, 1, width // heads)  # the first has none
