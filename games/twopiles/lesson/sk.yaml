idea: Dynamické programovanie
about: Pažravosť zlyháva a partií je priveľa, aby sa dali vyskúšať. Vyrieš teda každú pozíciu raz a výsledok si zapíš.

steps:
  coins:
    title: Dve kôpky mincí
    text: |
      Keď si na ťahu, zober **vrchnú mincu** z jednej kôpky.

      Keď sa mince minú, vyhráva **väčší súčet**.
    prompt: Zahraj si jednu partiu. Nevadí, ak prehráš.
    explain: Každá minca, ktorú zoberieš, odkryje ďalšiu. A po tej môže ako prvý siahnuť súper.

  greed:
    title: Je väčšia lepšia?
    text: Len tri mince. Postupu, ktorý vždy schmatne tú väčšiu, sa hovorí **pažravý**.
    prompt: Ktorú mincu treba zobrať?
    choices:
      1:
        text: Mincu 1
      2:
        text: Mincu 2
        why: Zatiaľ je to o bod viac. Lenže súperovi tým odkryješ mincu 10.
    explain: Súper *musel* zobrať mincu 2, a tak minca 10 zostala tebe. Pažravosť tu prehráva. Potrebuješ vedieť, **čo príde po ťahu**.

  their-choice:
    title: Mysli ako súper
    text: |
      Mincu 5 už máš. Teraz si vyberá súper. Povedzme, že obe pokračovania máš vypočítané.

      | ak zoberie | ty ešte získaš |
      |---|---|
      | mincu 1 | 8 |
      | mincu 6 | 10 |
    prompt: S koľkými ďalšími bodmi môžeš rátať?
    choices:
      1:
        text: S 8
        why: Súper zoberie mincu 1 a ty skončíš so súčtom 5 + 8 = 13.
      2:
        text: S 9, to je priemer
        why: Priemer sa hodí na náhodu. Súper si však nehádže mincou. On si vyberá.
      3:
        text: S 10
        why: Len ak bude súper láskavý. Každý bod, ktorý získaš ty, jemu chýba.
    explain: Keď je na ťahu **súper**, rátaj s **menším** číslom.

  your-choice:
    title: A teraz o krok späť
    text: |
      Toto je začiatok tej istej partie. Vieš, kam vedie každý ťah.

      | ak zoberieš | ešte získaš |
      |---|---|
      | mincu 5 | 8 |
      | mincu 6 | 6 |
    prompt: Zober mincu, s ktorou nakoniec získaš najviac.
    answers:
      2:
        why: To je 6 teraz a 6 neskôr, spolu 12. Sčítaj aj druhý riadok.
    explain: 5 + 8 je viac ako 6 + 6. Keď si na ťahu **ty**, pripočítaj mincu k tomu, čo príde po nej, a vyber **väčší** súčet.

  same-place:
    title: Dve cesty, jedno miesto
    text: |
      V tejto partii bol tvoj ťah z kôpky A a súperov potom z kôpky B.

      V inej partii to bolo naopak: najprv B, potom A.
    prompt: Mohol by byť v tej druhej partii tvoj najlepší ťah teraz iný?
    choices:
      1:
        text: Áno, lebo moje body by boli iné
        why: Body, ktoré máš vo vrecku, ti zostanú, nech urobíš čokoľvek. Ktoré mince by v tej partii zostali na stole?
      2:
        text: Nie, zostali by tie isté mince
    explain: Na minulosti nezáleží. Pozícia sú len **dve čísla**. Koľko mincí ubudlo z kôpky A a koľko z kôpky B?

  how-many:
    title: Spočítaj pozície
    text: |
      Dve kôpky po 5 mincí sa dajú odohrať 252 rôznymi spôsobmi. To je na skúšanie veľa partií.

      Z každej kôpky však môže chýbať len 0, 1, 2, 3, 4 alebo 5 mincí.
    prompt: Koľko je rôznych pozícií?
    choices:
      1:
        text: "12"
        why: To je 6 + 6. Lenže každé číslo pre A sa dá spojiť s *každým* číslom pre B.
      2:
        text: "25"
        why: Tesne vedľa! To je 5 × 5. A čo prípad, keď nechýba žiadna minca?
      3:
        text: "36"
      4:
        text: "252"
        why: To je počet ciest. Veľa ciest vedie cez to isté miesto.
    explain: Tvoria **mriežku** 6 × 6. Pri dvoch kôpkach po 20 mincí je vyše 137 miliárd partií, ale len 441 políčok.

  rule:
    title: Pravidlo
    text: |
      Do každého políčka napíš číslo: koľko odtiaľ ešte získaš **ty**.

      1. Keď nezostali žiadne mince, je to 0.
      2. Odtiaľ postupuj odzadu. Na každé políčko stačia dve, ktoré nasledujú po ňom.
      3. Pri svojom ťahu pripočítaj mincu a vyber **väčšie** číslo. Pri súperovom vyber **menšie**.

      Každý malý problém vyrieš raz, zapíš si ho a stavaj na ňom. To je **dynamické programovanie**.
    prompt: Stlač Strom, Zlúčiť a Vyplniť a pozri sa, ako to prebieha.

  challenge:
    title: Poraz bezchybného hráča
    text: Túto partiu môžeš vyhrať, ale nie pažravo. Nakresli si mriežku na papier alebo si to premysli od konca.
    prompt: Skonči s väčším súčtom.
    goal:
      missed: Skôr než zoberieš mincu, polož si otázku, kto dostane tú pod ňou.
    explain: Tá istá myšlienka hľadá trasy na mape a opravuje preklepy. Vždy, keď veľa ciest vedie na jedno miesto, vyrieš to miesto len **raz**.

