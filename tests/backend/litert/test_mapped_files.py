import mmap

import psutil
import pytest

from backend.litert.mapped_files import CAN_RELEASE, releasing_pages


@pytest.mark.skipif(not CAN_RELEASE, reason="needs Linux")
def test_released_pages_leave_memory_and_still_read_the_same(tmp_path):
    path, content = tmp_path / "Šimon's graph", bytes(range(256)) * 4096
    path.write_bytes(content)

    def resident():
        return sum(m.rss for m in psutil.Process().memory_maps() if m.path == str(path))

    with path.open("rb") as file, releasing_pages(path):
        mapped = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        assert mapped[:] == content
        assert resident() == len(content)
    with mapped:
        assert resident() == 0
        assert mapped[:] == content
