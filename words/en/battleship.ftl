### battleship's messages.
###
### What the player types is the same in every language, so do not translate it: place, remove, random, fire, board,
### row, help, stop, quit, the levels after -d, and the keys. A ship or a direction can be typed in English, or
### by the name that it has here.

## Scripts rely on these lines.

battleship-you-fire = You fire at { $cell }: { $result }.
battleship-computer-fires = Computer fires at { $cell }: { $result }.
battleship-miss = miss
battleship-hit = hit
battleship-sunk-ship = sunk { $ship }
battleship-placed-twice = { $ship } has already been placed on the board.
battleship-wins = { $name } wins!
battleship-named-fires = { $name } fires at { $cell }: { $result }.
battleship-listening = Listening on { $url }

## Names

battleship-title = Battleship
# Best at most 14 characters for these three, and 10 for the next two. A longer name is cut short in lists.
battleship-carrier = Carrier
battleship-battleship = Battleship
battleship-cruiser = Cruiser
battleship-submarine = Submarine
battleship-destroyer = Destroyer
# What else a player may type for a ship, separated by commas.
battleship-other-ship-names =
    { $ship ->
        [carrier] aircraft carrier
        [submarine] sub
       *[other] { $ship }
    }
# One letter for each of those five. Do not use X or o, which mark shots.
battleship-ship-letters = C B R S D
battleship-sized-ship = { $ship } ({ $length })
battleship-across = across
battleship-down = down
battleship-easy = easy
battleship-medium = medium
battleship-hard = hard
# At most 20 characters each.
battleship-your-sea = Your sea
battleship-computers-sea = Computer's sea
battleship-sunk = sunk
battleship-player = Player { $number }
battleship-named-sea = { $name }'s sea

## Play

battleship-opening =
    Type "place carrier a1 across" or "random". Then type a cell to fire, such as b7.
    Type "help" to see all the commands, or "stop" to quit.
battleship-commands =
    place carrier a1 across   Place a ship from its first cell, across or down
    remove carrier            Take a ship back, before the first shot
    random                    Place the remaining ships at random
    b7, 7b or fire b7         Fire at a cell, from A1 to J10
    board                     Show both seas
    row 7                     Describe one row of both seas in words
    help                      Show this list
    stop or quit              Quit
# Use the letters of battleship-ship-letters.
battleship-legend =
    On a sea, . is water, o a miss, X a hit and # a sunk ship. C is the Carrier,
    B the Battleship, R the Cruiser, S the Submarine and D the Destroyer.
battleship-ask-place = Place a ship:
battleship-ask-fire = Your shot:
battleship-began = Place your five ships.
battleship-placed = { $ship } placed at { $position }.
battleship-removed = { $ship } taken back.
battleship-fleet-ready = Your fleet is ready. You fire first.
battleship-to-place = To place: { $ships }
battleship-yours-afloat = Yours: { $ships }
battleship-computers-afloat = Enemy: { $ships }
battleship-no-ships = all sunk
battleship-level-changed = The difficulty is now { $level }.
battleship-tally =
    { $shots ->
        [one] 1 shot
       *[other] { $shots } shots
    }, { $hits ->
        [one] 1 hit
       *[other] { $hits } hits
    }
# Each side is a battleship-tally. At most 72 characters with both.
battleship-summary = You: { $yours }. Computer: { $computers }.
# At most 70 characters.
battleship-how-to-answer = Type y to play again, or n to quit.

## Two people at one keyboard

battleship-ask-name = Player { $number }, your name:
battleship-keep-name = Type a name, or just press Enter to be { $name }.
battleship-look-away = { $name }, place your five ships. { $other }, look away!
battleship-ask-named-place = { $name }, place a ship:
battleship-fleet-placed = Your fleet is ready.
battleship-ask-hide = Press Enter to hide it.
battleship-both-may-look = You can both look now. { $name } fires first.
battleship-ask-named-fire = { $name }, your shot:
battleship-named-afloat = { $name }: { $ships }
battleship-named-summary = { $first }: { $first_tally }. { $second }: { $second_tally }.
battleship-score = Score: { $first_wins } for { $first }, { $second_wins } for { $second }

