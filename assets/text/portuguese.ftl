# Portuguese, model-written. english.ftl has the originals.

language-name = Português
language-tags = pt

## Title

title-first = Link
title-second = slide
link = Conectar
link-about = Ligue peças iguais com até duas curvas.
link-play = Jogar
link-continue = Continuar
link-setup = Livre
slide = Deslizar
slide-about = Deslize as peças e monte a imagem.
slide-play = Jogar
slide-continue = Continuar
slide-setup = Imagens
levels = Jornada
daily = Diário
more-ways = Mais modos
records = Recordes
open = Usar código
rules = Regras
help = Como jogar
settings = Ajustes
quit = Sair
invite =
    .levels = Doze mundos para ver
    .daily = Três jogos novos hoje
    .arcade = até onde?
    .riddles = sem relógio
    .free = do seu jeito
    .speed = contra o tempo
    .pictures = ou a sua
standing =
    .unfinished = Sua partida em aberto
    .picture = Uma imagem { $size }
    .solved = { $count ->
        [one] { $count } feito
       *[other] { $count } feitos
    }
    .rival = vs. { $name }
    .average = média { $time }
    .waiting = { $count } por jogar
    .done = tudo feito hoje

## Everywhere

back = Voltar
play = Jogar
continue = Continuar
size = { $columns } × { $rows }
decimal-sign = {","}
date = { $day } de { $month ->
        [1] jan
        [2] fev
        [3] mar
        [4] abr
        [5] mai
        [6] jun
        [7] jul
        [8] ago
        [9] set
        [10] out
        [11] nov
       *[12] dez
    }
month = { $month ->
        [1] Janeiro
        [2] Fevereiro
        [3] Março
        [4] Abril
        [5] Maio
        [6] Junho
        [7] Julho
        [8] Agosto
        [9] Setembro
        [10] Outubro
        [11] Novembro
       *[12] Dezembro
    } de { $year }
weekdays = S T Q Q S S D
columns = Colunas
rows = Linhas
more = Mais
step =
    .more = mais
    .fewer = menos

## In a round

menu = Pausa
undo = Desfazer
redo = Refazer
hint = Dica
shuffle = Misturar
numbers = Números
zoom = Zoom
change-picture = Trocar imagem
time = Tempo
pairs-left = Pares
moves = Jogadas
shuffles = Misturas
score = Pontos
par = Meta
par-in = Meta em
time-left = Resta
link-tip = Escolha duas peças iguais que uma linha possa ligar.
lesson-turns-0 = Escolha as duas peças marcadas: uma reta as liga.
lesson-turns-1 = A linha pode fazer uma curva. Escolha estas.
lesson-turns-2 = Pode fazer duas, até por fora.
refused-faces = Essas peças têm figuras diferentes.
refused-path = Nenhum caminho de até duas curvas as liga.
refused-stone = As pedras ficam. Dê a volta.
refused-ice = Congelada. Ligue uma peça ao lado para derreter.
stone-tip = Pedras bloqueiam e nunca se movem.
ice-tip = O gelo derrete quando uma peça ao lado é ligada.
lock-tip = Ligue as duas chaves e os cadeados se abrem.
clock-tip = Cada par de relógios dá dez segundos.
unlocked = Cadeados abertos!
lesson-keys = As chaves já se alcançam. Ligue as duas.
lesson-clocks = Ligue os relógios marcados e ganhe dez segundos.
lesson-turning = Ligue o par marcado. As peças vão para a barra clara.
lesson-turned = A barra muda a cada ligação.
refused-pin = Uma peça presa nunca se move.
refused-count = Faltam jogadas para isso.
moves-left = Restam
par-time = meta { $time }
    .left = meta em { $time }
life-lost = Sem ligações! Misturar custa uma vida.
hint-earned = Um combo de dez dá uma dica!
hint-doomed = Este par liga, mas o jogo vai travar.
offer-lost-for-good = Daqui não dá para limpar o tabuleiro.
deadlock = Sem ligações: as peças são misturadas.
no-hints-left = Acabaram as dicas.
no-shuffles-left = Acabaram as misturas.
no-undo = Neste modo não se desfaz.
no-autoplay = Este modo não joga sozinho.
helped = Com ajuda
practice = Treino
hint-undecided = Este par liga, mas talvez não leve à vitória.
price =
    .bronze = Assim você fica com bronze. Aperte { $button } de novo para usar.
    .silver = Assim você fica no máximo com prata. Aperte { $button } de novo para usar.
    .star = Isso custa uma estrela. Aperte { $button } de novo para usar.
photo-missing = Sua imagem não está neste aparelho, então entram números.
photo-stays = O amigo recebe números, pois sua imagem fica aqui.
slide-tip = Escolha uma peça alinhada com o vão.
riddle-rule = Você só tem o mínimo de jogadas. Peças presas ficam.

## Hints

hint-winning = Com este par ainda dá para vencer.
hint-reason =
    .only-link = Nenhum outro par liga.
    .only-winning = Só com este par dá para vencer.
    .frees-keys = Libera as chaves. Ainda dá para vencer.
    .last-two = As duas últimas da figura. Ainda dá para vencer.
    .all-four = As quatro podem sair agora. Ainda dá para vencer.
offer-lost = Agora só misturando para vencer.
offer-deadlock = Não há mais ligações.
offer-no-moves = Acabaram as jogadas.
offer-over-count = Restam poucas jogadas.
aim-count = Ainda dá, com esta jogada.
offer-undo = Desfazer
offer-shuffle = Misturar
go-back = Voltar { $steps }
searching = Buscando o caminho mais curto…
aim-home = Leve o { $piece } ao lugar.
aim-park = Deixe o { $piece } no lugar do { $other }.
aim-below = Ponha o { $piece } sob o { $other }.
aim-beside = Ponha o { $piece } à direita do { $other }.
aim-turn-in = Gire o { $piece } e o { $other } juntos.
aim-untangle = O { $other } ficou preso atrás do { $piece }: tire os dois e recoloque.
aim-last-three = Gire as três últimas até encaixar.
aim-shortest = Caminho mais curto: mais { $moves }.
aim-short = Melhor caminho achado: mais { $moves }.

