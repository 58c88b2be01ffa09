"""`awm-envs eval`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from awm_agents.cli import options as opt
from awm_agents.cli.display import UNFINISHED, ask_for_answers, progress_bar, say, show_summary
from awm_agents.cli.options import option
from awm_envs import AwmError
from awm_envs.cli.options import CorpusDirs, register_dirs
from awm_envs.errors import suggest

if TYPE_CHECKING:
    from awm_agents.agent import Agent

_EPISODES = 100
_REPLIES = "replies.jsonl"


def evaluate(
    out: Annotated[Path, option("Run", "The folder for the results. The same command on it resumes the run.")],
    agent: Annotated[
        str | None,
        option("Agent", "oracle, idle, random, model, local, or your own as module:object.", show_default="model"),
    ] = None,
    model: Annotated[str | None, option("Agent", "Its name at the endpoint or the hub, or a folder.")] = None,
    base_url: Annotated[str | None, option("Agent", "The model's endpoint.", show_default="OPENAI_BASE_URL")] = None,
    tool_format: Annotated[opt.ToolFormat | None, option("Agent", "Native tool calls, or <tool_call> text.")] = None,
    history: Annotated[int | None, option("Agent", "Show only this many past turns. The paper: 3.", min=1)] = None,
    temperature: Annotated[float | None, option("Agent", "Left to the model if not given.", min=0)] = None,
    max_tokens: Annotated[int | None, option("Agent", "For each reply.", min=1, show_default="4096")] = None,
    extra: Annotated[str | None, option("Agent", "More for each request, as JSON: '{\"top_p\": 0.9}'.")] = None,
    episodes: Annotated[
        int | None, option("Tasks", "In all: tasks times attempts.", min=1, show_default=str(_EPISODES))
    ] = None,
    attempts: Annotated[int, option("Tasks", "Episodes for each task, for pass@k and pass^k.", min=1)] = 1,
    split: Annotated[opt.Split | None, option("Tasks", "Only worlds of this split.", show_default="all")] = None,
    worlds: opt.Worlds = None,
    categories: opt.Categories = None,
    difficulties: opt.Difficulties = None,
    per_family: opt.PerFamily = None,
    seed: opt.Seed = None,
    benchmark: opt.Benchmark = None,
    task_list: opt.TaskList = None,
    protocol: Annotated[opt.Protocol, option("Episodes", "meta is list_tools and call_tool.")] = opt.Protocol.native,
    reward: Annotated[opt.Reward, option("Episodes", "The reward to record.")] = opt.Reward.binary,
    max_turns: Annotated[int | None, option("Episodes", "In place of each task's own limit.", min=1)] = None,
    require_think: Annotated[bool, option("Episodes", "The paper's rule on <think>.", "--require-think")] = False,
    judge: opt.JudgeModel = None,
    judge_base_url: opt.JudgeUrl = None,
    judge_key_env: opt.JudgeKey = None,
    concurrency: opt.Concurrency = 16,
    timeout: Annotated[float, option("Run", "Seconds to wait for a reply.", min=0.001)] = 600,
    retries: Annotated[int, option("Run", "Further tries of a request that fails.", min=0)] = 5,
    batch_dir: opt.BatchDir = None,
    corpus_dir: CorpusDirs = None,
) -> None:
    """Run an agent on tasks, and write episodes.jsonl, summary.json and report.html."""
    from awm_agents.agent import Rules
    from awm_agents.client import LocalClient, open_client
    from awm_agents.evaluation import run
    from awm_agents.model_agent import ModelAgent

    if episodes is None and not (benchmark or task_list or per_family):
        episodes = _EPISODES
    choices = {"split": split, "worlds": worlds, "categories": categories, "difficulties": difficulties, "seed": seed}
    tasks = episodes and -(-episodes // attempts)
    selection = opt.select(
        benchmark, task_list, register_dirs(corpus_dir), tasks=tasks, per_family=per_family, **choices
    )
    rules = Rules(protocol=protocol.value, reward=reward.value, max_turns=max_turns, require_think=require_think)
    judge_client = opt.open_judge(judge, judge_base_url, judge_key_env, batch_dir, out, concurrency)

    sampling: dict[str, Any] = {
        "tool_format": tool_format,
        "history": history,
        "temperature": temperature,
        "max_tokens": max_tokens,
    }
    given: dict[str, Any] = {
        name: value for name, value in {**sampling, "extra": _parse_extra(extra)}.items() if value is not None
    }
    client = None
    if agent not in (None, "model", "local"):
        unused = [*given, *["model"] * bool(model), *["base_url"] * bool(base_url)]
        player = _agent_without_model(agent, unused + ["batch_dir"] * bool(batch_dir and not judge))
    elif model is None:
        raise AwmError("Say who plays: --model NAME for a model, or --agent oracle, idle, random or module:object.")
    else:
        if agent != "local":
            live = {"base_url": base_url, "concurrency": concurrency, "timeout": timeout, "retries": retries}
            client = open_client(model, batch_dir=batch_dir, journal=out / _REPLIES, **live)
        elif base_url or (batch_dir and not judge):
            raise AwmError("--agent local runs the model in this process, so it takes no --base-url or --batch-dir.")
        else:
            client = LocalClient(model, batch_size=concurrency, journal=out / _REPLIES)
        player = ModelAgent(client, **given)

    with progress_bar() as progress:
        summary = run.evaluate(
            player,
            out,
            selection,
            attempts=attempts,
            rules=rules,
            judge=judge_client,
            concurrency=concurrency,
            progress=progress,
        )
    show_summary(summary, out)
    if summary["complete"]:
        for journal in (_REPLIES, opt.JUDGE_REPLIES):  # all that they hold is in episodes.jsonl now
            (out / journal).unlink(missing_ok=True)
        return
    if not ask_for_answers(client, judge_client):
        say("\nRun this command again to try what was lost.")
    raise typer.Exit(UNFINISHED)


def _parse_extra(text: str | None) -> dict[str, Any] | None:
    try:
        value = None if text is None else json.loads(text)
    except ValueError:
        value = text
    if value is not None and not isinstance(value, dict):
        raise AwmError("""--extra takes a JSON object, such as '{"top_p": 0.9}'.""")
    if value and (ours := {"model", "messages", "tools", "stream"} & value.keys()):
        raise AwmError(f"--extra can't set {', '.join(sorted(ours))}.")
    return value


def _agent_without_model(name: str, unused: list[str]) -> "Agent":
    from awm_agents.agent import load_agent
    from awm_agents.baselines import BASELINES

    if name not in BASELINES and ":" not in name:
        hint = suggest(name, [*BASELINES, "model", "local", "module:object"])
        raise AwmError(f"There is no agent {name!r}. {hint}")
    if unused:
        flags = ", ".join(f"--{flag.replace('_', '-')}" for flag in unused)
        raise AwmError(f"{flags} would have no effect on --agent {name}. Leave out one or the other.")
    return BASELINES.get(name) or load_agent(name)
