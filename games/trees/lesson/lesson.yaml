order: 5

steps:
  - id: leaves
    kind: play
    board: {params: {trees: ["(()())", "(()()())"]}}
    goal: {against: optimal}
    claims:
      - {good: ["2 (()())"], bad: ["1 (())", "2 ()"]}

  - id: twig
    kind: pick
    level: 1
    board: {params: {trees: ["((()))"]}}
    choices:
      - means: {illegal: ["1 (()()()()()()()()()()()())"]}
      - right: true
        then: ["1 (()()()()()()()()()()()())"]
        shows: {view: {trees: ["(()()()()()()()()()()()())"]}}
        means: {legal: ["1 (()()()()()()()()()()()())"]}
      - means: {legal: ["1 ((())(()))"]}

  - id: grow
    kind: move
    level: 1
    board: {params: {trees: ["((()))", "(()()())"]}}
    answers:
      - {moves: ["1 (()()())"], right: true, shows: {view: {trees: ["(()()())", "(()()())"]}}}
      - moves: ["1 ()", "2 ()"]
        shows: {scores: [0, 1]}
    otherwise_shows: {outcome: lost}

  - id: forever
    kind: pick
    board: {params: {trees: ["((())(()))"]}}
    choices:
      - then: ["1 ((())()()()()()()()()())"]
        shows: {view: {trees: ["((())()()()()()()()()())"]}}
      - {right: true}
      - then: ["1 ((())()()())", "1 ((()))", "1 (()()()())"]
        shows: {view: {trees: ["(()()()())"]}}
    claims:
      - {after: ["1 ((())()()())"], illegal: ["1 ((())()()()())", "1 ((())(()))"]}
      - {after: ["1 (()()()())"], illegal: ["1 ((()))"]}

  - id: two-games
    kind: pick
    level: 2
    board: {params: {trees: ["((())())", "((())()())", "(()()())"]}}
    maths: answered
    choices:
      - then: ["1 (()()()())", "2 (()()()()()()())"]
        shows: {view: {trees: ["(()()()())", "(()()()()()()())", "(()()())"]}, outcome: lost}
        means: {outcome: won}
      - {right: true, means: {outcome: lost}}

  - id: fix-both
    kind: move
    level: 2
    board: {params: {trees: ["(())", "(()())", "((()))"]}}
    maths: answered
    answers:
      - {moves: ["3 (()()())"], right: true, shows: {view: {trees: ["(())", "(()())", "(()()())"]}, outcome: lost}}
    otherwise_shows: {outcome: lost}

  - id: rule
    kind: read
    board: {params: {trees: ["((()())())", "((())()())", "((())(()))"]}}
    maths: always
    claims:
      - {outcome: won, good: ["1 ((())(())(())()())"]}

  - id: challenge
    kind: play
    board: {params: {trees: ["((())(())())", "((())()())", "(())"]}}
    goal: {against: optimal, win: true}
    claims:
      - {good: ["1 ((())()()())"]}

plan:
  - id: nim-again
    minutes: 5
    round: {kind: solo, preset: saplings, against: easy}
  - id: bigger-than-every-number
    minutes: 5
    round: {kind: question, step: twig}
  - id: play-with
    minutes: 7
    round: {kind: pairs, preset: omega}
  - id: must-it-end
    minutes: 7
    round: {kind: question, step: forever}
  - id: two-games-at-once
    minutes: 4
    round: {kind: question, step: two-games}
  - id: the-biggest-row-first
    minutes: 5
    round: {kind: talk, step: rule}
  - id: beat-the-perfect-player
    minutes: 8
    round: {kind: solo, step: challenge, against: optimal}
  - id: a-fresh-forest
    minutes: 4
    round: {kind: puzzle, level: 2}
