idea: Nim in disguise
about: Give each heap one number, its Grundy value. Then any games, side by side, are only Nim.

steps:
  new-rule:
    title: A new rule
    text: |
      On your turn, take **1, 3 or 4** stones. You may not take 2.

      Whoever makes the **last move** wins.
    prompt: Play one game. It is fine to lose.
    explain: This game has traps too. In a trap, the player who must move loses.

  traps:
    title: Find the trap
    text: A heap of **0** is a trap. So is a heap of **2**, since you must take 1 and leave the last stone.
    prompt: Leave a trap.
    answers:
      2:
        why: That leaves 3, and your opponent takes them all.
    otherwise: That is no trap, so your opponent leaves you one. Which move leaves 2?
    explain: With one heap, it is enough to know which sizes are traps. With two heaps, it is not.

  two-wins:
    title: Two wins together
    text: A heap of 1 is a win for the player to move. So is a heap of 3. Now play both at once, and move in **one** of them.
    prompt: Which move wins?
    choices:
      1:
        text: Take 1 from the 3
        why: Your opponent takes the single stone. That leaves you 2, a trap.
      2:
        text: Take all of the 3
        why: Your opponent takes the last stone.
      3:
        text: Take the 1
        why: Your opponent takes all 3.
      4:
        text: Nothing works
    explain: These two wins make a trap. But 1 and 4 are also two wins, and together they are a **win**. So there are different kinds of win. We need a number for each.

  mex:
    title: The smallest missing number
    text: |
      Look at the values of all that a heap can become. Its own **value** is the **smallest number that is missing**, counting from 0.

      | size | 0 | 1 | 2 | 3 | 4 |
      |---|---|---|---|---|---|
      | value | 0 | 1 | 0 | 1 | ? |

      A heap of 4 can become 3, 1 or 0.
    prompt: What is the value of a heap of 4?
    choices:
      1:
        text: "0"
        why: It can become the size 0, whose value is 0. So 0 is not missing.
      2:
        text: "1"
        why: It can become the size 3, whose value is 1. So 1 is not missing.
      3:
        text: "2"
      4:
        text: "3"
        why: The value 3 is missing, but so is a smaller one. Look at the values of 3, 1 and 0, not at those sizes themselves.
    explain: It can reach the values 0 and 1, so its value is **2**. The smallest missing number is called the **mex**. The traps are the sizes with the value 0.

  table:
    title: Fill in the table
    text: For each size, look **1, 3 and 4 places back**. Write the smallest number that is not among those values. The sizes 0 to 4 have the values 0, 1, 0, 1 and 2.
    prompt: Find the values of the sizes 5 to 9.
    table:
      above: Size
      below: Value
      why:
        5: Look at the size **5**. It can become 4, 2 or 1, whose values are 2, 0 and 1. Which number is the first that is missing?
        6: Look at the size **6**. It can become 5, 3 or 2, whose values are 3, 1 and 0. Which number is the first that is missing?
        7: Look at the size **7**. It can become 6, 4 or 3, whose values are 2, 2 and 1. Start counting from 0.
        8: Look at the size **8**. It can become 7, 5 or 4, whose values are 0, 3 and 2. Which number is the first that is missing?
        9: Look at the size **9**. It can become 8, 6 or 5, whose values are 1, 2 and 3. Start counting from 0.
    explain: These are the heap's **Grundy values**. You have also found two new traps, 7 and 9.

  period:
    title: Find the period
    text: |
      Here are the values of the sizes 0 to 15.

      **0 1 0 1 2 3 2 0 1 0 1 2 3 2 0 1**
    prompt: After how many sizes does the pattern repeat?
    choices:
      1:
        text: "2"
        why: It starts 0 1 0 1, but then comes a 2. The whole pattern must repeat.
      2:
        text: "4"
        why: The first four are 0 1 0 1, and the next four are 2 3 2 0.
      3:
        text: "7"
      4:
        text: "8"
        why: The size 0 has the value 0, but the size 8 has the value 1.
    explain: The **period** is 7. It lasts for ever. Each value depends only on the four before it, so once 0 1 0 1 comes again, all that followed it must come again too.

  far:
    title: A heap of 102
    text: |
      The period tells you the value of any size. Divide by 7, and look up the remainder.

      | remainder | 0 | 1 | 2 | 3 | 4 | 5 | 6 |
      |---|---|---|---|---|---|---|---|
      | value | 0 | 1 | 0 | 1 | 2 | 3 | 2 |
    prompt: Leave a trap.
    otherwise: That is no trap, so your opponent leaves you one. A trap has the remainder 0 or 2, and 102 has the remainder 4.
    explain: 98 is 14 × 7, so its value is 0. You did not need a table of 102 sizes.

  disguise:
    title: Two different games
    text: |
      Heap 1 has the value **3**. So it can move to the values 0, 1 and 2, just as a Nim pile of 3 can. Heap 2 is a real Nim pile of **2**.

      | size | 0 | 1 | 2 | 3 | 4 | 5 |
      |---|---|---|---|---|---|---|
      | value | 0 | 1 | 0 | 1 | 2 | 3 |
    prompt: In Nim, twins are a trap. Leave twins.
    otherwise: That leaves two different values, so your opponent makes them equal. Make the **values** equal, not the sizes.
    explain: The sizes are 4 and 2, but both values are 2. Whenever your opponent changes one value, you can make them equal again.

  split:
    title: A heap that splits
    text: |
      In **Kayles** you knock down one pin, or two side by side. Rows of 1, 2 and 3 have the values 1, 2 and 3. Two rows together are worth the **XOR** of their values.

      | 4 can become | 3 | 1 + 2 | 2 | 1 + 1 |
      |---|---|---|---|---|
      | value | 3 | 3 | 2 | ? |
    prompt: What is the value of a row of 4?
    choices:
      1:
        text: "0"
        why: Two rows of 1 are worth 1 XOR 1, which is 0. So 0 is not missing.
      2:
        text: "1"
      3:
        text: "2"
        why: It can become a row of 2, whose value is 2. So 2 is not missing.
      4:
        text: "4"
        why: The value 4 is missing, but so is a smaller one. Two rows of 1 are worth 1 XOR 1, which is 0.
    explain: It can reach the values 0, 2 and 3, so its value is **1**. A longer row can be worth less.

  theorem:
    title: The theorem
    text: |
      This is the **Sprague–Grundy theorem**. A heap with the value *g* plays like a Nim pile of *g* stones.

      - It can move to every lower value, and never to its own.
      - If a move raises its value, the other player moves it straight back.

      So find each heap's value, and **XOR** them. If that is 0, you are in a trap. If not, make it 0.

      It holds for any game without luck or secrets that must end, in which both players have the same moves and the last move wins.

  challenge:
    title: Beat the perfect player
    text: |
      The stones' values repeat after 7 sizes.

      | size | 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 |
      |---|---|---|---|---|---|---|---|---|---|
      | stones | 0 | 1 | 0 | 1 | 2 | 3 | 2 | 0 | 1 |
      | pins | 0 | 1 | 2 | 3 | 1 | 4 | 3 | 2 | 1 |
    prompt: Make the last move.
    goal:
      missed: Look up the value of the stones, and of each row of pins. After your move, their XOR must be 0.
    explain: You won two different games at once, with one small table for each. The same works for any rule that you invent.

