### Messages that all three programs use.

## Scripts rely on these lines.

thanks = Thanks for playing!
error = error:
play-again = Play again? (y/n)
you-won = You won!
you-lost = You lost.

## Language

language-name = English
language-name-in-english = English
# Shown in the system's language, on a screen that is in English. At most 38 characters.
language-hint = In English: --language { $code }

## Input

# What else means yes and no, in lower case and separated by spaces. y and n always do.
answers-yes = y
answers-no = n
# The quotation marks around a word, or around what was typed.
quoted = "{ $text }"
not-yes-or-no = Please type y or n, not { $typed }.
input-not-utf8 = { $typed } is not UTF-8 text. Type plain letters or digits.
input-too-long = { $typed } is too long. A line may have up to { $kib } KiB.
too-small = The terminal is too small. Make it at least { $width }x{ $height } to continue.
press-enter-to-close = Press Enter to close this window.
file-not-found = No such file or directory
file-not-allowed = Permission denied

## The options that all three programs have

help-help = Print help. -h prints a summary
help-version = Print the version
help-language = The language of the game. Default: en
help-interface = The language of the messages, if it should differ from --language
help-screen-reader = Play with a screen reader: plain lines, no pictures, and sentences that say what changed
help-seed = Repeat a game: the same seed and the same moves give the same game
help-plain = Play in plain lines. The full screen is not drawn
help-color = When to use colour
help-generate = Print the man page, or the completions for a shell
help-generate-what = What to print
help-setup = Install the man pages and Tab completion for this user
help-setup-remove = Remove what setup installed
