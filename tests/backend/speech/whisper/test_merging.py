import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from backend.speech.whisper.network.merging import Merged


@given(st.integers(1, 60), st.integers(1, 60), st.integers(0, 9))
def test_each_state_is_the_mean_of_the_positions_that_it_stands_for(length, count, seed):
    states = np.random.default_rng(seed).normal(size=(length, 4)).astype(np.float32)
    merged = Merged.unmerged(states).reduced_to(count)
    assert len(merged.states) == min(count, length)
    means = [run.mean(axis=0) for run in np.split(states, merged.sizes.cumsum()[:-1])]
    np.testing.assert_allclose(merged.states, means, atol=1e-5)


def test_neighbours_that_are_alike_go_first():
    states = np.eye(4, dtype=np.float32)[[0, 1, 1, 1, 2, 3, 3]]
    assert Merged.unmerged(states).reduced_to(4).sizes.tolist() == [1, 3, 1, 2]