## Pause and result

paused = Em pausa
resume = Continuar
restart = Reiniciar
new-board = Novo jogo
play-one = Uma jogada
play-all = Jogar tudo
show-solution = Ver solução
copy-board = Copiar jogo
title-screen = Início
link-won = Tudo limpo!
slide-won = Resolvido!
perfect = Perfeito
    .about = { $count ->
        [one] { $count } jogada
       *[other] { $count } jogadas
    }: com menos é impossível.
pasted =
    .solved = Estas jogadas resolvem
    .unsolved = Estas jogadas não resolvem
try-it = Tente você
opposite-moves = As letras opostas resolveriam. A letra diz para onde vai a peça, não o vão.
out-of-time = Tempo esgotado
overtime = Terminar sem relógio
    .level = Terminar sem relógio nem estrelas
relaxed-tip = Sem pressa, nos ajustes, tira o limite de tempo.
play-again = Jogar de novo
retry = Repetir
next-level = Próximo nível
bigger-board = Maior
next-picture = Próxima imagem
fewest-moves = Mínimo
new-best = Novo recorde!
music = Música
custom = Ajustar
count-pairs = { $count ->
        [one] par
       *[other] pares
    }
count-moves = { $count ->
        [one] jogada
       *[other] jogadas
    }
points = pontos
count-moves-left = { $count ->
        [one] restante
       *[other] restantes
    }
best-score = recorde { $best }
part-of = { $number } de { $all }
level-number = Nível { $number }
world-opens = Um novo mundo, com suas peças!
nearer =
    .tiles = Mais { $count ->
        [one] { $count } nível
       *[other] { $count } níveis
    } até { $world } e suas peças
    .world = Mais { $count ->
        [one] { $count } nível
       *[other] { $count } níveis
    } até { $world }
    .end = Mais { $count ->
        [one] { $count } nível
       *[other] { $count } níveis
    } até o fim da Jornada
journey-done = Jornada concluída!
stars-of = { $stars } de { $all } estrelas
finale = Relembrar
skip = Pular
stars = Estrelas
best-times = Melhores tempos
bonus = Fase bônus
    .opens = Suas estrelas abrem uma fase bônus!
    .waits = Uma fase bônus espera
    .missing = Mais { $count ->
        [one] { $count } estrela abre
       *[other] { $count } estrelas abrem
    } uma fase bônus
    .left = Ainda { $count ->
        [one] falta { $count } fase
       *[other] faltam { $count } fases
    } bônus.
    .world-1 = O cofre
    .world-2 = O cata-vento
    .world-3 = Espinha de peixe
    .world-4 = A represa
    .world-5 = O núcleo gelado
    .world-6 = O mostrador
    .world-7 = A roda de fogo
    .world-8 = O templo perdido
    .world-9 = A ampulheta
    .world-10 = A estante
    .world-11 = A ponte levadiça
    .world-12 = O trem sem freio
world-back = Mundo anterior
world-on = Próximo mundo
offer-slide-levels = Novo no Deslizar? Começa com três jogadas.
learn = Aprender
three-stars-in = três estrelas em { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }
slide-lesson-slide = Escolha uma peça ao lado do vão. { $moves ->
        [one] Basta { $moves } jogada
       *[other] Bastam { $moves } jogadas
    }.
slide-lesson-turn = As peças só andam em círculo. { $moves ->
        [one] Basta { $moves } jogada
       *[other] Bastam { $moves } jogadas
    }.
slide-lesson-first-piece = Leve o 1 ao lugar e deixe-o lá.
slide-lesson-row-end = As duas últimas da linha entram juntas. Veja a Dica.
slide-lesson-last-rows = Faça as duas últimas linhas por colunas. Veja a Dica.
slide-lesson-plan = Olhe antes de mover: dá para fazer em { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }.
slide-lesson-one-row-done = A primeira linha está pronta. Siga para a próxima.
slide-lesson-whole = Linha por linha, e as duas últimas por colunas.
slide-stars-1 = A segunda estrela ficou a { $count ->
        [one] { $count } jogada
       *[other] { $count } jogadas
    }.
slide-stars-2 = A terceira estrela ficou a { $count ->
        [one] { $count } jogada
       *[other] { $count } jogadas
    }.
slide-stars-3 = Dentro da meta!
slide-levels-done = O topo da escada!
    .about = Nenhum tabuleiro segura você agora.
on-to-speed = Ir ao Veloz
world-1 = Primeiros pares
world-2 = Peças caem e sobem
    .lesson = Ligue o par marcado e veja os vãos se fecharem.
world-3 = Pedras
    .lesson = Pedras bloqueiam linhas. O par marcado acha passagem.
world-4 = Peças vão para o lado
    .lesson = Ligue o par marcado. As peças seguem as setas.
world-5 = Gelo
    .lesson = Ligue o par marcado para derreter o gelo ao lado.
world-6 = Peças se separam
    .lesson = Ligue o par marcado e as peças se afastam da linha.
world-7 = Peças se encontram
    .lesson = Ligue o par marcado e as peças vão para a linha.
world-8 = Muros
    .lesson = Um muro fecha o lado de fora. Comece pelo par marcado.
world-9 = Peças em movimento
    .lesson = Pedras seguram as peças. Ligue o par marcado e veja.
world-10 = Muitas figuras
    .lesson = Aqui os pares ficam longe. Siga a linha marcada.
world-11 = Gigantes à deriva
    .lesson = O gelo também se move. Ligue o par marcado.
