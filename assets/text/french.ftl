# French, model-written. english.ftl has the originals.

language-name = Français
language-tags = fr

## Title

title-first = Link
title-second = slide
link = Shisen-Sho
link-about = Reliez les tuiles identiques en deux virages au plus.
link-play = Jouer
link-continue = Continuer
link-setup = Jeu libre
slide = Taquin
slide-about = Faites glisser les pièces pour refaire l’image.
slide-play = Jouer
slide-continue = Continuer
slide-setup = Images
levels = Voyage
daily = Du jour
more-ways = Autres modes
records = Records
open = Saisir un code
rules = Règles
help = Règles du jeu
settings = Réglages
quit = Quitter
invite =
    .levels = Douze mondes à voir
    .daily = Trois nouveaux jeux
    .arcade = jusqu’où ?
    .riddles = sans chrono
    .free = au choix
    .speed = au chrono
    .pictures = ou la vôtre
standing =
    .unfinished = Votre partie en cours
    .picture = Une image { $size }
    .solved = { $count ->
        [one] { $count } résolue
       *[other] { $count } résolues
    }
    .rival = vs { $name }
    .average = moy. { $time }
    .waiting = { $count } à jouer
    .done = tout est fait

## Everywhere

back = Retour
play = Jouer
continue = Continuer
size = { $columns } × { $rows }
decimal-sign = {","}
date = { $day ->
        [1] 1er
       *[other] { $day }
    } { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    }
month = { $month ->
        [1] Janvier
        [2] Février
        [3] Mars
        [4] Avril
        [5] Mai
        [6] Juin
        [7] Juillet
        [8] Août
        [9] Septembre
        [10] Octobre
        [11] Novembre
       *[12] Décembre
    } { $year }
weekdays = L M M J V S D
columns = Colonnes
rows = Lignes
more = Plus
step =
    .more = plus
    .fewer = moins

## In a round

menu = Pause
undo = Annuler
redo = Rétablir
hint = Indice
shuffle = Mélanger
numbers = Chiffres
zoom = Zoom
change-picture = Autre image
time = Temps
pairs-left = Paires
moves = Coups
shuffles = Mélanges
score = Score
par = Objectif
par-in = Objectif
time-left = Reste
link-tip = Choisissez deux tuiles identiques qu’un trait peut relier.
lesson-turns-0 = Choisissez les deux tuiles marquées : une droite les relie.
lesson-turns-1 = Le trait peut tourner. Choisissez ces deux-là.
lesson-turns-2 = Il peut tourner deux fois, même par l’extérieur.
refused-faces = Ces tuiles ont des motifs différents.
refused-path = Aucun chemin à deux virages ne les relie.
refused-stone = Les pierres restent. Contournez-les.
refused-ice = Gelée. Reliez une tuile voisine pour la dégeler.
stone-tip = Les pierres bloquent et ne bougent jamais.
ice-tip = Une tuile gelée fond quand on relie une voisine.
lock-tip = Reliez les deux clés pour ouvrir les cadenas.
clock-tip = Chaque paire d’horloges donne dix secondes.
unlocked = Les cadenas s’ouvrent !
lesson-keys = Les clés peuvent se rejoindre. Reliez-les.
lesson-clocks = Reliez les horloges marquées pour dix secondes de plus.
lesson-turning = Reliez la paire marquée. Les tuiles vont vers la barre claire.
lesson-turned = La barre se déplace à chaque paire.
refused-pin = Une pièce épinglée ne bouge pas.
refused-count = Il ne reste pas assez de coups.
moves-left = Restants
par-time = obj. { $time }
    .left = obj. dans { $time }
life-lost = Plus de paire ! Le mélange coûte une vie.
hint-earned = Un combo de dix donne un indice !
hint-doomed = Cette paire se relie, mais l’impasse est sûre.
offer-lost-for-good = D’ici, on ne peut plus vider le plateau.
deadlock = Plus de paire : les tuiles sont mélangées.
no-hints-left = Plus d’indice.
no-shuffles-left = Plus de mélange.
no-undo = Pas d’annulation dans ce mode.
no-autoplay = Pas de jeu auto dans ce mode.
helped = Avec aide
practice = Exercice
hint-undecided = Cette paire se relie, sans garantie de gagner.
price =
    .bronze = Vous n’aurez que le bronze. Appuyez encore sur { $button } pour confirmer.
    .silver = Vous aurez l’argent au mieux. Appuyez encore sur { $button } pour confirmer.
    .star = Cela coûte une étoile. Appuyez encore sur { $button } pour confirmer.
photo-missing = Votre image n’est pas sur cet appareil : place aux chiffres.
photo-stays = Votre ami aura des chiffres, car l’image reste ici.
slide-tip = Choisissez une pièce alignée avec le vide.
riddle-rule = Pas un coup de trop. Les pièces épinglées restent.

## Hints

hint-winning = Avec cette paire, on peut encore gagner.
hint-reason =
    .only-link = Aucune autre paire ne se relie.
    .only-winning = Seule cette paire permet de gagner.
    .frees-keys = Elle libère les clés. On peut encore gagner.
    .last-two = Les deux dernières du motif. On peut encore gagner.
    .all-four = Les quatre peuvent partir. On peut encore gagner.
offer-lost = Il faut désormais mélanger pour gagner.
offer-deadlock = Il n’y a plus de paire.
offer-no-moves = Il n’y a plus de coup.
offer-over-count = Il reste trop peu de coups.
aim-count = C’est encore possible, avec ce coup.
offer-undo = Annuler
offer-shuffle = Mélanger
go-back = Reculer de { $steps }
searching = Recherche du plus court chemin…
aim-home = Placez le { $piece }.
aim-park = Garez le { $piece } à la place du { $other }.
aim-below = Amenez le { $piece } sous le { $other }.
aim-beside = Amenez le { $piece } à droite du { $other }.
aim-turn-in = Faites entrer le { $piece } et le { $other } ensemble.
aim-untangle = Le { $other } est coincé derrière le { $piece } : sortez-les, puis rentrez-les.
aim-last-three = Faites tourner les trois dernières.
aim-shortest = Plus court chemin : encore { $moves }.
aim-short = Meilleur chemin trouvé : encore { $moves }.

