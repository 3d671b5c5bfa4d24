"""Arguments on their way to the native module."""

import json
import operator
from collections.abc import Iterable, Sequence
from numbers import Number
from typing import Any, Literal, NamedTuple, TypeAlias

Place: TypeAlias = int | str | Sequence[Sequence[int]]
# Or a graph of moves, such as "1-2,2>3".
Rules: TypeAlias = Literal["classic", "adjacent", "cyclic"] | str
Format: TypeAlias = Literal["judge", "plain", "json", "triples", "text", "csv"]
Language: TypeAlias = Literal["en", "ko"]


class Puzzle(NamedTuple):
    disks: int
    pegs: int | None
    start: str | None
    goal: str | None
    rules: str
    memory: int | None


class Reading(NamedTuple):
    format: str | None
    template: str | None
    names: list[str]
    first_peg: int | None
    disk_names: list[str]
    strict: bool
    encoding: str | None


def puzzle(
    disks: int,
    pegs: int | None,
    start: Place | None,
    goal: Place | None,
    rules: Rules,
    memory: int | None,
) -> Puzzle:
    return Puzzle(
        whole("disks", disks),
        optional_whole("pegs", pegs),
        _place("start", start),
        _place("goal", goal),
        text("rules", rules),
        optional_whole("memory", memory),
    )


def reading(
    first_peg: int | None,
    names: Sequence[str],
    disk_names: Sequence[str],
    format: str | None = None,
    template: str | None = None,
    strict: bool = False,
    encoding: str | None = None,
) -> Reading:
    return Reading(
        optional_text("format", format),
        optional_text("template", template),
        texts("names", names),
        optional_whole("first_peg", first_peg),
        texts("disk_names", disk_names),
        bool(strict),
        optional_text("encoding", encoding),
    )


def wrong_type(name: str, wanted: str, value: object) -> TypeError:
    given = "None" if value is None else type(value).__name__
    return TypeError(f"{name} must be {wanted}, not {given}")


def whole(name: str, value: Any) -> int:
    try:
        return operator.index(value)
    except TypeError:
        raise wrong_type(name, "a whole number (int)", value) from None


def optional_whole(name: str, value: object) -> int | None:
    return None if value is None else whole(name, value)


def text(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise wrong_type(name, "text (str)", value)
    return value


def optional_text(name: str, value: object) -> str | None:
    return None if value is None else text(name, value)


def texts(name: str, values: object) -> list[str]:
    if isinstance(values, str) and "," in values:
        return values.split(",")
    if not isinstance(values, Iterable):
        raise wrong_type(name, "a list of texts", values)
    return [text(f"each of {name}", value) for value in values]


def encoded(name: str, value: object) -> bytes:
    if isinstance(value, bytes | bytearray):
        return bytes(value)
    # A model's reply can hold half of a surrogate pair.
    return text(name, value).encode(errors="replace")


def _place(name: str, place: object) -> str | None:
    if place is None or isinstance(place, str):
        return place
    try:
        return to_json(place)
    except TypeError:
        raise wrong_type(name, "a peg or a position", place) from None


def _plain(value: Any) -> object:
    """What JSON cannot hold by itself: NumPy's arrays and numbers, ranges and the like."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Sequence):
        return list(value)
    if isinstance(value, Number):
        return str(value)
    raise wrong_type("a value", "a number, a text or a list", value)


to_json = json.JSONEncoder(default=_plain).encode
