hangman-spell-opening =
    Schreibe das ganze Wort. Deine erste Antwort zählt.
    Tippe ? für die Lücken oder stop zum Beenden.
hangman-spell-ask = Schreibe das Wort:
hangman-spell-ask-copy = Schreib es ab oder drücke Enter:
hangman-spell-price = ? zeigt die Lücken, und das Wort zählt als falsch.
hangman-spell-key-answer = Enter: prüfen
hangman-spell-key-blanks = ?: weiß ich nicht
hangman-spell-key-skip = Enter: weiter
hangman-spell-key-erase = ⌫: löschen
hangman-spell-look = Sieh dir das Wort an. Sobald du tippst, wird es verdeckt.
hangman-spell-with-article = Schreibe es mit seinem Artikel.
hangman-spell-accents = So tippst du Akzente: { $aids }
hangman-spell-new-word = Neues Wort: { $word }
hangman-spell-came-back = Versuche dieses Wort noch einmal.
hangman-spell-passed = Rate Buchstaben, um das Wort zu finden.
hangman-spell-wrong = Das stimmt nicht. Rate Buchstaben, um das Wort zu finden.
hangman-spell-wrong-accent = Nur der Akzent oder Umlaut war falsch. Rate jetzt Buchstaben.
hangman-spell-wrong-article = Nur der Artikel war falsch. Löse das Wort, um ihn zu sehen.
hangman-spell-found = Du hast es gefunden.
hangman-spell-typed = Deine Antwort: { $word }
hangman-spell-wanted = Richtig wäre: { $word }
hangman-spell-capitals = Achte auf große und kleine Buchstaben: { $word }
hangman-spell-copied = Das stimmt.
hangman-spell-copied-but-capitals = Das stimmt, bis auf die Groß- und Kleinschreibung.
hangman-spell-not-a-word = Das zählt nicht. Schreibe das Wort mit den Buchstaben seiner Sprache.
hangman-spell-needs-article = Das ist das Wort. Schreibe es jetzt mit dem bestimmten Artikel.
hangman-spell-word-alone = Diese Liste hat keinen Artikel für das Wort. Schreibe nur das Wort.
hangman-spell-left-out = Es fehlt { $wanted }.
hangman-spell-too-many = Du hast { $typed } zu viel geschrieben.
hangman-spell-in-place-of = Du hast { $typed } statt { $wanted } geschrieben.
hangman-spell-cannot-cover = { $word } hat keinen Hinweis, und der Zeilenmodus kann es nicht zeigen und dann verdecken. Gib --speak before oder --borrow-clues an, oder spiele im Vollbild.
hangman-spell-help = Jedes Wort nach Hinweis oder Gehör schreiben. Nur die erste Antwort zählt, danach hilft das Spiel, das Wort zu finden
hangman-spell-menu = Wörter schreiben
hangman-spell-way = Rechtschreibung

## --new-words

hangman-new-words-help = Mit --spell und --progress höchstens N neue Wörter am Tag lernen. Standard: { $count }
hangman-new-words-menu = Neue Wörter/Tag
hangman-new-words-bad = gib eine Anzahl von Wörtern an, oder 0 für keine
hangman-new-words-none-left = alle diese Wörter sind neu, und heute kommen keine neuen mehr; komm morgen wieder oder erlaube mit --new-words mehr