## Pause and result

paused = Pause
resume = Reprendre
restart = Refaire
new-board = Autre grille
play-one = Jouer un coup
play-all = Tout jouer
show-solution = Solution
copy-board = Copier la grille
title-screen = Accueil
link-won = Plateau vidé !
slide-won = Taquin résolu !
perfect = Parfait
    .about = { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    } : impossible de faire moins.
pasted =
    .solved = Ces coups le résolvent
    .unsolved = Ces coups ne le résolvent pas
try-it = À vous
opposite-moves = Les lettres inverses le résoudraient. Une lettre dit où va la pièce, pas le vide.
out-of-time = Temps écoulé
overtime = Finir sans chrono
    .level = Finir sans chrono ni étoile
relaxed-tip = Détente, dans les réglages, ôte la limite de temps.
play-again = Rejouer
retry = Réessayer
next-level = Niveau suivant
bigger-board = Plus grand
next-picture = Image suivante
fewest-moves = Minimum
new-best = Record !
music = Musique
custom = Perso
count-pairs = { $count ->
        [one] paire
       *[other] paires
    }
count-moves = { $count ->
        [one] coup
       *[other] coups
    }
points = points
count-moves-left = { $count ->
        [one] restant
       *[other] restants
    }
best-score = record { $best }
part-of = { $number } sur { $all }
level-number = Niveau { $number }
world-opens = Un nouveau monde et ses tuiles !
nearer =
    .tiles = Encore { $count ->
        [one] { $count } niveau
       *[other] { $count } niveaux
    } avant { $world } et ses tuiles
    .world = Encore { $count ->
        [one] { $count } niveau
       *[other] { $count } niveaux
    } avant { $world }
    .end = Encore { $count ->
        [one] { $count } niveau
       *[other] { $count } niveaux
    } avant la fin du Voyage
journey-done = Le Voyage est fini !
stars-of = { $stars } étoiles sur { $all }
finale = Revoir
skip = Passer
stars = Étoiles
best-times = Meilleurs temps
bonus = Niveau bonus
    .opens = Vos étoiles ouvrent un bonus !
    .waits = Un niveau bonus attend
    .missing = Encore { $count ->
        [one] { $count } étoile
       *[other] { $count } étoiles
    } pour un niveau bonus
    .left = Il reste { $count ->
        [one] { $count } niveau
       *[other] { $count } niveaux
    } bonus à finir.
    .world-1 = Le coffre-fort
    .world-2 = Le moulinet
    .world-3 = Les arêtes
    .world-4 = Le barrage
    .world-5 = Le cœur gelé
    .world-6 = Le cadran
    .world-7 = La roue de feu
    .world-8 = Le temple perdu
    .world-9 = Le sablier
    .world-10 = L’étagère
    .world-11 = Le pont-levis
    .world-12 = Le train fou
world-back = Monde précédent
world-on = Monde suivant
offer-slide-levels = Premier taquin ? Cela commence en trois coups.
learn = Apprendre
three-stars-in = trois étoiles en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
slide-lesson-slide = Choisissez une pièce à côté du vide. { $moves ->
        [one] { $moves } coup suffit
       *[other] { $moves } coups suffisent
    }.
slide-lesson-turn = Les pièces ne font que tourner en rond. { $moves ->
        [one] { $moves } coup suffit
       *[other] { $moves } coups suffisent
    }.
slide-lesson-first-piece = Placez d’abord le 1, et n’y touchez plus.
slide-lesson-row-end = Les deux dernières d’une ligne entrent ensemble. Voir l’indice.
slide-lesson-last-rows = Faites les deux dernières lignes par colonnes. Voir l’indice.
slide-lesson-plan = Observez d’abord : c’est faisable en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }.
slide-lesson-one-row-done = La ligne du haut est faite. Passez à la suivante.
slide-lesson-whole = Ligne par ligne, puis les deux dernières par colonnes.
slide-stars-1 = La deuxième étoile était à { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }.
slide-stars-2 = La troisième étoile était à { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }.
slide-stars-3 = Objectif atteint !
slide-levels-done = Le sommet !
    .about = Plus aucun taquin ne vous résiste.
on-to-speed = Passer au Sprint
world-1 = Premières paires
world-2 = Chutes et envols
    .lesson = Reliez la paire marquée, et voyez les vides se combler.
world-3 = Pierres
    .lesson = Les pierres bloquent. La paire marquée trouve un passage.
world-4 = Dérive latérale
    .lesson = Reliez la paire marquée. Les tuiles suivent les flèches.
world-5 = Glace
    .lesson = Reliez la paire marquée pour fondre la glace voisine.
world-6 = Les tuiles s’écartent
    .lesson = Reliez la paire marquée : les tuiles fuient la ligne.
world-7 = Les tuiles se rejoignent
    .lesson = Reliez la paire marquée : les tuiles vont vers la ligne.
world-8 = Murs
    .lesson = Un mur ferme l’extérieur. Commencez par la paire marquée.
world-9 = Tuiles en mouvement
    .lesson = Les pierres retiennent les tuiles. Reliez la paire marquée.
world-10 = Mille motifs
    .lesson = Ici, les paires sont éloignées. Suivez le trait.
world-11 = Géants à la dérive
    .lesson = La glace bouge aussi. Reliez la paire marquée.
world-12 = Les plus durs
was-helped = Bien joué ! Avec de l’aide, pas de record.
was-undone = Avec une annulation, pas de record.
was-repeat = Bien joué ! Seul le premier essai fait un record.
was-gentle = Un mélange léger ne fait pas de record.
confirm-restart = Refaire cette grille ?
    .about = Vos coups seront perdus.
    .yes = Refaire
    .no = Continuer
