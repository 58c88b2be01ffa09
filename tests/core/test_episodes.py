"""Actions, protocols, turns and difficulties."""

import json
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from awm_envs import Difficulty, Episode, EpisodeOver, TaskError, draw_task, limits, load_task
from awm_envs.episodes.actions import parse_action
from awm_envs.format.values import read_moment
from awm_envs.tasks.draw import draw
from tests.core.worlds import WORLD, after_solution, call, edited, task_of, with_family

GET = '<tool_call>{"name": "get_member", "arguments": {}}</tool_call>'


@pytest.mark.parametrize(
    "action",
    [
        GET,
        f"Let me look.\n{GET.replace('>{', '> {')} ",
        '<tool_call>```json\n{"name": "get_member"}\n```</tool_call>',
        f'<think><tool_call>{{"name": "create_basket"}}</tool_call></think>{GET}',
        f'<tool_call>{{"name": "create_basket"}}</tool_call></think>{GET}',
        {"name": "get_member", "arguments": "{}"},
        {"role": "assistant", "content": None, "tool_calls": [{"function": {"name": "get_member", "arguments": ""}}]},
        {"role": "assistant", "content": [{"type": "text", "text": GET}], "tool_calls": []},
    ],
)
def test_every_form_of_action_gives_the_call(action):
    assert parse_action(action).calls == (("get_member", {}),)


def test_tags_inside_arguments_are_text():
    arguments = {"title": "</think> </tool_call><answer>"}
    action = f"<tool_call>{json.dumps({'name': 'x', 'arguments': arguments})}</tool_call>"
    assert parse_action(action).calls == (("x", arguments),)


@pytest.mark.parametrize(
    "action",
    [
        GET[:-12],
        GET + GET[:20],
        f"<think>{GET}",
        "<answer>3",
        "<tool_call>[1]</tool_call>",
        "<tool_call>" + "[" * 100_000,
        '<tool_call>{"name": "get_item", "arguments": {"item_id": ' + "9" * 5000 + "}}</tool_call>",
        "x" * (limits.ACTION_CHARS + 1),
        GET * (limits.CALLS_PER_ACTION + 1),
        None,
        b"\xff",
        {"name": "no_such_tool"},
    ],
    ids=lambda action: str(action)[:24],
)
def test_a_format_error_is_told_and_under_paper_ends_the_episode(action):
    step = Episode(task_of("wish")).step(action)
    assert "error" in json.loads(step.results[0]) and not step.terminated
    step = Episode(task_of("wish"), reward="paper").step(action)
    assert (step.reward, step.terminated, step.verdict.failure) == (-1, True, "format_error")


TEXT = st.text(st.characters(exclude_categories=()))
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.integers(0, 9) | st.floats() | TEXT | st.binary() | st.just(10**400),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(TEXT | st.sampled_from(["fee", "name"]), inner, max_size=3)
    ),
    max_leaves=4,
)
CALLS = st.sampled_from(list(WORLD.tools.values())).flatmap(
    lambda tool: st.fixed_dictionaries(
        {
            "name": st.just(tool.name),
            "arguments": st.dictionaries(
                st.sampled_from([*tool.args, "search", "min", "sort", "page"]), VALUES, max_size=2
            ),
        }
    )
)
TAGS = [f"<{slash}{tag}>" for tag in ("think", "tool_call", "answer", "decline") for slash in ("", "/")]
MESSAGES = st.dictionaries(st.sampled_from(["role", "content", "tool_calls", "name", "arguments", "function"]), VALUES)


@settings(max_examples=500)
@given(CALLS | MESSAGES | VALUES | st.lists(st.sampled_from([*TAGS, GET, "{", '"']) | TEXT).map("".join), st.booleans())
def test_no_action_raises_or_half_changes_the_state(action, meta):
    episode = Episode(task_of("shelf_fees"), protocol="meta" if meta else "native")
    if meta and isinstance(action, dict) and "name" in action:
        action = {"name": "call_tool", "arguments": {"tool_name": action["name"], "arguments": action.get("arguments")}}
    step = episode.step(action)
    assert len((step.observation + (step.verdict.reason if step.verdict else "")).encode()) < limits.OBSERVATION_CHARS
    if all("error" in json.loads(result) for result in step.results):
        assert episode.changes() == []


def test_calls_in_one_action_run_in_order():
    line = '<tool_call>{"name": "create_basket_line", "arguments": {"basket_id": 1, "item_id": 1}}</tool_call>'
    step = Episode(task_of("wish")).step(line + '<tool_call>{"name": "create_basket"}</tool_call>' + line)
    assert ["error" in result for result in step.results] == [True, False, False]


def test_an_episode_is_graded_once_and_running_out_of_turns_fails():
    task = task_of("wish")
    episode = Episode(task, max_turns=1, reward="progress")
    step = episode.step(episode.solution()[0])
    assert (step.terminated, step.truncated, step.verdict.failure, step.reward) == (False, True, "out_of_turns", 0.5)
    with pytest.raises(EpisodeOver):
        episode.step("Done.")


