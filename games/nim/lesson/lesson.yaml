order: 2

steps:
  - id: two-piles
    kind: play
    board: {params: {piles: [3, 4]}}
    goal: {against: optimal}

  - id: twins
    kind: pick
    level: 1
    board: {params: {piles: [3, 3]}}
    choices:
      - {then: [1 1, 2 1], shows: {view: {piles: [2, 2]}}, means: {after: [1 1], outcome: lost}}
      - {then: [1 2, 2 2], shows: {view: {piles: [1, 1]}}, means: {after: [1 2], outcome: lost}}
      - {then: [1 3, 2 3], shows: {scores: [0, 1]}, means: {after: [1 3], outcome: lost}}
      - {right: true, means: {outcome: lost}}

  - id: copycat
    kind: move
    level: 1
    board: {params: {piles: [3, 7]}}
    answers:
      - {moves: [2 4], right: true, shows: {view: {piles: [3, 3]}}}
      - moves: [1 3, 2 7]
        shows: {scores: [0, 1]}
    otherwise_shows: {outcome: lost}

  - id: one-two-three
    kind: pick
    level: 2
    board: {params: {piles: [1, 2, 3]}}
    choices:
      - {then: [1 1, 3 1], shows: {view: {piles: [0, 2, 2]}}, means: {after: [1 1], outcome: lost}}
      - {then: [3 3, 2 1], shows: {view: {piles: [1, 1, 0]}}, means: {after: [3 3], outcome: lost}}
      - {then: [3 1, 1 1], shows: {view: {piles: [0, 2, 2]}}, means: {after: [3 1], outcome: lost}}
      - {right: true, means: {outcome: lost}}

  - id: bundles
    kind: pick
    level: 2
    board: {params: {piles: [3, 5, 6]}}
    maths: answered
    choices:
      - means: {params: {piles: [3, 5, 8]}, outcome: lost}
      - {right: true, shows: {maths: {xor: 0}}, means: {outcome: lost}}
      - means: {params: {piles: [3, 7]}, outcome: lost}
    claims:
      - {params: {piles: [1, 2, 3]}, outcome: lost}
      - {params: {piles: [1, 4, 5]}, outcome: lost}

  - id: balance
    kind: move
    level: 2
    board: {params: {piles: [2, 5, 6]}}
    maths: answered
    answers:
      - {moves: [2 1], right: true, shows: {maths: {xor: 0}}}
    otherwise_shows: {outcome: lost}
    claims:
      - {after: [2 1], outcome: lost}

  - id: break-a-bundle
    kind: move
    level: 2
    board: {params: {piles: [1, 3, 4]}}
    maths: answered
    answers:
      - {moves: [3 2], right: true, shows: {view: {piles: [1, 3, 2]}, maths: {xor: 0}}}
      - moves: [3 4]
        shows: {view: {piles: [1, 1, 0]}}
      - moves: [3 1, 3 3]
        shows: {outcome: lost}
    otherwise_shows: {outcome: lost}

  - id: rule
    kind: read
    board: {params: {piles: [3, 4, 5]}}
    maths: always
    claims:
      - {outcome: won, good: [1 2]}
      - {params: {piles: [3, 4, 5, 2]}, outcome: lost}

  - id: challenge
    kind: play
    board: {params: {piles: [5, 7, 9, 6]}}
    goal: {against: optimal, win: true}

plan:
  - id: play-a-neighbour
    minutes: 7
    round: {kind: pairs, preset: classic}
  - id: two-piles
    minutes: 4
    round: {kind: question, step: copycat}
  - id: one-two-three
    minutes: 5
    round: {kind: question, step: one-two-three}
  - id: guess-the-pattern
    minutes: 6
    round: {kind: question, step: bundles}
  - id: why-xor-works
    minutes: 6
    round: {kind: talk, step: rule}
  - id: a-fresh-position
    minutes: 4
    round: {kind: puzzle, level: 2}
  - id: beat-the-perfect-player
    minutes: 7
    round: {kind: solo, step: challenge, against: optimal}
  - id: teach-it-to-a-bot
    minutes: 6
    round: {kind: bots, preset: dealt, against: optimal}
