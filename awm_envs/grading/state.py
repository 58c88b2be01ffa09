"""Compare an episode's net change with the reference's, and say in words how they differ."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from awm_envs.compiler.world import Row, World
from awm_envs.format.values import clip
from awm_envs.grading.changes import Changes, Key, differing, revive
from awm_envs.grading.matching import Matcher, Pairs


@dataclass
class Comparison:
    """A required change is a new row, a deleted row or a changed cell. `harm` is any change off the reference's way."""

    required: int = 0
    achieved: int = 0
    harm: bool = False
    missing: list[str] = field(default_factory=list)
    wrong: list[str] = field(default_factory=list)
    extra: list[str] = field(default_factory=list)

    @property
    def equal(self) -> bool:
        return not (self.missing or self.wrong or self.extra)


def compare(
    world: World,
    expected: Changes,
    actual: Changes,
    ignore: frozenset[tuple[str, str]] = frozenset(),
    passing: frozenset[tuple[str, int, int]] = frozenset(),
) -> Comparison:
    """`passing` are the cells that the reference writes more than once: another value there is unfinished work."""
    actual = revive(world, actual, expected)
    expected = revive(world, expected, actual)
    matcher = Matcher(world, expected, actual, ignore)
    pairs = matcher.perfect()
    pairs = matcher.closest() if pairs is None else pairs
    result = Comparison()
    for key, (before, after) in expected.items():
        if after and not before:
            _added(key, after, matcher, pairs, passing, result)
        elif before:
            _changed(key, before, after, matcher, pairs, passing, result)
    paired = set(pairs.values())
    for key, (before, after) in actual.items():
        if before and after and key not in expected:
            columns = differing(world.tables[key[0]], before, after)
            result.extra.append(f"{_name(key)} was changed to {_cells(world, key, after, columns)}")
            result.harm |= any((*key, index) not in passing for index in columns)
        elif before and key not in expected:
            result.extra.append(f"{_name(key)} was deleted")
            result.harm = True
        elif after and not before and key not in paired:
            result.extra.append(f"a row was added to {key[0]} with {_cells(world, key, after)}")
            result.harm = True
    return result


def _added(
    key: Key, want: Row, matcher: Matcher, pairs: Pairs, passing: frozenset[tuple[str, int, int]], result: Comparison
) -> None:
    world = matcher.world
    result.required += 1
    if key not in pairs:
        columns = [index for index, _ in matcher.graded(key) if want[index] is not None]
        result.missing.append(f"{key[0]} needs a new row with {_cells(world, key, want, columns)}")
    elif columns := matcher.differences(key, row := matcher.added[pairs[key]], pairs):
        got, wanted = (_cells(world, key, cells, columns) for cells in (row, want))
        result.wrong.append(f"the new row of {key[0]} has {got} instead of {wanted}")
        result.harm |= any((*key, index) not in passing for index in columns)
    else:
        result.achieved += 1


def _changed(
    key: Key,
    before: Row,
    want: Row | None,
    matcher: Matcher,
    pairs: Pairs,
    passing: frozenset[tuple[str, int, int]],
    result: Comparison,
) -> None:
    world, table = matcher.world, matcher.world.tables[key[0]]
    row = matcher.actual[key][1] if key in matcher.actual else before
    touched = differing(table, before, row) if row else []
    if want is None:
        result.required += 1
        result.achieved += row is None
        result.missing += [f"{_name(key)} should be deleted"] if row else []
        result.harm |= any((*key, index) not in passing for index in touched)
        return
    required = set(differing(table, before, want)) & {index for index, _ in matcher.graded(key)}
    result.required += len(required)
    if row is None:
        result.wrong.append(f"{_name(key)} was deleted instead of changed")
        result.harm = True
        return
    off = matcher.differences(key, row, pairs)
    result.achieved += len(required.difference(off))
    result.harm |= any((*key, index) not in passing for index in off if index in touched)
    if columns := [index for index in off if index not in touched]:
        result.missing.append(f"{_name(key)} should have {_cells(world, key, want, columns)}")
    if columns := [index for index in off if index in touched and index in required]:
        got, wanted = (_cells(world, key, cells, columns) for cells in (row, want))
        result.wrong.append(f"{_name(key)} has {got} instead of {wanted}")
    if columns := [index for index in off if index not in required]:
        result.extra.append(f"{_name(key)} was changed to {_cells(world, key, row, columns)}")


def _name(key: Key) -> str:
    return f"{key[0]} {key[1]}"


def _cells(world: World, key: Key, row: Row, columns: Iterable[int] | None = None) -> str:
    names = world.tables[key[0]].names
    indexes = range(1, len(row)) if columns is None else columns
    return ", ".join(f"{names[index]}={'null' if row[index] is None else clip(repr(row[index]))}" for index in indexes)
