"""SmolLM2-135M-Instruct, in this process and behind llama.cpp. It solves nothing: these test the plumbing."""

import asyncio
import json
import os
import shutil
import socket
import subprocess
import time

import httpx
import pytest

from awm_agents import ModelAgent, Rules, evaluate
from awm_agents.client import ChatRequest, ContextOverflow, EndpointError, LiveClient, LocalClient
from awm_envs import AwmError
from tests.agents.scripted_model import LENDING, command, lending, lines
from tests.agents.to_gguf import MODEL, convert

pytestmark = pytest.mark.heavy

SHORT = [*LENDING, "--difficulty", "easy", "--episodes", 2, "--max-turns", 2, "--max-tokens", 24, "--temperature", 0]
QUESTIONS = ["What is the capital of France?", "I have a question about geography. What is the capital of Italy?"]


def question(text, **settings):
    return ChatRequest(text, [{"role": "user", "content": text}], **{"temperature": 0, "max_tokens": 12, **settings})


def ask(client, *requests):
    async def run():
        async with client:
            return await client.complete_all(requests)

    return asyncio.run(run())


@pytest.fixture(scope="module")
def local():
    return LocalClient(MODEL)


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    program = os.environ.get("LLAMA_SERVER") or shutil.which("llama-server")
    assert program, "These tests need llama.cpp's llama-server, on PATH or in LLAMA_SERVER."
    weights = tmp_path_factory.mktemp("llama") / "model.gguf"
    convert(weights)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    flags = ["--host", "127.0.0.1", "--port", str(port), "-c", "4096", "-np", "1", "-t", "1", "--jinja"]
    with subprocess.Popen([program, "-m", weights, *flags, "--api-key", "the-right-key"]) as process:
        try:
            for _ in range(240):
                assert process.poll() is None, "llama-server stopped"
                time.sleep(0.5)
                try:
                    if httpx.get(f"http://127.0.0.1:{port}/health", trust_env=False).is_success:
                        break
                except httpx.TransportError:
                    continue
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            process.kill()


@pytest.fixture
def served(url, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", url)
    monkeypatch.setenv("OPENAI_API_KEY", "the-right-key")
    return LiveClient("smol")


@pytest.mark.parametrize("where", ["local", "served"])
def test_the_model_answers_and_its_limits_are_reported(request, where):
    requests = [*map(question, QUESTIONS), question("Count to 50.", max_tokens=3), question("hi there " * 9000)]
    paris, rome, cut, overflow = ask(request.getfixturevalue(where), *requests)
    assert "Paris" in paris.text
    assert "Rome" in rome.text
    assert "<|im_end|>" not in paris.text
    assert (cut.cut_off, cut.usage.completion_tokens) == (True, 3)
    assert isinstance(overflow, ContextOverflow)


def test_a_batch_is_one_call_and_gives_what_single_requests_give(local, monkeypatch):
    alone = [ask(local, question(text))[0] for text in QUESTIONS]
    sizes, generate = [], local._generate
    monkeypatch.setattr(local, "_generate", lambda batch: sizes.append(len(batch)) or generate(batch))
    assert ask(local, *map(question, QUESTIONS)) == alone
    assert sizes == [2]


def test_a_batch_that_runs_out_of_memory_is_split(local, monkeypatch):
    import torch

    generate = local._generate

    def cramped(batch):
        if len(batch) > 1:
            raise torch.OutOfMemoryError
        return generate(batch)

    monkeypatch.setattr(local, "_generate", cramped)
    assert "Rome" in ask(local, *map(question, QUESTIONS))[1].text


def test_a_template_without_tools_gets_them_in_the_prompt(tmp_path, local):
    assert command("eval", "--agent", "local", "--model", MODEL, *SHORT, "--out", tmp_path).exit_code == 0
    assert json.loads((tmp_path / "summary.json").read_text())["settings"]["tool_format"] == "text"
    line = lines(tmp_path)[0]
    without_tools = len(local._tokenizer.encode(line["messages"][0]["content"] + line["messages"][1]["content"]))
    assert line["tokens"]["prompt_tokens"] / line["turns"] > without_tools + 200
    with pytest.raises(AwmError, match="can't show tools"):
        ModelAgent(local, tool_format="native")


TEMPLATE = """{% if messages[0].role == 'system' %}{{ raise_exception('No system role') }}{% endif %}
{% if tools %}{{ tools | tojson }} Call as <tool_call>{"name": "", "arguments": {}}</tool_call>{% endif %}
{% for message in messages %}{{ message.role }}: {{ message.content }}\n{% endfor %}assistant:"""


def test_a_template_with_tools_and_no_system_role_is_used_as_it_is(tmp_path, local, monkeypatch):
    local._network.save_pretrained(tmp_path / "model")
    monkeypatch.setattr(local._tokenizer, "chat_template", TEMPLATE)
    local._tokenizer.save_pretrained(tmp_path / "model")
    agent = ModelAgent(LocalClient(str(tmp_path / "model")), max_tokens=2)
    summary = evaluate(agent, tmp_path / "run", lending(1), rules=Rules("meta", max_turns=1))
    assert (summary["complete"], summary["settings"]["tool_format"]) == (True, "native")


def test_a_folder_without_a_model_is_a_clear_error(tmp_path):
    with pytest.raises(EndpointError, match="Can't load"):
        LocalClient(str(tmp_path))


def test_a_real_server_refuses_a_wrong_key(url):
    with pytest.raises(EndpointError, match="refused the key"):
        ask(LiveClient("smol", base_url=url, api_key="the-wrong-key"), question("Hello"))


@pytest.mark.parametrize(("tool_format", "warned"), [("text", False), ("native", True)])
def test_a_run_through_the_real_server(tmp_path, served, tool_format, warned):
    result = command("eval", "--model", "smol", "--tool-format", tool_format, *SHORT, "--out", tmp_path)
    assert result.exit_code == 0
    assert ("--tool-format text" in result.stdout) == warned
    assert all(line["verdict"] and line["tokens"]["completion_tokens"] for line in lines(tmp_path))
