//! `hanoi draw`.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::Args;

use super::args::{self, AnswerArgs, PuzzleArgs, SliceArgs};
use super::output::Output;
use super::{Exit, check, say, style};
use crate::MoveCount;
use crate::picture::{Scene, text};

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

type Renderer = fn(&Scene) -> Result<Vec<u8>, crate::Error>;

impl Draw {
    pub fn run(self) -> Result<Exit> {
        let path = self.output.as_deref().filter(|&path| path != "-");
        let renderer = path.map(renderer).transpose()?;
        let scene = self.scene()?.names(self.answer.notation.names.get())?;
        match renderer {
            Some(render) => {
                let bytes = render(&scene)?;
                Output::open(path)?.write_with(|mut file| file.write_all(&bytes))?;
            }
            None => say(&text::scene(&scene, style::paint))?,
        }
        Ok(Exit::Done)
    }

    fn scene(&self) -> Result<Scene> {
        let (skip, take) = match &self.at {
            Some(step) => (step.clone(), Some(0.into())),
            None => (self.slice.skip.clone().unwrap_or_default(), self.slice.take.clone()),
        };
        let (puzzle, options) = (self.puzzle.puzzle(self.disks)?, self.puzzle.budget.options());
        // A puzzle too large to draw is refused before any search.
        Scene::position(puzzle.start())?;
        Ok(match &self.moves {
            Some(path) => {
                let report = check::read(&self.answer.checker(&puzzle, &options)?, path)?;
                Scene::answer(&report, &skip, take.as_ref())?
            }
            None if self.answer.notation.format().is_some() => {
                bail!(
                    "--format and --template describe --moves FILE; the ending of -o FILE picks the kind of figure"
                )
            }
            None if self.phases => Scene::phases(&crate::solve(&puzzle, &options)?)?,
            None => Scene::steps(&crate::solve(&puzzle, &options)?, &skip, take.as_ref())?,
        })
    }
}

fn renderer(path: &Path) -> Result<Renderer> {
    let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
    Ok(match ending.to_str() {
        Some("svg") => |scene| scene.to_svg().map(String::into_bytes),
        Some("png") => Scene::to_png,
        Some("gif") => Scene::to_gif,
        Some("txt") => |scene| Ok(scene.to_text().into_bytes()),
        _ => bail!(
            "cannot tell what to draw into {}: end it with .svg, .png, .gif or .txt",
            path.display()
        ),
    })
}
