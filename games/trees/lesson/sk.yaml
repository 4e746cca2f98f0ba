idea: Za hranicou nekonečna
about: Zoznám sa s číslom ω, ktoré je väčšie ako všetky prirodzené čísla. Potom si s ním zahraj Nim a vyhraj.

steps:
  leaves:
    title: Listy namiesto kameňov
    text: |
      Keď si na ťahu, **zmenši jeden strom**. Vyber strom, odrež niekoľko listov a stlač *Zahrať*.

      Kto nechá **samé pne**, vyhráva.
    prompt: Zahraj si jednu partiu. Nepripomína ti to niečo?
    explain: Je to Nim! Každý strom je kôpka a každý list je kameň. Stromy však dokážu niečo, čo kôpky nie.

  twig:
    title: Vetvička
    text: |
      Tento strom má **vetvičku**: konár s vlastným listom.

      Vetvička je **viac ako ľubovoľný počet listov**. A ťah smie zmeniť strom na *ľubovoľný* menší.
    prompt: Na čo sa môže tento strom zmeniť?
    choices:
      1:
        text: Len na peň alebo jeden list
        why: To dostaneš samotným rezaním. Povolený je však každý menší strom. Je strom s 12 listami menší ako vetvička?
      2:
        text: Na strom s 12 listami
      3:
        text: Na strom s dvoma vetvičkami
        why: Dve vetvičky sú viac ako jedna. Strom sa musí zmenšiť.
    explain: Keď odrežeš vetvičku, môžeš **pridať** 12 listov alebo aj 100. Hodnotou vetvičky je teda číslo, ktoré nasleduje za 1, 2, 3 a všetkými ďalšími. Volá sa **ω**, „omega“.

  grow:
    title: Vypestuj dvojičku
    text: |
      V Nime sú dvojičky pasca. To platí aj tu.

      Ak chceš pridať list, najprv odrež vetvičku. Potom zvoľ *Pridať* a dotkni sa horného konca kmeňa.
    prompt: Urob vyhrávajúci ťah.
    answers:
      2:
        why: Zostane len jeden strom, súper ho zotne na peň a vyhrá. Skús nechať dvojičky. Na čo by sa mohla zmeniť ω?
    otherwise: Po tomto ťahu nezostanú dvojičky, a tak ich zo stromov urobí súper. Na čo by sa mohla zmeniť ω?
    explain: Strom má viac listov, a predsa je menší. Teraz môžeš zopakovať každý súperov ťah.

  forever:
    title: Dá sa hrať donekonečna?
    text: Tento strom je **ω·2**, teda dve vetvičky. Predstav si dvoch hráčov, ktorí *chcú*, aby hra trvala, a majú miesto na ľubovoľne veľa listov.
    prompt: Ako dlho môžu hrať?
    choices:
      1:
        text: Najviac pár ťahov
        why: Z jednej vetvičky môže byť 9 listov alebo aj milión. Tie potom môžu trhať po jednom.
      2:
        text: Ako dlho chcú, ale nie donekonečna
      3:
        text: Donekonečna
        why: Aby mohli pridať listy, musia odrezať vetvičku. A z listov sa už vetvičky nikdy nestanú. Čo bude, keď sa vetvičky minú?
    explain: |
      Vždy, keď zmizne vetvička, niekto musí vybrať obyčajné číslo. A to sa potom míňa.

      Čísla ako ω a ω·2 + 3 sa volajú ordinálne čísla, krátko **ordinály**. Nech začneš odpočítavať od ktoréhokoľvek, *vždy* prídeš k 0.

  two-games:
    title: Dve hry naraz
    text: |
      Na každom kmeni spočítaj zvlášť vetvičky a zvlášť listy.

      | | strom 1 | strom 2 | strom 3 |
      |---|---|---|---|
      | vetvičky | 1 | 1 | 0 |
      | listy | 1 | 2 | 3 |
    prompt: Na ťahu si ty. Kto vyhrá?
    choices:
      1:
        text: Ja
        why: Povedzme, že odrežeš vetvičku. Súper odreže druhú a pridá presne toľko listov, koľko treba. Čítaj každý riadok ako Nim. Nie sú ti povedomé?
      2:
        text: Súper
    explain: Vetvičky sú dvojičky a listy sú pasca 1, 2, 3. Keď má **každý riadok** XOR 0, les je pasca.

  fix-both:
    title: Naprav oba riadky
    text: Jedna vetvička nemá dvojičku, takže musí preč. Keď ju odrežeš, môžeš na ten strom pridať ľubovoľný počet listov.
    prompt: Dostaň súpera do pasce.
    otherwise: Takto les vyváži súper. Z vetvičky sa musí stať niekoľko listov. Ktoré číslo tvorí pascu spolu s 1 a 2?
    explain: Zasa 1, 2, 3. Jediný ťah napravil vetvičky *aj* listy.

  rule:
    title: Pravidlo
    text: |
      Konár s dvoma listami je viac ako ľubovoľný počet vetvičiek. Je to **ω²** a má vlastný riadok.

      1. V každom riadku vypočítaj XOR ako v Nime.
      2. Nájdi **najväčší** druh konárov, ktorého XOR nie je 0. Naprav ho orezaním jedného stromu.
      3. Na tom istom strome odrezávaj alebo pridávaj menšie druhy, kým nebude každý XOR 0.

  challenge:
    title: Poraz bezchybného hráča
    text: Ťahov, ktoré sa tu dajú skúšať, je nekonečne veľa. Spočítaj vetvičky a listy a nebudeš musieť skúšať žiadny.
    prompt: Zotni posledný strom.
    goal:
      missed: Najprv naprav vetvičky. Potom na tom istom strome naprav listy.
    explain: Podarilo sa ti vyhrať hru s nekonečnými číslami. Ordinály používajú aj programátori, keď dokazujú, že program musí skončiť.

