# Polish, model-written. english.ftl has the originals.

language-name = Polski
language-tags = pl

## Title

title-first = Link
title-second = slide
link = Połącz
link-about = Łącz takie same kostki, z najwyżej dwoma zakrętami.
link-play = Graj
link-continue = Dalej
link-setup = Wolna gra
slide = Piętnastka
slide-about = Przesuwaj klocki i ułóż obrazek.
slide-play = Graj
slide-continue = Dalej
slide-setup = Obrazki
levels = Podróż
daily = Gra dnia
more-ways = Więcej trybów
records = Rekordy
open = Wpisz kod
rules = Zasady
help = Jak grać
settings = Opcje
quit = Wyjdź
invite =
    .levels = Dwanaście światów
    .daily = Dziś trzy nowe gry
    .arcade = jak daleko?
    .riddles = bez zegara
    .free = jak chcesz
    .speed = na czas
    .pictures = lub własny
standing =
    .unfinished = Niedokończona gra
    .picture = Obrazek { $size }
    .solved = gotowe: { $count }
    .rival = vs { $name }
    .average = śr. { $time }
    .waiting = czeka: { $count }
    .done = na dziś koniec

## Everywhere

back = Wstecz
play = Graj
continue = Dalej
size = { $columns } × { $rows }
decimal-sign = {","}
date = { $day } { $month ->
        [1] sty
        [2] lut
        [3] mar
        [4] kwi
        [5] maj
        [6] cze
        [7] lip
        [8] sie
        [9] wrz
        [10] paź
        [11] lis
       *[12] gru
    }
month = { $month ->
        [1] Styczeń
        [2] Luty
        [3] Marzec
        [4] Kwiecień
        [5] Maj
        [6] Czerwiec
        [7] Lipiec
        [8] Sierpień
        [9] Wrzesień
        [10] Październik
        [11] Listopad
       *[12] Grudzień
    } { $year }
weekdays = P W Ś C P S N
columns = Kolumny
rows = Wiersze
more = Więcej
step =
    .more = więcej
    .fewer = mniej

## In a round

menu = Pauza
undo = Cofnij
redo = Ponów
hint = Rada
shuffle = Tasuj
numbers = Liczby
zoom = Zoom
change-picture = Zmień obraz
time = Czas
pairs-left = Pary
moves = Ruchy
shuffles = Tasowania
score = Wynik
par = Cel
par-in = Do celu
time-left = Zostało
link-tip = Wybierz dwie takie same kostki, które połączy linia.
lesson-turns-0 = Wybierz zaznaczone kostki: łączy je prosta.
lesson-turns-1 = Linia może skręcić. Wybierz te dwie.
lesson-turns-2 = Może skręcić dwa razy, nawet po zewnętrznej.
refused-faces = Te kostki mają różne wzory.
refused-path = Nie łączy ich droga z dwoma zakrętami.
refused-stone = Kamienie zostają. Omiń je.
refused-ice = Lód. Połącz kostkę obok, a stopnieje.
stone-tip = Kamienie blokują drogę i stoją w miejscu.
ice-tip = Lód topnieje, gdy znika kostka obok.
lock-tip = Połącz dwa klucze, a kłódki się otworzą.
clock-tip = Każda para zegarów daje dziesięć sekund.
unlocked = Kłódki otwarte!
lesson-keys = Klucze mają już drogę. Połącz je.
lesson-clocks = Połącz zaznaczone zegary po dziesięć sekund.
lesson-turning = Połącz zaznaczoną parę. Kostki pójdą do jasnego paska.
lesson-turned = Pasek przesuwa się po każdej parze.
refused-pin = Przypięty klocek się nie rusza.
refused-count = Na to zabraknie ruchów.
moves-left = Zostało
par-time = cel { $time }
    .left = do celu { $time }
life-lost = Brak par! Tasowanie kosztuje życie.
hint-earned = Za kombo dziesięciu jest rada!
hint-doomed = Ta para się łączy, ale blokada jest pewna.
offer-lost-for-good = Stąd nie da się wyczyścić planszy.
deadlock = Brak par, więc kostki są tasowane.
no-hints-left = Nie ma już rad.
no-shuffles-left = Nie ma już tasowań.
no-undo = W tym trybie nie można cofać.
no-autoplay = W tym trybie nie ma autogry.
helped = Z pomocą
practice = Trening
hint-undecided = Ta para się łączy, ale może nie dać wygranej.
price =
    .bronze = Zostanie tylko brąz. Naciśnij „{ $button }” ponownie, jeśli chcesz.
    .silver = Będzie najwyżej srebro. Naciśnij „{ $button }” ponownie, jeśli chcesz.
    .star = To kosztuje gwiazdkę. Naciśnij „{ $button }” ponownie, jeśli chcesz.
photo-missing = Twojego zdjęcia tu nie ma, więc są liczby.
photo-stays = Znajomi zobaczą liczby, bo zdjęcie zostaje tutaj.
slide-tip = Wybierz klocek w jednej linii z luką.
riddle-rule = Masz ruchów na styk. Przypięte klocki stoją.

## Hints

hint-winning = Z tą parą wciąż da się wygrać.
hint-reason =
    .only-link = Innej pary nie ma.
    .only-winning = Tylko z tą parą da się wygrać.
    .frees-keys = Uwalnia klucze. Wciąż da się wygrać.
    .last-two = Ostatnie dwie z tym wzorem. Wciąż da się wygrać.
    .all-four = Teraz zejdą wszystkie cztery. Wciąż da się wygrać.
offer-lost = Teraz pomoże tylko tasowanie.
offer-deadlock = Nie ma już par.
offer-no-moves = Nie ma już ruchów.
offer-over-count = Zostało za mało ruchów.
aim-count = Z tym ruchem jeszcze się uda.
offer-undo = Cofnij
offer-shuffle = Tasuj
go-back = Cofnij o { $steps }
searching = Szukam najkrótszej drogi…
aim-home = Ustaw { $piece } na miejscu.
aim-park = Postaw { $piece } tam, gdzie ma być { $other }.
aim-below = Ustaw { $piece } pod { $other }.
aim-beside = Ustaw { $piece } na prawo od { $other }.
aim-turn-in = Wprowadź { $piece } i { $other } razem.
aim-untangle = { $other } utknął za { $piece }: wyprowadź oba i wprowadź znowu.
aim-last-three = Obracaj ostatnie trzy, aż się ułożą.
aim-shortest = Najkrótsza droga: jeszcze { $moves }.
aim-short = Najlepsza znaleziona: jeszcze { $moves }.

