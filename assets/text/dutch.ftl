# Dutch, model-written. english.ftl has the originals.

language-name = Nederlands
language-tags = nl

## Title

title-first = Link
title-second = slide
link = Connect
link-about = Verbind gelijke stenen met hooguit twee bochten.
link-play = Spelen
link-continue = Verder
link-setup = Vrij spel
slide = Schuiven
slide-about = Schuif de stukjes tot de plaat klopt.
slide-play = Spelen
slide-continue = Verder
slide-setup = Platen
levels = Reis
daily = Dagpuzzel
more-ways = Meer spellen
records = Records
open = Code
rules = Regels
help = Uitleg
settings = Opties
quit = Afsluiten
invite =
    .levels = Twaalf werelden
    .daily = Vandaag drie nieuwe
    .arcade = hoe ver?
    .riddles = zonder klok
    .free = naar keuze
    .speed = op tijd
    .pictures = of je eigen
standing =
    .unfinished = Je open ronde
    .picture = Een plaat van { $size }
    .solved = { $count } klaar
    .rival = vs. { $name }
    .average = gem. { $time }
    .waiting = nog { $count }
    .done = vandaag klaar

## Everywhere

back = Terug
play = Spelen
continue = Verder
size = { $columns } × { $rows }
decimal-sign = {","}
date = { $day } { $month ->
        [1] jan
        [2] feb
        [3] mrt
        [4] apr
        [5] mei
        [6] jun
        [7] jul
        [8] aug
        [9] sep
        [10] okt
        [11] nov
       *[12] dec
    }
month = { $month ->
        [1] Januari
        [2] Februari
        [3] Maart
        [4] April
        [5] Mei
        [6] Juni
        [7] Juli
        [8] Augustus
        [9] September
        [10] Oktober
        [11] November
       *[12] December
    } { $year }
weekdays = M D W D V Z Z
columns = Kolommen
rows = Rijen
more = Meer
step =
    .more = meer
    .fewer = minder

## In a round

menu = Pauze
undo = Terug
redo = Opnieuw
hint = Hint
shuffle = Schudden
numbers = Cijfers
zoom = Zoom
change-picture = Andere plaat
time = Tijd
pairs-left = Paren
moves = Zetten
shuffles = Geschud
score = Score
par = Par
par-in = Par over
time-left = Nog
link-tip = Kies twee gelijke stenen die een lijn kan verbinden.
lesson-turns-0 = Kies de gemarkeerde stenen: een rechte lijn verbindt ze.
lesson-turns-1 = Een lijn mag een bocht maken. Kies deze twee.
lesson-turns-2 = Twee bochten mag ook, zelfs buitenom.
refused-faces = Die stenen hebben een ander plaatje.
refused-path = Er is geen pad met hooguit twee bochten.
refused-stone = Keien blijven liggen. Ga eromheen.
refused-ice = Bevroren. Verbind een steen ernaast.
stone-tip = Keien versperren de weg en bewegen nooit.
ice-tip = IJs smelt als je een steen ernaast verbindt.
lock-tip = Verbind de twee sleutels en alle sloten gaan open.
clock-tip = Elk paar klokken geeft tien seconden.
unlocked = De sloten gaan open!
lesson-keys = De sleutels zijn vrij. Verbind ze.
lesson-clocks = Verbind de gemarkeerde klokken voor tien seconden.
lesson-turning = Verbind het gemarkeerde paar. Alles gaat naar de lichte balk.
lesson-turned = De balk verspringt na elk paar.
refused-pin = Een vast stukje beweegt nooit.
refused-count = Daarvoor heb je te weinig zetten.
moves-left = Over
par-time = par { $time }
    .left = par over { $time }
life-lost = Geen paren meer! Schudden kost een leven.
hint-earned = Een combo van tien geeft een hint!
hint-doomed = Dit paar kan, maar je loopt zeker vast.
offer-lost-for-good = Vanaf hier kan het bord niet meer leeg.
deadlock = Geen paren meer, dus er wordt geschud.
no-hints-left = Geen hints meer.
no-shuffles-left = Schudden is op.
no-undo = Hier kun je niet terug.
no-autoplay = Hier is geen autospel.
helped = Met hulp
practice = Oefening
hint-undecided = Dit paar kan, maar wint misschien niet.
price =
    .bronze = Dan blijft alleen brons over. Druk daarvoor nog eens op { $button }.
    .silver = Dan haal je hooguit zilver. Druk daarvoor nog eens op { $button }.
    .star = Dat kost een ster. Druk daarvoor nog eens op { $button }.
photo-missing = Je foto staat niet op dit apparaat, dus zie je cijfers.
photo-stays = Vrienden krijgen cijfers, want je foto blijft hier.
slide-tip = Kies een stukje op één lijn met het gat.
riddle-rule = Je hebt geen zet te veel. Vaste stukjes blijven.

## Hints

hint-winning = Met dit paar kun je nog winnen.
hint-reason =
    .only-link = Er is geen ander paar.
    .only-winning = Alleen met dit paar kun je nog winnen.
    .frees-keys = Dit maakt de sleutels vrij. Je kunt nog winnen.
    .last-two = De laatste twee van dit plaatje. Je kunt nog winnen.
    .all-four = Alle vier kunnen nu weg. Je kunt nog winnen.
offer-lost = Nu helpt alleen schudden nog.
offer-deadlock = Er zijn geen paren meer.
offer-no-moves = Je zetten zijn op.
offer-over-count = Er zijn te weinig zetten over.
aim-count = Met deze zet lukt het nog.
offer-undo = Terug
offer-shuffle = Schudden
go-back = { $steps } terug
searching = De kortste weg zoeken…
aim-home = Zet { $piece } op zijn plek.
aim-park = Parkeer { $piece } op de plek van { $other }.
aim-below = Zet { $piece } onder { $other }.
aim-beside = Zet { $piece } rechts van { $other }.
aim-turn-in = Draai { $piece } en { $other } samen naar binnen.
aim-untangle = { $other } zit vast achter { $piece }: haal beide eruit en weer erin.
aim-last-three = Draai de laatste drie tot ze kloppen.
aim-shortest = Kortste weg: nog { $moves }.
aim-short = Beste gevonden weg: nog { $moves }.

