"""Completions from a running server."""

import asyncio
import json
import logging
import random
import time
from collections.abc import Mapping
from email.utils import parsedate_to_datetime
from pathlib import Path
from typing import Any

import httpx

from awm_agents.client.chat import ChatRequest, Client, Completion
from awm_agents.client.endpoint import find_endpoint
from awm_agents.client.errors import EndpointError, RequestFailed
from awm_agents.client.wire import Fault, read_completion, without
from awm_agents.jsonl import compact
from awm_envs.errors import AwmError

log = logging.getLogger(__name__)

_CONNECT = {"timeout": {"connect": 10.0}}
_LONGEST_BACKOFF = 60.0
_LONGEST_RETRY_AFTER = 900.0


def retry_after(headers: Mapping[str, str]) -> float | None:
    """The seconds that the server asks for, given in milliseconds, in seconds or as a date."""
    try:
        if "retry-after-ms" in headers:
            return max(0.0, float(headers["retry-after-ms"]) / 1000)
        value = headers["retry-after"]
        return max(0.0, parsedate_to_datetime(value).timestamp() - time.time() if ":" in value else float(value))
    except (KeyError, ValueError):
        return None


class LiveClient(Client):
    """A model behind an OpenAI-compatible endpoint.

    At most `concurrency` requests are in flight, each for at most `timeout` seconds. A fault that may pass is
    tried again `retries` times, after `backoff` seconds and then twice as long each time.
    """

    def __init__(
        self,
        model: str,
        *,
        base_url: str | None = None,
        api_key: str | None = None,
        concurrency: int = 16,
        timeout: float = 600.0,
        retries: int = 5,
        backoff: float = 1.0,
        journal: str | Path | None = None,
    ) -> None:
        super().__init__(model, journal)
        if concurrency < 1 or timeout <= 0 or retries < 0:
            raise AwmError("concurrency and timeout must be above 0, and retries at least 0")
        self._endpoint = find_endpoint(model, base_url, api_key)
        self._timeout, self._retries, self._backoff = timeout, retries, backoff
        self._concurrency = concurrency
        self._slots = asyncio.Semaphore(concurrency)
        self._headers = httpx.Headers(self._endpoint.headers)
        # A bare transport for each connection: httpx's client scans its pool and its cookies on every request,
        # which costs more than the request.
        self._idle: list[httpx.AsyncHTTPTransport] = []
        self._tls = httpx.create_ssl_context()
        self._reached = self._answered = False
        self._quiet_until = 0.0

    async def _complete(self, request: ChatRequest) -> Completion:
        async with self._slots:
            http = self._idle.pop() if self._idle else httpx.AsyncHTTPTransport(self._tls, proxy=self._endpoint.proxy)
            try:
                return await self._keep_trying(http, request)
            finally:
                self._idle.append(http)

    async def _keep_trying(self, http: httpx.AsyncHTTPTransport, request: ChatRequest) -> Completion:
        for failures in range(self._retries + 1):
            while (quiet := self._quiet_until - time.monotonic()) > 0:
                await asyncio.sleep(quiet)
            last = failures == self._retries
            try:
                outcome = await self._try(http, request)
            except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError) as error:
                outcome = self._describe(error)
                if last or not self._reached:  # a server that did answer may only be restarting
                    raise EndpointError(f"Can't connect to {self._endpoint} ({outcome}). Is it running?") from None
            except TimeoutError:
                outcome = f"no reply within {self._timeout:g} s"
            except httpx.HTTPError as error:
                outcome = self._describe(error)
            if isinstance(outcome, Completion):
                return outcome
            if not last:
                log.info("Trying %s again: %s", self._endpoint, outcome)
                await asyncio.sleep(min(self._backoff * 2**failures, _LONGEST_BACKOFF) * random.uniform(0.5, 1))
        raise RequestFailed(f"{self._endpoint} failed {self._retries + 1} times, last with: {outcome}")

    async def _try(self, http: httpx.AsyncHTTPTransport, request: ChatRequest) -> Completion | str:
        """A completion, or the cause of a fault that may pass."""
        sent = without(request.body(self.model), self.refused)
        content = compact(sent) if self.refused else request.body_json(self.model)
        post = httpx.Request("POST", self._endpoint.url, headers=self._headers, content=content, extensions=_CONNECT)
        async with asyncio.timeout(self._timeout):
            response = await http.handle_async_request(post)
            await response.aread()
        self._reached = True
        reply: Any = self._endpoint.redact(response.content.decode(errors="replace"))
        try:
            reply = json.loads(reply)
        except (ValueError, RecursionError):
            if response.is_success and not self._answered and reply.lstrip().startswith("<"):
                raise EndpointError(f"{self._endpoint} serves a web page, not a model. Check the base URL.") from None
        if response.is_success and (completion := read_completion(reply)):
            self._answered = True
            return completion

        fault = Fault.read(response.status_code, reply)
        if name := fault.refused_parameter(sent):
            if name not in self.refused:
                log.warning("%s refuses %s: %s", self.model, name, fault.message)
            self.refused.add(name)
            return await self._try(http, request)
        if error := fault.final_error(str(self._endpoint)):
            raise error
        if (wait := retry_after(response.headers)) is not None:
            if wait > _LONGEST_RETRY_AFTER:
                raise EndpointError(f"{self._endpoint} asks for a wait of {wait:.0f} s ({fault}). Run again then.")
            self._quiet_until = max(self._quiet_until, time.monotonic() + wait)  # the limit binds every request
        return str(fault)

    def _describe(self, error: httpx.HTTPError) -> str:
        return self._endpoint.redact(str(error) or type(error).__name__)

    async def aclose(self) -> None:
        while self._idle:
            await self._idle.pop().aclose()
        self._slots = asyncio.Semaphore(self._concurrency)  # the old one is tied to its event loop
