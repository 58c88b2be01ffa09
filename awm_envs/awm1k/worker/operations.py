"""OpenAPI operations as tools: one flat object of arguments, and the HTTP request that they stand for."""

import json
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlencode

_METHODS = ("get", "post", "put", "patch", "delete")


@dataclass
class Operation:
    """`places` gives, for each place in a request, the arguments that go there."""

    method: str
    path: str
    description: str
    properties: dict[str, Any] = field(default_factory=dict)
    required: list[str] = field(default_factory=list)
    places: dict[str, list[str]] = field(default_factory=dict)
    nullable: set[str] = field(default_factory=set)
    body: str = ""  # "fields", "open" (an object with any keys), "whole" (no object) or "form"

    def add(self, name: str, place: str, schema: dict[str, Any], required: bool) -> None:
        self.properties.setdefault(name, schema)
        self.places.setdefault(place, []).append(name)
        if required and name not in self.required:
            self.required.append(name)

    def parameters(self) -> dict[str, Any]:
        extras = {"required": self.required, "additionalProperties": self.body == "open"}
        return {"type": "object", "properties": self.properties} | {k: v for k, v in extras.items() if v}

    def path_fault(self, arguments: dict[str, Any]) -> str:
        """A value that would leave its place in the path, and so could reach another operation."""
        for name in self.places.get("path", ()):
            if arguments.get(name) in (None, ""):
                return f"it needs {name}"
            if "/" in _text(arguments[name]):
                return f"{name} can't hold a slash"
        return ""

    def request(self, arguments: dict[str, Any]) -> tuple[dict[str, Any], bytes]:
        """An ASGI scope and a body. A null counts as left out, other than in a field of the body that takes one."""
        given = {name: value for name, value in arguments.items() if value is not None or name in self.nullable}
        at = {
            place: {name: given[name] for name in self.places.get(place, ()) if given.get(name) is not None}
            for place in ("path", "query", "header")
        }
        path = self.path
        for name, value in at["path"].items():
            path = path.replace(f"{{{name}}}", _text(value))
        fields = {k: v for k, v in given.items() if k in self.places.get("body", ()) or k not in self.properties}
        if self.body == "form":
            kind, body = "application/x-www-form-urlencoded", _encoded(fields)
        else:
            content = fields.get("body") if self.body == "whole" else fields
            kind, body = "application/json", json.dumps(content).encode() if self.body else b""
        headers = {"host": "localhost", "content-type": kind, "content-length": len(body), **at["header"]}
        scope = {
            "type": "http",
            "asgi": {"version": "3.0", "spec_version": "2.4"},
            "http_version": "1.1",
            "method": self.method,
            "scheme": "http",
            "path": path,
            "root_path": "",
            "query_string": _encoded(at["query"]),
            "headers": [(k.lower().encode(), _text(v).encode(errors="replace")) for k, v in headers.items()],
        }
        return scope, body


def _text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value)


def _encoded(values: dict[str, Any]) -> bytes:
    pairs = [(k, _text(item)) for k, v in values.items() for item in (v if isinstance(v, list) else [v])]
    return urlencode(pairs, errors="replace").encode()


def read_operations(document: dict[str, Any]) -> dict[str, Operation]:
    """By `operationId`; of two with one id, the first."""
    found: dict[str, Operation] = {}
    models = document.get("components", {}).get("schemas", {})
    for path, methods in document.get("paths", {}).items():
        for method, spec in methods.items():
            if method in _METHODS and spec["operationId"] not in found:
                found[spec["operationId"]] = _operation(method, path, spec, models)
    return found


def _operation(method: str, path: str, spec: dict[str, Any], models: dict[str, Any]) -> Operation:
    sentences = dict.fromkeys(spec.get(key, "").strip().rstrip(".") for key in ("summary", "description"))
    operation = Operation(method.upper(), path, " ".join(f"{text}." for text in sentences if text))
    for parameter in spec.get("parameters", ()):
        notes = {key: parameter[key] for key in ("description", "example") if key in parameter}
        schema = _simplified(parameter.get("schema", {}) | notes, models)
        operation.add(parameter["name"], parameter["in"], schema, parameter.get("required", False))
    if content := spec.get("requestBody", {}).get("content"):
        kind, media = next(iter(content.items()))
        _add_body(operation, media.get("schema", {}), models, spec["requestBody"].get("required", False))
        if "form" in kind:
            operation.body = "form"
    return operation


def _add_body(operation: Operation, schema: dict[str, Any], models: dict[str, Any], required: bool) -> None:
    body, _ = _resolved(schema, models)
    if "properties" in body:
        operation.body = "fields"
        for name, inner in body["properties"].items():
            if name not in operation.properties and {"type": "null"} in inner.get("anyOf", ()):
                operation.nullable.add(name)
            operation.add(name, "body", _simplified(inner, models), required and name in body.get("required", ()))
    elif body.get("type") == "object":
        operation.body = "open"
    else:
        operation.body = "whole"
        operation.add("body", "body", _simplified(schema, models), required)


def _resolved(schema: dict[str, Any], models: dict[str, Any]) -> tuple[dict[str, Any], str]:
    """A schema without its wrappers (a reference, or a choice of one type and null), and the model that it names."""
    for key in ("anyOf", "allOf"):
        if len(options := [option for option in schema.get(key, ()) if option != {"type": "null"}]) == 1:
            schema = options[0] | {name: value for name, value in schema.items() if name != key}
    model = schema.get("$ref", "").rpartition("/")[2]
    return models.get(model, {}) | {key: value for key, value in schema.items() if key != "$ref"}, model


def _simplified(schema: Any, models: dict[str, Any], within: tuple[str, ...] = ()) -> Any:
    if not isinstance(schema, dict):
        return schema
    schema, model = _resolved(schema, models)
    if model in within:
        return {"type": "object"}
    within = (*within, model) if model else within
    simple: dict[str, Any] = {}
    for key, value in schema.items():
        if key == "properties":
            simple[key] = {name: _simplified(inner, models, within) for name, inner in value.items()}
        elif key in ("anyOf", "oneOf", "allOf", "prefixItems"):
            simple[key] = [_simplified(inner, models, within) for inner in value]
        elif key == "examples" and isinstance(value, dict):  # OpenAPI's form, which JSON Schema forbids
            simple[key] = [each.get("value") if isinstance(each, dict) else each for each in value.values()]
        elif key not in ("title", "discriminator") and value is not None:
            simple[key] = _simplified(value, models, within) if key in ("items", "additionalProperties") else value
    return simple
