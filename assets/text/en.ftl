# Every word that the game shows. A button's id is the id of its label.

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
levels = Levels
daily = Daily
records = Records
open = Open
rules = Rules
help = How to play
settings = Settings
quit = Quit

## Everywhere

back = Back
play = Play
continue = Continue
size = { $columns } × { $rows }
columns = Columns
rows = Rows
more = More
fewer = Fewer

## In a round

menu = Menu
menu-key = Esc
undo = Undo
redo = Redo
hint = Hint
shuffle = Shuffle
numbers = Numbers
zoom = Zoom
change-picture = Change picture
time = Time
pairs-left = Pairs left
pairs = Pairs
moves = Moves
shuffles = Shuffles
score = Score
level = Level
par = Par
link-tip = Pick two equal tiles that a line can join.
level-tip = Level { $number }. { $tip }
lesson-turns-0 = Pick the two marked tiles: a straight line joins them.
lesson-turns-1 = A line may turn a corner. Pick these two.
lesson-turns-2 = It may turn twice, even round the outside.
refused-faces = Those tiles have different faces.
refused-path = No path of at most two turns joins them.
refused-stone = A stone stays for good. Find a way round it.
refused-ice = That tile is frozen. Link a tile beside it to thaw it.
stone-tip = Stones block paths and never move.
ice-tip = A frozen tile thaws when a tile beside it is linked.
life-lost = No links left! That costs a life, and the tiles are shuffled.
hint-earned = A combo of ten earns a hint!
hint-doomed = This pair links, but a deadlock can no longer be avoided.
offer-lost-for-good = From here the board cannot be cleared.
deadlock = No links left, so the tiles are shuffled.
combo = Combo ×{ $times }
no-hints-left = There are no hints left.
no-shuffles-left = There are no shuffles left.
no-undo = This mode has no undo.
no-autoplay = This mode has no autoplay.
helped = Helped
hint-undecided = This pair links, but may not lead to a win. The hint is free.
photo-missing = Your picture is not on this device, so numbers stand in for it.
slide-tip = Pick a piece in line with the gap.

## Hints

hint-winning = This pair keeps the board clearable.
offer-lost = From here the board cannot be cleared without a shuffle.
offer-deadlock = No links are left.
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
aim-last-three = Turn the last three round until they are home.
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
out-of-time = Out of time
relaxed-tip = Relaxed, in the settings, removes the time limit.
play-again = Play again
retry = Retry
next-level = Next level
bigger-board = Bigger board
next-picture = Next picture
fewest-moves = Shortest
new-best = New best!
was-helped = Well played, with a little help.
was-repeat = Well played. Only a first try at a board sets a best.
confirm-restart = Start this board again?
    .about = Your moves so far would be lost.
    .yes = Restart
    .no = Keep playing
was-autoplayed = Autoplay earns no stars or records.
stars-1 = Beat par for a second star.
stars-2 = Use no hint or shuffle for the third star.
stars-3 = Under par, with no hint or shuffle.
confirm = Start a new round?
    .about = You have an unfinished one, which would be given up.
    .yes = Start the new round
    .no = Continue the unfinished one

## Levels, daily puzzles and records

chapter-1 = First links
chapter-2 = On the move
chapter-3 = Closing ranks
chapter-4 = Parting
chapter-5 = Meeting
chapter-6 = All together
stars-about = One star for clearing, two for beating par, three for also using no hint or shuffle.
arcade = Arcade
arcade-boards = Board follows board, through all nine gravities. Then come stones and ice.
arcade-lives = Running out of links costs a life. Clearing a board earns one.
arcade-time = Each board gives you less time, and what is left becomes points.
arcade-hints = A combo of ten earns a hint. There is no undo.
new-run = New run
continue-run = Continue on board { $board }
next-board = Next board
board = Board
board-number = board { $board }
time-bonus = Time bonus
life-earned = You earn a life, and now have { $lives }.
out-of-lives = Out of lives
top-ten = Top ten
no-runs = Your ten best runs will stand here.
run-place = This run is number { $place } in your top ten.
riddles = Riddles
    .about = No clock and no shuffle: the order of your links is everything.
grade-1 = First thoughts
grade-2 = Tricky
grade-3 = Knotty
grade-4 = Fiendish
riddle-won = Riddle solved!
riddle-odds = Playing at random wins it about once in { $odds } tries.
next-riddle = Next riddle
idea-pairing = Four equal tiles make three pairings. Choose well.
idea-gravity = See where the tiles will land before you link.
idea-stone = The stones will stay. Leave nothing stranded behind them.
idea-ice = A frozen tile needs a neighbour to thaw it.
idea-wall = There is no way round the outside.
idea-mixed = Mind both the stones and the ice.
streak = Days in a row: { $days }
share = Share { $time }
share-link = Linkslide daily Link, { $date }: { $time }{ $helped ->
        [yes] , with help
       *[no] {""}
    }. Streak { $days }. { $code }
share-slide = Linkslide daily Slide, { $date }: { $time }, { $moves } moves{ $helped ->
        [yes] , with help
       *[no] {""}
    }. Streak { $days }. { $code }
no-records = Finish a round of free play, a picture or a daily puzzle, and it shows here.
records-about = A bulb marks a game with a hint, or in Link an undo. An arrow marks a board that you had tried before. Neither sets a best.
best-time = Best time
best-moves = Best moves
average-of-five = Average of 5
face-count = { $count } faces
stone-count = { $count } stones
ice-count = { $count } frozen
link-result = shuffles: { $shuffles }
slide-result = { $moves } moves, { $rate } a second

## Settings

