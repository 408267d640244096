# Russian, model-written. english.ftl has the originals.

language-name = Русский
language-tags = ru

## Title

title-first = Link
title-second = slide
link = Коннект
link-about = Соединяйте одинаковые плитки: не больше двух поворотов.
link-play = Играть
link-continue = Дальше
link-setup = Своя игра
slide = Пятнашки
slide-about = Двигайте фишки и соберите картинку.
slide-play = Играть
slide-continue = Дальше
slide-setup = Картинки
levels = Поход
daily = Игра дня
more-ways = Ещё режимы
records = Рекорды
open = Ввести код
rules = Правила
help = Как играть
settings = Настройки
quit = Выход
invite =
    .levels = Двенадцать миров
    .daily = Три новые игры сегодня
    .arcade = как далеко?
    .riddles = без часов
    .free = любое поле
    .speed = на время
    .pictures = или своя
standing =
    .unfinished = Начатая партия
    .picture = Картинка { $size }
    .solved = решено: { $count }
    .rival = { $name }
    .average = ср. { $time }
    .waiting = ждут: { $count }
    .done = на сегодня всё

## Everywhere

back = Назад
play = Играть
continue = Дальше
size = { $columns } × { $rows }
decimal-sign = {","}
date = { $day } { $month ->
        [1] янв.
        [2] февр.
        [3] марта
        [4] апр.
        [5] мая
        [6] июня
        [7] июля
        [8] авг.
        [9] сент.
        [10] окт.
        [11] нояб.
       *[12] дек.
    }
month = { $month ->
        [1] Январь
        [2] Февраль
        [3] Март
        [4] Апрель
        [5] Май
        [6] Июнь
        [7] Июль
        [8] Август
        [9] Сентябрь
        [10] Октябрь
        [11] Ноябрь
       *[12] Декабрь
    } { $year }
weekdays = Пн Вт Ср Чт Пт Сб Вс
columns = Столбцы
rows = Ряды
more = Ещё
step =
    .more = больше
    .fewer = меньше

## In a round

menu = Пауза
undo = Отмена
redo = Вернуть
hint = Совет
shuffle = Смешать
numbers = Числа
zoom = Масштаб
change-picture = Другое фото
time = Время
pairs-left = Пары
moves = Ходы
shuffles = Тасовки
score = Счёт
par = Норма
par-in = До нормы
time-left = Осталось
link-tip = Выберите две одинаковые плитки, которые соединит линия.
lesson-turns-0 = Выберите отмеченные плитки: их соединяет прямая.
lesson-turns-1 = Линия может повернуть. Выберите эти две.
lesson-turns-2 = Можно повернуть дважды, даже снаружи.
refused-faces = На этих плитках разные рисунки.
refused-path = Между ними нет пути с двумя поворотами.
refused-stone = Камни не убрать. Ищите обход.
refused-ice = Лёд. Уберите соседнюю плитку, и он растает.
stone-tip = Камни мешают линиям и не двигаются.
ice-tip = Лёд тает, когда убрана соседняя плитка.
lock-tip = Соедините два ключа, и замки откроются.
clock-tip = Каждая пара часов даёт десять секунд.
unlocked = Замки открыты!
lesson-keys = Путь между ключами есть. Соедините их.
lesson-clocks = Соедините отмеченные часы: плюс десять секунд.
lesson-turning = Соедините отмеченную пару. Плитки уйдут к светлой черте.
lesson-turned = Черта сдвигается после каждой пары.
refused-pin = Приколотая фишка не двигается.
refused-count = На это не хватит ходов.
moves-left = Осталось
par-time = норма { $time }
    .left = норма { $time }
life-lost = Пар нет! Тасовка стоит жизни.
hint-earned = Комбо из десяти даёт совет!
hint-doomed = Пара есть, но тупик неизбежен.
offer-lost-for-good = Отсюда поле уже не очистить.
deadlock = Пар нет, плитки перемешаны.
no-hints-left = Советы кончились.
no-shuffles-left = Тасовки кончились.
no-undo = В этом режиме нет отмены.
no-autoplay = В этом режиме нет автоигры.
helped = С помощью
practice = Тренировка
hint-undecided = Пара есть, но победа не обещана.
price =
    .bronze = Останется только бронза. Нажмите «{ $button }» ещё раз, если согласны.
    .silver = Будет не выше серебра. Нажмите «{ $button }» ещё раз, если согласны.
    .star = Это стоит звезды. Нажмите «{ $button }» ещё раз, если согласны.
photo-missing = Вашего фото нет на этом устройстве, вместо него числа.
photo-stays = Друг увидит числа: ваше фото остаётся здесь.
slide-tip = Выберите фишку на одной линии с пустой клеткой.
riddle-rule = Ходов ровно в обрез. Приколотые фишки стоят.

## Hints

hint-winning = С этой парой поле можно очистить.
hint-reason =
    .only-link = Других пар нет.
    .only-winning = Только с этой парой поле можно очистить.
    .frees-keys = Она освободит ключи. Поле можно очистить.
    .last-two = Последние две с этим рисунком. Поле можно очистить.
    .all-four = Сейчас уйдут все четыре. Поле можно очистить.
offer-lost = Теперь без тасовки не обойтись.
offer-deadlock = Пар больше нет.
offer-no-moves = Ходы кончились.
offer-over-count = Ходов уже не хватит.
aim-count = С этим ходом ещё можно успеть.
offer-undo = Отмена
offer-shuffle = Смешать
go-back = Назад на { $steps }
searching = Ищем кратчайший путь…
aim-home = Поставьте { $piece } на место.
aim-park = Поставьте { $piece } на место фишки { $other }.
aim-below = Поставьте { $piece } под { $other }.
aim-beside = Поставьте { $piece } справа от { $other }.
aim-turn-in = Заведите { $piece } и { $other } вместе.
aim-untangle = { $other } застряла за { $piece }: выведите обе и заведите снова.
aim-last-three = Вращайте последние три до конца.
aim-shortest = Кратчайший путь: ещё { $moves }.
aim-short = Лучший найденный путь: ещё { $moves }.

