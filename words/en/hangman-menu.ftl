### hangman's menu.

## Settings. Each has at most 18 characters.

hangman-menu = Menu
hangman-menu-classic = Classic game
hangman-menu-word-list = Word list
hangman-menu-in-order = In order
hangman-menu-topic = Topic
hangman-menu-vocabulary = Vocabulary
hangman-menu-level = Letter difficulty
hangman-menu-lives = Lives
hangman-menu-picture = Picture
hangman-menu-clues = Show clues
hangman-menu-lesson = Lesson
hangman-menu-save-missed = Save missed words
hangman-menu-match = Match
# The language of the words, and the language of the messages and translations.
hangman-menu-language = I am learning
hangman-menu-interface = I speak
hangman-menu-shortest = Shortest word
hangman-menu-longest = Longest word
hangman-menu-show-topic = Show the topic
hangman-menu-instant = One key per guess
hangman-menu-speak = Say the word
hangman-menu-progress = Remember progress
hangman-menu-seed = Game number

## Their values. Each has at most 18 characters.

hangman-menu-on = on
hangman-menu-off = off
# All topics, all levels or all of the vocabulary.
hangman-menu-all = all
hangman-menu-built-in = built-in
hangman-menu-gallows = gallows
hangman-menu-balloons = balloons
hangman-menu-all-words = every word once
hangman-menu-rounds =
    { $count ->
        [one] 1 round
       *[other] { $count } rounds
    }
hangman-menu-teams = { $count } teams
hangman-menu-topics = { $count } topics
hangman-menu-letters = { $count } letters
hangman-menu-any-length = any length
hangman-menu-random = random
hangman-menu-speak-before = first, to spell
hangman-menu-speak-after = after the round
hangman-menu-missed-file = again.csv
hangman-menu-progress-file = progress.csv

## Other items. Each has at most 36 characters.

hangman-menu-resume = Back to the game
hangman-menu-way = Other ways to play
hangman-menu-learn = Learn words
hangman-menu-class = Teach a class
hangman-menu-settings = Settings
hangman-menu-help = Help
hangman-menu-quit = Quit
hangman-menu-more = More settings
hangman-menu-same-game = Command for this game
hangman-menu-type-it = Type your own...
hangman-menu-several-topics = Choose several...
hangman-menu-undo = Take back the last move
hangman-menu-pass = Pass the turn
hangman-menu-points = Correct the points
hangman-menu-add-point = Add a point
hangman-menu-take-point = Take away a point
hangman-menu-end-lesson = End this lesson?
hangman-menu-end-match = End this match?
hangman-menu-keep-playing = No, go back
hangman-menu-end-it = Yes, end it
hangman-menu-folder-up = Go up one folder
hangman-menu-folder-home = Go to your home folder
hangman-menu-type-path = Type a path...
hangman-menu-use-built-in = Use the built-in words

## Notes and questions

# Six names of up to 12 characters, separated by commas.
hangman-menu-team-names = Owls, Foxes, Bears, Wolves, Otters, Hawks
hangman-menu-next-round = Your changes start with the next round.
hangman-menu-command = Same game: { $command }
hangman-menu-ask-rounds = How many rounds?
hangman-menu-ask-teams = Type two to six names, separated by commas.
hangman-menu-ask-file = Type a name for the file. It is saved at the path below.
hangman-menu-ask-length = How many letters?
hangman-menu-ask-seed = Type a number. The same number gives the same words in the same order.
hangman-menu-ask-points = How many points should { $team } have?
hangman-menu-about-language = The language of the words and their clues
hangman-menu-about-interface = The language of the messages. Words in another language are translated into it
hangman-menu-ask-path = Type the path of a file or a folder, or drag it into this window.
# It follows hangman-how-to-play on the Help page.
hangman-menu-help-text =
    With a mouse, click a letter to guess it. The keys in the bottom row are buttons too.

    A lesson has a fixed number of rounds. It ends with a score and the missed words,
    which you can then practise.

    In a match, the teams take turns and share the lives. A team gets a point for
    each place in the word that its guess fills.

    In a lesson or a match, < takes back the last move. In a match, > passes the turn and = corrects
    the points.

    Make the window larger for a bigger picture and bigger letters.
hangman-other-games = Two more games come with this one: tictactoe and battleship.
hangman-commands =
    /board shows the board again.
    /undo takes back the last move of a lesson or a match.
    /pass gives the turn to the next team.
    /points Owls 5 corrects a team's points.
    /say says the word again, with --speak.
    Start with --evil for a word that keeps changing, or with --reverse to let me guess your word.

## The row of keys. Enter and Esc have at most 38 characters together.

hangman-key-choose = Enter: choose
hangman-key-back = Esc: back
hangman-key-move = ↑↓: move

## Learn words. Each but the last has at most 36 characters.

hangman-learn-what = What do you want to learn?
hangman-learn-from = Which language do you speak?
hangman-learn-with = Where shall I keep your progress?
hangman-learn-own-list = My own list...
hangman-learn-settings = Settings for learning
hangman-learn-stop = Stop learning, and just play
hangman-learn-about-built-in = A few new words each day, the most useful first
