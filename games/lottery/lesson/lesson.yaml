order: 5
idea: Hidden information
about: You cannot see into the vases. Learn what a guess is worth, and when a look is worth a whole night.

steps:
  - id: tiny-fair
    kind: play
    title: A rigged lottery
    text: |
      Each day, someone drops a token into a random vase, unseen. You go last, with token **6**. You win if it is in the **one emptiest vase**.

      Each night you may cheat once. **Look** into a vase, or **forge** a token to make a vase fuller.
    prompt: Play one game. Pick a tool, then a vase.
    board: {params: {vases: 3, players: 6}}
    goal: {fresh: true}
    explain: Win or lose, you had to choose without seeing everything. There is no sure win here. But you can push the odds a long way.

  - id: a-guess
    kind: pick
    title: What does ≈2 mean?
    text: Six real tokens have been dropped. You spent your nights forging into vase 3, so you have seen none of them. Vase 1 says **≈2.0**.
    prompt: How many tokens are really in vase 1?
    board: {params: {vases: 3, players: 12}, seed: 12, moves: [3 1, 3 2, 3 3, 3 4, 3 5]}
    choices:
      - {text: Exactly 2, why: "The tokens do not take turns. Each one picks a vase at random, whatever the others did."}
      - {text: "1, 2 or 3", why: "Those are the likeliest. But could all six have missed it? Could all six have hit it?"}
      - {text: Anything from 0 to 6, right: true, then: [1 0], shows: {view: {nights: [{}, {}, {}, {}, {}, {vase: 1, seen: [1, 3, 5, 6]}]}}}
    explain: A look finds **4**. The 2 was only the average, 6 tokens over 3 vases. That is called the **expected** number.
    claims:
      - {view: {day: 6, opened: {tokens: [[1, 3, 5, 6], [2, 4], [1, 2, 3, 4, 5]]}}}

  - id: two-for-one
    kind: pick
    title: Seeing without looking
    text: Go back to just before that look. You are about to find 4 of the 6 real tokens in vase 1.
    prompt: What does that tell you about vase 2?
    board: {params: {vases: 3, players: 12}, seed: 12, moves: [3 1, 3 2, 3 3, 3 4, 3 5]}
    maths: answered
    choices:
      - {text: It is probably emptier than I thought, right: true, then: [1 0], shows: {maths: {Vases: [{}, {Lowest: 0.89}, {}]}, within: 0.005}}
      - {text: Nothing. I did not look there, why: "Six tokens fell, and four are in vase 1. How many are left for the other two vases?"}
      - {text: It is probably fuller than I thought, why: A token that is in vase 1 cannot be in vase 2 as well.}
    explain: Before the look, its chance to end as the emptiest is **42%**. After the look, it is **89%**. One look tells you something about *every* vase.
    claims:
      - {maths: {Vases: [{}, {Lowest: 0.42}, {}]}, within: 0.005}

  - id: old-news
    kind: move
    title: Old news
    text: |
      It is the last day. Vase 1 was **empty** when you looked, nine nights ago. You have forged one token into it since.

      Vase 2 had **2 tokens** when you looked, last night.
    prompt: Put your own token where it has the best chance.
    board: {params: {vases: 3, players: 12}, seed: 11, moves: [3 1, 3 2, 1 0, 1 1, 3 3, 3 4, 3 5, 3 6, 3 7, 3 8, 2 0]}
    answers:
      - {moves: [2 12], right: true, shows: {scores: [1]}}
      - moves: [1 12]
        why: It was empty long ago. Since then, seven tokens have gone into vase 1 or vase 3. Expect about half of them to be here. This time there were three.
        shows: {scores: [0], view: {opened: {tokens: [[1, 4, 7, 11, 12], [2, 6], [1, 1, 2, 3, 3, 4, 5, 5, 6, 7, 8, 8, 9, 10]]}}}
      - moves: [3 12]
        why: You forged eight tokens into that one yourself. It is the fullest by far.
        shows: {scores: [0], view: {opened: {tokens: [[1, 4, 7, 11], [2, 6], [1, 1, 2, 3, 3, 4, 5, 5, 6, 7, 8, 8, 9, 10, 12]]}}}
    explain: That wins 77 times in 100, and it won this time. What you know **goes stale**, since tokens keep falling after you look.
    claims:
      - {move: 2 12, worth: 0.77, within: 0.005}

  - id: never-look
    kind: pick
    title: Never look
    text: |
      Now the real contest: 20 vases and 100 days.

      Here is a simple plan. Never look. Spread your 99 forgeries over 19 vases, and bet on the one that is left.
    prompt: How often does that win?
    board: {params: {vases: 20, players: 100}}
    choices:
      - text: About 1 game in 20
        why: That would be a blind guess. But every other vase has about 5 extra tokens. That is a big head start.
        means: {players: [stuff], deals: 1000, mean: 0.05, within: 0.05}
      - {text: About half the games, right: true, means: {players: [stuff], deals: 1000, mean: 0.5, within: 0.06}}
      - text: Nearly every game
        why: You would beat any *one* rival, most of the time. But there are 19 of them, and it takes just one to be lucky.
        means: {players: [stuff], deals: 1000, mean: 0.95, within: 0.05}
    explain: Half is not bad! But some games you pick an unlucky vase, and you never find out. To do better, you have to look.

  - id: when-to-look
    kind: pick
    title: When should you look?
    text: |
      A better plan: forge your own number into all 20 vases, so that any of them can win for you.

      Later, spend 20 nights looking into each. After that, forge into the rivals of the emptiest.
    prompt: When should the looking start?
    board: {params: {vases: 20, players: 100}}
    choices:
      - {text: "Night 65, though the news gets older", right: true, means: {players: ["hybrid:x=65"], deals: 1000, mean: 0.9, within: 0.015}}
      - text: Night 80, so that the news is fresh
        why: You finish on night 99. You see a tie coming, and have no night left to break it. This wins only 57 games in 100.
        means: {players: ["hybrid:x=80"], deals: 1000, mean: 0.9, within: 0.03}
    explain: That wins 9 games in 10. Knowing something only helps if you still have **time to act** on it.
    claims:
      - {players: ["hybrid:x=80"], deals: 2000, mean: 0.57, within: 0.005}

  - id: rule
    kind: read
    title: The rule
    text: |
      1. **Stuff** most of the vases early, so that only a few can win.
      2. **Look** when it is late, but not too late.
      3. **Act** on it. Pick the emptiest vase, and forge into its closest rivals.

      In the contest, this wins about 97 games in 100.

      You never know the truth. So keep a **chance** for each vase, and update it with all that you see.
    board:
      params: {vases: 6, players: 24}
      seed: 2
      moves: [1 1, 2 1, 3 1, 4 1, 1 2, 2 2, 3 2, 4 2, 1 3, 2 3, 3 3, 4 3, 1 0, 2 0, 3 0, 4 0, 5 0, 6 0]
    maths: always
    claims:
      - {params: {vases: 20, players: 100}, seed: 0, players: [narrow], deals: 2000, mean: 0.97, within: 0.005}

  - id: challenge
    kind: play
    title: Win the village fair
    text: |
      Six vases and 24 days. Stuff, look, act.

      One warning: if the winning vase holds the same number twice, you are caught. *Forge any* picks the safest number for you.
    prompt: Win the lottery.
    board: {params: {vases: 6, players: 24}, seed: 100}
    goal:
      win: true
      fresh: true
      missed: Was it the plan, or just bad luck? Even a good plan loses now and then. Leave a few nights for after your looks. The next try has new tokens.
    explain: You could not see the tokens fall, and you still won. Doctors and weather forecasters work this way too. Guess, check, update, act.

