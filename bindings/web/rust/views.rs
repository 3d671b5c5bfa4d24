//! The library's values as JSON, with their sentences.

use hanoikit::check::{Mistake, Report};
use hanoikit::describe::{game, moves, report};
use hanoikit::language::{Message, Voice};
use hanoikit::lesson::{self, Phase, Role, calls};
use hanoikit::{Disk, Game, IllegalMove, Move, MoveCount, Peg, Position, Solution};
use serde_json::{Value, json};

/// What the player's last action came to.
pub enum Outcome {
    Done,
    Refused(Peg, IllegalMove),
    Hinted(Option<Move>),
}

pub fn lesson(solution: &Solution, step: &MoveCount, voice: &Voice) -> Value {
    let phases = lesson::phases(solution);
    let last = solution.move_at(step);
    let caption = match last {
        Some(last) => moves::caption(step, last),
        None => moves::start(solution.minimum()),
    };
    json!({
        "step": step.to_string(),
        "length": solution.length().to_string(),
        "caption": voice.say(&caption),
        "position": solution.position_at(step).map(|reached| position(&reached, voice)),
        "moved": last.map(Move::disk),
        "phases": phases.iter().map(|one| phase(one, solution, voice)).collect::<Vec<_>>(),
        "phase": lesson::phase_at(&phases, step).map(|phase| phase.number - 1),
        "withoutPhases": said(lesson::without_phases(solution), voice),
        "calls": calls::stack(solution, step, voice),
    })
}

fn phase(phase: &Phase, solution: &Solution, voice: &Voice) -> Value {
    let role = match phase.role {
        Role::Park => "park",
        Role::Largest => "largest",
        Role::Shift => "shift",
        Role::Return => "return",
    };
    json!({
        "role": role,
        "disks": lesson::disks(phase.part).into_inner(),
        "action": voice.say(&phase.action()),
        "length": voice.say(&Message::Moves { moves: solution.length_of(phase.part) }),
    })
}

pub fn game(played: &Game, outcome: Outcome, voice: &Voice) -> Value {
    let (message, tone, hinted) = match outcome {
        Outcome::Refused(from, reason) => {
            (Some(game::refusal(played, from, reason, voice)), "bad", None)
        }
        Outcome::Hinted(hint) if !played.is_won() => (Some(game::hint(hint)), "", hint),
        Outcome::Hinted(_) | Outcome::Done => (game::victory(played), "good", None),
    };
    json!({
        "position": position(played.position(), voice),
        "task": voice.say(&game::task(played.puzzle())),
        "rules": voice.say(&game::rules(played.puzzle())),
        "score": voice.say(&game::score(played)),
        "message": said(message, voice),
        "tone": tone,
        "hinted": hinted.map(Move::disk),
    })
}

pub fn checked(found: &Report, voice: &Voice) -> Value {
    let voice = &report::voice(found, voice);
    json!({
        "verdict": found.verdict().to_string(),
        "summary": voice.say(&report::summary(found)),
        "reading": said(report::reading(found), voice),
        "skipped": said(report::skipped(found), voice),
        "hints": found.hints().iter().map(|hint| hint.told(voice)).collect::<Vec<_>>(),
        "mistakes": report::mistakes(found).map(|one| mistake(one, voice)).collect::<Vec<_>>(),
        "ending": said(report::ending(found), voice),
        "end": position(found.position(), voice),
    })
}

fn mistake(mistake: &Mistake, voice: &Voice) -> Value {
    json!({
        "title": voice.say(&report::title(mistake)),
        "why": said(report::why(mistake), voice),
        "better": said(report::better(mistake), voice),
        "isWasted": mistake.is_wasted(),
        "line": mistake.line(),
        "text": mistake.text(),
        "position": position(mistake.position(), voice),
    })
}

fn position(position: &Position, voice: &Voice) -> Value {
    let stack = |(peg, disks): (Peg, Vec<Disk>)| {
        let description = voice.say(&moves::stack(peg, &disks));
        json!({ "label": voice.label(peg), "disks": disks, "description": description })
    };
    (1..=position.pegs()).filter_map(Peg::new).zip(position.stacks()).map(stack).collect()
}

fn said(message: Option<Message>, voice: &Voice) -> Option<String> {
    message.map(|message| voice.say(&message))
}
