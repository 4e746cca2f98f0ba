idea: Matching
about: A computer has no idea what the picture shows. It can still do the jigsaw, one pair of edges at a time.

steps:
  nine-pieces:
    title: Mend the sign
    text: This sign was cut into nine pieces and shuffled. **Swap two pieces** at a time. As you do, notice how you can tell where a piece goes.
    prompt: Make the picture whole.
    goal:
      missed: Start with the cup in the middle. Then look for the letters.
    explain: You probably read the words, and knew what a cup looks like. A computer sees only coloured dots. How could *it* do this?

  odd-ones:
    title: Spot the two
    text: No words to help you this time. Just **two** pieces are in the wrong place.
    prompt: Find them, and swap them.
    otherwise: The picture is still broken. Run your eye along the cuts. Where does a shape stop dead?
    explain: The two pieces look alike. What gave them away was their **edges**, where the shapes did not carry on.

  seams:
    title: A number for a fit
    text: The line where two pieces meet is a **seam**. We want to give each seam a score, using only the colours of the dots.
    prompt: What should the computer compare?
    choices:
      1:
        text: The average colour of the two pieces
        why: Many pieces of sky have the same average. And an average cannot tell left from right.
      2:
        text: The dots that touch across the seam
      3:
        text: The dots in the middle of each piece
        why: The middles are far apart. A planet can end and the sky begin between them.
    explain: In a real picture, a dot is usually much like the one beside it. Small differences mean a **good seam**, which gets a high score. Now each seam is marked by how well it fits.

  pairs:
    title: Pairs, not pictures
    text: |
      The contest's sign has 64 pieces. The number of ways to lay them out has **90 digits**. No computer can try them all.

      But a seam needs only two pieces. The second goes either to the right of the first, or below it.
    prompt: How many seams could there be to score?
    choices:
      1:
        text: "128"
        why: That is 64 × 2. But each piece could have any of the 63 others as its neighbour.
      2:
        text: About 8,000
      3:
        text: Billions
        why: Count them. Pick a first piece, then a second one, then right or below.
    explain: 64 × 63 × 2 is just **8,064**. A computer scores them all in a blink. The hard part is which ones to believe.

  greedy:
    title: One bad guess
    text: |
      Here is a simple plan. Start in a corner and fill the rows, always with the piece that fits best. Never go back.

      This is what it made of one sign.
    prompt: Out of 20 signs of 64 pieces, how many does it get right?
    board:
      player: The computer
    choices:
      1:
        text: Only a few
      2:
        text: About half
        why: Fewer! A wrong piece spoils its neighbours, and is then missing where it belongs.
      3:
        text: Nearly all
        why: Most of its guesses are good. But it has to make 63 in a row, and each builds on the last.
    explain: Just **3**. It takes the pieces in row order, so it must guess at a plain patch of sky while easy pieces wait.

  sure-pairs:
    title: Be sure first
    text: |
      Two pieces each want a neighbour. A higher score is a better seam.

      | piece | best match | next best |
      |---|---|---|
      | plain sky | 98 | 97 |
      | half a rocket | 90 | 20 |
    prompt: Which one should you join first?
    choices:
      1:
        text: The sky
        why: 98 is the top score. But another piece gets 97, so it is nearly a coin toss. Sky fits any sky.
      2:
        text: The rocket
    explain: A match is **sure** when it is far ahead of the next best. Join those first. By the time you get to the sky, few pieces are left to mix up.

  rule:
    title: The rule
    text: |
      1. **Score** every pair of edges.
      2. Join the **surest** pairs first. Best of all are two pieces that are each other's best match.
      3. **Grow** the picture from there.

      The computer that plays this way got **all 20** of those signs right.

  challenge:
    title: Not a swap to waste
    text: |
      This sign can be mended in **10 swaps**. The board would let you go on to 64, but to pass you may use only **13**.

      Find where a piece belongs *before* you move it. A swap that sends a piece home is never wasted.
    prompt: Mend it in 13 swaps or fewer.
    goal:
      missed: To pass, the picture must be whole within 13 swaps. Start with pieces that you are sure of, like the letters. Put each straight into its final place.
    explain: Your phone stitches a panorama this way, and biologists piece DNA together like it. Score the pairs, and trust the sure ones first.

plan:
  mend-a-sign:
    title: Mend a sign
    say: Swap two pieces at a time. Notice which piece you place first, and which one last.
    look: Nearly everyone starts with letters or objects, and ends with the background. Come back to that.

  spot-the-two:
    title: Spot the two
    say: Find the two wrong pieces. Then say exactly what gave them away.
    look: Words like "line", "edge" and "carries on".

  turn-fits-into-a-number:
    title: Turn "fits" into a number
    say: A picture is a grid of numbers. Write two columns of five numbers on the board, and invent a score for how well they fit.
    misconception: Adding up signed differences, which cancel out. Square them, or drop the sign.

  count-the-work:
    title: Count the work
    say: Compare 64 × 63 × 62 × … with 64 × 63 × 2.
    misconception: A fast computer can try every layout.

  greed-again:
    title: Greed again
    say: If each of 63 guesses is right 97 times in 100, how often are they all right? It is about 15 times in 100.
    misconception: Nearly always right at each step means nearly always right overall.

  best-is-not-surest:
    title: Best is not surest
    say: Remember which pieces you placed first at the start of the class. Why those?
    misconception: The highest score is the safest choice. It is the lead over the next best that counts.

  not-a-swap-to-waste:
    title: Not a swap to waste
    say: Ten swaps are enough. Plan each one before you touch a piece.
    look: Students who build a correct patch in the wrong place, and then have to move all of it.

  race-the-machine:
    title: Race the machine
    say: Now 36 pieces. Afterwards, watch the computer's game, and see which pieces it is sure of first.
