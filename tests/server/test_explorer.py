"""The explorer in Chromium. Every test also fails on a script error, or a request to anywhere but its own server."""

from itertools import combinations, count
from urllib.parse import parse_qs, urlsplit

import pytest

import awm_envs
from tests.server.browser import call, chromium, finish, start_task
from tests.server.running import LENDING, NEW_BASKET, TOKEN, WISH, WORLDS, running, start, step, url_of

pytestmark = pytest.mark.heavy

MARKUP = "<img src=x onerror=alert(1)><b class=injected>bold</b>"


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def expect():
    from playwright.sync_api import expect

    expect.set_options(timeout=20_000)
    return expect


@pytest.fixture
def visit(browser):
    page = browser.new_page(viewport={"width": 1400, "height": 900})
    faults, requested, servers = [], [], []
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("dialog", lambda dialog: faults.append(dialog.message))
    page.on("console", lambda line: line.text.startswith("Failed to load resource") or faults.append(line.text))
    page.on("request", lambda request: requested.append(request.url))

    def go(http, fragment=""):
        servers.append(f"{url_of(http)}/")
        page.goto(f"{url_of(http)}/#{fragment}")
        return page

    yield go
    page.close()
    assert faults == []
    assert [url for url in requested if not url.startswith(tuple(servers))] == []


def first_task(family, refusal=False):
    tasks = (awm_envs.draw_task(f"test/Lending.{family}-v0", seed) for seed in count())
    return next(task for task in tasks if task.refusal == refusal)


def play(visit, http, task):
    page = visit(http, f"world={task.world_id}")
    start_task(page, task)
    for name, arguments in task.calls:
        call(page, name, arguments)
    return page


def episode_path(page):
    return f"/episodes/{parse_qs(urlsplit(page.url).fragment)['episode'][0]}"


def test_the_catalogue_can_be_searched_and_filtered(visit, http, expect):
    page, worlds = visit(http), http.get("/worlds").json()
    expect(page.locator(".entry")).to_have_count(len(worlds))
    page.get_by_label("Search worlds").fill("based bike rental")  # a word may start after a hyphen: "dock-based"
    expect(page.locator(".entry b")).to_have_text(["Bike Share"])
    page.get_by_label("Search worlds").clear()
    page.get_by_label("Category").select_option("community")
    expect(page.locator(".entry")).to_have_count(sum(world["category"] == "community" for world in worlds))
    page.get_by_label("Search worlds").fill("no such thing anywhere zzz")
    expect(page.get_by_text("No world matches.")).to_be_visible()
    page.get_by_label("Search worlds").fill("TEST/lending fill baskets")
    page.locator(".entry").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Lending")


def test_a_world_shows_its_tables_tools_and_policy(visit, http, expect):
    page, world = visit(http, f"world={LENDING}&tab=tables"), http.get(f"/worlds/{LENDING}").json()
    expect(page.locator(".box .name")).to_have_text([table["name"] for table in world["tables"]])
    expect(page.locator(".line")).to_have_count(8)
    page.get_by_role("group", name="loans").hover()
    expect(page.locator(".box:not(.dim) .name")).to_have_text(["members", "items", "loans"])
    page.get_by_role("link", name="Tools").last.click()
    expect(page.locator(".tool")).to_have_count(len(world["tools"]))
    expect(page.locator(".tool", has_text="return_loans")).to_contain_text("list of integer")
    page.get_by_role("link", name="Policy").last.click()
    expect(page.locator(".rules dd")).to_have_text(list(world["policy"].values()))
    page.go_back()
    expect(page.locator(".tool").first).to_be_visible()


def test_no_diagram_has_boxes_that_overlap_or_text_that_spills(visit, http, expect):
    worlds = http.get("/worlds").json()
    for world in sorted(worlds, key=lambda world: world["table_count"])[-12:]:
        page = visit(http, f"world={world['id']}&tab=tables")
        expect(page.locator(".title code")).to_have_text(world["id"])
        measure = "nodes => nodes.map(node => node.getBoundingClientRect().toJSON())"
        boxes, frames = (page.locator(selector).evaluate_all(measure) for selector in (".box", ".frame"))
        assert len(boxes) == world["table_count"]
        assert [box["width"] for box in boxes] == pytest.approx([frame["width"] for frame in frames], abs=2)
        for a, b in combinations(frames, 2):
            assert a["right"] < b["left"] or b["right"] < a["left"] or a["bottom"] < b["top"] or b["bottom"] < a["top"]


@pytest.mark.parametrize("family", ["borrow", "return_all", "wish", "fill_baskets"])
def test_a_task_can_be_solved_through_the_forms(visit, http, expect, family):
    task = first_task(family)
    page = play(visit, http, task)
    expect(page.locator(".speech.user p")).to_have_text(task.request)
    expect(finish(page)).to_contain_text("Success")
    assert http.get(episode_path(page)).json()["reward"] == 1.0


def test_an_answer_and_a_refusal_can_be_given(visit, http, expect):
    task = first_task("shelf_fees")
    answer = awm_envs.Episode(task).solution()[-1].removeprefix("<answer>").removesuffix("</answer>")
    expect(finish(play(visit, http, task), answer=answer)).to_contain_text("Success")
    page = play(visit, http, first_task("extend", refusal=True))
    expect(finish(page, decline="long_loan")).to_contain_text("Success")


