"""`--schema` sends a database's structure, and nothing that it holds."""

import json
import sqlite3
from contextlib import closing

import pytest

from awm_envs import AwmError
from awm_generators.scenarios.schema import read_schema
from tests.generators.scripted_writer import asked, generate, origins_of, stage_of, writer

SQLITE = """
create table staff (id integer primary key autoincrement, name text); -- SECRET
create table kites (id integer primary key, code text /* SECRET */, fee real check (fee > 0));
create unique index one_code on kites (code);
insert into staff values (1, 'SECRET''; create table SECRET (a);');
create view mine as select * from staff where name = 'SECRET';
create trigger greet after insert on kites begin insert into staff (name) values ('SECRET'); end;
"""
DUMPS = {
    "sqlite": SQLITE,
    "postgres": """\\restrict SECRET
CREATE FUNCTION f() RETURNS void AS $b$ create table SECRET (a int); $b$ LANGUAGE sql;
CREATE TABLE public."Staff" (id integer NOT NULL);
COMMENT ON TABLE public."Staff" IS 'SECRET';
COPY public."Staff" (id, name) FROM stdin;
1\tO'SECRET; create table SECRET (a int);
\\.
CREATE TABLE IF NOT EXISTS public.kites (id integer, fee real check (fee > 0));
""",
    "mysql": """# SECRET
CREATE TABLE `staff` (`id` int) ENGINE=InnoDB COMMENT='SECRET';
INSERT INTO `staff` VALUES (1,'it\\'s; create table SECRET (a int);');
CREATE TABLE `kites` (`id` int, `fee` real check (fee > 0)) ENGINE=InnoDB;
""",
    "sql server": """CREATE TABLE [dbo].[Staff] ([Id] int)
GO
INSERT [dbo].[Staff] VALUES (N'SECRET')
CREATE TABLE [dbo].[Kites] ([Id] int, fee real check (fee > 0))
GO
""",
}


@pytest.fixture
def database(tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "shop.db")) as connection:
        connection.executescript(SQLITE)
    return path


@pytest.mark.parametrize("dialect", DUMPS)
def test_a_dump_gives_its_tables_and_no_row_or_comment(tmp_path, dialect):
    (path := tmp_path / "dump.sql").write_text(DUMPS[dialect])
    sql, tables = read_schema(path)
    assert tables == ("staff", "kites") and "check (fee > 0)" in sql and "SECRET" not in sql


def test_a_world_is_modelled_on_a_sqlite_file(out, database):
    before = database.read_bytes()
    result, requests = generate(out, writer(), "--schema", database)
    assert result.exit_code == 0 and database.read_bytes() == before
    assert "one_code on kites (code)" in asked(requests[1]) and "SECRET" not in json.dumps(requests)
    assert origins_of(out)["Kites-v0"]["schema_hash"]


def test_a_world_that_leaves_out_a_table_is_sent_back(out, tmp_path):
    (path := tmp_path / "shop.sql").write_text(SQLITE + "create table SpareParts (id integer);")
    result, requests = generate(out, writer(repair="No."), "--schema", path, "--repairs", 1)
    assert result.exit_code == 1 and stage_of(requests[2]) == "repair"
    assert "lacks these tables of the database: spare_parts" in asked(requests[2])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"select 1;", "defines no table"),
        (b"SQLite format 3\0" + b"torn" * 300, "cannot be read"),
        (b"".join(b"create table t%d (a);" % number for number in range(500)), "has 500 tables"),
    ],
    ids=["no table", "damaged", "too large"],
)
def test_an_unusable_schema_is_refused(tmp_path, content, cause):
    (path := tmp_path / "schema").write_bytes(content)
    with pytest.raises(AwmError, match=cause):
        read_schema(path)
