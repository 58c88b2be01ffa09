"""The command, run as a user runs it."""

import json
import subprocess
import sys
from pathlib import Path

import awm_envs
from tests.core.worlds import LENDING, edited_text


def run(*arguments, stdin=""):
    command = [Path(sys.executable).with_name("awm-envs"), *map(str, arguments)]
    done = subprocess.run(command, input=stdin, capture_output=True, text=True)
    assert "Traceback" not in done.stderr, done.stderr
    return done.returncode, done.stdout + done.stderr


def test_demo_plays_a_task_right_and_then_wrong():
    status, output = run("demo")
    right, wrong = output.split("Done wrong")
    assert status == 0 and all(word in right for word in ("User", "Call", "Result", "Changed", "success, reward 1"))
    assert "failure, reward 0" in wrong and "Missing:" in wrong


def test_list_searches_and_filters():
    found = json.loads(run("list", "dispute_fare", "bike", "--category", "transport", "--json")[1])
    assert [world["id"] for world in found] == ["awm/BikeShare-v0"]
    assert "1 world, 6 task families" in run("list", "--corpus-dir", LENDING.parent)[1]
    assert "BikeShare" in run("list", "shar")[1]
    assert "BikeShare" not in run("list", "hare")[1]


def test_show_takes_names_and_files_and_suggests():
    assert json.loads(run("show", LENDING, "--json")[1])["tables"]["items"]["fee"] == "money"
    assert "dispute_window" in run("show", "BikeShare.dispute_fare")[1]
    assert run("show", "BikeShar") == (1, "Error: There is no world 'BikeShar'. Did you mean BikeShare?\n")


def test_play_takes_a_script_and_keeps_text_text():
    task = awm_envs.draw_task("test/Lending.wish-v0", 2)
    lines = ['list_wishes {"\\u009b[red]x": 1}', "list_wihses", "/tools", *awm_envs.Episode(task).solution()]
    status, output = run("play", task.id, "--corpus-dir", f"test={LENDING.parent}", stdin="\ufeff" + "\r\n".join(lines))
    assert status == 0 and "success, reward 1" in output and "Did you mean list_wishes" in output
    assert "\\x9b[red]x" in output and "\x9b" not in output
    assert run("play", LENDING)[0] == 1


def test_check_fails_on_any_finding_and_build_writes_nothing_then(tmp_path):
    (tmp_path / "good.yaml").write_text(edited_text())
    assert run("check", tmp_path) == (0, "1 of 1 worlds pass; 0 findings.\n")
    (tmp_path / "bad.yaml").write_text(edited_text(("me: members", "me: member")))
    status, output = run("check", tmp_path, tmp_path / "absent.yaml", "--jobs", 2)
    assert status == 1 and "bad.yaml:5: " in output and "cannot be read" in output and "1 of 3 worlds pass" in output
    assert run("build", tmp_path)[0] == 1 and not list(tmp_path.glob("*.json"))
    (tmp_path / "bad.yaml").unlink()
    assert run("build", tmp_path)[0] == 0 and len(list(tmp_path.glob("*.json"))) == 2
