idea: Trik s XOR-om
about: Pri viacerých kôpkach vyzerajú pasce náhodne. Zapíš kôpky v dvojkovej sústave a všetky budú vyzerať rovnako.

steps:
  two-piles:
    title: Viac ako jedna kôpka
    text: |
      Keď si na ťahu, zober **toľko kameňov, koľko chceš**, ale všetky z **jednej kôpky**.

      Kto vezme **posledný kameň**, vyhráva.
    prompt: Zahraj si jednu partiu. Nevadí, ak prehráš.
    explain: Aj táto hra má pasce. V pasci prehráva hráč, ktorý je na ťahu. Poďme ich hľadať.

  twins:
    title: Dvojičky
    text: Dve kôpky po 3 kamene a na ťahu si ty. Vyskúšaj ťahy a sleduj, čo robí súper.
    prompt: Ktorý ťah vyhráva?
    choices:
      1:
        text: Zobrať 1
        why: Súper zoberie 1 z druhej kôpky. Zasa dvojičky!
      2:
        text: Zobrať 2
        why: Súper zoberie tiež 2. Ty potom vezmeš jeden kameň a posledný je jeho.
      3:
        text: Zobrať 3
        why: Súper zoberie zvyšné 3 a s nimi aj posledný kameň.
      4:
        text: Nič nepomôže
    explain: Súper po tebe len **opakuje** ťahy na druhej kôpke. Kto opakuje, má vždy ťah, a tak ťahá posledný. **Dvojičky sú pasca.**

  copycat:
    title: Opakuj po súperovi
    text: Teraz to využi ty.
    prompt: Urob vyhrávajúci ťah.
    answers:
      2:
        why: Zostane len jedna kôpka. Súper ju zoberie celú a s ňou aj posledný kameň. Skús nechať dvojičky.
    otherwise: Po tomto ťahu kôpky nie sú rovnaké. Vyrovná ich teda súper a v pasci si *ty*.
    explain: Dvojičky! Odteraz zopakuješ každý súperov ťah a vyhráš.

  one-two-three:
    title: Skrytá pasca?
    text: Teraz sú kôpky tri a dvojičky nikde.
    prompt: Ktorý ťah vyhráva?
    choices:
      1:
        text: Zobrať kôpku s 1 kameňom
        why: Zostanú kôpky 2 a 3. Súper z nich urobí dvojičky.
      2:
        text: Zobrať kôpku s 3 kameňmi
        why: Zostanú kôpky 1 a 2. Súper z nich urobí dvojičky.
      3:
        text: Zmenšiť kôpku 3 na 2
        why: Vzniknú dvojičky, ale s jedným kameňom navyše. Súper ho zoberie a dvojičky zostanú tebe.
      4:
        text: Nič nepomôže
    explain: Po každom ťahu ti súper vie nechať dvojičky. Takže **1, 2, 3 je pasca**. Možno sú dvojičky ukryté *vnútri* kôpok.

  bundles:
    title: Pozri sa do kôpok
    text: |
      Rozdeľ každú kôpku na balíčky po **4, 2 a 1**, od najväčšieho. Tu sú tri pasce.

      | pasca | kôpka 1 | kôpka 2 | kôpka 3 |
      |---|---|---|---|
      | 1, 2, 3 | 1 | 2 | 2 + 1 |
      | 1, 4, 5 | 1 | 4 | 4 + 1 |
      | 3, 5, 6 | 2 + 1 | 4 + 1 | 4 + 2 |
    prompt: Prečo sú to pasce?
    choices:
      1:
        text: Súčet dvoch kôpok dáva tretiu
        why: Pre prvé dva riadky to platí. Ale 3 + 5 nie je 6.
      2:
        text: Každý balíček má svoju dvojičku
      3:
        text: Súčet je párny
        why: Súčty sú naozaj párne. Lenže párny súčet majú aj kôpky 3 a 7, a to je vyhrávajúca pozícia, lebo z nich vieš urobiť dvojičky.
    explain: Balíčky po 4 tvoria páry, a rovnako aj tie po 2 a po 1. Takým kôpkam hovorme **vyvážené**. Takto rozdeliť číslo znamená zapísať ho v **dvojkovej sústave**.

  balance:
    title: Kto nemá pár?
    text: Rozdeľ si tieto kôpky v hlave na balíčky po 4, 2 a 1. Jeden balíček nemá dvojičku.
    prompt: Zober ho, aby boli kôpky vyvážené.
    otherwise: "Takto kôpky vyváži súper. Pozri sa znova: na začiatku to bolo **2**, potom **4 + 1** a potom **4 + 2**."
    explain: Teraz sú vyvážené. Každý ťah mení len jednu kôpku, takže musí nejaký pár rozbiť. Ty ich potom vyvážiš znova.

  break-a-bundle:
    title: Rozbaľ balíček
    text: Tieto kôpky sú **1**, potom **2 + 1** a potom **4**. Tentoraz sú bez páru dva balíčky a každý je v inej kôpke.
    prompt: Vyváž ich jedným ťahom.
    answers:
      2:
        why: Osamelý balíček 4 zmizne, ale balíček 2 zostane bez páru, a tak ho zoberie súper. Nedala by sa z balíčka 4 nechať časť ako jeho dvojička?
      3:
        why: Kôpka je správna, ale počet nie, a tak kôpky vyváži súper. Z balíčka 4 má zostať dvojička pre osamelý balíček 2 a nič viac.
    otherwise: Takto kôpky vyváži súper. Balíček 4 dvojičku nikdy nedostane, preto zmeň jeho kôpku. Čo z nej má zostať?
    explain: Z balíčka 4 zostal balíček 2. Vždy ťahaj v kôpke s **najväčším balíčkom bez páru**. Má dosť kameňov na to, aby sa dali napraviť všetky menšie.

  rule:
    title: Pravidlo
    text: |
      Zapíš kôpky pod seba v dvojkovej sústave. Pod stĺpec napíš **0**, ak jeho číslice 1 tvoria páry, a **1**, ak jedna zostane bez páru.

      Toto nové číslo je **XOR** kôpok.

      - XOR je 0: si v pasci.
      - XOR nie je 0: existuje ťah, po ktorom bude 0. Zahraj ho.

      Nájdeš ho takto: vyber kôpku, ktorá má 1 v stĺpci, kde má XOR svoju **prvú 1 zľava**. V tejto kôpke preklop číslice všade, kde má XOR 1.
      Tu je XOR 010, takže z kôpky 011 bude 001: z troch kameňov nechaj jeden.

  challenge:
    title: Poraz bezchybného hráča
    text: Štyri kôpky. Balíčky sa ďalej zdvojnásobujú, takže v jednej kôpke je aj balíček **8**. Papier a ceruzka sú povolené.
    prompt: Zober posledný kameň.
    goal:
      missed: Rozdeľ každú kôpku na balíčky po 8, 4, 2 a 1. Po tvojom ťahu musí mať každý balíček pár.
    explain: Nebolo treba rozmýšľať ani ťah dopredu. Jeden malý výpočet ti prezradil, ako dopadne celá partia.

