"""Runs one program after another in one interpreter, each as if it had a process of its own."""

import atexit
import builtins
import contextlib
import json
import linecache
import os
import shutil
import sys
import threading
import traceback
import types
from pathlib import Path
from typing import Any

FOLDER, INPUT = Path("/work"), Path("/input")
USUAL_RECURSION_LIMIT = 1000
OUTPUTS = {number: os.dup(number) for number in (1, 2)}
BUILTINS = dict(vars(builtins))
# A program's own `__main__` takes this module's place, which must not be collected then.
HARNESS = sys.modules["__main__"]
# Modules keep state, as `logging` does its handlers, so each program imports the others afresh.
KEPT_MODULES = sys.modules.keys() - {"logging", "random"}


def run_job(job_json: str) -> str:
    job = json.loads(job_json)
    prepare(job)
    how, status = run(job["files"][0][0], job["entry"])
    sys.setrecursionlimit(USUAL_RECURSION_LIMIT)
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.stderr, sys.__stdout__):
        with contextlib.suppress(Exception):
            stream.flush()  # type: ignore[union-attr]
    vars(builtins).update(BUILTINS)
    return json.dumps({"how": how, "status": status})


def prepare(job: dict[str, Any]) -> None:
    os.chdir("/")
    shutil.rmtree(FOLDER, ignore_errors=True)
    (FOLDER / "dev").mkdir(parents=True)
    os.chdir(FOLDER)
    for name, text in job["files"]:
        Path(name).write_text(text, encoding="utf-8")
    linecache.clearcache()
    for name in sys.modules.keys() - KEPT_MODULES:
        del sys.modules[name]
    sys.argv = [job["entry"], *job["arguments"]]
    os.environ.update(job["variables"])
    connect(job["stdin"])


def connect(text: str) -> None:
    """The input is a file, as it is on the judges, so that every way to read it works."""
    for path in (INPUT, FOLDER / "dev/stdin"):
        path.write_text(text, encoding="utf-8")
    opened = os.open(INPUT, os.O_RDONLY)
    if opened != 0:
        os.dup2(opened, 0)
        os.close(opened)
    for number, original in OUTPUTS.items():
        os.dup2(original, number)
    for name, number, mode in (("stdin", 0, "r"), ("stdout", 1, "w"), ("stderr", 2, "w")):
        stream = os.fdopen(number, mode, encoding="utf-8", closefd=False)
        vars(sys).update({name: stream, f"__{name}__": stream})


def run(own: str, entry: str) -> tuple[str, int]:
    try:
        compiled(own)
    except (SyntaxError, ValueError):
        traceback.print_exc(limit=0)
        return "compile-error", 1
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = entry
    try:
        exec(compiled(entry), vars(module))
    except SystemExit as request:
        if isinstance(request.code, int | None):
            return "exit", request.code or 0
        print(request.code, file=sys.stderr)
    except MemoryError:
        return "memory", 1
    except BaseException as error:
        frames = error.__traceback__ and error.__traceback__.tb_next
        traceback.print_exception(type(error), error, frames)
    else:
        return "exit", 0
    return "exit", 1


def compiled(name: str) -> types.CodeType:
    return compile(Path(name).read_text(encoding="utf-8"), name, "exec")


# A browser has no threads or processes. Judges' solutions start a thread only for its larger stack.
vars(threading).update(stack_size=lambda size=0: 0)
THREAD: Any = threading.Thread
THREAD.start = lambda thread: thread.run()
THREAD.join = lambda thread, timeout=None: None
vars(os).update(_exit=sys.exit, system=lambda command: 0)
os.remove("/dev/stdin")
os.symlink(INPUT, "/dev/stdin")
