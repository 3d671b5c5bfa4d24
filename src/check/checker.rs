use std::fmt;
use std::io::Read;

use super::evidence::Evidence;
use super::replay::{List, Referee, Replay};
use super::{Report, Verdict, doubt, evidence, labels};
use crate::answer::choose::{self, Choice};
use crate::answer::transcript::PrintedMove;
use crate::answer::{Dialect, Neighbours, Notation, Reader, Reading, Strict};
use crate::error::{Error, Result};
use crate::notation::{Chunks, Encoding, Format, Listing};
use crate::options::{Options, Progress};
use crate::puzzle::{Claim, Peg, PegNames, Position, Puzzle, limit_disks};

use crate::solve::{Guide, MAX_DISKS_TO_SOLVE, Minimum, count};

const BYTES_BETWEEN_REPORTS: u64 = 1 << 20;
const BYTES_FOR_A_DISK: usize = 64;

/// Judges answers to one puzzle.
#[must_use]
pub struct Checker {
    pub(super) referee: Referee,
    minimum: Option<Minimum>,
    pub(super) reading: Reading,
    options: Options,
}

pub(super) type Chooser<'a> = choose::Chooser<'a, Replay>;

impl Checker {
    /// Works out the puzzle's minimum. If that is over the search budget, reports go without it.
    ///
    /// # Errors
    ///
    /// If the puzzle is past its method's limit, or the search is cancelled.
    pub fn new(puzzle: &Puzzle, options: &Options) -> Result<Self> {
        limit_disks(puzzle.disks(), MAX_DISKS_TO_SOLVE, "checking an answer")?;
        let minimum = match count(puzzle, options) {
            Err(Error::OverBudget(_)) => None,
            other => Some(other?),
        };
        let guide = Guide::new(puzzle, options);
        let guide = if minimum.is_some() { guide.having_counted(options) } else { guide };
        Ok(Self {
            referee: Referee::new(guide, minimum.as_ref()),
            minimum,
            reading: Reading::default(),
            options: options.clone(),
        })
    }

    /// Accepts only this notation, instead of detecting it.
    pub fn format(mut self, format: Format) -> Self {
        self.reading.format = Some(format);
        self
    }

    /// Sets what the answer calls the pegs.
    pub fn names(mut self, names: PegNames) -> Self {
        self.reading.names = names;
        self
    }

    /// Sets the answer's number for the first peg, 0 or 1. The default is 0 for bracketed triples
    /// and 1 for everything else.
    pub fn first_peg(mut self, number: u8) -> Self {
        self.reading.first_peg = Some(number);
        self
    }

    /// Sets what the answer calls the disks, smallest first.
    pub fn disk_names(mut self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.reading.disk_names = names.into_iter().map(|name| name.as_ref().into()).collect();
        self
    }

    /// Accepts only the very text that [`Listing`] would write in the [`format`](Self::format) for
    /// some moves, but for trailing white space, line ends and a byte order mark.
    pub fn strict(mut self, is_strict: bool) -> Self {
        self.reading.is_strict = is_strict;
        self
    }

    /// Sets the text's encoding. Nothing is guessed.
    pub fn encoding(mut self, encoding: Encoding) -> Self {
        self.reading.encoding = encoding;
        self
    }

    /// Roughly, with the table of distances that it keeps alive.
    pub(crate) fn bytes_held(&self) -> usize {
        self.puzzle().disks() as usize * BYTES_FOR_A_DISK + self.referee.guide.table_bytes()
    }

    fn puzzle(&self) -> &Puzzle {
        self.referee.guide.puzzle()
    }

    pub(crate) fn reading(self, reading: Reading) -> Self {
        Self { reading, ..self }
    }

    /// Finds the answer in a text of any length, in bounded memory, and judges it.
    ///
    /// # Errors
    ///
    /// If the settings do not fit the puzzle, reading fails, or the check is cancelled. A wrong
    /// answer is no error.
    pub fn check(&self, text: impl Read) -> Result<Report> {
        let (choice, garbled_line) = self.choose(text)?;
        self.report(choice, garbled_line, &self.referee)
    }

