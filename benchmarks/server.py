"""One `awm-envs serve` process under a training run's load, on loopback. Linux only, as it reads /proc.

Each round draws 128 new tasks and opens 8 episodes of each. All 1,024 then take turns, one step at a time and each with
an idempotency key: list calls to fill 20 turns, then the reference solution, which must earn 1. The load comes from
this process, over bare sockets, because an HTTP library would spend more on a request than the server does.

    python benchmarks/server.py
"""

import argparse
import asyncio
import json
import os
import statistics
import subprocess
import sys
import time
from collections import deque
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, field
from itertools import count, cycle, islice
from pathlib import Path
from typing import Any, TypeVar

GROUP, TURNS, WORLDS, CONNECTIONS = 8, 20, 16, 32
TARGET_RATE, TARGET_GROWTH = 1500, 1.10
Job = TypeVar("Job")


class Connection:
    """Just enough HTTP/1.1. Any status but success ends the benchmark."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.reader, self.writer = reader, writer

    async def send(self, method: str, path: str, body: Any = None, key: int = 0) -> Any:
        content = b"" if body is None else json.dumps(body).encode()
        head = (
            f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nIdempotency-Key: {key}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n"
        )
        self.writer.write(head.encode() + content)
        answer = await self.reader.readuntil(b"\r\n\r\n")
        reply = await self.reader.readexactly(int(answer.partition(b"content-length: ")[2].partition(b"\r")[0] or 0))
        if not answer.startswith(b"HTTP/1.1 2"):
            raise RuntimeError(f"{method} {path} gave {answer[9:12].decode()}: {reply.decode()}")
        return json.loads(reply) if reply else None


@dataclass
class Rollout:
    path: str
    actions: deque[Any]


@dataclass
class Load:
    connections: list[Connection]
    pid: int
    latencies: list[float] = field(default_factory=list)
    step_seconds: float = 0.0
    step_cpu_seconds: float = 0.0

    async def each(self, jobs: Iterable[Job], run: Callable[[Connection, Job], Awaitable[None]]) -> None:
        shared = iter(jobs)

        async def work(connection: Connection) -> None:
            for job in shared:
                await run(connection, job)

        await asyncio.gather(*map(work, self.connections))

    async def round(self, draws: Iterable[tuple[str, int]]) -> tuple[int, float]:
        """Open, play and close one batch. Gives the episodes held, and the server's MiB while it held them."""
        rollouts: list[Rollout] = []

        async def open_group(connection: Connection, draw: tuple[str, int]) -> None:
            body = {"env_id": draw[0], "seed": draw[1]}
            group = [await connection.send("POST", "/episodes", body) for _ in range(GROUP)]
            solution = (await connection.send("GET", f"/episodes/{group[0]['id']}/solution"))["actions"]
            functions = [tool["function"] for tool in group[0]["tools"]]
            lists = [
                f["name"] for f in functions if f["name"].startswith("list_") and "required" not in f["parameters"]
            ]
            for member, episode in enumerate(group):
                reads = islice(cycle(lists), member, member + max(TURNS - len(solution), 0))
                actions = [*(f"<tool_call>{json.dumps({'name': name})}</tool_call>" for name in reads), *solution]
                rollouts.append(Rollout(f"/episodes/{episode['id']}", deque(actions)))

        async def step(connection: Connection, rollout: Rollout) -> None:
            body, began = {"action": rollout.actions.popleft()}, time.perf_counter()
            reply = await connection.send("POST", f"{rollout.path}/step", body, key=len(rollout.actions))
            self.latencies.append(time.perf_counter() - began)
            if reply["observation"].startswith('{"error"') or reply["reward"] != (0 if rollout.actions else 1):
                raise RuntimeError(f"{body} gave {reply}")

        await self.each(draws, open_group)
        began, cpu = time.perf_counter(), self.cpu_seconds()
        while playing := [rollout for rollout in rollouts if rollout.actions]:
            await self.each(playing, step)
        self.step_seconds += time.perf_counter() - began
        self.step_cpu_seconds += self.cpu_seconds() - cpu
        held, mebibytes = (await self.connections[0].send("GET", "/status"))["episodes"], self.mebibytes()
        await self.each(rollouts, lambda connection, rollout: connection.send("DELETE", rollout.path))
        return held, mebibytes

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def mebibytes(self) -> float:
        return int(Path(f"/proc/{self.pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


async def measure(port: int, pid: int, episodes: int, steps: int) -> bool:
    load = Load([Connection(*await asyncio.open_connection("127.0.0.1", port)) for _ in range(CONNECTIONS)], pid)
    known = [world["id"] for world in await load.connections[0].send("GET", "/worlds")]
    worlds = known[:: max(len(known) // WORLDS, 1)][:WORLDS]
    draws = zip(cycle(worlds), count())
    began, rounds = time.perf_counter(), []
    while len(load.latencies) < steps:
        rounds.append(await load.round(islice(draws, episodes // GROUP)))
    seconds, taken = time.perf_counter() - began, len(load.latencies)

    rate, cuts = taken / load.step_seconds, statistics.quantiles(load.latencies, n=100)
    memory = [mebibytes for _, mebibytes in rounds]
    growth = memory[-1] / memory[min(1, len(memory) - 1)]  # the first round also fills the caches
    print(f"{taken:,} steps with no error; {min(held for held, _ in rounds):,} live episodes of {len(worlds)} worlds")
    print(f"steps a second          {rate:,.0f} (target {TARGET_RATE:,})")
    print(f"  with draws and closes {taken / seconds:,.0f}")
    print(f"server CPU a step       {load.step_cpu_seconds / taken * 1e6:.0f} µs")
    print(f"latency, {CONNECTIONS} in flight   median {cuts[49] * 1e3:.1f} ms, 99th percentile {cuts[98] * 1e3:.1f} ms")
    print(f"MiB after each round    {' '.join(f'{value:.0f}' for value in memory)}")
    print(f"  last over second      {growth:.3f} (target at most {TARGET_GROWTH:.2f})")
    return rate >= TARGET_RATE and growth <= TARGET_GROWTH


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--episodes", type=int, default=1024, help=f"live at once; a multiple of {GROUP}")
    parser.add_argument("--steps", type=int, default=100_000)
    options = parser.parse_args()
    if options.episodes < GROUP or options.steps < 1:
        parser.error(f"it takes at least {GROUP} episodes and 1 step")
    command = [sys.executable, "-c", "from awm_envs.cli.main import main; main()", "serve", "--port=0", "--solutions"]
    environment = {name: value for name, value in os.environ.items() if name != "AWM_ENVS_TOKEN"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as server:
        try:
            if not (server.stdout and (banner := server.stdout.readline())):
                sys.exit("The server did not start.")
            met = asyncio.run(measure(int(banner.rpartition(":")[2]), server.pid, options.episodes, options.steps))
        finally:
            server.terminate()
    sys.exit(0 if met else "A target was missed.")


if __name__ == "__main__":
    main()
