"""Both transports, through the official client."""

import asyncio
import json

import httpx2
import pytest
from mcp import Client, MCPError, StdioServerParameters, stdio_client
from mcp.client.streamable_http import streamable_http_client

import awm_envs
from tests.server.running import COMMAND, LENDING, TOKEN, WISH, WORLDS, baskets, refusal, running, start, url_of

pytestmark = pytest.mark.anyio


def connect(http, path, mode="auto"):
    return Client(f"{url_of(http)}{path}/mcp", mode=mode)


async def solve(client, task):
    """Check what the client is told, play the solution, and check that the verdict comes once."""
    local = awm_envs.Episode(task)
    assert local.system in client.instructions and task.request in client.instructions
    assert [prompt.name for prompt in (await client.list_prompts()).prompts] == ["task"]
    rules, request = (message.content.text for message in (await client.get_prompt("task")).messages)
    assert (local.system in rules, request) == (True, task.request)
    *tools, finish = (await client.list_tools()).tools
    offered = [(tool["function"]["name"], tool["function"]["parameters"]) for tool in local.tools]
    assert ([(tool.name, tool.input_schema) for tool in tools], finish.name) == (offered, "finish")
    for name, arguments in task.calls:
        result = await client.call_tool(name, arguments)
        assert not result.is_error
        assert [part.text for part in result.content] == [
            local.step({"name": name, "arguments": arguments}).observation
        ]
    ending = {"message": local.solution()[-1]}
    result = await client.call_tool("finish", ending)
    assert (result.structured_content["reward"], result.structured_content["verdict"]["success"]) == (1.0, True)
    assert json.loads(result.content[0].text) == result.structured_content
    for name, arguments in (("finish", ending), ("get_member", {})):
        again = await client.call_tool(name, arguments)
        assert (again.is_error, again.structured_content) == (True, None)
        assert "is over" in again.content[0].text


@pytest.mark.parametrize("mode", ["auto", "legacy"])
@pytest.mark.parametrize("env_id", [WISH, "test/Lending.shelf_fees-v0"])
async def test_the_solution_earns_1_over_http(http, env_id, mode):
    path = start(http, env_id, 2)
    async with connect(http, path, mode) as client:
        await solve(client, awm_envs.draw_task(env_id, 2))
    assert http.get(path).json()["reward"] == 1.0


@pytest.mark.parametrize("mode", ["auto", "legacy"])
async def test_the_solution_earns_1_over_stdio(mode):
    task = awm_envs.draw_task(LENDING, 5, "easy")
    naming = ["--task", task.id] if mode == "auto" else ["Lending", "--seed", "5", "--difficulty", "easy"]
    arguments = [*COMMAND[1:], "mcp", *naming, "--corpus-dir", f"test={WORLDS}"]
    async with Client(stdio_client(StdioServerParameters(command=COMMAND[0], args=arguments)), mode=mode) as client:
        await solve(client, task)


async def test_an_idle_agent_earns_0(http):
    async with connect(http, start(http, WISH)) as client:
        outcome = (await client.call_tool("finish", {"message": "Done."})).structured_content
    assert (outcome["reward"], outcome["verdict"]["failure"]) == (0.0, "idle")


async def test_bad_calls_are_errors_with_words_and_end_nothing(http):
    path = start(http)
    calls = [
        ("get_itm", {}, "Did you mean get_item"),
        ("get_item", {"item_id": "one"}, "must be an integer"),
        ("finish", {}, "one argument"),
        ("finish", {"message": "<answer>3"}, "not closed"),
    ]
    async with connect(http, path) as client:
        for name, arguments, words in calls:
            result = await client.call_tool(name, arguments)
            assert (result.is_error, words in result.content[0].text) == (True, True)
        with pytest.raises(MCPError, match="only prompt"):
            await client.get_prompt("other")
    assert http.get(path).json()["verdict"] is None


async def test_the_last_allowed_call_brings_the_verdict(http):
    async with connect(http, start(http, max_turns=1)) as client:
        result, outcome = (json.loads(part.text) for part in (await client.call_tool("get_member")).content)
    assert (result["id"], outcome["verdict"]["failure"]) == (1, "out_of_turns")


async def test_simultaneous_and_retried_calls_reach_their_own_episode_once(http):
    paths = start(http), start(http)
    async with connect(http, paths[0]) as first, connect(http, paths[1]) as second:
        await asyncio.gather(
            *(first.call_tool("create_basket") for _ in range(6)),
            *(second.call_tool("create_basket", meta={"awm-envs/idempotency-key": "a"}) for _ in range(6)),
        )
    assert [baskets(http, path) for path in paths] == [[1, 2, 3, 4, 5, 6], [1]]


async def test_the_client_can_send_the_token():
    with running(token=TOKEN) as http:
        http.headers["Authorization"] = f"Bearer {TOKEN}"
        url = f"{url_of(http)}{start(http, WISH)}/mcp"
        async with (
            httpx2.AsyncClient(headers={"Authorization": f"Bearer {TOKEN}"}, trust_env=False) as sender,
            Client(streamable_http_client(url, http_client=sender)) as client,
        ):
            await solve(client, awm_envs.draw_task(WISH, 0))


def test_a_closed_episode_has_no_endpoint(http):
    path = start(http)
    assert http.get(f"{path}/mcp").status_code == 405  # the protocol's way to say that there is no event stream
    http.delete(path)
    assert refusal(http.post(f"{path}/mcp", json={})) == (404, "no_episode")