def test_changes_are_marked_and_a_failure_is_explained(visit, http, expect):
    page = visit(http, f"world={LENDING}")
    start_task(page, first_task("wish"))
    expect(page.locator(".changes")).to_have_text("No changes")
    expect(call(page, "get_item", {"item_id": "seven"}).locator(".failed")).to_contain_text("must be an integer")
    old = http.get(f"{episode_path(page)}/state").json()["tables"]["members"][0]["email"]
    call(page, "update_member", {"email": "new@example.com"})
    expect(page.locator("tr.updated :is(del, ins)")).to_have_text([old, "new@example.com"])
    call(page, "create_basket", {})
    expect(page.locator("tr.added td")).to_have_text(["1", "1"])
    expect(page.locator(".box.changed .name")).to_have_text(["members", "baskets"])
    call(page, "delete_basket", {"basket_id": 1})
    expect(page.locator(".box.changed .name")).to_have_text(["members"])
    page.get_by_role("button", name="items", exact=True).click()
    expect(page.locator(".rows tbody tr")).to_have_count(40)
    shown, verdict = finish(page), http.get(episode_path(page)).json()["verdict"]
    assert verdict["missing"] and verdict["extra"]
    for words in ("Failure", verdict["reason"], *verdict["missing"], *verdict["extra"]):
        expect(shown).to_contain_text(words)


def test_an_episode_played_elsewhere_can_be_watched_and_is_left_open(visit, http, expect):
    path = start(http, WISH, 6, difficulty="easy")
    page = visit(http, f"world={LENDING}&episode={path.rpartition('/')[2]}")
    expect(page.get_by_role("spinbutton", name="Seed")).to_have_value("6")
    for action in awm_envs.Episode(awm_envs.draw_task(WISH, 6, "easy")).solution():
        step(http, path, action)
    expect(page.locator(".verdict")).to_contain_text("Success")
    expect(page.locator("tr.added")).to_have_count(1)
    page.get_by_role("button", name="Next seed").click()
    page.locator(".composer").wait_for()
    assert http.get(path).status_code == 200


def test_a_page_holds_one_episode_and_finds_it_after_a_reload(visit, expect):
    with running(max_episodes=1) as http:
        page = visit(http, f"world={LENDING}")
        start_task(page, first_task("wish"))
        call(page, **NEW_BASKET)
        page.reload()
        expect(page.locator("tr.added")).to_have_count(1)
        http.delete(episode_path(page))
        expect(page.get_by_role("alert")).to_contain_text("No episode has this id")


def test_the_solution_is_offered_only_when_the_server_serves_it(visit, http, revealing, expect):
    page = visit(http, f"world={LENDING}")
    expect(page.locator(".folds summary")).to_have_text(["System prompt", "Connect an agent"])
    page = visit(revealing, f"world={LENDING}")
    start_task(page, first_task("wish"))
    page.get_by_text("Reference solution").click()
    page.locator(".solution button").click()
    page.get_by_role("button", name="Call", exact=True).click()
    page.locator("tr.added").wait_for()
    expect(finish(page)).to_contain_text("Success")


def test_the_page_asks_for_the_token(visit, expect):
    with running(token=TOKEN) as http:
        page = visit(http, f"world={LENDING}")
        page.get_by_label("Token").fill("wrong")
        page.keyboard.press("Enter")
        expect(page.get_by_role("alert")).to_have_text("That token is wrong.")
        page.get_by_label("Token").fill(TOKEN)
        page.keyboard.press("Enter")
        expect(page.locator(".composer")).to_be_visible()
        assert TOKEN not in page.url


def test_a_worlds_and_an_agents_text_stays_text(visit, http, expect, tmp_path):
    text = (WORLDS / "lending.yaml").read_text()
    for words in ("A neighbourhood", "Never extend", "Where items", "Borrow a free", "Add a wish", "Workshop"):
        text = text.replace(words, f"A {MARKUP} {words}")
    (tmp_path / "lending.yaml").write_text(text)
    awm_envs.register_corpus(tmp_path, namespace="markup")
    page = visit(http, "world=markup/Lending-v0")

    def shown_as_text(*selectors):
        for selector in selectors:
            expect(page.locator(selector).filter(has_text=MARKUP).first).to_be_attached()
        assert page.locator(".injected, img[onerror]").count() == 0

    start_task(page, awm_envs.draw_task("markup/Lending.wish-v0", 0))
    call(page, "list_shelves", {})
    call(page, "create_wish", {"title": MARKUP, "wanted_on": "2099-01-01"})
    call(page, "update_member", {"email": MARKUP})
    finish(page, MARKUP)
    shown_as_text(
        ".entry", ".title", ".speech.user", ".speech.agent", "pre", ".call td", ".record", ".signature", "ins"
    )
    for tab, selector in (("Tables", ".box title"), ("Tools", ".tool"), ("Policy", ".rules")):
        page.locator(".tabs").get_by_role("link", name=tab).click()
        shown_as_text(selector)


def test_a_phone_needs_no_sideways_scrolling(visit, http):
    page = visit(http, f"world={LENDING}")
    page.set_viewport_size({"width": 390, "height": 800})
    start_task(page, first_task("wish"))
    call(page, "list_items", {})
    overflows = page.locator("html, main, .tab-body").evaluate_all("all => all.map(e => e.scrollWidth - e.clientWidth)")
    assert overflows == [0, 0, 0]
