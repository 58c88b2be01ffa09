"""Scenarios from users' files, and invented ones."""

import json
import re
from collections import Counter

import pytest

from awm_envs import AwmError
from awm_generators.scenarios.files import SEED_LIST, read_scenarios
from awm_generators.scenarios.invent import quotas
from awm_generators.scenarios.scenario import Scenario
from tests.agents.scripted_server import completion, in_turn
from tests.generators.scripted_writer import asked, generate, keep_all, origins_of, report_of, stage_of, writer

KITE, CAFE = "A kite shop, with repairs.", "A café's rota."
NAMED = [Scenario(KITE, "KiteShop", "retail"), Scenario(CAFE, "CafeRota", "eating_out")]
CSV = f'name,category,scenario\nKiteShop,retail,"{KITE}"\ncafé rota,Eating out,{CAFE}\n'
ROWS = [{"Name": each.name, "category": each.category, "description": each.text} for each in NAMED]


def read(tmp_path, name, content):
    (path := tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return read_scenarios(path)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("s.csv", CSV),
        ("s.CSV", CSV.replace("\n", "\r\n").encode("utf-8-sig")),
        ("s.csv", CSV.replace("\n", "\r").encode("cp1252")),
        ("s.txt", CSV.encode("utf-16")),
        ("s.csv", f"My ideas\n\n Name ;Category;Scenario;\nKiteShop;retail;{KITE};\n;;;\nCafeRota;eating_out;{CAFE};"),
        ("s.tsv", f"scenario\tname\tcategory\n{KITE}\tKiteShop\tretail\n{CAFE}\tCafeRota\teating_out\n"),
        ("s.csv", CSV + CSV),
        ("s.csv", f"```csv\n{CSV}```\n"),
        ("s.jsonl", "\n\n".join(map(json.dumps, ROWS))),
        ("s.json", json.dumps({"scenarios": ROWS}, indent=2)),
        ("s.txt", json.dumps(ROWS)),
    ],
)
def test_tables_of_scenarios_load_as_people_save_them(tmp_path, name, content):
    assert read(tmp_path, name, content) == NAMED


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("s.txt", f"# Ideas\n\n1. {KITE}\n- {CAFE}  \n{KITE}"),
        ("s.md", f"```\n{KITE}\n{CAFE}\n```"),
        ("s.csv", f'"{KITE}"\n{CAFE}\n'),
        ("s.jsonl", f'"{KITE}"\n"{CAFE}"\n'),
    ],
)
def test_lists_of_sentences_load(tmp_path, name, content):
    assert read(tmp_path, name, content) == [Scenario(KITE), Scenario(CAFE)]


def test_a_sentence_may_start_with_a_bracket(tmp_path):
    assert read(tmp_path, "s.txt", f"[Retail] {KITE}") == [Scenario(f"[Retail] {KITE}")]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("s.txt", "\n", "holds no scenario"),
        ("s.xlsx", b"PK\x03\x04\x00\x00", "not a text file"),
        ("s.csv", CSV.replace('"', ""), "line 2: expected 3 cells, found 4"),
        ("s.csv", CSV + "Third,retail,\n", "line 4: there is no sentence"),
        ("s.csv", CSV + 'Third,retail,"Unclosed\n', "not valid CSV"),
        ("s.csv", CSV + "kiteshop,retail,Another.\n", "line 4: line 2 is called"),
        ("s.jsonl", '"Fine."\n{"scenario": \n', "line 2: this is not JSON"),
    ],
)
def test_a_faulty_file_is_refused_with_its_line(tmp_path, name, content, cause):
    with pytest.raises(AwmError, match=cause):
        read(tmp_path, name, content)


def test_the_seed_list_is_broad_and_balanced():
    seeds = read_scenarios(SEED_LIST)
    categories = Counter(seed.category for seed in seeds)
    assert len({seed.name for seed in seeds}) == len({seed.text for seed in seeds}) >= 1000
    assert len(categories) >= 30 and max(categories.values()) <= 0.06 * len(seeds)


@pytest.mark.parametrize("count", [3, 7, 100])
def test_quotas_are_even_and_shards_share_no_category(count):
    whole = quotas("abcdefg", count, 0, (1, 1))
    assert whole.total() == count and max(whole.values()) - min(whole[name] for name in "abcdefg") <= 1
    shards = [quotas("abcdefg", count, 0, (number, 3)) for number in (1, 2, 3)]
    assert sum(shards, Counter()) == whole and sum(map(len, shards)) == len(whole)


def test_invented_scenarios_are_screened_and_unlike_the_seeds_and_each_other(out, word_embedder):
    seed = next(seed for seed in read_scenarios(SEED_LIST) if seed.category == "retail")
    kites = "A kite shop where an owner quotes repairs, orders spars and bills festivals."
    lines = [
        "Here are some:",
        f"Copy | retail | {seed.text} Too.",
        f"{seed.name} | retail | Quite some other words under a taken name.",
        "Poems | retail | A place for reading poems and nothing else.",
        "Elsewhere | travel | A fine scenario in a category that nobody wanted.",
        f"| 1 | **Kite shop** | Retail | {kites} |",
        f"Again | retail | {kites} Too.",
        "Cut | retail | A sentence that would have gone on if the",
    ]
    first = completion("\n".join(lines), finish_reason="length")
    script = writer(
        invent=in_turn(first, "Yarn | retail | Skeins get dyed, weighed, labelled then posted."),
        screen=lambda body: re.sub(r"(?m)^3: keep", "3. **Drop**", keep_all(body)),
    )
    result, requests = generate(out, script, "--count", 2, "--category", "retail", "--single-pass")
    assert result.exit_code == 0
    assert [*map(stage_of, requests)][:4] == ["invent", "screen"] * 2 and "KiteShop" in asked(requests[2])
    assert report_of(out)["scenarios"]["dropped"] == {"name taken": 1, "near-duplicate": 2, "unsuited": 1}
    origins = origins_of(out)
    assert list(origins) == ["KiteShop-v0", "Yarn-v0"]
    assert (origins["KiteShop-v0"]["scenario"], origins["KiteShop-v0"]["invented"]) == (kites, True)

    result, _ = generate(out, writer(invent=f"New | retail | {kites}"), "--count", 1, "--category", "retail")
    assert result.exit_code == 1 and report_of(out)["scenarios"]["dropped"] == {"near-duplicate": 5}


def test_an_embedder_that_cant_be_loaded_costs_nothing(out, tmp_path):
    result, requests = generate(out, writer(), "--count", 1, "--embedder", tmp_path)
    assert re.search(r"cannot be loaded|extra \[generate\]", str(result.exception)) and requests == []
