"""Judging one text."""

from collections.abc import Sequence
from typing import Literal

from . import _native
from ._arguments import Format, Language, Place, Rules, encoded, puzzle, reading
from ._reports import Candidate, Fault, Graded, Hint, Report, report_fields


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
    how = reading(first_peg, names, disk_names, format, template, strict, _used(encoding, text))
    return Report(**report_fields(*_native.check(encoded("the answer", text), asked, how, lang)))


def candidates(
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
) -> list[Candidate]:
    """Judges every list in a text, thinking included, in order."""
    asked = puzzle(disks, pegs, start, goal, rules, memory)
    how = reading(first_peg, names, disk_names, format, template, strict, _used(encoding, text))
    found = _native.candidates(encoded("the answer", text), asked, how, lang)
    return [Candidate(**report_fields(*one)) for one in found]


def _used(encoding: str | None, text: str | bytes) -> str | None:
    """Only bytes need decoding."""
    return None if isinstance(text, str) else encoding


# Pickles made by the first release look for these here.
__all__ = ["Fault", "Graded", "Hint", "Report", "candidates", "check"]
