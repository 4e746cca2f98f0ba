order: 3

steps:
  - id: coins
    kind: play
    board: {params: {a: [3, 1], b: [5, 9, 2]}}
    goal: {against: optimal}

  - id: greed
    kind: pick
    level: 1
    board: {params: {a: [1], b: [2, 10]}}
    choices:
      - {right: true, then: [A, B, B], shows: {scores: [11, 2]}, means: {good: [A]}}
      - {then: [B, B, A], shows: {scores: [3, 10]}, means: {good: [B]}}
    claims:
      - {players: [greedy, optimal], scores: [3, 10]}
      - {lines: 3, using: [A, B]}

  - id: their-choice
    kind: pick
    level: 1
    board: {params: {a: [5, 1], b: [6, 9, 2]}, moves: [A], waiting: true}
    choices:
      - {right: true, then: [A, B, B, B], shows: {scores: [13, 10]}, means: {players: [optimal, optimal], scores: [13, 10]}}
      - {means: {players: [optimal, optimal], scores: [14, 9]}}
      - {means: {players: [optimal, optimal], scores: [15, 8]}}
    claims:
      - {after: [A], worth: 13}
      - {after: [B], worth: 15}

  - id: your-choice
    kind: move
    level: 1
    board: {params: {a: [5, 1], b: [6, 9, 2]}}
    maths: solution
    answers:
      - {moves: [A], right: true, shows: {scores: [5, 0], maths: {totals: [13, 12]}}}
      - {moves: [B], shows: {scores: [6, 9], worth: 12}}
    claims:
      - {move: A, worth: 13}
      - {move: B, worth: 12}

  - id: same-place
    kind: pick
    board: {params: {a: [2, 4, 5, 4, 2], b: [3, 8, 3, 4, 5]}, moves: [A, B]}
    choices:
      - means: {seed: 0, after: [B, A], bad: [B]}
      - {right: true, means: {seed: 0, after: [B, A], good: [B], bad: [A]}}
    claims:
      - {good: [B], bad: [A]}

  - id: how-many
    kind: pick
    board: {params: {a: [2, 4, 5, 4, 2], b: [3, 8, 3, 4, 5]}}
    maths: answered
    choices:
      - {right: false}
      - {right: false}
      - {right: true, shows: {maths: {grid: [&row [{}, {}, {}, {}, {}, {}], *row, *row, *row, *row, *row]}}}
      - {right: false}
    claims:
      - {lines: 252, using: [A, B]}

  - id: rule
    kind: read
    board: {params: {a: [5, 1], b: [6, 9, 2]}}
    maths: always
    claims:
      - {worth: 13}

  - id: challenge
    kind: play
    board: {params: {a: [3, 1, 5, 6], b: [4, 8, 2]}}
    goal: {against: optimal, win: true}
    claims:
      - {outcome: won, worth: 15, good: [A], bad: [B]}
      - {after: [B], outcome: won}

plan:
  - id: play-a-neighbour
    minutes: 6
    round: {kind: pairs, preset: trap}
  - id: break-the-greedy-rule
    minutes: 4
    round: {kind: question, step: greed}
  - id: the-opponent-chooses-too
    minutes: 5
    round: {kind: question, step: their-choice}
  - id: two-roads-one-place
    minutes: 4
    round: {kind: question, step: same-place}
  - id: fill-the-grid-together
    minutes: 9
    round: {kind: talk, step: rule}
  - id: beat-the-perfect-player
    minutes: 10
    round: {kind: solo, step: challenge, against: optimal}
  - id: one-without-the-grid
    minutes: 4
    round: {kind: puzzle, level: 1}
  - id: how-far-does-it-go
    minutes: 3
    round: {kind: talk, step: how-many}
