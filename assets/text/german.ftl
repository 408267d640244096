# German, model-written. english.ftl has the originals.

language-name = Deutsch
language-tags = de

## Title

title-first = Link
title-second = slide
link = Shisen-Sho
link-about = Verbinde gleiche Steine mit höchstens zwei Knicken.
link-play = Spielen
link-continue = Weiter
link-setup = Frei
slide = Schieben
slide-about = Schiebe die Teile, bis das Bild stimmt.
slide-play = Spielen
slide-continue = Weiter
slide-setup = Bilder
levels = Reise
daily = Täglich
more-ways = Mehr Modi
records = Rekorde
open = Code
rules = Regeln
help = Anleitung
settings = Optionen
quit = Beenden
invite =
    .levels = Zwölf Welten warten
    .daily = Heute drei neue Spiele
    .arcade = wie weit?
    .riddles = ohne Uhr
    .free = nach Wahl
    .speed = auf Zeit
    .pictures = auch eigene
standing =
    .unfinished = Deine offene Runde
    .picture = Ein Bild mit { $size }
    .solved = { $count } gelöst
    .rival = vs. { $name }
    .average = Ø { $time }
    .waiting = { $count } offen
    .done = heute fertig

## Everywhere

back = Zurück
play = Spielen
continue = Weiter
size = { $columns } × { $rows }
decimal-sign = {","}
date = { $day }. { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sept.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    }
month = { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }
weekdays = M D M D F S S
columns = Spalten
rows = Reihen
more = Mehr
step =
    .more = mehr
    .fewer = weniger

## In a round

menu = Pause
undo = Zurück
redo = Vor
hint = Tipp
shuffle = Mischen
numbers = Zahlen
zoom = Zoom
change-picture = Bild ändern
time = Zeit
pairs-left = Paare
moves = Züge
shuffles = Gemischt
score = Punkte
par = Ziel
par-in = Ziel in
time-left = Restzeit
link-tip = Wähle zwei gleiche Steine, die eine Linie verbinden kann.
lesson-turns-0 = Wähle die markierten Steine: Eine Gerade verbindet sie.
lesson-turns-1 = Die Linie darf abknicken. Wähle diese beiden.
lesson-turns-2 = Sie darf zweimal abknicken, auch außen herum.
refused-faces = Diese Steine haben verschiedene Motive.
refused-path = Kein Weg mit höchstens zwei Knicken verbindet sie.
refused-stone = Felsen bleiben. Such einen Weg vorbei.
refused-ice = Vereist. Verbinde einen Nachbarn, dann taut er.
stone-tip = Felsen versperren Wege und bewegen sich nie.
ice-tip = Eis taut, wenn ein Nachbarstein verbunden wird.
lock-tip = Verbinde beide Schlüssel, und alle Schlösser gehen auf.
clock-tip = Jedes Paar Uhren bringt zehn Sekunden.
unlocked = Die Schlösser gehen auf!
lesson-keys = Die Schlüssel sind frei. Verbinde sie.
lesson-clocks = Verbinde die markierten Uhren für zehn Sekunden.
lesson-turning = Verbinde das markierte Paar. Alles rutscht zum hellen Balken.
lesson-turned = Der Balken wandert nach jedem Paar.
refused-pin = Ein festes Teil bewegt sich nie.
refused-count = Dafür reichen die Züge nicht.
moves-left = Restzüge
par-time = Ziel { $time }
    .left = Ziel in { $time }
life-lost = Kein Paar mehr! Mischen kostet ein Leben.
hint-earned = Eine Zehnerkombo bringt einen Tipp!
hint-doomed = Das Paar geht, doch die Sackgasse kommt.
offer-lost-for-good = Von hier aus geht das Feld nicht mehr auf.
deadlock = Kein Paar mehr, es wird gemischt.
no-hints-left = Keine Tipps mehr.
no-shuffles-left = Mischen ist aufgebraucht.
no-undo = Hier gibt es kein Zurück.
no-autoplay = Hier gibt es kein Autospiel.
helped = Mit Hilfe
practice = Übung
hint-undecided = Das Paar geht, führt aber vielleicht nicht zum Sieg.
price =
    .bronze = Dann bleibt nur Bronze. Drücke dafür noch einmal { $button }.
    .silver = Dann gibt es höchstens Silber. Drücke dafür noch einmal { $button }.
    .star = Das kostet einen Stern. Drücke dafür noch einmal { $button }.
photo-missing = Dein Bild fehlt auf diesem Gerät, darum gibt es Zahlen.
photo-stays = Freunde sehen Zahlen, denn dein Bild bleibt hier.
slide-tip = Wähle ein Teil in einer Linie mit der Lücke.
riddle-rule = Du hast keinen Zug zu viel. Feste Teile bleiben.

## Hints

hint-winning = Mit diesem Paar bleibt das Feld lösbar.
hint-reason =
    .only-link = Kein anderes Paar geht.
    .only-winning = Nur mit diesem Paar bleibt das Feld lösbar.
    .frees-keys = Das befreit die Schlüssel. Das Feld bleibt lösbar.
    .last-two = Die letzten zwei ihres Motivs. Das Feld bleibt lösbar.
    .all-four = Alle vier gehen jetzt. Das Feld bleibt lösbar.
offer-lost = Jetzt hilft nur noch Mischen.
offer-deadlock = Kein Paar geht mehr.
offer-no-moves = Keine Züge mehr.
offer-over-count = Die Züge reichen nicht mehr.
aim-count = Mit diesem Zug geht es noch.
offer-undo = Zurück
offer-shuffle = Mischen
go-back = { $steps } zurück
searching = Suche den kürzesten Weg …
aim-home = Bring die { $piece } an ihren Platz.
aim-park = Parke die { $piece } am Platz der { $other }.
aim-below = Bring die { $piece } unter die { $other }.
aim-beside = Bring die { $piece } rechts neben die { $other }.
aim-turn-in = Dreh { $piece } und { $other } gemeinsam hinein.
aim-untangle = Die { $other } steckt hinter der { $piece }: Hol beide heraus und wieder hinein.
aim-last-three = Dreh die letzten drei, bis sie passen.
aim-shortest = Kürzester Weg: noch { $moves }.
aim-short = Bester gefundener Weg: noch { $moves }.

