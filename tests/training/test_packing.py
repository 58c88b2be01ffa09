from itertools import accumulate

from hypothesis import given
from hypothesis import strategies as st

from awm_agents.training.packing import Row, micro_batches, pack
from tests.training.setups import random_groups

ROWS = st.lists(st.integers(0, 2), min_size=2, max_size=8).map(lambda ids: Row(ids, [*range(1, len(ids))], []))
GROUPS = st.lists(st.lists(ROWS, max_size=5), max_size=5)


@given(st.lists(ROWS, min_size=1, max_size=8))
def test_each_target_is_predicted_from_exactly_its_own_context(rows):
    packed = pack(rows)
    starts = [0, *accumulate(packed.spans)]
    seen = []
    for span, ancestors in enumerate(packed.ancestors):
        above = [token for n in ancestors for token in packed.ids[starts[n] : starts[n + 1]]]
        seen += [above + packed.ids[starts[span] : place + 1] for place in range(starts[span], starts[span + 1])]
    assert [seen[place] for place in packed.predictors] == [row.ids[:at] for row in rows for at in row.targets]
    assert packed.targets == [row.ids[at] for row in rows for at in row.targets]
    assert packed.positions == [len(context) - 1 for context in seen]


@given(st.lists(ROWS, min_size=1, max_size=8))
def test_what_rows_share_is_packed_once(rows):
    assert len(pack(rows).ids) == len({tuple(row.ids[: n + 1]) for row in rows for n in range(len(row.ids))})


@given(GROUPS, st.integers(1, 30))
def test_micro_batches_hold_every_row_once_and_keep_to_the_budget(groups, tokens):
    batches = micro_batches(groups, tokens)
    assert sorted(id(row) for batch in batches for row in batch) == sorted(id(row) for rows in groups for row in rows)
    assert all(len(batch) == 1 or len(pack(batch).ids) <= tokens for batch in batches)


def test_a_group_that_fits_is_not_split():
    groups = random_groups(6)
    batches = micro_batches(groups, max(len(pack(rows).ids) for rows in groups) + 35)
    assert 1 < len(batches) <= 6
    assert all(any(all(row in batch for row in rows) for batch in batches) for rows in groups)
