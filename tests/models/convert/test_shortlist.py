from models.convert.m2m100 import LANGUAGES
from models.convert.shortlist import FILE_NAME, write_shortlist


def allowed_by(folder):
    lines = (folder / FILE_NAME).read_bytes().decode().split("\n")[:-1]
    return {key: set(tokens.split(" ")) for key, tokens in (line.split("\t") for line in lines)}


def test_a_language_gets_its_scripts_the_common_tokens_and_those_of_its_source(tmp_path):
    write_shortlist(
        tmp_path, ["</s>", "▁Haus", "42", "。", "μ", "▁дом", "家", "の", "▁σπί", "__ru__"]
    )
    allowed = allowed_by(tmp_path)
    assert allowed[""] == {"</s>", "▁Haus", "42", "。", "μ", "__ru__"}
    assert (allowed["__ru__"], allowed["__ja__"]) == ({"▁дом"}, {"家", "の"})
    assert allowed["▁дом"] == {"▁дом"}
    assert {key.strip("_") for key in allowed if key.startswith("__")} < set(LANGUAGES)
