import { type english, grouped } from "./english";
import type { Move, Part } from "./protocol";

const moves = (count: string | number): string => `${grouped(count)}회`;
const disks = ({ smallest, largest }: Part): string =>
  `${smallest === largest ? largest : `${smallest}~${largest}`}번 원판`;
const move = ({ disk, from, to }: Move): string => `${disk}번 원판, ${from}번 기둥 → ${to}번 기둥`;
const least = (proven: boolean | null): string => (proven ? "최소" : "알려진 최소");

export const korean: typeof english = {
  labels: {
    title: "하노이의 탑",
    otherLanguage: "English",
    learn: "배우기",
    play: "직접 풀기",
    check: "채점",
    disks: "원판",
    pegs: "기둥",
    rules: "규칙",
    classic: "기본",
    adjacent: "이웃한 기둥으로만",
    cyclic: "한 방향 순환",
    working: "계산 중…",
    first: "처음으로",
    back: "이전 이동",
    run: "재생",
    pause: "일시 정지",
    forward: "다음 이동",
    last: "끝으로",
    scrub: "풀이에서의 위치",
    step: "이동",
    speed: "속도",
    phases: "단계",
    calls: "진행 중인 호출",
    searched: "탐색으로 찾은 풀이라서 보여 줄 재귀 호출이 없습니다.",
    undo: "되돌리기",
    redo: "다시 하기",
    hint: "힌트",
    restart: "처음부터",
    howToPlay:
      "모든 원판을 마지막 기둥으로 옮기세요. 기둥 두 개를 차례로 누르거나, 원판을 끌거나, 기둥 번호 키를 누르면 됩니다. U는 되돌리기, R은 다시 하기, H는 힌트입니다.",
    noHint: "목표에서 너무 멀어 힌트를 찾을 수 없습니다.",
    answer: "프로그램의 출력이나 모델의 답을 붙여 넣거나, 파일을 여기에 놓으세요",
    file: "파일 열기",
    firstPeg: "첫 기둥 번호",
    usual: "표기법에 따름",
    endsHere: "이동이 끝난 상태",
    overBudget: "이 퍼즐에는 공식이 없고, 여기서 탐색하기에는 너무 큽니다. 원판 수를 줄여 보세요.",
  },
  moves,
  peg: (peg, stack) =>
    `${peg}번 기둥: ${stack.length > 0 ? `원판 ${stack.join(", ")}` : "비어 있음"}`,
  start: (length, proven) => `시작. ${least(proven)} 이동 횟수는 ${moves(length)}입니다.`,
  step: (step, length, last) => `${moves(length)} 중 ${grouped(step)}번째: ${move(last)}`,
  phase: (role, part) =>
    ({
      park: `${disks(part)}을 ${part.to}번 기둥에 치워 두기`,
      largest: `${disks(part)}을 ${part.to}번 기둥으로 옮기기`,
      shift: `${disks(part)}을 ${part.to}번 기둥으로 다시 치우기`,
      return: `${disks(part)}을 ${part.to}번 기둥으로 가져오기`,
    })[role],
  score: (game) =>
    `이동 ${moves(game.moves)} · ${least(game.proven)} ${moves(game.minimum)} · 남은 거리 ${game.remaining === null ? "?" : moves(game.remaining)}`,
  won: (count, isBest) =>
    `${moves(count)} 만에 풀었습니다. ${isBest ? "완벽해요!" : "더 줄여 볼까요?"}`,
  suggestion: (hint) => `힌트: ${move(hint)}`,
  reasons: {
    "no-such-peg": "그런 기둥은 없습니다.",
    "same-peg": "출발 기둥과 도착 기둥이 같습니다.",
    "forbidden-by-rules": "규칙상 그 기둥에서 그 기둥으로는 옮길 수 없습니다.",
    "empty-peg": "그 기둥에는 원판이 없습니다.",
    "wrong-disk": "그 원판은 기둥의 맨 위에 있지 않습니다.",
    "larger-on-smaller": "큰 원판을 작은 원판 위에 놓을 수 없습니다.",
  },
  verdicts: {
    "no-moves": "이동 목록을 찾지 못했습니다",
    illegal: "규칙에 어긋나는 이동이 있습니다",
    elided: "생략된 이동이 있습니다",
    unreadable: "이동으로 읽을 수 없는 줄이 있습니다",
    "wrong-peg": "탑이 다른 기둥에 쌓였습니다",
    unfinished: "목표에 닿기 전에 끝났습니다",
    "wrong-count": "풀이는 맞지만 출력한 횟수가 틀렸습니다",
    "minimum-unknown": "풀이는 맞지만 최소 횟수는 너무 커서 구하지 못했습니다",
    longer: "풀었지만 최소 횟수는 아닙니다",
    optimal: "최소 횟수로 풀었습니다",
  },
  reading: ({ moves: count, lines, minimum, proven }) =>
    `${lines ? `${lines[0]}~${lines[1]}번째 줄에서 ` : ""}이동 ${moves(count)}를 읽었습니다.${minimum === null ? "" : ` ${least(proven)} 횟수는 ${moves(minimum)}입니다.`}`,
  illegalAt: (step) => `${grouped(step)}번째 이동이 규칙에 어긋납니다`,
  wastedAt: (step) => `${grouped(step)}번째 이동은 규칙에는 맞지만 불필요합니다`,
  stoppedAt: (step) => `${grouped(step)}번째 이동이 없거나 읽을 수 없습니다`,
  better: (better) => `여기서 올바른 이동: ${move(better)}`,
  loaded: (size) => `${size} 분량을 채점합니다. 너무 길어서 여기에는 표시하지 않습니다.`,
  tooLarge: (most) =>
    `${most}를 넘어 이 페이지에서는 채점할 수 없습니다. hanoi 명령은 길이 제한이 없습니다.`,
  hints: (hint) => ({
    "swapped-pegs": `${hint.via}번과 ${hint.to}번 기둥을 서로 바꾸면 정답입니다. to와 via 인자의 순서를 확인하세요.`,
    "pegs-from-zero":
      "기둥 번호가 0부터 시작하는 것 같습니다. 1부터 매기거나, 위에서 첫 기둥 번호를 0으로 고르세요.",
    "pegs-from-one":
      "기둥 번호가 1부터 시작하는 것 같습니다. 0부터 매기거나, 위에서 첫 기둥 번호를 1로 고르세요.",
    "reversed-moves": "출발과 도착을 서로 바꾸면 정답입니다. 출발 기둥을 먼저 출력하세요.",
    "disk-numbers": "기둥은 맞지만 원판 번호가 틀렸습니다. 가장 작은 원판이 1번입니다.",
    "count-float": `횟수는 ${hint.expected}회여야 하는데 출력은 ${hint.got}입니다. pow의 실수 결과 대신 정수를 출력하세요.`,
    "count-off-by-one": `횟수는 ${hint.expected}회여야 하는데 출력은 ${hint.got}입니다. 2ⁿ − 1에서 − 1을 빠뜨리지 않았나요?`,
    "count-overflow": `횟수는 ${hint.expected}회여야 하는데 출력은 ${hint.got}입니다. 오버플로가 났으니 더 큰 정수형을 쓰세요.`,
    "count-differs": `출력한 횟수는 ${hint.got}회인데 실제 이동은 ${hint.expected}회입니다.`,
    "unknown-notation": `${hint.line}번째 줄을 이동으로 읽을 수 없습니다. “1 3”이나 “A -> C”처럼 한 가지 형식으로 적어 주세요.`,
    "unknown-peg": `이 퍼즐의 기둥은 ${hint.pegs}개이고, 번호는 1부터, 문자는 A부터 씁니다.`,
    encoding: `${hint.line}번째 줄은 일반 텍스트가 아닙니다. 파일을 UTF-8로 저장해 주세요.`,
  }),
};