confirm-second-try = Refaire cette énigme ?
    .about = Un second essai vaut l’argent au mieux.
    .yes = Refaire
    .no = Continuer
confirm-end-run = Finir cette série ?
    .about = Son score compte tel quel.
    .yes = Terminer
    .no = Continuer
was-autoplayed = Voilà une façon de faire. À vous !
stars-0 = Fini hors délai, donc sans étoile.
stars-1 = Objectif manqué de { $time } : deux étoiles perdues.
stars-2 =
    .hint = Un indice a coûté la troisième étoile.
    .solution = Voir la solution a coûté la troisième étoile.
    .shuffle = Un mélange a coûté la troisième étoile.
    .deadlock = Une impasse a coûté la troisième étoile.
stars-3 = Objectif atteint, sans indice ni mélange.
confirm = Nouvelle partie ?
    .about = Celle en cours sera abandonnée.
    .yes = Commencer la nouvelle
    .no = Reprendre l’ancienne

## Levels, daily puzzles and records

arcade = Arcade
arcade-boards = Grille après grille, neuf gravités, puis pierres et glace.
arcade-lives = Une impasse coûte une vie. Une grille vidée en donne une.
arcade-time = Chaque grille laisse moins de temps. Le reste fait des points.
arcade-hints = Un combo de dix donne un indice. Pas d’annulation.
new-run = Nouvelle série
end-run = Terminer
continue-run = Reprendre à la grille { $board }
next-board = Grille suivante
board = Grille
board-number = grille { $board }
time-bonus = Bonus
life-earned = Une vie de plus : vous en avez { $lives }.
out-of-lives = Plus de vie
run-ended = Série terminée
top-ten = Top 10 Arcade
no-runs = Vos dix meilleures séries seront ici.
run-place = Cette série est nº { $place } de votre top 10.
riddles = Énigmes
    .about = Ni chrono ni mélange : tout est dans l’ordre des paires.
grade-1 = Premières idées
grade-2 = Rusées
grade-3 = Épineuses
grade-4 = Diaboliques
slide-riddles = Énigmes
    .about = Résolvez sans un coup de trop. Annuler est gratuit.
    .tip = Résolvez en { $moves } coups exactement. Annuler est gratuit.
    .pins = Résolvez en { $moves } coups exactement. Les pièces épinglées restent.
riddle-won = Énigme résolue !
riddle-odds = Au hasard, on gagne environ une fois sur { $odds }.
riddle-star =
    .rule = Un indice coûte l’étoile, jusqu’à une réussite sans aide un autre jour.
    .hint = Cette paire permet de gagner. L’étoile attendra un autre jour.
    .later = Pour l’étoile, résolvez-la sans aide un autre jour.
    .now = Pour l’étoile, recommencez sans aide.
next-riddle = Énigme suivante
idea-pairing = Quatre tuiles identiques, trois façons de les marier. Choisissez bien.
idea-gravity = Voyez où les tuiles vont tomber.
idea-stone = Ne laissez rien coincé derrière les pierres.
idea-ice = Une tuile gelée a besoin d’une voisine.
idea-wall = Pas de passage par l’extérieur.
idea-mixed = Gare aux pierres et à la glace.
streak = { $count ->
        [one] Série lancée
       *[other] { $count } jours de suite
    }
    .begin = Lancez une série
    .longest = record : { $count }
    .late = Un jour passé ne répare pas la série.
    .current-figure = Jours de suite
    .longest-figure = Plus longue
today = Aujourd’hui, { $date }
past-day = Il donne des médailles, sans réparer la série.
    .begun = Finissez celui que vous avez commencé pour garder la série.
month-back = Mois précédent
month-on = Mois suivant
medal =
    .gold = Or
    .silver = Argent
    .bronze = Bronze
medal-missed =
    .gold = L’or était à { $gap }.
    .silver = L’argent était à { $gap }.
gold-is = L’or : { $mark }
    .few = Peu de coups pour l’or
    .first-try = L’or au premier essai
first-try = premier essai
stake =
    .no-undo = sans annuler
    .no-hint = sans indice
weekday =
    .shapes = Formes
    .falling = Chute
    .stones = Pierres
    .ice = Glace
    .tides = Marées
    .walls = Murs
    .keys = Clés
riddle = Énigme
daily-riddle = Énigme du jour
    .tip = Réfléchissez : l’or sans annuler, l’argent sans indice.
    .first-try = Résolue du premier coup
    .solved = Résolue
next-daily = Suite : { $puzzle }
share-day = Partager
    .heading = Linkslide, { $date }
finish-yesterday = Finir celui d’hier
no-records =
    .levels = Gagnez des étoiles au Voyage pour les voir ici.
    .daily = Finissez un Shisen-Sho du jour sans aide pour voir vos temps.
    .link = Finissez un jeu libre sans aide pour voir votre rythme.
    .slide = Résolvez un 4 × 4 sans aide pour voir vos temps.
    .speed = Finissez un taquin pour voir où passe votre temps.
    .arcade = Jouez une série pour voir vos scores.
    .riddles = Résolvez une énigme pour la voir ici.
    .races = Battez un rival pour voir votre ascension.
trend =
    .stars = Vous avez { $count ->
        [one] { $now } étoile
       *[other] { $now } étoiles
    }{ $change }.
    .riddles = Vous avez résolu { $count ->
        [one] { $now } énigme
       *[other] { $now } énigmes
    }{ $change }.
    .rivals = Vous avez battu { $count ->
        [one] { $now } rival
       *[other] { $now } rivaux
    }{ $change }.
    .arcade = Une bonne série vous rapporte { $now }{ $change }.
    .link = Au mieux, une paire vous prend { $now }{ $change }.
    .slide = Au mieux, un 4 × 4 vous prend { $now }{ $change }.
    .daily = Le Shisen-Sho du jour vous prend { $now }{ $change }.
    .speed = Un taquin vous prend { $now }{ $change }.
