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
help = How to play
quit = Quit
credit = Tile faces: Twemoji, CC BY 4.0

## Everywhere

back = Back
play = Play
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
picture = Picture
change-picture = Change picture
time = Time
pairs-left = Pairs left
pairs = Pairs
moves = Moves
shuffles = Shuffles

link-tip = Pick two equal tiles that a line can join.
refused-faces = Those tiles have different faces.
refused-path = No path of at most two turns joins them.
deadlock = No links left, so the tiles are shuffled.
slide-tip = Pick a piece in line with the gap.

## Pause and result

paused = Paused
resume = Resume
restart = Restart
new-board = New board
title-screen = Title screen
link-won = Board cleared!
slide-won = Puzzle solved!
play-again = Play again
bigger-board = Bigger board
next-picture = Next picture

## Puzzle codes

copy-code = Copy
code-copied = Code copied. It gives anyone this same board.
link-copied = Link copied. It gives anyone this same board.
copy-failed = The clipboard could not be used.
enter-code = Enter a code
code-about = A code gives everyone the same board. Find yours in the pause menu.
code-mistyped = That puzzle code is mistyped or incomplete. Codes start with L1 or S1.
code-newer = That puzzle code comes from a newer Linkslide. Update the game to play it.
paste = Paste
paste-failed = The clipboard holds no text, or may not be read.
erase = Erase

## Free play

preset-starter = Starter
preset-small = Small
preset-shisen = Shisen
preset-arcade = Arcade
preset-classic = Classic
faces = Faces
border = Border
border-open = Open
border-closed = Walled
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

picture-numbers = Numbers
picture-photo = Your picture
picture-harbour = Harbour lights
picture-balloons = Balloon morning
picture-reef = Coral reef
picture-koi = Koi pond
picture-orbit = Far orbit
picture-aurora = Northern night
picture-lanterns = Lantern festival

## How to play

help-link-join = Join equal tiles
    .about = Pick two tiles with the same face. They vanish if a line through empty space can join them. Clear the board to win.
help-link-turns = Two turns at most
    .about = The line may turn twice, and may go round the outside unless the board has a wall.
help-link-blocked = Three is too many
    .about = These apples must wait. If nothing links at all, the tiles are shuffled, and can always be cleared from there.
help-link-gravity = Mind the arrows
    .about = On some boards the tiles close up after each link. The arrows show which way.
help-link-keys = Right-click or hold a tile to light up its equals. Keys: arrows move, Space picks, E lights equals, H hints, S shuffles, Z undoes, Y redoes, + and − zoom.
help-slide-goal = Restore the picture
    .about = Bring every piece home, with the gap at the bottom right. The last piece then appears.
help-slide-move = Slide into the gap
    .about = Click, drag or swipe a piece beside the gap.
help-slide-run = Move a whole run
    .about = Pick a piece further along the gap's row or column and the run slides. Each piece counts as a move.
help-slide-rows = Work from the top
    .about = Finish the top row, then the next. Turn on Numbers if you lose track of a piece.
help-slide-keys = Keys: arrows slide a piece that way, N shows numbers, Z undoes, Y redoes. An undo counts as a move.
