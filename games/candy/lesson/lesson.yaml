order: 6
idea: Monte Carlo
about: When there are too many futures to check, try a few thousand at random and take the average.

steps:
  - id: tiny-box
    kind: play
    title: Tilt the box
    text: |
      Candies drop onto **random** empty cells. After each one you **tilt** the box, and they all slide.

      Get each flavour into **one big group**. A perfect box scores 1,000,000.
    prompt: Fill this little box. Swipe it, or use the arrows.
    board: {params: {size: 3}, seed: 4}
    goal: {fresh: true}
    explain: You always know *which* flavour comes next. You never know *where* it will land. Or do you?

  - id: steer
    kind: move
    title: Steer the luck
    text: The mints are gathering on the **right**, and the next candy is a mint too. It can only land on an empty cell.
    prompt: Tilt so that it has to land beside the other mints.
    board: {params: {size: 5}, seed: 2594, moves: [R, L, L, R, R, R, B, B, B, B, L, R, L, R, L, R, B, L, R]}
    answers:
      - moves: [L]
        right: true
        why: The candies slide left, so every empty cell is on the right, beside a mint.
        shows: {view: {newest: 4, board: [[1, 3, 3, 2, 2], [3, 1, 3, 2, 0], [3, 3, 2, 2, 0], [3, 3, 1, 2, 0], [3, 3, 1, 2, 0]]}}
      - moves: [R]
        why: The candies go right, so the *empty* cells are on the left. That is the far side from the mints.
        shows: {view: {newest: 0, board: [[2, 1, 3, 3, 2], [0, 3, 1, 3, 2], [0, 3, 3, 2, 2], [0, 3, 3, 1, 2], [0, 3, 3, 1, 2]]}}
      - moves: [F]
        why: That joins up the candy corn. But the empty cells stay on the left, so the new mint lands far from the others.
        shows: {view: {newest: 5, board: [[1, 3, 3, 3, 2], [2, 3, 1, 3, 2], [0, 3, 3, 2, 2], [0, 3, 3, 1, 2], [0, 0, 3, 1, 2]]}}
      - moves: [B]
        why: The empty cells stay on the left, so the new mint lands far from the others. You want them all on the right.
        shows: {view: {newest: 0, board: [[2, 0, 3, 3, 2], [0, 3, 1, 3, 2], [0, 3, 3, 2, 2], [0, 3, 3, 1, 2], [1, 3, 3, 1, 2]]}}
    explain: Give each flavour a side. Then tilt **away** from the side of the next candy. That is a **rule of thumb**. It is quick, and often right.
    claims:
      - {view: {board: [[1, 0, 3, 3, 2], [0, 3, 1, 3, 2], [0, 3, 3, 2, 2], [0, 3, 3, 1, 2], [0, 3, 3, 1, 2]]}}

  - id: one-game
    kind: pick
    title: One perfect game
    text: A bot played this box with a rule of thumb like yours. It scored **1,000,000**!
    prompt: How good is that rule?
    board: {params: {size: 5}, seed: 8, player: The bot, moves: [F, B, R, L, F, B, F, F, B, F, B, R, F, B, R, L, F, B, R, L, F, F, F, F, F]}
    choices:
      - text: It is perfect
        why: In another box, the very same rule scored 465,438.
        means: {seed: 0, players: [rule], deals: 1000, mean: 1000000}
      - {text: One game cannot tell us, right: true}
      - text: It gets at least 900,000, most of the time
        why: What would you need to see, to know "most of the time"? In three other boxes it got 725,118, then 559,809, then 511,521.
        means: {seed: 0, players: [rule], deals: 1000, mean: 950000, within: 50000}
    explain: This box was lucky. Over 1,000 boxes, the rule averages about **746,000**. To measure anything with luck in it, try it **many times**.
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
    title: Too many futures
    text: Could you find the best tilt by checking every future? Ten candies are still to come. The first has 10 cells to land on, the next has 9, and so on.
    prompt: In how many ways can they land?
    board: {params: {size: 5}, seed: 5, moves: [R, R, R, R, R, L, R, F, F, F, B, F, F, F]}
    choices:
      - {text: "55", why: "That is 10 + 9 + 8 + … But after *each* of the 10 cells there are 9 more choices. So multiply."}
      - {text: "100", why: "The first two candies alone give 10 × 9 = 90. And there are eight more."}
      - {text: Over 3 million, right: true}
    explain: 10 × 9 × 8 × … × 1 is **3,628,800**, before we even count your tilts. We need a shortcut. An opinion poll does not ask everyone, either.
    claims:
      - {view: {size: 5, landed: 15}}

  - id: ask-the-futures
    kind: move
    title: Ask a few futures
    text: |
      For each tilt, the computer made up over a thousand random futures. It played them to the end, and took the **average** score.

      The rule of thumb says *up* here. But it never looks at the box.
    prompt: Read the averages, and make the best tilt.
    board: {params: {size: 5}, seed: 14, moves: [R, F, B, L, F, B, L, L, F, B, F, F, B, L]}
    maths: always
    answers:
      - {moves: [R], right: true, shows: &table {maths: {Best: R}}}
      - {moves: [F], why: That is what the rule of thumb says. But another tilt did much better in the futures. Find the highest average., shows: *table}
      - {moves: [B, L], why: "It could work out, with luck. But on average, another tilt ends far higher.", shows: *table}
    explain: Nobody had to explain *why* right is good. The futures found it. This is the **Monte Carlo** method, named after a casino.
    claims:
      - {maths: {Best: R}}
      - {maths: {Playouts: 5500}, within: 4499}
      - {strategy: rule, move: F}

  - id: too-close
    kind: pick
    title: Give or take
    text: An average of random futures is a little random itself. The **±** says how far off it may well be. The computer marks the highest average, but can it be sure?
    prompt: Compare up and left. Which is better?
    board: {params: {size: 5}, seed: 4, moves: [L, L, L, R, F, B, L, F, F, B, R, L, F, F]}
    maths: always
    choices:
      - {text: "Up, for sure", why: "Look at the gap between the two, and then at the ±. Could new futures swap them round?", means: {bad: [L]}}
      - {text: "Left, for sure", why: "Look at the gap between the two, and then at the ±. Could new futures swap them round?", means: {bad: [F]}}
      - text: It is too close to be sure
        right: true
        means: {good: [F, L]}
        shows:
          maths: {Tilts: [{Score: {value: 927000, error: 1400}}, {}, {Score: {value: 927000, error: 1400}}, {}]}
          within: 600
    explain: The gap is smaller than the errors. More futures would help, but slowly. To **halve** the error, you need **four times** as many.
    claims:
      - {move: F, worth: 925000, within: 4000}
      - {move: L, worth: 925000, within: 4000}

  - id: rule
    kind: read
    title: The rule
    text: |
      1. Try each move in your head.
      2. Finish the game many times, with random luck and a rule of thumb.
      3. Play the move with the best average.

      | player | average score |
      |---|---|
      | random tilts | 390,000 |
      | rule of thumb | 750,000 |
      | Monte Carlo | **890,000** |

      It uses the rule of thumb, and yet it beats it.
    board: {params: {size: 5}, seed: 0, moves: [L, F, F, F, F, F, B, L, F, B, R, L, F, F]}
    maths: always
    claims:
      - {seed: 0, players: [random], deals: 1000, mean: 390000, within: 5000}
      - {seed: 0, players: [rule], deals: 1000, mean: 750000, within: 5000}
      - {seed: 0, players: [montecarlo], deals: 200, mean: 890000, within: 5000}

  - id: challenge
    kind: play
    title: Beat the rule of thumb
    text: |
      The rule of thumb scores **725,118** in this box. You get the same luck.

      Give each flavour a side, but look at the box too. If you are unsure, a hint asks the futures for you.
    prompt: Score more than 725,118.
    board: {params: {size: 5}, seed: 0}
    goal: {score: 725119, missed: "Watch the *next* candy, and make room for it beside its own kind. Try cherries at the bottom, and one flavour on each side."}
    explain: The same method forecasts storms and lights animated films. If you cannot work something out, **try it many times**.
    claims:
      - {players: [rule], scores: [725118]}

