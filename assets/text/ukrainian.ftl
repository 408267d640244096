# Ukrainian, model-written. english.ftl has the originals.

language-name = Українська
language-tags = uk

## Title

title-first = Link
title-second = slide
link = Конект
link-about = З’єднуйте однакові плитки: не більше двох поворотів.
link-play = Грати
link-continue = Далі
link-setup = Своя гра
slide = П’ятнашки
slide-about = Рухайте фішки й складіть малюнок.
slide-play = Грати
slide-continue = Далі
slide-setup = Малюнки
levels = Мандри
daily = Гра дня
more-ways = Інші режими
records = Рекорди
open = Ввести код
rules = Правила
help = Як грати
settings = Опції
quit = Вихід
invite =
    .levels = Дванадцять світів
    .daily = Три нові гри сьогодні
    .arcade = як далеко?
    .riddles = без часу
    .free = на вибір
    .speed = на час
    .pictures = або свій
standing =
    .unfinished = Розпочата партія
    .picture = Малюнок { $size }
    .solved = готово: { $count }
    .rival = { $name }
    .average = сер. { $time }
    .waiting = чекає: { $count }
    .done = на сьогодні все

## Everywhere

back = Назад
play = Грати
continue = Далі
size = { $columns } × { $rows }
decimal-sign = {","}
date = { $day } { $month ->
        [1] січ.
        [2] лют.
        [3] бер.
        [4] квіт.
        [5] трав.
        [6] черв.
        [7] лип.
        [8] серп.
        [9] вер.
        [10] жовт.
        [11] лист.
       *[12] груд.
    }
month = { $month ->
        [1] Січень
        [2] Лютий
        [3] Березень
        [4] Квітень
        [5] Травень
        [6] Червень
        [7] Липень
        [8] Серпень
        [9] Вересень
        [10] Жовтень
        [11] Листопад
       *[12] Грудень
    } { $year }
weekdays = Пн Вт Ср Чт Пт Сб Нд
columns = Стовпці
rows = Ряди
more = Ще
step =
    .more = більше
    .fewer = менше

## In a round

menu = Пауза
undo = Назад
redo = Уперед
hint = Порада
shuffle = Змішати
numbers = Числа
zoom = Масштаб
change-picture = Інше фото
time = Час
pairs-left = Пари
moves = Ходи
shuffles = Тасувань
score = Очки
par = Норма
par-in = До норми
time-left = Лишилось
link-tip = Виберіть дві однакові плитки, які з’єднає лінія.
lesson-turns-0 = Виберіть позначені плитки: їх з’єднує пряма.
lesson-turns-1 = Лінія може повернути. Виберіть ці дві.
lesson-turns-2 = Можна повернути двічі, навіть іззовні.
refused-faces = На цих плитках різні малюнки.
refused-path = Між ними немає шляху з двома поворотами.
refused-stone = Камені лишаються. Шукайте обхід.
refused-ice = Лід. Приберіть сусідню плитку, і він розтане.
stone-tip = Камені заважають лініям і не рухаються.
ice-tip = Лід тане, коли прибрано сусідню плитку.
lock-tip = З’єднайте два ключі, і замки відчиняться.
clock-tip = Кожна пара годинників дає десять секунд.
unlocked = Замки відчинено!
lesson-keys = Шлях між ключами є. З’єднайте їх.
lesson-clocks = З’єднайте позначені годинники: плюс десять секунд.
lesson-turning = З’єднайте позначену пару. Плитки підуть до світлої риски.
lesson-turned = Риска зсувається після кожної пари.
refused-pin = Пришпилена фішка не рухається.
refused-count = На це забракне ходів.
moves-left = Лишилось
par-time = норма { $time }
    .left = до норми { $time }
life-lost = Пар немає! Тасування коштує життя.
hint-earned = Комбо з десяти дає пораду!
hint-doomed = Пара є, але глухий кут неминучий.
offer-lost-for-good = Звідси поле вже не очистити.
deadlock = Пар немає, плитки перемішано.
no-hints-left = Поради скінчилися.
no-shuffles-left = Тасування скінчилися.
no-undo = У цьому режимі ходи не скасувати.
no-autoplay = У цьому режимі немає автогри.
helped = З допомогою
practice = Тренування
hint-undecided = Пара є, але перемогу не обіцяно.
price =
    .bronze = Лишиться тільки бронза. Натисніть «{ $button }» ще раз, якщо згодні.
    .silver = Буде не вище срібла. Натисніть «{ $button }» ще раз, якщо згодні.
    .star = Це коштує зірки. Натисніть «{ $button }» ще раз, якщо згодні.
photo-missing = Вашого фото немає на цьому пристрої, замість нього числа.
photo-stays = Друг побачить числа: ваше фото лишається тут.
slide-tip = Виберіть фішку на одній лінії з порожньою клітинкою.
riddle-rule = Зайвих ходів немає. Пришпилені фішки стоять.

## Hints

hint-winning = З цією парою поле можна очистити.
hint-reason =
    .only-link = Інших пар немає.
    .only-winning = Лише з цією парою поле можна очистити.
    .frees-keys = Вона звільнить ключі. Поле можна очистити.
    .last-two = Останні дві з цим малюнком. Поле можна очистити.
    .all-four = Зараз підуть усі чотири. Поле можна очистити.
offer-lost = Тепер без тасування не обійтися.
offer-deadlock = Пар більше немає.
offer-no-moves = Ходи скінчилися.
offer-over-count = Ходів уже не вистачить.
aim-count = З цим ходом ще можна встигнути.
offer-undo = Назад
offer-shuffle = Змішати
go-back = Назад на { $steps }
searching = Шукаємо найкоротший шлях…
aim-home = Поставте { $piece } на місце.
aim-park = Поставте { $piece } на місце фішки { $other }.
aim-below = Поставте { $piece } під { $other }.
aim-beside = Поставте { $piece } праворуч від { $other }.
aim-turn-in = Заведіть { $piece } і { $other } разом.
aim-untangle = { $other } застрягла за { $piece }: виведіть обидві й заведіть знову.
aim-last-three = Обертайте останні три до кінця.
aim-shortest = Найкоротший шлях: ще { $moves }.
aim-short = Найкращий знайдений шлях: ще { $moves }.

