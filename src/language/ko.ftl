# The entries of en.ftl, in Korean. This text is model-written.
# JOSA($word, "을") puts a particle after a value, in the form that fits it. A peg always ends in
# 기둥 and a disk in 원판, so their particles are written out.

## Phrases

NumberedPeg = { $label }번 기둥
NamedPeg = { $label } 기둥
Peg = { $peg }
TheGoal = 목표 위치
StartArgument = 시작
GoalArgument = 목표
Moves = { $moves }회
OneDisk = { $disk }번 원판
SeveralDisks = { $smallest }~{ $largest }번 원판
BriefMove = 원판 { $disk } ({ $from } -> { $to })
WholeMove = { $disk }번 원판을 { $from }에서 { $to }으로
OneLine = { $line }번째 줄
SeveralLines = { $first }~{ $last }번째 줄
Stack = { $peg }: 원판 { $disks }
EmptyStack = { $peg }: 비어 있음
MoreDisks = (외 { $disks }개)

## Why a move is illegal

NoSuchPeg = 그런 기둥은 없습니다
SamePeg = 출발 기둥과 도착 기둥이 같습니다
ForbiddenByRules = 규칙상 이 방향으로는 옮길 수 없습니다
EmptyPeg = 출발 기둥이 비어 있습니다
WrongDisk = 맨 위에 있는 것은 { $named }번이 아니라 { $top }번 원판입니다
LargerOnSmaller = { $disk }번 원판을 더 작은 { $onto }번 원판 위에 놓을 수 없습니다
WrongSupport = 그런 원판이 없거나, 원판 아래에 있는 것이 이동에 적힌 것과 다릅니다

## A report's headline

NoMovesFound = 이동 목록을 찾지 못했습니다
BreaksTheRules = { $step }번째 이동({ $line }번째 줄)이 규칙에 어긋납니다
LeftOut = { $line }번째 줄에서 이동이 생략되었습니다
NotAMove = { $line }번째 줄은 이 목록의 표기법으로 쓴 이동이 아닙니다
EndsOnWrongPeg = 탑이 목표가 아닌 { $peg }에 쌓였습니다
GoalStillAway = { Moves } 옮겼지만 목표까지 아직 { $left } 남았습니다
NotAtTheGoal = { Moves } 옮겼지만 목표 상태가 아닙니다
SolvedWithWrongCount = { Moves } 만에 풀었지만 적어 낸 횟수가 틀렸습니다
SolvedOptimally = { Moves } 만에 풀었습니다. { $least }
SolvedBut = { Moves } 만에 풀었지만 { $least }
MinimumIs = 최소 횟수는 { $minimum }회입니다
BestKnownIs = 알려진 최소 횟수는 { $minimum }회입니다
MinimumOverBudget = 최소 횟수는 탐색 한도 안에서 구하지 못했습니다

## What a report read

Read = { $lines }에서 이동 { Moves }를 읽었습니다. 표기법: { $notation }
ChosenFrom = { $reading }. 목록 { $lists }개 중에서 골랐습니다
Skipped = 이동처럼 보이지만 채점하지 않은 줄: { $lines }
WithPegsFromZero = { $notation }, 기둥 번호는 0부터
Pairs = '출발 도착'
Triples = '원판 출발 도착'
NumberedTriples = '순번 원판 출발 도착'
BracketedPairs = [출발, 도착]
BracketedTriples = [원판, 출발, 도착]
BracketedTargets = [원판, 도착] 쌍
Arrows = '출발 -> 도착'
Sentences = 문장
Calls = 함수 호출
Plan = 플래너의 액션
Table = 머리글이 있는 표
Template = 같은 형식의 줄
Positions = 차례로 적은 상태
NeedsReview = 검토 필요({ $review }): { $why }
MovesLeftOut = { $lines }의 이동은 채점하지 않았습니다. 답이거나 답의 일부인지 확인하세요
AnotherListSolves = { $lines }의 목록대로 옮기면 퍼즐이 풀리지만, 답으로 낸 목록은 아닙니다
SolvedIfRenumbered = 기둥이나 원판의 번호를 다른 방식으로 매기면 퍼즐이 풀립니다
LineNotRead = { $line }번째 줄을 확실히 읽지 못해서 실제보다 낮게 판정했을 수 있습니다

## A report's mistakes

MoveIsIllegal = { $step }번째 이동은 규칙 위반입니다
MoveIsWasted = { $step }번째 이동은 불필요합니다
MoveIsMissing = { $step }번째 이동이 없거나 읽을 수 없습니다
LegalButWasted = 규칙에는 맞지만 목표에 가까워지지 않습니다
RightMove = 여기서 올바른 이동: { $better }
MovesEndHere = 이동을 마친 상태
LineWasNoMove = { $line }번째 줄은 이동이 아니어서 건너뛰었습니다. 이동이 하나 모자라니 그 줄에 있어야 했을 수도 있습니다.
Because = { $title }. { $why }
WasteUnknown = 퍼즐이 너무 커서 처음 나온 불필요한 이동이 어느 것인지는 알 수 없습니다.

## Hints about moves and lines

SwappedPegs = { $via }과 { $to }을 서로 바꾸면 정답입니다. 도착 기둥(to)과 보조 기둥(via) 인자의 순서를 확인하세요
PegsFromZero = 기둥 번호를 0부터 매긴 것 같습니다. 1부터 매기세요
PegsFromOne = 기둥 번호를 1부터 매긴 것 같습니다. 0부터 매기세요
ReversedMoves = 출발과 도착을 서로 바꾸면 정답입니다. 출발 기둥을 먼저 쓰세요
DiskNumbers = 기둥은 맞지만 원판 번호가 틀렸습니다. 가장 작은 원판이 1번입니다
UnknownPeg = 이 퍼즐의 기둥은 { $pegs }개입니다
OtherDisks = 원판 개수가 다릅니다. 이 이동은 원판 { $disks }개를 옮기는 순서입니다
WrongPosition = { $move }번째 이동 뒤에 적힌 상태가 실제 상태와 다릅니다
NotTheFormat = { $line }번째 줄이 지정한 형식과 정확히 같지 않습니다
UnknownNotation = { $line }번째 줄을 이동으로 읽을 수 없습니다
OnlyThinking = { $line }번째 줄부터의 이동은 모델의 생각 부분에 있어서 채점하지 않습니다. 응답이 중간에 잘렸을 수 있습니다
Encoding = { $line }번째 줄이 UTF-8이 아닙니다. UTF-8로 저장하세요

