"""Times hanoi beside baselines, as whole processes, and prints the rows of docs/performance.md.

Usage: python3 benches/run.py [GROUP...]
Groups: solve, search, cyclic, layers, proofs, check, reading, sources, python, reach
"""

import json
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
RELEASE = "309c26c"
TARGET = ROOT / os.environ.get("CARGO_TARGET_DIR", "target")
NUMBERED = "--template '{step}. Move disk {disk} from {from} to {to}' --names A,B,C"
DRAIN = " | cat >/dev/null"
C_PROGRAM = """#include <stdio.h>
void go(int n, int a, int b, int c) {
    if (n) { go(n - 1, a, c, b); printf("%d %d\\n", a, c); go(n - 1, b, a, c); }
}
int main() { int n; scanf("%d", &n); go(n, 1, 2, 3); }
"""

# Each disk's peg from 0, largest disk first.
Places = list[int]


def shell(line: str) -> str:
    command = ["bash", "-e", "-o", "pipefail", "-c", line]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def seconds(line: str) -> float:
    start = time.perf_counter()
    shell(line)
    return time.perf_counter() - start


def row(work: str, ours: float, baseline: str, theirs: float) -> None:
    times = [f"{t:.2f} s" if t >= 1 else f"{t * 1000:.3g} ms" for t in (ours, theirs)]
    print(f"| {work} | {times[0]} | {baseline} | {times[1]} | {ours / theirs:#.2g} |", flush=True)


def compare(work: str, ours: str, baseline: str, theirs: str, runs: int = 5, loop: int = 1) -> None:
    """Takes medians of alternating runs. Short work is looped, to hide the shell's start."""
    lines = [f"for _ in {{1..{loop}}}; do {line}; done" for line in (ours, theirs)]
    times = [[seconds(line) / loop for line in lines] for _ in range(runs)]
    medians = [statistics.median(column) for column in zip(*times, strict=True)]
    row(work, medians[0], baseline, medians[1])


def released() -> Path:
    """The last release's command, which is built once."""
    folder = TARGET / RELEASE
    command = folder / "target/release/hanoi"
    if not command.exists():
        folder.mkdir(exist_ok=True)
        shell(f"git -C {ROOT} archive {RELEASE} | tar -x -C {folder}")
        shell(f"cd {folder}; cargo build --release --quiet --target-dir target")
    return command


def beside_the_release(work: str, arguments: str, runs: int = 5) -> None:
    ours, theirs = (f"{name} {arguments} &>/dev/null || true" for name in ("hanoi", released()))
    compare(work, ours, "the last release", theirs, runs)


def alone(work: str, line: str) -> None:
    print(f"| {work} | {seconds(line):.3g} s | | | |", flush=True)


def must_agree(ours: str, theirs: str) -> None:
    assert shell(f"({ours}) | cksum") == shell(f"({theirs}) | cksum"), ours


def memory(work: str, line: str, feed: str = "true") -> None:
    kibibytes = int(shell(f"{feed} | ./baselines peak {line} 2>&1 >/dev/null"))
    print(f"| Peak memory, {work} | {kibibytes / 1024:.1f} MiB | | | |", flush=True)


def against_constant(work: str, ours: str) -> None:
    floor = f"./baselines constant {int(shell(ours + ' | wc -c'))}"
    compare(f"{work} into `cat`", ours + DRAIN, "constant bytes", floor + DRAIN, runs=3)


def solve() -> None:
    must_agree("hanoi solve 20", "./baselines printf 20")
    must_agree("hanoi solve 24", "./baselines buffered 24")
    for name, theirs in [
        ("constant bytes", f"constant {4 << 20}"),
        ("buffered recursion", "buffered 20"),
        ("recursion with `printf`", "printf 20"),
    ]:
        lines = ["hanoi solve 20 >out", f"./baselines {theirs} >out"]
        compare("20 disks to a file", lines[0], name, lines[1], runs=7, loop=30)
    against_constant("30 disks", "hanoi solve 30")
    ours, theirs = "hanoi solve 28" + DRAIN, "./baselines buffered 28" + DRAIN
    compare("28 disks into `cat`", ours, "buffered recursion", theirs)
    for name, disks in [("json", 27), ("triples", 27), ("text", 25), ("csv", 24)]:
        against_constant(f"{disks} disks as `{name}`", f"hanoi solve {disks} --format {name}")
    against_constant("23 disks as numbered sentences", f"hanoi solve 23 {NUMBERED}")
    against_constant("300 disks on 4 pegs", "hanoi solve 300 --pegs 4")
    memory("30 disks", "hanoi solve 30")


def counting(start: Places, goal: Places) -> str:
    def spelled(places: Places) -> str:
        stacks = [[len(places) - i for i, p in enumerate(places) if p == peg] for peg in range(4)]
        return "/".join(",".join(map(str, stack)) for stack in stacks)

    return f"hanoi count {len(start)} --from {spelled(start)} --to {spelled(goal)}"


