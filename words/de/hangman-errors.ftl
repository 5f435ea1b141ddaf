### A model-written translation of words/en/hangman-errors.ftl.

hangman-not-a-to-z = { $typed } geht nicht. Tippe Buchstaben von a-z, ? für Hilfe oder stop.
hangman-not-letters = { $typed } geht nicht. Tippe Buchstaben aus der Sprache des Wortes, ? für Hilfe oder stop.
hangman-not-a-key = { $typed } geht nicht. Drücke einen Buchstaben oder Esc für das Menü.
hangman-other-commands = stopp ende beenden hilfe
hangman-not-a-command = { $typed } ist kein Befehl. Tippe stop zum Beenden oder ? für Hilfe.
hangman-not-a-command-reverse = { $typed } ist kein Befehl. Mit stop hörst du auf, mit undo gehst du zurück.
hangman-not-one-letter = { $typed } ist kein einzelner Buchstabe. Hier rätst du immer nur einen.
hangman-wrong-length = { $typed } hat { $given } Buchstaben. Das gesuchte Wort hat { $wanted }.
hangman-repeat = { $typed } hast du schon versucht. Versuche etwas anderes.
hangman-other-answer = { $typed } passt auch, aber gesucht ist ein anderes Wort.
hangman-wrong-article = { $typed } beginnt nicht mit dem Artikel meines Wortes. Tippe nur das Wort.
hangman-no-help = "?" hilft in diesem Spiel nicht. Rate einen Buchstaben oder das Wort.
hangman-last-life = "?" würde dein letztes Leben kosten. Rate einen Buchstaben oder das Wort.
hangman-not-now = { $typed } ist jetzt nicht nötig. Drücke nur Enter.
hangman-not-a-command-now = { $typed } ist kein Befehl. Mit stop hörst du auf, mit Enter geht es weiter.
hangman-bad-secret = Das geht nicht als Wort: { $cause }.
hangman-no-move-to-undo = Es gibt keinen Zug zum Zurücknehmen.
hangman-no-undo = Zurücknehmen geht nur in einer Lektion oder einem Wettspiel.
hangman-no-match = In diesem Spiel gibt es keine Teams.
hangman-no-such-team = Tippe /points, den Namen eines Teams und eine Zahl, etwa so: /points Eulen 5

hangman-not-a-length = { $typed } ist keine Länge. Tippe eine Zahl von { $min } bis { $max }.
hangman-not-an-answer = { $typed } ist keine Antwort. Tippe Stellen (2 5), ein Muster (_e__e), no oder undo.
hangman-contradiction = { $typed } kann nicht stimmen: { $cause }. Antworte neu oder tippe undo.
hangman-no-such-position = es gibt die Stellen 1 bis { $length }
hangman-pattern-length = das Wort hat { $length } Buchstaben
hangman-position-taken = an Stelle { $position } steht schon { $letter }
hangman-not-said-before = bisher stand kein { $letter } an Stelle { $position }
hangman-no-letter-left = für die Lücken bleibt kein Buchstabe übrig
hangman-nothing-to-undo = Es gibt noch nichts zurückzunehmen. Tippe die Zahl der Buchstaben.
hangman-answers-fit = Alle deine Antworten passen zu { $word }. Gut gespielt!
hangman-misfit-length =
    { $count ->
        [one] Aber { $word } hat 1 Buchstaben, und du hast { $said } gesagt.
       *[other] Aber { $word } hat { $count } Buchstaben, und du hast { $said } gesagt.
    }
hangman-misfit-absent = Aber { $word } hat kein { $letter }, und du hast { $said } gesagt.
hangman-misfit-denied = Aber { $word } hat { $letter } an Stelle { $actual }, und du hast Nein gesagt.
hangman-misfit-moved = Aber { $word } hat { $letter } an Stelle { $actual }, und du hast { $said } gesagt.