## Hints about counts

CountIsFloat = 횟수는 { JOSA($got, "이") } 아니라 { JOSA($expected, "이어야") } 합니다. pow가 돌려주는 것과 같은 부동소수점 수(float)이니, 정수로 계산해서 출력하세요
CountLacksMinusOne = 횟수는 { JOSA($got, "이") } 아니라 { JOSA($expected, "이어야") } 합니다. 2^n - 1에서 - 1이 빠졌거나 횟수를 1부터 세기 시작한 것입니다
CountIsRounded = 횟수는 { JOSA($got, "이") } 아니라 { JOSA($expected, "이어야") } 합니다. double은 2^53을 넘는 정수를 정확히 담지 못하니 정수형을 쓰세요
CountOneTooMany = 횟수는 { JOSA($got, "이") } 아니라 { JOSA($expected, "이어야") } 합니다. 1만큼 큽니다
CountOneTooFew = 횟수는 { JOSA($got, "이") } 아니라 { JOSA($expected, "이어야") } 합니다. 1만큼 작습니다
CountOverflows32 = 횟수는 { JOSA($got, "이") } 아니라 { JOSA($expected, "이어야") } 합니다. 32비트에서 오버플로가 났습니다. 64비트 정수를 쓰고, 원판이 63개를 넘으면 큰 정수를 쓰세요
CountOverflows64 = 횟수는 { JOSA($got, "이") } 아니라 { JOSA($expected, "이어야") } 합니다. 64비트에서 오버플로가 났습니다. BigInteger 같은 큰 정수를 쓰세요
CountDiffers = 적어 낸 횟수는 { $got }인데 실제 이동은 { $expected }회입니다
CountIsMissing = 첫 줄에 이동 횟수 { JOSA($expected, "을") } 출력해야 합니다
CountIsHalf = 원판이 { $disks }개일 때 횟수는 { JOSA($got, "이") } 아니라 { JOSA($expected, "이어야") } 합니다. 2^(n-1)이 아니라 2^n에서 1을 빼야 합니다. 직접 센다면 모든 원판의 이동을 세는지 확인하세요
CountUsesXor = 원판이 { $disks }개일 때 횟수는 { JOSA($got, "이") } 아니라 { JOSA($expected, "이어야") } 합니다. 코드에 2^n - 1이라고 썼다면, ^는 거듭제곱이 아니라 XOR이니 (1 << n) - 1로 쓰세요

## Hints about programs

-buffer = 줄마다 내보내지 말고 버퍼에 모아서 출력하세요(C++은 endl 대신 '\n', Java는 StringBuilder나 BufferedWriter, Python은 '\n'.join)
PrintTheCount = 이동은 맞습니다. 이 자리에 이동 횟수만 있는 줄을 출력하세요
PrintExactLines = 이동은 맞습니다. 다른 말이나 안내 문구, 공백 없이 정답과 똑같은 형식으로 출력하세요
PrintNoPrompt = 안내 문구를 출력하지 마세요. 채점기는 그것도 답의 일부로 봅니다
OnlySpacingDiffers = 값은 맞고, 공백이나 줄 바꿈만 다릅니다
MissingOutput = 여기까지는 맞지만 출력이 일찍 끝납니다. 나머지를 출력하는 조건을 확인하세요
ExtraOutput = 여기까지는 맞고, 출력은 여기서 끝나야 합니다
MovesAfterCount = 횟수는 맞고, 출력은 거기서 끝나야 합니다. 횟수만 묻는 입력에는 이동을 출력하지 마세요
OutputTooSlow = 지금까지의 출력은 맞지만 너무 느립니다. { -buffer }
OutputNearlyTooSlow = 출력은 맞지만 1초 넘게 걸려서 시간 초과를 받을 수 있습니다. { -buffer }
NoEnd = 끝나지 않는 반복문이나 재귀 호출이 있는지, 입력을 더 기다리는지, 횟수나 이동 하나만 구하면 되는데 모든 이동을 만들고 있는지 확인하세요
RecursionDepth = 재귀 호출이 너무 깊습니다. 종료 조건에서 멈추는지 확인하세요
BadMemoryAccess = 자기 것이 아닌 메모리를 읽거나 썼습니다
FixedSize = 입력과 상관없이 원판 { $disks }개의 이동을 출력합니다. 원판 개수를 입력받아 함수에 넘기세요
ReturnsNothing = 함수가 아무것도 반환하지 않습니다. 마지막에 이동 목록을 return하세요
NestedLists = 이동은 맞지만 재귀 호출이 반환한 리스트가 통째로 안에 들어가 있습니다. +나 extend처럼 리스트를 이어 붙이세요
Python2Print = Python 2의 print 문입니다. Python 3에서는 print(...)처럼 괄호를 쓰세요
NoMain = main 메서드가 없습니다. 입력을 읽고 함수를 호출하는 public static void main(String[] args)를 추가하세요
JudgeWantsItFaster = 답은 맞지만 채점기는 CPU 시간을 { $seconds }초만 허용합니다. 여기서는 그보다 오래 걸렸습니다
Denied = { WasDenied }
HardCoded = 반복문도 재귀도 없어서 원판 개수가 다른 탑은 풀 수 없습니다. 원판 개수를 받는 함수를 작성하세요
LacksRecursion = 이 과제는 재귀로 풀어야 합니다. 작은 원판들은 같은 함수를 다시 호출해서 옮기세요
JudgeWantsMain = 답은 맞지만, 백준에는 package 줄을 지우고 클래스 이름을 Main으로 해서 내야 합니다
JudgeWantsAFunction = 답은 맞지만, 프로그래머스에는 답을 반환하는 solution 함수로 내야 합니다
WrongLine = { $fix }
WrongPegByParity = n이 홀수일 때만, 또는 짝수일 때만 탑이 다른 기둥에 쌓이므로 인자 순서의 문제가 아닙니다. 가장 작은 원판이 도는 방향을 n이 홀수일 때와 짝수일 때 반대로 하세요
ParksAllButOne = 원판 n-1개를 치워 두면 기둥이 몇 개든 2^n - 1회가 듭니다. k개만 치워 두고 나머지는 그 기둥 없이 옮기되, 횟수가 최소인 k를 고르세요
NoLineEnds = 이동이 한 줄에 붙어 있습니다. 이동마다 줄을 바꾸세요
ExitStatus = 출력은 맞지만 종료 코드가 0이 아니면 런타임 에러로 채점됩니다. main에서 0을 반환하세요
OnlyAFunction = solution(n)만 정의한 파일은 실행해도 아무것도 출력하지 않습니다. 함수는 목록을 반환해야 합니다

