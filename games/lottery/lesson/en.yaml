idea: Hidden information
about: You cannot see into the vases. Learn what a guess is worth, and when a look is worth a whole night.

steps:
  tiny-fair:
    title: A rigged lottery
    text: |
      Each day, someone drops a token into a random vase, unseen. You go last, with token **6**. You win if it is in the **one emptiest vase**.

      Each night you may cheat once. **Look** into a vase, or **forge** a token to make a vase fuller.
    prompt: Play one game. Pick a tool, then a vase.
    explain: Win or lose, you had to choose without seeing everything. There is no sure win here. But you can push the odds a long way.

  a-guess:
    title: What does ≈2 mean?
    text: Six real tokens have been dropped. You spent your nights forging into vase 3, so you have seen none of them. Vase 1 says **≈2.0**.
    prompt: How many tokens are really in vase 1?
    choices:
      1:
        text: Exactly 2
        why: The tokens do not take turns. Each one picks a vase at random, whatever the others did.
      2:
        text: 1, 2 or 3
        why: Those are the likeliest. But could all six have missed it? Could all six have hit it?
      3:
        text: Anything from 0 to 6
    explain: A look finds **4**. The 2 was only the average, 6 tokens over 3 vases. That is called the **expected** number.

  two-for-one:
    title: Seeing without looking
    text: Go back to just before that look. You are about to find 4 of the 6 real tokens in vase 1.
    prompt: What does that tell you about vase 2?
    choices:
      1:
        text: It is probably emptier than I thought
      2:
        text: Nothing. I did not look there
        why: Six tokens fell, and four are in vase 1. How many are left for the other two vases?
      3:
        text: It is probably fuller than I thought
        why: A token that is in vase 1 cannot be in vase 2 as well.
    explain: Before the look, its chance to end as the emptiest is **42%**. After the look, it is **89%**. One look tells you something about *every* vase.

  old-news:
    title: Old news
    text: |
      It is the last day. Vase 1 was **empty** when you looked, nine nights ago. You have forged one token into it since.

      Vase 2 had **2 tokens** when you looked, last night.
    prompt: Put your own token where it has the best chance.
    answers:
      2:
        why: It was empty long ago. Since then, seven tokens have gone into vase 1 or vase 3. Expect about half of them to be here. This time there were three.
      3:
        why: You forged eight tokens into that one yourself. It is the fullest by far.
    explain: That wins 77 times in 100, and it won this time. What you know **goes stale**, since tokens keep falling after you look.

  never-look:
    title: Never look
    text: |
      Now the real contest: 20 vases and 100 days.

      Here is a simple plan. Never look. Spread your 99 forgeries over 19 vases, and bet on the one that is left.
    prompt: How often does that win?
    choices:
      1:
        text: About 1 game in 20
        why: That would be a blind guess. But every other vase has about 5 extra tokens. That is a big head start.
      2:
        text: About half the games
      3:
        text: Nearly every game
        why: You would beat any *one* rival, most of the time. But there are 19 of them, and it takes just one to be lucky.
    explain: Half is not bad! But some games you pick an unlucky vase, and you never find out. To do better, you have to look.

  when-to-look:
    title: When should you look?
    text: |
      A better plan: forge your own number into all 20 vases, so that any of them can win for you.

      Later, spend 20 nights looking into each. After that, forge into the rivals of the emptiest.
    prompt: When should the looking start?
    choices:
      1:
        text: Night 65, though the news gets older
      2:
        text: Night 80, so that the news is fresh
        why: You finish on night 99. You see a tie coming, and have no night left to break it. This wins only 57 games in 100.
    explain: That wins 9 games in 10. Knowing something only helps if you still have **time to act** on it.

  rule:
    title: The rule
    text: |
      1. **Stuff** most of the vases early, so that only a few can win.
      2. **Look** when it is late, but not too late.
      3. **Act** on it. Pick the emptiest vase, and forge into its closest rivals.

      In the contest, this wins about 97 games in 100.

      You never know the truth. So keep a **chance** for each vase, and update it with all that you see.

  challenge:
    title: Win the village fair
    text: |
      Six vases and 24 days. Stuff, look, act.

      One warning: if the winning vase holds the same number twice, you are caught. *Forge* picks the safest number for you.
    prompt: Win the lottery.
    goal:
      missed: Was it the plan, or just bad luck? Even a good plan loses now and then. Leave a few nights for after your looks. The next try has new tokens.
    explain: You could not see the tokens fall, and you still won. Doctors and weather forecasters work this way too. Guess, check, update, act.

plan:
  cheat-at-the-fair:
    title: Cheat at the fair
    say: The one emptiest vase wins, if your number is in it. Each night, look or forge. Hands up if you won.
    look: Students who only look, and students who only forge. Keep one of each in mind for later.
    misconception: Forging into their own vase, as if more tokens were more tickets.

  an-average-is-not-a-promise:
    title: An average is not a promise
    say: Answer first. Then roll a die six times, with two faces for each vase, and see how uneven it comes out.
    misconception: Random means evenly spread.

  seeing-without-looking:
    title: Seeing without looking
    say: We looked into just one vase. Did we learn about just one vase?
    misconception: '"The drops are independent, so the vases are too." They share a fixed number of tokens.'

  old-news:
    title: Old news
    say: Which would you trust, a good result from long ago or a fair one from last night?

  the-price-of-a-look:
    title: The price of a look
    say: A look costs a night, and changes nothing in the vases. So what do you buy with it?
    misconception: Later is always better. Ask what they would *do* with the news on night 99.

  stuff-look-act:
    title: Stuff, look, act
    say: Read the chances together. Which vase should we back, and which is its closest rival?

  win-the-village-fair:
    title: Win the village fair
    say: Decide on which night you will start to look, before you begin. Then compare the class's wins with the first round's.
    misconception: '"I lost, so my plan was bad." Judge a plan by many games, and a move by what was known.'

  let-a-bot-play-it:
    title: Let a bot play it
    say: Change one number in your bot, such as the night on which it starts to look. Predict the result before you run it.
    look: Students who trust a difference of one win in ten games.