## Pause and result

paused = Пауза
resume = Дальше
restart = Заново
new-board = Новое поле
play-one = Один ход
play-all = Все ходы
show-solution = Решение
copy-board = Копия поля
title-screen = В меню
link-won = Поле чисто!
slide-won = Собрано!
perfect = Идеально
    .about = { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }: быстрее нельзя.
pasted =
    .solved = Эти ходы решают
    .unsolved = Эти ходы не решают
try-it = Попробовать
opposite-moves = Решили бы обратные буквы. Буква говорит, куда идёт фишка, а не пустая клетка.
out-of-time = Время вышло
overtime = Доиграть без часов
    .level = Доиграть без часов и звёзд
relaxed-tip = «Без спешки» в настройках снимает лимит времени.
play-again = Ещё раз
retry = Повтор
next-level = Дальше
bigger-board = Поле больше
next-picture = Дальше
fewest-moves = Минимум
new-best = Рекорд!
music = Музыка
custom = Своё
count-pairs = { $count ->
        [one] пара
        [few] пары
       *[many] пар
    }
count-moves = { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }
points = очки
count-moves-left = { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }
best-score = рекорд { $best }
part-of = { $number } из { $all }
level-number = Уровень { $number }
world-opens = Новый мир и его плитки!
nearer =
    .tiles = Ещё { $count ->
        [one] { $count } уровень
        [few] { $count } уровня
       *[many] { $count } уровней
    } до мира «{ $world }» и его плиток
    .world = Ещё { $count ->
        [one] { $count } уровень
        [few] { $count } уровня
       *[many] { $count } уровней
    } до мира «{ $world }»
    .end = Ещё { $count ->
        [one] { $count } уровень
        [few] { $count } уровня
       *[many] { $count } уровней
    } до конца похода
journey-done = Поход окончен!
stars-of = Звёзды: { $stars } из { $all }
finale = Вспомнить
skip = Пропустить
stars = Звёзды
best-times = Лучшее время
bonus = Бонус
    .opens = Звёзды открыли бонусное поле!
    .waits = Вас ждёт бонусное поле
    .missing = Ещё { $count ->
        [one] { $count } звезда
        [few] { $count } звезды
       *[many] { $count } звёзд
    } до бонуса
    .left = Впереди ещё { $count ->
        [one] { $count } бонусное поле
        [few] { $count } бонусных поля
       *[many] { $count } бонусных полей
    }.
    .world-1 = Сейф
    .world-2 = Вертушка
    .world-3 = Рыбьи кости
    .world-4 = Плотина
    .world-5 = Ледяное ядро
    .world-6 = Циферблат
    .world-7 = Колесо огня
    .world-8 = Забытый храм
    .world-9 = Песочные часы
    .world-10 = Книжный шкаф
    .world-11 = Подъёмный мост
    .world-12 = Шальной поезд
world-back = Прошлый мир
world-on = Следующий мир
offer-slide-levels = Впервые в пятнашках? Начнём с трёх ходов.
learn = Научиться
three-stars-in = три звезды за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }
slide-lesson-slide = Выберите фишку у пустой клетки. Нужно всего { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }.
slide-lesson-turn = Фишки ходят только по кругу. Нужно всего { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }.
slide-lesson-first-piece = Сначала поставьте 1 и больше не трогайте.
slide-lesson-row-end = Две последние в ряду заходят вместе. Совет покажет как.
slide-lesson-last-rows = Два последних ряда собирают по столбцам. Совет покажет как.
slide-lesson-plan = Сначала подумайте: можно за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }.
slide-lesson-one-row-done = Верхний ряд готов. Беритесь за следующий.
slide-lesson-whole = Ряд за рядом, а два последних по столбцам.
slide-stars-1 = Вторая звезда ушла за { $count ->
        [one] { $count } лишний ход
        [few] { $count } лишних хода
       *[many] { $count } лишних ходов
    }.
slide-stars-2 = Третья звезда ушла за { $count ->
        [one] { $count } лишний ход
        [few] { $count } лишних хода
       *[many] { $count } лишних ходов
    }.
slide-stars-3 = В норме!
slide-levels-done = Вершина!
    .about = Теперь вам по силам любое поле.
on-to-speed = В спринт
world-1 = Первые пары
world-2 = Вниз и вверх
    .lesson = Соедините отмеченную пару, и пустоты закроются.
world-3 = Камни
    .lesson = Камни мешают линиям. Отмеченная пара найдёт обход.
world-4 = Дрейф вбок
    .lesson = Соедините отмеченную пару. Плитки пойдут по стрелкам.
world-5 = Лёд
    .lesson = Соедините отмеченную пару, и лёд рядом растает.
world-6 = Врозь от середины
    .lesson = Соедините отмеченную пару, и плитки отойдут от черты.
world-7 = К середине
    .lesson = Соедините отмеченную пару, и плитки сойдутся к черте.
world-8 = Стены
    .lesson = Снаружи стена. Начните с отмеченной пары.
world-9 = Всё в движении
    .lesson = Камни держат плитки. Соедините отмеченную пару.
world-10 = Много рисунков
    .lesson = Здесь пары далеко. Следите за линией.
world-11 = Большой дрейф
    .lesson = Лёд тоже движется. Соедините отмеченную пару.
