//! The arithmetic behind each kind of solution, with the puzzle's own numbers.

use std::ops::RangeInclusive;

use super::phases::{Role, disks, ends, phases};
use crate::count::{MoveCount, frame_stewart};
use crate::language::{Message, Voice};
use crate::puzzle::Rules;
use crate::solve::{Method, Part, Solution};

/// With more disks, only the splits near the first and the last of the best are shown.
const MOST_DISKS_FOR_ALL_SPLITS: u32 = 64;
const NEAR_SPLITS: u32 = 6;
const MOST_LAYERS: usize = 8;

/// Why a solution is as long as it is.
pub struct Argument {
    pub title: Message,
    pub paragraphs: Vec<Paragraph>,
}

/// A sentence, and the formulas that it introduces.
pub struct Paragraph {
    pub text: Message,
    pub formulas: Vec<Formula>,
}

#[derive(Default)]
pub struct Formula {
    /// When it applies.
    pub case: Option<Message>,
    pub terms: Vec<Term>,
    pub remark: Option<Message>,
}

/// A piece of a formula, which may stand for a phase.
pub struct Term {
    pub text: String,
    pub role: Option<Role>,
}

/// The argument for a solution that has a recursion.
pub fn argument(solution: &Solution, voice: &Voice) -> Argument {
    match Method::of(solution.puzzle()) {
        Ok(Method::FrameStewart(..)) => many_pegs(solution),
        Ok(Method::Restricted(..)) => restricted(solution, voice),
        _ if solution.root().towers().is_some() => tower(solution),
        _ => positions(solution, voice),
    }
}

fn tower(solution: &Solution) -> Argument {
    let disks = solution.root().disk_count();
    let term = |part| format!("a({})", disk_count(part));
    let general = format!("a({disks}) = 2^{disks} - 1 = {}", solution.length().brief());
    let paragraphs = vec![
        paragraph(Message::TowerArgument, [sum(solution, format!("a({disks})"), term)]),
        paragraph(Message::TowerAddOne, [formula("a(n) + 1 = 2 (a(n-1) + 1)")]),
        paragraph(Message::TowerDoubles, [formula(general)]),
    ];
    Argument { title: Message::RecurrenceTitle, paragraphs }
}

fn positions(solution: &Solution, voice: &Voice) -> Argument {
    let disk = solution.root().disk_count();
    let way = match phases(solution).iter().filter(|phase| phase.role == Role::Largest).count() {
        1 => Message::LargestMovesOnce { disk },
        _ => Message::LargestMovesTwice { disk },
    };
    let total =
        sum(solution, voice.say(&Message::TotalMoves), |part| solution.length_of(part).brief());
    let paragraphs = vec![paragraph(way, [total]), paragraph(Message::Gathering, [])];
    Argument { title: Message::ShortestTitle, paragraphs }
}

fn restricted(solution: &Solution, voice: &Voice) -> Argument {
    let term = |part| {
        let labels = ends(part).into_iter().flatten().map(|peg| voice.label(peg));
        format!("N({},{})", disk_count(part), labels.collect::<Vec<_>>().join(","))
    };
    let direct = "N(n,i,j) = N(n-1,i,k) + 1 + N(n-1,k,j)";
    let roundabout = "N(n,i,j) = N(n-1,i,j) + 1 + N(n-1,j,i) + 1 + N(n-1,i,j)";
    let cases = [
        Formula { case: Some(Message::Allowed), ..formula(direct) },
        Formula { case: Some(Message::Forbidden), ..formula(roundabout) },
    ];
    let growth = match solution.puzzle().rules() {
        Rules::Adjacent => Message::AdjacentGrowth,
        _ => Message::CyclicGrowth,
    };
    let paragraphs = vec![
        paragraph(Message::RestrictedArgument, cases),
        paragraph(Message::ForThisPuzzle, [sum(solution, term(Part::Call(solution.root())), term)]),
        paragraph(growth, []),
    ];
    Argument { title: Message::RecurrenceTitle, paragraphs }
}