## Advice after a hint

OrSaySo = { $hint }. 의도한 것이라면 이렇게 지정하세요: { $how }
OrGiveNames = { $hint }. 답에서 기둥을 다르게 부른다면 그 이름을 지정하세요: { $how }
OrGiveTemplate = { $hint }. 이동이 맞다면 그 형식을 지정하세요: { $how }
OrTheyAreSteps = { $hint }. 그 숫자가 순번이라면 형식을 지정하세요: { $how }
OrGiveEncoding = { $hint }. 또는 인코딩을 지정하세요: { $how }
OrChangeDisks = { $hint }. 그 개수로 채점하려면: { $how }
OrGiveTheFile = { $hint }. 함수를 호출해서 채점하려면 파일을 직접 넘기세요: { $how }
OrTheyArePairs = { $hint }. 한 줄에 여러 쌍이 있다면 이렇게 지정하세요: { $how }
SayItsWording = { $hint }. 이동을 쓰는 형식을 { $how } 옵션으로 알려 주세요
SayItsInput = { $hint }. { $how } 옵션으로 입력을 지정하세요
SayItsSizes = { $hint }. { $how } 옵션으로 원판 개수를 정하세요
SayItsCall = { $hint }. 호출 방법을 { $how } 옵션으로 알려 주세요
OrAllowIt = { $hint }. 파일이나 폴더를 읽게 하려면 { $how } 옵션을 쓰세요
OrJudgeTheFunction = { $hint }. 함수만 채점하려면 { $how } 옵션을 쓰세요
OrElse = 또는 { $hint }
GoingByTheFirst = 처음 { Moves }의 이동만 보면, { $hint }

## Notes beside a result

HintLabel = 힌트
NoteLabel = 참고
HowManyDisks = 원판은 몇 개입니까?
OnlyBestKnown = 지금까지 알려진 가장 적은 횟수입니다. 최소임을 증명해 보려면: { $how }
WroteCases = 테스트 케이스 { $cases }개를 { $folder }에 썼습니다
WarningLabel = 경고
TypeTheMoves = 이동을 입력하거나 붙여 넣은 뒤 { $keys } 키를 누르세요.
ThatIsAProgram = 이 파일은 출력이 아니라 프로그램입니다. 실행해서 채점하려면: { $how }
AllowMoreSearch = { $budget } 옵션으로 탐색 한도를 늘리거나 { $any_length } 옵션을 쓰세요
SearchGetsFreeMemory = 이 컴퓨터에 남은 메모리인 { $size }까지만 탐색에 씁니다
TooLargeToSearch = 이 퍼즐에는 공식이 없고, 여기서 탐색하기에는 너무 큽니다. 원판 { $disks }개까지 풀 수 있습니다.
CodeWasRead = 코드를 실행하지 않고 읽기만 했습니다. 그림은 읽어 낸 재귀를 따라 움직입니다.
FixWasNotRun = 읽어서 찾은 수정이며, 실행해 보지는 않았습니다.
DiskIsCovered = { $disk }번 원판 위에 다른 원판이 있습니다. 맨 위의 원판만 옮길 수 있습니다.
NoFontFor = 설치된 글꼴에 없는 글자({ $letters })가 있어서 영어 설명이나 기둥 번호로 대신 그렸습니다. 그 글자가 있는 글꼴을 설치하거나(Debian과 Ubuntu에서 한글은 fonts-noto-cjk) SVG로 그리세요

## A batch's summary

DisksColumn = 원판
RowsColumn = 답안
ScoreColumn = 평균 점수
ReviewColumn = 검토 필요
AllRows = 전체
BadRows = 잘못된 행: { $rows }개. 출력의 "error"를 보세요
NoRowHas = { $field } 필드가 있는 행이 없습니다
TasksRepeat = 문제 { $tasks }개 중 { $repeats }개는 앞의 문제와 같습니다. 겹치지 않게 하려면: { $how }

## Every list in a text

ListAt = { $lines }
AtByte = { $offset }번째 바이트
ListInThinking = { $lines } (생각)
ChosenList = { $lines } (채점 대상)

## Captions

Start = 시작
StartOfSolution = 시작: { $least }
MoveCaption = 이동 { $step }: 원판 { $disk } ({ $from } → { $to })
BlankMove = 이동 { $step }:
BlankPhase = { $number }단계:
TreeLegend = #4는 이동의 순서, 곧 4번째 이동을 뜻합니다
GraphTitle = { $positions }가지 상태
GraphLabels = 이름표: 큰 원판부터 각 원판이 놓인 기둥
GraphPath = 최단 풀이: { Moves }
GraphPathIsCut = 처음 { Moves }의 이동만 그렸습니다
FirstWasted = 처음 나온 불필요한 이동
WorksheetDescription = 하노이의 탑, 빈칸을 채우는 활동지
FigureDescription = 하노이의 탑, 시작 상태 { $position }
StepOf = { $length }회 중 { $step }번째
PositionIs = 상태: { $position }
NeverPasses = 풀이는 그 상태를 지나지 않습니다

