//! `hanoi draw`.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use clap::Args;

use super::args::{self, AnswerArgs, PuzzleArgs, SliceArgs};
use super::audience::Audience;
use super::output::Output;
use super::{Exit, check, style};
use crate::error::excerpt;
use crate::language::Message;
use crate::picture::{Scene, text};
use crate::{Error, MoveCount, Puzzle};

const EXAMPLES: &str = "\
Examples:
  hanoi draw 3                          Every step, as text
  hanoi draw 4 --phases -o phases.svg
  hanoi draw 5 --names A,B,C -o hanoi.gif
  hanoi draw 10 --at 512 -o middle.png
  hanoi draw 3 --moves answer.txt       Someone's answer, up to its fault";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Draw {
    /// Number of disks
    #[arg(value_parser = args::disks, allow_negative_numbers = true)]
    disks: u32,

    /// Draw only the position after move K
    #[arg(long, value_name = "K", value_parser = args::step, conflicts_with_all = ["skip", "take"])]
    at: Option<MoveCount>,

    /// Draw the phases of the outermost call
    #[arg(long, conflicts_with_all = ["at", "skip", "take", "moves"])]
    phases: bool,

    #[command(flatten)]
    slice: SliceArgs,

    /// Draw the answer in FILE, read as 'hanoi check' does, and mark its fault
    #[arg(long, value_name = "FILE")]
    moves: Option<PathBuf>,

    #[command(flatten)]
    answer: AnswerArgs,

    /// Write to FILE, as its ending says: .svg, .png, .gif or .txt
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    puzzle: PuzzleArgs,
}

#[derive(Clone, Copy)]
enum Medium {
    Text,
    Svg,
    Png,
    Gif,
}

impl Draw {
    pub fn run(self, audience: &Audience) -> Result<Exit> {
        let path = self.output.as_deref().filter(|&path| path != "-");
        let medium = path.map(Medium::of).transpose()?;
        let names = self.answer.notation.names.get();
        let puzzle = self.puzzle.puzzle(self.disks, &names, audience)?;
        // A puzzle too large to draw is refused before any search.
        Scene::position(puzzle.start())?;
        let mut scene =
            self.scene(&puzzle, audience).map_err(with_advice)?.language(audience.language());
        if self.moves.is_none() {
            scene = scene.names(names)?;
        }
        match medium {
            Some(medium) => {
                let bytes = medium.render(&scene, audience).map_err(with_advice)?;
                Output::open(path)?.write_with(|mut file| file.write_all(&bytes))?;
            }
            None => audience.show(&text::panels(&scene.panels, style::paint))?,
        }
        Ok(Exit::Done)
    }

    fn scene(&self, puzzle: &Puzzle, audience: &Audience) -> Result<Scene> {
        let (skip, take) = match &self.at {
            Some(step) => (step.clone(), Some(0.into())),
            None => (self.slice.skip.clone().unwrap_or_default(), self.slice.take.clone()),
        };
        let options = self.puzzle.budget.options(audience);
        Ok(match &self.moves {
            Some(path) => {
                let report = check::read(&self.answer.checker(puzzle, &options)?, path, audience)?;
                Scene::answer(&report, &skip, take.as_ref())?
            }
            None if self.answer.notation.format().is_some() => {
                bail!(
                    "--format and --template describe --moves FILE; the ending of -o FILE picks the kind of figure"
                )
            }
            None if self.phases => Scene::phases(&crate::solve(puzzle, &options)?)?,
            None => Scene::steps(&crate::solve(puzzle, &options)?, &skip, take.as_ref())?,
        })
    }
}

impl Medium {
    fn of(path: &Path) -> Result<Self> {
        let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
        Ok(match ending.to_str() {
            Some("txt") => Self::Text,
            Some("svg") => Self::Svg,
            Some("png") => Self::Png,
            Some("gif") => Self::Gif,
            _ => bail!(
                "cannot tell what to draw into {}: end it with .svg, .png, .gif or .txt",
                path.display()
            ),
        })
    }

    fn render(self, scene: &Scene, audience: &Audience) -> Result<Vec<u8>> {
        let pixels = match self {
            Self::Text => return Ok(audience.legible(&scene.to_text()).into()),
            Self::Svg => return Ok(scene.to_svg()?.into()),
            Self::Png => scene.to_png()?,
            Self::Gif => scene.to_gif()?,
        };
        let letters = scene.missing_letters();
        if !letters.is_empty() {
            audience.warn(&Message::NoFontFor { letters: excerpt(&letters, 8) });
        }
        Ok(pixels)
    }
}

/// Once the puzzle is known to fit, only its moves can be too many.
fn with_advice(error: anyhow::Error) -> anyhow::Error {
    match error.downcast_ref() {
        Some(Error::TooLarge(_)) => anyhow!("{error} (--skip and --take, or --at)"),
        _ => error,
    }
}
