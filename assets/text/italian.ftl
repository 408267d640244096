# Italian, model-written. english.ftl has the originals.

language-name = Italiano
language-tags = it

## Title

title-first = Link
title-second = slide
link = Collega
link-about = Unisci tessere uguali con al massimo due curve.
link-play = Gioca
link-continue = Continua
link-setup = Libero
slide = Quindici
slide-about = Fai scorrere i pezzi e ricomponi l’immagine.
slide-play = Gioca
slide-continue = Continua
slide-setup = Immagini
levels = Viaggio
daily = Del giorno
more-ways = Altri modi
records = Record
open = Usa codice
rules = Regole
help = Come si gioca
settings = Opzioni
quit = Esci
invite =
    .levels = Dodici mondi da vedere
    .daily = Tre giochi nuovi oggi
    .arcade = fin dove?
    .riddles = senza tempo
    .free = a scelta
    .speed = a tempo
    .pictures = o la tua
standing =
    .unfinished = La tua partita aperta
    .picture = Un’immagine { $size }
    .solved = { $count ->
        [one] { $count } risolto
       *[other] { $count } risolti
    }
    .rival = vs { $name }
    .average = media { $time }
    .waiting = { $count } da fare
    .done = fatto per oggi

## Everywhere

back = Indietro
play = Gioca
continue = Continua
size = { $columns } × { $rows }
decimal-sign = {","}
date = { $day } { $month ->
        [1] gen
        [2] feb
        [3] mar
        [4] apr
        [5] mag
        [6] giu
        [7] lug
        [8] ago
        [9] set
        [10] ott
        [11] nov
       *[12] dic
    }
month = { $month ->
        [1] Gennaio
        [2] Febbraio
        [3] Marzo
        [4] Aprile
        [5] Maggio
        [6] Giugno
        [7] Luglio
        [8] Agosto
        [9] Settembre
        [10] Ottobre
        [11] Novembre
       *[12] Dicembre
    } { $year }
weekdays = L M M G V S D
columns = Colonne
rows = Righe
more = Altro
step =
    .more = più
    .fewer = meno

## In a round

menu = Pausa
undo = Annulla
redo = Ripeti
hint = Aiuto
shuffle = Mescola
numbers = Numeri
zoom = Zoom
change-picture = Altra immagine
time = Tempo
pairs-left = Coppie
moves = Mosse
shuffles = Mescolate
score = Punti
par = Par
par-in = Par tra
time-left = Resta
link-tip = Scegli due tessere uguali che una linea può unire.
lesson-turns-0 = Scegli le due tessere segnate: le unisce una retta.
lesson-turns-1 = La linea può curvare. Scegli queste due.
lesson-turns-2 = Può curvare due volte, anche da fuori.
refused-faces = Queste tessere hanno figure diverse.
refused-path = Nessun percorso con due curve le unisce.
refused-stone = I sassi restano. Giraci intorno.
refused-ice = Gelata. Unisci una tessera accanto per scioglierla.
stone-tip = I sassi bloccano e non si muovono mai.
ice-tip = Il ghiaccio si scioglie se unisci una tessera accanto.
lock-tip = Unisci le due chiavi e i lucchetti si aprono.
clock-tip = Ogni coppia di orologi dà dieci secondi.
unlocked = Lucchetti aperti!
lesson-keys = Ora le chiavi si raggiungono. Uniscile.
lesson-clocks = Unisci gli orologi segnati per altri dieci secondi.
lesson-turning = Unisci la coppia segnata. Le tessere vanno alla barra chiara.
lesson-turned = La barra si sposta a ogni coppia.
refused-pin = Un pezzo fissato non si muove.
refused-count = Le mosse non bastano.
moves-left = Restano
par-time = par { $time }
    .left = par tra { $time }
life-lost = Niente coppie! Mescolare costa una vita.
hint-earned = Una combo da dieci vale un aiuto!
hint-doomed = La coppia si unisce, ma lo stallo è certo.
offer-lost-for-good = Da qui non si può più vincere.
deadlock = Niente coppie: le tessere si mescolano.
no-hints-left = Aiuti finiti.
no-shuffles-left = Mescolate finite.
no-undo = Qui non si può annullare.
no-autoplay = Qui non c’è gioco automatico.
helped = Con aiuto
practice = Esercizio
hint-undecided = La coppia si unisce, ma potrebbe non bastare.
price =
    .bronze = Ti resterebbe il bronzo. Premi ancora { $button } per confermare.
    .silver = Avresti al massimo l’argento. Premi ancora { $button } per confermare.
    .star = Costa una stella. Premi ancora { $button } per confermare.
photo-missing = La tua immagine non è su questo dispositivo: ecco i numeri.
photo-stays = Gli amici vedono i numeri, perché l’immagine resta qui.
slide-tip = Scegli un pezzo in linea con il vuoto.
riddle-rule = Hai le mosse contate. I pezzi fissati restano.

## Hints

hint-winning = Con questa coppia si può ancora vincere.
hint-reason =
    .only-link = Non ci sono altre coppie.
    .only-winning = Solo con questa coppia si può vincere.
    .frees-keys = Libera le chiavi. Si può ancora vincere.
    .last-two = Le ultime due della figura. Si può ancora vincere.
    .all-four = Ora vanno via tutte e quattro. Si può ancora vincere.
offer-lost = Ora per vincere serve mescolare.
offer-deadlock = Non ci sono più coppie.
offer-no-moves = Mosse finite.
offer-over-count = Restano troppo poche mosse.
aim-count = Con questa mossa si può ancora.
offer-undo = Annulla
offer-shuffle = Mescola
go-back = Indietro di { $steps }
searching = Cerco la via più breve…
aim-home = Porta a posto il pezzo { $piece }.
aim-park = Metti il pezzo { $piece } al posto di { $other }.
aim-below = Porta il pezzo { $piece } sotto { $other }.
aim-beside = Porta il pezzo { $piece } a destra di { $other }.
aim-turn-in = Fai entrare { $piece } e { $other } insieme.
aim-untangle = { $other } è bloccato dietro { $piece }: tirali fuori e rimettili dentro.
aim-last-three = Ruota gli ultimi tre finché vanno a posto.
aim-shortest = Via più breve: ancora { $moves }.
aim-short = Via migliore trovata: ancora { $moves }.

