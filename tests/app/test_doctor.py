from app.cli import main
from models import pins
from models.catalog import load_catalog
from models.hub import HubRefusal
from models.store import Store


def test_it_reports_the_machine_the_folders_and_each_manifest(use_models, tolka_home, capsys):
    use_models("t5-small")
    Store().remember_refusal("small100", HubRefusal("The hub refused it.", ""))
    assert main(["doctor"]) == 0
    printed = capsys.readouterr().out
    for expected in (
        "CPU features:",
        "Audio devices",
        str(tolka_home),
        f"ctranslate2 {pins.installed_version('ctranslate2')}",
        load_catalog()["t5-small"].revision,
        Store().get("t5-small").manifest.files[0].sha256,
        "small100: The hub refused it.",
    ):
        assert expected in printed


def test_every_problem_is_reported_with_its_remedy(tolka_home, monkeypatch, capsys):
    (tolka_home / "models" / "whisper-base").mkdir(parents=True)
    monkeypatch.setenv("TOLKA_CATALOG", str(tolka_home / "absent.toml"))
    monkeypatch.setattr(pins, "installed_version", lambda library: "3.0.0")
    assert main(["doctor"]) == 1
    printed = capsys.readouterr().out
    assert "pip install --upgrade" in printed
    assert "absent.toml cannot be used" in printed

    monkeypatch.delenv("TOLKA_CATALOG")
    assert main(["doctor"]) == 1
    assert "`app models install whisper-base`" in capsys.readouterr().out
