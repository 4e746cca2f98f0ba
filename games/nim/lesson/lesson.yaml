order: 2
idea: The XOR trick
about: With several piles, the traps look random. Write the piles in binary, and they all look the same.

steps:
  - id: two-piles
    kind: play
    title: More than one pile
    text: |
      On your turn, take **as many stones as you like**, all from **one pile**.

      Whoever takes the **last stone** wins.
    prompt: Play one game. It is fine to lose.
    board: {params: {piles: [3, 4]}}
    goal: {against: optimal}
    explain: This game has traps too. In a trap, the player who must move loses. Let's hunt for them.

  - id: twins
    kind: pick
    title: Twins
    text: Two piles of 3, and it is your turn. Try the moves, and watch what your opponent does.
    prompt: Which move wins?
    board: {params: {piles: [3, 3]}}
    choices:
      - {text: Take 1, then: [1 1, 2 1], why: Your opponent takes 1 from the other pile. Twins again!, shows: {view: {piles: [2, 2]}}, means: {after: [1 1], outcome: lost}}
      - {text: Take 2, then: [1 2, 2 2], why: "Your opponent takes 2 as well. Now you take one stone, and the last one is theirs.", shows: {view: {piles: [1, 1]}}, means: {after: [1 2], outcome: lost}}
      - {text: Take 3, then: [1 3, 2 3], why: "Your opponent takes the other 3, and with them the last stone.", shows: {scores: [0, 1]}, means: {after: [1 3], outcome: lost}}
      - {text: Nothing works, right: true, means: {outcome: lost}}
    explain: Your opponent just **copies** you on the other pile. A copycat always has a move, so a copycat moves last. **Twins are a trap.**

  - id: copycat
    kind: move
    title: Be the copycat
    text: Now use it yourself.
    prompt: Make the move that wins.
    board: {params: {piles: [3, 7]}}
    answers:
      - {moves: [2 4], right: true, shows: {view: {piles: [3, 3]}}}
      - moves: [1 3, 2 7]
        why: That leaves just one pile. Your opponent takes all of it, and with it the last stone. Try to leave twins.
        shows: {scores: [0, 1]}
    otherwise: That does not leave equal piles. So your opponent makes them equal, and *you* are in the trap.
    otherwise_shows: {outcome: lost}
    explain: Twins! From now on you copy every move, and you win.

  - id: one-two-three
    kind: pick
    title: A trap in disguise?
    text: Three piles now. There are no twins in sight.
    prompt: Which move wins?
    board: {params: {piles: [1, 2, 3]}}
    choices:
      - {text: Take the pile of 1, then: [1 1, 3 1], why: That leaves 2 and 3. Your opponent makes twins., shows: {view: {piles: [0, 2, 2]}}, means: {after: [1 1], outcome: lost}}
      - {text: Take the pile of 3, then: [3 3, 2 1], why: That leaves 1 and 2. Your opponent makes twins., shows: {view: {piles: [1, 1, 0]}}, means: {after: [3 3], outcome: lost}}
      - {text: Turn the 3 into a 2, then: [3 1, 1 1], why: "You made twins, but with a spare stone. Your opponent takes it, and the twins are your problem.", shows: {view: {piles: [0, 2, 2]}}, means: {after: [3 1], outcome: lost}}
      - {text: Nothing works, right: true, means: {outcome: lost}}
    explain: After any move, your opponent can leave you twins. So **1, 2, 3 is a trap**. Maybe there are twins hidden *inside* the piles.

  - id: bundles
    kind: pick
    title: Look inside the piles
    text: |
      Split each pile into bundles of **4, 2 and 1**, the biggest first. Here are three traps.

      | trap | pile 1 | pile 2 | pile 3 |
      |---|---|---|---|
      | 1, 2, 3 | 1 | 2 | 2 + 1 |
      | 1, 4, 5 | 1 | 4 | 4 + 1 |
      | 3, 5, 6 | 2 + 1 | 4 + 1 | 4 + 2 |
    prompt: What makes them traps?
    board: {params: {piles: [3, 5, 6]}}
    maths: answered
    choices:
      - text: Two piles add up to the third
        why: That fits the first two rows. But 3 + 5 is not 6.
        means: {params: {piles: [3, 5, 8]}, outcome: lost}
      - {text: Every bundle has a twin, right: true, shows: {maths: {xor: 0}}, means: {outcome: lost}}
      - text: The total is even
        why: Their totals are even, true. But so is the total of 3 and 7, and that is a win, since you can leave twins.
        means: {params: {piles: [3, 7]}, outcome: lost}
    explain: The 4s pair up, and so do the 2s and the 1s. Call that **balanced**. Splitting a number like this is writing it in **binary**.
    claims:
      - {params: {piles: [1, 2, 3]}, outcome: lost}
      - {params: {piles: [1, 4, 5]}, outcome: lost}

  - id: balance
    kind: move
    title: Find the odd one out
    text: Split these piles into 4s, 2s and 1s in your head. One bundle has no twin.
    prompt: Take it, so that the piles are balanced.
    board: {params: {piles: [2, 5, 6]}}
    maths: answered
    answers:
      - {moves: [2 1], right: true, shows: {maths: {xor: 0}}}
    otherwise: "That lets your opponent balance the piles instead. Look again: they started as **2**, then **4 + 1**, then **4 + 2**."
    otherwise_shows: {outcome: lost}
    explain: That balances them. Any move changes just one pile, so it must spoil some pair. Then you balance it again.
    claims:
      - {after: [2 1], outcome: lost}

  - id: break-a-bundle
    kind: move
    title: Break a bundle
    text: These piles are **1**, then **2 + 1**, then **4**. This time two bundles are alone, and they are in different piles.
    prompt: Balance them in one move.
    board: {params: {piles: [1, 3, 4]}}
    maths: answered
    answers:
      - {moves: [3 2], right: true, shows: {view: {piles: [1, 3, 2]}, maths: {xor: 0}}}
      - moves: [3 4]
        why: That removes the lonely 4, but leaves the 2 alone, so your opponent takes it. Could you leave a part of the 4 as its twin?
        shows: {view: {piles: [1, 1, 0]}}
      - moves: [3 1, 3 3]
        why: That is the right pile, but the wrong amount, so your opponent balances the piles instead. What is left of the 4 should be a twin for the lonely 2, and nothing more.
        shows: {outcome: lost}
    otherwise: That lets your opponent balance the piles instead. The 4 can never get a twin, so change that pile. What should be left of it?
    otherwise_shows: {outcome: lost}
    explain: You broke the 4 and left a 2. Always go to a pile with the **biggest lonely bundle**. It has enough stones to fix all the smaller ones.

  - id: rule
    kind: read
    title: The rule
    text: |
      Write the piles in binary, one under the other. Under each column write **0** if its 1s pair up, and **1** if one is alone.

      That new number is the **XOR** of the piles.

      - XOR is 0: you are in a trap.
      - XOR is not 0: there is a move that makes it 0. Play it.

      To find it, pick a pile with a 1 in the XOR's **leftmost** 1 column. Flip that pile's digits wherever the XOR has a 1.
      Here the XOR is 010, so the pile 011 becomes 001: leave one stone of the three.
    board: {params: {piles: [3, 4, 5]}}
    maths: always
    claims:
      - {outcome: won, good: [1 2]}
      - {params: {piles: [3, 4, 5, 2]}, outcome: lost}

  - id: challenge
    kind: play
    title: Beat the perfect player
    text: Four piles. The bundles go on doubling, so one pile has an **8** in it. Paper and pencil are allowed.
    prompt: Take the last stone.
    board: {params: {piles: [5, 7, 9, 6]}}
    goal: {against: optimal, win: true, missed: "Split every pile into 8s, 4s, 2s and 1s. After your move, each size must pair up."}
    explain: You did not have to look even one move ahead. One small sum told you how the whole game would end.