## Pause and result

paused = In pausa
resume = Riprendi
restart = Da capo
new-board = Nuova partita
play-one = Una mossa
play-all = Tutte
show-solution = Soluzione
copy-board = Copia schema
title-screen = Menu
link-won = Tutto pulito!
slide-won = Risolto!
perfect = Perfetto
    .about = { $count ->
        [one] { $count } mossa
       *[other] { $count } mosse
    }: con meno non si può.
pasted =
    .solved = Queste mosse risolvono
    .unsolved = Queste mosse non risolvono
try-it = Prova tu
opposite-moves = Le lettere opposte risolverebbero. La lettera dice dove va il pezzo, non il vuoto.
out-of-time = Tempo scaduto
overtime = Finisci senza tempo
    .level = Finisci senza tempo né stelle
relaxed-tip = Relax, nelle opzioni, toglie il limite di tempo.
play-again = Rigioca
retry = Riprova
next-level = Avanti
bigger-board = Più grande
next-picture = Avanti
fewest-moves = Minimo
new-best = Record!
music = Musica
custom = Su misura
count-pairs = { $count ->
        [one] coppia
       *[other] coppie
    }
count-moves = { $count ->
        [one] mossa
       *[other] mosse
    }
points = punti
count-moves-left = { $count ->
        [one] rimasta
       *[other] rimaste
    }
best-score = record { $best }
part-of = { $number } di { $all }
level-number = Livello { $number }
world-opens = Un nuovo mondo e le sue tessere!
nearer =
    .tiles = Ancora { $count ->
        [one] { $count } livello
       *[other] { $count } livelli
    } per { $world } e le sue tessere
    .world = Ancora { $count ->
        [one] { $count } livello
       *[other] { $count } livelli
    } per { $world }
    .end = Ancora { $count ->
        [one] { $count } livello
       *[other] { $count } livelli
    } alla fine del Viaggio
journey-done = Viaggio completato!
stars-of = { $stars } stelle su { $all }
finale = Ripercorri
skip = Salta
stars = Stelle
best-times = Tempi migliori
bonus = Livello bonus
    .opens = Le tue stelle aprono un bonus!
    .waits = Un livello bonus ti aspetta
    .missing = Ancora { $count ->
        [one] { $count } stella
       *[other] { $count } stelle
    } per un bonus
    .left = Ancora { $count ->
        [one] { $count } livello
       *[other] { $count } livelli
    } bonus da finire.
    .world-1 = Il caveau
    .world-2 = La girandola
    .world-3 = Le lische
    .world-4 = La diga
    .world-5 = Il cuore gelato
    .world-6 = Il quadrante
    .world-7 = La ruota di fuoco
    .world-8 = Il tempio perduto
    .world-9 = La clessidra
    .world-10 = La libreria
    .world-11 = Il ponte levatoio
    .world-12 = Il treno in fuga
world-back = Mondo precedente
world-on = Mondo successivo
offer-slide-levels = Mai giocato a Quindici? Si parte da tre mosse.
learn = Impara
three-stars-in = tre stelle in { $moves ->
        [one] { $moves } mossa
       *[other] { $moves } mosse
    }
slide-lesson-slide = Scegli un pezzo accanto al vuoto. { $moves ->
        [one] Basta { $moves } mossa
       *[other] Bastano { $moves } mosse
    }.
slide-lesson-turn = I pezzi possono solo girare in tondo. { $moves ->
        [one] Basta { $moves } mossa
       *[other] Bastano { $moves } mosse
    }.
slide-lesson-first-piece = Prima metti a posto l’1, poi lascialo lì.
slide-lesson-row-end = Gli ultimi due della riga entrano insieme. Vedi l’Aiuto.
slide-lesson-last-rows = Fai le ultime due righe per colonne. Vedi l’Aiuto.
slide-lesson-plan = Guarda prima di muovere: si fa in { $moves ->
        [one] { $moves } mossa
       *[other] { $moves } mosse
    }.
slide-lesson-one-row-done = La prima riga è fatta. Passa alla prossima.
slide-lesson-whole = Riga per riga, le ultime due per colonne.
slide-stars-1 = Seconda stella persa per { $count ->
        [one] { $count } mossa
       *[other] { $count } mosse
    }.
slide-stars-2 = Terza stella persa per { $count ->
        [one] { $count } mossa
       *[other] { $count } mosse
    }.
slide-stars-3 = Entro il par!
slide-levels-done = In cima!
    .about = Ora nessuno schema ti ferma.
on-to-speed = Vai a Sprint
world-1 = Prime coppie
world-2 = Su e giù
    .lesson = Unisci la coppia segnata e guarda chiudersi i vuoti.
world-3 = Sassi
    .lesson = I sassi bloccano le linee. La coppia segnata li aggira.
world-4 = Alla deriva
    .lesson = Unisci la coppia segnata. Le tessere seguono le frecce.
world-5 = Ghiaccio
    .lesson = Unisci la coppia segnata per sciogliere il ghiaccio accanto.
world-6 = Via dal centro
    .lesson = Unisci la coppia segnata e le tessere si allontanano dalla linea.
world-7 = Verso il centro
    .lesson = Unisci la coppia segnata e le tessere vanno verso la linea.
world-8 = Muri
    .lesson = Un muro chiude l’esterno. Parti dalla coppia segnata.
world-9 = Tessere in moto
    .lesson = I sassi fermano le tessere. Unisci la coppia segnata.
world-10 = Tante figure
    .lesson = Qui le coppie sono lontane. Segui la linea.
world-11 = Giganti alla deriva
    .lesson = Anche il ghiaccio si muove. Unisci la coppia segnata.
