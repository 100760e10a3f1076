"""How documents name a language."""

# The models' codes that are not BCP 47 tags.
_TAGS = {"ns": "nso"}
# Office programs know Chinese by region, not by script.
_OFFICE_TAGS = {"zh": "zh-CN", "zh-Hans": "zh-CN", "zh-Hant": "zh-TW", "no": "nb-NO", **_TAGS}

_EAST_ASIAN = frozenset({"ja", "ko", "zh"})
_COMPLEX = frozenset(
    {"ar", "as", "bn", "bo", "fa", "gu", "he", "hi", "km", "kn", "lo", "ml", "mr", "my", "ne"}
    | {"or", "pa", "ps", "sa", "sd", "si", "ta", "te", "th", "ur", "yi"}
)


def web_tag(language: str) -> str:
    return _TAGS.get(language, language)


def office_tag(language: str) -> str:
    return _OFFICE_TAGS.get(language, language)


def script_class(language: str) -> str:
    """Word processors keep a language and a font each for "western", "asian" and "complex"."""
    base = language.partition("-")[0]
    return "asian" if base in _EAST_ASIAN else "complex" if base in _COMPLEX else "western"
