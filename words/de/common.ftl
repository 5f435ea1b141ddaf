### A model-written translation of words/en/common.ftl.

thanks = Danke fürs Spielen!
error = Fehler:
play-again = Noch mal spielen? (j/n)
you-won = Gewonnen!
you-lost = Verloren.

language-name = Deutsch
language-name-in-english = German
language-hint = Auf Deutsch: --language { $code }

answers-yes = j ja
answers-no = n nein
quoted = "{ $text }"
not-yes-or-no = Bitte tippe j oder n, nicht { $typed }.
input-not-utf8 = { $typed } ist kein UTF-8-Text. Tippe einfache Buchstaben oder Ziffern.
input-too-long = { $typed } ist zu lang. Eine Zeile darf bis zu { $kib } KiB haben.
too-small = Das Terminal ist zu klein. Vergrößere es auf mindestens { $width }x{ $height }.
press-enter-to-close = Drücke Enter, um dieses Fenster zu schließen.
file-not-found = Datei oder Ordner nicht gefunden
file-not-allowed = Keine Berechtigung

help-help = Die Hilfe ausgeben. -h zeigt eine Kurzfassung
help-version = Die Version ausgeben
help-language = Die Sprache des Spiels. Standard: en
help-interface = Die Sprache der Meldungen, wenn sie von --language abweichen soll
help-screen-reader = Mit einem Screenreader spielen: Zeilenmodus ohne Bilder, mit Sätzen, die sagen, was sich geändert hat
help-seed = Ein Spiel wiederholen: Derselbe Startwert und dieselben Züge ergeben dasselbe Spiel
help-plain = Im Zeilenmodus spielen: einfache Zeilen statt des Vollbilds
help-color = Wann Farben benutzt werden
help-generate = Handbuchseite oder Vervollständigung für eine Shell ausgeben
help-generate-what = Was ausgegeben wird
help-setup = Handbuchseiten und Tab-Vervollständigung für dich installieren
help-setup-remove = Entfernen, was setup installiert hat
