package main

import (
	"bufio"
	"fmt"
	"os"
)

func hanoi(out *bufio.Writer, n, from, via, to int) {
	if n == 0 {
		return
	}
	hanoi(out, n-1, from, to, via)
	fmt.Fprintln(out, from, to)
	hanoi(out, n-1, via, from, to)
}

func main() {
	var n int
	fmt.Scan(&n)
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	fmt.Fprintln(out, 1<<n-1)
	hanoi(out, n, 1, 2, 3)
}
