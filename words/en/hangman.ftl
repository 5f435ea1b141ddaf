### hangman's messages. Every start reads this file, so the menu and the manual have their own.

## Scripts rely on these lines.

hangman-guess = Guess: { $guess }
hangman-word = Word: { $word }
hangman-lives = Lives: { $lives }
# At most 29 characters.
hangman-attempts = Number of attempts: { $lives }
hangman-right = Right: { $list }
hangman-wrong = Wrong: { $list }
hangman-revealed = The word was "{ $word }".
hangman-written = Written: { $word }
hangman-meaning = Meaning: { $clue }
hangman-clue = Clue: { $clue }
hangman-topic = Topic: { $topic }
hangman-translation = Translation: { $text }
hangman-in-english = In English: { $text }
hangman-same-in-english = the same in English
# It names the language of this file.
hangman-same-in-this-language = the same in English
hangman-same-in-both = the same in both languages
hangman-with-article = With its article: { $word }
hangman-stopped = GAME STOPPED
hangman-program-guess = I guess: { $letter }
hangman-program-won = I won!
hangman-program-lost = I lost.
hangman-round = Round: { $round } of { $total }
hangman-score = Score: { $won } of { $played }
hangman-missed = Missed: { $words }
hangman-turn = Turn: { $team }
hangman-points = Points: { $points }
hangman-winner = Winner: { $team }
hangman-draw = Draw: { $teams }
hangman-solved-by = Solved by: { $team }
hangman-friend-score = Player { $player }: { $won } of { $played }
hangman-due-today = Due today: { $due }. New: { $new }.
hangman-due-tomorrow = Due tomorrow: { $due }.

## Play. What the player types (stop, undo, no, y, n and ?) is the same in every language.

hangman-title = Hangman
hangman-title-balloons = Balloons
# Each opening has at most 115 characters.
hangman-opening =
    Guess a letter or the whole word.
    Type ? for help, or stop to quit.
hangman-opening-classic =
    Guess the word, one letter at a time.
    Type ? for help, or stop to quit.
hangman-opening-evil =
    My word changes, but I never lie.
    Guess a letter or the whole word. Type stop to quit.
hangman-opening-reverse =
    Think of a word, and I will guess it.
    Type undo to go back, or stop to quit.
hangman-opening-friend =
    Type a word for your friend to guess.
    You can add a clue, like this: otter: it swims
hangman-opening-instant =
    Each letter key is a guess.
    To quit, press Esc for the menu.
hangman-opening-screen-reader =
    Guess a letter or the whole word. Type ? for a hint: a free clue if there is one, or else a letter for a life.
    Type /help for the instructions, /board to hear the board again, or stop to quit.
hangman-invitation = Press Tab for more: an evil word that keeps changing, or I guess your word.
hangman-invitation-short = Tab: an evil word, or I guess yours
hangman-line-invitation = Try the options --evil and --reverse too. /help tells you more.
hangman-line-lesson = /undo takes a guess back.
hangman-line-match = /undo takes a guess back, /pass passes the turn, and /help tells you more.
hangman-line-say = /say says the word again.
hangman-friend-guesses = Player { $giver } gives the word, and player { $guesser } guesses.
# Each question has at most 38 characters.
hangman-ask-guess = Your guess:
hangman-ask-key = Press a letter:
hangman-ask-secret = Secret word (it is hidden):
hangman-ask-length = How many letters does it have?
hangman-ask-answer = Where? (2 5, _e__e or no)
hangman-ask-players-word = What was your word?
hangman-ask-next-round = Press Enter for the next word.
hangman-ask-practise = Practise the missed words? (y/n)
hangman-ask-go-on = No more words are due. Go on? (y/n)
hangman-dealt =
    { $count ->
        [one] The word has 1 letter.
       *[other] The word has { $count } letters.
    }
hangman-hit =
    { $count ->
        [1] Yes, { $letter } is there once.
        [2] Yes, { $letter } is there twice.
       *[other] Yes, { $letter } is there { $count } times.
    }
hangman-miss = No, there is no { $letter }.
hangman-right-word = Yes, that is the word.
hangman-wrong-word = No, it is not { $word }.
hangman-price-clue = ? shows a clue, for free.
hangman-price-letter = ? shows a letter, and costs one life.
hangman-bought = For one life: the word has the letter { $letter }.
hangman-gave-up = Round ended.
hangman-undone = That answer is taken back.
hangman-move-undone = The last move is taken back.
hangman-copied = Copied, if your terminal allows that.
hangman-last-word = The last word was "{ $word }".
# Eleven parts, with a comma and a space between them.
hangman-body-parts = Mouth, Nose, Left eye, Right eye, Head, Neck, Body, Left arm, Right arm, Left leg, Right leg
hangman-daily = { $title } { $date }, { $level }: { $outcome } [{ $moves }]
hangman-daily-won = solved with { $left } of { $lives } lives left
hangman-daily-lost = not solved