## Lessons

NumberedPhase = { $number }단계: { $action }
Park = { $disks }을 { $place }에 치워 두기
MoveTo = { $disks }을 { JOSA($place, "으로") } 옮기기
Bring = { $disks }을 { JOSA($place, "으로") } 가져오기
NumberedMove = 이동 { $step }: { $single }
CallsInProgress = 진행 중인 호출
CallsAtMove = { $step }번째 이동에서 진행 중인 호출
CodeTitle = 재귀 함수
AtLine = { $line }번째 줄
TreeDescription = { $call }의 호출 트리
NoCallYet = 0번째는 시작 상태라서 아직 진행 중인 호출이 없습니다.
NothingToMove = 시작 상태가 곧 목표라서 옮길 원판이 없습니다.
FoundBySearch = 이 퍼즐에는 공식이 없습니다. 탐색으로 찾은 { Moves }짜리 최단 풀이라서 보여 줄 재귀 호출이 없습니다.
RecurrenceTitle = 점화식
TowerArgument = 원판 n개를 옮기는 최소 횟수를 a(n)이라고 합시다. 가장 큰 원판은 나머지 원판을 모두 보조 기둥에 치워 두어야만 움직일 수 있으므로, 어떤 풀이든 다음 단계를 거칩니다.
TowerAddOne = 일반적으로 a(n) = 2 a(n-1) + 1이고 a(0) = 0입니다. 양변에 1을 더해 봅시다.
TowerDoubles = a(n) + 1은 1에서 시작해 원판이 하나 늘 때마다 두 배가 되므로, 일반항은 a(n) = 2^n - 1입니다.
ShortestTitle = 이 풀이가 최단인 이유
LargestMovesOnce = 옮겨야 하는 가장 큰 원판은 { $disk }번이고, 최단 풀이에서 이 원판은 한 번 또는 두 번 움직입니다. 여기서는 작은 원판들을 보조 기둥에 치워 두고 한 번에 옮기는 편이 낫습니다.
LargestMovesTwice = 옮겨야 하는 가장 큰 원판은 { $disk }번이고, 최단 풀이에서 이 원판은 한 번 또는 두 번 움직입니다. 여기서는 보조 기둥을 거쳐 두 번에 옮겨야 작은 원판들이 덜 움직입니다.
TotalMoves = 이동 횟수
Gathering = 원판을 한 기둥에 모을 때는 큰 원판부터 따져 봅니다. 그 기둥에 없는 i번 원판에는 2^(i-1)회가 들고, 더 작은 원판들은 먼저 남은 기둥에 모여야 합니다. 탑을 목표 상태로 흩어 놓는 과정은 이것을 거꾸로 한 것입니다.
RestrictedArgument = 원판 n개를 기둥 i에서 기둥 j로 옮기는 최소 횟수를 N(n,i,j), 남은 기둥을 k라고 합시다. 규칙상 i에서 j로 바로 갈 수 없으면 가장 큰 원판은 k를 거쳐야 합니다.
Allowed = 갈 수 있을 때:
Forbidden = 갈 수 없을 때:
ForThisPuzzle = 이 퍼즐에서는 다음과 같습니다.
AdjacentGrowth = 끝에서 끝까지는 3^n - 1회, 가운데 기둥에서 출발하거나 끝나면 그 절반이 듭니다.
CyclicGrowth = 원판이 하나 늘 때마다 횟수는 약 1 + √3 = 2.73배가 됩니다.
EitherWay = 옮겨야 하는 가장 큰 원판은 { $disk }번입니다. 이 원판은 규칙이 허락하는 대로 바로 가거나 남은 기둥을 거쳐 가고, 그동안 작은 원판들은 쓰지 않는 기둥에서 기다립니다. 작은 원판에도 차례로 같은 방법을 적용해 더 짧은 쪽을 고릅니다.
SplitTitle = 이렇게 나누는 이유
SplitArgument = 기둥 p개를 모두 써서 작은 원판 k개를 치워 두고, 남은 기둥 p-1개로 나머지를 옮긴 뒤, k개를 다시 가져옵니다.
BestSplit = 최소
LargestSplitUsed = 횟수가 최소인 k 중에서 가장 큰 것을 씁니다.
SplitLayers = 일반적으로 원판이 하나 늘 때마다 횟수는 2의 거듭제곱만큼 늘고, 2^t씩 늘리는 원판은 C(p-3+t, p-3)개입니다.
StarArgument = 작은 원판 n-k개를 세 번째 바깥 기둥에 옮겨 두고, 나머지 k개를 남은 세 기둥을 따라 R(k)번에 옮긴 다음, 작은 원판들을 다시 가져옵니다.
ProvedOnTheStar = Stockmeyer의 방법이며, 최소임이 증명되어 있습니다(Bousch 2017).
ProvedOnFourPegs = 기둥이 4개일 때는 이것이 최소임이 증명되었습니다(Bousch 2014).
UnprovedOnMorePegs = 기둥이 5개 이상일 때는 이것이 알려진 최선이지만, 최소임은 증명되지 않았습니다.

## A wrong recursion