change =
    .quicker = , soit { $by } de moins que vers le { $date }
    .slower = , soit { $by } de plus que vers le { $date }
    .more = , soit { $by } de plus que le { $date }
    .less = , soit { $by } de moins que le { $date }
    .since = , le tout depuis le { $date }
charted =
    .stars = Étoiles des deux jeux
    .riddles = Énigmes résolues
    .rivals = Rivaux battus aux deux jeux
    .arcade = Meilleur score du jour, et tendance
    .link = Meilleur temps par paire du jour, et tendance
    .slide = Meilleur temps du jour, et tendance
    .daily = Temps du jour ramené à 56 paires simples, et tendance
records-about = Un record est un premier essai sans aide. Dessous, votre dernière partie : l’ampoule signale une aide, la flèche une reprise.
best-time = Record
best-moves = Coups
average-of-five = Moy. de 5
face-count = { $count ->
        [one] { $count } motif
       *[other] { $count } motifs
    }
stone-count = { $count ->
        [one] { $count } pierre
       *[other] { $count } pierres
    }
ice-count = { $count ->
        [one] { $count } gelée
       *[other] { $count } gelées
    }
lock-count = { $count ->
        [one] { $count } cadenas
       *[other] { $count } cadenas
    }
link-result = mélanges : { $shuffles }
slide-result = { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }, { $rate }/s
speed = Sprint
speed-setup = Options
speed-tip = Le chrono part au premier coup.
    .again = Cette grille rejouée ne compte pas.
solve-waits = Votre chrono attend à { $time }.
clock-waits = Le chrono part au { $count ->
        [one] premier coup
       *[other] coup { $count }
    }.
scramble = Suivant
space-key = Espace
solves = Temps
    .about = Une moyenne écarte les 5 % meilleurs et pires. Un abandon (DNF) compte comme le pire.
export-csv = Export CSV
abandoned = DNF
current = Actuel
best = Record
single = Solo
    .about = Une grille à la fois, avec moyennes.
relay = Relais
    .about = Toutes les tailles de { $size } à 2 × 2, en un chrono.
marathon = Marathon
    .about = Dix grilles { $size }, en un chrono.
splits =
    .none = Le temps sera découpé ainsi
    .solve = Où est passé ce temps
    .recent = Où passe le temps ces jours-ci
    .fewest = C’était faisable en { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }.
    .times = Vous jouez { $times } × le minimum.
    .short = minimum { $count }
stage =
    .row = Ligne { $number }
    .last-rows = Lignes du bas
    .fringe = Bord { $number }
    .last-pieces = Trois dernières
    .board = Grille { $number }
    .rest = Le reste
average-of = Ao{ $count }
colours = Couleurs
fringes = Bords
hover = Survol
    .about = Dès que la souris touche le vide, il la suit.
reversed = Inverser les touches
    .about = Flèches et ZQSD déplacent le vide, pas la pièce.
animated = Animation
    .about = Les pièces glissent au lieu de sauter.
rate = { $rate }/s
review = Revoir
review-key = Revoir en Sprint
same-board = Même grille
delete-solve = Effacer ce temps
confirm-delete-solve = Effacer ce temps ?
    .about = Il ne comptera plus.
    .yes = Effacer
    .no = Garder
replay = Replay
step-back = Coup précédent
step-on = Coup suivant
slower = Ralentir
faster = Accélérer
analysis = Analyse
copy-moves = Copier les coups
replay-best = Revoir le record
next-mistake = Repère suivant
practise = Essayer d’ici
was-practice = Bien travaillé !
end-practice = Fin de l’exercice
review-link =
    .mistake = Après la paire barrée, on ne pouvait plus gagner. La paire dorée aurait tout sauvé.
    .reviewing = Examen des paires : encore { $waiting }.
    .mistakes = Paires qui ont gâché la grille : { $count }.
    .unproved = Rien ne prouve qu’une paire ait gâché la grille.
    .flawless = Aucune paire n’a gâché la grille.
review-slide =
    .mistake = Le coup barré a rallongé le chemin. La flèche montre le plus court.
    .reviewing = Examen des coups : encore { $waiting }.
    .mistakes = Coups qui ont rallongé le chemin : { $count }.
    .flawless = Aucun coup n’a rallongé le chemin.
    .unproved = Les coups n’ont pas pu être examinés.

## The coach

coach =
    .class-cost = { $subject } vous ont coûté { $figure }.
    .class = { $subject } vous échappent souvent.
    .long-looks = { $count ->
        [one] Une longue recherche a
       *[other] { $count } longues recherches ont
    } coûté { $figure }.
    .losing-link = Après la paire { $count }, on ne pouvait plus gagner.
    .wrong-picks = Vous avez tenté { $count ->
        [one] { $count } paire impossible
       *[other] { $count } paires impossibles
    }.
    .steady = Régulier : aucune recherche n’a dépassé { $figure }.
    .slow-stage = { $subject } : { $figure } de plus que d’habitude.
    .long-stage = { $subject } : { $figure } de plus que d’habitude.
    .over-par = { $subject } : { $figure } de plus que l’objectif.
    .over-found = { $subject } : { $figure } de plus qu’un chemin trouvé.
    .due = { $subject } : à retravailler, jusqu’à passer sous { $figure }.
    .dozen = { $subject } : la plus grosse perte de ces douze grilles, { $figure } de trop.
    .quick = Aucune étape plus lente que d’habitude.
    .at-par = Pas un coup de trop.
coach-example =
    .look = Cette paire était libre pendant vos { $time } de recherche.
    .links = Cette paire était libre pendant { $count ->
        [one] { $count } autre coup
       *[other] { $count } autres coups
    }.
    .losing-link = Une autre paire aurait gagné ici.
