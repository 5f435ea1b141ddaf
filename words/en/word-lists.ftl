### Messages about words, languages and the player's own word list.
### Options (--columns), their values (word, clue, words, none, space) and the header names
### Word, Clue and Topic stay in English in every language.

## Why a text cannot be a word. These follow a colon.

hangman-holds = it contains { $character }, and only letters, spaces and punctuation can be played
hangman-length =
    { $count ->
        [one] it has 1 letter, and a word needs { $min } to { $max }
       *[other] it has { $count } letters, and a word needs { $min } to { $max }
    }
hangman-too-long = it is longer than { $max } letters, spaces and punctuation marks

## Languages

# $aids is a list such as "a: = ä, o: = ö".
hangman-typing-hint = You can type { $aids }
hangman-typing-hint-instant = After Enter, you can type { $aids }
hangman-language-unknown = there is no language { $code }; the languages are { $codes }
hangman-language-no-words = there are no built-in words for --language { $code }; add --words FILE to play your own list, or choose one of { $codes }
hangman-language-bad-line = { $file }, from HANGMAN_GAMES_LANGUAGE, has a line that cannot be used: { $line }

## No word fits the options. $group is made of the "of" messages, joined by "and".

hangman-none-that-long = no word reaches the minimum length of { $min }; the longest has { $longest } letters
hangman-no-such-topic =
    { $count ->
        [0] there is no topic { $topic }; this list has no Topic column, or it is empty
       *[other] there is no topic { $topic }; the topics are { $topics }
    }
hangman-none-with-vocabulary = --vocabulary cannot be used, because these words have no vocabulary levels
hangman-none-in-group = there is no word of { $group }
hangman-none-of-lengths = no word of { $group } is within those lengths; its words have { $lengths } letters
hangman-of-level = level { $level }
hangman-of-vocabulary = vocabulary { $vocabulary }
hangman-of-topic = topic { $topic }
hangman-of-list = the list
hangman-and = and
hangman-range = { $first } to { $last }

## A file that cannot be used. Each cause follows the colon of hangman-file-unusable.

hangman-bad-separator = give the text between the columns, or newline, space, tab or none
hangman-file-unusable = cannot use the word list { $path }: { $cause }
hangman-bad-columns = --columns must name word once, and clue and topic at most once, or be just words
hangman-file-folder = it is a folder, not a file
hangman-file-too-large = it is larger than the limit of { $mib } MiB
hangman-file-unpacks-too-large = when unpacked, it is larger than the limit of { $mib } MiB; copy the words to a new file
hangman-file-too-many-cells = it has more than the limit of { $most } cells, counting empty ones; copy the words to a new spreadsheet
hangman-file-document = it is a document or an archive, not a list; copy its words, and choose "Type or paste words" in the menu
hangman-file-binary = it is a binary file, not text; save it as CSV or as text in UTF-8
hangman-file-undecodable = line { $line } is not valid { $encoding } text; save the file as UTF-8, or use --encoding
hangman-file-damaged = it cannot be read as a { $format } file ({ $cause })
hangman-file-separator-unused = --separator is only for text or a single column, as is --row-separator, and this is a { $format } file
hangman-file-column-twice = the header in line { $line } has two columns called { $name }; rename one, or use --columns
hangman-file-no-word-column = the header in line { $line } does not say which column has the words; call it Word, or use --columns
hangman-bad-row-separator = give the text between the rows, such as ;
hangman-bad-header-rows = give a number of rows, or 0 for none
hangman-bad-encoding = give the name of an encoding, such as utf-8, windows-1252 or macintosh
hangman-file-anki-package = it is an Anki package; in Anki, choose File, Export, "Notes in Plain Text", and use that file
hangman-file-pdf = it is a document in PDF; open it, copy the words, and choose "Type or paste words" in the menu
hangman-file-word-processor = it is a document in .rtf, .doc or .odt; save a copy as .docx, or copy the words and choose "Type or paste words" in the menu
hangman-file-password = it has a password; open it, save a copy without the password, and use that
hangman-file-too-deep = its parts are inside each other more than { $most } levels deep
hangman-file-encoding-unused = --encoding is only for text, and this is a { $format } file
hangman-file-no-such-sheet = it has no sheet { $name }; its sheets are { $sheets }
hangman-file-no-clues-to-borrow = this language has no built-in clues to borrow
hangman-file-empty = it is empty, with no words in it
hangman-file-only-header-rows = it has nothing below its header rows
hangman-file-all-skipped = it has no word that can be played; --columns or --separator may help

## Notes on how a file was read

hangman-file-note = { $path }: { $note }
hangman-file-skipped =
    { $count ->
        [one] skipped 1 line or cell:
       *[other] skipped { $count } lines or cells:
    }
