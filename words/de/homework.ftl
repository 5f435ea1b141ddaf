### A model-written translation of words/en/homework.ftl.

homework-show-clue = Hinweis zeigen
homework-buy-letter = Buchstabe für 1 Leben
homework-whole-word = Ganzes Wort
homework-guess = Raten
homework-cancel = Abbrechen
homework-erase = Buchstaben löschen
homework-listen = Anhören
homework-next-word = Nächstes Wort
homework-see-score = Zum Ergebnis
homework-print = Arbeitsblatt drucken
homework-restart = Neu anfangen
homework-practise = Diese Wörter üben
homework-copy = Ergebnis kopieren

homework-letters = Buchstaben
homework-right = richtig
homework-wrong = falsch
homework-won = Geschafft!
homework-lost = Diesmal nicht. Das Wort war:
homework-practice = Übung: { $round } von { $total }
homework-not-letters = { $typed } geht nicht. Nimm die Buchstaben unten.
homework-repeat = { $typed } hast du schon versucht.
homework-wrong-length = { $typed } hat { $given } Buchstaben. Das Wort hat { $wanted }.
homework-other-answer = { $typed } passt auch, aber wir suchen ein anderes Wort.
homework-last-life = Ein Buchstabe würde dein letztes Leben kosten.
homework-ask-restart = Noch einmal beim ersten Wort anfangen? Deine Antworten werden gelöscht.

homework-all-right = Alle Wörter richtig. Wunderbar!
homework-well-done = Gut gemacht!
homework-keep-going = Du bist fertig! Mit etwas Übung wird es leichter.
homework-all-practised = Jetzt hast du alle Wörter geschafft. Gut gemacht!
homework-to-practise = Wörter zum Üben
homework-for-teacher = Für deine Lehrkraft
homework-name = Name
homework-named = Name: { $name }
homework-practice-score = Letzte Übung: { $won } von { $played } richtig
homework-attempt = Versuch: { $attempt }
homework-copied = Kopiert. Füge es in eine Nachricht ein.
homework-copy-by-hand = Das Ergebnis ist markiert. Kopiere es.

homework-preview-note = Das ist das Arbeitsblatt. Öffne zum Spielen die Datei oder ihren Link in einem Browser, in dem JavaScript an ist.
homework-instruction = Schreibe jedes Wort auf, mit einem Buchstaben in jedem Kästchen.

homework-help-export = Eine Hausaufgabe als Webseite oder die Wörter als CSV speichern
homework-help-file = Die neue Datei mit der Endung .html oder .csv
homework-help-force = Die Datei ersetzen, wenn es sie schon gibt
homework-help-seed = Derselbe Startwert ergibt dieselben Wörter in derselben Reihenfolge
homework-help-rounds = Nur N der Wörter nehmen. Standard: alle
homework-help-difficulty = Wie selten die Buchstaben des Wortes sind. Standard: alle Stufen
homework-help-speak = Wann die Seite das Wort vorlesen kann: vor dem Raten, als Diktat (before), oder erst danach (after). Standard: after
homework-wrote =
    { $count ->
        [one] 1 Wort gespeichert in { $path }
       *[other] { $count } Wörter gespeichert in { $path }
    }
homework-options-last = schreibe die Optionen ans Ende, etwa so: hangman export woche12.html --words woche12.xlsx
homework-bad-ending = der Name { $path } muss auf .html enden (Webseite) oder auf .csv (Tabelle)
homework-too-many = auf eine Seite passen höchstens { $most } Wörter, und diese hätte { $count }; gib --rounds mit einer kleineren Zahl an, etwa --rounds 20
homework-exists = { $path } gibt es schon; wähle einen anderen Namen, oder ersetze die Datei mit --force
homework-write-failed = { $path } kann nicht geschrieben werden: { $cause }

homework-menu = Hausaufgabe erstellen
homework-menu-ask = Gib der Seite einen Namen, etwa woche12.html. Für eine Tabelle endet er auf .csv.
homework-menu-too-many = Auf eine Seite passen höchstens { $most } Wörter, hier sind es { $count }. Wähle zuerst eine Lektion oder ein Thema.
homework-menu-exists = { $path } gibt es schon. Gib einen anderen Namen ein.
homework-menu-made = Öffne die Datei zum Ausprobieren, und gib sie dann deiner Klasse.
