### --spell: spelling rounds, and learning new words.

hangman-spell-opening =
    Type the whole word. Your first answer is the one that counts.
    Type ? to see the blanks, or stop to quit.
# Each question has at most 38 characters.
hangman-spell-ask = Spell the word:
hangman-spell-ask-copy = Type it once, or press Enter:
hangman-spell-price = ? shows the blanks, and the word counts as missed.
# A key, a colon, and what the key does, in at most 26 characters.
hangman-spell-key-answer = Enter: check
hangman-spell-key-blanks = ?: I don't know
hangman-spell-key-skip = Enter: go on
hangman-spell-key-erase = ⌫: erase
hangman-spell-look = Look at the word. It is covered when you start to type.
hangman-spell-with-article = Type it with its article.
hangman-spell-accents = To type an accent: { $aids }
hangman-spell-new-word = New word: { $word }
hangman-spell-came-back = Try this word once more.
hangman-spell-passed = Guess letters to find the word.
hangman-spell-wrong = That is not right. Guess letters to find the word.
hangman-spell-wrong-accent = Only the accent was wrong. Guess letters to see it.
hangman-spell-wrong-article = Only the article was wrong. Finish the word to see it.
hangman-spell-found = You found it.
hangman-spell-typed = You wrote: { $word }
hangman-spell-wanted = Should be: { $word }
hangman-spell-capitals = Look at the capital letters: { $word }
hangman-spell-copied = That is right.
hangman-spell-copied-but-capitals = That is right, apart from the capital letters.
hangman-spell-not-a-word = That does not count. Type the word, in the letters of its language.
hangman-spell-needs-article = That is the word. Now type it with the article for "the".
hangman-spell-word-alone = This list has no article for the word. Type the word alone.
# For a screen reader. Each argument is some letters, one by one.
hangman-spell-left-out = You left out { $wanted }.
hangman-spell-too-many = You wrote an extra { $typed }.
hangman-spell-in-place-of = You wrote { $typed } in place of { $wanted }.
hangman-spell-cannot-cover = { $word } has no clue, and in line mode it cannot be shown and then covered. Add --speak before or --borrow-clues, or play on the full screen.
hangman-spell-help = Spell each word from its clue or its sound. Only the first answer scores, and hangman then helps you find the word
hangman-spell-menu = Spell the words
hangman-spell-way = spelling

## --new-words

hangman-new-words-help = With --spell and --progress, teach at most N new words in a day. Default: { $count }
hangman-new-words-menu = New words a day
hangman-new-words-bad = give a number of words, or 0 for none
hangman-new-words-none-left = all of these words are new, and no more new words come today; come back tomorrow, or allow more with --new-words