## Pause and result

paused = Pauza
resume = Wznów
restart = Od nowa
new-board = Nowa plansza
play-one = Jeden ruch
play-all = Wszystkie
show-solution = Rozwiązanie
copy-board = Kopiuj planszę
title-screen = Menu
link-won = Czysto!
slide-won = Ułożone!
perfect = Idealnie
    .about = { $count ->
        [one] { $count } ruch
        [few] { $count } ruchy
       *[many] { $count } ruchów
    }: mniej się nie da.
pasted =
    .solved = Te ruchy rozwiązują
    .unsolved = Te ruchy nie rozwiązują
try-it = Spróbuj
opposite-moves = Rozwiązałyby odwrotne litery. Litera mówi, dokąd idzie klocek, a nie luka.
out-of-time = Koniec czasu
overtime = Dokończ bez zegara
    .level = Dokończ bez zegara i gwiazdek
relaxed-tip = „Na luzie” w opcjach znosi limit czasu.
play-again = Jeszcze raz
retry = Powtórz
next-level = Dalej
bigger-board = Większa
next-picture = Dalej
fewest-moves = Minimum
new-best = Rekord!
music = Muzyka
custom = Własna
count-pairs = { $count ->
        [one] para
        [few] pary
       *[many] par
    }
count-moves = { $count ->
        [one] ruch
        [few] ruchy
       *[many] ruchów
    }
points = punkty
count-moves-left = { $count ->
        [one] ruch
        [few] ruchy
       *[many] ruchów
    }
best-score = rekord { $best }
part-of = { $number } z { $all }
level-number = Poziom { $number }
world-opens = Nowy świat i jego kostki!
nearer =
    .tiles = Jeszcze { $count ->
        [one] { $count } poziom
        [few] { $count } poziomy
       *[many] { $count } poziomów
    } do świata „{ $world }” i jego kostek
    .world = Jeszcze { $count ->
        [one] { $count } poziom
        [few] { $count } poziomy
       *[many] { $count } poziomów
    } do świata „{ $world }”
    .end = Jeszcze { $count ->
        [one] { $count } poziom
        [few] { $count } poziomy
       *[many] { $count } poziomów
    } do końca Podróży
journey-done = Podróż ukończona!
stars-of = Gwiazdki: { $stars } z { $all }
finale = Wspomnij
skip = Pomiń
stars = Gwiazdki
best-times = Najlepsze czasy
bonus = Bonus
    .opens = Gwiazdki otwierają bonus!
    .waits = Czeka plansza bonusowa
    .missing = Jeszcze { $count ->
        [one] { $count } gwiazdka
        [few] { $count } gwiazdki
       *[many] { $count } gwiazdek
    } do bonusu
    .left = Do przejścia jeszcze { $count ->
        [one] { $count } bonus
        [few] { $count } bonusy
       *[many] { $count } bonusów
    }.
    .world-1 = Skarbiec
    .world-2 = Wiatraczek
    .world-3 = Ości
    .world-4 = Tama
    .world-5 = Lodowe jądro
    .world-6 = Tarcza zegara
    .world-7 = Koło ognia
    .world-8 = Zaginiona świątynia
    .world-9 = Klepsydra
    .world-10 = Regał
    .world-11 = Most zwodzony
    .world-12 = Szalony pociąg
world-back = Poprzedni świat
world-on = Następny świat
offer-slide-levels = Pierwsza piętnastka? Zaczniemy od trzech ruchów.
learn = Naucz się
three-stars-in = trzy gwiazdki w { $moves ->
        [one] { $moves } ruchu
        [few] { $moves } ruchach
       *[many] { $moves } ruchach
    }
slide-lesson-slide = Wybierz klocek obok luki. Tylko { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
       *[many] { $moves } ruchów
    }.
slide-lesson-turn = Klocki chodzą tylko w kółko. Tylko { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
       *[many] { $moves } ruchów
    }.
slide-lesson-first-piece = Najpierw ustaw 1 i już jej nie ruszaj.
slide-lesson-row-end = Dwa ostatnie w wierszu wchodzą razem. Rada pokaże jak.
slide-lesson-last-rows = Dwa ostatnie wiersze układaj kolumnami. Rada pokaże jak.
slide-lesson-plan = Najpierw popatrz: da się w { $moves ->
        [one] { $moves } ruchu
        [few] { $moves } ruchach
       *[many] { $moves } ruchach
    }.
slide-lesson-one-row-done = Górny wiersz gotowy. Czas na następny.
slide-lesson-whole = Wiersz po wierszu, a dwa ostatnie kolumnami.
slide-stars-1 = Druga gwiazdka uciekła o { $count ->
        [one] { $count } ruch
        [few] { $count } ruchy
       *[many] { $count } ruchów
    }.
slide-stars-2 = Trzecia gwiazdka uciekła o { $count ->
        [one] { $count } ruch
        [few] { $count } ruchy
       *[many] { $count } ruchów
    }.
slide-stars-3 = Cel osiągnięty!
slide-levels-done = Sam szczyt!
    .about = Żadna plansza cię nie zatrzyma.
on-to-speed = Do Sprintu
world-1 = Pierwsze pary
world-2 = W dół i w górę
    .lesson = Połącz zaznaczoną parę i patrz, jak luki znikają.
world-3 = Kamienie
    .lesson = Kamienie blokują linie. Zaznaczona para je omija.
world-4 = Dryf w bok
    .lesson = Połącz zaznaczoną parę. Kostki pójdą za strzałkami.
world-5 = Lód
    .lesson = Połącz zaznaczoną parę, a lód obok stopnieje.
world-6 = Od środka
    .lesson = Połącz zaznaczoną parę, a kostki odejdą od linii.
world-7 = Do środka
    .lesson = Połącz zaznaczoną parę, a kostki podejdą do linii.
world-8 = Mury
    .lesson = Mur zamyka drogę dookoła. Zacznij od zaznaczonej pary.
world-9 = Kostki w ruchu
    .lesson = Kamienie trzymają kostki. Połącz zaznaczoną parę.
world-10 = Wiele wzorów
    .lesson = Tu pary leżą daleko. Idź za linią.