plan:
  nim-again:
    title: Zasa Nim
    say: Zmenšite jeden strom. Kto nechá samé pne, vyhráva. Nim zatiaľ nespomínajte.
    look: Kto si spomenie na XOR aj bez napovedania?

  bigger-than-every-number:
    title: Viac ako každé číslo
    say: Vetvička je viac ako ľubovoľný počet listov. Prirovnajte to k slovníku, kde je „b“ až za „az“, „azz“ aj „azzz“.
    misconception: Menší strom musí mať menej listov.

  play-with:
    title: Hra s ω
    say: Zahrajte si so susedom. Keď odrežete vetvičku, dobre si premyslite, koľko listov pridáte.
    look: Žiaci, ktorí ich pridajú čo najviac. Pomôže im to?

  must-it-end:
    title: Musí sa to skončiť?
    say: Hlasujte, podiskutujte s niekým, kto hlasoval inak, a hlasujte znova. Potom sa opýtajte na najdlhšiu partiu. Taká neexistuje, a predsa sa každá skončí.
    misconception: „Dĺžka nie je ohraničená“ je to isté ako „môže byť nekonečná“. Opýtajte sa, ktoré číslo je tesne pred ω.

  two-games-at-once:
    title: Dve hry naraz
    say: Čítajte každý riadok ako Nim.
    misconception: Započítanie listu na vetvičke medzi listy. Ten je súčasťou vetvičky.

  the-biggest-row-first:
    title: Najprv najväčší riadok
    say: Keď odrežete veľký konár, môžete si všetky menšie riadky nastaviť, ako chcete. Z rovnakého dôvodu môžu v Nime z rozbaleného balíčka 4 zostať balíčky 2 a 1.
    misconception: Napravenie listov ako prvých alebo napravenie dvoch riadkov na dvoch rôznych stromoch.

  beat-the-perfect-player:
    title: Porazte bezchybného hráča
    say: Pred každým ťahom si urobte tabuľku vetvičiek a listov.
    look: Prvý ťah, ktorý zmení ω·2 + 1 na ω + 3.

  a-fresh-forest:
    title: Nový les
    say: Jeden ťah, každý sám. Potom povedzte, od ktorého riadka ste začali.
