"""Value pools: Faker's output, frozen, because it changes between Faker's releases."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path

import awm_schemas
from awm_envs.corpus.stored import INDEX, POOLS, read_stored
from awm_envs.errors import AwmError
from awm_envs.hashing import derive_seed

STANDARD = (
    *("name", "first_name", "first_name_female", "first_name_male", "last_name", "user_name", "email"),
    *("company_email", "phone_number", "company", "job", "street_name", "street_address", "city", "state"),
    *("postcode", "country", "word", "color_name", "language_name", "license_plate"),
)
_SIZE = 800


def pools_for(world_file: Path) -> Mapping[str, Sequence[str]]:
    """The pools of the built corpus that a file is in; for a plain file, the shipped ones."""
    built = (
        folder for folder in world_file.resolve().parents if (folder / POOLS).is_file() and (folder / INDEX).exists()
    )
    path = next(built, awm_schemas.FOLDER) / POOLS
    return _read(path, path.stat().st_mtime_ns)


@lru_cache(maxsize=8)
def _read(path: Path, _modified: int) -> Mapping[str, Sequence[str]]:
    pools: dict[str, list[str]] = read_stored(path, "pools")["pools"]
    for name, pool in pools.items():
        if not isinstance(pool, list) or set(map(type, pool)) != {str}:
            raise AwmError(f"{path}: the pool {name} must be a list of texts.")
    return pools


def make_pools(names: Iterable[str], seed: int, locale: str) -> dict[str, list[str]]:
    """A pool for each name that is a text provider in the locale. Each has its own seed, so none affects another."""
    from faker import Faker

    try:
        faker = Faker(locale)
    except AttributeError:
        raise AwmError(f"Faker has no locale {locale!r}. Try one such as en_US, de_DE or ja_JP.") from None
    pools = {}
    for name in names:
        provider = next((getattr(p, name) for p in faker.providers if hasattr(p, name)), None)
        faker.seed_instance(derive_seed("pool", seed, name))
        try:
            if provider is None or not isinstance(provider(), str):
                continue
            values = list(dict.fromkeys(" ".join(provider().split()) for _ in range(2 * _SIZE)))
        except Exception:  # a provider that needs arguments or another package, in whichever way it says so
            continue
        if name == "name":
            values.sort(key=lambda value: len(value.split()))  # titles and degrees last, where the cut falls
        pools[name] = values[:_SIZE]
    return pools
