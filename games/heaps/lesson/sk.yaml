idea: Nim v prestrojení
about: Priraď každej kôpke jedno číslo, jej Grundyho hodnotu. Z hier položených vedľa seba je potom obyčajný Nim.

steps:
  new-rule:
    title: Nové pravidlo
    text: |
      Keď si na ťahu, zober **1, 3 alebo 4** kamene. Zobrať 2 nesmieš.

      Kto urobí **posledný ťah**, vyhráva.
    prompt: Zahraj si jednu partiu. Nevadí, ak prehráš.
    explain: Aj táto hra má pasce. V pasci prehráva hráč, ktorý je na ťahu.

  traps:
    title: Nájdi pascu
    text: Kôpka veľkosti **0** je pasca. Aj kôpka veľkosti **2**, lebo musíš zobrať 1 a nechať posledný kameň súperovi.
    prompt: Nechaj súperovi pascu.
    answers:
      2:
        why: Zostanú 3 a súper zoberie všetky.
    otherwise: To nie je pasca, a tak ju súper nechá tebe. Po ktorom ťahu zostanú 2?
    explain: Pri jednej kôpke stačí vedieť, ktoré veľkosti sú pasce. Pri dvoch to už nestačí.

  two-wins:
    title: Dve výhry naraz
    text: Kôpka veľkosti 1 je pre hráča na ťahu vyhrávajúca. Kôpka veľkosti 3 tiež. Teraz hraj obe naraz a ťahaj v **jednej** z nich.
    prompt: Ktorý ťah vyhráva?
    choices:
      1:
        text: Zobrať 1 z kôpky s 3 kameňmi
        why: Súper zoberie samostatný kameň. Tebe zostanú 2, a to je pasca.
      2:
        text: Zobrať všetky 3
        why: Súper zoberie posledný kameň.
      3:
        text: Zobrať kôpku s 1 kameňom
        why: Súper zoberie všetky 3.
      4:
        text: Nič nepomôže
    explain: Tieto dve výhry dávajú spolu pascu. Lenže aj 1 a 4 sú dve výhry, a spolu sú **výhra**. Výhry sú teda rôznych druhov. Pre každý potrebujeme číslo.

  mex:
    title: Najmenšie chýbajúce číslo
    text: |
      Pozri sa na hodnoty všetkého, čo môže z kôpky vzniknúť. Jej vlastná **hodnota** je **najmenšie číslo, ktoré medzi nimi chýba**. Počíta sa od 0.

      | veľkosť | 0 | 1 | 2 | 3 | 4 |
      |---|---|---|---|---|---|
      | hodnota | 0 | 1 | 0 | 1 | ? |

      Kôpka veľkosti 4 sa môže zmenšiť na 3, 1 alebo 0.
    prompt: Akú hodnotu má kôpka veľkosti 4?
    choices:
      1:
        text: "0"
        why: Môže sa zmenšiť na veľkosť 0, ktorá má hodnotu 0. Takže 0 nechýba.
      2:
        text: "1"
        why: Môže sa zmenšiť na veľkosť 3, ktorá má hodnotu 1. Takže 1 nechýba.
      3:
        text: "2"
      4:
        text: "3"
        why: Hodnota 3 chýba, ale chýba aj menšia. Pozeraj sa na hodnoty veľkostí 3, 1 a 0, nie na samotné veľkosti.
    explain: Dosiahne hodnoty 0 a 1, takže jej hodnota je **2**. Najmenšie chýbajúce číslo sa volá **mex**. Pasce sú veľkosti s hodnotou 0.

  table:
    title: Vyplň tabuľku
    text: Pri každej veľkosti sa pozri **o 1, 3 a 4 miesta späť**. Napíš najmenšie číslo, ktoré medzi tými hodnotami nie je. Veľkosti 0 až 4 majú hodnoty 0, 1, 0, 1 a 2.
    prompt: Nájdi hodnoty veľkostí 5 až 9.
    table:
      above: Veľkosť
      below: Hodnota
      why:
        5: Pozri sa na veľkosť **5**. Môže sa zmenšiť na 4, 2 alebo 1 a tie majú hodnoty 2, 0 a 1. Ktoré číslo chýba ako prvé?
        6: Pozri sa na veľkosť **6**. Môže sa zmenšiť na 5, 3 alebo 2 a tie majú hodnoty 3, 1 a 0. Ktoré číslo chýba ako prvé?
        7: Pozri sa na veľkosť **7**. Môže sa zmenšiť na 6, 4 alebo 3 a tie majú hodnoty 2, 2 a 1. Začni počítať od 0.
        8: Pozri sa na veľkosť **8**. Môže sa zmenšiť na 7, 5 alebo 4 a tie majú hodnoty 0, 3 a 2. Ktoré číslo chýba ako prvé?
        9: Pozri sa na veľkosť **9**. Môže sa zmenšiť na 8, 6 alebo 5 a tie majú hodnoty 1, 2 a 3. Začni počítať od 0.
    explain: Toto sú **Grundyho hodnoty** kôpky. A máš aj dve nové pasce, 7 a 9.

  period:
    title: Nájdi periódu
    text: |
      Toto sú hodnoty veľkostí 0 až 15.

      **0 1 0 1 2 3 2 0 1 0 1 2 3 2 0 1**
    prompt: Po koľkých veľkostiach sa vzor opakuje?
    choices:
      1:
        text: "2"
        why: Začína sa 0 1 0 1, ale potom príde 2. Opakovať sa musí celý vzor.
      2:
        text: "4"
        why: Prvé štyri sú 0 1 0 1 a ďalšie štyri 2 3 2 0.
      3:
        text: "7"
      4:
        text: "8"
        why: Veľkosť 0 má hodnotu 0, ale veľkosť 8 má hodnotu 1.
    explain: Vzor má **periódu** 7 a platí navždy. Každá hodnota závisí len od štyroch pred ňou, takže keď sa znova objaví 0 1 0 1, musí sa zopakovať aj všetko, čo nasledovalo.

  far:
    title: Kôpka veľkosti 102
    text: |
      Perióda ti prezradí hodnotu každej veľkosti. Vydeľ ju číslom 7 a zvyšok nájdi v tabuľke.

      | zvyšok | 0 | 1 | 2 | 3 | 4 | 5 | 6 |
      |---|---|---|---|---|---|---|---|
      | hodnota | 0 | 1 | 0 | 1 | 2 | 3 | 2 |
    prompt: Nechaj súperovi pascu.
    otherwise: To nie je pasca, a tak ju súper nechá tebe. Pasca má zvyšok 0 alebo 2 a číslo 102 má zvyšok 4.
    explain: 98 je 14 × 7, takže má hodnotu 0. Tabuľku pre 102 veľkostí nebolo treba.

  disguise:
    title: Dve rôzne hry
    text: |
      Kôpka 1 má hodnotu **3**. Dá sa z nej teda ťahať na hodnoty 0, 1 a 2, presne ako z kôpky s 3 kameňmi v Nime. Kôpka 2 je naozajstný Nim s **2** kameňmi.

      | veľkosť | 0 | 1 | 2 | 3 | 4 | 5 |
      |---|---|---|---|---|---|---|
      | hodnota | 0 | 1 | 0 | 1 | 2 | 3 |
    prompt: V Nime sú dvojičky pasca. Nechaj dvojičky.
    otherwise: Zostanú dve rôzne hodnoty, a tak ich vyrovná súper. Vyrovnaj **hodnoty**, nie veľkosti.
    explain: Veľkosti sú 4 a 2, ale obe hodnoty sú 2. Vždy, keď súper jednu hodnotu zmení, vieš ich znova vyrovnať.

  split:
    title: Kôpka, ktorá sa delí
    text: |
      V hre **Kolky** (Kayles) zhodíš jeden kolok alebo dva susedné. Rady dĺžky 1, 2 a 3 majú hodnoty 1, 2 a 3. Hodnota dvoch radov spolu je **XOR** ich hodnôt.

      | z radu 4 vznikne | 3 | 1 + 2 | 2 | 1 + 1 |
      |---|---|---|---|---|
      | hodnota | 3 | 3 | 2 | ? |
    prompt: Akú hodnotu má rad dĺžky 4?
    choices:
      1:
        text: "0"
        why: Dva rady dĺžky 1 majú hodnotu 1 XOR 1, čo je 0. Takže 0 nechýba.
      2:
        text: "1"
      3:
        text: "2"
        why: Môže z neho vzniknúť rad dĺžky 2, ktorý má hodnotu 2. Takže 2 nechýba.
      4:
        text: "4"
        why: Hodnota 4 chýba, ale chýba aj menšia. Dva rady dĺžky 1 majú hodnotu 1 XOR 1, čo je 0.
    explain: Dosiahne hodnoty 0, 2 a 3, takže jeho hodnota je **1**. Dlhší rad môže mať menšiu hodnotu.

  theorem:
    title: Veta
    text: |
      Toto je **Spragueova-Grundyho veta**. Kôpka s hodnotou *g* sa správa ako kôpka s *g* kameňmi v Nime.

      - Dá sa z nej ťahať na každú nižšiu hodnotu, ale nikdy na jej vlastnú.
      - Ak ťah jej hodnotu zvýši, druhý hráč ju hneď vráti späť.

      Zisti teda hodnotu každej kôpky a vypočítaj ich **XOR**. Ak je 0, si v pasci. Ak nie, zmeň ho na 0.

      Platí to pre každú hru bez náhody a tajomstiev, ktorá sa musí skončiť, v ktorej majú obaja hráči rovnaké ťahy a posledný ťah vyhráva.

  challenge:
    title: Poraz bezchybného hráča
    text: |
      Hodnoty kameňov sa opakujú po 7 veľkostiach.

      | veľkosť | 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 |
      |---|---|---|---|---|---|---|---|---|---|
      | kamene | 0 | 1 | 0 | 1 | 2 | 3 | 2 | 0 | 1 |
      | kolky | 0 | 1 | 2 | 3 | 1 | 4 | 3 | 2 | 1 |
    prompt: Urob posledný ťah.
    goal:
      missed: Nájdi si hodnotu kameňov aj každého radu kolkov. Po tvojom ťahu musí byť ich XOR 0.
    explain: Podarilo sa ti vyhrať dve rôzne hry naraz a na každú stačila malá tabuľka. Rovnako to funguje s každým pravidlom, ktoré si vymyslíš.

