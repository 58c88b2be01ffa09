"""Derive `list`, `get`, `create`, `update` and `delete` tools from a table.

The writes become the same statements and rules as a business tool has, so one runtime serves both.
"""

from dataclasses import replace

from awm_envs.compiler.names import Scope, parsed
from awm_envs.compiler.tools import compile_rules
from awm_envs.compiler.world import Field, Table, Tool
from awm_envs.errors import suggest
from awm_envs.format.clauses import parse_verbs
from awm_envs.format.model import Rules, WorldModel
from awm_envs.format.specs import NUMBERS, Spec

LIST_OPTIONS = ("search", "min", "max", "sort", "page")

Columns = dict[str, str | None]


def derive_tools(table: Table, world: WorldModel, tables: dict[str, Table], scope: Scope) -> list[Tool]:
    model, place = world.tables[table.name], table.place / "tools"
    verbs = parsed(parse_verbs, model.tools, place)
    for verb in ("create", "update", "delete"):
        if getattr(model, verb) and verb not in verbs:
            raise (table.place / verb).error(f"The table has no {verb} tool.", f"Add {verb} to its `tools`.")
        for column, fixed in verbs.get(verb, {}).items():
            if column not in table.columns:
                raise place.error(f"{table.name} has no column `{column}`.", suggest(column, table.columns))
            if fixed is None and table.specs[column].hidden:
                raise place.error(f"{column} is hidden, so it cannot be an argument.")
    deriver = _Deriver(table, world, tables, scope)
    return [getattr(deriver, verb)(columns) for verb, columns in verbs.items()]


