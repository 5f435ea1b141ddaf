### A model-written translation of words/en/tictactoe.ftl.

tictactoe-computer = Computer
tictactoe-guest = Spieler { $number }
tictactoe-computer-plays = Computer spielt { $cell }.
tictactoe-won = { $name } gewinnt!
tictactoe-tie = Unentschieden.
tictactoe-total = Siege: { $wins }

tictactoe-title = Tic-Tac-Toe
tictactoe-menu-start = Startmenü
tictactoe-menu-second = Wer ist Spieler 2?
tictactoe-menu-unknown = Was möchtest du tun?
tictactoe-menu-main = Hauptmenü
tictactoe-menu-opponent = Gegen wen spielst du?
tictactoe-menu-level = Wie gut soll der Computer spielen?
tictactoe-menu-board = Welches Spielfeld?
tictactoe-menu-mark = Welches Zeichen will Spieler 1?
tictactoe-menu-game = Spielmenü
tictactoe-menu-after = Und jetzt?
tictactoe-choice-log-in = Anmelden
tictactoe-choice-register = Neues Konto erstellen
tictactoe-choice-play-now = Sofort spielen
tictactoe-choice-play-as-guest = Als Gast spielen
tictactoe-choice-two-guests = Schnelles Spiel für zwei Gäste
tictactoe-choice-quit = Beenden
tictactoe-choice-try-again = Noch mal versuchen
tictactoe-choice-back = Zurück
tictactoe-choice-guest = Ein Gast
tictactoe-choice-computer = Der Computer
tictactoe-choice-start = Spiel starten
tictactoe-choice-instructions = Spielanleitung lesen
tictactoe-choice-win-count = Siege ansehen
tictactoe-choice-log-out = Abmelden
tictactoe-choice-start-menu = Startmenü
tictactoe-choice-again = Noch mal
tictactoe-choice-resume = Zurück zum Spiel
tictactoe-choice-new-game = Neues Spiel
tictactoe-choice-help = Hilfe
tictactoe-choice-yes = Ja
tictactoe-choice-no = Nein
tictactoe-choice-human = Eine andere Person
tictactoe-choice-random = Computer: zufällig (leicht)
tictactoe-choice-casual = Computer: locker (mittel)
tictactoe-choice-unbeatable = Computer: unschlagbar (schwer)
tictactoe-choice-board = { $side }x{ $side }, { $run } in einer Reihe
tictactoe-choice-any-mark = Wer anfängt, hat { $mark }

tictactoe-title-log-in = Spieler { $number }: anmelden
tictactoe-title-register = Spieler { $number }: neues Konto
tictactoe-title-name = Spieler { $number }: Wie heißt du?
tictactoe-title-username = Dein Benutzername: { $name }.
tictactoe-title-email = Deine Adresse: { $email }.
tictactoe-title-leave = Das Spiel ist noch nicht zu Ende.
tictactoe-title-sheet = Suche in der Tabelle...
tictactoe-title-instructions = Spielanleitung
tictactoe-title-win-count = Siege
tictactoe-note-guest = Oder drücke nur Enter und spiele als Gast.
tictactoe-note-log-in = Tippe deinen Benutzernamen oder deine E-Mail-Adresse. Ohne Eingabe führt Enter zurück.
tictactoe-note-email = Tippe deine E-Mail-Adresse. Ohne Eingabe führt Enter zurück.
tictactoe-note-username = Wähle 2 bis 20 Buchstaben oder Ziffern. Ohne Eingabe führt Enter zurück.
tictactoe-note-name = Drücke nur Enter, um { $name } zu heißen.
tictactoe-ask-choice = Wähle 1-{ $last }:
tictactoe-ask-choice-or = Wähle 1-{ $last } (Enter für { $usual }):
tictactoe-ask-log-in = Name oder E-Mail:
tictactoe-ask-email = E-Mail:
tictactoe-ask-username = Benutzername:
tictactoe-ask-name = Name:
tictactoe-ask-confirm = Stimmt das? (j/n)
tictactoe-ask-leave = Spiel verlassen? (j/n)
tictactoe-ask-back = Mit Enter geht es zurück.
tictactoe-ask-enter = Drücke Enter für das Hauptmenü.
tictactoe-ask-move = { $name } ({ $mark }), Zug:
tictactoe-ask-column = Welche Spalte in Zeile { $row }?

