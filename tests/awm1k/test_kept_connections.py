"""Connections outlive episodes. Nothing that one episode's handler or verifier did to them may reach the next."""

import pytest

from tests.awm1k.corpora import call, scenario, start, verifier

pytestmark = pytest.mark.heavy

RAW_SQL = """
import os, sqlalchemy
from fastapi import FastAPI
app, engine, unfinished = FastAPI(), sqlalchemy.create_engine(os.environ["DATABASE_PATH"]), lambda: None

@app.post("/sql", operation_id="sql")
async def sql(statement: str):
    with engine.begin() as connection:
        result = connection.exec_driver_sql(statement)
        unfinished.result = result
        return list(result.fetchone() or ()) if result.returns_rows else []
"""
MEDDLING = """
def verify_task_completion(initial_db_path, final_db_path, final_answer=None):
    path = f"file:{final_db_path}?mode=ro"
    with sqlite3.connect(path, uri=True) as db:
        sqlite3.unfinished = db.execute("select stock from packets")
        stock, _, meddling = final_answer.partition(" ")
        right = sqlite3.unfinished.fetchone() == (int(stock) if stock.isdigit() else None,)
    exec(meddling)
    return {"result": "complete" if right else "others"}
"""
STOCK = "select stock from packets"


@pytest.fixture
def world(register):
    return register(scenario("raw", RAW_SQL, verifiers=[verifier("raw", 0, MEDDLING)]), workers=1)[1][0]


def stocked(world, stock):
    episode = start(world)
    assert call(episode, "sql", statement=f"update packets set stock = {stock}") == []
    return episode


def test_a_handler_sees_its_own_rows_and_tables(world):
    first, second, logged = (stocked(world, stock) for stock in (1, 2, 3))
    assert [call(episode, "sql", statement=STOCK) for episode in (first, second, first)] == [[1], [2], [1]]
    for episode, column in ((first, "a"), (second, "b")):
        call(episode, "sql", statement=f"create table extra as select 1 as {column}")
    assert call(first, "sql", statement="select a from extra") == call(second, "sql", statement="select b from extra")
    assert "error" in call(logged, "sql", statement="select * from extra")
    assert call(logged, "sql", statement="pragma journal_mode = wal") == ["wal"]
    call(logged, "sql", statement="update packets set stock = 4")
    assert [call(episode, "sql", statement=STOCK) for episode in (first, logged)] == [[1], [4]]
    assert [episode.step(stock).reward for episode, stock in ((first, "1"), (second, "2"), (logged, "4"))] == [1] * 3


def test_a_verifier_sees_its_own_episode_whatever_the_last_one_did(world):
    meddlings = [
        "pass",
        "db.row_factory = sqlite3.Row",
        "db.execute('create temp table packets as select 99 as stock')",
        "db.set_progress_handler(lambda: 1, 1)",
        "db.cursor().connection.close()",
        "db.close(); sqlite3.connect(final_db_path).executescript('alter table packets rename stock to gone')",
        "os.remove(final_db_path)",
        "pass",
    ]
    rewards = [stocked(world, stock).step(f"{stock} {each}").reward for stock, each in enumerate(meddlings)]
    assert rewards == [1] * len(meddlings)
    assert stocked(world, 1).step("2").verdict.failure == "incomplete"
    assert stocked(world, 1).step("1 db.close(); db.execute('select 1')").verdict.failure == "verifier_error"
