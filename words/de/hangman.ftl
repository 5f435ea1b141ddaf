### A model-written translation of words/en/hangman.ftl.

hangman-guess = Versuch: { $guess }
hangman-word = Wort: { $word }
hangman-lives = Leben: { $lives }
hangman-attempts = Anzahl der Versuche: { $lives }
hangman-right = Richtig: { $list }
hangman-wrong = Falsch: { $list }
hangman-revealed = Das Wort war "{ $word }".
hangman-written = Schreibweise: { $word }
hangman-meaning = Bedeutung: { $clue }
hangman-clue = Hinweis: { $clue }
hangman-topic = Thema: { $topic }
hangman-translation = Übersetzung: { $text }
hangman-in-english = Auf Englisch: { $text }
hangman-same-in-english = auf Englisch gleich
hangman-same-in-this-language = auf Deutsch gleich
hangman-same-in-both = in beiden Sprachen gleich
hangman-with-article = Mit Artikel: { $word }
hangman-stopped = SPIEL BEENDET
hangman-program-guess = Ich rate: { $letter }
hangman-program-won = Ich habe gewonnen!
hangman-program-lost = Ich habe verloren.
hangman-round = Runde: { $round } von { $total }
hangman-score = Ergebnis: { $won } von { $played }
hangman-missed = Fehlerwörter: { $words }
hangman-turn = Am Zug: { $team }
hangman-points = Punkte: { $points }
hangman-winner = Sieg: { $team }
hangman-draw = Unentschieden: { $teams }
hangman-solved-by = Gelöst von: { $team }
hangman-friend-score = Person { $player }: { $won } von { $played }
hangman-due-today = Heute fällig: { $due }. Neu: { $new }.
hangman-due-tomorrow = Morgen fällig: { $due }.

hangman-title = Galgenraten
hangman-title-balloons = Luftballons
hangman-opening =
    Rate einen Buchstaben oder das Wort.
    Tippe ? für Hilfe, stop zum Beenden.
hangman-opening-classic =
    Rate das Wort, Buchstabe für Buchstabe.
    Tippe ? für Hilfe, stop zum Beenden.
hangman-opening-evil =
    Mein Wort wechselt, aber ich lüge nie.
    Rate einen Buchstaben oder das Wort. Mit stop hörst du auf.
hangman-opening-reverse =
    Denk dir ein Wort aus, ich errate es.
    Mit undo gehst du zurück, mit stop hörst du auf.
hangman-opening-friend =
    Tippe ein Wort, das jemand raten soll.
    Auch mit Hinweis, etwa so: Otter: er schwimmt
hangman-opening-instant =
    Jede Buchstabentaste ist ein Versuch.
    Zum Beenden öffne das Menü mit Esc.
hangman-opening-screen-reader =
    Rate einen Buchstaben oder das Wort. Mit ? bekommst du gratis den Hinweis, wenn es einen gibt, sonst einen Buchstaben für ein Leben.
    Tippe /help für die Anleitung, /board für den Spielstand oder stop zum Beenden.
hangman-invitation = Mit Tab gibt es mehr: ein fieses Wort, das wechselt, oder ich rate deins.
hangman-invitation-short = Tab: weitere Spielarten
hangman-line-invitation = Probiere auch die Optionen --evil und --reverse. Mehr erfährst du mit /help.
hangman-line-lesson = /undo nimmt einen Versuch zurück.
hangman-line-match = /undo nimmt einen Versuch zurück, /pass gibt den Zug ab, /help sagt dir mehr.
hangman-line-say = /say spricht das Wort noch einmal.
hangman-friend-guesses = Person { $giver } gibt das Wort vor, Person { $guesser } rät.
hangman-ask-guess = Dein Versuch:
hangman-ask-key = Dein Buchstabe:
hangman-ask-secret = Geheimes Wort (verdeckt):
hangman-ask-length = Wie viele Buchstaben hat es?
hangman-ask-answer = Wo? (2 5, _e__e oder no)
hangman-ask-players-word = Was war dein Wort?
hangman-ask-next-round = Drücke Enter für das nächste Wort.
hangman-ask-practise = Die Fehlerwörter üben? (j/n)
hangman-ask-go-on = Nichts mehr fällig. Weiter? (j/n)
hangman-dealt =
    { $count ->
        [one] Das Wort hat 1 Buchstaben.
       *[other] Das Wort hat { $count } Buchstaben.
    }
hangman-hit =
    { $count ->
        [1] Ja, { $letter } kommt einmal vor.
        [2] Ja, { $letter } kommt zweimal vor.
       *[other] Ja, { $letter } kommt { $count }-mal vor.
    }
hangman-miss = Nein, { $letter } kommt nicht vor.
hangman-right-word = Ja, das ist das Wort.
hangman-wrong-word = Nein, es ist nicht { $word }.
hangman-price-clue = ? zeigt gratis einen Hinweis.
hangman-price-letter = ? zeigt einen Buchstaben für ein Leben.
hangman-bought = Für ein Leben: Im Wort kommt { $letter } vor.
hangman-gave-up = Runde beendet.
hangman-undone = Die Antwort ist zurückgenommen.
hangman-move-undone = Der letzte Zug ist zurückgenommen.
hangman-copied = Kopiert, wenn dein Terminal das erlaubt.
hangman-last-word = Das letzte Wort war "{ $word }".
hangman-body-parts = Mund, Nase, Linkes Auge, Rechtes Auge, Kopf, Hals, Körper, Linker Arm, Rechter Arm, Linkes Bein, Rechtes Bein
hangman-daily = { $title } { $date }, { $level }: { $outcome } [{ $moves }]
hangman-daily-won = gelöst, { $left } von { $lives } Leben übrig
hangman-daily-lost = nicht gelöst

