"""Chromium for the explorer's tests, and the moves that a person makes on its page."""

import os
import shutil
from contextlib import contextmanager

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    path = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("google-chrome")
    assert path, "Install Chromium, or set CHROMIUM to its path."
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)
        yield browser
        browser.close()


def start_task(page, task):
    """Choose a task on its world's Play tab."""
    env_id, difficulty, seed, _ = task.id.split(":")
    page.locator(".conversation").wait_for()
    before = page.url
    page.get_by_role("combobox", name="Task").select_option(env_id)
    page.get_by_role("combobox", name="Difficulty").select_option(difficulty)
    page.get_by_role("spinbutton", name="Seed").fill(seed)
    page.get_by_role("button", name="Start").click()
    page.wait_for_url(lambda url: url != before)


def call(page, name, arguments):
    """Fill in a tool's form and send it. Gives the call's entry in the log."""
    composer, taken = page.locator(".composer"), page.locator(".call").count()
    composer.get_by_role("combobox", name="Tool", exact=True).select_option(name)
    if arguments and composer.locator("summary").count():
        composer.locator("summary").click()
    for argument, value in arguments.items():
        control = composer.locator(f"[name={argument}]")
        text = ", ".join(map(str, value)) if isinstance(value, list) else str(value)
        if control.evaluate("control => control.tagName") == "SELECT":
            control.select_option(text.lower() if isinstance(value, bool) else text)
        else:
            control.fill(text)
    composer.get_by_role("button", name="Call", exact=True).click()
    page.locator(".call").nth(taken).wait_for()
    page.locator(".composer[aria-busy]").wait_for(state="detached")
    return page.locator(".call").nth(taken)


def finish(page, message="Done.", answer="", decline=""):
    """Send the final message. Gives the verdict."""
    page.get_by_role("button", name="Finish", exact=True).click()
    page.get_by_role("textbox", name="Final message").fill(message)
    page.get_by_role("textbox", name="Answer").fill(answer)
    page.get_by_role("combobox", name="Decline by rule").select_option(decline)
    page.get_by_role("button", name="Finish and grade").click()
    page.locator(".verdict").wait_for()
    return page.locator(".verdict")