## Pause and result

paused = Pause
resume = Weiter
restart = Neustart
new-board = Neues Feld
play-one = Ein Zug
play-all = Alle Züge
show-solution = Lösung
copy-board = Feld kopieren
title-screen = Startseite
link-won = Abgeräumt!
slide-won = Gelöst!
perfect = Perfekt
    .about = { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }: Kürzer geht es nicht.
pasted =
    .solved = Diese Züge lösen es
    .unsolved = Diese Züge lösen es nicht
try-it = Selbst lösen
opposite-moves = Umgekehrte Buchstaben würden es lösen. Sie sagen, wohin ein Teil geht, nicht die Lücke.
out-of-time = Zeit ist um
overtime = Ohne Uhr beenden
    .level = Ohne Uhr und Sterne beenden
relaxed-tip = „Entspannt“ in den Optionen hebt das Zeitlimit auf.
play-again = Noch mal
retry = Erneut
next-level = Nächstes Level
bigger-board = Größer
next-picture = Nächstes Bild
fewest-moves = Minimum
new-best = Rekord!
music = Musik
custom = Eigenes
count-pairs = { $count ->
        [one] Paar
       *[other] Paare
    }
count-moves = { $count ->
        [one] Zug
       *[other] Züge
    }
points = Punkte
count-moves-left = { $count ->
        [one] Zug übrig
       *[other] Züge übrig
    }
best-score = Rekord { $best }
part-of = { $number } von { $all }
level-number = Level { $number }
world-opens = Eine neue Welt mit ihren Steinen!
nearer =
    .tiles = Noch { $count } Level bis „{ $world }“ mit neuen Steinen
    .world = Noch { $count } Level bis „{ $world }“
    .end = Noch { $count } Level bis zum Ende der Reise
journey-done = Die Reise ist geschafft!
stars-of = { $stars } von { $all } Sternen
finale = Rückblick
skip = Weiter
stars = Sterne
best-times = Bestzeiten
bonus = Bonusfeld
    .opens = Deine Sterne öffnen ein Bonusfeld!
    .waits = Ein Bonusfeld wartet
    .missing = Noch { $count ->
        [one] { $count } Stern
       *[other] { $count } Sterne
    } bis zum Bonusfeld
    .left = Noch { $count ->
        [one] ist { $count } Bonusfeld
       *[other] sind { $count } Bonusfelder
    } offen.
    .world-1 = Der Tresor
    .world-2 = Das Windrad
    .world-3 = Gräten
    .world-4 = Der Damm
    .world-5 = Der Eiskern
    .world-6 = Das Zifferblatt
    .world-7 = Das Feuerrad
    .world-8 = Der alte Tempel
    .world-9 = Die Sanduhr
    .world-10 = Das Regal
    .world-11 = Die Zugbrücke
    .world-12 = Der wilde Zug
world-back = Vorige Welt
world-on = Nächste Welt
offer-slide-levels = Neu beim Schieben? Es beginnt mit drei Zügen.
learn = Lernen
three-stars-in = drei Sterne in { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }
slide-lesson-slide = Wähle ein Teil neben der Lücke. { $moves ->
        [one] { $moves } Zug reicht
       *[other] { $moves } Züge reichen
    }.
slide-lesson-turn = Die Teile können nur im Kreis wandern. { $moves ->
        [one] { $moves } Zug reicht
       *[other] { $moves } Züge reichen
    }.
slide-lesson-first-piece = Bring zuerst die 1 an ihren Platz und lass sie dort.
slide-lesson-row-end = Die letzten zwei einer Reihe gehen zusammen. Der Tipp zeigt wie.
slide-lesson-last-rows = Die letzten zwei Reihen gehen spaltenweise. Der Tipp zeigt wie.
slide-lesson-plan = Erst schauen: Es geht in { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }.
slide-lesson-one-row-done = Die oberste Reihe steht. Weiter mit der nächsten.
slide-lesson-whole = Reihe für Reihe, die letzten zwei spaltenweise.
slide-stars-1 = Zum zweiten Stern { $count ->
        [one] fehlte { $count } Zug
       *[other] fehlten { $count } Züge
    }.
slide-stars-2 = Zum dritten Stern { $count ->
        [one] fehlte { $count } Zug
       *[other] fehlten { $count } Züge
    }.
slide-stars-3 = Ziel erreicht!
slide-levels-done = Ganz oben!
    .about = Jetzt hält dich kein Feld mehr auf.
on-to-speed = Auf zu Tempo
world-1 = Erste Paare
world-2 = Fallen und Steigen
    .lesson = Verbinde das markierte Paar, und die Lücken schließen sich.
world-3 = Felsen
    .lesson = Felsen sperren Linien. Das markierte Paar kommt vorbei.
world-4 = Alles treibt zur Seite
    .lesson = Verbinde das markierte Paar. Die Steine folgen den Pfeilen.
world-5 = Eis
    .lesson = Verbinde das markierte Paar, damit das Eis daneben taut.
world-6 = Die Mitte teilt sich
    .lesson = Verbinde das markierte Paar, und alles weicht von der Linie.
world-7 = Alles zur Mitte
    .lesson = Verbinde das markierte Paar, und alles rückt zur Linie.
world-8 = Mauern
    .lesson = Eine Mauer sperrt den Rand. Beginne beim markierten Paar.
world-9 = Alles in Bewegung
    .lesson = Felsen halten Steine auf. Verbinde das markierte Paar.
world-10 = Viele Motive
    .lesson = Hier liegen Paare weit auseinander. Folge der Linie.
world-11 = Große Felder treiben
    .lesson = Auch Eis bewegt sich. Verbinde das markierte Paar.
world-12 = Die schwersten Felder
was-helped = Gut gespielt! Mit Hilfe gibt es keinen Rekord.
was-undone = Mit Zurück gibt es keinen Rekord.
was-repeat = Gut gespielt! Rekorde gibt es nur im ersten Versuch.
was-gentle = Leicht gemischt gibt es keinen Rekord.
confirm-restart = Dieses Feld neu starten?
    .about = Deine Züge gehen verloren.
    .yes = Neustart
    .no = Weiter
confirm-second-try = Dieses Rätsel neu starten?
    .about = Ein zweiter Versuch bringt höchstens Silber.
    .yes = Neustart
    .no = Weiter
