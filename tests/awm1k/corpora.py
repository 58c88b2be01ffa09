"""Small corpora of our own in the AgentWorldModel-1K format."""

import json
import subprocess
import sys
from pathlib import Path

import awm_envs

MODULES = Path(__file__).parent / "modules"
COMMAND = [sys.executable, "-c", "from awm_envs.cli.main import main; main()"]
LIBRARY = "seeds/SeedLibrary2-v0"
BORROW, ASK, IDLE, JUDGED = (f"seeds/SeedLibrary2.task_{number}-v0" for number in range(4))
BORROW_BASIL = {"name": "borrow_packet", "arguments": {"packet_id": 1, "count": 2}}

TASKS = [
    "Borrow two packets of basil.",
    "How many packets of sorrel are there?",
    "Make sure that we stock basil.",
    "Note that the sorrel is damp.",
    "Nobody checks this one.",
    "Its verifier is broken.",
]
TABLES = [
    {
        "name": "packets",
        "ddl": "CREATE TABLE packets (id INTEGER PRIMARY KEY, plant TEXT, stock INTEGER, note TEXT);",
        "indexes": ["CREATE INDEX by_plant ON packets(plant);"],
        "examples": ["INSERT INTO packets VALUES (1, 'basil', 5, 'Keep dry')"],
    },
    {
        "name": "loans",
        "ddl": "CREATE TABLE loans (id INTEGER PRIMARY KEY, packet_id INTEGER REFERENCES packets(id), user_id INTEGER,"
        " code TEXT, taken_at DATETIME DEFAULT CURRENT_TIMESTAMP);",
    },
    {"name": "tags", "ddl": "CREATE TABLE tags (word TEXT PRIMARY KEY) WITHOUT ROWID", "indexes": None},
    {"name": "beds", "ddl": "CREATE TABLE beds (id,", "examples": ["INSERT INTO tags VALUES ('abandoned')"]},
]
INSERTS = [
    "INSERT INTO packets VALUES (2, 'sorrel', 7, 'Süß')",
    "INSERT INTO loans (packet_id, user_id, taken_at) VALUES (2, 1, datetime('now', '-3 days'))",
    "INSERT INTO loans (packet_id, user_id) VALUES (99, 1)",
    "INSERT INTO loans (packet_id, user_id, code) VALUES (2, 2, hex(randomblob(4)))",
]
BORROWED = """
def verify_task_completion(initial_db_path, final_db_path, final_answer=None):
    from datetime import datetime

    def stock(path):
        return sqlite3.connect(f"file:{path}?mode=ro", uri=True).execute("select stock from packets").fetchone()[0]

    query = "select taken_at from loans where packet_id = 1 and taken_at = datetime('now')"
    fresh = sqlite3.connect(final_db_path).execute(query).fetchall() == [(str(datetime.utcnow()),)]
    return {"result": "complete" if fresh and stock(initial_db_path) - stock(final_db_path) == 2 else "others"}
"""
NOTES = """
def verify_task(initial_db_path, final_db_path):
    return {"notes": [note for (note,) in sqlite3.connect(final_db_path).execute("select note from packets")]}
"""


def saying(expression):
    head = "def verify_task_completion(initial_db_path, final_db_path, final_answer=None):"
    return f"{head}\n    return {{'result': 'complete' if {expression} else 'others'}}"


def verifier(scenario, number, code, **response):
    verification = {"code": code, "raw_response": json.dumps(response) if response else None}
    return {"scenario": scenario, "task_idx": number, "task": "", "verification": verification}


def scenario(name, code, tasks=("Say yes.",), verifiers=None):
    """The records of one scenario, by file. Each file spells its name another way."""
    return {
        "scenario": [{"name": name, "description": "Neighbours lend seeds. There is much more to say."}],
        "tasks": [{"scenario": name.upper(), "tasks": list(tasks)}],
        "db": [{"scenario": name.replace(" ", "_"), "db_schema": {"tables": TABLES}, "db_path": "nowhere.db"}],
        "sample": [{"scenario": f" {name}!", "sample_data": {"tables": [{"insert_statements": INSERTS}]}}],
        "envs": [{"scenario": name, "full_code": code}],
        "verifier": verifiers or [verifier(name, 0, saying("final_answer == 'Yes'"))],
    }


def library(name="Seed Library (2)"):
    answered = saying("re.search(r'\\b7\\b', final_answer) or ('hm' in final_answer and 1 / 0)")
    codes = {0: BORROWED, 1: answered, 2: saying("os.path.exists(final_db_path)"), 5: saying("undefined")}
    verifiers = [verifier(name, number, code) for number, code in codes.items()]
    records = scenario(name, (MODULES / "seed_library.py").read_text(), TASKS, verifiers)
    # The file's name doesn't tell a verifier's kind.
    judged = [verifier(name, number, NOTES, success_criteria="It says damp.") for number in (0, 3)]
    return records | {"verifier.pure_code": judged}


def probe():
    hanging = saying("final_answer == 'Yes' or (final_answer == 'Hang' and __import__('time').sleep(60))")
    return scenario("probe", (MODULES / "probe.py").read_text(), verifiers=[verifier("probe", 0, hanging)])


def write(folder, *scenarios):
    """Add the scenarios to a folder. A record that is text is written as it is."""
    folder.mkdir(exist_ok=True)
    for records in scenarios:
        for name, lines in records.items():
            with (folder / f"gen_{name}.jsonl").open("a", encoding="utf-8") as file:
                file.writelines(f"{x if isinstance(x, str) else json.dumps(x, ensure_ascii=False)}\n" for x in lines)
    return folder


def start(env_id=BORROW, seed=0, **settings):
    return awm_envs.Episode(awm_envs.draw_task(env_id, seed), **settings)


def call(episode, name, /, **arguments):
    return json.loads(episode.step({"name": name, "arguments": arguments}).observation)


def run(*words, **options):
    return subprocess.run([*COMMAND, *map(str, words)], capture_output=True, text=True, **options)
