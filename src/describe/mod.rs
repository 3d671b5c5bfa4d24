//! Which [`Message`](crate::language::Message) describes a move, a report or a game.

pub mod game;
pub mod moves;
pub mod report;
pub mod rules;