tictactoe-instructions =
    Bist du dran, setze dein Zeichen, X oder O, in ein freies Feld. Auf 3x3
    gewinnen drei in einer Reihe, auf 5x5 vier: waagerecht, senkrecht oder
    diagonal. Ein volles Spielfeld ohne Reihe heißt unentschieden.

    Tippe ein Feld als Spalte und Zeile, etwa b3, 3b oder B 3.
    undo nimmt einen Zug zurück, board zeigt das Spielfeld und help diesen Text.
    Mit stop oder quit hörst du auf.
tictactoe-instructions-screen = Du kannst auch die Pfeiltasten und Enter nutzen oder klicken. Esc führt zurück oder ins Menü.
tictactoe-instructions-examples = Auf dem kleinen Spielfeld steht X in B3. Auf dem großen hat X gewonnen.
tictactoe-greeting = Hallo, { $name }!
tictactoe-registered = Das Konto { $name } wurde erstellt.
tictactoe-no-account = Kein Konto hat die Adresse { $email }.
tictactoe-no-username = Kein Konto hat den Benutzernamen { $name }.
tictactoe-just-taken = Der Name oder die Adresse wurde gerade vergeben. Bitte fang neu an.
tictactoe-logged-out = Abgemeldet.
tictactoe-tossed = Münzwurf: { $name } beginnt mit { $mark }.
tictactoe-starts = { $name } beginnt mit { $mark }.
tictactoe-winning-line = Reihe: { $cells }
tictactoe-undone = Zurückgenommen: { $cells }.
tictactoe-uncounted = Nach undo zählt ein Sieg nicht.
tictactoe-unrecorded = { $name } hat eine Reihe, aber sie wurde nicht gezählt.
tictactoe-summary = Das Spiel dauerte { $moves } Züge. Siege gesamt: { $first_wins } für { $first }, { $second_wins } für { $second }.
tictactoe-wins =
    { $count ->
        [one] 1 Sieg
       *[other] { $count } Siege
    }
tictactoe-tally =
    { $count ->
        [one] { $name }: 1 Sieg
       *[other] { $name }: { $count } Siege
    }
tictactoe-tally-unsaved =
    { $count ->
        [one] { $name }: 1 Sieg (ungespeichert)
       *[other] { $name }: { $count } Siege (ungespeichert)
    }

tictactoe-empty-board = Das Spielfeld ist leer. Es hat die Spalten A bis { $column } und die Zeilen 1 bis { $row }, und { $run } in einer Reihe gewinnen. Tippe board, um den Spielstand zu hören, oder help für die Regeln.
tictactoe-played = { $name } setzt auf { $cell }.
tictactoe-position-row = Zeile { $row }: { $cells }.
tictactoe-position-free = { $cell } frei
tictactoe-position-last = Der letzte Zug war { $cell }.
tictactoe-position-mark = { $name } hat { $mark }.

