### The results that pupils send back, and the teacher's sheet.

## The command

results-help = Die Ergebnisse auswerten, die die Klasse geschickt hat
results-help-files = Dateien, Ordner, gespeicherte E-Mails oder die Tabelle eines Formulars. Standard: die Standardeingabe
results-help-table = Eine Tabelle mit Namen und Wörtern als CSV-Datei schreiben
results-help-force = Die Tabelle ersetzen, wenn es sie schon gibt
results-help-save-missed = Die Fehlerwörter in einer CSV-Datei sammeln, die du mit --words spielen kannst. Die schwersten stehen zuerst
results-help-words = Die Wortliste der Hausaufgabe, um die Fehlerwörter mit ihren Hinweisen zu speichern
results-no-input = nenne die Dateien oder den Ordner mit den Ergebnissen, zum Beispiel: hangman results Downloads/woche12
results-none = kein Ergebnis konnte gezählt werden
results-some-unread = einige Dateien konnten nicht gelesen werden, daher fehlen vielleicht Ergebnisse
results-holds-results = { $path } enthält Ergebnisse; wähle einen anderen Namen
results-bad-ending = der Name { $path } muss auf .csv enden
results-wrote-table = Tabelle in { $path } geschrieben

## The tables

results-heading =
    { $title }: { $pupils ->
        [one] 1 Abgabe
       *[other] { $pupils } Abgaben
    }, { $words ->
        [one] 1 Wort
       *[other] { $words } Wörter
    }
results-name = Name
results-no-name = (ohne Namen)
results-first = Erster Versuch
results-best = Bester Versuch
results-attempts = Versuche
results-count-with-help = { $count } mit Hilfe
results-count-not-played = { $count } offen
results-several-names = { $names }: Dieselbe Arbeit kam unter mehreren Namen. Sie zählt einmal.
results-repeated-name = { $name } hat mehrere Zeilen. Mehrere heißen so, oder jemand hat zwei Geräte benutzt.
results-word = Wort
results-missed-by = Nicht gewusst
results-with-help = Mit Hilfe
results-wrong-spellings = Schreibfehler

## The spreadsheet

results-homework = Hausaufgabe
results-words = Wörter
results-first-with-help = Erster: mit Hilfe
results-first-played = Erster: gespielt
results-best-with-help = Bester: mit Hilfe
results-cell-without-help = richtig
results-cell-with-help = mit Hilfe
results-cell-missed = nicht gewusst
results-cell-not-played = nicht gespielt

## What was not counted

results-in-file = { $path }: { $problem }
results-no-result = Es wurde kein Ergebnis gefunden.
results-unknown-format = Diese Datei kann nicht gelesen werden. Speichere ihren Text als .txt oder .eml, oder entpacke sie.
results-joined-mails = Hier hängen mehrere E-Mails aneinander, darum können einige fehlen. Gib jede als eigene Datei an.
results-too-large = Das ist größer als die erlaubten { $mib } MiB und wurde nicht gelesen.
results-too-many-files = Dieser Ordner hat mehr als { $most } Dateien und wurde nicht gelesen.
results-unreadable = Das kann nicht gelesen werden: { $cause }.
results-not-counted = Ein Ergebnis zählt nicht: { $cause }.
results-not-counted-of = Das Ergebnis von { $name } zählt nicht: { $cause }.
results-no-start = Sein Anfang wurde abgeschnitten
results-no-end = Sein Ende wurde abgeschnitten
results-changed = Es wurde geändert, nachdem die Seite es geschrieben hat
results-newer = Es braucht eine neuere Version von hangman

## The screen

results-menu = Ergebnisse der Klasse
results-how = Füge die Ergebnisse ein, alle zusammen oder einzeln. Oder tippe den Namen einer Datei oder eines Ordners und drücke Enter.
results-no-result-in = { $text } ist kein Ergebnis, keine Datei und kein Ordner.
results-key-done = Esc: speichern oder verlassen
results-go-on = Weitere Ergebnisse einfügen
results-save-table = Die Tabelle speichern
results-save-missed = Die Fehlerwörter speichern
results-leave = Verlassen und Ergebnisse verwerfen
results-ask-name = Tippe einen Namen für die CSV-Datei.

## The teacher's sheet

key-help = Auch das Lösungsblatt mit den Antworten in diese .html-Datei schreiben
key-bad-ending = der Name { $path } muss auf .html enden
key-wrote = Lösungsblatt in { $path } geschrieben
key-file-suffix = Lösungen
key-heading = Lösungen, für die Lehrkraft
key-other-answers = Passt auch: { $words }
