"""Write a corpus's value pools and index."""

import re
from pathlib import Path
from typing import Any

import awm_schemas
from awm_envs.compiler.compile import compile_file
from awm_envs.corpus.index import describe, scan, world_files
from awm_envs.corpus.pools import STANDARD, make_pools
from awm_envs.corpus.stored import INDEX, POOLS, read_stored, write_stored
from awm_envs.format.source import Findings, read_text


def build_corpus(folder: Path, seed: int | None = None, locale: str | None = None) -> int:
    """Build `folder`, and return how many worlds it holds. Nothing is written unless every world compiles.

    The pools in use are kept unless `seed` or `locale` differs from theirs, so building changes no task by itself.
    """
    current = next(path for path in (folder / POOLS, awm_schemas.FOLDER / POOLS) if path.exists())
    stored = read_stored(current, "pools")
    facts: dict[str, Any] = {"seed": stored["seed"] if seed is None else seed, "locale": locale or stored["locale"]}
    pools = stored["pools"] if all(stored[key] == value for key, value in facts.items()) else {}
    paths = world_files(folder)
    named = {name for path in paths for name in re.findall(r"\{([a-z][a-z0-9_]*)\}", read_text(path))}
    if missing := sorted({*STANDARD, *named} - pools.keys()):
        pools = dict(sorted((pools | make_pools(missing, facts["seed"], facts["locale"])).items()))

    findings, known = Findings(), {}
    for path in paths:
        with findings.gather():
            known[path.relative_to(folder).as_posix()] = describe(compile_file(path, pools), path)
    findings.raise_any()
    entries = scan(folder, known)
    write_stored(folder / POOLS, "pools", pools, **facts)
    write_stored(folder / INDEX, "worlds", entries)
    return len(entries)
