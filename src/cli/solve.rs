//! `hanoi solve`.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use bytesize::ByteSize;
use clap::Args;

use super::args::{self, NotationArgs, PuzzleArgs, SliceArgs};
use super::audience::Audience;
use super::output::Output;
use super::{Exit, input, note, progress};
use crate::language::Message;
use crate::notation::Chunks;
use crate::{Listing, MoveCount};

const MAX_MOVES_TO_A_TERMINAL: u64 = 1 << 20;

const EXAMPLES: &str = "\
Examples:
  echo 3 | hanoi solve                          Baekjoon 11729
  hanoi solve 3 --format json                   Programmers 12946
  hanoi solve 3 --template '{disk}: {from} -> {to}' --names A,B,C
  hanoi solve 64 --skip 1000000000000 --take 5
  hanoi solve 10 --pegs 4 -o moves.txt";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Solve {
    /// Number of disks [default: read from standard input]
    #[arg(value_parser = args::disks, allow_negative_numbers = true)]
    disks: Option<u32>,

    #[command(flatten)]
    notation: NotationArgs,

    #[command(flatten)]
    slice: SliceArgs,

    /// Write to FILE, which is replaced only once the output is whole
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    puzzle: PuzzleArgs,
}

impl Solve {
    pub fn run(self, audience: &Audience) -> Result<Exit> {
        let disks = self.disks.map_or_else(|| read_disks(audience), Ok)?;
        let names = self.notation.names.get();
        let solution = self.puzzle.solution(disks, &names, audience)?;
        let format = self.notation.format().unwrap_or_default();
        let mut listing = Listing::new(&solution).format(format).names(names);
        if let Some(skip) = self.slice.skip {
            listing = listing.skip(skip);
        }
        if let Some(take) = self.slice.take {
            listing = listing.take(take);
        }
        write(&listing, self.output.as_deref())?;
        Ok(Exit::Done)
    }
}

fn read_disks(audience: &Audience) -> Result<u32> {
    let mut text = String::new();
    if io::stdin().is_terminal() {
        note(&audience.localizer().say(&Message::HowManyDisks));
        io::stdin().read_line(&mut text)?;
    } else {
        text = input::read_text(io::stdin(), 1 << 20).context("standard input")?;
    }
    if text.trim().is_empty() {
        bail!("no number of disks: give one, as in 'hanoi solve 3', or on standard input");
    }
    args::disks(&text).map_err(|cause| anyhow!("standard input: {cause}"))
}

fn write(listing: &Listing, path: Option<&Path>) -> Result<()> {
    let (mut chunks, length) = (Chunks::new(listing)?, listing.length());
    progress::clear();
    let output = Output::open(path)?;
    must_fit(&length, chunks.min_bytes_per_move(), &output)?;
    let shows_progress = output.is_file() && progress::is_wanted();
    output.write_with(|sink| {
        let (mut moves, mut bytes) = (0, 0);
        while let Some(chunk) = chunks.next() {
            if shows_progress {
                moves += chunk.moves;
                bytes += chunk.bytes.as_slice().len() as u64;
                progress::update(moves, length.to_u64(), || format!("wrote {}", ByteSize(bytes)));
            }
            sink.send(chunk.bytes)?;
        }
        Ok(())
    })
}

/// Refuses more moves than the output can take.
pub fn must_fit(moves: &MoveCount, bytes_per_move: usize, output: &Output) -> Result<()> {
    const INSTEAD: &str = "'hanoi count' gives just the number, and --take M the first M moves";
    if output.is_terminal() && *moves > MAX_MOVES_TO_A_TERMINAL.into() {
        bail!(
            "{} moves are too many for a terminal: use a pipe or -o FILE; {INSTEAD}",
            moves.brief()
        );
    }
    let bytes = MoveCount(&moves.0 * bytes_per_move);
    if let Some(free) = output.free_bytes().filter(|&free| bytes > free.into()) {
        let size =
            bytes.to_u64().map_or(format!("{} bytes", bytes.brief()), |n| ByteSize(n).to_string());
        let (moves, free) = (moves.brief(), ByteSize(free));
        bail!("{moves} moves take at least {size}, but the disk has {free} free; {INSTEAD}");
    }
    Ok(())
}
