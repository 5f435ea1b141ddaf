### Messages of `battleship serve` and its page.

## The server

battleship-how-to-stop = Press Ctrl-C to stop.
battleship-no-browser = Could not open a browser. Please open { $url } yourself.
battleship-port-in-use = port { $port } is already in use. Choose another with --port, or a free one with --port 0
battleship-cannot-listen = cannot listen on port { $port }: { $cause }
battleship-http-malformed = The request is not valid: { $cause }.
battleship-http-bad-level = { $typed } is not easy, medium or hard
battleship-http-bad-direction = { $typed } is not across or down
battleship-http-bad-ship = { $typed } does not name a ship. The ships are carrier, battleship, cruiser, submarine and destroyer.
battleship-http-bad-cell = a column is one letter, and a row is a whole number
battleship-http-foreign = This server answers only its own page, at 127.0.0.1 or localhost.
battleship-http-unknown-game = The server does not have this game.
battleship-http-unknown-route = There is nothing at this address.
battleship-http-wrong-method = This address does not accept that method.
battleship-http-too-slow = The request took too long to arrive.
battleship-http-stale-turn = That shot was not fired, because the game is at turn { $turn }.
battleship-http-too-large = The body of a request can be at most { $kib } KiB.

## The web page

# The code of this language, for the browser.
battleship-page-language = en
battleship-page-needs-script = This game needs JavaScript. Without it, run battleship in a terminal.

## The banner's headlines and buttons. Keep each under 25 characters.

battleship-page-placing = Place your fleet
battleship-page-firing = Your shot
battleship-page-loading = Opening the game
battleship-page-gone = This game is gone
battleship-page-offline = Cannot open the game
battleship-page-new-game = New game
battleship-page-play-again = Play again
battleship-page-try-again = Try again
# Scrolls down to the computer's sea.
battleship-page-to-battle = Go to the battle

## The banner's text. A phone has room for three lines of about 40 characters.

battleship-page-placing-hint = Click your sea to place a ship. R rotates it. Click a ship to take it back.
battleship-page-placing-touch-hint = Tap your sea to place a ship. Tap a ship to take it back.
battleship-page-firing-hint = Click a cell in the computer's sea, or choose one and press Fire.
battleship-page-firing-touch-hint = Tap a cell in the computer's sea to fire.
battleship-page-waiting = Waiting for the server...
battleship-page-unreachable = The server does not answer. Is battleship serve still running?
battleship-page-gone-hint = The address is wrong, or the server was restarted. It keeps up to { $most } games.
battleship-page-behind = That shot was not fired, because the game had changed. This is the game now.
battleship-page-too-early = That move was not made, because the new game was not ready.
# Before the reason for the last of them.
battleship-page-several-refused = Several moves were not made.
# Before battleship-page-unreachable.
battleship-page-not-done = That may not have been done.
battleship-page-bad-seed = The seed is not valid, so this game is random.

## Controls and lists

battleship-page-difficulty = Difficulty
battleship-page-ship = Ship
battleship-page-column = Column
battleship-page-row = Row
battleship-page-direction = Direction
battleship-page-place = Place
battleship-page-rotate = Rotate
battleship-page-random = Place at random
battleship-page-fire = Fire
# These three stand under a ship's name. Keep each under 14 characters.
battleship-page-take-back = take back
battleship-page-to-place = to place
battleship-page-afloat = afloat
battleship-page-log = Log of shots
battleship-page-no-shots = No shot has been fired yet.
battleship-page-water = not shot
