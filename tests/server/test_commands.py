import platform
import signal
import subprocess
import sys

import pytest

from awm_envs import AwmError
from awm_envs.server import commands, listener
from awm_envs.server.client import RemoteEnv
from tests.server.running import COMMAND, LENDING, WORLDS


def serve_one_episode(command):
    """Start the server, solve an episode on it and interrupt it. Gives what it wrote to standard error."""
    arguments = [*command, "serve", "--port", "0", "--solutions", "--corpus-dir", f"test={WORLDS}"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:
        try:
            url = server.stdout.readline().split()[-1]
            assert url.startswith("http://127.0.0.1:")
            with RemoteEnv(url, LENDING) as env:
                env.reset(seed=0)
                assert [env.step(action) for action in env.solution()][-1][1] == 1.0
            server.send_signal(signal.SIGINT)
            errors = server.communicate(timeout=30)[1]
            assert server.returncode == 0, errors
            return errors
        finally:
            server.kill()


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_serve_listens_on_loopback_and_stops_quietly():
    assert serve_one_episode(COMMAND) == ""


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="asks glibc for its arenas")
def test_the_threads_that_draw_tasks_keep_no_heaps_of_their_own():
    script = "import atexit, ctypes; atexit.register(ctypes.CDLL(None).malloc_stats); " + COMMAND[-1]
    assert serve_one_episode([*COMMAND[:-1], script]).count("Arena") == 1


def test_serve_refuses_another_address_before_it_opens_a_socket(monkeypatch):
    monkeypatch.setattr(listener, "listen", lambda host, port: pytest.fail(f"It tried to listen on {host}."))
    with pytest.raises(AwmError, match="needs a token"):
        commands.serve(host="0.0.0.0")


def test_a_taken_port_is_named(http):
    with pytest.raises(AwmError, match=rf"port {http.base_url.port}: .*another --port"):
        commands.serve(port=http.base_url.port)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({}, "either a world"),
        ({"world": LENDING, "task": "x"}, "either a world"),
        ({"task": "x", "seed": 0}, "on its own"),
        ({"task": "x"}, "not a task id"),
        ({"world": "Lendng"}, "Did you mean Lending"),
        ({"world": LENDING, "reward": "dense"}, "reward must be"),
    ],
)
def test_mcp_names_what_is_wrong_with_its_arguments(arguments, words):
    with pytest.raises(AwmError, match=words):
        commands.mcp(**arguments)


def test_without_the_extra_the_client_imports_and_the_commands_name_it():
    script = """
import sys
sys.modules.update(dict.fromkeys(["fastapi", "starlette", "uvicorn", "mcp"]))
import awm_envs.server.client
from awm_envs.server import commands
for command in (commands.serve, commands.mcp):
    try:
        command()
    except awm_envs.AwmError as error:
        print(error)
"""
    output = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert output.count("pip install '.[serve]'") == 2
