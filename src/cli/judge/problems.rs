//! The problems. To add one, add its entry here.

use std::io::{self, Write};

use anyhow::{Context, Result, ensure};

use super::cases::{self, alone_then_together, every_size, revealing_sizes, spaced};
use super::problem::{Answer, Problem, list};
use super::scanner::Scanner;
use crate::{Format, MoveCount, Options, Peg, PegNames, Position, Puzzle, PuzzleBuilder, Solution};

pub static PROBLEMS: &[Problem] = &[
    Problem {
        name: "boj-11729",
        summary: "The count, then the moves",
        solve: |input| count_then_moves(input.number("N", 1..=20)?),
        inputs: |_| every_size(1..=20),
    },
    Problem {
        name: "boj-1914",
        summary: "The count for up to 100 disks, and the moves for up to 20",
        solve: |input| match input.number("N", 1..=100)? {
            disks @ ..=20 => count_then_moves(disks),
            disks => Ok(line(minimum(Puzzle::builder(disks))?)),
        },
        inputs: |_| every_size(1..=100),
    },
    Problem {
        name: "programmers-12946",
        summary: "The moves as a list of pairs",
        solve: |input| Ok(Answer::Json(solution(Puzzle::builder(input.number("n", 1..=15)?))?)),
        inputs: |_| every_size(1..=15),
    },
    Problem {
        name: "cses-2165",
        summary: "The count, then the moves",
        solve: |input| count_then_moves(input.number("n", 1..=16)?),
        inputs: |_| every_size(1..=16),
    },
    Problem {
        name: "boj-23250",
        summary: "Move K of a tower of up to 60 disks",
        solve: |input| {
            let tower = solution(Puzzle::builder(input.number("N", 1..=60)?))?;
            let step = input.big("K", 1.into()..=tower.length().clone())?;
            Ok(Answer::Lines(spaced(tower.move_at(&step).context("no such move")?.pair())))
        },
        inputs: |random| {
            let steps = |n| cases::steps(n, random).into_iter().map(move |k| format!("{n} {k}\n"));
            revealing_sizes(60).flat_map(steps).collect()
        },
    },
    Problem {
        name: "boj-2270",
        summary: "The cheapest peg to gather a position on, and the moves modulo 1,000,000",
        solve: |input| {
            let disks = input.number("N", 1..=100_000)?;
            let heights = (0..3).map(|_| input.number("a peg's number of disks", 0..=disks));
            let heights: Vec<u32> = heights.collect::<Result<_>>()?;
            let stacks = heights.into_iter().map(|height| input.stack(height, disks));
            let start = Position::from_stacks(&stacks.collect::<Result<Vec<_>>>()?)?;
            let to = |peg| {
                minimum(Puzzle::builder(disks).start(start.clone()).goal(peg))
                    .map(|moves| (moves, peg))
            };
            let (moves, peg) = to(Peg::A)?.min(to(Peg::B)?).min(to(Peg::C)?);
            Ok(Answer::Lines(format!("{peg}\n{}\n", moves.0 % 1_000_000u32)))
        },
        inputs: |random| {
            let input = |disks| {
                let stacks = random.position(disks, 3).stacks();
                let heights = spaced(stacks.iter().map(Vec::len));
                format!("{disks}\n{heights}{}", stacks.iter().map(spaced).collect::<String>())
            };
            revealing_sizes(1000).chain([100_000]).flat_map(|disks| [disks; 2]).map(input).collect()
        },
    },
    Problem {
        name: "boj-9942",
        summary: "Counts for four pegs, up to 1,000 disks",
        solve: |input| {
            let case = |input: &mut Scanner, i| {
                Ok(format!("Case {i}: {}", on_pegs(input.number("n", 1..=1000)?, 4)?))
            };
            input.until_the_end(case).map(Answer::Lines)
        },
        inputs: |_| four_peg_inputs(1, 1000),
    },
    Problem {
        name: "uva-254",
        summary: "The disks on each peg after m moves",
        solve: |input| {
            let case = |input: &mut Scanner, _| {
                // Disk 1 always goes round the same way, so an odd tower ends on peg 2.
                let disks = input.number("n", 1..=100)?;
                let tower = solution(Puzzle::builder(disks).goal(if disks % 2 == 1 {
                    Peg::B
                } else {
                    Peg::C
                }))?;
                let position =
                    tower.position_or_error(&input.big("m", 0.into()..=tower.length().clone())?)?;
                Ok(spaced(position.stacks().iter().map(Vec::len)).trim_end().into())
            };
            input.until_zeros(case).map(Answer::Lines)
        },
        inputs: |random| {
            let steps = |n| cases::steps(n, random).into_iter().map(move |m| format!("{n} {m}"));
            alone_then_together(
                ["1 0".into()].into_iter().chain(revealing_sizes(100).flat_map(steps)),
                "0 0\n",
            )
        },
    },
    Problem {
        name: "uva-10254",
        summary: "Counts for four pegs, up to 10,000 disks",
        solve: |input| {
            let case = |input: &mut Scanner, _| {
                Ok(on_pegs(input.number("N", 0..=10_000)?, 4)?.to_string())
            };
            input.until_the_end(case).map(Answer::Lines)
        },
        inputs: |_| four_peg_inputs(0, 10_000),
    },
    Problem {
        name: "uva-10444",
        summary: "Counts for up to 200 disks on up to 20 pegs",
        solve: |input| {
            let case = |input: &mut Scanner, i| {
                Ok(format!(
                    "Case {i}: {}",
                    on_pegs(input.number("n", 0..=200)?, input.number("p", 3..=20)?)?
                ))
            };
            input.until_zeros(case).map(Answer::Lines)
        },
        inputs: |random| {
            let pegs = |n| [4, 5 + random.below(15), 20].map(|p| format!("{n} {p}"));
            alone_then_together(revealing_sizes(200).flat_map(pegs), "0 0\n")
        },
    },
    Problem {
        name: "kattis-thathanoi",
        summary: "The moves left from a position on the shortest solution, or No",
        solve: |input| {
            let stacks = input.counted_stacks(50)?;
            let mut sorted = stacks.clone();
            sorted.iter_mut().for_each(|stack| stack.sort_by(|a, b| b.cmp(a)));
            let position = Position::from_stacks(&sorted)?;
            ensure!(position.disks() > 0, "there must be 1 to 50 disks");
            let tower = solution(Puzzle::builder(position.disks()))?;
            let step = tower.step_of(&position).filter(|_| sorted == stacks);
            Ok(step
                .and_then(|step| tower.length().checked_sub(&step))
                .map_or_else(|| line("No"), line))
        },
        inputs: |random| {
            let positions =
                |n| [cases::positions_on_the_way(n, random), vec![random.position(n, 3)]].concat();
            let mut inputs: Vec<_> = revealing_sizes(50)
                .flat_map(positions)
                .map(|p| cases::counted_stacks(&p))
                .collect();
            inputs.insert(3, "2 1 2\n0\n0\n".into());
            inputs
        },
    },
    Problem {
        name: "luogu-p1242",
        summary: "A shortest way between two positions, then its length",
        solve: |input| {
            let disks = input.number("n", 1..=45)?;
            let start =
                Position::from_stacks(&input.counted_stacks(disks)?).context("the start")?;
            let goal = Position::from_stacks(&input.counted_stacks(disks)?).context("the goal")?;
            Ok(Answer::Moves(
                solution(Puzzle::builder(disks).start(start).goal(goal))?,
                |solution, out| {
                    let template =
                        "move {disk} from {from} to {to}".parse().map_err(io::Error::other)?;
                    list(
                        solution,
                        Format::Template(template),
                        "A,B,C".parse().map_err(io::Error::other)?,
                        out,
                    )?;
                    writeln!(out, "{}", solution.length())
                },
            ))
        },
        inputs: |random| {
            let pairs = |n| {
                [
                    cases::near_pair(n, random),
                    if n < 9 { cases::detour(n) } else { cases::near_pair(n, random) },
                ]
            };
            let input = |ends: [Position; 2]| {
                format!(
                    "{}\n{}",
                    ends[0].disks(),
                    ends.each_ref().map(cases::counted_stacks).concat()
                )
            };
            revealing_sizes(45).flat_map(pairs).map(input).collect()
        },
    },
    Problem {
        name: "sgu-202",
        summary: "The count and the moves for up to 64 disks on up to 65 pegs",
        solve: |input| {
            let (disks, pegs) = (input.number("N", 1..=64)?, input.number("M", 4..=65)?);
            Ok(Answer::Moves(solution(Puzzle::builder(disks).pegs(pegs as u8))?, moves_with_atop))
        },
        inputs: |random| {
            let pegs = |n| [4, 5 + random.below(6), 65].map(|m| format!("{n} {m}\n"));
            revealing_sizes(64).flat_map(pegs).collect()
        },
    },
    Problem {
        name: "hackerrank-gena",
        summary: "The fewest moves from a position on four pegs to a tower on the first",
        solve: |input| {
            let disks = input.number("N", 1..=10)?;
            let peg = |_| Ok(Peg::from_index(input.number("a disk's peg", 1..=4)? as usize - 1));
            let start = Position::from_places((0..disks).map(peg).collect::<Result<_>>()?, 4);
            Ok(line(minimum(Puzzle::builder(disks).start(start).goal(Peg::A))?))
        },
        inputs: |random| {
            let places = |n| {
                [vec![Peg::A; n], vec![Peg::C; n], random.position(n as u32, 4).places().to_vec()]
            };
            (1..=10)
                .flat_map(places)
                .map(|places| format!("{}\n{}", places.len(), spaced(&places)))
                .collect()
        },
    },
];