plan:
  play-a-neighbour:
    title: Hra so susedom
    say: Berte vrchné mince. Vyhráva väčší súčet. Potom mi jednou vetou poviete svoje pravidlo.
    look: Niekto, kto väčšiu mincu odmietne. Neskôr sa opýtajte prečo.

  break-the-greedy-rule:
    title: Vyvráťte pažravé pravidlo
    say: Väčšina z vás povedala „ber tú väčšiu“. Funguje to aj tu?
    misconception: Pravidlo, ktoré často vyhráva, musí byť správne. Stačí však jeden protipríklad.

  the-opponent-chooses-too:
    title: Aj súper si vyberá
    say: Nakreslite tri možné priebehy poslednej hry ako strom. Potom položte túto otázku.
    misconception: Priemerovanie dvoch vetiev alebo spoliehanie sa na tú lepšiu.

  two-roads-one-place:
    title: Dve cesty, jedno miesto
    say: Strom sa takmer s každou mincou zdvojnásobí. Sú však všetky jeho vetvy naozaj rôzne?
    misconception: Doterajšie skóre musí byť súčasťou pozície. V skutočnosti len pripočíta pevné číslo.

  fill-the-grid-together:
    title: Spoločne vyplníme mriežku
    say: Nakreslite prázdnu mriežku 3 × 4. Začnite číslom 0 v poslednom rohu. Každé políčko nech vyplní iný žiak a povie, kto je tam na ťahu.
    look: Vedia z počtu zobratých mincí určiť, kto je na ťahu?
    misconception: Pripočítanie mince aj pri súperovom ťahu. Čísla rátajú len mince prvého hráča.

  beat-the-perfect-player:
    title: Porazte bezchybného hráča
    say: Najprv si na papieri vyplňte mriežku 5 × 4. V začiatočnom políčku má vyjsť 15.
    look: Žiaci, ktorí začnú v nesprávnom rohu a zistia, že nemajú na čom stavať.

  one-without-the-grid:
    title: Tentoraz bez mriežky
    say: Nájdite lepší ťah. Koľko políčok na to naozaj potrebujete?

  how-far-does-it-go:
    title: Kam až sa to dá dotiahnuť?
    say: V súťaži bolo v každej kôpke 1 000 mincí. To je asi milión políčok, ktoré počítač vyplní v okamihu. Počet partií má 601 číslic.
    misconception: Rýchlejší počítač by jednoducho vyskúšal všetky partie.
