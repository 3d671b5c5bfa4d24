"""Prints the licences of the crates that are built into a package of this workspace.

Usage: python3 packaging/licences.py PACKAGE TARGET
"""

import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

NOTICES = ("LICEN", "COPYING", "COPYRIGHT", "NOTICE", "UNLICENSE")


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], text=True)


def crates_in(package: str, target: str) -> list[dict[str, Any]]:
    edges = ["--edges", "normal,no-proc-macro", "--prefix", "none"]
    tree = cargo("tree", "--package", package, "--target", target, *edges)
    used = {tuple(line.split()[:2]) for line in tree.splitlines()}
    known = json.loads(cargo("metadata", "--format-version", "1", "--filter-platform", target))[
        "packages"
    ]
    return [
        crate
        for crate in known
        if crate["source"] and (crate["name"], "v" + crate["version"]) in used
    ]


def notices(crate: dict[str, Any]) -> list[str]:
    files = Path(crate["manifest_path"]).parent.rglob("*")
    found = sorted(
        file for file in files if file.is_file() and file.name.upper().startswith(NOTICES)
    )
    texts = [file.read_text(errors="replace").strip() for file in found]
    return texts or [
        f"By {', '.join(crate['authors']) or 'its authors'}. It comes with no licence file."
    ]


def main(package: str, target: str) -> None:
    users = defaultdict(list)
    for crate in crates_in(package, target):
        for text in notices(crate):
            users[text].append(f"{crate['name']} {crate['version']} ({crate['license']})")
    print("This holds Rust's standard library (MIT OR Apache-2.0), and the crates below.")
    for text, names in users.items():
        print("", "=" * 80, *names, "", text, sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
