"""Grades answers to reasoning-gym's tower_of_hanoi tasks, beside that package's own scores.

Needs ``pip install reasoning-gym``. To grade a model, pass its function to `grade_all`.
"""

from collections.abc import Callable
from typing import Any

import hanoikit
import reasoning_gym

Entry = dict[str, Any]


def puzzle_of(entry: Entry) -> dict[str, Any]:
    facts = entry["metadata"]
    return {
        "disks": facts["num_disks"],
        "pegs": facts["num_pegs"],
        "start": facts["start_peg"],
        "goal": facts["target_peg"],
    }


def exact(entry: Entry) -> str:
    return hanoikit.solve(**puzzle_of(entry)).text("text")


def chatty(entry: Entry) -> str:
    """The right moves, in a form that the package's scorer cannot read."""
    moves = hanoikit.solve(**puzzle_of(entry)).text(template="{step}. disk {disk}: {from} -> {to}")
    return f"Here is my solution:\n\n{moves}"


def grade_all(answer: Callable[[Entry], str], pegs: int) -> list[tuple[str, float]]:
    """Each task's verdict from hanoikit and score from reasoning-gym."""
    tasks = reasoning_gym.create_dataset(
        "tower_of_hanoi", size=25, seed=1, min_pegs=pegs, max_pegs=pegs
    )
    entries = list(tasks)
    rows = [{**puzzle_of(entry), "answer": answer(entry)} for entry in entries]
    verdicts = [row.report.verdict if row.report else "error" for row in hanoikit.grade(rows)]
    scores = [tasks.score_answer(r["answer"], e) for r, e in zip(rows, entries, strict=True)]
    return list(zip(verdicts, scores, strict=True))


if __name__ == "__main__":
    for pegs in (3, 4):
        for answer in (exact, chatty):
            results = grade_all(answer, pegs)
            optimal = sum(verdict == "optimal" for verdict, _ in results)
            mean = sum(score for _, score in results) / len(results)
            print(f"{pegs} pegs, {answer.__name__}: {optimal}/{len(results)} optimal, score {mean}")
