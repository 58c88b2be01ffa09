"""Pair the rows that an episode added with the reference's, by content, whatever their ids and order."""

from collections import Counter
from collections.abc import Iterator

from awm_envs.compiler.world import Row, World
from awm_envs.grading.changes import Changes, Key, same

Pairs = dict[Key, Key]
_SEARCH_STEPS = 50_000


class Matcher:
    """Compares `expected` with `actual`. In `Pairs`, a new row of the first stands for a new row of the second."""

    def __init__(self, world: World, expected: Changes, actual: Changes, ignore: frozenset[tuple[str, str]]) -> None:
        self.world, self.expected, self.actual, self.ignore = world, expected, actual, ignore
        self.wanted = {key: after for key, (before, after) in expected.items() if after and not before}
        self.added = {key: after for key, (before, after) in actual.items() if after and not before}
        self._graded: dict[Key, list[tuple[int, str]]] = {}

    def graded(self, key: Key) -> list[tuple[int, str]]:
        """The columns that count in a row that the reference writes, each with the table that it refers to."""
        if key not in self._graded:
            before, after = self.expected[key]
            self._graded[key] = [
                (index, spec.target)
                for index, (name, spec) in enumerate(self.world.tables[key[0]].specs.items())
                if index and after and (key[0], name) not in self.ignore
                if spec.type != "note" or not same(before and before[index], after[index], spec)
            ]
        return self._graded[key]

    def differences(self, key: Key, row: Row, pairs: Pairs) -> list[int]:
        """The graded columns in which `row` is not what the reference leaves at `key`."""
        want, specs = self.expected[key][1] or (), list(self.world.tables[key[0]].specs.values())
        return [
            index
            for index, target in self.graded(key)
            if (
                pairs.get((target, want[index])) != (target, row[index])
                if (target, want[index]) in self.wanted or (target, row[index]) in self.added
                else not same(want[index], row[index], specs[index])
            )
        ]

    def _agree(self, key: Key, row: Row, pairs: Pairs) -> Pairs | None:
        """`pairs`, grown so that `row` equals the reference's at `key`; refs to new rows pair those rows too."""
        pairs, todo = dict(pairs), [(key, row)]
        while todo:
            key, row = todo.pop()
            want = self.expected[key][1] or ()
            for index, target in self.graded(key):
                ours, theirs = (target, want[index]), (target, row[index])
                if ours in self.wanted and theirs in self.added and ours not in pairs and theirs not in pairs.values():
                    pairs[ours] = theirs
                    todo.append((ours, self.added[theirs]))
            if self.differences(key, row, pairs):
                return None
        return pairs

    def _ways(self, key: Key, pairs: Pairs) -> Iterator[Pairs]:
        """Each way to account for one row that the reference writes."""
        if key not in self.wanted:
            row = self.actual[key][1] if key in self.actual else self.expected[key][0]
            if row and (grown := self._agree(key, row, pairs)) is not None:
                yield grown
        elif key in pairs:
            yield pairs
        else:
            taken = set(pairs.values())
            for other, row in reversed(self.added.items()):
                if other[0] == key[0] and other not in taken and (grown := self._agree(key, row, pairs | {key: other})):
                    yield grown

    def _order(self) -> list[Key]:
        """Updated rows, then new rows from the last: a child, once paired, decides its parent."""
        updated = [key for key, (before, after) in self.expected.items() if before and after]
        return [*updated, *reversed(self.wanted)]

    def perfect(self) -> Pairs | None:
        """A pairing under which every written row agrees, if there is one. Rows that look alike need backtracking."""
        if Counter(table for table, _ in self.wanted) != Counter(table for table, _ in self.added):
            return None
        order = self._order()
        stack: list[Iterator[Pairs]] = [iter([{}])]
        for _ in range(_SEARCH_STEPS // (len(self.added) + 1) + 2 * len(order) + 2):
            if not stack:
                break
            pairs = next(stack[-1], None)
            if pairs is None:
                stack.pop()
            elif len(stack) > len(order):
                return pairs
            else:
                stack.append(self._ways(order[len(stack) - 1], pairs))
        return None

    def closest(self) -> Pairs:
        """The pairing that best explains a failure: equal rows first, then those that differ least."""
        pairs: Pairs = {}
        for key in self._order():
            pairs = next(self._ways(key, pairs), pairs)
        taken = set(pairs.values())
        for table in self.world.tables:
            near = [
                (len(self.differences(key, row, pairs)), key, other)
                for key in self.wanted
                if key[0] == table and key not in pairs
                for other, row in self.added.items()
                if other[0] == table and other not in taken
            ]
            for _, key, other in sorted(near):
                if key not in pairs and other not in taken:
                    pairs[key] = other
                    taken.add(other)
        return pairs