fn solution(puzzle: PuzzleBuilder) -> Result<Solution> {
    Ok(crate::solve(&puzzle.build()?, &Options::new())?)
}

fn minimum(puzzle: PuzzleBuilder) -> Result<MoveCount> {
    Ok(crate::count(&puzzle.build()?, &Options::new())?.length().clone())
}

fn on_pegs(disks: u32, pegs: u32) -> Result<MoveCount> {
    minimum(Puzzle::builder(disks).pegs(pegs as u8))
}

fn line(value: impl std::fmt::Display) -> Answer {
    Answer::Lines(format!("{value}\n"))
}

fn count_then_moves(disks: u32) -> Result<Answer> {
    let tower = solution(Puzzle::builder(disks))?;
    Ok(Answer::Moves(tower, |tower, out| list(tower, Format::Judge, PegNames::default(), out)))
}

fn four_peg_inputs(fewest: u32, most: u32) -> Vec<String> {
    // The counts pass 31, 53 and 64 bits within these sizes.
    let large = [400, 1000, 1500, 2000].into_iter().filter(|&disks| disks < most);
    let sizes = (fewest..1).chain(revealing_sizes(100)).chain(large).chain([most]);
    let mut inputs = alone_then_together(sizes.map(|disks| disks.to_string()), "");
    inputs.push(every_size(fewest..=most).concat());
    inputs
}

fn moves_with_atop(solution: &Solution, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}", solution.length())?;
    let mut position = solution.puzzle().start().clone();
    solution.moves().try_for_each(|next| {
        let atop = position.top(next.to()).map_or(String::new(), |disk| format!(" atop {disk}"));
        position.apply(next);
        writeln!(out, "move {} from {} to {}{atop}", next.disk(), next.from(), next.to())
    })
}
