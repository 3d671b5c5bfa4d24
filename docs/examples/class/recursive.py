def hanoi(n: int, start: str, spare: str, goal: str) -> None:
    if n > 0:
        hanoi(n - 1, start, goal, spare)
        print(f"Move disk {n} from {start} to {goal}")
        hanoi(n - 1, spare, start, goal)


hanoi(int(input()), "A", "B", "C")
