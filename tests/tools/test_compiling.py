import hatch_build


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
