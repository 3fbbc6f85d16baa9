from typing import get_args, get_type_hints

import hatch_build
from game.engine.melds import Meld
from game.host.messages.snapshots import Snapshot


def classes_in(kind):
    """Of the game's own, at any depth."""
    is_ours = isinstance(kind, type) and kind.__module__.startswith("game.")
    parts = get_type_hints(kind).values() if is_ours else get_args(kind)
    return {each for part in parts for each in classes_in(part)} | ({kind} if is_ours else set())


def test_what_a_guest_decodes_by_its_annotations_is_not_compiled():
    paths = (
        f"{package}/{name}" for package, names in hatch_build.MODULES.items() for name in names
    )
    modules = {path.replace("/", ".") for path in paths}
    assert {each for each in classes_in(Snapshot) if each.__module__ in modules} == {Meld}
    assert classes_in(Meld) == {Meld}, "it holds only plain values, and so comes to no harm"


def test_a_failed_compile_says_why(tmp_path, capsys):
    root = tmp_path / "checkout"
    for package, names in hatch_build.MODULES.items():
        for path in (root / package / f"{name}.py" for name in names):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text("def broken(:")
    assert hatch_build.compiled(root, tmp_path / "scratch") == {}
    said = capsys.readouterr().err
    assert said.startswith("Not compiled: ")
    assert ".py:1: error" in said
