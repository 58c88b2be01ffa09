"""`awm-envs build`."""

from pathlib import Path
from typing import Annotated

import typer

from awm_envs.corpus.build import build_corpus
from awm_envs.corpus.index import is_hosted
from awm_envs.errors import AwmError


def build(
    folder: Annotated[Path, typer.Argument(help="A folder of worlds.")],
    seed: Annotated[int | None, typer.Option(help="The seed of the value pools; by default the one in use.")] = None,
    locale: Annotated[
        str | None, typer.Option(help="A Faker locale, such as de_DE; by default the one in use.")
    ] = None,
) -> None:
    """Write a corpus's index and value pools."""
    if is_hosted(folder):
        raise AwmError(f"{folder} is in the AgentWorldModel-1K format, which is indexed when it is first registered.")
    print(f"Built the index and value pools for {build_corpus(folder, seed, locale)} worlds.")
