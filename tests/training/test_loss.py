import pytest
import torch

from awm_agents.training.loss import Tokens, grpo_loss
from awm_agents.training.recipe import Grpo
from tests.training.setups import learner_for, random_groups

pytestmark = pytest.mark.heavy


def gradient(now, advantage, **fixed):
    logprobs = torch.tensor(now, requires_grad=True)
    zeros = torch.zeros(len(now))
    sampler = torch.tensor(fixed.pop("sampler")) if "sampler" in fixed else zeros
    tokens = Tokens(torch.zeros(len(now), dtype=torch.long), zeros + advantage, sampler, zeros, None)
    loss, _ = grpo_loss(logprobs, tokens, Grpo(steps=1, **fixed))
    return torch.autograd.grad(loss, logprobs)[0].tolist()


def test_clipping_is_wider_above_than_below():
    ratios = torch.tensor([0.75, 0.85, 1.25, 1.3]).log().tolist()
    assert gradient(ratios, 1.0) == pytest.approx([-0.75, -0.85, -1.25, 0])
    assert gradient(ratios, -1.0) == pytest.approx([0, 0.85, 1.25, 1.3])


def test_a_sequences_tokens_share_one_ratio():
    assert gradient([0.5, -0.5], 1.0, ratio="sequence") == pytest.approx([-1, -1])


def test_the_correction_for_the_sampler_is_capped():
    assert gradient([0.0, 0.0], 1.0, sampler=[0.6931472, -9.0], sampler_ratio_cap=3.0) == pytest.approx([-0.5, -3])


@pytest.mark.parametrize("ratio", ["token", "sequence"])
def test_loss_and_gradient_equal_trls_on_one_batch(qwen, tmp_path, ratio):
    trl, datasets = pytest.importorskip("trl"), pytest.importorskip("datasets")
    (rows,) = random_groups(1)
    learner = learner_for(qwen, grpo__ratio=ratio, grpo__kl=0.05, sampling__temperature=0.8)
    logprobs = learner.policy.logprobs(rows, 0.8)
    torch.manual_seed(0)
    row = torch.tensor([n for n, each in enumerate(rows) for _ in each.targets])
    advantages = torch.tensor([1.0, -1.0, 0.5, -0.5])
    old = logprobs.detach() + 0.3 * torch.randn_like(logprobs) - torch.tensor([0.6, 0.0, 0.0, -0.6])[row]
    sampler, reference = (old + 0.6 * torch.randn_like(old) for _ in range(2))
    total, sums = grpo_loss(logprobs, Tokens(row, advantages[row], sampler, old, reference), learner._recipe.grpo)
    (total / len(row)).backward()
    assert 0 < sums["clip_fraction"] < len(row)

    objective = {"beta": 0.05, "epsilon": 0.2, "epsilon_high": 0.28, "importance_sampling_level": ratio}
    objective |= {"temperature": 0.8, "loss_type": "dapo", "use_bias_correction_kl": False}
    objective |= {"vllm_importance_sampling_mode": "token_truncate", "vllm_importance_sampling_clip_max": 2.0}
    plain = {"use_cpu": True, "bf16": False, "report_to": "none", "gradient_checkpointing": False}
    config = trl.GRPOConfig(str(tmp_path), num_generations=4, per_device_train_batch_size=4, **objective, **plain)
    data = datasets.Dataset.from_list([{"prompt": "unused"}])
    trainer = trl.GRPOTrainer(qwen, lambda **_: [], config, train_dataset=data)
    # With these, its loss applies the correction that it would for vLLM.
    trainer.use_vllm = trainer.vllm_importance_sampling_correction = True
    trainer.current_gradient_accumulation_steps = 1

    start, width = rows[0].targets[0], max(len(each.ids) for each in rows)
    ids = torch.tensor([each.ids + [0] * (width - len(each.ids)) for each in rows])
    present = torch.tensor([[at < len(each.ids) for at in range(start, width)] for each in rows]).long()
    sampled = torch.tensor([[at in each.targets for at in range(start, width)] for each in rows])

    def padded(values):
        return torch.zeros(sampled.shape).masked_scatter(sampled, values)

    inputs = {
        "prompt_ids": ids[:, :start],
        "prompt_mask": torch.ones(4, start, dtype=torch.long),
        "completion_ids": ids[:, start:],
        "completion_mask": present,
        "tool_mask": sampled.long(),
        "advantages": advantages,
        "old_per_token_logps": padded(old),
        "ref_per_token_logps": padded(reference),
        "sampling_per_token_logps": padded(sampler),
        "num_items_in_batch": sampled.sum(),
    }
    theirs = trainer._compute_loss(trainer.model.train(), inputs)
    theirs.backward()
    assert (total / len(row)).item() == pytest.approx(theirs.item(), rel=1e-4)
    for ours, their in zip(learner.policy.trained, trainer.model.parameters(), strict=True):
        torch.testing.assert_close(ours.grad, their.grad, rtol=1e-3, atol=1e-5)