confirm-end-run = Diesen Lauf beenden?
    .about = Die Punkte zählen, wie sie sind.
    .yes = Beenden
    .no = Weiter
was-autoplayed = So geht es. Jetzt du!
stars-0 = Zu spät fertig, darum keine Sterne.
stars-1 = Das Ziel um { $time } verfehlt: zwei Sterne weniger.
stars-2 =
    .hint = Ein Tipp hat den dritten Stern gekostet.
    .solution = Die Lösung hat den dritten Stern gekostet.
    .shuffle = Mischen hat den dritten Stern gekostet.
    .deadlock = Eine Sackgasse hat den dritten Stern gekostet.
stars-3 = Ziel erreicht, ohne Tipp und Mischen.
confirm = Neue Runde starten?
    .about = Deine offene Runde wird aufgegeben.
    .yes = Neue Runde starten
    .no = Offene fortsetzen

## Levels, daily puzzles and records

arcade = Arcade
arcade-boards = Feld um Feld, neun Arten Schwerkraft, dann Felsen und Eis.
arcade-lives = Eine Sackgasse kostet ein Leben. Ein leeres Feld bringt eins.
arcade-time = Jedes Feld gibt weniger Zeit. Der Rest wird zu Punkten.
arcade-hints = Eine Zehnerkombo bringt einen Tipp. Es gibt kein Zurück.
new-run = Neuer Lauf
end-run = Beenden
continue-run = Weiter bei Feld { $board }
next-board = Nächstes Feld
board = Feld
board-number = Feld { $board }
time-bonus = Zeitbonus
life-earned = Ein Leben mehr: Du hast jetzt { $lives }.
out-of-lives = Kein Leben mehr
run-ended = Lauf beendet
top-ten = Arcade-Top-10
no-runs = Hier stehen bald deine zehn besten Läufe.
run-place = Dieser Lauf ist Nr. { $place } deiner Top 10.
riddles = Rätsel
    .about = Ohne Uhr und Mischen: Die Reihenfolge ist alles.
grade-1 = Zum Aufwärmen
grade-2 = Knifflig
grade-3 = Vertrackt
grade-4 = Teuflisch
slide-riddles = Rätsel
    .about = Löse jedes ohne einen Zug zu viel. Zurück ist frei.
    .tip = Löse es in genau { $moves } Zügen. Zurück ist frei.
    .pins = Löse es in genau { $moves } Zügen. Feste Teile bleiben.
riddle-won = Rätsel gelöst!
riddle-odds = Der Zufall gewinnt etwa eines von { $odds } Spielen.
riddle-star =
    .rule = Ein Tipp kostet den Stern, bis du es an einem anderen Tag allein löst.
    .hint = So bleibt es lösbar. Der Stern wartet auf einen anderen Tag.
    .later = Für den Stern löse es an einem anderen Tag ohne Hilfe.
    .now = Für den Stern starte neu und löse es ohne Hilfe.
next-riddle = Nächstes Rätsel
idea-pairing = Vier gleiche Steine lassen sich dreifach paaren. Wähle gut.
idea-gravity = Schau, wo die Steine landen.
idea-stone = Lass nichts hinter den Felsen zurück.
idea-ice = Eis braucht einen Nachbarn zum Tauen.
idea-wall = Außen herum führt kein Weg.
idea-mixed = Achte auf Felsen und Eis.
streak = { $count ->
        [one] Serie begonnen
       *[other] { $count } Tage in Folge
    }
    .begin = Starte eine Serie
    .longest = längste: { $count }
    .late = Ein alter Tag rettet keine Serie.
    .current-figure = Tage in Folge
    .longest-figure = Längste Serie
today = Heute, { $date }
past-day = Das bringt Medaillen, rettet aber keine Serie.
    .begun = Beende das Begonnene, dann hält deine Serie.
month-back = Voriger Monat
month-on = Nächster Monat
medal =
    .gold = Gold
    .silver = Silber
    .bronze = Bronze
medal-missed =
    .gold = Gold um { $gap } verpasst.
    .silver = Silber um { $gap } verpasst.
gold-is = Gold: { $mark }
    .few = Gold für wenige Züge
    .first-try = Gold im ersten Versuch
first-try = auf Anhieb
stake =
    .no-undo = ohne Zurück
    .no-hint = ohne Tipp
weekday =
    .shapes = Formen
    .falling = Fallen
    .stones = Felsen
    .ice = Eis
    .tides = Gezeiten
    .walls = Mauern
    .keys = Schlüssel
riddle = Rätsel
daily-riddle = Tagesrätsel
    .tip = Denk nach: Gold gibt es ohne Zurück, Silber ohne Tipp.
    .first-try = Auf Anhieb gelöst
    .solved = Gelöst
next-daily = Weiter: { $puzzle }
share-day = Teilen
    .heading = Linkslide, { $date }
finish-yesterday = Gestriges beenden
no-records =
    .levels = Sammle Sterne auf der Reise, dann stehen sie hier.
    .daily = Löse ein tägliches Shisen-Sho ohne Hilfe für deine Zeiten.
    .link = Löse ein freies Feld ohne Hilfe für dein Tempo.
    .slide = Löse ein 4 × 4 ohne Hilfe für deine Zeiten.
    .speed = Löse ein Feld und sieh, wo deine Zeit bleibt.
    .arcade = Spiele einen Lauf für deine Bestwerte.
    .riddles = Löse ein Rätsel, dann steht es hier.
    .races = Schlage einen Rivalen und sieh deinen Aufstieg.
trend =
    .stars = Du hast { $count ->
        [one] { $now } Stern
       *[other] { $now } Sterne
    }{ $change }.
    .riddles = Du hast { $now } Rätsel gelöst{ $change }.
    .rivals = Du hast { $now } Rivalen besiegt{ $change }.
    .arcade = Ein guter Lauf bringt dir { $now }{ $change }.
    .link = In Bestform brauchst du pro Paar { $now }{ $change }.
    .slide = In Bestform brauchst du für 4 × 4 { $now }{ $change }.
    .daily = Fürs tägliche Shisen-Sho brauchst du { $now }{ $change }.
    .speed = Pro Feld brauchst du { $now }{ $change }.