RecursionHeading = 출력과 똑같이 움직이는 재귀 함수입니다. '-'로 표시한 줄을 '+'로 표시한 줄처럼 고치세요.
RecursionOfTheFirst = 이동 횟수와 처음 { Moves }가 출력과 같은 재귀 함수입니다. '-'로 표시한 줄을 '+'로 표시한 줄처럼 고치세요.
MovesHeading = 원판이 { $disks }개일 때의 이동:
TheBaseCase = 종료 조건의 이동
TheFirstCall = 첫 번째 재귀 호출
TheMove = 이동 출력
TheSecondCall = 두 번째 재귀 호출
StopsWithoutMoving = 종료 조건이 n = 1일 때 원판을 옮기지 않고 return합니다. 그 원판을 `from`에서 `to`로 옮기거나 n = 0에서 끝내야 합니다
MovesAtZero = 종료 조건이 원판이 없는 n = 0에서 이동을 출력합니다. 그냥 return해야 합니다
MovesAndGoesOn = 종료 조건이 n = 1에서 원판을 옮긴 뒤 return하지 않아서 그 원판이 두 번 움직입니다. 옮긴 뒤 바로 return해야 합니다
PrintsWrongPegs = { JOSA($statement, "이") } 원판을 { $from }에서 { JOSA($to, "으로") } 옮깁니다. `from`에서 `to`로 옮겨야 합니다
PrintsFixedPegs = { JOSA($statement, "이") } 항상 { $from }에서 { $to }으로 갑니다. 그 호출의 `from`에서 `to`로 옮겨야 합니다
EveryMoveTheSame = 모든 이동이 { $from }에서 { $to }으로 갑니다. `from`과 `to` 대신 고정된 기둥을 출력하거나, 재귀 호출에서 기둥 인자를 바꾸지 않은 것입니다
MoveStatementMissing = 두 재귀 호출 사이의 이동 출력이 없습니다. 거기서 n번 원판을 `from`에서 `to`로 옮겨야 합니다
CallMissing = { JOSA($call, "이") } 없습니다. 작은 원판들을 { $source }에서 { JOSA($target, "으로") } 옮겨야 합니다
CallHasWrongEnds = { JOSA($call, "이") } 원판들을 { $from }에서 { JOSA($to, "으로") } 옮깁니다. { $source }에서 { JOSA($target, "으로") } 옮겨야 합니다
CallHasWrongSpare = { JOSA($call, "이") } { JOSA($via, "을") } 보조 기둥으로 씁니다. { JOSA($spare, "을") } 써야 합니다
WrongOrder = 순서가 { $first }, { $second }, { $third }입니다. 첫 번째 재귀 호출, 이동 출력, 두 번째 재귀 호출 순이어야 합니다
WrongOuterCall = 맨 처음 호출이 탑을 { $from }에서 { $to }으로 옮깁니다. { $start }에서 { $goal }으로 옮겨야 합니다
FixCall = { JOSA($call, "은") } 작은 원판들을 { $from }에서 { JOSA($to, "으로") } 옮겨야 합니다
FixSpare = { JOSA($call, "은") } { JOSA($via, "을") } 보조 기둥으로 써야 합니다
FixSize = { $call }에는 원판을 하나 줄인 { JOSA($size, "을") } 넘겨야 합니다
FixMove = { JOSA($statement, "은") } 원판을 { $from }에서 { JOSA($to, "으로") } 옮겨야 합니다
FixEarlyReturn = 이 return 때문에 남은 일을 하기 전에 호출이 끝납니다
FixPlaceOfReturn = 이 return은 종료 조건 안에서 원판을 옮긴 다음에 와야 합니다
FixOrder = 이 문장의 위치가 잘못되었습니다. 첫 번째 재귀 호출, 이동, 두 번째 재귀 호출이 한 블록 안에 이 순서로 와야 합니다
FixStop = 이 문장 때문에 탑을 다 옮기기 전에 프로그램 전체가 끝납니다
FixSpareStatement = 이 문장은 필요 없습니다
FixMissingMove = 이동이 빠졌습니다. 두 재귀 호출 사이에서 가장 큰 원판을 { $from }에서 { JOSA($to, "으로") } 옮겨야 합니다
FixMissingBaseCase = 종료 조건이 없습니다. { JOSA($size, "이") } 0이면 바로 return해야 합니다
FixUnfilledString = 이 문자열 안의 변수 이름이 값으로 바뀌지 않고 그대로 출력됩니다
FixTypedPegs = 기둥 이름을 직접 적었지만 기둥은 호출마다 달라집니다. 매개변수를 써야 합니다
FixReversedHelper = 두 기둥의 순서가 바뀌었습니다. 원판이 떠나는 기둥이 먼저 와야 합니다
FixDisk = 원판 번호가 틀렸습니다. 여기서 움직이는 것은 이 호출의 가장 큰 원판입니다
FixThirdPeg = 보조 기둥은 나머지 두 기둥이 아닌 기둥입니다. 세 기둥 번호의 합에서 두 기둥 번호를 빼야 합니다
FixStepping = 증감 연산자는 변수 자체를 바꿉니다. 두 호출 모두 처음 개수보다 하나 적은 값을 받아야 합니다
FixComparison = 이 비교식은 종료 조건에 해당하는 원판 개수를 잘못 고릅니다
FixReturnValue = 호출한 쪽에서 반환값을 쓰므로 종료 조건에서도 값을 반환해야 합니다
FixOuterDisks = 처음 호출에는 원판 개수를 그대로 넘겨야 합니다. 1을 더하면 안 됩니다
FixRecurrence = 이동 횟수는 원판이 하나 적을 때 횟수의 두 배에 1을 더한 값입니다
FixFormula = 이동 횟수는 2의 (원판 개수)제곱에서 1을 뺀 정수입니다
FixCounter = 이동할 때마다 정확히 한 번씩 세어야 합니다
FixCounterStart = 횟수는 0부터 세어야 합니다
FixAddress = scanf에는 변수의 주소를 넘겨야 합니다. 변수 앞에 &를 붙이세요
FixAddedCharacter = 작은따옴표 문자는 숫자에 이어 붙지 않고 더해집니다. 큰따옴표를 쓰세요
FixTextForANumber = 입력은 문자열이므로 int()를 써서 정수로 바꿔야 합니다
FixNumberForText = 숫자는 str()을 써서 문자열로 바꾼 뒤에 이어 붙여야 합니다
FixGlobal = 함수 밖의 변수를 바꾸려면 함수 안에서 먼저 선언해야 합니다
FixReturn = 종료 조건에서 원판을 옮긴 뒤 return해야 합니다. 그러지 않으면 함수의 나머지도 실행됩니다
FixNumber = 종료 조건의 값이 틀렸습니다. { JOSA($size, "을") } { $wrong } 대신 { JOSA($right, "과") } 비교해야 합니다
FixSemicolon = if 뒤의 ; 때문에 if 문이 거기서 끝나서, 다음 블록이 매번 실행됩니다
FixAssignment = =를 하나만 쓰면 비교하지 않고 { $size }에 값을 대입합니다. ==를 쓰세요
FixOuterCall = 맨 처음 호출에 넘기는 기둥을 고쳐야 합니다 (출발: { $from }, 도착: { $to }, 보조: { $via })
FixOuterSize = 맨 처음 호출에는 하나를 빼지 말고 전체 원판 개수를 넘겨야 합니다
FixPasses =
    { $inputs ->
        [1] 이렇게 고치면 통과합니다.
       *[other] 이렇게 고치면 입력 { $inputs }개를 모두 통과합니다.
    }
