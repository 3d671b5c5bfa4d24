import logging
import sys

log = logging.getLogger("hanoi")
log.addHandler(logging.StreamHandler(sys.stdout))


def hanoi(n, a, b, c):
    if n == 0:
        return
    hanoi(n - 1, a, c, b)
    log.warning("%s -> %s", a, c)
    hanoi(n - 1, b, a, c)


hanoi(int(input()), "A", "B", "C")