def random_pairs(disks: int, count: int) -> list[list[Places]]:
    """The largest disk always has to move, so that none can be dropped."""
    draw = random.Random(disks)
    return [[[p, *draw.choices(range(4), k=disks - 1)] for p in (0, 3)] for _ in range(count)]


def search() -> None:
    published = []
    for line in (ROOT / "tests/data/four-peg-distances.txt").read_text().splitlines()[2:]:
        stacks = [stack.split(",") for stack in line.split()[0].split("/")]
        pegs = {disk: peg for peg, stack in enumerate(stacks) for disk in stack}
        published.append([[pegs[str(disk)] for disk in range(12, 0, -1)], [3] * 12])
    for work, pairs in [
        ("The 50 published 12-disk instances", published),
        ("Three random 16-disk pairs", random_pairs(16, 3)),
    ]:
        ours = "; ".join(counting(*pair) for pair in pairs)
        digits = [" ".join("".join(map(str, places)) for places in pair) for pair in pairs]
        theirs = "; ".join(f"./baselines search {ends}" for ends in digits)
        must_agree(ours, theirs)
        compare(work, ours, "two-way search", theirs, runs=5)
    alone("A tower of 15 disks on adjacent pegs", "hanoi count 15 --pegs 4 --rules adjacent")
    memory("one 20-disk pair", counting(*random_pairs(20, 1)[0]))


def cyclic() -> None:
    for disks in (15, 50, 60, 64):
        line = f"hanoi count {disks} --pegs 4 --rules cyclic --to 3"
        alone(f"A tower of {disks} disks, two cyclic pegs on", line)
    lines = [f"{counting(*pair)} --rules cyclic" for pair in random_pairs(40, 3)]
    print(f"| Slowest of three cyclic 40-disk pairs | {max(map(seconds, lines)):.2f} s | | | |")


def layers() -> None:
    for disks in (15, 17):
        alone(
            f"The layers round a tower of {disks} disks", f"hanoi count {disks} --pegs 4 --layers"
        )


def proofs() -> None:
    for disks, budget in [(20, "2G"), (21, "8G"), (22, "20G")]:
        line = f"hanoi count {disks} --pegs 5 --prove --memory {budget}"
        alone(f"Proving {disks} disks on five pegs, in {budget}B", line)


def reach() -> None:
    """The most disks for which search finishes three random pairs, each within a minute."""
    for disks in range(18, 30):
        lines = [f"timeout 60 {counting(*pair)} --memory 16G" for pair in random_pairs(disks, 3)]
        try:
            slowest = max(map(seconds, lines))
        except subprocess.CalledProcessError:
            return
        print(f"| Slowest of three {disks}-disk pairs | {slowest:.1f} s | | | |", flush=True)


def check() -> None:
    shell("hanoi solve 26 >right")
    compare("The right answer for 26 disks", "hanoi check 26 right", "`wc -l`", "wc -l right", 9)
    shell("(printf '1 3\\n3 1\\n'; hanoi solve 26 --format plain) >longer")
    ours, theirs = "hanoi check 26 longer --any-length", "./baselines replay 26 <longer"
    compare("The same after a detour", ours, "bit-mask replay", theirs)
    for name, options in [("`csv`", "--format csv"), ("numbered sentences", NUMBERED)]:
        shell(f"hanoi solve 22 {options} >numbered")
        compare(f"22 disks as {name}", "hanoi check 22 numbered", "`wc -l`", "wc -l numbered", 9)
    for name in ["judge", "json", "text"]:
        memory(f"24 disks as `{name}`", "hanoi check 24", f"hanoi solve 24 --format {name}")


def reading() -> None:
    shell("""hanoi generate --disks 3 --count 20000 2>/dev/null >tasks""")
    with open("tasks") as tasks, open("rows", "w") as rows:
        for task in map(json.loads, tasks):
            answer = "A->C, A->B, C->B, A->C, B->A, B->C, A->C"
            print(json.dumps({"disks": 3, "goal": task["goal"], "answer": answer}), file=rows)
    Path("halves").write_text(
        "".join(f"Move disk {i % 9 + 1} to {'ABC'[i % 3]}\n" for i in range(100_000))
    )
    Path("lists").write_text("moves = [[1, 0, 2], [2, 0, 1]]\n" * 2000)
    beside_the_release("`grade`, 20,000 short rows", "grade rows", runs=9)
    beside_the_release("100,000 lines of half moves", "check 9 halves", runs=9)
    for disks in (10, 100_000):
        work = f"`check --all`, 2,000 lists for {disks:,} disks"
        beside_the_release(work, f"check {disks} lists --all", runs=9)


