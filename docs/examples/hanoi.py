"""A program for Baekjoon 11729 with one wrong line."""


def hanoi(n: int, start: int, spare: int, goal: int) -> None:
    if n == 0:
        return
    hanoi(n - 1, start, goal, spare)
    print(start, goal)
    hanoi(n - 1, spare, goal, start)


n = int(input())
print(2**n - 1)
hanoi(n, 1, 2, 3)