world-12 = Самые трудные
was-helped = Отлично! С помощью рекорд не идёт.
was-undone = С отменой рекорд не идёт.
was-repeat = Отлично! В рекорды идёт только первая попытка.
was-gentle = Лёгкая тасовка в рекорды не идёт.
confirm-restart = Начать это поле заново?
    .about = Ваши ходы пропадут.
    .yes = Заново
    .no = Играть
confirm-second-try = Начать задачу заново?
    .about = За вторую попытку дают не выше серебра.
    .yes = Заново
    .no = Играть
confirm-end-run = Закончить забег?
    .about = Счёт сохранится как есть.
    .yes = Закончить
    .no = Играть
was-autoplayed = Вот один из способов. Теперь вы!
stars-0 = Время вышло, поэтому без звёзд.
stars-1 = Норма превышена на { $time }: минус две звезды.
stars-2 =
    .hint = Совет стоил третьей звезды.
    .solution = Просмотр решения стоил третьей звезды.
    .shuffle = Тасовка стоила третьей звезды.
    .deadlock = Тупик стоил третьей звезды.
stars-3 = В норме, без советов и тасовок.
confirm = Начать новую партию?
    .about = Начатая партия будет брошена.
    .yes = Начать новую
    .no = Доиграть начатую

## Levels, daily puzzles and records

arcade = Аркада
arcade-boards = Поле за полем: девять гравитаций, затем камни и лёд.
arcade-lives = Тупик стоит жизни. Чистое поле даёт одну.
arcade-time = С каждым полем времени меньше. Остаток идёт в очки.
arcade-hints = Комбо из десяти даёт совет. Отмены нет.
new-run = Новый забег
end-run = Закончить
continue-run = Продолжить с поля { $board }
next-board = Дальше
board = Поле
board-number = поле { $board }
time-bonus = Бонус
life-earned = Плюс жизнь, теперь их { $lives }.
out-of-lives = Жизней нет
run-ended = Забег окончен
top-ten = Топ-10 аркады
no-runs = Здесь будут десять ваших лучших забегов.
run-place = Этот забег № { $place } в вашей десятке.
riddles = Задачи
    .about = Без часов и тасовок: всё решает порядок.
grade-1 = Разминка
grade-2 = Хитрые
grade-3 = Мудрёные
grade-4 = Коварные
slide-riddles = Задачи
    .about = Решайте без лишних ходов. Отмена бесплатна.
    .tip = Решите ровно за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }. Отмена бесплатна.
    .pins = Решите ровно за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }. Приколотые стоят.
riddle-won = Решено!
riddle-odds = Наугад выигрывают примерно раз из { $odds }.
riddle-star =
    .rule = Совет стоит звезды, пока вы не решите сами в другой день.
    .hint = С этой парой поле решается. Звезда подождёт другого дня.
    .later = Ради звезды решите без помощи в другой день.
    .now = Ради звезды начните заново и решите сами.
next-riddle = Ещё задача
idea-pairing = Четыре плитки делятся на пары тремя способами. Выбирайте.
idea-gravity = Смотрите, куда упадут плитки.
idea-stone = Не оставляйте ничего за камнями.
idea-ice = Чтобы растаять, льду нужен сосед.
idea-wall = Снаружи пути нет.
idea-mixed = Помните о камнях и льде.
streak = { $count ->
        [1] Серия начата
        [one] { $count } день подряд
        [few] { $count } дня подряд
       *[many] { $count } дней подряд
    }
    .begin = Начните серию
    .longest = рекорд: { $count }
    .late = Прошлый день серию не спасёт.
    .current-figure = Дней подряд
    .longest-figure = Лучшая серия
today = Сегодня, { $date }
past-day = Медали будут, но серию это не спасёт.
    .begun = Доиграйте начатое, и серия сохранится.
month-back = Прошлый месяц
month-on = Следующий месяц
medal =
    .gold = Золото
    .silver = Серебро
    .bronze = Бронза
medal-missed =
    .gold = Отставание от золота: { $gap }.
    .silver = Отставание от серебра: { $gap }.
gold-is = Золото: { $mark }
    .few = Золото за мало ходов
    .first-try = Золото с первого раза
first-try = с первого раза
stake =
    .no-undo = без отмены
    .no-hint = без совета
weekday =
    .shapes = Фигуры
    .falling = Падение
    .stones = Камни
    .ice = Лёд
    .tides = Приливы
    .walls = Стены
    .keys = Ключи
riddle = Задача
daily-riddle = Задача дня
    .tip = Подумайте: золото дают без отмены, серебро без совета.
    .first-try = Решено с первого раза
    .solved = Решено
next-daily = Далее: { $puzzle }
share-day = Отправить
    .heading = Linkslide, { $date }
finish-yesterday = Доиграть вчерашнее
no-records =
    .levels = Собирайте звёзды в походе, и они появятся здесь.
    .daily = Пройдите коннект дня без помощи, чтобы увидеть время.
    .link = Пройдите свою игру без помощи, чтобы увидеть темп.
    .slide = Соберите 4 × 4 без помощи, чтобы увидеть время.
    .speed = Соберите поле и узнайте, куда уходит время.
    .arcade = Сыграйте забег, чтобы увидеть счёт.
    .riddles = Решите задачу, и она появится здесь.
    .races = Обгоните соперника, чтобы увидеть свой рост.
