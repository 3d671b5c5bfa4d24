"""Times hanoikit.check against a plain Python loop, and prints both in seconds."""

import statistics
import timeit
from collections.abc import Callable

import hanoikit

DISKS = 20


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


def seconds(accepts: Callable[[], bool]) -> float:
    assert accepts()
    return statistics.median(timeit.repeat(accepts, number=1, repeat=7))


if __name__ == "__main__":
    answer = hanoikit.solve(DISKS).text()
    print(seconds(lambda: hanoikit.check(answer, DISKS).verdict == "optimal"))
    print(seconds(lambda: replays(answer)))
