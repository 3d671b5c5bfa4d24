"""Setting tasks and judging answers."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypedDict

from . import _native
from ._puzzle import Format, Language, Place, Reading, Rules, encoded, puzzle, to_json

_ROW_FIELDS = ("answer", "disks", "pegs", "start", "goal", "rules", "first_peg")


@dataclass(frozen=True)
class Fault:
    """The first illegal move."""

    move: int
    line: int
    reason: str


@dataclass(frozen=True)
class Hint:
    """A likely cause, and the values that its message uses."""

    code: str
    message: str
    values: Mapping[str, int | str]


@dataclass(frozen=True)
class Report:
    """The fields of ``hanoi check --json``, with every count an `int`."""

    verdict: str
    solved: bool
    moves: int
    minimum: int | None
    proven: bool | None
    fault: Fault | None
    first_wasted: int | None
    first_wasted_known: bool
    remaining: int | None
    notation: str | None
    lines: tuple[int, int] | None
    candidates: int
    hints: tuple[Hint, ...]
    skipped: tuple[tuple[int, int], ...] = ()
    file: str | None = None


@dataclass(frozen=True)
class Graded:
    """One row's `id`, and either its report or what was wrong with the row."""

    id: Any
    report: Report | None
    error: str | None


class Task(TypedDict):
    """A puzzle with its prompt. With an ``answer`` added, `grade` takes it."""

    id: str
    disks: int
    pegs: int
    start: list[list[int]]
    goal: list[list[int]]
    rules: Rules
    prompt: str
    minimum: int


def check(
    text: str | bytes,
    disks: int,
    *,
    pegs: int | None = None,
    start: Place | None = None,
    goal: Place | None = None,
    rules: Rules = "classic",
    memory: int | None = None,
    first_peg: Literal[0, 1] | None = None,
    names: Sequence[str] = (),
    format: Format | None = None,
    template: str | None = None,
    disk_names: Sequence[str] = (),
    strict: bool = False,
    encoding: str | None = None,
    lang: Language = "en",
) -> Report:
    """Finds the list of moves in a text and judges it. A wrong answer raises nothing."""
    asked = puzzle(disks, pegs, start, goal, rules, memory)
    label = encoding if isinstance(text, bytes) else None
    reading = Reading(format, template, list(names), first_peg, list(disk_names), strict, label)
    return _report(*_native.check(encoded(text), asked, reading, lang))


def grade(
    rows: Iterable[Mapping[str, Any]], *, memory: int | None = None, lang: Language = "en"
) -> list[Graded]:
    """Judges rows as ``hanoi grade`` does, in order and on every core."""
    rows = list(rows)
    outcomes = _native.grade("\n".join(map(_line, rows)), memory, lang)
    return [
        Graded(row.get("id"), _report(*reported) if reported else None, error)
        for row, (reported, error) in zip(rows, outcomes, strict=True)
    ]


def generate(
    disks: int | range,
    count: int,
    *,
    seed: int = 0,
    pegs: int = 3,
    rules: Rules = "classic",
    positions: bool = False,
    memory: int | None = None,
) -> list[Task]:
    """The rows of ``hanoi generate``, which take each number of disks in turn."""
    if isinstance(disks, range) and (not disks or disks.step != 1):
        raise _native.InvalidError("disks must be a number, or a range of consecutive numbers")
    sizes = (disks[0], disks[-1]) if isinstance(disks, range) else (disks, disks)
    tasks = []
    for index in range(count):
        row, minimum = _native.task(index, sizes, seed, (pegs, rules, positions), memory)
        task: Task = json.loads(row)
        task["minimum"] = minimum
        tasks.append(task)
    return tasks


def _line(row: Mapping[str, Any]) -> str:
    return to_json({name: row[name] for name in _ROW_FIELDS if name in row})


def _report(text: str, minimum: int | None, remaining: int | None) -> Report:
    fields = json.loads(text)
    fields.update(
        minimum=minimum,
        remaining=remaining,
        fault=fields["fault"] and Fault(**fields["fault"]),
        lines=fields["lines"] and tuple(fields["lines"]),
        skipped=tuple(map(tuple, fields["skipped"])),
        hints=tuple(_hint(**hint) for hint in fields["hints"]),
    )
    return Report(**fields)


def _hint(code: str, message: str, **values: int | str) -> Hint:
    counts = {name: int(value) for name, value in values.items() if _is_integer(str(value))}
    return Hint(code, message, values | counts)


def _is_integer(text: str) -> bool:
    return text.removeprefix("-").isdecimal()
