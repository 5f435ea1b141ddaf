### A model-written translation of words/en/word-lists.ftl.

hangman-holds = es enthält { $character }, und es gehen nur Buchstaben, Leer- und Satzzeichen
hangman-length =
    { $count ->
        [one] es hat 1 Buchstaben, und ein Wort braucht { $min } bis { $max }
       *[other] es hat { $count } Buchstaben, und ein Wort braucht { $min } bis { $max }
    }
hangman-too-long = es hat mehr als { $max } Buchstaben, Leer- und Satzzeichen

hangman-typing-hint = So geht es auch: { $aids }
hangman-typing-hint-instant = Nach Enter geht auch: { $aids }
hangman-language-unknown = die Sprache { $code } gibt es nicht; es gibt { $codes }
hangman-language-no-words = für --language { $code } sind keine Wörter eingebaut; spiele mit --words DATEI eine eigene Liste oder wähle aus { $codes }
hangman-language-bad-line = { $file } aus HANGMAN_GAMES_LANGUAGE hat eine unbrauchbare Zeile: { $line }

hangman-none-that-long = kein Wort erreicht die Mindestlänge { $min }; das längste hat { $longest } Buchstaben
hangman-no-such-topic =
    { $count ->
        [0] das Thema { $topic } gibt es nicht; in dieser Liste fehlt die Spalte Topic, oder sie ist leer
       *[other] das Thema { $topic } gibt es nicht; es gibt { $topics }
    }
hangman-none-with-vocabulary = --vocabulary geht nicht, denn diese Wörter sind keinem Wortschatz zugeordnet
hangman-none-in-group = es gibt kein Wort in { $group }
hangman-none-of-lengths = kein Wort in { $group } hat eine passende Länge; die Wörter dort haben { $lengths } Buchstaben
hangman-of-level = der Stufe { $level }
hangman-of-vocabulary = dem Wortschatz { $vocabulary }
hangman-of-topic = dem Thema { $topic }
hangman-of-list = der Liste
hangman-and = und
hangman-range = { $first } bis { $last }

hangman-bad-separator = gib den Text zwischen den Spalten an, oder newline, space, tab oder none
hangman-file-unusable = die Wortliste { $path } lässt sich nicht nutzen: { $cause }
hangman-bad-columns = --columns braucht word genau einmal, dazu clue und topic höchstens je einmal, oder nur words
hangman-file-folder = das ist ein Ordner, keine Datei
hangman-file-too-large = sie ist größer als die erlaubten { $mib } MiB
hangman-file-unpacks-too-large = entpackt ist sie größer als die erlaubten { $mib } MiB; kopiere die Wörter in eine neue Datei
hangman-file-too-many-cells = sie hat mehr als die erlaubten { $most } Zellen, leere mitgezählt; kopiere die Wörter in eine neue Tabelle
hangman-file-document = das ist ein Dokument oder ein Archiv, keine Liste; kopiere die Wörter und wähle im Menü „Wörter tippen oder einfügen“
hangman-file-binary = das ist eine Binärdatei, kein Text; speichere sie als CSV oder als Text in UTF-8
hangman-file-undecodable = Zeile { $line } ist kein gültiger Text in { $encoding }; speichere die Datei als UTF-8 oder nutze --encoding
hangman-file-damaged = sie lässt sich nicht als { $format }-Datei lesen ({ $cause })
hangman-file-separator-unused = --separator und --row-separator gelten nur für Text oder eine einzelne Spalte, und das ist eine { $format }-Datei
hangman-file-column-twice = die Kopfzeile (Zeile { $line }) hat zwei Spalten namens { $name }; benenne eine um oder nutze --columns
hangman-file-no-word-column = die Kopfzeile (Zeile { $line }) sagt nicht, in welcher Spalte die Wörter stehen; nenne die Spalte Word oder nutze --columns
hangman-bad-row-separator = gib den Text zwischen den Zeilen an, zum Beispiel ;
hangman-bad-header-rows = gib eine Anzahl von Zeilen an, oder 0 für keine
hangman-bad-encoding = gib den Namen einer Kodierung an, etwa utf-8, windows-1252 oder macintosh
hangman-file-anki-package = das ist ein Anki-Paket; wähle in Anki Datei, Exportieren, „Notizen als Text“ und nutze diese Datei
hangman-file-pdf = das ist ein PDF-Dokument; öffne es, kopiere die Wörter und wähle im Menü „Wörter tippen oder einfügen“
hangman-file-word-processor = das ist ein .rtf-, .doc- oder .odt-Dokument; speichere eine Kopie als .docx, oder kopiere die Wörter und wähle im Menü „Wörter tippen oder einfügen“
hangman-file-password = sie hat ein Passwort; öffne sie, speichere eine Kopie ohne Passwort und nutze diese
hangman-file-too-deep = ihre Teile sind mehr als { $most } Ebenen tief verschachtelt
hangman-file-encoding-unused = --encoding gilt nur für Text, und das ist eine { $format }-Datei
hangman-file-no-such-sheet = sie hat kein Blatt { $name }; ihre Blätter sind { $sheets }
hangman-file-no-clues-to-borrow = für diese Sprache sind keine Hinweise eingebaut
hangman-file-empty = sie ist leer und enthält keine Wörter
hangman-file-only-header-rows = unter ihren Kopfzeilen steht nichts
hangman-file-all-skipped = sie enthält kein spielbares Wort; vielleicht hilft --columns oder --separator