plan:
  - minutes: 6
    title: Cheat at the fair
    say: The one emptiest vase wins, if your number is in it. Each night, look or forge. Hands up if you won.
    look: Students who only look, and students who only forge. Keep one of each in mind for later.
    misconception: Forging into their own vase, as if more tokens were more tickets.
    round: {kind: solo, preset: small}
  - minutes: 4
    title: An average is not a promise
    say: Answer first. Then roll a die six times, with two faces for each vase, and see how uneven it comes out.
    misconception: Random means evenly spread.
    round: {kind: question, step: a-guess}
  - minutes: 4
    title: Seeing without looking
    say: We looked into just one vase. Did we learn about just one vase?
    misconception: '"The drops are independent, so the vases are too." They share a fixed number of tokens.'
    round: {kind: question, step: two-for-one}
  - minutes: 4
    title: Old news
    say: Which would you trust, a good result from long ago or a fair one from last night?
    round: {kind: question, step: old-news}
  - minutes: 5
    title: The price of a look
    say: A look costs a night, and changes nothing in the vases. So what do you buy with it?
    misconception: Later is always better. Ask what they would *do* with the news on night 99.
    round: {kind: question, step: when-to-look}
  - minutes: 4
    title: Stuff, look, act
    say: Read the chances together. Which vase should we back, and which is its closest rival?
    round: {kind: talk, step: rule}
  - minutes: 8
    title: Win the village fair
    say: Decide on which night you will start to look, before you begin. Then compare the class's wins with the first round's.
    misconception: '"I lost, so my plan was bad." Judge a plan by many games, and a move by what was known.'
    round: {kind: solo, preset: small}
  - minutes: 10
    title: Let a bot play it
    say: Change one number in your bot, such as the night on which it starts to look. Predict the result before you run it.
    look: Students who trust a difference of one win in ten games.
    round: {kind: bots, preset: contest}