tictactoe-enter-no-move = Wähle erst ein Feld, etwa B2.
tictactoe-enter-no-choice = Tippe 1 (noch mal) oder 4 (Ende).
tictactoe-not-a-choice = { $typed } geht nicht. Tippe eine Zahl von 1 bis { $last }.
tictactoe-not-a-cell = { $typed } ist kein Feld. Tippe Buchstabe und Zahl, von A1 bis { $last }.
tictactoe-not-a-column = { $typed } ist keine Spalte. Tippe A bis { $last }.
tictactoe-off-board = { $typed } liegt außerhalb. Es gibt Spalte A bis { $column } und Zeile 1 bis { $row }.
tictactoe-occupied = { $cell } ist besetzt. Wähle ein freies Feld.
tictactoe-nothing-to-undo = Es gibt noch nichts zurückzunehmen.
tictactoe-too-late-to-undo = Zu spät: Das Spiel ist vorbei.
tictactoe-unexpected = Das geht gerade nicht.
tictactoe-other-player = { $typed } spielt schon mit. Wähle jemand anderen.
tictactoe-unsaved-wins = Beim Abmelden gehen ungespeicherte Siege verloren. Wähle 4, um es trotzdem zu tun.
tictactoe-guests-unsaved-wins = Wenn du zurückgehst, gehen die Siege verloren. Wähle 4, um es trotzdem zu tun.

tictactoe-not-a-login = { $typed } ist weder Benutzername noch E-Mail-Adresse. Ein Name hat nur Buchstaben und Ziffern, eine Adresse hat ein @
tictactoe-shared-username = { $typed } ist der Benutzername mehrerer Konten. Melde dich mit deiner E-Mail-Adresse an
tictactoe-bad-username = { $typed } geht nicht als Benutzername: { $cause }. Nimm { $min } bis { $max } Buchstaben oder Ziffern
tictactoe-bad-guest-name = { $typed } geht nicht als Name: { $cause }. Nimm bis zu { $max } Buchstaben, Ziffern oder Leerzeichen
tictactoe-name-holds = er enthält { $character }
tictactoe-name-length =
    { $count ->
        [one] er hat 1 Zeichen
       *[other] er hat { $count } Zeichen
    }
tictactoe-name-reserved = so heißt der Computer
tictactoe-username-taken = { $typed } ist schon vergeben. Wähle einen anderen Namen
tictactoe-email-taken = { $typed } hat schon ein Konto. Melde dich damit an oder nimm eine andere Adresse
tictactoe-bad-email = { $typed } ist keine E-Mail-Adresse: { $cause }. Eine Adresse sieht so aus: ada@example.com
tictactoe-email-no-at = das @ fehlt
tictactoe-email-several-ats = es gibt mehr als ein @
tictactoe-email-nothing-before = vor dem @ steht nichts
tictactoe-email-nothing-after = nach dem @ steht nichts
tictactoe-email-no-dot = im Teil nach dem @ fehlt ein Punkt
tictactoe-email-stray-dot = ein Punkt steht an der falschen Stelle
tictactoe-email-space = sie enthält ein Leerzeichen
tictactoe-email-character = ein Zeichen ist dort nicht erlaubt
tictactoe-email-too-long = sie oder ein Teil davon ist zu lang

tictactoe-key-back = Esc: zurück
tictactoe-key-menu = Esc: Menü
tictactoe-key-select = ↑↓: bewegen
tictactoe-key-scroll = ↑↓: blättern
tictactoe-key-aim = ←↑↓→: Feld
tictactoe-key-choose = Enter: wählen
tictactoe-key-confirm = Enter: fertig
tictactoe-key-play = Enter: setzen
tictactoe-key-undo = <: rückgängig
tictactoe-key-cell = b3: Feld tippen
tictactoe-key-help = ?: Hilfe
tictactoe-key-quit = Strg-C: Ende

