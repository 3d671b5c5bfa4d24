def moves(n: int, start: int, spare: int, goal: int) -> str:
    if n == 0:
        return ""
    largest = f"{start} {goal}\n"
    return moves(n - 1, start, goal, spare) + largest + moves(n - 1, spare, start, goal)


n = int(input())
print(2**n - 1)
print(moves(n, 1, 2, 3), end="")
