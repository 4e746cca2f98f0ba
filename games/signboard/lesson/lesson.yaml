order: 8

steps:
  - id: nine-pieces
    kind: play
    board: {params: {grid: 3}, seed: 0}
    goal: {win: true}

  - id: odd-ones
    kind: move
    board:
      params: {grid: 5}
      seed: 2
      moves: [2 8, 9 13, 2 22, 3 10, 4 10, 1 23, 6 17, 5 18, 10 21, 14 15, 14 25, 13 24, 12 17, 11 25, 16 19, 16 18, 17 25, 16 23, 21 22]
    answers:
      - {moves: [21 25], right: true, shows: {view: {ending: restored}}}
    otherwise_shows: {scores: [0]}
    claims:
      - {maths: {Astray: 2}}

  - id: seams
    kind: pick
    board: {params: {grid: 4}, seed: 4, moves: [3 6, 5 11, 7 14, 10 12, 11 15, 9 14, 12 15, 12 14, 12 13]}
    maths: answered
    choices:
      - {right: false}
      - {right: true}
      - {right: false}

  - id: pairs
    kind: pick
    board: {params: {grid: 8}, seed: 3}
    choices:
      - {right: false}
      - {right: true}
      - {right: false}

  - id: greedy
    kind: pick
    board:
      params: {grid: 6}
      seed: 0
      moves: [1 20, 2 8, 3 30, 4 25, 5 7, 7 18, 8 22, 9 33, 10 19, 11 21, 12 16, 13 15, 14 24, 15 27, 16 31, 17 29, 19 28,
        20 36, 21 32, 22 27, 23 35, 24 36, 25 29, 26 27, 27 30, 28 35, 29 34, 30 36, 31 36, 32 36, 33 35, 34 36, 35 36]
    choices:
      - {right: true, means: {params: {grid: 8}, players: [greedy], deals: 20, mean: 150}}
      - means: {params: {grid: 8}, players: [greedy], deals: 20, mean: 500, within: 150}
      - means: {params: {grid: 8}, players: [greedy], deals: 20, mean: 900, within: 100}
    claims:
      - {strategy: greedy, move: done}
      - {after: [done], scores: [0]}

  - id: sure-pairs
    kind: pick
    board: {params: {grid: 6}, seed: 3}
    choices:
      - {right: false}
      - {right: true}

  - id: rule
    kind: read
    board: {params: {grid: 4}, seed: 15, moves: [1 7, 3 4, 4 15, 8 14, 2 9, 6 9, 1 13]}
    maths: always
    claims:
      - {params: {grid: 8}, seed: 0, players: [edges], deals: 20, mean: 1000}

  - id: challenge
    kind: play
    board: {params: {grid: 4}, seed: 9}
    goal: {score: 769}
    claims:
      - {view: {fewest: 10, limit: 64}}

plan:
  - id: mend-a-sign
    minutes: 6
    round: {kind: solo, preset: small}
  - id: spot-the-two
    minutes: 4
    round: {kind: question, step: odd-ones}
  - id: turn-fits-into-a-number
    minutes: 6
    round: {kind: question, step: seams}
  - id: count-the-work
    minutes: 4
    round: {kind: question, step: pairs}
  - id: greed-again
    minutes: 5
    round: {kind: question, step: greedy}
  - id: best-is-not-surest
    minutes: 5
    round: {kind: question, step: sure-pairs}
  - id: not-a-swap-to-waste
    minutes: 7
    round: {kind: solo, step: challenge}
  - id: race-the-machine
    minutes: 8
    round: {kind: solo, preset: medium, against: edges}
