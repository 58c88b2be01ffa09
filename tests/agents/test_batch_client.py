import asyncio
import json

import pytest

from awm_agents.client import BatchClient, ContextOverflow, Pending, Usage, batch
from awm_envs.errors import AwmError
from tests.agents.scripted_server import answer_batch, error, in_turn
from tests.agents.test_live_client import hello, picky


def one_round(folder, *requests):
    async def run():
        async with BatchClient("m", folder) as client:
            return await client.complete_all(requests)

    return asyncio.run(run())


def echo(body):
    return body["messages"][0]["content"]


def test_requests_are_written_in_the_batch_format_and_answers_matched_by_id(tmp_path):
    assert [type(outcome) for outcome in one_round(tmp_path, hello("a"), hello("b"))] == [Pending] * 2
    first, _ = answer_batch(tmp_path, echo)
    assert first.pop("custom_id").startswith("a#")
    assert first == {"method": "POST", "url": "/v1/chat/completions", "body": hello("a").body("m")}
    replies = one_round(tmp_path, hello("a"), hello("b"))
    assert [(reply.text, reply.usage) for reply in replies] == [("a", Usage(10, 3)), ("b", Usage(10, 3))]
    assert not (tmp_path / "requests.jsonl").exists()


def test_answers_outlive_the_file_that_brought_them(tmp_path):
    for keys in ("a", "ab"):
        one_round(tmp_path, *map(hello, keys))
        assert len(answer_batch(tmp_path, echo)) == 1
    for _ in range(2):
        assert [reply.text for reply in one_round(tmp_path, hello("a"), hello("b"))] == ["a", "b"]
    assert len((tmp_path / "answered.jsonl").read_text().splitlines()) == 2


def test_a_changed_prompt_does_not_get_the_old_answer(tmp_path):
    one_round(tmp_path, hello())
    answer_batch(tmp_path, echo)
    assert isinstance(one_round(tmp_path, hello(temperature=1))[0], Pending)


def test_a_passing_fault_is_asked_again_and_an_overflow_is_final(tmp_path):
    one_round(tmp_path, hello())
    answer_batch(tmp_path, in_turn(error(500, "oops")))
    assert isinstance(one_round(tmp_path, hello())[0], Pending)
    answer_batch(tmp_path, in_turn(error(400, "maximum context length is 8 tokens")))
    assert isinstance(one_round(tmp_path, hello())[0], ContextOverflow)


@pytest.mark.parametrize(
    ("reply", "cause"), [(error(404, "No model m"), "No model m"), ({"choices": [{}]}, "not a chat")]
)
def test_the_user_is_told_why_a_request_is_asked_again(tmp_path, reply, cause):
    one_round(tmp_path, hello())
    answer_batch(tmp_path, in_turn(reply))
    client = BatchClient("m", tmp_path)
    asyncio.run(client.complete_all([hello()]))
    assert cause in client.instructions()


def test_an_expired_request_is_asked_again(tmp_path):
    row = {"custom_id": hello().id("m"), "response": None, "error": {"code": "batch_expired", "message": "Too late."}}
    (tmp_path / "errors.jsonl").write_text(json.dumps(row))
    assert isinstance(one_round(tmp_path, hello())[0], Pending)


def test_refused_parameters_are_left_out_of_the_next_round(tmp_path):
    request = hello(max_tokens=9, temperature=0)
    for _ in range(3):
        one_round(tmp_path, request)
        answer_batch(tmp_path, picky)
    assert one_round(tmp_path, request)[0].text == "fine"


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-8", "\n\n")])
def test_results_load_however_they_were_saved(tmp_path, encoding, newline):
    one_round(tmp_path, hello("a"), hello("b"))
    answer_batch(tmp_path, echo)
    results = tmp_path / "results.jsonl"
    results.write_bytes(results.read_text().replace("\n", newline).encode(encoding))
    assert [reply.text for reply in one_round(tmp_path, hello("a"), hello("b"))] == ["a", "b"]


@pytest.mark.parametrize(
    "line", ['{"custom_id": "a", "resp', "[]", '{"id": 1}', '{"custom_id": "a", "response": {"body": "Hello"}}']
)
def test_a_bad_line_is_named_and_the_requests_stay(tmp_path, line):
    one_round(tmp_path, hello())
    (tmp_path / "results.jsonl").write_text(f"\n{line}\n")
    with pytest.raises(AwmError, match=r"results\.jsonl, line 2"):
        one_round(tmp_path, hello())
    assert (tmp_path / "requests.jsonl").exists()


def test_too_many_requests_for_one_file_are_split(tmp_path, monkeypatch):
    monkeypatch.setattr(batch, "_MOST_LINES", 2)
    one_round(tmp_path, *map(hello, "abcde"))
    sizes = {path.name: len(path.read_text().splitlines()) for path in tmp_path.iterdir()}
    assert sizes == {"requests.jsonl": 2, "requests-2.jsonl": 2, "requests-3.jsonl": 1}
    one_round(tmp_path, hello())
    assert [path.name for path in tmp_path.iterdir()] == ["requests.jsonl"]
