"""Episodes a second through the evaluation harness: `python benchmarks/harness.py`.

A server in another process answers at once with each task's reference solution, as native tool calls. The clock
covers all that `awm-envs eval` does once the worlds are loaded: drawing tasks, HTTP, the journal of replies,
grading, the records and the report. The target is 100 episodes a second with eight attempts per task.
"""

import argparse
import asyncio
import json
import multiprocessing
import socket
import tempfile
import time
from pathlib import Path

from awm_agents import ModelAgent, Selection, evaluate
from awm_agents.client import LiveClient
from awm_agents.evaluation.selection import Plan
from awm_envs import Episode, list_worlds
from awm_envs.tasks.draw import database_for, draw

TARGET = 100
ATTEMPTS = 8

Responses = dict[tuple[str, str], list[bytes]]


def response(message: dict[str, object]) -> bytes:
    body = json.dumps({"choices": [{"message": message, "finish_reason": "stop"}]}).encode()
    return b"HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n%s" % (len(body), body)


def reference_responses(plan: Plan) -> Responses:
    responses = {}
    for index in range(len(plan)):
        episode = Episode(plan.task(index))
        calls = [{"name": name, "arguments": json.dumps(arguments)} for name, arguments in episode.task.calls]
        turns = [response({"content": None, "tool_calls": [{"function": call}]}) for call in calls]
        responses[episode.system, episode.request] = [*turns, response({"content": episode.solution()[-1]})]
    return responses


def serve(listener: socket.socket, responses: Responses) -> None:
    async def answer(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            while True:
                head = await reader.readuntil(b"\r\n\r\n")
                length = int(head.lower().partition(b"content-length:")[2].split()[0])
                messages = json.loads(await reader.readexactly(length))["messages"]
                turn = sum(message["role"] == "assistant" for message in messages)
                writer.write(responses[messages[0]["content"], messages[1]["content"]][turn])
        except asyncio.IncompleteReadError:
            writer.close()

    async def forever() -> None:
        await (await asyncio.start_server(answer, sock=listener)).serve_forever()

    asyncio.run(forever())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tasks", type=int, default=150)
    parser.add_argument("--concurrency", type=int, default=16)
    options = parser.parse_args()
    selection = Selection(tasks=options.tasks, worlds=tuple(world.id for world in list_worlds()[:10]))
    responses = reference_responses(Plan.of(selection))
    draw.cache_clear()  # the worlds stay loaded, but each task is drawn again on the clock
    database_for.cache_clear()

    with socket.create_server(("127.0.0.1", 0), backlog=1024) as listener, tempfile.TemporaryDirectory() as out:
        server = multiprocessing.get_context("spawn").Process(target=serve, args=(listener, responses), daemon=True)
        server.start()
        url, journal = f"http://127.0.0.1:{listener.getsockname()[1]}/v1", Path(out, "replies.jsonl")
        time.sleep(2)  # for the server's imports
        client = LiveClient("oracle", base_url=url, api_key="none", concurrency=options.concurrency, journal=journal)
        wall, cpu = time.perf_counter(), time.process_time()
        summary = evaluate(ModelAgent(client), out, selection, attempts=ATTEMPTS, concurrency=options.concurrency)
        wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
        server.kill()

    episodes = summary["episodes"]
    print(f"{episodes} episodes, {summary['mean_turns']:.1f} turns each, worlds: {summary['worlds']}")
    print(f"{episodes / wall:.0f} episodes a second (target {TARGET}); {episodes / cpu:.0f} a CPU-second")
    if summary["success_rate"] != 1 or not summary["complete"]:
        raise SystemExit(f"The reference solutions did not all pass: {summary['by_failure']} {summary['lost_causes']}")
    if episodes / wall < TARGET:
        raise SystemExit("Below the target.")


if __name__ == "__main__":
    main()