plan:
  play-a-neighbour:
    title: Hra so susedom
    say: Berte ľubovoľný počet z jednej kôpky. Posledný kameň vyhráva. Zapíšte si každú pozíciu, v ktorej ste už vedeli, že prehráte.
    look: Dvojice, ktoré po sebe začnú opakovať ťahy.
    misconception: Branie z dvoch kôpok v jednom ťahu.

  two-piles:
    title: Dve kôpky
    say: Nájdite ťah, ktorým ste si istí. Pripravte sa povedať, čo by ste urobili potom.
    misconception: Zisťovanie, či je súčet párny alebo nepárny. Tu je pred ťahom 10 a po ňom 6.

  one-two-three:
    title: Jeden, dva, tri
    say: Ťahov je len šesť. Rozdeľte si ich v skupine a na každý nájdite odpoveď.
    look: Skupiny, ktoré skončia, len čo dôjdu k dvojičkám. Využívajú to, čo už dokázali.

  guess-the-pattern:
    title: Hľadáme zákonitosť
    say: Spíšte na tabuľu pasce, ktoré trieda našla. Každý návrh pravidla nech žiaci overia na všetkých.
    misconception: „Súčet dvoch kôpok dáva tretiu.“ Platí to pre veľa malých pascí. Neplatí to pre 3, 5, 6 a pozícia 1, 3, 4 je vyhrávajúca.

  why-xor-works:
    title: Prečo XOR funguje
    say: Stačia dve tvrdenia. Vyváženú pozíciu každý ťah pokazí. Každú inú niektorý ťah vyváži. A pozícia bez kameňov je vyvážená.
    look: Vedia povedať, prečo ťah nemôže vyváženosť zachovať? Zmení sa jeden riadok, a teda aj niektorý stĺpec.
    misconception: Prenos do vyššieho rádu ako pri bežnom sčítaní. Každý stĺpec sa počíta zvlášť.

  a-fresh-position:
    title: Nová pozícia
    say: Pred ťahom si kôpky zapíšte v dvojkovej sústave.
    misconception: Z kôpky sa vždy zoberie práve XOR. V kôpke však musí *zostať* XOR jej veľkosti s celkovým XOR-om.

  beat-the-perfect-player:
    title: Porazte bezchybného hráča
    say: Začínate vo vyhrávajúcej pozícii a jediná chyba vás o ňu pripraví.
    look: Žiaci, ktorí kôpky raz vyvážia a ďalej hrajú podľa citu.

  teach-it-to-a-bot:
    title: Naučte to bota
    say: V JavaScripte sa XOR píše `^`. Nájdite kôpku `p`, pre ktorú je `p ^ total` menej ako `p`, a zmenšite ju na túto hodnotu.
    misconception: Zápis `p ^ total < p` bez zátvoriek. Porovnanie sa vyhodnotí skôr.