## Pause and result

paused = Pauze
resume = Verder
restart = Herstart
new-board = Nieuw bord
play-one = Eén zet
play-all = Alle zetten
show-solution = Oplossing
copy-board = Kopieer bord
title-screen = Startscherm
link-won = Bord leeg!
slide-won = Opgelost!
perfect = Perfect
    .about = { $count ->
        [one] { $count } zet
       *[other] { $count } zetten
    }: korter kan niet.
pasted =
    .solved = Deze zetten lossen het op
    .unsolved = Deze zetten lossen het niet op
try-it = Zelf proberen
opposite-moves = Omgekeerde letters zouden het oplossen. Een letter zegt waar een stukje heen gaat, niet het gat.
out-of-time = Tijd is om
overtime = Afmaken zonder klok
    .level = Afmaken zonder klok of sterren
relaxed-tip = Ontspannen, in de opties, haalt de tijdslimiet weg.
play-again = Nog eens
retry = Opnieuw
next-level = Volgend level
bigger-board = Groter bord
next-picture = Volgende
fewest-moves = Kortst
new-best = Record!
music = Muziek
custom = Eigen
count-pairs = { $count ->
        [one] paar
       *[other] paren
    }
count-moves = { $count ->
        [one] zet
       *[other] zetten
    }
points = punten
count-moves-left = { $count ->
        [one] zet over
       *[other] zetten over
    }
best-score = record { $best }
part-of = { $number } van { $all }
level-number = Level { $number }
world-opens = Een nieuwe wereld met zijn stenen!
nearer =
    .tiles = Nog { $count ->
        [one] { $count } level
       *[other] { $count } levels
    } tot { $world } en de stenen ervan
    .world = Nog { $count ->
        [one] { $count } level
       *[other] { $count } levels
    } tot { $world }
    .end = Nog { $count ->
        [one] { $count } level
       *[other] { $count } levels
    } tot het einde van de Reis
journey-done = De Reis is voltooid!
stars-of = { $stars } van { $all } sterren
finale = Terugblik
skip = Overslaan
stars = Sterren
best-times = Beste tijden
bonus = Bonusbord
    .opens = Je sterren openen een bonusbord!
    .waits = Er wacht een bonusbord
    .missing = Nog { $count ->
        [one] { $count } ster
       *[other] { $count } sterren
    } tot een bonusbord
    .left = Nog { $count ->
        [one] { $count } bonusbord
       *[other] { $count } bonusborden
    } te gaan.
    .world-1 = De kluis
    .world-2 = Het molentje
    .world-3 = Visgraten
    .world-4 = De dam
    .world-5 = De ijskern
    .world-6 = De wijzerplaat
    .world-7 = Het vuurrad
    .world-8 = De verloren tempel
    .world-9 = De zandloper
    .world-10 = De boekenkast
    .world-11 = De ophaalbrug
    .world-12 = De dolle trein
world-back = Vorige wereld
world-on = Volgende wereld
offer-slide-levels = Nieuw in Schuiven? Het begint met drie zetten.
learn = Leer het
three-stars-in = drie sterren in { $moves ->
        [one] { $moves } zet
       *[other] { $moves } zetten
    }
slide-lesson-slide = Kies een stukje naast het gat. Het kan in { $moves ->
        [one] { $moves } zet
       *[other] { $moves } zetten
    }.
slide-lesson-turn = Stukjes kunnen alleen rondgaan. Het kan in { $moves ->
        [one] { $moves } zet
       *[other] { $moves } zetten
    }.
slide-lesson-first-piece = Zet eerst 1 op zijn plek en laat hem daar.
slide-lesson-row-end = De laatste twee van een rij gaan samen. Hint laat zien hoe.
slide-lesson-last-rows = Doe de laatste twee rijen per kolom. Hint laat zien hoe.
slide-lesson-plan = Kijk eerst: het kan in { $moves ->
        [one] { $moves } zet
       *[other] { $moves } zetten
    }.
slide-lesson-one-row-done = De bovenste rij is af. Door met de volgende.
slide-lesson-whole = Rij voor rij, de laatste twee per kolom.
slide-stars-1 = De tweede ster scheelde { $count ->
        [one] { $count } zet
       *[other] { $count } zetten
    }.
slide-stars-2 = De derde ster scheelde { $count ->
        [one] { $count } zet
       *[other] { $count } zetten
    }.
slide-stars-3 = Binnen par!
slide-levels-done = De top!
    .about = Geen bord houdt je nog tegen.
on-to-speed = Naar Sprint
world-1 = Eerste paren
world-2 = Vallen en stijgen
    .lesson = Verbind het gemarkeerde paar en zie de gaten sluiten.
world-3 = Keien
    .lesson = Keien versperren lijnen. Het gemarkeerde paar kan erlangs.
world-4 = Alles drijft opzij
    .lesson = Verbind het gemarkeerde paar. De stenen volgen de pijlen.
world-5 = IJs
    .lesson = Verbind het gemarkeerde paar en het ijs ernaast smelt.
world-6 = Uit elkaar
    .lesson = Verbind het gemarkeerde paar en alles gaat van de lijn af.
world-7 = Naar het midden
    .lesson = Verbind het gemarkeerde paar en alles gaat naar de lijn.
world-8 = Muren
    .lesson = Een muur sluit de buitenkant af. Begin bij het gemarkeerde paar.
world-9 = Alles beweegt
    .lesson = Keien houden stenen tegen. Verbind het gemarkeerde paar.
world-10 = Veel plaatjes
    .lesson = Paren liggen hier ver uiteen. Volg de lijn.
world-11 = Groot en op drift
    .lesson = Ook ijs beweegt. Verbind het gemarkeerde paar.
