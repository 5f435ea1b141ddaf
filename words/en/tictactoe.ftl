### tictactoe's messages.

## Scripts rely on these lines.

tictactoe-computer = Computer
tictactoe-guest = Player { $number }
tictactoe-computer-plays = Computer plays { $cell }.
tictactoe-won = { $name } wins!
tictactoe-tie = It's a tie.
tictactoe-total = Wins: { $wins }

## Menus
## The smallest screen has 40 columns. Keep a heading to 40 characters, and a choice to 35.

# At most 14 characters.
tictactoe-title = Tic-tac-toe
tictactoe-menu-start = Start menu
tictactoe-menu-second = Who is player 2?
tictactoe-menu-unknown = What would you like to do?
# At most 14 characters: it is also a choice beside the board.
tictactoe-menu-main = Main menu
tictactoe-menu-opponent = Who is the opponent?
tictactoe-menu-level = How well should the computer play?
tictactoe-menu-board = Which board?
tictactoe-menu-mark = Which mark does player 1 want?
tictactoe-menu-game = Game menu
tictactoe-menu-after = What next?
tictactoe-choice-log-in = Log in
tictactoe-choice-register = Create new account
tictactoe-choice-play-now = Play now
tictactoe-choice-play-as-guest = Play as a guest
tictactoe-choice-two-guests = Quick game for two guests
# At most 14 characters.
tictactoe-choice-quit = Quit game
tictactoe-choice-try-again = Try again
tictactoe-choice-back = Go back
tictactoe-choice-guest = A guest
tictactoe-choice-computer = The computer
tictactoe-choice-start = Start the game
tictactoe-choice-instructions = Read game instructions
tictactoe-choice-win-count = View win count
# At most 14 characters.
tictactoe-choice-log-out = Log out
# At most 14 characters. Guests have it in place of Log out.
tictactoe-choice-start-menu = Start menu
# At most 14 characters.
tictactoe-choice-again = Play again
tictactoe-choice-resume = Back to the game
tictactoe-choice-new-game = New game
tictactoe-choice-help = Help
tictactoe-choice-yes = Yes
tictactoe-choice-no = No
tictactoe-choice-human = Another player
tictactoe-choice-random = Computer: random (easy)
tictactoe-choice-casual = Computer: casual (medium)
tictactoe-choice-unbeatable = Computer: unbeatable (hard)
tictactoe-choice-board = { $side }x{ $side }, { $run } in a row
tictactoe-choice-any-mark = Whoever starts is { $mark }

## Questions
## Keep each tictactoe-ask-* to 32 characters, with "Player 1" as the name.

tictactoe-title-log-in = Player { $number }: log in
tictactoe-title-register = Player { $number }: new account
tictactoe-title-name = Player { $number }: what is your name?
tictactoe-title-username = Your username will be { $name }.
tictactoe-title-email = Your address will be { $email }.
tictactoe-title-leave = Leave this game before it is finished?
tictactoe-title-sheet = Looking in the spreadsheet...
tictactoe-title-instructions = Game instructions
tictactoe-title-win-count = Win count
tictactoe-note-guest = Or just press Enter to play as a guest.
tictactoe-note-log-in = Type your username or your email address, or just press Enter to go back.
tictactoe-note-email = Type your email address, or just press Enter to go back.
tictactoe-note-username = Choose 2 to 20 letters or digits, or just press Enter to go back.
tictactoe-note-name = Just press Enter to be { $name }.
tictactoe-ask-choice = Choose 1-{ $last }:
tictactoe-ask-choice-or = Choose 1-{ $last } (Enter for { $usual }):
tictactoe-ask-log-in = Username or email:
tictactoe-ask-email = Email:
tictactoe-ask-username = Username:
tictactoe-ask-name = Name:
tictactoe-ask-confirm = Is that right? (y/n)
tictactoe-ask-leave = Leave the game? (y/n)
tictactoe-ask-back = Press Enter to go back.
# Line mode only, so it has no limit.
tictactoe-ask-enter = Press Enter for the main menu.
tictactoe-ask-move = { $name } ({ $mark }), move:
tictactoe-ask-column = Which column in row { $row }?

