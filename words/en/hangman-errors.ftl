### What hangman says when something cannot be done. $typed is in quotes already.

## Answers that cost nothing

hangman-not-a-to-z = { $typed } is not a guess. Use the letters a-z, ? for help, or stop.
hangman-not-letters = { $typed } is not a guess. Use the letters of the word's language, ? for help, or stop.
hangman-not-a-key = { $typed } is not a guess. Press a letter, or Esc for the menu.
# What a player may type to leave or to get help, in lower case and separated by spaces. The English words always count.
hangman-other-commands = quit exit help
hangman-not-a-command = { $typed } is not a command. Type stop to quit, or ? for help.
hangman-not-a-command-reverse = { $typed } is not a command. Type stop to quit, or undo to go back.
hangman-not-one-letter = { $typed } is not one letter. This game takes single letters only.
hangman-wrong-length = { $typed } has { $given } letters. Guess one letter, or a word of { $wanted }.
hangman-repeat = { $typed } is a repeat: you have already tried it. Try another.
hangman-other-answer = { $typed } fits too, but I want another word. Try again.
hangman-wrong-article = { $typed } does not begin with my word's article. Type the word alone.
hangman-no-help = "?" gives no help in this game. Guess a letter or the word.
hangman-last-life = "?" would cost your last life. Guess a letter or the word.
hangman-not-now = { $typed } is not needed now. Just press Enter.
hangman-not-a-command-now = { $typed } is not a command. Type stop to quit, or press Enter to go on.
hangman-bad-secret = That cannot be the word: { $cause }.
hangman-no-move-to-undo = There is no move to take back.
hangman-no-undo = A guess can be taken back only in a lesson or a match.
hangman-no-match = There are no teams in this game.
hangman-no-such-team = Type /points, a team's name and a number, like this: /points Owls 5

## When the program guesses

hangman-not-a-length = { $typed } is not a length. Type a number from { $min } to { $max }.
hangman-not-an-answer = { $typed } is not an answer. Type positions (2 5), a pattern (_e__e), no or undo.
hangman-contradiction = { $typed } cannot be right: { $cause }. Answer again, or type undo.
hangman-no-such-position = the positions are 1 to { $length }
hangman-pattern-length = the word has { $length } letters
hangman-position-taken = you said that position { $position } is { $letter }
hangman-not-said-before = no earlier answer put { $letter } at position { $position }
hangman-no-letter-left = no other letter is left for the blanks
hangman-nothing-to-undo = There is nothing to undo yet. Type the number of letters.
hangman-answers-fit = All your answers fit { $word }. Well played!
hangman-misfit-length =
    { $count ->
        [one] But { $word } has 1 letter, and you said { $said }.
       *[other] But { $word } has { $count } letters, and you said { $said }.
    }
# $said and $actual are positions, such as "2, 5".
hangman-misfit-absent = But { $word } has no { $letter }, and you put it at { $said }.
hangman-misfit-denied = But { $word } has { $letter } at { $actual }, and you said no.
hangman-misfit-moved = But { $word } has { $letter } at { $actual }, and you put it at { $said }.

## Options that cannot be used

hangman-bad-length = a length must be an integer above 2
hangman-minimum-of-two = a given minimum must be above 2; leave the option out for a minimum of 2
hangman-bad-lives = lives must be an integer from 1 to { $most }
hangman-bad-rounds = the rounds must be a number above 0, or "all"
hangman-bad-points = points must be a whole number, 0 or more
hangman-bad-value = { $value } is not one of the possible values
hangman-needs-option = --{ $option } has no effect without --{ $needed }
hangman-team-count = give { $min } to { $max } names, separated by commas, such as Owls,Foxes
hangman-team-empty = one of the teams has no name
hangman-team-long = { $name } is too long; a team's name can have up to { $most } characters
hangman-team-twice = two teams are called { $name }
hangman-min-above-max = the minimum length, { $min }, is above the maximum length, { $max }
hangman-instant-needs-screen = --instant needs the full screen, and this game would be in line mode
hangman-classic-has-no-picture = --classic draws no picture, so --picture can only be none
hangman-screen-reader-has-no-picture = --screen-reader draws no picture, so --picture can only be none
hangman-friend-has-no-list = --friend has no list of words, so --rounds needs a number
hangman-no-clues = --clues would have no effect, because none of these words has a clue
hangman-not-a-file = there is no file or folder called { $path }

## --save-missed

hangman-save-exists = { $path } already exists, and is not a file of missed words: { $cause }
hangman-save-failed = cannot save the missed words in { $path }: { $cause }
hangman-saved =
    { $count ->
        [0] No words were missed, so { $path } was not saved.
        [one] Saved 1 word in { $path }.
       *[other] Saved { $count } words in { $path }.
    }
hangman-saved-nothing-new = No words were missed, so { $path } is as it was.

## --progress, --speak

hangman-progress-failed = cannot keep your progress in { $path }: { $cause }
hangman-progress-bad-box = in line { $line }, the box { $text } is not a number from 1 to 5
hangman-file-named-twice = { $path } is named for two uses, and one would spoil the other; choose two names
hangman-record-not-a-file = that is not the name of a file
hangman-record-full = it would grow past the limit of { $mib } MiB; delete some rows, or choose another name
hangman-record-not-unicode = it was not saved as UTF-8, so its accents could be misread; open it in your spreadsheet, choose Save As, and pick "CSV UTF-8"
hangman-record-no-header = line 1 must name the columns { $columns }; if it is another kind of file, choose another name
hangman-record-holds-progress = it is a progress file; choose another name
hangman-progress-ambiguous-date = in line { $line }, the date { $text } does not show which number is the day and which is the month; write the dates with the year first, as in 2027-01-31
hangman-progress-bad-date = in line { $line }, { $text } is not a date; write it as in 2027-01-31
hangman-no-voice-on-linux = to say words aloud, install { $program }; on Debian or Ubuntu, type: sudo apt install { $program }
hangman-no-voice = to say words aloud, { $program } must be installed in a folder of PATH
hangman-nothing-to-say = there is no word to say now; words are said with --speak before or --speak after
