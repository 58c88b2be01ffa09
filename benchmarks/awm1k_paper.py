"""The paper's side of benchmarks/awm1k.py, which runs this with the Python that has `agent-world-model`.

An episode uses the paper's own functions to build the database, start the server, wait for it and verify. Unlike the
paper's agent, it keeps one MCP connection open. A `tuned` episode also copies a database that is already built, and
polls the port every 10 ms.
"""

import asyncio
import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any


def usage(pid: int) -> tuple[float, float]:
    """The CPU seconds and resident MiB of a process and its living descendants."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    own = (
        (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK"),
        int(fields[21]) * os.sysconf("SC_PAGESIZE") / 2**20,
    )
    children = [
        int(child) for file in Path(f"/proc/{pid}/task").glob("*/children") for child in file.read_text().split()
    ]
    cpu, memory = map(sum, zip(own, *map(usage, children), strict=True))
    return cpu, memory


async def play(port: int, calls: list[dict[str, Any]]) -> list[str]:
    from mcp import ClientSession
    from mcp.client.streamable_http import streamablehttp_client

    async with (
        streamablehttp_client(f"http://127.0.0.1:{port}/mcp") as (read, write, _),
        ClientSession(read, write) as session,
    ):
        await session.initialize()
        await session.list_tools()
        results = [await session.call_tool(call["name"], call["arguments"]) for call in calls]
    if failed := [result.content for result in results if result.isError]:
        raise SystemExit(f"A call failed on the paper's server: {failed[0]}")
    return [result.content[0].text for result in results]


def listening(port: int, server: "subprocess.Popen[bytes]") -> bool:
    while server.poll() is None:
        with socket.socket() as probe:
            if not probe.connect_ex(("127.0.0.1", port)):
                return True
        time.sleep(0.01)
    return False


def episode(job: dict[str, Any], reset: Callable[[], str], tuned: bool) -> dict[str, float]:
    from awm.core.verifier import VerificationMode, execute_verification_code
    from awm.tools import wait_for_server

    wall, cpu = time.perf_counter(), time.process_time()
    database = reset()
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = {"scenario": job["scenario"], "envs_load_path": f"{job['folder']}/gen_envs.jsonl", "port": port}
    options |= {"db_path": database, "temp_server_path": f"{database}.py"}
    command = [sys.executable, "-m", "awm.core.server", *(f"--{name}={value}" for name, value in options.items())]
    with subprocess.Popen(
        command, start_new_session=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as server:
        try:
            if not (listening(port, server) if tuned else wait_for_server(port, timeout=120)):
                raise SystemExit(f"The paper's server did not start: {' '.join(command)}")
            asyncio.run(play(port, job["calls"]))
            verdict = execute_verification_code(job["verifier"], job["function"], database, VerificationMode.code)
            ended, (server_cpu, memory) = time.perf_counter(), usage(server.pid)
        finally:
            if server.poll() is None:
                os.killpg(server.pid, signal.SIGKILL)
    if verdict["execution_status"] == "error":
        raise SystemExit(f"The verifier failed: {verdict}")
    return {"wall": ended - wall, "cpu": time.process_time() - cpu + server_cpu, "memory": memory}


def main() -> None:
    import mcp.client.streamable_http  # noqa: F401 (off the clock)
    from awm.core.db import create_sqlite_database
    from awm.core.sample import execute_sample_data
    from awm.tools import normalize_scenario_name, tools_jsonl_load

    job = json.load(sys.stdin)

    def record(file: str) -> Any:
        records = tools_jsonl_load(f"{job['folder']}/{file}")
        return next(each for each in records if normalize_scenario_name(each["scenario"]) == job["scenario"])

    schema, sample = record("gen_db.jsonl")["db_schema"], record("gen_sample.jsonl")["sample_data"]
    with tempfile.TemporaryDirectory() as scratch:

        def build() -> str:
            database: str = create_sqlite_database(job["scenario"], schema, tempfile.mkdtemp(dir=scratch))[0]
            execute_sample_data(database, sample, job["scenario"])
            return database

        copy = partial(shutil.copy, build(), f"{scratch}/episode.db")
        runs = [(episode(job, build, False), episode(job, copy, True)) for _ in range(job["episodes"])]
        print(json.dumps(list(zip(*runs, strict=True))))


if __name__ == "__main__":
    main()