## For a screen reader

hangman-spelled = Spelled out: { $word }
hangman-blank = blank
hangman-space = space
hangman-hyphen = hyphen
hangman-apostrophe = apostrophe
# An empty list of right or wrong guesses.
hangman-nothing = none
hangman-life-lost = You lose a life.
hangman-fills =
    { $count ->
        [one] It is at position { $positions }.
       *[other] It is at positions { $positions }.
    }

## The names of settings. Each has at most 18 characters.

hangman-way-normal = normal
hangman-way-classic = classic
hangman-way-friend = a friend's word
hangman-way-daily = word of the day
hangman-way-evil = evil
hangman-way-reverse = your word
hangman-level-easy = easy
hangman-level-medium = medium
hangman-level-hard = hard
hangman-vocabulary-beginner = beginner
hangman-vocabulary-everyday = everyday
hangman-vocabulary-advanced = advanced

## The row of keys. Each is a key, a colon, and what the key does.

# These two have at most 12 characters.
hangman-key-menu = Esc: menu
hangman-key-clear = Esc: clear
# These have at most 26 characters.
hangman-key-guess = Enter: guess
hangman-key-clue = ?: free clue
hangman-key-letter = ?: letter, 1 life
hangman-key-word = Enter: whole word
hangman-key-confirm = Enter: confirm
hangman-key-next = Enter: next word
hangman-keys-finished = Enter: leave
hangman-key-stop = stop: quit
hangman-key-quit = Ctrl-C: quit
hangman-key-end-round = Ctrl-C: end the round
hangman-key-absent = no: not in the word
hangman-key-undo = <: undo
hangman-key-pass = >: pass
hangman-key-points = =: points
hangman-key-say = !: listen
hangman-key-copy = c: copy
hangman-key-ways = Tab: more games
hangman-keys-scroll = ↑↓: scroll
# Each of these two pairs has at most 26 characters in all.
hangman-key-again = y: play again
hangman-key-not-again = n: quit
hangman-key-practise = y: practise
hangman-key-no = n: no
hangman-key-go-on = y: go on

## Help for the options

hangman-about = Guess the word before your lives run out
hangman-group-ways = Ways to play
hangman-group-words = Choosing words
hangman-group-own-list = Your own list
hangman-group-round = Each round
hangman-group-classroom = Lessons, matches and learning
hangman-help-file = Your own word list to play. It is the same as --words
hangman-help-difficulty = How rare the letters are. Default: medium, or all levels with --topic, --vocabulary, --words or --list
hangman-help-topic = Play the words of a topic. Give it again for more topics. These names work in every built-in language; your own list has its own
hangman-help-min = Play only words of at least N letters. N is 3 or more
hangman-help-max = Play only words of at most N letters. N is 3 or more
hangman-help-lives = Lives in each round, from 1 to 10. Default: 10
hangman-help-clues = Show each word's clue from the start
hangman-help-words = Play your own word list: a text file, a spreadsheet or a flashcard export
hangman-help-in-order = Play your own list from the top
hangman-help-list = Print the words that the other options allow, with level, topic and clue
hangman-help-rounds = Play a lesson of N rounds. It ends with a score. With "all", every word is played once
hangman-help-save-missed = Add the words missed in a lesson to a CSV file, which --words can play
hangman-help-teams = Play a match. Name two to six teams, such as Owls,Foxes
hangman-help-classic = The short game: one round, single letters, 11 attempts
hangman-help-friend = Guess a word that a friend types unseen
hangman-help-daily = Play the word of the day. You get a line to share
hangman-help-evil = The word keeps changing to avoid your guesses
hangman-help-reverse = You think of a word, and the program guesses it
hangman-help-instant = On the full screen, guess with one key press
hangman-help-hide-topic = Do not show each word's topic as a free hint
hangman-help-speak = Say the word aloud: before the round, as dictation, or after it. This runs the system's own speech program
hangman-help-progress = Remember your words in this CSV file, and bring each one back when it is due
hangman-help-picture = What shows your lives. Default: gallows. With none, the game is in plain lines and spells the word out
hangman-help-vocabulary = How early a learner meets the word
hangman-help-columns = What the columns of your list are, in order: word, clue, topic or skip, separated by commas. Or words, if every cell is a word
hangman-help-separator = The text between the columns of your list, or newline, space, tab or none
