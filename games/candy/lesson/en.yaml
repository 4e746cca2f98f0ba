idea: Monte Carlo
about: When there are too many futures to check, try a few thousand at random and take the average.

steps:
  tiny-box:
    title: Tilt the box
    text: |
      Candies drop onto **random** empty cells. After each one you **tilt** the box, and they all slide.

      Get each flavour into **one big group**. A perfect box scores 1,000,000.
    prompt: Fill this little box. Swipe it, or use the arrows.
    explain: You always know *which* flavour comes next. You never know *where* it will land. Or do you?

  steer:
    title: Steer the luck
    text: The mints are gathering on the **right**, and the next candy is a mint too. It can only land on an empty cell.
    prompt: Tilt so that it has to land beside the other mints.
    answers:
      1:
        why: The candies slide left, so every empty cell is on the right, beside a mint.
      2:
        why: The candies go right, so the *empty* cells are on the left. That is the far side from the mints.
      3:
        why: That joins up the candy corn. But the empty cells stay on the left, so the new mint lands far from the others.
      4:
        why: The empty cells stay on the left, so the new mint lands far from the others. You want them all on the right.
    explain: Give each flavour a side. Then tilt **away** from the side of the next candy. That is a **rule of thumb**. It is quick, and often right.

  one-game:
    title: One perfect game
    text: A bot played this box with a rule of thumb like yours. It scored **1,000,000**!
    prompt: How good is that rule?
    board:
      player: The bot
    choices:
      1:
        text: It is perfect
        why: In another box, the very same rule scored 465,438.
      2:
        text: One game cannot tell us
      3:
        text: It gets at least 900,000, most of the time
        why: What would you need to see, to know "most of the time"? In three other boxes it got 725,118, then 559,809, then 511,521.
    explain: This box was lucky. Over 1,000 boxes, the rule averages about **746,000**. To measure anything with luck in it, try it **many times**.

  futures:
    title: Too many futures
    text: Could you find the best tilt by checking every future? Ten candies are still to come. The first has 10 cells to land on, the next has 9, and so on.
    prompt: In how many ways can they land?
    choices:
      1:
        text: "55"
        why: That is 10 + 9 + 8 + … But after *each* of the 10 cells there are 9 more choices. So multiply.
      2:
        text: "100"
        why: The first two candies alone give 10 × 9 = 90. And there are eight more.
      3:
        text: Over 3 million
    explain: 10 × 9 × 8 × … × 1 is **3,628,800**, before we even count your tilts. We need a shortcut. An opinion poll does not ask everyone, either.

  ask-the-futures:
    title: Ask a few futures
    text: |
      For each tilt, the computer made up over a thousand random futures. It played them to the end, and took the **average** score.

      The rule of thumb says *up* here. But it never looks at the box.
    prompt: Read the averages, and make the best tilt.
    answers:
      2:
        why: That is what the rule of thumb says. But another tilt did much better in the futures. Find the highest average.
      3:
        why: It could work out, with luck. But on average, another tilt ends far higher.
    explain: Nobody had to explain *why* right is good. The futures found it. This is the **Monte Carlo** method, named after a casino.

  too-close:
    title: Give or take
    text: An average of random futures is a little random itself. The **±** says how far off it may well be. The computer marks the highest average, but can it be sure?
    prompt: Compare up and left. Which is better?
    choices:
      1:
        text: Up, for sure
        why: Look at the gap between the two, and then at the ±. Could new futures swap them round?
      2:
        text: Left, for sure
        why: Look at the gap between the two, and then at the ±. Could new futures swap them round?
      3:
        text: It is too close to be sure
    explain: The gap is smaller than the errors. More futures would help, but slowly. To **halve** the error, you need **four times** as many.

  rule:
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

  challenge:
    title: Beat the rule of thumb
    text: |
      The rule of thumb scores **725,118** in this box. You get the same luck.

      Give each flavour a side, but look at the box too. If you are unsure, a hint asks the futures for you.
    prompt: Score more than 725,118.
    goal:
      missed: Watch the *next* candy, and make room for it beside its own kind. Try cherries at the bottom, and one flavour on each side.
    explain: The same method forecasts storms and lights animated films. If you cannot work something out, **try it many times**.

plan:
  fill-a-box:
    title: Fill a box
    say: Everyone gets the same candies and the same luck. Make big groups. Afterwards, the top scorer tells us how.
    look: Who watches the queue of coming candies?
    misconception: Tilting towards the place where the next candy should go.

  steer-the-luck:
    title: Steer the luck
    say: You cannot choose where it lands. What *can* you choose?

  luck-or-skill:
    title: Luck or skill?
    say: Would you buy a bot after seeing one game? How many would you want to see?
    misconception: A good result proves a good method.

  too-many-futures:
    title: Too many futures
    say: Guess first, and then multiply. The contest's box has 100 cells, and its number of futures has 158 digits.
    misconception: Adding the choices instead of multiplying them.

  a-poll-of-the-futures:
    title: A poll of the futures
    say: Each student rolls a die once. Average a row of the room, then the whole room. Which is nearer to 3.5? The computer does the same with each tilt.
    look: Can they say what is random here, and what is averaged?
    misconception: The computer knows where the candies will land. It makes the futures up.

  give-or-take:
    title: Give or take
    say: When is a difference real? Compare the gap with the errors.
    misconception: Twice the futures, half the error. It takes four times as many.

  beat-the-rule-of-thumb:
    title: Beat the rule of thumb
    say: The score to beat is 725,118. Break the rule when the box tells you to.

  write-a-rule-of-your-own:
    title: Write a rule of your own
    say: Change which flavour gets which side, or add a special case. Judge it by the average, never by one box.
    look: Students who keep a change after a single good game.
