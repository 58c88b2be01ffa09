"""The knobs behind `difficulty`."""

import re
from dataclasses import dataclass

from awm_envs.errors import TaskError


@dataclass(frozen=True)
class Difficulty:
    """How tasks are drawn. `Difficulty()` is `"normal"`.

    Attributes:
        scale: The factor on the row count of every table that isn't fixed.
        requests: The fewest and the most requests in a task.
        max_calls: The most calls that the reference solution may make.
        extra_tools: How many tools to offer beyond those that the families can need; None offers all.

    >>> str(Difficulty(scale=3)), str(Difficulty.of("hard"))
    ('s3-r1to1-c24-tall', 'hard')
    """

    scale: float = 1
    requests: tuple[int, int] = (1, 1)
    max_calls: int = 24
    extra_tools: int | None = None

    def __post_init__(self) -> None:
        try:
            low, high = (self.requests, self.requests) if isinstance(self.requests, int) else self.requests
            counts = (low, high, self.max_calls, self.extra_tools or 0)
            valid = all(type(count) is int for count in counts) and 0.01 <= self.scale <= 1000
        except (TypeError, ValueError):
            valid = False
        if not (valid and 1 <= low <= high <= 10 and 1 <= self.max_calls <= 500 and 0 <= counts[3] <= 1000):
            raise TaskError(
                "A difficulty takes a scale of 0.01 to 1000, 1 to 10 requests as (fewest, most), max_calls of 1 to 500"
                f" and extra_tools of 0 to 1000 or None, not {self!r}."
            )
        object.__setattr__(self, "requests", (low, high))
        object.__setattr__(self, "scale", round(float(self.scale), 2))

    def __str__(self) -> str:
        tools = "all" if self.extra_tools is None else self.extra_tools
        knobs = f"s{self.scale:g}-r{self.requests[0]}to{self.requests[1]}-c{self.max_calls}-t{tools}"
        return _NAMES.get(self, knobs)

    @staticmethod
    def of(value: "str | Difficulty") -> "Difficulty":
        """The difficulty that a name, or the text of another difficulty, stands for."""
        if isinstance(value, Difficulty):
            return value
        if isinstance(value, str):
            if value in PRESETS:
                return PRESETS[value]
            if m := re.fullmatch(r"s(\d{1,4}(?:\.\d\d?)?)-r(\d\d?)to(\d\d?)-c(\d{1,3})-t(all|\d{1,4})", value):
                return Difficulty(float(m[1]), (int(m[2]), int(m[3])), int(m[4]), None if m[5] == "all" else int(m[5]))
        raise TaskError(f"difficulty must be 'easy', 'normal', 'hard' or a Difficulty, not {value!r}.")


PRESETS = {
    "easy": Difficulty(scale=0.4, max_calls=3, extra_tools=3),
    "normal": Difficulty(),
    "hard": Difficulty(scale=10, requests=(3, 5), max_calls=48),
}
_NAMES = {difficulty: name for name, difficulty in PRESETS.items()}