world-12 = Os mais difíceis
was-helped = Boa! Com ajuda não vale recorde.
was-undone = Desfazendo não vale recorde.
was-repeat = Boa! Só a primeira tentativa vale recorde.
was-gentle = Mistura leve não vale recorde.
confirm-restart = Recomeçar este jogo?
    .about = Suas jogadas serão perdidas.
    .yes = Reiniciar
    .no = Continuar
confirm-second-try = Recomeçar este enigma?
    .about = A segunda tentativa vale no máximo prata.
    .yes = Reiniciar
    .no = Continuar
confirm-end-run = Encerrar esta série?
    .about = Os pontos valem como estão.
    .yes = Encerrar
    .no = Continuar
was-autoplayed = Esse é um jeito. Agora é sua vez!
stars-0 = Terminou fora do tempo: sem estrelas.
stars-1 = A meta ficou a { $time }, o que custou duas estrelas.
stars-2 =
    .hint = Uma dica custou a terceira estrela.
    .solution = Ver a solução custou a terceira estrela.
    .shuffle = Misturar custou a terceira estrela.
    .deadlock = Ficar sem ligações custou a terceira estrela.
stars-3 = Dentro da meta, sem dica nem mistura.
confirm = Começar outra partida?
    .about = A partida em aberto será abandonada.
    .yes = Começar a nova
    .no = Continuar a anterior

## Levels, daily puzzles and records

arcade = Arcade
arcade-boards = Fase após fase, por nove gravidades, depois pedras e gelo.
arcade-lives = Ficar sem ligações custa uma vida. Limpar a fase dá uma.
arcade-time = Cada fase dá menos tempo. O que sobra vira pontos.
arcade-hints = Um combo de dez dá uma dica. Não se desfaz.
new-run = Nova série
end-run = Encerrar
continue-run = Continuar na fase { $board }
next-board = Próxima fase
board = Fase
board-number = fase { $board }
time-bonus = Bônus
life-earned = Você ganhou uma vida e tem { $lives }.
out-of-lives = Sem vidas
run-ended = Fim da série
top-ten = Top 10 do Arcade
no-runs = Suas dez melhores séries ficarão aqui.
run-place = Esta série é a nº { $place } do seu top 10.
riddles = Enigmas
    .about = Sem relógio nem mistura: a ordem é tudo.
grade-1 = Primeiras ideias
grade-2 = Astutos
grade-3 = Cabeludos
grade-4 = Diabólicos
slide-riddles = Enigmas
    .about = Resolva com o mínimo exato de jogadas. Desfazer é grátis.
    .tip = Resolva em exatamente { $moves } jogadas. Desfazer é grátis.
    .pins = Resolva em exatamente { $moves } jogadas. Peças presas ficam.
riddle-won = Enigma resolvido!
riddle-odds = Ao acaso, vence-se cerca de uma vez em { $odds }.
riddle-star =
    .rule = Uma dica custa a estrela, até você resolver sem ajuda em outro dia.
    .hint = Com este par dá para vencer. A estrela fica para outro dia.
    .later = Para a estrela, resolva sem ajuda em outro dia.
    .now = Para a estrela, recomece e resolva sem ajuda.
next-riddle = Próximo enigma
idea-pairing = Quatro peças iguais se combinam de três jeitos. Escolha bem.
idea-gravity = Veja onde as peças vão cair.
idea-stone = Não deixe nada preso atrás das pedras.
idea-ice = O gelo precisa de uma vizinha para derreter.
idea-wall = Não há caminho por fora.
idea-mixed = Cuidado com as pedras e o gelo.
streak = { $count ->
        [one] Sequência iniciada
       *[other] { $count } dias seguidos
    }
    .begin = Inicie uma sequência
    .longest = maior: { $count }
    .late = Um dia passado não emenda a sequência.
    .current-figure = Dias seguidos
    .longest-figure = Maior sequência
today = Hoje, { $date }
past-day = Vale medalhas, mas não emenda a sequência.
    .begun = Termine o que começou e mantenha a sequência.
month-back = Mês anterior
month-on = Próximo mês
medal =
    .gold = Ouro
    .silver = Prata
    .bronze = Bronze
medal-missed =
    .gold = O ouro ficou a { $gap }.
    .silver = A prata ficou a { $gap }.
gold-is = Ouro: { $mark }
    .few = Poucas jogadas dão ouro
    .first-try = Ouro é de primeira
first-try = de primeira
stake =
    .no-undo = sem desfazer
    .no-hint = sem dica
weekday =
    .shapes = Formas
    .falling = Queda
    .stones = Pedras
    .ice = Gelo
    .tides = Marés
    .walls = Muros
    .keys = Chaves
riddle = Enigma
daily-riddle = Enigma do dia
    .tip = Pense bem: ouro é sem desfazer, prata é sem dica.
    .first-try = Resolvido de primeira
    .solved = Resolvido
next-daily = A seguir: { $puzzle }
share-day = Enviar
    .heading = Linkslide, { $date }
finish-yesterday = Terminar o de ontem
no-records =
    .levels = Ganhe estrelas na Jornada para vê-las aqui.
    .daily = Vença um Conectar diário sem ajuda para ver seus tempos.
    .link = Vença um jogo livre sem ajuda para ver seu ritmo.
    .slide = Resolva um 4 × 4 sem ajuda para ver seus tempos.
    .speed = Resolva um para ver aonde vai seu tempo.
    .arcade = Jogue uma série para ver seus pontos.
    .riddles = Resolva um enigma para vê-lo aqui.
    .races = Vença um rival para ver sua subida.
