"""The judge, over the records of a run."""

from collections.abc import AsyncIterator
from dataclasses import asdict

from awm_agents.client import Client, Pending, RequestFailed
from awm_agents.concurrency import Job, Progress, run_all
from awm_agents.evaluation.play import episode_key
from awm_agents.evaluation.records import Judged, Record
from awm_agents.judge import TRIES, Evidence, JudgeError, judge


async def judge_all(
    client: Client, records: dict[tuple[int, int], Record], concurrency: int, progress: Progress
) -> None:
    """Replace each record with its judged self as the judgement arrives, so that a stop keeps what was paid for."""
    through = 0

    async def one(record: Record) -> None:
        nonlocal through
        records[record.slot] = await _judged(client, record)
        through += 1
        progress("Judging", through, len(records))

    async def jobs() -> AsyncIterator[Job]:
        for record in list(records.values()):
            yield one(record)

    async with client:
        await run_all(jobs(), concurrency)


async def _judged(client: Client, record: Record) -> Record:
    """The record with a judgement or the judge's error. It comes back as it was if there is nothing to ask yet."""
    earlier = record.judgement
    if record.verdict is None or (earlier and earlier.error is None):
        return record
    tries = earlier.tries if earlier else 0
    if record.reward is not None and record.reward < 0:  # the paper pays -1 for a format error, and asks no judge
        return record.model_copy(update={"judgement": Judged(reward=record.reward, reasoning="A format error.")})
    final = record.solution[-1] if record.solution else ""
    evidence = Evidence(record.verdict.model_dump(), record.expected_changes, record.changes, final)
    key = f"judge-{episode_key(record.task_id, *record.slot)}"
    try:
        judged = Judged(**asdict(await judge(client, record.messages, evidence, key=key, first_try=tries)))
    except Pending:
        return record
    except JudgeError as error:
        judged = Judged(error=str(error), tries=tries + TRIES)
    except RequestFailed as error:
        judged = Judged(error=str(error), tries=tries)
    return record.model_copy(update={"judgement": judged})