change =
    .quicker = , { $by } weniger als um den { $date }
    .slower = , { $by } mehr als um den { $date }
    .more = , { $by } mehr als am { $date }
    .less = , { $by } weniger als am { $date }
    .since = , alles seit dem { $date }
charted =
    .stars = Sterne in beiden Spielen
    .riddles = Gelöste Rätsel
    .rivals = Besiegte Rivalen in beiden Spielen
    .arcade = Bestwert je Tag und Trend
    .link = Bestzeit pro Paar je Tag und Trend
    .slide = Bestzeit je Tag und Trend
    .daily = Zeit je Tag, auf 56 einfache Paare gerechnet, und Trend
records-about = Bestzeiten sind erste Versuche ohne Hilfe. Darunter steht dein letztes Spiel: Die Birne heißt Hilfe, der Pfeil Wiederholung.
best-time = Bestzeit
best-moves = Züge
average-of-five = Ø aus 5
face-count = { $count ->
        [one] { $count } Motiv
       *[other] { $count } Motive
    }
stone-count = { $count } Felsen
ice-count = { $count } vereist
lock-count = { $count ->
        [one] { $count } Schloss
       *[other] { $count } Schlösser
    }
link-result = gemischt: { $shuffles }
slide-result = { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }, { $rate }/s
speed = Tempo
speed-setup = Optionen
speed-tip = Die Uhr startet mit dem ersten Zug.
    .again = Diese Wiederholung zählt nicht.
solve-waits = Deine Zeit wartet bei { $time }.
clock-waits = Die Uhr startet mit { $count ->
        [one] dem ersten Zug
       *[other] Zug { $count }
    }.
scramble = Weiter
space-key = Leertaste
solves = Zeiten
    .about = Ein Schnitt streicht die besten und schlechtesten 5 %. Ein Abbruch (DNF) zählt als schlechteste Zeit.
export-csv = CSV-Export
abandoned = DNF
current = Jetzt
best = Beste
single = Einzel
    .about = Feld für Feld, mit Schnitt.
relay = Staffel
    .about = Jede Größe von { $size } bis 2 × 2, mit einer Uhr.
marathon = Marathon
    .about = Zehn Felder mit { $size }, mit einer Uhr.
splits =
    .none = Die Zeit wird so aufgeteilt
    .solve = Wo diesmal die Zeit blieb
    .recent = Wo zuletzt die Zeit blieb
    .fewest = Es wäre in { $count ->
        [one] { $count } Zug
       *[other] { $count } Zügen
    } gegangen.
    .times = Du brauchst { $times } × das Minimum.
    .short = Minimum { $count }
stage =
    .row = Reihe { $number }
    .last-rows = Letzte Reihen
    .fringe = Rand { $number }
    .last-pieces = Letzte drei
    .board = Feld { $number }
    .rest = Der Rest
average-of = Ao{ $count }
colours = Farben
fringes = Ränder
hover = Mausspur
    .about = Berührt die Maus die Lücke, folgt die Lücke ihr.
reversed = Tasten umkehren
    .about = Pfeile und WASD bewegen die Lücke statt eines Teils.
animated = Animation
    .about = Teile gleiten, statt zu springen.
rate = { $rate }/s
review = Ansehen
review-key = Ansehen bei Tempo
same-board = Gleiches Feld
delete-solve = Zeit löschen
confirm-delete-solve = Diese Zeit löschen?
    .about = Sie zählt dann nicht mehr.
    .yes = Löschen
    .no = Behalten
replay = Replay
step-back = Schritt zurück
step-on = Schritt vor
slower = Langsamer
faster = Schneller
analysis = Analyse
copy-moves = Züge kopieren
replay-best = Rekord ansehen
next-mistake = Nächste Marke
practise = Ab hier üben
was-practice = Gut geübt!
end-practice = Übung beenden
review-link =
    .mistake = Nach dem gestrichenen Paar war das Feld unlösbar. Das goldene hätte es gerettet.
    .reviewing = Paare werden geprüft: noch { $waiting }.
    .mistakes = Paare, die das Feld verdarben: { $count }.
    .unproved = Kein Paar hat das Feld nachweislich verdorben.
    .flawless = Kein Paar hat das Feld verdorben.
review-slide =
    .mistake = Der gestrichene Zug war ein Umweg. Der Pfeil zeigt den kürzesten Weg.
    .reviewing = Züge werden geprüft: noch { $waiting }.
    .mistakes = Züge, die ein Umweg waren: { $count }.
    .flawless = Kein Zug war ein Umweg.
    .unproved = Die Züge ließen sich nicht prüfen.

## The coach

coach =
    .class-cost = { $subject } kosteten dich { $figure }.
    .class = { $subject } übersiehst du oft.
    .long-looks = { $count ->
        [one] Eine lange Suche kostete
       *[other] { $count } lange Suchen kosteten
    } dich { $figure }.
    .losing-link = Nach Paar { $count } war das Feld unlösbar.
    .wrong-picks = Du hast { $count ->
        [one] { $count } Paar versucht, das nicht ging
       *[other] { $count } Paare versucht, die nicht gingen
    }.
    .steady = Gleichmäßig: Keine Suche dauerte über { $figure }.
    .slow-stage = { $subject }: { $figure } länger als sonst.
    .long-stage = { $subject }: { $figure } mehr als sonst.
    .over-par = { $subject }: { $figure } über dem Ziel.
    .over-found = { $subject }: { $figure } mehr als ein gefundener Weg.
    .due = { $subject }: Übe weiter, bis du meist unter { $figure } bleibst.
    .dozen = { $subject }: der größte Verlust in diesen zwölf Feldern, { $figure } mehr als sonst.
    .quick = Kein Abschnitt war langsamer als sonst.
    .at-par = Kein Zug über dem Ziel.
coach-example =
    .look = Dieses Paar lag frei, während du { $time } gesucht hast.
    .links = Dieses Paar lag { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    } lang frei.
    .losing-link = Ein anderes Paar hätte hier gewonnen.
pairs-of-class =
    .touching = Benachbarte Paare
    .straight = Paare auf einer Geraden
    .corner = Paare mit einem Knick
    .two-turns = Paare mit zwei Knicken
    .outside = Paare außen herum
    .far = Weit entfernte Paare
    .top = Paare oben
    .bottom = Paare unten
    .left = Paare links
    .right = Paare rechts
