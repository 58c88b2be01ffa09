import asyncio
import logging
import threading
import time
from email.utils import formatdate

import pytest

from awm_agents.client import (
    ChatRequest,
    Completion,
    ContextOverflow,
    EndpointError,
    LiveClient,
    RequestFailed,
    ToolCall,
    Usage,
)
from awm_agents.client.endpoint import find_endpoint
from awm_agents.client.live import retry_after
from tests.agents.scripted_server import Raw, ScriptedServer, completion, dead_url, error, in_turn

KEY = "sk-test-0123456789abcdef"
TOKENS = Usage(10, 3)


def hello(key="a", **settings):
    return ChatRequest(key, [{"role": "user", "content": key}], **settings)


def ask(url, *requests, **settings):
    async def run():
        async with LiveClient("m", base_url=url, **{"backoff": 0.001, **settings}) as client:
            return await client.complete_all(requests or [hello()])

    return asyncio.run(run())


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        (completion(None), Completion(usage=TOKENS)),
        (completion("4", reasoning_content="2+2"), Completion("4", reasoning="2+2", usage=TOKENS)),
        (completion("4", reasoning="2+2", tool_calls=None), Completion("4", reasoning="2+2", usage=TOKENS)),
        (completion("Th", finish_reason="length"), Completion("Th", cut_off=True, usage=TOKENS)),
        (completion(None, refusal="No."), Completion("No.", usage=TOKENS)),
        (
            completion([{"type": "thinking", "thinking": [{"text": "hm"}]}, {"type": "text", "text": "4"}]),
            Completion("4", usage=TOKENS, reasoning="hm"),
        ),
        ({"choices": [{"message": {"content": "4"}}], "usage": None}, Completion("4")),
    ],
)
def test_replies_are_read_in_every_shape(reply, expected):
    with ScriptedServer(in_turn(reply)) as server:
        assert ask(server.url) == [expected]


def test_tool_arguments_arrive_as_text_whatever_the_server_sent():
    calls = [
        {"id": "x", "function": {"name": "f", "arguments": '{"a": '}},
        {"function": {"name": "g", "arguments": {"a": 1}}},
        {"id": "z", "function": {"name": "h", "arguments": ""}},
    ]
    with ScriptedServer(in_turn(completion(None, tool_calls=calls))) as server:
        [reply] = ask(server.url)
    assert reply.tool_calls == (
        ToolCall("x", "f", '{"a": '),
        ToolCall("call00001", "g", '{"a": 1}'),
        ToolCall("z", "h", "{}"),
    )


@pytest.mark.parametrize(
    "fault",
    [
        error(429, "Rate limit: too many tokens a minute"),
        error(500, "oops"),
        Raw(502, "<html>Bad gateway</html>"),
        Raw(None),
        Raw(200, '{"choices": [{"mess'),
        Raw(200, {"choices": []}),
        Raw(200, {"error": {"message": "upstream", "code": 502}}),
        completion("", finish_reason="abort"),
    ],
)
def test_a_passing_fault_is_tried_again_and_a_lasting_one_fails_the_request(fault):
    with ScriptedServer(in_turn(fault, fault, "fine")) as server:
        assert ask(server.url)[0].text == "fine"
    with ScriptedServer(in_turn(fault)) as server:
        [outcome] = ask(server.url, retries=2)
    assert type(outcome) is RequestFailed
    assert len(server.bodies) == 3


def test_a_silent_server_times_out():
    release = threading.Event()
    with ScriptedServer(lambda body: release.wait(30) and "late") as server:
        [outcome] = ask(server.url, timeout=0.05, retries=1)
        release.set()
    assert "no reply within 0.05 s" in str(outcome)


def test_retry_after_is_waited_out():
    times = []
    script = in_turn(error(429, "slow down", headers={"Retry-After": "0.3"}), "fine")
    with ScriptedServer(lambda body: times.append(time.monotonic()) or script(body)) as server:
        ask(server.url)
    assert times[1] - times[0] >= 0.3


def test_retry_after_is_read_in_every_form():
    assert retry_after({"retry-after-ms": "250", "retry-after": "1"}) == 0.25
    assert retry_after({"retry-after": formatdate(time.time() + 100, usegmt=True)}) == pytest.approx(100, abs=10)
    assert retry_after({"retry-after": "soon"}) is None


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (error(401, f"Incorrect API key provided: {KEY}"), "refused the key"),
        (error(404, "The model `m` does not exist."), "no such model"),
        (error(429, "You exceeded your quota", code="insufficient_quota"), "no credit"),
        (error(429, "Daily limit", headers={"Retry-After": "86400"}), "wait of 86400 s"),
        (Raw(200, "<!doctype html>"), "web page"),
    ],
)
def test_a_hopeless_endpoint_fails_on_the_first_reply(fault, cause):
    with ScriptedServer(in_turn(fault)) as server, pytest.raises(EndpointError, match=cause) as raised:
        ask(server.url, api_key=KEY)
    assert len(server.bodies) == 1
    assert KEY not in str(raised.value)


def test_a_dead_endpoint_fails_without_waiting():
    with dead_url() as url, pytest.raises(EndpointError, match="Can't connect"):
        ask(url, backoff=3600)