## Play
## Beside the board, the smallest screen has 6 rows of 18 characters for all that is said at once.

# The words stop, quit, help, undo and board are typed in English in every language.
tictactoe-instructions =
    Take turns to put your mark, X or O, in a free cell. Three in a row
    wins on 3x3, and four in a row on 5x5: across, down or diagonally.
    A full board without a line is a tie.

    Type a cell as its column and its row, such as b3, 3b or B 3.
    Type undo to take a move back, board to see the position, help for this text,
    and stop or quit to leave.
tictactoe-instructions-screen = You can also use the arrows and Enter, or click. Esc goes back, or opens the menu.
tictactoe-instructions-examples = On the small board, X is in B3. On the large board, X has won.
tictactoe-greeting = Welcome, { $name }!
tictactoe-registered = The account { $name } has been created.
tictactoe-no-account = No account has the address { $email }.
tictactoe-no-username = No account has the username { $name }.
tictactoe-just-taken = Someone has just taken that username or address. Please start again.
tictactoe-logged-out = Logged out.
tictactoe-tossed = { $name } starts as { $mark }, after a coin toss.
tictactoe-starts = { $name } starts as { $mark }.
tictactoe-winning-line = Line: { $cells }
tictactoe-undone = Taken back: { $cells }.
tictactoe-uncounted = After an undo, a win is not counted.
tictactoe-unrecorded = { $name } made a line, but it could not be counted.
# A game has at least 5 moves.
tictactoe-summary = The game took { $moves } moves. Total wins: { $first_wins } for { $first }, { $second_wins } for { $second }.
tictactoe-wins =
    { $count ->
        [one] 1 win
       *[other] { $count } wins
    }
tictactoe-tally =
    { $count ->
        [one] { $name }: 1 win
       *[other] { $name }: { $count } wins
    }
tictactoe-tally-unsaved =
    { $count ->
        [one] { $name }: 1 win (not saved)
       *[other] { $name }: { $count } wins (not saved)
    }

## For a screen reader

tictactoe-empty-board = The board is empty. It has columns A to { $column } and rows 1 to { $row }, and { $run } in a row wins. Type board to hear the position, or help for the rules.
tictactoe-played = { $name } plays { $cell }.
tictactoe-position-row = Row { $row }: { $cells }.
tictactoe-position-free = { $cell } free
tictactoe-position-last = The last move was { $cell }.
tictactoe-position-mark = { $name } is { $mark }.

## Refusals
## The first ten are shown beside the board: keep each to about 80 characters.

tictactoe-enter-no-move = Type a move first, such as B2.
tictactoe-enter-no-choice = Type 1 to play again, or 4 to quit.
tictactoe-not-a-choice = { $typed } is not a choice. Type a number from 1 to { $last }.
tictactoe-not-a-cell = { $typed } is not a cell. Type a letter and a number, from A1 to { $last }.
tictactoe-not-a-column = { $typed } is not a column. Type a letter from A to { $last }.
tictactoe-off-board = { $typed } is off the board. The columns are A to { $column }, and the rows 1 to { $row }.
tictactoe-occupied = { $cell } is taken. Choose a free cell.
tictactoe-nothing-to-undo = There is no move to take back yet.
tictactoe-too-late-to-undo = Too late to undo: the game is over.
tictactoe-unexpected = That is not possible right now.
tictactoe-other-player = { $typed } is the other player. Choose someone else.
tictactoe-unsaved-wins = If you log out, the wins that are not saved are lost. Choose 4 to log out anyway.
tictactoe-guests-unsaved-wins = If you go back, the wins are lost. Choose 4 to go back anyway.

## Games and commands share these, so they have no final full stop.

