//! Everything that is said, but for the causes in hints.

use super::value::{Entry, Field, Label, Value, messages, plain};
use crate::count::MoveCount;
use crate::puzzle::{Disk, Peg};

type Phrase = Box<Message>;

impl Field for Phrase {
    fn value(&self) -> Value<'_> {
        Value::Phrase(self.entry())
    }
}

messages! {
    /// A sentence or phrase, which each catalogue has under the variant's name.
    pub enum Message {
        // Phrases.
        NumberedPeg { label: String },
        NamedPeg { label: String },
        Peg { peg: Peg },
        TheGoal,
        StartArgument,
        GoalArgument,
        Moves { moves: MoveCount },
        OneDisk { disk: Disk },
        SeveralDisks { smallest: Disk, largest: Disk },
        BriefMove { disk: Disk, from: Label, to: Label },
        WholeMove { disk: Disk, from: Peg, to: Peg },
        OneLine { line: u64 },
        SeveralLines { first: u64, last: u64 },
        Stack { peg: Peg, disks: String },
        EmptyStack { peg: Peg },
        MoreDisks { disks: usize },

        // Why a move is illegal.
        NoSuchPeg,
        SamePeg,
        ForbiddenByRules,
        EmptyPeg,
        WrongDisk { named: Disk, top: Disk },
        LargerOnSmaller { disk: Disk, onto: Disk },
        WrongSupport,

        // A report's headline.
        NoMovesFound,
        BreaksTheRules { step: u64, line: u64 },
        LeftOut { line: u64 },
        NotAMove { line: u64 },
        EndsOnWrongPeg { peg: Peg },
        GoalStillAway { moves: MoveCount, left: Phrase },
        NotAtTheGoal { moves: MoveCount },
        SolvedWithWrongCount { moves: MoveCount },
        SolvedOptimally { moves: MoveCount, least: Phrase },
        SolvedBut { moves: MoveCount, least: Phrase },
        MinimumIs { minimum: MoveCount },
        BestKnownIs { minimum: MoveCount },
        MinimumOverBudget,

        // What a report read.
        Read { moves: MoveCount, notation: Phrase, lines: Phrase },
        Skipped { lines: String },
        ChosenFrom { reading: Phrase, lists: u64 },
        WithPegsFromZero { notation: Phrase },
        Pairs,
        Triples,
        NumberedTriples,
        BracketedPairs,
        BracketedTriples,
        Arrows,
        Sentences,
        Calls,
        Plan,
        Table,
        Template,

        // A report's mistakes.
        MoveIsIllegal { step: u64 },
        MoveIsWasted { step: u64 },
        MoveIsMissing { step: u64 },
        LegalButWasted,
        RightMove { better: Phrase },
        MovesEndHere,
        WasteUnknown,

        // Advice after a hint.
        OrSaySo { hint: String, how: String },
        OrGiveNames { hint: String, how: String },
        OrGiveTemplate { hint: String, how: String },
        OrTheyAreSteps { hint: String, how: String },
        OrGiveEncoding { hint: String, how: String },
        OrChangeDisks { hint: String, how: String },
        OrTheyArePairs { hint: String, how: String },

        // Notes beside a result.
        HintLabel,
        NoteLabel,
        WarningLabel,
        TypeTheMoves,
        AllowMoreSearch { budget: String, any_length: String },
        SearchGetsFreeMemory { size: String },
        TooLargeToSearch,
        PegNotName { given: String, taken: u8, names: String, named: u8 },
        NoFontFor { letters: String },

        // A batch's summary.
        DisksColumn,
        RowsColumn,
        AllRows,
        BadRows { rows: u64 },

        // Captions.
        Start,
        StartOfSolution { least: Phrase },
        MoveCaption { step: MoveCount, disk: Disk, from: Peg, to: Peg },
        FirstWasted,
        FigureDescription { position: String },
        StepOf { step: MoveCount, length: MoveCount },
        PositionIs { position: String },
        NeverPasses,

        // Lessons.
        NumberedPhase { number: usize, action: Phrase },
        Park { disks: Phrase, place: Phrase },
        MoveTo { disks: Phrase, place: Phrase },
        Bring { disks: Phrase, place: Phrase },
        NumberedMove { step: MoveCount, single: Phrase },
        CallsInProgress,
        CallsAtMove { step: MoveCount },
        NoCallYet,
        NothingToMove,
        FoundBySearch { moves: MoveCount },
        RecurrenceTitle,
        TowerArgument,
        TowerAddOne,
        TowerDoubles,
        ShortestTitle,
        LargestMovesOnce { disk: Disk },
        LargestMovesTwice { disk: Disk },
        TotalMoves,
        Gathering,
        RestrictedArgument,
        Allowed,
        Forbidden,
        ForThisPuzzle,
        AdjacentGrowth,
        CyclicGrowth,
        SplitTitle,
        SplitArgument,
        BestSplit,
        LargestSplitUsed,
        SplitLayers,
        ProvedOnFourPegs,
        UnprovedOnMorePegs,

        // The game.
        MoveEveryDisk { peg: Peg },
        Reach { position: String },
        OnlyNeighbours { task: Phrase },
        OnlyOnwards { task: Phrase },
        Score { moves: usize, minimum: MoveCount, left: String },
        ScoreUnproved { moves: usize, minimum: MoveCount, left: String },
        NoDiskOn { peg: Peg },
        NotAllowed { reason: Phrase },
        WonPerfectly { moves: MoveCount },
        WonWithExtra { moves: MoveCount, extra: MoveCount },
        TryMove { hint: Phrase },
        TooFarForHint,
        PlayingKeys,
        WatchingKeys,
        Watching { step: MoveCount, length: MoveCount, state: Phrase, speed: String },
        Playing,
        Paused,
        Done,
        NoRecursion,

        // Testing a program.
        AllInputsPass { inputs: usize },
        RunLine { time: String, limit: String, input: String },
        PrintedTooMuch,
        StoppedAtTimeLimit,
        EndedWith { status: String },
        OnlyLayoutWrong,
        PrintedNothing,
        OutputDiffers,
        OutputIsRight,
        InputHeading,
        LongInput { start: String, bytes: usize },
        OutputLineHeading { line: usize },
        Expected,
        Got,
        NothingMore,
        ErrorsHeading,
        RepeatHeading,
        CannotStart { program: String, cause: String, fix: Phrase },
        UnquoteCommand,
        CheckProgramName,
        NameInterpreter,
    }
}
