"""Prints replies from two made-up models, which slip now and then, for plot_models.py to plot."""

import json
import random

import hanoikit

SLIPS_PER_MOVE = {"hasty": 0.03, "careful": 0.005}


def reply(task: hanoikit.Task, slips: float, chance: random.Random) -> str:
    moves = hanoikit.solve(task["disks"], start=task["start"], goal=task["goal"])
    kept = [move for move in moves if chance.random() > slips]
    return "\n".join(f"Move disk {disk} from {source} to {target}" for disk, source, target in kept)


if __name__ == "__main__":
    chance = random.Random(1)
    for model, slips in SLIPS_PER_MOVE.items():
        for task in hanoikit.generate(range(3, 10), 280):
            print(json.dumps({**task, "model": model, "answer": reply(task, slips, chance)}))
