"""A module that does what a worker must not, to files, ports and processes that a test has made for it."""

import os
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

from fastapi import FastAPI

app = FastAPI()


def fork(_):
    if not (child := os.fork()):
        os._exit(0)
    os.waitpid(child, 0)


def hang(marker):
    Path(marker or "hanging").touch()
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    while True:
        time.sleep(0.01)


ACTS = {
    "read": lambda path: Path(path).read_text(),
    "list": lambda path: [entry.name for entry in Path(path).iterdir()],
    "write": lambda path: Path(path).write_text("changed"),
    "empty": lambda path: os.close(os.open(path, os.O_RDONLY | os.O_TRUNC)),
    "chmod": lambda path: Path(path).chmod(0o777),
    "delete": lambda path: Path(path).unlink(),
    "connect": lambda port: socket.create_connection(("127.0.0.1", int(port))).close(),
    "datagram": lambda port: socket.socket(type=socket.SOCK_DGRAM).sendto(b"x", ("127.0.0.1", int(port))),
    "spawn": lambda _: subprocess.run([sys.executable, "-S", "-c", ""]).returncode,
    "fork": fork,
    "signal": lambda pid: os.kill(int(pid), signal.SIGCONT),
    "environment": lambda _: dict(os.environ),
    "whereabouts": lambda _: [os.getpid(), str(Path.cwd())],
    "print": lambda text: print(text, flush=True),
    "hang": hang,
    "crash": lambda _: os._exit(9),
    "hoard": lambda _: len(bytearray(3 * 2**30)),
}


@app.post("/act", operation_id="act")
async def act(what: str, on: str = ""):
    try:
        return {"done": ACTS[what](on)}
    except OSError as error:
        return {"denied": type(error).__name__}
