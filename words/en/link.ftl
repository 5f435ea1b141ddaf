### Homework as a link, and the site that plays it.

## `hangman link`

link-help = Print homework as a link, which pupils open on any device
link-help-title = The homework's name. Default: the name of the word list, or the topics
link-help-seed = The same seed gives the same words in the same order. Default: one that follows from the title
link-help-site = The site that plays the link, such as your school's copy
link-title = Homework
link-no-site = this version of hangman has no site of its own; give --site with the address of a copy of the site
link-bad-site = the site must be a web address with no space, accent, ? or #, such as https://school.example/hangman
link-too-long = a link holds at most { $most } characters, and these words need more; take fewer words with --rounds, or write a file with hangman export

## On paper

link-scan = Scan to play
link-for-pupils = The link for your pupils
link-left-out = The sheet has no link, because these words are too many for one.

## The menu

link-menu = Make a link
link-menu-ask-site = This version of hangman has no site of its own. Type the address of a copy of the site, such as https://school.example/hangman.
link-menu-ask = Type a name for the homework, such as week12.
link-menu-too-long = These words are too many for a link. Choose a shorter Lesson first, or make a file with Make homework.
link-file-suffix = link
link-menu-made = The link is copied, if your terminal allows it. It is also on your sheet, with a QR code and the answers: { $path }

## A link that the site cannot play

site-refused = This link does not work
site-damaged = A part of it is missing or was changed. Copy the whole link, or ask your teacher to send it again.
site-too-new = It was made by a newer hangman than this site knows. Tell your teacher that the site needs an update.

## The site's front page

site-about = The word game for your terminal. It is free, and needs no account.
site-for-players = Play alone or in teams, with thousands of words and clues.
site-for-learners = Learn a language. The words that you miss come back.
site-for-teachers = Teach with your own word list, and hand out homework as a link.
site-try = Try a few words
site-install = Install it on a computer
site-paste = Paste this into a terminal. Then open a new one, and type hangman.
site-from-source = Run this in the folder of the source code. It needs Rust.
site-other-ways = Other ways to install
site-guide = Guide for teachers
site-source = Source code
site-page-language = Language of this page
