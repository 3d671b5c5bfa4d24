"""Solve, count, check and draw Tower of Hanoi puzzles, exactly and at any size.

Disk 1 is the smallest, and pegs count from 1. A position lists each peg's disks, bottom first,
as in ``[[3, 2], [1], []]``.
"""

from ._checking import Fault, Graded, Hint, Report, Task, check, generate, grade
from ._figure import Figure, draw
from ._native import HanoiError, InvalidError, OverBudgetError, TooLargeError, __version__
from ._solving import Move, Solution, count, solve

__all__ = [
    "Fault",
    "Figure",
    "Graded",
    "HanoiError",
    "Hint",
    "InvalidError",
    "Move",
    "OverBudgetError",
    "Report",
    "Solution",
    "Task",
    "TooLargeError",
    "__version__",
    "check",
    "count",
    "draw",
    "generate",
    "grade",
    "solve",
]