world-11 = Wielki dryf
    .lesson = Lód też się rusza. Połącz zaznaczoną parę.
world-12 = Najtrudniejsze
was-helped = Brawo! Z pomocą nie ma rekordu.
was-undone = Z cofaniem nie ma rekordu.
was-repeat = Brawo! Rekord daje tylko pierwsza próba.
was-gentle = Lekkie tasowanie nie daje rekordu.
confirm-restart = Zacząć tę planszę od nowa?
    .about = Twoje ruchy przepadną.
    .yes = Od nowa
    .no = Graj dalej
confirm-second-try = Zacząć zagadkę od nowa?
    .about = Druga próba daje najwyżej srebro.
    .yes = Od nowa
    .no = Graj dalej
confirm-end-run = Zakończyć tę serię?
    .about = Wynik zostanie zapisany.
    .yes = Zakończ
    .no = Graj dalej
was-autoplayed = To jeden ze sposobów. Teraz ty!
stars-0 = Po czasie, więc bez gwiazdek.
stars-1 = Cel przekroczony o { $time }: dwie gwiazdki mniej.
stars-2 =
    .hint = Rada kosztowała trzecią gwiazdkę.
    .solution = Rozwiązanie kosztowało trzecią gwiazdkę.
    .shuffle = Tasowanie kosztowało trzecią gwiazdkę.
    .deadlock = Blokada kosztowała trzecią gwiazdkę.
stars-3 = Cel osiągnięty, bez rad i tasowania.
confirm = Zacząć nową grę?
    .about = Niedokończona zostanie porzucona.
    .yes = Zacznij nową
    .no = Dokończ starą

## Levels, daily puzzles and records

arcade = Arkada
arcade-boards = Plansza za planszą: dziewięć grawitacji, potem kamienie i lód.
arcade-lives = Blokada kosztuje życie. Czysta plansza daje jedno.
arcade-time = Każda plansza ma mniej czasu. Reszta to punkty.
arcade-hints = Za kombo dziesięciu jest rada. Nie można cofać.
new-run = Nowa seria
end-run = Zakończ
continue-run = Dalej od planszy { $board }
next-board = Dalej
board = Plansza
board-number = plansza { $board }
time-bonus = Bonus
life-earned = Życie więcej, masz ich { $lives }.
out-of-lives = Koniec żyć
run-ended = Koniec serii
top-ten = Top 10 Arkady
no-runs = Tu będzie twoich dziesięć najlepszych serii.
run-place = Ta seria ma miejsce { $place } w twojej dziesiątce.
riddles = Zagadki
    .about = Bez zegara i tasowania: liczy się kolejność.
grade-1 = Na początek
grade-2 = Sprytne
grade-3 = Zawiłe
grade-4 = Piekielne
slide-riddles = Zagadki
    .about = Rozwiąż bez zbędnych ruchów. Cofanie jest darmowe.
    .tip = Rozwiąż w dokładnie { $moves } ruchach. Cofanie jest darmowe.
    .pins = Rozwiąż w dokładnie { $moves } ruchach. Przypięte stoją.
riddle-won = Rozwiązane!
riddle-odds = Na ślepo wygrywa się mniej więcej raz na { $odds }.
riddle-star =
    .rule = Rada kosztuje gwiazdkę, aż rozwiążesz bez pomocy innego dnia.
    .hint = Z tą parą da się wygrać. Gwiazdka poczeka na inny dzień.
    .later = Po gwiazdkę rozwiąż bez pomocy innego dnia.
    .now = Po gwiazdkę zacznij od nowa, bez pomocy.
next-riddle = Następna
idea-pairing = Cztery kostki łączą się na trzy sposoby. Wybierz dobrze.
idea-gravity = Zobacz, gdzie spadną kostki.
idea-stone = Nie zostawiaj nic za kamieniami.
idea-ice = Lód potrzebuje sąsiada, żeby stopnieć.
idea-wall = Nie ma drogi dookoła.
idea-mixed = Uważaj na kamienie i lód.
streak = { $count ->
        [1] Passa zaczęta
       *[other] { $count } dni z rzędu
    }
    .begin = Zacznij passę
    .longest = rekord: { $count }
    .late = Miniony dzień nie ratuje passy.
    .current-figure = Dni z rzędu
    .longest-figure = Najdłuższa
today = Dziś, { $date }
past-day = Daje medale, ale nie ratuje passy.
    .begun = Dokończ zaczętą grę, a passa potrwa.
month-back = Poprzedni miesiąc
month-on = Następny miesiąc
medal =
    .gold = Złoto
    .silver = Srebro
    .bronze = Brąz
medal-missed =
    .gold = Strata do złota: { $gap }.
    .silver = Strata do srebra: { $gap }.
gold-is = Złoto: { $mark }
    .few = Złoto za mało ruchów
    .first-try = Złoto za pierwszą próbę
first-try = od razu
stake =
    .no-undo = bez cofania
    .no-hint = bez rady
weekday =
    .shapes = Kształty
    .falling = Spadanie
    .stones = Kamienie
    .ice = Lód
    .tides = Pływy
    .walls = Mury
    .keys = Klucze
riddle = Zagadka
daily-riddle = Zagadka dnia
    .tip = Pomyśl: złoto jest bez cofania, srebro bez rady.
    .first-try = Za pierwszym razem
    .solved = Rozwiązana
next-daily = Dalej: { $puzzle }
share-day = Wyślij
    .heading = Linkslide, { $date }
finish-yesterday = Dokończ wczorajszą
no-records =
    .levels = Zdobywaj gwiazdki w Podróży, a zobaczysz je tutaj.
    .daily = Przejdź dzienne Połącz bez pomocy, by zobaczyć czasy.
    .link = Przejdź wolną grę bez pomocy, by zobaczyć tempo.
    .slide = Ułóż 4 × 4 bez pomocy, by zobaczyć czasy.
    .speed = Ułóż planszę i zobacz, gdzie ucieka czas.
    .arcade = Zagraj serię, by zobaczyć wyniki.
    .riddles = Rozwiąż zagadkę, a zobaczysz ją tutaj.
    .races = Pokonaj rywala, by zobaczyć postępy.