pair-class =
    .any = Jedes Paar
    .touching = Nachbarn
    .straight = Gerade
    .corner = Ein Knick
    .two-turns = Zwei Knicke
    .outside = Außen
    .far = Entfernt
    .top = Oben
    .bottom = Unten
    .left = Links
    .right = Rechts
hunt =
    .open = Diese Suche dauerte { $figure }, bei { $count ->
        [one] { $count } freien Paar
       *[other] { $count } freien Paaren
    }.
    .overlooked = Diese Suche dauerte { $figure }. Das Paar mit Linie lag seit { $count ->
        [one] { $count } Zug
       *[other] { $count } Zügen
    } frei.
    .summary = { $count ->
        [one] Eine lange Suche kostete
       *[other] { $count } lange Suchen kosteten
    } { $figure }.
habits = Wie lange du ein Paar suchst
    .rounds = Aus { $count ->
        [one] deiner letzten Runde
       *[other] deinen letzten { $count } Runden
    }.
    .wrong-picks = Fehlgriffe: { $count }.
stage-par = Das Ziel sind die wenigsten Züge für einen Abschnitt, von seinem Beginn an.
    .proved = Ziel { $count }
    .found = gefunden { $count }
best-found = Gefunden
stage-pause = { $time } Pause
practise-pairs = Üben · 1 Min.
find-the-link = Siegeszug finden
try-stage = Abschnitt üben
next-position = Andere Stellung
drill-tip =
    .riddle = Finde das Paar, das gewinnt.
    .pair = Nur ein Paar geht. Finde es.
    .clue = Ein Paar geht. Hinweis: { $clue }.
    .stage = { $stage }: Bring diese Teile an ihren Platz.
winning-link = Das Paar gewinnt. Jetzt räum ab.
spot-it = Adlerauge
    .of = von 10
    .found = Entdeckt
    .missed = Das war das Paar.
practised =
    .too-soon = Vor der Übung am { $date } dauerte es { $before }. Spiele ein paar Runden, um die Wirkung zu sehen.
    .better = Besser: { $before } vor der Übung am { $date }, seitdem { $since }.
    .no-better = Noch nicht besser: { $before } vor der Übung am { $date }, seitdem { $since }.

## Races

races = Rennen
    .about = Die Rivalen des Spiels, jeder mit festem Tempo. Ein Sieg öffnet alle, deren Zeit er schlägt.
friends = Freunde
    .about = Gewinne eine Runde und wähle „Duell“. Freunde bekommen einen Link und treten gegen dich an.
    .wins = Siege
    .losses = Verloren
wins-and-losses = { $wins } gewonnen, { $losses } verloren
your-turn = Du bist dran
challenge = Duell
invitation = Ich habe dieses Linkslide-Feld in { $time } geschafft. Bist du schneller? { $link }
invitation-behind = Ich habe dieses Linkslide-Rennen in { $time } geschafft, die Bestzeit ist { $best }. Du bist dran! { $link }
racer = Wer bist du?
name = Deutsch
    .about = Ein Name, wenn du magst
    .partly-shown = Einige Zeichen kann das Spiel nicht zeigen. Freunde sehen „{ $name }“.
    .none-shown = Diese Zeichen kann das Spiel nicht zeigen. Freunde sehen den Namen deines Tiers.
choose-animal = Wähle ein Tier
send = Duell senden
done = Fertig
challenges-you = { $name } fordert dich heraus
computer-challenges = Tritt gegen { $name } an, aus den Rivalen des Spiels
beat-time = Schlage { $time }
slide-in-order = Schiebe die Zahlen in die Reihenfolge.
start = Start
warm-up = Aufwärmen
warming-up = Aufwärmen
warmed-up = Das ist alles. Bereit fürs Rennen?
to-challenge = Zum Rennen
get-ready = Achtung
    .steered = Die Lücke folgt Maus oder Finger, wie bei Tempo.
go = Los!
you = Du
your-best = Dein Rekord
computer = Computer
with-help = mit Hilfe
try-number = { $try }. Versuch
place = { $place }.
of-racers = von { $count }
seconds = { $seconds } s
gap-ahead = { $gap } vorn
gap-behind = { $gap } zurück
lead-taken = Du führst!
lead-lost = Überholt!
leads = { $name } führt.
race-won = Sieg um { $margin }
race-placed = { $place } von { $all }
race-behind = { $name } war { $margin } schneller.
first-run-stands = Diesmal waren es { $time }. Dein erster Lauf zählt.
awaiting-friends = Niemand sonst hat dieses Feld gespielt.
led-throughout = Du lagst immer vorn.
led-at-last = Du hast mit dem letzten Zug überholt.
led-with =
    .link = Du hast { $count ->
        [one] { $count } Paar
       *[other] { $count } Paare
    } vor Schluss überholt.
    .slide = Du hast { $count } % vor Schluss überholt.
way-left = Restweg in Prozent
send-on = Senden
next-rival = Nächster Rivale
rival-opens = Als Nächstes: { $name }
    .quicker = Als Nächstes: { $name }, { $gap } schneller als das
own-pace = Dein Tempo: { $pace }
    .link = { $time } pro Paar
own-mark =
    .behind = Dein Rekord ist { $time }. Als Nächstes ist { $name } { $gap } schneller.
    .ahead = Dein Rekord ist { $time }, sogar { $gap } schneller als { $name }.
stretch =
    .gained = Von { $from } bis { $to } hast du { $figure } auf { $name } gutgemacht.
    .lost = Von { $from } bis { $to } hast du { $figure } auf { $name } verloren.
ladder-done = Du hast alle besiegt!
race-best = Gegen den Rekord
    .about = Level und freies Spiel zeigen ihn als Rivalen.
time-points = Punkte für Tempo: { $points }
bad-challenge =
    .damaged = Das Duell ist abgeschnitten oder verändert. Kopiere es noch einmal ganz.
    .newer = Das Duell stammt aus einem neueren Linkslide. Aktualisiere das Spiel.
    .long = Das ist viel zu lang für ein Duell.
    .illegal = Ein Lauf in dem Duell bricht die Regeln.
    .typed = Ein Duell ist zu lang zum Tippen. Kopiere es und wähle „Einfügen“.
    .long-run = Ein Lauf in dem Duell hat über 10.000 Schritte oder 100 Stunden.