world-12 = De moeilijkste
was-helped = Goed gespeeld! Met hulp is het geen record.
was-undone = Met Terug is het geen record.
was-repeat = Goed gespeeld! Alleen een eerste poging telt als record.
was-gentle = Licht geschud is het geen record.
confirm-restart = Dit bord opnieuw beginnen?
    .about = Je zetten gaan verloren.
    .yes = Herstart
    .no = Doorspelen
confirm-second-try = Dit raadsel opnieuw beginnen?
    .about = Een tweede poging geeft hooguit zilver.
    .yes = Herstart
    .no = Doorspelen
confirm-end-run = Deze reeks stoppen?
    .about = De score telt zoals hij is.
    .yes = Stoppen
    .no = Doorspelen
was-autoplayed = Zo kan het. Nu jij!
stars-0 = Te laat klaar, dus geen sterren.
stars-1 = Par scheelde { $time }, dat kostte twee sterren.
stars-2 =
    .hint = Een hint kostte de derde ster.
    .solution = De oplossing kostte de derde ster.
    .shuffle = Schudden kostte de derde ster.
    .deadlock = Vastlopen kostte de derde ster.
stars-3 = Binnen par, zonder hint of schudden.
confirm = Nieuwe ronde beginnen?
    .about = Je open ronde vervalt dan.
    .yes = Begin de nieuwe
    .no = Maak de oude af

## Levels, daily puzzles and records

arcade = Arcade
arcade-boards = Bord na bord, negen soorten zwaartekracht, dan keien en ijs.
arcade-lives = Vastlopen kost een leven. Een leeg bord geeft er een.
arcade-time = Elk bord geeft minder tijd. De rest wordt punten.
arcade-hints = Een combo van tien geeft een hint. Terug kan niet.
new-run = Nieuwe reeks
end-run = Stoppen
continue-run = Verder bij bord { $board }
next-board = Volgend bord
board = Bord
board-number = bord { $board }
time-bonus = Tijdbonus
life-earned = Een leven erbij: je hebt er { $lives }.
out-of-lives = Geen levens meer
run-ended = Reeks voorbij
top-ten = Arcade-top 10
no-runs = Hier komen je tien beste reeksen.
run-place = Deze reeks is nr. { $place } in je top 10.
riddles = Raadsels
    .about = Geen klok, geen schudden: de volgorde is alles.
grade-1 = Opwarmers
grade-2 = Lastig
grade-3 = Pittig
grade-4 = Duivels
slide-riddles = Raadsels
    .about = Los ze op zonder een zet te veel. Terug is gratis.
    .tip = Los het op in precies { $moves } zetten. Terug is gratis.
    .pins = Los het op in precies { $moves } zetten. Vaste stukjes blijven.
riddle-won = Raadsel opgelost!
riddle-odds = Op goed geluk win je ongeveer één op de { $odds }.
riddle-star =
    .rule = Een hint kost de ster, tot je het op een latere dag zelf oplost.
    .hint = Met dit paar kun je winnen. De ster wacht op een latere dag.
    .later = Los het voor de ster op een latere dag zelf op.
    .now = Begin voor de ster opnieuw, zonder hulp.
next-riddle = Volgende
idea-pairing = Vier gelijke stenen paren op drie manieren. Kies goed.
idea-gravity = Kijk waar de stenen landen.
idea-stone = Laat niets achter de keien liggen.
idea-ice = IJs heeft een buur nodig om te smelten.
idea-wall = Buitenom kan niet.
idea-mixed = Let op de keien en het ijs.
streak = { $count ->
        [one] Reeks begonnen
       *[other] { $count } dagen op rij
    }
    .begin = Begin een reeks
    .longest = langste: { $count }
    .late = Een oude dag herstelt geen reeks.
    .current-figure = Dagen op rij
    .longest-figure = Langste reeks
today = Vandaag, { $date }
past-day = Je krijgt medailles, maar herstelt geen reeks.
    .begun = Maak af wat je begon en houd je reeks.
month-back = Vorige maand
month-on = Volgende maand
medal =
    .gold = Goud
    .silver = Zilver
    .bronze = Brons
medal-missed =
    .gold = Goud scheelde { $gap }.
    .silver = Zilver scheelde { $gap }.
gold-is = Goud: { $mark }
    .few = Weinig zetten is goud
    .first-try = Goud is in één keer
first-try = in één keer
stake =
    .no-undo = zonder Terug
    .no-hint = zonder hint
weekday =
    .shapes = Vormen
    .falling = Vallen
    .stones = Keien
    .ice = IJs
    .tides = Getij
    .walls = Muren
    .keys = Sleutels
riddle = Raadsel
daily-riddle = Dagraadsel
    .tip = Denk goed na: goud is zonder Terug, zilver zonder hint.
    .first-try = In één keer opgelost
    .solved = Opgelost
next-daily = Dan: { $puzzle }
share-day = Delen
    .heading = Linkslide, { $date }
finish-yesterday = Maak gisteren af
no-records =
    .levels = Win sterren op de Reis en zie ze hier.
    .daily = Speel een dagelijkse Connect zonder hulp uit voor je tijden.
    .link = Speel een vrij bord zonder hulp uit voor je tempo.
    .slide = Los een 4 × 4 zonder hulp op voor je tijden.
    .speed = Los er een op en zie waar je tijd blijft.
    .arcade = Speel een reeks voor je beste scores.
    .riddles = Los een raadsel op en zie het hier.
    .races = Versla een rivaal en zie je klim.
trend =
    .stars = Je hebt { $count ->
        [one] { $now } ster
       *[other] { $now } sterren
    }{ $change }.
    .riddles = Je hebt { $count ->
        [one] { $now } raadsel
       *[other] { $now } raadsels
    } opgelost{ $change }.
    .rivals = Je hebt { $count ->
        [one] { $now } rivaal
       *[other] { $now } rivalen
    } verslagen{ $change }.
    .arcade = Een goede reeks van jou scoort { $now }{ $change }.
    .link = Op je best kost een paar je { $now }{ $change }.
    .slide = Op je best kost een 4 × 4 je { $now }{ $change }.
    .daily = De dagelijkse Connect kost je { $now }{ $change }.
    .speed = Een bord kost je { $now }{ $change }.