trend =
    .stars = У вас { $count ->
        [one] { $now } звезда
        [few] { $now } звезды
       *[many] { $now } звёзд
    }{ $change }.
    .riddles = Вы решили { $count ->
        [one] { $now } задачу
        [few] { $now } задачи
       *[many] { $now } задач
    }{ $change }.
    .rivals = Вы обошли { $count ->
        [one] { $now } соперника
        [few] { $now } соперников
       *[many] { $now } соперников
    }{ $change }.
    .arcade = Ваш хороший забег даёт { $now }{ $change }.
    .link = В лучшем случае на пару уходит { $now }{ $change }.
    .slide = В лучшем случае на 4 × 4 уходит { $now }{ $change }.
    .daily = На коннект дня уходит { $now }{ $change }.
    .speed = На сборку уходит { $now }{ $change }.
change =
    .quicker = , на { $by } быстрее, чем около { $date }
    .slower = , на { $by } медленнее, чем около { $date }
    .more = , на { $by } больше, чем { $date }
    .less = , на { $by } меньше, чем { $date }
    .since = , и всё это с { $date }
charted =
    .stars = Звёзды в обеих играх
    .riddles = Решённые задачи
    .rivals = Победы над соперниками в обеих играх
    .arcade = Лучший счёт дня и тренд
    .link = Лучшее время на пару за день и тренд
    .slide = Лучшее время дня и тренд
    .daily = Время дня в пересчёте на 56 простых пар и тренд
records-about = В рекорды идёт первая попытка без помощи. Ниже последняя игра: лампочка значит помощь, стрелка значит повтор.
best-time = Рекорд
best-moves = Ходы
average-of-five = Ср. из 5
face-count = { $count ->
        [one] { $count } рисунок
        [few] { $count } рисунка
       *[many] { $count } рисунков
    }
stone-count = { $count ->
        [one] { $count } камень
        [few] { $count } камня
       *[many] { $count } камней
    }
ice-count = { $count } во льду
lock-count = { $count ->
        [one] { $count } замок
        [few] { $count } замка
       *[many] { $count } замков
    }
link-result = тасовок: { $shuffles }
slide-result = { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }, { $rate }/с
speed = Спринт
speed-setup = Опции
speed-tip = Часы пойдут с первым ходом.
    .again = Повтор поля не считается.
solve-waits = Часы ждут на { $time }.
clock-waits = Часы пойдут с { $count ->
        [1] первым ходом
       *[other] хода { $count }
    }.
scramble = Дальше
space-key = Пробел
solves = Время
    .about = Среднее не учитывает 5% лучших и худших. Брошенная сборка (DNF) считается худшей.
export-csv = Экспорт CSV
abandoned = DNF
current = Сейчас
best = Рекорд
single = Одно
    .about = По одному полю, со средними.
relay = Эстафета
    .about = Все размеры от { $size } до 2 × 2, общее время.
marathon = Марафон
    .about = Десять полей { $size }, общее время.
splits =
    .none = Время будет разбито на эти части
    .solve = Куда ушло время сборки
    .recent = Куда обычно уходит время
    .fewest = Можно было за { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }.
    .times = У вас { $times } × от минимума ходов.
    .short = минимум { $count }
stage =
    .row = Ряд { $number }
    .last-rows = Нижние ряды
    .fringe = Край { $number }
    .last-pieces = Последние три
    .board = Поле { $number }
    .rest = Остальное
average-of = Ao{ $count }
colours = Цвета
fringes = Края
hover = За мышью
    .about = Коснитесь мышью пустой клетки, и она пойдёт следом.
reversed = Обратные клавиши
    .about = Стрелки и WASD двигают пустую клетку.
animated = Анимация
    .about = Фишки скользят, а не прыгают.
rate = { $rate }/с
review = Разбор
review-key = Разбор в спринте
same-board = То же поле
delete-solve = Удалить время
confirm-delete-solve = Удалить это время?
    .about = Оно не будет учитываться.
    .yes = Удалить
    .no = Оставить
replay = Запись
step-back = Шаг назад
step-on = Шаг вперёд
slower = Медленнее
faster = Быстрее
analysis = Анализ
copy-moves = Копия ходов
replay-best = Запись рекорда
next-mistake = К метке
practise = Играть отсюда
was-practice = Хорошо!
end-practice = Закончить
review-link =
    .mistake = После зачёркнутой пары поле не очистить. Золотая пара спасла бы его.
    .reviewing = Проверяем пары: ещё { $waiting }.
    .mistakes = Пар, испортивших поле: { $count }.
    .unproved = Не доказано, что какая-то пара испортила поле.
    .flawless = Ни одна пара не испортила поле.
review-slide =
    .mistake = Зачёркнутый ход удлинил путь. Стрелка показывает кратчайший.
    .reviewing = Проверяем ходы: ещё { $waiting }.
    .mistakes = Ходов, удлинивших путь: { $count }.
    .flawless = Ни один ход не удлинил путь.
    .unproved = Ходы не удалось проверить.

## The coach

coach =
    .class-cost = { $subject } отняли { $figure }.
    .class = { $subject } вы чаще пропускаете.
    .long-looks = { $count ->
        [one] { $count } долгий поиск отнял
        [few] { $count } долгих поиска отняли
       *[many] { $count } долгих поисков отняли
    } { $figure }.
    .losing-link = После пары № { $count } поле было не очистить.
    .wrong-picks = Вы выбрали { $count ->
        [one] { $count } неверную пару
        [few] { $count } неверные пары
       *[many] { $count } неверных пар
    }.
    .steady = Ровная игра: ни один поиск не занял больше { $figure }.
    .slow-stage = { $subject }: на { $figure } дольше обычного.
    .long-stage = { $subject }: на { $figure } больше обычного.
    .over-par = { $subject }: на { $figure } больше нормы.
    .over-found = { $subject }: на { $figure } больше найденного пути.
    .due = { $subject }: тренируйтесь, пока не станет быстрее { $figure }.
    .dozen = { $subject }: главная потеря этих двенадцати сборок, { $figure } сверх обычного.
    .quick = Все этапы не медленнее обычного.
    .at-par = Ни хода сверх нормы.