trend =
    .stars = Você tem { $count ->
        [one] { $now } estrela
       *[other] { $now } estrelas
    }{ $change }.
    .riddles = Você resolveu { $count ->
        [one] { $now } enigma
       *[other] { $now } enigmas
    }{ $change }.
    .rivals = Você venceu { $count ->
        [one] { $now } rival
       *[other] { $now } rivais
    }{ $change }.
    .arcade = Uma boa série sua faz { $now }{ $change }.
    .link = No seu melhor, um par leva { $now }{ $change }.
    .slide = No seu melhor, um 4 × 4 leva { $now }{ $change }.
    .daily = O Conectar diário leva { $now }{ $change }.
    .speed = Cada solução leva { $now }{ $change }.
change =
    .quicker = , { $by } a menos que perto de { $date }
    .slower = , { $by } a mais que perto de { $date }
    .more = , { $by } a mais que em { $date }
    .less = , { $by } a menos que em { $date }
    .since = , tudo desde { $date }
charted =
    .stars = Estrelas nos dois jogos
    .riddles = Enigmas resolvidos
    .rivals = Rivais vencidos nos dois jogos
    .arcade = Melhor pontuação do dia, e a tendência
    .link = Melhor tempo por par do dia, e a tendência
    .slide = Melhor tempo do dia, e a tendência
    .daily = Tempo do dia como em 56 pares simples, e a tendência
records-about = Recorde é a primeira tentativa sem ajuda. Abaixo fica sua última partida: a lâmpada indica ajuda, e a seta, repetição.
best-time = Recorde
best-moves = Jogadas
average-of-five = Média de 5
face-count = { $count ->
        [one] { $count } figura
       *[other] { $count } figuras
    }
stone-count = { $count ->
        [one] { $count } pedra
       *[other] { $count } pedras
    }
ice-count = { $count } no gelo
lock-count = { $count ->
        [one] { $count } cadeado
       *[other] { $count } cadeados
    }
link-result = misturas: { $shuffles }
slide-result = { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }, { $rate }/s
speed = Veloz
speed-setup = Opções
speed-tip = O relógio começa na primeira jogada.
    .again = Repetir este jogo não conta.
solve-waits = Seu tempo espera em { $time }.
clock-waits = O relógio começa na { $count ->
        [one] primeira jogada
       *[other] jogada { $count }
    }.
scramble = Próximo
space-key = Espaço
solves = Tempos
    .about = A média descarta os 5% melhores e piores. Desistência (DNF) conta como o pior.
export-csv = Exportar CSV
abandoned = DNF
current = Agora
best = Melhor
single = Único
    .about = Um por vez, com médias.
relay = Revezar
    .about = Todos os tamanhos de { $size } a 2 × 2, num só tempo.
marathon = Maratona
    .about = Dez jogos { $size }, num só tempo.
splits =
    .none = O tempo será dividido nestas partes
    .solve = Aonde foi o tempo desta vez
    .recent = Aonde tem ido o tempo
    .fewest = Dava para fazer em { $count ->
        [one] { $count } jogada
       *[other] { $count } jogadas
    }.
    .times = Você usa { $times } × o mínimo de jogadas.
    .short = mínimo { $count }
stage =
    .row = Linha { $number }
    .last-rows = Últimas linhas
    .fringe = Borda { $number }
    .last-pieces = Últimas três
    .board = Jogo { $number }
    .rest = O resto
average-of = Ao{ $count }
colours = Cores
fringes = Bordas
hover = Seguir o mouse
    .about = Depois que o mouse toca o vão, o vão o segue.
reversed = Inverter teclas
    .about = Setas e WASD movem o vão, não a peça.
animated = Animação
    .about = As peças deslizam em vez de pular.
rate = { $rate }/s
review = Rever
review-key = Rever no Veloz
same-board = Mesmo jogo
delete-solve = Apagar este tempo
confirm-delete-solve = Apagar este tempo?
    .about = Ele não contará nos seus tempos.
    .yes = Apagar
    .no = Manter
replay = Replay
step-back = Um passo atrás
step-on = Um passo à frente
slower = Mais lento
faster = Mais rápido
analysis = Análise
copy-moves = Copiar jogadas
replay-best = Rever seu recorde
next-mistake = Próxima marca
practise = Tentar daqui
was-practice = Bom treino!
end-practice = Sair do treino
review-link =
    .mistake = Depois da ligação riscada não dava para vencer. O par dourado teria salvado o jogo.
    .reviewing = Conferindo as ligações: mais { $waiting }.
    .mistakes = Ligações que estragaram o jogo: { $count }.
    .unproved = Não há prova de que uma ligação estragou o jogo.
    .flawless = Nenhuma ligação estragou o jogo.
review-slide =
    .mistake = A jogada riscada alongou o caminho. A seta mostra a mais curta.
    .reviewing = Conferindo as jogadas: mais { $waiting }.
    .mistakes = Jogadas que alongaram o caminho: { $count }.
    .flawless = Nenhuma jogada alongou o caminho.
    .unproved = Não deu para conferir as jogadas.

## The coach

coach =
    .class-cost = { $subject } custaram { $figure }.
    .class = { $subject } são os que você não vê.
    .long-looks = { $count ->
        [one] Uma busca longa custou
       *[other] { $count } buscas longas custaram
    } { $figure }.
    .losing-link = Depois da ligação { $count } não dava para vencer.
    .wrong-picks = Você tentou { $count ->
        [one] { $count } par que não ligava
       *[other] { $count } pares que não ligavam
    }.
    .steady = Ritmo firme: nenhuma busca passou de { $figure }.
    .slow-stage = { $subject }: { $figure } a mais que o seu normal.
    .long-stage = { $subject }: { $figure } a mais que o seu normal.
    .over-par = { $subject }: { $figure } acima da meta.
    .over-found = { $subject }: { $figure } a mais que um caminho achado.
    .due = { $subject }: treine de novo, até ficar abaixo de { $figure }.
    .dozen = { $subject }: a maior perda nestes doze jogos, { $figure } além do seu normal.
    .quick = Nenhuma etapa foi mais lenta que o seu normal.
    .at-par = Nem uma jogada acima da meta.