@pytest.mark.parametrize(
    "fault",
    [
        error(400, "Your input exceeds the limit.", code="context_length_exceeded"),
        Raw(400, {"object": "error", "message": "This model's maximum context length is 4096 tokens."}),
        error(400, "request (9000 tokens) exceeds the available context size (8192 tokens)"),
    ],
)
def test_context_overflow_has_its_own_error(fault):
    with ScriptedServer(in_turn(fault)) as server:
        assert isinstance(ask(server.url)[0], ContextOverflow)
    assert len(server.bodies) == 1


def picky(body):
    if "max_tokens" in body:
        return error(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
    if "temperature" in body:
        return error(400, "Unsupported value: 'temperature' does not support 0 with this model.")
    return "fine"


def test_refused_parameters_are_learnt_once():
    requests = [hello(key, max_tokens=9, temperature=0) for key in "ab"]
    with ScriptedServer(picky) as server:
        assert [reply.text for reply in ask(server.url, *requests, concurrency=1, retries=0)] == ["fine"] * 2
    assert len(server.bodies) == 4
    assert server.bodies[-1] == {"model": "m", "messages": requests[1].messages, "max_completion_tokens": 9}


def test_concurrency_is_reached_and_bounded_and_tokens_add_up():
    barrier = threading.Barrier(3, timeout=30)

    def script(body):
        barrier.wait()
        return body["messages"][0]["content"]

    async def run(url):
        async with LiveClient("m", base_url=url, concurrency=3) as client:
            return await client.complete_all(hello(str(n)) for n in range(12)), client.usage

    with ScriptedServer(script) as server:
        replies, usage = asyncio.run(run(server.url))
    assert [reply.text for reply in replies] == [str(n) for n in range(12)]
    assert len(server.connections) == 3
    assert usage == Usage(120, 36)


def test_a_journal_spares_a_second_payment_until_the_prompt_changes(tmp_path):
    journal = tmp_path / "journal.jsonl"
    reply = completion("é\ud83d", reasoning="r", tool_calls=[{"function": {"name": "f"}}])
    with ScriptedServer(in_turn(reply)) as server:
        first = ask(server.url, journal=journal)
        journal.write_bytes(journal.read_bytes() + b'{"format": 1, "id": "cut sh')
        assert ask(server.url, journal=journal) == first
        assert len(server.bodies) == 1
        for _ in range(2):
            ask(server.url, hello(temperature=1), journal=journal)
        assert len(server.bodies) == 2


def test_the_key_is_sent_and_reaches_no_log_or_record(monkeypatch, caplog, tmp_path):
    caplog.set_level(logging.DEBUG)
    with ScriptedServer(in_turn(error(500, f"bad {KEY}"), f"I saw {KEY}")) as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url + "/")
        monkeypatch.setenv("OPENAI_API_KEY", KEY + "\r\n")
        monkeypatch.setenv("OPENAI_ORG_ID", "org-1")
        ask(None, journal=tmp_path / "journal.jsonl")
    path, headers = server.heads[0]
    assert path == "/v1/chat/completions"
    assert (headers["Authorization"], headers["OpenAI-Organization"]) == (f"Bearer {KEY}", "org-1")
    assert "bad [key]" in caplog.text
    assert KEY not in caplog.text + (tmp_path / "journal.jsonl").read_text()


@pytest.mark.parametrize(
    ("version", "path"),
    [
        ("", "/openai/v1/chat/completions"),
        ("2024-10-21", "/openai/deployments/m/chat/completions?api-version=2024-10-21"),
    ],
)
def test_azure_variables_give_azure_paths(monkeypatch, version, path):
    with ScriptedServer(in_turn("fine")) as server:
        monkeypatch.setenv("AZURE_OPENAI_ENDPOINT", server.url.removesuffix("v1"))
        monkeypatch.setenv("AZURE_OPENAI_API_KEY", KEY)
        monkeypatch.setenv("OPENAI_API_VERSION", version)
        ask(None)
    assert [(sent, headers["api-key"]) for sent, headers in server.heads] == [(path, KEY)]


def test_a_password_in_the_address_is_never_shown():
    endpoint = find_endpoint("m", "http://me:long-password@127.0.0.1:1/v1?token=abc")
    assert f"{endpoint} {endpoint!r}" == "http://127.0.0.1:1/v1/chat/completions Endpoint()"
    assert endpoint.headers["Authorization"].startswith("Basic ")


@pytest.mark.parametrize(
    ("base_url", "key", "cause"),
    [(None, None, "No model endpoint"), ("localhost:8000", None, "not a web address"), (None, "“sk”", "Copy it")],
)
def test_bad_settings_name_their_cause(base_url, key, cause):
    with pytest.raises(EndpointError, match=cause):
        find_endpoint("m", base_url, key)


def test_the_usual_proxy_variables_are_followed(monkeypatch):
    with ScriptedServer(in_turn("direct")) as server, ScriptedServer(in_turn("by proxy")) as proxy:
        monkeypatch.setenv("http_proxy", proxy.url.removesuffix("/v1"))
        assert ask(server.url)[0].text == "direct"
        monkeypatch.setenv("no_proxy", "")
        assert ask(server.url)[0].text == "by proxy"
    assert proxy.heads[0][0] == f"{server.url}/chat/completions"


def test_half_a_surrogate_pair_can_be_sent():
    with ScriptedServer(in_turn("fine")) as server:
        ask(server.url, hello("\ud83d"))
    assert server.bodies[0]["messages"][0]["content"] == "\ud83d"