world-12 = I più difficili
was-helped = Bene! Con un aiuto niente record.
was-undone = Se annulli, niente record.
was-repeat = Bene! Fa record solo il primo tentativo.
was-gentle = Una mescolata lieve non fa record.
confirm-restart = Ricominciare questo schema?
    .about = Perderai le tue mosse.
    .yes = Da capo
    .no = Continua
confirm-second-try = Ricominciare l’enigma?
    .about = Il secondo tentativo vale al massimo l’argento.
    .yes = Da capo
    .no = Continua
confirm-end-run = Chiudere questa serie?
    .about = Il punteggio vale così com’è.
    .yes = Chiudi
    .no = Continua
was-autoplayed = Ecco un modo. Ora tocca a te!
stars-0 = Finito fuori tempo: niente stelle.
stars-1 = Par mancato di { $time }: due stelle in meno.
stars-2 =
    .hint = Un aiuto è costato la terza stella.
    .solution = La soluzione è costata la terza stella.
    .shuffle = Mescolare è costato la terza stella.
    .deadlock = Uno stallo è costato la terza stella.
stars-3 = Entro il par, senza aiuti né mescolate.
confirm = Iniziare una nuova partita?
    .about = Quella aperta sarà abbandonata.
    .yes = Inizia la nuova
    .no = Riprendi la vecchia

## Levels, daily puzzles and records

arcade = Arcade
arcade-boards = Schema dopo schema, nove gravità, poi sassi e ghiaccio.
arcade-lives = Uno stallo costa una vita. Uno schema pulito ne dà una.
arcade-time = Ogni schema dà meno tempo. Il resto diventa punti.
arcade-hints = Una combo da dieci vale un aiuto. Non si annulla.
new-run = Nuova serie
end-run = Chiudi
continue-run = Riprendi dallo schema { $board }
next-board = Avanti
board = Schema
board-number = schema { $board }
time-bonus = Bonus
life-earned = Una vita in più: ora ne hai { $lives }.
out-of-lives = Vite finite
run-ended = Serie finita
top-ten = Top 10 Arcade
no-runs = Qui ci saranno le tue dieci serie migliori.
run-place = Questa serie è la n. { $place } della tua top 10.
riddles = Enigmi
    .about = Niente tempo né mescolate: conta solo l’ordine.
grade-1 = Prime idee
grade-2 = Furbi
grade-3 = Intricati
grade-4 = Diabolici
slide-riddles = Enigmi
    .about = Risolvi senza una mossa di troppo. Annullare è gratis.
    .tip = Risolvi in { $moves } mosse esatte. Annullare è gratis.
    .pins = Risolvi in { $moves } mosse esatte. I pezzi fissati restano.
riddle-won = Enigma risolto!
riddle-odds = A caso si vince circa una volta su { $odds }.
riddle-star =
    .rule = Un aiuto costa la stella, finché non risolvi senza in un altro giorno.
    .hint = Con questa coppia si vince. La stella aspetta un altro giorno.
    .later = Per la stella, risolvilo senza aiuti un altro giorno.
    .now = Per la stella, ricomincia e risolvilo senza aiuti.
next-riddle = Altro enigma
idea-pairing = Quattro tessere uguali si abbinano in tre modi. Scegli bene.
idea-gravity = Guarda dove cadranno le tessere.
idea-stone = Non lasciare nulla dietro i sassi.
idea-ice = Al ghiaccio serve una vicina per sciogliersi.
idea-wall = Da fuori non si passa.
idea-mixed = Occhio a sassi e ghiaccio.
streak = { $count ->
        [one] Serie iniziata
       *[other] { $count } giorni di fila
    }
    .begin = Inizia una serie
    .longest = record: { $count }
    .late = Un giorno passato non ripara la serie.
    .current-figure = Giorni di fila
    .longest-figure = Più lunga
today = Oggi, { $date }
past-day = Dà medaglie, ma non ripara la serie.
    .begun = Finisci quello iniziato per tenere la serie.
month-back = Mese precedente
month-on = Mese successivo
medal =
    .gold = Oro
    .silver = Argento
    .bronze = Bronzo
medal-missed =
    .gold = Oro mancato di { $gap }.
    .silver = Argento mancato di { $gap }.
gold-is = Oro: { $mark }
    .few = Poche mosse per l’oro
    .first-try = Oro al primo colpo
first-try = primo colpo
stake =
    .no-undo = senza annullare
    .no-hint = senza aiuti
weekday =
    .shapes = Forme
    .falling = Caduta
    .stones = Sassi
    .ice = Ghiaccio
    .tides = Maree
    .walls = Muri
    .keys = Chiavi
riddle = Enigma
daily-riddle = Enigma del giorno
    .tip = Pensaci: l’oro è senza annullare, l’argento senza aiuti.
    .first-try = Risolto al primo colpo
    .solved = Risolto
next-daily = Poi: { $puzzle }
share-day = Invia
    .heading = Linkslide, { $date }
finish-yesterday = Finisci quello di ieri
no-records =
    .levels = Vinci stelle nel Viaggio per vederle qui.
    .daily = Finisci un Collega del giorno senza aiuti per vedere i tempi.
    .link = Finisci una partita libera senza aiuti per vedere il ritmo.
    .slide = Risolvi un 4 × 4 senza aiuti per vedere i tempi.
    .speed = Risolvine uno per vedere dove va il tuo tempo.
    .arcade = Gioca una serie per vedere i punteggi.
    .riddles = Risolvi un enigma per vederlo qui.
    .races = Batti un rivale per vedere la tua scalata.
trend =
    .stars = Hai { $count ->
        [one] { $now } stella
       *[other] { $now } stelle
    }{ $change }.
    .riddles = Hai risolto { $count ->
        [one] { $now } enigma
       *[other] { $now } enigmi
    }{ $change }.
    .rivals = Hai battuto { $count ->
        [one] { $now } rivale
       *[other] { $now } rivali
    }{ $change }.
    .arcade = Una tua buona serie fa { $now }{ $change }.
    .link = Al meglio, una coppia ti prende { $now }{ $change }.
    .slide = Al meglio, un 4 × 4 ti prende { $now }{ $change }.
    .daily = Il Collega del giorno ti prende { $now }{ $change }.
    .speed = Uno schema ti prende { $now }{ $change }.
