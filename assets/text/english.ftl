# Every word that the game shows. A button's id is the id of its label.

language-name = English
language-tags = en

## Title

title-first = Link
title-second = slide
link = Link
link-about = Join equal tiles with at most two turns.
link-play = Play
link-continue = Continue
link-setup = Free play
slide = Slide
slide-about = Slide the pieces to restore the picture.
slide-play = Play
slide-continue = Continue
slide-setup = Pictures
levels = Journey
daily = Daily
more-ways = More ways to play
records = Records
open = Enter a code
rules = Rules
help = How to play
settings = Settings
quit = Quit
invite =
    .levels = Twelve worlds to see
    .daily = Three new puzzles today
    .arcade = how far?
    .riddles = no clock
    .free = any board
    .speed = beat the clock
    .pictures = or your own
standing =
    .unfinished = Your unfinished round
    .picture = A { $size } picture
    .solved = { $count } solved
    .rival = vs { $name }
    .average = avg { $time }
    .waiting = { $count } waiting
    .done = all done today

## Everywhere

back = Back
play = Play
continue = Continue
size = { $columns } × { $rows }
decimal-sign = {"."}
date = { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
month = { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
weekdays = M T W T F S S
columns = Columns
rows = Rows
more = More
step =
    .more = more
    .fewer = fewer

## In a round

menu = Pause
undo = Undo
redo = Redo
hint = Hint
shuffle = Shuffle
numbers = Numbers
zoom = Zoom
change-picture = Change picture
time = Time
pairs-left = Pairs left
moves = Moves
shuffles = Shuffles
score = Score
par = Par
par-in = Par in
time-left = Time left
link-tip = Pick two equal tiles that a line can join.
lesson-turns-0 = Pick the two marked tiles: a straight line joins them.
lesson-turns-1 = A line may turn a corner. Pick these two.
lesson-turns-2 = It may turn twice, even round the outside.
refused-faces = Those tiles have different faces.
refused-path = No path of at most two turns joins them.
refused-stone = Stones stay. Find a way round.
refused-ice = Frozen. Link a tile beside it to thaw it.
stone-tip = Stones block paths and never move.
ice-tip = A frozen tile thaws when a tile beside it is linked.
lock-tip = Link the two keys, and all the locks open.
clock-tip = Each pair of clocks adds ten seconds.
unlocked = The locks open!
lesson-keys = The keys can meet. Link them to open the locks.
lesson-clocks = Link the marked clocks for ten more seconds.
lesson-turning = Link the marked pair. The tiles go to the bright bar.
lesson-turned = The bar moves on after every link.
refused-pin = A pinned piece never moves.
refused-count = Too few moves are left for that.
moves-left = Moves left
par-time = par { $time }
    .left = par in { $time }
life-lost = No links left! The shuffle costs a life.
hint-earned = A combo of ten earns a hint!
hint-doomed = This pair links, but a deadlock is certain.
offer-lost-for-good = From here the board cannot be cleared.
deadlock = No links left, so the tiles are shuffled.
no-hints-left = No hints left.
no-shuffles-left = No shuffles left.
no-undo = This mode has no undo.
no-autoplay = This mode has no autoplay.
helped = Helped
practice = Practice
hint-undecided = This pair links, but may not lead to a win.
price =
    .bronze = That leaves you with bronze. Press { $button } again to take it.
    .silver = That leaves you with silver at best. Press { $button } again to take it.
    .star = That would cost a star. Press { $button } again to take it.
photo-missing = Your picture is not on this device, so numbers stand in.
photo-stays = A friend gets numbers, since your picture stays here.
slide-tip = Pick a piece in line with the gap.
riddle-rule = You get only the fewest moves. Pinned pieces stay.

## Hints

hint-winning = This pair keeps the board clearable.
hint-reason =
    .only-link = No other pair links.
    .only-winning = Only this link keeps the board clearable.
    .frees-keys = It frees the keys. The board stays clearable.
    .last-two = The last two of their face. The board stays clearable.
    .all-four = All four can go now. The board stays clearable.
offer-lost = It now takes a shuffle to clear this board.
offer-deadlock = No links are left.
offer-no-moves = No moves are left.
offer-over-count = Too few moves are left.
aim-count = It can still be done, with this move.
offer-undo = Undo
offer-shuffle = Shuffle
go-back = Go back { $steps }
searching = Looking for the shortest way…
aim-home = Bring { $piece } home.
aim-park = Park { $piece } where { $other } belongs.
aim-below = Bring { $piece } under { $other }.
aim-beside = Bring { $piece } to the right of { $other }.
aim-turn-in = Turn { $piece } and { $other } in together.
aim-untangle = { $other } is stuck behind { $piece }: take both out and in again.
aim-last-three = Turn the last three round until home.
aim-shortest = The shortest way: { $moves } to go.
aim-short = The shortest way found: { $moves } to go.

## Pause and result

paused = Paused
resume = Resume
restart = Restart
new-board = New board
play-one = Play a move
play-all = Play it all
show-solution = Show solution
copy-board = Copy board
title-screen = Title screen
link-won = Board cleared!
slide-won = Puzzle solved!
perfect = Perfect
    .about = { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }: it cannot be done in fewer.
pasted =
    .solved = These moves solve it
    .unsolved = These moves do not solve it
try-it = Try it yourself
opposite-moves = The opposite letters would solve it. A letter says where a piece goes, not the gap.
out-of-time = Out of time
overtime = Finish without the clock
    .level = Finish without the clock, for no stars
relaxed-tip = Relaxed, in the settings, removes the time limit.
play-again = Play again
retry = Retry
next-level = Next level
bigger-board = Bigger board
next-picture = Next picture
fewest-moves = Shortest
new-best = New best!
music = Music
custom = Custom
count-pairs = { $count ->
        [one] pair
       *[other] pairs
    }
count-moves = { $count ->
        [one] move
       *[other] moves
    }
points = points
count-moves-left = { $count ->
        [one] move left
       *[other] moves left
    }
best-score = best { $best }
part-of = { $number } of { $all }
level-number = Level { $number }
world-opens = A new world, and its tiles!
nearer =
    .tiles = { $count ->
        [one] { $count } more level
       *[other] { $count } more levels
    } to { $world } and its tiles
    .world = { $count ->
        [one] { $count } more level
       *[other] { $count } more levels
    } to { $world }
    .end = { $count ->
        [one] { $count } more level
       *[other] { $count } more levels
    } to the Journey’s end
journey-done = The Journey is complete!
stars-of = { $stars } of { $all } stars
finale = Look back
skip = Skip
stars = Stars
best-times = Best times
bonus = Bonus board
    .opens = Your stars open a bonus board!
    .waits = A bonus board is waiting
    .missing = { $count ->
        [one] { $count } more star opens
       *[other] { $count } more stars open
    } a bonus board
    .left = { $count ->
        [one] { $count } bonus board is
       *[other] { $count } bonus boards are
    } still to be cleared.
    .world-1 = The strongroom
    .world-2 = The pinwheel
    .world-3 = Fishbones
    .world-4 = The dam
    .world-5 = The frozen core
    .world-6 = The clock face
    .world-7 = The fire wheel
    .world-8 = The lost temple
    .world-9 = The sandglass
    .world-10 = The bookcase
    .world-11 = The drawbridge
    .world-12 = The runaway train
world-back = Previous world
world-on = Next world
offer-slide-levels = New to Slide? It begins with three moves.
learn = Learn it
three-stars-in = three stars in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
slide-lesson-slide = Pick a piece beside the gap. { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } will do.
slide-lesson-turn = Pieces can only go round in circles. { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } will do.
slide-lesson-first-piece = Bring 1 home first, and leave it there.
slide-lesson-row-end = A row’s last two go in together. Hint shows how.
slide-lesson-last-rows = Do the last two rows column by column. Hint shows how.
slide-lesson-plan = Look before you slide: it can be done in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
slide-lesson-one-row-done = The top row is done. Go on with the next.
slide-lesson-whole = Row by row from the top, and the last two by columns.
slide-stars-1 = The second star was { $count ->
        [one] { $count } move
       *[other] { $count } moves
    } away.
slide-stars-2 = The third star was { $count ->
        [one] { $count } move
       *[other] { $count } moves
    } away.
slide-stars-3 = Within par!
slide-levels-done = The top of the ladder!
    .about = No board can stop you now.
on-to-speed = On to Speed
world-1 = First links
world-2 = Tiles fall and rise
    .lesson = Link the marked pair, and watch the gaps close.
world-3 = Stones
    .lesson = Stones block lines. The marked pair finds a way past.
world-4 = Tiles drift to one side
    .lesson = Link the marked pair. The tiles then drift with the arrows.
world-5 = Ice
    .lesson = Link the marked pair to thaw the ice beside it.
world-6 = Tiles part in the middle
    .lesson = Link the marked pair, and the tiles move away from the line.
world-7 = Tiles meet in the middle
    .lesson = Link the marked pair, and the tiles move towards the line.
world-8 = Walls
    .lesson = A wall shuts off the outside. Start within, at the marked pair.
world-9 = Tiles on the move
    .lesson = Stones hold tiles back. Link the marked pair and see.
world-10 = Many faces
    .lesson = Partners lie far apart here. Follow the marked line.
world-11 = Big boards adrift
    .lesson = Frozen tiles move too. Link the marked pair to thaw some.
world-12 = The hardest deals
was-helped = Well played! With help it sets no best.
was-undone = With an undo it sets no best.
was-repeat = Well played! Only a first try sets a best.
was-gentle = A gentle shuffle sets no best.
confirm-restart = Start this board again?
    .about = Your moves would be lost.
    .yes = Restart
    .no = Keep playing
confirm-second-try = Start this riddle again?
    .about = A second try earns silver at best.
    .yes = Restart
    .no = Keep playing
confirm-end-run = End this run?
    .about = Its score counts as it stands.
    .yes = End run
    .no = Keep playing
was-autoplayed = That is one way. Now you try!
stars-0 = Finished after time, so no stars.
stars-1 = Par was { $time } away, which cost two stars.
stars-2 =
    .hint = A hint cost the third star.
    .solution = Watching the solution cost the third star.
    .shuffle = A shuffle cost the third star.
    .deadlock = Running out of links cost the third star.
stars-3 = Under par, with no hint or shuffle.
confirm = Start a new round?
    .about = Your unfinished one would be given up.
    .yes = Start the new round
    .no = Continue the unfinished one

## Levels, daily puzzles and records

arcade = Arcade
arcade-boards = Board after board, through nine gravities, then stones and ice.
arcade-lives = Running out of links costs a life. Clearing a board earns one.
arcade-time = Each board gives less time. What is left becomes points.
arcade-hints = A combo of ten earns a hint. There is no undo.
new-run = New run
end-run = End run
continue-run = Continue on board { $board }
next-board = Next board
board = Board
board-number = board { $board }
time-bonus = Time bonus
life-earned = You earn a life, and now have { $lives }.
out-of-lives = Out of lives
run-ended = Run ended
top-ten = Arcade top ten
no-runs = Your ten best runs will stand here.
run-place = This run is number { $place } in your top ten.
riddles = Riddles
    .about = No clock, no shuffle: the order of links is everything.
grade-1 = First thoughts
grade-2 = Tricky
grade-3 = Knotty
grade-4 = Fiendish
slide-riddles = Riddles
    .about = Solve each in exactly the fewest moves. Undo is free.
    .tip = Solve it in exactly { $moves } moves. Undo is free.
    .pins = Solve it in exactly { $moves } moves. Pinned pieces stay.
riddle-won = Riddle solved!
riddle-odds = Random play wins it about once in { $odds } tries.
riddle-star =
    .rule = A hint costs the star, until you solve it unhelped on a later day.
    .hint = This pair keeps it clearable. The star waits for a later day.
    .later = For the star, solve it without help on a later day.
    .now = For the star, start again and solve it without help.
next-riddle = Next riddle
idea-pairing = Four equal tiles make three pairings. Choose well.
idea-gravity = See where the tiles will land.
idea-stone = Leave nothing stranded behind the stones.
idea-ice = A frozen tile needs a neighbour to thaw it.
idea-wall = There is no way round the outside.
idea-mixed = Mind the stones and the ice.
streak = { $count ->
        [one] Streak begun
       *[other] { $count } days in a row
    }
    .begin = Start a streak
    .longest = longest: { $count }
    .late = A past day does not mend a streak.
    .current-figure = Days in a row
    .longest-figure = Longest streak
today = Today, { $date }
past-day = It earns medals, but does not mend a streak.
    .begun = Finish the one you began, to keep your streak.
month-back = Previous month
month-on = Next month
medal =
    .gold = Gold
    .silver = Silver
    .bronze = Bronze
medal-missed =
    .gold = Gold was { $gap } away.
    .silver = Silver was { $gap } away.
gold-is = Gold is { $mark }
    .few = Few moves earn gold
    .first-try = Gold is the first try
first-try = first try
stake =
    .no-undo = no undo
    .no-hint = no hint
weekday =
    .shapes = Shapes
    .falling = Falling
    .stones = Stones
    .ice = Ice
    .tides = Tides
    .walls = Walls
    .keys = Keys
riddle = Riddle
daily-riddle = Daily riddle
    .tip = Think it through: gold takes no undo, and silver no hint.
    .first-try = Solved at the first try
    .solved = Solved
next-daily = Next: { $puzzle }
share-day = Share
    .heading = Linkslide, { $date }
finish-yesterday = Finish yesterday’s
no-records =
    .levels = Win stars on the Journey to see them here.
    .daily = Clear a daily Link without help to see your times.
    .link = Clear a free board without help to see your pace.
    .slide = Solve a 4 × 4 without help to see your times.
    .speed = Finish a solve to see where your time goes.
    .arcade = Play a run to see your best scores.
    .riddles = Solve a riddle to see it here.
    .races = Beat a rival to see your climb.
trend =
    .stars = You have { $count ->
        [one] { $now } star
       *[other] { $now } stars
    }{ $change }.
    .riddles = You have solved { $count ->
        [one] { $now } riddle
       *[other] { $now } riddles
    }{ $change }.
    .rivals = You have beaten { $count ->
        [one] { $now } rival
       *[other] { $now } rivals
    }{ $change }.
    .arcade = A good run of yours scores { $now }{ $change }.
    .link = At your best, a pair takes you { $now }{ $change }.
    .slide = At your best, a 4 × 4 takes you { $now }{ $change }.
    .daily = The daily Link takes you { $now }{ $change }.
    .speed = A solve takes you { $now }{ $change }.
change =
    .quicker = , which is { $by } quicker than around { $date }
    .slower = , which is { $by } slower than around { $date }
    .more = , which is { $by } more than on { $date }
    .less = , which is { $by } less than on { $date }
    .since = , all since { $date }
charted =
    .stars = Stars in both puzzles
    .riddles = Riddles solved
    .rivals = Rivals beaten in both puzzles
    .arcade = Each day’s best score, and the trend
    .link = Each day’s best time for a pair, and the trend
    .slide = Each day’s best time, and the trend
    .daily = Each day’s time as if on 56 plain pairs, and the trend
records-about = A top time is a first try without help. Your latest game is below them: a bulb marks help, and an arrow a repeat.
best-time = Best time
best-moves = Best moves
average-of-five = Average of 5
face-count = { $count ->
        [one] { $count } face
       *[other] { $count } faces
    }
stone-count = { $count ->
        [one] { $count } stone
       *[other] { $count } stones
    }
ice-count = { $count } frozen
lock-count = { $count ->
        [one] { $count } lock
       *[other] { $count } locks
    }
link-result = shuffles: { $shuffles }
slide-result = { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }, { $rate } a second
speed = Speed
speed-setup = Options
speed-tip = The clock starts with your first move.
    .again = This board again does not count.
solve-waits = Your solve waits at { $time }.
clock-waits = The clock starts with { $count ->
        [one] your first move
       *[other] move { $count }
    }.
scramble = Next
space-key = Space
solves = Times
    .about = An average drops the best and worst 5%. An abandoned solve (DNF) counts as the worst.
export-csv = Export CSV
abandoned = DNF
current = Now
best = Best
single = Single
    .about = One board at a time, with averages.
relay = Relay
    .about = Every size from { $size } down to 2 × 2, on one clock.
marathon = Marathon
    .about = Ten boards of { $size }, on one clock.
splits =
    .none = Each solve will be timed in these parts
    .solve = Where this solve’s time went
    .recent = Where the time goes lately
    .fewest = It could be done in { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }.
    .times = You use { $times } × the fewest moves.
    .short = shortest { $count }
stage =
    .row = Row { $number }
    .last-rows = Last two rows
    .fringe = Fringe { $number }
    .last-pieces = Last three pieces
    .board = Board { $number }
    .rest = The rest
average-of = Avg { $count }
colours = Colours
fringes = Fringes
hover = Hover
    .about = Once the mouse has met the gap, the gap follows it.
reversed = Reverse the keys
    .about = Arrows and WASD move the gap, not a piece.
animated = Animation
    .about = Pieces slide instead of jumping.
rate = { $rate }/s
review = Review
review-key = Review in Speed
same-board = Same board again
delete-solve = Delete this solve
confirm-delete-solve = Delete this solve?
    .about = It will not count among your times.
    .yes = Delete
    .no = Keep it
replay = Replay
step-back = A step back
step-on = A step on
slower = Slower
faster = Faster
analysis = Analysis
copy-moves = Copy the moves
replay-best = Replay your best
next-mistake = Next mark
practise = Try from here
was-practice = Well practised!
end-practice = End practice
review-link =
    .mistake = After the crossed-out link the board could not be cleared. The gold pair would have kept it.
    .reviewing = Checking the links: { $waiting } to go.
    .mistakes = Links that spoiled the board: { $count }.
    .unproved = No link is proved to have spoiled the board.
    .flawless = No link spoiled the board.
review-slide =
    .mistake = The crossed-out move made the way longer. The arrow shows a shortest one.
    .reviewing = Checking the moves: { $waiting } to go.
    .mistakes = Moves that made the way longer: { $count }.
    .flawless = No move made the way longer.
    .unproved = The moves could not be checked.

## The coach

coach =
    .class-cost = { $subject } cost you { $figure }.
    .class = { $subject } are the ones that you walk past.
    .long-looks = { $count ->
        [one] One long look
       *[other] { $count } long looks
    } cost you { $figure }.
    .losing-link = After link { $count } the board could not be cleared.
    .wrong-picks = You tried { $count ->
        [one] { $count } pair
       *[other] { $count } pairs
    } that did not link.
    .steady = A steady round: no look took more than { $figure }.
    .slow-stage = { $subject } took { $figure } longer than your usual.
    .long-stage = { $subject } took { $figure } more than your usual.
    .over-par = { $subject } took { $figure } more than par.
    .over-found = { $subject } took { $figure } more than a way that was found.
    .due = { $subject }: time to practise again, until you usually beat { $figure }.
    .dozen = { $subject } lost most in these twelve solves: { $figure } beyond your usual.
    .quick = Every stage was as quick as your usual, or quicker.
    .at-par = Not one move over par.
coach-example =
    .look = This pair lay open while you looked for { $time }.
    .links = This pair lay open while you made { $count ->
        [one] { $count } other link
       *[other] { $count } other links
    }.
    .losing-link = Another link here would have won.
pairs-of-class =
    .touching = Touching pairs
    .straight = Pairs in a straight line
    .corner = Pairs round one corner
    .two-turns = Pairs with two turns
    .outside = Pairs round the outside
    .far = Far-apart pairs
    .top = Pairs in the top half
    .bottom = Pairs in the bottom half
    .left = Pairs in the left half
    .right = Pairs in the right half
pair-class =
    .any = Any pair
    .touching = Touching
    .straight = Straight
    .corner = One corner
    .two-turns = Two turns
    .outside = Round the outside
    .far = Far apart
    .top = Top half
    .bottom = Bottom half
    .left = Left half
    .right = Right half
hunt =
    .open = This look took { $figure }, with { $count ->
        [one] { $count } pair
       *[other] { $count } pairs
    } open.
    .overlooked = This look took { $figure }. The pair with a line had been open for { $count ->
        [one] { $count } link
       *[other] { $count } links
    }.
    .summary = { $count ->
        [one] One long look
       *[other] { $count } long looks
    } cost { $figure }.
habits = How long a pair takes you to find
    .rounds = From your last { $count ->
        [one] round
       *[other] { $count } rounds
    }.
    .wrong-picks = Picks that did not link: { $count }.
stage-par = Par is the fewest moves for a stage, from where it began.
    .proved = par { $count }
    .found = best found { $count }
best-found = Best found
stage-pause = a pause of { $time }
practise-pairs = Practise these · 1 min
find-the-link = Find the link that wins
try-stage = Try this stage
next-position = Another position
drill-tip =
    .riddle = Find the link that wins.
    .pair = Only one pair links. Find it.
    .clue = One pair links. Clue: { $clue }.
    .stage = { $stage }: bring these pieces home.
winning-link = That link wins. Now clear the board.
spot-it = Spot it
    .of = of 10
    .found = Spotted
    .missed = This was the pair.
practised =
    .too-soon = It took { $before } before you practised on { $date }. Play a few rounds to see what has changed.
    .better = Better: { $before } before you practised on { $date }, and { $since } since.
    .no-better = No better yet: { $before } before you practised on { $date }, and { $since } since.

## Races

races = Race
    .about = The game’s own rivals, each with a set pace. A win opens all whose marks it beats.
friends = Friends
    .about = Win a round and choose Challenge. A friend gets a link, and races your run.
    .wins = Won
    .losses = Lost
wins-and-losses = You won { $wins }, and lost { $losses }
your-turn = Your turn
challenge = Challenge
invitation = I finished this Linkslide board in { $time }. Can you beat me? { $link }
invitation-behind = I finished this Linkslide race in { $time }, and the best so far is { $best }. Your turn! { $link }
racer = Who are you?
name = Your name
    .about = Add a name, if you like
    .partly-shown = The game cannot draw some of these signs. Friends will see “{ $name }”.
    .none-shown = The game cannot draw these signs. Friends will see the name of your animal.
choose-animal = Choose an animal
send = Send the challenge
done = Done
challenges-you = { $name } challenges you
computer-challenges = Race { $name }, one of the game’s own rivals
beat-time = Beat { $time }
slide-in-order = Slide the numbers into order.
start = Start
warm-up = Warm up first
warming-up = Warm-up
warmed-up = That is all. Ready for the race?
to-challenge = Back to the race
get-ready = Get ready
    .steered = The gap follows your mouse or finger, as in Speed.
go = Go!
you = You
your-best = Your best
computer = computer
with-help = with help
try-number = { $try ->
        [2] second try
       *[other] try { $try }
    }
place = { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }
of-racers = of { $count }
seconds = { $seconds } s
gap-ahead = { $gap } ahead
gap-behind = { $gap } behind
lead-taken = You take the lead!
lead-lost = Overtaken!
leads = { $name } takes the lead.
race-won = You win by { $margin }
race-placed = { $place } of { $all }
race-behind = { $name } was { $margin } quicker.
first-run-stands = This try took { $time }. Your first run stands.
awaiting-friends = Nobody else has run this board yet.
led-throughout = You led all the way.
led-at-last = You took the lead with your last move.
led-with =
    .link = You took the lead with { $count ->
        [one] { $count } pair
       *[other] { $count } pairs
    } left.
    .slide = You took the lead with { $count }% to go.
way-left = Way left to go, in per cent
send-on = Send it on
next-rival = Next rival
rival-opens = Next on the ladder: { $name }
    .quicker = Next on the ladder: { $name }, whose mark is { $gap } quicker than this
own-pace = Your pace: { $pace }
    .link = { $time } a pair
own-mark =
    .behind = Your best is { $time }. The next mark, by { $name }, is { $gap } quicker.
    .ahead = Your best is { $time }, which is { $gap } quicker than even { $name }.
stretch =
    .gained = You gained { $figure } on { $name } between { $from } and { $to }.
    .lost = You lost { $figure } to { $name } between { $from } and { $to }.
ladder-done = You have beaten them all!
race-best = Race my best
    .about = Levels and free play show its pace as a rival.
time-points = Points for speed: { $points }
bad-challenge =
    .damaged = That challenge is cut off or changed. Copy all of it again.
    .newer = That challenge is from a newer Linkslide. Update the game.
    .long = That is far too long for a challenge.
    .illegal = A run in that challenge breaks the rules.
    .typed = A challenge is too long to type. Copy it, and choose Paste.
    .long-run = A run in that challenge has over 10,000 steps, or takes over 100 hours.
animal =
    .fox = Fox
    .penguin = Penguin
    .owl = Owl
    .frog = Frog
    .panda = Panda
    .cat = Cat
    .dog = Dog
    .pig = Pig
    .octopus = Octopus
    .koala = Koala
    .tiger = Tiger
    .unicorn = Unicorn
    .snail = Snail
    .tortoise = Tortoise
    .hedgehog = Hedgehog
    .duck = Duck
    .goat = Goat
    .chipmunk = Chipmunk
    .hare = Hare
    .horse = Horse
    .eagle = Eagle
    .cheetah = Cheetah
    .shark = Shark
    .bat = Bat
    .dragon = Dragon

## Settings

language = Language
volume = Effects
vibration = Vibration
    .about = Feel each link.
text-size = Text size
percent-100 = 100%
percent-125 = 125%
percent-150 = 150%
keys = Keys
    .about = Choose a key to change it.
    .press = Press a letter or a sign, or Esc to cancel.
reset-keys = Reset
next-equal = Next equal tile
show-equals = Light up equals
go-back-key = Back to a clearable board
zoom-in = Zoom in
zoom-out = Zoom out
no-font = This system has no font for that language. Install Noto Sans CJK, or Loma for Thai.
animation = Motion
autoplay = Autoplay
slow = Slow
normal = Normal
fast = Fast
off = Off
instant = Instant
full-screen = Full screen
    .about = Fill the whole display.
symbols = Symbol tiles
    .about = Black shapes that need no colour vision.
light-equals = Highlight equal tiles
    .about = Picking a tile lights up its equals.
relaxed = Relaxed
    .about = Levels have no time limit.
shortest-hints = Shortest hints
    .about = Slide hints take the shortest way, not row by row.
hide-clock = Hide the clock
    .about = Time still counts for records.
pause-when-away = Pause when away
    .about = Switching to another window stops the clock.
backup = Your progress
    .about = One file, for a backup or another device. Importing keeps the better records.
    .left-out = The file can hold 200 MB. Oldest pictures left out: { $count }.
export = Export
import = Import
exported = Your progress is exported.
export-begun = Your browser was asked to save the file. One inside another app may not.
storage-not-kept = Your progress lives in this browser. Export a copy to be safe.
    .ios = Add the game to your Home Screen to keep progress. It starts empty there: export here, and import in its settings.
storage-ends = Here, your progress is lost when the browser closes.
own-page = Play in a tab
export-failed = The file could not be written: { $cause }
imported = The file’s progress is added to yours.
imported-nothing = You already have everything in that file.
font-offline = That language could not be downloaded. Check your connection and try again.
credits = Credits
version = Version { $version }
notices = All licences
no-browser = No web browser could be opened.
credit-game = Linkslide
    .about = Code, pictures, symbols, sounds, music and all translations are model-written. MIT or Apache 2.0 licence.
credit-faces = Tile faces
    .about = Twemoji, by Twitter, Inc. and other contributors, resized. CC BY 4.0 licence: creativecommons.org/licenses/by/4.0. Mahjong tiles by FluffyStuff, CC0.
credit-fonts = Fonts
    .about = Noto Sans, by Google: Apache 2.0 licence. On the web also Noto Sans SC, TC, JP, KR and Thai: SIL Open Font License 1.1.
credit-engine = Engine
    .about = Bevy, bevy_tweening and many other libraries. Their licences are in NOTICES.txt.

## Saves

save-restored = Your save was damaged. It is set aside, and the last good copy is in use.
save-missing = A file of your save was missing, so its copy is in use.
moves-damaged = Your latest moves were damaged. An unfinished round may go on from an earlier position.
save-damaged = Your save was damaged and had no good copy. It is set aside.
save-repaired = Part of your save was damaged, and the original is set aside. Lost: { $lost }. Everything else is kept.
solves-damaged = Your Speed times were damaged and had no good copy. The original is set aside. Times that could be kept: { $count }.
lost-settings = { $count } of your settings
lost-records = { $count } of your records
lost-rounds = { $count } of your saved rounds
list-separator = {", "}
save-recovered = Everything is saved again.
ended-elsewhere = That round was ended in another window, or on another device.
photo-failed = Your progress is saved, but your picture is not: { $cause }
progress-unsaved = Your latest progress is not saved. Export it in the settings to keep it.
photo-unsaved = Your picture is not saved.
cause-no-backup = it is not a file of Linkslide progress
cause-newer = it comes from a newer Linkslide; update the game first
save-newer = Your save comes from a newer Linkslide. It is left untouched, and nothing is saved now.
save-failed = Progress cannot be saved, but you can play on: { $cause }

## Codes, boards and files

copy-code = Share
copied = Copied.
copy-failed = The clipboard could not be used.
code-about = Enter a puzzle code, paste a challenge, or open a board as text.
code-about-desktop = Enter a puzzle code, paste a challenge, or open a board as text or a screenshot.
code-mistyped = That puzzle code is mistyped or incomplete. Codes start with L or S and a digit.
code-newer = That puzzle code is from a newer Linkslide. Update the game.
paste = Paste
paste-failed = The clipboard holds no text, or may not be read.
erase = Erase
open-file = File…
your-board = Your board
title-skipped = Skipped the title “{ $title }”.
read-as-empty = Each “{ $sign }” was read as an empty cell.
star-is-stone = Each “*” was read as a stone.
star-is-face = Each “*” was read as a tile. A stone is written -1.
reading-file = Working on { $name }…
no-dialog = This system has no file dialog. Drop the file on the window, or install zenity.
file-refused = Cannot use { $name }: { $cause }.
text-refused = Cannot use that text: { $cause }.
cause-other = { $a }
cause-empty = it is empty
cause-not-picture = it is not a JPEG, PNG, WebP, GIF or BMP picture
cause-format = it is in the { $a } format; save it as JPEG or PNG first
cause-pixels = at { $a } × { $b } it is over the limit of 200 megapixels
cause-bytes = it is over the limit of 200 MB
cause-damaged = it is damaged or cut off
cause-long-text = it is over 1 MB, far more than any board
cause-not-text = it is no picture, board or progress file that the game can read
cause-no-board = there is no board in it
cause-nothing = no code or board was found
cause-cell = on line { $a }, “{ $b }” is no number up to 65535 and no single letter
cause-ragged = line { $a } has { $b ->
        [one] { $b } cell
       *[other] { $b } cells
    }, but the first row has { $c }
cause-brackets = the brackets on line { $a } do not hold a list of rows
cause-comment = on line { $a }, # may be a cell or a comment; use another sign, or remove the comment
cause-several = there is more than one board in it
cause-size = a board needs 2 to 60 rows and columns
cause-large-link = Link boards go up to 30x16, not { $a }
cause-faces = the game has 42 faces, not { $a }
cause-odd-face = face “{ $a }” occurs an odd number of times
cause-keys = keys (-3) come as one pair, and locks (-2) need them
cause-key-face = on a board with keys, faces go up to 65534
cause-large-slide = Slide boards go up to 10x10, not { $a }
cause-repeated = { $a } occurs more than once and { $b } is missing
cause-piece = a { $a } board has no piece { $b }
cause-count = a { $a } board cannot be made of { $b ->
        [one] { $b } number
       *[other] { $b } numbers
    }
cause-number = “{ $a }” is not a piece’s number
cause-unpaired = the tiles at { $a } have no sure partner
cause-solved = it is already solved
cause-unsolvable = no moves can solve it, because two pieces would have to swap
cause-pins = only the game’s own riddles have pinned pieces
cause-move = move { $a } has no piece to slide
cause-gap-moves = move { $a } has no piece to slide; the letters must say where a piece goes, not the gap

## Free play

preset-starter = Starter
preset-small = Small
preset-shisen = Shisen
preset-arcade = Shapes
preset-classic = Classic
tile-set = Tiles
tiles-classic = Classic
tiles-mahjong = Mahjong
tiles-back = Previous tile set
tiles-on = Next tile set
usual-tiles = Each world’s own
    .about = Each world that you reach gives its tiles. Dailies and races look the same for all.
faces = Faces
stones = Stones
ice = Frozen tiles
locks = Locks
clock-tiles = Clock tiles
    .about = Less time, and each pair of clocks adds ten seconds.
border = Border
border-open = Open
border-closed = Walled
difficulty = Deal
difficulty-easy = Easy
difficulty-normal = Normal
difficulty-hard = Hard
timed = Time limit
    .about = Three seconds a pair, and links win some back.
strict = Strict
    .about = A deadlock waits for Undo or Shuffle.
gravity = Gravity
gravity-none = None
    .about = Tiles stay where they are.
gravity-down = Falling
    .about = Tiles fall after each link.
gravity-up = Rising
    .about = Tiles rise after each link.
gravity-left = Leftward
    .about = Tiles close up to the left.
gravity-right = Rightward
    .about = Tiles close up to the right.
gravity-split-horizontal = Parting
    .about = Tiles part to the left and right.
gravity-split-vertical = Parting
    .about = Tiles part to the top and bottom.
gravity-gather-horizontal = Meeting
    .about = Left and right meet in the middle.
gravity-gather-vertical = Meeting
    .about = Top and bottom meet in the middle.
gravity-turning = Turning
    .about = Gravity turns a quarter with each link.

## Pictures

own-picture = Your own
other-picture = Another…
crop = Crop
    .left = Move the crop left
    .right = Move the crop right
    .up = Move the crop up
    .down = Move the crop down
whole = Whole
picture-best = { $name }: best { $time } and { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
picture-finished = { $name }: finished
gentle = Gentle shuffle
    .about = Only a few moves from solved.
for-child = For a child
    .about = a few big pieces, and no clock
album = Album
    .about = Your pictures stay on this device until you delete them.
album-full = The album is full. Delete a picture to add another.
add = Add
rotate = Rotate
delete = Delete
confirm-delete = Delete this picture?
    .about = It is gone for good. An unfinished puzzle of it goes on with numbers.
    .yes = Delete
    .no = Keep it
picture-numbers = Numbers
picture-photo = Your picture
picture-harbour = Harbour lights
picture-balloons = Balloon morning
picture-reef = Coral reef
picture-koi = Koi pond
picture-orbit = Far orbit
picture-aurora = Northern night
picture-lanterns = Lantern festival
picture-jungle = Toucan jungle
picture-desert = Desert caravan
picture-library = The cat’s library
picture-canal = Canal houses
picture-autumn = Autumn railway

## How to play

help-link-join = Join equal tiles
    .about = Pick two tiles with the same face. They vanish if a line through empty space can join them. Clear the board to win.
help-link-turns = Two turns at most
    .about = The line may turn twice, and may go round the outside unless the board has a wall.
help-link-blocked = Three is too many
    .about = These two must wait. If nothing links, the tiles are shuffled so that they can be cleared.
help-link-gravity = Mind the arrows
    .about = On some boards the tiles close up after each link. The arrows show which way.
help-link-stones = Stones stay
    .about = A stone matches nothing, blocks lines and never moves. You win when only stones remain.
help-link-ice = Ice thaws
    .about = A frozen tile cannot be picked. Link a tile beside it, and it thaws.
help-link-keys = Keys open locks
    .about = Locks are like stones until you link the two keys. Then they vanish.
help-link-clocks = Clocks give time
    .about = Each pair of clocks adds ten seconds.
help-slide-goal = Restore the picture
    .about = Bring every piece home, with the gap at the bottom right. The last piece then appears.
help-slide-move = Slide into the gap
    .about = Click, drag or swipe a piece beside the gap.
help-slide-run = Move a whole run
    .about = Pick a piece further along the gap’s row or column. Each piece that slides counts as a move.
help-slide-rows = Work from the top
    .about = Finish the top row, then the next. Numbers or a hint can help.
help-slide-ends = A row’s last two go together
    .about = Park 3 in the corner and bring 4 under it. Slide 3 left and 4 up, and both are home.
help-slide-last = The last two rows, by columns
    .about = Park 13 where 9 belongs, with 9 to its right. Slide 13 down and 9 left. Repeat, then turn the last three.
help-link-controls =
    .keyboard = Right-click a tile to light up its equals. The arrows move the cursor, with Shift across gaps. Space picks, and Esc pauses.
    .touch = Tap a tile to pick it, or hold it to light up its equals. Pinch to zoom, and drag to pan.
    .pad = The pad or left stick moves the cursor, and the right stick crosses gaps. (A) picks, and Start pauses.
help-slide-controls =
    .keyboard = An arrow slides a piece that way, and Esc pauses. An undo counts as a move.
    .touch = Tap or swipe a piece. Pinch to zoom, and pan with two fingers. An undo counts as a move.
    .pad = The pad or a stick slides a piece that way, and Start pauses. An undo counts as a move.

## For screen readers

said-board = Board
said-place = column { $column }, row { $row }
said-empty = empty
said-stone = stone
said-frozen = frozen
said-lock = lock
said-key = key
said-clock = clock
said-pinned = pinned
said-turning = Next: { $way }.
said-hinted = hinted
said-gap = gap
said-piece = piece { $piece }
said-home = home
said-linked = Linked { $face }. Pairs left: { $pairs }.
said-undone = Undone.
said-shuffled = Shuffled.
said-hint = { $face }: { $first } and { $second }.
said-slid = { $piece } is now at { $place }.
said-slide-next = Slide { $piece } next.
said-stars = Stars: { $count } of 3.
said-lives = Lives: { $count }
mahjong =
    .suit-1 = { $rank } of characters
    .suit-2 = { $rank } of circles
    .suit-3 = { $rank } of bamboo
    .honour-1 = east wind
    .honour-2 = south wind
    .honour-3 = west wind
    .honour-4 = north wind
    .honour-5 = white dragon
    .honour-6 = green dragon
    .honour-7 = red dragon

## The loading page of the web build

page =
    .title = Linkslide: Onet and the 15-puzzle
    .description = Join equal tiles as in Onet and Shisen-Sho, or slide a picture whole. Free, in your browser.
    .loading = Loading…
    .starting = Starting…
    .reload = Reload
    .selectAndCopy = Select this and copy it.
    .close = Close
    .yourName = Your name
    .done = Done
    .noWebGl = Linkslide needs WebGL2. Turn on hardware acceleration, or try a current Firefox, Chrome or Safari.
    .noWasm = This browser cannot run the game. Try a current Firefox, Chrome or Safari.
    .download = The game could not be downloaded. Check your connection and reload.
    .graphicsLost = The browser took the graphics away from the game. Reload to go on.
    .crash = Sorry, an error has stopped the game. Reload to go on.
    .pasteHere = Paste the code or board here.
