"""Every request of a run goes through its ledger, which saves each reply, counts tokens and keeps to the budget."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Any

from awm_agents import jsonl
from awm_agents.client import ChatRequest, Client, ContextOverflow, Pending
from awm_envs.errors import AwmError
from awm_generators.run.folder import FORMAT, RunFolder

CHARACTERS_PER_TOKEN = 3.3


class BudgetSpent(AwmError):
    """The run may start no further request."""


class NotRecorded(AwmError):
    """A replay needs a reply that was never saved."""


@dataclass(frozen=True)
class Reply:
    """A saved reply. Its token counts are `estimated` from the length of the text when the server gave none."""

    id: str
    stage: str
    text: str
    cut_off: bool
    prompt_tokens: int
    output_tokens: int
    estimated: bool


def estimate_tokens(text: str) -> int:
    return round(len(text) / CHARACTERS_PER_TOKEN)


def count_tokens(replies: Iterable[Reply]) -> dict[str, Any]:
    counted = list(replies)
    return {
        "prompt": sum(reply.prompt_tokens for reply in counted),
        "output": sum(reply.output_tokens for reply in counted),
        "estimated": any(reply.estimated for reply in counted),
    }


class Ledger:
    """With no `client`, it gives only the replies that it has saved. `budget` covers the run, earlier sittings too."""

    def __init__(
        self, folder: RunFolder, model: str, client: Client | None, budget: int | None, **sampling: Any
    ) -> None:
        self._model, self._client, self._budget, self._sampling = model, client, budget, sampling
        self._journal = jsonl.Journal(folder.replies)
        self._decisions = folder.decisions
        self.replies: dict[str, Reply] = {}
        for number, row in self._journal.rows():
            jsonl.check_format(row, FORMAT, f"{folder.replies}, line {number}")
            self.replies[row["id"]] = Reply(**{key: value for key, value in row.items() if key != "format"})
        self.spent = sum(reply.prompt_tokens + reply.output_tokens for reply in self.replies.values())
        self._promised = 0

    async def ask(self, stage: str, key: str, system: str, user: str) -> Reply:
        """Raises `BudgetSpent`, `NotRecorded`, or whatever the client raises."""
        messages = [{"role": "system", "content": system}, {"role": "user", "content": user}]
        request = ChatRequest(key, messages, **self._sampling)
        request_id = request.id(self._model)
        if request_id in self.replies:
            return self.replies[request_id]
        if self._client is None:
            if overflow := self._decisions.get("overflow", request_id):
                raise ContextOverflow(overflow)
            raise NotRecorded(f"The run has no saved reply to {key}. Finish it without --replay.")
        prompt = estimate_tokens(system + user)
        if self._budget is not None and self.spent + self._promised + prompt > self._budget:
            raise BudgetSpent(f"the budget of {self._budget:,} tokens has no room for {key}")
        self._promised += prompt
        try:
            completion = await self._client.complete(request)
        except Pending:
            self._promised += prompt  # it stays promised while it waits in the batch file
            raise
        except ContextOverflow as error:  # kept for a replay only: the next sitting's server may have more room
            self._decisions.keep("overflow", request_id, str(error))
            raise
        finally:
            self._promised -= prompt
        usage = completion.usage
        reply = self.replies[request_id] = Reply(
            request_id,
            stage,
            completion.text,
            completion.cut_off,
            usage.prompt_tokens or prompt,
            usage.completion_tokens or estimate_tokens(completion.reasoning + completion.text),
            estimated=not (usage.prompt_tokens and usage.completion_tokens),
        )
        self._journal.append({"format": FORMAT, **asdict(reply)})
        self.spent += reply.prompt_tokens + reply.output_tokens
        return reply
