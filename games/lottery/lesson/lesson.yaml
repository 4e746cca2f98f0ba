order: 6

steps:
  - id: tiny-fair
    kind: play
    board: {params: {vases: 3, players: 6}}
    goal: {fresh: true}

  - id: a-guess
    kind: pick
    board: {params: {vases: 3, players: 12}, seed: 12, moves: [3 1, 3 2, 3 3, 3 4, 3 5]}
    choices:
      - {right: false}
      - {right: false}
      - {right: true, then: [1 0], shows: {view: {nights: [{}, {}, {}, {}, {}, {vase: 1, seen: [1, 3, 5, 6]}]}}}
    claims:
      - {view: {day: 6, opened: {tokens: [[1, 3, 5, 6], [2, 4], [1, 2, 3, 4, 5]]}}}

  - id: two-for-one
    kind: pick
    board: {params: {vases: 3, players: 12}, seed: 12, moves: [3 1, 3 2, 3 3, 3 4, 3 5]}
    maths: answered
    choices:
      - {right: true, then: [1 0], shows: {maths: {Vases: [{}, {Lowest: 0.89}, {}]}, within: 0.005}}
      - {right: false}
      - {right: false}
    claims:
      - {maths: {Vases: [{}, {Lowest: 0.42}, {}]}, within: 0.005}

  - id: old-news
    kind: move
    board: {params: {vases: 3, players: 12}, seed: 11, moves: [3 1, 3 2, 1 0, 1 1, 3 3, 3 4, 3 5, 3 6, 3 7, 3 8, 2 0]}
    answers:
      - {moves: [2 12], right: true, shows: {scores: [1]}}
      - moves: [1 12]
        shows: {scores: [0], view: {opened: {tokens: [[1, 4, 7, 11, 12], [2, 6], [1, 1, 2, 3, 3, 4, 5, 5, 6, 7, 8, 8, 9, 10]]}}}
      - moves: [3 12]
        shows: {scores: [0], view: {opened: {tokens: [[1, 4, 7, 11], [2, 6], [1, 1, 2, 3, 3, 4, 5, 5, 6, 7, 8, 8, 9, 10, 12]]}}}
    claims:
      - {move: 2 12, worth: 0.77, within: 0.005}

  - id: never-look
    kind: pick
    board: {params: {vases: 20, players: 100}}
    choices:
      - means: {players: [stuff], deals: 1000, mean: 0.05, within: 0.05}
      - {right: true, means: {players: [stuff], deals: 1000, mean: 0.5, within: 0.06}}
      - means: {players: [stuff], deals: 1000, mean: 0.95, within: 0.05}

  - id: when-to-look
    kind: pick
    board: {params: {vases: 20, players: 100}}
    choices:
      - {right: true, means: {players: ["hybrid:x=65"], deals: 1000, mean: 0.9, within: 0.015}}
      - means: {players: ["hybrid:x=80"], deals: 1000, mean: 0.9, within: 0.03}
    claims:
      - {players: ["hybrid:x=80"], deals: 2000, mean: 0.57, within: 0.005}

  - id: rule
    kind: read
    board:
      params: {vases: 6, players: 24}
      seed: 2
      moves: [1 1, 2 1, 3 1, 4 1, 1 2, 2 2, 3 2, 4 2, 1 3, 2 3, 3 3, 4 3, 1 0, 2 0, 3 0, 4 0, 5 0, 6 0]
    maths: always
    claims:
      - {params: {vases: 20, players: 100}, seed: 0, players: [narrow], deals: 2000, mean: 0.97, within: 0.005}

  - id: challenge
    kind: play
    board: {params: {vases: 6, players: 24}, seed: 100}
    goal:
      win: true
      fresh: true

plan:
  - id: cheat-at-the-fair
    minutes: 6
    round: {kind: solo, preset: small}
  - id: an-average-is-not-a-promise
    minutes: 4
    round: {kind: question, step: a-guess}
  - id: seeing-without-looking
    minutes: 4
    round: {kind: question, step: two-for-one}
  - id: old-news
    minutes: 4
    round: {kind: question, step: old-news}
  - id: the-price-of-a-look
    minutes: 5
    round: {kind: question, step: when-to-look}
  - id: stuff-look-act
    minutes: 4
    round: {kind: talk, step: rule}
  - id: win-the-village-fair
    minutes: 8
    round: {kind: solo, preset: small}
  - id: let-a-bot-play-it
    minutes: 10
    round: {kind: bots, preset: contest}
