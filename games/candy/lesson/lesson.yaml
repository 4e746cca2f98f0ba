order: 7

steps:
  - id: tiny-box
    kind: play
    board: {params: {size: 3}, seed: 4}
    goal: {fresh: true}

  - id: steer
    kind: move
    board: {params: {size: 5}, seed: 2594, moves: [R, L, L, R, R, R, B, B, B, B, L, R, L, R, L, R, B, L, R]}
    answers:
      - moves: [L]
        right: true
        shows: {view: {newest: 4, board: [[1, 3, 3, 2, 2], [3, 1, 3, 2, 0], [3, 3, 2, 2, 0], [3, 3, 1, 2, 0], [3, 3, 1, 2, 0]]}}
      - moves: [R]
        shows: {view: {newest: 0, board: [[2, 1, 3, 3, 2], [0, 3, 1, 3, 2], [0, 3, 3, 2, 2], [0, 3, 3, 1, 2], [0, 3, 3, 1, 2]]}}
      - moves: [F]
        shows: {view: {newest: 5, board: [[1, 3, 3, 3, 2], [2, 3, 1, 3, 2], [0, 3, 3, 2, 2], [0, 3, 3, 1, 2], [0, 0, 3, 1, 2]]}}
      - moves: [B]
        shows: {view: {newest: 0, board: [[2, 0, 3, 3, 2], [0, 3, 1, 3, 2], [0, 3, 3, 2, 2], [0, 3, 3, 1, 2], [1, 3, 3, 1, 2]]}}
    claims:
      - {view: {board: [[1, 0, 3, 3, 2], [0, 3, 1, 3, 2], [0, 3, 3, 2, 2], [0, 3, 3, 1, 2], [0, 3, 3, 1, 2]]}}

  - id: one-game
    kind: pick
    board: {params: {size: 5}, seed: 8, moves: [F, B, R, L, F, B, F, F, B, F, B, R, F, B, R, L, F, B, R, L, F, F, F, F, F]}
    choices:
      - means: {seed: 0, players: [rule], deals: 1000, mean: 1000000}
      - {right: true}
      - means: {seed: 0, players: [rule], deals: 1000, mean: 950000, within: 50000}
    claims:
      - {scores: [1000000]}
      - {seed: 8, players: [rule], scores: [1000000]}
      - {seed: 13, players: [rule], scores: [465438]}
      - {seed: 0, players: [rule], scores: [725118]}
      - {seed: 4, players: [rule], scores: [559809]}
      - {seed: 5, players: [rule], scores: [511521]}
      - {seed: 0, players: [rule], deals: 1000, mean: 746000, within: 500}

  - id: futures
    kind: pick
    board: {params: {size: 5}, seed: 5, moves: [R, R, R, R, R, L, R, F, F, F, B, F, F, F]}
    choices:
      - {right: false}
      - {right: false}
      - {right: true}
    claims:
      - {view: {size: 5, landed: 15}}

  - id: ask-the-futures
    kind: move
    board: {params: {size: 5}, seed: 14, moves: [R, F, B, L, F, B, L, L, F, B, F, F, B, L]}
    maths: always
    answers:
      - {moves: [R], right: true, shows: &table {maths: {Best: R}}}
      - {moves: [F], shows: *table}
      - {moves: [B, L], shows: *table}
    claims:
      - {maths: {Best: R}}
      - {maths: {Playouts: 5500}, within: 4499}
      - {strategy: rule, move: F}

  - id: too-close
    kind: pick
    board: {params: {size: 5}, seed: 4, moves: [L, L, L, R, F, B, L, F, F, B, R, L, F, F]}
    maths: always
    choices:
      - {means: {bad: [L]}}
      - {means: {bad: [F]}}
      - right: true
        means: {good: [F, L]}
        shows:
          maths: {Tilts: [{Score: {value: 927000, error: 1400}}, {}, {Score: {value: 927000, error: 1400}}, {}]}
          within: 600
    claims:
      - {move: F, worth: 925000, within: 4000}
      - {move: L, worth: 925000, within: 4000}

  - id: rule
    kind: read
    board: {params: {size: 5}, seed: 0, moves: [L, F, F, F, F, F, B, L, F, B, R, L, F, F]}
    maths: always
    claims:
      - {seed: 0, players: [random], deals: 1000, mean: 390000, within: 5000}
      - {seed: 0, players: [rule], deals: 1000, mean: 750000, within: 5000}
      - {seed: 0, players: [montecarlo], deals: 200, mean: 890000, within: 5000}

  - id: challenge
    kind: play
    board: {params: {size: 5}, seed: 0}
    goal: {score: 725119}
    claims:
      - {players: [rule], scores: [725118]}

plan:
  - id: fill-a-box
    minutes: 6
    round: {kind: solo, preset: small}
  - id: steer-the-luck
    minutes: 4
    round: {kind: question, step: steer}
  - id: luck-or-skill
    minutes: 5
    round: {kind: question, step: one-game}
  - id: too-many-futures
    minutes: 3
    round: {kind: question, step: futures}
  - id: a-poll-of-the-futures
    minutes: 6
    round: {kind: question, step: ask-the-futures}
  - id: give-or-take
    minutes: 4
    round: {kind: question, step: too-close}
  - id: beat-the-rule-of-thumb
    minutes: 7
    round: {kind: solo, step: challenge, against: rule}
  - id: write-a-rule-of-your-own
    minutes: 10
    round: {kind: bots, preset: small}
