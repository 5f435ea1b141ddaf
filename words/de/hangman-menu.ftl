### A model-written translation of words/en/hangman-menu.ftl.

hangman-menu = Menü
hangman-menu-classic = Klassisches Spiel
hangman-menu-word-list = Wortliste
hangman-menu-in-order = Der Reihe nach
hangman-menu-topic = Thema
hangman-menu-vocabulary = Wortschatz
hangman-menu-level = Buchstaben
hangman-menu-lives = Leben
hangman-menu-picture = Bild
hangman-menu-clues = Hinweise zeigen
hangman-menu-lesson = Lektion
hangman-menu-save-missed = Fehlerwörter-Datei
hangman-menu-match = Wettspiel
hangman-menu-language = Ich lerne
hangman-menu-interface = Ich spreche
hangman-menu-shortest = Kürzestes Wort
hangman-menu-longest = Längstes Wort
hangman-menu-show-topic = Thema zeigen
hangman-menu-instant = Raten ohne Enter
hangman-menu-speak = Wort vorsprechen
hangman-menu-progress = Lernstand merken
hangman-menu-seed = Spielnummer

hangman-menu-on = an
hangman-menu-off = aus
hangman-menu-all = alle
hangman-menu-built-in = eingebaut
hangman-menu-gallows = Galgen
hangman-menu-balloons = Luftballons
hangman-menu-all-words = jedes Wort einmal
hangman-menu-rounds =
    { $count ->
        [one] 1 Runde
       *[other] { $count } Runden
    }
hangman-menu-teams = { $count } Teams
hangman-menu-topics = { $count } Themen
hangman-menu-letters = { $count } Buchstaben
hangman-menu-any-length = beliebig
hangman-menu-random = zufällig
hangman-menu-speak-before = vorher, als Diktat
hangman-menu-speak-after = nach der Runde
hangman-menu-missed-file = nochmal.csv
hangman-menu-progress-file = lernstand.csv

hangman-menu-resume = Zurück zum Spiel
hangman-menu-way = Andere Spielarten
hangman-menu-learn = Wörter lernen
hangman-menu-class = Mit der Klasse spielen
hangman-menu-settings = Einstellungen
hangman-menu-help = Hilfe
hangman-menu-quit = Beenden
hangman-menu-more = Mehr Einstellungen
hangman-menu-same-game = Befehl für dieses Spiel
hangman-menu-type-it = Selbst eingeben...
hangman-menu-several-topics = Mehrere wählen...
hangman-menu-undo = Letzten Zug zurücknehmen
hangman-menu-pass = Zug abgeben
hangman-menu-points = Punkte korrigieren
hangman-menu-add-point = Einen Punkt geben
hangman-menu-take-point = Einen Punkt abziehen
hangman-menu-end-lesson = Diese Lektion beenden?
hangman-menu-end-match = Dieses Wettspiel beenden?
hangman-menu-keep-playing = Nein, zurück
hangman-menu-end-it = Ja, beenden
hangman-menu-folder-up = Einen Ordner nach oben
hangman-menu-folder-home = Zum persönlichen Ordner
hangman-menu-type-path = Pfad eingeben...
hangman-menu-use-built-in = Eingebaute Wörter nehmen

hangman-menu-team-names = Eulen, Füchse, Bären, Wölfe, Otter, Falken
hangman-menu-next-round = Änderungen gelten ab der nächsten Runde.
hangman-menu-command = Dasselbe Spiel: { $command }
hangman-menu-ask-rounds = Wie viele Runden?
hangman-menu-ask-teams = Tippe zwei bis sechs Namen, durch Kommas getrennt.
hangman-menu-ask-file = Tippe einen Namen für die Datei. Wo sie gespeichert wird, steht unten.
hangman-menu-ask-length = Wie viele Buchstaben?
hangman-menu-ask-seed = Tippe eine Zahl. Dieselbe Zahl ergibt dieselben Wörter in derselben Reihenfolge.
hangman-menu-ask-points = Wie viele Punkte soll { $team } haben?
hangman-menu-about-language = Die Sprache der Wörter und ihrer Hinweise
hangman-menu-about-interface = Die Sprache der Meldungen und der Übersetzungen
hangman-menu-ask-path = Tippe den Pfad einer Datei oder eines Ordners, oder ziehe sie hierher.
hangman-menu-help-text =
    Mit der Maus rätst du einen Buchstaben, indem du ihn anklickst. Auch die
    Tasten in der untersten Zeile kannst du anklicken.

    Eine Lektion hat eine feste Zahl von Runden. Am Ende siehst du dein
    Ergebnis und die Fehlerwörter, die du dann üben kannst.

    Im Wettspiel wechseln sich die Teams ab und teilen sich die Leben. Ein
    Team bekommt einen Punkt für jede Stelle im Wort, die sein Versuch füllt.

    In einer Lektion oder einem Wettspiel nimmt < den letzten Zug zurück. Im Wettspiel gibt > den
    Zug ab, und = korrigiert die Punkte.

    In einem größeren Fenster sind auch das Bild und die Buchstaben größer.
hangman-other-games = Es gibt noch zwei weitere Spiele: tictactoe und battleship.
hangman-commands =
    /board zeigt den Spielstand noch einmal.
    /undo nimmt in einer Lektion oder einem Wettspiel den letzten Zug zurück.
    /pass gibt den Zug an das nächste Team.
    /points Eulen 5 korrigiert die Punkte eines Teams.
    /say spricht das Wort noch einmal, mit --speak.
    Starte mit --evil für ein Wort, das wechselt, oder mit --reverse, damit ich dein Wort rate.

hangman-key-choose = Enter: wählen
hangman-key-back = Esc: zurück
hangman-key-move = ↑↓: bewegen

hangman-learn-what = Was möchtest du lernen?
hangman-learn-from = Welche Sprache sprichst du?
hangman-learn-with = Wo soll ich deinen Stand speichern?
hangman-learn-own-list = Meine eigene Liste...
hangman-learn-settings = Einstellungen zum Lernen
hangman-learn-stop = Nicht mehr lernen, nur spielen
hangman-learn-about-built-in = Jeden Tag ein paar neue Wörter, die nützlichsten zuerst
