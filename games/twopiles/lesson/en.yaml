idea: Dynamic programming
about: Greed fails, and there are too many games to try. So solve each position once, and write the answer down.

steps:
  coins:
    title: Two stacks of coins
    text: |
      On your turn, take the **top coin** of either stack.

      When the coins are gone, the **bigger total** wins.
    prompt: Play one game. It is fine to lose.
    explain: Each coin that you take uncovers another one. And your opponent gets the first chance at it.

  greed:
    title: Is bigger better?
    text: Just three coins. Always grabbing the bigger one is called being **greedy**.
    prompt: Which coin should you take?
    choices:
      1:
        text: The 1
      2:
        text: The 2
        why: That is one more for now. But it uncovers the 10 for your opponent.
    explain: Your opponent *had* to take the 2, so the 10 was yours. Greed loses here. You need to know **what comes after** a move.

  their-choice:
    title: Think like your opponent
    text: |
      You took the 5. Now your opponent chooses. Suppose that you had worked out both futures.

      | if they take | you still get |
      |---|---|
      | the 1 | 8 more |
      | the 6 | 10 more |
    prompt: How much more can you count on?
    choices:
      1:
        text: 8 more
        why: They take the 1, and you end with 5 + 8 = 13.
      2:
        text: 9 more, the average
        why: An average is for luck. Your opponent does not toss a coin. They choose.
      3:
        text: 10 more
        why: Only if they are kind. Every point that you get is a point that they don't get.
    explain: On **their** turn, count on the **smaller** number.

  your-choice:
    title: Now go one step back
    text: |
      Here is the start of that game. You know what each move leads to.

      | if you take | you still get |
      |---|---|
      | the 5 | 8 more |
      | the 6 | 6 more |
    prompt: Take the coin that gets you the most in the end.
    answers:
      2:
        why: That makes 6 now and 6 later, so 12. Add up the other row.
    explain: 5 + 8 beats 6 + 6. On **your** turn, add the coin to what comes after it, and pick the **bigger** sum.

  same-place:
    title: Two roads, one place
    text: |
      In this game you took from A, and then your opponent took from B.

      In another game it was the other way round: first B, then A.
    prompt: Could your best move now be different in that game?
    choices:
      1:
        text: Yes, because I would have other points
        why: Points in your pocket stay there, whatever you do next. Which coins would be left on the table in that game?
      2:
        text: No, the same coins would be left
    explain: The past does not matter. A position is just **two numbers**. How many coins are gone from A, and how many from B?

  how-many:
    title: Count the positions
    text: |
      Two stacks of 5 can be played in 252 different ways. That is a lot of games to try.

      But from each stack, only 0, 1, 2, 3, 4 or 5 coins can be gone.
    prompt: How many different positions are there?
    choices:
      1:
        text: "12"
        why: That is 6 + 6. But each number for A can go with *each* number for B.
      2:
        text: "25"
        why: Close! That is 5 × 5. Did you count the case where no coin is gone?
      3:
        text: "36"
      4:
        text: "252"
        why: That counts the roads. Many roads run through the same place.
    explain: They make a 6 × 6 **grid**. With two stacks of 20 there are over 137 billion games, but only 441 squares.

  rule:
    title: The rule
    text: |
      Give each square a number: how much **you** still get from there.

      1. With no coins left, it is 0.
      2. Work backwards from there. Each square needs only the two that come next.
      3. On your turn, add the coin and take the **bigger**. On their turn, take the **smaller**.

      Solve each small problem once, write it down, and build on it. That is **dynamic programming**.
    prompt: Press Tree, Merge and Fill to watch it happen.

  challenge:
    title: Beat the perfect player
    text: You can win this one, but not by greed. Draw the grid on paper, or think it through from the end.
    prompt: End with the bigger total.
    goal:
      missed: Before you take a coin, ask who will get the one under it.
    explain: The same idea finds routes on a map and fixes your spelling. Whenever many roads lead to one place, solve that place **once**.

plan:
  play-a-neighbour:
    title: Play a neighbour
    say: Take a top coin. The bigger total wins. Afterwards, tell me your rule in one sentence.
    look: Someone who turns down a bigger coin. Ask them why, later.

  break-the-greedy-rule:
    title: Break the greedy rule
    say: Most of you said "take the bigger one". Does that work here?
    misconception: A rule that wins often must be right. One counterexample is enough.

  the-opponent-chooses-too:
    title: The opponent chooses too
    say: Draw the three ways to play the last game as a tree. Then ask this one.
    misconception: Taking the average of two branches, or hoping for the better one.

  two-roads-one-place:
    title: Two roads, one place
    say: The tree doubles with nearly every coin. But are all of its branches really different?
    misconception: The score so far must be part of the position. It only adds a fixed amount.

  fill-the-grid-together:
    title: Fill the grid together
    say: Draw the 3 × 4 grid empty. Start with the 0 in the last corner. Let a different student fill each square, and say whose turn it is there.
    look: Do they see whose turn it is from the number of coins gone?
    misconception: Adding the coin on the opponent's turn too. The numbers count only the first player's coins.

  beat-the-perfect-player:
    title: Beat the perfect player
    say: Fill the 5 × 4 grid on paper first. The starting square should come to 15.
    look: Students who start in the wrong corner, and find that they have nothing to build on.

  one-without-the-grid:
    title: One without the grid
    say: Find the better move. How few squares do you really need?

  how-far-does-it-go:
    title: How far does it go?
    say: The contest had 1,000 coins in each stack. That is about a million squares, which a computer fills in a blink. The number of games has 601 digits.
    misconception: A faster computer could simply try every game.
