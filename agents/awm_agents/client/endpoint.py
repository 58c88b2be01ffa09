"""Where a model is served, and the secrets that open it."""

import base64
import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import quote
from urllib.request import getproxies, proxy_bypass

import httpx

from awm_agents.client.errors import EndpointError

# Anything shorter is a placeholder such as "EMPTY", and hiding it would garble ordinary text.
_SHORTEST_SECRET = 8


@dataclass(frozen=True)
class Endpoint:
    url: httpx.URL = field(repr=False)
    headers: Mapping[str, str] = field(repr=False)
    secrets: tuple[str, ...] = field(repr=False)
    proxy: str | None = field(repr=False)

    def __str__(self) -> str:
        return str(self.url.copy_with(query=None))

    def redact(self, text: str) -> str:
        """Servers quote a wrong key back, so all that they send passes through here."""
        for secret in self.secrets:
            text = text.replace(secret, "[key]")
        return text


def _variable(*names: str) -> str:
    return next((value for name in names if (value := os.environ.get(name, "").strip())), "")


def _parse(base_url: str) -> httpx.URL:
    try:
        url = httpx.URL(base_url.strip())
    except httpx.InvalidURL:
        url = httpx.URL()
    if url.scheme not in ("http", "https") or not url.host or (url.port or 0) > 65535:
        raise EndpointError("The base URL is not a web address. It should look like http://localhost:8000/v1.")
    return url


def _proxy(url: httpx.URL) -> str | None:
    """The proxy that HTTPS_PROXY, NO_PROXY and the like ask for."""
    proxies = getproxies()
    proxy = None if proxy_bypass(url.netloc.decode()) else proxies.get(url.scheme) or proxies.get("all")
    return proxy and (proxy if "://" in proxy else f"http://{proxy}")


def find_endpoint(model: str, base_url: str | None = None, api_key: str | None = None) -> Endpoint:
    """Fill in what isn't given from the variables that OpenAI's own SDK reads."""
    base_url = base_url or _variable("OPENAI_BASE_URL", "OPENAI_API_BASE")
    azure = "" if base_url else _variable("AZURE_OPENAI_ENDPOINT")
    key = (api_key or _variable("AZURE_OPENAI_API_KEY" if azure else "OPENAI_API_KEY")).strip()
    if not (base_url or azure or key):
        raise EndpointError(
            "No model endpoint is set. Give --base-url or OPENAI_BASE_URL for your own server, "
            "or OPENAI_API_KEY for OpenAI."
        )
    if not (key.isascii() and key.isprintable()):
        raise EndpointError("The API key holds a character that no key has. Copy it again.")

    url = _parse(base_url or azure or "https://api.openai.com/v1")
    path = url.path.rstrip("/").removesuffix("/chat/completions")
    if azure and "/openai" not in path:
        version = _variable("OPENAI_API_VERSION")
        path += f"/openai/deployments/{quote(model, safe='')}" if version else "/openai/v1"
        url = url.copy_set_param("api-version", version) if version else url

    headers = {
        "Content-Type": "application/json",
        "User-Agent": "awm-envs",
        "OpenAI-Organization": _variable("OPENAI_ORG_ID"),
        "OpenAI-Project": _variable("OPENAI_PROJECT_ID"),
    }
    if azure or url.host.endswith(".azure.com"):
        headers["api-key"] = key
    elif key:
        headers["Authorization"] = f"Bearer {key}"
    login = base64.b64encode(f"{url.username}:{url.password}".encode()).decode() if url.userinfo else ""
    if login:
        headers["Authorization"] = f"Basic {login}"
    return Endpoint(
        url.copy_with(path=f"{path}/chat/completions", userinfo=b""),
        {name: value for name, value in headers.items() if value},
        tuple(secret for secret in (key, url.password, login) if len(secret) >= _SHORTEST_SECRET),
        _proxy(url),
    )
