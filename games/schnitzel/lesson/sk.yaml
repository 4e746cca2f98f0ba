idea: Vyhrávajúce a prehrávajúce pozície
about: Niektoré taniere sú pasce. Nájdi ich uvažovaním odzadu a nechaj do nich padnúť dedka.
opponent: Dedko

steps:
  first-plate:
    title: Obed s dedkom
    text: |
      Hráš za Adama a striedaš sa s dedkom. V každom ťahu zješ **1, 2 alebo 3** rezne.

      Kto zje **posledný**, vyhráva.
    prompt: Zahraj si jednu partiu. Nevadí, ak prehráš.
    explain: V tejto hre nie je náhoda. Jeden z vás mohol mať výhru istú už od začiatku. Poďme zistiť ako.

  four-left:
    title: Zostávajú štyri
    text: Začnime pri konci, kde je všetko dobre vidieť. Zostávajú štyri rezne a na ťahu si ty.
    prompt: Koľko ich treba zjesť, ak chceš vyhrať?
    choices:
      1:
        text: Zjesť 1
        why: Zostanú 3 a dedko zje všetky.
      2:
        text: Zjesť 2
        why: Zostanú 2 a dedko zje oba.
      3:
        text: Zjesť 3
        why: Zostane 1 a dedko ho zje.
      4:
        text: Nič nepomôže
    explain: Nech zješ koľkokoľvek, dedko doje zvyšok. **Štyri rezne sú pasca** pre toho, kto je na ťahu. Hovorí sa jej aj prehrávajúca pozícia.

  set-the-trap:
    title: Nastraž pascu
    text: Keď si na ťahu ty, pasca je zlá pre teba. Keď je na ťahu dedko, je rovnako zlá preňho.
    prompt: Rezňov je 7. Urob vyhrávajúci ťah.
    answers:
      2:
        why: Zostane ich 6. Dedko zje 2 a 4 rezne máš pred sebou *ty*.
      3:
        why: Zostane ich 5. Dedko zje 1 a 4 rezne máš pred sebou *ty*.
    explain: Teraz má 4 rezne pred sebou dedko. To isté dokážeš pri 5 aj 6 rezňoch. Takže **5, 6 a 7 sú vyhrávajúce pozície**.

  next-trap:
    title: Ďalšia pasca
    text: |
      Toto už vieš o hráčovi, ktorý je na ťahu. Písmeno V znamená výhru.

      | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 |
      |---|---|---|---|---|---|---|---|
      | V | V | V | **pasca** | V | V | V | ? |
    prompt: Rezňov je 8 a na ťahu si ty. Kto vyhrá?
    choices:
      1:
        text: Ja
        why: Môžeš nechať 7, 6 alebo 5. Nájdi si ich v tabuľke. Každý z týchto počtov je výhra pre dedka, ktorý ťahá po tebe. Ak necháš napríklad 7, on ti nechá 4.
      2:
        text: Dedko
    explain: |
      Práve v tom je hlavná myšlienka. Funguje v každej podobnej hre.

      - Pozícia je **vyhrávajúca**, ak z nej *aspoň jeden* ťah vedie do pasce.
      - Je to **pasca**, ak z nej *každý* ťah vedie do vyhrávajúcej pozície.

  pattern:
    title: Nájdi zákonitosť
    text: Zatiaľ poznáme pasce 4 a 8. Uhádneš ďalšie?
    prompt: Rezňov je 18. Dostaň dedka do pasce.
    answers:
      2:
        why: "Zostane ich 17 a dedko ti nechá 16. Počítaj ďalej: 4, 8, 12, …"
      3:
        why: "Zostane ich 15 a dedko ti nechá 12. Počítaj ďalej: 4, 8, 12, …"
    explain: |
      Pasce sú **násobky čísla 4**. Ak dedko zje 1, ty zješ 3. Ak zje 2, ty zješ 2. Ak zje 3, ty zješ 1.

      Spolu zjete vždy 4, a tak padá z jednej pasce do druhej.

  bigger-bites:
    title: Väčšie porcie
    text: Nové pravidlo! Každý z vás teraz smie zjesť **1 až 5** rezňov. Kam sa presunuli pasce?
    prompt: Ktorý tanier je teraz pasca?
    choices:
      1:
        text: 8 rezňov
        why: To bola pasca pri starom pravidle. Ak však necháš dedkovi 8 teraz, zje 2 a nechá ti 6, a toľko dojesť nemôžeš.
      2:
        text: 10 rezňov
        why: Násobky čísla 5? Lenže päť nie je pasca, veď môžeš zjesť všetkých päť. Ak necháš dedkovi 10, zje 4 a nechá ti 6.
      3:
        text: 12 rezňov
    explain: Najmenšia a najväčšia porcia dávajú spolu 1 + 5 = **6**. Dedkovu porciu vieš vždy doplniť do 6, takže pasce sú 6, 12, 18, …

  rule:
    title: Pravidlo
    text: |
      1. Sčítaj najmenšiu a najväčšiu porciu.
      2. Vydeľ týmto súčtom počet rezňov a pozri sa na **zvyšok**.
      3. Zjedz zvyšok. Ak žiadny nie je, si v pasci.

      Tu smieš zjesť 1 až 5, takže delíš číslom 6. A 17 je 6 + 6 + **5**. Zjedz 5.

      Toto platí, keď je najmenšia porcia 1. Pri väčšej sú pasce širšie. Stretneš sa s nimi v hlavolamoch.

  challenge:
    title: Poraz bezchybného dedka
    text: Rezňov je 23 a tentoraz smieš zjesť **1 až 4**. Môžeš vyhrať. Stačí však jedna chyba a dedko ti už šancu nedá.
    prompt: Zjedz posledný rezeň.
    goal:
      missed: Sčítaj najmenšiu a najväčšiu porciu. Kde sú pasce?
    explain: Dedkovi zostalo postupne 20, 15, 10 a 5 rezňov a nemohol nič robiť. Postupom od konca sa ti podarilo túto hru **vyriešiť**.

