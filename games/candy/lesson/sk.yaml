idea: Monte Carlo
about: Keď je budúcností priveľa, aby sa dali preveriť, vyskúšaj ich náhodne pár tisíc a urob priemer.

steps:
  tiny-box:
    title: Nakloň škatuľu
    text: |
      Cukríky padajú na **náhodné** prázdne políčka. Po každom škatuľu **nakloníš** a všetky sa zosunú.

      Dostaň každú príchuť do **jednej veľkej skupiny**. Za dokonalú škatuľu je 1 000 000 bodov.
    prompt: Naplň túto škatuľku. Ťahaj po nej prstom alebo použi šípky.
    explain: Vždy vieš, *aká* príchuť príde. Nikdy nevieš, *kam* dopadne. Alebo áno?

  steer:
    title: Pomôž náhode
    text: Mätové cukríky sa zbierajú **vpravo** a ďalší je tiež mätový. Dopadnúť môže len na prázdne políčko.
    prompt: Nakloň škatuľu tak, aby musel dopadnúť k ostatným mätovým.
    answers:
      1:
        why: Cukríky sa zosunú doľava, takže každé prázdne políčko je vpravo, vedľa mätového cukríka.
      2:
        why: Cukríky idú doprava, takže *prázdne* políčka sú vľavo. To je na opačnej strane ako mätové.
      3:
        why: Kukuričné cukríky sa spoja. Prázdne políčka však zostanú vľavo, takže nový mätový dopadne ďaleko od ostatných.
      4:
        why: Prázdne políčka zostanú vľavo, takže nový mätový cukrík dopadne ďaleko od ostatných. Všetky ich potrebuješ mať vpravo.
    explain: Každej príchuti prideľ stranu. Potom nakláňaj **preč** od strany ďalšieho cukríka. Takéto **jednoduché pravidlo** je rýchle a často správne. Informatici mu hovoria heuristika.

  one-game:
    title: Jedna dokonalá partia
    text: Túto škatuľu odohral bot s podobným jednoduchým pravidlom. Získal **1 000 000** bodov!
    prompt: Aké dobré je to pravidlo?
    board:
      player: Bot
    choices:
      1:
        text: Je dokonalé
        why: V inej škatuli získalo to isté pravidlo 465 438 bodov.
      2:
        text: Z jednej partie sa to nedá povedať
      3:
        text: Väčšinou získa aspoň 900 000
        why: Čo všetko treba vidieť, aby sa dalo povedať „väčšinou“? V troch iných škatuliach získalo 725 118, potom 559 809 a potom 511 521.
    explain: V tejto škatuli pomohlo šťastie. Na 1 000 škatuliach má pravidlo priemer asi **746 000**. Ak chceš zmerať niečo, v čom je náhoda, vyskúšaj to **veľakrát**.

  futures:
    title: Priveľa budúcností
    text: Dalo by sa najlepšie naklonenie nájsť preverením každej budúcnosti? Príde ešte desať cukríkov. Prvý môže dopadnúť na 10 políčok, ďalší na 9 a tak ďalej.
    prompt: Koľkými spôsobmi môžu dopadnúť?
    choices:
      1:
        text: "55"
        why: To je 10 + 9 + 8 + … Lenže po *každom* z 10 políčok je ďalších 9 možností. Treba teda násobiť.
      2:
        text: "100"
        why: Už prvé dva cukríky dávajú 10 × 9 = 90. A príde ich ešte osem.
      3:
        text: Viac ako 3 milióny
    explain: 10 × 9 × 8 × … × 1 je **3 628 800**, a to ešte nerátame tvoje naklonenia. Potrebujeme skratku. Ani prieskum verejnej mienky sa nepýta každého.

  ask-the-futures:
    title: Opýtaj sa niekoľkých budúcností
    text: |
      Pre každé naklonenie si počítač vymyslel vyše tisíc náhodných budúcností. Dohral ich do konca a vypočítal **priemerné** skóre.

      Jednoduché pravidlo tu radí *hore*. Lenže ono sa do škatule vôbec nepozerá.
    prompt: Prečítaj si priemery a nakloň škatuľu najlepšie, ako sa dá.
    answers:
      2:
        why: To radí jednoduché pravidlo. Iné naklonenie však v budúcnostiach dopadlo oveľa lepšie. Nájdi najvyšší priemer.
      3:
        why: So šťastím by to mohlo vyjsť. V priemere však iné naklonenie skončí oveľa vyššie.
    explain: Nikto nemusel vysvetľovať, *prečo* je dobré ísť doprava. Ukázali to budúcnosti. Toto je metóda **Monte Carlo**, pomenovaná podľa kasína.

  too-close:
    title: Plus-mínus
    text: Priemer náhodných budúcností je aj sám trochu náhodný. Číslo za **±** hovorí, o koľko sa pokojne môže mýliť. Počítač označí najvyšší priemer, ale môže si byť istý?
    prompt: Porovnaj naklonenie hore a doľava. Ktoré je lepšie?
    choices:
      1:
        text: Určite hore
        why: Pozri sa na rozdiel medzi nimi a potom na číslo za ±. Mohli by nové budúcnosti ich poradie vymeniť?
      2:
        text: Určite doľava
        why: Pozri sa na rozdiel medzi nimi a potom na číslo za ±. Mohli by nové budúcnosti ich poradie vymeniť?
      3:
        text: Je to príliš tesné
    explain: Rozdiel je menší ako chyby. Ďalšie budúcnosti by pomohli, ale pomaly. Na **polovičnú** chybu ich treba **štyrikrát** toľko.

  rule:
    title: Pravidlo
    text: |
      1. Vyskúšaj si v hlave každý ťah.
      2. Veľakrát partiu dohraj s náhodnými dopadmi a podľa jednoduchého pravidla.
      3. Zahraj ťah s najlepším priemerom.

      | hráč | priemerné skóre |
      |---|---|
      | náhodné naklonenia | 390 000 |
      | jednoduché pravidlo | 750 000 |
      | Monte Carlo | **890 000** |

      Monte Carlo jednoduché pravidlo používa, a predsa ho porazí.

  challenge:
    title: Poraz jednoduché pravidlo
    text: |
      Jednoduché pravidlo získa v tejto škatuli **725 118** bodov. Tebe budú cukríky padať rovnako.

      Každej príchuti prideľ stranu, ale pozeraj sa aj do škatule. Ak váhaš, pomôcka sa opýta budúcností za teba.
    prompt: Získaj viac ako 725 118 bodov.
    goal:
      missed: Sleduj *ďalší* cukrík a urob mu miesto pri jeho príchuti. Skús mať čerešňové dole a po jednej príchuti na každom boku.
    explain: Tá istá metóda predpovedá búrky a počíta svetlo v animovaných filmoch. Keď niečo nevieš vypočítať, **veľakrát to vyskúšaj**.

