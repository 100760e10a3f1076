from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from backend.inference.priority import Cores, Priority
from models.cancellation import Cancelled, CancelToken


@pytest.mark.parametrize("holder", Priority)
@pytest.mark.parametrize("worker", Priority)
def test_work_pauses_only_for_more_urgent_work(holder, worker):
    cores = Cores()
    with ThreadPoolExecutor() as threads:
        with cores.claim(holder):
            step = threads.submit(cores.token(worker, CancelToken()).check)
            wait([step], timeout=0.1 if holder > worker else 30)
            assert step.done() == (holder <= worker)
        step.result(30)


def test_paused_work_can_be_cancelled():
    cores, cancel = Cores(), CancelToken()
    with ThreadPoolExecutor() as threads, cores.claim(Priority.LIVE):
        step = threads.submit(cores.token(Priority.FILES, cancel).check)
        cancel.cancel()
        assert isinstance(step.exception(30), Cancelled)