tictactoe-too-many-players = --player geht einmal oder zweimal, denn man spielt zu zweit
tictactoe-both-seats = ein Konto kann nicht gegen sich selbst spielen
tictactoe-unknown-player = kein Konto hat die Adresse { $email }; erstelle eins mit: tictactoe accounts add BENUTZERNAME E-MAIL
tictactoe-unknown-player-unsynced = kein Konto hier hat die Adresse { $email }, und die Tabelle lässt sich nicht lesen: { $cause }
tictactoe-unknown-username = kein Konto hat den Benutzernamen { $name }; erstelle eins mit: tictactoe accounts add BENUTZERNAME E-MAIL
tictactoe-unknown-username-unsynced = kein Konto hier hat den Benutzernamen { $name }, und die Tabelle lässt sich nicht lesen: { $cause }
tictactoe-nobody-to-remove = kein Konto hat die Adresse { $email }
tictactoe-added = Hinzugefügt: { $name }, { $email }.
tictactoe-removed = Entfernt: { $email }.
tictactoe-connected = Mit der Tabelle { $id } verbunden.
tictactoe-synced =
    { $count ->
        [one] 1 Konto abgeglichen.
       *[other] { $count } Konten abgeglichen.
    }
tictactoe-disconnected = Verbindung getrennt. Die Konten hier und die Tabelle sind unverändert.
tictactoe-not-connected = Es ist keine Tabelle verbunden.
tictactoe-connect-first = es ist keine Tabelle verbunden; verbinde eine mit: tictactoe sheets connect TABELLE --key DATEI
tictactoe-bad-sheet-id = { $typed } ist weder ID noch Adresse einer Tabelle; kopiere die Adresse aus dem Browser

tictactoe-guests-only = Du kannst als Gast spielen, aber { $cause }.
tictactoe-store-failed = die Kontendatei { $cause } ({ $path })
tictactoe-store-no-folder = hat keinen Ordner; gib einen in TICTACTOE_DATA_DIR an
tictactoe-store-damaged = ist beschädigt; stelle sie wieder her oder verschiebe sie, um neu anzufangen
tictactoe-store-newer = stammt von einer neueren Version: Sie hat Format { $format }, und diese Version liest { $known }
tictactoe-store-read-only = lässt sich nicht schreiben, weil sie oder ihr Ordner schreibgeschützt ist oder jemand anderem gehört
tictactoe-store-full = lässt sich nicht schreiben, weil das Laufwerk voll ist
tictactoe-store-busy = ist von einem anderen Programm gesperrt
tictactoe-store-disk = meldet einen Laufwerksfehler; vielleicht ist das Laufwerk voll
tictactoe-store-other = lässt sich nicht nutzen: { $cause }

tictactoe-sync-failed = der Abgleich mit der Tabelle ist fehlgeschlagen: { $cause }
tictactoe-unsynced = Hier gespeichert, aber noch nicht in der Tabelle: { $cause }. Der nächste Abgleich holt das nach.
tictactoe-retrying =
    { $count ->
        [one] Noch nicht abgeglichen: { $cause }. Neuer Versuch in 1 Sekunde.
       *[other] Noch nicht abgeglichen: { $cause }. Neuer Versuch in { $count } Sekunden.
    }
tictactoe-sheet-unread = Die Tabelle lässt sich nicht lesen: { $cause }.
tictactoe-key-unusable = der Schlüssel { $path } lässt sich nicht nutzen: { $cause }
tictactoe-key-not-json = das ist nicht die JSON-Schlüsseldatei eines Dienstkontos
tictactoe-key-missing = { $field } fehlt, also ist das nicht der Schlüssel eines Dienstkontos
tictactoe-key-not-rsa = sein private_key ist kein RSA-Schlüssel mit 2048 bis 4096 Bit in PKCS #8
tictactoe-unsafe-url = { $name } muss mit https:// beginnen, außer auf diesem Computer
tictactoe-sheet-unreachable = der Server ist nicht erreichbar ({ $cause })
tictactoe-sheet-dropped = die Verbindung ist abgebrochen
tictactoe-sheet-timed-out = der Server hat nicht rechtzeitig geantwortet
tictactoe-sheet-sign-in = der Schlüssel wurde abgelehnt ({ $message }); prüfe, ob es ihn noch gibt und ob die Uhr dieses Computers stimmt
tictactoe-sheet-forbidden = sie ist vielleicht nicht für { $account } freigegeben; gib sie für diese Adresse zum Bearbeiten frei (403: { $message })
tictactoe-sheet-missing = diese Tabelle gibt es nicht (404); prüfe ihre ID
tictactoe-sheet-status = der Server antwortete mit { $code }: { $message }
tictactoe-sheet-garbled = die Antwort kam nicht von der Sheets API; vielleicht musst du dich erst in diesem Netz anmelden
tictactoe-sheet-too-large = das Blatt "players" ist größer als die erlaubten 8 MiB
tictactoe-sheet-no-header = im Blatt "players" fehlt die Kopfzeile mit username, email, wins und computer; trage sie wieder ein