change =
    .quicker = , { $by } sneller dan rond { $date }
    .slower = , { $by } trager dan rond { $date }
    .more = , { $by } meer dan op { $date }
    .less = , { $by } minder dan op { $date }
    .since = , alles sinds { $date }
charted =
    .stars = Sterren in beide spellen
    .riddles = Opgeloste raadsels
    .rivals = Verslagen rivalen in beide spellen
    .arcade = Beste score per dag en de trend
    .link = Beste tijd per paar per dag en de trend
    .slide = Beste tijd per dag en de trend
    .daily = Tijd per dag, omgerekend naar 56 gewone paren, en de trend
records-about = Een record is een eerste poging zonder hulp. Eronder staat je laatste spel: een lamp is hulp, een pijl een herhaling.
best-time = Record
best-moves = Zetten
average-of-five = Gem. van 5
face-count = { $count ->
        [one] { $count } plaatje
       *[other] { $count } plaatjes
    }
stone-count = { $count ->
        [one] { $count } kei
       *[other] { $count } keien
    }
ice-count = { $count } in ijs
lock-count = { $count ->
        [one] { $count } slot
       *[other] { $count } sloten
    }
link-result = geschud: { $shuffles }
slide-result = { $moves ->
        [one] { $moves } zet
       *[other] { $moves } zetten
    }, { $rate }/s
speed = Sprint
speed-setup = Opties
speed-tip = De klok start bij je eerste zet.
    .again = Dit bord telt niet nog eens.
solve-waits = Je tijd wacht op { $time }.
clock-waits = De klok start bij { $count ->
        [one] je eerste zet
       *[other] zet { $count }
    }.
scramble = Verder
space-key = Spatie
solves = Tijden
    .about = Een gemiddelde schrapt de beste en slechtste 5%. Opgeven (DNF) telt als slechtste.
export-csv = CSV-export
abandoned = DNF
current = Nu
best = Beste
single = Enkel
    .about = Bord voor bord, met gemiddelden.
relay = Estafette
    .about = Elke maat van { $size } tot 2 × 2, op één klok.
marathon = Marathon
    .about = Tien borden van { $size }, op één klok.
splits =
    .none = De tijd wordt zo opgedeeld
    .solve = Waar de tijd nu bleef
    .recent = Waar de tijd meestal blijft
    .fewest = Het kon in { $count ->
        [one] { $count } zet
       *[other] { $count } zetten
    }.
    .times = Je gebruikt { $times } × het minimum.
    .short = kortst { $count }
stage =
    .row = Rij { $number }
    .last-rows = Laatste rijen
    .fringe = Rand { $number }
    .last-pieces = Laatste drie
    .board = Bord { $number }
    .rest = De rest
average-of = Ao{ $count }
colours = Kleuren
fringes = Randen
hover = Muis volgen
    .about = Raakt de muis het gat, dan volgt het gat de muis.
reversed = Toetsen omkeren
    .about = Pijlen en WASD bewegen het gat, niet een stukje.
animated = Animatie
    .about = Stukjes glijden in plaats van springen.
rate = { $rate }/s
review = Bekijk
review-key = Bekijken in Sprint
same-board = Zelfde bord
delete-solve = Wis deze tijd
confirm-delete-solve = Deze tijd wissen?
    .about = Hij telt dan niet meer mee.
    .yes = Wissen
    .no = Bewaren
replay = Replay
step-back = Stap terug
step-on = Stap verder
slower = Trager
faster = Sneller
analysis = Analyse
copy-moves = Kopieer zetten
replay-best = Bekijk record
next-mistake = Volgend teken
practise = Vanaf hier
was-practice = Goed geoefend!
end-practice = Stop oefening
review-link =
    .mistake = Na het doorgestreepte paar kon je niet meer winnen. Het gouden paar had het gered.
    .reviewing = Paren nakijken: nog { $waiting }.
    .mistakes = Paren die het bord bedierven: { $count }.
    .unproved = Van geen paar is bewezen dat het het bord bedierf.
    .flawless = Geen paar bedierf het bord.
review-slide =
    .mistake = De doorgestreepte zet was een omweg. De pijl toont de kortste.
    .reviewing = Zetten nakijken: nog { $waiting }.
    .mistakes = Zetten die een omweg waren: { $count }.
    .flawless = Geen zet was een omweg.
    .unproved = De zetten konden niet worden nagekeken.

## The coach

coach =
    .class-cost = { $subject } kostten je { $figure }.
    .class = { $subject } zie je vaak over het hoofd.
    .long-looks = { $count ->
        [one] Eén keer
       *[other] { $count } keer
    } lang zoeken kostte je { $figure }.
    .losing-link = Na paar { $count } kon je niet meer winnen.
    .wrong-picks = Je probeerde { $count ->
        [one] { $count } paar dat niet kon
       *[other] { $count } paren die niet konden
    }.
    .steady = Gelijkmatig: je zocht nooit langer dan { $figure }.
    .slow-stage = { $subject }: { $figure } langer dan normaal.
    .long-stage = { $subject }: { $figure } meer dan normaal.
    .over-par = { $subject }: { $figure } boven par.
    .over-found = { $subject }: { $figure } meer dan een gevonden weg.
    .due = { $subject }: oefen door tot je meestal onder { $figure } blijft.
    .dozen = { $subject }: het grootste verlies in deze twaalf borden, { $figure } meer dan normaal.
    .quick = Geen fase was trager dan normaal.
    .at-par = Geen zet boven par.
coach-example =
    .look = Dit paar lag vrij terwijl je { $time } zocht.
    .links = Dit paar lag { $count ->
        [one] { $count } zet
       *[other] { $count } zetten
    } lang vrij.
    .losing-link = Een ander paar had hier gewonnen.