## Pause and result

paused = Пауза
resume = Далі
restart = Наново
new-board = Нове поле
play-one = Один хід
play-all = Усі ходи
show-solution = Розв’язок
copy-board = Копія поля
title-screen = У меню
link-won = Поле чисте!
slide-won = Складено!
perfect = Ідеально
    .about = { $count ->
        [one] { $count } хід
        [few] { $count } ходи
       *[many] { $count } ходів
    }: швидше не можна.
pasted =
    .solved = Ці ходи розв’язують
    .unsolved = Ці ходи не розв’язують
try-it = Спробувати
opposite-moves = Розв’язали б зворотні літери. Літера каже, куди йде фішка, а не порожня клітинка.
out-of-time = Час вийшов
overtime = Дограти без часу
    .level = Дограти без часу й зірок
relaxed-tip = «Без поспіху» в опціях знімає ліміт часу.
play-again = Ще раз
retry = Повтор
next-level = Далі
bigger-board = Більше поле
next-picture = Далі
fewest-moves = Мінімум
new-best = Рекорд!
music = Музика
custom = Своє
count-pairs = { $count ->
        [one] пара
        [few] пари
       *[many] пар
    }
count-moves = { $count ->
        [one] хід
        [few] ходи
       *[many] ходів
    }
points = очки
count-moves-left = { $count ->
        [one] хід
        [few] ходи
       *[many] ходів
    }
best-score = рекорд { $best }
part-of = { $number } з { $all }
level-number = Рівень { $number }
world-opens = Новий світ і його плитки!
nearer =
    .tiles = Ще { $count ->
        [one] { $count } рівень
        [few] { $count } рівні
       *[many] { $count } рівнів
    } до світу «{ $world }» і його плиток
    .world = Ще { $count ->
        [one] { $count } рівень
        [few] { $count } рівні
       *[many] { $count } рівнів
    } до світу «{ $world }»
    .end = Ще { $count ->
        [one] { $count } рівень
        [few] { $count } рівні
       *[many] { $count } рівнів
    } до кінця мандрів
journey-done = Мандри завершено!
stars-of = Зірки: { $stars } з { $all }
finale = Згадати
skip = Пропустити
stars = Зірки
best-times = Найкращий час
bonus = Бонус
    .opens = Зірки відкрили бонусне поле!
    .waits = На вас чекає бонусне поле
    .missing = Ще { $count ->
        [one] { $count } зірка
        [few] { $count } зірки
       *[many] { $count } зірок
    } до бонусу
    .left = Попереду ще { $count ->
        [one] { $count } бонусне поле
        [few] { $count } бонусні поля
       *[many] { $count } бонусних полів
    }.
    .world-1 = Сейф
    .world-2 = Вітрячок
    .world-3 = Риб’ячі кістки
    .world-4 = Гребля
    .world-5 = Крижане ядро
    .world-6 = Циферблат
    .world-7 = Колесо вогню
    .world-8 = Забутий храм
    .world-9 = Клепсидра
    .world-10 = Книжкова шафа
    .world-11 = Звідний міст
    .world-12 = Шалений потяг
world-back = Попередній світ
world-on = Наступний світ
offer-slide-levels = Уперше в п’ятнашках? Почнімо з трьох ходів.
learn = Навчитися
three-stars-in = три зірки за { $moves ->
        [one] { $moves } хід
        [few] { $moves } ходи
       *[many] { $moves } ходів
    }
slide-lesson-slide = Виберіть фішку біля порожньої клітинки. Лише { $moves ->
        [one] { $moves } хід
        [few] { $moves } ходи
       *[many] { $moves } ходів
    }.
slide-lesson-turn = Фішки ходять тільки по колу. Лише { $moves ->
        [one] { $moves } хід
        [few] { $moves } ходи
       *[many] { $moves } ходів
    }.
slide-lesson-first-piece = Спершу поставте 1 і більше не чіпайте.
slide-lesson-row-end = Дві останні в ряду заходять разом. Порада покаже як.
slide-lesson-last-rows = Два останні ряди складають стовпцями. Порада покаже як.
slide-lesson-plan = Спершу подумайте: можна за { $moves ->
        [one] { $moves } хід
        [few] { $moves } ходи
       *[many] { $moves } ходів
    }.
slide-lesson-one-row-done = Верхній ряд готовий. Беріться за наступний.
slide-lesson-whole = Ряд за рядом, а два останні стовпцями.
slide-stars-1 = Другу зірку втрачено через { $count ->
        [one] { $count } зайвий хід
        [few] { $count } зайві ходи
       *[many] { $count } зайвих ходів
    }.
slide-stars-2 = Третю зірку втрачено через { $count ->
        [one] { $count } зайвий хід
        [few] { $count } зайві ходи
       *[many] { $count } зайвих ходів
    }.
slide-stars-3 = У нормі!
slide-levels-done = Вершина!
    .about = Тепер вам до снаги будь-яке поле.
on-to-speed = У спринт
world-1 = Перші пари
world-2 = Униз і вгору
    .lesson = З’єднайте позначену пару, і прогалини зникнуть.
world-3 = Камені
    .lesson = Камені заважають лініям. Позначена пара знайде обхід.
world-4 = Дрейф убік
    .lesson = З’єднайте позначену пару. Плитки підуть за стрілками.
world-5 = Лід
    .lesson = З’єднайте позначену пару, і лід поруч розтане.
world-6 = Від середини
    .lesson = З’єднайте позначену пару, і плитки відійдуть від риски.
world-7 = До середини
    .lesson = З’єднайте позначену пару, і плитки зійдуться до риски.
world-8 = Стіни
    .lesson = Зовні стіна. Почніть із позначеної пари.
