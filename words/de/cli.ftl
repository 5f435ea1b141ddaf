### A model-written translation of words/en/cli.ftl.

bad-seed = ein Startwert ist eine ganze Zahl von 0 bis { $most }
output-failed = das Terminal oder die Ausgabe lässt sich nicht nutzen: { $cause }
signals-failed = Strg-C lässt sich nicht abfangen: { $cause }
language-unreadable = { $path } aus HANGMAN_GAMES_LANGUAGE lässt sich nicht lesen: { $cause }
language-not-fluent = Zeile { $line } von { $path } aus HANGMAN_GAMES_LANGUAGE ist keine Fluent-Meldung
language-too-many-brackets = die Meldung in Zeile { $line } von { $path } aus HANGMAN_GAMES_LANGUAGE hat mehr als { $most } öffnende Klammern
language-refused-form = die Meldung { $key } von { $path } aus HANGMAN_GAMES_LANGUAGE hat doppelte Klammern um eine andere Meldung oder eine Auswahl, eine Auswahl nach einem festen Wert oder eine Zahl mit mehr als { $most } Ziffern

usage-unexpected = unerwartetes Argument '{ $name }'
usage-no-value = '{ $name }' braucht einen Wert, aber es wurde keiner angegeben
usage-invalid = ungültiger Wert '{ $value }' für '{ $name }'
usage-extra-value = unerwarteter Wert '{ $value }' für '{ $name }'
usage-twice = das Argument '{ $name }' darf nur einmal vorkommen
usage-conflict = das Argument '{ $name }' geht nicht zusammen mit '{ $other }'
usage-missing = diese nötige Angabe fehlt: { $name }
usage-no-command = '{ $name }' braucht einen Unterbefehl
usage-not-utf8 = ein Argument ist kein UTF-8-Text
usage-values = [mögliche Werte: { $values }]
usage-tip = Tipp: { $tip }
usage-similar = meinst du '{ $name }'?
usage-see-help = Mehr erfährst du mit '--help'.

heading-usage = Aufruf
heading-arguments = Argumente
heading-language = Sprache
heading-general = Allgemein
value-name =
    { $name ->
        [ACCOUNT] KONTO
        [CODE] KÜRZEL
        [COLUMNS] SPALTEN
        [EMAIL] E-MAIL
        [FILE] DATEI
        [LEVEL] STUFE
        [LIST] LISTE
        [MARK] ZEICHEN
        [N] N
        [NAMES] NAMEN
        [OPPONENT] GEGNER
        [PICTURE] BILD
        [SHEET] TABELLE
        [SIZE] GRÖSSE
        [TEXT] TEXT
        [TOPIC] THEMA
        [USERNAME] BENUTZERNAME
        [WHAT] WAS
        [WHEN] WANN
        [WHO] WER
       *[other] { $name }
    }
help-alias = Andere Schreibweise: { $alias }.
help-more = Alle Optionen und mehr Hilfe: { $command }

setup-wrote = Geschrieben: { $path }
setup-removed = Entfernt: { $path }
setup-left-alone = { $path } bleibt unverändert: Die Datei stammt nicht von setup oder wurde seitdem geändert.
setup-nothing-to-remove = Nichts zu entfernen: setup hat keine Datei installiert.
setup-failed = { $path } lässt sich nicht ändern: { $cause }
setup-no-home = die Ordner dieses Benutzerkontos sind nicht zu finden: { $cause }
setup-remove-lines = Wenn du für die Spiele Zeilen in die Startdatei einer Shell eingetragen hast, kannst du sie jetzt löschen.
setup-add-to-bash =
    Wenn du bash nutzt, trage dies in { $file } ein:
    { "  " }{ $line }
setup-add-to-zsh =
    Wenn du zsh nutzt, trage dies in { $file } ein:
    { "  " }{ $line }
setup-add-to-fish =
    Wenn du fish nutzt, trage dies in { $file } ein:
    { "  " }{ $line }
setup-add-to-powershell =
    Wenn du PowerShell nutzt, trage dies in die Datei ein, die $PROFILE nennt:
    { "  " }{ $line }
setup-add-to-path =
    Wenn du eine andere Shell nutzt, trage dies in ~/.profile ein:
    { "  " }{ $line }
setup-windows-path =
    Der Ordner der Spiele fehlt in PATH. Führe dies einmal in PowerShell aus:
    { "  " }{ $line }
setup-windows-profile =
    So öffnest du diese Datei:
    { "  " }{ $line }
setup-windows-policy =
    Meldet PowerShell dann, dass Skripte deaktiviert sind, hilft einmalig:
    { "  " }{ $line }
setup-done = Öffne eine neue Shell, um sie zu nutzen.

heading-name = Bezeichnung
heading-synopsis = Übersicht
heading-how-to-play = So wird gespielt
heading-options = Optionen
heading-commands = Befehle
heading-examples = Beispiele
heading-exit-status = Exit-Status
heading-environment = Umgebungsvariablen
heading-see-also = Siehe auch
man-title = Spielehandbuch
man-options = OPTIONEN
man-command = BEFEHL
man-values = Mögliche Werte: { $values }.
man-default = Standard: { $value }.
man-exit-status =
    0
      Das Spiel wurde beendet, die Eingabe war zu Ende oder die Ausgabe wurde
      geschlossen.

    1
      Etwas anderes ging schief, etwa mit einer Datei oder einem Port.

    2
      Eine Option, ein Wert oder eine Datei aus einer Option ist unbrauchbar.
man-environment =
    NO_COLOR, CLICOLOR_FORCE
      Bei --color auto schaltet die erste die Farben aus und die zweite ein.

    TERM
      Bei "dumb" läuft das Spiel im Zeilenmodus. Das gilt auch, wenn die
      Eingabe oder die Ausgabe kein Terminal ist.

    XDG_DATA_HOME, XDG_CONFIG_HOME, BASH_COMPLETION_USER_DIR
      Wohin setup die Vervollständigungen schreibt.

    HANGMAN_GAMES_LANGUAGE
      Ein Ordner mit den Meldungen und Wörtern einer Sprache, die nicht
      eingebaut ist.

    LANGUAGE, LC_ALL, LC_MESSAGES, LANG
      Nennen sie eine eingebaute Sprache, steht im Vollbild, wie du zu ihr
      wechselst.