hangman-bad-length = eine Länge muss eine ganze Zahl über 2 sein
hangman-minimum-of-two = eine angegebene Mindestlänge muss über 2 liegen; ohne die Option ist sie 2
hangman-bad-lives = die Zahl der Leben muss eine ganze Zahl von 1 bis { $most } sein
hangman-bad-rounds = für die Runden gilt nur eine Zahl über 0 oder "all"
hangman-bad-points = Punkte müssen eine ganze Zahl ab 0 sein
hangman-bad-value = { $value } ist keiner der möglichen Werte
hangman-needs-option = --{ $option } hat ohne --{ $needed } keine Wirkung
hangman-team-count = gib { $min } bis { $max } Namen an, durch Kommas getrennt, etwa Eulen,Füchse
hangman-team-empty = eins der Teams hat keinen Namen
hangman-team-long = { $name } ist zu lang; ein Teamname darf bis zu { $most } Zeichen haben
hangman-team-twice = zwei Teams heißen { $name }
hangman-min-above-max = die Mindestlänge { $min } ist größer als die Höchstlänge { $max }
hangman-instant-needs-screen = --instant braucht das Vollbild, und dieses Spiel liefe im Zeilenmodus
hangman-classic-has-no-picture = --classic zeichnet kein Bild, also kann --picture nur none sein
hangman-screen-reader-has-no-picture = --screen-reader zeichnet kein Bild, also kann --picture nur none sein
hangman-friend-has-no-list = --friend hat keine Wortliste, also braucht --rounds eine Zahl
hangman-no-clues = --clues hätte keine Wirkung, denn keins dieser Wörter hat einen Hinweis
hangman-not-a-file = es gibt keine Datei und keinen Ordner namens { $path }

hangman-save-exists = { $path } ist schon vorhanden und ist keine Datei mit Fehlerwörtern: { $cause }
hangman-save-failed = die Fehlerwörter lassen sich nicht in { $path } speichern: { $cause }
hangman-saved =
    { $count ->
        [0] Es gab keine Fehlerwörter, also wurde { $path } nicht gespeichert.
        [one] 1 Wort in { $path } gespeichert.
       *[other] { $count } Wörter in { $path } gespeichert.
    }
hangman-saved-nothing-new = Es gab keine Fehlerwörter, also bleibt { $path }, wie es war.

## --progress, --speak

hangman-progress-failed = dein Lernstand lässt sich nicht in { $path } speichern: { $cause }
hangman-progress-bad-box = in Zeile { $line } ist das Fach { $text } keine Zahl von 1 bis 5
hangman-file-named-twice = { $path } ist für zwei Zwecke angegeben, und einer würde den anderen stören; wähle zwei Namen
hangman-record-not-a-file = das ist nicht der Name einer Datei
hangman-record-full = die Datei würde größer als die erlaubten { $mib } MiB; lösche einige Zeilen oder wähle einen anderen Namen
hangman-record-not-unicode = die Datei ist nicht als UTF-8 gespeichert, deshalb könnten Umlaute falsch gelesen werden; öffne sie in deiner Tabellenkalkulation, wähle „Speichern unter“ und dann „CSV UTF-8“
hangman-record-no-header = Zeile 1 muss die Spalten { $columns } nennen; wenn es eine andere Art von Datei ist, wähle einen anderen Namen
hangman-record-holds-progress = die Datei enthält einen Lernstand; wähle einen anderen Namen
hangman-progress-ambiguous-date = in Zeile { $line } zeigt das Datum { $text } nicht, welche Zahl der Tag und welche der Monat ist; schreibe bei jedem Datum das Jahr zuerst, wie in 2027-01-31
hangman-progress-bad-date = in Zeile { $line } ist { $text } kein Datum; schreibe es wie 2027-01-31
hangman-no-voice-on-linux = installiere { $program }, um die Wörter zu hören; unter Debian oder Ubuntu tippst du: sudo apt install { $program }
hangman-no-voice = um die Wörter zu hören, muss { $program } in einem Ordner aus PATH installiert sein
hangman-nothing-to-say = jetzt gibt es kein Wort zum Vorsprechen; Wörter hörst du mit --speak before oder --speak after