@pytest.mark.parametrize("protocol", ["native", "meta"])
@pytest.mark.parametrize("reward", ["binary", "progress", "paper"])
@pytest.mark.parametrize("difficulty", ["easy", "normal", "hard"])
def test_the_reference_earns_one_and_idling_nothing(protocol, reward, difficulty):
    options = {"protocol": protocol, "reward": reward, "require_think": reward == "paper"}
    for seed in range(12):
        task = draw_task("test/Lending-v0", seed, difficulty)
        episode = after_solution(task, **options)
        assert episode.step(episode.solution()[-1]).reward == 1
        assert Episode(task, **options).step("<think>No.</think>Done.").reward == 0


def test_the_papers_format_rules():
    task, listing = task_of("wish"), {"name": "list_tools"}
    inner = {"name": "call_tool", "arguments": {"tool_name": "get_member", "arguments": "{}"}}
    for actions, reward in (
        ([inner], -1),
        ([listing, listing], -1),
        ([listing, "Done."], -1),
        ([listing, inner, "Done."], 0),
    ):
        episode = Episode(task, protocol="meta", reward="paper")
        assert [episode.step(action) for action in actions][-1].reward == reward
    assert Episode(task, reward="paper", require_think=True).step(f"<think> </think>{GET}").reward == -1
    episode = Episode(task, protocol="meta")
    assert [tool["function"]["name"] for tool in episode.tools] == ["list_tools", "call_tool"]
    assert [tool["name"] for tool in call(episode, "list_tools")] == list(WORLD.tools)


def test_a_solution_looks_up_what_the_request_does_not_show():
    task = task_of("extend")
    assert [name for name, _ in task.calls] == ["list_items", "list_loans", "extend_loan"]
    assert task.calls[0].arguments["code"] in task.request


def test_each_page_is_a_call():
    task = task_of("probe", edited(with_family("{ask: Count., answer: int, solve: answer(len(list_items()))}")))
    assert [arguments for _, arguments in task.calls] == [{}, {"page": 2}]
    assert task.outcomes[0].answer.value == 40


def test_a_quarter_of_draws_are_refusals_and_nothing_shown_tells_which():
    tasks = [draw_task("test/Lending.borrow-v0", seed, "easy") for seed in range(200)]
    assert 35 <= sum(task.refusal for task in tasks) <= 65
    assert all({"borrow_item", "list_items", "get_member"} <= task.tool_names.keys() for task in tasks)
    assert len({(len(task.tool_names), Episode(task).max_turns) for task in tasks}) == 1


def test_easy_tasks_are_small_and_offer_few_tools():
    task = draw_task("test/Lending.wish-v0", 0, "easy")
    episode = Episode(task)
    assert len(episode.tools) == 4 and len(episode.state()["items"]) == 16
    assert (
        "There is no tool" in call(episode, next(name for name in WORLD.tools if name not in task.tool_names))["error"]
    )
    with pytest.raises(TaskError, match="too many calls"):
        draw_task("test/Lending.fill_baskets-v0", 0, "easy")


def test_hard_tasks_chain_requests_with_any_question_last():
    tasks = [draw_task("test/Lending-v0", seed, "hard") for seed in range(24)]
    assert Counter(len(task.solutions) for task in tasks).keys() == {3, 4, 5}
    assert len(Episode(tasks[0]).state()["items"]) == 400
    assert any(task.solutions[-1].answer for task in tasks)
    for task in tasks:
        assert not any(solution.answer for solution in task.solutions[:-1])
        assert all(solution.request.family.name == task.family for solution in task.solutions if solution.rules)


def test_a_task_id_carries_its_knobs():
    task = draw_task("test/Lending-v0", 5, Difficulty(scale=2.5, requests=(2, 2), extra_tools=0))
    assert load_task(task.id).request == task.request and len(task.solutions) == 2
    with pytest.raises(TaskError, match="scale"):
        Difficulty(scale=-1)


def test_a_solution_looks_up_another_user_with_list_and_never_takes_the_users_own_record_for_theirs():
    world = edited(
        ("    owner: id\n    tools: get, update(email)", "    tools: list, get"),
        ("      fee: money 1..9", "      fee: money 1..9\n      keeper_id: ref members where id > 1"),
        with_family("{ask: Who keeps $i.code?, pick: {i: ref items}, answer: text, solve: answer(i.keeper.name)}"),
    )
    episode = Episode(task_of("probe", world))
    assert [call.name for call in episode.task.calls] == ["list_items", "list_members"]
    assert episode.state()["members"][0]["name"] not in episode.solution()[-1]


def test_requests_write_dates_in_three_ways_that_tools_take_and_leave_dictated_text_alone():
    ask = "I'd like 'Gift $d' or REF-$d | $d | $t"
    solve = "create_wish(title='Gift ' + d, wanted_on=d)"
    world = edited(with_family(f'{{ask: "{ask}", pick: {{d: date 1..9, t: datetime 1..9}}, solve: "{solve}"}}'))
    styles = set()
    for seed in range(20):
        task = draw(world, "test", "probe", Difficulty.of("normal"), seed)
        picks, (dictated, day, moment) = task.solutions[0].request.picks, task.request.split(" | ")
        assert dictated == f"I'd like 'Gift {picks['d']}' or REF-{picks['d']}"
        assert read_moment(moment, "datetime") == picks["t"]
        episode = Episode(task)
        call(episode, "create_wish", title=f"Gift {picks['d']}", wanted_on=day)
        assert episode.step("Done.").reward == 1
        styles.add(("-" in day, "," in day))
    assert len(styles) == 3