SourceIsRight = { $name } 함수의 재귀 호출은 올바른 형태이고, 탑은 { $goal }에 도착합니다
NotChecked = 출력하는 글과 숫자, 파일의 나머지 부분, 컴파일 여부는 확인하지 않았습니다.
TraceStops = 탑을 다 옮기기 전에 { $line }번째 줄에서 프로그램이 끝납니다
ReadNotRun = { $file } 파일은 실행하지 않고 읽기만 했습니다.
SourceFails = 이 재귀로는 퍼즐이 풀리지 않습니다
SourceIsWrong = { $name } 함수의 재귀는 { $line }번째 줄이 잘못되었습니다
SourceIsUnclear = { $line }번째 줄을 확실하게 읽을 수 없어서, 직접 실행해 봐야 알 수 있습니다
NoRecursionFound = 원판 개수와 기둥을 넘겨 자신을 호출하면서 원판을 옮기는 함수를 찾지 못했습니다
RunItWith = 실행해 보려면 { $how } 명령을 쓰세요.
TraceArrives = { Moves } 만에 탑이 목표 기둥에 도착합니다
TraceNeverEnds = { $line }번째 줄의 호출이 끝나지 않습니다

## The recursion as an exercise

ExerciseTask = hanoi(n, from, via, to)는 `via`를 보조 기둥으로 써서 원판 n개를 `from`에서 `to`로 옮겨야 합니다. 각 부분을 고른 뒤 실행해 보세요. `×`를 고르면 그 호출을 뺍니다.
FillTheBlanks = ?를 모두 채우면 실행할 수 있습니다.
BaseCaseName = 종료 조건
OrderName = 순서
OuterCallName = 맨 처음 호출
PegOfCall = { $call }의 `{ $peg }`
CallNumber = 호출 { $number }
MoveStatement = 이동
LineLeftOut = # 생략
ThinkOfTheBase = 호출할 때마다 원판이 하나씩 줄어듭니다. 원판이 몇 개일 때 더 할 일이 없을까요?
ThinkOfTheFirstCall = n번 원판이 움직이려면 작은 원판들이 출발 기둥에도 도착 기둥에도 없어야 합니다. 첫 번째 호출은 이 원판들을 어디로 옮겨야 하고, 그때 남는 기둥은 어느 것일까요?
ThinkOfTheMove = 작은 원판들을 치웠으니 n번 원판을 옮길 수 있습니다. 지금 어디에 있고, 어디로 가야 할까요?
ThinkOfTheSecondCall = 이제 작은 원판들을 n번 원판 위로 옮겨야 합니다. 첫 번째 호출이 이 원판들을 어디에 두었고, 비어 있는 기둥은 어느 것일까요?
ProgramIsRight = 모든 부분이 맞습니다. 실행해 본 뒤, 한 부분을 바꾸면 어떻게 되는지 살펴보세요
Calling = { $call } 호출
BaseReturns = n = { $disks }이므로 이 호출은 끝납니다
StoppedAtMove = { $step }번째 이동({ $from } → { $to })은 규칙에 어긋납니다: { $reason }
ProgramEnds = 프로그램이 끝났습니다. { $how }
RunIsTooLong = 처음 { $steps }번을 실행하는 동안에는 규칙에 어긋난 이동이 없습니다. 끝까지 보려면 원판을 줄이세요.
BrokenLink = '{ $program }' 부분은 프로그램이 아닙니다. 링크가 중간에 잘렸을 수 있습니다
BadNames = 기둥마다 하나씩 서로 다른 이름 { $pegs }개를 쉼표로 구분해 적으세요. 이름은 40자까지입니다.
UsesMorePegs = 이 답은 기둥 { $pegs }개를 씁니다
MayHaveOtherNames = Source, Aux1처럼 따로 이름을 붙인 기둥은 그 이름을 알려 주면 읽을 수 있습니다
LooksLikeSource = 출력이 아니라 프로그램의 소스 코드입니다.
ReadInEncoding = 파일을 { $encoding } 인코딩으로 읽었습니다. 인코딩이 다를 수 있습니다
TakenFromTheAnswer = 원판 { $disks }개, 기둥 { $pegs }개인 문제의 답으로 보고 채점했습니다. 다르다면 원판이나 기둥 수를 바꾸세요.

## The rules

BasicRuleInFull = 한 번에 원판 하나를 한 기둥의 맨 위에서 다른 기둥의 맨 위로 옮깁니다. 큰 원판을 작은 원판 위에 놓을 수 없습니다.
AnyPegInFull = 어느 기둥에서 어느 기둥으로든 옮길 수 있습니다.
AdjacentInFull = 바로 옆 기둥으로만 옮길 수 있어서, 끝에서 끝으로 가려면 여러 번 옮겨야 합니다.
CyclicInFull = 다음 기둥으로만 옮길 수 있고, 마지막 기둥에서는 첫 기둥으로 갑니다. 한 칸 뒤로 가려면 한 바퀴를 돌아야 합니다.
GraphInFull = { $graph } 방향으로만 옮길 수 있습니다. -는 양방향, >는 한 방향입니다.
PuzzleAssumed = 기둥 { $pegs }개와 { $rules }에서 원판 { $disks }개를 { $from }에서 { JOSA($to, "으로") } 옮기는 문제로 채점했습니다
ClassicRules = 기본 규칙
AdjacentRules = 이웃 규칙
CyclicRules = 순환 규칙
GraphRules = { $graph } 규칙

