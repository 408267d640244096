# Spanish, model-written. english.ftl has the originals.

language-name = Español
language-tags = es

## Title

title-first = Link
title-second = slide
link = Conectar
link-about = Une fichas iguales con dos giros como máximo.
link-play = Jugar
link-continue = Seguir
link-setup = Juego libre
slide = Deslizar
slide-about = Desliza las piezas y recompón la imagen.
slide-play = Jugar
slide-continue = Seguir
slide-setup = Imágenes
levels = Viaje
daily = Diario
more-ways = Más modos de juego
records = Récords
open = Abrir código
rules = Reglas
help = Cómo jugar
settings = Ajustes
quit = Salir
invite =
    .levels = Doce mundos por ver
    .daily = Tres retos nuevos hoy
    .arcade = sin fin
    .riddles = sin reloj
    .free = a tu gusto
    .speed = contra el reloj
    .pictures = o la tuya
standing =
    .unfinished = Tu partida sin acabar
    .picture = Una imagen de { $size }
    .solved = { $count ->
        [one] { $count } resuelto
       *[other] { $count } resueltos
    }
    .rival = vs. { $name }
    .average = media { $time }
    .waiting = { $count } por jugar
    .done = todo hecho hoy

## Everywhere

back = Atrás
play = Jugar
continue = Seguir
size = { $columns } × { $rows }
decimal-sign = {","}
date = { $day } { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sep
        [10] oct
        [11] nov
       *[12] dic
    }
month = { $month ->
        [1] Enero
        [2] Febrero
        [3] Marzo
        [4] Abril
        [5] Mayo
        [6] Junio
        [7] Julio
        [8] Agosto
        [9] Septiembre
        [10] Octubre
        [11] Noviembre
       *[12] Diciembre
    } de { $year }
weekdays = L M X J V S D
columns = Columnas
rows = Filas
more = Más
step =
    .more = más
    .fewer = menos

## In a round

menu = Pausa
undo = Deshacer
redo = Rehacer
hint = Pista
shuffle = Barajar
numbers = Números
zoom = Zoom
change-picture = Otra imagen
time = Tiempo
pairs-left = Parejas
moves = Jugadas
shuffles = Barajadas
score = Puntos
par = Meta
par-in = Meta en
time-left = Quedan
link-tip = Elige dos fichas iguales que una línea pueda unir.
lesson-turns-0 = Elige las dos fichas marcadas: las une una recta.
lesson-turns-1 = La línea puede girar. Elige estas dos.
lesson-turns-2 = Puede girar dos veces, incluso por fuera.
refused-faces = Esas fichas son distintas.
refused-path = No se unen con dos giros o menos.
refused-stone = La piedra no se va. Busca un rodeo.
refused-ice = Está helada. Une una ficha vecina para derretirla.
stone-tip = Las piedras cortan el paso y no se mueven.
ice-tip = El hielo se derrite al unir una ficha vecina.
lock-tip = Une las dos llaves y se abren todos los candados.
clock-tip = Cada pareja de relojes da diez segundos más.
unlocked = ¡Se abren los candados!
lesson-keys = Las llaves ya se pueden unir. Ábrelo todo con ellas.
lesson-clocks = Une los relojes marcados: diez segundos más.
lesson-turning = Une la pareja marcada. Las fichas van hacia la barra.
lesson-turned = La barra ha girado. Lo hace tras cada unión.
refused-pin = Una pieza clavada no se mueve. Rodéala.
refused-count = No quedan jugadas para eso.
moves-left = Jugadas restantes
par-time = meta { $time }
    .left = meta en { $time }
life-lost = ¡Sin parejas! Pierdes una vida y se baraja.
hint-earned = ¡Un combo de diez da una pista!
hint-doomed = Estas se unen, pero el bloqueo ya es inevitable.
offer-lost-for-good = Desde aquí ya no se puede ganar.
deadlock = No quedan parejas, así que se baraja.
no-hints-left = No quedan pistas.
no-shuffles-left = Ya no puedes barajar.
no-undo = En este modo no se puede deshacer.
no-autoplay = Este modo no tiene juego automático.
helped = Con ayuda
practice = Práctica
hint-undecided = Estas se unen, pero quizá no ganes.
price =
    .bronze = Eso te deja con el bronce. Pulsa { $button } otra vez para usarlo.
    .silver = Eso te deja como mucho con la plata. Pulsa { $button } otra vez para usarlo.
    .star = Eso cuesta una estrella. Pulsa { $button } otra vez para usarlo.
photo-missing = Tu imagen no está en este dispositivo; se usan números.
photo-stays = Tu foto se queda aquí: tu amigo jugará con números.
slide-tip = Elige una pieza alineada con el hueco.
riddle-rule = Solo tienes las jugadas justas, y lo clavado no se mueve.

## Hints

hint-winning = Con esta pareja aún puedes ganar.
hint-reason =
    .only-link = Ninguna otra pareja se une.
    .only-winning = Solo con esta pareja aún puedes ganar.
    .frees-keys = Libera las llaves, y aún puedes ganar.
    .last-two = Son las dos últimas de su figura. Aún puedes ganar.
    .all-four = Ya pueden salir las cuatro de esta figura. Aún puedes ganar.
offer-lost = Ahora hay que barajar para ganar.
offer-deadlock = No quedan parejas.
offer-no-moves = No quedan jugadas.
offer-over-count = Las jugadas ya no bastan.
aim-count = Aún se puede, con esta jugada.
offer-undo = Deshacer
offer-shuffle = Barajar
go-back = Volver { $steps }
searching = Buscando el camino más corto…
aim-home = Lleva el { $piece } a su sitio.
aim-park = Aparca el { $piece } en el sitio del { $other }.
aim-below = Pon el { $piece } debajo del { $other }.
aim-beside = Pon el { $piece } a la derecha del { $other }.
aim-turn-in = Mete el { $piece } y el { $other } juntos.
aim-untangle = El { $other } está tras el { $piece }: saca ambos y mételos.
aim-last-three = Gira las tres últimas hasta su sitio.
aim-shortest = El camino más corto: { $moves ->
        [one] falta { $moves }
       *[other] faltan { $moves }
    }.