    /// The answer, and the first line that is not text in the encoding.
    pub(super) fn choose(&self, text: impl Read) -> Result<(Choice<Replay>, Option<u64>)> {
        let mut chooser = Chooser::new(self.puzzle());
        let garbled_line = match self.reading.strict_format()? {
            Some(format) => self.read_strictly(text, format, &mut chooser).map(|()| None)?,
            None => self.read(text, &self.referee, &mut chooser, |_| Ok(()))?,
        };
        Ok((chooser.finish(), garbled_line))
    }

    /// Judges some of a program's moves, whose pegs have this checker's names.
    pub(crate) fn check_printed(
        &self,
        moves: &[PrintedMove],
        notation: Notation,
    ) -> Result<Report> {
        let mut list = List::counted(None);
        for PrintedMove { line, text, pegs } in moves {
            let [from, to] =
                pegs.map(|label| self.reading.names.find(label).map_or(0, Peg::number));
            list.push_one(notation, Claim::new(None, from.into(), to.into()), *line, text);
            if list.is_full() {
                self.referee.flush(&mut list);
            }
        }
        self.report(Choice::alone(list, 1), None, &self.referee)
    }

    fn dialect(&self) -> Result<Dialect> {
        let dialect = self.reading.dialect(self.puzzle());
        dialect.validate().map(|()| dialect)
    }

    /// Calls `keep_up` after every few statements. Gives the first line that is not text in the encoding.
    pub(super) fn read(
        &self,
        text: impl Read,
        referee: &Referee,
        chooser: &mut Chooser,
        mut keep_up: impl FnMut(&mut Chooser) -> Result<()>,
    ) -> Result<Option<u64>> {
        let dialect = self.dialect()?;
        let mut reader = Reader::new(self.reading.encoding.decode(text), &dialect);
        let mut neighbours = Neighbours::default();
        let mut reported = 0;
        while reader
            .advance(&mut |read| neighbours.take(read, &mut |settled| chooser.take(settled)))?
        {
            if let Some((list, is_being_read)) = chooser.full_list() {
                let is_first_batch = list.replay.is_none();
                referee.flush(list);
                if is_first_batch && is_being_read {
                    self.follow_reference(list, &mut reader, &mut reported)?;
                }
            }
            chooser.offset = reader.bytes_read();
            keep_up(chooser)?;
            self.report_now_and_then(reader.bytes_read(), &mut reported)?;
        }
        neighbours.release(None, &mut |settled| chooser.take(settled));
        Ok(reader.garbled_line)
    }

    fn read_strictly(&self, text: impl Read, format: &Format, chooser: &mut Chooser) -> Result<()> {
        let mut reader = Strict::new(self.reading.encoding.decode(text), format, &self.dialect()?);
        let mut reported = 0;
        while reader.advance(&mut |read| chooser.take(read))? {
            if let Some((list, _)) = chooser.full_list() {
                self.referee.flush(list);
            }
            self.report_now_and_then(reader.bytes_read(), &mut reported)?;
        }
        Ok(())
    }

    /// Most long answers are the very bytes that `solve` writes. While this one is, comparing is
    /// enough; at the first difference the replay picks up from the position there.
    fn follow_reference(
        &self,
        list: &mut List,
        reader: &mut Reader<impl Read>,
        reported: &mut u64,
    ) -> Result<()> {
        let Some(reference) = self.referee.guide.reference() else { return Ok(()) };
        let (Some(format), Some(replay)) = (reader.continuing_format(), &mut list.replay) else {
            return Ok(());
        };
        let is_on_reference = reference.position_at(&list.moves.into()) == Some(replay.position());
        if !is_on_reference || replay.played != list.moves || list.stop.is_some() {
            return Ok(());
        }
        let is_array = format.is_array();
        let listing = Listing::new(reference).format(format).skip(list.moves.into());
        let mut chunks = Chunks::new(&listing)?.without_ends();
        while let Some(chunk) = chunks.next()
            && reader.skip_exactly(chunk.bytes.as_slice(), chunk.moves)?
        {
            list.moves += chunk.moves;
            list.last_line = reader.line() - u64::from(!is_array);
            self.report_now_and_then(reader.bytes_read(), reported)?;
        }
        if let Some(position) = reference.position_at(&list.moves.into()) {
            replay.jump(list.moves, &position, &self.referee);
        }
        Ok(())
    }