hangman-skip = line { $line }, { $text }: { $cause }
hangman-skip-two-things = it looks like two things; put a word and its clue in two columns, or use --separator
hangman-skip-no-word = the row has no word
hangman-skip-duplicate = an earlier row has it under another topic, so it is played only there
hangman-reading-windows-1252 = not UTF-8, so read as Windows-1252, and letters may look wrong
hangman-reading-encoding = not UTF-8, so read as { $encoding }, and letters may look wrong
hangman-reading-dotless-i = took ı and i as one letter; --language tr keeps them apart, as Turkish does
hangman-reading-spaced-words = split its one line into words
hangman-reading-phrases = took each line as one phrase
hangman-reading-header = took line { $line } as the header, and the rows above it as titles
hangman-reading-loose-header = took line { $line } as the header, and found no clues
hangman-reading-word-and-clue = took line { $line } as the header, with words in column { $word } and clues in column { $clue }
hangman-reading-all-words = no header, so took every cell as a word
hangman-reading-no-header = no header, so took column { $word } as words and column { $clue } as clues
hangman-reading-maybe-title = line { $line } may be a title, but is taken as a word
hangman-reading-maybe-no-word = { $text } is played, but may be a heading or an example: it is long and has no clue
hangman-reading-extra-cells = ignored extra cells, first in line { $line }; a clue that contains the separator needs quotes around it
hangman-reading-option = { $note }; { $options } can change that
hangman-reading-or = { $first } or { $last }
hangman-reading-not-yaml = line { $line } is not valid YAML, so read the file as plain text
hangman-reading-sheets = read all its sheets, tables or lists: { $sheets }
hangman-reading-hidden-sheets = left out what is hidden: { $sheets }
hangman-reading-other-text = read its lists and tables, and left out other text, first in line { $line }
hangman-reading-html = removed HTML, pictures or sounds, first in line { $line }
hangman-reading-maybe-alternating = took each line as a word, though every second line looks like a clue
hangman-reading-maybe-rows = took its one line as one row, though it may hold several
hangman-reading-unpaired = line { $line } was left without a clue, so words and clues may be out of step
hangman-reading-joined-lines = joined several lines into one cell, first at line { $line }
hangman-reading-ditto = a cell in line { $line } is only a quotation mark; it is kept so, and does not repeat the cell above
hangman-reading-lone-header = took { $text } in line { $line } as the header, and not as a word
hangman-reading-listing = took the columns as word, level, topic and clue, and left out the level
hangman-reading-comment = left out line { $line }, { $text }, as a comment, because it starts with #
hangman-reading-ignored = ignored the text in { $columns }
hangman-reading-column = column { $number }
hangman-reading-shortened = { $cut }, first in line { $line }: { $text } is played as { $word }
hangman-cut-marker = left out list marks
hangman-cut-number = left out numbers
hangman-cut-synonyms = took the words after a comma as other answers
hangman-cut-slash = took the words after a slash as other answers
hangman-cut-brackets = left out text in brackets
hangman-reading-not-borrowed = words with no clue to borrow: { $count }
hangman-reading-long-clue = cut clues and topics to { $most } characters, first in line { $line }

## Help for the reading options

hangman-help-header-rows = How many rows at the top of your list are not words. Empty rows do not count
hangman-help-sheet = Read only this sheet, table or list of your file. Give its name or its number
hangman-help-row-separator = The text between the rows of your list, if that is not a line end
hangman-help-encoding = The encoding of your list, such as windows-1252 or macintosh, if its letters look wrong
hangman-help-borrow-clues = Give each word of your list that has no clue the built-in one

## The table screen, which may be only 40 columns wide. In a key's hint, the key before the colon is fixed.

hangman-table-title = Your word list
hangman-table-count =
    { $count ->
        [one] 1 word
       *[other] { $count } words
    }
hangman-table-word = Word
hangman-table-clue = Clue
hangman-table-topic = Topic
hangman-table-skip = Skip
hangman-table-words = Words
hangman-table-every-cell = Every cell is a word
hangman-table-vocabulary = Vocabulary
hangman-table-article = Article
hangman-table-translation = Translation
hangman-table-answers = Other answers
hangman-table-row-header = header
hangman-table-row-heading = heading
hangman-table-row-repeat = joined to the same word above
hangman-table-row-comment = comment
hangman-table-row-left-out = left out
hangman-table-column = Column { $number }
hangman-table-header-rows = Header rows
hangman-table-separator = Separator
hangman-table-row-separator = Rows end at
hangman-table-sheet = Sheet
hangman-table-encoding = Encoding
hangman-table-borrow-clues = Borrow missing clues
hangman-table-swap = Swap word and clue
hangman-table-leave-out = Leave out or keep the row
hangman-table-notes = Notes
hangman-table-no-notes = Nothing is in doubt, and no word was left out.
hangman-table-save = Save as CSV
hangman-table-edit = Change the text
hangman-table-more = More
hangman-table-automatic = automatic
hangman-table-all = all
hangman-table-other-text = other text...
hangman-table-tab = tab
hangman-table-comma = comma
hangman-table-semicolon = semicolon
hangman-table-space = space
hangman-table-newline = next line
hangman-table-none = none
hangman-table-line-end = line end
hangman-table-empty-line = empty line
hangman-table-sign = dash or colon
hangman-table-new-alphabet = change of alphabet
hangman-table-numbers = numbers
hangman-table-gaps = wide gaps
hangman-table-ask-separator = Separator:
hangman-table-ask-name = File name:
hangman-table-save-first = (save the list as CSV first, on its table screen)
hangman-table-saved = Saved as { $path }.
hangman-table-exists = { $path } exists already. Give another name.
hangman-table-not-saved = Cannot save { $path }: { $cause }
hangman-table-no-words = No word can be played yet. Mark a column, and press 1 to make it the word.
hangman-table-no-clue-column = No column is the clue yet.
hangman-table-key-use = Enter: use
hangman-table-key-cancel = Esc: cancel
hangman-table-key-back = Esc: back
hangman-table-key-choose = Enter: choose
hangman-table-key-row = Space: leave out row
hangman-table-key-swap = Tab: swap

## The text area

hangman-text-title = Type or paste words
hangman-text-name = Typed words
hangman-text-how = One word on each line. A clue can follow a dash.
hangman-text-too-long = That is more than { $mib } MiB of text. Save it as a file.
hangman-text-key-done = Esc: done
hangman-text-use = Use these words
hangman-text-go-on = Keep typing
hangman-text-discard = Throw them away