language = Language
english = English
chinese = Chinese
volume = Volume
animation = Motion
autoplay = Autoplay
slow = Slow
normal = Normal
fast = Fast
off = Off
on = On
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
    .about = One file, for a backup or another device. Importing keeps the better of each record.
export = Export
import = Import
exported = Your progress is exported.
export-failed = The file could not be written: { $cause }
imported = The file’s progress is added to yours.
imported-nothing = You already have everything in that file.
font-offline = That language could not be downloaded. Check your connection and choose it again.
no-chinese-font = This system has no Chinese font, so the game stays in English. Install Noto Sans CJK.
credits = Credits
credit-game = Linkslide
    .about = Code, pictures, symbols, sounds and the Chinese text are model-written. MIT or Apache 2.0 licence.
credit-faces = Tile faces
    .about = Twemoji, by Twitter, Inc. and other contributors. CC BY 4.0 licence.
credit-fonts = Fonts
    .about = Noto Sans and Noto Sans SC, by the Noto Project Authors and Adobe. SIL Open Font License 1.1.
credit-engine = Engine
    .about = Bevy and bevy_tweening. MIT or Apache 2.0 licence.

## Saves

save-restored = Your save was damaged. It is set aside, and the last good copy is in use.
save-damaged = Your save was damaged and had no good copy. It is set aside.
save-repaired = Part of your save was damaged, and the original is set aside. Lost: { $lost }. Everything else is kept.
lost-settings = { $count } of your settings
lost-records = { $count } of your records
lost-rounds = { $count } of your saved rounds
list-separator = {", "}
save-recovered = Everything is saved again.
photo-failed = Your progress is saved, but your picture is not: { $cause }
progress-unsaved = Your latest progress is not saved. Export it in the settings to keep it.
photo-unsaved = Your picture is not saved.
cause-no-backup = it is not a file of Linkslide progress
cause-newer = it comes from a newer Linkslide; update the game first
save-newer = Your save comes from a newer Linkslide. It is left untouched, and nothing is saved now.
save-failed = Progress cannot be saved, but you can play on: { $cause }

## Codes, boards and files

copy-code = Share board
copied = Copied.
copy-failed = The clipboard could not be used.
code-about = Enter a puzzle code, or open a board as text.
code-about-desktop = Enter a puzzle code, or open a board as text or as a screenshot.
code-mistyped = That puzzle code is mistyped or incomplete. Codes start with L or S and a digit.
code-newer = That puzzle code comes from a newer Linkslide. Update the game to play it.
paste = Paste
paste-failed = The clipboard holds no text, or may not be read.
erase = Erase
open-file = File…
your-board = Your board
title-skipped = Skipped the title “{ $title }”.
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
cause-cell = on line { $a }, “{ $b }” is no number up to 65535 and no single letter
cause-ragged = line { $a } has { $b } cells, but the first row has { $c }
cause-brackets = the brackets on line { $a } do not hold a list of rows
cause-size = a board needs 2 to 60 rows and columns
cause-large-link = Link boards go up to 30x16, not { $a }
cause-faces = the game has 42 faces, not { $a }
cause-odd-face = face “{ $a }” occurs an odd number of times
cause-large-slide = Slide boards go up to 10x10, not { $a }
cause-repeated = { $a } occurs more than once and { $b } is missing
cause-piece = a { $a } board has no piece { $b }
cause-count = a { $a } board cannot be made of { $b } numbers
cause-number = “{ $a }” is not a piece’s number
cause-unpaired = the tiles at { $a } have no sure partner
cause-solved = it is already solved
cause-unsolvable = no moves can solve it, because two pieces would have to swap

## Free play

preset-starter = Starter
preset-small = Small
preset-shisen = Shisen
preset-arcade = Shapes
preset-classic = Classic
faces = Faces
stones = Stones
ice = Frozen tiles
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

## Pictures

own-picture = Your own
other-picture = Another…
crop = Crop
whole = Whole
crop-back = Move the crop back
crop-on = Move the crop on
picture-best = { $name }: best { $time } and { $moves } moves
picture-helped = { $name }: finished with help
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
    .about = These two must wait. If nothing links at all, the tiles are shuffled, and can always be cleared from there.
help-link-gravity = Mind the arrows
    .about = On some boards the tiles close up after each link. The arrows show which way.
help-link-stones = Stones stay
    .about = A stone matches nothing, blocks lines and never moves. You win when only stones remain.
help-link-ice = Ice thaws
    .about = A frozen tile cannot be picked. Link a tile that shares a side with it, and it thaws.
help-link-keys = Right-click or hold a tile to light up its equals. Keys: arrows move, Space picks, E lights equals, H hints, S shuffles, Z undoes, Y redoes, P plays a pair, A plays all, + and − zoom.
help-slide-goal = Restore the picture
    .about = Bring every piece home, with the gap at the bottom right. The last piece then appears.
help-slide-move = Slide into the gap
    .about = Click, drag or swipe a piece beside the gap.
help-slide-run = Move a whole run
    .about = Pick a piece further along the gap’s row or column and the run slides. Each piece counts as a move.
help-slide-rows = Work from the top
    .about = Finish the top row, then the next. Turn on Numbers if you lose track of a piece, or ask for a hint.
help-slide-ends = A row’s last two go together
    .about = Park 3 in the corner and bring 4 under it. Slide 3 left and 4 up, and both are home.
help-slide-last = The last two rows, by columns
    .about = Park 13 where 9 belongs, with 9 to its right. Slide 13 down and 9 left. Repeat, then turn the last three.
help-slide-keys = Keys: arrows slide a piece that way, H hints, N shows numbers, Z undoes, Y redoes, A shows the solution. An undo counts as a move.