world-9 = Усе в русі
    .lesson = Камені тримають плитки. З’єднайте позначену пару.
world-10 = Багато малюнків
    .lesson = Тут пари далеко. Стежте за лінією.
world-11 = Великий дрейф
    .lesson = Лід теж рухається. З’єднайте позначену пару.
world-12 = Найважчі
was-helped = Чудово! З допомогою рекорду немає.
was-undone = Зі скасуванням рекорду немає.
was-repeat = Чудово! Рекордом стає лише перша спроба.
was-gentle = Легке тасування не дає рекорду.
confirm-restart = Почати це поле наново?
    .about = Ваші ходи зникнуть.
    .yes = Наново
    .no = Грати
confirm-second-try = Почати задачу наново?
    .about = За другу спробу дають не вище срібла.
    .yes = Наново
    .no = Грати
confirm-end-run = Завершити забіг?
    .about = Очки збережуться як є.
    .yes = Завершити
    .no = Грати
was-autoplayed = Ось один зі способів. Тепер ви!
stars-0 = Час вийшов, тому без зірок.
stars-1 = Норму перевищено на { $time }: мінус дві зірки.
stars-2 =
    .hint = Порада коштувала третьої зірки.
    .solution = Розв’язок коштував третьої зірки.
    .shuffle = Тасування коштувало третьої зірки.
    .deadlock = Глухий кут коштував третьої зірки.
stars-3 = У нормі, без порад і тасувань.
confirm = Почати нову партію?
    .about = Розпочату партію буде покинуто.
    .yes = Почати нову
    .no = Дограти стару

## Levels, daily puzzles and records

arcade = Аркада
arcade-boards = Поле за полем: дев’ять гравітацій, далі камені й лід.
arcade-lives = Глухий кут коштує життя. Чисте поле дає одне.
arcade-time = З кожним полем часу менше. Залишок іде в очки.
arcade-hints = Комбо з десяти дає пораду. Скасування немає.
new-run = Новий забіг
end-run = Завершити
continue-run = Далі з поля { $board }
next-board = Далі
board = Поле
board-number = поле { $board }
time-bonus = Бонус
life-earned = Плюс життя, тепер їх { $lives }.
out-of-lives = Життів немає
run-ended = Кінець забігу
top-ten = Топ-10 аркади
no-runs = Тут будуть десять ваших найкращих забігів.
run-place = Цей забіг № { $place } у вашій десятці.
riddles = Задачі
    .about = Без часу й тасувань: усе вирішує порядок.
grade-1 = Розминка
grade-2 = Хитрі
grade-3 = Заплутані
grade-4 = Підступні
slide-riddles = Задачі
    .about = Розв’язуйте без зайвих ходів. Скасовувати можна.
    .tip = Розв’яжіть рівно за { $moves ->
        [one] { $moves } хід
        [few] { $moves } ходи
       *[many] { $moves } ходів
    }. Скасовувати можна.
    .pins = Розв’яжіть рівно за { $moves ->
        [one] { $moves } хід
        [few] { $moves } ходи
       *[many] { $moves } ходів
    }. Пришпилені стоять.
riddle-won = Розв’язано!
riddle-odds = Навмання виграють приблизно раз із { $odds }.
riddle-star =
    .rule = Порада коштує зірки, доки не розв’яжете самі іншого дня.
    .hint = З цією парою можна виграти. Зірка зачекає іншого дня.
    .later = Заради зірки розв’яжіть без допомоги іншого дня.
    .now = Заради зірки почніть наново й розв’яжіть самі.
next-riddle = Ще задача
idea-pairing = Чотири плитки діляться на пари трьома способами. Обирайте.
idea-gravity = Дивіться, куди впадуть плитки.
idea-stone = Не лишайте нічого за каменями.
idea-ice = Щоб розтанути, льоду потрібен сусід.
idea-wall = Зовні шляху немає.
idea-mixed = Зважайте на камені й лід.
streak = { $count ->
        [1] Серію почато
        [one] { $count } день поспіль
        [few] { $count } дні поспіль
       *[many] { $count } днів поспіль
    }
    .begin = Почніть серію
    .longest = рекорд: { $count }
    .late = Минулий день серію не врятує.
    .current-figure = Днів поспіль
    .longest-figure = Найдовша
today = Сьогодні, { $date }
past-day = Медалі будуть, але серію це не врятує.
    .begun = Дограйте почате, і серія збережеться.
month-back = Попередній місяць
month-on = Наступний місяць
medal =
    .gold = Золото
    .silver = Срібло
    .bronze = Бронза
medal-missed =
    .gold = Відставання від золота: { $gap }.
    .silver = Відставання від срібла: { $gap }.
gold-is = Золото: { $mark }
    .few = Золото за мало ходів
    .first-try = Золото з першого разу
first-try = з першого разу
stake =
    .no-undo = без відкату
    .no-hint = без поради
weekday =
    .shapes = Фігури
    .falling = Падіння
    .stones = Камені
    .ice = Лід
    .tides = Припливи
    .walls = Стіни
    .keys = Ключі
riddle = Задача
daily-riddle = Задача дня
    .tip = Подумайте: золото дають без відкату, срібло без поради.
    .first-try = З першого разу
    .solved = Розв’язано
next-daily = Далі: { $puzzle }
share-day = Надіслати
    .heading = Linkslide, { $date }
finish-yesterday = Дограти вчорашнє
no-records =
    .levels = Збирайте зірки в мандрах, і вони з’являться тут.
    .daily = Пройдіть конект дня без допомоги, щоб побачити час.
    .link = Пройдіть свою гру без допомоги, щоб побачити темп.
    .slide = Складіть 4 × 4 без допомоги, щоб побачити час.
    .speed = Складіть поле й дізнайтеся, куди йде час.
    .arcade = Зіграйте забіг, щоб побачити очки.
    .riddles = Розв’яжіть задачу, і вона з’явиться тут.
    .races = Обженіть суперника, щоб побачити свій поступ.
