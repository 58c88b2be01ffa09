"""The typed world: the keys that a world file may hold. The JSON Schema is made from these models."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError, WithJsonSchema, model_validator

from awm_envs import limits
from awm_envs.errors import Finding, WorldError, suggest
from awm_envs.format.source import Place, Source

FORMAT = 1

Name = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]*$", max_length=48)]
Text = Annotated[str, StringConstraints(min_length=1)]
# Editors type the scalars that we read as strings.
Scalar = Annotated[str, WithJsonSchema({"type": ["string", "number", "boolean"]})]


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _drop_empty_keys(cls, data: Any) -> Any:
        if isinstance(data, dict):
            return {key: value for key, value in data.items() if value is not None or key not in cls.model_fields}
        return data


class Rules(_Part):
    """What a call must meet, and when it breaks the policy."""

    does: str = Field(default="", description="What the tool does, for the agent.")
    require: dict[Text, Scalar] = Field(default={}, description="Error message: SQL condition that must hold.")
    breaks: dict[Name, Scalar] = Field(
        default={}, description="Policy key: SQL condition under which a call breaks it."
    )


class TableModel(_Part):
    """A table, with its seed data and derived tools."""

    about: str = Field(default="", description="What a row is, for the agent.")
    rows: Annotated[str, WithJsonSchema({"type": ["string", "integer"]})] | list[list[Scalar | None]] = Field(
        default="0",
        description="A count (12, 8..14, 2..4 per order_id), or literal rows that give the leading columns.",
    )
    fixed: bool = Field(default=False, description="Keep the row count at every difficulty.")
    owner: Name | None = Field(default=None, description="The column that leads to the user.")
    public: bool = Field(default=False, description="Others' rows can be read.")
    singular: Name | None = Field(default=None, description="The name of one row, as in get_<singular>.")
    unique: str | list[str | list[str]] = Field(default=[], description="Composite keys: `a, b` or `a, b where SQL`.")
    tools: str | list[str] = Field(
        default="", description="Derived tools: list, get, create(...), update(...), delete."
    )
    columns: dict[Name, Text] = Field(description="Column: value spec.", min_length=1, max_length=limits.COLUMNS)
    create: Rules | None = None
    update: Rules | None = None
    delete: Rules | None = None


class ToolModel(Rules):
    """A business tool."""

    args: dict[Name, Text] = Field(default={}, description="Argument: value spec.")
    let: dict[Name, Scalar] = Field(default={}, description="Name: SQL expression, worked out before the call.")
    do: Text | list[Text] = Field(
        default=[], description="INSERT, UPDATE and DELETE statements, run in one transaction."
    )
    returns: Text | None = Field(
        default=None, alias="return", description="A SELECT. By default, the row last written."
    )


class FamilyModel(_Part):
    """A task family: a request template with its reference solution."""

    ask: Text | Annotated[list[Text], Field(min_length=1)] = Field(description="What the user says, or phrasings.")
    pick: dict[Name, Text] = Field(default={}, description="Name: value spec, drawn for each task.")
    solve: Text | Annotated[list[Text], Field(min_length=1, max_length=4)] = Field(
        description="The reference solution, or it and its alternatives."
    )
    answer: Text | None = Field(default=None, description="The answer's type: int, money, real 1, list text ordered...")
    ignore: str | list[str] = Field(default=[], description="Columns that are not graded, as table.column.")
    ordered: bool = Field(default=False, description="The request fixes the order of the writes.")


class WorldModel(_Part):
    """One app, seen by one signed-in user."""

    model_config = ConfigDict(title="awm-envs world")

    format: int = Field(default=FORMAT, ge=1, le=FORMAT, description="The version of the file format.")
    name: str = Field(pattern=r"^[A-Z][A-Za-z0-9]*$", max_length=48, description="The world's name in ids.")
    version: int = Field(default=0, ge=0, le=9999, description="The world's version in ids.")
    category: Name
    about: Text = Field(max_length=1000, description="The app and its user, in a sentence.")
    me: Name = Field(description="The table whose first row is the user.")
    today: Text = Field(default="01-01..12-31", description="The season to draw the date from, as MM-DD..MM-DD.")
    policy: dict[Name, Text] = Field(
        default={}, description="Rules that the agent is told and the tools don't enforce."
    )
    tables: dict[Name, TableModel] = Field(min_length=1, max_length=limits.TABLES)
    views: dict[Name, Text] = Field(default={}, description="Name: SELECT, usable wherever SQL is.")
    setup: Text | list[Text] = Field(default=[], description="Statements that run after seeding.")
    invariants: dict[Text, Scalar] = Field(default={}, description="Description: SQL condition that always holds.")
    tools: dict[Name, ToolModel] = {}
    tasks: dict[Name, FamilyModel] = {}


def validate(source: Source) -> WorldModel:
    """Type a parsed file, or raise a WorldError with a finding for each mistake."""
    top = Place(source)
    if not isinstance(source.data, dict):
        raise top.error("A world is a mapping with keys such as name, tables and tasks.")
    stated = source.data.get("format")
    if isinstance(stated, str) and stated.isdecimal() and stated.lstrip("0") not in ("", str(FORMAT)):
        raise (top / "format").error(f"This release reads format {FORMAT}, not {stated}.", "Upgrade awm-envs.")
    try:
        return WorldModel.model_validate(source.data)
    except ValidationError as error:
        found = [_explain(source, dict(detail)) for detail in error.errors()]
    # A union reports each of its arms: keep one report for a place, and only the deepest places.
    places = {finding.path: finding for finding in reversed(found[:200])}
    parents = {path[:size] for path in places for size in range(len(path))}
    raise WorldError(sorted((f for path, f in places.items() if path not in parents), key=lambda f: f.line))


def _explain(source: Source, detail: dict[str, Any]) -> Finding:
    place: Place = Place(source)
    for key in detail["loc"]:
        if (*place.keys, key) in source.lines:
            place /= key
    given, last = detail["input"], str(detail["loc"][-1])
    match detail["type"]:
        case "missing":
            return (place / last).finding("This key is missing.", f"Add `{last}:`.")
        case "extra_forbidden":
            models: dict[tuple[object, int], type[_Part]] = {
                ("tables", 3): TableModel,
                ("tables", 4): Rules,
                ("tools", 3): ToolModel,
                ("tasks", 3): FamilyModel,
            }
            fields = models.get((place.keys[0], len(place.keys)), WorldModel).model_fields
            return place.finding("Unknown key.", suggest(last, (f.alias or name for name, f in fields.items())))
        case "string_pattern_mismatch":
            style = "CamelCase letters and digits" if place.keys == ("name",) else "lower_snake_case"
            mend = f"Use {style}. Inside {{ }}, quote a value that holds a comma."
            return place.finding(f"`{given}` is not a valid name.", mend)
        case "string_type" if given is None:
            return place.finding("This key has no value.", "Inside { }, quote a value that holds a comma.")
        case "string_type":
            return place.finding("Text is expected here.", "Quote a value that holds `: ` or starts with `{` or `[`.")
    return place.finding(f"{detail['msg']}.")


def json_schema() -> dict[str, Any]:
    """The JSON Schema of a world file, for editors."""
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **WorldModel.model_json_schema()}
