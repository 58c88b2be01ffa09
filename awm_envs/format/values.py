"""Numbers, dates and text, as SQL, `solve`, the tools and the grader all understand them."""

import re
import unicodedata
from datetime import date, datetime, timedelta
from decimal import ROUND_HALF_UP, Decimal
from functools import lru_cache

_MONTHS = "january february march april may june july august september october november december"
MONTHS = _MONTHS.split()
_MONTH_NUMBERS = {
    spelling: number for number, month in enumerate(MONTHS, 1) for spelling in (month, month[:3], month[:4])
}
_DAY = r"(?P<d>\d{1,2})(?:st|nd|rd|th)?"
_TIME = (
    r"(?:(?:t|,? +(?:at +)?)(?P<H>\d{1,2}):(?P<M>\d\d)(?::(?P<S>\d\d)(?:\.\d+)?)?"
    r" ?(?P<half>am|pm)?(?:z|utc|\+00:?00)?)?"
)
# Day and month both as numbers with the year last (03/04/2026) is left out: it has two readings.
_SPELLINGS = [
    re.compile(r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?" + day + _TIME, re.ASCII)
    for day in (
        r"(?P<y>\d{4})[-/.](?P<m>\d{1,2})[-/.](?P<d>\d{1,2})",
        rf"(?P<m>[a-z]+)\.? {_DAY},? (?P<y>\d{{4}})",
        rf"{_DAY} (?:of )?(?P<m>[a-z]+)\.?,? (?P<y>\d{{4}})",
    )
]


def round_half_up(number: float, digits: int = 0) -> float:
    """Round as people do on paper, whatever the nearest binary fraction is.

    >>> round_half_up(2.675, 2), round_half_up(35 * 0.095, 2), round_half_up(-0.5)
    (2.68, 3.33, -1.0)
    """
    if not abs(number) < 1e15 or round(number, digits) == number:
        return number + 0.0
    unit = Decimal(1).scaleb(-max(-15, min(digits, 12)))
    return float(Decimal(f"{number:.15g}").quantize(unit, ROUND_HALF_UP)) + 0.0


def read_moment(text: str, kind: str) -> str | None:
    """The stored spelling of a `date` or `datetime`, or None when `text` is not one.

    >>> read_moment("March 4th, 2026", "date"), read_moment("2026-03-04T09:30Z", "datetime")
    ('2026-03-04', '2026-03-04 09:30:00')
    """
    moment = _parse_moment(text.strip().lower()) if len(text) < 64 else None
    return moment and (moment[:10] if kind == "date" else moment)


@lru_cache(maxsize=4096)
def _parse_moment(text: str) -> str | None:
    match = next(filter(None, (spelling.fullmatch(text) for spelling in _SPELLINGS)), None)
    if not match:
        return None
    month = int(match["m"]) if match["m"].isdigit() else _MONTH_NUMBERS.get(match["m"], 0)
    hour = int(match["H"] or 0)
    if match["half"] and hour <= 12:
        hour = hour % 12 + 12 * (match["half"] == "pm")
    try:
        moment = datetime(int(match["y"]), month, int(match["d"]), hour, int(match["M"] or 0), int(match["S"] or 0))
    except ValueError:
        return None
    return moment.isoformat(" ") if 1000 <= moment.year <= 3000 else None


@lru_cache(maxsize=4096)
def add_days(moment: str, count: int) -> str:
    """The date or datetime `count` days later, at the same time of day."""
    return (date.fromisoformat(moment[:10]) + timedelta(days=count)).isoformat() + moment[10:]


def days(start: str, end: str) -> int:
    """Calendar days from `start` to `end`, negative when `end` is earlier."""
    return (date.fromisoformat(end[:10]) - date.fromisoformat(start[:10])).days


def fold(text: str) -> str:
    """Text with its case, outer spaces and Unicode form taken away."""
    if text.isascii():
        return text.strip().lower()
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold()).strip()


def clip(text: str, length: int = 60) -> str:
    """A stranger's text, made short and encodable so that a message can quote it."""
    short = text[:length].encode(errors="replace").decode()
    return short + "..." if len(text) > length else short