trend =
    .stars = У вас { $count ->
        [one] { $now } зірка
        [few] { $now } зірки
       *[many] { $now } зірок
    }{ $change }.
    .riddles = Ви розв’язали { $count ->
        [one] { $now } задачу
        [few] { $now } задачі
       *[many] { $now } задач
    }{ $change }.
    .rivals = Ви обійшли { $count ->
        [one] { $now } суперника
        [few] { $now } суперників
       *[many] { $now } суперників
    }{ $change }.
    .arcade = Ваш вдалий забіг дає { $now }{ $change }.
    .link = У найкращому разі на пару йде { $now }{ $change }.
    .slide = У найкращому разі на 4 × 4 йде { $now }{ $change }.
    .daily = На конект дня йде { $now }{ $change }.
    .speed = На складання йде { $now }{ $change }.
change =
    .quicker = , на { $by } швидше, ніж близько { $date }
    .slower = , на { $by } повільніше, ніж близько { $date }
    .more = , на { $by } більше, ніж { $date }
    .less = , на { $by } менше, ніж { $date }
    .since = , і все це з { $date }
charted =
    .stars = Зірки в обох іграх
    .riddles = Розв’язані задачі
    .rivals = Перемоги над суперниками в обох іграх
    .arcade = Найкращі очки дня і тренд
    .link = Найкращий час на пару за день і тренд
    .slide = Найкращий час дня і тренд
    .daily = Час дня в перерахунку на 56 простих пар і тренд
records-about = Рекорд — це перша спроба без допомоги. Нижче остання гра: лампочка означає допомогу, стрілка — повтор.
best-time = Рекорд
best-moves = Ходи
average-of-five = Сер. з 5
face-count = { $count ->
        [one] { $count } малюнок
        [few] { $count } малюнки
       *[many] { $count } малюнків
    }
stone-count = { $count ->
        [one] { $count } камінь
        [few] { $count } камені
       *[many] { $count } каменів
    }
ice-count = { $count } у льоду
lock-count = { $count ->
        [one] { $count } замок
        [few] { $count } замки
       *[many] { $count } замків
    }
link-result = тасувань: { $shuffles }
slide-result = { $moves ->
        [one] { $moves } хід
        [few] { $moves } ходи
       *[many] { $moves } ходів
    }, { $rate }/с
speed = Спринт
speed-setup = Опції
speed-tip = Час піде з першим ходом.
    .again = Повтор поля не рахується.
solve-waits = Час чекає на { $time }.
clock-waits = Час піде з { $count ->
        [1] першим ходом
       *[other] ходу { $count }
    }.
scramble = Далі
space-key = Пробіл
solves = Час
    .about = Середнє відкидає 5% найкращих і найгірших. Покинуте поле (DNF) вважається найгіршим.
export-csv = Експорт CSV
abandoned = DNF
current = Зараз
best = Рекорд
single = Одне
    .about = По одному полю, із середніми.
relay = Естафета
    .about = Усі розміри від { $size } до 2 × 2, спільний час.
marathon = Марафон
    .about = Десять полів { $size }, спільний час.
splits =
    .none = Час буде поділено на ці частини
    .solve = Куди пішов час цього разу
    .recent = Куди зазвичай іде час
    .fewest = Можна було за { $count ->
        [one] { $count } хід
        [few] { $count } ходи
       *[many] { $count } ходів
    }.
    .times = У вас { $times } × від мінімуму ходів.
    .short = мінімум { $count }
stage =
    .row = Ряд { $number }
    .last-rows = Нижні ряди
    .fringe = Край { $number }
    .last-pieces = Останні три
    .board = Поле { $number }
    .rest = Решта
average-of = Ao{ $count }
colours = Кольори
fringes = Краї
hover = За мишею
    .about = Торкніться мишею порожньої клітинки, і вона піде слідом.
reversed = Зворотні клавіші
    .about = Стрілки й WASD рухають порожню клітинку.
animated = Анімація
    .about = Фішки ковзають, а не стрибають.
rate = { $rate }/с
review = Розбір
review-key = Розбір у спринті
same-board = Те саме поле
delete-solve = Видалити час
confirm-delete-solve = Видалити цей час?
    .about = Його не буде враховано.
    .yes = Видалити
    .no = Лишити
replay = Запис
step-back = Крок назад
step-on = Крок уперед
slower = Повільніше
faster = Швидше
analysis = Аналіз
copy-moves = Копія ходів
replay-best = Запис рекорду
next-mistake = До мітки
practise = Грати звідси
was-practice = Добре!
end-practice = Завершити
review-link =
    .mistake = Після закресленої пари поле не очистити. Золота пара врятувала б його.
    .reviewing = Перевіряємо пари: ще { $waiting }.
    .mistakes = Пар, що зіпсували поле: { $count }.
    .unproved = Не доведено, що якась пара зіпсувала поле.
    .flawless = Жодна пара не зіпсувала поле.
review-slide =
    .mistake = Закреслений хід подовжив шлях. Стрілка показує найкоротший.
    .reviewing = Перевіряємо ходи: ще { $waiting }.
    .mistakes = Ходів, що подовжили шлях: { $count }.
    .flawless = Жоден хід не подовжив шлях.
    .unproved = Ходи не вдалося перевірити.

## The coach

coach =
    .class-cost = { $subject } забрали { $figure }.
    .class = { $subject } ви частіше минаєте.
    .long-looks = { $count ->
        [one] { $count } довгий пошук забрав
        [few] { $count } довгі пошуки забрали
       *[many] { $count } довгих пошуків забрали
    } { $figure }.
    .losing-link = Після пари № { $count } поле було не очистити.
    .wrong-picks = Ви обрали { $count ->
        [one] { $count } хибну пару
        [few] { $count } хибні пари
       *[many] { $count } хибних пар
    }.
    .steady = Рівна гра: жоден пошук не тривав понад { $figure }.
    .slow-stage = { $subject }: на { $figure } довше, ніж зазвичай.
    .long-stage = { $subject }: на { $figure } більше, ніж зазвичай.
    .over-par = { $subject }: на { $figure } більше за норму.
    .over-found = { $subject }: на { $figure } більше за знайдений шлях.
    .due = { $subject }: тренуйтеся, доки не стане швидше за { $figure }.
    .dozen = { $subject }: головна втрата цих дванадцяти полів, { $figure } понад звичне.
    .quick = Жоден етап не повільніший, ніж зазвичай.
    .at-par = Ані ходу понад норму.
