"""Seed data and tools, as an agent meets them."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from awm_envs import Episode, limits
from awm_envs.database.seeding import seed_database
from tests.core.worlds import WORLD, call, edited, task_of, with_tool


@pytest.fixture
def episode():
    return Episode(task_of("return_all"), max_turns=1000)


@pytest.mark.parametrize(
    "pair",
    [
        "sizes:size",
        "boxes:box",
        "entries:entry",
        "batches:batch",
        "caches:cache",
        "buses:bus",
        "abuses:abuse",
        "species:species",
        "job_statuses:job_status",
        "quizzes:quiz",
        "calves:calf",
        "valves:valve",
        "staff:staff",
    ],
)
def test_a_derived_tool_is_named_for_one_row(pair):
    table, row = pair.split(":")
    world = edited(("\ntables:\n", f"\ntables:\n  {table}: {{rows: 3, tools: get, columns: {{n: int 1..9}}}}\n"))
    assert f"get_{row}" in world.tools


def test_seeds_follow_their_specs():
    for seed in range(20):
        database = seed_database(WORLD, seed)
        loans = database.rows((), "loans")
        assert "03-01" <= database.now[5:10] <= "05-31"
        assert set(Counter(loan[1] for loan in loans).values()) <= {3, 4, 5}
        assert len({loan[2] for loan in loans}) == len(loans)
        assert all(loan[3] < database.now[:10] and loan[3] < loan[4] for loan in loans)


def test_seeds_obey_composite_keys_trees_and_the_clock():
    table = """
  posts:
    rows: 60
    unique: member_id, slot
    columns: {member_id: ref members, slot: int 1..4, parent_id: ref posts, at: datetime 0..0, odd: int 1..1 if $n % 2}
