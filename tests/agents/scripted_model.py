"""A stand-in for a capable model, and short ways to run the commands on the test world."""

import json
import sys
from pathlib import Path

import typer
from typer.testing import CliRunner

from awm_agents import ModelAgent, Selection, evaluate
from awm_agents.cli import evaluate as eval_command
from awm_agents.cli import export, results
from awm_agents.client import LiveClient
from awm_agents.evaluation.selection import Plan
from awm_envs import Episode
from awm_envs.episodes.actions import parse_action
from tests.agents.scripted_server import completion

WORLDS = Path(__file__).parents[1] / "worlds"
LENDING = ["--world", "test/Lending-v0"]
AWM_ENVS = [sys.executable, "-c", "from awm_envs.cli.main import main; main()"]


def lending(tasks=4, **choices):
    return Selection(tasks=tasks, worlds=("test/Lending-v0",), **choices)


def turn_of(body):
    return sum(message["role"] == "assistant" for message in body["messages"])


def solver(selection, protocol="native"):
    """A script that knows each task by its prompt. It calls natively when it is sent tools, and else in text."""
    plan = Plan.of(selection)
    episodes = [Episode(plan.task(index), protocol=protocol) for index in range(len(plan))]

    def script(body):
        system, request = (message["content"] for message in body["messages"][:2])
        episode = next(each for each in episodes if each.request == request and system.startswith(each.system))
        action = episode.solution()[turn_of(body)]
        calls = parse_action(action).calls
        if not calls or "tools" not in body:
            return action
        functions = [{"name": name, "arguments": json.dumps(arguments)} for name, arguments in calls]
        return completion(None, tool_calls=[{"id": f"c{turn_of(body)}", "function": each} for each in functions])

    return script


def client_of(server, **settings):
    return LiveClient("m", base_url=server.url, **{"backoff": 0.001, "retries": 1, **settings})


def evaluate_on(server, out, selection=None, *, agent=None, **settings):
    return evaluate(ModelAgent(client_of(server), **agent or {}), out, selection or lending(), **settings)


def lines(path):
    path = path / "episodes.jsonl" if path.is_dir() else path
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def command(*words):
    """Run a subcommand in this process. An `AwmError` is raised, not printed."""
    app = typer.Typer()
    app.command("eval")(eval_command.evaluate)
    for function in (export.export, results.compare, results.regrade, results.report):
        app.command()(function)
    return CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)
