"""The `awm-envs` command."""
