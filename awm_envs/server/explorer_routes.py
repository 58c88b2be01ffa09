"""The explorer's files. They hold no data, so they are served without the token, which the page then asks for."""

from importlib.resources import files
from pathlib import PurePath

from fastapi import APIRouter, Response

from awm_envs.server.replies import Refusal

_MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_FILES = {
    file.name: file
    for file in (files("awm_envs.server") / "explorer").iterdir()
    if PurePath(file.name).suffix in _MEDIA_TYPES
}
# Nothing loads from elsewhere, and with Trusted Types the browser itself refuses to turn a string into markup.
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
    ),
    "Referrer-Policy": "same-origin",
}

PATHS = frozenset({"/", *(f"/explorer/{name}" for name in _FILES)})
router = APIRouter(include_in_schema=False)


@router.get("/")
async def page() -> Response:
    return await file("index.html")


@router.get("/explorer/{name}")
async def file(name: str) -> Response:
    if name not in _FILES:
        raise Refusal(404, "no_route", "The explorer has no such file.")
    return Response(_FILES[name].read_bytes(), headers=_HEADERS, media_type=_MEDIA_TYPES[PurePath(name).suffix])