coach-example =
    .look = Эта пара была открыта, пока вы искали { $time }.
    .links = Эта пара была открыта { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }.
    .losing-link = Другая пара здесь выиграла бы.
pairs-of-class =
    .touching = Соседние пары
    .straight = Пары по прямой
    .corner = Пары с одним поворотом
    .two-turns = Пары с двумя поворотами
    .outside = Пары в обход снаружи
    .far = Далёкие пары
    .top = Пары вверху
    .bottom = Пары внизу
    .left = Пары слева
    .right = Пары справа
pair-class =
    .any = Любая
    .touching = Рядом
    .straight = Прямая
    .corner = Поворот
    .two-turns = Два поворота
    .outside = Снаружи
    .far = Далеко
    .top = Вверху
    .bottom = Внизу
    .left = Слева
    .right = Справа
hunt =
    .open = Поиск занял { $figure }, открытых пар: { $count }.
    .overlooked = Поиск занял { $figure }. Пара с линией была открыта { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }.
    .summary = { $count ->
        [one] { $count } долгий поиск отнял
        [few] { $count } долгих поиска отняли
       *[many] { $count } долгих поисков отняли
    } { $figure }.
habits = Сколько вы ищете пару
    .rounds = По последним партиям: { $count }.
    .wrong-picks = Неверных выборов: { $count }.
stage-par = Норма — это минимум ходов для этапа от его начала.
    .proved = норма { $count }
    .found = найдено { $count }
best-found = Найдено
stage-pause = пауза { $time }
practise-pairs = Тренировка · 1 мин
find-the-link = Найти верный ход
try-stage = Повторить этап
next-position = Ещё позиция
drill-tip =
    .riddle = Найдите пару, которая выигрывает.
    .pair = Есть только одна пара. Найдите её.
    .clue = Есть одна пара. Намёк: { $clue }.
    .stage = { $stage }: поставьте эти фишки на место.
winning-link = Верно. Теперь очистите поле.
spot-it = Зоркий глаз
    .of = из 10
    .found = Найдено
    .missed = Вот эта пара.
practised =
    .too-soon = До тренировки { $date } уходило { $before }. Сыграйте несколько партий, чтобы увидеть разницу.
    .better = Лучше: { $before } до тренировки { $date } и { $since } после.
    .no-better = Пока не лучше: { $before } до тренировки { $date } и { $since } после.

## Races

races = Гонка
    .about = Соперники из игры, у каждого свой темп. Победа открывает всех, чьё время побито.
friends = Друзья
    .about = Выиграйте партию и нажмите «Вызов». Друг получит ссылку и сыграет против вас.
    .wins = Победы
    .losses = Поражения
wins-and-losses = Побед: { $wins }, поражений: { $losses }
your-turn = Ваш ход
challenge = Вызов
invitation = Моё время на этом поле Linkslide: { $time }. Сможешь быстрее? { $link }
invitation-behind = Моё время в этой гонке Linkslide: { $time }, а лучшее пока { $best }. Твой ход! { $link }
racer = Кто вы?
name = Русский
    .about = Можно добавить имя
    .partly-shown = Часть знаков игра не покажет. Друзья увидят «{ $name }».
    .none-shown = Эти знаки игра не покажет. Друзья увидят имя вашего зверя.
choose-animal = Выберите зверя
send = Бросить вызов
done = Готово
challenges-you = { $name } бросает вам вызов
computer-challenges = Соперник из игры: { $name }
beat-time = Побейте { $time }
slide-in-order = Расставьте числа по порядку.
start = Старт
warm-up = Размяться
warming-up = Разминка
warmed-up = Вот и всё. Готовы к гонке?
to-challenge = К гонке
get-ready = На старт
    .steered = Пустая клетка идёт за мышью или пальцем, как в спринте.
go = Марш!
you = Вы
your-best = Ваш рекорд
computer = компьютер
with-help = с помощью
try-number = попытка { $try }
place = { $place }-е
of-racers = из { $count }
seconds = { $seconds } с
gap-ahead = отрыв { $gap }
gap-behind = позади { $gap }
lead-taken = Вы впереди!
lead-lost = Вас обошли!
leads = { $name } впереди.
race-won = Победа: отрыв { $margin }
race-placed = { $place } из { $all }
race-behind = { $name } быстрее на { $margin }.
first-run-stands = Сейчас вышло { $time }. В зачёте первая попытка.
awaiting-friends = На этом поле больше никто не играл.
led-throughout = Вы вели всю гонку.
led-at-last = Вы вырвались вперёд последним ходом.
led-with =
    .link = Вы вышли вперёд за { $count ->
        [one] { $count } пару
        [few] { $count } пары
       *[many] { $count } пар
    } до конца.
    .slide = Вы вышли вперёд за { $count }% до конца.
way-left = Остаток пути в процентах
send-on = Переслать
next-rival = Дальше
rival-opens = Следующий: { $name }
    .quicker = Следующий: { $name }, быстрее на { $gap }
own-pace = Ваш темп: { $pace }
    .link = { $time } на пару
own-mark =
    .behind = Ваш рекорд: { $time }. Следующий соперник, { $name }, быстрее на { $gap }.
    .ahead = Ваш рекорд: { $time }. Даже { $name } отстаёт на { $gap }.
stretch =
    .gained = С { $from } до { $to } вы выиграли { $figure }. Соперник: { $name }.
    .lost = С { $from } до { $to } вы уступили { $figure }. Соперник: { $name }.
ladder-done = Вы обошли всех!
race-best = Гонка с рекордом
    .about = В уровнях и своей игре рекорд станет соперником.