trend =
    .stars = Masz { $count ->
        [one] { $now } gwiazdkę
        [few] { $now } gwiazdki
       *[many] { $now } gwiazdek
    }{ $change }.
    .riddles = Masz za sobą { $count ->
        [one] { $now } zagadkę
        [few] { $now } zagadki
       *[many] { $now } zagadek
    }{ $change }.
    .rivals = Masz za sobą { $count ->
        [one] { $now } rywala
        [few] { $now } rywali
       *[many] { $now } rywali
    }{ $change }.
    .arcade = Twoja dobra seria daje { $now }{ $change }.
    .link = W najlepszej formie para zajmuje ci { $now }{ $change }.
    .slide = W najlepszej formie 4 × 4 zajmuje ci { $now }{ $change }.
    .daily = Dzienne Połącz zajmuje ci { $now }{ $change }.
    .speed = Ułożenie zajmuje ci { $now }{ $change }.
change =
    .quicker = , o { $by } szybciej niż około { $date }
    .slower = , o { $by } wolniej niż około { $date }
    .more = , o { $by } więcej niż { $date }
    .less = , o { $by } mniej niż { $date }
    .since = , wszystko od { $date }
charted =
    .stars = Gwiazdki w obu grach
    .riddles = Rozwiązane zagadki
    .rivals = Pokonani rywale w obu grach
    .arcade = Najlepszy wynik dnia i trend
    .link = Najlepszy czas pary w dniu i trend
    .slide = Najlepszy czas dnia i trend
    .daily = Czas dnia w przeliczeniu na 56 zwykłych par i trend
records-about = Rekord to pierwsza próba bez pomocy. Niżej jest ostatnia gra: żarówka to pomoc, strzałka to powtórka.
best-time = Rekord
best-moves = Ruchy
average-of-five = Śr. z 5
face-count = { $count ->
        [one] { $count } wzór
        [few] { $count } wzory
       *[many] { $count } wzorów
    }
stone-count = { $count ->
        [one] { $count } kamień
        [few] { $count } kamienie
       *[many] { $count } kamieni
    }
ice-count = { $count } w lodzie
lock-count = { $count ->
        [one] { $count } kłódka
        [few] { $count } kłódki
       *[many] { $count } kłódek
    }
link-result = tasowania: { $shuffles }
slide-result = { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
       *[many] { $moves } ruchów
    }, { $rate }/s
speed = Sprint
speed-setup = Opcje
speed-tip = Zegar ruszy z pierwszym ruchem.
    .again = Powtórka planszy się nie liczy.
solve-waits = Zegar czeka na { $time }.
clock-waits = Zegar ruszy z { $count ->
        [1] pierwszym ruchem
       *[other] ruchem nr { $count }
    }.
scramble = Dalej
space-key = Spacja
solves = Czasy
    .about = Średnia pomija 5% najlepszych i najgorszych. Porzucenie (DNF) liczy się jako najgorsze.
export-csv = Eksport CSV
abandoned = DNF
current = Teraz
best = Rekord
single = Solo
    .about = Po jednej planszy, ze średnimi.
relay = Sztafeta
    .about = Każdy rozmiar od { $size } do 2 × 2, jeden czas.
marathon = Maraton
    .about = Dziesięć plansz { $size }, jeden czas.
splits =
    .none = Czas będzie dzielony na te części
    .solve = Gdzie uciekł czas tym razem
    .recent = Gdzie ostatnio ucieka czas
    .fewest = Dało się w { $count ->
        [one] { $count } ruchu
        [few] { $count } ruchach
       *[many] { $count } ruchach
    }.
    .times = Robisz { $times } × minimum ruchów.
    .short = minimum { $count }
stage =
    .row = Wiersz { $number }
    .last-rows = Dolne wiersze
    .fringe = Brzeg { $number }
    .last-pieces = Ostatnie trzy
    .board = Plansza { $number }
    .rest = Reszta
average-of = Ao{ $count }
colours = Kolory
fringes = Brzegi
hover = Za myszą
    .about = Gdy mysz dotknie luki, luka idzie za nią.
reversed = Odwróć klawisze
    .about = Strzałki i WASD ruszają luką, nie klockiem.
animated = Animacja
    .about = Klocki suną, zamiast skakać.
rate = { $rate }/s
review = Przejrzyj
review-key = Przegląd w Sprincie
same-board = Ta sama plansza
delete-solve = Usuń ten czas
confirm-delete-solve = Usunąć ten czas?
    .about = Nie będzie się liczył.
    .yes = Usuń
    .no = Zostaw
replay = Powtórka
step-back = Krok wstecz
step-on = Krok dalej
slower = Wolniej
faster = Szybciej
analysis = Analiza
copy-moves = Kopiuj ruchy
replay-best = Obejrzyj rekord
next-mistake = Następny znak
practise = Graj stąd
was-practice = Dobry trening!
end-practice = Zakończ trening
review-link =
    .mistake = Po skreślonej parze nie dało się wygrać. Złota para uratowałaby planszę.
    .reviewing = Sprawdzam pary: jeszcze { $waiting }.
    .mistakes = Pary, które zepsuły planszę: { $count }.
    .unproved = Nie ma dowodu, że jakaś para zepsuła planszę.
    .flawless = Żadna para nie zepsuła planszy.
review-slide =
    .mistake = Skreślony ruch wydłużył drogę. Strzałka pokazuje najkrótszą.
    .reviewing = Sprawdzam ruchy: jeszcze { $waiting }.
    .mistakes = Ruchy, które wydłużyły drogę: { $count }.
    .flawless = Żaden ruch nie wydłużył drogi.
    .unproved = Nie udało się sprawdzić ruchów.

## The coach

coach =
    .class-cost = { $subject } zabrały ci { $figure }.
    .class = { $subject } najczęściej ci umykają.
    .long-looks = { $count ->
        [one] Jedno długie szukanie zabrało
        [few] { $count } długie szukania zabrały
       *[many] { $count } długich szukań zabrało
    } { $figure }.
    .losing-link = Po parze nr { $count } nie dało się wygrać.
    .wrong-picks = Nietrafione pary: { $count }.
    .steady = Równa gra: żadne szukanie nie trwało ponad { $figure }.
    .slow-stage = { $subject }: o { $figure } dłużej niż zwykle.
    .long-stage = { $subject }: o { $figure } więcej niż zwykle.
    .over-par = { $subject }: { $figure } ponad cel.
    .over-found = { $subject }: o { $figure } więcej niż znaleziona droga.
    .due = { $subject }: ćwicz dalej, aż zejdziesz poniżej { $figure }.
    .dozen = { $subject }: największa strata w tych dwunastu grach, { $figure } ponad normę.
    .quick = Żaden etap nie był wolniejszy niż zwykle.
    .at-par = Ani ruchu ponad cel.
