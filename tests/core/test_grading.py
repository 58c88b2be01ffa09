"""What passes, what fails, and what each reward pays."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from awm_envs import Episode
from awm_envs.format.clauses import parse_answer
from awm_envs.grading.answers import Answer
from awm_envs.grading.state import compare
from tests.core.worlds import WORLD, after_solution, call, edited, task_of, with_family, with_tool


def verdict_of(episode, final="Done."):
    return episode.step(final).verdict


def test_text_dates_and_free_notes_may_be_spelt_any_way():
    task = task_of("wish", edited(("text Canoe|Lathe|Fondue set", "text Caf\u00e9 table")))
    episode, day = Episode(task), task.calls[0].arguments["wanted_on"]
    call(episode, "create_wish", title=" CAFE\u0301 TABLE ", wanted_on=f"{day}T00:00:00Z", note="Thanks!")
    assert verdict_of(episode).success


def test_a_note_that_the_reference_writes_is_graded():
    task = task_of("wish", edited(("wanted_on=day)", "wanted_on=day, note=title)")))
    episode = Episode(task)
    call(episode, "create_wish", **task.calls[0].arguments | {"note": "Thanks!"})
    assert verdict_of(episode).failure == "wrong_change"


def test_the_reason_names_missing_wrong_and_extra_changes():
    task = task_of("borrow")
    episode = Episode(task)
    call(episode, "update_member", email="new@example.com")
    verdict = verdict_of(episode)
    assert "members 1 was changed to email='new@example.com'" in verdict.extra[0]
    assert "should have credit=" in verdict.missing[0] and "loans needs a new row" in verdict.missing[1]
    assert all(sentence in verdict.reason for sentence in verdict.missing + verdict.extra)

    task = task_of("wish")
    call(episode := Episode(task), "create_wish", **task.calls[0].arguments | {"title": "Oar"})
    assert "has title='Oar' instead of title=" in verdict_of(episode).wrong[0]


def test_a_mistake_that_was_undone_does_not_count():
    episode = after_solution(task_of("wish"))
    old = call(episode, "list_wishes")["rows"][0]
    email = call(episode, "get_member")["email"]
    call(episode, "update_member", email="oops@example.com")
    call(episode, "update_member", email=email)
    call(episode, "delete_basket", basket_id=call(episode, "create_basket")["id"])
    call(episode, "delete_wish", wish_id=old["id"])
    call(episode, "create_wish", title=old["title"], wanted_on=old["wanted_on"], note=old["note"])
    assert len(episode.changes()) == 3 and verdict_of(episode).success


@pytest.mark.parametrize(
    ("groups", "success"), [([[2], [1, 0]], True), ([[0], [1, 2]], False), ([[0, 1, 2], []], False)]
)
def test_new_rows_match_by_content_through_their_refs(groups, success):
    task = task_of("fill_baskets")
    items = [given["item_id"] for name, given in task.calls if name == "create_basket_line"]
    episode = Episode(task)
    for group in groups:
        basket = call(episode, "create_basket")["id"]
        for index in group:
            call(episode, "create_basket_line", basket_id=basket, item_id=items[index])
    assert verdict_of(episode).success == success


BASKETS = st.lists(st.lists(st.integers(1, 3), max_size=3), max_size=4)


def as_changes(baskets, random):
    ids = random.sample(range(1, 99), len(baskets))
    lines = [(key, item) for key, items in zip(ids, baskets, strict=True) for item in items]
    random.shuffle(lines)
    changes = {("baskets", key): (None, (key, 1)) for key in sorted(ids)}
    return changes | {("basket_lines", n): (None, (n, *line)) for n, line in enumerate(lines, 1)}


@given(BASKETS, BASKETS, st.randoms(use_true_random=False))
def test_states_are_equal_exactly_when_they_differ_only_in_ids(first, second, random):
    assert compare(WORLD, as_changes(first, random), as_changes(first, random)).equal
    alike = sorted(map(sorted, first)) == sorted(map(sorted, second))
    assert compare(WORLD, as_changes(first, random), as_changes(second, random)).equal == alike
    if len(first) > 1 and first[0]:
        moved = [first[0][1:], [first[0][0], *first[1]], *first[2:]]
        alike = sorted(map(sorted, first)) == sorted(map(sorted, moved))
        assert compare(WORLD, as_changes(first, random), as_changes(moved, random)).equal == alike


def test_ignored_columns_and_alternatives_are_accepted():
    family = """
    ask: Wish for a boat of some kind on $day, or else start a basket.
    pick: {day: date 3..9}
    ignore: wishes.title
    solve: ["create_wish(title='boat', wanted_on=day)", create_basket()]"""
    task = task_of("probe", edited(with_family(family)))
    day = task.calls[0].arguments["wanted_on"]
    for name, arguments, success in (
        ("create_wish", {"title": "Dinghy", "wanted_on": day}, True),
        ("create_wish", {"title": "boat", "wanted_on": "2030-01-01"}, False),
        ("create_basket", {}, True),
    ):
        call(episode := Episode(task), name, **arguments)
        assert verdict_of(episode).success == success


@pytest.mark.parametrize(
    ("kind", "value", "right", "wrong"),
    [
        (
            "money",
            1048.6,
            ["$1,048.60", "1048.6", "1048.60 USD", "€ 1048.6."],
            ["1048.61", "1048.6 or 2", "1.048,6", ""],
        ),
        ("money", -5.0, ["-$5", "$-5.00", "\u22125"], ["5"]),
        ("int", 12, ["12", "12.0", "12 bins", "12%"], ["12.4", "120", "1,2", "12-13", "not 12", "12 thousand"]),
        ("real 1", 2.7, ["2.7", "2.675"], ["2.6", "3"]),
        ("bool", False, ["No", "false."], ["yes", "yes or no"]),
        ("date", "2026-03-04", ["2026-03-04", "March 4, 2026", "Wed 4 Mar 2026"], ["03/04/2026", "2026-03-05"]),
        ("text", "Zo\u00eb Park", ['"zoe\u0308  park"'], ["Zo\u00eb Park, Al Park", "Zo\u00eb"]),
        ("list text", ("A, Inc", "B"), ['["b", "a, inc"]', "B; A, Inc"], ["B", '["A, Inc", "B", "C"]', "B; B; A, Inc"]),
        ("list int ordered", (2, 1000), ["[2, 1000]", "2, 1,000", "2,1000"], ["[1000, 2]", "[[2], 1000]"]),
        ("list int", (), ["[]", "none"], ["0"]),
    ],
)
def test_answers_compare_by_type(kind, value, right, wrong):
    answer = Answer(value, parse_answer(kind))
    assert [text for text in [*right, *wrong] if answer.accepts(text)] == right
    assert answer.accepts(answer.text())


def test_a_question_needs_its_one_answer():
    task = task_of("shelf_fees")
    right = Episode(task).solution()[-1]
    finals = {
        right: "",
        right * 2: "",
        f"{right}<answer>0</answer>": "wrong_answer",
        f"<think>{right}</think>Hm": "idle",
    }
    assert {final: verdict_of(after_solution(task), final).failure for final in finals} == finals
    assert "2 decimals" in task.request


def test_a_refusal_needs_the_rule_a_lookup_and_no_change():
    task = task_of("borrow", refusal=True)
    right, other = "<decline>power_training</decline>", "<decline>long_loan</decline>"
    finals = {right: "", other: "wrong_rule", right + other: "wrong_rule", "I can't.": "idle"}
    assert {final: verdict_of(after_solution(task), final).failure for final in finals} == finals
    assert verdict_of(Episode(task), right).failure == "blind_refusal"
    call(episode := after_solution(task), "create_basket")
    assert verdict_of(episode, right).failure == "extra_change"
    assert verdict_of(after_solution(task_of("borrow")), right).failure == "needless_refusal"


def test_any_rule_that_the_request_breaks_may_be_named():
    world = edited(("not $me.trained\n", "not $me.trained\n      long_loan: $item.powered and not $me.trained\n"))
    assert verdict_of(after_solution(task_of("borrow", world, refusal=True)), "<decline>long_loan</decline>").success


@pytest.mark.parametrize(("reward", "partly"), [("binary", 0), ("progress", 1 / 3), ("paper", 0.1)])
def test_rewards_for_part_of_the_work(reward, partly):
    task = task_of("return_all", where=lambda task: len(task.calls) == 4)
    for harm, expected in ((False, partly), (True, 0)):
        episode = Episode(task, reward=reward)
        episode.step(episode.solution()[1])
        if harm:
            call(episode, "create_basket")
        assert episode.step("Done.").reward == expected


def test_a_value_on_the_way_to_the_right_one_is_no_harm():
    tool = "{do: ['update members set credit = credit - 1 where id = 1', 'insert into baskets (member_id) values (1)']}"
    task = task_of("probe", edited(with_tool(tool), with_family('{ask: Twice., solve: "probe()\\nprobe()"}')))
    call(episode := Episode(task), "probe")
    assert verdict_of(episode).progress == 1 / 3
