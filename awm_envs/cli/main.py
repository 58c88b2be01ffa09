"""The `awm-envs` command: gathers the subcommands that the installed packages declare."""

import os
import sys
from importlib.metadata import entry_points, version
from typing import Annotated

import typer

from awm_envs.cli.terminal import plain
from awm_envs.errors import AwmError


def _print_version(wanted: bool) -> None:
    if wanted:
        print(version("awm-envs"))
        raise typer.Exit


def _options(
    _: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Tool-use environments for reinforcement learning, with proven rewards."""


def build_app(only: str = "") -> typer.Typer:
    """The command with every subcommand; or, to start sooner, with just `only` if that is one."""
    app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, callback=_options)
    commands = entry_points(group="awm_envs.commands")
    for command in commands.select(name=only) or commands:
        app.command(command.name)(command.load())
    return app


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")
    try:
        build_app(sys.argv[1] if len(sys.argv) > 1 else "")()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # the reader, such as `head`, has had enough
        sys.exit(1)
    except (AwmError, OSError) as error:
        sys.exit(plain(f"Error: {error}"))