plan:
  - minutes: 6
    title: Fill a box
    say: Everyone gets the same candies and the same luck. Make big groups. Afterwards, the top scorer tells us how.
    look: Who watches the queue of coming candies?
    misconception: Tilting towards the place where the next candy should go.
    round: {kind: solo, preset: small}
  - minutes: 4
    title: Steer the luck
    say: You cannot choose where it lands. What *can* you choose?
    round: {kind: question, step: steer}
  - minutes: 5
    title: Luck or skill?
    say: Would you buy a bot after seeing one game? How many would you want to see?
    misconception: A good result proves a good method.
    round: {kind: question, step: one-game}
  - minutes: 3
    title: Too many futures
    say: Guess first, and then multiply. The contest's box has 100 cells, and its number of futures has 158 digits.
    misconception: Adding the choices instead of multiplying them.
    round: {kind: question, step: futures}
  - minutes: 6
    title: A poll of the futures
    say: Each student rolls a die once. Average a row of the room, then the whole room. Which is nearer to 3.5? The computer does the same with each tilt.
    look: Can they say what is random here, and what is averaged?
    misconception: The computer knows where the candies will land. It makes the futures up.
    round: {kind: question, step: ask-the-futures}
  - minutes: 4
    title: Give or take
    say: When is a difference real? Compare the gap with the errors.
    misconception: Twice the futures, half the error. It takes four times as many.
    round: {kind: question, step: too-close}
  - minutes: 7
    title: Beat the rule of thumb
    say: The score to beat is 725,118. Break the rule when the box tells you to.
    round: {kind: solo, step: challenge, against: rule}
  - minutes: 10
    title: Write a rule of your own
    say: Change which flavour gets which side, or add a special case. Judge it by the average, never by one box.
    look: Students who keep a change after a single good game.
    round: {kind: bots, preset: small}