hangman-spelled = Buchstabiert: { $word }
hangman-blank = Lücke
hangman-space = Leerzeichen
hangman-hyphen = Bindestrich
hangman-apostrophe = Apostroph
hangman-nothing = nichts
hangman-life-lost = Du verlierst ein Leben.
hangman-fills =
    { $count ->
        [one] Es steht an Stelle { $positions }.
       *[other] Es steht an den Stellen { $positions }.
    }

hangman-way-normal = normal
hangman-way-classic = klassisch
hangman-way-friend = zu zweit
hangman-way-daily = Wort des Tages
hangman-way-evil = fies
hangman-way-reverse = dein Wort
hangman-level-easy = leicht
hangman-level-medium = mittel
hangman-level-hard = schwer
hangman-vocabulary-beginner = erste Wörter
hangman-vocabulary-everyday = Alltag
hangman-vocabulary-advanced = fortgeschritten

hangman-key-menu = Esc: Menü
hangman-key-clear = Esc: löschen
hangman-key-guess = Enter: raten
hangman-key-clue = ?: Hinweis gratis
hangman-key-letter = ?: Buchstabe, 1 Leben
hangman-key-word = Enter: ganzes Wort
hangman-key-confirm = Enter: fertig
hangman-key-next = Enter: neues Wort
hangman-keys-finished = Enter: Ende
hangman-key-stop = stop: Ende
hangman-key-quit = Strg-C: Ende
hangman-key-end-round = Strg-C: Runde beenden
hangman-key-absent = no: nicht im Wort
hangman-key-undo = <: zurück
hangman-key-pass = >: weiter
hangman-key-points = =: Punkte
hangman-key-say = !: hören
hangman-key-copy = c: kopieren
hangman-key-ways = Tab: mehr Spiele
hangman-keys-scroll = ↑↓: blättern
hangman-key-again = j: noch mal
hangman-key-not-again = n: Ende
hangman-key-practise = j: üben
hangman-key-no = n: nein
hangman-key-go-on = j: weiter

hangman-about = Errate das Wort, bevor dir die Leben ausgehen
hangman-group-ways = Spielarten
hangman-group-words = Wörter auswählen
hangman-group-own-list = Eigene Liste
hangman-group-round = Jede Runde
hangman-group-classroom = Lektionen, Wettspiele und Lernen
hangman-help-file = Deine eigene Wortliste. Das ist dasselbe wie --words
hangman-help-difficulty = Seltenheit der Buchstaben. Standard: medium, oder alle Stufen bei --topic, --vocabulary, --words oder --list
hangman-help-topic = Wörter zu einem Thema spielen. Für mehrere Themen wiederholst du die Option. Diese Namen gelten in allen eingebauten Sprachen; eine eigene Liste hat eigene
hangman-help-min = Nur Wörter mit mindestens N Buchstaben. N ist 3 oder mehr
hangman-help-max = Nur Wörter mit höchstens N Buchstaben. N ist 3 oder mehr
hangman-help-lives = Leben pro Runde, von 1 bis 10. Standard: 10
hangman-help-clues = Den Hinweis zu jedem Wort von Anfang an zeigen
hangman-help-words = Eine eigene Wortliste spielen: eine Textdatei, eine Tabelle oder exportierte Lernkarten
hangman-help-in-order = Die eigene Liste der Reihe nach spielen
hangman-help-list = Die Wörter ausgeben, die zu den anderen Optionen passen, mit Stufe, Thema und Hinweis
hangman-help-rounds = Eine Lektion mit N Runden spielen. Am Ende steht ein Ergebnis. Bei "all" kommt jedes Wort einmal
hangman-help-save-missed = Die Fehlerwörter einer Lektion in einer CSV-Datei sammeln, die du mit --words spielen kannst
hangman-help-teams = Ein Wettspiel spielen. Nenne zwei bis sechs Teams, etwa Eulen,Füchse
hangman-help-classic = Das kurze Spiel: eine Runde, einzelne Buchstaben, 11 Versuche
hangman-help-friend = Das verdeckte Wort einer anderen Person raten
hangman-help-daily = Das Wort des Tages spielen. Du bekommst eine Zeile zum Teilen
hangman-help-evil = Das Wort weicht deinen Versuchen aus
hangman-help-reverse = Das Programm errät dein Wort
hangman-help-instant = Im Vollbild mit einem einzigen Tastendruck raten
hangman-help-hide-topic = Das Thema des Wortes nicht als Hilfe zeigen
hangman-help-speak = Das Wort vorsprechen: vor der Runde, als Diktat, oder danach. Dafür läuft die Sprachausgabe des Systems
hangman-help-progress = Deine Wörter in dieser CSV-Datei speichern und jedes wiederholen, wenn es fällig ist
hangman-help-picture = Das Bild für deine Leben. Standard: gallows. Bei none läuft das Spiel im Zeilenmodus und buchstabiert das Wort
hangman-help-vocabulary = Wie früh man das Wort lernt
hangman-help-columns = Was in den Spalten deiner Liste steht, der Reihe nach: word, clue, topic oder skip, durch Kommas getrennt. Oder words, wenn jede Zelle ein Wort ist
hangman-help-separator = Der Text zwischen den Spalten deiner Liste, oder newline, space, tab oder none
