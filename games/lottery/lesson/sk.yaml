idea: Skrytá informácia
about: Do váz nevidíš. Zisti, akú cenu má odhad a kedy sa oplatí obetovať nazretiu celú noc.

steps:
  tiny-fair:
    title: Zmanipulovaná lotéria
    text: |
      Každý deň niekto potajomky vhodí žetón do náhodnej vázy. Ty ideš na rad nakoniec, so žetónom **6**. Vyhráš, ak bude v **jedinej najprázdnejšej váze**.

      Každú noc môžeš raz podvádzať. Môžeš do vázy **nazrieť**, alebo do nej **podstrčiť** falošný žetón, aby bola plnšia.
    prompt: Zahraj si jednu partiu. Vyber nástroj a potom vázu.
    explain: Či vyhráš, alebo prehráš, musíš sa rozhodovať, hoci nevidíš všetko. Istá výhra tu neexistuje. Šance si však môžeš poriadne zlepšiť.

  a-guess:
    title: Čo znamená ≈2?
    text: Padlo už šesť pravých žetónov. O žiadnom nevieš, kde je, lebo po nociach zatiaľ len dopĺňaš vázu 3. Pri váze 1 je napísané **≈2,0**.
    prompt: Koľko žetónov je vo váze 1 naozaj?
    choices:
      1:
        text: Presne 2
        why: Žetóny sa vo vázach nestriedajú. Každý si vyberie vázu náhodne, bez ohľadu na ostatné.
      2:
        text: 1, 2 alebo 3
        why: To je najpravdepodobnejšie. Nemohlo ju však všetkých šesť minúť? A nemohlo do nej všetkých šesť padnúť?
      3:
        text: Hocikoľko od 0 do 6
    explain: Nazretie ukáže **4**. Číslo 2 bolo len priemerom, 6 žetónov na 3 vázy. Hovorí sa mu **stredná hodnota**.

  two-for-one:
    title: Vidieť bez pozerania
    text: Vráťme sa tesne pred to nazretie. O chvíľu zistíš, že 4 zo 6 pravých žetónov sú vo váze 1.
    prompt: Čo ti to povie o váze 2?
    choices:
      1:
        text: Asi je prázdnejšia, než sa zdalo
      2:
        text: Nič, do nej sa nepozerám
        why: Padlo šesť žetónov a štyri sú vo váze 1. Koľko ich zostáva na zvyšné dve vázy?
      3:
        text: Asi je plnšia, než sa zdalo
        why: Žetón, ktorý je vo váze 1, nemôže byť zároveň vo váze 2.
    explain: Pred nazretím má šancu **42 %**, že skončí ako najprázdnejšia. Po ňom **89 %**. Jedno nazretie ti povie niečo o *každej* váze.

  old-news:
    title: Staré správy
    text: |
      Je posledný deň. Váza 1 bola pri nazretí pred deviatimi nocami **prázdna**. Odvtedy je v nej jeden tvoj falošný žetón.

      Vo váze 2 boli pri nazretí minulú noc **2 žetóny**.
    prompt: Vlož svoj žetón tam, kde má najväčšiu šancu.
    answers:
      2:
        why: Prázdna bola dávno. Odvtedy padlo do vázy 1 alebo do vázy 3 sedem žetónov. Čakaj, že asi polovica z nich bude tu. Tentoraz to boli tri.
      3:
        why: V tejto váze je osem tvojich vlastných falošných žetónov. Je zďaleka najplnšia.
    explain: Tento ťah vyhrá v 77 prípadoch zo 100 a vyhral aj teraz. To, čo vieš, **zastaráva**, lebo žetóny padajú aj po tvojom nazretí.

  never-look:
    title: Nikdy nenazeraj
    text: |
      A teraz skutočná súťaž: 20 váz a 100 dní.

      Tu je jednoduchý plán. Nikdy nenazeraj. Rozdeľ svojich 99 falošných žetónov do 19 váz a vsaď na tú, ktorá zostane.
    prompt: Ako často tento plán vyhrá?
    choices:
      1:
        text: Asi 1 partiu z 20
        why: To by bol tip naslepo. Lenže každá iná váza má asi 5 žetónov navyše. To je veľký náskok.
      2:
        text: Asi polovicu partií
      3:
        text: Takmer každú partiu
        why: Ktorúkoľvek *jednu* súperku tvoja váza väčšinou porazí. Je ich však 19 a stačí, aby mala šťastie jediná.
    explain: Polovica nie je zlá! Niekedy si však vyberieš vázu, ktorá má smolu, a ani sa to nedozvieš. Ak chceš viac, musíš nazerať.

  when-to-look:
    title: Kedy nazerať?
    text: |
      Lepší plán: podstrč svoje číslo do všetkých 20 váz, aby pre teba mohla vyhrať ktorákoľvek.

      Neskôr venuj 20 nocí tomu, že do každej nazrieš. Potom dopĺňaj súperky tej najprázdnejšej.
    prompt: Kedy treba s nazeraním začať?
    choices:
      1:
        text: V 65. noci, hoci správy zostarnú
      2:
        text: V 80. noci, aby boli správy čerstvé
        why: Skončíš v 99. noci. Uvidíš, že sa blíži zhoda, a už ti nezostane noc, aby sa dala zvrátiť. Takto vyhráš len 57 partií zo 100.
    explain: Takto vyhráš 9 partií z 10. Informácia pomôže, len ak máš ešte **čas podľa nej konať**.

  rule:
    title: Pravidlo
    text: |
      1. Väčšinu váz zavčasu **naplň**, aby ich mohlo vyhrať len pár.
      2. **Nazeraj** neskoro, ale nie príliš neskoro.
      3. **Konaj** podľa toho. Vyber najprázdnejšiu vázu a dopĺňaj jej najbližšie súperky.

      V súťaži tento plán vyhrá asi 97 partií zo 100.

      Pravdu nikdy nepoznáš. Preto si pri každej váze pamätaj jej **šancu** a upravuj ju podľa všetkého, čo uvidíš.

  challenge:
    title: Vyhraj na jarmoku
    text: |
      Šesť váz a 24 dní. Naplň, nazri, konaj.

      Jedno varovanie: ak je vo víťaznej váze niektoré číslo dvakrát, podvod sa prezradí. Nástroj *Podstrčiť* vyberie najbezpečnejšie číslo za teba.
    prompt: Vyhraj lotériu.
    goal:
      missed: Mohol za to plán, alebo len smola? Aj dobrý plán občas prehrá. Nechaj si po nazeraní ešte pár nocí. V ďalšom pokuse padnú žetóny inak.
    explain: Žetóny padali potajomky, a predsa sa ti podarilo vyhrať. Tak pracujú aj lekári a meteorológovia. Odhadni, over, oprav odhad, konaj.