pairs-of-class =
    .touching = Les paires voisines
    .straight = Les paires alignées
    .corner = Les paires à un virage
    .two-turns = Les paires à deux virages
    .outside = Les paires par l’extérieur
    .far = Les paires éloignées
    .top = Les paires du haut
    .bottom = Les paires du bas
    .left = Les paires de gauche
    .right = Les paires de droite
pair-class =
    .any = Toutes
    .touching = Voisines
    .straight = Alignées
    .corner = Un virage
    .two-turns = Deux virages
    .outside = Extérieur
    .far = Éloignées
    .top = En haut
    .bottom = En bas
    .left = À gauche
    .right = À droite
hunt =
    .open = Cette recherche a pris { $figure }, avec { $count ->
        [one] { $count } paire libre
       *[other] { $count } paires libres
    }.
    .overlooked = Cette recherche a pris { $figure }. La paire tracée était libre depuis { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }.
    .summary = { $count ->
        [one] Une longue recherche a
       *[other] { $count } longues recherches ont
    } coûté { $figure }.
habits = Votre temps pour trouver une paire
    .rounds = D’après { $count ->
        [one] votre dernière partie
       *[other] vos { $count } dernières parties
    }.
    .wrong-picks = Choix impossibles : { $count }.
stage-par = L’objectif est le minimum de coups d’une étape, depuis son début.
    .proved = objectif { $count }
    .found = trouvé { $count }
best-found = Trouvé
stage-pause = une pause de { $time }
practise-pairs = S’exercer · 1 min
find-the-link = Trouver la bonne paire
try-stage = Refaire l’étape
next-position = Autre position
drill-tip =
    .riddle = Trouvez la paire qui gagne.
    .pair = Une seule paire se relie. Trouvez-la.
    .clue = Une paire se relie. Piste : { $clue }.
    .stage = { $stage } : placez ces pièces.
winning-link = Cette paire gagne. Videz le plateau.
spot-it = Coup d’œil
    .of = sur 10
    .found = Trouvées
    .missed = C’était cette paire.
practised =
    .too-soon = Il fallait { $before } avant l’exercice du { $date }. Jouez un peu pour voir ce qui a changé.
    .better = Mieux : { $before } avant l’exercice du { $date }, { $since } depuis.
    .no-better = Pas encore mieux : { $before } avant l’exercice du { $date }, { $since } depuis.

## Races

races = Course
    .about = Les rivaux du jeu, chacun à son rythme. Une victoire débloque tous ceux dont elle bat le temps.
friends = Amis
    .about = Gagnez une partie et choisissez Défier. Un ami reçoit un lien et court contre vous.
    .wins = Gagnées
    .losses = Perdues
wins-and-losses = Victoires : { $wins }, défaites : { $losses }
your-turn = À vous
challenge = Défier
invitation = J’ai fini cette grille Linkslide en { $time }. Tu fais mieux ? { $link }
invitation-behind = J’ai fini cette course Linkslide en { $time }, et le record est de { $best }. À toi ! { $link }
racer = Qui êtes-vous ?
name = Français
    .about = Un nom, si vous voulez
    .partly-shown = Le jeu ne sait pas dessiner certains signes. Vos amis verront « { $name } ».
    .none-shown = Le jeu ne sait pas dessiner ces signes. Vos amis verront le nom de votre animal.
choose-animal = Choisissez un animal
send = Envoyer le défi
done = OK
challenges-you = { $name } vous défie
computer-challenges = Affrontez { $name }, un rival du jeu
beat-time = Battez { $time }
slide-in-order = Remettez les nombres dans l’ordre.
start = Partir
warm-up = S’échauffer
warming-up = Échauffement
warmed-up = C’est tout. On fait la course ?
to-challenge = Retour à la course
get-ready = À vos marques
    .steered = Le vide suit la souris ou le doigt, comme en Sprint.
go = Partez !
you = Vous
your-best = Votre record
computer = ordinateur
with-help = avec aide
try-number = essai { $try }
place = { $place ->
        [1] 1er
       *[other] { $place }e
    }
of-racers = sur { $count }
seconds = { $seconds } s
gap-ahead = { $gap } d’avance
gap-behind = { $gap } de retard
lead-taken = Vous menez !
lead-lost = On vous double !
leads = { $name } prend la tête.
race-won = Gagné de { $margin }
race-placed = { $place } sur { $all }
race-behind = { $name } a mis { $margin } de moins.
first-run-stands = Cet essai a pris { $time }. Le premier reste acquis.
awaiting-friends = Personne d’autre n’a joué cette grille.
led-throughout = Vous avez mené de bout en bout.
led-at-last = Vous avez pris la tête au dernier coup.
led-with =
    .link = Vous avez pris la tête à { $count ->
        [one] { $count } paire
       *[other] { $count } paires
    } de la fin.
    .slide = Vous avez pris la tête à { $count } % de la fin.
way-left = Chemin restant, en pour cent
send-on = Faire suivre
next-rival = Rival suivant
rival-opens = Prochain rival : { $name }
    .quicker = Prochain rival : { $name }, plus rapide de { $gap }
own-pace = Votre rythme : { $pace }
    .link = { $time } par paire
own-mark =
    .behind = Votre record est de { $time }. Ensuite, { $name } met { $gap } de moins.
    .ahead = Votre record est de { $time }, soit { $gap } de moins que { $name }.
stretch =
    .gained = Vous avez repris { $figure } à { $name } entre { $from } et { $to }.
    .lost = Vous avez cédé { $figure } à { $name } entre { $from } et { $to }.
ladder-done = Vous les avez tous battus !
race-best = Contre mon record
    .about = Il sert de rival dans les niveaux et le jeu libre.
time-points = Points de vitesse : { $points }
bad-challenge =
    .damaged = Ce défi est coupé ou modifié. Recopiez-le en entier.
    .newer = Ce défi vient d’un Linkslide plus récent. Mettez le jeu à jour.
    .long = C’est bien trop long pour un défi.
    .illegal = Une course de ce défi enfreint les règles.
    .typed = Un défi est trop long à taper. Copiez-le, puis choisissez Coller.
    .long-run = Une course de ce défi dépasse 10 000 coups ou 100 heures.