## The game

MoveEveryDisk = 모든 원판을 { $peg }으로 옮기세요
Reach = { $position } 상태를 만드세요
BasicRule = 한 번에 하나씩, 작은 원판 위에는 놓지 않기
OnlyNeighbours = { BasicRule }, 이웃한 기둥으로만
OnlyOnwards = { BasicRule }, 다음 기둥으로만(끝에서는 처음으로)
OnlyAlong = { BasicRule }, { $graph } 방향으로만
Score = 이동 { $moves }회   최소 { $minimum }회   남은 횟수 { $left }
ScoreUnproved = 이동 { $moves }회   알려진 최소 { $minimum }회   남은 횟수 { $left }
NoDiskOn = { $peg }에는 원판이 없습니다.
NotAllowed = { $reason }. { $allowed }
DiskCanGoTo = { $disk }번 원판은 { $pegs }으로 옮길 수 있습니다.
DiskIsStuck = { $disk }번 원판은 지금 옮길 수 없습니다.
ChooseAnotherPeg = 원판이 있는 기둥부터 고르세요.
WonPerfectly = { Moves } 만에 풀었습니다. 완벽해요!
WonWithExtra = { Moves } 만에 풀었습니다. 최소보다 { $extra }회 많습니다.
TryMove = 힌트: { $hint } 옮기세요.
TooFarForHint = 목표에서 너무 멀어 힌트를 찾을 수 없습니다.
NoWayBack = 여기서는 목표에 도달할 수 없습니다. 이동을 되돌리세요.
PlayingKeys = { $pegs }, ← → 스페이스: 이동   { $undo }: 되돌리기   { $redo }: 다시 두기   { $hint }: 힌트   { $quit }: 종료
WatchingKeys = 스페이스: 일시 정지   ← →: 한 번씩   + -: 속도   home, end   q: 종료
Watching = { $length }회 중 { $step }번째   { $state }   초당 { $speed }회
Playing = 재생 중
Paused = 일시 정지
Done = 완료
NoRecursion = 탐색으로 찾은 풀이: 재귀 호출 없음

## Testing a program

AllInputsPass = 입력 { $inputs }개를 모두 통과했습니다
Judged =
    { $outcome ->
        [accepted] 맞았습니다. { $summary }
        [wrong-answer] 틀렸습니다. { $summary }
        [time-limit] 시간 초과. { $summary }
        [output-limit] 출력 초과. { $summary }
        [crashed] 런타임 에러. { $summary }
        [compile-error] 컴파일 에러. { $summary }
       *[other] { $summary }
    }
OnInput = n = { $input }일 때, { $summary }
Found = { $size }, 탑을 { $from }에서 { $to }으로 옮깁니다
SizeFromInput = 원판 개수를 입력으로 받고
SizeFromArgument = 원판 개수를 명령줄 인자로 받고
SizeIsFixed = 원판이 { $disks }개로 고정되어 있고
SizeByCall = { $call } 형태로 호출하면
RightForItsSize = 원판 { $disks }개의 이동이 모두 맞습니다
CannotReadOutput = 출력을 이동으로 읽을 수 없습니다
MayBeBackwards = 각 줄이 도착 기둥을 먼저 말한다면 맞는 이동이지만, 모르는 표현이라 판단할 수 없습니다
ShowsNoMoves = 이동을 출력하지 않습니다
OnlyCountsRightly = 이동 없이 횟수만 출력합니다. 원판 { $disks }개일 때의 횟수는 맞습니다
OnlyCountsWrongly = 이동 없이 숫자({ $got })만 출력합니다. 원판 { $disks }개의 이동 횟수는 { $expected }회입니다
UnexplainedNumber = 이동은 맞지만, { $line }번째 줄의 값({ $got })이 원판 번호, 순번, 원판 개수, 총 횟수, 시간 중 어느 것도 아닙니다
UnexplainedLine = 이동은 맞지만, { $line }번째 줄이 또 다른 이동이거나 나올 수 없는 배치일 수 있습니다
WantsOtherInput = 원판 개수 외에 다른 입력도 필요한 것 같습니다
StopsAtASize = 원판 개수에 따라 이동을 끝까지 출력하지 않기도 합니다
TooFewDisks = 이동은 맞지만, 원판 { $disks }개로는 프로그램이 맞는지 알 수 없습니다
TooManyDisks = 원판이 { $disks }개로 고정되어 있는데, { $limit }개까지만 채점할 수 있습니다
MayBeADiskShort = 원판 { $disks }개의 이동으로는 맞지만, 소스를 보면 의도한 개수가 다른 것 같습니다
CannotCall = main 부분이 없고, 함수를 호출해서도 이동을 얻지 못했습니다
FunctionPasses = { $main }. 함수를 { $call } 형태로 직접 호출하면 통과합니다
MachineLacksSomething = 이 컴퓨터에 없는 것(라이브러리, 헤더, 창, 브라우저, 다른 컴파일러)이 필요합니다
NothingVerified = 통과한 입력은 없고, 틀렸다고 확인된 것도 없습니다
VerifiedInputs = 입력 { $inputs }개 중 { $passed }개는 통과했고, 그 밖에는 확인하지 못했습니다
WrongDiskNumber = 기둥은 맞지만, { $line }번째 줄의 원판 번호가 틀렸습니다(출력 { $got }, 정답 { $expected })
WrongStepNumber = 이동은 맞지만, { $line }번째 줄의 순번이 틀렸습니다(출력 { $got }, 정답 { $expected })
StacksDisagree = { $line }번째 줄의 기둥 상태가 이동과 맞지 않습니다
MovesAreTyped = 이동을 계산하지 않고 그대로 적어 놓았습니다
NotRecursive = 이동은 맞지만, 자기 자신을 호출하는 함수가 없습니다
SizeAndPegs = { $disks }, { $from }에서 { $to }으로
NotRun = { $cause }
CompilerHeading = 컴파일러 메시지:
PrintedHeading = 출력 내용:
PassedSoFar = { $total }개 중 { $passed }개 통과
Timing = { $time }초 (CPU { $cpu }초, 제한 { $limit }초){ $memory ->
    [0] { "" }
   *[other] , 메모리 { $memory } MiB
}
SlowestRun = 가장 느린 입력은 { $input }, 실행 시간 { $timing }
FailedRun =
    { $passed ->
        [0] 첫 입력({ $input })에서 실패, 실행 시간 { $timing }
       *[other] { $passed }개를 통과한 뒤 입력 { $input }에서 실패, 실행 시간 { $timing }
    }