plan:
  fill-a-box:
    title: Naplňte škatuľu
    say: Všetci dostanete tie isté cukríky a budú vám padať rovnako. Tvorte veľké skupiny. Kto získa najviac, potom nám prezradí ako.
    look: Kto sleduje rad cukríkov, ktoré ešte prídu?
    misconception: Nakláňanie smerom k miestu, kam má dopadnúť ďalší cukrík.

  steer-the-luck:
    title: Pomôžte náhode
    say: Nemôžete si vybrať, kam cukrík dopadne. Čo si vybrať *môžete*?

  luck-or-skill:
    title: Šťastie, alebo zručnosť?
    say: Kúpili by ste si bota po jedinej partii? Koľko by ste ich chceli vidieť?
    misconception: Dobrý výsledok dokazuje, že postup je dobrý.

  too-many-futures:
    title: Priveľa budúcností
    say: Najprv tipujte, potom násobte. Súťažná škatuľa má 100 políčok a počet jej budúcností má 158 číslic.
    misconception: Sčítanie možností namiesto násobenia.

  a-poll-of-the-futures:
    title: Prieskum medzi budúcnosťami
    say: Každý žiak raz hodí kockou. Urobte priemer jedného radu lavíc a potom celej triedy. Ktorý je bližšie k 3,5? Počítač robí to isté s každým naklonením.
    look: Vedia povedať, čo je tu náhodné a z čoho sa robí priemer?
    misconception: Počítač vie, kam cukríky dopadnú. V skutočnosti si budúcnosti vymýšľa.

  give-or-take:
    title: Plus-mínus
    say: Kedy je rozdiel skutočný? Porovnajte ho s chybami.
    misconception: Dvakrát viac budúcností, polovičná chyba. Treba ich štyrikrát toľko.

  beat-the-rule-of-thumb:
    title: Porazte jednoduché pravidlo
    say: Treba prekonať skóre 725 118. Keď si to škatuľa pýta, pravidlo porušte.

  write-a-rule-of-your-own:
    title: Napíšte vlastné pravidlo
    say: Zmeňte, ktorá príchuť dostane ktorú stranu, alebo pridajte osobitný prípad. Posudzujte to podľa priemeru, nikdy podľa jednej škatule.
    look: Žiaci, ktorí si zmenu nechajú po jedinej dobrej partii.
