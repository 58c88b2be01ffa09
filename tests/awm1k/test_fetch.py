"""`awm-envs fetch`, with the real huggingface_hub against a stand-in for the hub on loopback."""

import hashlib
import json
import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

import awm_envs
from tests.awm1k import corpora

pytestmark = pytest.mark.heavy
REPO, COMMIT = "Snowflake/AgentWorldModel-1K", "a" * 40


class Hub(BaseHTTPRequestHandler):
    def do_GET(self):
        files, path = self.server.files, self.path.partition("?")[0]
        name = path.rpartition("/")[2]
        if path.startswith(f"/api/datasets/{REPO}/tree/"):
            listed = [{"type": "file", "path": k, "size": len(v), "oid": oid(v)} for k, v in files.items()]
            self.reply(200, json.dumps(listed).encode())
        elif path.startswith(f"/api/datasets/{REPO}"):
            about = {"id": REPO, "sha": COMMIT, "siblings": [{"rfilename": name} for name in files]}
            self.reply(200, json.dumps(about).encode())
        elif path.startswith(f"/datasets/{REPO}/resolve/") and name in files:
            self.server.downloads += [name] * (self.command == "GET")
            self.reply(200, files[name], ETag=f'"{oid(files[name])}"')
        else:
            self.reply(404, b"{}", **{"X-Error-Code": "RepoNotFound"})

    do_HEAD = do_GET

    def reply(self, status, body, **headers):
        self.send_response(status)
        for name, value in {"Content-Length": len(body), "X-Repo-Commit": COMMIT, **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body if self.command == "GET" else b"")

    def log_message(self, *_):
        pass


def oid(content):
    return hashlib.sha1(b"blob %d\0%s" % (len(content), content)).hexdigest()


@pytest.fixture
def hub(seeds, tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.files = {file.name: file.read_bytes() for file in seeds.glob("*.jsonl")} | {"gen_spec.jsonl": b"{}"}
        server.downloads = []
        variables = {k: v for k, v in os.environ.items() if not k.startswith("HF_") and "proxy" not in k.lower()}
        variables |= {"HF_ENDPOINT": f"http://127.0.0.1:{server.server_port}", "HF_HOME": str(tmp_path / "home")}
        variables |= {"HF_HUB_DISABLE_TELEMETRY": "1", "HF_HUB_DISABLE_XET": "1"}
        server.fetch = lambda *words: corpora.run("fetch", *words, env=variables, cwd=tmp_path)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def test_it_downloads_what_is_needed_once(hub, tmp_path):
    for _ in range(2):
        done = hub.fetch()
        assert done.returncode == 0, done.stderr
        assert sorted(hub.downloads) == sorted(hub.files.keys() - {"gen_spec.jsonl"})
    assert "got/SeedLibrary2.task_0-v0" in awm_envs.register_corpus(tmp_path / "AgentWorldModel-1K", "got")


def test_a_failure_is_one_clear_error(hub):
    assert "Error: no/such could not be fetched" in hub.fetch("--repo", "no/such").stderr
    del hub.files["gen_db.jsonl"]
    assert "Error: gen_db.jsonl did not arrive" in hub.fetch().stderr


def test_it_does_not_write_over_a_corpus_of_your_own(hub, tmp_path):
    done = hub.fetch(corpora.write(tmp_path / "own", corpora.probe()))
    assert (done.returncode, hub.downloads) == (1, []) and "would be overwritten" in done.stderr