coach-example =
    .look = Ta para była wolna przez { $time } szukania.
    .links = Ta para była wolna przez { $count ->
        [one] { $count } ruch
        [few] { $count } ruchy
       *[many] { $count } ruchów
    }.
    .losing-link = Inna para dałaby tu wygraną.
pairs-of-class =
    .touching = Pary sąsiednie
    .straight = Pary w linii prostej
    .corner = Pary z jednym zakrętem
    .two-turns = Pary z dwoma zakrętami
    .outside = Pary po zewnętrznej
    .far = Pary odległe
    .top = Pary u góry
    .bottom = Pary u dołu
    .left = Pary po lewej
    .right = Pary po prawej
pair-class =
    .any = Każda
    .touching = Sąsiednie
    .straight = Prosto
    .corner = Zakręt
    .two-turns = Dwa zakręty
    .outside = Dookoła
    .far = Odległe
    .top = Góra
    .bottom = Dół
    .left = Lewa
    .right = Prawa
hunt =
    .open = Szukanie trwało { $figure }, wolnych par: { $count }.
    .overlooked = Szukanie trwało { $figure }. Para z linią była wolna przez { $count ->
        [one] { $count } ruch
        [few] { $count } ruchy
       *[many] { $count } ruchów
    }.
    .summary = { $count ->
        [one] Jedno długie szukanie zabrało
        [few] { $count } długie szukania zabrały
       *[many] { $count } długich szukań zabrało
    } { $figure }.
habits = Jak długo szukasz pary
    .rounds = Z { $count ->
        [1] ostatniej gry
       *[other] ostatnich { $count } gier
    }.
    .wrong-picks = Nietrafione wybory: { $count }.
stage-par = Cel to najmniej ruchów na etap, od jego początku.
    .proved = cel { $count }
    .found = znaleziono { $count }
best-found = Znaleziono
stage-pause = przerwa { $time }
practise-pairs = Ćwicz · 1 min
find-the-link = Znajdź dobry ruch
try-stage = Ćwicz etap
next-position = Inny układ
drill-tip =
    .riddle = Znajdź parę, która wygrywa.
    .pair = Jest tylko jedna para. Znajdź ją.
    .clue = Jest jedna para. Trop: { $clue }.
    .stage = { $stage }: ustaw te klocki.
winning-link = Ta para wygrywa. Wyczyść resztę.
spot-it = Sokole oko
    .of = z 10
    .found = Trafione
    .missed = To była ta para.
practised =
    .too-soon = Przed treningiem { $date } trwało to { $before }. Zagraj kilka razy, by zobaczyć zmianę.
    .better = Lepiej: { $before } przed treningiem { $date }, potem { $since }.
    .no-better = Bez poprawy: { $before } przed treningiem { $date }, potem { $since }.

## Races

races = Wyścig
    .about = Rywale z gry, każdy ma stałe tempo. Wygrana otwiera wszystkich, których czas pobije.
friends = Znajomi
    .about = Wygraj i wybierz „Wyzwij”. Znajomi dostaną link i zmierzą się z tobą.
    .wins = Wygrane
    .losses = Porażki
wins-and-losses = Wygrane: { $wins }, porażki: { $losses }
your-turn = Twoja kolej
challenge = Wyzwij
invitation = Mój czas na tej planszy Linkslide to { $time }. Pobijesz mnie? { $link }
invitation-behind = Mój czas w tym wyścigu Linkslide to { $time }, a najlepszy to { $best }. Twoja kolej! { $link }
racer = Kim jesteś?
name = Polski
    .about = Dodaj imię, jeśli chcesz
    .partly-shown = Gra nie pokaże części znaków. Znajomi zobaczą „{ $name }”.
    .none-shown = Gra nie pokaże tych znaków. Znajomi zobaczą nazwę twojego zwierzaka.
choose-animal = Wybierz zwierzaka
send = Wyślij wyzwanie
done = Gotowe
challenges-you = { $name } rzuca ci wyzwanie
computer-challenges = Rywal z gry: { $name }
beat-time = Pobij { $time }
slide-in-order = Ułóż liczby po kolei.
start = Start
warm-up = Rozgrzej się
warming-up = Rozgrzewka
warmed-up = To wszystko. Ścigamy się?
to-challenge = Do wyścigu
get-ready = Uwaga
    .steered = Luka idzie za myszą lub palcem, jak w Sprincie.
go = Start!
you = Ty
your-best = Twój rekord
computer = komputer
with-help = z pomocą
try-number = próba { $try }
place = { $place }.
of-racers = z { $count }
seconds = { $seconds } s
gap-ahead = { $gap } z przodu
gap-behind = { $gap } z tyłu
lead-taken = Prowadzisz!
lead-lost = Wyprzedzają cię!
leads = { $name } prowadzi.
race-won = Wygrana o { $margin }
race-placed = { $place } z { $all }
race-behind = { $name } ma czas lepszy o { $margin }.
first-run-stands = Ta próba trwała { $time }. Liczy się pierwsza.
awaiting-friends = Nikt inny nie grał na tej planszy.
led-throughout = Prowadzenie od startu do mety.
led-at-last = Prowadzenie dał ci ostatni ruch.
led-with =
    .link = Prowadzenie na { $count ->
        [one] { $count } parę
        [few] { $count } pary
       *[many] { $count } par
    } przed końcem.
    .slide = Prowadzenie na { $count }% przed końcem.
way-left = Pozostała droga w procentach
send-on = Przekaż
next-rival = Dalej
rival-opens = Następny rywal: { $name }
    .quicker = Następny rywal: { $name }, czas lepszy o { $gap }
own-pace = Twoje tempo: { $pace }
    .link = { $time } na parę
own-mark =
    .behind = Twój rekord to { $time }. Następny rywal, { $name }, ma czas lepszy o { $gap }.
    .ahead = Twój rekord to { $time }. Nawet { $name } traci { $gap }.
