"""Bring world files into a corpus: through the gate, to their place, with their origin."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from awm_envs.compiler.world import World
from awm_envs.corpus.build import build_corpus
from awm_envs.corpus.index import read_index, scan
from awm_envs.corpus.stored import INDEX, POOLS, write_stored
from awm_envs.errors import AwmError, Finding, WorldError
from awm_envs.format.source import read_text
from awm_generators.corpus.cards import Card, card_of, read_cards
from awm_generators.corpus.origins import ORIGINS, Origin, Revision, hashes, locked, read_origins, record_origins
from awm_generators.run.folder import write_text
from awm_generators.writing.gating import compile_for, inspect, too_alike, workers


@dataclass(frozen=True)
class Credit:
    """What the caller says of the worlds whose origin, or latest change, is on no record.

    `prompt` is the digest of the prompt that a model wrote them from in a single pass; `scenarios` go by world name.
    """

    writer: str = ""
    prompt: str = ""
    note: str = ""
    scenarios: Mapping[str, str] = field(default_factory=dict)


class Admission(NamedTuple):
    """What became of a file: `admitted`, `mended`, `unchanged`, or `refused` with findings."""

    file: Path
    outcome: str
    findings: Sequence[Finding] = ()


class _Candidate(NamedTuple):
    file: Path
    text: str
    card: Card
    origin: Origin


def admit(
    files: Sequence[Path], into: Path, credit: Credit, *, corpus: bool = False, replace: bool = False, jobs: int = 1
) -> Iterator[Admission]:
    """Admit each file that passes. A file outside the corpus is copied, and one inside is moved to its place."""
    shelf = _Shelf(into, corpus, replace)
    candidates = []
    for file in files:
        try:
            if candidate := shelf.consider(file, credit):
                candidates.append(candidate)
            else:
                yield Admission(file, "unchanged")
        except WorldError as error:
            yield Admission(file, "refused", error.findings)
    with workers(min(jobs, len(candidates))) as pool:
        results = pool.map(partial(_inspect, into=into, corpus=corpus), candidates)
        for candidate, findings in zip(candidates, results, strict=True):
            try:
                if findings:
                    raise WorldError(findings)
                yield Admission(candidate.file, shelf.put(candidate))
            except WorldError as error:
                yield Admission(candidate.file, "refused", error.findings)


def update_index(folder: Path) -> None:
    """Build a new corpus. In a built one, whose pools the new worlds were gated with, read only what has changed."""
    with locked(folder):
        if (folder / POOLS).exists() and (folder / INDEX).exists():
            write_stored(folder / INDEX, "worlds", scan(folder, read_index(folder)))
        else:
            build_corpus(folder)


def _inspect(candidate: _Candidate, into: Path, corpus: bool) -> list[Finding]:
    return inspect(candidate.text, into, "tasks", corpus, str(candidate.file))


def _refusal(file: Path, cause: str, mend: str) -> WorldError:
    return WorldError([Finding(str(file), 1, cause, mend)])


class _Shelf:
    """The corpus that worlds are admitted to."""

    def __init__(self, folder: Path, corpus: bool, replace: bool) -> None:
        if folder.exists() and not folder.is_dir():
            raise AwmError(f"{folder} is not a folder.")
        self.folder, self.corpus, self.replace = folder.resolve(), corpus, replace
        self.origins, self._origins_in = read_origins(folder), cache(read_origins)
        self.cards = read_cards([self.folder], self.folder)
        self._files: dict[str, set[Path]] = defaultdict(set)
        for path, card in self.cards.items():
            self._files[card.key].add(path)

    def consider(self, file: Path, credit: Credit) -> _Candidate | None:
        """Nothing if the corpus has the world already."""
        if (card := self.cards.get(file.resolve())) and self._has(card):
            return None
        world = compile_for(text := read_text(file), self.folder, str(file))
        self._check_room(file, card := card_of(world))
        return None if self._has(card) else _Candidate(file, text, card, self._origin_for(file, world, credit))

    def _has(self, card: Card) -> bool:
        """Whether the world is in its place and nowhere else, and on record as it is."""
        target, origin = self.folder / card.place, self.origins.get(card.key)
        if not origin or self._files[card.key] != {target}:
            return False
        return origin.latest.source_hash == card.source_hash == self.cards[target].source_hash

    def _check_room(self, file: Path, card: Card) -> None:
        target, namesakes = self.folder / card.place, self._files[card.key]
        if target.exists() and target not in namesakes:
            raise _refusal(file, f"{target} is in the way.", "Rename the world, or move that file.")
        for path in sorted(namesakes):
            if not self.replace and self.cards[path].source_hash != card.source_hash:
                mend = "Rename it, raise its `version`, or pass --replace if it mends that one."
                raise _refusal(file, f"{path} is another {card.key}.", mend)

    def _origin_for(self, file: Path, world: World, credit: Credit) -> Origin:
        """The record that the world comes with or has here, with a mend added if it has changed; or else a new one."""
        home = next((folder for folder in file.resolve().parents if (folder / ORIGINS).is_file()), None)
        records = [self._origins_in(home).get(world.key) if home else None, self.origins.get(world.key)]
        known = [origin for origin in records if origin]
        if current := next((origin for origin in known if origin.describes(world)), None):
            return current
        if not credit.writer:
            cause = "It has changed since its origin was recorded." if known else "Its origin is on no record."
            raise _refusal(file, cause, f"Say who {'mended' if known else 'wrote'} it, with --writer.")
        revision = Revision(writer=credit.writer, note=credit.note, **hashes(world))
        if known:
            return known[-1].model_copy(update={"mends": (*known[-1].mends, revision)})
        return Origin(
            method="single_pass" if credit.prompt else "external",
            prompt=credit.prompt,
            scenario=credit.scenarios.get(world.name, ""),
            **revision.model_dump(),
        )

    def put(self, candidate: _Candidate) -> str:
        file, text, card, origin = candidate
        self._check_room(file, card)  # again, for another file of this call may have taken the room
        ours = card.likeness._replace(file=str(file))
        if self.corpus and (findings := too_alike(ours, (other.likeness for other in self.cards.values()))):
            raise WorldError(findings)
        target = self.folder / card.place
        outcome = "admitted" if self.origins.get(card.key, origin) == origin else "mended"
        if target != file.resolve():
            write_text(target, text)
        for path in self._files[card.key] - {target}:
            path.unlink()
            del self.cards[path]
        record_origins(self.folder, {card.key: origin})
        self.cards[target], self.origins[card.key], self._files[card.key] = card, origin, {target}
        return outcome