tictactoe-about = Bilde eine Reihe aus deinen Zeichen, bevor dein Gegenüber es schafft
tictactoe-heading-game = Das Spiel
tictactoe-heading-players = Wer spielt
tictactoe-help-vs = Gegen wen du spielst: eine andere Person oder einen von drei Computern. Standard: casual
tictactoe-help-difficulty = Gegen den Computer spielen: easy ist --vs random, medium ist --vs casual und hard ist --vs unbeatable
tictactoe-help-board = 3x3 mit drei in einer Reihe oder 5x5 mit vier. Standard: 3
tictactoe-help-mark = Das Zeichen von Spieler 1. Standard: Wer anfängt, hat X
tictactoe-help-first = Wer anfängt: "me" ist Spieler 1. Standard: toss (Münzwurf)
tictactoe-help-player = Mit Benutzername oder E-Mail-Adresse anmelden. Zweimal angeben für zwei Personen, die dann gegeneinander spielen, standardmäßig auf 5x5
tictactoe-help-accounts = Konten hinzufügen, entfernen oder auflisten
tictactoe-help-add = Ein Konto hinzufügen
tictactoe-help-remove = Ein Konto und seine Siege von diesem Computer entfernen
tictactoe-help-list = Benutzername, E-Mail-Adresse und Siege jedes Kontos ausgeben, durch Tabulatoren getrennt
tictactoe-help-username = 2 bis 20 Buchstaben oder Ziffern
tictactoe-help-email = Die E-Mail-Adresse der Person
tictactoe-help-sheets = Konten zusätzlich in einer Google-Tabelle führen
tictactoe-help-connect = Eine Tabelle verbinden und mit ihr abgleichen
tictactoe-help-sync = Jetzt mit der Tabelle abgleichen
tictactoe-help-disconnect = Nicht mehr abgleichen und den Schlüssel vergessen
tictactoe-help-sheet = Die ID der Tabelle oder ihre Adresse aus dem Browser
tictactoe-help-key = Der JSON-Schlüssel eines Dienstkontos, das die Tabelle bearbeiten darf
tictactoe-how-to-play =
    Bist du dran, setze dein Zeichen in ein freies Feld. Auf 3x3 gewinnen drei
    in einer Reihe, auf 5x5 vier: waagerecht, senkrecht oder diagonal. Nenne
    ein Feld mit Spalte und Zeile, etwa b3. Im Vollbild gehen auch die
    Pfeiltasten und die Maus, und Esc führt zurück. Tippe undo, um einen Zug
    zurückzunehmen, board für das Spielfeld, help für Hilfe und stop oder quit
    zum Beenden.

    Menüs führen zum Spiel, und Enter wählt jeweils den Standard. Mit --vs,
    -d, --board, --mark, --first oder --player geht es direkt zum Spielfeld.
tictactoe-examples =
    tictactoe --language de --vs random --first me
      Ein Spiel ohne Vorbereitung: Du hast X.

    tictactoe --language de -d hard --board 5
      Mehr als ein Unentschieden ist nicht drin.

    tictactoe accounts add Ada ada@example.com
      Ein Konto erstellen, das seine Siege zählt.

    tictactoe --language de --player Ada --player bob@example.com
      Zwei Konten spielen auf 5x5 gegeneinander.