animal =
    .fox = Fuchs
    .penguin = Pinguin
    .owl = Eule
    .frog = Frosch
    .panda = Panda
    .cat = Katze
    .dog = Hund
    .pig = Schwein
    .octopus = Krake
    .koala = Koala
    .tiger = Tiger
    .unicorn = Einhorn
    .snail = Schnecke
    .tortoise = Schildkröte
    .hedgehog = Igel
    .duck = Ente
    .goat = Ziege
    .chipmunk = Hörnchen
    .hare = Hase
    .horse = Pferd
    .eagle = Adler
    .cheetah = Gepard
    .shark = Hai
    .bat = Fledermaus
    .dragon = Drache

## Settings

language = Sprache
volume = Effekte
vibration = Vibration
    .about = Spüre jedes Paar.
text-size = Textgröße
percent-100 = 100 %
percent-125 = 125 %
percent-150 = 150 %
keys = Tasten
    .about = Wähle eine Taste zum Ändern.
    .press = Drücke ein Zeichen, oder Esc zum Abbrechen.
reset-keys = Standard
next-equal = Nächster gleicher
show-equals = Gleiche zeigen
go-back-key = Zurück bis lösbar
zoom-in = Größer
zoom-out = Kleiner
no-font = Für diese Sprache fehlt eine Schrift. Installiere Noto Sans CJK, für Thai Loma.
animation = Bewegung
autoplay = Autospiel
slow = Ruhig
normal = Normal
fast = Flott
off = Aus
instant = Sofort
full-screen = Vollbild
    .about = Den ganzen Bildschirm füllen.
symbols = Symbole
    .about = Schwarze Formen, auch ohne Farbsehen klar.
light-equals = Gleiche zeigen
    .about = Die Wahl eines Steins zeigt seine Partner.
relaxed = Entspannt
    .about = Level ohne Zeitlimit.
shortest-hints = Kurze Tipps
    .about = Tipps beim Schieben gehen den kürzesten Weg statt reihenweise.
hide-clock = Uhr verbergen
    .about = Die Zeit zählt weiter für Rekorde.
pause-when-away = Auto-Pause
    .about = Ein anderes Fenster hält die Uhr an.
backup = Dein Spielstand
    .about = Eine Datei, als Sicherung oder für ein anderes Gerät. Der Import behält die besseren Rekorde.
    .left-out = Die Datei fasst 200 MB. Ausgelassene älteste Bilder: { $count }.
export = Export
import = Import
exported = Dein Spielstand ist exportiert.
export-begun = Der Browser soll die Datei speichern. In einer anderen App tut er das nicht immer.
storage-not-kept = Dein Spielstand liegt in diesem Browser. Exportiere zur Sicherheit eine Kopie.
    .ios = Lege das Spiel auf den Home-Bildschirm, damit alles bleibt. Dort startet es leer: hier exportieren, dort importieren.
storage-ends = Hier geht dein Spielstand beim Schließen des Browsers verloren.
own-page = Im Tab spielen
export-failed = Die Datei ließ sich nicht schreiben: { $cause }
imported = Der Spielstand der Datei ist übernommen.
imported-nothing = Du hast schon alles aus dieser Datei.
font-offline = Die Sprache ließ sich nicht laden. Prüfe die Verbindung und versuche es erneut.
credits = Info
version = Version { $version }
notices = Lizenzen
no-browser = Kein Browser ließ sich öffnen.
credit-game = Linkslide
    .about = Code, Bilder, Symbole, Klänge, Musik und alle Übersetzungen stammen von einem KI-Modell. Lizenz: MIT oder Apache 2.0.
credit-faces = Motive
    .about = Twemoji, von Twitter, Inc. und anderen, skaliert. Lizenz CC BY 4.0: creativecommons.org/licenses/by/4.0. Mahjong-Steine von FluffyStuff, CC0.
credit-fonts = Schriften
    .about = Noto Sans, von Google: Lizenz Apache 2.0. Im Web auch Noto Sans SC, TC, JP, KR und Thai: SIL Open Font License 1.1.
credit-engine = Engine
    .about = Bevy, bevy_tweening und viele weitere Bibliotheken. Ihre Lizenzen stehen in NOTICES.txt.

## Saves

save-restored = Dein Spielstand war beschädigt. Er ist beiseitegelegt, die letzte gute Kopie gilt.
save-missing = Eine Datei deines Spielstands fehlte, ihre Kopie gilt.
moves-damaged = Deine letzten Züge waren beschädigt. Eine offene Runde geht vielleicht früher weiter.
save-damaged = Dein Spielstand war beschädigt, ohne gute Kopie. Er ist beiseitegelegt.
save-repaired = Ein Teil deines Spielstands war beschädigt, das Original ist beiseitegelegt. Verloren: { $lost }. Der Rest bleibt.
solves-damaged = Deine Tempo-Zeiten waren beschädigt, ohne gute Kopie. Das Original ist beiseitegelegt. Gerettete Zeiten: { $count }.
lost-settings = { $count } deiner Optionen
lost-records = { $count } deiner Rekorde
lost-rounds = { $count } deiner Runden
list-separator = {", "}
save-recovered = Alles ist wieder gespeichert.
ended-elsewhere = Die Runde wurde in einem anderen Fenster oder Gerät beendet.
photo-failed = Dein Spielstand ist gespeichert, dein Bild nicht: { $cause }
progress-unsaved = Dein neuester Stand ist nicht gespeichert. Exportiere ihn in den Optionen.
photo-unsaved = Dein Bild ist nicht gespeichert.
cause-no-backup = das ist kein Spielstand von Linkslide
cause-newer = das stammt aus einem neueren Linkslide; aktualisiere zuerst das Spiel
save-newer = Dein Spielstand stammt aus einem neueren Linkslide. Er bleibt unberührt, und nichts wird gespeichert.
save-failed = Speichern geht nicht, aber du kannst weiterspielen: { $cause }

## Codes, boards and files