change =
    .quicker = , { $by } in meno rispetto al { $date }
    .slower = , { $by } in più rispetto al { $date }
    .more = , { $by } in più rispetto al { $date }
    .less = , { $by } in meno rispetto al { $date }
    .since = , tutto dal { $date }
charted =
    .stars = Stelle nei due giochi
    .riddles = Enigmi risolti
    .rivals = Rivali battuti nei due giochi
    .arcade = Miglior punteggio del giorno e tendenza
    .link = Miglior tempo per coppia del giorno e tendenza
    .slide = Miglior tempo del giorno e tendenza
    .daily = Tempo del giorno su 56 coppie semplici e tendenza
records-about = Un record è un primo tentativo senza aiuti. Sotto c’è l’ultima partita: la lampadina indica un aiuto, la freccia una ripetizione.
best-time = Record
best-moves = Mosse
average-of-five = Media di 5
face-count = { $count ->
        [one] { $count } figura
       *[other] { $count } figure
    }
stone-count = { $count ->
        [one] { $count } sasso
       *[other] { $count } sassi
    }
ice-count = { $count ->
        [one] { $count } gelata
       *[other] { $count } gelate
    }
lock-count = { $count ->
        [one] { $count } lucchetto
       *[other] { $count } lucchetti
    }
link-result = mescolate: { $shuffles }
slide-result = { $moves ->
        [one] { $moves } mossa
       *[other] { $moves } mosse
    }, { $rate }/s
speed = Sprint
speed-setup = Opzioni
speed-tip = Il tempo parte con la prima mossa.
    .again = Lo stesso schema non conta.
solve-waits = Il tempo aspetta a { $time }.
clock-waits = Il tempo parte con la { $count ->
        [one] prima mossa
       *[other] mossa { $count }
    }.
scramble = Avanti
space-key = Spazio
solves = Tempi
    .about = La media scarta il 5% migliore e peggiore. Un abbandono (DNF) conta come il peggiore.
export-csv = Esporta CSV
abandoned = DNF
current = Ora
best = Record
single = Singolo
    .about = Uno schema alla volta, con le medie.
relay = Staffetta
    .about = Ogni misura da { $size } a 2 × 2, un solo tempo.
marathon = Maratona
    .about = Dieci schemi { $size }, un solo tempo.
splits =
    .none = Il tempo sarà diviso in queste parti
    .solve = Dov’è andato il tempo stavolta
    .recent = Dove va il tempo di recente
    .fewest = Si poteva fare in { $count ->
        [one] { $count } mossa
       *[other] { $count } mosse
    }.
    .times = Usi { $times } × le mosse minime.
    .short = minimo { $count }
stage =
    .row = Riga { $number }
    .last-rows = Ultime righe
    .fringe = Bordo { $number }
    .last-pieces = Ultimi tre
    .board = Schema { $number }
    .rest = Il resto
average-of = Ao{ $count }
colours = Colori
fringes = Bordi
hover = Segui il mouse
    .about = Quando il mouse tocca il vuoto, il vuoto lo segue.
reversed = Inverti i tasti
    .about = Frecce e WASD muovono il vuoto, non il pezzo.
animated = Animazione
    .about = I pezzi scorrono invece di saltare.
rate = { $rate }/s
review = Rivedi
review-key = Rivedi in Sprint
same-board = Stesso schema
delete-solve = Elimina tempo
confirm-delete-solve = Eliminare questo tempo?
    .about = Non conterà tra i tuoi tempi.
    .yes = Elimina
    .no = Tieni
replay = Replay
step-back = Passo indietro
step-on = Passo avanti
slower = Più lento
faster = Più veloce
analysis = Analisi
copy-moves = Copia le mosse
replay-best = Rivedi il record
next-mistake = Prossimo segno
practise = Prova da qui
was-practice = Ben fatto!
end-practice = Fine esercizio
review-link =
    .mistake = Dopo la coppia barrata non si poteva più vincere. Quella dorata avrebbe salvato la partita.
    .reviewing = Controllo le coppie: ancora { $waiting }.
    .mistakes = Coppie che hanno rovinato lo schema: { $count }.
    .unproved = Nulla prova che una coppia abbia rovinato lo schema.
    .flawless = Nessuna coppia ha rovinato lo schema.
review-slide =
    .mistake = La mossa barrata ha allungato la via. La freccia mostra la più breve.
    .reviewing = Controllo le mosse: ancora { $waiting }.
    .mistakes = Mosse che hanno allungato la via: { $count }.
    .flawless = Nessuna mossa ha allungato la via.
    .unproved = Impossibile controllare le mosse.

## The coach

coach =
    .class-cost = { $subject } ti sono costate { $figure }.
    .class = { $subject } sono quelle che ti sfuggono.
    .long-looks = { $count ->
        [one] Una lunga ricerca è costata
       *[other] { $count } lunghe ricerche sono costate
    } { $figure }.
    .losing-link = Dopo la coppia { $count } non si poteva più vincere.
    .wrong-picks = Hai provato { $count ->
        [one] { $count } coppia impossibile
       *[other] { $count } coppie impossibili
    }.
    .steady = Ritmo costante: nessuna ricerca oltre { $figure }.
    .slow-stage = { $subject }: { $figure } più del solito.
    .long-stage = { $subject }: { $figure } più del solito.
    .over-par = { $subject }: { $figure } oltre il par.
    .over-found = { $subject }: { $figure } più di una via trovata.
    .due = { $subject }: esercitati ancora, fino a stare sotto { $figure }.
    .dozen = { $subject }: la perdita maggiore in questi dodici schemi, { $figure } oltre il solito.
    .quick = Nessuna fase più lenta del solito.
    .at-par = Nemmeno una mossa oltre il par.