tictactoe-not-a-login = { $typed } is not a username or an email address. A username has only letters and digits, and an address has an @
tictactoe-shared-username = { $typed } is the username of more than one account. Log in with your email address instead
tictactoe-bad-username = { $typed } cannot be a username: { $cause }. Use { $min } to { $max } letters or digits
tictactoe-bad-guest-name = { $typed } cannot be a name: { $cause }. Use up to { $max } letters, digits or spaces
tictactoe-name-holds = it contains { $character }
tictactoe-name-length =
    { $count ->
        [one] it has 1 character
       *[other] it has { $count } characters
    }
tictactoe-name-reserved = that is what the computer is called
tictactoe-username-taken = { $typed } is already a username. Choose another one
tictactoe-email-taken = { $typed } already has an account. Log in with it, or give another address
tictactoe-bad-email = { $typed } is not an email address: { $cause }. An address looks like ada@example.com
tictactoe-email-no-at = it has no @
tictactoe-email-several-ats = it has more than one @
tictactoe-email-nothing-before = it has nothing before the @
tictactoe-email-nothing-after = it has nothing after the @
tictactoe-email-no-dot = the part after the @ has no dot
tictactoe-email-stray-dot = it has a dot in the wrong place
tictactoe-email-space = it has a space
tictactoe-email-character = it has a character that is not allowed there
tictactoe-email-too-long = it, or a part of it, is too long

## The full screen's row of keys, each as "key: action".
## One or two words each: what does not fit in the row is left out.

tictactoe-key-back = Esc: back
tictactoe-key-menu = Esc: menu
tictactoe-key-select = ↑↓: select
tictactoe-key-scroll = ↑↓: scroll
tictactoe-key-aim = ←↑↓→: aim
tictactoe-key-choose = Enter: choose
tictactoe-key-confirm = Enter: confirm
tictactoe-key-play = Enter: play
tictactoe-key-undo = <: undo
tictactoe-key-cell = b3: type a cell
tictactoe-key-help = ?: help
tictactoe-key-quit = Ctrl-C: quit

## Commands

tictactoe-too-many-players = --player can be given once or twice, because a game has two players
tictactoe-both-seats = one account cannot be both players
tictactoe-unknown-player = no account has the address { $email }; create one with: tictactoe accounts add USERNAME EMAIL
tictactoe-unknown-player-unsynced = no account here has the address { $email }, and the spreadsheet cannot be read: { $cause }
tictactoe-unknown-username = no account has the username { $name }; create one with: tictactoe accounts add USERNAME EMAIL
tictactoe-unknown-username-unsynced = no account here has the username { $name }, and the spreadsheet cannot be read: { $cause }
tictactoe-nobody-to-remove = no account has the address { $email }
tictactoe-added = Added { $name }, { $email }.
tictactoe-removed = Removed { $email }.
tictactoe-connected = Connected to the spreadsheet { $id }.
tictactoe-synced =
    { $count ->
        [one] Synced 1 account.
       *[other] Synced { $count } accounts.
    }
tictactoe-disconnected = Disconnected. The accounts here and the spreadsheet have not been changed.
tictactoe-not-connected = No spreadsheet is connected.
tictactoe-connect-first = no spreadsheet is connected; connect one with: tictactoe sheets connect SHEET --key FILE
tictactoe-bad-sheet-id = { $typed } is not a spreadsheet's id or address; copy the address from the browser

## The store
## Each cause completes the sentence in tictactoe-store-failed.

tictactoe-guests-only = You can still play as a guest, but { $cause }.
tictactoe-store-failed = the account store { $cause } ({ $path })
tictactoe-store-no-folder = has no folder; set TICTACTOE_DATA_DIR
tictactoe-store-damaged = is damaged; restore it, or move it away to start again
tictactoe-store-newer = is from a newer version: it has format { $format }, and this version reads { $known }
tictactoe-store-read-only = cannot be written, because it or its folder is read-only or belongs to another user
tictactoe-store-full = cannot be written, because the disk is full
tictactoe-store-busy = is locked by another program
tictactoe-store-disk = had a disk error; the disk may be full
tictactoe-store-other = cannot be used: { $cause }

## The spreadsheet