coach-example =
    .look = Ця пара була відкрита, поки ви шукали { $time }.
    .links = Ця пара була відкрита { $count ->
        [one] { $count } хід
        [few] { $count } ходи
       *[many] { $count } ходів
    }.
    .losing-link = Інша пара тут виграла б.
pairs-of-class =
    .touching = Сусідні пари
    .straight = Пари по прямій
    .corner = Пари з одним поворотом
    .two-turns = Пари з двома поворотами
    .outside = Пари в обхід іззовні
    .far = Далекі пари
    .top = Пари вгорі
    .bottom = Пари внизу
    .left = Пари ліворуч
    .right = Пари праворуч
pair-class =
    .any = Усі
    .touching = Поруч
    .straight = Пряма
    .corner = Поворот
    .two-turns = Два повороти
    .outside = Зовні
    .far = Далеко
    .top = Угорі
    .bottom = Унизу
    .left = Ліворуч
    .right = Праворуч
hunt =
    .open = Пошук тривав { $figure }, відкритих пар: { $count }.
    .overlooked = Пошук тривав { $figure }. Пара з лінією була відкрита { $count ->
        [one] { $count } хід
        [few] { $count } ходи
       *[many] { $count } ходів
    }.
    .summary = { $count ->
        [one] { $count } довгий пошук забрав
        [few] { $count } довгі пошуки забрали
       *[many] { $count } довгих пошуків забрали
    } { $figure }.
habits = Скільки ви шукаєте пару
    .rounds = За останніми партіями: { $count }.
    .wrong-picks = Хибних виборів: { $count }.
stage-par = Норма — це мінімум ходів для етапу від його початку.
    .proved = норма { $count }
    .found = знайдено { $count }
best-found = Знайдено
stage-pause = пауза { $time }
practise-pairs = Тренування · 1 хв
find-the-link = Знайти влучний хід
try-stage = Повторити етап
next-position = Інша позиція
drill-tip =
    .riddle = Знайдіть пару, що виграє.
    .pair = Є лише одна пара. Знайдіть її.
    .clue = Є одна пара. Натяк: { $clue }.
    .stage = { $stage }: поставте ці фішки на місце.
winning-link = Правильно. Тепер очистіть поле.
spot-it = Пильне око
    .of = з 10
    .found = Знайдено
    .missed = Ось ця пара.
practised =
    .too-soon = До тренування { $date } це тривало { $before }. Зіграйте кілька партій, щоб побачити різницю.
    .better = Краще: { $before } до тренування { $date } і { $since } після.
    .no-better = Поки не краще: { $before } до тренування { $date } і { $since } після.

## Races

races = Гонка
    .about = Суперники з гри, у кожного свій темп. Перемога відкриває всіх, чий час побито.
friends = Друзі
    .about = Виграйте партію й натисніть «Виклик». Друг отримає посилання й зіграє проти вас.
    .wins = Перемоги
    .losses = Поразки
wins-and-losses = Перемог: { $wins }, поразок: { $losses }
your-turn = Ваш хід
challenge = Виклик
invitation = Мій час на цьому полі Linkslide: { $time }. Зможеш швидше? { $link }
invitation-behind = Мій час у цій гонці Linkslide: { $time }, а найкращий поки { $best }. Твій хід! { $link }
racer = Хто ви?
name = Українська
    .about = Можна додати ім’я
    .partly-shown = Частину знаків гра не покаже. Друзі побачать «{ $name }».
    .none-shown = Цих знаків гра не покаже. Друзі побачать назву вашого звіра.
choose-animal = Виберіть звіра
send = Кинути виклик
done = Готово
challenges-you = { $name } кидає вам виклик
computer-challenges = Суперник із гри: { $name }
beat-time = Побийте { $time }
slide-in-order = Розставте числа по порядку.
start = Старт
warm-up = Розім’ятися
warming-up = Розминка
warmed-up = Оце й усе. Готові до гонки?
to-challenge = До гонки
get-ready = На старт
    .steered = Порожня клітинка йде за мишею чи пальцем, як у спринті.
go = Руш!
you = Ви
your-best = Ваш рекорд
computer = комп’ютер
with-help = з допомогою
try-number = спроба { $try }
place = { $place }-е
of-racers = з { $count }
seconds = { $seconds } с
gap-ahead = відрив { $gap }
gap-behind = позаду { $gap }
lead-taken = Ви попереду!
lead-lost = Вас обійшли!
leads = { $name } попереду.
race-won = Перемога: відрив { $margin }
race-placed = { $place } з { $all }
race-behind = { $name } швидше на { $margin }.
first-run-stands = Зараз вийшло { $time }. Зараховано першу спробу.
awaiting-friends = На цьому полі більше ніхто не грав.
led-throughout = Ви вели всю гонку.
led-at-last = Ви вирвалися вперед останнім ходом.
led-with =
    .link = Ви вийшли вперед за { $count ->
        [one] { $count } пару
        [few] { $count } пари
       *[many] { $count } пар
    } до кінця.
    .slide = Ви вийшли вперед за { $count }% до кінця.
way-left = Решта шляху у відсотках
send-on = Переслати
next-rival = Далі
rival-opens = Наступний: { $name }
    .quicker = Наступний: { $name }, швидше на { $gap }
own-pace = Ваш темп: { $pace }
    .link = { $time } на пару
own-mark =
    .behind = Ваш рекорд: { $time }. Наступний суперник, { $name }, швидше на { $gap }.
    .ahead = Ваш рекорд: { $time }. Навіть { $name } відстає на { $gap }.
