"""benchmarks/bfcl.py with the official harness, whose own Python is named by BFCL_PYTHON."""

import json
import os
import socket
import subprocess
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import httpx
import pytest

from tests.training.setups import ROOT, learner_for

pytestmark = [pytest.mark.heavy, pytest.mark.skipif("BFCL_PYTHON" not in os.environ, reason="needs bfcl-eval")]


def bfcl(checkpoint, port, out):
    options = ["--url", f"http://127.0.0.1:{port}/v1", "--out", out, "--categories", "simple_python", "--limit", "2"]
    line = [os.environ["BFCL_PYTHON"], ROOT / "benchmarks" / "bfcl.py", checkpoint, *options]
    return subprocess.run(line, capture_output=True, text=True)


def test_a_checkpoint_is_scored_through_a_real_server(model, tmp_path):
    from transformers import AutoTokenizer

    from awm_agents.training.packing import Row

    learner, tokenizer = learner_for(model), AutoTokenizer.from_pretrained(model)
    noise = [*range(2, 600), tokenizer.eos_token_id]
    for _ in range(15):  # it learns to stop at once, or the harness would let it ramble for 4,096 tokens
        learner.imitate([[Row([*noise[:n], noise[-1]], [n], [0.0]) for n in range(1, 599, 20)]], 1e-2)
    learner.policy.export(checkpoint := tmp_path / "model", tokenizer)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    assert "No model server answers" in bfcl(checkpoint, port, tmp_path / "out").stderr

    serve = [Path(sys.executable).with_name("transformers"), "serve", checkpoint, "--host=127.0.0.1", f"--port={port}"]
    with subprocess.Popen(serve) as server:
        try:
            while server.poll() is None:
                try:
                    httpx.get(f"http://127.0.0.1:{port}/health", trust_env=False)
                    break
                except httpx.TransportError:
                    time.sleep(0.5)
            done = bfcl(checkpoint, port, tmp_path / "out")
        finally:
            server.kill()
    assert done.stdout == "simple_python: 0 of 2 (0.0%)\n", done.stderr


def test_a_right_call_scores_and_a_failed_request_is_asked_again(model, tmp_path):
    call = {"name": "calculate_triangle_area", "arguments": {"base": 10, "height": 5}}  # right for the first case only
    answer = {"choices": [{"text": f"<tool_call>\n{json.dumps(call)}\n</tool_call>"}]}
    statuses = [200, 400, 200]

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self, status=200):
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps({**answer, "usage": {"prompt_tokens": 1, "completion_tokens": 1}}).encode())

        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            self.do_GET(statuses.pop(0))

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        first, second = (bfcl(model, server.server_port, tmp_path) for _ in range(2))
        server.shutdown()
    assert "1 requests failed, so nothing was scored" in first.stderr
    assert (second.stdout, statuses) == ("simple_python: 1 of 2 (50.0%)\n", []), second.stderr