plan:
  - minutes: 7
    title: Play a neighbour
    say: Take any number from one pile. The last stone wins. Note each position in which you knew that you had lost.
    look: Pairs who start to copy each other.
    misconception: Taking from two piles in one move.
    round: {kind: pairs, preset: classic}
  - minutes: 4
    title: Two piles
    say: Find a move that you are sure of. Be ready to say what you would do next.
    misconception: Counting whether the total is odd or even. Here it is 10 before the move and 6 after it.
    round: {kind: question, step: copycat}
  - minutes: 5
    title: One, two, three
    say: There are just six moves. Share them out in your group, and find the answer to each.
    look: Groups that stop as soon as they reach twins. They are reusing what they have proved.
    round: {kind: question, step: one-two-three}
  - minutes: 6
    title: Guess the pattern
    say: Collect the class's traps on the board. Let each guess at a rule be tested against all of them.
    misconception: '"Two piles add up to the third." It fits many small traps. It fails for 3, 5, 6, and 1, 3, 4 is a win.'
    round: {kind: question, step: bundles}
  - minutes: 6
    title: Why XOR works
    say: Two facts are enough. From a balanced position, every move unbalances. From any other, some move balances. And no stones at all is balanced.
    look: Can they say why one move cannot keep the balance? One row changes, so some column changes.
    misconception: Carrying, as in ordinary addition. Each column stands alone.
    round: {kind: talk, step: rule}
  - minutes: 4
    title: A fresh position
    say: Write the binary down before you move.
    misconception: Always taking the XOR itself from a pile. The pile must *become* its own XOR with the total.
    round: {kind: puzzle, level: 2}
  - minutes: 7
    title: Beat the perfect player
    say: You start from a win, and one slip loses it.
    look: Students who balance once and then play by feel.
    round: {kind: solo, step: challenge, against: optimal}
  - minutes: 6
    title: Teach it to a bot
    say: In JavaScript, XOR is `^`. Find a pile `p` for which `p ^ total` is less than `p`, and shrink it to that.
    misconception: Writing `p ^ total < p` without brackets. The comparison is worked out first.
    round: {kind: bots, preset: dealt, against: optimal}
