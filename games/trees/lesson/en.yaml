idea: Counting past infinity
about: Meet ω, a number bigger than all the counting numbers. Then play Nim with it, and win.

steps:
  leaves:
    title: Leaves for stones
    text: |
      On your turn, make **one tree smaller**. Pick a tree, prune some leaves, and press *Play it*.

      Whoever leaves **only stumps** wins.
    prompt: Play one game. Does it remind you of anything?
    explain: It is Nim! Each tree is a pile, and each leaf is a stone. But trees can do something that piles can't.

  twig:
    title: A twig
    text: |
      This tree has a **twig**: a branch with a leaf of its own.

      A twig counts as **more than any number of leaves**. And a move may turn a tree into *any* smaller tree.
    prompt: What could this tree turn into?
    choices:
      1:
        text: Only a stump, or one leaf
        why: Pruning alone gives you those. But any smaller tree is allowed. Is a tree with 12 leaves smaller than a twig?
      2:
        text: A tree with 12 leaves
      3:
        text: A tree with two twigs
        why: Two twigs are more than one. The tree has to get smaller.
    explain: Cut a twig, and you may **grow** 12 leaves, or 100. So a twig is worth a number that comes after 1, 2, 3 and all the rest. Its name is **ω**, "omega".

  grow:
    title: Grow a twin
    text: |
      In Nim, twins are a trap. That is still true.

      To grow a leaf, first prune the twig. Then choose *Grow*, and touch the top of the trunk.
    prompt: Make the move that wins.
    answers:
      2:
        why: That leaves just one tree, so your opponent cuts it to a stump and wins. Try to leave twins. What could the ω become?
    otherwise: That does not leave twins, so your opponent makes the trees twins. What could the ω become?
    explain: You made a tree smaller by giving it more leaves. Now you can copy every move.

  forever:
    title: Can it go on for ever?
    text: This tree is **ω·2**, which is two twigs. Imagine two players who *want* the game to last, with room for any number of leaves.
    prompt: How long can they keep going?
    choices:
      1:
        text: A few moves at most
        why: One twig can become 9 leaves, or a million. They can pluck those one at a time.
      2:
        text: As long as they like, but not for ever
      3:
        text: For ever
        why: To grow leaves, they must cut a twig. And leaves never turn back into twigs. What happens when the twigs run out?
    explain: |
      Each time a twig goes, someone has to pick an ordinary number. Then that number runs down.

      Numbers like ω and ω·2 + 3 are called **ordinals**. Count down from any of them, and you *always* reach 0.

  two-games:
    title: Two games at once
    text: |
      Count the twigs and the leaves on each trunk separately.

      | | tree 1 | tree 2 | tree 3 |
      |---|---|---|---|
      | twigs | 1 | 1 | 0 |
      | leaves | 1 | 2 | 3 |
    prompt: It is your turn. Who wins?
    choices:
      1:
        text: I do
        why: Say you cut a twig. Your opponent cuts the other, and grows just the right number of leaves. Read each row as a game of Nim. Have you seen them before?
      2:
        text: My opponent does
    explain: The twigs are twins, and the leaves are the trap 1, 2, 3. When **every row** has an XOR of 0, the forest is a trap.

  fix-both:
    title: Fix both rows
    text: One twig has no twin, so it must go. When you cut it, you may grow any number of leaves on that tree.
    prompt: Leave your opponent in a trap.
    otherwise: That lets your opponent balance the forest instead. The twig must become a number of leaves. Which number makes a trap together with 1 and 2?
    explain: 1, 2, 3 again. One move fixed the twigs *and* the leaves.

  rule:
    title: The rule
    text: |
      A branch with two leaves beats any number of twigs. It is **ω²**, and it gets a row of its own.

      1. XOR each row, as in Nim.
      2. Find the **biggest** kind of branch whose XOR is not 0. Prune one tree to fix it.
      3. On that same tree, prune or grow the smaller kinds until every XOR is 0.

  challenge:
    title: Beat the perfect player
    text: There is no end to the moves that you could try here. Count twigs and leaves, and you won't have to try any.
    prompt: Fell the last tree.
    goal:
      missed: Fix the twigs first. Then fix the leaves, on the same tree.
    explain: You just won a game of infinite numbers. Programmers use ordinals too, to prove that a program must stop.

plan:
  nim-again:
    title: Nim again
    say: Make one tree smaller. Whoever leaves only stumps wins. Do not say the word Nim.
    look: Who remembers XOR without being told?

  bigger-than-every-number:
    title: Bigger than every number
    say: A twig beats any number of leaves. Compare it to a dictionary, where "b" comes after "az", "azz" and "azzz".
    misconception: Smaller must mean fewer leaves.

  play-with:
    title: Play with ω
    say: Play a neighbour. When you cut the twig, think hard about how many leaves to grow.
    look: Students who grow as many as they can. Does it help them?

  must-it-end:
    title: Must it end?
    say: Vote, argue with someone who voted otherwise, and vote again. Then ask for the longest game. There is none, yet every game ends.
    misconception: '"No limit on the length" is the same as "can be endless". Ask for the number that comes just before ω.'

  two-games-at-once:
    title: Two games at once
    say: Read each row as a game of Nim.
    misconception: Counting the leaf on a twig among the leaves. It is a part of the twig.

  the-biggest-row-first:
    title: The biggest row first
    say: Pruning a big branch lets you set all the smaller rows as you like. It is the same reason why a broken 4 can leave a 2 and a 1 in Nim.
    misconception: Fixing the leaves first, or fixing two rows on two different trees.

  beat-the-perfect-player:
    title: Beat the perfect player
    say: Make the table of twigs and leaves before each move.
    look: A first move that turns ω·2 + 1 into ω + 3.

  a-fresh-forest:
    title: A fresh forest
    say: One move, on your own. Then name the row that you started from.
