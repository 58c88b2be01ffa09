"""Random arguments that fit a tool's JSON schema, for agents that explore blindly."""

from datetime import date, timedelta
from random import Random
from typing import Any

_WORDS = ("north", "spare", "review", "blue", "second")


def random_arguments(schema: dict[str, Any], rng: Random) -> dict[str, Any]:
    """Every required argument of `schema` (a function's `parameters`), and now and then an optional one."""
    properties, required = schema.get("properties", {}), schema.get("required", ())
    optional = [name for name in properties if name not in required]
    names = [*required, *(name for name in optional if rng.random() < 1 / max(len(optional), 2))]
    return {name: _value(properties[name], rng) for name in names}


def _value(schema: dict[str, Any], rng: Random) -> Any:
    if "enum" in schema:
        return rng.choice(schema["enum"])
    low = schema.get("minimum", 1)
    high = schema.get("maximum", low + 19)
    match schema.get("type"):
        case "integer":
            return rng.randint(int(low), int(high))
        case "number":
            return min(max(round(rng.uniform(low, high), 2), low), high)
        case "boolean":
            return rng.random() < 0.5
        case "array":
            return [_value(schema.get("items", {}), rng) for _ in range(rng.randint(1, 3))]
        case "object":
            return random_arguments(schema, rng)
    day = date(2025, 1, 1) + timedelta(days=rng.randrange(3 * 365))
    moments = {"date": f"{day}", "date-time": f"{day}T{rng.randint(8, 17):02}:00:00Z"}
    return moments.get(schema.get("format", ""), rng.choice(_WORDS))