coach-example =
    .look = Este par estava livre enquanto você buscava por { $time }.
    .links = Este par ficou livre enquanto você ligava { $count ->
        [one] { $count } outro
       *[other] { $count } outros
    }.
    .losing-link = Outra ligação aqui teria vencido.
pairs-of-class =
    .touching = Pares vizinhos
    .straight = Pares em linha reta
    .corner = Pares de uma curva
    .two-turns = Pares de duas curvas
    .outside = Pares por fora
    .far = Pares distantes
    .top = Pares em cima
    .bottom = Pares embaixo
    .left = Pares à esquerda
    .right = Pares à direita
pair-class =
    .any = Qualquer par
    .touching = Vizinhos
    .straight = Em reta
    .corner = Uma curva
    .two-turns = Duas curvas
    .outside = Por fora
    .far = Distantes
    .top = Em cima
    .bottom = Embaixo
    .left = À esquerda
    .right = À direita
hunt =
    .open = Esta busca levou { $figure }, com { $count ->
        [one] { $count } par livre
       *[other] { $count } pares livres
    }.
    .overlooked = Esta busca levou { $figure }. O par com a linha estava livre havia { $count ->
        [one] { $count } ligação
       *[other] { $count } ligações
    }.
    .summary = { $count ->
        [one] Uma busca longa custou
       *[other] { $count } buscas longas custaram
    } { $figure }.
habits = Quanto você leva para achar um par
    .rounds = { $count ->
        [one] Da sua última partida
       *[other] Das suas últimas { $count } partidas
    }.
    .wrong-picks = Escolhas que não ligaram: { $count }.
stage-par = A meta é o mínimo de jogadas da etapa, desde seu início.
    .proved = meta { $count }
    .found = achado { $count }
best-found = Achado
stage-pause = pausa de { $time }
practise-pairs = Treinar · 1 min
find-the-link = Achar a ligação certa
try-stage = Treinar a etapa
next-position = Outra posição
drill-tip =
    .riddle = Ache a ligação que vence.
    .pair = Só um par liga. Ache-o.
    .clue = Um par liga. Pista: { $clue }.
    .stage = { $stage }: leve estas peças ao lugar.
winning-link = Essa vence. Agora limpe o resto.
spot-it = Olho vivo
    .of = de 10
    .found = Achados
    .missed = O par era este.
practised =
    .too-soon = Levava { $before } antes do treino de { $date }. Jogue algumas partidas para ver o que mudou.
    .better = Melhorou: { $before } antes do treino de { $date }, e { $since } depois.
    .no-better = Ainda igual: { $before } antes do treino de { $date }, e { $since } depois.

## Races

races = Corrida
    .about = Os rivais do jogo, cada um com seu ritmo fixo. Uma vitória libera todos cujas marcas ela supera.
friends = Amigos
    .about = Vença uma partida e escolha Desafiar. Um amigo recebe um link e corre contra você.
    .wins = Vitórias
    .losses = Derrotas
wins-and-losses = Você venceu { $wins } e perdeu { $losses }
your-turn = Sua vez
challenge = Desafiar
invitation = Terminei este Linkslide em { $time }. Consegue me vencer? { $link }
invitation-behind = Terminei esta corrida do Linkslide em { $time }, e o melhor até agora é { $best }. Sua vez! { $link }
racer = Quem é você?
name = Português
    .about = Ponha um nome, se quiser
    .partly-shown = O jogo não desenha alguns desses sinais. Os amigos verão “{ $name }”.
    .none-shown = O jogo não desenha esses sinais. Os amigos verão o nome do seu animal.
choose-animal = Escolha um animal
send = Enviar o desafio
done = Pronto
challenges-you = { $name } desafia você
computer-challenges = Corra contra { $name }, rival do jogo
beat-time = Supere { $time }
slide-in-order = Ponha os números em ordem.
start = Começar
warm-up = Aquecer antes
warming-up = Aquecimento
warmed-up = É só isso. Vamos correr?
to-challenge = Voltar à corrida
get-ready = Prepare-se
    .steered = O vão segue o mouse ou o dedo, como no Veloz.
go = Já!
you = Você
your-best = Seu recorde
computer = computador
with-help = com ajuda
try-number = { $try }ª tentativa
place = { $place }º
of-racers = de { $count }
seconds = { $seconds } s
gap-ahead = { $gap } à frente
gap-behind = { $gap } atrás
lead-taken = Você lidera!
lead-lost = Passaram você!
leads = { $name } assume a ponta.
race-won = Vitória por { $margin }
race-placed = { $place } de { $all }
race-behind = { $name } chegou { $margin } antes.
first-run-stands = Esta levou { $time }. Vale a sua primeira corrida.
awaiting-friends = Ninguém mais correu neste tabuleiro.
led-throughout = Você liderou de ponta a ponta.
led-at-last = Você virou na última jogada.
led-with =
    .link = Você virou a { $count ->
        [one] { $count } par
       *[other] { $count } pares
    } do fim.
    .slide = Você virou a { $count }% do fim.
way-left = Quanto falta, em porcentagem
send-on = Repassar
next-rival = Próximo rival
rival-opens = A seguir: { $name }
    .quicker = A seguir: { $name }, com marca { $gap } mais rápida
own-pace = Seu ritmo: { $pace }
    .link = { $time } por par
own-mark =
    .behind = Seu recorde é { $time }. A próxima marca, de { $name }, é { $gap } mais rápida.
    .ahead = Seu recorde é { $time }, { $gap } melhor até que o de { $name }.
stretch =
    .gained = Você ganhou { $figure } de { $name } entre { $from } e { $to }.
    .lost = Você perdeu { $figure } para { $name } entre { $from } e { $to }.
ladder-done = Você venceu todos!
race-best = Contra meu recorde
    .about = Níveis e jogo livre mostram esse ritmo como rival.
