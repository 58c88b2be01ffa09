"""The files that follow from the source and the shipped worlds. `make generated` runs this to write them."""

import hashlib
import json
from collections import Counter
from itertools import groupby
from pathlib import Path

import gymnasium as gym

import awm_envs
import awm_schemas
from awm_envs.corpus.index import SPLITS
from awm_envs.format.model import json_schema

FINGERPRINTS = Path(__file__).with_name("fingerprints.json")
CATALOGUE = Path(__file__).parents[2] / "docs" / "catalogue.md"


def fingerprint(env_id, difficulty="normal", seeds=(0, 1)):
    """A digest of everything that an id gives for some seeds: prompts, results, rewards and the final state."""
    env, seen = gym.make(env_id, difficulty=difficulty), []
    for seed in seeds:
        seen += [env.reset(seed=seed), *map(env.step, env.unwrapped.solution()), env.unwrapped.state()]
    return hashlib.sha256(json.dumps(seen).encode()).hexdigest()[:16]


def entry(info):
    return f"{info.digest} {fingerprint(info.id)}"


def catalogue():
    worlds = sorted(awm_envs.list_worlds(), key=lambda info: (info.category, info.id))
    families = sum(len(info.families) for info in worlds)
    splits = Counter(info.split for info in worlds)
    lines = [
        "# Catalogue",
        "",
        f"{len(worlds):,} worlds ({', '.join(f'{splits[name]:,} {name}' for name in SPLITS)}) hold {families:,} task"
        f" families. With the Suite that makes {len(worlds) + families + 1:,} registered ids.",
        "`make generated` writes this page. `awm-envs list` searches it, and `awm-envs show NAME` opens a world.",
    ]
    for category, members in groupby(worlds, key=lambda info: info.category):
        lines += ["", f"## {category}", "", "| world | about | tables | tools | families | split |", "|---" * 6 + "|"]
        for info in members:
            link = f"[{info.name}](../schemas/awm_schemas/{info.file})"
            cells = link, info.about.replace("|", "/"), info.tables, info.tools, len(info.families), info.split
            lines.append(f"| {' | '.join(map(str, cells))} |")
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    CATALOGUE.write_text(catalogue(), encoding="utf-8")
    (awm_schemas.FOLDER / "world.schema.json").write_text(json.dumps(json_schema(), indent=1) + "\n")
    # Each entry is a file's digest and its fingerprint. Delete the file to pin a change to the runtime itself.
    old = json.loads(FINGERPRINTS.read_text()) if FINGERPRINTS.exists() else {}
    prints = {
        info.id: old[info.id] if old.get(info.id, "").startswith(info.digest) else entry(info)
        for info in awm_envs.list_worlds()
    }
    FINGERPRINTS.write_text(json.dumps(prints, indent=0) + "\n")