## The position in words, for a screen reader

battleship-describe-sea = { $sea }:
# The state is battleship-sunk, or one of the next two.
battleship-describe-ship = { $ship }, from { $first } to { $last }: { $state }.
battleship-describe-not-hit = not hit
battleship-describe-hit-at = hit at { $cells }
battleship-describe-computers-misses =
    { $count ->
        [one] The computer has missed once.
       *[other] The computer has missed { $count } times.
    }
battleship-describe-hits = Your hits on ships that are still afloat: { $cells }.
battleship-describe-misses = Your misses in row { $row }: { $cells }.
battleship-describe-no-shots = You have not fired yet.
battleship-describe-hits-taken = Hits on your ships that are still afloat: { $cells }.
# After the computer's shot has hit a ship.
battleship-describe-struck = That is your { $ship }.
battleship-describe-row = { $sea }, row { $row }: { $cells }.
battleship-describe-empty-row = { $sea }, row { $row }: nothing to see.

## Refusals. Each must fit in two rows of 72 columns, with up to 35 characters for what was typed.

battleship-ship-off-board = { $typed } puts the { $ship } off the board. All its { $length } cells must be between A1 and J10.
battleship-overlap = { $typed } puts the { $ship } on top of the { $other }. Ships may touch, but not share a cell.
battleship-not-placed = { $ship } is not on the board, so you cannot take it back.
battleship-battle-begun = Ships cannot be moved after the first shot.
battleship-ships-missing = Place every ship before you fire. Missing: { $ships }.
battleship-shot-off-board = { $typed } is off the board. Columns are A-J and rows are 1-10.
battleship-shot-twice = You have already fired at { $cell }. Choose another cell.
battleship-game-over = The game is over.
battleship-not-now = That is not possible right now.
battleship-not-a-command = { $typed } is not a command. Type a cell such as b7, or type "help".
battleship-not-a-cell = { $typed } does not name a cell. Type a column A-J and a row 1-10, as in "fire b7".
battleship-not-a-placement = { $typed } is not a placement. Type a ship, a cell and across or down, as in "place carrier a1 across".
battleship-not-a-ship = { $typed } does not name a ship. The ships are carrier, battleship, cruiser, submarine and destroyer.
battleship-not-a-row = { $typed } does not name a row. Type a number from 1 to 10, as in "row 7".
battleship-not-a-name = { $typed } cannot be a name. Use up to { $max } letters, digits or spaces.
battleship-name-taken = The name { $typed } is taken. Choose another.
battleship-not-a-choice = Please type a number from 1 to { $count }, not { $typed }.

## The full screen

battleship-choose-cell = Choose a cell, then press Enter.
# At most 11 rows of 40 columns.
battleship-screen-keys =
    Sink all five ships to win.
    Arrows or b7    Choose a cell
    Enter, click    Place a ship, or fire
    /, right click  Rotate the ship
    Tab             Choose another ship,
                    or show the other sea
    random or *     Place the rest at random
    <               Take a ship back
    Esc             Open the menu
    stop            Quit
    o miss  X hit  # sunk  ! does not fit

## The row of keys, each as "KEY: what it does". These groups must each fit in 40 columns, with two between hints:
## place-rest, turn and menu; switch-sea, menu and help; again and quit; choose and back.

battleship-key-place-rest = *: random
battleship-key-turn = /: rotate
battleship-key-menu = Esc: menu
battleship-key-help = ?: help
battleship-key-place = Enter: place
battleship-key-fire = Enter: fire
battleship-key-next = Tab: next
battleship-key-remove = <: take back
battleship-key-switch-sea = Tab: other sea
battleship-key-again = y: play again
battleship-key-quit = n: quit
battleship-key-choose = Enter: choose
battleship-key-back = Esc: back
battleship-key-confirm = Enter: confirm
battleship-key-hide = Enter: hide

