"""Multi-turn GRPO, behind `awm-envs train`. Start reading at `loop.py`."""