stretch =
    .gained = Od { $from } do { $to } zyskujesz { $figure }. Rywal: { $name }.
    .lost = Od { $from } do { $to } tracisz { $figure }. Rywal: { $name }.
ladder-done = Wszyscy pokonani!
race-best = Ścigaj rekord
    .about = W poziomach i wolnej grze rekord jest rywalem.
time-points = Punkty za szybkość: { $points }
bad-challenge =
    .damaged = Wyzwanie jest ucięte lub zmienione. Skopiuj je całe jeszcze raz.
    .newer = Wyzwanie pochodzi z nowszego Linkslide. Zaktualizuj grę.
    .long = To o wiele za długie na wyzwanie.
    .illegal = Jedna z gier w wyzwaniu łamie zasady.
    .typed = Wyzwania nie da się wpisać. Skopiuj je i wybierz „Wklej”.
    .long-run = Jedna z gier w wyzwaniu ma ponad 10 000 kroków lub 100 godzin.
animal =
    .fox = Lis
    .penguin = Pingwin
    .owl = Sowa
    .frog = Żaba
    .panda = Panda
    .cat = Kot
    .dog = Pies
    .pig = Świnka
    .octopus = Ośmiornica
    .koala = Koala
    .tiger = Tygrys
    .unicorn = Jednorożec
    .snail = Ślimak
    .tortoise = Żółw
    .hedgehog = Jeż
    .duck = Kaczka
    .goat = Koza
    .chipmunk = Wiewiórka
    .hare = Zając
    .horse = Koń
    .eagle = Orzeł
    .cheetah = Gepard
    .shark = Rekin
    .bat = Nietoperz
    .dragon = Smok

## Settings

language = Język
volume = Efekty
vibration = Wibracje
    .about = Poczuj każdą parę.
text-size = Rozmiar tekstu
percent-100 = 100%
percent-125 = 125%
percent-150 = 150%
keys = Klawisze
    .about = Wybierz klawisz do zmiany.
    .press = Naciśnij literę lub znak, albo Esc, by anulować.
reset-keys = Reset
next-equal = Następna taka
show-equals = Pokaż takie same
go-back-key = Cofnij do błędu
zoom-in = Powiększ
zoom-out = Pomniejsz
no-font = Brak czcionki dla tego języka. Zainstaluj Noto Sans CJK, a dla tajskiego Loma.
animation = Ruch
autoplay = Autogra
slow = Wolno
normal = Zwykle
fast = Szybko
off = Wył.
instant = Od razu
full-screen = Pełny ekran
    .about = Gra zajmuje cały ekran.
symbols = Symbole
    .about = Czarne kształty, czytelne bez kolorów.
light-equals = Podświetlaj pary
    .about = Wybór kostki podświetla takie same.
relaxed = Na luzie
    .about = Poziomy bez limitu czasu.
shortest-hints = Krótkie rady
    .about = W piętnastce rada idzie najkrótszą drogą, nie wierszami.
hide-clock = Ukryj zegar
    .about = Czas nadal liczy się do rekordów.
pause-when-away = Autopauza
    .about = Zmiana okna zatrzymuje zegar.
backup = Twoje postępy
    .about = Jeden plik, na kopię lub inne urządzenie. Import zachowuje lepsze rekordy.
    .left-out = Plik mieści 200 MB. Pominięte stare zdjęcia: { $count }.
export = Eksport
import = Import
exported = Postępy wyeksportowane.
export-begun = Przeglądarka dostała plik do zapisu. W innej aplikacji może go nie zapisać.
storage-not-kept = Postępy są w tej przeglądarce. Dla pewności wyeksportuj kopię.
    .ios = Dodaj grę do ekranu głównego, by zachować postępy. Tam zaczyna pusta: zrób eksport tutaj, a import w jej opcjach.
storage-ends = Tutaj postępy znikną po zamknięciu przeglądarki.
own-page = Graj w karcie
export-failed = Nie udało się zapisać pliku: { $cause }
imported = Postępy z pliku zostały dodane.
imported-nothing = Masz już wszystko z tego pliku.
font-offline = Nie udało się pobrać języka. Sprawdź połączenie i spróbuj znowu.
credits = O grze
version = Wersja { $version }
notices = Licencje
no-browser = Nie udało się otworzyć przeglądarki.
credit-game = Linkslide
    .about = Kod, obrazki, symbole, dźwięki, muzykę i wszystkie tłumaczenia stworzył model AI. Licencja MIT lub Apache 2.0.
credit-faces = Wzory kostek
    .about = Twemoji, od Twitter, Inc. i innych autorów, przeskalowane. Licencja CC BY 4.0: creativecommons.org/licenses/by/4.0. Kostki mahjonga od FluffyStuff, CC0.
credit-fonts = Czcionki
    .about = Noto Sans, od Google: licencja Apache 2.0. W sieci także Noto Sans SC, TC, JP, KR i Thai: SIL Open Font License 1.1.
credit-engine = Silnik
    .about = Bevy, bevy_tweening i wiele innych bibliotek. Ich licencje są w NOTICES.txt.

## Saves

save-restored = Zapis był uszkodzony. Odłożono go i użyto ostatniej dobrej kopii.
save-missing = Brakowało pliku zapisu, więc użyto jego kopii.
moves-damaged = Ostatnie ruchy były uszkodzone. Gra może ruszyć z wcześniejszego miejsca.
save-damaged = Zapis był uszkodzony i nie miał dobrej kopii. Odłożono go.
save-repaired = Część zapisu była uszkodzona, oryginał odłożono. Utracono: { $lost }. Reszta została.
solves-damaged = Czasy Sprintu były uszkodzone i nie miały dobrej kopii. Oryginał odłożono. Uratowane czasy: { $count }.
lost-settings = opcje ({ $count })
lost-records = rekordy ({ $count })
lost-rounds = zapisane gry ({ $count })
list-separator = {", "}
save-recovered = Wszystko znów się zapisuje.
ended-elsewhere = Tę grę zakończono w innym oknie lub na innym urządzeniu.
photo-failed = Postępy są zapisane, ale zdjęcie nie: { $cause }
progress-unsaved = Ostatnie postępy nie są zapisane. Wyeksportuj je w opcjach.
photo-unsaved = Zdjęcie nie jest zapisane.
cause-no-backup = to nie plik postępów Linkslide
cause-newer = pochodzi z nowszego Linkslide; zaktualizuj grę
save-newer = Zapis pochodzi z nowszego Linkslide. Zostaje nietknięty i nic się teraz nie zapisuje.
save-failed = Nie da się zapisać, ale możesz grać: { $cause }

