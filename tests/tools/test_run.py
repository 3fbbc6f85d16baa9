"""When tools/run.py sets up again. Real installs take minutes, so pip is only recorded."""

import os
from pathlib import Path

import pytest

from tools import run


class Machine:
    def __init__(self):
        self.steps, self.is_online, self.has_ensurepip = [], True, True
        self.pip_log, self.last_command = "", []

    def succeeds(self, command, cwd=None, quiet=False):
        step = command[2]
        self.steps.append(step)
        self.last_command = command
        if step == "pip":
            command[command.index("--log") + 1].write_text(self.pip_log)
        if step == "venv":
            python = Path(run.Environment(command[-1], []).command("python")[0])
            python.parent.mkdir(parents=True, exist_ok=True)
            python.touch()
        return {"pip": self.is_online, "ensurepip": self.has_ensurepip}.get(step, True)

    def set_up(self):
        self.steps.clear()
        run.for_playing().prepare()
        return self.steps


EVERYTHING = ["venv", "ensurepip", "pip"]


@pytest.fixture
def machine(tmp_path, monkeypatch):
    (tmp_path / "game").mkdir()
    for name in ("pyproject.toml", "hatch_build.py", "game/cli.py"):
        (tmp_path / name).touch()
    machine = Machine()
    monkeypatch.setattr(run, "ROOT", tmp_path)
    monkeypatch.setattr(run, "succeeds", machine.succeeds)
    return machine


def test_only_the_first_run_sets_up(machine):
    assert machine.set_up() == EVERYTHING
    assert machine.set_up() == []


def test_a_changed_project_file_starts_afresh(machine, tmp_path):
    machine.set_up()
    (tmp_path / "pyproject.toml").write_text("# changed")
    assert machine.set_up() == EVERYTHING


def test_a_changed_source_only_installs_again(machine, tmp_path):
    machine.set_up()
    os.utime(tmp_path / "game/cli.py", (1e9, 1e9))
    assert machine.set_up() == ["pip"]


def test_a_set_up_that_broke_off_is_done_again(machine):
    machine.is_online = False
    with pytest.raises(run.SetUpError, match="online"):
        machine.set_up()
    machine.is_online = True
    assert machine.set_up() == EVERYTHING


def test_with_no_way_to_get_pip_it_says_what_to_install(machine, monkeypatch, capsys):
    machine.has_ensurepip = False
    monkeypatch.setattr(run, "system_pip", lambda: None)
    monkeypatch.setenv("PATH", "")
    assert run.main([]) == 1
    assert "apt install python3-venv" in capsys.readouterr().err


def test_it_passes_on_why_the_compile_failed(machine, capsys):
    machine.pip_log = "12:00 Building wheel\n12:01   Not compiled: no Python.h\n12:02 Stored\n"
    machine.set_up()
    assert capsys.readouterr().err.splitlines()[1:] == ["Not compiled: no Python.h"]


def test_the_lowest_versions_are_the_lower_bounds(machine, tmp_path):
    (tmp_path / "pyproject.toml").write_text(
        '[project]\ndependencies = ["a>=2.5,<3"]\noptional-dependencies.dev = ["b>=1", "c"]'
    )
    run.at_lowest_versions().prepare()
    assert machine.last_command[-4:] == [".", "a==2.5,<3", "b==1", "c"]