stretch =
    .gained = З { $from } до { $to } ви виграли { $figure }. Суперник: { $name }.
    .lost = З { $from } до { $to } ви втратили { $figure }. Суперник: { $name }.
ladder-done = Ви обійшли всіх!
race-best = Гонка з рекордом
    .about = У рівнях і своїй грі рекорд стане суперником.
time-points = Очки за швидкість: { $points }
bad-challenge =
    .damaged = Виклик обрізано чи змінено. Скопіюйте його повністю.
    .newer = Виклик із новішої версії Linkslide. Оновіть гру.
    .long = Для виклику це задовго.
    .illegal = Одна з партій у виклику порушує правила.
    .typed = Виклик не набрати вручну. Скопіюйте його й натисніть «Вставити».
    .long-run = У виклику є партія, довша за 10 000 кроків чи 100 годин.
animal =
    .fox = Лис
    .penguin = Пінгвін
    .owl = Сова
    .frog = Жаба
    .panda = Панда
    .cat = Кіт
    .dog = Пес
    .pig = Свинка
    .octopus = Восьминіг
    .koala = Коала
    .tiger = Тигр
    .unicorn = Єдиноріг
    .snail = Равлик
    .tortoise = Черепаха
    .hedgehog = Їжак
    .duck = Качка
    .goat = Коза
    .chipmunk = Бурундук
    .hare = Заєць
    .horse = Кінь
    .eagle = Орел
    .cheetah = Гепард
    .shark = Акула
    .bat = Кажан
    .dragon = Дракон

## Settings

language = Мова
volume = Звуки
vibration = Вібрація
    .about = Відгук на кожну пару.
text-size = Розмір тексту
percent-100 = 100%
percent-125 = 125%
percent-150 = 150%
keys = Клавіші
    .about = Виберіть клавішу для заміни.
    .press = Натисніть літеру чи знак, Esc для скасування.
reset-keys = Скинути
next-equal = До такої самої
show-equals = Показати такі самі
go-back-key = Назад до помилки
zoom-in = Ближче
zoom-out = Далі
no-font = Для цієї мови немає шрифту. Встановіть Noto Sans CJK, а для тайської Loma.
animation = Рух
autoplay = Автогра
slow = Тихо
normal = Норма
fast = Жваво
off = Вимк.
instant = Одразу
full-screen = Весь екран
    .about = Гра займе весь екран.
symbols = Символи
    .about = Чорні фігури: кольори розрізняти не треба.
light-equals = Підсвітка пар
    .about = Вибір плитки підсвічує такі самі.
relaxed = Без поспіху
    .about = Рівні без ліміту часу.
shortest-hints = Короткі поради
    .about = У п’ятнашках порада веде найкоротшим шляхом, а не рядами.
hide-clock = Сховати час
    .about = Час усе одно йде в рекорди.
pause-when-away = Автопауза
    .about = Інше вікно зупиняє час.
backup = Ваш поступ
    .about = Один файл для копії чи іншого пристрою. Імпорт лишає кращі рекорди.
    .left-out = У файл входить 200 МБ. Пропущено старих фото: { $count }.
export = Експорт
import = Імпорт
exported = Поступ збережено у файл.
export-begun = Браузер отримав файл. Усередині іншого застосунку він може його не зберегти.
storage-not-kept = Поступ зберігається в цьому браузері. Для певності зробіть експорт.
    .ios = Додайте гру на початковий екран, щоб не втратити поступ. Там вона порожня: зробіть експорт тут та імпорт там.
storage-ends = Тут поступ зникне, коли браузер закриється.
own-page = У вкладці
export-failed = Не вдалося записати файл: { $cause }
imported = Поступ із файлу додано.
imported-nothing = Усе з цього файлу у вас уже є.
font-offline = Не вдалося завантажити мову. Перевірте зв’язок і повторіть.
credits = Про гру
version = Версія { $version }
notices = Ліцензії
no-browser = Не вдалося відкрити браузер.
credit-game = Linkslide
    .about = Код, малюнки, символи, звуки, музику й усі переклади створила модель ШІ. Ліцензія MIT або Apache 2.0.
credit-faces = Малюнки
    .about = Twemoji від Twitter, Inc. та інших авторів, розмір змінено. Ліцензія CC BY 4.0: creativecommons.org/licenses/by/4.0. Плитки маджонгу від FluffyStuff, CC0.
credit-fonts = Шрифти
    .about = Noto Sans від Google: ліцензія Apache 2.0. У вебі також Noto Sans SC, TC, JP, KR і Thai: SIL Open Font License 1.1.
credit-engine = Рушій
    .about = Bevy, bevy_tweening і багато інших бібліотек. Їхні ліцензії в NOTICES.txt.

## Saves

save-restored = Збереження пошкоджено й відкладено. Узято останню цілу копію.
save-missing = Файл збереження зник, узято його копію.
moves-damaged = Останні ходи пошкоджено. Партія може продовжитися з ранішої позиції.
save-damaged = Збереження пошкоджено, цілої копії немає. Його відкладено.
save-repaired = Частину збереження пошкоджено, оригінал відкладено. Втрачено: { $lost }. Решта ціла.
solves-damaged = Результати спринту пошкоджено, цілої копії немає. Оригінал відкладено. Врятовано результатів: { $count }.
lost-settings = опції ({ $count })
lost-records = рекорди ({ $count })
lost-rounds = партії ({ $count })
list-separator = {", "}
save-recovered = Усе знову зберігається.
ended-elsewhere = Партію завершено в іншому вікні чи на іншому пристрої.
photo-failed = Поступ збережено, а фото ні: { $cause }
progress-unsaved = Останній поступ не збережено. Зробіть експорт в опціях.
photo-unsaved = Ваше фото не збережено.
cause-no-backup = це не файл поступу Linkslide
cause-newer = це з новішої версії Linkslide; оновіть гру
save-newer = Збереження з новішої версії Linkslide. Його не змінено, і зараз нічого не зберігається.
save-failed = Зберегти не вдається, але грати можна: { $cause }

