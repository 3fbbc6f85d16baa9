import hatch_build


def test_a_failed_compile_says_why(tmp_path, capsys):
    root = tmp_path / "checkout"
    for package, names in hatch_build.MODULES.items():
        (root / package).mkdir(parents=True, exist_ok=True)
        for name in names:
            (root / package / f"{name}.py").write_text("def broken(:")
    assert hatch_build.compiled(root, tmp_path / "scratch") == {}
    said = capsys.readouterr().err
    assert said.startswith("Not compiled: ")
    assert ".py:1: error" in said
