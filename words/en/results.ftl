### The results that pupils send back, and the teacher's sheet.

## The command

results-help = Add up the homework results that pupils sent
results-help-files = Files, folders, saved e-mails or a form's spreadsheet. Default: standard input
results-help-table = Write pupils by words as a CSV file
results-help-force = Replace the table if it exists
results-help-save-missed = Add the missed words to a CSV file that --words can play, the hardest first
results-help-words = The homework's word list, to save the missed words with their clues
results-no-input = name the files or the folder with the results, as in: hangman results Downloads/week12
results-none = no result could be counted
results-some-unread = some files could not be read, so results may be missing
results-holds-results = { $path } holds results; choose another name
results-bad-ending = the name { $path } must end in .csv
results-wrote-table = Wrote the table to { $path }

## The tables

results-heading =
    { $title }: { $pupils ->
        [one] 1 pupil
       *[other] { $pupils } pupils
    }, { $words ->
        [one] 1 word
       *[other] { $words } words
    }
results-name = Name
results-no-name = (no name)
results-first = First score
results-best = Best score
results-attempts = Attempts
# Won with bought letters.
results-count-with-help = { $count } with help
results-count-not-played = { $count } not played
results-several-names = { $names }: the same work came under more than one name. It counts once.
results-repeated-name = { $name } has more than one row. Pupils may share the name, or one pupil used two devices.
results-word = Word
results-missed-by = Missed by
results-with-help = With help
results-wrong-spellings = Wrong spellings

## The spreadsheet

results-homework = Homework
results-words = Words
results-first-with-help = First: with help
results-first-played = First: played
results-best-with-help = Best: with help
results-cell-without-help = right
results-cell-with-help = with help
results-cell-missed = missed
results-cell-not-played = not played

## What was not counted

results-in-file = { $path }: { $problem }
results-no-result = No result was found.
results-unknown-format = This file cannot be read. Save its text as .txt or .eml, or unpack it.
results-joined-mails = Several e-mails are joined here, so some may not be counted. Give each as a file of its own.
results-too-large = This is larger than the limit of { $mib } MiB, and was not read.
results-too-many-files = This folder has more than the limit of { $most } files, and was not read.
results-unreadable = This cannot be read: { $cause }.
results-not-counted = A result is not counted: { $cause }.
results-not-counted-of = The result of { $name } is not counted: { $cause }.
results-no-start = its start was cut off
results-no-end = its end was cut off
results-changed = it was changed after the page wrote it
results-newer = it needs a newer version of hangman

## The screen

# At most 36 characters.
results-menu = Class results
results-how = Paste your pupils' results, all at once or one by one. Or type the name of a file or folder, and press Enter.
results-no-result-in = { $text } is no result, and no file or folder.
results-key-done = Esc: save or leave
results-go-on = Paste more results
results-save-table = Save the table
results-save-missed = Save the missed words
results-leave = Leave, and forget these results
results-ask-name = Type a name for the CSV file.

## The teacher's sheet

key-help = Also write the teacher's sheet, with the answers, to this .html file
key-bad-ending = the name { $path } must end in .html
key-wrote = Wrote the teacher's sheet to { $path }
# It is added to the homework's name: week12-answers.html.
key-file-suffix = answers
key-heading = Answers, for the teacher
key-other-answers = Also fits: { $words }
