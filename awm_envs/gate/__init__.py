"""The gate: admit a world only on evidence. Each finding gives file, line, cause and a likely mend."""

from awm_envs.gate.run import check_file, check_world

__all__ = ["check_file", "check_world"]
