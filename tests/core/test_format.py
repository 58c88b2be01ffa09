"""Reading world files: what loads, and what a mistake is told."""

import json
from contextlib import suppress

import jsonschema
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

import awm_schemas
from awm_envs import Difficulty, TaskError, WorldError
from awm_envs.corpus.index import load_file
from awm_envs.format import clauses
from awm_envs.format.model import json_schema
from awm_envs.format.specs import SpecError, parse_spec
from awm_envs.gate import check_file
from awm_envs.tasks.draw import draw
from tests.core.worlds import LENDING, WORLD, edited, edited_text, line_of, task_of


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("int 50..500 step 50", {"low": 50, "high": 500, "step": 50}),
        ("real 0.00..1.00", {"decimals": 2}),
        ("bool 30%", {"chance": 0.3}),
        ("enum a*3|b|c*0", {"choices": ("a", "b", "c"), "weights": (3, 1, 0)}),
        ("enum a|b = iif($x = 1, 'a', 'b')", {"choices": ("a", "b"), "computed": "iif($x = 1, 'a', 'b')"}),
        ("ref bikes where status = 'docked' unique", {"where": "status = 'docked'", "unique": True}),
        ("ref bikes where name = 'as if' optional if $a", {"where": "name = 'as if'", "condition": "$a"}),
        ("ref lines = null", {"target": "lines", "computed": "null"}),
        ("text Call if late|Ring", {"condition": "", "weights": (1, 1)}),
        ("text x = y|z", {"computed": "", "weights": (1, 1)}),
        ("text if 0", {"condition": "0", "patterns": ()}),
        ("text = 'a -- b' || $c hidden", {"computed": "'a -- b' || $c", "hidden": True, "description": ""}),
        ("note Don't wait optional -- It's free text.", {"optional": True, "description": "It's free text."}),
        ("list ref bikes", {"many": True, "target": "bikes"}),
    ],
)
def test_specs_parse(text, expected):
    spec = parse_spec(text)
    assert {key: getattr(spec, key) for key in expected} == expected


@pytest.mark.parametrize("text", ["integer", "int 9..1", "int 1.5..2", "bool 120%", "enum", "enum a|a", "text a||b"])
def test_bad_specs_are_refused(text):
    with pytest.raises(SpecError):
        parse_spec(text)


KEYWORDS = "int money real bool date enum text ref list where if unique step per create ordered"
WORDS = [*KEYWORDS.split(), *"|*=.,()%$'\\#{"]
SOUP = st.lists(st.sampled_from([*WORDS, " ", " ", "..", "1", "-9", "0.5"]) | st.text(max_size=2)).map("".join)


@settings(max_examples=200)
@given(SOUP)
def test_parsers_give_a_value_or_their_own_error(text):
    for parser in (
        parse_spec,
        *(getattr(clauses, f"parse_{n}") for n in ("count", "verbs", "keys", "season", "answer")),
    ):
        with suppress(SpecError):
            assert parser(text) is not None