aim-short = El mejor camino hallado: { $moves ->
        [one] falta { $moves }
       *[other] faltan { $moves }
    }.

## Pause and result

paused = En pausa
resume = Continuar
restart = Reiniciar
new-board = Otro tablero
play-one = Jugar por mí
play-all = Jugarlo todo
show-solution = Ver solución
copy-board = Copiar tablero
title-screen = Inicio
link-won = ¡Despejado!
slide-won = ¡Resuelto!
perfect = Perfecto
    .about = { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }: no se puede con menos.
pasted =
    .solved = Estas jugadas lo resuelven
    .unsolved = Estas jugadas no lo resuelven
try-it = Inténtalo tú
opposite-moves = Las letras opuestas lo resolverían. Cada letra dice adónde va la pieza, no el hueco.
out-of-time = Se acabó el tiempo
overtime = Acabar sin reloj
    .level = Acabar sin reloj ni estrellas
relaxed-tip = «Sin prisa», en los ajustes, quita el límite de tiempo.
play-again = Otra vez
retry = Reintentar
next-level = Siguiente nivel
bigger-board = Más grande
next-picture = Otra imagen
fewest-moves = Mínimo
new-best = ¡Nuevo récord!
music = Música
custom = A medida
count-pairs = { $count ->
        [one] pareja
       *[other] parejas
    }
count-moves = { $count ->
        [one] jugada
       *[other] jugadas
    }
points = puntos
count-moves-left = { $count ->
        [one] restante
       *[other] restantes
    }
best-score = máx. { $best }
part-of = { $number } de { $all }
level-number = Nivel { $number }
world-opens = ¡Un mundo nuevo y sus fichas!
nearer =
    .tiles = { $count ->
        [one] { $count } nivel
       *[other] { $count } niveles
    } más para { $world } y sus fichas
    .world = { $count ->
        [one] { $count } nivel
       *[other] { $count } niveles
    } más para { $world }
    .end = { $count ->
        [one] { $count } nivel
       *[other] { $count } niveles
    } más para acabar el Viaje
journey-done = ¡Viaje completado!
stars-of = { $stars } de { $all } estrellas
finale = Recordar
skip = Saltar
stars = Estrellas
best-times = Mejores tiempos
bonus = Tablero extra
    .opens = ¡Se abre un tablero extra!
    .waits = Te espera un tablero extra
    .missing = Tablero extra: { $count ->
        [one] falta { $count } estrella
       *[other] faltan { $count } estrellas
    }
    .left = { $count ->
        [one] Queda { $count } tablero extra.
       *[other] Quedan { $count } tableros extra.
    }
    .world-1 = La cámara acorazada
    .world-2 = El molinillo
    .world-3 = Las espinas
    .world-4 = La presa
    .world-5 = El núcleo helado
    .world-6 = La esfera
    .world-7 = La rueda de fuego
    .world-8 = El templo perdido
    .world-9 = El reloj de arena
    .world-10 = La estantería
    .world-11 = El puente levadizo
    .world-12 = El tren sin frenos
