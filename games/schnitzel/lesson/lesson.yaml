order: 1
idea: Winning and losing positions
about: Some plates are traps. Find them by thinking backwards, and let Grandpa be the one who falls in.
opponent: Grandpa

steps:
  - id: first-plate
    kind: play
    title: Lunch with Grandpa
    text: |
      You are Adam. You and Grandpa take turns. Each turn, you eat **1, 2 or 3** schnitzels.

      Whoever eats the **last one** wins.
    prompt: Play one game. It is fine to lose.
    board: {params: {k: 6, n: 1, m: 4}}
    goal: {against: optimal}
    explain: There is no luck in this game. One of you could have been sure to win from the start. Let's find out how.

  - id: four-left
    kind: pick
    title: Four left
    text: Start near the end, where it is easy to see. Four are left, and it is your turn.
    prompt: How many should you eat to win?
    board: {params: {k: 4, n: 1, m: 4}}
    choices:
      - {text: Eat 1, then: [1, 3], why: "That leaves 3, and Grandpa eats them all.", shows: {view: {eaten: [1, 3]}, scores: [0, 1]}, means: {after: [1], outcome: lost}}
      - {text: Eat 2, then: [2, 2], why: "That leaves 2, and Grandpa eats both.", shows: {view: {eaten: [2, 2]}, scores: [0, 1]}, means: {after: [2], outcome: lost}}
      - {text: Eat 3, then: [3, 1], why: "That leaves 1, and Grandpa eats it.", shows: {view: {eaten: [3, 1]}, scores: [0, 1]}, means: {after: [3], outcome: lost}}
      - {text: Nothing works, right: true, means: {outcome: lost}}
    explain: Whatever you eat, Grandpa finishes the rest. **Four is a trap** for whoever has to move.

  - id: set-the-trap
    kind: move
    title: Set the trap
    text: A trap is bad for you on your turn. But it is just as bad for Grandpa on his.
    prompt: There are 7. Make the move that wins.
    board: {params: {k: 7, n: 1, m: 4}}
    answers:
      - {moves: [3], right: true, shows: {view: {left: 4}}}
      - {moves: [1], why: "That leaves 6. Grandpa eats 2, and now *you* face the 4.", shows: {view: {left: 4, eaten: [1, 2]}}}
      - {moves: [2], why: "That leaves 5. Grandpa eats 1, and now *you* face the 4.", shows: {view: {left: 4, eaten: [2, 1]}}}
    explain: Now Grandpa faces the 4. You can do the same from 5 or 6. So **5, 6 and 7 are wins**.
    claims:
      - {params: {k: 5, n: 1, m: 4}, outcome: won, good: [1]}
      - {params: {k: 6, n: 1, m: 4}, outcome: won, good: [2]}

  - id: next-trap
    kind: pick
    title: The next trap
    text: |
      Here is what you know so far, for the player whose turn it is.

      | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 |
      |---|---|---|---|---|---|---|---|
      | win | win | win | **trap** | win | win | win | ? |
    prompt: There are 8, and it is your turn. Who wins?
    board: {params: {k: 8, n: 1, m: 4}}
    choices:
      - text: I do
        then: [1, 3]
        why: You can leave 7, 6 or 5. Look those up in the table. Each is a win for Grandpa, who moves next. If you leave 7, say, he leaves you the 4.
        shows: {view: {left: 4, eaten: [1, 3]}}
        means: {outcome: won}
      - {text: Grandpa does, right: true, means: {outcome: lost}}
    explain: |
      You just used the big idea. It works in any game like this one.

      - A position is a **win** if *some* move leads to a trap.
      - It is a **trap** if *every* move leads to a win.
    claims:
      - {params: {k: 1, n: 1, m: 4}, outcome: won}
      - {params: {k: 2, n: 1, m: 4}, outcome: won}
      - {params: {k: 3, n: 1, m: 4}, outcome: won}
      - {after: [1], outcome: won}
      - {after: [2], outcome: won}
      - {after: [3], outcome: won}

  - id: pattern
    kind: move
    title: See the pattern
    text: The traps so far are 4 and 8. Can you guess the next ones?
    prompt: There are 18. Leave Grandpa in a trap.
    board: {params: {k: 18, n: 1, m: 4}}
    maths: answered
    answers:
      - {moves: [2], right: true, shows: {view: {left: 16}, outcome: lost}}
      - {moves: [1], why: "That leaves 17, and Grandpa leaves you 16. Keep counting: 4, 8, 12, …", shows: {view: {left: 16}}}
      - {moves: [3], why: "That leaves 15, and Grandpa leaves you 12. Keep counting: 4, 8, 12, …", shows: {view: {left: 12}}}
    explain: |
      The traps are the **multiples of 4**. If Grandpa eats 1, you eat 3. If he eats 2, you eat 2. If he eats 3, you eat 1.

      Together you always eat 4, so he falls from one trap into the next.
    claims:
      - {params: {k: 16, n: 1, m: 4}, outcome: lost}
      - {params: {k: 12, n: 1, m: 4}, outcome: lost}

  - id: bigger-bites
    kind: pick
    title: Bigger bites
    text: New rule! Now each of you may eat **1 to 5**. Where have the traps gone?
    prompt: Which plate is a trap now?
    board: {params: {k: 12, n: 1, m: 6}}
    maths: answered
    choices:
      - {text: 8 schnitzels, then: [4, 2], why: "That was a trap under the old rule. But leave Grandpa 8 now, and he eats 2 and leaves you 6, which you cannot finish.", shows: {view: {left: 6, eaten: [4, 2]}}, means: {after: [4], outcome: lost}}
      - {text: 10 schnitzels, then: [2, 4], why: "Multiples of 5? But five is no trap, since you can eat all five. Leave Grandpa 10, and he eats 4 and leaves you 6.", shows: {view: {left: 6, eaten: [2, 4]}}, means: {after: [2], outcome: lost}}
      - {text: 12 schnitzels, right: true, shows: {view: {left: 12}}, means: {outcome: lost}}
    explain: The smallest bite and the biggest bite make 1 + 5 = **6**. You can always top his bite up to 6, so the traps are 6, 12, 18, …
    claims:
      - {params: {k: 5, n: 1, m: 6}, outcome: won}
      - {params: {k: 6, n: 1, m: 6}, outcome: lost}
      - {params: {k: 18, n: 1, m: 6}, outcome: lost}

  - id: rule
    kind: read
    title: The rule
    text: |
      1. Add the smallest bite and the biggest bite.
      2. Divide the plate by that, and look at the **remainder**.
      3. Eat the remainder. If there is none, you are in a trap.

      Here you may eat 1 to 5, so divide by 6. And 17 is 6 + 6 + **5**. Eat 5.

      This is for a smallest bite of 1. With a bigger one the traps grow wider. You will meet those in the puzzles.
    board: {params: {k: 17, n: 1, m: 6}}
    maths: always
    claims:
      - {outcome: won, good: [5], bad: [1, 2, 3, 4]}

  - id: challenge
    kind: play
    title: Beat the perfect Grandpa
    text: There are 23, and this time you may eat **1 to 4**. You can win. But slip once, and he will not let you back in.
    prompt: Eat the last schnitzel.
    board: {params: {k: 23, n: 1, m: 5}}
    goal: {against: optimal, win: true, missed: "Add the smallest bite and the biggest. Where are the traps?"}
    explain: You left him 20, 15, 10 and 5, and he could do nothing. You have **solved** this game by working back from its end.
    claims:
      - {good: [3], bad: [1, 2, 4]}
      - {params: {k: 20, n: 1, m: 5}, outcome: lost}
      - {params: {k: 15, n: 1, m: 5}, outcome: lost}
      - {params: {k: 10, n: 1, m: 5}, outcome: lost}
      - {params: {k: 5, n: 1, m: 5}, outcome: lost}