    fn report_now_and_then(&self, bytes: u64, reported: &mut u64) -> Result<()> {
        if bytes < *reported + BYTES_BETWEEN_REPORTS {
            return Ok(());
        }
        *reported = bytes;
        self.report_progress(bytes)
    }

    pub(super) fn report_progress(&self, bytes: u64) -> Result<()> {
        self.options.report(Progress::Bytes(bytes))
    }

    pub(super) fn report(
        &self,
        choice: Choice<Replay>,
        garbled_line: Option<u64>,
        referee: &Referee,
    ) -> Result<Report> {
        let Choice { mut list, others, signs, .. } = choice;
        let dialect = self.dialect()?;
        referee.flush(&mut list);
        let replay = list.replay.take().expect("flushing starts the replay");
        let position = replay.position();
        let stop = list.stop.as_ref().filter(|_| replay.fault.is_none());
        let mut report = Report {
            puzzle: referee.guide.puzzle().clone(),
            verdict: self.verdict(&list, &replay, &position),
            moves: list.moves,
            legal_moves: replay.played,
            minimum: self.minimum.clone(),
            stop: stop
                .map(|stop| referee.mistake(replay.played + 1, stop.quote.clone(), &position)),
            first_wasted_known: replay.knows_waste,
            first_wasted: replay.wasted,
            fault: replay.fault,
            remaining: referee.guide.distance(&position),
            position,
            notation: list.notation.map(|notation| (notation, dialect.first_peg(notation))),
            lines: list.notation.map(|_| list.first_line..=list.last_line),
            candidates: others.candidates,
            skipped: others.skipped.clone(),
            is_marked: others.has_a_mark,
            doubt: None,
            hints: Vec::new(),
            is_broken: list.stop.is_some(),
            recursion: None,
            labels: labels::of(&list.spellings, list.notation, &dialect),
            opening: std::mem::take(&mut list.opening),
        };
        report.recursion = evidence::wrong_recursion(&report);
        let (false_position, is_strict) = (replay.false_position, self.reading.is_strict);
        let evidence = Evidence { signs, garbled_line, false_position, is_strict };
        report.doubt = doubt::of(&report, &list, &others, &evidence.signs, referee);
        if !referee.guide.is_silent() {
            report.hints = evidence::hints(&report, &list, &evidence, referee);
        }
        referee.guide.must_not_be_cancelled()?;
        Ok(report)
    }

    fn verdict(&self, list: &List, replay: &Replay, end: &Position) -> Verdict {
        let puzzle = self.puzzle();
        if list.notation.is_none() && list.stop.is_none() && puzzle.start() != puzzle.goal() {
            return Verdict::NoMoves;
        }
        if replay.fault.is_some() {
            return Verdict::Illegal;
        }
        if let Some(stop) = &list.stop {
            return if stop.is_gap { Verdict::Elided } else { Verdict::Unreadable };
        }
        if end != puzzle.goal() {
            let expected = [None, puzzle.start().tower_peg(), puzzle.goal().tower_peg()];
            let is_elsewhere = !expected.contains(&end.tower_peg());
            return if is_elsewhere { Verdict::WrongPeg } else { Verdict::Unfinished };
        }
        if list.wrong_count(self.minimum.as_ref().map(Minimum::length)).is_some() {
            return Verdict::WrongCount;
        }
        match &self.minimum {
            None => Verdict::MinimumUnknown,
            Some(minimum) if *minimum.length() < list.moves.into() => Verdict::Longer,
            Some(_) => Verdict::Optimal,
        }
    }
}

impl fmt::Debug for Checker {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Checker").field("puzzle", self.puzzle()).finish_non_exhaustive()
    }
}
