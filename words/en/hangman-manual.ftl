### hangman's help and man page. Keep lines to about 76 characters in the first two messages.

hangman-how-to-play =
    Type a letter or the whole word, then press Enter. A right letter is shown
    in all its places, and a wrong guess costs a life. Repeats and typing
    mistakes cost nothing. Complete the word with a life left to win.

    Type ? for the clue, which is free. After that, each ? shows a letter and
    costs a life. Type stop to quit. Ctrl-C ends the round. On the full screen,
    Esc opens the menu.

    With --spell, you first type the whole word, with its accents. Only that
    first answer scores. If it is wrong, or you type ?, you guess letters to
    find the word.
hangman-examples =
    hangman --vocabulary beginner --clues
      A learner's first words, each with its clue.

    hangman --language de --interface en --vocabulary beginner --spell --progress my.csv
      Learn German from English: ten new words a day, and each back when it is due.

    hangman --topic animals --picture balloons
      Animals, and a gentler picture.

    hangman --words spelling.csv --rounds all --save-missed again.csv
      A lesson on this week's list, which saves the missed words.

    hangman export week12.html --words spelling.csv --clues
      A web page on which pupils play this week's list at home.

    hangman --teams Owls,Foxes --rounds 10
      A match of ten words between two teams.

    hangman --reverse
      Let the program guess your word.
hangman-heading-classroom = Lessons and matches
hangman-man-classroom =
    With --rounds, one round follows another with no question between them. At the end, or when you
    quit, the program shows the score and the missed words, and offers to practise those. A word that
    you quit on counts only if you had made a guess at it.

    With --save-missed, each missed word is added with its clue and topic to a CSV file, and no word
    twice. The file is made when the first word is missed. Any file that hangman did not write in
    this form is refused.

    With --teams, the first team starts, and the turn passes after each guess that counts. A team gets
    a point for each place in the word that its guess fills. The lives are shared. A letter bought
    with ? scores nothing, and the turn stays.

    /undo takes back a move, as far as the start of the round. In a match, /pass passes the turn,
    and /points NAME N corrects a team's points. On the full screen, the keys for these are <, > and
    =.
hangman-heading-spelling = Spelling
hangman-man-spelling =
    With --spell, a round gives the clue, the translation or the voice, and no blanks. A right
    first answer wins. After any other, or ?, the round goes on as usual, but the word is
    missed. You then see where your answer was wrong, and type the word once more. Enter alone
    skips that.

    Accents, spaces, hyphens and apostrophes count. Capitals do not. An article may be given,
    and must then be right. To type an accent, put a sign after its letter: e/ is é, e^ is ê, u:
    is ü, n~ is ñ and c; is ç. The game shows the signs that your words need.

    A word with no clue and no voice is shown, and is covered when you start to type. That needs
    the full screen. In a match, each team has a whole word, for one point.
hangman-heading-learning = Learning a language
hangman-man-learning =
    --language chooses the language that you are learning, and --interface the one that you speak.
    When they differ, a translation comes with the clue and after the round. A noun is shown with
    its article.

    With --progress, words that are due come first, then new ones, and the rest only if you ask
    to go on. A word is in one of five boxes, and is due after 1, 3, 7, 14 or 30 days. It moves
    up when it is due and you win it with no wrong guess and no bought letter. With one or two
    wrong letters it stays. Otherwise it goes back to the first box.

    With --spell too, new words are taught before they are asked, at most 10 in a day. A missed
    word comes back until it is right, but only the day's first answer moves its box. From the
    third box on, a noun is asked with its article.

    --speak runs espeak-ng on Linux, say on macOS and PowerShell on Windows. /say, or ! on the full
    screen, says the word again, more slowly.
hangman-heading-difficulty = Difficulty
hangman-man-difficulty =
    A word's score rises with its length, and with how rare its letters are in its language. The third
    of a list with the lowest scores is easy, the middle third is medium, and the rest is hard. A short
    easy word can still be difficult to guess, because it has few letters to find. For words that a
    learner knows, use --vocabulary.

    No word comes twice until all the words that fit have been played.
hangman-heading-word-lists = Your own word lists
hangman-man-word-lists =
    A list can be a text or CSV file, a spreadsheet (.xlsx, .xls, .ods), a .docx, JSON, YAML, Markdown, a KHangMan
    file, Anki's text export or a Hunspell dictionary. Put a word or a phrase on each line. A clue can
    follow in a second column, or after a dash or a colon. A header can name the columns Word, Clue and
    Topic, in any order. In a spreadsheet with several sheets, each sheet is a topic.

    In the menu, Word list shows the file as a table, beside the words that will be played. There you
    can say what each column is, leave out rows, and save the result as a CSV file. For an e-mail, a PDF
    or a web page, choose "Type or paste words".

    When a file could be read in more than one way, hangman says which way it chose. Change that with
    --columns, --header-rows, --sheet or --separator, and add --list to see the result. Skipped lines are reported too.

    Accented letters count as plain ones, unless --language makes them letters of their own, such as
    ñ in Spanish. Other alphabets work too. A word has 2 to 999 letters, and a file up to 16 MiB.
hangman-heading-other-ways = Other ways to play
hangman-man-other-ways =
    Only one of --classic, --friend, --daily, --evil and --reverse can be given. An option that would
    have no effect is an error.

    With --friend, the player who types the word can add a clue after a colon, as in "otter: it swims".

    With --reverse, give the length of your word. Answer each guess with the letter's positions (2 5),
    with the pattern (_e__e), or with no. Type undo to take an answer back.

    With --daily, everyone with this version gets the same word for each language and level on the same
    local date. In the line to share, + is a right guess, - a wrong one and ? a bought letter.

    With --instant, a letter key guesses at once, and Enter opens a field for a whole word.
hangman-man-environment =
    TZ
      The time zone whose date picks the word of --daily.