world-back = Mundo anterior
world-on = Mundo siguiente
offer-slide-levels = ¿Primera vez? Empieza con tres jugadas.
learn = Aprender
three-stars-in = tres estrellas en { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
slide-lesson-slide = Elige una pieza junto al hueco. { $moves ->
        [one] Basta { $moves } jugada
       *[other] Bastan { $moves } jugadas
    }.
slide-lesson-turn = Las piezas solo giran en círculo. { $moves ->
        [one] Basta { $moves } jugada
       *[other] Bastan { $moves } jugadas
    }.
slide-lesson-first-piece = Lleva primero el 1 a su sitio y no lo muevas más.
slide-lesson-row-end = Las dos últimas de una fila entran juntas. Pide una pista.
slide-lesson-last-rows = Las dos últimas filas van por columnas. Pide una pista.
slide-lesson-plan = Piensa antes de mover: sale en { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }.
slide-lesson-one-row-done = La primera fila ya está. Sigue con la segunda.
slide-lesson-whole = Fila a fila desde arriba, y las dos últimas por columnas.
slide-stars-1 = La segunda estrella quedó a { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }.
slide-stars-2 = La tercera estrella quedó a { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }.
slide-stars-3 = ¡Meta cumplida!
slide-levels-done = ¡Lo has aprendido todo!
    .about = Ningún tablero se te resiste.
on-to-speed = Al modo Veloz
world-1 = Primeras parejas
world-2 = Fichas que caen y suben
    .lesson = Une la pareja marcada y mira cómo se cierra el hueco.
world-3 = Piedras
    .lesson = Las piedras cortan el paso. La pareja marcada las evita.
world-4 = Fichas hacia un lado
    .lesson = Une la pareja marcada. Las fichas siguen las flechas.
world-5 = Hielo
    .lesson = Une la pareja marcada para derretir el hielo vecino.
world-6 = Fichas que se separan
    .lesson = Une la pareja marcada: las fichas se alejan de la línea.
world-7 = Fichas que se juntan
    .lesson = Une la pareja marcada: las fichas van hacia la línea.
world-8 = Muros
    .lesson = El muro cierra el exterior. Empieza por la pareja marcada.
world-9 = Fichas en marcha
    .lesson = Las piedras frenan las fichas. Une la pareja marcada.
world-10 = Muchas figuras
    .lesson = Aquí las parejas están lejos. Sigue la línea marcada.
world-11 = Grandes tableros a la deriva
    .lesson = El hielo también se mueve. Une la pareja marcada.
world-12 = Los repartos más difíciles
was-helped = ¡Bien jugado! Con ayuda no cuenta como récord.
was-undone = Al deshacer no cuenta como récord.
was-repeat = ¡Bien jugado! Solo el primer intento da récord.
was-gentle = Con mezcla suave no hay récord.
confirm-restart = ¿Reiniciar este tablero?
    .about = Perderás tus jugadas.
    .yes = Reiniciar
    .no = Seguir jugando
confirm-second-try = ¿Empezar de nuevo este acertijo?
    .about = Un segundo intento da como mucho la plata.
    .yes = Reiniciar
    .no = Seguir jugando
confirm-end-run = ¿Terminar esta partida?
    .about = Cuentan los puntos que llevas.
    .yes = Terminar
    .no = Seguir jugando
was-autoplayed = Es una forma de hacerlo. ¡Ahora tú!
stars-0 = Lo acabaste fuera de tiempo, así que sin estrellas.
stars-1 = Pasarte { $time } de la meta te costó dos estrellas.
stars-2 =
    .hint = Una pista te costó la tercera estrella.
    .solution = Ver la solución te costó la tercera estrella.
    .shuffle = Barajar te costó la tercera estrella.
    .deadlock = Quedarte sin parejas te costó la tercera estrella.
stars-3 = A tiempo, sin pistas ni barajadas.
confirm = ¿Empezar otra partida?
    .about = Tienes una a medias, y la perderías.
    .yes = Empezar la nueva
    .no = Seguir la anterior

## Levels, daily puzzles and records

arcade = Arcade
arcade-boards = Tablero tras tablero, con las nueve gravedades. Luego, piedras y hielo.
arcade-lives = Quedarte sin parejas cuesta una vida. Cada tablero te da una.
arcade-time = Cada tablero da menos tiempo, y el que sobra son puntos.
arcade-hints = Un combo de diez da una pista. No se puede deshacer.
new-run = Nueva partida
end-run = Terminar
continue-run = Seguir en el tablero { $board }
next-board = Siguiente tablero
board = Tablero
board-number = tablero { $board }
time-bonus = Extra
life-earned = Ganas una vida y ya tienes { $lives }.
out-of-lives = Sin vidas
run-ended = Partida terminada
top-ten = Las diez mejores
no-runs = Aquí verás tus diez mejores partidas.
run-place = Esta partida es tu número { $place }.
riddles = Acertijos
    .about = Sin reloj y sin barajar: el orden lo es todo.
grade-1 = Para empezar
grade-2 = Con truco
grade-3 = Enredados
grade-4 = Diabólicos
slide-riddles = Acertijos
    .about = Resuélvelos en las jugadas justas. Deshacer es gratis.
    .tip = Resuélvelo en { $moves } jugadas justas. Deshacer es gratis.
    .pins = Resuélvelo en { $moves } jugadas. Lo clavado no se mueve.
riddle-won = ¡Acertijo resuelto!
riddle-odds = Al azar se gana una de cada { $odds } veces.
riddle-star =
    .rule = La estrella se gana sin pistas. Si usas una, gánala otro día.
    .hint = Con esta pareja aún ganas. La estrella queda para otro día.
    .later = Para la estrella, resuélvelo sin ayuda otro día.
    .now = Empieza de nuevo y resuélvelo sin ayuda para la estrella.
next-riddle = Siguiente acertijo
idea-pairing = Cuatro iguales se emparejan de tres formas. Elige bien.
idea-gravity = Mira dónde caerán las fichas antes de unir.
idea-stone = Las piedras se quedan. No dejes nada atrapado.
idea-ice = Una ficha helada necesita una vecina que la derrita.
idea-wall = No se puede pasar por fuera.
idea-mixed = Cuidado con las piedras y con el hielo.
streak = { $count ->
        [one] Racha iniciada
       *[other] { $count } días seguidos
    }
    .begin = Empieza una racha
    .longest = récord: { $count }
    .late = Un día pasado no repara la racha.
    .current-figure = Días seguidos
    .longest-figure = Mejor racha
today = Hoy, { $date }
past-day = Da medallas, pero no repara la racha.
    .begun = Termina el que empezaste y contará para la racha.
month-back = Mes anterior
month-on = Mes siguiente
medal =
    .gold = Oro
    .silver = Plata
    .bronze = Bronce
medal-missed =
    .gold = El oro quedó a { $gap }.
    .silver = La plata quedó a { $gap }.
gold-is = Oro: { $mark }
    .few = Pocas jugadas dan el oro
    .first-try = Oro: al primer intento
first-try = al primer intento
stake =
    .no-undo = sin deshacer
    .no-hint = sin pistas
weekday =
    .shapes = Figuras
    .falling = Caída
    .stones = Piedras
    .ice = Hielo
    .tides = Mareas
    .walls = Muros
    .keys = Llaves
riddle = Acertijo
daily-riddle = Acertijo del día
    .tip = Piénsalo bien: el oro es sin deshacer, y la plata, sin pistas.
    .first-try = Resuelto a la primera
    .solved = Resuelto
next-daily = Ahora: { $puzzle }
share-day = Compartir
    .heading = Linkslide, { $date }
finish-yesterday = Terminar el de ayer
no-records =
    .levels = Gana estrellas en el Viaje y míralas sumarse aquí.
    .daily = Acaba el Conectar diario sin ayuda y verás aquí tus tiempos.
    .link = Acaba un tablero de juego libre sin ayuda y verás aquí tu ritmo.
    .slide = Resuelve una imagen de 4 × 4 sin ayuda y verás aquí tus tiempos.
    .speed = Resuelve un tablero y verás aquí en qué se va tu tiempo.
    .arcade = Juega una partida y verás aquí tu mejor puntuación de cada día.
    .riddles = Resuelve acertijos y míralos sumarse aquí.
    .races = Vence a un rival y mira aquí tu ascenso.
trend =
    .stars = Tienes { $count ->
        [one] { $now } estrella
       *[other] { $now } estrellas
    }{ $change }.
    .riddles = Has resuelto { $count ->
        [one] { $now } acertijo
       *[other] { $now } acertijos
    }{ $change }.
    .rivals = Has vencido a { $count ->
        [one] { $now } rival
       *[other] { $now } rivales
    }{ $change }.
    .arcade = En una buena partida sumas { $now }{ $change }.
    .link = En tu mejor partida tardas { $now } por pareja{ $change }.
    .slide = En tu mejor partida tardas { $now } en un 4 × 4{ $change }.
    .daily = Tardas { $now } en el Conectar diario{ $change }.
    .speed = Tardas { $now } en resolverlo{ $change }.
change =
    .quicker = , es decir, { $by } menos que hacia el { $date }
    .slower = , es decir, { $by } más que hacia el { $date }
    .more = , { $by } más que el { $date }
    .less = , { $by } menos que el { $date }
    .since = , todo desde el { $date }
charted =
    .stars = Estrellas en ambos juegos
    .riddles = Acertijos resueltos
    .rivals = Rivales vencidos en ambos juegos
    .arcade = La mejor puntuación de cada día, y la tendencia
    .link = El mejor tiempo por pareja de cada día, y la tendencia
    .slide = El mejor tiempo de cada día, y la tendencia
    .daily = El tiempo de cada día, como si fueran 56 pares, y la tendencia
records-about = Solo cuenta el primer intento sin ayuda. Debajo va tu última partida: la bombilla indica ayuda, y la flecha, un tablero repetido.
best-time = Mejor tiempo
best-moves = Menos jugadas
average-of-five = Media de 5
face-count = { $count ->
        [one] { $count } figura
       *[other] { $count } figuras
    }
stone-count = { $count ->
        [one] { $count } piedra
       *[other] { $count } piedras
    }
ice-count = { $count ->
        [one] { $count } helada
       *[other] { $count } heladas
    }
lock-count = { $count ->
        [one] { $count } candado
       *[other] { $count } candados
    }
link-result = barajadas: { $shuffles }
slide-result = { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }, { $rate }/s
speed = Veloz
speed-setup = Opciones
speed-tip = El reloj arranca al mover.
    .again = Esta repetición no cuenta.
solve-waits = Tu partida espera en { $time }.
clock-waits = El reloj arranca con la jugada { $count }.
scramble = Otro
space-key = Espacio
solves = Tiempos
    .about = La media descarta el 5 % mejor y el 5 % peor. Un abandono (DNF) cuenta como lo peor.
export-csv = Exportar CSV
abandoned = DNF
current = Ahora
best = Mejor
single = Uno
    .about = Un tablero cada vez, con medias.
relay = Relevo
    .about = De { $size } a 2 × 2, con un solo reloj.
marathon = Maratón
    .about = Diez tableros de { $size }, con un solo reloj.
splits =
    .none = Cada intento se medirá por estas partes
    .solve = En qué se fue este tiempo
    .recent = En qué se va el tiempo últimamente
    .fewest = Se podía en { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }.
    .times = Usas { $times } × el mínimo de jugadas.
    .short = mínimo { $count }
stage =
    .row = Fila { $number }
    .last-rows = Últimas dos filas
    .fringe = Capa { $number }
    .last-pieces = Últimas tres piezas
    .board = Tablero { $number }
    .rest = El resto
average-of = Ao{ $count }
colours = Colores
fringes = Capas
hover = Seguir al ratón
    .about = Cuando el ratón toca el hueco, este lo sigue.
reversed = Invertir teclas
    .about = Las flechas y WASD mueven el hueco, no la pieza.
animated = Animación
    .about = Las piezas se deslizan en vez de saltar.
rate = { $rate }/s
review = Repasar
review-key = Repasar en Veloz
same-board = Mismo tablero
delete-solve = Borrar este intento
confirm-delete-solve = ¿Borrar este intento?
    .about = No contará entre tus tiempos.
    .yes = Borrar
    .no = Conservar
replay = Repetición
step-back = Un paso atrás
step-on = Un paso adelante
slower = Más lento
faster = Más rápido
analysis = Análisis
copy-moves = Copiar las jugadas
replay-best = Ver tu mejor partida
next-mistake = Otra marca
practise = Probar desde aquí
was-practice = ¡Buena práctica!
end-practice = Terminar la práctica
review-link =
    .mistake = Tras la unión tachada ya no se podía ganar. Con la pareja dorada, sí.
    .reviewing = Revisando las jugadas: { $waiting ->
        [one] falta { $waiting }
       *[other] faltan { $waiting }
    }.
    .mistakes = Uniones que estropearon el tablero: { $count }.
    .unproved = No se ha demostrado ningún error.
    .flawless = Ninguna unión estropeó el tablero.
review-slide =
    .mistake = La jugada tachada alargó el camino. La flecha indica uno mínimo.
    .reviewing = Revisando las jugadas: { $waiting ->
        [one] falta { $waiting }
       *[other] faltan { $waiting }
    }.
    .mistakes = Jugadas que alargaron el camino: { $count }.
    .flawless = Ninguna jugada alargó el camino.
    .unproved = No se pudieron revisar las jugadas.

coach =
    .class-cost = { $subject } te costaron { $figure }.
    .class = { $subject } se te suelen escapar.
    .long-looks = { $count ->
        [one] Una búsqueda larga te costó
       *[other] { $count } búsquedas largas te costaron
    } { $figure }.
    .losing-link = Tras la unión { $count } ya no se podía ganar.
    .wrong-picks = Probaste { $count ->
        [one] { $count } pareja
       *[other] { $count } parejas
    } sin camino.
    .steady = Buen ritmo: ninguna búsqueda pasó de { $figure }.
    .slow-stage = { $subject }: { $figure } más que de costumbre.
    .long-stage = { $subject }: { $figure } más que de costumbre.
    .over-par = { $subject }: { $figure } más que la meta.
    .over-found = { $subject }: { $figure } más que un camino hallado.
    .due = { $subject }: toca practicar otra vez, hasta bajar de { $figure }.
    .dozen = { $subject }: lo que más te costó en estos doce intentos, { $figure }.
    .quick = Ninguna etapa fue más lenta que de costumbre.
    .at-par = Ni una jugada por encima de la meta.
coach-example =
    .look = Esta pareja estaba libre mientras buscabas durante { $time }.
    .links = Esta pareja estuvo libre durante { $count ->
        [one] { $count } unión
       *[other] { $count } uniones
    }.
    .losing-link = Aquí otra unión habría ganado.
pairs-of-class =
    .touching = Las parejas contiguas
    .straight = Las parejas en línea recta
    .corner = Las parejas con un giro
    .two-turns = Las parejas con dos giros
    .outside = Las parejas por fuera
    .far = Las parejas alejadas
    .top = Las parejas de la mitad de arriba
    .bottom = Las parejas de la mitad de abajo
    .left = Las parejas de la mitad izquierda
    .right = Las parejas de la mitad derecha
pair-class =
    .any = Cualquier pareja
    .touching = Contiguas
    .straight = En recta
    .corner = Un giro
    .two-turns = Dos giros
    .outside = Por fuera
    .far = Alejadas
    .top = Mitad de arriba
    .bottom = Mitad de abajo
    .left = Mitad izquierda
    .right = Mitad derecha
hunt =
    .open = Esta búsqueda duró { $figure }, con { $count ->
        [one] { $count } pareja libre
       *[other] { $count } parejas libres
    }.
    .overlooked = Esta búsqueda duró { $figure }. La pareja de la línea llevaba { $count ->
        [one] { $count } unión
       *[other] { $count } uniones
    } libre.
    .summary = { $count ->
        [one] Una búsqueda larga costó
       *[other] { $count } búsquedas largas costaron
    } { $figure }.
habits = Cuánto tardas en hallar una pareja
    .rounds = Según { $count ->
        [one] tu última partida
       *[other] tus últimas { $count } partidas
    }.
    .wrong-picks = Intentos sin camino: { $count }.
stage-par = La meta es el mínimo de jugadas de una etapa, desde su inicio.
    .proved = meta { $count }
    .found = hallado { $count }
best-found = Mejor hallado
stage-pause = pausa de { $time }
practise-pairs = Practicar · 1 min
find-the-link = Hallar la unión que gana
try-stage = Probar esta etapa
next-position = Otra posición
drill-tip =
    .riddle = Halla la unión que gana.
    .pair = Solo una pareja se une. Búscala.
    .clue = Una pareja se une. Pista: { $clue }.
    .stage = { $stage }: coloca estas piezas.
winning-link = Esa unión gana. Ahora vacía el tablero.
spot-it = Búscala
    .of = de 10
    .found = Halladas
    .missed = Esta era la pareja.
practised =
    .too-soon = Tardabas { $before } antes de practicar el { $date }. Juega unas partidas para ver el cambio.
    .better = Mejor: { $before } antes de practicar el { $date }, y { $since } desde entonces.
    .no-better = Aún sin mejora: { $before } antes de practicar el { $date }, y { $since } desde entonces.

## Races

races = Carrera
    .about = Estos rivales son del propio juego. Su ritmo se fija antes de salir. Una victoria abre a todos los de marca más lenta.
friends = Amigos
    .about = Gana una partida y elige Retar. Tu amigo recibe un enlace y compite contigo en el mismo tablero.
    .wins = Ganadas
    .losses = Perdidas
wins-and-losses = Ganadas: { $wins } · Perdidas: { $losses }
your-turn = Te toca
challenge = Retar
invitation = Terminé este tablero de Linkslide en { $time }. ¿Me ganas? { $link }
invitation-behind = Terminé esta carrera de Linkslide en { $time }, y el mejor tiempo es { $best }. ¡Te toca! { $link }
racer = ¿Quién eres?
name = Tu nombre
    .about = Añade un nombre, si quieres
    .partly-shown = El juego no puede mostrar algunos signos. Tus amigos verán «{ $name }».
    .none-shown = El juego no puede mostrar estos signos. Tus amigos verán el nombre de tu animal.
choose-animal = Elige un animal
send = Enviar el reto
done = Listo
challenges-you = { $name } te reta
computer-challenges = Compite con { $name }, rival del propio juego
beat-time = Supera { $time }
slide-in-order = Desliza los números hasta ordenarlos.
start = Empezar
warm-up = Calentar antes
warming-up = Ensayo
warmed-up = Así de fácil. ¿Vamos a la carrera?
to-challenge = Volver al reto
get-ready = Prepárate
    .steered = El hueco sigue al ratón o al dedo, como en Veloz.
go = ¡Ya!
you = Tú
your-best = Tu récord
computer = máquina
with-help = con ayuda
try-number = intento { $try }
place = { $place }.º
of-racers = de { $count }
seconds = { $seconds } s
gap-ahead = { $gap } por delante
gap-behind = { $gap } por detrás
lead-taken = ¡Vas en cabeza!
lead-lost = ¡Te adelantan!
leads = { $name } va en cabeza.
race-won = Ganas por { $margin }
race-placed = { $place } de { $all }
race-behind = { $name } tardó { $margin } menos.
first-run-stands = Este intento duró { $time }. Cuenta tu primera partida.
awaiting-friends = Nadie más ha corrido aún este tablero.
led-throughout = Fuiste en cabeza de principio a fin.
led-at-last = Tomaste la delantera con la última jugada.
led-with =
    .link = Tomaste la delantera a falta de { $count ->
        [one] { $count } pareja
       *[other] { $count } parejas
    }.
    .slide = Tomaste la delantera a falta del { $count } %.
way-left = Camino restante, en %
send-on = Pasar el reto
next-rival = Siguiente rival
rival-opens = Tu próximo rival: { $name }
    .quicker = Tu próximo rival: { $name }, con una marca { $gap } más rápida
own-pace = Tu ritmo: { $pace }
    .link = { $time } por pareja
own-mark =
    .behind = Tu récord es { $time }. La próxima marca, de { $name }, es { $gap } mejor.
    .ahead = Tu récord es { $time }: { $gap } mejor que el de { $name }.
stretch =
    .gained = Le sacaste { $figure } a { $name } entre { $from } y { $to }.
    .lost = Perdiste { $figure } frente a { $name } entre { $from } y { $to }.
ladder-done = ¡Les has ganado a todos!
race-best = Competir con mi récord
    .about = Su ritmo aparece como rival en niveles y juego libre.
time-points = Puntos por rapidez: { $points }
bad-challenge =
    .damaged = Ese reto está cortado o alterado. Pídelo otra vez y cópialo entero.
    .newer = Ese reto es de un Linkslide más nuevo. Actualiza el juego.
    .long = Eso es demasiado largo para ser un reto.
    .illegal = Una partida de ese reto incumple las reglas, así que no se abre.
    .typed = Un reto es muy largo para escribirlo. Cópialo y elige Pegar.
    .long-run = Una partida de ese reto pasa de 10 000 jugadas o de 100 horas.
animal =
    .fox = Zorro
    .penguin = Pingüino
    .owl = Búho
    .frog = Rana
    .panda = Panda
    .cat = Gato
    .dog = Perro
    .pig = Cerdito
    .octopus = Pulpo
    .koala = Koala
    .tiger = Tigre
    .unicorn = Unicornio
    .snail = Caracol
    .tortoise = Tortuga
    .hedgehog = Erizo
    .duck = Pato
    .goat = Cabra
    .chipmunk = Ardilla
    .hare = Liebre
    .horse = Caballo
    .eagle = Águila
    .cheetah = Guepardo
    .shark = Tiburón
    .bat = Murciélago
    .dragon = Dragón

## Settings

language = Idioma
volume = Efectos
vibration = Vibración
    .about = Siente cada enlace.
text-size = Texto
percent-100 = 100%
percent-125 = 125%
percent-150 = 150%
keys = Teclas
    .about = Elige una tecla para cambiarla.
    .press = Pulsa una letra o un signo, o Esc para cancelar.
reset-keys = Restablecer
next-equal = Siguiente ficha igual
show-equals = Iluminar las iguales
go-back-key = Volver a donde se podía ganar
zoom-in = Acercar
zoom-out = Alejar
no-font = Falta una fuente para ese idioma. Instala Noto Sans CJK, o Loma para el tailandés.
animation = Animación
autoplay = Automático
slow = Lento
normal = Normal
fast = Rápido
off = No
instant = Ya
full-screen = Pantalla completa
    .about = Ocupa toda la pantalla.
symbols = Símbolos
    .about = Formas negras, sin depender del color.
light-equals = Resaltar iguales
    .about = Al elegir una ficha se iluminan sus iguales.
relaxed = Sin prisa
    .about = Los niveles no tienen límite de tiempo.
shortest-hints = Pistas óptimas
    .about = En Deslizar van por el camino más corto, no por filas.
hide-clock = Ocultar el reloj
    .about = El tiempo sigue contando para los récords.
pause-when-away = Pausar al salir
    .about = Cambiar de ventana detiene el reloj.
backup = Tu progreso
    .about = Un archivo, como copia o para otro dispositivo. Al importar se conserva el mejor récord.
    .left-out = En el archivo caben 200 MB. Imágenes antiguas que quedan fuera: { $count }.
export = Exportar
import = Importar
exported = Se ha exportado.
export-begun = Se ha pedido al navegador que guarde el archivo. Dentro de otra app puede que no lo haga.
storage-not-kept = Tu progreso está en este navegador. Exporta una copia por si acaso.
    .ios = Añade el juego a la pantalla de inicio para guardar tu progreso. Allí empieza vacío: exporta aquí e importa en sus ajustes.
storage-ends = Aquí, tu progreso se pierde al cerrar el navegador.
own-page = Abrir aparte
export-failed = No se pudo escribir el archivo: { $cause }
imported = El progreso del archivo se ha sumado al tuyo.
imported-nothing = Ya tienes todo lo de ese archivo.
font-offline = No se pudo descargar ese idioma. Revisa la conexión y vuelve a elegirlo.
credits = Créditos
version = Versión { $version }
notices = Licencias
no-browser = No se pudo abrir un navegador.
credit-game = Linkslide
    .about = El código, las imágenes, los sonidos, la música y todas las traducciones los ha escrito un modelo. Licencia MIT o Apache 2.0.
credit-faces = Figuras
    .about = Twemoji, de Twitter, Inc. y otros colaboradores, con otro tamaño. Licencia CC BY 4.0: creativecommons.org/licenses/by/4.0. Mahjong de FluffyStuff, CC0.
credit-fonts = Fuentes
    .about = Noto Sans, de Google: licencia Apache 2.0. En la web, también Noto Sans SC, TC, JP, KR y Thai: SIL Open Font License 1.1.
credit-engine = Motor
    .about = Bevy, bevy_tweening y muchas otras bibliotecas. Sus licencias están en NOTICES.txt, que acompaña al juego.

## Saves

save-restored = Tu partida guardada estaba dañada. Se ha apartado y se usa la última copia buena.
save-missing = Faltaba un archivo de tu partida guardada, así que se usa su copia.
moves-damaged = Tus últimas jugadas estaban dañadas y sin copia buena. Una partida a medias puede seguir desde una posición anterior.
save-damaged = Tu partida guardada estaba dañada y no había copia. Se ha apartado.
save-repaired = Parte de lo guardado estaba dañado y se ha apartado el original. Perdido: { $lost }. Lo demás se conserva.
solves-damaged = Tus tiempos de Veloz estaban dañados y no había copia buena. Se ha apartado el original. Tiempos recuperados: { $count }.
lost-settings = { $count } de tus ajustes
lost-records = { $count } de tus récords
lost-rounds = { $count } de tus partidas
list-separator = {", "}
save-recovered = Todo vuelve a estar guardado.
ended-elsewhere = Esa partida ya terminó en otra ventana o en otro dispositivo.
photo-failed = Tu progreso se ha guardado, pero tu imagen no: { $cause }
progress-unsaved = Tu último progreso no está guardado. Expórtalo en los ajustes.
photo-unsaved = Tu imagen no está guardada.
cause-no-backup = no es un archivo de progreso de Linkslide
cause-newer = es de un Linkslide más nuevo; actualiza el juego
save-newer = Lo guardado es de un Linkslide más nuevo. No se toca, y ahora no se guarda nada.
save-failed = No se puede guardar, pero puedes seguir: { $cause }

## Codes, boards and files

copy-code = Compartir
copied = Copiado.
copy-failed = No se pudo usar el portapapeles.
code-about = Escribe un código, pega un reto o abre un tablero en texto.
code-about-desktop = Escribe un código, pega un reto o abre un tablero en texto o en captura.
code-mistyped = El código está mal o incompleto. Empieza por L o S y una cifra.
code-newer = Ese código es de un Linkslide más nuevo. Actualiza el juego.
paste = Pegar
paste-failed = El portapapeles no tiene texto o no se puede leer.
erase = Borrar
open-file = Archivo…
your-board = Tu tablero
title-skipped = Se omitió el título «{ $title }».
read-as-empty = Cada «{ $sign }» se leyó como una casilla vacía.
star-is-stone = Cada «*» se ha leído como una piedra.
star-is-face = Cada «*» se ha leído como una ficha. Una piedra se escribe -1.
reading-file = Procesando { $name }…
no-dialog = No hay diálogo de archivos. Suelta el archivo en la ventana o instala zenity.
file-refused = No se puede usar { $name }: { $cause }.
text-refused = No se puede usar ese texto: { $cause }.
cause-other = { $a }
cause-empty = está vacío
cause-not-picture = no es una imagen JPEG, PNG, WebP, GIF ni BMP
cause-format = está en formato { $a }; guárdalo como JPEG o PNG
cause-pixels = con { $a } × { $b } supera los 200 megapíxeles
cause-bytes = supera los 200 MB
cause-damaged = está dañado o cortado
cause-long-text = supera 1 MB, mucho más que cualquier tablero
cause-not-text = no es una imagen, un tablero ni un progreso legible
cause-no-board = no contiene ningún tablero
cause-nothing = no contiene ningún código ni tablero
cause-cell = en la línea { $a }, «{ $b }» no es un número hasta 65535 ni una letra
cause-ragged = la línea { $a } tiene { $b ->
        [one] { $b } casilla
       *[other] { $b } casillas
    } y la primera fila { $c }
cause-brackets = los corchetes de la línea { $a } no forman una lista de filas
cause-comment = en la línea { $a }, # puede ser una casilla o un comentario; usa otro signo o borra el comentario
cause-several = contiene más de un tablero
cause-size = un tablero necesita de 2 a 60 filas y columnas
cause-large-link = los tableros de Conectar llegan a 30x16, no a { $a }
cause-faces = el juego tiene 42 figuras, no { $a }
cause-odd-face = la figura «{ $a }» aparece un número impar de veces
cause-keys = las llaves (-3) son una sola pareja, y los candados (-2) las necesitan
cause-key-face = en un tablero con llaves, las figuras llegan hasta 65534
cause-large-slide = los tableros de Deslizar llegan a 10x10, no a { $a }
cause-repeated = el { $a } se repite y falta el { $b }
cause-piece = un tablero de { $a } no tiene pieza { $b }
cause-count = un tablero de { $a } no se forma con { $b ->
        [one] { $b } número
       *[other] { $b } números
    }
cause-number = «{ $a }» no es un número de pieza
cause-unpaired = las fichas de { $a } no tienen pareja segura
cause-solved = ya está resuelto
cause-unsolvable = no tiene solución: habría que cambiar dos piezas
cause-pins = solo los acertijos del juego tienen piezas clavadas
cause-move = la jugada { $a } no tiene pieza que mover
cause-gap-moves = la jugada { $a } no tiene pieza que mover; las letras deben indicar adónde va la pieza, no el hueco

## Free play

preset-starter = Inicial
preset-small = Pequeño
preset-shisen = Shisen
preset-arcade = Formas
preset-classic = Clásico
tile-set = Fichas
tiles-classic = Clásico
tiles-mahjong = Mahjong
tiles-back = Fichas anteriores
tiles-on = Fichas siguientes
usual-tiles = Las de cada mundo
    .about = Cada mundo al que llegas te da sus fichas. Los retos diarios y las carreras son iguales para todos.
faces = Figuras
stones = Piedras
ice = Heladas
locks = Candados
clock-tiles = Relojes
    .about = Menos tiempo, y cada pareja de relojes suma diez segundos.
border = Borde
border-open = Abierto
border-closed = Muro
difficulty = Reparto
difficulty-easy = Fácil
difficulty-normal = Normal
difficulty-hard = Difícil
timed = Con tiempo
    .about = Tres segundos por pareja, y unir recupera algo.
strict = Estricto
    .about = Un bloqueo espera a que deshagas o barajes.
gravity = Gravedad
gravity-none = No
    .about = Las fichas no se mueven.
gravity-down = Caen
    .about = Las fichas caen tras cada unión.
gravity-up = Suben
    .about = Las fichas suben tras cada unión.
gravity-left = A la izquierda
    .about = Las fichas van a la izquierda.
gravity-right = A la derecha
    .about = Las fichas van a la derecha.
gravity-split-horizontal = Se separan
    .about = Las fichas van a ambos lados.
gravity-split-vertical = Se separan
    .about = Las fichas van arriba y abajo.
gravity-gather-horizontal = Se juntan
    .about = Los lados se juntan en el centro.
gravity-gather-vertical = Se juntan
    .about = Arriba y abajo se juntan en el centro.
gravity-turning = Giran
    .about = La gravedad gira un cuarto con cada unión.

## Pictures

own-picture = Tuya
other-picture = Otra…
crop = Recorte
    .left = Mover el recorte a la izquierda
    .right = Mover el recorte a la derecha
    .up = Subir el recorte
    .down = Bajar el recorte
whole = Entera
picture-best = { $name }: récord de { $time } y { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
picture-finished = { $name }: resuelta
gentle = Mezcla suave
    .about = A pocas jugadas de la solución.
for-child = Para peques
    .about = pocas piezas y sin reloj
album = Álbum
    .about = Tus imágenes se quedan en este dispositivo hasta que las borres.
album-full = El álbum está lleno. Borra una imagen para añadir otra.
add = Añadir
rotate = Girar
delete = Borrar
confirm-delete = ¿Borrar esta imagen?
    .about = Se quita del juego para siempre. Si la tienes a medias, sigues con números.
    .yes = Borrar
    .no = Conservarla
picture-numbers = Números
picture-photo = Tu imagen
picture-harbour = Luces del puerto
picture-balloons = Globos al alba
picture-reef = Arrecife de coral
picture-koi = Estanque koi
picture-orbit = Órbita lejana
picture-aurora = Noche boreal
picture-lanterns = Farolillos
picture-jungle = Selva del tucán
picture-desert = Caravana
picture-library = La biblioteca
picture-canal = Casas del canal
picture-autumn = Tren de otoño

## How to play

help-link-join = Une fichas iguales
    .about = Elige dos fichas iguales. Desaparecen si una línea las une por casillas vacías. Vacía el tablero para ganar.
help-link-turns = Dos giros como máximo
    .about = La línea puede girar dos veces y pasar por fuera, si no hay muro.
help-link-blocked = Tres son demasiados
    .about = Estas dos deben esperar. Si no queda ninguna unión se baraja, y siempre se puede ganar desde ahí.
help-link-gravity = Mira las flechas
    .about = En algunos tableros las fichas se mueven tras cada unión, hacia donde señalan las flechas.
help-link-stones = Las piedras se quedan
    .about = No se emparejan, cortan el paso y no se mueven. Ganas cuando solo quedan piedras.
help-link-ice = El hielo se derrite
    .about = Una ficha helada no se puede elegir. Se derrite al unir una que la toque por un lado.
help-link-keys = Las llaves abren candados
    .about = Un candado es como una piedra hasta que unes las dos llaves. Entonces desaparecen todos.
help-link-clocks = Los relojes dan tiempo
    .about = Cada pareja de relojes devuelve diez segundos a la cuenta atrás.
help-slide-goal = Recompón la imagen
    .about = Lleva cada pieza a su sitio, con el hueco abajo a la derecha. Entonces aparece la última.
help-slide-move = Desliza hacia el hueco
    .about = Pulsa o arrastra una pieza junto al hueco.
help-slide-run = Mueve varias a la vez
    .about = Elige una pieza más lejana en la fila o columna del hueco. Cada pieza cuenta como una jugada.
help-slide-rows = Empieza por arriba
    .about = Termina la primera fila y luego la siguiente. Si te pierdes, activa Números o pide una pista.
help-slide-ends = Las dos últimas van juntas
    .about = Aparca el 3 en la esquina y pon el 4 debajo. Desliza el 3 a la izquierda y sube el 4.
help-slide-last = Las dos últimas filas
    .about = Aparca el 13 en el sitio del 9, con el 9 a su derecha. Baja el 13 y mueve el 9 a la izquierda. Repite y gira las tres últimas.
help-link-controls =
    .keyboard = El clic derecho ilumina las iguales. Las flechas mueven el cursor, y con Mayús saltan huecos. Espacio elige y Esc pausa.
    .touch = Toca una ficha para elegirla, o mantenla para iluminar las iguales. Pellizca para ampliar y arrastra para moverte.
    .pad = La cruceta o la palanca izquierda mueve el cursor, y la derecha salta huecos. (A) elige y Start pausa.
help-slide-controls =
    .keyboard = Las flechas deslizan una pieza y Esc pausa. Deshacer cuenta como jugada.
    .touch = Toca o desliza una pieza. Pellizca para ampliar y muévete con dos dedos. Deshacer cuenta como jugada.
    .pad = La cruceta o una palanca desliza una pieza y Start pausa. Deshacer cuenta como jugada.

## For screen readers

said-board = Tablero
said-place = columna { $column }, fila { $row }
said-empty = vacía
said-stone = piedra
said-frozen = helada
said-lock = candado
said-key = llave
said-clock = reloj
said-pinned = clavada
said-turning = Ahora: { $way }.
said-hinted = pista
said-gap = hueco
said-piece = pieza { $piece }
said-home = en su sitio
said-linked = Unidas: { $face }. Parejas restantes: { $pairs }.
said-undone = Deshecho.
said-shuffled = Barajado.
said-hint = { $face }: { $first } y { $second }.
said-slid = El { $piece } está ahora en { $place }.
said-slide-next = Ahora desliza el { $piece }.
said-stars = Estrellas: { $count } de 3.
said-lives = Vidas: { $count }
mahjong =
    .suit-1 = { $rank } de caracteres
    .suit-2 = { $rank } de círculos
    .suit-3 = { $rank } de bambú
    .honour-1 = viento del este
    .honour-2 = viento del sur
    .honour-3 = viento del oeste
    .honour-4 = viento del norte
    .honour-5 = dragón blanco
    .honour-6 = dragón verde
    .honour-7 = dragón rojo

## The loading page of the web build

page =
    .title = Linkslide: Onet y el juego del 15
    .description = Une fichas iguales como en Onet y Mahjong Connect, o resuelve un puzle deslizante. Gratis, en tu navegador.
    .loading = Cargando…
    .starting = Iniciando…
    .reload = Recargar
    .selectAndCopy = Selecciona esto y cópialo.
    .close = Cerrar
    .yourName = Tu nombre
    .done = Listo
    .noWebGl = Linkslide necesita WebGL2, que este navegador no tiene o ha desactivado. Activa la aceleración por hardware o prueba un Firefox, Chrome o Safari reciente.
    .noWasm = Este navegador no puede ejecutar el juego. Prueba un Firefox, Chrome o Safari reciente.
    .download = No se pudo descargar el juego. Revisa la conexión y recarga.
    .graphicsLost = El navegador le ha quitado los gráficos al juego. Recarga para seguir.
    .crash = Lo sentimos, el juego se ha detenido por un error. Recarga para seguir.
    .pasteHere = Pega aquí el código o el tablero.