## Codes, boards and files

copy-code = Надіслати
copied = Скопійовано.
copy-failed = Буфер обміну недоступний.
code-about = Введіть код, вставте виклик або відкрийте поле з тексту.
code-about-desktop = Введіть код, вставте виклик або відкрийте поле з тексту чи знімка екрана.
code-mistyped = Код хибний або неповний. Він починається з L чи S і цифри.
code-newer = Код із новішої версії Linkslide. Оновіть гру.
paste = Вставити
paste-failed = У буфері обміну немає тексту, або він закритий.
erase = Стерти
open-file = Файл…
your-board = Ваше поле
title-skipped = Заголовок «{ $title }» пропущено.
read-as-empty = Знак «{ $sign }» прочитано як порожню клітинку.
star-is-stone = Знак «*» прочитано як камінь.
star-is-face = Знак «*» прочитано як плитку. Камінь пишуть як -1.
reading-file = Відкриваємо { $name }…
no-dialog = У системі немає вікна вибору файлу. Перетягніть файл у вікно або встановіть zenity.
file-refused = Не відкрити { $name }: { $cause }.
text-refused = Не відкрити цей текст: { $cause }.
cause-other = { $a }
cause-empty = там порожньо
cause-not-picture = це не JPEG, PNG, WebP, GIF чи BMP
cause-format = це формат { $a }; збережіть як JPEG чи PNG
cause-pixels = { $a } × { $b } — це понад 200 мегапікселів
cause-bytes = розмір понад 200 МБ
cause-damaged = дані пошкоджено чи обрізано
cause-long-text = розмір понад 1 МБ, таких полів не буває
cause-not-text = це не малюнок, не поле й не файл поступу
cause-no-board = там немає поля
cause-nothing = ні коду, ні поля не знайдено
cause-cell = у рядку { $a } «{ $b }» не число до 65535 і не одна літера
cause-ragged = у рядку { $a } { $b ->
        [one] { $b } клітинка
        [few] { $b } клітинки
       *[many] { $b } клітинок
    }, а в першому ряду { $c }
cause-brackets = у дужках у рядку { $a } немає списку рядів
cause-comment = у рядку { $a } знак # може бути клітинкою чи коментарем; візьміть інший знак або приберіть коментар
cause-several = там більше одного поля
cause-size = потрібно від 2 до 60 рядів і стовпців
cause-large-link = поле конекту буває до 30x16, а не { $a }
cause-faces = у грі 42 малюнки, а не { $a }
cause-odd-face = малюнок «{ $a }» трапляється непарну кількість разів
cause-keys = ключів (-3) має бути пара, і замкам (-2) вони потрібні
cause-key-face = на полі з ключами номери йдуть до 65534
cause-large-slide = поле п’ятнашок буває до 10x10, а не { $a }
cause-repeated = { $a } повторюється, а { $b } немає
cause-piece = на полі { $a } немає фішки { $b }
cause-count = поле { $a } не скласти з { $b ->
        [one] { $b } числа
        [few] { $b } чисел
       *[many] { $b } чисел
    }
cause-number = «{ $a }» не номер фішки
cause-unpaired = плитки в { $a } не мають певної пари
cause-solved = уже складено
cause-unsolvable = розв’язку немає: дві фішки довелося б поміняти місцями
cause-pins = пришпилені фішки бувають лише в задачах гри
cause-move = на ході { $a } нічого рухати
cause-gap-moves = на ході { $a } нічого рухати; літери кажуть, куди йде фішка, а не порожня клітинка

## Free play

preset-starter = Старт
preset-small = Мале
preset-shisen = Шісен
preset-arcade = Фігури
preset-classic = Класика
tile-set = Плитки
tiles-classic = Класика
tiles-mahjong = Маджонг
tiles-back = Попередній набір
tiles-on = Наступний набір
usual-tiles = Як у світі
    .about = Кожен відкритий світ дає свої плитки. Ігри дня та гонки в усіх однакові.
faces = Малюнки
stones = Камені
ice = Лід
locks = Замки
clock-tiles = Годинники
    .about = Часу менше, а пара годинників дає десять секунд.
border = Край
border-open = Вільний
border-closed = Стіна
difficulty = Розклад
difficulty-easy = Легко
difficulty-normal = Норма
difficulty-hard = Важко
timed = На час
    .about = Три секунди на пару, і пари повертають частину часу.
strict = Суворо
    .about = У глухому куті ви самі скасовуєте чи тасуєте.
gravity = Гравітація
gravity-none = Немає
    .about = Плитки стоять на місці.
gravity-down = Униз
    .about = Плитки падають після кожної пари.
gravity-up = Угору
    .about = Плитки спливають після кожної пари.
gravity-left = Ліворуч
    .about = Плитки зсуваються ліворуч.
gravity-right = Праворуч
    .about = Плитки зсуваються праворуч.
gravity-split-horizontal = Нарізно
    .about = Плитки розходяться в боки.
gravity-split-vertical = Нарізно
    .about = Плитки розходяться вгору й униз.
gravity-gather-horizontal = У центр
    .about = Боки сходяться до середини.
gravity-gather-vertical = У центр
    .about = Верх і низ сходяться до середини.
gravity-turning = По колу
    .about = Гравітація повертає з кожною парою.

## Pictures

own-picture = Свій
other-picture = Інший…
crop = Кадр
    .left = Кадр ліворуч
    .right = Кадр праворуч
    .up = Кадр угору
    .down = Кадр униз
whole = Увесь
picture-best = { $name }: рекорд { $time } і { $moves ->
        [one] { $moves } хід
        [few] { $moves } ходи
       *[many] { $moves } ходів
    }
picture-finished = { $name }: складено
gentle = Легке тасування
    .about = До розв’язку лише кілька ходів.
