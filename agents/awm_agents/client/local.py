"""Completions from a transformers model in this process, in batches."""

import asyncio
from collections import deque
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from awm_agents.client.chat import ChatRequest, Client, Completion, Message, Usage
from awm_agents.client.errors import ContextOverflow, EndpointError, RequestFailed
from awm_envs.errors import AwmError
from awm_envs.hashing import derive_seed

_GATHER_SECONDS = 0.05
_DEFAULT_MAX_TOKENS = 2048
_GREEDY = {"do_sample": False}


@dataclass(frozen=True)
class _Job:
    key: str
    prompt: list[int]
    limit: int
    sampling: dict[str, Any]
    result: asyncio.Future[Completion]


class LocalClient(Client):
    """A causal language model from the Hugging Face hub or a folder, on a GPU if there is one.

    Requests that wait together are generated together, up to `batch_size`. Tool calls come back as `<tool_call>`
    text. `knows_tools` says whether the chat template can be given the tools; if not, put them in the prompt.
    """

    def __init__(self, model: str, *, batch_size: int = 8, journal: str | Path | None = None) -> None:
        super().__init__(model, journal)
        try:
            import torch
            from transformers import AutoModelForCausalLM, AutoTokenizer
        except ImportError as error:
            raise AwmError(f"A local model needs {error.name}: install awm-envs with the extra [local].") from None
        device = "cuda" if torch.cuda.is_available() else "mps" if torch.backends.mps.is_available() else "cpu"
        try:
            self._tokenizer: Any = AutoTokenizer.from_pretrained(model)
            if not self._tokenizer.chat_template:
                raise EndpointError(f"{model} has no chat template. Use its instruction-tuned variant.")
            dtype = torch.float32 if device == "cpu" else "auto"
            network: Any = AutoModelForCausalLM.from_pretrained(model, dtype=dtype)
        except (OSError, ValueError) as error:
            raise EndpointError(f"Can't load {model}: {str(error).splitlines()[0]}") from None
        self._network = network.to(device).eval()
        self._context: int | None = getattr(network.config.get_text_config(), "max_position_embeddings", None)
        ends = network.generation_config.eos_token_id
        self._ends = sorted({*(ends if isinstance(ends, list) else [ends]), self._tokenizer.eos_token_id} - {None})
        self._batch_size = batch_size
        self._waiting: deque[_Job] = deque()
        self._worker: asyncio.Task[None] | None = None

        question = {"role": "user", "content": "?"}
        self._knows_system = "Probe" in self._try_template([{"role": "system", "content": "Probe"}, question])
        tool = {"name": "probe", "description": "Probe", "parameters": {"type": "object", "properties": {}}}
        shown = self._try_template([question], tools=[{"type": "function", "function": tool}])
        # A template that teaches another syntax for calls is no help: episodes read JSON inside <tool_call>.
        self.knows_tools = all(part in shown for part in ("probe", "<tool_call>", '"arguments"'))

    def _try_template(self, messages: list[Message], **variables: Any) -> str:
        from jinja2 import TemplateError

        try:
            return str(self._tokenizer.apply_chat_template(messages, tokenize=False, **variables))
        except TemplateError:
            return ""

    def _encode(self, request: ChatRequest) -> list[int]:
        messages = list(request.messages)
        if not self._knows_system and messages[0]["role"] == "system":
            messages[:2] = [{"role": "user", "content": "\n\n".join(message["content"] for message in messages[:2])}]
        variables = {"tools": list(request.tools) or None, **request.extra.get("chat_template_kwargs", {})}
        text = self._tokenizer.apply_chat_template(messages, tokenize=False, add_generation_prompt=True, **variables)
        return list(self._tokenizer(text, add_special_tokens=False, verbose=False)["input_ids"])

    async def _complete(self, request: ChatRequest) -> Completion:
        prompt, limit = self._encode(request), request.max_tokens or _DEFAULT_MAX_TOKENS
        if self._context:
            limit = min(limit, self._context - len(prompt))
        if limit < 1:
            raise ContextOverflow(f"the prompt has {len(prompt):,} tokens, and the context is {self._context:,}")
        sampling = {name: value for name, value in request.extra.items() if name != "chat_template_kwargs"}
        if request.temperature is not None:
            sampling |= {"do_sample": True, "temperature": request.temperature} if request.temperature else _GREEDY
        job = _Job(request.key, prompt, limit, sampling, asyncio.get_running_loop().create_future())
        self._waiting.append(job)
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._work())
        return await job.result

    async def _work(self) -> None:
        while self._waiting:
            if len(self._waiting) < self._batch_size:
                await asyncio.sleep(_GATHER_SECONDS)  # the episodes that were just answered are about to ask again
            first = self._waiting[0]
            alike = [job for job in self._waiting if (job.sampling, job.limit) == (first.sampling, first.limit)]
            batch = sorted(alike[: self._batch_size], key=lambda job: job.key)
            for job in batch:
                self._waiting.remove(job)
            outcomes: list[Completion | AwmError]
            try:
                outcomes = await asyncio.to_thread(self._generate_in_parts, batch)
            except Exception as error:  # it must reach the callers, or they would wait for ever
                outcomes = [EndpointError(f"{self.model} failed to generate: {error!r}")] * len(batch)
            for job, outcome in zip(batch, outcomes, strict=True):
                if job.result.done():
                    continue
                if isinstance(outcome, Completion):
                    job.result.set_result(outcome)
                else:
                    job.result.set_exception(outcome)

    def _generate_in_parts(self, batch: list[_Job]) -> list[Completion | AwmError]:
        import torch

        try:
            return [*self._generate(batch)]
        except torch.OutOfMemoryError:
            if len(batch) == 1:
                return [RequestFailed(f"out of memory on a prompt of {len(batch[0].prompt):,} tokens")]
        half = len(batch) // 2
        return self._generate_in_parts(batch[:half]) + self._generate_in_parts(batch[half:])

    def _generate(self, batch: list[_Job]) -> list[Completion]:
        import torch

        width, pad, device = max(len(job.prompt) for job in batch), self._ends[0], self._network.device
        ids = torch.tensor([[pad] * (width - len(job.prompt)) + job.prompt for job in batch], device=device)
        mask = torch.tensor([[0] * (width - len(job.prompt)) + [1] * len(job.prompt) for job in batch], device=device)
        torch.manual_seed(derive_seed(*(job.key for job in batch)))
        settings = {"max_new_tokens": batch[0].limit, "eos_token_id": self._ends, "pad_token_id": pad}
        rows = self._network.generate(input_ids=ids, attention_mask=mask, **settings | batch[0].sampling)
        completions = []
        for job, row in zip(batch, rows[:, width:].tolist(), strict=True):
            end = next((place for place, token in enumerate(row) if token in self._ends), len(row))
            text = self._tokenizer.decode(row[:end])  # special tokens stay: <tool_call> may be one
            usage = Usage(len(job.prompt), min(end + 1, len(row)))
            completions.append(Completion(text, cut_off=end == len(row), usage=usage))
        return completions

    async def aclose(self) -> None:
        if self._worker:
            self._worker.cancel()
        self._waiting.clear()