hangman-file-note = { $path }: { $note }
hangman-file-skipped =
    { $count ->
        [one] 1 Zeile oder Zelle übersprungen:
       *[other] { $count } Zeilen oder Zellen übersprungen:
    }
hangman-skip = Zeile { $line }, { $text }: { $cause }
hangman-skip-two-things = das sieht nach zwei Dingen aus; schreibe Wort und Hinweis in zwei Spalten oder nutze --separator
hangman-skip-no-word = die Zeile enthält kein Wort
hangman-skip-duplicate = eine frühere Zeile hat es unter einem anderen Thema, und es wird nur dort gespielt
hangman-reading-windows-1252 = kein UTF-8, daher als Windows-1252 gelesen, und Buchstaben können falsch sein
hangman-reading-encoding = kein UTF-8, daher als { $encoding } gelesen, und Buchstaben können falsch sein
hangman-reading-dotless-i = ı und i gelten als ein Buchstabe; --language tr trennt sie, wie im Türkischen
hangman-reading-spaced-words = die einzige Zeile wurde in Wörter geteilt
hangman-reading-phrases = jede Zeile gilt als eine Wendung
hangman-reading-header = Zeile { $line } gilt als Kopfzeile, die Zeilen darüber als Titel
hangman-reading-loose-header = Zeile { $line } gilt als Kopfzeile, keine Hinweise gefunden
hangman-reading-word-and-clue = Zeile { $line } gilt als Kopfzeile, mit Wörtern in Spalte { $word } und Hinweisen in Spalte { $clue }
hangman-reading-all-words = keine Kopfzeile, also gilt jede Zelle als Wort
hangman-reading-no-header = keine Kopfzeile, also kommen die Wörter aus Spalte { $word }, die Hinweise aus Spalte { $clue }
hangman-reading-maybe-title = Zeile { $line } ist vielleicht ein Titel, gilt aber als Wort
hangman-reading-maybe-no-word = { $text } wird gespielt, ist aber vielleicht eine Überschrift oder ein Beispiel: Es ist lang und hat keinen Hinweis
hangman-reading-extra-cells = überzählige Zellen ausgelassen, zuerst in Zeile { $line }; ein Hinweis mit dem Trennzeichen braucht Anführungszeichen
hangman-reading-option = { $note }; das lässt sich mit { $options } ändern
hangman-reading-or = { $first } oder { $last }
hangman-reading-not-yaml = Zeile { $line } ist kein gültiges YAML, daher wurde die Datei als einfacher Text gelesen
hangman-reading-sheets = alle Blätter, Tabellen oder Listen gelesen: { $sheets }
hangman-reading-hidden-sheets = Ausgeblendetes wurde ausgelassen: { $sheets }
hangman-reading-other-text = Listen und Tabellen gelesen, anderen Text ausgelassen, zuerst in Zeile { $line }
hangman-reading-html = HTML, Bilder oder Töne entfernt, zuerst in Zeile { $line }
hangman-reading-maybe-alternating = jede Zeile gilt als Wort, obwohl jede zweite wie ein Hinweis aussieht
hangman-reading-maybe-rows = die einzige Zeile gilt als ein Eintrag, enthält aber vielleicht mehrere
hangman-reading-unpaired = Zeile { $line } blieb ohne Hinweis, also sind Wörter und Hinweise vielleicht verschoben
hangman-reading-joined-lines = mehrere Zeilen zu einer Zelle verbunden, zuerst in Zeile { $line }
hangman-reading-ditto = eine Zelle in Zeile { $line } ist nur ein Anführungszeichen; sie bleibt so und wiederholt nicht die Zelle darüber
hangman-reading-lone-header = { $text } in Zeile { $line } gilt als Kopfzeile und nicht als Wort
hangman-reading-listing = die Spalten gelten als Wort, Stufe, Thema und Hinweis, und die Stufe wurde ausgelassen
hangman-reading-comment = Zeile { $line }, { $text }, als Kommentar ausgelassen, weil sie mit # beginnt
hangman-reading-ignored = Text ausgelassen in { $columns }
hangman-reading-column = Spalte { $number }
hangman-reading-shortened = { $cut }, zuerst in Zeile { $line }: { $text } wird als { $word } gespielt
hangman-cut-marker = Listenzeichen ausgelassen
hangman-cut-number = Zahlen ausgelassen
hangman-cut-synonyms = Wörter nach einem Komma gelten als weitere Antworten
hangman-cut-slash = Wörter nach einem Schrägstrich gelten als weitere Antworten
hangman-cut-brackets = Text in Klammern ausgelassen
hangman-reading-not-borrowed = Wörter ohne eingebauten Hinweis: { $count }
hangman-reading-long-clue = Hinweise und Themen auf { $most } Zeichen gekürzt, zuerst in Zeile { $line }

