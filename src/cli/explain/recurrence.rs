//! The arithmetic behind each kind of solution, with the puzzle's own numbers.

use crate::cli::style::{self, BOLD, GOOD};
use crate::count::frame_stewart;
use crate::lesson::{self, Role};
use crate::picture::Tone;
use crate::solve::Method;
use crate::{MoveCount, Part, Rules, Solution};

/// Of a long list, only the splits this near the first or the last of the best are shown.
const NEAR_SPLITS: u32 = 6;
const MOST_TERMS: usize = 8;

pub fn explain(solution: &Solution) -> String {
    let puzzle = solution.puzzle();
    let (title, body) = match Method::of(puzzle) {
        Ok(Method::FrameStewart(..)) => ("Why this split", many_pegs(solution)),
        Ok(Method::Restricted(..)) => ("The recurrence", restricted(solution)),
        _ if solution.root().towers().is_some() => ("The recurrence", tower(solution)),
        _ => ("Why this is shortest", positions(solution)),
    };
    format!("{BOLD}{title}{BOLD:#}\n{body}")
}

/// The phases as a sum, each in its colour, by `term` and then by number.
fn sum(solution: &Solution, whole: &str, term: impl Fn(Part) -> String) -> String {
    let phases = lesson::phases(solution);
    let join = |text: &dyn Fn(Part) -> String| {
        let terms =
            phases.iter().map(|phase| style::toned(&text(phase.part), Tone::Phase(phase.role)));
        terms.collect::<Vec<_>>().join(" + ")
    };
    let named = join(&|part| if matches!(part, Part::Move(_)) { "1".into() } else { term(part) });
    let numbers = join(&|part| solution.length_of(part).brief());
    let mut sides = vec![whole.to_owned(), named, numbers];
    sides.dedup();
    sides.extend((phases.len() > 1).then(|| solution.length().brief()));
    format!("  {}\n", sides.join(" = "))
}

fn count(part: Part) -> u32 {
    let disks = lesson::disks(part);
    disks.end() + 1 - disks.start()
}

fn tower(solution: &Solution) -> String {
    let disks = solution.root().disk_count();
    format!(
        "Let a(n) be the fewest moves for n disks. The largest can move only when all the others are\n\
         parked on the third peg, so no solution can do without these phases:\n{}\n\
         In general a(n) = 2 a(n-1) + 1, and a(0) = 0. Add 1 to both sides:\n  \
         a(n) + 1 = 2 (a(n-1) + 1)\n\
         So a(n) + 1 starts at 1 and doubles with each disk, which makes a(n) = 2^n - 1:\n  \
         a({disks}) = 2^{disks} - 1 = {}\n",
        sum(solution, &format!("a({disks})"), |part| format!("a({})", count(part))),
        solution.length().brief()
    )
}

fn positions(solution: &Solution) -> String {
    let phases = lesson::phases(solution);
    let largest = solution.root().disk_count();
    let way = match phases.iter().filter(|phase| phase.role == Role::Largest).count() {
        1 => "Here it is best for it to move once, while the smaller disks wait on the third peg.",
        _ => {
            "Here it is best for it to move twice, by the third peg, which spares the smaller disks more."
        }
    };
    format!(
        "Disk {largest} is the largest that has to move, and on a shortest path it moves once or twice.\n{way}\n{}\n\
         To gather disks on a peg, go from the largest down. A disk i that is not on the peg costs\n\
         2^(i-1) moves, and the smaller ones must first gather on the third peg instead. Spreading a\n\
         tower out to a goal is the same backwards.\n",
        sum(solution, "moves", |part| solution.length_of(part).brief())
    )
}

fn restricted(solution: &Solution) -> String {
    let term = |part| match lesson::ends(part) {
        [Some(from), Some(to)] => format!("N({},{from},{to})", count(part)),
        _ => String::new(),
    };
    let general = match solution.puzzle().rules() {
        Rules::Adjacent => {
            "That makes 3^n - 1 moves from end to end, and half as many to or from the middle."
        }
        _ => "Each disk makes the count about 1 + √3 = 2.73 times as large.",
    };
    format!(
        "Let N(n,i,j) be the fewest moves for n disks from peg i to peg j, and k the third peg. Where\n\
         the rules forbid i to j, the largest disk has to go by k:\n  \
         allowed:   N(n,i,j) = N(n-1,i,k) + 1 + N(n-1,k,j)\n  \
         forbidden: N(n,i,j) = N(n-1,i,j) + 1 + N(n-1,j,i) + 1 + N(n-1,i,j)\n\
         For this puzzle:\n{}{general}\n",
        sum(solution, &term(Part::Call(solution.root())), term)
    )
}

fn many_pegs(solution: &Solution) -> String {
    let (disks, pegs) = (solution.puzzle().disks(), solution.puzzle().pegs());
    let term = |part| {
        let fewer = u8::from(*lesson::disks(part).start() > 1);
        format!("F({},{})", count(part), pegs - fewer)
    };
    let layers = frame_stewart::layers(disks, pegs).enumerate();
    let mut terms: Vec<String> = layers.map(|(t, filled)| format!("{filled}×2^{t}")).collect();
    if terms.len() > MOST_TERMS {
        terms.splice(MOST_TERMS / 2..terms.len() - 2, ["...".into()]);
    }
    let standing = match solution.minimum().is_proven() {
        true => "On four pegs this is proved to be the minimum (Bousch 2014).",
        false => "On five or more pegs this is the best known, but not proved to be the minimum.",
    };
    format!(
        "Park k small disks using all p pegs, move the rest with the other p-1, and bring the k back:\n  \
         F(n,p) = the least of 2 F(k,p) + F(n-k,p-1), over 1 <= k < n\n{}\n\
         Of the best splits, the largest is used:\n{}\n\
         In general each further disk costs a power of two, and C(p-3+t, p-3) disks cost 2^t each:\n  \
         F({disks},{pegs}) = {} = {}\n{standing}\n",
        splits(solution),
        sum(solution, &format!("F({disks},{pegs})"), term),
        terms.join(" + "),
        solution.length().brief()
    )
}

fn splits(solution: &Solution) -> String {
    let (disks, pegs) = (solution.puzzle().disks(), solution.puzzle().pegs());
    let Some(best) = solution.minimum().split() else { return String::new() };
    let is_shown = |k: u32| {
        disks <= 64 || [best.start(), best.end()].iter().any(|end| k.abs_diff(**end) <= NEAR_SPLITS)
    };
    let (mut text, width) = (String::from("\n"), disks.to_string().len());
    for k in 1..disks {
        if is_shown(k) {
            let [parked, rest] = [(k, pegs), (disks - k, pegs - 1)]
                .map(|(n, p)| MoveCount(frame_stewart::length(n, p)));
            let cost = (parked.clone() + &parked + &rest).brief();
            let mark =
                if best.contains(&k) { format!("  {GOOD}<- best{GOOD:#}") } else { String::new() };
            text += &format!(
                "  k = {k:>width$}:  2 × {} + {} = {cost}{mark}\n",
                parked.brief(),
                rest.brief()
            );
        } else if k == 1 || is_shown(k - 1) {
            text += "  ...\n";
        }
    }
    text
}
