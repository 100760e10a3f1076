from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from backend.inference.pool import ModelPool

TINY, BASE = SimpleNamespace(name="tiny"), SimpleNamespace(name="base")


@pytest.mark.parametrize("shared", [False, True])
def test_a_busy_runner_is_handed_out_again_only_if_it_is_shared(shared):
    pool = ModelPool(lambda model: Mock(), shared=shared)
    with pool.use(TINY) as first, pool.use(TINY) as second:
        assert (first is second) == shared
    with pool.use(TINY) as third:
        assert third is second


def test_a_model_that_is_replaced_is_closed_once_it_is_idle():
    pool = ModelPool(lambda model: Mock(), shared=True)
    with pool.use(TINY) as tiny:
        with pool.use(BASE) as base:
            assert pool.in_use("tiny")
        assert not tiny.close.called
    assert (tiny.close.call_count, base.close.call_count) == (1, 0)
    pool.unload()
    assert (tiny.close.call_count, base.close.call_count) == (1, 1)
