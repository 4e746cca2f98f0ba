idea: The XOR trick
about: With several piles, the traps look random. Write the piles in binary, and they all look the same.

steps:
  two-piles:
    title: More than one pile
    text: |
      On your turn, take **as many stones as you like**, all from **one pile**.

      Whoever takes the **last stone** wins.
    prompt: Play one game. It is fine to lose.
    explain: This game has traps too. In a trap, the player who must move loses. Let's hunt for them.

  twins:
    title: Twins
    text: Two piles of 3, and it is your turn. Try the moves, and watch what your opponent does.
    prompt: Which move wins?
    choices:
      1:
        text: Take 1
        why: Your opponent takes 1 from the other pile. Twins again!
      2:
        text: Take 2
        why: Your opponent takes 2 as well. Now you take one stone, and the last one is theirs.
      3:
        text: Take 3
        why: Your opponent takes the other 3, and with them the last stone.
      4:
        text: Nothing works
    explain: Your opponent just **copies** you on the other pile. A copycat always has a move, so a copycat moves last. **Twins are a trap.**

  copycat:
    title: Be the copycat
    text: Now use it yourself.
    prompt: Make the move that wins.
    answers:
      2:
        why: That leaves just one pile. Your opponent takes all of it, and with it the last stone. Try to leave twins.
    otherwise: That does not leave equal piles. So your opponent makes them equal, and *you* are in the trap.
    explain: Twins! From now on you copy every move, and you win.

  one-two-three:
    title: A trap in disguise?
    text: Three piles now. There are no twins in sight.
    prompt: Which move wins?
    choices:
      1:
        text: Take the pile of 1
        why: That leaves 2 and 3. Your opponent makes twins.
      2:
        text: Take the pile of 3
        why: That leaves 1 and 2. Your opponent makes twins.
      3:
        text: Turn the 3 into a 2
        why: You made twins, but with a spare stone. Your opponent takes it, and the twins are your problem.
      4:
        text: Nothing works
    explain: After any move, your opponent can leave you twins. So **1, 2, 3 is a trap**. Maybe there are twins hidden *inside* the piles.

  bundles:
    title: Look inside the piles
    text: |
      Split each pile into bundles of **4, 2 and 1**, the biggest first. Here are three traps.

      | trap | pile 1 | pile 2 | pile 3 |
      |---|---|---|---|
      | 1, 2, 3 | 1 | 2 | 2 + 1 |
      | 1, 4, 5 | 1 | 4 | 4 + 1 |
      | 3, 5, 6 | 2 + 1 | 4 + 1 | 4 + 2 |
    prompt: What makes them traps?
    choices:
      1:
        text: Two piles add up to the third
        why: That fits the first two rows. But 3 + 5 is not 6.
      2:
        text: Every bundle has a twin
      3:
        text: The total is even
        why: Their totals are even, true. But so is the total of 3 and 7, and that is a win, since you can leave twins.
    explain: The 4s pair up, and so do the 2s and the 1s. Call that **balanced**. Splitting a number like this is writing it in **binary**.

  balance:
    title: Find the odd one out
    text: Split these piles into 4s, 2s and 1s in your head. One bundle has no twin.
    prompt: Take it, so that the piles are balanced.
    otherwise: "That lets your opponent balance the piles instead. Look again: they started as **2**, then **4 + 1**, then **4 + 2**."
    explain: That balances them. Any move changes just one pile, so it must spoil some pair. Then you balance it again.

  break-a-bundle:
    title: Break a bundle
    text: These piles are **1**, then **2 + 1**, then **4**. This time two bundles are alone, and they are in different piles.
    prompt: Balance them in one move.
    answers:
      2:
        why: That removes the lonely 4, but leaves the 2 alone, so your opponent takes it. Could you leave a part of the 4 as its twin?
      3:
        why: That is the right pile, but the wrong amount, so your opponent balances the piles instead. What is left of the 4 should be a twin for the lonely 2, and nothing more.
    otherwise: That lets your opponent balance the piles instead. The 4 can never get a twin, so change that pile. What should be left of it?
    explain: You broke the 4 and left a 2. Always go to a pile with the **biggest lonely bundle**. It has enough stones to fix all the smaller ones.

  rule:
    title: The rule
    text: |
      Write the piles in binary, one under the other. Under each column write **0** if its 1s pair up, and **1** if one is alone.

      That new number is the **XOR** of the piles.

      - XOR is 0: you are in a trap.
      - XOR is not 0: there is a move that makes it 0. Play it.

      To find it, pick a pile with a 1 in the XOR's **leftmost** 1 column. Flip that pile's digits wherever the XOR has a 1.
      Here the XOR is 010, so the pile 011 becomes 001: leave one stone of the three.

  challenge:
    title: Beat the perfect player
    text: Four piles. The bundles go on doubling, so one pile has an **8** in it. Paper and pencil are allowed.
    prompt: Take the last stone.
    goal:
      missed: Split every pile into 8s, 4s, 2s and 1s. After your move, each size must pair up.
    explain: You did not have to look even one move ahead. One small sum told you how the whole game would end.

plan:
  play-a-neighbour:
    title: Play a neighbour
    say: Take any number from one pile. The last stone wins. Note each position in which you knew that you had lost.
    look: Pairs who start to copy each other.
    misconception: Taking from two piles in one move.

  two-piles:
    title: Two piles
    say: Find a move that you are sure of. Be ready to say what you would do next.
    misconception: Counting whether the total is odd or even. Here it is 10 before the move and 6 after it.

  one-two-three:
    title: One, two, three
    say: There are just six moves. Share them out in your group, and find the answer to each.
    look: Groups that stop as soon as they reach twins. They are reusing what they have proved.

  guess-the-pattern:
    title: Guess the pattern
    say: Collect the class's traps on the board. Let each guess at a rule be tested against all of them.
    misconception: '"Two piles add up to the third." It fits many small traps. It fails for 3, 5, 6, and 1, 3, 4 is a win.'

  why-xor-works:
    title: Why XOR works
    say: Two facts are enough. From a balanced position, every move unbalances. From any other, some move balances. And no stones at all is balanced.
    look: Can they say why one move cannot keep the balance? One row changes, so some column changes.
    misconception: Carrying, as in ordinary addition. Each column stands alone.

  a-fresh-position:
    title: A fresh position
    say: Write the binary down before you move.
    misconception: Always taking the XOR itself from a pile. The pile must *become* its own XOR with the total.

  beat-the-perfect-player:
    title: Beat the perfect player
    say: You start from a win, and one slip loses it.
    look: Students who balance once and then play by feel.

  teach-it-to-a-bot:
    title: Teach it to a bot
    say: In JavaScript, XOR is `^`. Find a pile `p` for which `p ^ total` is less than `p`, and shrink it to that.
    misconception: Writing `p ^ total < p` without brackets. The comparison is worked out first.