animal =
    .fox = Renard
    .penguin = Manchot
    .owl = Hibou
    .frog = Grenouille
    .panda = Panda
    .cat = Chat
    .dog = Chien
    .pig = Cochon
    .octopus = Pieuvre
    .koala = Koala
    .tiger = Tigre
    .unicorn = Licorne
    .snail = Escargot
    .tortoise = Tortue
    .hedgehog = Hérisson
    .duck = Canard
    .goat = Chèvre
    .chipmunk = Tamia
    .hare = Lièvre
    .horse = Cheval
    .eagle = Aigle
    .cheetah = Guépard
    .shark = Requin
    .bat = Roussette
    .dragon = Dragon

## Settings

language = Langue
volume = Effets
vibration = Vibration
    .about = Sentez chaque paire.
text-size = Taille du texte
percent-100 = 100 %
percent-125 = 125 %
percent-150 = 150 %
keys = Touches
    .about = Choisissez une touche à changer.
    .press = Tapez une lettre ou un signe, ou Échap pour annuler.
reset-keys = Défaut
next-equal = Jumelle suivante
show-equals = Voir les jumelles
go-back-key = Revenir avant l’erreur
zoom-in = Zoom avant
zoom-out = Zoom arrière
no-font = Aucune police pour cette langue. Installez Noto Sans CJK, ou Loma pour le thaï.
animation = Animations
autoplay = Jeu auto
slow = Lent
normal = Normal
fast = Rapide
off = Non
instant = Direct
full-screen = Plein écran
    .about = Occuper tout l’écran.
symbols = Symboles
    .about = Des formes noires, lisibles sans les couleurs.
light-equals = Montrer les jumelles
    .about = Choisir une tuile allume ses jumelles.
relaxed = Détente
    .about = Niveaux sans limite de temps.
shortest-hints = Indices courts
    .about = Au taquin, l’indice suit le plus court chemin, pas les lignes.
hide-clock = Cacher le chrono
    .about = Le temps compte toujours.
pause-when-away = Pause en absence
    .about = Changer de fenêtre arrête le chrono.
backup = Votre progression
    .about = Un fichier, pour une sauvegarde ou un autre appareil. L’import garde les meilleurs records.
    .left-out = Le fichier contient 200 Mo au plus. Anciennes images omises : { $count }.
export = Exporter
import = Importer
exported = Progression exportée.
export-begun = Le navigateur doit enregistrer le fichier. Dans une autre appli, il peut refuser.
storage-not-kept = Votre progression vit dans ce navigateur. Exportez une copie par prudence.
    .ios = Ajoutez le jeu à l’écran d’accueil pour tout garder. Il y démarre vide : exportez ici, puis importez dans ses réglages.
storage-ends = Ici, la progression est perdue à la fermeture du navigateur.
own-page = Jouer en onglet
export-failed = Impossible d’écrire le fichier : { $cause }
imported = La progression du fichier est ajoutée à la vôtre.
imported-nothing = Vous avez déjà tout ce que contient ce fichier.
font-offline = Impossible de télécharger cette langue. Vérifiez la connexion et réessayez.
credits = Crédits
version = Version { $version }
notices = Licences
no-browser = Impossible d’ouvrir un navigateur.
credit-game = Linkslide
    .about = Code, images, symboles, sons, musique et traductions sont l’œuvre d’un modèle d’IA. Licence MIT ou Apache 2.0.
credit-faces = Motifs
    .about = Twemoji, de Twitter, Inc. et d’autres contributeurs, redimensionnés. Licence CC BY 4.0 : creativecommons.org/licenses/by/4.0. Tuiles de mah-jong de FluffyStuff, CC0.
credit-fonts = Polices
    .about = Noto Sans, de Google : licence Apache 2.0. Sur le web, aussi Noto Sans SC, TC, JP, KR et Thai : SIL Open Font License 1.1.
credit-engine = Moteur
    .about = Bevy, bevy_tweening et bien d’autres bibliothèques. Leurs licences sont dans NOTICES.txt.

## Saves

save-restored = Votre sauvegarde était abîmée. Elle est mise de côté, et la dernière bonne copie sert.
save-missing = Un fichier de sauvegarde manquait : sa copie sert.
moves-damaged = Vos derniers coups étaient abîmés. Une partie peut reprendre un peu plus tôt.
save-damaged = Votre sauvegarde était abîmée, sans bonne copie. Elle est mise de côté.
save-repaired = Une partie de la sauvegarde était abîmée, et l’original est mis de côté. Perdu : { $lost }. Le reste est gardé.
solves-damaged = Vos temps de Sprint étaient abîmés, sans bonne copie. L’original est mis de côté. Temps sauvés : { $count }.
lost-settings = { $count } de vos réglages
lost-records = { $count } de vos records
lost-rounds = { $count } de vos parties
list-separator = {", "}
save-recovered = Tout est de nouveau enregistré.
ended-elsewhere = Cette partie a été terminée dans une autre fenêtre ou sur un autre appareil.
photo-failed = La progression est enregistrée, mais pas l’image : { $cause }
progress-unsaved = Vos derniers progrès ne sont pas enregistrés. Exportez-les dans les réglages.
photo-unsaved = Votre image n’est pas enregistrée.
cause-no-backup = ce n’est pas une progression Linkslide
cause-newer = il vient d’un Linkslide plus récent ; mettez le jeu à jour
save-newer = Votre sauvegarde vient d’un Linkslide plus récent. Elle reste intacte, et rien n’est enregistré.
save-failed = Impossible d’enregistrer, mais vous pouvez jouer : { $cause }

## Codes, boards and files

