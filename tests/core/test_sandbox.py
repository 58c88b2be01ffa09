"""A stranger's world can't reach files, the real clock or Python, and can't run without end."""

import json
from decimal import ROUND_HALF_UP, Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from awm_envs import Episode, WorldError, limits
from awm_envs.compiler.programs import FUNCTIONS, compile_program
from awm_envs.tasks.builtins import PURE, Discard
from awm_envs.tasks.interpreter import Interpreter
from tests.core.worlds import WORLD, call, edited, task_of, with_tool


def run_sql(key, sql):
    episode = Episode(task_of("wish", edited(with_tool(json.dumps({key: sql})))))
    return call(episode, "probe"), episode


FOREVER = "with recursive c(n) as (select 1 union all select n + 1 from c) "


@pytest.mark.parametrize(
    ("key", "sql", "cause"),
    [
        ("do", "attach database '{file}' as x", "not `ATTACH`"),
        ("do", "vacuum into '{file}'", "not `VACUUM`"),
        ("do", "pragma foreign_keys = off", "not `PRAGMA`"),
        ("do", "delete from wishes; attach '{file}' as x", "stray `;`"),
        ("do", "update items set id = id + 100", "not allowed"),
        ("do", "delete from sqlite_sequence", "not allowed"),
        ("do", FOREVER + "insert into baskets (member_id) select 1 from c", "does not end"),
        ("return", "with x as (select 1) delete from wishes", "Only SELECT"),
        ("return", FOREVER + "select max(n) from c", "does not end"),
        ("return", FOREVER + "select printf('%90000d', n) t from c order by t", "does not end"),
        ("return", "select load_extension('{file}')", "not allowed"),
        ("return", "select random()", "not allowed"),
        ("return", "select rand(1, 6)", "repeatable"),
        ("return", "select * from pragma_database_list", "not allowed"),
        ("return", "select * from dbstat", "no such table"),
        ("return", "select datetime('now', 'local' || 'time')", "no time zone"),
    ],
)
def test_sql_that_reaches_out_is_the_worlds_fault(tmp_path, monkeypatch, key, sql, cause):
    monkeypatch.setattr(limits, "SQL_STEPS", 2_000_000)
    with pytest.raises(WorldError, match=cause):
        run_sql(key, sql.format(file=tmp_path / "out"))
    assert not list(tmp_path.iterdir())


def test_sql_reads_the_episodes_clock():
    sql = "select datetime('now') a, current_timestamp b, datetime() c, strftime('%F %T') d"
    (row,), episode = run_sql("return", sql + ", datetime(unixepoch(), 'auto') e, datetime(julianday('NOW')) f")
    assert set(row.values()) == {episode.task.database.now}


def test_a_signed_date_modifier_takes_a_negative_number():
    sql = "select date('2026-03-10', '+' || -4 || ' days') a, date('2026-03-10', '-' || -4 || ' days') b"
    assert run_sql("return", sql)[0] == [{"a": "2026-03-06", "b": "2026-03-14"}]


def evaluate(code):
    answers = []
    program = compile_program(code, {}, (), (), WORLD.place)
    Interpreter(program, lambda _, args, __: answers.append(args[0]), set()).run({})
    return answers[0]


@pytest.mark.parametrize(
    "code",
    [
        "import os",
        "answer(__import__('os'))",
        "answer(open('x'))",
        "answer(().__class__)",
        "answer('{0.x}'.format(1))",
        "answer(f'{1}')",
        "answer((lambda x: x)(1))",
        "f = lambda x: x\nanswer(f.gi_frame)",
        "answer(len)",
        "while 1: pass",
        "def f(): pass",
        "answer(9 ** 9 ** 9)",
        "answer('x' * 10**10)",
        "x = 9\nfor i in range(99): x = x * x",
        "x = 'xx'\nfor i in range(99): x = x + x",
        "x = [1]\nfor i in range(99): x = [x, x]",
        "answer(range(10**12))",
        "for a in range(9999):\n  for b in range(9999): pass",
        "f = lambda x: top([1], f)\nanswer(top([1], f))",
        "break",
        "answer(" + "-" * 5000 + "1)",
    ],
    ids=lambda code: code[:30],
)
def test_code_outside_the_subset_is_the_worlds_fault(code):
    with pytest.raises(WorldError):
        evaluate(code)


def test_every_function_that_compiles_can_run():
    assert {*PURE, "answer", "decline"} == FUNCTIONS


EXPRESSIONS = st.recursive(
    st.integers(-9, 9).map(str),
    lambda inner: st.builds(
        lambda form, parts: form.format(*parts),
        st.sampled_from(
            [
                *(f"(({{0}}) {op} ({{1}}))" for op in ("+", "-", "*", "<", "==", ">=", "and", "or")),
                "({0} if {1} else {2})",
                "({0} < {1} <= {2})",
                "(not {0})",
                "max({0}, abs({1}))",
                "[{0}, {1}, {2}][1:][-1]",
                "sum(x * y for x in [{0}, {1}] if x > 0 for y in range(3))",
                "len(set([{0}, {1}, {2}]))",
                "{{x: x + 1 for x in [1, {0}]}}[1]",
                "(({0}) in [{1}, {2}])",
            ]
        ),
        st.tuples(inner, inner, inner),
    ),
    max_leaves=9,
)


@given(EXPRESSIONS)
def test_the_evaluator_agrees_with_python(expression):
    assert evaluate(f"answer({expression})") == eval(expression)


def test_statements_run_as_in_python():
    code = "d = {}\nfor n in range(9):\n  if n == 1: continue\n  if n > 4: break\n  d[n] = 1\n  d[n] += n\nanswer(d)"
    assert evaluate(code) == {0: 1, 2: 3, 3: 4, 4: 5}


@pytest.mark.parametrize(
    "code",
    [
        "top([3, 13, 1], lambda n: n % 10)",
        "sorted([1, 11, 5], key=lambda n: n % 10)",
        "one([1, 2])",
        "some([])",
        "assume(0)",
    ],
)
def test_a_tie_or_an_ambiguity_throws_the_draw_away(code):
    with pytest.raises(Discard):
        evaluate(code)


def test_a_tie_below_the_top_does_not():
    assert evaluate("answer([top([9, 1, 11], lambda n: n % 10), bottom([4, 2, 7], None, 2)])") == [9, [2, 4]]


@given(st.decimals(-10_000, 10_000, places=3))
def test_sql_and_solve_round_as_decimals_do(number):
    with task_of("wish").database.at(()) as variables:
        in_sql = variables.sandbox.query("select round(?, 2)", (float(number),))[0][0]
    assert in_sql == evaluate(f"answer(round({number}, 2))") == float(number.quantize(Decimal("0.01"), ROUND_HALF_UP))
