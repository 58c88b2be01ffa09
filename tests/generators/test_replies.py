"""Replies as models really give them, and how they are merged into a draft."""

from textwrap import indent

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from awm_envs.format.source import parse_yaml
from awm_generators.writing.draft import Draft, as_draft, split
from awm_generators.writing.replies import yaml_blocks
from tests.agents.scripted_server import completion
from tests.generators.scripted_writer import (
    BROKEN_TOOLS,
    HEAD,
    KITES,
    LENDING,
    TABLES,
    TASKS,
    TOOLS,
    WORLD,
    asked,
    fenced,
    generate,
    writer,
)

DECOY = fenced(BROKEN_TOOLS)
SHAPES = {
    "bare": WORLD,
    "prose around a fence": f"Sure: here it is.\n\n{fenced(WORLD)}\n\nnote: I kept it small.",
    "prose around bare text": f"Here is the world:\n\n{WORLD}\nI hope that this helps!",
    "no language": f"```\n{WORLD}```",
    "tildes": f"~~~YAML\n{WORLD}~~~",
    "unclosed fence": f"```yaml\n{WORLD}",
    "in a list": "1. The file:\n" + indent(fenced(WORLD), "   "),
    "several blocks": f"{fenced(HEAD + TABLES)}\nThen:\n{fenced(TOOLS + TASKS)}",
    "corrects itself": f"{fenced(WORLD.replace(TOOLS, BROKEN_TOOLS))}\nWait, that is wrong.\n{fenced(TOOLS)}",
    "other code too": f"{fenced(WORLD)}\n```python\ntools: dict = {{}}\n```",
    "reasoning": f"<think>\n{DECOY}\n</think>\n{WORLD}",
    "reasoning that the template opened": f"{DECOY}\n</think>\n{WORLD}",
    "reasoning apart": completion(WORLD, reasoning_content=DECOY),
    "windows": "\ufeff" + fenced(WORLD).replace("\n", "\r\n"),
    "document markers": fenced(f"---\n{WORLD}...\n"),
    "cut off in the prose after": completion(f"{fenced(WORLD)}\nThis wor", finish_reason="length"),
}


def data_of(text):
    return parse_yaml(text, "").data


def written(out):
    return data_of((out / "retail" / "kites.yaml").read_text())


@pytest.mark.parametrize("shape", SHAPES)
def test_the_world_is_found_without_a_repair(out, shape):
    result, _ = generate(out, writer(single_pass=SHAPES[shape]), *KITES, "--single-pass", "--repairs", 0)
    assert result.exit_code == 0, result.output
    assert written(out) == data_of("format: 1\n" + WORLD)


def test_a_reply_that_is_cut_off_keeps_its_whole_parts_and_is_asked_for_the_rest(out):
    cut = completion(f"```yaml\n{HEAD}{TABLES}{TOOLS.partition(' where')[0]}", finish_reason="length")
    _, requests = generate(out, writer(single_pass=cut, repair=fenced(TOOLS + TASKS)), *KITES, "--single-pass")
    assert "cut off in `tools.rush_kite`" in asked(requests[1]) and "set rushed" not in asked(requests[1])
    assert written(out) == data_of("format: 1\n" + WORLD)


@pytest.mark.parametrize(
    ("reply", "told"),
    [
        (completion(None), "held no YAML"),
        ("I can't help with that. \ud83d", "held no YAML"),
        (completion(f"<think>{fenced(WORLD)} Or else", finish_reason="length"), "cut off before any YAML"),
        (fenced(WORLD.replace("tasks:", "task:")), "`task` is not a top-level key"),
        (fenced(WORLD.replace(TASKS, "tasks: [rush]\n")), "not a mapping"),
        (fenced(WORLD.replace("Rush a repair.", "Rush \x00 it.")), "found:"),
    ],
)
def test_the_model_is_told_what_was_wrong_with_its_reply(out, reply, told):
    result, requests = generate(out, writer(single_pass=reply, repair=fenced(WORLD)), *KITES, "--single-pass")
    assert told in asked(requests[1])
    assert (result.exit_code, len(requests)) == (0, 2)


def test_a_repair_may_give_an_entry_without_its_section(out):
    script = writer(tools=fenced(BROKEN_TOOLS), repair=fenced(TOOLS.removeprefix("tools:\n")))
    assert generate(out, script, *KITES, "--repairs", 1)[0].exit_code == 0


def test_a_patch_replaces_adds_removes_and_reorders():
    patch = (
        "about: Other.\ntables:\n    reels: {rows: 2}\ntools:\n  rush_kite: null\ntable_order: [reels, staff, kites]"
    )
    before, after = data_of(WORLD), data_of(Draft(split(WORLD)).merge(split(patch)).text)
    assert list(after["tables"]) == ["reels", "staff", "kites"]
    del before["tools"]
    assert after == before | {"about": "Other.", "tables": before["tables"] | {"reels": {"rows": "2"}}}


@pytest.mark.parametrize("layout", [{}, {"indent": 4}, {"default_flow_style": True}, None])
def test_a_world_in_any_layout_comes_apart_and_together_unchanged(layout):
    text = LENDING.read_text()
    source = parse_yaml(text if layout is None else yaml.safe_dump(data_of(text), sort_keys=False, **layout), "")
    draft = as_draft(source)
    assert data_of(draft.text) == source.data
    assert draft.names("tasks") == list(source.data["tasks"])


PIECES = st.sampled_from(
    [*WORLD.split("\n"), "```", "```yaml", "</think>", "tools: {a: [", "\t- x", "# c", "  a: null"]
)


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.lists(PIECES | st.text(max_size=8), max_size=25).map("\n".join))
def test_any_reply_merges_and_leaves_the_parts_that_it_doesnt_name(reply):
    draft = Draft(split(WORLD))
    for block in yaml_blocks(reply):
        patch = split(block.text)
        merged = draft.merge(patch)
        assert all(merged.parts[key] == part for key, part in draft.parts.items() if key not in patch)
        assert merged.text.endswith("\n")
