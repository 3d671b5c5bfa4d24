//! Every board sits on an opaque card, so these colours work on light and dark pages alike.

use super::panel::Tone;
use crate::lesson::Role;

pub type Colour = [u8; 3];

pub const CARD: Colour = [0xFC, 0xFC, 0xFA];
pub const EDGE: Colour = [0xD3, 0xD7, 0xDD];
pub const INK: Colour = [0x1F, 0x29, 0x37];
pub const WOOD: Colour = [0x8B, 0x93, 0xA1];
/// The disks of a board on which none is marked, in turn. They keep clear of the phases' hues.
pub const PLAIN_DISKS: [Colour; 5] = [
    [0xF6, 0xCF, 0x52],
    [0xF2, 0xA1, 0x5F],
    [0xE6, 0x95, 0xC3],
    [0xAE, 0x9B, 0xE8],
    [0x6F, 0xC6, 0xCB],
];
/// Those that rest while others are marked.
pub const RESTING_DISKS: [Colour; 2] = [[0xC3, 0xCC, 0xD8], [0xA3, 0xAF, 0xBF]];

impl Tone {
    /// Dark enough to carry white numbers, and to be read as text on the card.
    pub(super) fn colour(self) -> Colour {
        match self {
            Self::Phase(Role::Park) | Self::Fault => [0xC8, 0x2A, 0x2A],
            Self::Phase(Role::Largest) => [0x1D, 0x5F, 0xD1],
            Self::Phase(Role::Return) => [0x15, 0x7F, 0x3C],
            Self::Phase(Role::Shift) | Self::Wasted => [0xA8, 0x5A, 0x00],
            Self::Plain => [0x5B, 0x3F, 0xB8],
        }
    }
}

/// The colour `share` of the way from one to the other.
pub fn mix(from: Colour, to: Colour, share: f32) -> Colour {
    std::array::from_fn(|i| {
        (f32::from(from[i]) * (1.0 - share) + f32::from(to[i]) * share).round() as u8
    })
}

/// For the disks of a phase that are not moving just now.
pub fn tint(accent: Colour) -> Colour {
    mix(CARD, accent, 0.28)
}
