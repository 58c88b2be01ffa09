"""One worker process, seen from its parent. Nothing that it sends is trusted."""

import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import Future
from importlib.util import find_spec
from itertools import count
from pathlib import Path
from typing import Any

from awm_envs.awm1k.settings import Settings
from awm_envs.awm1k.worker import wire
from awm_envs.errors import AwmError

_START_SECONDS = 120
_BOOT = (
    "import sys, types; sys.modules['awm_worker'] = package = types.ModuleType('awm_worker');"
    " package.__path__ = [sys.argv[1]]; from awm_worker.main import main; main()"
)
_NEEDED_TO_START = ("LD_LIBRARY_PATH", "PYTHONHOME", "SYSTEMROOT")


class Died(Exception):
    """The worker is gone, and the message says how."""


class Hung(Died):
    pass


class Process:
    """`seeded` and `loaded` hold the scenarios whose database and module it has."""

    def __init__(self, settings: Settings) -> None:
        if not all(map(find_spec, ("fastapi", "sqlalchemy", "time_machine"))):
            raise AwmError("Running this corpus needs more libraries: install awm-envs with the extra [awm1k].")
        self.seeded: set[str] = set()
        self.loaded: set[str] = set()
        self._settings, self._deadline, self._late = settings, time.monotonic() + _START_SECONDS, False
        self._ids = count()
        self._stop = threading.Event()
        started: Future[subprocess.Popen[bytes]] = Future()
        self._keeper = threading.Thread(target=self._keep, args=(started,), name="awm1k worker", daemon=True)
        self._keeper.start()
        try:
            self.child = started.result()
            assert self.child.stdin and self.child.stdout
            self._requests, self._replies = self.child.stdin, self.child.stdout
            self._greet()
        except BaseException:
            self.close()
            raise

    def _keep(self, started: "Future[subprocess.Popen[bytes]]") -> None:
        """Start the worker and hold it to its deadlines. Linux ends it with this thread, so it can't be a caller's."""
        try:
            scratch = tempfile.mkdtemp(prefix="awm1k-")
        except OSError as error:
            started.set_exception(error)
            return
        try:
            started.set_result(child := self._spawn(scratch))
        except Exception as error:
            started.set_exception(error)
        else:
            while not (self._late or self._stop.wait(0.1)):
                self._late = time.monotonic() > self._deadline
            child.kill()
            child.wait()
        shutil.rmtree(scratch, ignore_errors=True)

    def _spawn(self, scratch: str) -> "subprocess.Popen[bytes]":
        path = [entry for entry in sys.path if isinstance(entry, str) and Path(entry).is_absolute()]
        options = {"parent": os.getpid(), "path": path, **vars(self._settings)}
        environment = {name: os.environ[name] for name in _NEEDED_TO_START if name in os.environ}
        environment |= {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1", "TZ": "UTC", "TMPDIR": scratch, "HOME": scratch}
        return subprocess.Popen(
            [sys.executable, "-P", "-c", _BOOT, str(Path(wire.__file__).parent), json.dumps(options)],
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=scratch,
            env=environment,
            start_new_session=True,  # so it has no terminal, and Ctrl-C is the parent's to handle
        )

    def _greet(self) -> None:
        try:
            greeting, _ = wire.receive(self._replies)
        except (EOFError, ValueError):
            greeting = {"fault": f"it {self._ending(_START_SECONDS)}"}
        if "fault" in greeting:
            raise AwmError(f"A worker could not start: {greeting['fault']}.")
        if greeting["value"] and not self._settings.unconfined:
            raise AwmError(
                f"This corpus holds a stranger's code, which can't be confined here: {'; '.join(greeting['value'])}."
                " To run it anyway, with your own rights to files and the network, set AWM1K_UNCONFINED=1."
            )
        self._deadline = float("inf")

    @property
    def alive(self) -> bool:
        return not (self._late or self._stop.is_set())

    def ask(self, verb: str, key: str, given: dict[str, Any], state: bytes, seconds: float) -> tuple[Any, bytes]:
        """The reply, which has a `value` or a `fault`, and the state that came with it."""
        request = {"id": next(self._ids), "verb": verb, "scenario": key, "given": given}
        self._deadline = time.monotonic() + seconds
        try:
            wire.send(self._requests, request, state)
            reply, state = wire.receive(self._replies)
            if not isinstance(reply, dict) or reply.get("id") != request["id"]:
                raise ValueError
        except (EOFError, OSError):
            raise self._ending(seconds) from None
        except (ValueError, RecursionError):
            self.close()
            raise Died("sent a reply that is too large or can't be read") from None
        except BaseException:
            self.close()  # the reply would come to the next request
            raise
        self._deadline = float("inf")
        return reply, state

    def _ending(self, seconds: float) -> Died:
        self.close()
        status = self.child.returncode
        if self._late:
            return Hung(f"did not finish within {seconds:g} seconds")
        if status == wire.OUT_OF_MEMORY:
            return Died(f"needed more than {self._settings.memory_mib:,} MiB")
        return Died(f"ended its process ({signal.strsignal(-status) if status < 0 else f'status {status}'})")

    def close(self) -> None:
        self._stop.set()
        self._keeper.join()
        self.close_pipes()

    def close_pipes(self) -> None:
        if hasattr(self, "_replies"):
            self._requests.close()
            self._replies.close()