copy-code = Partager
copied = Copié.
copy-failed = Le presse-papiers est inaccessible.
code-about = Saisissez un code, collez un défi ou ouvrez une grille en texte.
code-about-desktop = Saisissez un code, collez un défi ou ouvrez une grille en texte ou en capture d’écran.
code-mistyped = Ce code est faux ou incomplet. Un code commence par L ou S et un chiffre.
code-newer = Ce code vient d’un Linkslide plus récent. Mettez le jeu à jour.
paste = Coller
paste-failed = Le presse-papiers est sans texte ou illisible.
erase = Effacer
open-file = Fichier…
your-board = Votre grille
title-skipped = Le titre « { $title } » est ignoré.
read-as-empty = Chaque « { $sign } » est lu comme une case vide.
star-is-stone = Chaque « * » est lu comme une pierre.
star-is-face = Chaque « * » est lu comme une tuile. Une pierre s’écrit -1.
reading-file = Lecture de { $name }…
no-dialog = Ce système n’a pas de sélecteur de fichiers. Déposez le fichier sur la fenêtre, ou installez zenity.
file-refused = Impossible d’utiliser { $name } : { $cause }.
text-refused = Impossible d’utiliser ce texte : { $cause }.
cause-other = { $a }
cause-empty = il est vide
cause-not-picture = ce n’est pas une image JPEG, PNG, WebP, GIF ou BMP
cause-format = il est au format { $a } ; enregistrez-le en JPEG ou PNG
cause-pixels = à { $a } × { $b }, il dépasse 200 mégapixels
cause-bytes = il dépasse 200 Mo
cause-damaged = il est abîmé ou coupé
cause-long-text = il dépasse 1 Mo, bien plus qu’une grille
cause-not-text = ce n’est ni une image, ni une grille, ni une progression lisible
cause-no-board = il ne contient pas de grille
cause-nothing = aucun code ni grille trouvé
cause-cell = ligne { $a }, « { $b } » n’est ni un nombre jusqu’à 65535 ni une lettre seule
cause-ragged = la ligne { $a } a { $b ->
        [one] { $b } case
       *[other] { $b } cases
    }, mais la première en a { $c }
cause-brackets = les crochets de la ligne { $a } ne contiennent pas une liste de lignes
cause-comment = ligne { $a }, # peut être une case ou un commentaire ; changez de signe ou ôtez le commentaire
cause-several = il contient plusieurs grilles
cause-size = une grille a de 2 à 60 lignes et colonnes
cause-large-link = le Shisen-Sho va jusqu’à 30x16, pas { $a }
cause-faces = le jeu a 42 motifs, pas { $a }
cause-odd-face = le motif « { $a } » apparaît un nombre impair de fois
cause-keys = les clés (-3) vont par deux, et les cadenas (-2) en ont besoin
cause-key-face = avec des clés, les motifs vont jusqu’à 65534
cause-large-slide = le taquin va jusqu’à 10x10, pas { $a }
cause-repeated = le { $a } est en double et le { $b } manque
cause-piece = une grille { $a } n’a pas de pièce { $b }
cause-count = une grille { $a } ne peut pas compter { $b ->
        [one] { $b } nombre
       *[other] { $b } nombres
    }
cause-number = « { $a } » n’est pas un numéro de pièce
cause-unpaired = les tuiles en { $a } n’ont pas de jumelle sûre
cause-solved = il est déjà résolu
cause-unsolvable = il est insoluble, car il faudrait échanger deux pièces
cause-pins = seules les énigmes du jeu ont des pièces épinglées
cause-move = le coup { $a } n’a pas de pièce à glisser
cause-gap-moves = le coup { $a } n’a pas de pièce à glisser ; les lettres disent où va la pièce, pas le vide

## Free play

preset-starter = Début
preset-small = Petit
preset-shisen = Shisen
preset-arcade = Formes
preset-classic = Classique
tile-set = Tuiles
tiles-classic = Classiques
tiles-mahjong = Mah-jong
tiles-back = Tuiles précédentes
tiles-on = Tuiles suivantes
usual-tiles = Celles du monde
    .about = Chaque monde atteint donne ses tuiles. Jeux du jour et courses sont pareils pour tous.
faces = Motifs
stones = Pierres
ice = Glace
locks = Cadenas
clock-tiles = Horloges
    .about = Moins de temps, et dix secondes par paire d’horloges.
border = Bord
border-open = Ouvert
border-closed = Muré
difficulty = Donne
difficulty-easy = Facile
difficulty-normal = Normale
difficulty-hard = Difficile
timed = Temps limité
    .about = Trois secondes par paire, et chaque paire en rend un peu.
strict = Strict
    .about = Une impasse attend Annuler ou Mélanger.
gravity = Gravité
gravity-none = Aucune
    .about = Les tuiles restent en place.
gravity-down = Chute
    .about = Les tuiles tombent à chaque paire.
gravity-up = Montée
    .about = Les tuiles montent à chaque paire.
gravity-left = Gauche
    .about = Les tuiles se serrent à gauche.
gravity-right = Droite
    .about = Les tuiles se serrent à droite.
gravity-split-horizontal = Écart
    .about = Les tuiles s’écartent à gauche et à droite.
gravity-split-vertical = Écart
    .about = Les tuiles s’écartent en haut et en bas.
gravity-gather-horizontal = Centre
    .about = Gauche et droite se rejoignent.
gravity-gather-vertical = Centre
    .about = Haut et bas se rejoignent.
gravity-turning = Rotation
    .about = La gravité fait un quart de tour à chaque paire.

## Pictures

own-picture = La vôtre
other-picture = Une autre…
crop = Cadrer
    .left = Cadrer à gauche
    .right = Cadrer à droite
    .up = Cadrer plus haut
    .down = Cadrer plus bas
