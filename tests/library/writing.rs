use hanoikit::{Format, Listing, Move, MoveCount, Puzzle, Rules, Solution};
use proptest::prelude::*;

use crate::{oracle, seeded, solved, tower};

pub const FORMATS: [&str; 6] = ["judge", "plain", "json", "triples", "text", "csv"];

pub fn written(listing: Listing) -> String {
    let mut bytes = Vec::new();
    listing.write_to(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

/// The text, made move by move from the plain iterator.
fn expected(solution: &Solution, format: &str, slice: Option<(usize, usize)>) -> String {
    let (skip, take) = slice.unwrap_or((0, usize::MAX));
    let item = |(step, next): (u64, Move)| {
        let (disk, [from, to]) = (next.disk(), next.pair());
        match format {
            "json" => format!("[{from},{to}]"),
            "triples" => format!("[{disk},{},{}]", from - 1, to - 1),
            "text" => format!("Move disk {disk} from Peg {from} to Peg {to}\n"),
            "csv" => format!("{step},{disk},{from},{to}\n"),
            _ => format!("{from} {to}\n"),
        }
    };
    let items: Vec<String> = (1..).zip(solution.moves()).skip(skip).take(take).map(item).collect();
    match format {
        "json" | "triples" => format!("[{}]\n", items.join(",")),
        "judge" if slice.is_none() => format!("{}\n{}", items.len(), items.concat()),
        "csv" if skip == 0 => format!("step,disk,from,to\n{}", items.concat()),
        _ => items.concat(),
    }
}

/// Every kind of plan, most of them long enough to span several blocks.
fn long_puzzle() -> impl Strategy<Value = Puzzle> {
    let restricted = |disks, rules| Just(Puzzle::builder(disks).rules(rules).build().unwrap());
    prop_oneof![
        (0..17u32).prop_map(|disks| tower(disks, 3)),
        prop::sample::select(vec![(80, 4), (200, 5), (2000, 12), (3000, 255)])
            .prop_map(|(d, p)| tower(d, p)),
        restricted(10, Rules::Adjacent),
        restricted(11, Rules::Cyclic),
        (oracle::any_stacks(16, 3), oracle::any_stacks(16, 3))
            .prop_map(|(start, goal)| oracle::puzzle(&start, &goal, Rules::Classic)),
        oracle::any_puzzle(&[(6, 4)]),
    ]
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_block_writer_agrees_with_the_iterator(
        puzzle in long_puzzle(),
        format in prop::sample::select(&FORMATS[..]),
        slice in prop::option::of((prop_oneof![0..2usize, 0..40_000usize], prop_oneof![0..2usize, 0..70_000usize])),
    ) {
        let solution = solved(&puzzle);
        let mut listing = Listing::new(&solution).format(format.parse().unwrap());
        if let Some((skip, take)) = slice {
            listing = listing.skip((skip as u64).into()).take((take as u64).into());
        }
        prop_assert!(written(listing) == expected(&solution, format, slice));
    }
}

#[test]
fn output_stays_right_once_the_cache_is_full() {
    let solution = solved(&tower(30_000, 40));
    let text = written(Listing::new(&solution).format(Format::Text));
    assert!(text.len() > 8 << 20 && text == expected(&solution, "text", None));
}

#[test]
fn steps_count_on_past_64_bits() {
    let solution = solved(&tower(70, 3));
    let format = Format::Template("{{{step}}} {disk}".parse().unwrap());
    let skip: MoveCount = "99999999999999999998".parse().unwrap();
    let text = written(Listing::new(&solution).format(format).skip(skip).take(2.into()));
    assert_eq!(text, "{99999999999999999999} 1\n{100000000000000000000} 21\n");
}

#[test]
fn a_template_may_repeat_the_step() {
    let solution = solved(&tower(15, 3));
    let format = Format::Template("{step}{step} {to}".parse().unwrap());
    let lines =
        (1..).zip(solution.moves()).map(|(step, m)| format!("{step}{step} {}\n", m.pair()[1]));
    assert_eq!(written(Listing::new(&solution).format(format)), lines.collect::<String>());
}

#[test]
fn names_stay_text_in_csv_and_are_read_back() {
    let (solution, names) = (solved(&tower(2, 3)), "=1+1,say \"b\",c;d");
    let text = written(Listing::new(&solution).format(Format::Csv).names(names.parse().unwrap()));
    assert_eq!(text.lines().nth(1), Some(r#"1,1,'=1+1,"say ""b""""#));
    let checker = crate::checker(solution.puzzle()).names(names.parse().unwrap());
    assert!(checker.check(text.as_bytes()).unwrap().verdict().is_solved());
}
