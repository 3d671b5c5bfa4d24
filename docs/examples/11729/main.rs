fn hanoi(n: u32, from: char, via: char, to: char, out: &mut String) {
    if n > 0 {
        hanoi(n - 1, from, to, via, out);
        out.extend([from, ' ', to, '\n']);
        hanoi(n - 1, via, from, to, out);
    }
}

fn main() {
    let n: u32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    let mut out = format!("{}\n", (1 << n) - 1);
    hanoi(n, '1', '2', '3', &mut out);
    print!("{out}");
}