coach-example =
    .look = Questa coppia era libera mentre cercavi per { $time }.
    .links = Questa coppia è rimasta libera per { $count ->
        [one] { $count } mossa
       *[other] { $count } mosse
    }.
    .losing-link = Qui un’altra coppia avrebbe vinto.
pairs-of-class =
    .touching = Le coppie vicine
    .straight = Le coppie in linea retta
    .corner = Le coppie con una curva
    .two-turns = Le coppie con due curve
    .outside = Le coppie da fuori
    .far = Le coppie lontane
    .top = Le coppie in alto
    .bottom = Le coppie in basso
    .left = Le coppie a sinistra
    .right = Le coppie a destra
pair-class =
    .any = Tutte
    .touching = Vicine
    .straight = In retta
    .corner = Una curva
    .two-turns = Due curve
    .outside = Da fuori
    .far = Lontane
    .top = In alto
    .bottom = In basso
    .left = A sinistra
    .right = A destra
hunt =
    .open = Questa ricerca è durata { $figure }, con { $count ->
        [one] { $count } coppia libera
       *[other] { $count } coppie libere
    }.
    .overlooked = Questa ricerca è durata { $figure }. La coppia con la linea era libera da { $count ->
        [one] { $count } mossa
       *[other] { $count } mosse
    }.
    .summary = { $count ->
        [one] Una lunga ricerca è costata
       *[other] { $count } lunghe ricerche sono costate
    } { $figure }.
habits = Quanto ci metti a trovare una coppia
    .rounds = { $count ->
        [one] Dall’ultima partita
       *[other] Dalle ultime { $count } partite
    }.
    .wrong-picks = Scelte sbagliate: { $count }.
stage-par = Il par è il minimo di mosse per una fase, dal suo inizio.
    .proved = par { $count }
    .found = trovato { $count }
best-found = Trovato
stage-pause = una pausa di { $time }
practise-pairs = Allenati · 1 min
find-the-link = Trova quella giusta
try-stage = Prova la fase
next-position = Altra posizione
drill-tip =
    .riddle = Trova la coppia che vince.
    .pair = Si unisce una sola coppia. Trovala.
    .clue = Si unisce una coppia. Indizio: { $clue }.
    .stage = { $stage }: metti a posto questi pezzi.
winning-link = Questa vince. Ora pulisci tutto.
spot-it = Occhio!
    .of = su 10
    .found = Trovate
    .missed = La coppia era questa.
practised =
    .too-soon = Prima dell’esercizio del { $date } serviva { $before }. Gioca un po’ per vedere cos’è cambiato.
    .better = Meglio: { $before } prima dell’esercizio del { $date }, { $since } dopo.
    .no-better = Non ancora meglio: { $before } prima dell’esercizio del { $date }, { $since } dopo.

## Races

races = Gara
    .about = I rivali del gioco, ognuno col suo passo. Una vittoria sblocca tutti quelli di cui batte il tempo.
friends = Amici
    .about = Vinci una partita e scegli Sfida. Un amico riceve un link e gareggia con te.
    .wins = Vinte
    .losses = Perse
wins-and-losses = Vinte: { $wins }, perse: { $losses }
your-turn = Tocca a te
challenge = Sfida
invitation = Ho finito questo schema di Linkslide in { $time }. Riesci a battermi? { $link }
invitation-behind = Ho finito questa gara di Linkslide in { $time }, e il record è { $best }. Tocca a te! { $link }
racer = Chi sei?
name = Italiano
    .about = Un nome, se vuoi
    .partly-shown = Il gioco non sa disegnare alcuni segni. Gli amici vedranno «{ $name }».
    .none-shown = Il gioco non sa disegnare questi segni. Gli amici vedranno il nome del tuo animale.
choose-animal = Scegli un animale
send = Invia la sfida
done = Fatto
challenges-you = { $name } ti sfida
computer-challenges = Gareggia con { $name }, rivale del gioco
beat-time = Batti { $time }
slide-in-order = Metti in ordine i numeri.
start = Parti
warm-up = Scaldati prima
warming-up = Prova
warmed-up = Tutto qui. Si parte?
to-challenge = Torna alla gara
get-ready = Pronti
    .steered = Il vuoto segue il mouse o il dito, come in Sprint.
go = Via!
you = Tu
your-best = Il tuo record
computer = computer
with-help = con aiuto
try-number = { $try }º tentativo
place = { $place }º
of-racers = su { $count }
seconds = { $seconds } s
gap-ahead = { $gap } avanti
gap-behind = { $gap } indietro
lead-taken = Sei in testa!
lead-lost = Ti superano!
leads = { $name } va in testa.
race-won = Vinci di { $margin }
race-placed = { $place } su { $all }
race-behind = { $name } ci ha messo { $margin } in meno.
first-run-stands = Stavolta { $time }. Vale la tua prima gara.
awaiting-friends = Nessun altro ha giocato questo schema.
led-throughout = In testa dall’inizio alla fine.
led-at-last = Sorpasso all’ultima mossa.
led-with =
    .link = Sorpasso a { $count ->
        [one] { $count } coppia
       *[other] { $count } coppie
    } dalla fine.
    .slide = Sorpasso con ancora { $count }% da fare.
way-left = Quanto manca, in percentuale
send-on = Inoltra
next-rival = Altro rivale
rival-opens = Prossimo rivale: { $name }
    .quicker = Prossimo rivale: { $name }, più veloce di { $gap }
own-pace = Il tuo ritmo: { $pace }
    .link = { $time } a coppia
own-mark =
    .behind = Il tuo record è { $time }. Ora c’è { $name }, più veloce di { $gap }.
    .ahead = Il tuo record è { $time }, { $gap } meglio perfino di { $name }.
stretch =
    .gained = Tra { $from } e { $to } hai guadagnato { $figure } su { $name }.
    .lost = Tra { $from } e { $to } hai perso { $figure } su { $name }.
