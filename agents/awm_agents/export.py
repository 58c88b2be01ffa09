"""Tasks for RL trainers, and successful episodes for fine-tuning.

Tool schemas and call arguments are JSON text. Their shapes differ from row to row, and Arrow would otherwise merge
them into one shape, with nulls where a tool has no such argument.
"""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, count, islice
from pathlib import Path
from typing import Any

from awm_agents import jsonl
from awm_agents.agent import Rules
from awm_agents.client.chat import Message
from awm_agents.evaluation.records import Record
from awm_agents.evaluation.selection import Plan
from awm_agents.transcript import as_completion, results_of
from awm_envs import AwmError, Episode, Task, TaskError, load_task
from awm_envs.adapters.chat import opening
from awm_envs.episodes.actions import parse_action
from awm_envs.hashing import digest

FORMAT = 1
Row = dict[str, Any]
_ROWS_AT_A_TIME = 512


def _row(episode: Episode, protocol: str, native: bool, **messages: list[Message]) -> Row:
    task = episode.task
    return {
        "format": FORMAT,
        "task_id": task.id,
        "world": task.world_id,
        "family": task.family,
        "category": task.category,
        "difficulty": str(task.difficulty),
        "protocol": protocol,
        **messages,
        **({"tools": json.dumps(episode.tools, ensure_ascii=False)} if native else {}),
    }


def task_rows(plan: Plan, protocol: str, *, native: bool) -> Iterator[Row]:
    """Each task's opening prompt and id. Nothing in a row gives away its solution."""
    for index in range(len(plan)):
        episode = Episode(plan.task(index), protocol=protocol)
        yield _row(episode, protocol, native, prompt=[*opening(episode, spell_out_tools=not native)])


def _trajectory(task: Task, rules: Rules, actions: Iterable[Any], native: bool) -> Row | None:
    """Play the actions again, writing the calls in the one format asked for. None unless they succeed."""
    episode = rules.start(task)
    messages: list[Message] = [*opening(episode, spell_out_tools=not native)]
    numbers = count()
    for action in actions:
        said = as_completion(action)
        parsed = parse_action(said.message())
        if parsed.error or episode.done or not all(isinstance(call.arguments, dict) for call in parsed.calls):
            return None
        step = episode.step(said.message())
        content = _without_calls(said.text) if parsed.calls else said.text
        if said.reasoning:
            content = f"<think>{said.reasoning}</think>\n{content}"
        calls = [{"name": call.name, "arguments": call.arguments} for call in parsed.calls]
        message: Message = {"role": "assistant", "content": content}
        if not native:
            tags = [f"<tool_call>{json.dumps(call, ensure_ascii=False)}</tool_call>" for call in calls]
            message["content"] = "\n".join(filter(None, [content, *tags]))
        elif calls:
            message["tool_calls"] = [_native(call, next(numbers)) for call in calls]
        messages += [message, *results_of(message, step)] if calls else [message]
    if episode.verdict is None or not episode.verdict.success:
        return None
    return _row(episode, rules.protocol, native, messages=messages)


def _native(call: dict[str, Any], number: int) -> dict[str, Any]:
    function = {"name": call["name"], "arguments": json.dumps(call["arguments"], ensure_ascii=False)}
    return {"id": f"call{number:05}", "type": "function", "function": function}  # Mistral wants nine characters


def _without_calls(text: str) -> str:
    thought, closing, rest = text.rpartition("</think>")
    return (thought + closing + re.sub(r"<tool_call>.*?</tool_call>", "", rest, flags=re.DOTALL)).strip()


def oracle_rows(plan: Plan, protocol: str, *, native: bool) -> Iterator[Row]:
    rules = Rules(protocol)
    for index in range(len(plan)):
        task = plan.task(index)
        row = _trajectory(task, rules, rules.start(task).solution(), native)
        if row is None:
            raise AwmError(f"The reference solution of {task.id} fails. `awm-envs check` on its world will say why.")
        yield row


def run_rows(records: Iterable[Record], rules: Rules, left_out: Counter[str], *, native: bool) -> Iterator[Row]:
    """A run's successful episodes, each once. `left_out` counts the others by cause."""
    seen = set()
    for record in records:
        if not record.success:
            left_out["did not succeed"] += 1
            continue
        try:
            task = load_task(record.task_id)
        except TaskError:
            left_out["are of a world that has changed or isn't loaded (see --corpus-dir)"] += 1
            continue
        row = _trajectory(task, rules, (each for each in record.messages if each["role"] == "assistant"), native)
        if row is None or record.cut_off_turns:
            left_out["hold a malformed or cut-off reply, or no longer succeed"] += 1
        elif (fingerprint := digest(row)) in seen:
            left_out["repeat another attempt"] += 1
        else:
            seen.add(fingerprint)
            yield row


def write_rows(rows: Iterable[Row], path: Path) -> int:
    """Write JSON Lines or Parquet, by the file's suffix, and return the count. Without rows no file is touched."""
    write = {".jsonl": _write_jsonl, ".parquet": _write_parquet}.get(path.suffix.lower())
    if write is None:
        raise AwmError(f"The name of the output must end in .jsonl or .parquet, unlike {path.name}.")
    rest = iter(rows)
    first = next(rest, None)
    if first is None:
        return 0
    rest = chain([first], rest)
    batches = iter(lambda: list(map(_encodable, islice(rest, _ROWS_AT_A_TIME))), [])
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with jsonl.replacing(path) as scratch:
            return sum(write(batches, scratch, first))
    except OSError as error:
        raise AwmError(f"Can't write {path}: {error.strerror or error}") from None


def _encodable(row: Row) -> Row:
    """Arrow refuses half of a surrogate pair, which a model can emit, in either format."""
    return dict(json.loads(json.dumps(row, ensure_ascii=False).encode(errors="replace")))


def _write_jsonl(batches: Iterable[list[Row]], path: Path, first: Row) -> Iterator[int]:
    with path.open("wb") as file:
        for batch in batches:
            file.writelines(map(jsonl.encode, batch))
            yield len(batch)


def _write_parquet(batches: Iterable[list[Row]], path: Path, first: Row) -> Iterator[int]:
    try:
        import pyarrow as pa
        from pyarrow.parquet import ParquetWriter
    except ImportError:
        raise AwmError("Parquet needs pyarrow: install awm-envs with the extra [parquet], or write .jsonl.") from None
    text = pa.string()
    message = {"role": text, "content": text}
    if "messages" in first and "tools" in first:
        call = pa.struct({"id": text, "type": text, "function": pa.struct({"name": text, "arguments": text})})
        message |= {"tool_calls": pa.list_(call), "tool_call_id": text}
    types = {int: pa.int64(), str: text, list: pa.list_(pa.struct(message))}
    schema = pa.schema({name: types[type(value)] for name, value in first.items()})
    with ParquetWriter(path, schema) as writer:
        for batch in batches:
            writer.write_table(pa.Table.from_pylist(batch, schema))
            yield len(batch)
