"""The index of a corpus, made on first use and again when its files change. With it, registering reads no record."""

import json
import logging
import os
import re
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import astuple, replace
from pathlib import Path
from secrets import token_hex
from typing import Any, TypeVar

from awm_envs.awm1k.records import FILES, NEEDED, Place, locate
from awm_envs.awm1k.settings import Settings
from awm_envs.errors import AwmError, Finding
from awm_envs.hashing import digest

FORMAT = 1
INDEX = ".awm1k-index.json"
T = TypeVar("T")
R = TypeVar("R")
Index = dict[str, Any]

log = logging.getLogger("awm_envs")


def _homes(folder: Path) -> Iterator[Path]:
    """The folder itself; and for one that can't be written to, the user's cache."""
    yield folder / INDEX
    cache = Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache").expanduser()
    yield cache / "awm-envs" / f"{digest(folder)[:16]}{INDEX}"


def _stamp(folder: Path, settings: Settings) -> list[Any]:
    stats = {name: (folder / name).stat() for name in FILES if (folder / name).is_file()}
    if missing := [name for name in NEEDED.values() if name not in stats]:
        raise AwmError(f"{folder} is in the AgentWorldModel-1K format, but it lacks {' and '.join(missing)}.")
    return [FORMAT, settings.now, *([name, stat.st_size, stat.st_mtime_ns] for name, stat in stats.items())]


def read_index(folder: Path, settings: Settings) -> Index:
    stamp = _stamp(folder, settings)
    for path in _homes(folder):
        with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
            index: Index = json.loads(path.read_bytes())
            if index["stamp"] == stamp:
                return index
    log.warning("Indexing %s. This runs each verifier, and is done only once.", folder)
    index = build_index(folder, settings)
    log.warning("%s", summary(index))
    return index


def in_workers(work: Callable[[T], R], items: list[T], settings: Settings) -> Iterator[R]:
    """`map`, with as many threads as there are workers worth starting."""
    threads = ThreadPoolExecutor(min(settings.workers, os.cpu_count() or 1, len(items) // 16 + 1))
    try:
        yield from threads.map(work, items)
    finally:
        threads.shutdown(cancel_futures=True)


def build_index(folder: Path, settings: Settings) -> Index:
    from awm_envs.awm1k.pool import pool_for
    from awm_envs.awm1k.survey import survey

    stamp = _stamp(folder, settings)
    places, skipped = locate(folder)
    findings = [
        Finding(each.file, each.line, f"The line is skipped, as {each.cause}.", path=(f"{each.kind}_line",))
        for each in skipped
        if each.cause
    ]
    names = _world_names(sorted(places))
    whole = [key for key in names if NEEDED.keys() <= places[key].keys()]
    for key in sorted(names.keys() - set(whole)):
        if places[key].keys() != {"about"}:  # the pipeline describes more scenarios than it builds
            findings.append(_incomplete(names[key], places[key]))
    worlds = {}
    surveys = in_workers(lambda key: survey(folder, places[key], settings), whole, settings)
    for key, (worlds[names[key]], found) in zip(whole, surveys, strict=True):
        findings += [within(names[key], replace(finding, file=Path(finding.file).name)) for finding in found]
    if len(whole) > 16:
        pool_for(folder, settings).close()  # its workers are full of databases that may never be played
    counts = Counter(each.kind for each in skipped)
    index = {"stamp": stamp, "skipped": counts, "findings": list(map(astuple, findings)), "worlds": worlds}
    _save(folder, text := json.dumps(index))
    return dict(json.loads(text))


def within(world: str, finding: Finding) -> Finding:
    """A scenario's finding, with the world's name in its cause and after the kind in its path."""
    return replace(finding, cause=f"{world}: {finding.cause}", path=(finding.path[0], world, *finding.path[1:]))


def _incomplete(world: str, places: dict[str, Place]) -> Finding:
    file, line, _ = next(iter(places.values()))
    lacking = " or ".join(name for part, name in NEEDED.items() if part not in places)
    return within(world, Finding(file, line, f"It has no usable record in {lacking}.", path=("broken_scenario",)))


def _world_names(keys: list[str]) -> dict[str, str]:
    """`e_commerce_33` is `ECommerce33`. A name that is taken gets a few digits of its key's hash."""
    names, taken = {}, {"Suite"}
    for key in keys:
        name = re.sub(r"(?:^|_)([a-z])|(?<![0-9])_", lambda match: (match[1] or "").upper(), key)
        names[key] = f"{name}_{digest(key)[:6]}" if name in taken else name
        taken.add(name)
    return names


def _save(folder: Path, text: str) -> None:
    for path in _homes(folder):
        draft = path.with_name(f"{path.name}.{token_hex(4)}")  # several processes may index at once
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            draft.write_text(text, encoding="utf-8")
            draft.replace(path)
        except OSError:
            with suppress(OSError):
                draft.unlink()
        else:
            return
    log.warning("The index of %s can't be saved there or in %s, so it will be made again.", folder, path.parent)


def summary(index: Index) -> str:
    worlds = [entry["tasks"] for entry in index["worlds"].values()]
    tasks = Counter(status for statuses in worlds for status in statuses)
    lines = ", ".join(f"{count:,} {kind}" for kind, count in sorted(index["skipped"].items()))
    return (
        f"{sum('sound' in statuses for statuses in worlds):,} scenarios have {tasks['sound']:,} tasks to play."
        f" Left out: {tasks['idle']:,} that an idle agent passes, {tasks['broken']:,} that can't be graded."
        f" Lines skipped: {lines or 'none'}."
    )
