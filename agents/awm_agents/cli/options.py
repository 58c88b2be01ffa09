"""Options that several commands share, and what they are turned into."""

import os
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from awm_envs import AwmError

if TYPE_CHECKING:
    from awm_agents.client import Client
    from awm_agents.evaluation.selection import Selection

JUDGE_REPLIES = "judge-replies.jsonl"

Split = StrEnum("Split", ["train", "validation", "test", "all"])
Level = StrEnum("Level", ["easy", "normal", "hard"])
Protocol = StrEnum("Protocol", ["native", "meta"])
Reward = StrEnum("Reward", ["binary", "progress", "paper"])
ToolFormat = StrEnum("ToolFormat", ["native", "text"])


def option(panel: str, text: str, *names: str, **settings: Any) -> Any:
    return typer.Option(*names, help=text, rich_help_panel=panel, **settings)


RunDir = Annotated[Path, typer.Argument(help="A folder that `eval` wrote.")]

Worlds = Annotated[
    list[str] | None,
    option("Tasks", "A world, or one family as World.family. Repeatable.", "--world", "--worlds"),
]
Categories = Annotated[list[str] | None, option("Tasks", "Only worlds of this category. Repeatable.", "--category")]
Difficulties = Annotated[
    list[Level] | None, option("Tasks", "Repeat it for equal shares.", "--difficulty", show_default="normal")
]
PerFamily = Annotated[int | None, option("Tasks", "This many tasks of every family, in place of a total.", min=1)]
Seed = Annotated[int | None, option("Tasks", "Another seed gives other tasks.", show_default="0")]
Benchmark = Annotated[str | None, option("Tasks", "A named, fixed set of tasks: standard-v1.")]
TaskList = Annotated[
    Path | None, option("Tasks", "Exactly the tasks of a JSONL file with task_id.", exists=True, dir_okay=False)
]

JudgeModel = Annotated[
    str | None, option("Judge", "A model that also judges each episode, as in the paper.", "--judge")
]
JudgeUrl = Annotated[str | None, option("Judge", "The judge's endpoint.", show_default="OPENAI_BASE_URL")]
JudgeKey = Annotated[
    str | None, option("Judge", "The variable that holds the judge's key.", show_default="OPENAI_API_KEY")
]
Concurrency = Annotated[int, option("Run", "Episodes in flight at once.", min=1)]
BatchDir = Annotated[Path | None, option("Run", "Ask no server: write OpenAI Batch files here, and stop for answers.")]


def select(benchmark: str | None, task_list: Path | None, namespaces: list[str], **choices: Any) -> "Selection":
    """A fixed set of tasks, or else one made of the `choices` that were given."""
    from awm_agents.evaluation.selection import Selection

    given = {name: value for name, value in choices.items() if value not in (None, [], ())}
    if bool(benchmark) + bool(task_list) + bool(given) > 1:
        raise AwmError("--benchmark and --task-list each fix the tasks. Leave out the other options that choose tasks.")
    if benchmark:
        return Selection.benchmark(benchmark)
    if task_list:
        return Selection.from_file(task_list)
    if "tasks" in given and "per_family" in given:
        raise AwmError("--per-family sets the number of tasks. Give it or a total, not both.")
    if given.get("split") == "all":
        del given["split"]
    for name in ("worlds", "categories"):
        given[name] = sorted({part.strip() for value in given.get(name, ()) for part in value.split(",")} - {""})
    given["difficulties"] = [level.value for level in Level if level in given.get("difficulties", ["normal"])]
    return Selection(namespaces=tuple(sorted(set(namespaces))) or ("awm",), **given)


def open_judge(
    model: str | None, base_url: str | None, key_env: str | None, batch_dir: Path | None, out: Path, concurrency: int
) -> "Client | None":
    """A judge with an endpoint of its own is asked live, even when the agent goes through batch files."""
    from awm_agents.client import open_client

    if model is None:
        if base_url or key_env:
            raise AwmError("Name the judge's model with --judge.")
        return None
    if key_env and not os.environ.get(key_env):
        raise AwmError("The variable named by --judge-key-env is not set. Give its name, not the key.")
    return open_client(
        model,
        batch_dir=batch_dir / "judge" if batch_dir and not base_url else None,
        base_url=base_url,
        api_key=os.environ[key_env] if key_env else None,
        concurrency=concurrency,
        journal=out / JUDGE_REPLIES,
    )