@given(st.integers(-999, 999), st.integers(0, 999), st.sets(st.sampled_from(["unique", "optional", "hidden"])))
def test_a_written_range_reads_back(low, width, flags):
    spec = parse_spec(f"int {low}..{low + width} {' '.join(sorted(flags))}")
    assert (spec.low, spec.high) == (low, low + width)
    assert {flag for flag in ("unique", "optional", "hidden") if getattr(spec, flag)} == flags


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("      fee: money 1..9", "      fee: monney 1..9", "Did you mean money?"),
        ("      fee: money 1..9", "      code: text again", "Duplicate key `code`"),
        ("    rows: 40", "    rowz: 40", "Did you mean rows?"),
        ("    rows: 40", "    rows: many", "not a row count"),
        ("    rows: 40", "    rows: 99999999", "at most 20,000 rows"),
        ("    rows: 40", "\trows: 40", "not tabs"),
        ("    rows: 40", "```yaml", "Markdown fence"),
        ("    rows: 40", "    rows: !!python/object/apply:os.getpid []", "YAML tags"),
        ("      shelf_id: ref shelves", "      shelf_id: ref shelfs", "no table `shelfs`"),
        ("      shelf_id: ref shelves", "      shelf_id: ref loans", "seeded after items"),
        ("format: 1", "format: 2", "Upgrade awm-envs"),
        ("name: Lending", "name: ../Lending", "not a valid name"),
        ("today: 03-01..05-31", "today: 03-01..02-31", "not a season"),
        ("      long_loan: days($loan.started_on,", "      long_lone: days($loan.started_on,", "no such rule"),
        ("    do: update loans set due_on", "    do: update loans set due_on = $lone, due_on", "$lone is not known"),
        ("      borrow_item(item_id=i.id)", "      borrow_item(item=i.id)", "no argument `item`"),
        ("      borrow_item(item_id=i.id)", "      borrow_item(item_id=i.id", "not valid Python"),
        ("    answer: money", "    answer: dollars", "not an answer type"),
        ("    rows: [[Workshop, null],", "    rows: [[Workshop, first],", "does not fit parent_id"),
    ],
)
def test_a_mistake_gets_its_line_and_cause(tmp_path, old, new, cause):
    text = edited_text((old, new))
    (path := tmp_path / "w.yaml").write_text(text)
    (finding,) = check_file(path)
    assert (finding.file, finding.line) == (str(path), line_of(text, new))
    assert cause in str(finding)


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (BOMB.encode(), "aliases expanded"),
        (b"a: &a [*a]", "no finished anchor"),
        (b"a: " + b"[" * 50, "nest more than"),
        (b"a: b\n" + b"#" * 300_000, "larger than"),
        (b"", "empty"),
        (b"- a", "is a mapping"),
        (b"a: b\n---\nc: d", "second YAML document"),
        (b"name: caf\xe9", "not UTF-8"),
        (b"name: a\x01", "control character"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_hostile_files_get_a_finding(tmp_path, content, cause):
    (path := tmp_path / "w.yaml").write_bytes(content)
    assert cause in check_file(path)[0].cause


@settings(max_examples=150)
@given(st.data())
def test_a_damaged_file_loads_and_draws_or_gets_findings(data):
    text = LENDING.read_text()
    start = data.draw(st.integers(0, len(text)))
    cut = text[start : start + data.draw(st.integers(0, 12))]
    damaged = text[:start] + data.draw(st.sampled_from([*WORDS, "", ":", "\n", "0", "null"])) + text[start + len(cut) :]
    try:
        assert draw(edited((text, damaged)), "test", None, Difficulty(), start).request
    except WorldError as error:
        assert all(1 <= finding.line <= damaged.count("\n") + 1 for finding in error.findings)
    except TaskError as error:
        assert "offers no task" in str(error)


@pytest.mark.parametrize(
    "encode",
    [
        lambda text: b"\xef\xbb\xbf" + text.encode(),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: b"---\n# A comment\n" + text.encode() + b"\n\n",
    ],
)
def test_files_as_people_save_them_are_the_same_world(tmp_path, encode):
    (path := tmp_path / "w.yml").write_bytes(encode(LENDING.read_text()))
    assert load_file(path).content_hash == WORLD.content_hash


def test_scalars_stay_as_written():
    world = edited(("[[Workshop, null], [Garden shed, null]", "[[no, null], [08, null]"), ("[Top rack", "['null'"))
    rows = task_of("wish", world).database.rows((), "shelves")
    assert rows[:3] == [(1, "no", None), (2, "08", None), (3, "null", 1)]


def test_the_published_schema_is_current_and_takes_worlds_as_editors_type_them():
    schema = json.loads((awm_schemas.FOLDER / "world.schema.json").read_text())
    assert schema == json_schema(), "run `make generated`"
    world = yaml.safe_load(LENDING.read_text())
    jsonschema.validate(world, schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(world | {"tabels": {}}, schema)