## Codes, boards and files

copy-code = Wyślij
copied = Skopiowano.
copy-failed = Schowek jest niedostępny.
code-about = Wpisz kod, wklej wyzwanie lub otwórz planszę z tekstu.
code-about-desktop = Wpisz kod, wklej wyzwanie lub otwórz planszę z tekstu albo zrzutu ekranu.
code-mistyped = Kod jest błędny lub niepełny. Zaczyna się od L lub S i cyfry.
code-newer = Kod pochodzi z nowszego Linkslide. Zaktualizuj grę.
paste = Wklej
paste-failed = W schowku nie ma tekstu lub nie można go czytać.
erase = Skasuj
open-file = Plik…
your-board = Twoja plansza
title-skipped = Pominięto tytuł „{ $title }”.
read-as-empty = Znak „{ $sign }” uznano za puste pole.
star-is-stone = Znak „*” uznano za kamień.
star-is-face = Znak „*” uznano za kostkę. Kamień to -1.
reading-file = Otwieram { $name }…
no-dialog = System nie ma okna wyboru pliku. Upuść plik na okno lub zainstaluj zenity.
file-refused = Nie można użyć { $name }: { $cause }.
text-refused = Nie można użyć tego tekstu: { $cause }.
cause-other = { $a }
cause-empty = jest pusty
cause-not-picture = to nie obraz JPEG, PNG, WebP, GIF ani BMP
cause-format = ma format { $a }; zapisz go jako JPEG lub PNG
cause-pixels = { $a } × { $b } to ponad 200 megapikseli
cause-bytes = ma ponad 200 MB
cause-damaged = jest uszkodzony lub ucięty
cause-long-text = ma ponad 1 MB, dużo więcej niż plansza
cause-not-text = to nie obraz, plansza ani plik postępów
cause-no-board = nie ma w nim planszy
cause-nothing = nie znaleziono kodu ani planszy
cause-cell = w wierszu { $a } „{ $b }” nie jest liczbą do 65535 ani jedną literą
cause-ragged = wiersz { $a } ma { $b ->
        [one] { $b } pole
        [few] { $b } pola
       *[many] { $b } pól
    }, a pierwszy ma { $c }
cause-brackets = nawiasy w wierszu { $a } nie zawierają listy wierszy
cause-comment = w wierszu { $a } znak # może być polem lub komentarzem; użyj innego znaku lub usuń komentarz
cause-several = jest w nim kilka plansz
cause-size = plansza ma od 2 do 60 wierszy i kolumn
cause-large-link = Połącz sięga 30x16, a nie { $a }
cause-faces = gra ma 42 wzory, a nie { $a }
cause-odd-face = wzór „{ $a }” występuje nieparzystą liczbę razy
cause-keys = klucze (-3) tworzą jedną parę, a kłódki (-2) ich wymagają
cause-key-face = z kluczami wzory sięgają 65534
cause-large-slide = piętnastka sięga 10x10, a nie { $a }
cause-repeated = { $a } się powtarza, a brakuje { $b }
cause-piece = plansza { $a } nie ma klocka { $b }
cause-count = planszy { $a } nie zrobi się z { $b ->
        [one] { $b } liczby
        [few] { $b } liczb
       *[many] { $b } liczb
    }
cause-number = „{ $a }” nie jest numerem klocka
cause-unpaired = kostki na { $a } nie mają pewnej pary
cause-solved = jest już ułożona
cause-unsolvable = nie ma rozwiązania, bo dwa klocki trzeba by zamienić
cause-pins = przypięte klocki są tylko w zagadkach gry
cause-move = ruch { $a } nie ma czego przesunąć
cause-gap-moves = ruch { $a } nie ma czego przesunąć; litery mówią, dokąd idzie klocek, a nie luka

## Free play

preset-starter = Start
preset-small = Mała
preset-shisen = Shisen
preset-arcade = Kształty
preset-classic = Klasyka
tile-set = Kostki
tiles-classic = Klasyka
tiles-mahjong = Mahjong
tiles-back = Poprzedni zestaw
tiles-on = Następny zestaw
usual-tiles = Jak w świecie
    .about = Każdy zdobyty świat daje swoje kostki. Gry dnia i wyścigi są takie same dla wszystkich.
faces = Wzory
stones = Kamienie
ice = Lód
locks = Kłódki
clock-tiles = Zegary
    .about = Mniej czasu, a para zegarów daje dziesięć sekund.
border = Brzeg
border-open = Otwarty
border-closed = Mur
difficulty = Układ
difficulty-easy = Łatwy
difficulty-normal = Zwykły
difficulty-hard = Trudny
timed = Na czas
    .about = Trzy sekundy na parę, a pary trochę oddają.
strict = Surowo
    .about = Blokada czeka na cofnięcie lub tasowanie.
gravity = Grawitacja
gravity-none = Brak
    .about = Kostki stoją w miejscu.
gravity-down = W dół
    .about = Kostki spadają po każdej parze.
gravity-up = W górę
    .about = Kostki wznoszą się po każdej parze.
gravity-left = W lewo
    .about = Kostki suną w lewo.
gravity-right = W prawo
    .about = Kostki suną w prawo.
gravity-split-horizontal = Od siebie
    .about = Kostki rozchodzą się na boki.
gravity-split-vertical = Od siebie
    .about = Kostki rozchodzą się w górę i w dół.
gravity-gather-horizontal = Do siebie
    .about = Boki schodzą się w środku.
gravity-gather-vertical = Do siebie
    .about = Góra i dół schodzą się w środku.
gravity-turning = Obrót
    .about = Grawitacja obraca się z każdą parą.

## Pictures

own-picture = Własny
other-picture = Inny…
crop = Kadr
    .left = Kadr w lewo
    .right = Kadr w prawo
    .up = Kadr w górę
    .down = Kadr w dół
whole = Całość
picture-best = { $name }: rekord { $time } i { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
       *[many] { $moves } ruchów
    }
picture-finished = { $name }: ułożone
gentle = Lekkie tasowanie
    .about = Tylko kilka ruchów do celu.
for-child = Dla dziecka
    .about = kilka dużych klocków, bez zegara
