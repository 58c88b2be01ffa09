"""A blind solver, its disagreements with the checker, and their labels."""

import csv
import json

import pytest

from tests.agents.scripted_model import LENDING, lending, solver
from tests.agents.scripted_server import ScriptedServer, answer_batch, error
from tests.generators.scripted_writer import command

TASKS = [*LENDING, "--normal", 4, "--hard", 2]


@pytest.fixture(scope="module")
def script():
    """Solves the normal tasks, and gives up on the hard ones."""
    solve = solver(lending(4))

    def reply(body):
        try:
            return solve(body)
        except StopIteration:
            return "I give up."

    return reply


@pytest.fixture
def audited(out, script):
    """Runs the audit once, and gives a way to run it again."""
    with ScriptedServer(script) as server:
        flags = ["audit", "--out", out, "--model", "m", "--base-url", server.url, *TASKS]
        assert command(*flags).exit_code == 0
        server.script = lambda body: error(401, "Nothing should be asked twice.")
        yield lambda: command(*flags)


def summary(out):
    return json.loads((out / "audit.json").read_text())


def labels(out):
    return list(csv.DictReader((out / "labels.csv").read_text().splitlines()))


def test_each_disagreement_is_listed_with_what_a_reviewer_needs(out, audited):
    assert {level: rates["rate"] for level, rates in summary(out)["solved"].items()} == {"normal": 1, "hard": 0}
    assert summary(out)["unfair_share"] == [0, 2 / 6]
    pages = (out / "disagreements.md").read_text().split("\n## ")[1:]
    for page, row in zip(pages, labels(out), strict=True):
        assert page.startswith(f"{row['episode']}: `{row['task_id']}`") and ":hard:" in row["task_id"]
        assert "[assistant] I give up." in page and "<tool_call>" in page.partition("The reference solution")[2]


def test_labels_saved_by_a_spreadsheet_are_counted_and_kept(out, audited):
    one, two = (row["episode"] for row in labels(out))
    typed = f"Episode;Label;labelled_by\r\n{one};Unclear request;a model\r\n  \r\n{two};agent_mistake;\r\n"
    (out / "labels.csv").write_bytes(typed.encode("utf-8-sig"))
    assert "16.7% of episodes" in audited().output
    assert summary(out)["labels"] == {"agent_mistake": 1, "unclear_request": 1, "checker_fault": 0}
    assert (summary(out)["unlabelled"], summary(out)["labelled_by"]) == (0, ["a model"])
    assert (out / "labels.csv").read_bytes() == typed.encode("utf-8-sig")


def test_a_misspelt_label_is_refused_with_its_line(out, audited):
    (out / "labels.csv").write_text(f"episode,label\n{labels(out)[0]['episode']},checker_falt\n")
    assert "line 2: there is no label checker_falt" in str(audited().exception)


def test_episodes_that_were_played_can_be_audited(out, tmp_path, audited):
    sources = ["--episodes", out / "normal" / "episodes.jsonl", "--episodes", out / "hard"]
    assert command("audit", "--out", tmp_path / "later", *sources).exit_code == 0
    assert summary(tmp_path / "later") == summary(out) and labels(tmp_path / "later") == labels(out)


def test_an_audit_through_batch_files_shows_the_solver_no_answer(out, tmp_path, script):
    batch, sent = tmp_path / "batch", []
    while (result := command("audit", "--out", out, "--model", "m", "--batch-dir", batch, *TASKS)).exit_code == 3:
        sent += [request for file in batch.glob("*/requests.jsonl") for request in answer_batch(file.parent, script)]
    assert result.exit_code == 0 and (summary(out)["episodes"], summary(out)["disagreements"]) == (6, 2)
    assert not any(word in json.dumps(sent) for word in ("door_code", "fill_baskets", "shelf_fees", "return_all"))


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ([], "either --model"),
        (["--episodes", "nowhere"], "There is no nowhere"),
        (["--episodes", "nowhere", "--seed", 1], "takes no option"),
        (["--model", "m", "--normal", 0, "--hard", 0], "nothing to audit"),
    ],
)
def test_a_wrong_command_is_explained(out, flags, cause):
    assert cause in str(command("audit", "--out", out, *flags).exception)