class _Deriver:
    def __init__(self, table: Table, world: WorldModel, tables: dict[str, Table], scope: Scope) -> None:
        self.table, self.world, self.tables, self.scope = table, world, tables, scope
        self.place = table.place / "tools"
        self.noun = table.singular.replace("_", " ")
        self.is_profile = table.name == world.me and not world.tables[table.name].public
        self.subject = "me" if self.is_profile else f"{table.singular}_id"
        self.which = f"the user's own {self.noun} record" if self.is_profile else f"one {self.noun}"
        by_id = {self.subject: Field(self.subject, Spec("ref", target=table.name), self.place)}
        self.row_args = {} if self.is_profile else by_id

    def list(self, _: Columns) -> Tool:
        table = self.table
        if taken := set(LIST_OPTIONS) & set(table.columns):
            raise self.place.error(f"A list tool keeps the name `{min(taken)}` for itself.", "Rename the column.")
        args = {
            name: Field(name, Spec(spec.type, choices=spec.choices, target=spec.target, optional=True), self.place)
            for name, spec in table.specs.items()
            if not spec.hidden
        }
        whose = "" if table.visible == "1" else "the user's "
        description = f"List {whose}{table.name.replace('_', ' ')}. {table.about}".strip()
        return Tool(f"list_{table.name}", description, args, self.place, "list", table.name)

    def get(self, _: Columns) -> Tool:
        name = f"get_{self.table.singular}"
        return Tool(name, f"Get {self.which}.", self.row_args, self.place, "get", self.table.name, self.subject)

    def create(self, columns: Columns) -> Tool:
        args = {name: self._argument(name) for name, fixed in columns.items() if fixed is None}
        scope = self.scope.plus({name: arg.spec for name, arg in args.items()})
        lets = []
        for name, column in self.table.columns.items():
            if name not in args:
                sql = scope.expression(_fixed(columns.get(name) or self._default(column)), self.place)
                lets.append((name, sql))
                scope = scope.plus({name: column.spec})
        values = ", ".join(f"${name}" for name in self.table.columns)
        statement = f'insert into "{self.table.name}" values (null, {values})'
        tool = self._write("create", f"Create one {self.noun}.", args, scope, self._parent_is_mine(args), statement)
        return replace(tool, lets=tuple(lets))

    def update(self, columns: Columns) -> Tool:
        table = self.table
        changes = {name: self._argument(name, optional=True) for name, fixed in columns.items() if fixed is None}
        if not changes or self.subject in changes:
            raise self.place.error(f"update needs a column to change, other than {self.subject}.")
        args = self.row_args | changes
        scope = self.scope.plus({name: arg.spec for name, arg in args.items()})
        guards = self._row_is_mine() | self._parent_is_mine(changes)
        for name in changes:
            if table.specs[name].target == table.name:
                guards[f"A {self.noun} cannot come under itself"] = (
                    f'${self.subject} not in (with recursive up(id) as (select ${name} union select t."{name}"'
                    f' from "{table.name}" t join up using (id)) select id from up where id is not null)'
                )
        sets = ", ".join(f'"{name}" = {_fixed(fixed) if fixed else f"${name}"}' for name, fixed in columns.items())
        statement = f'update "{table.name}" set {sets} where id = ${self.subject}'
        return self._write("update", f"Change {self.which}.", args, scope, guards, statement)

    def delete(self, _: Columns) -> Tool:
        if self.is_profile:
            raise self.place.error("The user's own row cannot be deleted.", "Remove `delete`.")
        scope = self.scope.plus({self.subject: self.row_args[self.subject].spec})
        statement = f'delete from "{self.table.name}" where id = ${self.subject}'
        return self._write("delete", f"Delete {self.which}.", self.row_args, scope, self._row_is_mine(), statement)

    def _write(
        self, verb: str, description: str, args: dict[str, Field], scope: Scope, guards: dict[str, str], statement: str
    ) -> Tool:
        rules: Rules = getattr(self.world.tables[self.table.name], verb) or Rules()
        rules = rules.model_copy(update={"require": guards | rules.require})
        return Tool(
            name=f"{verb}_{self.table.singular}",
            description=rules.does or description,
            args=args,
            place=self.place,
            verb=verb,
            table=self.table.name,
            subject="" if verb == "create" else self.subject,
            statements=(scope.sql(statement, self.place, "write"),),
            **compile_rules(rules, self.world.policy, scope, self.table.place / verb),
        )

    def _argument(self, name: str, optional: bool = False) -> Field:
        """A column as an argument. Its range only shapes the seeds, but what is never seeded below 0 can't go there."""
        spec = self.table.specs[name]
        unsigned = spec.type in NUMBERS and spec.low is not None and spec.low >= 0
        optional = optional or spec.optional or bool(spec.condition)
        plain = Spec(spec.type, choices=spec.choices, target=spec.target, description=spec.description)
        return Field(name, replace(plain, low=0 if unsigned else None, optional=optional), self.place)

    def _default(self, column: Field) -> str:
        """What `create` stores in a column that it doesn't list."""
        if column.name == self.table.owner and column.spec.target == self.world.me:
            return "$me.id"
        parts = [sql for sql in (column.computed, column.condition) if sql]
        seed_only = {"n", "id"} - set(self.table.columns)
        if not column.computed or any("rand" in s.words or seed_only & {p.root for p in s.paths} for s in parts):
            return "null"
        return f"iif({column.spec.condition or 1}, {column.spec.computed}, null)"

    def _row_is_mine(self) -> dict[str, str]:
        return self._is_mine(self.table, self.subject) if self.table.mine != self.table.visible else {}

    def _parent_is_mine(self, args: dict[str, Field]) -> dict[str, str]:
        owner = args.get(self.table.owner or "")
        if not owner or owner.spec.target == self.world.me:
            return {}
        return self._is_mine(self.tables[owner.spec.target], owner.name)

    @staticmethod
    def _is_mine(table: Table, variable: str) -> dict[str, str]:
        message = f"This {table.singular.replace('_', ' ')} (id ${variable}) belongs to someone else"
        return {message: f'exists (select 1 from "{table.name}" where id = ${variable} and {table.mine})'}


def _fixed(sql: str) -> str:
    return {"now": "$now", "today": "$today", "me": "$me.id"}.get(sql, sql)