plan:
  play-a-neighbour:
    title: Hra so susedom
    say: Berte 1, 3 alebo 4. Posledný ťah vyhráva. Zapíšte si každú veľkosť, pri ktorej ste už vedeli, že prehráte.
    look: Dvojice, ktoré nájdu 2 a 7 a postupujú odtiaľ nahor.
    misconception: Očakávanie, že pasce budú rozložené rovnomerne, ako keď sa berie 1 až 4.

  two-wins:
    title: Dve výhry naraz
    say: Každá kôpka sama je vyhrávajúca. Ťahy sú len tri, tak ich vyskúšajte všetky.
    misconception: „Výhra a výhra dajú výhru.“ Niekedy áno, napríklad 1 a 4. Práve preto delenie na výhry a prehry nestačí.

  mex:
    title: Najmenšie chýbajúce číslo
    say: Vypíšte, čo môže z kôpky vzniknúť. Ku každej možnosti nájdite hodnotu. Počítajte od 0, kým nejaké číslo nechýba.
    misconception: Počítanie mexu z veľkostí, ktoré zostanú, a nie z ich hodnôt.

  fill-the-table:
    title: Vyplňte tabuľku
    say: Napíšte si na papier do riadka veľkosti 0 až 15. Dopĺňajte hodnoty zľava doprava a po každých troch si ich porovnajte so susedom.
    look: Má vyjsť 0 1 0 1 2 3 2 0 1 0 1 2 3 2 0 1. Jedna chyba pokazí všetko za ňou.
    misconception: Pripočítanie 1 k najväčšej hodnote. Veľkosť 6 dosiahne hodnoty 0, 1 a 3, takže má hodnotu 2.

  find-the-period:
    title: Nájdite periódu
    say: Kde sa váš riadok začína odznova? Koľko sa z neho musí zopakovať, aby ste si boli istí?
    look: Žiaci, ktorí si všimnú, že štyri hodnoty za sebou určujú nasledujúcu.
    misconception: Dôvera vo vzor len preto, že chvíľu platil. Hodnoty v hre Kolky vyzerajú periodicky už od malých veľkostí, no poslednú výnimku majú až pri veľkosti 70.

  make-them-equal:
    title: Vyrovnajte ich
    say: Ku každej kôpke si napíšte jej hodnotu. Potom na kamene zabudnite a hrajte Nim.
    misconception: Vyrovnávanie veľkostí. To funguje, len keď majú obe kôpky rovnaké pravidlo.

  a-heap-that-splits:
    title: Kôpka, ktorá sa delí
    say: Po rozdelení zostanú dve hry vedľa seba a ich hodnotu už určiť viete.
    misconception: Sčítanie hodnôt oboch častí. 1 XOR 1 je 0, nie 2.

  the-theorem:
    title: Veta
    say: Vďaka mexu má kôpka všetky ťahy, ktoré má kôpka v Nime. Jej ostatné ťahy hodnotu zvyšujú a dajú sa hneď zvrátiť.
    look: Vedia povedať, prečo sa hodnota nemôže vracať donekonečna? Každý ťah skutočnú kôpku zmenší.

  beat-the-perfect-player:
    title: Porazte bezchybného hráča
    say: Začínate vo vyhrávajúcej pozícii a jediná chyba vás o ňu pripraví. Kto skončí, môže si v dielni vymyslieť pravidlo a nájsť jeho periódu.
    look: Žiaci, ktorí zabúdajú, že každý rad kolkov má vlastnú hodnotu.