def sources() -> None:
    main = ROOT / "docs/examples/11729/Main.java"
    runs = "for n in {1..20}; do echo $n | java -Xss512m -cp . Main" + DRAIN + "; done"
    ours, theirs = f"hanoi test 11729 {main}", f"javac -d . {main}; {runs}"
    compare("Testing `Main.java` on 20 inputs", ours, "`javac` once, `java` 20 times", theirs)
    # No recursion makes the first, so every one is tried. The second is a move too short for any.
    shell("hanoi solve 4 --format plain | sed '7s/.*/1 1/' >misfit; sed 1d misfit >short")
    lines = [f"hanoi check 4 {name} --json || true" for name in ("misfit", "short")]
    compare("Looking for the wrong line", lines[0], "a check without", lines[1], loop=20)
    fixes()
    student = ROOT / "docs/examples/class/recursive.py"
    shell(f"mkdir class; for n in {{1..200}}; do cp {student} class/$n.py; done")
    runs = "for n in {1..10}; do echo $n | $PYTHON $0; done"
    python = "export PYTHON=$(python3 -c 'import sys; print(sys.executable)')"
    theirs = f"{python}; ls class/* | xargs -n 1 -P $(nproc) bash -c '{runs}'"
    compare("200 Python students", "hanoi test --students class", "2,000 bare runs", theirs, runs=3)
    beside_the_release("200 Python students", "test --students class", runs=3)
    ours = "hanoi test --students class"
    compare("200 Python students", ours, "`--no-sandbox`", f"{ours} --no-sandbox", runs=3)
    for size in (30, 300):
        work = "S_${n}_assignsubmission_file"
        shell(f"for n in {{1..{size}}}; do install -D {student} {size}/{work}/a.py; done")
        shutil.make_archive(str(size), "zip", str(size))
    lines = [f"hanoi test --students {n}.zip --feedback notes --force" for n in (300, 30)]
    compare("300 students from Moodle", lines[0], "30", lines[1], runs=3)
    if shutil.which("go"):
        go = ROOT / "docs/examples/11729/main.go"
        shell(f"mkdir go; for n in {{1..10}}; do (cat {go}; echo //$n) >go/$n.go; done")
        lines = [f"GOCACHE=$(mktemp -d -p $PWD) hanoi test 2165 {it}" for it in ("go", "go/1.go")]
        compare("Ten Go students, from an empty cache", lines[0], "one", lines[1], runs=3)


def fixes() -> None:
    wrong = ROOT / "docs/examples/mine.py"
    shell(f"sed 's/spare, src, dst/spare, dst, src/' {wrong} >right.py")
    lines = [f"hanoi test {name} || true" for name in (wrong, "right.py")]
    compare("Fixing `mine.py`", lines[0], "testing it once it is right", lines[1])
    beside_the_release("Fixing `mine.py`", f"test {wrong}", runs=9)
    # A wrapper counts the compilations, for each way to give the second call the wrong pegs.
    Path("count").write_text('#!/bin/sh\necho >>"$COUNT"; exec cc "$@"\n')
    counts = []
    for pegs in ("a, b, c", "a, c, b", "b, c, a", "c, a, b", "c, b, a"):
        Path("wrong.c").write_text(C_PROGRAM.replace("b, a, c", pegs))
        test = (
            'COUNT=$PWD/counted CC="sh $PWD/count" hanoi test --no-sandbox wrong.c >report || true'
        )
        counts.append(int(shell(f":>counted; {test}; grep -q 'pass' report; wc -l <counted")))
    print(f"| Compilations to fix a C file | at most {max(counts)} | | | |", flush=True)
    Path("long.py").write_text(wrong.read_text() + "x = [f(1, 2), {'a': (3, 4)}]\n" * 35_000)
    Path("short.py").write_text(wrong.read_text() + "x = [f(1, 2), {'a': (3, 4)}]\n" * 3_500)
    lines = [f"hanoi explain 3 --source {name}.py || true" for name in ("long", "short")]
    compare("Reading 1 MB of source", lines[0], "a tenth of it", lines[1])


def python() -> None:
    subprocess.run([sys.executable, "-m", "venv", "venv"], check=True)
    packages = [str(ROOT / "bindings/python"), "reasoning-gym"]
    subprocess.run(["venv/bin/pip", "install", "--quiet", *packages], check=True)
    for line in shell(f"venv/bin/python {ROOT}/benches/package.py").splitlines():
        row(*json.loads(line))


def main() -> None:
    groups: dict[str, Callable[[], None]] = {
        group.__name__: group
        for group in (solve, search, cyclic, layers, proofs, check, reading, sources, python, reach)
    }
    if not groups.keys() >= set(sys.argv[1:]):
        sys.exit(__doc__)
    subprocess.run(["cargo", "build", "--release", "--quiet"], cwd=ROOT, check=True)
    os.environ["PATH"] = f"{TARGET / 'release'}{os.pathsep}{os.environ['PATH']}"
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        subprocess.run(["cc", "-O2", "-o", "baselines", ROOT / "benches/baselines.c"], check=True)
        for name in sys.argv[1:] or groups:
            groups[name]()


if __name__ == "__main__":
    main()