time-points = Pontos por rapidez: { $points }
bad-challenge =
    .damaged = O desafio está cortado ou alterado. Copie-o inteiro de novo.
    .newer = O desafio é de um Linkslide mais novo. Atualize o jogo.
    .long = Isso é longo demais para um desafio.
    .illegal = Uma corrida desse desafio quebra as regras.
    .typed = Um desafio é longo demais para digitar. Copie e escolha Colar.
    .long-run = Uma corrida desse desafio passa de 10.000 passos ou 100 horas.
animal =
    .fox = Raposa
    .penguin = Pinguim
    .owl = Coruja
    .frog = Sapo
    .panda = Panda
    .cat = Gato
    .dog = Cão
    .pig = Porco
    .octopus = Polvo
    .koala = Coala
    .tiger = Tigre
    .unicorn = Unicórnio
    .snail = Caracol
    .tortoise = Tartaruga
    .hedgehog = Ouriço
    .duck = Pato
    .goat = Cabra
    .chipmunk = Esquilo
    .hare = Lebre
    .horse = Cavalo
    .eagle = Águia
    .cheetah = Guepardo
    .shark = Tubarão
    .bat = Morcego
    .dragon = Dragão

## Settings

language = Idioma
volume = Efeitos
vibration = Vibração
    .about = Sinta cada ligação.
text-size = Tamanho do texto
percent-100 = 100%
percent-125 = 125%
percent-150 = 150%
keys = Teclas
    .about = Escolha uma tecla para mudar.
    .press = Aperte uma letra ou sinal, ou Esc para cancelar.
reset-keys = Padrão
next-equal = Próxima igual
show-equals = Acender iguais
go-back-key = Voltar até ter solução
zoom-in = Ampliar
zoom-out = Reduzir
no-font = Falta uma fonte para esse idioma. Instale a Noto Sans CJK, ou a Loma para tailandês.
animation = Movimento
autoplay = Automático
slow = Lento
normal = Normal
fast = Rápido
off = Sem
instant = Já
full-screen = Tela cheia
    .about = Ocupa a tela toda.
symbols = Símbolos
    .about = Formas pretas que dispensam as cores.
light-equals = Destacar iguais
    .about = Escolher uma peça acende as iguais.
relaxed = Sem pressa
    .about = Níveis sem limite de tempo.
shortest-hints = Dicas curtas
    .about = No Deslizar, a dica segue o caminho mais curto, não as linhas.
hide-clock = Ocultar relógio
    .about = O tempo ainda conta para recordes.
pause-when-away = Pausar ao sair
    .about = Trocar de janela pausa o relógio.
backup = Seu progresso
    .about = Um arquivo, para backup ou outro aparelho. Importar mantém os melhores recordes.
    .left-out = O arquivo comporta 200 MB. Imagens antigas de fora: { $count }.
export = Exportar
import = Importar
exported = Progresso exportado.
export-begun = O navegador foi chamado a salvar o arquivo. Dentro de outro app, pode não salvar.
storage-not-kept = Seu progresso fica neste navegador. Exporte uma cópia por segurança.
    .ios = Adicione o jogo à Tela de Início para guardar o progresso. Lá ele começa vazio: exporte aqui e importe nos ajustes de lá.
storage-ends = Aqui, o progresso some ao fechar o navegador.
own-page = Jogar numa aba
export-failed = Não deu para gravar o arquivo: { $cause }
imported = O progresso do arquivo foi somado ao seu.
imported-nothing = Você já tem tudo desse arquivo.
font-offline = Não deu para baixar o idioma. Confira a conexão e tente de novo.
credits = Créditos
version = Versão { $version }
notices = Licenças
no-browser = Não deu para abrir um navegador.
credit-game = Linkslide
    .about = Código, imagens, símbolos, sons, música e todas as traduções foram feitos por um modelo de IA. Licença MIT ou Apache 2.0.
credit-faces = Figuras
    .about = Twemoji, da Twitter, Inc. e colaboradores, redimensionados. Licença CC BY 4.0: creativecommons.org/licenses/by/4.0. Peças de Mahjong de FluffyStuff, CC0.
credit-fonts = Fontes
    .about = Noto Sans, do Google: licença Apache 2.0. Na web também Noto Sans SC, TC, JP, KR e Thai: SIL Open Font License 1.1.
credit-engine = Motor
    .about = Bevy, bevy_tweening e muitas outras bibliotecas. As licenças estão em NOTICES.txt.

## Saves

save-restored = Seu save estava danificado. Foi posto de lado, e a última cópia boa está em uso.
save-missing = Faltava um arquivo do save, e a cópia está em uso.
moves-damaged = Suas últimas jogadas se danificaram. Uma partida pode seguir de uma posição anterior.
save-damaged = Seu save estava danificado e sem cópia boa. Foi posto de lado.
save-repaired = Parte do save se danificou, e o original foi posto de lado. Perdas: { $lost }. O resto foi mantido.
solves-damaged = Seus tempos do Veloz se danificaram, sem cópia boa. O original foi posto de lado. Tempos salvos: { $count }.
lost-settings = { $count } dos seus ajustes
lost-records = { $count } dos seus recordes
lost-rounds = { $count } das suas partidas
list-separator = {", "}
save-recovered = Tudo está salvo de novo.
ended-elsewhere = Essa partida foi encerrada em outra janela ou aparelho.
photo-failed = O progresso foi salvo, mas a imagem não: { $cause }
progress-unsaved = Seu progresso recente não foi salvo. Exporte-o nos ajustes.
photo-unsaved = Sua imagem não foi salva.
cause-no-backup = não é um arquivo de progresso do Linkslide
cause-newer = é de um Linkslide mais novo; atualize o jogo antes
save-newer = Seu save é de um Linkslide mais novo. Ele fica intacto, e nada é salvo agora.
save-failed = Não dá para salvar, mas você pode jogar: { $cause }