ladder-done = Li hai battuti tutti!
race-best = Contro il record
    .about = Nei livelli e nel gioco libero fa da rivale.
time-points = Punti per la velocità: { $points }
bad-challenge =
    .damaged = La sfida è tagliata o modificata. Ricopiala tutta.
    .newer = La sfida viene da un Linkslide più recente. Aggiorna il gioco.
    .long = È troppo lungo per essere una sfida.
    .illegal = Una gara in quella sfida viola le regole.
    .typed = Una sfida è troppo lunga da scrivere. Copiala e scegli Incolla.
    .long-run = Una gara in quella sfida supera 10.000 passi o 100 ore.
animal =
    .fox = Volpe
    .penguin = Pinguino
    .owl = Gufo
    .frog = Rana
    .panda = Panda
    .cat = Gatto
    .dog = Cane
    .pig = Maiale
    .octopus = Polpo
    .koala = Koala
    .tiger = Tigre
    .unicorn = Unicorno
    .snail = Lumaca
    .tortoise = Tartaruga
    .hedgehog = Riccio
    .duck = Anatra
    .goat = Capra
    .chipmunk = Scoiattolo
    .hare = Lepre
    .horse = Cavallo
    .eagle = Aquila
    .cheetah = Ghepardo
    .shark = Squalo
    .bat = Pipistrello
    .dragon = Drago

## Settings

language = Lingua
volume = Effetti
vibration = Vibrazione
    .about = Senti ogni coppia.
text-size = Testo
percent-100 = 100%
percent-125 = 125%
percent-150 = 150%
keys = Tasti
    .about = Scegli un tasto da cambiare.
    .press = Premi una lettera o un segno, o Esc per annullare.
reset-keys = Azzera
next-equal = Prossima uguale
show-equals = Mostra le uguali
go-back-key = Torna prima dell’errore
zoom-in = Ingrandisci
zoom-out = Riduci
no-font = Manca un font per quella lingua. Installa Noto Sans CJK, o Loma per il thai.
animation = Movimento
autoplay = Automatico
slow = Lento
normal = Medio
fast = Veloce
off = No
instant = Subito
full-screen = Schermo intero
    .about = Riempi tutto lo schermo.
symbols = Simboli
    .about = Forme nere, chiare anche senza colori.
light-equals = Evidenzia le uguali
    .about = Scegliere una tessera accende le uguali.
relaxed = Relax
    .about = Livelli senza limite di tempo.
shortest-hints = Aiuti brevi
    .about = In Quindici l’aiuto segue la via più breve, non le righe.
hide-clock = Nascondi il tempo
    .about = Il tempo conta ancora per i record.
pause-when-away = Pausa se esci
    .about = Cambiare finestra ferma il tempo.
backup = I tuoi progressi
    .about = Un file, per backup o un altro dispositivo. L’importazione tiene i record migliori.
    .left-out = Il file contiene 200 MB. Vecchie immagini escluse: { $count }.
export = Esporta
import = Importa
exported = Progressi esportati.
export-begun = Il browser dovrebbe salvare il file. Dentro un’altra app potrebbe non farlo.
storage-not-kept = I progressi stanno in questo browser. Esporta una copia per sicurezza.
    .ios = Aggiungi il gioco alla schermata Home per tenere i progressi. Lì parte vuoto: esporta qui e importa nelle sue opzioni.
storage-ends = Qui i progressi si perdono alla chiusura del browser.
own-page = In una scheda
export-failed = Impossibile scrivere il file: { $cause }
imported = I progressi del file sono uniti ai tuoi.
imported-nothing = Hai già tutto ciò che c’è in quel file.
font-offline = Impossibile scaricare la lingua. Controlla la connessione e riprova.
credits = Crediti
version = Versione { $version }
notices = Licenze
no-browser = Impossibile aprire un browser.
credit-game = Linkslide
    .about = Codice, immagini, simboli, suoni, musica e tutte le traduzioni sono opera di un modello di IA. Licenza MIT o Apache 2.0.
credit-faces = Figure
    .about = Twemoji, di Twitter, Inc. e altri, ridimensionate. Licenza CC BY 4.0: creativecommons.org/licenses/by/4.0. Tessere del Mahjong di FluffyStuff, CC0.
credit-fonts = Font
    .about = Noto Sans, di Google: licenza Apache 2.0. Sul web anche Noto Sans SC, TC, JP, KR e Thai: SIL Open Font License 1.1.
credit-engine = Motore
    .about = Bevy, bevy_tweening e molte altre librerie. Le licenze sono in NOTICES.txt.

## Saves

save-restored = Il salvataggio era danneggiato. È messo da parte e si usa l’ultima copia buona.
save-missing = Mancava un file del salvataggio: si usa la sua copia.
moves-damaged = Le ultime mosse erano danneggiate. Una partita può riprendere da prima.
save-damaged = Il salvataggio era danneggiato, senza copie buone. È messo da parte.
save-repaired = Parte del salvataggio era danneggiata e l’originale è messo da parte. Persi: { $lost }. Il resto è salvo.
solves-damaged = I tempi di Sprint erano danneggiati, senza copie buone. L’originale è messo da parte. Tempi salvati: { $count }.
lost-settings = { $count } delle tue opzioni
lost-records = { $count } dei tuoi record
lost-rounds = { $count } delle tue partite
list-separator = {", "}
save-recovered = È di nuovo tutto salvato.
ended-elsewhere = Quella partita è finita in un’altra finestra o su un altro dispositivo.
photo-failed = I progressi sono salvati, l’immagine no: { $cause }
progress-unsaved = Gli ultimi progressi non sono salvati. Esportali nelle opzioni.
photo-unsaved = L’immagine non è salvata.
cause-no-backup = non è un file di progressi di Linkslide
cause-newer = viene da un Linkslide più recente; aggiorna il gioco
save-newer = Il salvataggio viene da un Linkslide più recente. Resta intatto e ora non si salva nulla.
save-failed = Impossibile salvare, ma puoi giocare: { $cause }

