"""Times as people and subtitle files write them."""


def clock(seconds: float) -> str:
    """`0:01:05`, for people."""
    minutes, second = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{second:02}"


def hundredths(seconds: float) -> str:
    """`0:01:05.25`, for editing."""
    whole, fraction = divmod(round(seconds * 100), 100)
    return f"{clock(whole)}.{fraction:02}"


def timestamp(seconds: float, decimal_mark: str) -> str:
    """`00:01:05,250`, for subtitles."""
    whole, milliseconds = divmod(round(seconds * 1000), 1000)
    return f"{clock(whole):0>8}{decimal_mark}{milliseconds:03}"
