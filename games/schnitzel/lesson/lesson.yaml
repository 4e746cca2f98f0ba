order: 1

steps:
  - id: first-plate
    kind: play
    board: {params: {k: 6, n: 1, m: 4}}
    goal: {against: optimal}

  - id: four-left
    kind: pick
    level: 1
    board: {params: {k: 4, n: 1, m: 4}}
    choices:
      - {then: [1, 3], shows: {view: {eaten: [1, 3]}, scores: [0, 1]}, means: {after: [1], outcome: lost}}
      - {then: [2, 2], shows: {view: {eaten: [2, 2]}, scores: [0, 1]}, means: {after: [2], outcome: lost}}
      - {then: [3, 1], shows: {view: {eaten: [3, 1]}, scores: [0, 1]}, means: {after: [3], outcome: lost}}
      - {right: true, means: {outcome: lost}}

  - id: set-the-trap
    kind: move
    level: 1
    board: {params: {k: 7, n: 1, m: 4}}
    answers:
      - {moves: [3], right: true, shows: {view: {left: 4}}}
      - {moves: [1], shows: {view: {left: 4, eaten: [1, 2]}}}
      - {moves: [2], shows: {view: {left: 4, eaten: [2, 1]}}}
    claims:
      - {params: {k: 5, n: 1, m: 4}, outcome: won, good: [1]}
      - {params: {k: 6, n: 1, m: 4}, outcome: won, good: [2]}

  - id: next-trap
    kind: pick
    level: 1
    board: {params: {k: 8, n: 1, m: 4}}
    choices:
      - then: [1, 3]
        shows: {view: {left: 4, eaten: [1, 3]}}
        means: {outcome: won}
      - {right: true, means: {outcome: lost}}
    claims:
      - {params: {k: 1, n: 1, m: 4}, outcome: won}
      - {params: {k: 2, n: 1, m: 4}, outcome: won}
      - {params: {k: 3, n: 1, m: 4}, outcome: won}
      - {after: [1], outcome: won}
      - {after: [2], outcome: won}
      - {after: [3], outcome: won}

  - id: pattern
    kind: move
    level: 2
    board: {params: {k: 18, n: 1, m: 4}}
    maths: answered
    answers:
      - {moves: [2], right: true, shows: {view: {left: 16}, outcome: lost}}
      - {moves: [1], shows: {view: {left: 16}}}
      - {moves: [3], shows: {view: {left: 12}}}
    claims:
      - {params: {k: 16, n: 1, m: 4}, outcome: lost}
      - {params: {k: 12, n: 1, m: 4}, outcome: lost}

  - id: bigger-bites
    kind: pick
    level: 2
    board: {params: {k: 12, n: 1, m: 6}}
    maths: answered
    choices:
      - {then: [4, 2], shows: {view: {left: 6, eaten: [4, 2]}}, means: {after: [4], outcome: lost}}
      - {then: [2, 4], shows: {view: {left: 6, eaten: [2, 4]}}, means: {after: [2], outcome: lost}}
      - {right: true, shows: {view: {left: 12}}, means: {outcome: lost}}
    claims:
      - {params: {k: 5, n: 1, m: 6}, outcome: won}
      - {params: {k: 6, n: 1, m: 6}, outcome: lost}
      - {params: {k: 18, n: 1, m: 6}, outcome: lost}

  - id: rule
    kind: read
    board: {params: {k: 17, n: 1, m: 6}}
    maths: always
    claims:
      - {outcome: won, good: [5], bad: [1, 2, 3, 4]}

  - id: challenge
    kind: play
    board: {params: {k: 23, n: 1, m: 5}}
    goal: {against: optimal, win: true}
    claims:
      - {good: [3], bad: [1, 2, 4]}
      - {params: {k: 20, n: 1, m: 5}, outcome: lost}
      - {params: {k: 15, n: 1, m: 5}, outcome: lost}
      - {params: {k: 10, n: 1, m: 5}, outcome: lost}
      - {params: {k: 5, n: 1, m: 5}, outcome: lost}

plan:
  - id: the-class-against-grandpa
    minutes: 4
    round: {kind: vote, step: pattern, against: optimal}
  - id: play-a-neighbour
    minutes: 7
    round: {kind: pairs, step: pattern}
  - id: four-left
    minutes: 4
    round: {kind: question, step: four-left}
  - id: is-eight-a-trap
    minutes: 4
    round: {kind: question, step: next-trap}
  - id: some-move-every-move
    minutes: 7
    round: {kind: talk, step: pattern}
  - id: change-the-rule
    minutes: 4
    round: {kind: question, step: bigger-bites}
  - id: beat-the-perfect-grandpa
    minutes: 8
    round: {kind: solo, step: challenge, against: optimal}
  - id: no-more-nibbling
    minutes: 7
    round: {kind: solo, preset: hungry, against: optimal}
