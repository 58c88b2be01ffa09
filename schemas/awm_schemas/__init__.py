"""The shipped corpus as data: worlds by category, their index, value pools and the format's JSON Schema."""

from pathlib import Path

FOLDER = Path(__file__).parent
