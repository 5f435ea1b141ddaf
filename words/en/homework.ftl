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
homework-whole-phrase = Whole phrase
homework-menu-button = Menu
homework-close = Close
homework-result = Your result
homework-earlier = Earlier result
homework-study = Study the words
homework-ready = I am ready
homework-pupils = Another pupil
homework-start = Start
homework-share = Share
homework-save = Save as a file
homework-back-to-game = Back to the game
homework-check = Check
homework-pass = I don't know
homework-skip = Skip
homework-write-again = Write it once more
homework-shift = Capital letter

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
homework-ask-restart = Start again from the first word? Your score so far stays in your result.
homework-wrong-article = { $typed } has the wrong article.
homework-two-keys = { $letter } counts as { $keys }.
homework-no-voice = This device has no voice for these words, so guess the letters.
homework-phrase-dealt = The phrase has { $count } letters.
homework-phrase-right = Yes, that is the phrase.
homework-phrase-bought = For one life: the phrase has the letter { $letter }.
homework-phrase-wrong-length = { $typed } has { $given } letters. The phrase has { $wanted }.
homework-phrase-lost = Not this time. The phrase was:

## Spelling

homework-your-answer = Your answer
homework-write-it = Write it. Your first answer counts.
homework-listen-and-write = Listen, and write it. Your first answer counts.
homework-finding-voice = Looking for a voice…
homework-look-for-no-voice = This device has no voice for it. So look now: it is covered when you type.
homework-look-for-no-clue = There is no clue for it. So look now: it is covered when you type.
homework-covered = Now write it from memory.
homework-find-it = Now find it letter by letter.
homework-needs-article = Write it with its article.
homework-found = You found it!
homework-you-wrote = You wrote: { $text }
homework-only-accent = Only an accent was wrong.
homework-only-article = Only the article was wrong.
homework-mind-capitals = Mind the capitals: { $text }
homework-copy-it = Write it once more, to remember it.
homework-wrong-copy = { $typed } is not quite it. Try again.
homework-copied-right = Yes, that is how it is written.

## Pupils and notices

homework-who-plays = Who is playing?
homework-new-pupil = Somebody new
homework-no-name = No name
homework-welcome = Welcome back! Not you?
homework-welcome-name = Hello, { $name }! Not you?
homework-study-first = New to you?
homework-changed = This homework has changed, so it starts afresh.
homework-unsaved = Your work cannot be saved here. If you reload or close the page, it is lost.
homework-not-printed = If nothing is printed, use Print in your browser's menu, or open this page in a tab of its own.

## The end

homework-all-right = Every word right. Wonderful!
homework-well-done = Well done!
homework-keep-going = You finished! Practice will make these easier.
homework-all-practised = Now you have got every word. Well done!
homework-to-practise = Words to practise
homework-for-teacher = For your teacher
homework-name = Name
homework-practice-score = Last practice: { $won } of { $played } right
homework-copied = Copied. Now paste it into a message.
homework-copy-by-hand = The result is selected. Now copy it.

## The result. Its wording must have no square brackets.

homework-result-title = Homework: { $title }
homework-named = Name: { $name }
homework-result-unaided = Without help: { $words }
homework-result-helped = With bought letters: { $words }
homework-result-waiting = Not played yet: { $count }
homework-attempt = Attempt { $attempt }: { $counts }
homework-count-unaided = { $count } without help
homework-count-helped = { $count } with bought letters
homework-count-missed = { $count } missed
homework-grade = Your teacher has got your score: { $percent }% right without help, the first time.
homework-saved = Look in your downloads. If it is not there, copy the result.
homework-not-shared = It cannot be shared from here. Copy it instead.

## The worksheet

homework-preview-note = This is the worksheet. To play the game, open the file or its link in a web browser, with JavaScript on.
homework-instruction = Write each word, with one letter in each box.

## The command

homework-help-export = Write homework as a web page, a SCORM package or a CSV file
homework-help-file = The .html, .zip or .csv file to write
homework-help-force = Replace the file if it exists
homework-help-seed = The same seed gives the same words in the same order. Default: one that follows from the file's name
homework-help-rounds = Take only N of the words. Default: all of them
homework-help-difficulty = How rare the word's letters are. Default: all levels
homework-help-speak = When the page can say the word: before it is guessed, as dictation, or only after. Default: after
homework-wrote =
    { $count ->
        [one] Wrote 1 word to { $path }
       *[other] Wrote { $count } words to { $path }
    }
homework-options-last = put the options last, as in: hangman export week12.html --words week12.xlsx
homework-bad-ending = the name { $path } must end in .html for a web page, in .zip for a SCORM package, or in .csv for a spreadsheet
homework-too-many = a page holds at most { $most } words, and this one would have { $count }; add --rounds with a smaller number, such as --rounds 20
homework-exists = { $path } already exists; choose another name, or add --force to replace it
homework-write-failed = cannot write { $path }: { $cause }

## The menu

# At most 36 characters.
homework-menu = Make homework
homework-menu-ask = Type a name for the page, such as week12.html. For a learning platform, end it in .zip, and for a spreadsheet in .csv.
homework-menu-too-many = A page holds at most { $most } words, and these settings allow { $count }. Choose a Lesson or a Topic first.
homework-menu-exists = { $path } already exists. Type another name.
homework-menu-made = Open it to try it, and then give the file to your pupils.
