"""Our calls against the installed vLLM. Its engine needs a GPU, so a stand-in takes its place.

The stand-in binds every call to the signature in vLLM's source, and the values that cross are vLLM's own classes.
"""

import ast
import json
import os
import re
from importlib.util import find_spec
from pathlib import Path

import pytest
import torch

from awm_agents.training.sampling import Request, open_sampler
from awm_agents.training.sampling.with_transformers import TransformersSampler
from awm_envs import AwmError
from tests.training.setups import learner_for, recipe_with

pytestmark = pytest.mark.heavy
vllm = pytest.importorskip("vllm")
SOURCE = Path(find_spec("vllm").origin).parent


def definition(file, name):
    (found,) = [node for node in ast.parse((SOURCE / file).read_text()).body if getattr(node, "name", "") == name]
    return found


def bind(owner, method, *args, **kwargs):
    """Call an empty function that has the real method's parameters. Returns what its `**kwargs` took."""
    parameters = [node for node in owner.body if getattr(node, "name", "") == method][-1].args
    names = [each.arg for each in parameters.args[1:]]
    optional = len(names) - len(parameters.defaults)
    listed = [name + "=None" * (n >= optional) for n, name in enumerate(names)]
    if parameters.kwonlyargs:
        pairs = zip(parameters.kwonlyargs, parameters.kw_defaults, strict=True)
        listed += ["*", *(each.arg + "=None" * (default is not None) for each, default in pairs)]
    rest = ["**rest"] if parameters.kwarg else []
    return eval(f"lambda {', '.join(listed + rest)}: {'rest' if rest else {}}")(*args, **kwargs)


def choices(file, name):
    return ast.literal_eval(re.search(rf"^{name} = Literal(\[.*?\])", (SOURCE / file).read_text(), re.S | re.M)[1])


LLM = definition("entrypoints/llm.py", "LLM")


class Engine:
    """Samples with transformers, and refuses what a sleeping engine can't do."""

    def __init__(self, *args, **kwargs):
        fields = {
            node.target.id for node in definition("engine/arg_utils.py", "EngineArgs").body if hasattr(node, "target")
        }
        assert set(bind(LLM, "__init__", *args, **kwargs)) <= fields
        assert kwargs["logprobs_mode"] in choices("config/model.py", "LogprobsMode")
        assert kwargs["dtype"] in choices("config/model.py", "ModelDType")
        assert kwargs["distributed_executor_backend"] in choices("config/parallel.py", "DistributedExecutorBackend")
        assert os.environ["VLLM_ENABLE_V1_MULTIPROCESSING"] == "0"
        self.settings, self.source, self.awake, self.weights = kwargs, args[0], {"weights", "kv_cache"}, None

    def sleep(self, *args, **kwargs):
        bind(LLM, "sleep", *args, **kwargs)
        assert self.settings["enable_sleep_mode"]
        self.awake, self.weights, self.fresh = set(), None, False

    def wake_up(self, *args, **kwargs):
        bind(LLM, "wake_up", *args, **kwargs)
        self.awake |= set(kwargs["tags"])

    def reset_prefix_cache(self, *args, **kwargs):
        bind(LLM, "reset_prefix_cache", *args, **kwargs)
        self.fresh = self.weights is not None

    def collective_rpc(self, *args, **kwargs):
        bind(LLM, "collective_rpc", *args, **kwargs)
        bind(definition("v1/worker/gpu_worker.py", "Worker"), args[0], **kwargs["kwargs"])
        assert self.awake == {"weights"}
        self.weights = list(kwargs["kwargs"]["weights_iterator"])

    def generate(self, prompts, settings, **kwargs):
        from vllm.logprobs import Logprob

        bind(LLM, "generate", prompts, settings, **kwargs)
        assert (self.awake, self.fresh) == ({"weights", "kv_cache"}, True)
        assert all(prompt.keys() <= vllm.TokensPrompt.__required_keys__ for prompt in prompts)
        assert all((each.top_p, each.top_k, each.logprobs) == (1, 0, 0) for each in settings)
        inner = TransformersSampler(self.source, recipe_with(), settings[0].stop_token_ids, torch.device("cpu"))
        inner.wake(self.weights)
        pairs = zip(prompts, settings, strict=True)
        results = []
        for reply in inner.generate(
            [Request(0, p["prompt_token_ids"], s.max_tokens, s.temperature, s.seed) for p, s in pairs]
        ):
            logprobs = [{token: Logprob(value)} for token, value in zip(reply.ids, reply.logprobs, strict=True)]
            output = vllm.CompletionOutput(0, "", tuple(reply.ids), None, logprobs)
            results.append(vllm.RequestOutput("0", None, None, None, [output], True))
        return results


@pytest.fixture
def engine(monkeypatch):
    monkeypatch.setitem(vars(vllm), "LLM", Engine)
    monkeypatch.setattr(os, "environ", dict(os.environ))


def test_it_samples_what_the_other_sampler_does_and_takes_new_weights(qwen, engine):
    recipe, learner = recipe_with(sampling__engine="vllm"), learner_for(qwen, model__lora_rank=4)
    ours = open_sampler(qwen, recipe, [1, 2], torch.device("cuda"))
    other = open_sampler(qwen, recipe_with(), [1, 2], torch.device("cpu"))
    requests, seen = [Request(0, [5, 6, 7], 4, temperature, 2**47) for temperature in (0.0, 0.7)], []
    for _ in range(2):
        ours.wake(learner.policy.weights())
        other.wake(learner.policy.weights())
        seen.append(ours.generate(requests))
        assert seen[-1] == other.generate(requests)
        ours.sleep()
        for weight in learner.policy.trained:
            torch.nn.init.normal_(weight, std=0.1)
    assert seen[0] != seen[1]
    assert ours._engine.settings["enable_prefix_caching"]


def test_the_stand_in_refuses_what_vllm_would(qwen):
    with pytest.raises(TypeError):
        bind(LLM, "wake_up", tag="weights")
    with pytest.raises(AssertionError):
        Engine(qwen, enable_sleep=True)


def test_vllm_knows_the_architecture_that_a_checkpoint_names(qwen, tmp_path):
    from transformers import AutoTokenizer

    learner_for(qwen, model__lora_rank=4).policy.export(tmp_path, AutoTokenizer.from_pretrained(qwen))
    (name,) = json.loads((tmp_path / "config.json").read_text())["architectures"]
    assert f'"{name}": (' in (SOURCE / "model_executor/models/registry.py").read_text()


def test_without_a_gpu_the_key_is_named(qwen):
    with pytest.raises(AwmError, match=r"sampling\.engine: vLLM needs a GPU"):
        open_sampler(qwen, recipe_with(sampling__engine="vllm"), [1], torch.device("cpu"))
