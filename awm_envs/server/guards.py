"""The checks that every request passes before any route sees it: Host, Origin, token and body."""

import re
import secrets
from functools import lru_cache

from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from awm_envs.server.replies import Refusal
from awm_envs.server.settings import Settings, ip_literal, is_loopback

_AUTHORITY = re.compile(r"(?:\[(?P<ipv6>[0-9a-f:.]+)\]|(?P<name>[a-z0-9_.-]+))(?::[0-9]{1,5})?")
_EVERY_REPLY = [(b"x-content-type-options", b"nosniff"), (b"cache-control", b"no-store")]


class Guards:
    """ASGI middleware. It is written against bare ASGI because it runs on every step."""

    def __init__(self, app: ASGIApp, settings: Settings, open_paths: frozenset[str]) -> None:
        self._app = app
        self._settings = settings
        self._open_paths = open_paths

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *_EVERY_REPLY]
            await send(message)

        headers: dict[bytes, bytes] = dict(scope["headers"])
        try:
            self._check_site(headers)
            if scope["path"] not in self._open_paths:
                self._check_token(headers)
            unread = [await self._read_body(headers, receive)]
        except Refusal as refusal:
            await refusal.reply()(scope, receive, send_with_headers)
            return
        except ClientDisconnect:
            return

        async def receive_again() -> Message:
            return {"type": "http.request", "body": unread.pop()} if unread else await receive()

        await self._app(scope, receive_again, send_with_headers)

    def _check_site(self, headers: dict[bytes, bytes]) -> None:
        """Keep out web pages: by DNS rebinding they send a foreign Host, and otherwise a foreign Origin."""
        host = headers.get(b"host", b"").decode("latin-1").lower()
        if not _answers_to(self._settings, host):
            message = f"This server doesn't answer to the host {host[:100]!r}. Start it with --allow-host NAME."
            raise Refusal(421, "bad_host", message)
        if b"origin" in headers:
            origin = headers[b"origin"].decode("latin-1").lower()
            if origin not in (f"http://{host}", f"https://{host}"):
                raise Refusal(403, "bad_origin", f"Only this server's own pages may call it, not {origin[:100]!r}.")

    def _check_token(self, headers: dict[bytes, bytes]) -> None:
        if self._settings.token is None:
            return
        scheme, _, given = headers.get(b"authorization", b"").partition(b" ")
        if scheme.lower() != b"bearer" or not secrets.compare_digest(given.strip(), self._settings.token.encode()):
            cause = "The token is wrong" if given else "This server needs its token"
            message = f"{cause}. Send it in the header 'Authorization: Bearer TOKEN'."
            raise Refusal(401, "bad_token", message, {"WWW-Authenticate": "Bearer"})

    async def _read_body(self, headers: dict[bytes, bytes], receive: Receive) -> bytes:
        declared = headers.get(b"content-length", b"")
        if declared.isdigit():
            self._check_size(int(declared))
        body = bytearray()
        more = True
        while more:
            message = await receive()
            if message["type"] == "http.disconnect":
                raise ClientDisconnect
            body += message.get("body", b"")
            self._check_size(len(body))
            more = message.get("more_body", False)
        if body and headers.get(b"content-type", b"").partition(b";")[0].strip().lower() != b"application/json":
            raise Refusal(415, "not_json", "Send the body as JSON, with the header 'Content-Type: application/json'.")
        return bytes(body)

    def _check_size(self, size: int) -> None:
        if size > (limit := self._settings.max_body_bytes):
            message = f"The body is over this server's limit of {limit:,} bytes (--max-body-bytes)."
            raise Refusal(413, "body_too_large", message)


@lru_cache(maxsize=64)
def _answers_to(settings: Settings, authority: str) -> bool:
    if not (match := _AUTHORITY.fullmatch(authority)):
        return False
    host = match["ipv6"] or match["name"]
    if is_loopback(host):
        return True
    if ip_literal(host) is not None and not is_loopback(settings.host):
        return True  # Rebinding needs a name, and a machine can't know every address that is forwarded to it.
    return host in {name.lower() for name in (settings.host, *settings.allowed_hosts)}
