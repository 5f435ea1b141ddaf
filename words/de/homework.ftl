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
homework-whole-phrase = Ganzer Ausdruck
homework-menu-button = Menü
homework-close = Schließen
homework-result = Dein Ergebnis
homework-earlier = Früheres Ergebnis
homework-study = Wörter ansehen
homework-ready = Ich bin bereit
homework-pupils = Andere Person
homework-start = Anfangen
homework-share = Teilen
homework-save = Als Datei speichern
homework-back-to-game = Zurück zum Spiel
homework-check = Prüfen
homework-pass = Weiß ich nicht
homework-skip = Überspringen
homework-write-again = Noch einmal schreiben
homework-shift = Großbuchstabe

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
homework-ask-restart = Noch einmal beim ersten Wort anfangen? Dein bisheriger Stand bleibt in deinem Ergebnis.
homework-wrong-article = { $typed } hat den falschen Artikel.
homework-two-keys = { $letter } zählt als { $keys }.
homework-no-voice = Dieses Gerät hat keine Stimme für diese Wörter. Rate die Buchstaben.
homework-phrase-dealt = Der Ausdruck hat { $count } Buchstaben.
homework-phrase-right = Ja, das ist der Ausdruck.
homework-phrase-bought = Für ein Leben: Der Ausdruck hat den Buchstaben { $letter }.
homework-phrase-wrong-length = { $typed } hat { $given } Buchstaben. Der Ausdruck hat { $wanted }.
homework-phrase-lost = Diesmal nicht. Der Ausdruck war:

## Spelling

homework-your-answer = Deine Antwort
homework-write-it = Schreibe es. Deine erste Antwort zählt.
homework-listen-and-write = Hör zu und schreibe. Deine erste Antwort zählt.
homework-finding-voice = Eine Stimme wird gesucht …
homework-look-for-no-voice = Dieses Gerät hat keine Stimme. Schau genau hin: Beim Tippen wird es verdeckt.
homework-look-for-no-clue = Es gibt keinen Hinweis. Schau genau hin: Beim Tippen wird es verdeckt.
homework-covered = Schreibe es jetzt aus dem Kopf.
homework-find-it = Suche jetzt Buchstabe für Buchstabe.
homework-needs-article = Schreibe es mit seinem Artikel.
homework-found = Gefunden!
homework-you-wrote = Deine Antwort: { $text }
homework-only-accent = Nur ein Akzent oder Umlaut war falsch.
homework-only-article = Nur der Artikel war falsch.
homework-mind-capitals = Achte auf die Großschreibung: { $text }
homework-copy-it = Schreibe es noch einmal, damit du es dir merkst.
homework-wrong-copy = { $typed } stimmt noch nicht ganz. Versuche es noch einmal.
homework-copied-right = Ja, so schreibt man es.

## Pupils and notices

homework-who-plays = Wer spielt?
homework-new-pupil = Jemand Neues
homework-no-name = Ohne Namen
homework-welcome = Hallo! Bist du jemand anderes?
homework-welcome-name = Hallo, { $name }! Bist du das nicht?
homework-study-first = Neu für dich?
homework-changed = Diese Hausaufgabe wurde geändert und fängt neu an.
homework-unsaved = Deine Arbeit kann hier nicht gespeichert werden. Wenn du die Seite neu lädst oder schließt, ist sie weg.
homework-not-printed = Wenn nichts gedruckt wird, nimm Drucken im Menü des Browsers, oder öffne diese Seite in einem eigenen Tab.

homework-all-right = Alle Wörter richtig. Wunderbar!
homework-well-done = Gut gemacht!
homework-keep-going = Du bist fertig! Mit etwas Übung wird es leichter.
homework-all-practised = Jetzt hast du alle Wörter geschafft. Gut gemacht!
homework-to-practise = Wörter zum Üben
homework-for-teacher = Für deine Lehrkraft
homework-name = Name
homework-practice-score = Letzte Übung: { $won } von { $played } richtig
homework-copied = Kopiert. Füge es in eine Nachricht ein.
homework-copy-by-hand = Das Ergebnis ist markiert. Kopiere es.

## The result. Its wording must have no square brackets.

homework-result-title = Hausaufgabe: { $title }
homework-named = Name: { $name }
homework-result-unaided = Ohne Hilfe: { $words }
homework-result-helped = Mit gekauften Buchstaben: { $words }
homework-result-waiting = Noch nicht gespielt: { $count }
homework-attempt = Versuch { $attempt }: { $counts }
homework-count-unaided = { $count } ohne Hilfe
homework-count-helped = { $count } mit gekauften Buchstaben
homework-count-missed = { $count } nicht geschafft
homework-grade = Deine Lehrkraft hat dein Ergebnis: { $percent } % beim ersten Mal ohne Hilfe richtig.
homework-saved = Schau in deinen Downloads nach. Wenn es fehlt, kopiere das Ergebnis.
homework-not-shared = Teilen geht hier nicht. Kopiere es stattdessen.

homework-preview-note = Das ist das Arbeitsblatt. Öffne zum Spielen die Datei oder ihren Link in einem Browser, in dem JavaScript an ist.
homework-instruction = Schreibe jedes Wort auf, mit einem Buchstaben in jedem Kästchen.

homework-help-export = Eine Hausaufgabe als Webseite, SCORM-Paket oder CSV-Datei speichern
homework-help-file = Die neue Datei mit der Endung .html, .zip oder .csv
homework-help-force = Die Datei ersetzen, wenn es sie schon gibt
homework-help-seed = Derselbe Startwert ergibt dieselben Wörter in derselben Reihenfolge. Standard: einer, der aus dem Dateinamen folgt
homework-help-rounds = Nur N der Wörter nehmen. Standard: alle
homework-help-difficulty = Wie selten die Buchstaben des Wortes sind. Standard: alle Stufen
homework-help-speak = Wann die Seite das Wort vorlesen kann: vor dem Raten, als Diktat (before), oder erst danach (after). Standard: after
homework-wrote =
    { $count ->
        [one] 1 Wort gespeichert in { $path }
       *[other] { $count } Wörter gespeichert in { $path }
    }
homework-options-last = schreibe die Optionen ans Ende, etwa so: hangman export woche12.html --words woche12.xlsx
homework-bad-ending = der Name { $path } muss auf .html enden (Webseite), auf .zip (SCORM-Paket) oder auf .csv (Tabelle)
homework-too-many = auf eine Seite passen höchstens { $most } Wörter, und diese hätte { $count }; gib --rounds mit einer kleineren Zahl an, etwa --rounds 20
homework-exists = { $path } gibt es schon; wähle einen anderen Namen, oder ersetze die Datei mit --force
homework-write-failed = { $path } kann nicht geschrieben werden: { $cause }

homework-menu = Hausaufgabe erstellen
homework-menu-ask = Gib der Seite einen Namen, etwa woche12.html. Für eine Lernplattform endet er auf .zip, für eine Tabelle auf .csv.
homework-menu-too-many = Auf eine Seite passen höchstens { $most } Wörter, hier sind es { $count }. Wähle zuerst eine Lektion oder ein Thema.
homework-menu-exists = { $path } gibt es schon. Gib einen anderen Namen ein.
homework-menu-made = Öffne die Datei zum Ausprobieren, und gib sie dann deiner Klasse.
