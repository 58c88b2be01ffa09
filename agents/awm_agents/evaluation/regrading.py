"""Saved episodes, played again from their messages and graded afresh."""

from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from typing import Any

from awm_agents.agent import Rules, Turn
from awm_agents.client import Client, Completion, ContextOverflow, RequestFailed
from awm_agents.concurrency import Progress, run_to_end
from awm_agents.evaluation.folder import RunFolder
from awm_agents.evaluation.judging import judge_all
from awm_agents.evaluation.play import play
from awm_agents.evaluation.records import Record
from awm_agents.evaluation.report import write_results
from awm_agents.transcript import as_completion
from awm_envs import AwmError, TaskError, load_task


async def replay(record: Record, rules: Rules) -> Record:
    """Give the saved replies to a new episode. No model is asked."""
    replies = [message for message in record.messages if message.get("role") == "assistant"]

    async def agent(turn: Turn) -> Completion:
        if turn.number < len(replies):
            return replace(as_completion(replies[turn.number]), cut_off=turn.number in record.cut_off_turns)
        if record.verdict and record.verdict.failure == "context_overflow":
            raise ContextOverflow("as when it was played")
        raise RequestFailed("the saved replies end before the episode does under these rules")

    try:
        task = load_task(record.task_id)
    except TaskError as error:
        return record.model_copy(update={"verdict": None, "reward": None, "judgement": None, "error": str(error)})
    again = await play(agent, task, rules, *record.slot)
    return again.model_copy(update={"tokens": record.tokens})


def regrade(
    run: str | Path,
    out: str | Path,
    *,
    reward: str | None = None,
    judge: Client | None = None,
    concurrency: int = 16,
    progress: Progress | None = None,
) -> dict[str, Any]:
    """Grade the episodes of `run` again, with another reward or a judge if given, into the folder `out`.

    Returns the new summary. `run` is left as it is. An episode whose world has changed since counts as lost.
    """
    source, target = RunFolder.existing(run), RunFolder(out)
    if target.path.resolve() == source.path.resolve() or (target.records() and not _is_regraded(target)):
        raise AwmError(f"{target.path} holds a run, which regrading would overwrite. Give a new folder.")
    manifest, originals = source.manifest(), source.records()
    rules = manifest.rules
    if reward:
        rules = replace(rules, reward=str(reward), require_think=rules.require_think and reward == "paper")
    report = progress or (lambda *_: None)
    records: dict[tuple[int, int], Record] = {}

    async def replay_all() -> None:
        for original in originals:
            records[original.slot] = await replay(original, rules) if original.verdict else original
            report("Regrading", len(records), len(originals))

    run_to_end(replay_all())
    pairs = [(old, records[old.slot]) for old in originals if old.verdict]
    if pairs and not any(new.verdict for _, new in pairs):
        raise AwmError(f"No episode of {source.path} can be played again: {pairs[0][1].error}")
    changed = sum(old.success != new.success for old, new in pairs if new.verdict)
    caveats = [*manifest.caveats, f"Regraded from saved replies. Verdicts that changed: {changed:,}."]
    if differing := sum(old.messages[: len(new.messages)] != new.messages for old, new in pairs):
        caveats.append(f"Episodes whose prompts or tool results now differ from what the agent saw: {differing:,}.")
    update = {"awm_envs": version("awm-envs"), "rules": rules, "regraded": True, "caveats": tuple(caveats)}
    manifest = manifest.model_copy(update={**update, "judge": judge.model if judge else None})

    with target.locked():
        try:
            if judge:
                _carry_judgements(target, judge.model, records)
                run_to_end(judge_all(judge, records, concurrency, report))
        finally:
            target.save_manifest(manifest)
            target.save_records(records.values())
            summary = write_results(target, manifest, list(records.values()))
    return summary


def _is_regraded(folder: RunFolder) -> bool:
    return folder.started and folder.manifest().regraded


def _carry_judgements(target: RunFolder, judge: str, records: dict[tuple[int, int], Record]) -> None:
    """Go on from an earlier regrading into this folder, where the judge and the episode are the same."""
    if target.started and target.manifest().judge == judge:
        for earlier in target.records():
            if earlier.model_copy(update={"judgement": None}) == records.get(earlier.slot):
                records[earlier.slot] = earlier
