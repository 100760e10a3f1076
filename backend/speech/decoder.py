"""Whisper's decoder over several windows at once. It knows no sampler.

Each window has one cache of text slots. A row of the search is a set of visible slots, so rows
that share a past share its slots, and following another parent copies no keys or values.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from backend.speech.arrays import MASKED, Bools, Floats, Indices
from backend.speech.runtime import GraphFiles
from backend.speech.samplers.base import Prediction
from backend.speech.vocabulary import Tokens
from models.convert.whisper_config import WhisperConfig, require_weight

SLOT_GROWTH = 32  # attention pays for empty slots too, so the cache grows a little at a time
CROSS_CHUNK = 250  # audio positions projected at once, which bounds that graph's memory


@dataclass(frozen=True)
class DecoderState:
    windows: Indices  # [rows]
    positions: Indices  # [rows], of each row's next token
    visible: Bools  # [rows, slots]
    alignments: tuple[Floats, ...]  # for each step so far, [its rows, audio positions]

    def alignment(self, trail: Sequence[int]) -> Floats:
        """Where in the audio each token of a hypothesis listened: [tokens, audio positions]."""
        return np.stack([self.alignments[step][row] for step, row in enumerate(trail)])


class Decoder:
    def __init__(self, graphs: GraphFiles, config: WhisperConfig, threads: int) -> None:
        self._cross = graphs.open("cross", threads)
        self._graph = graphs.open("decoder", threads)
        self._logits = graphs.open("logits", threads)
        self._positions = require_weight(graphs.folder, "decoder.embed_positions.weight")
        self._layers = range(config.decoder_layers)
        self._heads = config.decoder_heads
        self._head_size = config.width // config.decoder_heads
        self._windows = self._audio_length = self._slots = 0

    def listen(self, encoded: Sequence[Floats]) -> None:
        """Attend to these windows, all of one length, from now on."""
        self._windows, self._audio_length, self._slots = len(encoded), len(encoded[0]), 1
        self._resize(columns=1)
        for window, states in enumerate(encoded):
            for start in range(0, len(states), CROSS_CHUNK):
                chunk = slice(start, start + CROSS_CHUNK)
                self._cross.run(encoded=states[None, None, chunk])
                for layer in self._layers:
                    keys, values = f"audio_keys.{layer}", f"audio_values.{layer}"
                    self._graph[keys][window, :, chunk] = self._cross[keys][0]
                    self._graph[values][window, :, :, chunk] = self._cross[values][0]

    def glance(self, token: int, audible: Bools) -> Floats:
        """Logits after one token, for each view [windows, views, positions] of the audio."""
        shape = audible.shape[:2]
        self._reset_slots(1, columns=shape[1])
        hidden, _ = self._run(
            np.full(shape, token), np.zeros(shape, np.intp), self._isolated(shape[1]), audible
        )
        return self._project(hidden.reshape(-1, hidden.shape[-1])).reshape(*shape, -1)

    def start(self, prompts: dict[int, Tokens]) -> Prediction[DecoderState]:
        """Feed a prompt to each of some windows. The others idle."""
        longest = max(len(prompt) for prompt in prompts.values())
        self._reset_slots(longest + SLOT_GROWTH, columns=longest)
        # Padding goes on the left, so that all rows write their next token to the same slot.
        tokens = np.zeros((self._windows, longest), np.intp)
        real = np.zeros(tokens.shape, bool)
        for window, prompt in prompts.items():
            tokens[window, -len(prompt) :] = prompt
            real[window, -len(prompt) :] = True
        positions = np.maximum(real.cumsum(axis=1) - 1, 0)
        visible = self._isolated(longest)
        visible[:, :, self._slots :] |= np.tri(longest, dtype=bool) & real[:, None, :]
        hidden, alignment = self._run(tokens, positions, visible)
        self._store(np.arange(longest))

        windows = np.array(list(prompts))
        state = DecoderState(
            windows,
            positions[windows, -1] + 1,
            np.pad(real[windows], ((0, 0), (0, SLOT_GROWTH))),
            (alignment[windows, -1],),
        )
        fed = [hidden[window, real[window]] for window in windows]
        return Prediction(self._project(hidden[windows, -1]), fed, state)

    def step(
        self, state: DecoderState, parents: Indices, tokens: Indices
    ) -> Prediction[DecoderState]:
        """Make a new row of each parent row and token. A parent may have any number of them."""
        windows, positions = state.windows[parents], state.positions[parents]
        columns = np.tril(windows[:, None] == windows, -1).sum(axis=1)
        width = int(columns.max()) + 1
        past, free = self._find_slots(state.visible[parents], width)

        token_grid, position_grid = np.zeros((2, self._windows, width), np.intp)
        token_grid[windows, columns], position_grid[windows, columns] = tokens, positions
        visible = self._isolated(width)
        visible[windows, columns, : self._slots] = past
        hidden, alignment = self._run(token_grid, position_grid, visible)
        self._store(free)

        past[np.arange(len(past)), free[columns]] = True
        alignments = (*state.alignments, alignment[windows, columns])
        rows = hidden[windows, columns]
        following = DecoderState(windows, positions + 1, past, alignments)
        return Prediction(self._project(rows), list(rows[:, None]), following)

    def _isolated(self, columns: int) -> Bools:
        """A text mask in which each new token sees itself alone."""
        own = np.eye(columns, self._slots + columns, self._slots, dtype=bool)
        return np.repeat(own[None], self._windows, axis=0)

    def _run(
        self, tokens: Indices, positions: Indices, visible: Bools, audible: Bools | None = None
    ) -> tuple[Floats, Floats]:
        """Hidden states and alignments, both [windows, columns, ...]."""
        self._resize(columns=tokens.shape[1])
        self._graph["audio_mask"][:, 0] = 0 if audible is None else ~audible * MASKED
        embedded = self._logits.weight_rows("decoder.embed_tokens", tokens)
        self._graph.run(
            embedded=(embedded + self._positions[positions])[:, None],
            text_mask=(~visible * MASKED)[:, None],
        )
        return self._graph["hidden"][:, 0].copy(), self._graph["alignment"][:, 0].copy()

    def _project(self, hidden: Floats) -> Floats:
        self._logits.run(hidden=hidden)
        return self._logits["logits"].copy()

    def _store(self, slots: Indices) -> None:
        graph = self._graph
        for layer in self._layers:
            graph[f"text_keys.{layer}"][:, :, slots] = graph[f"new_keys.{layer}"]
            graph[f"text_values.{layer}"][..., slots] = graph[f"new_values.{layer}"]

    def _find_slots(self, past: Bools, count: int) -> tuple[Bools, Indices]:
        """Slots that no row still sees, growing the cache (and so `past`) if there are too few."""
        if (~past.any(axis=0)).sum() < count:
            growth = max(count, SLOT_GROWTH)
            kept = {name: self._graph[name].copy() for name in self._cache_shapes("text", 0)}
            self._reset_slots(self._slots + growth, columns=count)
            for name, cache in kept.items():
                self._graph[name][:, :, : cache.shape[2], : cache.shape[3]] = cache
            past = np.pad(past, ((0, 0), (0, growth)))
        return past, np.flatnonzero(~past.any(axis=0))[:count]

    def _reset_slots(self, slots: int, columns: int) -> None:
        self._slots = slots
        self._resize(columns)
        for name in self._cache_shapes("text", slots):
            self._graph[name].fill(0)  # no mask hides a stray NaN

    def _resize(self, columns: int) -> None:
        grid = (self._windows, 1, columns)
        self._graph.resize(
            self._cache_shapes("audio", self._audio_length)
            | self._cache_shapes("text", self._slots)
            | {
                "embedded": (*grid, self._heads * self._head_size),
                "text_mask": (*grid, self._slots + columns),
                "audio_mask": (*grid, self._audio_length),
            }
        )

    def _cache_shapes(self, kind: str, length: int) -> dict[str, tuple[int, ...]]:
        lead = (self._windows, self._heads)
        keys, values = (*lead, length, self._head_size), (*lead, self._head_size, length)
        return {
            f"{kind}_{part}.{layer}": shape
            for layer in self._layers
            for part, shape in (("keys", keys), ("values", values))
        }