time-points = Очки за скорость: { $points }
bad-challenge =
    .damaged = Вызов обрезан или изменён. Скопируйте его целиком.
    .newer = Вызов из более новой версии Linkslide. Обновите игру.
    .long = Для вызова это слишком длинно.
    .illegal = Одна из партий в вызове нарушает правила.
    .typed = Вызов не набрать вручную. Скопируйте его и нажмите «Вставить».
    .long-run = В вызове есть партия длиннее 10 000 шагов или 100 часов.
animal =
    .fox = Лиса
    .penguin = Пингвин
    .owl = Сова
    .frog = Лягушка
    .panda = Панда
    .cat = Кот
    .dog = Пёс
    .pig = Свинка
    .octopus = Осьминог
    .koala = Коала
    .tiger = Тигр
    .unicorn = Единорог
    .snail = Улитка
    .tortoise = Черепаха
    .hedgehog = Ёж
    .duck = Утка
    .goat = Коза
    .chipmunk = Бурундук
    .hare = Заяц
    .horse = Конь
    .eagle = Орёл
    .cheetah = Гепард
    .shark = Акула
    .bat = Нетопырь
    .dragon = Дракон

## Settings

language = Язык
volume = Звуки
vibration = Вибрация
    .about = Отклик на каждую пару.
text-size = Размер текста
percent-100 = 100%
percent-125 = 125%
percent-150 = 150%
keys = Клавиши
    .about = Выберите клавишу для замены.
    .press = Нажмите букву или знак, Esc для отмены.
reset-keys = Сброс
next-equal = К такой же
show-equals = Показать такие же
go-back-key = Назад до ошибки
zoom-in = Ближе
zoom-out = Дальше
no-font = Для этого языка нет шрифта. Установите Noto Sans CJK, а для тайского Loma.
animation = Движение
autoplay = Автоигра
slow = Тихо
normal = Норма
fast = Быстро
off = Выкл.
instant = Сразу
full-screen = Весь экран
    .about = Игра займёт весь экран.
symbols = Символы
    .about = Чёрные фигуры: цвета различать не нужно.
light-equals = Подсветка пар
    .about = Выбор плитки подсвечивает такие же.
relaxed = Без спешки
    .about = Уровни без лимита времени.
shortest-hints = Краткие советы
    .about = В пятнашках совет ведёт кратчайшим путём, а не по рядам.
hide-clock = Скрыть часы
    .about = Время всё равно идёт в рекорды.
pause-when-away = Автопауза
    .about = Другое окно останавливает часы.
backup = Ваш прогресс
    .about = Один файл для копии или другого устройства. Импорт оставляет лучшие рекорды.
    .left-out = В файл входит 200 МБ. Пропущено старых фото: { $count }.
export = Экспорт
import = Импорт
exported = Прогресс сохранён в файл.
export-begun = Браузер получил файл. Внутри другого приложения он может его не сохранить.
storage-not-kept = Прогресс хранится в этом браузере. Для надёжности сделайте экспорт.
    .ios = Добавьте игру на экран «Домой», чтобы не потерять прогресс. Там она пуста: сделайте экспорт здесь и импорт там.
storage-ends = Здесь прогресс пропадёт, когда браузер закроется.
own-page = Во вкладке
export-failed = Не удалось записать файл: { $cause }
imported = Прогресс из файла добавлен.
imported-nothing = Всё из этого файла у вас уже есть.
font-offline = Не удалось скачать язык. Проверьте связь и повторите.
credits = Об игре
version = Версия { $version }
notices = Лицензии
no-browser = Не удалось открыть браузер.
credit-game = Linkslide
    .about = Код, картинки, символы, звуки, музыка и все переводы созданы моделью ИИ. Лицензия MIT или Apache 2.0.
credit-faces = Рисунки
    .about = Twemoji от Twitter, Inc. и других авторов, размер изменён. Лицензия CC BY 4.0: creativecommons.org/licenses/by/4.0. Плитки маджонга от FluffyStuff, CC0.
credit-fonts = Шрифты
    .about = Noto Sans от Google: лицензия Apache 2.0. В вебе также Noto Sans SC, TC, JP, KR и Thai: SIL Open Font License 1.1.
credit-engine = Движок
    .about = Bevy, bevy_tweening и многие другие библиотеки. Их лицензии в NOTICES.txt.

## Saves

save-restored = Сохранение повреждено и отложено. Взята последняя целая копия.
save-missing = Файл сохранения пропал, взята его копия.
moves-damaged = Последние ходы повреждены. Партия может продолжиться с более ранней позиции.
save-damaged = Сохранение повреждено, целой копии нет. Оно отложено.
save-repaired = Часть сохранения повреждена, оригинал отложен. Потеряно: { $lost }. Остальное цело.
solves-damaged = Результаты спринта повреждены, целой копии нет. Оригинал отложен. Спасено результатов: { $count }.
lost-settings = настройки ({ $count })
lost-records = рекорды ({ $count })
lost-rounds = партии ({ $count })
list-separator = {", "}
save-recovered = Всё снова сохраняется.
ended-elsewhere = Партия закончена в другом окне или на другом устройстве.
photo-failed = Прогресс сохранён, а фото нет: { $cause }
progress-unsaved = Последний прогресс не сохранён. Сделайте экспорт в настройках.
photo-unsaved = Ваше фото не сохранено.
cause-no-backup = это не файл прогресса Linkslide
cause-newer = это из более новой версии Linkslide; обновите игру
save-newer = Сохранение из более новой версии Linkslide. Оно не тронуто, и сейчас ничего не сохраняется.
save-failed = Сохранить не удаётся, но играть можно: { $cause }