pairs-of-class =
    .touching = Paren naast elkaar
    .straight = Paren op een rechte lijn
    .corner = Paren met één bocht
    .two-turns = Paren met twee bochten
    .outside = Paren buitenom
    .far = Paren ver uiteen
    .top = Paren bovenin
    .bottom = Paren onderin
    .left = Paren links
    .right = Paren rechts
pair-class =
    .any = Elk paar
    .touching = Buren
    .straight = Recht
    .corner = Eén bocht
    .two-turns = Twee bochten
    .outside = Buitenom
    .far = Ver uiteen
    .top = Boven
    .bottom = Onder
    .left = Links
    .right = Rechts
hunt =
    .open = Je zocht { $figure }, met { $count ->
        [one] { $count } paar
       *[other] { $count } paren
    } vrij.
    .overlooked = Je zocht { $figure }. Het paar met de lijn lag al { $count ->
        [one] { $count } zet
       *[other] { $count } zetten
    } vrij.
    .summary = { $count ->
        [one] Eén keer
       *[other] { $count } keer
    } lang zoeken kostte { $figure }.
habits = Hoe lang je naar een paar zoekt
    .rounds = Uit je laatste { $count ->
        [one] ronde
       *[other] { $count } rondes
    }.
    .wrong-picks = Missers: { $count }.
stage-par = Par is het minimum aan zetten voor een fase, vanaf het begin ervan.
    .proved = par { $count }
    .found = gevonden { $count }
best-found = Gevonden
stage-pause = { $time } pauze
practise-pairs = Oefenen · 1 min
find-the-link = Vind de winnende zet
try-stage = Oefen deze fase
next-position = Andere stand
drill-tip =
    .riddle = Vind het paar dat wint.
    .pair = Er kan maar één paar. Vind het.
    .clue = Er kan één paar. Tip: { $clue }.
    .stage = { $stage }: zet deze stukjes goed.
winning-link = Dat paar wint. Maak het bord nu leeg.
spot-it = Speuren
    .of = van 10
    .found = Gezien
    .missed = Dit was het paar.
practised =
    .too-soon = Voor je oefening op { $date } duurde het { $before }. Speel een paar rondes om het verschil te zien.
    .better = Beter: { $before } voor je oefening op { $date }, daarna { $since }.
    .no-better = Nog niet beter: { $before } voor je oefening op { $date }, daarna { $since }.

## Races

races = Race
    .about = De rivalen van het spel, elk met een vast tempo. Winst opent iedereen van wie je de tijd verslaat.
friends = Vrienden
    .about = Win een ronde en kies Daag uit. Een vriend krijgt een link en racet tegen jou.
    .wins = Winst
    .losses = Verlies
wins-and-losses = { $wins } gewonnen, { $losses } verloren
your-turn = Jouw beurt
challenge = Daag uit
invitation = Ik deed dit Linkslide-bord in { $time }. Kun jij sneller? { $link }
invitation-behind = Ik deed deze Linkslide-race in { $time }, en de beste tijd is { $best }. Jouw beurt! { $link }
racer = Wie ben jij?
name = Nederlands
    .about = Een naam, als je wilt
    .partly-shown = Het spel kan sommige tekens niet tonen. Vrienden zien ‘{ $name }’.
    .none-shown = Het spel kan deze tekens niet tonen. Vrienden zien de naam van je dier.
choose-animal = Kies een dier
send = Stuur uitdaging
done = Klaar
challenges-you = { $name } daagt je uit
computer-challenges = Race tegen { $name }, een rivaal van het spel
beat-time = Versla { $time }
slide-in-order = Schuif de cijfers op volgorde.
start = Start
warm-up = Eerst opwarmen
warming-up = Opwarmen
warmed-up = Dat is alles. Klaar voor de race?
to-challenge = Naar de race
get-ready = Klaar?
    .steered = Het gat volgt je muis of vinger, zoals in Sprint.
go = Af!
you = Jij
your-best = Je record
computer = computer
with-help = met hulp
try-number = poging { $try }
place = { $place }e
of-racers = van { $count }
seconds = { $seconds } s
gap-ahead = { $gap } voor
gap-behind = { $gap } achter
lead-taken = Je ligt voor!
lead-lost = Ingehaald!
leads = { $name } ligt voor.
race-won = Je wint met { $margin }
race-placed = { $place } van { $all }
race-behind = { $name } was { $margin } sneller.
first-run-stands = Deze poging duurde { $time }. Je eerste telt.
awaiting-friends = Niemand anders speelde dit bord nog.
led-throughout = Je lag steeds voor.
led-at-last = Je haalde in met je laatste zet.
led-with =
    .link = Je haalde in met nog { $count ->
        [one] { $count } paar
       *[other] { $count } paren
    } te gaan.
    .slide = Je haalde in met nog { $count }% te gaan.
way-left = Nog te gaan, in procenten
send-on = Doorsturen
next-rival = Volgende
rival-opens = Volgende rivaal: { $name }
    .quicker = Volgende rivaal: { $name }, { $gap } sneller dan dit
own-pace = Je tempo: { $pace }
    .link = { $time } per paar
own-mark =
    .behind = Je record is { $time }. De volgende, { $name }, is { $gap } sneller.
    .ahead = Je record is { $time }, zelfs { $gap } sneller dan { $name }.
stretch =
    .gained = Tussen { $from } en { $to } won je { $figure } op { $name }.
    .lost = Tussen { $from } en { $to } verloor je { $figure } op { $name }.
ladder-done = Je hebt ze allemaal verslagen!
race-best = Tegen mijn record
    .about = Levels en vrij spel tonen het als rivaal.
