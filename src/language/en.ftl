# Each entry is a variant of `Message` or `Cause`, and its $values are that variant's fields.
# An entry that names another, such as { Moves }, lends it its own values.

## Phrases

NumberedPeg = peg { $label }
NamedPeg = { $label }
Peg = { $peg }
TheGoal = the goal
StartArgument = start
GoalArgument = goal
Moves =
    { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
OneDisk = disk { $disk }
SeveralDisks = disks { $smallest }-{ $largest }
BriefMove = disk { $disk }, { $from } -> { $to }
WholeMove = disk { $disk } from { $from } to { $to }
OneLine = line { $line }
SeveralLines = lines { $first }-{ $last }
Stack = { $peg }: disks { $disks }
EmptyStack = { $peg }: empty
MoreDisks = ({ $disks } more)

## Why a move is illegal

NoSuchPeg = there is no such peg
SamePeg = it starts and ends on the same peg
ForbiddenByRules = the rules do not allow a move from that peg to the other
EmptyPeg = the peg that it starts from is empty
WrongDisk = the top disk there is disk { $top }, not disk { $named }
LargerOnSmaller = disk { $disk } cannot go on the smaller disk { $onto }
WrongSupport = there is no such disk, or it does not leave or land on what the move says

## A report's headline

NoMovesFound = no list of moves was found
BreaksTheRules = move { $step }, on line { $line }, breaks the rules
LeftOut = moves are left out at line { $line }
NotAMove = line { $line } is not a move in this list's notation
EndsOnWrongPeg = the tower ends on { $peg }, which is not the goal
GoalStillAway = after { Moves } the goal is still { $left } away
NotAtTheGoal = after { Moves } the disks are not at the goal
SolvedWithWrongCount = solved in { Moves }, but the stated count is wrong
SolvedOptimally = solved in { Moves }; { $least }
SolvedBut = solved in { Moves }, but { $least }
MinimumIs = the minimum is { $minimum }
BestKnownIs = the best known is { $minimum }
MinimumOverBudget = the minimum is over the search budget

## What a report read

Read = read { Moves } as { $notation } on { $lines }
ChosenFrom = { $reading }, chosen from { $lists } lists
Skipped = not judged, though they look like moves: lines { $lines }
WithPegsFromZero = { $notation } with pegs from 0
Pairs = 'from to' pairs
Triples = 'disk from to' triples
NumberedTriples = 'step disk from to' rows
BracketedPairs = [from, to] pairs
BracketedTriples = [disk, from, to] triples
BracketedTargets = [disk, to] pairs
Arrows = 'from -> to' arrows
Sentences = sentences
Calls = calls
Plan = a planner's actions
Table = a table with a header
Template = lines of one shape
Positions = positions, one after another
NeedsReview = review ({ $review }): { $why }
MovesLeftOut = the moves on { $lines } were left out; see whether they were meant as the answer, or as part of it
AnotherListSolves = the list on { $lines } solves the puzzle, but is not the one given as the answer
SolvedIfRenumbered = these moves solve the puzzle if their pegs or disks are numbered the other way
LineNotRead = line { $line } could not be read with certainty, so the answer may be better than its verdict

## A report's mistakes

MoveIsIllegal = Move { $step } is illegal
MoveIsWasted = Move { $step } is wasted
MoveIsMissing = Move { $step } is missing or unreadable
LegalButWasted = it is legal, but does not bring the goal nearer
RightMove = a right move here: { $better }
MovesEndHere = The moves end here
LineWasNoMove = Line { $line } is no move, and was passed over. One move is missing, so it may belong there.
Because = { $title }: { $why }
WasteUnknown = The puzzle is too large to tell which move was the first wasted one.

## Hints about moves and lines

SwappedPegs = the moves are right with { $via } and { $to } exchanged: check the order of the 'to' and 'via' arguments
PegsFromZero = the pegs seem to be numbered from 0: number them from 1
PegsFromOne = the pegs seem to be numbered from 1: number them from 0
ReversedMoves = the moves are right with from and to exchanged: give the peg that a disk leaves first
DiskNumbers = the pegs are right but the disks are not: disk 1 is the smallest
UnknownPeg = the puzzle has { $pegs } pegs
OtherDisks = the moves are right for a tower of { $disks }
WrongPosition = the position shown after move { $move } is not the one that the moves reach
NotTheFormat = line { $line } is not exactly as the format has it
UnknownNotation = line { $line } could not be read as a move
OnlyThinking = the moves from line { $line } are in the model's thinking, which is not judged; the reply may have been cut off
Encoding = line { $line } is not UTF-8: save the text as UTF-8

## Hints about counts

CountIsFloat = the count should be { $expected }, not { $got }: it is a floating-point number, as pow returns; compute and print it as an integer
CountLacksMinusOne = the count should be { $expected }, not { $got }: that is 2^n, so the - 1 of 2^n - 1 is missing, or a counter starts at 1
CountIsRounded = the count should be { $expected }, not { $got }: it is off by one, as a double cannot hold every integer past 2^53; use integers
CountOneTooMany = the count should be { $expected }, not { $got }: it is one too many
CountOneTooFew = the count should be { $expected }, not { $got }: it is one too few
CountOverflows32 = the count should be { $expected }, not { $got }: it overflowed 32 bits; use 64 bits, or a big integer past 63 disks
CountOverflows64 = the count should be { $expected }, not { $got }: it overflowed 64 bits; use a big integer
CountDiffers = the stated count is { $got }, but the moves given number { $expected }
CountIsMissing = the first line must be the number of moves, { $expected }
CountIsHalf = for { $disks } disks the count should be { $expected }, not { $got }: that is 2^(n-1) rather than 2^n - 1; take the 1 after the power, or count the moves of every disk
CountUsesXor = for { $disks } disks the count should be { $expected }, not { $got }: that is what 2^n - 1 gives in code, where ^ is exclusive or and not a power; if so, write (1 << n) - 1

## Hints about programs

-buffer = buffer it instead of flushing every line ('\n' rather than endl in C++, a StringBuilder or BufferedWriter in Java, one '\n'.join in Python)
PrintTheCount = the moves are right; print their count here, alone on its line
PrintExactLines = the moves are right; print exactly the expected lines, with no other words, prompts or spacing
PrintNoPrompt = print no prompt or label: the judge takes it for part of the answer
OnlySpacingDiffers = the values are right; only the spaces or line breaks differ
MissingOutput = the output is right but stops early: check the condition under which the rest is printed
ExtraOutput = the output is right up to here and should stop
MovesAfterCount = the count is right and the output should stop there: print no moves where only their number is wanted
OutputTooSlow = the output is right so far, but arrives too slowly: { -buffer }
OutputNearlyTooSlow = the output is right, but took over a second, which a judge may not allow: { -buffer }
NoEnd = look for a loop or recursion that never ends, a wait for more input, or making every move where only their number or one of them is wanted
RecursionDepth = the recursion goes too deep: check that it stops at its base case
BadMemoryAccess = it read or wrote memory that is not its own
FixedSize = it prints the moves for { $disks } disks whatever its input is: read the number of disks, and pass that
ReturnsNothing = the function returns nothing: end it with a return of the list of moves
NestedLists = the moves are right, but each call's list is put inside its caller's: join the lists instead, as with + or extend
Python2Print = this is Python 2's print: in Python 3, write print(...) with parentheses
NoMain = the file has no main method: add public static void main(String[] args), which reads the input and calls the rest
JudgeWantsItFaster = the answers are right, but the judge allows only { $seconds } s of CPU time, which this run took more than here
Denied = { WasDenied }
HardCoded = the source has no loop and no recursion, so it can solve no other tower: write a function that takes the number of disks
LacksRecursion = this exercise asks for recursion: move the smaller disks by calling the same function
JudgeWantsMain = the answers are right, but Baekjoon takes only a class called Main, with no package line
JudgeWantsAFunction = the answers are right, but Programmers takes only a function called solution that returns them
WrongLine = { $fix }
WrongPegByParity = the tower ends on the wrong peg only for every other size, so the arguments are not to blame: the smallest disk must go round one way for odd n and the other way for even n
ParksAllButOne = that is 2^n - 1, which parking n-1 disks costs on any number of pegs: park only k of them, move the rest without that peg, and take the best k
NoLineEnds = the moves run together: end each with a line break
ExitStatus = the output is right, but a judge counts any status other than 0 as an error: return 0 from main
OnlyAFunction = a file that only defines solution(n) prints nothing when it is run, and a function must return its list

## Advice after a hint. $how is a front end's flag, keyword or control.

OrSaySo = { $hint }, or say so with { $how }
OrGiveNames = { $hint }; if the answer calls the pegs something else, give their names with { $how }
OrGiveTemplate = { $hint }; if it is one, say how moves are written with { $how }
OrTheyAreSteps = { $hint }, and if those numbers are steps, say so with { $how }
OrGiveEncoding = { $hint }, or name its encoding with { $how }
OrChangeDisks = { $hint }; to judge them as such, use { $how }
OrGiveTheFile = { $hint }; to have it called, give the file itself: { $how }
OrTheyArePairs = { $hint }; { $how } takes many pairs on a line
SayItsWording = { $hint }; say how it writes a move with { $how }
SayItsInput = { $hint }; give its input with { $how }
SayItsSizes = { $hint }; choose the sizes with { $how }
SayItsCall = { $hint }; say how to call it with { $how }
OrAllowIt = { $hint }; to let it read a file or folder, use { $how }
OrJudgeTheFunction = { $hint }; to judge the function alone, use { $how }
OrElse = or else, { $hint }
GoingByTheFirst = going by the first { Moves } only, { $hint }

## Notes beside a result

HintLabel = hint
NoteLabel = note
HowManyDisks = How many disks?
OnlyBestKnown = this is the best known count; { $how } tries to prove it least
WroteCases = wrote { $cases } cases into { $folder }
WarningLabel = warning
TypeTheMoves = Type or paste the moves, then press { $keys }.
ThatIsAProgram = this file is a program, not its output; to run it, use { $how }
AllowMoreSearch = allow the search more with { $budget }, or pass { $any_length }
SearchGetsFreeMemory = search gets { $size }, which is what this machine has free
TooLargeToSearch = No formula covers this puzzle, and it is too large to search here. Up to { $disks } disks work.
CodeWasRead = Your code was read, not run: the board follows its recursion.
FixWasNotRun = This change was found by reading, and has not been run.
DiskIsCovered = Disk { $disk } is under another. Only a top disk can move.
NoFontFor = no installed font has { $letters }, so the figure has English captions or peg numbers instead. Install a font that has them (on Debian or Ubuntu, fonts-noto-cjk for Korean, Japanese and Chinese), or draw an SVG

## A batch's summary

DisksColumn = disks
RowsColumn = rows
ScoreColumn = score
ReviewColumn = review
AllRows = all
BadRows = bad rows: { $rows }; see "error" in the output
NoRowHas = no row has the field { $field }
TasksRepeat = { $repeats } of the { $tasks } tasks repeat an earlier one; { $how } leaves those out

## Every list in a text

ListAt = { $lines }
AtByte = byte { $offset }
ListInThinking = { $lines } (thinking)
ChosenList = { $lines } (chosen)

## Captions

Start = Start
StartOfSolution = Start: { $least }
MoveCaption = Move { $step }: disk { $disk }, { $from } → { $to }
BlankMove = Move { $step }:
BlankPhase = Phase { $number }:
TreeLegend = #4 is a move's number: the fourth move
GraphTitle = The { $positions } positions
GraphLabels = A label gives each disk's peg, largest first
GraphPath = The solution: { Moves }
GraphPathIsCut = Only its first { Moves } are drawn
FirstWasted = First wasted move
WorksheetDescription = Tower of Hanoi, a worksheet to fill in
FigureDescription = Tower of Hanoi, from the position { $position }
StepOf = Step { $step } of { $length }
PositionIs = Position: { $position }
NeverPasses = the solution never passes through that position

## Lessons

NumberedPhase = Phase { $number }: { $action }
Park = park { $disks } on { $place }
MoveTo = move { $disks } to { $place }
Bring = bring { $disks } to { $place }
NumberedMove = move { $step }: { $single }
CallsInProgress = Calls in progress
CallsAtMove = Calls in progress at move { $step }
CodeTitle = The recursion
AtLine = line { $line }
TreeDescription = The tree of calls of { $call }
NoCallYet = Step 0 is the start, so no call is in progress yet.
NothingToMove = The start is the goal, so there is nothing to move.
FoundBySearch = No formula covers this puzzle. Exact search found a way in { Moves }, so there is no recursion to show.
RecurrenceTitle = The recurrence
TowerArgument = Let a(n) be the fewest moves for n disks. The largest can move only when all the others are parked on the spare peg, so no solution can do without these phases:
TowerAddOne = In general a(n) = 2 a(n-1) + 1, and a(0) = 0. Add 1 to both sides:
TowerDoubles = So a(n) + 1 starts at 1 and doubles with each disk, which makes a(n) = 2^n - 1:
ShortestTitle = Why this is shortest
LargestMovesOnce = Disk { $disk } is the largest that has to move, and on a shortest path it moves once or twice. Here it is best for it to move once, while the smaller disks wait on the spare peg.
LargestMovesTwice = Disk { $disk } is the largest that has to move, and on a shortest path it moves once or twice. Here it is best for it to move twice, by the spare peg, which spares the smaller disks more.
TotalMoves = moves
Gathering = To gather disks on a peg, go from the largest down. A disk i that is not on the peg costs 2^(i-1) moves, and the smaller ones must first gather on the spare peg instead. Spreading a tower out to a goal is the same backwards.
RestrictedArgument = Let N(n,i,j) be the fewest moves for n disks from peg i to peg j, and k the third peg. Where the rules forbid i to j, the largest disk has to go by k:
Allowed = allowed:
Forbidden = forbidden:
ForThisPuzzle = For this puzzle:
AdjacentGrowth = That makes 3^n - 1 moves from end to end, and half as many to or from the middle.
CyclicGrowth = Each disk makes the count about 1 + √3 = 2.73 times as large.
EitherWay = Disk { $disk } is the largest that has to move. It goes straight or by the spare peg, as far as the rules allow, while the smaller disks wait on the peg that it leaves alone. The same holds for each of those in turn, and the shorter way is taken:
SplitTitle = Why this split
SplitArgument = Park k small disks using all p pegs, move the rest with the other p-1, and bring the k back:
BestSplit = best
LargestSplitUsed = Of the best splits, the largest is used:
SplitLayers = In general each further disk costs a power of two, and C(p-3+t, p-3) disks cost 2^t each:
StarArgument = Park n-k small disks on the third outer peg, move the other k along the row of three pegs that is left, in R(k) moves, and bring the small ones back:
ProvedOnTheStar = This is Stockmeyer's method, and is proved to be the minimum (Bousch 2017).
ProvedOnFourPegs = On four pegs this is proved to be the minimum (Bousch 2014).
UnprovedOnMorePegs = On five or more pegs this is the best known, but not proved to be the minimum.

## A wrong recursion

RecursionHeading = This recursion makes exactly those moves; replace - with +:
RecursionOfTheFirst = This recursion makes as many moves, and the same first { Moves }; replace - with +:
MovesHeading = The moves for { $disks } disks:
TheBaseCase = the base case
TheFirstCall = the first call
TheMove = the move
TheSecondCall = the second call
StopsWithoutMoving = the base case stops at n = 1 without moving that disk; it must move it from `from` to `to`, or stop at n = 0
MovesAtZero = the base case moves at n = 0, where there is no disk; it must just return
MovesAndGoesOn = the base case moves at n = 1 and then goes on, so that disk moves twice; it must return
PrintsWrongPegs = { $statement } takes the disk from { $from } to { $to }; it must go from `from` to `to`
PrintsFixedPegs = { $statement } always goes from { $from } to { $to }; it must go from that call's `from` to its `to`
EveryMoveTheSame = every move goes from { $from } to { $to }: either the move has fixed pegs in place of `from` and `to`, or the calls never exchange their pegs
MoveStatementMissing = the move between the two calls is missing; disk n must go from `from` to `to` there
CallMissing = { $call } is missing; it must move the smaller disks from { $source } to { $target }
CallHasWrongEnds = { $call } moves the disks from { $from } to { $to }; they must go from { $source } to { $target }
CallHasWrongSpare = { $call } has { $via } for its spare peg; that must be { $spare }
WrongOrder = the order is { $first }, { $second }, { $third }; it must be the first call, the move, the second call
WrongOuterCall = the call from outside moves the tower from { $from } to { $to }; it must go from { $start } to { $goal }
FixCall = { $call } must move the smaller disks from { $from } to { $to }
FixSpare = { $call } must have { $via } for its spare peg
FixSize = { $call } must be for one disk fewer: { $size }
FixMove = { $statement } must take the disk from { $from } to { $to }
FixEarlyReturn = this return ends the call before the rest of its work is done
FixPlaceOfReturn = this return belongs in the base case, after its move
FixOrder = this statement is out of place: the first call, the move and the second call go in that order, in one block
FixStop = this statement ends the whole program before the tower has been moved
FixSpareStatement = this statement is one too many
FixMissingMove = the move is missing: between the two calls, the largest disk must go from { $from } to { $to }
FixMissingBaseCase = the base case is missing: when { $size } is 0, the call must return at once
FixUnfilledString = the names in this string are printed as they stand, not replaced by their values
FixTypedPegs = the pegs are typed out here, but each call has its own: use the parameters
FixReversedHelper = the two pegs are exchanged here: the one that the disk leaves comes first
FixDisk = this move names the wrong disk: it is the largest of this call that moves
FixThirdPeg = the spare peg is the one that is neither of the other two: the sum of all three, less those
FixStepping = this changes the variable itself, but each call needs one disk fewer than it had at first
FixComparison = this comparison picks the wrong sizes for the base case
FixReturnValue = the callers use what this function returns, so the base case must return a value too
FixOuterDisks = the call from outside must be for as many disks as there are, not one more
FixRecurrence = a tower takes twice the moves of one with a disk fewer, and one more
FixFormula = the number of moves is 2 to the power of the disks, less 1, as a whole number
FixCounter = each move must be counted exactly once
FixCounterStart = the count must start at 0
FixAddress = scanf needs the address of the variable: put & before it
FixAddedCharacter = a character in single quotes is added to a number, not joined to it: use double quotes
FixTextForANumber = the input is text, and must be made a number with int
FixNumberForText = a number must be made text with str before it is joined to a string
FixGlobal = a function must declare a variable from outside before it can change it
FixReturn = the base case must return after its move, or the rest of the function runs too
FixNumber = the recursion stops at the wrong size: { $size } must be compared with { $right }, not { $wrong }
FixSemicolon = the ; ends the if, so what follows it runs in every call
FixAssignment = a single = sets { $size } instead of comparing it
FixOuterCall = the call from outside must move the tower from { $from } to { $to }, with { $via } to spare
FixOuterSize = the call from outside must be for all the disks, not one fewer
FixPasses =
    { $inputs ->
        [one] With this change, it passes.
       *[other] With this change, all { $inputs } inputs pass.
    }
SourceIsRight = the calls in { $name } follow the right pattern, and the tower ends on { $goal }
NotChecked = Not checked: the words and numbers that it prints, the rest of the file, and whether it compiles.
TraceStops = line { $line } ends the program before the tower has been moved
ReadNotRun = { $file } was read, not run.
SourceFails = this recursion does not solve the puzzle
SourceIsWrong = the recursion in { $name } goes wrong at line { $line }
SourceIsUnclear = line { $line } cannot be read with certainty, so only running the program can tell
NoRecursionFound = no function was found that calls itself with a size and pegs, and makes a move
RunItWith = To run it, use { $how }.
TraceArrives = after { Moves } the tower is at the goal
TraceNeverEnds = the calls on line { $line } never come to an end

## The recursion as an exercise

ExerciseTask = hanoi(n, from, via, to) must move a tower of n disks from `from` to `to`, with `via` to spare. Choose each part, then run it. `×` leaves a call out.
FillTheBlanks = Fill in every ? to run the program.
BaseCaseName = the base case
OrderName = the order
OuterCallName = the call from outside
PegOfCall = `{ $peg }` of { $call }
CallNumber = call { $number }
MoveStatement = move
LineLeftOut = # left out
ThinkOfTheBase = every call has one disk fewer than its caller: for how many disks is there nothing left to do?
ThinkOfTheFirstCall = disk n can move only when the smaller disks are on neither its own peg nor its goal: where must the first call take them, and which peg is then spare?
ThinkOfTheMove = with the smaller disks out of the way, disk n is free: where is it, and where should this call leave it?
ThinkOfTheSecondCall = the smaller disks must now go on top of disk n: where did the first call leave them, and which peg is empty?
ProgramIsRight = every part is right: run it, then change one part and see what breaks
Calling = Call { $call }
BaseReturns = n is { $disks }, so this call returns
StoppedAtMove = Move { $step }, { $from } → { $to }, is illegal: { $reason }
ProgramEnds = The program has ended, but { $how }
RunIsTooLong = No illegal move in the first { $steps } steps. Use fewer disks to see the end.
BrokenLink = '{ $program }' is not a program: its link may be cut short
BadNames = Give { $pegs } different names, one for each peg, with commas between them. Each has at most 40 characters.
UsesMorePegs = the answer uses { $pegs } pegs
MayHaveOtherNames = pegs with names of their own, such as Source and Aux1, can be read once those are given
LooksLikeSource = This is a program, not its output.
ReadInEncoding = the file was read as { $encoding }, which may not be its encoding
TakenFromTheAnswer = The answer seems to be for a tower of { $disks } on { $pegs } pegs. Set Disks or Pegs if it is not.

## The rules

BasicRuleInFull = Move one disk at a time, from the top of one peg to the top of another. A disk may never lie on a smaller one.
AnyPegInFull = A disk may go from any peg to any other.
AdjacentInFull = A disk may go only to a peg next to its own, so it takes several moves to get from one end to the other.
CyclicInFull = A disk may go only to the next peg, and from the last peg to the first. To go back one peg, it has to go all the way round.
GraphInFull = A disk may go only along { $graph }, where - is both ways and > is one way.
PuzzleAssumed = judged as a tower of { $disks } from { $from } to { $to }, on { $pegs } pegs under { $rules }
ClassicRules = the classic rules
AdjacentRules = the adjacent rules
CyclicRules = the cyclic rules
GraphRules = the rules { $graph }

## The game

MoveEveryDisk = Move every disk to { $peg }
Reach = Reach { $position }
BasicRule = One disk at a time, never on a smaller one
OnlyNeighbours = { BasicRule }, between neighbouring pegs
OnlyOnwards = { BasicRule }, to the next peg, going round
OnlyAlong = { BasicRule }, along { $graph }
Score = Moves { $moves }   minimum { $minimum }   left { $left }
ScoreUnproved = Moves { $moves }   best known { $minimum }   left { $left }
NoDiskOn = There is no disk on { $peg }.
NotAllowed = Not allowed: { $reason }. { $allowed }
DiskCanGoTo = Disk { $disk } can go to { $pegs }.
DiskIsStuck = Disk { $disk } cannot move now.
ChooseAnotherPeg = Start from a peg that has a disk.
WonPerfectly = Solved in { Moves }. Perfect!
WonWithExtra = Solved in { Moves }, { $extra } more than needed.
TryMove = Hint: { $hint }.
TooFarForHint = This position is too far from the goal to search for a hint.
NoWayBack = The goal can no longer be reached from here: undo a move.
PlayingKeys = { $pegs } or ← → space: move   { $undo }: undo   { $redo }: redo   { $hint }: hint   { $quit }: quit
WatchingKeys = space: pause   ← →: step   + -: speed   home, end   q: quit
Watching = { $step } of { $length }   { $state }   { $speed } moves/s
Playing = playing
Paused = paused
Done = done
NoRecursion = Found by search: no recursion

## Testing a program

AllInputsPass = all { $inputs } inputs
Judged = { $summary }
OnInput = for n = { $input }, { $summary }
Found = { $size }, and moves the tower from { $from } to { $to }
SizeFromInput = it reads the number of disks from its input
SizeFromArgument = it takes the number of disks as its argument
SizeIsFixed = it is fixed at { $disks } disks
SizeByCall = it was called as { $call }
RightForItsSize = the moves for { $disks } disks are right
CannotReadOutput = what it prints cannot be read as moves
MayBeBackwards = the moves are right only if each line names its goal first, and its words are not known
ShowsNoMoves = it shows no moves
OnlyCountsRightly = it shows no moves, only their number, which is right for { $disks } disks
OnlyCountsWrongly = it shows no moves, only the number { $got }; { $disks } disks take { $expected } moves
UnexplainedNumber = the moves are right, but the { $got } on line { $line } is no disk, step, size, total or time
UnexplainedLine = the moves are right, but line { $line } may be another move, or a position that they never reach
WantsOtherInput = it seems to need more than a number of disks
StopsAtASize = it does not show its moves for every size
TooFewDisks = its moves are right, but a tower of { $disks } is too small to show that it works
TooManyDisks = it is fixed at { $disks } disks, and at most { $limit } can be judged
MayBeADiskShort = its moves are right for { $disks } disks, but its source suggests that it means another number
CannotCall = it has no main part, and its function could not be called so as to show its moves
FunctionPasses = { $main }, though its function passes when called as { $call }
MachineLacksSomething = it needs what this machine lacks: a library, a header, a window, a browser or another compiler
NothingVerified = no input was seen to pass, and nothing was seen to be wrong
VerifiedInputs = { $passed } of { $inputs } inputs passed; the rest of it was not verified
WrongDiskNumber = the pegs are right, but line { $line } has disk { $got } where disk { $expected } moves
WrongStepNumber = the moves are right, but line { $line } has step { $got } for step { $expected }
StacksDisagree = the stack on line { $line } is not one that the moves make
MovesAreTyped = the moves are typed out, not worked out
NotRecursive = the moves are right, but no function calls itself
SizeAndPegs = { $disks }, from { $from } to { $to }
NotRun = { $cause }
CompilerHeading = The compiler said:
PrintedHeading = It printed:
PassedSoFar = passed { $passed } of { $total }
Timing = { $time } s ({ $cpu } s of CPU) of { $limit } s{ $memory ->
    [0] { "" }
   *[other] , in { $memory } MiB
}
SlowestRun = the slowest, on input { $input }, took { $timing }
FailedRun =
    { $passed ->
        [0] on the first input, { $input }; it took { $timing }
       *[other] on input { $input }, after { $passed } right; it took { $timing }
    }
FilesSoFar = tested { $done } of { $total } files
ClassTotals = files { $files }: { $counts }
FileColumn = file
StudentColumn = student
PointsColumn = points
LookAtThese = These have no points, and need your eye:
ProgramsDiffer = there are several programs, and their verdicts differ: { $files }
NoneIsThePuzzle = none of these files was seen to solve the Tower of Hanoi: { $files }
YourFile = Your file: { $file }
TeacherWillLook = Your work could not be marked automatically, so your teacher will look at it.
NotInTheGradebook = the gradebook has no line for: { $names }
NoWorkFrom = the export has no work from: { $names }
NoOnesFiles = these files are no student's, and were left alone: { $files }
NoSource = no source file was found among: { $files }
StudentTotals = students { $students }: { $counts }
OutcomeColumn = outcome
InputColumn = input
DoesNotCompile = it does not compile
UnknownExtension = cannot tell the language of { $file }: end its name with one of { $extensions }, or give the command that runs it
MissingTool = { $language } needs { $tool }, which was not found: install { $package }, and see that it is on the PATH
WroteTooMuch = it wrote more than 256 MiB of files
StartedTooMany = it started too many processes or threads
TookTooMuchMemory = it took more than { $limit } MiB of memory
WasDenied = it was denied something: in its sandbox it has no network, and only its own files
PrintedTooMuch = it printed far more than the answer
StoppedAtTimeLimit = it was stopped at the time limit
EndedWith = it ended with { $status }
OnlyLayoutWrong = only the layout is wrong
PrintedNothing = it printed nothing
OutputDiffers = the output differs
InputHeading = Input:
LongInput = { $start } ({ $bytes } bytes)
OutputLineHeading = Line { $line } of the output:
Expected = expected
Got = got
NothingMore = nothing more
ErrorsHeading = The end of its standard error:
RepeatHeading = To repeat it:
CannotStart = cannot start '{ $program }': { $cause }; { $fix }
UnquoteCommand = give the command without quotes around it
CheckProgramName = check the name; a program in this folder needs ./ before it
CheckProgramPath = check the path, and that the program has been compiled
NameInterpreter = compile it first, or put its interpreter before it, as in python3 mine.py
NoSuchFile = cannot read { $file }: there is no such file; check its name, and the folder that you are in

AsksCountThenMoves = The count, then the moves
AsksCountThenFewMoves = The count for up to 100 disks, and the moves for up to 20
AsksListOfPairs = The moves as a list of pairs
AsksOneMove = Move K of a tower of up to 60 disks
AsksCheapestPeg = The cheapest peg to gather a position on, and the moves modulo 1,000,000
AsksFourPegCounts = Counts for four pegs, up to 1,000 disks
AsksMoreFourPegCounts = Counts for four pegs, up to 10,000 disks
AsksHeights = The disks on each peg after m moves
AsksManyPegCounts = Counts for up to 200 disks on up to 20 pegs
AsksMovesLeft = The moves left from a position on the shortest solution, or No
AsksWayBetween = A shortest way between two positions, then its length
AsksManyPegMoves = The count and the moves for up to 64 disks on up to 65 pegs
AsksFourPegGathering = The fewest moves from a position on four pegs to a tower on the first

ClassNeedsASandbox = this system has no sandbox for other people's programs. Linux 6.12 or later has one, also in a virtual machine or WSL 2. To run them with your own rights instead, give { $how }
ExamplesHeading = Examples:
ExampleOwnFile = Any Hanoi program: it finds out how yours gets its size and writes its moves
ExampleJudge = As a judge would: here Baekjoon's problem 11729
ExampleProblems = The problems that it knows
ExampleClass = A whole class, with marks and a report for each student
ExampleCommand = Another language, by the command that runs it
