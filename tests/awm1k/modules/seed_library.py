"""A module in the paper's style: async handlers for user 1, no error handling, and a few real faults."""

import os
import random
import secrets
import time
import uuid
from datetime import datetime
from typing import Annotated, Any, Literal

from fastapi import Body, Depends, FastAPI, HTTPException, Query
from pydantic import BaseModel, Field
from sqlalchemy import Column, DateTime, Integer, String, create_engine, func, text
from sqlalchemy.orm import declarative_base, sessionmaker

engine = create_engine(os.environ["DATABASE_PATH"], connect_args={"check_same_thread": False})
SessionLocal = sessionmaker(bind=engine)
Base = declarative_base()
app = FastAPI()
viewed = []


class Packet(Base):
    __tablename__ = "packets"
    id = Column(Integer, primary_key=True)
    plant = Column(String)
    stock = Column(Integer)
    note = Column(String)


class Loan(Base):
    __tablename__ = "loans"
    id = Column(Integer, primary_key=True)
    packet_id = Column(Integer)
    user_id = Column(Integer)
    code = Column(String)
    taken_at = Column(DateTime, default=func.now())


class Visit(Base):  # which only create_all makes
    __tablename__ = "visits"
    id = Column(Integer, primary_key=True)


Base.metadata.create_all(engine)


class Plot(BaseModel):
    bed: int
    light: Literal["sun", "shade"] = "sun"


class NewLoan(BaseModel):
    count: int = Field(description="How many packets.", examples=[1])
    plot: Plot | None = None


class Change(BaseModel):
    note: str | None = None
    stock: int = 0


def opened():
    with SessionLocal() as session:
        yield session


def shown(packet):
    return {"id": packet.id, "plant": packet.plant, "stock": packet.stock, "note": packet.note}


@app.get("/packets", operation_id="list_packets", summary="List packets")
def list_packets(session: Annotated[Any, Depends(opened)], plants: Annotated[list[str] | None, Query()] = None):
    return {"packets": [shown(each) for each in session.query(Packet) if not plants or each.plant in plants]}


@app.get("/packets/{packet_id}", operation_id="get_packet")
async def get_packet(packet_id: int):
    session = SessionLocal()
    viewed.append(packet_id)
    result = shown(session.get(Packet, packet_id)) | {"viewed": len(viewed)}
    session.close()
    return result


@app.get("/packets/rare", operation_id="list_rare_packets")  # the route above takes its path
async def list_rare_packets():
    return []


@app.post("/packets/{packet_id}/loans", operation_id="borrow_packet", summary="Borrow", description="Take seeds home")
async def borrow_packet(packet_id: int, loan: NewLoan):
    session = SessionLocal()
    session.add(row := Loan(packet_id=packet_id, user_id=1, code=uuid.uuid4().hex))
    session.commit()
    packet = session.get(Packet, packet_id)
    packet.stock -= loan.count
    session.flush()
    with SessionLocal() as other:  # closing it must not undo the first session's work
        other.query(Packet).count()
    if packet.stock < 0:
        raise HTTPException(409, "Too few packets are left.")
    session.commit()
    return {"loan_id": row.id, "code": row.code, "plot": loan.plot}


@app.patch("/packets/{packet_id}", operation_id="update_packet")
async def update_packet(packet_id: int, change: Change):
    with SessionLocal() as session:
        packet = session.get(Packet, packet_id)
        for name, value in change.model_dump(exclude_unset=True).items():
            setattr(packet, name, value)
        session.commit()
        return shown(packet)


@app.post("/tags", operation_id="stamp_tag")
async def stamp_tag():
    return await add_tags([f"T-{int(time.time())}"])


@app.delete("/tags", operation_id="clear_tags")
@app.delete("/tags", operation_id="drop_tag")
async def clear_tags(word: Annotated[str, Query(examples={"one": {"value": "herb"}})] = ""):
    return {}


@app.put("/tags", operation_id="add_tags")
async def add_tags(tags: Annotated[list[str], Body()]):
    with engine.begin() as connection:
        connection.execute(text("insert into tags (word) values (:word)"), [{"word": tag} for tag in tags])
    return {"added": len(tags)}


@app.post("/loans/{loan_id}/return", operation_id="return_loan")
async def return_loan(loan_id: int):
    session = SessionLocal()
    session.get(Loan, loan_id).taken_at = "today"  # a DateTime column takes no text
    session.commit()


@app.get("/almanac", operation_id="read_almanac")
async def read_almanac(days: int = 1):
    with SessionLocal() as session:
        session.add(Visit())
        session.commit()
        sql = session.execute(text("select datetime(), date('NOW', '+1 day'), strftime('%s'), random()")).one()
    clocks = [str(datetime.utcnow()), str(datetime.now()), time.time(), *sql[:3]]
    chance = [random.random(), secrets.token_hex(4), sql[3], list({"a", "b", "c", "d", "e"})]
    return {"clocks": clocks, "chance": chance, "days": [f"Day {day}: sow and water." for day in range(days)]}


if __name__ == "__main__":
    raise SystemExit("The module was run as a program.")
