"""Figures."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from . import _native
from ._arguments import Language, Place, Rules, encoded, optional_whole, puzzle, texts, whole


@dataclass(frozen=True)
class Figure:
    """An SVG figure, which a notebook shows by itself."""

    svg: str = field(repr=False)

    def _repr_svg_(self) -> str:
        return self.svg


def draw(
    disks: int,
    *,
    pegs: int | None = None,
    start: Place | None = None,
    goal: Place | None = None,
    rules: Rules = "classic",
    memory: int | None = None,
    at: int | None = None,
    skip: int = 0,
    take: int | None = None,
    phases: bool = False,
    answer: str | bytes | None = None,
    names: Sequence[str] = (),
    lang: Language = "en",
) -> Figure:
    """Draws every step, a slice of them, the one `at`, the `phases`, or someone's `answer`."""
    is_slice = skip != 0 or take is not None
    if (at is not None) + is_slice + phases > 1 or (phases and answer is not None):
        raise _native.InvalidError("at, skip and take, and phases exclude one another")
    if at is not None:
        skip, take = at, 0
    text = None if answer is None else encoded("answer", answer)
    span = (whole("at or skip", skip), optional_whole("take", take))
    asked = puzzle(disks, pegs, start, goal, rules, memory)
    return Figure(_native.draw(asked, text, phases, span, texts("names", names), lang))
