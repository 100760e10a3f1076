"""Qt counts a text's positions in UTF-16 units, and Python in characters."""


def qt_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def text_before(text: str, position: int) -> str:
    units = text.encode("utf-16-le", "surrogatepass")
    return units[: 2 * position].decode("utf-16-le", "surrogatepass")