## Codes, boards and files

copy-code = Enviar
copied = Copiado.
copy-failed = Não deu para usar a área de transferência.
code-about = Digite um código, cole um desafio ou abra um tabuleiro em texto.
code-about-desktop = Digite um código, cole um desafio ou abra um tabuleiro em texto ou captura de tela.
code-mistyped = Código errado ou incompleto. Os códigos começam com L ou S e um dígito.
code-newer = O código é de um Linkslide mais novo. Atualize o jogo.
paste = Colar
paste-failed = A área de transferência não tem texto ou não pode ser lida.
erase = Apagar
open-file = Arquivo…
your-board = Seu tabuleiro
title-skipped = O título “{ $title }” foi ignorado.
read-as-empty = Cada “{ $sign }” foi lido como casa vazia.
star-is-stone = Cada “*” foi lido como pedra.
star-is-face = Cada “*” foi lido como peça. Pedra se escreve -1.
reading-file = Abrindo { $name }…
no-dialog = Este sistema não tem seletor de arquivos. Solte o arquivo na janela ou instale o zenity.
file-refused = Não dá para usar { $name }: { $cause }.
text-refused = Não dá para usar esse texto: { $cause }.
cause-other = { $a }
cause-empty = está vazio
cause-not-picture = não é uma imagem JPEG, PNG, WebP, GIF ou BMP
cause-format = está no formato { $a }; salve antes como JPEG ou PNG
cause-pixels = com { $a } × { $b }, passa do limite de 200 megapixels
cause-bytes = passa do limite de 200 MB
cause-damaged = está danificado ou cortado
cause-long-text = passa de 1 MB, muito mais que um tabuleiro
cause-not-text = não é imagem, tabuleiro nem progresso que o jogo leia
cause-no-board = não há tabuleiro nele
cause-nothing = não há código nem tabuleiro
cause-cell = na linha { $a }, “{ $b }” não é número até 65535 nem uma só letra
cause-ragged = a linha { $a } tem { $b ->
        [one] { $b } casa
       *[other] { $b } casas
    }, mas a primeira tem { $c }
cause-brackets = os colchetes da linha { $a } não contêm uma lista de linhas
cause-comment = na linha { $a }, # pode ser casa ou comentário; use outro sinal ou tire o comentário
cause-several = há mais de um tabuleiro
cause-size = um tabuleiro tem de 2 a 60 linhas e colunas
cause-large-link = o Conectar vai até 30x16, não { $a }
cause-faces = o jogo tem 42 figuras, não { $a }
cause-odd-face = a figura “{ $a }” aparece um número ímpar de vezes
cause-keys = as chaves (-3) vêm em um par, e os cadeados (-2) precisam delas
cause-key-face = com chaves, as figuras vão até 65534
cause-large-slide = o Deslizar vai até 10x10, não { $a }
cause-repeated = o { $a } se repete e falta o { $b }
cause-piece = um tabuleiro { $a } não tem a peça { $b }
cause-count = um tabuleiro { $a } não se faz com { $b ->
        [one] { $b } número
       *[other] { $b } números
    }
cause-number = “{ $a }” não é número de peça
cause-unpaired = as peças em { $a } não têm par certo
cause-solved = já está resolvido
cause-unsolvable = não tem solução, pois duas peças teriam de trocar de lugar
cause-pins = só os enigmas do jogo têm peças presas
cause-move = a jogada { $a } não tem peça para mover
cause-gap-moves = a jogada { $a } não tem peça para mover; as letras dizem para onde vai a peça, não o vão

## Free play

preset-starter = Inicial
preset-small = Pequeno
preset-shisen = Shisen
preset-arcade = Formas
preset-classic = Clássico
tile-set = Peças
tiles-classic = Clássicas
tiles-mahjong = Mahjong
tiles-back = Peças anteriores
tiles-on = Próximas peças
usual-tiles = As de cada mundo
    .about = Cada mundo alcançado dá suas peças. Diários e corridas são iguais para todos.
faces = Figuras
stones = Pedras
ice = Gelo
locks = Cadeados
clock-tiles = Relógios
    .about = Menos tempo, e cada par de relógios dá dez segundos.
border = Borda
border-open = Aberta
border-closed = Com muro
difficulty = Nível
difficulty-easy = Fácil
difficulty-normal = Normal
difficulty-hard = Difícil
timed = Com tempo
    .about = Três segundos por par, e ligar devolve um pouco.
strict = Rigoroso
    .about = Ao travar, espera por Desfazer ou Misturar.
gravity = Gravidade
gravity-none = Nenhuma
    .about = As peças ficam onde estão.
gravity-down = Queda
    .about = As peças caem a cada ligação.
gravity-up = Subida
    .about = As peças sobem a cada ligação.
gravity-left = Esquerda
    .about = As peças vão para a esquerda.
gravity-right = Direita
    .about = As peças vão para a direita.
gravity-split-horizontal = Separar
    .about = As peças se abrem para os lados.
gravity-split-vertical = Separar
    .about = As peças se abrem para cima e para baixo.
gravity-gather-horizontal = Juntar
    .about = Os lados se encontram no meio.
gravity-gather-vertical = Juntar
    .about = Cima e baixo se encontram no meio.
gravity-turning = Girar
    .about = A gravidade gira um quarto a cada ligação.

## Pictures

own-picture = A sua
other-picture = Outra…
crop = Cortar
    .left = Mover o corte à esquerda
    .right = Mover o corte à direita
    .up = Subir o corte
    .down = Descer o corte
whole = Inteira
picture-best = { $name }: recorde de { $time } e { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }
picture-finished = { $name }: concluída
gentle = Mistura leve
    .about = A poucas jogadas da solução.
for-child = Para criança
    .about = poucas peças grandes, sem relógio
