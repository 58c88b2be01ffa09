import jsonschema

import awm_envs
from awm_envs.server.live import finish_tool
from tests.server.running import LENDING, WISH, baskets, refusal, start


def test_an_agent_that_knows_only_the_episodes_openapi_can_earn_1(http):
    task = awm_envs.draw_task(WISH, 1)
    document = http.get(f"{start(http, WISH, 1)}/openapi.json").json()
    assert task.request in document["info"]["description"]
    routes = {item["post"]["operationId"]: (path, item["post"]) for path, item in document["paths"].items()}
    for name, arguments in [*task.calls, ("finish", {"message": "Done."})]:
        path, operation = routes[name]
        jsonschema.validate(arguments, operation["requestBody"]["content"]["application/json"]["schema"])
        response = http.post(document["servers"][0]["url"] + path, json=arguments)
        assert response.status_code == 200
    assert response.json()["reward"] == 1.0


def test_the_openapi_holds_only_the_tools_on_offer(http):
    path = start(http, difficulty="easy")
    offered = awm_envs.Episode(awm_envs.draw_task(LENDING, 0, "easy")).tools
    expected = [f"/tools/{tool['function']['name']}" for tool in offered]
    assert list(http.get(f"{path}/openapi.json").json()["paths"]) == [*expected, "/finish"]
    assert len(offered) < len(http.get(f"/worlds/{LENDING}").json()["tools"])


def test_a_tool_gives_the_bytes_that_a_local_episode_does(http):
    path, local = start(http), awm_envs.Episode(awm_envs.draw_task(LENDING, 0))
    calls = [("list_items", {"page": 2}, 200), ("get_item", {"item_id": 999}, 400), ("get_itm", {}, 400)]
    for turn, (name, arguments, status) in enumerate(calls, 1):
        response = http.post(f"{path}/tools/{name}", json=arguments)
        assert response.text == local.step({"name": name, "arguments": arguments}).observation
        assert (response.status_code, response.headers["episode-turns"]) == (status, str(turn))


def test_a_call_needs_no_body_and_can_be_retried(http):
    path = start(http)
    replies = [http.post(f"{path}/tools/create_basket", headers={"Idempotency-Key": "a"}).json() for _ in range(2)]
    assert (replies[0], baskets(http, path)) == (replies[1], [1])


def test_the_last_allowed_call_says_that_the_episode_is_over(http):
    path = start(http, max_turns=2)
    assert [http.post(f"{path}/tools/get_member").headers["episode-done"] for _ in range(2)] == ["false", "true"]
    assert http.get(path).json()["verdict"]["failure"] == "out_of_turns"
    assert refusal(http.post(f"{path}/tools/get_member")) == (409, "episode_over")


def test_finish_refuses_a_message_that_would_not_finish(http):
    path = start(http)
    for message in ('<tool_call>{"name": "create_basket"}</tool_call>', "<answer>12"):
        assert refusal(http.post(f"{path}/finish", json={"message": message})) == (422, "bad_request")
    assert (http.get(path).json()["turns"], baskets(http, path)) == (0, [])


def test_finish_gives_way_to_a_worlds_own_tool_of_that_name():
    assert finish_tool([{"name": "start"}])["name"] == "finish"
    assert finish_tool([{"name": "finish"}])["name"] == "finish_episode"