plan:
  the-class-against-grandpa:
    title: Trieda proti dedkovi
    say: Zjedzte 1, 2 alebo 3. Posledný rezeň vyhráva. O každom ťahu budeme hlasovať. Zatiaľ žiakom neraďte.
    look: Kto začne počítať dopredu, keď je na tanieri už málo?

  play-a-neighbour:
    title: Hra so susedom
    say: Hrajte na výhru. Zapíšte si počet, pri ktorom ste prvý raz vedeli, ako to dopadne.
    look: Dvojice, ktoré pri 4 skončia a partiu nedohrajú. Opýtajte sa ich prečo.
    misconception: „Kto začína, vždy vyhrá“ alebo „vždy treba zjesť čo najviac“.

  four-left:
    title: Zostávajú štyri
    say: Najprv odpovedzte každý sám. Potom presvedčte suseda.
    misconception: „Zjem 1 a budem dúfať.“ Predpokladáme, že súper sa nikdy nepomýli.

  is-eight-a-trap:
    title: Je osem pasca?
    say: Počty 1 až 7 už poznáte. Využite ich. Nemusíte hrať až do konca.
    look: Žiaci, ktorí uvažujú podľa tabuľky, a nie podľa celých partií.

  some-move-every-move:
    title: Aspoň jeden ťah, každý ťah
    say: Napíšte na tabuľu čísla 0 až 20 a spoločne označujte pasce od 0 nahor. Na výhru treba *aspoň jeden* ťah do pasce. Z pasce vedie *každý* ťah do vyhrávajúcej pozície.
    misconception: Zámena slov *aspoň jeden* a *každý*. Na výhru stačí jeden dobrý ťah. Jeden zlý ťah nedokazuje nič.

  change-the-rule:
    title: Zmena pravidla
    say: Teraz smiete zjesť 1 až 5. Skôr než pasce vypočítate, skúste ich odhadnúť.
    misconception: „Násobky čísla 5, lebo 5 je najväčšia porcia.“ Opýtajte sa, čo by urobili, keby zostávalo 5 rezňov.

  beat-the-perfect-grandpa:
    title: Porazte bezchybného dedka
    say: Dedko sa nikdy nepomýli, ale vy začínate vo vyhrávajúcej pozícii. Prvý ťah si premyslite skôr, než sa dotknete taniera.
    look: Iný prvý ťah ako 3. Nech ten žiak nahlas vymenuje pasce.

  no-more-nibbling:
    title: Koniec malým porciám
    say: Predstavte si, že musíte zjesť aspoň 3. Označte novú os od 0 nahor. Čo sa stane s pascami?
    look: Pasce, ktoré idú za sebou v úsekoch dlhých ako najmenšia porcia.
    misconception: Použitie starého pravidla. Postup sa preniesť dá, vzorec nie.