tictactoe-sync-failed = cannot sync with the spreadsheet: { $cause }
tictactoe-unsynced = Saved here, but not yet in the spreadsheet: { $cause }. The next sync will catch up.
tictactoe-retrying =
    { $count ->
        [one] Not synced yet: { $cause }. Trying again in 1 second.
       *[other] Not synced yet: { $cause }. Trying again in { $count } seconds.
    }
tictactoe-sheet-unread = The spreadsheet cannot be read: { $cause }.
tictactoe-key-unusable = cannot use the key { $path }: { $cause }
tictactoe-key-not-json = it is not the JSON key file of a service account
tictactoe-key-missing = it has no { $field }, so it is not the key of a service account
tictactoe-key-not-rsa = its private_key is not an RSA key of 2048 to 4096 bits in PKCS #8
tictactoe-unsafe-url = { $name } must start with https://, unless it is on this computer
tictactoe-sheet-unreachable = the server cannot be reached ({ $cause })
tictactoe-sheet-dropped = the connection broke
tictactoe-sheet-timed-out = the server did not answer in time
tictactoe-sheet-sign-in = the key was refused ({ $message }); check that it still exists, and that this computer's clock is right
tictactoe-sheet-forbidden = it may not be shared with { $account }; share it with that address as an editor (403: { $message })
tictactoe-sheet-missing = there is no such spreadsheet (404); check its id
tictactoe-sheet-status = the server answered { $code }: { $message }
tictactoe-sheet-garbled = the answer did not come from the Sheets API; you may need to sign in to this network first
tictactoe-sheet-too-large = the tab "players" is larger than the limit of 8 MiB
tictactoe-sheet-no-header = the tab "players" has no row with the headings username, email, wins and computer; put them back

## Help

tictactoe-about = Get a line of marks before your opponent does
tictactoe-heading-game = The game
tictactoe-heading-players = Players
tictactoe-help-vs = Who to play: another person, or one of three computers. Default: casual
tictactoe-help-difficulty = Play the computer: easy is --vs random, medium is --vs casual, and hard is --vs unbeatable
tictactoe-help-board = 3x3 with three in a row, or 5x5 with four. Default: 3
tictactoe-help-mark = Player 1's mark. Default: whoever starts is X
tictactoe-help-first = Who starts: "me" is player 1. Default: toss
tictactoe-help-player = Log in with a username or an email address. Give it twice for two players, who then play each other on 5x5 by default
tictactoe-help-accounts = Add, remove or list accounts
tictactoe-help-add = Add an account
tictactoe-help-remove = Remove an account and its wins from this computer
tictactoe-help-list = Print each account's username, email and wins, separated by tabs
tictactoe-help-username = 2 to 20 letters or digits
tictactoe-help-email = The player's email address
tictactoe-help-sheets = Keep accounts in a Google spreadsheet as well
tictactoe-help-connect = Connect a spreadsheet, and sync with it
tictactoe-help-sync = Sync with the spreadsheet now
tictactoe-help-disconnect = Stop syncing, and forget the key
tictactoe-help-sheet = The spreadsheet's id, or its address from the browser
tictactoe-help-key = The JSON key of a service account that may edit the spreadsheet
tictactoe-how-to-play =
    Take turns to mark a free cell. Three in a row wins on 3x3, and four in a
    row on 5x5: across, down or diagonally. Name a cell by its column and row,
    such as b3. The full screen also takes the arrows and the mouse, and Esc goes
    back. Type undo to take a move back, board to see the position, help for help,
    and stop or quit to leave.

    Menus lead to a game, and Enter takes the default in each. Any of --vs,
    -d, --board, --mark, --first and --player goes straight to the board instead.
tictactoe-examples =
    tictactoe --vs random --first me
      A game with no set-up: you are X.

    tictactoe -d hard --board 5
      The best you can do is a tie.

    tictactoe accounts add Ada ada@example.com
      Create an account, which counts its wins.

    tictactoe --player Ada --player bob@example.com
      Two accounts play each other on 5x5.