copy-code = Teilen
copied = Kopiert.
copy-failed = Die Zwischenablage ist nicht nutzbar.
code-about = Gib einen Code ein, füge ein Duell ein oder öffne ein Feld als Text.
code-about-desktop = Gib einen Code ein, füge ein Duell ein oder öffne ein Feld als Text oder Screenshot.
code-mistyped = Der Code ist falsch oder unvollständig. Codes beginnen mit L oder S und einer Ziffer.
code-newer = Der Code stammt aus einem neueren Linkslide. Aktualisiere das Spiel.
paste = Einfügen
paste-failed = Die Zwischenablage ist ohne Text oder gesperrt.
erase = Löschen
open-file = Datei …
your-board = Dein Feld
title-skipped = Der Titel „{ $title }“ wurde übersprungen.
read-as-empty = Jedes „{ $sign }“ gilt als leerer Platz.
star-is-stone = Jedes „*“ gilt als Felsen.
star-is-face = Jedes „*“ gilt als Stein. Ein Felsen ist -1.
reading-file = { $name } wird geladen …
no-dialog = Hier fehlt ein Dateidialog. Zieh die Datei ins Fenster oder installiere zenity.
file-refused = { $name } geht nicht: { $cause }.
text-refused = Der Text geht nicht: { $cause }.
cause-other = { $a }
cause-empty = kein Inhalt
cause-not-picture = kein Bild als JPEG, PNG, WebP, GIF oder BMP
cause-format = das Format ist { $a }; speichere es zuerst als JPEG oder PNG
cause-pixels = { $a } × { $b } liegt über 200 Megapixeln
cause-bytes = größer als 200 MB
cause-damaged = beschädigt oder abgeschnitten
cause-long-text = über 1 MB, weit mehr als jedes Feld
cause-not-text = kein lesbares Bild, Feld oder Spielstand
cause-no-board = kein Feld darin
cause-nothing = kein Code und kein Feld gefunden
cause-cell = in Zeile { $a } ist „{ $b }“ weder eine Zahl bis 65535 noch ein Buchstabe
cause-ragged = Zeile { $a } hat { $b ->
        [one] { $b } Platz
       *[other] { $b } Plätze
    }, die erste Reihe aber { $c }
cause-brackets = die Klammern in Zeile { $a } enthalten keine Liste von Reihen
cause-comment = in Zeile { $a } kann # ein Platz oder ein Kommentar sein; nimm ein anderes Zeichen oder lösche den Kommentar
cause-several = mehr als ein Feld darin
cause-size = ein Feld braucht 2 bis 60 Reihen und Spalten
cause-large-link = Shisen-Sho geht bis 30x16, nicht { $a }
cause-faces = das Spiel hat 42 Motive, nicht { $a }
cause-odd-face = das Motiv „{ $a }“ kommt ungerade oft vor
cause-keys = Schlüssel (-3) gibt es als ein Paar, und Schlösser (-2) brauchen sie
cause-key-face = mit Schlüsseln gehen Motive bis 65534
cause-large-slide = Schiebepuzzles gehen bis 10x10, nicht { $a }
cause-repeated = { $a } kommt mehrfach vor und { $b } fehlt
cause-piece = ein Feld mit { $a } hat kein Teil { $b }
cause-count = ein Feld mit { $a } besteht nicht aus { $b ->
        [one] { $b } Zahl
       *[other] { $b } Zahlen
    }
cause-number = „{ $a }“ ist keine Nummer eines Teils
cause-unpaired = die Steine bei { $a } haben keinen sicheren Partner
cause-solved = schon gelöst
cause-unsolvable = unlösbar, denn zwei Teile müssten tauschen
cause-pins = nur die Rätsel des Spiels haben feste Teile
cause-move = Zug { $a } hat kein Teil zum Schieben
cause-gap-moves = Zug { $a } hat kein Teil zum Schieben; die Buchstaben sagen, wohin ein Teil geht, nicht die Lücke

## Free play

preset-starter = Start
preset-small = Klein
preset-shisen = Shisen
preset-arcade = Formen
preset-classic = Klassik
tile-set = Steine
tiles-classic = Klassik
tiles-mahjong = Mahjong
tiles-back = Vorige Steine
tiles-on = Nächste Steine
usual-tiles = Je nach Welt
    .about = Jede erreichte Welt schenkt ihre Steine. Tägliches und Rennen sehen für alle gleich aus.
faces = Motive
stones = Felsen
ice = Eis
locks = Schlösser
clock-tiles = Uhren
    .about = Weniger Zeit, und jedes Paar Uhren bringt zehn Sekunden.
border = Rand
border-open = Offen
border-closed = Mauer
difficulty = Stufe
difficulty-easy = Leicht
difficulty-normal = Normal
difficulty-hard = Schwer
timed = Zeitlimit
    .about = Drei Sekunden pro Paar, und Paare bringen etwas zurück.
strict = Streng
    .about = Eine Sackgasse wartet auf Zurück oder Mischen.
gravity = Schwerkraft
gravity-none = Keine
    .about = Die Steine bleiben liegen.
gravity-down = Fallen
    .about = Die Steine fallen nach jedem Paar.
gravity-up = Steigen
    .about = Die Steine steigen nach jedem Paar.
gravity-left = Links
    .about = Die Steine rücken nach links.
gravity-right = Rechts
    .about = Die Steine rücken nach rechts.
gravity-split-horizontal = Teilen
    .about = Die Steine weichen nach links und rechts.
gravity-split-vertical = Teilen
    .about = Die Steine weichen nach oben und unten.
gravity-gather-horizontal = Mitte
    .about = Links und rechts treffen sich.
gravity-gather-vertical = Mitte
    .about = Oben und unten treffen sich.
gravity-turning = Drehen
    .about = Die Schwerkraft dreht sich mit jedem Paar.

## Pictures

own-picture = Eigenes
other-picture = Anderes …
crop = Zuschnitt
    .left = Ausschnitt nach links
    .right = Ausschnitt nach rechts
    .up = Ausschnitt nach oben
    .down = Ausschnitt nach unten
