/// The names of a call's three pegs, and the order in which they are shown.
#[derive(Clone, Debug)]
pub struct Order {
    /// For from, via and to.
    names: [String; 3],
    shown: [usize; 3],
}

const NAMES: [&str; 3] = ["from", "via", "to"];

impl Default for Order {
    fn default() -> Self {
        Self { names: NAMES.map(String::from), shown: [0, 1, 2] }
    }
}

impl Order {
    /// Each name comes with its place among from, via and to.
    pub(crate) fn of(parameters: [(&str, usize); 3]) -> Self {
        let mut names = NAMES.map(String::from);
        for (name, place) in parameters {
            names[place] = name.into();
        }
        Self { names, shown: parameters.map(|(_, place)| place) }
    }

    /// Takes the values for from, via and to.
    pub(super) fn arrange<T: Clone>(&self, values: [T; 3]) -> [T; 3] {
        self.shown.map(|index| values[index].clone())
    }

    pub(super) fn rename(&self, code: &str) -> String {
        let is_a_separator = |letter: char| !letter.is_ascii_alphabetic();
        let renamed = |piece: &str| {
            let word = piece.trim_end_matches(is_a_separator);
            match NAMES.iter().position(|&name| name == word) {
                Some(place) => piece.replacen(word, &self.names[place], 1),
                // The code's own variable, such as `k`, gives way.
                None if self.names.iter().any(|name| name == word) => {
                    piece.replacen(word, &format!("{word}_"), 1)
                }
                None => piece.into(),
            }
        };
        code.split_inclusive(is_a_separator).map(renamed).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chosen_name_is_never_that_of_another_variable() {
        let order = Order::of([("i", 0), ("j", 2), ("k", 1)]);
        assert_eq!(
            order.rename("k, via = split(n), hanoi(from, to)"),
            "k_, k = split(n), hanoi(i, j)"
        );
    }
}
