idea: Párovanie
about: Počítač netuší, čo je na obrázku. Skladačku aj tak zloží, jednu dvojicu okrajov po druhej.

steps:
  nine-pieces:
    title: Oprav štít
    text: Tento štít niekto rozrezal na deväť dielikov a zamiešal ich. **Vymieňaj vždy dva dieliky.** Všímaj si pritom, podľa čoho spoznáš, kam ktorý patrí.
    prompt: Zlož celý obrázok.
    goal:
      missed: Začni šálkou v strede. Potom hľadaj písmená.
    explain: Tebe zrejme pomohlo, že vieš čítať a vieš, ako vyzerá šálka. Počítač vidí len farebné body, pixely. Ako by to mohol dokázať *on*?

  odd-ones:
    title: Nájdi tie dva
    text: Tentoraz ti nepomôžu žiadne slová. Na nesprávnom mieste sú len **dva** dieliky.
    prompt: Nájdi ich a vymeň.
    otherwise: Obrázok ešte nie je celý. Prejdi očami po rezoch. Kde sa nejaký tvar náhle končí?
    explain: Tie dva dieliky sa na seba podobajú. Prezradili ich **okraje**, na ktorých tvary nepokračovali.

  seams:
    title: Ako zmerať, či to sedí
    text: Čiara, na ktorej sa dva dieliky stretávajú, je **spoj**. Každému spoju chceme dať skóre, a to len podľa farieb bodov.
    prompt: Čo má počítač porovnávať?
    choices:
      1:
        text: Priemernú farbu oboch dielikov
        why: Veľa dielikov oblohy má rovnaký priemer. A priemer nerozlíši ľavú stranu od pravej.
      2:
        text: Body, ktoré sa cez spoj dotýkajú
      3:
        text: Body v strede každého dielika
        why: Stredy sú ďaleko od seba. Medzi nimi sa môže skončiť planéta a začať obloha.
    explain: V skutočnom obrázku sa bod zvyčajne veľmi podobá na susedný. Malé rozdiely znamenajú **dobrý spoj** a ten dostane vysoké skóre. Teraz je na každom spoji vyznačené, ako dobre sedí.

  pairs:
    title: Dvojice, nie obrázky
    text: |
      Súťažný štít má 64 dielikov. Počet spôsobov, ako ich rozložiť, má **90 číslic**. Všetky nevyskúša žiadny počítač.

      Na spoj však stačia dva dieliky. Druhý ide buď napravo od prvého, alebo podeň.
    prompt: Koľko možných spojov treba ohodnotiť?
    choices:
      1:
        text: "128"
        why: To je 64 × 2. Lenže susedom každého dielika môže byť ktorýkoľvek zo 63 ostatných.
      2:
        text: Asi 8 000
      3:
        text: Miliardy
        why: Spočítaj ich. Vyber prvý dielik, potom druhý a potom to, či ide napravo, alebo dole.
    explain: 64 × 63 × 2 je len **8 064**. Počítač ich všetky ohodnotí v okamihu. Ťažké je rozhodnúť, ktorým veriť.

  greedy:
    title: Jeden zlý tip
    text: |
      Tu je jednoduchý plán. Začni v rohu a vypĺňaj riadky vždy dielikom, ktorý sedí najlepšie. Nikdy sa nevracaj.

      Takto dopadol jeden štít.
    prompt: Koľko z 20 štítov so 64 dielikmi tento plán zloží správne?
    board:
      player: Počítač
    choices:
      1:
        text: Len zopár
      2:
        text: Asi polovicu
        why: Menej! Nesprávny dielik pokazí svojich susedov a potom chýba tam, kam patrí.
      3:
        text: Takmer všetky
        why: Väčšina jeho tipov je dobrá. Musí ich však urobiť 63 za sebou a každý stavia na predošlom.
    explain: Len **3**. Ide po riadkoch, takže musí hádať na kúsku čistej oblohy, kým ľahké dieliky čakajú.

  sure-pairs:
    title: Najprv istota
    text: |
      Dva dieliky hľadajú suseda. Vyššie skóre znamená lepší spoj.

      | dielik | najlepšia zhoda | druhá najlepšia |
      |---|---|---|
      | čistá obloha | 98 | 97 |
      | polovica rakety | 90 | 20 |
    prompt: Ktorý treba pripojiť ako prvý?
    choices:
      1:
        text: Oblohu
        why: 98 je najvyššie skóre. Iný dielik však má 97, takže je to takmer hod mincou. Obloha sedí ku každej oblohe.
      2:
        text: Raketu
    explain: Zhoda je **istá**, keď má veľký náskok pred druhou najlepšou. Také spájaj najskôr. Kým sa dostaneš k oblohe, zostane už len málo dielikov, ktoré sa dajú zameniť.

  rule:
    title: Pravidlo
    text: |
      1. **Ohodnoť** každú dvojicu okrajov.
      2. Najprv spoj **najistejšie** dvojice. Najlepšie sú dva dieliky, ktoré sú si navzájom najlepšou zhodou.
      3. Od nich obrázok **rozširuj**.

      Počítač, ktorý hrá takto, zložil správne **všetkých 20** štítov.

  challenge:
    title: Ani výmenu nazmar
    text: |
      Tento štít sa dá opraviť na **10 výmen**. Hra by ti ich dovolila až 64, ale na splnenie úlohy ich smieš použiť len **13**.

      Zisti, kam dielik patrí, *skôr* než ním pohneš. Výmena, ktorá ho dá na jeho miesto, nikdy nie je zbytočná.
    prompt: Oprav ho najviac na 13 výmen.
    goal:
      missed: Obrázok musí byť celý najneskôr po 13 výmenách. Začni dielikmi, pri ktorých máš istotu, napríklad písmenami. Každý daj rovno na jeho konečné miesto.
    explain: Takto tvoj telefón spája panorámu a podobne biológovia skladajú DNA. Ohodnoť dvojice a začni najistejšími.