## Codes, boards and files

copy-code = Отправить
copied = Скопировано.
copy-failed = Буфер обмена недоступен.
code-about = Введите код, вставьте вызов или откройте поле из текста.
code-about-desktop = Введите код, вставьте вызов или откройте поле из текста или скриншота.
code-mistyped = Код неверный или неполный. Он начинается с L или S и цифры.
code-newer = Код из более новой версии Linkslide. Обновите игру.
paste = Вставить
paste-failed = В буфере обмена нет текста, или он закрыт.
erase = Стереть
open-file = Файл…
your-board = Ваше поле
title-skipped = Заголовок «{ $title }» пропущен.
read-as-empty = Знак «{ $sign }» прочитан как пустая клетка.
star-is-stone = Знак «*» прочитан как камень.
star-is-face = Знак «*» прочитан как плитка. Камень пишется как -1.
reading-file = Открываем { $name }…
no-dialog = В системе нет окна выбора файла. Перетащите файл в окно или установите zenity.
file-refused = Не открыть { $name }: { $cause }.
text-refused = Не открыть этот текст: { $cause }.
cause-other = { $a }
cause-empty = там пусто
cause-not-picture = это не JPEG, PNG, WebP, GIF или BMP
cause-format = это формат { $a }; сохраните как JPEG или PNG
cause-pixels = { $a } × { $b } — это больше 200 мегапикселей
cause-bytes = размер больше 200 МБ
cause-damaged = данные повреждены или обрезаны
cause-long-text = размер больше 1 МБ, таких полей не бывает
cause-not-text = это не картинка, не поле и не файл прогресса
cause-no-board = там нет поля
cause-nothing = ни кода, ни поля не найдено
cause-cell = в строке { $a } «{ $b }» не число до 65535 и не одна буква
cause-ragged = в строке { $a } { $b ->
        [one] { $b } клетка
        [few] { $b } клетки
       *[many] { $b } клеток
    }, а в первом ряду { $c }
cause-brackets = в скобках в строке { $a } нет списка рядов
cause-comment = в строке { $a } знак # может быть клеткой или комментарием; возьмите другой знак или уберите комментарий
cause-several = там больше одного поля
cause-size = нужно от 2 до 60 рядов и столбцов
cause-large-link = поле коннекта бывает до 30x16, а не { $a }
cause-faces = в игре 42 рисунка, а не { $a }
cause-odd-face = рисунок «{ $a }» встречается нечётное число раз
cause-keys = ключей (-3) должна быть пара, и замкам (-2) они нужны
cause-key-face = на поле с ключами номера идут до 65534
cause-large-slide = поле пятнашек бывает до 10x10, а не { $a }
cause-repeated = { $a } повторяется, а { $b } нет
cause-piece = на поле { $a } нет фишки { $b }
cause-count = поле { $a } не составить из { $b ->
        [one] { $b } числа
        [few] { $b } чисел
       *[many] { $b } чисел
    }
cause-number = «{ $a }» не номер фишки
cause-unpaired = у плиток в { $a } нет надёжной пары
cause-solved = уже собрано
cause-unsolvable = решения нет: две фишки пришлось бы поменять местами
cause-pins = приколотые фишки бывают только в задачах игры
cause-move = на ходу { $a } нечего двигать
cause-gap-moves = на ходу { $a } нечего двигать; буквы говорят, куда идёт фишка, а не пустая клетка

## Free play

preset-starter = Старт
preset-small = Малое
preset-shisen = Шисен
preset-arcade = Фигуры
preset-classic = Классика
tile-set = Плитки
tiles-classic = Классика
tiles-mahjong = Маджонг
tiles-back = Прошлый набор
tiles-on = Следующий набор
usual-tiles = Как в мире
    .about = Каждый открытый мир даёт свои плитки. Игры дня и гонки у всех одинаковы.
faces = Рисунки
stones = Камни
ice = Лёд
locks = Замки
clock-tiles = Часы
    .about = Времени меньше, а пара часов даёт десять секунд.
border = Край
border-open = Открыт
border-closed = Стена
difficulty = Расклад
difficulty-easy = Легко
difficulty-normal = Средне
difficulty-hard = Трудно
timed = На время
    .about = Три секунды на пару, и пары возвращают часть времени.
strict = Строго
    .about = В тупике вы сами отменяете или мешаете.
gravity = Гравитация
gravity-none = Нет
    .about = Плитки стоят на месте.
gravity-down = Вниз
    .about = Плитки падают после каждой пары.
gravity-up = Вверх
    .about = Плитки всплывают после каждой пары.
gravity-left = Влево
    .about = Плитки сдвигаются влево.
gravity-right = Вправо
    .about = Плитки сдвигаются вправо.
gravity-split-horizontal = Врозь
    .about = Плитки расходятся влево и вправо.
gravity-split-vertical = Врозь
    .about = Плитки расходятся вверх и вниз.
gravity-gather-horizontal = К центру
    .about = Бока сходятся к середине.
gravity-gather-vertical = К центру
    .about = Верх и низ сходятся к середине.
gravity-turning = По кругу
    .about = Гравитация поворачивает с каждой парой.

## Pictures

own-picture = Своя
other-picture = Другая…
crop = Кадр
    .left = Кадр влево
    .right = Кадр вправо
    .up = Кадр вверх
    .down = Кадр вниз
whole = Целиком
picture-best = { $name }: рекорд { $time } и { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }
picture-finished = { $name }: собрано
gentle = Лёгкая тасовка
    .about = До решения всего несколько ходов.
for-child = Для детей
    .about = крупные фишки и никаких часов
album = Альбом
    .about = Фото хранятся на этом устройстве, пока вы их не удалите.