time-points = Punten voor snelheid: { $points }
bad-challenge =
    .damaged = De uitdaging is afgebroken of veranderd. Kopieer haar opnieuw, helemaal.
    .newer = De uitdaging komt uit een nieuwere Linkslide. Werk het spel bij.
    .long = Dat is veel te lang voor een uitdaging.
    .illegal = Een race in die uitdaging breekt de regels.
    .typed = Een uitdaging is te lang om te typen. Kopieer haar en kies Plakken.
    .long-run = Een race in die uitdaging heeft meer dan 10.000 stappen of 100 uur.
animal =
    .fox = Vos
    .penguin = Pinguïn
    .owl = Uil
    .frog = Kikker
    .panda = Panda
    .cat = Kat
    .dog = Hond
    .pig = Varken
    .octopus = Octopus
    .koala = Koala
    .tiger = Tijger
    .unicorn = Eenhoorn
    .snail = Slak
    .tortoise = Schildpad
    .hedgehog = Egel
    .duck = Eend
    .goat = Geit
    .chipmunk = Eekhoorn
    .hare = Haas
    .horse = Paard
    .eagle = Arend
    .cheetah = Cheeta
    .shark = Haai
    .bat = Vleermuis
    .dragon = Draak

## Settings

language = Taal
volume = Effecten
vibration = Trillen
    .about = Voel elk paar.
text-size = Tekstgrootte
percent-100 = 100%
percent-125 = 125%
percent-150 = 150%
keys = Toetsen
    .about = Kies een toets om te wijzigen.
    .press = Druk op een letter of teken, of op Esc om te stoppen.
reset-keys = Herstel
next-equal = Volgende gelijke
show-equals = Toon gelijke
go-back-key = Terug tot oplosbaar
zoom-in = Inzoomen
zoom-out = Uitzoomen
no-font = Er is geen lettertype voor die taal. Installeer Noto Sans CJK, of Loma voor Thai.
animation = Beweging
autoplay = Autospel
slow = Traag
normal = Gewoon
fast = Snel
off = Uit
instant = Direct
full-screen = Volledig scherm
    .about = Vul het hele scherm.
symbols = Symbolen
    .about = Zwarte vormen, ook duidelijk zonder kleur.
light-equals = Gelijke oplichten
    .about = Een gekozen steen licht zijn gelijken op.
relaxed = Ontspannen
    .about = Levels zonder tijdslimiet.
shortest-hints = Korte hints
    .about = Hints bij Schuiven nemen de kortste weg, niet rij voor rij.
hide-clock = Klok verbergen
    .about = De tijd telt nog voor records.
pause-when-away = Autopauze
    .about = Een ander venster stopt de klok.
backup = Je voortgang
    .about = Eén bestand, als back-up of voor een ander apparaat. Importeren houdt de beste records.
    .left-out = Er past 200 MB in het bestand. Weggelaten oudste foto’s: { $count }.
export = Export
import = Import
exported = Je voortgang is geëxporteerd.
export-begun = Je browser is gevraagd het bestand te bewaren. In een andere app lukt dat soms niet.
storage-not-kept = Je voortgang staat in deze browser. Exporteer voor de zekerheid een kopie.
    .ios = Zet het spel op je beginscherm om voortgang te houden. Daar begint het leeg: exporteer hier en importeer daar.
storage-ends = Hier verdwijnt je voortgang als de browser sluit.
own-page = In een tabblad
export-failed = Het bestand kon niet worden geschreven: { $cause }
imported = De voortgang uit het bestand is toegevoegd.
imported-nothing = Je hebt alles uit dat bestand al.
font-offline = De taal kon niet worden geladen. Controleer je verbinding en probeer het opnieuw.
credits = Over
version = Versie { $version }
notices = Licenties
no-browser = Er kon geen browser worden geopend.
credit-game = Linkslide
    .about = Code, platen, symbolen, geluiden, muziek en alle vertalingen zijn door een AI-model gemaakt. Licentie MIT of Apache 2.0.
credit-faces = Plaatjes
    .about = Twemoji, van Twitter, Inc. en anderen, geschaald. Licentie CC BY 4.0: creativecommons.org/licenses/by/4.0. Mahjongstenen van FluffyStuff, CC0.
credit-fonts = Lettertypen
    .about = Noto Sans, van Google: licentie Apache 2.0. Op het web ook Noto Sans SC, TC, JP, KR en Thai: SIL Open Font License 1.1.
credit-engine = Engine
    .about = Bevy, bevy_tweening en veel andere bibliotheken. De licenties staan in NOTICES.txt.

## Saves

save-restored = Je opslag was beschadigd. Die is apart gezet en de laatste goede kopie wordt gebruikt.
save-missing = Een bestand van je opslag ontbrak, dus de kopie wordt gebruikt.
moves-damaged = Je laatste zetten waren beschadigd. Een open ronde gaat misschien eerder verder.
save-damaged = Je opslag was beschadigd, zonder goede kopie. Die is apart gezet.
save-repaired = Een deel van je opslag was beschadigd en het origineel is apart gezet. Verloren: { $lost }. De rest is bewaard.
solves-damaged = Je Sprint-tijden waren beschadigd, zonder goede kopie. Het origineel is apart gezet. Geredde tijden: { $count }.
lost-settings = { $count } van je opties
lost-records = { $count } van je records
lost-rounds = { $count } van je rondes
list-separator = {", "}
save-recovered = Alles wordt weer bewaard.
ended-elsewhere = Die ronde is in een ander venster of op een ander apparaat beëindigd.
photo-failed = Je voortgang is bewaard, je foto niet: { $cause }
progress-unsaved = Je laatste voortgang is niet bewaard. Exporteer die in de opties.
photo-unsaved = Je foto is niet bewaard.
cause-no-backup = het is geen voortgang van Linkslide
cause-newer = het komt uit een nieuwere Linkslide; werk het spel eerst bij
save-newer = Je opslag komt uit een nieuwere Linkslide. Die blijft intact en er wordt nu niets bewaard.
save-failed = Bewaren lukt niet, maar je kunt doorspelen: { $cause }

## Codes, boards and files

