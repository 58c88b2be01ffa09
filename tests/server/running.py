"""Real servers on loopback for the tests, and the few requests that most of them make."""

import sys
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import httpx

from awm_envs.server.app import create_app
from awm_envs.server.listener import http_server, listen
from awm_envs.server.settings import Settings

WORLDS = Path(__file__).parents[1] / "worlds"
LENDING = "test/Lending-v0"
WISH = "test/Lending.wish-v0"
TOKEN = "a-token-for-tests-only"
COMMAND = [sys.executable, "-c", "from awm_envs.cli.main import main; main()"]
NEW_BASKET = {"name": "create_basket", "arguments": {}}


@contextmanager
def running(app=None, **settings):
    """A client of a server that runs in a thread, on a free loopback port."""
    server = http_server(app or create_app(Settings(**settings)))
    listener, url = listen("127.0.0.1", 0)
    thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
    thread.start()
    while not server.started and thread.is_alive():
        time.sleep(0.005)
    try:
        with httpx.Client(base_url=url, trust_env=False, verify=False, timeout=30) as client:
            yield client
    finally:
        server.should_exit = True
        thread.join()


def url_of(http):
    return str(http.base_url).rstrip("/")


def start(http, env_id=LENDING, seed=0, **settings):
    """Create an episode, and return its path."""
    response = http.post("/episodes", json={"env_id": env_id, "seed": seed, **settings})
    assert response.status_code == 201, response.text
    return response.headers["location"]


def step(http, path, action, key=None):
    return http.post(f"{path}/step", json={"action": action}, headers={"Idempotency-Key": key} if key else {})


def baskets(http, path):
    return [row["id"] for row in http.get(f"{path}/state").json()["tables"]["baskets"]]


def refusal(response):
    """A refusal's status and code."""
    assert set(response.json()) == {"error", "code"}, response.text
    return response.status_code, response.json()["code"]
