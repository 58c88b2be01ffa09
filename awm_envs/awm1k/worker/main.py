"""A worker's life: give up what it can, then answer requests until its parent goes."""

import json
import logging
import os
import sys
import warnings
from contextlib import suppress
from importlib import import_module

from . import wire
from .confinement import confine, die_with

# Loaded while files can be read: the standard modules that link to the system's libraries, and what every app needs.
_PRELOADED = """_strptime bz2 decimal hashlib lzma ssl unicodedata uuid xml.parsers.expat zlib
    sqlalchemy.dialects.sqlite sqlalchemy.ext.declarative"""


def main() -> None:
    options = json.loads(sys.argv[2])
    die_with(options["parent"])
    requests, replies = os.fdopen(os.dup(0), "rb", 0), os.fdopen(os.dup(1), "wb", 0)
    for stream in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    sys.path += [entry for entry in options["path"] if entry not in sys.path]
    warnings.simplefilter("ignore")
    logging.disable()
    sys.modules["pytest"] = None  # type: ignore[assignment]  # or time_machine would load it
    try:
        for name in _PRELOADED.split():
            with suppress(ImportError):
                import_module(name)
        from .host import Host

        host = Host(options["now"])
        lacking = confine(options["memory_mib"])
    except Exception as error:
        wire.send(replies, {"fault": f"{type(error).__name__}: {error}"})
        return
    wire.send(replies, {"value": lacking})
    sys.dont_write_bytecode = True
    try:
        while True:
            request, state = wire.receive(requests)
            reply, state = host.answer(request["verb"], request["scenario"], request["given"], state)
            wire.send(replies, reply | {"id": request["id"]}, state)
    except EOFError:
        os._exit(0)
    except MemoryError:
        os._exit(wire.OUT_OF_MEMORY)