## The menu. An item has at most 24 characters, and a question at most two rows of 40.

battleship-menu-title = Game menu
battleship-menu-back = Back to the game
battleship-menu-new-game = New game
battleship-menu-help = Help
battleship-menu-difficulty = Difficulty
battleship-menu-two-players = Play with a friend
battleship-menu-computer = Play the computer
battleship-menu-language = Language
battleship-menu-quit = Quit
battleship-ask-new-game = Give up this game and start a new one? (y/n)
battleship-ask-quit = Do you want to quit? (y/n)
battleship-ask-choice = Your choice:

## Help

battleship-about = Sink the other fleet before yours is sunk
battleship-heading-opponent = Opponent
battleship-help-vs = Who to play: the computer, or a friend at the same keyboard
battleship-help-difficulty = How well the computer aims
battleship-help-serve = Play in a browser, on this computer only
battleship-help-port = The port to listen on. 0 picks a free one
battleship-help-no-open = Do not open the browser
battleship-bad-port = a port is a whole number from 0 to { $most }
battleship-how-to-play =
    Hide five ships in your sea: Carrier (5 cells), Battleship (4), Cruiser (3),
    Submarine (3) and Destroyer (2). They may touch. Then you and your opponent
    take turns firing. A ship sinks when all its cells are hit, and the first
    to sink all five wins.

    On the full screen, use the arrows and Enter, or the mouse. Press ? for help.
    In plain lines, type "place carrier a1 across" or "random", then type cells
    such as b7.
battleship-examples =
    battleship -d hard
      Play against the strongest computer.

    battleship --vs human
      Play with a friend at the same keyboard.

    battleship serve
      Play in a browser.

    battleship --plain --seed 7
      Play in plain lines. The same seed gives the same game.

    battleship --screen-reader
      Play without pictures. Type "board" to hear the position.

## Man page

battleship-heading-typing = Typed commands
battleship-man-typing =
    These work in plain lines and on the full screen. Press Enter after each one.
    Columns are A to J and rows 1 to 10, from A1 at the top left.

    place carrier a1 across
      Place a ship from its first cell, across (to the right) or down.

    remove carrier
      Take a ship back, before the first shot.

    random
      Place the remaining ships at random.

    b7, 7b, fire b7
      Fire at a cell.

    board
      Show both seas. With --screen-reader, describe them in words.

    row 7
      Describe one row in words.

    help
      Show the help.

    stop, quit
      Quit.
battleship-heading-keys = Keys
battleship-man-shortcuts =
    Arrows
      Move the cursor on the full screen. Typing a cell, such as b7, moves it too.

    Enter, Space, click
      Place a ship, or fire. If the cursor is hidden, Enter only shows it.

    /, right click
      Rotate the ship that you are placing.

    Tab
      Choose another ship. In the battle, show the other sea if only one fits.

    Star (*)
      Place the remaining ships at random.

    <, Minus (-), Backspace
      Take a ship back, before the first shot. You can also click the ship.

    Esc
      Clear what you typed, go back, or open the menu.

    ?
      List the keys.
battleship-heading-two = Two players
battleship-man-two =
    With --vs human, two people share the keyboard. Each gives a name, and places
    a fleet while the other looks away. After that both seas show only shots and
    sunk ships, so nobody has to look away again. The next game keeps the score,
    and the loser fires first.
battleship-heading-computer = The computer
battleship-man-computer =
    At every level, the computer knows only the results of its own shots.

    easy
      Fires at random.

    medium
      Searches in a checkerboard pattern, and follows a line of hits.

    hard
      Works out where each ship is likely to be, and plans its search. It notices
      if you hide your ships along the edges.
battleship-heading-web = Web page
battleship-man-web =
    battleship serve listens on 127.0.0.1 only, and Ctrl-C stops it. Choose the
    difficulty on the page. Games are kept in the server's memory, so reloading
    the page keeps your game, and stopping the server ends them all. After 10,000
    games, it drops the one that has not been played for the longest time.