copy-code = Delen
copied = Gekopieerd.
copy-failed = Het klembord is niet te gebruiken.
code-about = Typ een code, plak een uitdaging of open een bord als tekst.
code-about-desktop = Typ een code, plak een uitdaging of open een bord als tekst of screenshot.
code-mistyped = Die code is fout of onvolledig. Codes beginnen met L of S en een cijfer.
code-newer = Die code komt uit een nieuwere Linkslide. Werk het spel bij.
paste = Plakken
paste-failed = Het klembord heeft geen tekst of is niet leesbaar.
erase = Wissen
open-file = Bestand…
your-board = Jouw bord
title-skipped = De titel ‘{ $title }’ is overgeslagen.
read-as-empty = Elke ‘{ $sign }’ is gelezen als leeg vak.
star-is-stone = Elke ‘*’ is gelezen als kei.
star-is-face = Elke ‘*’ is gelezen als steen. Een kei schrijf je als -1.
reading-file = Bezig met { $name }…
no-dialog = Er is geen bestandskiezer. Sleep het bestand naar het venster of installeer zenity.
file-refused = { $name } is onbruikbaar: { $cause }.
text-refused = Die tekst is onbruikbaar: { $cause }.
cause-other = { $a }
cause-empty = het is leeg
cause-not-picture = het is geen JPEG, PNG, WebP, GIF of BMP
cause-format = het formaat is { $a }; bewaar het eerst als JPEG of PNG
cause-pixels = { $a } × { $b } is meer dan 200 megapixel
cause-bytes = het is groter dan 200 MB
cause-damaged = het is beschadigd of afgebroken
cause-long-text = het is groter dan 1 MB, veel meer dan een bord
cause-not-text = het is geen leesbare foto, bord of voortgang
cause-no-board = er staat geen bord in
cause-nothing = er is geen code of bord gevonden
cause-cell = op regel { $a } is ‘{ $b }’ geen getal tot 65535 en geen losse letter
cause-ragged = regel { $a } heeft { $b ->
        [one] { $b } vak
       *[other] { $b } vakken
    }, maar de eerste rij { $c }
cause-brackets = tussen de haken op regel { $a } staat geen lijst van rijen
cause-comment = op regel { $a } kan # een vak of commentaar zijn; neem een ander teken of schrap het commentaar
cause-several = er staat meer dan één bord in
cause-size = een bord heeft 2 tot 60 rijen en kolommen
cause-large-link = Connect gaat tot 30x16, niet { $a }
cause-faces = het spel heeft 42 plaatjes, niet { $a }
cause-odd-face = plaatje ‘{ $a }’ komt een oneven aantal keer voor
cause-keys = sleutels (-3) zijn één paar, en sloten (-2) hebben ze nodig
cause-key-face = met sleutels gaan plaatjes tot 65534
cause-large-slide = Schuiven gaat tot 10x10, niet { $a }
cause-repeated = { $a } komt vaker voor en { $b } ontbreekt
cause-piece = een bord van { $a } heeft geen stukje { $b }
cause-count = een bord van { $a } bestaat niet uit { $b ->
        [one] { $b } getal
       *[other] { $b } getallen
    }
cause-number = ‘{ $a }’ is geen nummer van een stukje
cause-unpaired = de stenen op { $a } hebben geen zekere partner
cause-solved = het is al opgelost
cause-unsolvable = het is onoplosbaar, want twee stukjes zouden moeten ruilen
cause-pins = alleen de raadsels van het spel hebben vaste stukjes
cause-move = zet { $a } heeft niets om te schuiven
cause-gap-moves = zet { $a } heeft niets om te schuiven; de letters zeggen waar een stukje heen gaat, niet het gat

## Free play

preset-starter = Start
preset-small = Klein
preset-shisen = Shisen
preset-arcade = Vormen
preset-classic = Klassiek
tile-set = Stenen
tiles-classic = Klassiek
tiles-mahjong = Mahjong
tiles-back = Vorige stenen
tiles-on = Volgende stenen
usual-tiles = Per wereld
    .about = Elke bereikte wereld geeft zijn stenen. Dagpuzzels en races zijn voor iedereen gelijk.
faces = Plaatjes
stones = Keien
ice = IJs
locks = Sloten
clock-tiles = Klokken
    .about = Minder tijd, en elk paar klokken geeft tien seconden.
border = Rand
border-open = Open
border-closed = Muur
difficulty = Niveau
difficulty-easy = Licht
difficulty-normal = Gewoon
difficulty-hard = Zwaar
timed = Tijdslimiet
    .about = Drie seconden per paar, en paren geven wat terug.
strict = Streng
    .about = Vastlopen wacht op Terug of Schudden.
gravity = Zwaartekracht
gravity-none = Geen
    .about = Stenen blijven liggen.
gravity-down = Vallen
    .about = Stenen vallen na elk paar.
gravity-up = Stijgen
    .about = Stenen stijgen na elk paar.
gravity-left = Links
    .about = Stenen schuiven naar links.
gravity-right = Rechts
    .about = Stenen schuiven naar rechts.
gravity-split-horizontal = Uiteen
    .about = Stenen gaan naar links en rechts.
gravity-split-vertical = Uiteen
    .about = Stenen gaan naar boven en onder.
gravity-gather-horizontal = Samen
    .about = Links en rechts komen samen.
gravity-gather-vertical = Samen
    .about = Boven en onder komen samen.
gravity-turning = Draaien
    .about = De zwaartekracht draait een kwart per paar.

## Pictures

own-picture = Eigen
other-picture = Andere…
crop = Uitsnede
    .left = Uitsnede naar links
    .right = Uitsnede naar rechts
    .up = Uitsnede omhoog
    .down = Uitsnede omlaag
whole = Heel
picture-best = { $name }: record { $time } en { $moves ->
        [one] { $moves } zet
       *[other] { $moves } zetten
    }
picture-finished = { $name }: af
gentle = Licht schudden
    .about = Maar een paar zetten van de oplossing.
for-child = Voor een kind
    .about = een paar grote stukken, geen klok
