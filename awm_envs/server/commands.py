"""`awm-envs serve` and `awm-envs mcp`."""

import contextlib
import ctypes
import gc
import platform
import sys
from importlib.util import find_spec
from typing import Annotated

import typer

from awm_envs import AwmError, Episode, load_task
from awm_envs.cli.options import CorpusDirs, register_dirs, resolve_task
from awm_envs.cli.terminal import plain
from awm_envs.server.settings import TOKEN_VARIABLE, Settings

_M_ARENA_MAX = -8  # from glibc's malloc.h


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on. Any but loopback needs a token.")
    ] = Settings.host,
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port; 0 takes any free one.")] = 8000,
    token: Annotated[
        str | None, typer.Option(envvar=TOKEN_VARIABLE, help="The secret that clients must send. Prefer the variable.")
    ] = None,
    allow_host: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="A name that clients reach this server by. Repeatable.")
    ] = None,
    solutions: Annotated[bool, typer.Option("--solutions", help="Serve reference solutions and hidden data.")] = False,
    max_episodes: Annotated[int, typer.Option(help="The most episodes held at once.")] = Settings.max_episodes,
    idle_seconds: Annotated[float, typer.Option(help="When an unused episode expires.")] = Settings.idle_seconds,
    max_body_bytes: Annotated[int, typer.Option(help="The largest request body.")] = Settings.max_body_bytes,
    corpus_dir: CorpusDirs = None,
) -> None:
    """Serve episodes over HTTP and MCP, and the explorer to a browser."""
    settings = Settings(host, token, tuple(allow_host or ()), solutions, max_episodes, idle_seconds, max_body_bytes)
    _require_extra("serve", "fastapi", "uvicorn", "mcp.server.runner")
    from awm_envs.server.app import create_app
    from awm_envs.server.listener import http_server, listen

    _share_one_heap()
    register_dirs(corpus_dir)
    server = http_server(create_app(settings))
    listener, url = listen(host, port)
    gc.freeze()  # or every full collection would hold up all episodes to walk the libraries' objects
    print(f"Serving at {url}", "Open it for the explorer; /openapi.json lists the routes.", sep="\n", flush=True)
    with listener, contextlib.suppress(KeyboardInterrupt):
        server.run([listener])


def mcp(
    world: Annotated[str | None, typer.Argument(help="A world's name, an environment id, or a world file.")] = None,
    task: Annotated[str | None, typer.Option(metavar="ID", help="A task id, in place of a world and seed.")] = None,
    seed: Annotated[int | None, typer.Option(min=0, help="Which task to draw; 0 by default.")] = None,
    difficulty: Annotated[str | None, typer.Option(help="easy, normal (the default) or hard.")] = None,
    max_turns: Annotated[int | None, typer.Option(min=1, help="The most tool calls, finishing included.")] = None,
    reward: Annotated[str, typer.Option(help="binary, progress or paper.")] = "binary",
    protocol: Annotated[str, typer.Option(help="native, or meta for list_tools and call_tool.")] = "native",
    corpus_dir: CorpusDirs = None,
) -> None:
    """Serve one episode to an MCP host, over standard input and output."""
    _require_extra("mcp", "mcp.server.runner")
    import anyio

    from awm_envs.server.live import LiveEpisode
    from awm_envs.server.mcp_server import serve_stdio

    if world is not None and task is None:
        chosen = resolve_task(world, seed or 0, difficulty or "normal", corpus_dir)
    elif task is not None and (world, seed, difficulty) == (None, None, None):
        register_dirs(corpus_dir)
        chosen = load_task(task)
    else:
        raise AwmError("Give either a world, as in `awm-envs mcp BikeShare --seed 7`, or --task ID on its own.")
    try:
        episode = Episode(chosen, max_turns=max_turns, reward=reward, protocol=protocol)
    except ValueError as error:
        raise AwmError(str(error)) from None
    print(f"Serving {chosen.id} over stdio.", file=sys.stderr, flush=True)  # standard output is the protocol's
    with contextlib.suppress(KeyboardInterrupt):
        anyio.run(serve_stdio, LiveEpisode(episode))
    verdict = episode.verdict
    ending = f"{'Success' if verdict.success else 'Failure'}: {verdict.reason}" if verdict else "Never finished."
    print(plain(ending), file=sys.stderr)


def _share_one_heap() -> None:
    """glibc gives threads heaps of their own, each of which grows to the most tasks that it has ever held."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def _require_extra(command: str, *modules: str) -> None:
    """`mcp.server.runner` came with version 2 of the MCP SDK, so asking for it finds a version 1 too."""
    if not all(find_spec(module.partition(".")[0]) and find_spec(module) for module in modules):
        raise AwmError(f"awm-envs {command} needs the extra `serve`. In the project's folder: pip install '.[serve]'")