plan:
  - minutes: 4
    title: The class against Grandpa
    say: Eat 1, 2 or 3. The last schnitzel wins. Let's vote on each move. Give no advice yet.
    look: Who starts counting ahead once the plate is small?
    round: {kind: vote, step: pattern, against: optimal}
  - minutes: 7
    title: Play a neighbour
    say: Play to win. Write down the number at which you first knew how it would end.
    look: Pairs who stop at 4 without playing it out. Ask them why.
    misconception: '"Going first always wins", or "always eat the most".'
    round: {kind: pairs, step: pattern}
  - minutes: 4
    title: Four left
    say: Answer alone first. Then convince your neighbour.
    misconception: '"I eat 1 and hope." We assume that the other player never slips.'
    round: {kind: question, step: four-left}
  - minutes: 4
    title: Is eight a trap?
    say: You know 1 to 7. Use them. You need not play to the end.
    look: Students who reason from the table, not from whole games.
    round: {kind: question, step: next-trap}
  - minutes: 7
    title: Some move, every move
    say: Draw 0 to 20 on the board and mark the traps together, from 0 up. A win needs *some* move to a trap. In a trap, *every* move leads to a win.
    misconception: Mixing up *some* and *every*. One good move is enough to win. One bad move proves nothing.
    round: {kind: talk, step: pattern}
  - minutes: 4
    title: Change the rule
    say: Now you may eat 1 to 5. Predict the traps before you work them out.
    misconception: '"Multiples of 5, because 5 is the biggest bite." Ask what they would do with 5 left.'
    round: {kind: question, step: bigger-bites}
  - minutes: 8
    title: Beat the perfect Grandpa
    say: He never slips, but you start from a win. Find your first move before you touch the plate.
    look: A first move other than 3. Have that student list the traps aloud.
    round: {kind: solo, step: challenge, against: optimal}
  - minutes: 7
    title: No more nibbling
    say: Suppose that you must eat at least 3. Mark a new line from 0 up. What happens to the traps?
    look: Traps that come in runs, as long as the smallest bite.
    misconception: Reusing the old rule. The method carries over, and the formula does not.
    round: {kind: solo, preset: hungry, against: optimal}
