"""Plots accuracy and the first illegal move against the number of disks, for each model.

Usage: python plot_models.py replies.jsonl plots.png
"""

import sys

import hanoikit
import matplotlib.pyplot as plt
import pandas

replies = pandas.read_json(sys.argv[1], lines=True, dtype=False)
graded = hanoikit.grade(replies, keep=["model", "disks"])
table = pandas.DataFrame(row.to_dict() for row in graded if row.report)
groups = table.astype({"fault_move": float}).groupby(["disks", "model"])

figure, (left, right) = plt.subplots(1, 2, figsize=(10, 4), layout="constrained")
style = {"marker": "o", "xticks": sorted(set(table.disks))}
groups.solved.mean().unstack().plot(ax=left, ylabel="share solved", ylim=(-0.05, 1.05), **style)
groups.fault_move.median().unstack().plot(ax=right, ylabel="first illegal move (median)", **style)
figure.savefig(sys.argv[2])
