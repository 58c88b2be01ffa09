"""`awm-envs fetch`."""

from pathlib import Path
from typing import Annotated

import typer

from awm_envs.errors import AwmError

DATA_SET = "Snowflake/AgentWorldModel-1K"


def fetch(
    folder: Annotated[Path, typer.Argument(help="Where to put it.")] = Path("AgentWorldModel-1K"),
    repo: Annotated[str, typer.Option(help="A data set on the hub, in the same format.")] = DATA_SET,
    revision: Annotated[str | None, typer.Option(help="A branch, tag or commit; by default the newest.")] = None,
) -> None:
    """Download the paper's 1,000 environments from the Hugging Face hub. None of their code is run."""
    from awm_envs.awm1k.records import FILES, NEEDED

    try:
        from huggingface_hub import snapshot_download
    except ImportError:
        raise AwmError("Fetching needs huggingface_hub: install awm-envs with the extra [awm1k].") from None
    folder = folder.expanduser()
    # The hub's client keeps its records in .cache, and would write over files that it didn't bring.
    if not (folder / ".cache" / "huggingface").is_dir() and any((folder / name).exists() for name in FILES):
        raise AwmError(f"{folder} holds a corpus that wasn't fetched, and would be overwritten. Give another folder.")
    try:
        # README.md carries the licence and the credit.
        wanted = [*FILES, "README.md"]
        snapshot_download(repo, repo_type="dataset", revision=revision, local_dir=folder, allow_patterns=wanted)
    except Exception as error:  # the kinds differ between the client's releases
        cause = " ".join(str(error).split())[:400]
        raise AwmError(f"{repo} could not be fetched; a new try keeps what has arrived. {cause}") from error
    if missing := [name for name in NEEDED.values() if not (folder / name).is_file()]:
        raise AwmError(f"{' and '.join(missing)} did not arrive. Is {repo} in the AgentWorldModel-1K format?")
    print(f"{repo} is in {folder}. Next: awm-envs list --corpus-dir awm1k={folder}")
