"""Times the Python package beside baselines, and prints each pair as a line of JSON."""

import json
import statistics
import time
import timeit
from collections.abc import Callable

import hanoikit
import reasoning_gym

DISKS = 20
TASKS = 200


def replays(text: str) -> bool:
    pegs = [list(range(DISKS, 0, -1)), [], []]
    count, *lines = text.splitlines()
    for line in lines:
        source, target = line.split()
        leaving, landing = pegs[int(source) - 1], pegs[int(target) - 1]
        if not leaving or (landing and landing[-1] < leaving[-1]):
            return False
        landing.append(leaving.pop())
    return len(pegs[2]) == DISKS and int(count) == len(lines)


def seconds(succeeds: Callable[[], bool]) -> float:
    """Of CPU, on all threads."""
    assert succeeds()
    return statistics.median(timeit.repeat(succeeds, timer=time.process_time, number=1, repeat=7))


def check() -> tuple[str, float, str, float]:
    answer = hanoikit.solve(DISKS).text()
    ours = seconds(lambda: hanoikit.check(answer, DISKS).verdict == "optimal")
    return "`check`, 20 disks", ours, "replay loop in Python", seconds(lambda: replays(answer))


def reward(pegs: int) -> tuple[str, float, str, float]:
    sizes = {"min_disks": 8, "max_disks": 8, "min_pegs": pegs, "max_pegs": pegs}
    gym = reasoning_gym.create_dataset("tower_of_hanoi", size=TASKS, seed=1, **sizes)
    entries = list(gym)
    start = [entry["metadata"]["start_peg"] for entry in entries]
    goal = [entry["metadata"]["target_peg"] for entry in entries]
    solutions = [
        hanoikit.solve(8, pegs=pegs, start=a, goal=b) for a, b in zip(start, goal, strict=True)
    ]
    answers = [solution.text("text") for solution in solutions]
    tasks = {"disks": 8, "pegs": pegs, "start": start, "goal": goal}
    ours = seconds(lambda: set(hanoikit.reward(answers, **tasks)) == {1})
    theirs = seconds(lambda: all(map(gym.score_answer, answers, entries)))
    return f"`reward`, 8 disks on {pegs} pegs", ours / TASKS, "`reasoning-gym`", theirs / TASKS


def play() -> tuple[str, float, str, float]:
    pairs = hanoikit.solve(8).pairs()
    gym = reasoning_gym.create_dataset(
        "tower_of_hanoi", size=1, seed=1, min_disks=8, max_disks=8, max_pegs=3
    )
    entry = gym[0]

    def wins() -> bool:
        game = hanoikit.Game(8)
        for source, target in pairs:
            game.play(source, target)
        return game.won

    theirs = seconds(lambda: gym.score_answer(entry["answer"], entry) == 1)
    return (
        "`Game.play`",
        seconds(wins) / len(pairs),
        "`reasoning-gym`, for each move",
        theirs / len(pairs),
    )


if __name__ == "__main__":
    for figures in (check(), reward(3), reward(4), play()):
        print(json.dumps(figures))
