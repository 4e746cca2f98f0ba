order: 4

steps:
  - id: new-rule
    kind: play
    board: {params: {rules: "1,3,4", sizes: [10]}}
    goal: {against: optimal}

  - id: traps
    kind: move
    level: 1
    board: {params: {rules: "1,3,4", sizes: [6]}}
    answers:
      - {moves: [1 2], right: true, shows: {view: {heaps: [{size: 2}]}}}
      - {moves: [1 3], shows: {scores: [0, 1]}}
    otherwise_shows: {outcome: lost}
    claims:
      - {params: {rules: "1,3,4", sizes: [2]}, outcome: lost}

  - id: two-wins
    kind: pick
    level: 2
    board: {params: {rules: "1,3,4", sizes: [1, 3]}}
    choices:
      - {then: [2 2, 1 0], shows: {view: {heaps: [{size: 0}, {size: 2}]}}, means: {after: [2 2], outcome: lost}}
      - {then: [2 0, 1 0], shows: {scores: [0, 1]}, means: {after: [2 0], outcome: lost}}
      - {then: [1 0, 2 0], shows: {scores: [0, 1]}, means: {after: [1 0], outcome: lost}}
      - {right: true, means: {outcome: lost}}
    claims:
      - {params: {rules: "1,3,4", sizes: [1]}, outcome: won}
      - {params: {rules: "1,3,4", sizes: [3]}, outcome: won}
      - {params: {rules: "1,3,4", sizes: [4]}, outcome: won}
      - {params: {rules: "1,3,4", sizes: [1, 4]}, outcome: won}

  - id: mex
    kind: pick
    level: 2
    board: {params: {rules: "1,3,4", sizes: [4]}}
    maths: answered
    choices:
      - means: {maths: {xor: 0}}
      - means: {maths: {xor: 1}}
      - {right: true, shows: {maths: {xor: 2}}, means: {maths: {xor: 2}}}
      - means: {maths: {xor: 3}}
    claims:
      - {maths: {heaps: [{smaller: [0, 1, 0, 1, 2]}]}}

  - id: table
    kind: fill
    board: {params: {rules: "1,3,4", sizes: [9]}}
    table: {given: 5, values: &values [0, 1, 0, 1, 2, 3, 2, 0, 1, 0]}
    claims:
      - {maths: {heaps: [{smaller: *values}]}}

  - id: period
    kind: pick
    level: 1
    board: {params: {rules: "1,3,4", sizes: [15]}}
    maths: answered
    choices: # a period takes the size 4 to another that is worth 2, and the size 5 to one that is worth 3
      - means: {params: {rules: "1,3,4", sizes: [6, 7]}, maths: {heaps: [{value: 2}, {value: 3}]}}
      - means: {params: {rules: "1,3,4", sizes: [8, 9]}, maths: {heaps: [{value: 2}, {value: 3}]}}
      - right: true
        shows: {maths: {xor: 1}}
        means: {params: {rules: "1,3,4", sizes: [11, 12]}, maths: {heaps: [{value: 2}, {value: 3}]}}
      - means: {params: {rules: "1,3,4", sizes: [12, 13]}, maths: {heaps: [{value: 2}, {value: 3}]}}
    claims:
      - {maths: {heaps: [{smaller: [0, 1, 0, 1, 2, 3, 2, 0, 1, 0, 1, 2, 3, 2, 0, 1]}]}}

  - id: far
    kind: move
    level: 1
    board: {params: {rules: "1,3,4", sizes: [102]}}
    answers:
      - {moves: [1 98], right: true, shows: {view: {heaps: [{size: 98}]}}}
    otherwise_shows: {outcome: lost}

  - id: disguise
    kind: move
    level: 2
    board: {params: {rules: "1,3,4 nim", sizes: [5, 2]}}
    maths: solution
    answers:
      - {moves: [1 4], right: true, shows: {maths: {heaps: [{value: 3}, {value: 2}]}}}
    otherwise_shows: {outcome: lost}
    claims:
      - {after: [1 4], maths: {heaps: [{value: 2}, {value: 2}]}}

  - id: split
    kind: pick
    level: 3
    board: {params: {rules: kayles, sizes: [4]}}
    maths: answered
    choices:
      - means: {maths: {xor: 0}}
      - {right: true, shows: {maths: {xor: 1}}, means: {maths: {xor: 1}}}
      - means: {maths: {xor: 2}}
      - means: {maths: {xor: 4}}
    claims:
      - {maths: {heaps: [{smaller: [0, 1, 2, 3, 1], options: [{value: 0}, {value: 2}, {value: 3}]}]}}

  - id: theorem
    kind: read
    board: {params: {rules: "1,3,4 kayles", sizes: [6, 5]}}
    maths: always
    claims:
      - {maths: {xor: 6, heaps: [{value: 2}, {value: 4}]}, good: [2 1 3]}

  - id: challenge
    kind: play
    board: {params: {rules: "1,3,4 kayles", sizes: [12, 8]}}
    goal: {against: optimal, win: true}
    claims:
      - {params: {rules: kayles, sizes: [8]}, maths: {heaps: [{smaller: [0, 1, 2, 3, 1, 4, 3, 2, 1]}]}}

plan:
  - id: play-a-neighbour
    minutes: 6
    round: {kind: pairs, preset: subtraction}
  - id: two-wins
    minutes: 4
    round: {kind: question, step: two-wins}
  - id: mex
    minutes: 4
    round: {kind: question, step: mex}
  - id: fill-the-table
    minutes: 7
    round: {kind: talk, step: table}
  - id: find-the-period
    minutes: 4
    round: {kind: question, step: period}
  - id: make-them-equal
    minutes: 4
    round: {kind: question, step: disguise}
  - id: a-heap-that-splits
    minutes: 4
    round: {kind: question, step: split}
  - id: the-theorem
    minutes: 4
    round: {kind: talk, step: theorem}
  - id: beat-the-perfect-player
    minutes: 8
    round: {kind: solo, step: challenge, against: optimal}
