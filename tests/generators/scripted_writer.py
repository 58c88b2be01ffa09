"""A scripted model that writes a small world, stage by stage, and what tests need to run it."""

import json
import re
import zlib
from pathlib import Path

import numpy as np
from typer.testing import CliRunner

from awm_envs.cli.main import build_app
from tests.agents.scripted_server import ScriptedServer

LENDING = Path(__file__).parent.parent / "worlds" / "lending.yaml"

HEAD = """name: Kites
category: retail
about: A kite repair shop, used by its owner.
"""
REQUESTS = """requests:
  rush: Rush a kite's repair.
  drop: Drop a ticket.
  price: What does a repair cost?
"""
TABLES = """me: staff
tables:
  staff:
    rows: 1
    singular: worker
    columns: {name: "text {name}"}
  kites:
    rows: 6
    tools: list
    columns:
      code: text K-#### unique
      fee: money 5..80
      rushed: bool = 0
"""
TOOLS = """tools:
  rush_kite:
    does: Rush a repair.
    args: {kite_id: ref kites}
    do: update kites set rushed = 1 where id = $kite.id
"""
TASKS = """tasks:
  rush:
    ask: Rush $k.code, please.
    pick: {k: ref kites}
    solve: rush_kite(kite_id=k.id)
"""
WORLD = HEAD + TABLES + TOOLS + TASKS
BROKEN_TOOLS = TOOLS.replace("set rushed", "set hurried")
GOOD = {"requirements": HEAD + REQUESTS, "tables": TABLES, "tools": TOOLS, "tasks": TASKS, "single_pass": WORLD}

_ASKS = {
    "repair": "Mend the cause of each finding",
    "requirements": "Don't write the world yet",
    "tables": "Now write the data",
    "tools": "Now write the business tools",
    "tasks": "Now write a task family",
    "single_pass": "Write the whole world",
    "more_tasks": "Write the new task families",
    "invent": "Taken:",
}


def stage_of(body):
    return next((stage for stage, words in _ASKS.items() if words in asked(body)), "screen")


def asked(body):
    return body["messages"][-1]["content"]


def fenced(text):
    return f"```yaml\n{text}```"


def invent(body):
    """Scenarios that share no word with any other."""
    lines = []
    for count, category in re.findall(r"Write (\d+) in the category (\w+)", asked(body)):
        for number in range(int(count)):
            name = f"N{zlib.crc32(f'{asked(body)}{category}{number}'.encode())}"
            lines.append(f"{name} | {category} | " + " ".join(f"{name}{word}" for word in "abcdefg"))
    return "\n".join(lines)


def keep_all(body):
    return "\n".join(f"{number}: keep" for number in re.findall(r"(?m)^(\d+):", asked(body)))


def writer(**replies):
    """A script that answers each stage well, unless `replies` gives it a reply or a function of the request."""
    replies = (
        {"invent": invent, "screen": keep_all, "repair": "No."}
        | {stage: fenced(text) for stage, text in GOOD.items()}
        | replies
    )
    return lambda body: reply(body) if callable(reply := replies[stage_of(body)]) else reply


def bag_of_words(texts):
    vectors = np.zeros((len(texts), 512), dtype=np.float32)
    for vector, text in zip(vectors, texts, strict=True):
        for word in text.lower().split():
            vector[zlib.crc32(word.encode()) % 512] += 1
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def command(*args):
    """Run `awm-envs`. An AwmError comes back as the result's `exception`."""
    return CliRunner().invoke(build_app(args[0]), [str(arg) for arg in args])


def generate(out, script, *args):
    """Run `generate` against a scripted server. Gives the result and the requests that reached the server."""
    with ScriptedServer(script) as server:
        result = command("generate", "--out", out, "--model", "m", "--base-url", server.url, "--jobs", 1, *args)
    return result, server.bodies


def report_of(out):
    return json.loads(max(out.glob(".runs/*/report.json"), key=lambda path: path.stat().st_mtime_ns).read_text())


def origins_of(out):
    return json.loads((out / "origins.json").read_text())["origins"]


def corpus_of(out):
    """The bytes of every file but the hidden ones."""
    files = {path.relative_to(out).as_posix(): path for path in out.rglob("*") if path.is_file()}
    return {name: path.read_bytes() for name, path in files.items() if not name.startswith(".")}


def scenarios(*sentences):
    return [word for sentence in sentences for word in ("--scenario", sentence)]


KITES = scenarios("a kite repair shop")