## Codes, boards and files

copy-code = Invia
copied = Copiato.
copy-failed = Impossibile usare gli appunti.
code-about = Scrivi un codice, incolla una sfida o apri uno schema da testo.
code-about-desktop = Scrivi un codice, incolla una sfida o apri uno schema da testo o screenshot.
code-mistyped = Codice errato o incompleto. I codici iniziano con L o S e una cifra.
code-newer = Il codice viene da un Linkslide più recente. Aggiorna il gioco.
paste = Incolla
paste-failed = Gli appunti sono senza testo o non leggibili.
erase = Cancella
open-file = File…
your-board = Il tuo schema
title-skipped = Titolo «{ $title }» saltato.
read-as-empty = Ogni «{ $sign }» è letto come casella vuota.
star-is-stone = Ogni «*» è letto come sasso.
star-is-face = Ogni «*» è letto come tessera. Un sasso si scrive -1.
reading-file = Apro { $name }…
no-dialog = Manca una finestra per i file. Trascina il file sul gioco o installa zenity.
file-refused = Impossibile usare { $name }: { $cause }.
text-refused = Impossibile usare quel testo: { $cause }.
cause-other = { $a }
cause-empty = è vuoto
cause-not-picture = non è un’immagine JPEG, PNG, WebP, GIF o BMP
cause-format = è in formato { $a }; salvalo prima come JPEG o PNG
cause-pixels = con { $a } × { $b } supera i 200 megapixel
cause-bytes = supera i 200 MB
cause-damaged = è danneggiato o tagliato
cause-long-text = supera 1 MB, molto più di ogni schema
cause-not-text = non è un’immagine, uno schema o un file di progressi leggibile
cause-no-board = non contiene uno schema
cause-nothing = nessun codice o schema trovato
cause-cell = alla riga { $a }, «{ $b }» non è un numero fino a 65535 né una sola lettera
cause-ragged = la riga { $a } ha { $b ->
        [one] { $b } casella
       *[other] { $b } caselle
    }, ma la prima ne ha { $c }
cause-brackets = le parentesi alla riga { $a } non contengono un elenco di righe
cause-comment = alla riga { $a }, # può essere una casella o un commento; usa un altro segno o togli il commento
cause-several = contiene più di uno schema
cause-size = uno schema ha da 2 a 60 righe e colonne
cause-large-link = Collega arriva a 30x16, non { $a }
cause-faces = il gioco ha 42 figure, non { $a }
cause-odd-face = la figura «{ $a }» compare un numero dispari di volte
cause-keys = le chiavi (-3) sono una coppia, e servono ai lucchetti (-2)
cause-key-face = con le chiavi, le figure arrivano a 65534
cause-large-slide = Quindici arriva a 10x10, non { $a }
cause-repeated = { $a } è ripetuto e manca { $b }
cause-piece = uno schema { $a } non ha il pezzo { $b }
cause-count = uno schema { $a } non si fa con { $b ->
        [one] { $b } numero
       *[other] { $b } numeri
    }
cause-number = «{ $a }» non è il numero di un pezzo
cause-unpaired = le tessere in { $a } non hanno una gemella sicura
cause-solved = è già risolto
cause-unsolvable = è irrisolvibile, perché due pezzi andrebbero scambiati
cause-pins = solo gli enigmi del gioco hanno pezzi fissati
cause-move = la mossa { $a } non ha un pezzo da muovere
cause-gap-moves = la mossa { $a } non ha un pezzo da muovere; le lettere dicono dove va il pezzo, non il vuoto

## Free play

preset-starter = Inizio
preset-small = Piccolo
preset-shisen = Shisen
preset-arcade = Forme
preset-classic = Classico
tile-set = Tessere
tiles-classic = Classiche
tiles-mahjong = Mahjong
tiles-back = Serie precedente
tiles-on = Serie successiva
usual-tiles = Del mondo
    .about = Ogni mondo raggiunto dà le sue tessere. Giochi del giorno e gare sono uguali per tutti.
faces = Figure
stones = Sassi
ice = Ghiaccio
locks = Lucchetti
clock-tiles = Orologi
    .about = Meno tempo, e ogni coppia di orologi dà dieci secondi.
border = Bordo
border-open = Aperto
border-closed = Muro
difficulty = Livello
difficulty-easy = Facile
difficulty-normal = Medio
difficulty-hard = Difficile
timed = A tempo
    .about = Tre secondi a coppia, e ogni coppia ne ridà un po’.
strict = Severo
    .about = Lo stallo aspetta Annulla o Mescola.
gravity = Gravità
gravity-none = Nessuna
    .about = Le tessere restano ferme.
gravity-down = Giù
    .about = Le tessere cadono a ogni coppia.
gravity-up = Su
    .about = Le tessere salgono a ogni coppia.
gravity-left = Sinistra
    .about = Le tessere vanno a sinistra.
gravity-right = Destra
    .about = Le tessere vanno a destra.
gravity-split-horizontal = Ai lati
    .about = Le tessere si aprono a sinistra e a destra.
gravity-split-vertical = Ai lati
    .about = Le tessere si aprono in su e in giù.
gravity-gather-horizontal = Al centro
    .about = I lati si incontrano al centro.
gravity-gather-vertical = Al centro
    .about = Alto e basso si incontrano al centro.
gravity-turning = Rotante
    .about = La gravità ruota di un quarto a ogni coppia.

## Pictures

own-picture = La tua
other-picture = Un’altra…
crop = Ritaglia
    .left = Ritaglio a sinistra
    .right = Ritaglio a destra
    .up = Ritaglio in su
    .down = Ritaglio in giù
whole = Intera
picture-best = { $name }: record { $time } e { $moves ->
        [one] { $moves } mossa
       *[other] { $moves } mosse
    }
picture-finished = { $name }: finita
gentle = Mescolata lieve
    .about = A poche mosse dalla soluzione.
for-child = Per bambini
    .about = pochi pezzi grandi, senza tempo
