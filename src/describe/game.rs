//! What a player is told.

use super::moves;
use crate::count::MoveCount;
use crate::game::Game;
use crate::language::Message;
use crate::puzzle::{IllegalMove, Move, Puzzle, Rules};

/// The goal, and any restriction on the moves.
pub fn task(puzzle: &Puzzle) -> Message {
    let task = match puzzle.goal().tower_peg() {
        Some(peg) => Message::MoveEveryDisk { peg },
        None => Message::Reach { position: puzzle.goal().to_string() },
    };
    match puzzle.rules() {
        Rules::Classic => task,
        Rules::Adjacent => Message::OnlyNeighbours { task: task.into() },
        Rules::Cyclic => Message::OnlyOnwards { task: task.into() },
    }
}

/// The moves made, needed and left. The last may take a search.
pub fn score(game: &Game) -> Message {
    let moves = game.moves().len();
    let minimum = game.minimum().length().clone();
    let left = game.remaining().map_or("?".into(), |left| left.brief());
    if game.minimum().is_proven() {
        Message::Score { moves, minimum, left }
    } else {
        Message::ScoreUnproved { moves, minimum, left }
    }
}

/// How well the game was won, if it is.
pub fn victory(game: &Game) -> Option<Message> {
    if !game.is_won() {
        return None;
    }
    let moves = MoveCount::from(game.moves().len() as u64);
    Some(match moves.checked_sub(game.minimum().length()) {
        Some(extra) if extra > 0.into() => Message::WonWithExtra { moves, extra },
        _ => Message::WonPerfectly { moves },
    })
}

pub fn refusal(reason: IllegalMove) -> Message {
    Message::NotAllowed { reason: moves::reason(reason).into() }
}

/// What [`Game::hint`] gave for a game that is not yet won.
pub fn hint(hint: Option<Move>) -> Message {
    match hint {
        Some(hint) => Message::TryMove { hint: moves::whole(hint).into() },
        None => Message::TooFarForHint,
    }
}
