"""What a server is started with, and which combinations are safe to start."""

import ipaddress
import math
import re
from dataclasses import dataclass, field

from awm_envs import AwmError

TOKEN_VARIABLE = "AWM_ENVS_TOKEN"
_TOKEN = re.compile(r"[!-~]{16,}")
_HOST_NAME = re.compile(r"[A-Za-z0-9_]([A-Za-z0-9_.-]*[A-Za-z0-9_])?")


def ip_literal(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    """The address that `host` spells out, or None for a name. Names are never looked up."""
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def is_loopback(host: str) -> bool:
    """Whether `host` can only mean this machine."""
    address = ip_literal(host)
    return host.lower() == "localhost" if address is None else address.is_loopback


@dataclass(frozen=True)
class Settings:
    """A server's address, guards and limits. Settings that would open it to others without a token are refused."""

    host: str = "127.0.0.1"
    token: str | None = field(default=None, repr=False)
    allowed_hosts: tuple[str, ...] = ()
    solutions: bool = False
    max_episodes: int = 10_000
    idle_seconds: float = 1800.0
    max_body_bytes: int = 4 * 2**20  # room for the longest action, however it is escaped

    def __post_init__(self) -> None:
        for name in self.allowed_hosts:
            if not (_HOST_NAME.fullmatch(name) or ip_literal(name)):
                raise AwmError(f"--allow-host takes a bare name such as envs.example.com, not {name!r}.")
        if self.token is None:
            for host in (self.host, *self.allowed_hosts):
                if not is_loopback(host):
                    raise AwmError(
                        f"Other machines could reach a server at {host!r}, so it needs a token. "
                        f"Set {TOKEN_VARIABLE} to a secret, such as the output of `openssl rand -hex 32`."
                    )
        elif not _TOKEN.fullmatch(self.token):
            raise AwmError("The token must be at least 16 ASCII characters, with no spaces.")
        for limit in ("max_episodes", "idle_seconds", "max_body_bytes"):
            if not 0 < (value := getattr(self, limit)) < math.inf:
                raise AwmError(f"--{limit.replace('_', '-')} must be a number above 0, not {value}.")