album = Album
    .about = Le immagini restano su questo dispositivo finché non le elimini.
album-full = L’album è pieno. Elimina un’immagine per aggiungerne.
add = Aggiungi
rotate = Ruota
delete = Elimina
confirm-delete = Eliminare l’immagine?
    .about = Sparisce per sempre. Una partita aperta continua con i numeri.
    .yes = Elimina
    .no = Tieni
picture-numbers = Numeri
picture-photo = La tua immagine
picture-harbour = Luci del porto
picture-balloons = Mongolfiere
picture-reef = Barriera corallina
picture-koi = Laghetto koi
picture-orbit = Orbita lontana
picture-aurora = Notte boreale
picture-lanterns = Festa delle lanterne
picture-jungle = Giungla dei tucani
picture-desert = Carovana
picture-library = Il gatto e i libri
picture-canal = Case sul canale
picture-autumn = Treno d’autunno

## How to play

help-link-join = Unisci le uguali
    .about = Scegli due tessere con la stessa figura. Spariscono se una linea le unisce passando nel vuoto. Pulisci tutto per vincere.
help-link-turns = Al massimo due curve
    .about = La linea può curvare due volte e passare da fuori, se non c’è un muro.
help-link-blocked = Tre sono troppe
    .about = Queste due devono aspettare. Se nulla si unisce, le tessere si mescolano in modo risolvibile.
help-link-gravity = Occhio alle frecce
    .about = In certi schemi le tessere scorrono a ogni coppia. Le frecce mostrano dove.
help-link-stones = I sassi restano
    .about = Un sasso non ha gemelle, blocca le linee e non si muove. Vinci quando restano solo sassi.
help-link-ice = Il ghiaccio si scioglie
    .about = Una tessera gelata non si può scegliere. Uniscine una accanto e si scioglie.
help-link-keys = Chiavi e lucchetti
    .about = I lucchetti sono come sassi finché non unisci le due chiavi. Poi spariscono.
help-link-clocks = Orologi e tempo
    .about = Ogni coppia di orologi dà dieci secondi.
help-slide-goal = Ricomponi l’immagine
    .about = Metti a posto ogni pezzo, col vuoto in basso a destra. Allora compare l’ultimo.
help-slide-move = Scorri nel vuoto
    .about = Tocca o trascina un pezzo accanto al vuoto.
help-slide-run = Più pezzi insieme
    .about = Scegli un pezzo più lontano in linea col vuoto. Ogni pezzo mosso conta una mossa.
help-slide-rows = Parti dall’alto
    .about = Finisci la prima riga, poi la seguente. I numeri o un aiuto servono.
help-slide-ends = Gli ultimi due insieme
    .about = Metti il 3 nell’angolo e il 4 sotto. Sposta il 3 a sinistra e il 4 in su: fatto.
help-slide-last = Le ultime righe, per colonne
    .about = Metti il 13 al posto del 9, col 9 a destra. Sposta il 13 in giù e il 9 a sinistra. Ripeti, poi ruota gli ultimi tre.
help-link-controls =
    .keyboard = Il clic destro accende le uguali. Le frecce muovono il cursore, con Maiusc oltre i vuoti. Spazio sceglie, Esc mette in pausa.
    .touch = Tocca per scegliere, o tieni premuto per accendere le uguali. Pizzica per lo zoom e trascina per spostarti.
    .pad = La croce o la levetta sinistra muove il cursore, la destra salta i vuoti. (A) sceglie, Start mette in pausa.
help-slide-controls =
    .keyboard = Una freccia muove un pezzo in quel verso, Esc mette in pausa. Annullare conta una mossa.
    .touch = Tocca o fai scorrere un pezzo. Zoom e spostamento con due dita. Annullare conta una mossa.
    .pad = La croce o una levetta muove un pezzo, Start mette in pausa. Annullare conta una mossa.

## For screen readers

said-board = Schema
said-place = colonna { $column }, riga { $row }
said-empty = vuota
said-stone = sasso
said-frozen = gelata
said-lock = lucchetto
said-key = chiave
said-clock = orologio
said-pinned = fissato
said-turning = Poi: { $way }.
said-hinted = suggerita
said-gap = vuoto
said-piece = pezzo { $piece }
said-home = a posto
said-linked = Coppia unita: { $face }. Ne restano { $pairs }.
said-undone = Annullato.
said-shuffled = Mescolato.
said-hint = { $face }: { $first } e { $second }.
said-slid = { $piece } ora è in { $place }.
said-slide-next = Ora muovi { $piece }.
said-stars = Stelle: { $count } su 3.
said-lives = Vite: { $count }
mahjong =
    .suit-1 = { $rank } di caratteri
    .suit-2 = { $rank } di cerchi
    .suit-3 = { $rank } di bambù
    .honour-1 = vento est
    .honour-2 = vento sud
    .honour-3 = vento ovest
    .honour-4 = vento nord
    .honour-5 = drago bianco
    .honour-6 = drago verde
    .honour-7 = drago rosso

## The loading page of the web build

page =
    .title = Linkslide: Shisen-Sho e Gioco del 15
    .description = Unisci tessere uguali come in Mahjong Connect, o risolvi il gioco del quindici. Gratis, nel browser.
    .loading = Caricamento…
    .starting = Avvio…
    .reload = Ricarica
    .selectAndCopy = Seleziona e copia.
    .close = Chiudi
    .yourName = Italiano
    .done = Fatto
    .noWebGl = Linkslide richiede WebGL2. Attiva l’accelerazione hardware o prova un Firefox, Chrome o Safari recente.
    .noWasm = Questo browser non può avviare il gioco. Prova un Firefox, Chrome o Safari recente.
    .download = Impossibile scaricare il gioco. Controlla la connessione e ricarica.
    .graphicsLost = Il browser ha tolto la grafica al gioco. Ricarica per continuare.
    .crash = Spiacenti, un errore ha fermato il gioco. Ricarica per continuare.
    .pasteHere = Incolla qui il codice o lo schema.