plan:
  play-a-neighbour:
    title: Play a neighbour
    say: Take 1, 3 or 4. The last move wins. Note each size at which you knew that you had lost.
    look: Pairs who find 2 and 7, and work upward from there.
    misconception: Expecting the traps to be evenly spaced, as they are when a move takes 1 to 4.

  two-wins:
    title: Two wins together
    say: Each heap alone is a win. There are only three moves, so try them all.
    misconception: '"A win and a win make a win." Sometimes they do, as 1 and 4 do. That is why winning and losing are not enough.'

  mex:
    title: The smallest missing number
    say: List what the heap can become. Look up each one's value. Count from 0 until a number is missing.
    misconception: Taking the mex of the sizes that are left, and not of their values.

  fill-the-table:
    title: Fill in the table
    say: On paper, write the sizes 0 to 15 in a row. Fill in the values from left to right, and compare with a neighbour after every three.
    look: The row should read 0 1 0 1 2 3 2 0 1 0 1 2 3 2 0 1. One slip spoils all after it.
    misconception: Adding 1 to the largest value. The size 6 reaches 0, 1 and 3, so it is worth 2.

  find-the-period:
    title: Find the period
    say: When does your row start again? How much of it must repeat before you can be sure?
    look: Students who see that four values in a row decide the next one.
    misconception: Trusting a pattern because it has held for a while. Kayles looks periodic early, and has its last exception at the size 70.

  make-them-equal:
    title: Make them equal
    say: Write each heap's value beside it. Then forget the stones, and play Nim.
    misconception: Making the sizes equal. That works only when the two heaps have the same rule.

  a-heap-that-splits:
    title: A heap that splits
    say: A split leaves two games side by side, and you know what those are worth.
    misconception: Adding the two parts' values. 1 XOR 1 is 0, not 2.

  the-theorem:
    title: The theorem
    say: The mex gives a heap every move that a Nim pile has. Its other moves raise the value, and can be undone at once.
    look: Can they say why undoing cannot go on for ever? Every move makes the real heap smaller.

  beat-the-perfect-player:
    title: Beat the perfect player
    say: You start from a win, and one slip loses it. Anybody who finishes can invent a rule in the workshop, and find its period.
    look: Students who forget that each row of pins has a value of its own.