album-full = Альбом полон. Удалите фото, чтобы добавить новое.
add = Добавить
rotate = Поворот
delete = Удалить
confirm-delete = Удалить это фото?
    .about = Его не вернуть. Начатая партия продолжится с числами.
    .yes = Удалить
    .no = Оставить
picture-numbers = Числа
picture-photo = Ваше фото
picture-harbour = Огни гавани
picture-balloons = Утро шаров
picture-reef = Коралловый риф
picture-koi = Пруд с карпами
picture-orbit = Дальняя орбита
picture-aurora = Северная ночь
picture-lanterns = Праздник фонарей
picture-jungle = Лес туканов
picture-desert = Караван
picture-library = Кот и книги
picture-canal = Дома у канала
picture-autumn = Осенний поезд

## How to play

help-link-join = Соединяйте пары
    .about = Выберите две плитки с одним рисунком. Они исчезнут, если их соединит линия по пустым клеткам. Очистите всё поле.
help-link-turns = До двух поворотов
    .about = Линия может повернуть дважды и обойти поле снаружи, если нет стены.
help-link-blocked = Три уже много
    .about = Этим двум придётся подождать. Если пар нет, плитки перемешаются так, чтобы поле решалось.
help-link-gravity = Следите за стрелками
    .about = На некоторых полях плитки сдвигаются после каждой пары. Стрелки показывают куда.
help-link-stones = Камни остаются
    .about = У камня нет пары, он мешает линиям и не движется. Остались одни камни — вы победили.
help-link-ice = Лёд тает
    .about = Плитку во льду не выбрать. Уберите соседнюю, и лёд растает.
help-link-keys = Ключи и замки
    .about = Замки стоят как камни, пока не соединены ключи. Потом они исчезают.
help-link-clocks = Часы дают время
    .about = Каждая пара часов даёт десять секунд.
help-slide-goal = Соберите картинку
    .about = Расставьте фишки, оставив пустой правый нижний угол. Тогда появится последняя.
help-slide-move = В пустую клетку
    .about = Нажмите или сдвиньте фишку у пустой клетки.
help-slide-run = Несколько сразу
    .about = Выберите дальнюю фишку на линии пустой клетки. Каждая сдвинутая фишка считается ходом.
help-slide-rows = Идите сверху
    .about = Соберите верхний ряд, затем следующий. Помогут числа или совет.
help-slide-ends = Две последние вместе
    .about = Поставьте 3 в угол, а 4 под неё. Сдвиньте 3 влево и 4 вверх — готово.
help-slide-last = Низ по столбцам
    .about = Поставьте 13 на место 9, а 9 справа. Сдвиньте 13 вниз и 9 влево. Повторите и проверните последние три.
help-link-controls =
    .keyboard = Правый щелчок подсвечивает такие же плитки. Стрелки двигают курсор, с Shift — через пустоты. Пробел выбирает, Esc ставит паузу.
    .touch = Касание выбирает плитку, удержание подсвечивает такие же. Щипок меняет масштаб, поле можно тянуть.
    .pad = Крестовина или левый стик двигают курсор, правый — через пустоты. (A) выбирает, Start ставит паузу.
help-slide-controls =
    .keyboard = Стрелка двигает фишку в свою сторону, Esc ставит паузу. Отмена считается ходом.
    .touch = Коснитесь фишки или смахните её. Масштаб и сдвиг — двумя пальцами. Отмена считается ходом.
    .pad = Крестовина или стик двигают фишку, Start ставит паузу. Отмена считается ходом.

## For screen readers

said-board = Поле
said-place = столбец { $column }, ряд { $row }
said-empty = пусто
said-stone = камень
said-frozen = во льду
said-lock = замок
said-key = ключ
said-clock = часы
said-pinned = приколота
said-turning = Далее: { $way }.
said-hinted = совет
said-gap = пустая клетка
said-piece = фишка { $piece }
said-home = на месте
said-linked = Убрано: { $face }. Осталось пар: { $pairs }.
said-undone = Отменено.
said-shuffled = Перемешано.
said-hint = { $face }: { $first } и { $second }.
said-slid = { $piece } теперь здесь: { $place }.
said-slide-next = Теперь двигайте { $piece }.
said-stars = Звёзды: { $count } из 3.
said-lives = Жизни: { $count }
mahjong =
    .suit-1 = символы, { $rank }
    .suit-2 = точки, { $rank }
    .suit-3 = бамбук, { $rank }
    .honour-1 = восточный ветер
    .honour-2 = южный ветер
    .honour-3 = западный ветер
    .honour-4 = северный ветер
    .honour-5 = белый дракон
    .honour-6 = зелёный дракон
    .honour-7 = красный дракон

## The loading page of the web build

page =
    .title = Linkslide: Маджонг Коннект и Пятнашки
    .description = Соединяйте одинаковые плитки, как в Маджонг Коннект, или собирайте пятнашки. Бесплатно, в браузере.
    .loading = Загрузка…
    .starting = Запуск…
    .reload = Обновить
    .selectAndCopy = Выделите и скопируйте.
    .close = Закрыть
    .yourName = Русский
    .done = Готово
    .noWebGl = Для Linkslide нужен WebGL2. Включите аппаратное ускорение или возьмите свежий Firefox, Chrome или Safari.
    .noWasm = В этом браузере игра не запустится. Возьмите свежий Firefox, Chrome или Safari.
    .download = Не удалось скачать игру. Проверьте связь и обновите страницу.
    .graphicsLost = Браузер отключил графику игры. Обновите страницу.
    .crash = Извините, игру остановила ошибка. Обновите страницу.
    .pasteHere = Вставьте сюда код или поле.
