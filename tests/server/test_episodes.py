import json
import re
import threading
from concurrent.futures import ThreadPoolExecutor

import jsonschema
import pytest

import awm_envs
from awm_envs.server.app import create_app
from awm_envs.server.bodies import NewEpisode
from awm_envs.server.live import KEPT_REPLIES
from awm_envs.server.settings import Settings
from awm_envs.server.store import EpisodeStore
from tests.server.running import LENDING, NEW_BASKET, WISH, baskets, refusal, running, start, step

JSON = {"Content-Type": "application/json"}


def test_the_solution_earns_1_and_the_episode_is_graded_once(http):
    task = awm_envs.draw_task(WISH, 3)
    created = http.post("/episodes", json={"task_id": task.id}).json()
    assert (created["request"], created["task_id"], created["verdict"]) == (task.request, task.id, None)
    path = f"/episodes/{created['id']}"
    last = [step(http, path, action).json() for action in awm_envs.Episode(task).solution()][-1]
    assert (last["reward"], last["terminated"], last["verdict"]["success"]) == (1.0, True, True)
    assert refusal(step(http, path, "Done.")) == (409, "episode_over")
    status = http.get(path).json()
    assert (status["reward"], status["verdict"], status["turns"]) == (1.0, last["verdict"], last["turns"])


def test_episodes_of_one_task_are_apart_and_have_unrelated_ids(http):
    first, second = start(http), start(http)
    step(http, first, NEW_BASKET)
    assert (baskets(http, first), baskets(http, second)) == ([1], [])
    one, other = (re.fullmatch(r"/episodes/([0-9a-f]{32})", path)[1] for path in (first, second))
    assert sum(a != b for a, b in zip(one, other, strict=True)) > 16


def test_a_closed_episode_is_gone_and_closing_can_be_repeated(http):
    path = start(http)
    assert [http.delete(path).status_code for _ in range(2)] == [204, 204]
    assert refusal(step(http, path, "Done.")) == (404, "no_episode")


@pytest.mark.parametrize(
    ("body", "code", "words"),
    [
        ({}, "bad_request", "either env_id or task_id"),
        ({"env_id": LENDING, "sede": 1}, "bad_request", "sede"),
        ({"env_id": LENDING, "seed": -1}, "bad_request", "seed"),
        ({"env_id": LENDING, "seed": "7"}, "bad_request", "seed"),
        ({"env_id": LENDING, "reward": "dense"}, "bad_request", "'binary'"),
        ({"env_id": LENDING, "require_think": True}, "bad_request", "reward='paper'"),
        ({"env_id": LENDING, "split": "train"}, "bad_request", "Suite"),
        ({"env_id": LENDING, "folders": ["."]}, "bad_request", "folders"),
        ({"env_id": LENDING, "difficulty": "brutal"}, "bad_task", "'easy'"),
        ({"env_id": "test/Lendng-v0"}, "bad_task", "Did you mean test/Lending-v0"),
        ({"env_id": "test/Lending.wsh-v0"}, "bad_task", "Did you mean wish"),
        ({"task_id": "test/Lending.wish-v0:normal:0:00"}, "bad_task", "changed since"),
        ({"task_id": "x", "seed": 1}, "bad_request", "leave out seed"),
    ],
)
def test_a_bad_request_for_an_episode_names_its_cause(http, body, code, words):
    before = http.get("/status").json()["episodes"]
    response = http.post("/episodes", json=body)
    assert refusal(response) == (422, code)
    assert words in response.json()["error"]
    assert http.get("/status").json()["episodes"] == before


@pytest.mark.parametrize(
    "body",
    [b"", b"{", b"[]", b"{}", b'{"action": "\xff"}', b"[" * 100_000, b'{"action": 1, "\\ud800": 1}'],
    ids=["empty", "cut short", "a list", "no action", "not UTF-8", "too deep", "half a pair"],
)
def test_an_unreadable_step_is_refused_and_takes_no_turn(http, body):
    path = start(http)
    assert refusal(http.post(f"{path}/step", content=body, headers=JSON)) == (422, "bad_request")
    assert http.get(path).json()["turns"] == 0


def test_a_body_with_a_byte_order_mark_is_read(http):
    body = json.dumps({"action": NEW_BASKET}).encode("utf-8-sig")
    assert http.post(f"{start(http)}/step", content=body, headers=JSON).json()["turns"] == 1


def test_a_retried_step_is_applied_once_even_if_it_was_the_last(http):
    path = start(http)
    for key, action in (("call", NEW_BASKET), ("end", "Done.")):
        first, again = step(http, path, action, key), step(http, path, action, key)
        assert (again.status_code, again.content) == (200, first.content)
    assert (baskets(http, path), http.get(path).json()["turns"]) == ([1], 2)


def test_a_key_is_never_applied_again_whatever_came_between(http):
    path = start(http)
    for number in range(KEPT_REPLIES + 1):
        step(http, path, NEW_BASKET, f"key {number}")
    assert refusal(step(http, path, NEW_BASKET, "key 0")) == (409, "already_applied")
    assert step(http, path, NEW_BASKET, "key 1").json()["turns"] == 2
    assert refusal(step(http, path, "Done.", "key 1")) == (409, "key_reused")
    assert refusal(step(http, path, NEW_BASKET, "k" * 200)) == (422, "bad_request")
    assert len(baskets(http, path)) == KEPT_REPLIES + 1