views:"""
    database = seed_database(edited(("\nviews:", table)), 0)
    rows = database.rows((), "posts")
    assert len({row[1:3] for row in rows}) == len(rows) == 12
    assert rows[0][3] is None and all(row[3] < row[0] for row in rows[1:])
    assert all(row[4] <= database.now for row in rows)
    assert [row[5] for row in rows[:2]] == [1, None]


def test_list_pages_with_a_total(episode):
    first, second = call(episode, "list_items"), call(episode, "list_items", page=2)
    assert [row["id"] for row in first["rows"] + second["rows"]] == list(range(1, 41))
    assert (first["total"], first["pages"], len(first["rows"]), second["total"]) == (40, 2, 25, 40)
    assert "last is 2" in call(episode, "list_items", page=3)["error"]


def test_list_filters_searches_bounds_and_sorts(episode):
    items = episode.state()["items"]
    found = call(episode, "list_items", powered=True, min={"fee": 3}, max={"fee": 8}, sort="-fee")["rows"]
    assert found == sorted((i for i in items if i["powered"] and 3 <= i["fee"] <= 8), key=lambda i: -i["fee"])
    sewing = [item for item in items if item["name"] == "Sewing machine"]
    assert sewing and call(episode, "list_items", search="MACHINE sew")["rows"] == sewing
    assert call(episode, "list_items", name=" sewing machine", code=None)["rows"] == sewing
    assert call(episode, "list_items", search="%")["total"] == 0


def test_others_rows_look_like_missing_ones_and_hidden_columns_never_show(episode):
    loans = episode.state()["loans"]
    theirs = next(loan["id"] for loan in loans if loan["member_id"] != 1)
    assert call(episode, "list_loans")["rows"] == [loan for loan in loans if loan["member_id"] == 1]
    assert call(episode, "list_loans", member_id=2)["total"] == 0
    for key in (theirs, 999):
        assert call(episode, "return_loans", loan_ids=[key]) == {"error": f"There is no loan with id {key}."}
    assert "door_code" in episode.state()["members"][0]
    assert "door_code" not in call(episode, "get_member") | call(episode, "update_member", email="a@example.com")
    assert "door_code" not in str(episode.tools) + str(episode.state(visible=True))


def test_public_rows_can_be_read_but_not_written():
    episode = Episode(task_of("wish", edited(("    rows: 9\n", "    rows: 30\n    public: true\n"))))
    theirs = call(episode, "list_wishes", member_id=2)["rows"][0]["id"]
    assert "someone else" in call(episode, "delete_wish", wish_id=theirs)["error"]


def test_select_star_drops_hidden_columns():
    episode = Episode(task_of("wish", edited(with_tool("{return: select * from members where id = 1}"))))
    assert call(episode, "probe") == [call(episode, "get_member")]


@pytest.mark.parametrize(
    ("name", "arguments", "words"),
    [
        ("list_itmes", {}, "Did you mean list_items?"),
        ("borrow_item", {"item": 1}, "Did you mean item_id?"),
        ("borrow_item", {}, "needs item_id"),
        ("borrow_item", {"item_id": "1"}, 'an integer id, not the string "1"'),
        ("borrow_item", {"item_id": True}, "not true"),
        ("extend_loan", {"loan_id": 1, "days": 15}, "at most 14"),
        ("return_loans", {"loan_ids": [1, 1]}, "twice"),
        ("list_loans", {"status": "lost"}, 'one of "out", "returned"'),
        ("create_wish", {"title": "x", "wanted_on": "03/04/2026"}, "such as 2026-03-14"),
        ("create_wish", {"title": "x", "wanted_on": "2001-01-01"}, "The date has passed"),
        ("create_wish", {"title": " ", "wanted_on": "2030-01-01"}, "must not be empty"),
        ("update_member", {}, "Give a new value for email"),
        ("update_shelf", {"shelf_id": 1, "parent_id": 4}, "cannot come under itself"),
    ],
)
def test_a_bad_call_changes_nothing_and_says_why(episode, name, arguments, words):
    assert words in call(episode, name, **arguments)["error"]
    assert episode.changes() == []


def test_keys_and_refs_are_enforced_and_ids_never_reused(episode):
    basket = call(episode, "create_basket")["id"]
    line = call(episode, "create_basket_line", basket_id=basket, item_id=1)["id"]
    assert "same basket_id and item_id" in call(episode, "create_basket_line", basket_id=basket, item_id=1)["error"]
    assert "still refer" in call(episode, "delete_basket", basket_id=basket)["error"]
    call(episode, "delete_basket_line", basket_line_id=line)
    Episode(episode.task).step({"name": "create_basket"})  # another episode takes the shared database in between
    assert call(episode, "create_basket_line", basket_id=basket, item_id=1)["id"] == line + 1


@pytest.mark.parametrize("verb", ["insert", "insert or rollback", "insert or fail"])
def test_a_call_that_fails_midway_is_undone(verb):
    statements = f"[update members set credit = 0, \"{verb} into shelves (name) values ('New'), ('Workshop')\"]"
    episode = Episode(task_of("wish", edited(with_tool(f"{{do: {statements}}}"))))
    call(episode, "create_basket")
    before = episode.state()
    assert "exists already" in call(episode, "probe")["error"]
    assert episode.state() == before and len(before["baskets"]) == 1


def test_paths_mean_the_state_before_the_call_and_money_stays_in_cents():
    do = "[update members set credit = 0, update members set credit = $me.credit + 0.1 + 0.204 where id = 1]"
    episode = Episode(task_of("wish", edited(with_tool(f"{{do: {do}}}"))))
    before = call(episode, "get_member")["credit"]
    assert call(episode, "probe")["credit"] == episode.state()["members"][0]["credit"] == round(before + 0.3, 2)


def test_agents_text_stays_text(episode):
    title = "'); delete from items; -- $me.door_code ?1"
    assert call(episode, "create_wish", title=title, wanted_on="1 May 2030")["title"] == title
    assert [change["after"]["wanted_on"] for change in episode.changes()] == ["2030-05-01"]


def test_no_observation_passes_the_cap(episode):
    for _ in range(25):
        call(episode, "create_wish", title='"' * limits.TEXT_CHARS, wanted_on="2030-01-01")
    assert "cut" in call(episode, "list_wishes")
    step = episode.step('<tool_call>{"name": "list_wishes"}</tool_call>' * limits.CALLS_PER_ACTION)
    assert len(step.results) == limits.CALLS_PER_ACTION and "Not run" in step.results[-1]
    assert len(step.observation) <= limits.OBSERVATION_CHARS


def test_episodes_of_one_task_never_see_each_other(episode):
    def fill(number):
        own = Episode(episode.task, max_turns=100)
        ids = [call(own, "create_wish", title=f"w{number}", wanted_on="2030-01-01")["id"] for _ in range(30)]
        return ids, {row["title"] for row in own.state()["wishes"][9:]}

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(fill, range(8))) == [(list(range(10, 40)), {f"w{n}"}) for n in range(8)]
