"""Arguments on their way to the native module."""

import json
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple, TypeAlias

Place: TypeAlias = int | str | Sequence[Sequence[int]]
Rules: TypeAlias = Literal["classic", "adjacent", "cyclic"]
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
    return Puzzle(disks, pegs, _place(start), _place(goal), rules, memory)


def _place(place: Place | None) -> str | None:
    return place if place is None or isinstance(place, str) else to_json(place)


def to_json(value: object) -> str:
    return json.dumps(value, default=_plain)


def _plain(value: Any) -> object:
    """What JSON cannot hold: arrays as lists, and the rest as text for the library to judge."""
    if hasattr(value, "tolist"):
        return value.tolist()
    return list(value) if isinstance(value, Sequence) else str(value)


def encoded(text: str | bytes) -> bytes:
    # A model's reply can hold half of a surrogate pair.
    return text.encode(errors="replace") if isinstance(text, str) else text
