"""Each check of the gate fails the world that it is meant to."""

import pytest

from awm_envs import Difficulty, WorldError
from awm_envs.gate import check_world, variants
from awm_envs.gate.corpus import check_likeness, likeness
from awm_envs.gate.fuzz import check_tools
from awm_envs.grading.verdict import Verdict
from awm_envs.tasks.draw import draw
from tests.core.worlds import WORLD, edited, with_family, with_tool

ANY_ITEM = "ask: Take $i.code., pick: {i: ref items}"
FAULTS = {
    "no such column: fees": [("set credit = credit - $item.fee", "set credit = credit - fees")],
    "seed data breaks this invariant": [("credit: money 20..60", "credit: money -60..-20")],
    "at difficulty hard": [("invariants:\n", "invariants:\n  few: (select count(*) from items) < 99\n")],
    "does not fit this column": [("fee: money 1..9", "fee: int = 1.5")],
    "row of shelves that is missing": [("[Top rack, 1]", "[Top rack, 9]")],
    "breaks the invariant 'an item is out": [("$item.id in (select id from free_items)", "1")],
    "stores 'lost' in loans.status": [with_tool("{does: x, do: update loans set status = 'lost'}")],
    "No call of probe succeeds": [with_tool("{does: x, require: {Never: 0}, return: select 1 n}")],
    "selects the hidden column": [with_tool("{does: x, return: select door_code c from members where id = 1}")],
    "shows a hidden column": [("The loan is $loan.status", "Use $me.door_code")],
    "which is hidden or in another user's row": [
        with_tool("{does: x, return: select '>' || door_code c from members}")
    ],
    "loans.due_on of another user's row": [with_tool("{does: x, return: select due_on from loans}")],
    "repeats values that the user may not see": [with_tool("{does: x, return: select credit + 0 c from members}")],
    "An error message shows $item.keeper.credit": [
        ("      fee: money 1..9", "      fee: money 1..9\n      keeper_id: ref members"),
        ("$item.code is out on loan", "Its keeper has $item.keeper.credit"),
    ],
    "can not be drawn: several items fit": [("Give me $extra more days with $l.item.code", "$extra for $l.item.name")],
    "only if the request shows it": [("Give me $extra more days", "Give me more days")],
    "declines after a write": [with_family("{ask: Go., solve: \"create_basket()\\ndecline('long_loan')\"}")],
    "trips no `breaks`": [("extra > 28", "extra > 24")],
    "No draw reaches this branch": [("+ extra > 28", "+ extra > 99")],
    "declining blindly pays": [
        ("if i.powered and not me.trained", "if i.fee"),
        ("$item.powered and not $me.trained", "1"),
    ],
    "guessing pays": [with_family("{ask: Count., answer: int, solve: answer(len(list_shelves()))}")],
    "declares an answer exactly": [("    answer: money\n", "")],
    "neither the request nor a result shows": [("title=title,", "title='Zeppelin',")],
    "never sees the text 'Zeppelin'": [("if i.powered and", "if i.name != 'Zeppelin' and i.powered and")],
    "item_id is a fixed id": [with_family("{ask: Go., solve: borrow_item(item_id=40)}")],
    "A wrong item_id in probe still succeeds": [
        with_tool("{does: x, args: {item_id: ref items}, do: insert into baskets (member_id) values (1)}"),
        with_family(f"{{{ANY_ITEM}, solve: probe(item_id=i.id)}}"),
    ],
    "A wrong title in create_wish": [("    solve: create_wish", "    ignore: wishes.title\n    solve: create_wish")],
    "Leaving out update_member succeeds": [
        with_family("{ask: Use a or b., solve: \"update_member(email='a')\\nupdate_member(email='b')\", ordered: true}")
    ],
    "in another order": [
        ("values ($me.id, $item.id, $today,", "values ($me.id, $item.id, add_days($today, -$me.credit),"),
        with_family(
            "{ask: Take $i.code and $j.code., pick: {i: ref items, j: ref items},"
            ' solve: "borrow_item(item_id=i.id)\\nborrow_item(item_id=j.id)"}'
        ),
    ],
    "order in which SQLite scans": [("where shelf_id = $shelf.id", "where shelf_id = $shelf.id limit 1")],
    "YAML drops `#$l.id`": [("with $l.item.code.", "with $l.item.code, loan #$l.id")],
}


def test_a_sound_world_passes():
    assert check_world(WORLD) == []


@pytest.mark.parametrize("cause", FAULTS)
def test_a_fault_is_found(cause):
    findings = check_world(edited(*FAULTS[cause]))
    assert any(cause in finding.cause and finding.line > 1 for finding in findings), findings


def test_reset_passes_over_a_rare_crash_that_the_gate_reports_but_raises_a_constant_one():
    def clashing(when):
        return edited(("invariants:\n", f"setup:\n  - update members set email = 'a' where {when}\n\ninvariants:\n"))

    world = clashing("$today like '%3'")
    assert any("UNIQUE" in finding.cause for finding in check_world(world))
    days = {draw(world, "test", None, Difficulty.of("normal"), seed).database.now[9] for seed in range(60)}
    assert days == set("012456789")
    with pytest.raises(WorldError, match="UNIQUE"):
        draw(clashing("1"), "test", None, Difficulty.of("normal"), 0)


def test_a_grader_that_passed_everything_would_be_caught(monkeypatch):
    monkeypatch.setattr(variants, "grade", lambda *_: Verdict(True, 1.0, ""))
    causes = " ".join(finding.cause for finding in check_world(WORLD))
    for wrong in ("An extra", "Leaving out", "A wrong answer", "A needless refusal", "A missed refusal"):
        assert wrong in causes


def test_a_call_is_not_blamed_for_an_invariant_that_the_seed_broke():
    world = edited(("invariants:\n", "invariants:\n  few: (select count(*) from shelves) < 4\n"))
    causes = " ".join(finding.cause for finding in check_tools(world, []))
    assert "seed data sometimes breaks" in causes
    assert "breaks the invariant" not in causes


def test_the_corpus_has_a_higher_standard():
    world = edited(("policy:\n", "policy:\n  manners: Be kind.\n"))
    causes = " ".join(finding.cause for finding in check_world(world, corpus=True))
    for shortfall in ("8 tables", "25 tools", "8 business tools", "10 task families", "3 invariants", "policy.manners"):
        assert shortfall in causes


def test_a_renamed_copy_is_too_alike_but_a_new_version_is_not():
    text = WORLD.place.source.text
    renamed = text.replace("Lending", "Hiring").replace("loan", "hire").replace("item", "thing").replace("14", "15")
    causes = [finding.cause for finding in check_likeness([likeness(WORLD), likeness(edited((text, renamed)))])]
    assert any("100% of its business SQL" in cause for cause in causes)
    assert not list(check_likeness([likeness(WORLD), likeness(edited(("format: 1", "version: 1")))]))