plan:
  cheat-at-the-fair:
    title: Podvod na jarmoku
    say: Vyhráva jediná najprázdnejšia váza, ak je v nej vaše číslo. Každú noc buď nazrite, alebo podstrčte žetón. Kto vyhrá, nech zdvihne ruku.
    look: Žiaci, ktorí len nazerajú, a žiaci, ktorí len podstrkujú. Z každej skupiny si jedného zapamätajte na neskôr.
    misconception: Dopĺňanie vlastnej vázy, akoby viac žetónov znamenalo viac žrebov.

  an-average-is-not-a-promise:
    title: Priemer nie je sľub
    say: Najprv odpovedzte. Potom šesťkrát hoďte kockou, každej váze patria dve steny, a pozrite sa, ako nerovnomerne to vyjde.
    misconception: Náhodne znamená rovnomerne.

  seeing-without-looking:
    title: Vidieť bez pozerania
    say: Nazreli sme len do jednej vázy. Dozvedeli sme sa niečo len o jednej váze?
    misconception: „Žetóny padajú nezávisle, takže aj vázy sú nezávislé.“ Delia sa však o pevný počet žetónov.

  old-news:
    title: Staré správy
    say: Čomu by ste verili viac, výbornej správe spred mnohých dní, alebo slušnej z minulej noci?

  the-price-of-a-look:
    title: Cena nazretia
    say: Nazretie stojí jednu noc a vo vázach nič nezmení. Čo si zaň teda kupujete?
    misconception: Neskôr je vždy lepšie. Opýtajte sa, čo by so správou v 99. noci *urobili*.

  stuff-look-act:
    title: Naplniť, nazrieť, konať
    say: Prečítajme si šance spolu. Na ktorú vázu vsadíme a ktorá je jej najbližšia súperka?

  win-the-village-fair:
    title: Vyhrajte na jarmoku
    say: Ešte pred začiatkom sa rozhodnite, v ktorú noc začnete nazerať. Potom porovnajte počet výhier v triede s prvým kolom.
    misconception: „Prehra znamená, že plán bol zlý.“ Plán posudzujte podľa mnohých partií a ťah podľa toho, čo sa vtedy vedelo.

  let-a-bot-play-it:
    title: Nech to hrá bot
    say: Zmeňte vo svojom botovi jedno číslo, napríklad noc, v ktorú začne nazerať. Pred spustením si tipnite výsledok.
    look: Žiaci, ktorí veria rozdielu jednej výhry z desiatich partií.