hangman-help-header-rows = Wie viele Zeilen am Anfang deiner Liste keine Wörter sind. Leere Zeilen zählen nicht
hangman-help-sheet = Nur dieses Blatt, diese Tabelle oder Liste deiner Datei lesen. Gib den Namen oder die Nummer an
hangman-help-row-separator = Der Text zwischen den Zeilen deiner Liste, wenn es kein Zeilenumbruch ist
hangman-help-encoding = Die Kodierung deiner Liste, etwa windows-1252 oder macintosh, wenn Buchstaben falsch aussehen
hangman-help-borrow-clues = Jedem Wort deiner Liste, das keinen Hinweis hat, den eingebauten geben

hangman-table-title = Deine Wortliste
hangman-table-count =
    { $count ->
        [one] 1 Wort
       *[other] { $count } Wörter
    }
hangman-table-word = Wort
hangman-table-clue = Hinweis
hangman-table-topic = Thema
hangman-table-skip = Auslassen
hangman-table-words = Wörter
hangman-table-every-cell = Jede Zelle ist ein Wort
hangman-table-vocabulary = Wortschatz
hangman-table-article = Artikel
hangman-table-translation = Übersetzung
hangman-table-answers = Weitere Antworten
hangman-table-row-header = Kopfzeile
hangman-table-row-heading = Überschrift
hangman-table-row-repeat = zum gleichen Wort oben hinzugefügt
hangman-table-row-comment = Kommentar
hangman-table-row-left-out = ausgelassen
hangman-table-column = Spalte { $number }
hangman-table-header-rows = Kopfzeilen
hangman-table-separator = Trennzeichen
hangman-table-row-separator = Zeilen enden bei
hangman-table-sheet = Blatt
hangman-table-encoding = Kodierung
hangman-table-borrow-clues = Hinweise ergänzen
hangman-table-swap = Wort und Hinweis tauschen
hangman-table-leave-out = Zeile auslassen oder behalten
hangman-table-notes = Anmerkungen
hangman-table-no-notes = Nichts ist unklar, und kein Wort wurde ausgelassen.
hangman-table-save = Als CSV speichern
hangman-table-edit = Text ändern
hangman-table-more = Mehr
hangman-table-automatic = automatisch
hangman-table-all = alle
hangman-table-other-text = anderer Text...
hangman-table-tab = Tabulator
hangman-table-comma = Komma
hangman-table-semicolon = Semikolon
hangman-table-space = Leerzeichen
hangman-table-newline = nächste Zeile
hangman-table-none = keines
hangman-table-line-end = Zeilenende
hangman-table-empty-line = Leerzeile
hangman-table-sign = Strich oder Doppelpunkt
hangman-table-new-alphabet = Schriftwechsel
hangman-table-numbers = Zahlen
hangman-table-gaps = breite Lücken
hangman-table-ask-separator = Trennzeichen:
hangman-table-ask-name = Dateiname:
hangman-table-save-first = (speichere die Liste zuerst in ihrer Tabelle als CSV)
hangman-table-saved = Gespeichert als { $path }.
hangman-table-exists = { $path } gibt es schon. Gib einen anderen Namen an.
hangman-table-not-saved = { $path } lässt sich nicht speichern: { $cause }
hangman-table-no-words = Noch ist kein Wort spielbar. Markiere eine Spalte und drücke 1, damit sie das Wort ist.
hangman-table-no-clue-column = Es gibt noch keine Hinweis-Spalte.
hangman-table-key-use = Enter: nutzen
hangman-table-key-cancel = Esc: zurück
hangman-table-key-back = Esc: zurück
hangman-table-key-choose = Enter: wählen
hangman-table-key-row = Leertaste: Zeile weg
hangman-table-key-swap = Tab: tauschen

hangman-text-title = Wörter tippen oder einfügen
hangman-text-name = Getippte Wörter
hangman-text-how = Ein Wort pro Zeile. Nach einem Strich kann ein Hinweis folgen.
hangman-text-too-long = Das ist mehr als { $mib } MiB Text. Speichere ihn als Datei.
hangman-text-key-done = Esc: fertig
hangman-text-use = Diese Wörter nutzen
hangman-text-go-on = Weiter tippen
hangman-text-discard = Verwerfen