fn many_pegs(solution: &Solution) -> Argument {
    let pegs = solution.puzzle().pegs();
    let term = |part| {
        let parked_pegs = u8::from(*disks(part).start() > 1);
        format!("F({},{})", disk_count(part), pegs - parked_pegs)
    };
    let whole = term(Part::Call(solution.root()));
    let general = format!("{whole} = {} = {}", layers(solution), solution.length().brief());
    let recurrence = formula("F(n,p) = min { 2 F(k,p) + F(n-k,p-1) : 1 <= k < n }");
    let standing = match solution.minimum().is_proven() {
        true => Message::ProvedOnFourPegs,
        false => Message::UnprovedOnMorePegs,
    };
    let paragraphs = vec![
        paragraph(Message::SplitArgument, [recurrence].into_iter().chain(splits(solution))),
        paragraph(Message::LargestSplitUsed, [sum(solution, whole, term)]),
        paragraph(Message::SplitLayers, [formula(general)]),
        paragraph(standing, []),
    ];
    Argument { title: Message::SplitTitle, paragraphs }
}

/// Such as `1×2^0 + 2×2^1 + 2×2^2`.
fn layers(solution: &Solution) -> String {
    let layers = frame_stewart::layers(solution.puzzle().disks(), solution.puzzle().pegs());
    let mut terms: Vec<_> = layers.enumerate().map(|(t, disks)| format!("{disks}×2^{t}")).collect();
    if terms.len() > MOST_LAYERS {
        terms.splice(MOST_LAYERS / 2..terms.len() - 2, ["...".into()]);
    }
    terms.join(" + ")
}

/// The cost of parking each number of disks.
fn splits(solution: &Solution) -> Vec<Formula> {
    let Some(best) = solution.minimum().split() else { return Vec::new() };
    let disks = solution.puzzle().disks();
    let is_shown = |parked| disks <= MOST_DISKS_FOR_ALL_SPLITS || is_near_an_end(parked, &best);
    let mut rows = Vec::new();
    for parked in 1..disks {
        if is_shown(parked) {
            let remark = best.contains(&parked).then_some(Message::BestSplit);
            rows.push(Formula { remark, ..split(disks, solution.puzzle().pegs(), parked) });
        } else if parked == 1 || is_shown(parked - 1) {
            rows.push(formula("..."));
        }
    }
    rows
}

fn is_near_an_end(parked: u32, best: &RangeInclusive<u32>) -> bool {
    parked.abs_diff(*best.start()).min(parked.abs_diff(*best.end())) <= NEAR_SPLITS
}

fn split(disks: u32, pegs: u8, parked: u32) -> Formula {
    let parking = MoveCount(frame_stewart::length(parked, pegs));
    let rest = MoveCount(frame_stewart::length(disks - parked, pegs - 1));
    let cost = parking.clone() + &parking + &rest;
    let width = disks.to_string().len();
    let [parking, rest, cost] = [parking, rest, cost].map(|count| count.brief());
    formula(format!("k = {parked:>width$}:  2 × {parking} + {rest} = {cost}"))
}

/// The phases as a sum: `whole`, then each call by its `name`, then by its length, then the total.
fn sum(solution: &Solution, whole: String, name: impl Fn(Part) -> String) -> Formula {
    let phases = phases(solution);
    let name = |part| if matches!(part, Part::Move(_)) { "1".into() } else { name(part) };
    let mut sides: Vec<Vec<String>> = vec![
        phases.iter().map(|phase| name(phase.part)).collect(),
        phases.iter().map(|phase| solution.length_of(phase.part).brief()).collect(),
    ];
    sides.dedup();
    let mut terms = vec![plain(whole)];
    for side in sides {
        for (text, phase) in side.into_iter().zip(&phases) {
            terms.push(plain(if phase.number == 1 { " = " } else { " + " }));
            terms.push(Term { text, role: Some(phase.role) });
        }
    }
    if phases.len() > 1 {
        terms.push(plain(format!(" = {}", solution.length().brief())));
    }
    Formula { terms, ..Formula::default() }
}

fn disk_count(part: Part) -> u32 {
    let (smallest, largest) = disks(part).into_inner();
    largest + 1 - smallest
}

fn paragraph(text: Message, formulas: impl IntoIterator<Item = Formula>) -> Paragraph {
    Paragraph { text, formulas: formulas.into_iter().collect() }
}

fn formula(text: impl Into<String>) -> Formula {
    Formula { terms: vec![plain(text)], ..Formula::default() }
}

fn plain(text: impl Into<String>) -> Term {
    Term { text: text.into(), role: None }
}
