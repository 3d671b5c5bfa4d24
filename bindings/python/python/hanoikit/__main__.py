"""The ``hanoi`` command."""

import os
import signal
import sys

from . import _native


def main() -> None:
    # Python's own handler only sets a flag, which native code would never look at.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    # `test` looks for Python on PATH, where Windows' installer does not put it.
    os.environ["PATH"] = os.pathsep.join([*os.get_exec_path(), os.path.dirname(sys.executable)])
    sys.exit(_native.run(["hanoi", *sys.argv[1:]]))


if __name__ == "__main__":
    main()
