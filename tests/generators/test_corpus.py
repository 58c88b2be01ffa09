"""`admit`, origins and `stats`."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from awm_envs import Episode, draw_task
from awm_envs.corpus import build, index
from awm_generators.corpus import admission, cards
from awm_generators.corpus.origins import Origin, record_origins
from awm_generators.scenarios import embedding
from tests.generators.scripted_writer import (
    BROKEN_TOOLS,
    LENDING,
    TOOLS,
    WORLD,
    bag_of_words,
    command,
    corpus_of,
    origins_of,
)

MENDED = WORLD.replace("Rush a repair.", "Rush one repair.")
RUSH_ALL = """  rush_all:
    ask: Rush every kite.
    solve: |
      for k in list_kites():
        rush_kite(kite_id=k.id)
"""


@pytest.fixture
def admit(tmp_path, out):
    """Admit a file, or a text as a file, to `out`."""

    def run(world, *flags):
        if isinstance(world, str):
            (tmp_path / "draft.yaml").write_text(world)
            world = tmp_path / "draft.yaml"
        return command("admit", world, "--into", out, "--jobs", 1, *flags)

    return run


def test_a_world_is_placed_and_credited_as_the_caller_says(admit, out, tmp_path):
    (ideas := tmp_path / "ideas.csv").write_text("name,scenario\nKites,a kite shop\n")
    assert admit(WORLD, "--writer", "m", "--single-pass", "--scenarios", ideas).exit_code == 0
    assert admit(LENDING, "--writer", "someone", "--note", "A fixture.").exit_code == 0
    assert corpus_of(out)["retail/kites.yaml"] == WORLD.encode()
    kites, lending = origins_of(out).values()
    assert (kites["method"], kites["scenario"], len(kites["prompt"])) == ("single_pass", "a kite shop", 12)
    assert (lending["method"], lending["note"], lending.get("prompt")) == ("external", "A fixture.", None)
    before = corpus_of(out)
    assert "2 unchanged" in admit(out, "--writer", "another").output
    assert command("build", out).exit_code == 0 and corpus_of(out) == before


@pytest.mark.parametrize(
    ("world", "flags", "cause"),
    [
        (WORLD, [], "Say who wrote it"),
        (WORLD.replace(TOOLS, BROKEN_TOOLS), ["--writer", "m"], "hurried"),
        (WORLD.replace("category: retail", "category: ../up"), ["--writer", "m"], "category"),
        (WORLD, ["--writer", "m", "--corpus"], "needs 8 tables"),
    ],
)
def test_a_refused_world_leaves_nothing_behind(admit, out, world, flags, cause):
    result = admit(world, *flags)
    assert result.exit_code == 1 and cause in result.output and not out.exists()


def test_a_mend_is_added_to_the_origin_and_needs_its_writer(admit, out):
    admit(WORLD, "--writer", "m")
    first = origins_of(out)["Kites-v0"]
    assert "is another Kites-v0" in admit(MENDED, "--writer", "mender").output
    assert "Say who mended it" in admit(MENDED, "--replace").output
    assert "1 mended" in admit(MENDED, "--replace", "--writer", "mender").output
    (world := out / "retail" / "kites.yaml").write_text(MENDED.replace("category: retail", "category: crafts"))
    assert "1 mended" in admit(world, "--writer", "mover").output
    assert [name for name in corpus_of(out) if name.endswith(".yaml")] == ["crafts/kites.yaml"]
    origin = origins_of(out)["Kites-v0"]
    mends = origin.pop("mends")
    assert origin == first and [mend["writer"] for mend in mends] == ["mender", "mover"]
    assert mends[-1]["content_hash"] == index.load_file(out / "crafts" / "kites.yaml").content_hash


def test_a_file_in_the_way_is_not_overwritten(admit, out):
    (out / "retail").mkdir(parents=True)
    (out / "retail" / "kites.yaml").write_text("my notes")
    assert "in the way" in admit(WORLD, "--writer", "m", "--replace").output
    assert corpus_of(out) == {"retail/kites.yaml": b"my notes"}


@pytest.mark.parametrize("cache", ["kept", "damaged"])
def test_a_look_alike_is_refused(admit, out, any_size, cache):
    admit(WORLD, "--writer", "m", "--corpus")
    admit(out)
    if cache == "damaged":
        (out / ".awm_cache" / "cards.json").write_text("[{")
    result = admit(WORLD.replace("Kites", "Gliders").replace("rush_kite", "hurry"), "--writer", "m", "--corpus")
    assert result.exit_code == 1 and "100% of its business SQL with Kites" in result.output


def test_admitting_compiles_no_world_that_the_corpus_had(admit, out, monkeypatch):
    admit(WORLD, "--writer", "m")
    admit(out)
    for module, name in ((cards, "load_file"), (build, "compile_file"), (admission, "compile_for")):
        monkeypatch.setattr(module, name, None)
    monkeypatch.setattr(index, "load_file", None)
    assert "1 unchanged" in admit(out).output


def test_writers_at_once_lose_no_origin(tmp_path):
    origin = Origin(method="external", writer="m", content_hash="a", source_hash="a")
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda number: record_origins(tmp_path, {f"W{number}-v0": origin}), range(40)))
    assert len(origins_of(tmp_path)) == 40


def test_damaged_origins_are_reported_and_kept(admit, out):
    out.mkdir()
    (out / "origins.json").write_text("<<<<<<< HEAD")
    assert "not a file of origins" in str(admit(WORLD, "--writer", "m").exception)
    assert corpus_of(out) == {"origins.json": b"<<<<<<< HEAD"}


def test_stats_gives_sizes_categories_diversity_and_origins(admit, out, monkeypatch):
    admit(WORLD, "--writer", "m")
    admit(WORLD.replace("Kites", "Boxes"), "--writer", "m", "--single-pass")
    (out / "retail" / "boxes.yaml").write_text(WORLD.replace("Kites", "Boxes").replace("rows: 6", "rows: 9") + RUSH_ALL)
    never = (
        "  never:\n    ask: Rush $k.code.\n    pick: {k: ref kites where fee < 0}\n    solve: rush_kite(kite_id=k.id)\n"
    )
    (out / "other.yaml").write_text(MENDED.replace("Kites", "Other").replace("retail", "crafts") + never)
    monkeypatch.setattr(embedding, "load_embedder", lambda name: bag_of_words)
    figures = json.loads(command("stats", "--corpus-dir", f"counted={out}", "--json", "--embed").stdout)
    assert (figures["worlds"], figures["tasks_drawn"], figures["families_not_drawn"]) == (3, 8, 1)
    assert figures["sizes"]["rows"] == {"mean": 8, "median": 7, "p90": 9.4, "min": 7, "max": 10, "total": 24}
    assert figures["sizes"]["calls_per_task"]["mean"] == (2 + 2 + 2 + 10) / 4
    assert len(Episode(draw_task("counted/Boxes.rush_all-v0", 0)).solution()) == 10 + 1
    assert [figures["sizes"][name]["total"] for name in ("tables", "tools", "business_tools")] == [6, 6, 3]
    assert figures["long_families"] == {"calls": 8, "count": 1, "share": 0.25}
    assert figures["categories"] == {"retail": 2, "crafts": 1}
    assert [figures["diversity"]["tool_names"][key] for key in ("distinct", "most_shared")] == [2, 1]
    assert figures["diversity"]["descriptions"]["near_duplicates"] == 3
    assert figures["origins"] == {"external": 1, "single_pass": 1, "changed_off_the_record": 1, "unrecorded": 1}
    text = command("stats", "--corpus-dir", f"counted={out}", "--embed").stdout
    assert "1, or 25.0%, average 8 calls or more" in text and "near-duplicate pairs: 3" in text
