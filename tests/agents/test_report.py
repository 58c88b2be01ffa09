"""The report, in Chromium."""

import shutil

import pytest

from awm_agents import Selection, evaluate
from awm_agents.baselines import idle, oracle, random
from awm_agents.client import RequestFailed
from tests.agents.scripted_model import lending, lines

pytestmark = pytest.mark.heavy

MARKUP = '</script><img src="x" onerror="document.title=1"><script>document.title=2</script><!-- $data & <b>bold</b>'


async def mixed(turn):
    index, _, attempt = turn.episode_key.split("-")
    if attempt == "0":
        return await oracle(turn)
    if (index, attempt) == ("0", "1"):
        raise RequestFailed(MARKUP)
    if attempt == "1":
        call = {"function": {"name": MARKUP, "arguments": MARKUP}}
        return {"content": MARKUP, "reasoning_content": MARKUP, "tool_calls": [call]} if turn.number == 0 else MARKUP
    return await (idle if attempt == "2" else random)(turn)


mixed.settings = {"model": MARKUP}


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("run")
    return folder, evaluate(mixed, folder, lending(30, difficulties=("easy", "normal")), attempts=4)


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    path = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    assert path, "These tests need Chromium on PATH."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def visit(browser):
    """Opens a report. At the end, it must have logged no error and asked for nothing but itself."""
    page = browser.new_page()
    problems = []
    page.on("pageerror", problems.append)
    page.on("console", lambda message: message.type == "error" and problems.append(message.text))
    page.on("request", lambda request: "report.html" in request.url or problems.append(request.url))

    def open_page(folder, fragment=""):
        page.goto((folder / "report.html").as_uri() + fragment)
        page.wait_for_selector("dialog[open]" if fragment else "#episodes")
        return page

    yield open_page
    page.close()
    assert problems == []


def test_the_figures_and_plots_are_the_summarys(run, visit):
    folder, summary = run
    page = visit(folder)
    assert page.locator(".figures b").first.inner_text() == f"{summary['success_rate']:.1%}"
    bar = page.locator("section:has(h2:text('By difficulty')) .bar").first
    drawn = bar.locator("i").bounding_box()["width"] / bar.locator(".track").bounding_box()["width"]
    assert drawn == pytest.approx(summary["by_difficulty"]["easy"]["success_rate"], abs=0.01)
    assert page.locator("svg circle").count() == 8
    assert "lost to the infrastructure" in page.locator(".caveats").inner_text()


def test_bars_menus_and_search_narrow_the_list(run, visit):
    folder, summary = run
    page = visit(folder)
    rows = page.locator("#episodes tbody tr")
    assert rows.count() == 100
    page.get_by_text("Show more").click()
    assert rows.count() == 120
    page.locator(".bar.failed", has_text="idle").click()
    assert rows.count() == summary["by_failure"]["idle"]
    page.get_by_label("failure").select_option("")
    page.get_by_label("Search").fill(lines(folder)[0]["task_id"])
    assert rows.count() == 4
    page.get_by_label("outcome").select_option("lost")
    assert rows.count() == 1


def test_a_click_opens_an_episode_and_the_keys_move_on_and_close(run, visit):
    folder, _ = run
    page = visit(folder)
    page.locator("#episodes tbody tr").nth(63).click()
    page.wait_for_selector("dialog[open]")
    line = lines(folder)[63]
    assert page.locator(".turn.user p").text_content() == line["messages"][1]["content"]
    assert page.locator(".turn.agent").count() == line["turns"]
    page.keyboard.press("ArrowRight")  # into the next pack
    page.wait_for_selector(f"dialog code:text-is('{lines(folder)[64]['task_id']}')")
    assert page.locator(".verdict > b").inner_text() == "Passed"
    page.keyboard.press("Escape")
    page.wait_for_url(lambda url: "#" not in url)
    page.locator("#episodes tbody tr").nth(64).click()
    page.wait_for_selector("dialog[open]")


def test_expected_changes_stand_beside_actual_ones(run, visit):
    folder, _ = run
    place = next(n for n, line in enumerate(lines(folder)) if line["attempt"] == 0 and line["expected_changes"])
    changes = len(lines(folder)[place]["expected_changes"])
    page = visit(folder, f"#{place + 1}")
    assert page.locator(".change .chip").all_inner_texts() == ["same"] * changes
    page.goto("about:blank")
    page = visit(folder, f"#{place + 3}")
    assert page.locator(".change .chip").all_inner_texts() == ["missing"] * changes
    assert set(page.locator(".change .differs td:last-child").all_inner_texts()) <= {"unchanged", "not added"}

    place = next(n for n, line in enumerate(lines(folder)) if line["changes"] and not line["expected_changes"])
    page.goto("about:blank")
    assert set(visit(folder, f"#{place + 1}").locator(".change .chip").all_inner_texts()) == {"extra"}


@pytest.mark.parametrize("fragment", ["#2", "#6"])
def test_a_models_text_stays_text(run, visit, fragment):
    page = visit(run[0], fragment)
    assert MARKUP in page.locator("dialog").text_content()
    assert page.locator("h1").text_content() == MARKUP
    assert page.locator("img, b:text-is('bold')").count() == 0
    assert page.locator("script").count() == 2
    assert page.title().startswith(MARKUP)


def test_it_fits_a_phone(run, visit):
    page = visit(run[0], "#1")
    page.set_viewport_size({"width": 375, "height": 700})
    for selector in ("html", "dialog"):
        assert page.locator(selector).evaluate("element => element.scrollWidth <= element.clientWidth")


def test_a_run_with_nothing_graded_still_opens(tmp_path, visit):
    evaluate(idle, tmp_path, Selection(task_ids=("no such task",)))
    assert "not a task id" in visit(tmp_path, "#1").locator(".verdict").inner_text()