album = Album
    .about = Je foto’s blijven op dit apparaat tot je ze wist.
album-full = Het album is vol. Wis een foto voor een nieuwe.
add = Nieuw
rotate = Draaien
delete = Wissen
confirm-delete = Deze foto wissen?
    .about = Hij is dan voorgoed weg. Een open puzzel gaat verder met cijfers.
    .yes = Wissen
    .no = Bewaren
picture-numbers = Cijfers
picture-photo = Jouw foto
picture-harbour = Havenlichten
picture-balloons = Ballonnen
picture-reef = Koraalrif
picture-koi = Koivijver
picture-orbit = Verre baan
picture-aurora = Poolnacht
picture-lanterns = Lampionfeest
picture-jungle = Toekanwoud
picture-desert = Karavaan
picture-library = Boekenkat
picture-canal = De gracht
picture-autumn = Herfsttrein

## How to play

help-link-join = Verbind gelijke stenen
    .about = Kies twee stenen met hetzelfde plaatje. Ze verdwijnen als een lijn door lege vakken ze verbindt. Maak het bord leeg om te winnen.
help-link-turns = Hooguit twee bochten
    .about = De lijn mag twee bochten maken, en buitenom gaan als er geen muur is.
help-link-blocked = Drie is te veel
    .about = Deze twee moeten wachten. Kan er niets meer, dan wordt er oplosbaar geschud.
help-link-gravity = Let op de pijlen
    .about = Op sommige borden schuiven de stenen na elk paar aan. De pijlen tonen waarheen.
help-link-stones = Keien blijven
    .about = Een kei heeft geen partner, verspert lijnen en beweegt nooit. Je wint als alleen keien over zijn.
help-link-ice = IJs smelt
    .about = Een bevroren steen kun je niet kiezen. Verbind een steen ernaast en hij ontdooit.
help-link-keys = Sleutels en sloten
    .about = Sloten zijn als keien tot je de twee sleutels verbindt. Dan verdwijnen ze.
help-link-clocks = Klokken geven tijd
    .about = Elk paar klokken geeft tien seconden.
help-slide-goal = Maak de plaat heel
    .about = Zet elk stukje goed, met het gat rechtsonder. Dan verschijnt het laatste stukje.
help-slide-move = Schuif in het gat
    .about = Klik, sleep of veeg een stukje naast het gat.
help-slide-run = Meer tegelijk
    .about = Kies een stukje verderop in de rij of kolom van het gat. Elk verschoven stukje is een zet.
help-slide-rows = Begin bovenaan
    .about = Maak de bovenste rij af, dan de volgende. Cijfers of een hint helpen.
help-slide-ends = De laatste twee samen
    .about = Parkeer 3 in de hoek en 4 eronder. Schuif 3 naar links en 4 omhoog: klaar.
help-slide-last = Onderaan per kolom
    .about = Parkeer 13 op de plek van 9, met 9 rechts ervan. Schuif 13 omlaag en 9 naar links. Herhaal en draai de laatste drie.
help-link-controls =
    .keyboard = Rechts klikken licht gelijke stenen op. Pijlen bewegen de cursor, met Shift over gaten. Spatie kiest, Esc pauzeert.
    .touch = Tik om te kiezen, of houd vast om gelijke op te lichten. Knijp om te zoomen en sleep om te schuiven.
    .pad = Het kruis of de linkerstick beweegt de cursor, de rechter springt over gaten. (A) kiest, Start pauzeert.
help-slide-controls =
    .keyboard = Een pijl schuift een stukje die kant op, Esc pauzeert. Terug telt als zet.
    .touch = Tik of veeg een stukje. Zoom en schuif met twee vingers. Terug telt als zet.
    .pad = Het kruis of een stick schuift een stukje, Start pauzeert. Terug telt als zet.

## For screen readers

said-board = Bord
said-place = kolom { $column }, rij { $row }
said-empty = leeg
said-stone = kei
said-frozen = bevroren
said-lock = slot
said-key = sleutel
said-clock = klok
said-pinned = vast
said-turning = Hierna: { $way }.
said-hinted = hint
said-gap = gat
said-piece = stukje { $piece }
said-home = op zijn plek
said-linked = { $face } verbonden. Paren over: { $pairs }.
said-undone = Teruggezet.
said-shuffled = Geschud.
said-hint = { $face }: { $first } en { $second }.
said-slid = { $piece } staat nu op { $place }.
said-slide-next = Schuif nu { $piece }.
said-stars = Sterren: { $count } van 3.
said-lives = Levens: { $count }
mahjong =
    .suit-1 = tekens { $rank }
    .suit-2 = kringen { $rank }
    .suit-3 = bamboe { $rank }
    .honour-1 = oostenwind
    .honour-2 = zuidenwind
    .honour-3 = westenwind
    .honour-4 = noordenwind
    .honour-5 = witte draak
    .honour-6 = groene draak
    .honour-7 = rode draak

## The loading page of the web build

page =
    .title = Linkslide: Mahjong Connect en schuifpuzzel
    .description = Verbind gelijke stenen zoals in Mahjong Connect, of los een schuifpuzzel op. Gratis, in je browser.
    .loading = Laden…
    .starting = Starten…
    .reload = Herladen
    .selectAndCopy = Selecteer en kopieer dit.
    .close = Sluiten
    .yourName = Nederlands
    .done = Klaar
    .noWebGl = Linkslide heeft WebGL2 nodig. Zet hardwareversnelling aan of probeer een recente Firefox, Chrome of Safari.
    .noWasm = Deze browser kan het spel niet starten. Probeer een recente Firefox, Chrome of Safari.
    .download = Het spel kon niet worden geladen. Controleer je verbinding en herlaad.
    .graphicsLost = De browser heeft het beeld van het spel gestopt. Herlaad om verder te gaan.
    .crash = Sorry, een fout heeft het spel gestopt. Herlaad om verder te gaan.
    .pasteHere = Plak hier de code of het bord.