whole = Ganz
picture-best = { $name }: Rekord { $time } und { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
picture-finished = { $name }: gelöst
gentle = Leicht mischen
    .about = Nur wenige Züge bis zur Lösung.
for-child = Für Kinder
    .about = wenige große Teile, keine Uhr
album = Album
    .about = Deine Bilder bleiben auf diesem Gerät, bis du sie löschst.
album-full = Das Album ist voll. Lösche ein Bild für ein neues.
add = Neu
rotate = Drehen
delete = Löschen
confirm-delete = Dieses Bild löschen?
    .about = Es ist dann weg. Ein offenes Puzzle geht mit Zahlen weiter.
    .yes = Löschen
    .no = Behalten
picture-numbers = Zahlen
picture-photo = Dein Bild
picture-harbour = Hafenlichter
picture-balloons = Ballonmorgen
picture-reef = Korallenriff
picture-koi = Koiteich
picture-orbit = Ferner Orbit
picture-aurora = Polarnacht
picture-lanterns = Laternenfest
picture-jungle = Tukanwald
picture-desert = Karawane
picture-library = Bücherkatze
picture-canal = Grachten
picture-autumn = Herbstzug

## How to play

help-link-join = Gleiches verbinden
    .about = Wähle zwei Steine mit gleichem Motiv. Sie verschwinden, wenn eine Linie sie durch freien Raum verbindet. Räum alles ab.
help-link-turns = Höchstens zwei Knicke
    .about = Die Linie darf zweimal abknicken und außen herum laufen, wenn keine Mauer da ist.
help-link-blocked = Drei sind zu viel
    .about = Diese beiden müssen warten. Geht nichts mehr, wird lösbar neu gemischt.
help-link-gravity = Achte auf die Pfeile
    .about = Auf manchen Feldern rücken die Steine nach jedem Paar auf. Die Pfeile zeigen wohin.
help-link-stones = Felsen bleiben
    .about = Ein Felsen hat keinen Partner, sperrt Linien und bleibt liegen. Sind nur noch Felsen da, gewinnst du.
help-link-ice = Eis taut
    .about = Ein vereister Stein ist nicht wählbar. Verbinde einen Nachbarn, dann taut er.
help-link-keys = Schlüssel öffnen
    .about = Schlösser sind wie Felsen, bis du beide Schlüssel verbindest. Dann verschwinden sie.
help-link-clocks = Uhren geben Zeit
    .about = Jedes Paar Uhren bringt zehn Sekunden.
help-slide-goal = Das Bild legen
    .about = Bring jedes Teil an seinen Platz, mit der Lücke unten rechts. Dann erscheint das letzte Teil.
help-slide-move = In die Lücke
    .about = Klicke, zieh oder wische ein Teil neben der Lücke.
help-slide-run = Mehrere auf einmal
    .about = Wähle ein ferneres Teil in der Reihe oder Spalte der Lücke. Jedes bewegte Teil ist ein Zug.
help-slide-rows = Von oben her
    .about = Erst die oberste Reihe, dann die nächste. Zahlen oder ein Tipp helfen.
help-slide-ends = Die letzten zwei zusammen
    .about = Parke die 3 in der Ecke und die 4 darunter. Schiebe die 3 nach links und die 4 hoch, fertig.
help-slide-last = Unten spaltenweise
    .about = Parke die 13 am Platz der 9, die 9 rechts davon. Schiebe die 13 hinunter und die 9 nach links. Wiederhole das und dreh die letzten drei.
help-link-controls =
    .keyboard = Ein Rechtsklick zeigt gleiche Steine. Pfeile bewegen den Cursor, mit Umschalt über Lücken. Die Leertaste wählt, Esc pausiert.
    .touch = Tippen wählt einen Stein, Halten zeigt gleiche. Zoome mit zwei Fingern und zieh zum Verschieben.
    .pad = Kreuz oder linker Stick bewegen den Cursor, der rechte springt über Lücken. (A) wählt, Start pausiert.
help-slide-controls =
    .keyboard = Ein Pfeil schiebt ein Teil in seine Richtung, Esc pausiert. Zurück zählt als Zug.
    .touch = Tippe oder wische ein Teil. Zoome und verschiebe mit zwei Fingern. Zurück zählt als Zug.
    .pad = Kreuz oder Stick schieben ein Teil, Start pausiert. Zurück zählt als Zug.

## For screen readers

said-board = Spielfeld
said-place = Spalte { $column }, Reihe { $row }
said-empty = leer
said-stone = Felsen
said-frozen = vereist
said-lock = Schloss
said-key = Schlüssel
said-clock = Uhr
said-pinned = fest
said-turning = Als Nächstes: { $way }.
said-hinted = Tipp
said-gap = Lücke
said-piece = Teil { $piece }
said-home = am Platz
said-linked = { $face } verbunden. Übrige Paare: { $pairs }.
said-undone = Zurückgenommen.
said-shuffled = Gemischt.
said-hint = { $face }: { $first } und { $second }.
said-slid = { $piece } liegt jetzt bei { $place }.
said-slide-next = Schiebe jetzt die { $piece }.
said-stars = Sterne: { $count } von 3.
said-lives = Leben: { $count }
mahjong =
    .suit-1 = Zahl { $rank }
    .suit-2 = Kreis { $rank }
    .suit-3 = Bambus { $rank }
    .honour-1 = Ostwind
    .honour-2 = Südwind
    .honour-3 = Westwind
    .honour-4 = Nordwind
    .honour-5 = weißer Drache
    .honour-6 = grüner Drache
    .honour-7 = roter Drache

## The loading page of the web build

page =
    .title = Linkslide: Shisen-Sho und Schiebepuzzle
    .description = Verbinde gleiche Steine wie bei Mahjong Connect oder löse das 15-Puzzle. Kostenlos im Browser.
    .loading = Lädt …
    .starting = Startet …
    .reload = Neu laden
    .selectAndCopy = Markiere und kopiere das.
    .close = Schließen
    .yourName = Deutsch
    .done = Fertig
    .noWebGl = Linkslide braucht WebGL2. Schalte die Hardwarebeschleunigung ein oder nimm ein aktuelles Firefox, Chrome oder Safari.
    .noWasm = Dieser Browser kann das Spiel nicht starten. Nimm ein aktuelles Firefox, Chrome oder Safari.
    .download = Das Spiel ließ sich nicht laden. Prüfe die Verbindung und lade neu.
    .graphicsLost = Der Browser hat dem Spiel die Grafik entzogen. Lade neu, um weiterzuspielen.
    .crash = Leider hat ein Fehler das Spiel gestoppt. Lade neu, um weiterzuspielen.
    .pasteHere = Füge hier den Code oder das Feld ein.
