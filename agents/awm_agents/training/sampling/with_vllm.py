"""Sampling with vLLM, in the trainer's process and on its GPU. The two take turns with the memory."""

import os
from collections.abc import Iterable, Sequence

import torch

from awm_agents.training.models import compute_dtype
from awm_agents.training.recipe import Recipe
from awm_agents.training.sampling import Reply, Request
from awm_envs import AwmError

_DISCARD_WEIGHTS = 2


class VllmSampler:
    def __init__(self, source: str, recipe: Recipe, stops: Sequence[int], device: torch.device) -> None:
        if device.type != "cuda":
            raise AwmError('sampling.engine: vLLM needs a GPU, and torch sees none. "transformers" runs anywhere.')
        os.environ["VLLM_ENABLE_V1_MULTIPROCESSING"] = "0"  # the weights are handed over in memory
        os.environ.setdefault("VLLM_NO_USAGE_STATS", "1")
        from vllm import LLM

        self._stops = list(stops)
        self._engine = LLM(
            source,
            dtype="bfloat16" if compute_dtype(recipe, device) == torch.bfloat16 else "float32",
            # Under a launcher, each process runs an engine of its own, with the whole model.
            distributed_executor_backend="external_launcher" if torch.distributed.is_initialized() else "uni",
            max_model_len=recipe.episodes.context_tokens,
            gpu_memory_utilization=recipe.sampling.gpu_share,
            enable_prefix_caching=True,
            enable_sleep_mode=True,
            enable_extensible_kv_cache=False,  # it would cap torch's allocator, even while the engine sleeps
            logprobs_mode="processed_logprobs",  # so that the temperature counts
            generation_config="vllm",  # and a model's own top-k and top-p don't
        )
        self.sleep()

    def wake(self, weights: Iterable[tuple[str, torch.Tensor]]) -> None:
        torch.cuda.empty_cache()
        self._engine.wake_up(tags=["weights"])
        self._engine.collective_rpc("reload_weights", kwargs={"weights_iterator": weights})
        torch.cuda.empty_cache()
        self._engine.reset_prefix_cache()
        self._engine.wake_up(tags=["kv_cache"])

    def sleep(self) -> None:
        self._engine.sleep(level=_DISCARD_WEIGHTS)

    def generate(self, requests: Sequence[Request]) -> list[Reply]:
        from vllm import SamplingParams, TokensPrompt

        settings = [
            SamplingParams(
                temperature=request.temperature,
                max_tokens=request.max_tokens,
                seed=request.seed,
                stop_token_ids=self._stops,
                logprobs=0,
                detokenize=False,
            )
            for request in requests
        ]
        prompts = [TokensPrompt(prompt_token_ids=request.context) for request in requests]
        replies = []
        for result in self._engine.generate(prompts, settings, use_tqdm=False):
            (output,) = result.outputs
            logprobs = [each[token].logprob for token, each in zip(output.token_ids, output.logprobs, strict=True)]
            replies.append(Reply(list(output.token_ids), logprobs))
        return replies