plan:
  mend-a-sign:
    title: Opravte štít
    say: Vymieňajte vždy dva dieliky. Všimnite si, ktorý umiestnite ako prvý a ktorý ako posledný.
    look: Takmer každý začne písmenami či predmetmi a skončí pozadím. Neskôr sa k tomu vráťte.

  spot-the-two:
    title: Nájdite tie dva
    say: Nájdite dva nesprávne dieliky. Potom presne povedzte, čo ich prezradilo.
    look: Slová ako „čiara“, „okraj“ a „pokračuje“.

  turn-fits-into-a-number:
    title: Zo slova „sedí“ urobme číslo
    say: Obrázok je mriežka čísel. Napíšte na tabuľu dva stĺpce po päť čísel a vymyslite skóre, ktoré povie, ako dobre k sebe sedia.
    misconception: Sčítanie rozdielov so znamienkami, ktoré sa navzájom vyrušia. Umocnite ich na druhú alebo znamienko vynechajte.

  count-the-work:
    title: Koľko je to práce
    say: Porovnajte 64 × 63 × 62 × … a 64 × 63 × 2.
    misconception: Rýchly počítač dokáže vyskúšať každé rozloženie.

  greed-again:
    title: Zasa pažravosť
    say: Ak je každý zo 63 tipov správny v 97 prípadoch zo 100, ako často sú správne všetky? Asi v 15 prípadoch zo 100.
    misconception: Čo je takmer vždy správne v každom kroku, je takmer vždy správne aj celkovo.

  best-is-not-surest:
    title: Najlepšie nie je najistejšie
    say: Spomeňte si, ktoré dieliky ste na začiatku hodiny umiestnili ako prvé. Prečo práve tie?
    misconception: Najvyššie skóre je najbezpečnejšia voľba. Rozhoduje však náskok pred druhým najlepším.

  not-a-swap-to-waste:
    title: Ani výmenu nazmar
    say: Stačí desať výmen. Každú si premyslite skôr, než sa dotknete dielika.
    look: Žiaci, ktorí zložia správny kus na nesprávnom mieste a potom ho musia celý presúvať.

  race-the-machine:
    title: Preteky so strojom
    say: Teraz 36 dielikov. Potom si pozrite partiu počítača a všimnite si, ktorými dielikmi si je istý najskôr.
