idea: Winning and losing positions
about: Some plates are traps. Find them by thinking backwards, and let Grandpa be the one who falls in.
opponent: Grandpa

steps:
  first-plate:
    title: Lunch with Grandpa
    text: |
      You are Adam. You and Grandpa take turns. Each turn, you eat **1, 2 or 3** schnitzels.

      Whoever eats the **last one** wins.
    prompt: Play one game. It is fine to lose.
    explain: There is no luck in this game. One of you could have been sure to win from the start. Let's find out how.

  four-left:
    title: Four left
    text: Start near the end, where it is easy to see. Four are left, and it is your turn.
    prompt: How many should you eat to win?
    choices:
      1:
        text: Eat 1
        why: That leaves 3, and Grandpa eats them all.
      2:
        text: Eat 2
        why: That leaves 2, and Grandpa eats both.
      3:
        text: Eat 3
        why: That leaves 1, and Grandpa eats it.
      4:
        text: Nothing works
    explain: Whatever you eat, Grandpa finishes the rest. **Four is a trap** for whoever has to move.

  set-the-trap:
    title: Set the trap
    text: A trap is bad for you on your turn. But it is just as bad for Grandpa on his.
    prompt: There are 7. Make the move that wins.
    answers:
      2:
        why: That leaves 6. Grandpa eats 2, and now *you* face the 4.
      3:
        why: That leaves 5. Grandpa eats 1, and now *you* face the 4.
    explain: Now Grandpa faces the 4. You can do the same from 5 or 6. So **5, 6 and 7 are wins**.

  next-trap:
    title: The next trap
    text: |
      Here is what you know so far, for the player whose turn it is.

      | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 |
      |---|---|---|---|---|---|---|---|
      | win | win | win | **trap** | win | win | win | ? |
    prompt: There are 8, and it is your turn. Who wins?
    choices:
      1:
        text: I do
        why: You can leave 7, 6 or 5. Look those up in the table. Each is a win for Grandpa, who moves next. If you leave 7, say, he leaves you the 4.
      2:
        text: Grandpa does
    explain: |
      You just used the big idea. It works in any game like this one.

      - A position is a **win** if *some* move leads to a trap.
      - It is a **trap** if *every* move leads to a win.

  pattern:
    title: See the pattern
    text: The traps so far are 4 and 8. Can you guess the next ones?
    prompt: There are 18. Leave Grandpa in a trap.
    answers:
      2:
        why: "That leaves 17, and Grandpa leaves you 16. Keep counting: 4, 8, 12, …"
      3:
        why: "That leaves 15, and Grandpa leaves you 12. Keep counting: 4, 8, 12, …"
    explain: |
      The traps are the **multiples of 4**. If Grandpa eats 1, you eat 3. If he eats 2, you eat 2. If he eats 3, you eat 1.

      Together you always eat 4, so he falls from one trap into the next.

  bigger-bites:
    title: Bigger bites
    text: New rule! Now each of you may eat **1 to 5**. Where have the traps gone?
    prompt: Which plate is a trap now?
    choices:
      1:
        text: 8 schnitzels
        why: That was a trap under the old rule. But leave Grandpa 8 now, and he eats 2 and leaves you 6, which you cannot finish.
      2:
        text: 10 schnitzels
        why: Multiples of 5? But five is no trap, since you can eat all five. Leave Grandpa 10, and he eats 4 and leaves you 6.
      3:
        text: 12 schnitzels
    explain: The smallest bite and the biggest bite make 1 + 5 = **6**. You can always top his bite up to 6, so the traps are 6, 12, 18, …

  rule:
    title: The rule
    text: |
      1. Add the smallest bite and the biggest bite.
      2. Divide the plate by that, and look at the **remainder**.
      3. Eat the remainder. If there is none, you are in a trap.

      Here you may eat 1 to 5, so divide by 6. And 17 is 6 + 6 + **5**. Eat 5.

      This is for a smallest bite of 1. With a bigger one the traps grow wider. You will meet those in the puzzles.

  challenge:
    title: Beat the perfect Grandpa
    text: There are 23, and this time you may eat **1 to 4**. You can win. But slip once, and he will not let you back in.
    prompt: Eat the last schnitzel.
    goal:
      missed: Add the smallest bite and the biggest. Where are the traps?
    explain: You left him 20, 15, 10 and 5, and he could do nothing. You have **solved** this game by working back from its end.

plan:
  the-class-against-grandpa:
    title: The class against Grandpa
    say: Eat 1, 2 or 3. The last schnitzel wins. Let's vote on each move. Give no advice yet.
    look: Who starts counting ahead once the plate is small?

  play-a-neighbour:
    title: Play a neighbour
    say: Play to win. Write down the number at which you first knew how it would end.
    look: Pairs who stop at 4 without playing it out. Ask them why.
    misconception: '"Going first always wins", or "always eat the most".'

  four-left:
    title: Four left
    say: Answer alone first. Then convince your neighbour.
    misconception: '"I eat 1 and hope." We assume that the other player never slips.'

  is-eight-a-trap:
    title: Is eight a trap?
    say: You know 1 to 7. Use them. You need not play to the end.
    look: Students who reason from the table, not from whole games.

  some-move-every-move:
    title: Some move, every move
    say: Draw 0 to 20 on the board and mark the traps together, from 0 up. A win needs *some* move to a trap. In a trap, *every* move leads to a win.
    misconception: Mixing up *some* and *every*. One good move is enough to win. One bad move proves nothing.

  change-the-rule:
    title: Change the rule
    say: Now you may eat 1 to 5. Predict the traps before you work them out.
    misconception: '"Multiples of 5, because 5 is the biggest bite." Ask what they would do with 5 left.'

  beat-the-perfect-grandpa:
    title: Beat the perfect Grandpa
    say: He never slips, but you start from a win. Find your first move before you touch the plate.
    look: A first move other than 3. Have that student list the traps aloud.

  no-more-nibbling:
    title: No more nibbling
    say: Suppose that you must eat at least 3. Mark a new line from 0 up. What happens to the traps?
    look: Traps that come in runs, as long as the smallest bite.
    misconception: Reusing the old rule. The method carries over, and the formula does not.