album = Álbum
    .about = Suas imagens ficam neste aparelho até você apagar.
album-full = O álbum está cheio. Apague uma imagem para pôr outra.
add = Adicionar
rotate = Girar
delete = Apagar
confirm-delete = Apagar esta imagem?
    .about = Ela some de vez. Um jogo em aberto com ela segue com números.
    .yes = Apagar
    .no = Manter
picture-numbers = Números
picture-photo = Sua imagem
picture-harbour = Luzes do porto
picture-balloons = Manhã de balões
picture-reef = Recife de coral
picture-koi = Lago de carpas
picture-orbit = Órbita distante
picture-aurora = Noite boreal
picture-lanterns = Festa das lanternas
picture-jungle = Selva dos tucanos
picture-desert = Caravana
picture-library = Biblioteca do gato
picture-canal = Casas do canal
picture-autumn = Trem de outono

## How to play

help-link-join = Ligue peças iguais
    .about = Escolha duas peças com a mesma figura. Elas somem se uma linha as ligar por casas vazias. Limpe tudo para vencer.
help-link-turns = Até duas curvas
    .about = A linha pode virar duas vezes e passar por fora, se não houver muro.
help-link-blocked = Três é demais
    .about = Estas duas têm de esperar. Se nada ligar, as peças são misturadas de um jeito com solução.
help-link-gravity = Olho nas setas
    .about = Em alguns jogos as peças se juntam a cada ligação. As setas mostram para onde.
help-link-stones = Pedras ficam
    .about = A pedra não tem par, bloqueia linhas e não se move. Você vence quando só restam pedras.
help-link-ice = O gelo derrete
    .about = Uma peça congelada não pode ser escolhida. Ligue uma ao lado, e ela derrete.
help-link-keys = Chaves abrem cadeados
    .about = Cadeados são como pedras até você ligar as duas chaves. Aí eles somem.
help-link-clocks = Relógios dão tempo
    .about = Cada par de relógios dá dez segundos.
help-slide-goal = Monte a imagem
    .about = Leve cada peça ao lugar, com o vão embaixo à direita. A última peça então aparece.
help-slide-move = Deslize para o vão
    .about = Clique ou arraste uma peça ao lado do vão.
help-slide-run = Mova várias
    .about = Escolha uma peça mais longe na linha ou coluna do vão. Cada peça movida conta uma jogada.
help-slide-rows = Comece por cima
    .about = Termine a primeira linha, depois a seguinte. Números ou uma dica ajudam.
help-slide-ends = As duas últimas vão juntas
    .about = Deixe o 3 no canto e o 4 embaixo dele. Mova o 3 à esquerda e o 4 para cima, e pronto.
help-slide-last = As últimas linhas, por colunas
    .about = Deixe o 13 no lugar do 9, com o 9 à direita. Desça o 13 e mova o 9 à esquerda. Repita e gire as três últimas.
help-link-controls =
    .keyboard = O botão direito acende as peças iguais. As setas movem o cursor, e com Shift pulam vãos. Espaço escolhe, e Esc pausa.
    .touch = Toque numa peça para escolher, ou segure para acender as iguais. Faça pinça para ampliar e arraste para mover.
    .pad = O direcional ou o analógico esquerdo move o cursor, e o direito pula vãos. (A) escolhe, e Start pausa.
help-slide-controls =
    .keyboard = Uma seta move a peça naquela direção, e Esc pausa. Desfazer conta uma jogada.
    .touch = Toque ou deslize uma peça. Amplie e mova com dois dedos. Desfazer conta uma jogada.
    .pad = O direcional ou o analógico move a peça, e Start pausa. Desfazer conta uma jogada.

## For screen readers

said-board = Tabuleiro
said-place = coluna { $column }, linha { $row }
said-empty = vazia
said-stone = pedra
said-frozen = congelada
said-lock = cadeado
said-key = chave
said-clock = relógio
said-pinned = presa
said-turning = A seguir: { $way }.
said-hinted = sugerida
said-gap = vão
said-piece = peça { $piece }
said-home = no lugar
said-linked = Ligou { $face }. Pares restantes: { $pairs }.
said-undone = Desfeito.
said-shuffled = Misturado.
said-hint = { $face }: { $first } e { $second }.
said-slid = O { $piece } está agora em { $place }.
said-slide-next = Agora mova o { $piece }.
said-stars = Estrelas: { $count } de 3.
said-lives = Vidas: { $count }
mahjong =
    .suit-1 = { $rank } de caracteres
    .suit-2 = { $rank } de círculos
    .suit-3 = { $rank } de bambus
    .honour-1 = vento leste
    .honour-2 = vento sul
    .honour-3 = vento oeste
    .honour-4 = vento norte
    .honour-5 = dragão branco
    .honour-6 = dragão verde
    .honour-7 = dragão vermelho

## The loading page of the web build

page =
    .title = Linkslide: Onet e o Jogo do 15
    .description = Ligue peças iguais como no Onet e no Mahjong Connect, ou monte um quebra-cabeça deslizante. Grátis, no navegador.
    .loading = Carregando…
    .starting = Iniciando…
    .reload = Recarregar
    .selectAndCopy = Selecione e copie.
    .close = Fechar
    .yourName = Português
    .done = Pronto
    .noWebGl = O Linkslide precisa de WebGL2. Ative a aceleração de hardware ou use um Firefox, Chrome ou Safari atual.
    .noWasm = Este navegador não roda o jogo. Use um Firefox, Chrome ou Safari atual.
    .download = Não deu para baixar o jogo. Confira a conexão e recarregue.
    .graphicsLost = O navegador tirou os gráficos do jogo. Recarregue para continuar.
    .crash = Desculpe, um erro parou o jogo. Recarregue para continuar.
    .pasteHere = Cole aqui o código ou o tabuleiro.