whole = Entière
picture-best = { $name } : record de { $time } et { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
picture-finished = { $name } : terminé
gentle = Mélange léger
    .about = À quelques coups de la solution.
for-child = Pour un enfant
    .about = de grosses pièces, sans chrono
album = Album
    .about = Vos images restent sur cet appareil jusqu’à leur effacement.
album-full = L’album est plein. Effacez une image pour en ajouter.
add = Ajouter
rotate = Tourner
delete = Effacer
confirm-delete = Effacer cette image ?
    .about = C’est définitif. Un taquin en cours continue avec des chiffres.
    .yes = Effacer
    .no = Garder
picture-numbers = Chiffres
picture-photo = Votre image
picture-harbour = Feux du port
picture-balloons = Matin en ballon
picture-reef = Récif de corail
picture-koi = Bassin aux koïs
picture-orbit = Orbite lointaine
picture-aurora = Nuit boréale
picture-lanterns = Fête des lanternes
picture-jungle = Jungle aux toucans
picture-desert = Caravane
picture-library = Le chat libraire
picture-canal = Maisons du canal
picture-autumn = Train d’automne

## How to play

help-link-join = Reliez les jumelles
    .about = Choisissez deux tuiles de même motif. Elles disparaissent si un trait les relie par le vide. Videz le plateau pour gagner.
help-link-turns = Deux virages au plus
    .about = Le trait peut tourner deux fois, et passer par l’extérieur s’il n’y a pas de mur.
help-link-blocked = Trois, c’est trop
    .about = Ces deux-là attendront. Si rien ne se relie, un mélange rend la grille gagnable.
help-link-gravity = Suivez les flèches
    .about = Sur certaines grilles, les tuiles se resserrent à chaque paire. Les flèches montrent le sens.
help-link-stones = Les pierres restent
    .about = Une pierre n’a pas de jumelle, bloque et ne bouge pas. Vous gagnez quand il ne reste qu’elles.
help-link-ice = La glace fond
    .about = Une tuile gelée ne se choisit pas. Reliez une voisine, et elle fond.
help-link-keys = Clés et cadenas
    .about = Les cadenas sont des pierres tant que les deux clés ne sont pas reliées. Puis ils disparaissent.
help-link-clocks = Du temps en plus
    .about = Chaque paire d’horloges donne dix secondes.
help-slide-goal = Refaites l’image
    .about = Placez chaque pièce, le vide en bas à droite. La dernière pièce apparaît alors.
help-slide-move = Glissez dans le vide
    .about = Cliquez ou faites glisser une pièce voisine du vide.
help-slide-run = Plusieurs à la fois
    .about = Choisissez une pièce plus loin dans l’axe du vide. Chaque pièce déplacée compte un coup.
help-slide-rows = Partez du haut
    .about = Finissez la ligne du haut, puis la suivante. Chiffres ou indice peuvent aider.
help-slide-ends = Les deux dernières ensemble
    .about = Garez le 3 dans le coin et le 4 dessous. Glissez le 3 à gauche et le 4 en haut : c’est fait.
help-slide-last = Le bas, par colonnes
    .about = Garez le 13 à la place du 9, le 9 à sa droite. Descendez le 13, glissez le 9 à gauche. Répétez, puis tournez les trois dernières.
help-link-controls =
    .keyboard = Un clic droit allume les jumelles. Les flèches déplacent le curseur, et sautent les vides avec Maj. Espace choisit, Échap met en pause.
    .touch = Touchez une tuile pour la choisir, maintenez pour voir ses jumelles. Pincez pour zoomer, glissez pour déplacer.
    .pad = La croix ou le stick gauche déplace le curseur, le stick droit saute les vides. (A) choisit, Start met en pause.
help-slide-controls =
    .keyboard = Une flèche glisse une pièce dans son sens, Échap met en pause. Annuler compte un coup.
    .touch = Touchez ou glissez une pièce. Zoomez et déplacez à deux doigts. Annuler compte un coup.
    .pad = La croix ou un stick glisse une pièce, Start met en pause. Annuler compte un coup.

## For screen readers

said-board = Plateau
said-place = colonne { $column }, ligne { $row }
said-empty = vide
said-stone = pierre
said-frozen = gelée
said-lock = cadenas
said-key = clé
said-clock = horloge
said-pinned = épinglée
said-turning = Ensuite : { $way }.
said-hinted = suggérée
said-gap = vide
said-piece = pièce { $piece }
said-home = en place
said-linked = { $face } : paire reliée. Il en reste { $pairs }.
said-undone = Annulé.
said-shuffled = Mélangé.
said-hint = { $face } : { $first } et { $second }.
said-slid = Le { $piece } est en { $place }.
said-slide-next = Glissez le { $piece }.
said-stars = Étoiles : { $count } sur 3.
said-lives = Vies : { $count }
mahjong =
    .suit-1 = { $rank } de caractères
    .suit-2 = { $rank } de cercles
    .suit-3 = { $rank } de bambous
    .honour-1 = vent d’est
    .honour-2 = vent du sud
    .honour-3 = vent d’ouest
    .honour-4 = vent du nord
    .honour-5 = dragon blanc
    .honour-6 = dragon vert
    .honour-7 = dragon rouge

## The loading page of the web build

page =
    .title = Linkslide : Shisen-Sho et Taquin
    .description = Reliez les tuiles comme au Mahjong Connect, ou résolvez un taquin. Gratuit, dans votre navigateur.
    .loading = Chargement…
    .starting = Démarrage…
    .reload = Recharger
    .selectAndCopy = Sélectionnez et copiez ceci.
    .close = Fermer
    .yourName = Français
    .done = OK
    .noWebGl = Linkslide a besoin de WebGL2. Activez l’accélération matérielle, ou essayez un Firefox, Chrome ou Safari récent.
    .noWasm = Ce navigateur ne peut pas lancer le jeu. Essayez un Firefox, Chrome ou Safari récent.
    .download = Impossible de télécharger le jeu. Vérifiez la connexion et rechargez.
    .graphicsLost = Le navigateur a coupé l’affichage du jeu. Rechargez pour continuer.
    .crash = Désolé, une erreur a arrêté le jeu. Rechargez pour continuer.
    .pasteHere = Collez ici le code ou la grille.