album = Album
    .about = Zdjęcia zostają na tym urządzeniu, aż je usuniesz.
album-full = Album jest pełny. Usuń zdjęcie, by dodać nowe.
add = Dodaj
rotate = Obróć
delete = Usuń
confirm-delete = Usunąć to zdjęcie?
    .about = Zniknie na zawsze. Zaczęta gra pójdzie dalej z liczbami.
    .yes = Usuń
    .no = Zostaw
picture-numbers = Liczby
picture-photo = Twoje zdjęcie
picture-harbour = Światła portu
picture-balloons = Balony o świcie
picture-reef = Rafa koralowa
picture-koi = Staw koi
picture-orbit = Daleka orbita
picture-aurora = Noc polarna
picture-lanterns = Święto lampionów
picture-jungle = Las tukanów
picture-desert = Karawana
picture-library = Kot i książki
picture-canal = Domy nad kanałem
picture-autumn = Jesienna kolej

## How to play

help-link-join = Łącz takie same
    .about = Wybierz dwie kostki z tym samym wzorem. Znikną, jeśli połączy je linia przez puste pola. Wyczyść planszę, by wygrać.
help-link-turns = Najwyżej dwa zakręty
    .about = Linia może skręcić dwa razy i iść po zewnętrznej, jeśli nie ma muru.
help-link-blocked = Trzy to za dużo
    .about = Te dwie muszą poczekać. Gdy nie ma par, kostki są tasowane tak, by dało się wygrać.
help-link-gravity = Patrz na strzałki
    .about = Na niektórych planszach kostki suną po każdej parze. Strzałki pokazują dokąd.
help-link-stones = Kamienie zostają
    .about = Kamień nie ma pary, blokuje linie i stoi. Wygrywasz, gdy zostaną same kamienie.
help-link-ice = Lód topnieje
    .about = Kostki w lodzie nie można wybrać. Połącz sąsiednią, a lód stopnieje.
help-link-keys = Klucze i kłódki
    .about = Kłódki są jak kamienie, aż połączysz oba klucze. Wtedy znikają.
help-link-clocks = Zegary dają czas
    .about = Każda para zegarów daje dziesięć sekund.
help-slide-goal = Ułóż obrazek
    .about = Ustaw wszystkie klocki, z luką w prawym dolnym rogu. Wtedy pojawi się ostatni.
help-slide-move = Wsuń w lukę
    .about = Kliknij lub przeciągnij klocek obok luki.
help-slide-run = Kilka naraz
    .about = Wybierz dalszy klocek w linii z luką. Każdy przesunięty to jeden ruch.
help-slide-rows = Zacznij od góry
    .about = Ułóż górny wiersz, potem następny. Pomogą liczby lub rada.
help-slide-ends = Dwa ostatnie razem
    .about = Postaw 3 w rogu, a 4 pod nią. Przesuń 3 w lewo i 4 w górę, i gotowe.
help-slide-last = Dół kolumnami
    .about = Postaw 13 na miejscu 9, a 9 na prawo. Przesuń 13 w dół i 9 w lewo. Powtórz, potem obróć ostatnie trzy.
help-link-controls =
    .keyboard = Prawy przycisk podświetla takie same kostki. Strzałki ruszają kursorem, z Shiftem przez luki. Spacja wybiera, Esc to pauza.
    .touch = Dotknij, by wybrać, lub przytrzymaj, by podświetlić takie same. Dwa palce powiększają, przeciąganie przesuwa.
    .pad = Krzyżak lub lewa gałka rusza kursorem, prawa skacze przez luki. (A) wybiera, Start to pauza.
help-slide-controls =
    .keyboard = Strzałka przesuwa klocek w swoją stronę, Esc to pauza. Cofnięcie to też ruch.
    .touch = Dotknij lub przesuń klocek. Dwa palce powiększają i przesuwają. Cofnięcie to też ruch.
    .pad = Krzyżak lub gałka przesuwa klocek, Start to pauza. Cofnięcie to też ruch.

## For screen readers

said-board = Plansza
said-place = kolumna { $column }, wiersz { $row }
said-empty = puste
said-stone = kamień
said-frozen = w lodzie
said-lock = kłódka
said-key = klucz
said-clock = zegar
said-pinned = przypięty
said-turning = Dalej: { $way }.
said-hinted = rada
said-gap = luka
said-piece = klocek { $piece }
said-home = na miejscu
said-linked = Połączono: { $face }. Zostało par: { $pairs }.
said-undone = Cofnięto.
said-shuffled = Potasowano.
said-hint = { $face }: { $first } i { $second }.
said-slid = { $piece } jest teraz tu: { $place }.
said-slide-next = Teraz przesuń { $piece }.
said-stars = Gwiazdki: { $count } z 3.
said-lives = Życia: { $count }
mahjong =
    .suit-1 = znaki, { $rank }
    .suit-2 = kółka, { $rank }
    .suit-3 = bambusy, { $rank }
    .honour-1 = wiatr wschodni
    .honour-2 = wiatr południowy
    .honour-3 = wiatr zachodni
    .honour-4 = wiatr północny
    .honour-5 = biały smok
    .honour-6 = zielony smok
    .honour-7 = czerwony smok

## The loading page of the web build

page =
    .title = Linkslide: Mahjong Connect i Piętnastka
    .description = Łącz takie same kostki jak w Mahjong Connect albo ułóż piętnastkę. Za darmo, w przeglądarce.
    .loading = Wczytywanie…
    .starting = Uruchamianie…
    .reload = Odśwież
    .selectAndCopy = Zaznacz to i skopiuj.
    .close = Zamknij
    .yourName = Polski
    .done = Gotowe
    .noWebGl = Linkslide wymaga WebGL2. Włącz przyspieszenie sprzętowe lub użyj aktualnego Firefoksa, Chrome albo Safari.
    .noWasm = Ta przeglądarka nie uruchomi gry. Użyj aktualnego Firefoksa, Chrome albo Safari.
    .download = Nie udało się pobrać gry. Sprawdź połączenie i odśwież.
    .graphicsLost = Przeglądarka odebrała grze grafikę. Odśwież, by grać dalej.
    .crash = Przepraszamy, błąd zatrzymał grę. Odśwież, by grać dalej.
    .pasteHere = Wklej tu kod lub planszę.