FilesSoFar = 파일 { $total }개 중 { $done }개 채점
ClassTotals = 파일 { $files }개: { $counts }
FileColumn = 파일
StudentColumn = 학생
PointsColumn = 점수
LookAtThese = 다음 학생은 점수가 비어 있으니 직접 확인해 주세요.
ProgramsDiffer = 프로그램이 여러 개이고 결과가 서로 다릅니다: { $files }
NoneIsThePuzzle = 다음 파일 가운데 하노이의 탑을 푸는 프로그램을 찾지 못했습니다: { $files }
YourFile = 제출한 파일: { $file }
TeacherWillLook = 자동으로 채점하지 못했습니다. 선생님이 직접 확인할 예정입니다.
NotInTheGradebook = 성적표에 없는 학생: { $names }
NoWorkFrom = 제출물이 없는 학생: { $names }
NoOnesFiles = 어느 학생의 것도 아니어서 채점하지 않은 파일: { $files }
NoSource = 소스 파일이 없습니다. 들어 있는 파일: { $files }
StudentTotals = 학생 { $students }명: { $counts }
OutcomeColumn = 결과
InputColumn = 입력
DoesNotCompile = 컴파일에 실패했습니다
UnknownExtension = { $file } 파일의 언어를 알 수 없습니다. 확장자를 { $extensions } 중 하나로 하거나, 실행 명령을 직접 지정하세요
MissingTool = { $language } 실행에 필요한 { $tool } 명령을 찾지 못했습니다. 다음을 설치하고 PATH에 있는지 확인하세요: { $package }
WroteTooMuch = 파일을 256 MiB 넘게 썼습니다
StartedTooMany = 프로세스나 스레드를 너무 많이 만들었습니다
TookTooMuchMemory = 메모리를 { $limit } MiB 넘게 썼습니다
WasDenied = 접근이 거부되었습니다. 샌드박스 안에서는 네트워크를 쓸 수 없고 자기 파일만 다룰 수 있습니다
PrintedTooMuch = 정답보다 훨씬 많이 출력했습니다
StoppedAtTimeLimit = 시간 제한을 넘어서 중단했습니다
EndedWith = 비정상 종료했습니다({ $status })
OnlyLayoutWrong = 출력 형식만 틀렸습니다
PrintedNothing = 아무것도 출력하지 않았습니다
OutputDiffers = 출력이 정답과 다릅니다
InputHeading = 입력:
LongInput = { $start } ({ $bytes }바이트)
OutputLineHeading = 출력의 { $line }번째 줄:
Expected = 정답
Got = 내 출력
NothingMore = (출력 끝)
ErrorsHeading = 표준 오류의 끝부분:
RepeatHeading = 직접 실행해 보려면:
CannotStart = '{ $program }' 프로그램을 실행할 수 없습니다: { $cause }. { $fix }
UnquoteCommand = 명령 전체를 따옴표로 묶지 마세요
CheckProgramName = 이름을 확인하세요. 현재 폴더의 프로그램은 앞에 ./를 붙여야 합니다
CheckProgramPath = 경로가 맞는지, 컴파일을 했는지 확인하세요
NameInterpreter = 먼저 컴파일하거나, python3 mine.py처럼 인터프리터를 앞에 쓰세요
NoSuchFile = { $file } 파일이 없습니다. 파일 이름과 현재 폴더를 확인하세요

AsksCountThenMoves = 이동 횟수와 이동 순서
AsksCountThenFewMoves = 원판 100개까지의 이동 횟수와 20개까지의 이동 순서
AsksListOfPairs = 이동 순서를 담은 2차원 배열
AsksOneMove = 원판 60개 이하인 탑의 K번째 이동
AsksCheapestPeg = 원판을 가장 적은 이동으로 모을 수 있는 기둥과, 그 횟수를 1,000,000으로 나눈 나머지
AsksFourPegCounts = 기둥이 4개일 때의 이동 횟수(원판 1,000개까지)
AsksMoreFourPegCounts = 기둥이 4개일 때의 이동 횟수(원판 10,000개까지)
AsksHeights = m번 옮긴 뒤 각 기둥에 있는 원판의 수
AsksManyPegCounts = 기둥 20개, 원판 200개까지의 이동 횟수
AsksMovesLeft = 최단 풀이 도중의 배치에서 남은 이동 횟수, 그런 배치가 아니면 No
AsksWayBetween = 두 배치 사이의 최단 이동 순서와 그 횟수
AsksManyPegMoves = 기둥 65개, 원판 64개까지의 이동 횟수와 이동 순서
AsksFourPegGathering = 기둥 4개에 흩어진 원판을 첫 기둥에 모으는 최소 이동 횟수

ClassNeedsASandbox = 이 시스템에는 다른 사람의 프로그램을 가둘 샌드박스가 없습니다. Linux 6.12 이상에는 있으며, 가상 머신이나 WSL 2여도 됩니다. 사용자의 권한으로 그냥 실행하려면 { $how } 옵션을 붙이세요
ExamplesHeading = 예:
ExampleOwnFile = 직접 짠 하노이 탑 프로그램 검사. 입력 방식과 출력 형식은 알아서 찾습니다
ExampleJudge = 백준 11729번과 같은 기준으로 채점
ExampleProblems = 채점할 수 있는 문제 목록
ExampleClass = 반 전체를 채점해 점수표와 학생별 피드백 저장
ExampleCommand = 그 밖의 언어는 실행 명령을 직접 지정