for-child = Для дітей
    .about = великі фішки й жодного часу
album = Альбом
    .about = Фото лишаються на цьому пристрої, доки ви їх не видалите.
album-full = Альбом повний. Видаліть фото, щоб додати нове.
add = Додати
rotate = Поворот
delete = Видалити
confirm-delete = Видалити це фото?
    .about = Його не повернути. Почата партія триватиме з числами.
    .yes = Видалити
    .no = Лишити
picture-numbers = Числа
picture-photo = Ваше фото
picture-harbour = Вогні гавані
picture-balloons = Ранок куль
picture-reef = Кораловий риф
picture-koi = Став із коропами
picture-orbit = Далека орбіта
picture-aurora = Північна ніч
picture-lanterns = Свято ліхтарів
picture-jungle = Ліс туканів
picture-desert = Караван
picture-library = Кіт і книжки
picture-canal = Дім на каналі
picture-autumn = Осінній потяг

## How to play

help-link-join = З’єднуйте пари
    .about = Виберіть дві плитки з одним малюнком. Вони зникнуть, якщо їх з’єднає лінія порожніми клітинками. Очистіть усе поле.
help-link-turns = До двох поворотів
    .about = Лінія може повернути двічі й обійти поле ззовні, якщо немає стіни.
help-link-blocked = Три вже забагато
    .about = Цим двом доведеться зачекати. Якщо пар немає, плитки перемішаються так, щоб можна було виграти.
help-link-gravity = Стежте за стрілками
    .about = На деяких полях плитки зсуваються після кожної пари. Стрілки показують куди.
help-link-stones = Камені лишаються
    .about = Камінь не має пари, заважає лініям і не рухається. Лишилися самі камені — ви перемогли.
help-link-ice = Лід тане
    .about = Плитку в льоду не вибрати. Приберіть сусідню, і лід розтане.
help-link-keys = Ключі й замки
    .about = Замки стоять як камені, доки не з’єднано ключі. Потім вони зникають.
help-link-clocks = Додатковий час
    .about = Кожна пара годинників дає десять секунд.
help-slide-goal = Складіть малюнок
    .about = Розставте фішки, лишивши порожнім правий нижній кут. Тоді з’явиться остання.
help-slide-move = На вільне місце
    .about = Натисніть чи посуньте фішку біля порожньої клітинки.
help-slide-run = Кілька одразу
    .about = Виберіть дальшу фішку на лінії порожньої клітинки. Кожна зсунута фішка — це хід.
help-slide-rows = Ідіть згори
    .about = Складіть верхній ряд, потім наступний. Допоможуть числа чи порада.
help-slide-ends = Дві останні разом
    .about = Поставте 3 в кут, а 4 під неї. Посуньте 3 ліворуч і 4 вгору — готово.
help-slide-last = Низ стовпцями
    .about = Поставте 13 на місце 9, а 9 праворуч. Посуньте 13 униз і 9 ліворуч. Повторіть і оберніть останні три.
help-link-controls =
    .keyboard = Правий клік підсвічує такі самі плитки. Стрілки рухають курсор, із Shift — через прогалини. Пробіл вибирає, Esc ставить паузу.
    .touch = Дотик вибирає плитку, утримання підсвічує такі самі. Щипок змінює масштаб, поле можна тягнути.
    .pad = Хрестовина чи лівий стік рухають курсор, правий — через прогалини. (A) вибирає, Start ставить паузу.
help-slide-controls =
    .keyboard = Стрілка рухає фішку у свій бік, Esc ставить паузу. Скасування — теж хід.
    .touch = Торкніться фішки чи змахніть її. Масштаб і зсув — двома пальцями. Скасування — теж хід.
    .pad = Хрестовина чи стік рухають фішку, Start ставить паузу. Скасування — теж хід.

## For screen readers

said-board = Поле
said-place = стовпець { $column }, ряд { $row }
said-empty = порожньо
said-stone = камінь
said-frozen = у льоду
said-lock = замок
said-key = ключ
said-clock = годинник
said-pinned = пришпилена
said-turning = Далі: { $way }.
said-hinted = порада
said-gap = порожня клітинка
said-piece = фішка { $piece }
said-home = на місці
said-linked = Прибрано: { $face }. Лишилося пар: { $pairs }.
said-undone = Скасовано.
said-shuffled = Перемішано.
said-hint = { $face }: { $first } і { $second }.
said-slid = { $piece } тепер тут: { $place }.
said-slide-next = Тепер рухайте { $piece }.
said-stars = Зірки: { $count } з 3.
said-lives = Життя: { $count }
mahjong =
    .suit-1 = символи, { $rank }
    .suit-2 = кола, { $rank }
    .suit-3 = бамбук, { $rank }
    .honour-1 = східний вітер
    .honour-2 = південний вітер
    .honour-3 = західний вітер
    .honour-4 = північний вітер
    .honour-5 = білий дракон
    .honour-6 = зелений дракон
    .honour-7 = червоний дракон

## The loading page of the web build

page =
    .title = Linkslide: Маджонг Конект і П’ятнашки
    .description = З’єднуйте однакові плитки, як у Маджонг Конект, або складайте п’ятнашки. Безкоштовно, у браузері.
    .loading = Завантаження…
    .starting = Запуск…
    .reload = Оновити
    .selectAndCopy = Виділіть і скопіюйте.
    .close = Закрити
    .yourName = Українська
    .done = Готово
    .noWebGl = Для Linkslide потрібен WebGL2. Увімкніть апаратне прискорення або візьміть свіжий Firefox, Chrome чи Safari.
    .noWasm = У цьому браузері гра не запуститься. Візьміть свіжий Firefox, Chrome чи Safari.
    .download = Не вдалося завантажити гру. Перевірте зв’язок і оновіть сторінку.
    .graphicsLost = Браузер вимкнув графіку гри. Оновіть сторінку.
    .crash = Вибачте, гру зупинила помилка. Оновіть сторінку.
    .pasteHere = Вставте сюди код або поле.
