"""An OpenAI-compatible server on loopback whose replies a test scripts, and its twin for batch files."""

import contextlib
import json
import socket
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any


@dataclass
class Raw:
    """A response as it is. With `status=None` the connection is dropped instead."""

    status: int | None
    body: Any = ""
    headers: dict = field(default_factory=dict)


def completion(content="", *, finish_reason="stop", **message):
    choice = {"index": 0, "message": {"role": "assistant", "content": content, **message}}
    return {
        "choices": [{**choice, "finish_reason": finish_reason}],
        "usage": {"prompt_tokens": 10, "completion_tokens": 3},
    }


def error(status, message, *, code=None, headers=None):
    return Raw(status, {"error": {"message": message, "code": code}}, headers or {})


def in_turn(*replies):
    """A script that gives these replies in order, and then the last one for ever."""
    queue = list(replies)
    return lambda body: queue.pop(0) if len(queue) > 1 else queue[0]


def _as_raw(reply):
    if isinstance(reply, Raw):
        return reply
    return Raw(200, completion(reply) if isinstance(reply, str) else reply)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.connections.add(self.connection)
        self.server.bodies.append(body)
        self.server.heads.append((self.path, self.headers))
        reply = _as_raw(self.server.script(body))
        if reply.status is None:
            self.close_connection = True
            return
        payload = (reply.body if isinstance(reply.body, str) else json.dumps(reply.body)).encode()
        self.send_response(reply.status)
        for name, value in {"Content-Length": len(payload), **reply.headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(payload)

    def log_message(self, *args):
        pass


class ScriptedServer(ThreadingHTTPServer):
    """`script(body)` returns text, a response body or a `Raw`. `bodies` and `heads` record what came in."""

    request_queue_size = 128

    def __init__(self, script):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.script, self.bodies, self.heads, self.connections = script, [], [], set()
        self.url = f"http://127.0.0.1:{self.server_port}/v1"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *exc_info):
        self.stop()

    def stop(self):
        self.shutdown()
        self.server_close()
        for connection in list(self.connections):
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def handle_error(self, request, client_address):
        with contextlib.suppress(OSError):  # the client hung up, as some tests make it
            raise


@contextlib.contextmanager
def dead_url():
    """The address of a port that we hold and don't listen on."""
    with socket.socket() as holder:
        holder.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{holder.getsockname()[1]}/v1"


def answer_batch(folder, script):
    """Do what a batch service does: answer `requests.jsonl` into `results.jsonl`. Returns the requests."""
    requests = [json.loads(line) for line in (folder / "requests.jsonl").read_bytes().splitlines()]
    with (folder / "results.jsonl").open("w") as results:
        for request in reversed(requests):
            reply = _as_raw(script(request["body"]))
            response = {"status_code": reply.status, "body": reply.body}
            print(json.dumps({"custom_id": request["custom_id"], "response": response, "error": None}), file=results)
    return requests
