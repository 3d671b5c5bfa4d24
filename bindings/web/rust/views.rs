//! The library's values as JSON.

use hanoikit::check::Mistake;
use hanoikit::lesson::{self, Phase, Role};
use hanoikit::{Game, IllegalMove, Move, MoveCount, Part, Peg, Solution};
use serde_json::{Value, json};

pub fn lesson(solution: &Solution, step: &MoveCount) -> Value {
    let phases = lesson::phases(solution);
    let phase = |phase: &Phase| {
        let role = match phase.role {
            Role::Park => "park",
            Role::Largest => "largest",
            Role::Shift => "shift",
            Role::Return => "return",
        };
        let moves = solution.length_of(phase.part).to_string();
        json!({ "role": role, "part": part(phase.part), "moves": moves, "end": phase.end.to_string() })
    };
    let mut calls = solution.calls_at(step);
    calls.extend(calls.is_empty().then(|| solution.root()));
    json!({
        "step": step.to_string(),
        "length": solution.length().to_string(),
        "proven": solution.minimum().is_proven(),
        "position": solution.position_at(step).map(|position| position.stacks()),
        "move": solution.move_at(step).map(single),
        "phases": phases.iter().map(phase).collect::<Vec<_>>(),
        "phase": lesson::phase_at(&phases, step).map(|phase| phase.number - 1),
        "calls": calls.into_iter().map(|call| part(Part::Call(call))).collect::<Vec<_>>(),
    })
}

pub fn game(game: &Game, refusal: Option<IllegalMove>, hint: Option<Move>) -> Value {
    json!({
        "position": game.position().stacks(),
        "moves": game.moves().len(),
        "minimum": game.minimum().length().to_string(),
        "proven": game.minimum().is_proven(),
        "remaining": game.remaining().map(|left| left.to_string()),
        "won": game.is_won(),
        "refusal": refusal.map(IllegalMove::code),
        "hint": hint.map(single),
    })
}

pub fn mistake(mistake: &Mistake) -> Value {
    json!({
        "step": mistake.step(),
        "line": mistake.line(),
        "text": mistake.text(),
        "reason": mistake.reason().map(IllegalMove::code),
        "position": mistake.position().stacks(),
        "better": mistake.better().map(single),
    })
}

fn single(single: Move) -> Value {
    json!({ "disk": single.disk(), "from": single.from().number(), "to": single.to().number() })
}

fn part(part: Part) -> Value {
    let (smallest, largest) = lesson::disks(part).into_inner();
    let [from, to] = lesson::ends(part).map(|peg| peg.map(Peg::number));
    let via: Vec<u8> = match part {
        Part::Call(call) => call.via().map(Peg::number).collect(),
        Part::Move(_) => Vec::new(),
    };
    json!({ "smallest": smallest, "largest": largest, "from": from, "via": via, "to": to })
}
