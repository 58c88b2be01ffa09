# The GRPO recipe of Agent World Model (arXiv 2602.10090), on top of verl's defaults:
#
#   python -m verl.trainer.main_ppo --config-path pkg://awm_envs.adapters.verl --config-name paper
#
# The reward, the protocol and the limit of 20 turns are in the data set: see docs/adapters.md.
# "Ours" marks a value that the recipe leaves open.

hydra:
  searchpath:
    - pkg://verl.trainer.config

defaults:
  - ppo_trainer
  - _self_

awm:
  turn_tokens: 2048
  history_turns: 3

data:
  train_files: train.parquet
  val_files: validation.parquet
  train_batch_size: 64
  # 32,000 tokens of context. Ours: the split. Under the meta protocol the list of tools is part of the response.
  max_prompt_length: 4000
  max_response_length: 28000

algorithm:
  adv_estimator: grpo
  norm_adv_by_std_in_grpo: true
  use_kl_in_reward: false

actor_rollout_ref:
  model:
    path: Qwen/Qwen3-4B
    external_lib: awm_envs.adapters.verl
  actor:
    optim:
      lr: 7.0e-7
    ppo_mini_batch_size: 16
    use_kl_loss: true
    kl_loss_coef: 0.001
    entropy_coeff: 0
    clip_ratio_high: 0.28
    policy_loss:
      loss_mode: gspo # the sequence-level importance ratio
    # Ours: micro-batches by token count, with room for one whole context.
    use_dynamic_bsz: true
    ppo_max_token_len_per_gpu: 32000
  rollout:
    name: vllm
    n: 16
    temperature: 1.0
    max_model_len: 32000
    tensor_model_parallel_size: 1 # ours

trainer:
  total_training_steps: 96
  # Ours, from here on.
  project_name: awm-envs
  experiment_name: paper
  logger: [console]
  save_freq: 16
  test_freq: 16
