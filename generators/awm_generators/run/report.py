"""What came of a run: each world's fate, and yield, repairs and tokens by stage."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from awm_generators.run.folder import FORMAT
from awm_generators.run.ledger import CHARACTERS_PER_TOKEN, Reply, count_tokens
from awm_generators.writing.stages import MORE_TASKS, SINGLE_PASS, STAGED, Writer

Status = Literal["admitted", "rejected", "waiting", "over_budget", "interrupted"]


@dataclass(frozen=True)
class Fate:
    """`detail` is an admitted world's file, or why there is none. Only `admitted` and `rejected` are final."""

    writer: Writer
    status: Status
    detail: str


def summarize(fates: Sequence[Fate], replies: Sequence[Reply], **facts: Any) -> dict[str, Any]:
    """The content of report.json. Tokens per world are all that the run spent, over the worlds that it admitted."""
    admitted = [fate.writer for fate in fates if fate.status == "admitted"]
    decided = len(admitted) + sum(fate.status == "rejected" for fate in fates)
    first_pass = sum(not any(writer.repairs.values()) for writer in admitted)
    tokens = count_tokens(replies)
    names = ["scenarios", *(stage.name for stage in (*STAGED, SINGLE_PASS, MORE_TASKS))]
    return {
        "format": FORMAT,
        **facts,
        "complete": decided == len(fates) and not facts["stopped"],
        "admitted": len(admitted),
        "rejected": decided - len(admitted),
        "unfinished": len(fates) - decided,
        "first_pass_yield": first_pass / decided if decided else None,
        "final_yield": len(admitted) / decided if decided else None,
        "tokens": tokens | ({"characters_per_token": CHARACTERS_PER_TOKEN} if tokens["estimated"] else {}),
        "output_tokens_per_world": round(tokens["output"] / len(admitted)) if admitted else None,
        "stages": {name: _stage(name, fates, replies) for name in names if any(r.stage == name for r in replies)},
        "worlds": {
            fate.writer.key: {"status": fate.status, "detail": fate.detail, "repairs": fate.writer.repairs}
            for fate in fates
        },
    }


def _stage(name: str, fates: Sequence[Fate], replies: Sequence[Reply]) -> dict[str, Any]:
    writers = [fate.writer for fate in fates if name in fate.writer.repairs]
    passed = [writer for writer in writers if name in writer.passed]
    ours = [reply for reply in replies if reply.stage == name]
    counts = {
        "worlds": len(writers),
        "first_pass": sum(not writer.repairs[name] for writer in passed),
        "passed": len(passed),
        "repairs": sum(writer.repairs[name] for writer in writers),
    }
    return {**(counts if writers else {}), "replies": len(ours), "tokens": count_tokens(ours)}
