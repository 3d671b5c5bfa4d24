from typing import TypeAlias, final

from ._puzzle import Puzzle, Reading

__all__ = [
    "HanoiError",
    "InvalidError",
    "Moves",
    "OverBudgetError",
    "Solution",
    "TooLargeError",
    "__version__",
    "check",
    "count",
    "draw",
    "grade",
    "run",
    "task",
]
__version__: str

_Reported: TypeAlias = tuple[str, int | None, int | None]

class HanoiError(ValueError): ...
class InvalidError(HanoiError): ...
class TooLargeError(HanoiError): ...
class OverBudgetError(HanoiError): ...

@final
class Moves:
    def take(self, most: int) -> list[tuple[int, int, int]]: ...

@final
class Solution:
    def __new__(cls, puzzle: Puzzle) -> Solution: ...
    def length(self) -> int: ...
    def proven(self) -> bool: ...
    def moves_after(self, skipped: int) -> Moves: ...
    def position(self, step: int) -> list[list[int]] | None: ...
    def text(
        self,
        format: str | None,
        template: str | None,
        names: list[str],
        span: tuple[int, int] | None,
    ) -> str: ...

def count(puzzle: Puzzle) -> int: ...
def check(text: bytes, puzzle: Puzzle, reading: Reading, lang: str) -> _Reported: ...
def grade(
    rows: str, memory: int | None, lang: str
) -> list[tuple[_Reported | None, str | None]]: ...
def task(
    index: int, disks: tuple[int, int], seed: int, kind: tuple[int, str, bool], memory: int | None
) -> tuple[str, int]: ...
def draw(
    puzzle: Puzzle,
    answer: bytes | None,
    phases: bool,
    span: tuple[int, int | None],
    names: list[str],
    lang: str,
) -> str: ...
def run(args: list[str]) -> int: ...