def test_simultaneous_steps_each_take_one_turn(http):
    paths = [start(http), start(http)]  # one task, so they share a database connection
    sends = [(path, f"key {number}") for number in range(20) for path in paths for _ in range(2)]
    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(lambda send: step(http, send[0], NEW_BASKET, send[1]).json(), sends))
    assert replies[::2] == replies[1::2]
    assert all(json.loads(reply["observation"])["id"] == reply["turns"] for reply in replies)
    assert [baskets(http, path) for path in paths] == [list(range(1, 21))] * 2


def test_simultaneous_endings_give_one_verdict(http):
    path = start(http)
    with ThreadPoolExecutor(6) as pool:
        statuses = pool.map(lambda _: step(http, path, "Done.").status_code, range(6))
    assert sorted(statuses) == [200] + [409] * 5


def test_idle_episodes_expire_and_used_ones_stay():
    now = [0.0]
    settings = Settings(idle_seconds=60, max_episodes=2)
    with running(create_app(settings, EpisodeStore(settings, clock=lambda: now[0]))) as http:
        used, idle = start(http), start(http)
        now[0] = 59
        step(http, used, NEW_BASKET)
        now[0] = 61
        start(http)  # in the place that the idle one left
        assert refusal(http.get(idle)) == (404, "no_episode")
        assert "60 idle seconds" in http.get(idle).json()["error"]
        assert baskets(http, used) == [1]


def test_a_slow_draw_holds_its_place_and_holds_up_nothing(monkeypatch):
    drawing, release, draw = threading.Event(), threading.Event(), NewEpisode.start

    def slow_draw(self):
        drawing.set()
        assert release.wait(20)
        return draw(self)

    with running(max_episodes=2) as http, ThreadPoolExecutor(1) as pool:
        first = start(http)
        monkeypatch.setattr(NewEpisode, "start", slow_draw)
        second = pool.submit(start, http)
        assert drawing.wait(20)
        full = http.post("/episodes", json={"env_id": LENDING})
        assert (refusal(full), full.headers["retry-after"]) == ((429, "too_many_episodes"), "1")
        assert step(http, first, NEW_BASKET).status_code == 200
        release.set()
        http.delete(second.result())
        start(http)


def test_solutions_and_hidden_data_need_the_flag(http):
    path = start(http)
    assert refusal(http.get(f"{path}/solution")) == (403, "no_solutions")
    assert refusal(http.get(f"{path}/state?hidden=true")) == (403, "no_solutions")
    step(http, path, {"name": "update_member", "arguments": {"email": "new@example.com"}})
    state = http.get(f"{path}/state")
    assert [row["id"] for row in state.json()["tables"]["members"]] == [1]
    assert [change["after"]["email"] for change in state.json()["changes"]] == ["new@example.com"]
    assert "door_code" not in state.text + http.get(f"/worlds/{LENDING}").text


def test_the_flag_serves_them(revealing):
    path, local = start(revealing), awm_envs.Episode(awm_envs.draw_task(LENDING, 0))
    assert revealing.get(f"{path}/solution").json()["actions"] == local.solution()
    assert revealing.get(f"{path}/state?hidden=true").json()["tables"] == local.state()


def test_a_fault_of_the_server_is_an_error_and_never_a_reward(http, monkeypatch):
    path = start(http)
    monkeypatch.setattr(awm_envs.Episode, "step", lambda self, action: 1 / 0)
    response = http.post(f"{path}/step", json={"action": "Done."}, headers={"Connection": "close"})
    assert refusal(response) == (500, "server_fault")
    assert http.get(path).json()["verdict"] is None


def test_the_catalogue_describes_a_world(http):
    assert LENDING in [world["id"] for world in http.get("/worlds").json()]
    world = http.get(f"/worlds/{LENDING}").json()
    loans = next(table for table in world["tables"] if table["name"] == "loans")
    assert [column["ref"] for column in loans["columns"] if column["ref"]] == ["members", "items"]
    kinds = {tool["name"]: (tool["business"], tool["writes"]) for tool in world["tools"]}
    assert (kinds["borrow_item"], kinds["free_on_shelf"]) == ((True, True), (True, False))
    assert (kinds["delete_wish"], kinds["get_item"]) == ((False, True), (False, False))
    assert (world["env_ids"]["wish"], list(world["policy"])) == (WISH, ["power_training", "long_loan"])
    assert refusal(http.get("/worlds/test/Lendng-v0")) == (404, "no_world")
    assert refusal(http.get("/nowhere")) == (404, "no_route")


def test_replies_are_what_the_openapi_says(revealing):
    document = revealing.get("/openapi.json").json()
    path = start(revealing)
    exchanges = [
        ("post", "/episodes", {"env_id": LENDING}),
        ("post", "/episodes/{episode_id}/step", {"action": NEW_BASKET}),
        ("get", "/episodes/{episode_id}/state", None),
        ("get", "/episodes/{episode_id}/solution", None),
        ("post", "/episodes/{episode_id}/finish", {"message": "Done."}),
        ("post", "/episodes/{episode_id}/step", {"action": "Done."}),
        ("get", "/episodes/{episode_id}", None),
    ]
    for method, route, body in exchanges:
        response = revealing.request(method, route.replace("/episodes/{episode_id}", path), json=body)
        status = str(response.status_code) if response.is_success else "4XX"
        schema = document["paths"][route][method]["responses"][status]["content"]["application/json"]["schema"]
        jsonschema.validate(response.json(), schema | {"components": document["components"]})
        assert set(response.json()) == set(document["components"]["schemas"][schema["$ref"].split("/")[-1]]["required"])
