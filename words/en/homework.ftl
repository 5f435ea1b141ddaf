### The homework page, and the command that writes it.

## Buttons. Each has at most 22 characters.

homework-show-clue = Show the clue
homework-buy-letter = A letter for 1 life
homework-whole-word = Whole word
homework-guess = Guess
homework-cancel = Cancel
homework-erase = Delete a letter
homework-listen = Listen
homework-next-word = Next word
homework-see-score = See your score
homework-print = Print a worksheet
homework-restart = Start again
homework-practise = Practise these words
homework-copy = Copy the result

## A round. $typed is in quotes already.

homework-letters = Letters
# What a screen reader says of a key that was tried.
homework-right = right
homework-wrong = wrong
homework-won = You got it!
homework-lost = Not this time. The word was:
homework-practice = Practice: { $round } of { $total }
homework-not-letters = { $typed } is not a guess. Use the letters below.
homework-repeat = You have already tried { $typed }.
homework-wrong-length = { $typed } has { $given } letters. The word has { $wanted }.
homework-other-answer = { $typed } fits too, but we want another word.
homework-last-life = A letter would cost your last life.
homework-ask-restart = Start again from the first word? Your answers so far will be lost.

## The end

homework-all-right = Every word right. Wonderful!
homework-well-done = Well done!
homework-keep-going = You finished! Practice will make these easier.
homework-all-practised = Now you have got every word. Well done!
homework-to-practise = Missed words
homework-for-teacher = For your teacher
homework-name = Name
homework-named = Name: { $name }
homework-practice-score = Last practice: { $won } of { $played } right
homework-attempt = Attempt: { $attempt }
homework-copied = Copied. Now paste it into a message.
homework-copy-by-hand = The result is selected. Now copy it.

## The worksheet

homework-preview-note = This is the worksheet. To play the game, open the file or its link in a web browser, with JavaScript on.
homework-instruction = Write each word, with one letter in each box.

## The command

homework-help-export = Write homework as a web page, or the words as a CSV file
homework-help-file = The .html or .csv file to write
homework-help-force = Replace the file if it exists
homework-help-seed = The same seed gives the same words in the same order
homework-help-rounds = Take only N of the words. Default: all of them
homework-help-difficulty = How rare the word's letters are. Default: all levels
homework-help-speak = When the page can say the word: before it is guessed, as dictation, or only after. Default: after
homework-wrote =
    { $count ->
        [one] Wrote 1 word to { $path }
       *[other] Wrote { $count } words to { $path }
    }
homework-options-last = put the options last, as in: hangman export week12.html --words week12.xlsx
homework-bad-ending = the name { $path } must end in .html for a web page, or in .csv for a spreadsheet
homework-too-many = a page holds at most { $most } words, and this one would have { $count }; add --rounds with a smaller number, such as --rounds 20
homework-exists = { $path } already exists; choose another name, or add --force to replace it
homework-write-failed = cannot write { $path }: { $cause }

## The menu

# At most 36 characters.
homework-menu = Make homework
homework-menu-ask = Type a name for the page, such as week12.html. For a spreadsheet, end it in .csv.
homework-menu-too-many = A page holds at most { $most } words, and these settings allow { $count }. Choose a Lesson or a Topic first.
homework-menu-exists = { $path } already exists. Type another name.
homework-menu-made = Open it to try it, and then give the file to your pupils.
