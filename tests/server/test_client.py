import pickle
import socket
from functools import partial
from pathlib import Path

import gymnasium as gym
import httpx
import pydantic
import pytest
from gymnasium.utils.env_checker import check_env

import awm_envs
from awm_envs import limits
from awm_envs.server.client import RemoteEnv, ServerError
from tests.server.running import LENDING, NEW_BASKET, TOKEN, WISH, running, url_of


class Message(pydantic.BaseModel):
    role: str = "assistant"
    tool_calls: list[dict]


ODD_ACTIONS = [
    NEW_BASKET,
    '<tool_call>{"name": "get_member"}</tool_call><tool_call>{"name": "list_baskets"}</tool_call>',
    Message(tool_calls=[{"id": "1", "function": {"name": "list_items", "arguments": '{"page": 2}'}}]),
    {"name": "update_member", "arguments": {"email": "zoë😀@example.com"}},
    {"name": "update_member", "arguments": {"email": "\ud800"}},
    {"name": "\ud800\0"},
    {"name": "get_item", "arguments": {"item_id": float("nan")}},
    "<tool_call>{",
    "😀" * (limits.ACTION_CHARS + 1),
    None,
    7,
    "Done.",
]


@pytest.mark.parametrize(
    ("env_id", "settings"),
    [
        (LENDING, {}),
        (WISH, {"difficulty": "easy", "max_turns": 1}),
        (LENDING, {"difficulty": "hard", "reward": "progress"}),
        (LENDING, {"difficulty": awm_envs.Difficulty(scale=2, extra_tools=1)}),
        (LENDING, {"reward": "paper", "protocol": "meta", "require_think": True}),
        ("test/Suite-v0", {"categories": "community", "worlds": ["Lending"]}),
    ],
)
def test_it_gives_what_the_local_environment_gives(revealing, env_id, settings):
    local = gym.make(env_id, **settings).unwrapped
    resets = [{"seed": 11}, {}, {"options": {"task": awm_envs.draw_task(WISH, 4).id}}, {}]
    with RemoteEnv(url_of(revealing), env_id, **settings) as remote:
        assert (remote.observation_space, remote.action_space) == (local.observation_space, local.action_space)
        for reset in resets:
            assert remote.reset(**reset) == local.reset(**reset)
            assert remote.solution() == local.solution()
            for action in local.solution()[: settings.get("max_turns")]:
                assert remote.step(action) == local.step(action)
            assert local.episode.done
            assert remote.state() == local.state()


def test_it_agrees_on_odd_actions_too(http):
    local = gym.make(LENDING).unwrapped
    with RemoteEnv(url_of(http), LENDING) as remote:
        assert remote.reset(seed=0) == local.reset(seed=0)
        for action in ODD_ACTIONS:
            assert remote.step(action) == local.step(action)
        assert remote.state(visible=True) == local.episode.state(visible=True)


def test_it_passes_gymnasiums_checks_and_runs_in_a_vector(http):
    make = partial(RemoteEnv, url_of(http), WISH)
    with pickle.loads(pickle.dumps(make())) as env:
        check_env(env, skip_render_check=True)
    vector = gym.vector.SyncVectorEnv([make, make])
    assert vector.reset(seed=[1, 2])[0] == tuple(awm_envs.draw_task(WISH, seed).request for seed in (1, 2))
    vector.close()


def test_a_step_whose_reply_is_lost_is_sent_again_and_applied_once(http, monkeypatch):
    send, lost = httpx.HTTPTransport.handle_request, []

    def lose_two_replies(transport, request):
        response = send(transport, request)
        if len(lost) < 2:
            lost.append(response.read())
            raise httpx.ReadError("lost")
        return response

    with RemoteEnv(url_of(http), LENDING) as env:
        env.reset(seed=0)
        monkeypatch.setattr(httpx.HTTPTransport, "handle_request", lose_two_replies)
        env.step(NEW_BASKET)
        assert (len(lost), len(env.state(visible=True)["baskets"])) == (2, 1)


def test_it_holds_one_episode_at_most_and_takes_its_token_from_the_environment(monkeypatch):
    with running(token=TOKEN, max_episodes=1) as http:
        monkeypatch.delenv("AWM_ENVS_TOKEN", raising=False)
        with RemoteEnv(url_of(http), LENDING) as env, pytest.raises(ServerError, match="needs its token") as caught:
            env.reset()
        assert caught.value.code == "bad_token"
        monkeypatch.setenv("AWM_ENVS_TOKEN", TOKEN)
        with RemoteEnv(url_of(http), LENDING) as env:
            env.reset(seed=0)
            env.reset(seed=1)
        assert http.get("/status", headers={"Authorization": f"Bearer {TOKEN}"}).json()["episodes"] == 0


def test_it_raises_the_local_errors(http):
    with RemoteEnv(url_of(http), LENDING) as env:
        with pytest.raises(gym.error.ResetNeeded):
            env.step("Done.")
        with pytest.raises(awm_envs.TaskError, match="not a task id"):
            env.reset(options={"task": "nonsense"})
        env.reset(seed=0)
        with pytest.raises(ServerError, match="--solutions"):
            env.solution()
        with pytest.raises(TypeError, match="JSON"):
            env.step(object())
        env.step("Done.")
        with pytest.raises(awm_envs.EpisodeOver):
            env.step("Done.")


def test_a_missing_server_is_named():
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{unanswered.getsockname()[1]}"
        with RemoteEnv(url, LENDING, retries=1, timeout=2) as env, pytest.raises(ServerError, match=f"from {url}"):
            env.reset()
    with pytest.raises(ValueError, match="url must be"):
        RemoteEnv(LENDING, LENDING)


def test_the_manuals_example_runs(http):
    manual = (Path(__file__).parents[2] / "docs" / "serving.md").read_text()
    example = manual.partition("```python notest\n")[2].partition("```")[0]
    names = {}
    exec(example.replace("http://127.0.0.1:8000", url_of(http)).replace("awm/BikeShare-v0", LENDING), names)
    assert (names["terminated"], names["reward"]) == (True, 0)
