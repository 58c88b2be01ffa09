"""Rules about other addresses are tested on settings and on the application in process: only loopback is ever bound."""

import http.client

import httpx
import pytest

from awm_envs import AwmError
from awm_envs.server.app import create_app
from awm_envs.server.settings import Settings
from tests.server.running import LENDING, TOKEN, refusal, running, start, step, url_of

BEARER = {"Authorization": f"Bearer {TOKEN}"}


@pytest.fixture(scope="module")
def locked():
    with running(token=TOKEN, allowed_hosts=("Envs.test",), max_body_bytes=1000) as client:
        yield client


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "", "192.0.2.7", "envs.test", "localhost.test", "127.0.0.1.test"])
def test_any_address_but_loopback_needs_a_token(host):
    with pytest.raises(AwmError, match=r"needs a token.*AWM_ENVS_TOKEN"):
        Settings(host=host)
    assert TOKEN not in repr(Settings(host=host, token=TOKEN))


def test_loopback_is_the_default_and_needs_none():
    assert Settings().host == "127.0.0.1"
    assert [Settings(host=host).token for host in ("localhost", "::1", "127.0.0.2")] == [None] * 3


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"allowed_hosts": ("envs.test",)}, "needs a token"),
        ({"allowed_hosts": ("https://envs.test",), "token": TOKEN}, "bare name"),
        ({"token": ""}, "16 ASCII"),
        ({"token": "short"}, "16 ASCII"),
        ({"max_episodes": 0}, "--max-episodes"),
        ({"idle_seconds": float("nan")}, "--idle-seconds"),
    ],
)
def test_unsafe_or_senseless_settings_are_refused(settings, words):
    with pytest.raises(AwmError, match=words):
        Settings(**settings)


@pytest.mark.parametrize("host", ["other.test", "localhost.other.test", "192.0.2.7", "localhost@other.test", ""])
def test_a_foreign_host_header_is_refused(http, host):
    for path in ("/", "/status"):
        assert refusal(http.get(path, headers={"Host": host})) == (421, "bad_host")


@pytest.mark.parametrize("host", ["localhost:9", "LOCALHOST", "127.0.0.1", "[::1]:8000"])
def test_loopback_names_are_answered_on_any_port(http, host):
    assert http.get("/status", headers={"Host": host}).status_code == 200


def test_an_allowed_name_is_answered(locked):
    headers = {**BEARER, "Host": "envs.test", "Origin": "https://envs.test"}
    assert locked.get("/status", headers=headers).status_code == 200


@pytest.mark.anyio
async def test_a_server_for_other_machines_answers_to_addresses_with_its_token_only():
    transport = httpx.ASGITransport(create_app(Settings(host="0.0.0.0", token=TOKEN)))
    async with httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1") as client:
        assert (await client.get("/status", headers={"Host": "192.0.2.7:8000", **BEARER})).status_code == 200
        assert refusal(await client.get("/status", headers={"Host": "192.0.2.7:8000"})) == (401, "bad_token")
        assert refusal(await client.get("/status", headers={"Host": "other.test", **BEARER})) == (421, "bad_host")


@pytest.mark.parametrize("origin", ["http://other.test", "null", "http://127.0.0.1:1", "http://localhost"])
def test_another_page_cannot_call_the_server(http, origin):
    path = start(http)
    for route in ("step", "mcp", "tools/create_basket"):
        response = http.post(f"{path}/{route}", json={"action": "Done."}, headers={"Origin": origin})
        assert refusal(response) == (403, "bad_origin")
    assert http.get(path, headers={"Origin": url_of(http)}).json()["turns"] == 0


def test_every_route_but_the_explorers_files_needs_the_token(locked):
    document = locked.get("/openapi.json", headers=BEARER).json()
    assert document["security"] == [{"token": []}]
    routes = [(method, path) for path, methods in document["paths"].items() for method in methods]
    assert len(routes) > 10
    for method, path in [*routes, ("get", "/openapi.json")]:
        for headers in ({}, {"Authorization": f"Bearer {TOKEN}x"}, {"Authorization": TOKEN}):
            assert refusal(locked.request(method, path, headers=headers)) == (401, "bad_token")
    path = locked.post("/episodes", json={"env_id": LENDING}, headers=BEARER).headers["location"]
    assert locked.get(f"{path}/openapi.json", headers=BEARER).json()["security"] == [{"token": []}]
    assert [locked.get(path).status_code for path in ("/", "/explorer/main.js")] == [200, 200]


def test_a_large_body_is_refused_before_it_is_sent(locked):
    connection = http.client.HTTPConnection("127.0.0.1", locked.base_url.port, timeout=20)
    connection.request("POST", "/episodes", headers={**BEARER, "Content-Length": str(10**9)})
    response = connection.getresponse()
    assert (response.status, b"limit of 1,000 bytes" in response.read()) == (413, True)
    connection.close()


def test_the_limit_is_exact_and_holds_for_a_body_of_unstated_length(locked):
    body = f'{{"env_id": "{LENDING}"}}'.encode().ljust(1000)
    headers = {**BEARER, "Content-Type": "application/json"}
    assert locked.post("/episodes", content=iter([body[:9], body[9:]]), headers=headers).status_code == 201
    assert refusal(locked.post("/episodes", content=iter([body, b" "]), headers=headers)) == (413, "body_too_large")


def test_a_form_is_told_to_send_json(http):
    path = start(http)
    assert refusal(http.post(f"{path}/step", data={"action": "Done."})) == (415, "not_json")
    assert step(http, path, "Done.").json()["turns"] == 1


def test_the_explorer_is_served_with_a_policy_that_allows_only_its_own_files(http):
    page = http.get("/")
    assert "default-src 'none'" in page.headers["content-security-policy"]
    assert page.headers["x-content-type-options"] == "nosniff"
    assert http.get("/explorer/main.js").headers["content-type"].startswith("text/javascript")
    for path in ("/explorer/app.py", "/explorer/..%2Fapp.py", "/docs", "/redoc"):
        assert refusal(http.get(path)) == (404, "no_route")
