"""What a run records as it goes: JSON Lines, and TensorBoard events and a plot made from them."""

from typing import Any

from torch.utils.tensorboard import SummaryWriter

from awm_agents import jsonl
from awm_agents.training.folder import FORMAT, LOGS, Folder, Moment
from awm_agents.training.plot import plot
from awm_agents.training.scores import DECODINGS


class Logs:
    """Opening them drops what came after the checkpoint `since`, as that will be done again."""

    def __init__(self, folder: Folder, since: Moment) -> None:
        self._folder = folder
        self._journals = {kind: jsonl.Journal(folder.path / name) for kind, name in LOGS.items()}
        self.rows: dict[str, list[dict[str, Any]]] = {}
        for events in folder.path.glob("tensorboard/events.out.tfevents.*"):
            events.unlink()
        self._board = SummaryWriter(str(folder.path / "tensorboard"))
        for kind, journal in self._journals.items():
            rows = [row for _, row in journal.rows() if Moment(row["stage"], row["step"]).order <= since.order]
            self.rows[kind] = rows
            if journal.path.exists():
                jsonl.write(journal.path, rows)
            for row in rows:
                self._chart(kind, row)

    def add(self, kind: str, moment: Moment, values: dict[str, Any]) -> dict[str, Any]:
        row = {"format": FORMAT, **moment._asdict(), **values}
        self._journals[kind].append(row)
        self.rows[kind].append(row)
        self._chart(kind, row)
        return row

    def _chart(self, kind: str, row: dict[str, Any]) -> None:
        if kind == "evaluation":
            tag, step = (f"{row['set']}_base", 0) if row["stage"] == "base" else (row["set"], row["step"])
            for decoding in DECODINGS:
                self._board.add_scalar(f"{tag}/{decoding}", row[decoding]["value"], step * (row["stage"] == "grpo"))
        else:
            for name in row.keys() - {"format", "stage", "step"}:
                self._board.add_scalar(f"{kind}/{name}", row[name], row["step"])

    def flush(self) -> None:
        self._board.flush()
        with jsonl.replacing(self._folder.path / "curve.png") as scratch:
            plot(self.rows["warm_start"], self.rows["grpo"], self.rows["evaluation"], scratch)

    def close(self) -> None:
        self.flush()
        self._board.close()
