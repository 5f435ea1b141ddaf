### A model-written translation of words/en/hangman-manual.ftl.

hangman-how-to-play =
    Tippe einen Buchstaben oder das ganze Wort und drücke Enter. Ein richtiger
    Buchstabe erscheint an allen seinen Stellen, ein falscher Versuch kostet
    ein Leben. Wiederholungen und Tippfehler kosten nichts. Du gewinnst, wenn
    das Wort vollständig ist und du noch ein Leben hast.

    Tippe ? für den Hinweis, er ist gratis. Danach zeigt jedes ? einen
    Buchstaben und kostet ein Leben. Mit stop hörst du auf. Strg-C beendet
    die Runde. Im Vollbild öffnet Esc das Menü.

    Mit --spell schreibst du zuerst das ganze Wort, mit Umlauten und Akzenten.
    Nur diese erste Antwort zählt. Ist sie falsch, oder tippst du ?, rätst du
    Buchstaben, um das Wort zu finden.
hangman-examples =
    hangman --language de --vocabulary beginner --clues
      Die ersten Wörter zum Lernen, jedes mit seinem Hinweis.

    hangman --language en --interface de --vocabulary beginner --spell --progress my.csv
      Lerne Englisch: zehn neue Wörter am Tag, und jedes wieder, wenn es fällig ist.

    hangman --language de --topic tiere --picture balloons
      Tiere, und ein freundlicheres Bild.

    hangman --words spelling.csv --rounds all --save-missed again.csv
      Eine Lektion mit der Liste der Woche. Sie speichert die Fehlerwörter.

    hangman export woche12.html --language de --words spelling.csv --clues
      Eine Webseite, auf der die Klasse die Wochenliste zu Hause spielt.

    hangman --language de --teams Eulen,Füchse --rounds 10
      Ein Wettspiel mit zehn Wörtern zwischen zwei Teams.

    hangman --language de --reverse
      Lass das Programm dein Wort erraten.
hangman-heading-classroom = Lektionen und Wettspiele
hangman-man-classroom =
    Mit --rounds folgt eine Runde ohne Nachfrage auf die andere. Am Ende, oder
    wenn du aufhörst, zeigt das Programm das Ergebnis und die Fehlerwörter,
    also die nicht erratenen Wörter. Danach kannst du sie üben. Das Wort, bei
    dem du aufhörst, zählt nur, wenn du schon einen Versuch gemacht hast.

    Mit --save-missed kommt jedes Fehlerwort mit Hinweis und Thema in eine CSV-Datei, und keins
    zweimal. Die Datei entsteht beim ersten Fehlerwort. Jede Datei, die hangman nicht in dieser Form
    geschrieben hat, wird abgelehnt.

    Mit --teams beginnt das erste Team, und nach jedem gültigen Versuch ist
    das nächste dran. Ein Team bekommt einen Punkt für jede Stelle im Wort,
    die sein Versuch füllt. Die Leben gehören allen gemeinsam. Ein mit ?
    gekaufter Buchstabe bringt keine Punkte, und das Team bleibt dran.

    /undo nimmt einen Zug zurück, bis zum Anfang der Runde. Im Wettspiel gibt /pass den Zug ab, und
    /points NAME N korrigiert die Punkte eines Teams. Im Vollbild gibt es dafür die Tasten <, > und
    =.
hangman-heading-spelling = Rechtschreibung
hangman-man-spelling =
    Mit --spell gibt eine Runde den Hinweis, die Übersetzung oder die Stimme, aber keine Lücken.
    Eine richtige erste Antwort gewinnt. Nach jeder anderen, oder nach ?, geht die Runde wie
    gewohnt weiter, aber das Wort zählt als falsch. Danach siehst du, wo der Fehler war, und
    schreibst das Wort noch einmal. Mit Enter überspringst du das.

    Akzente, Umlaute, Leerzeichen, Bindestriche und Apostrophe zählen. Großbuchstaben zählen
    nicht. Du darfst den Artikel dazuschreiben, dann muss er stimmen. Für einen Akzent tippst du
    ein Zeichen nach dem Buchstaben: e/ ist é, e^ ist ê, u: ist ü, n~ ist ñ und c; ist ç. Das
    Spiel zeigt die Zeichen, die deine Wörter brauchen.

    Ein Wort ohne Hinweis und ohne Stimme wird gezeigt und verdeckt, sobald du tippst. Das geht
    nur im Vollbild. In einem Wettspiel hat jedes Team ein ganzes Wort, das einen Punkt bringt.
hangman-heading-learning = Eine Sprache lernen
hangman-man-learning =
    --language wählt die Sprache, die du lernst, und --interface die, die du sprichst. Sind sie
    verschieden, steht beim Hinweis und nach der Runde eine Übersetzung. Ein Nomen erscheint mit
    seinem Artikel.

    Mit --progress kommen zuerst die fälligen Wörter, dann neue, und der Rest nur, wenn du
    weitermachen willst. Ein Wort liegt in einem von fünf Fächern und ist nach 1, 3, 7, 14 oder
    30 Tagen fällig. Es rückt weiter, wenn es fällig ist und du es ohne Fehler und ohne
    gekauften Buchstaben errätst. Mit einem oder zwei falschen Buchstaben bleibt es liegen.
    Sonst kommt es zurück ins erste Fach.

    Kommt --spell dazu, werden neue Wörter erst gezeigt und dann abgefragt, höchstens 10 am Tag.
    Ein falsches Wort kommt wieder, bis es stimmt, aber nur die erste Antwort des Tages ändert
    sein Fach. Ab dem dritten Fach wird ein Nomen mit seinem Artikel abgefragt.

    --speak startet unter Linux espeak-ng, unter macOS say und unter Windows PowerShell. /say, oder
    ! im Vollbild, spricht das Wort noch einmal, langsamer.
hangman-heading-difficulty = Schwierigkeit
hangman-man-difficulty =
    Der Wert eines Wortes steigt mit seiner Länge und damit, wie selten seine
    Buchstaben in seiner Sprache sind. Das Drittel einer Liste mit den
    niedrigsten Werten ist leicht (easy), das zweite Drittel mittel (medium)
    und der Rest schwer (hard). Auch ein kurzes, leichtes Wort kann schwer zu
    erraten sein, weil es nur wenige Buchstaben zu finden gibt. Wörter, die
    Lernende schon kennen, bekommst du mit --vocabulary.

    Kein Wort kommt zweimal, bevor alle passenden Wörter gespielt sind.
hangman-heading-word-lists = Eigene Wortlisten
hangman-man-word-lists =
    Eine Liste kann eine Text- oder CSV-Datei sein, eine Tabelle
    (.xlsx, .xls, .ods), eine .docx-Datei, JSON, YAML, Markdown, eine KHangMan-Datei, ein Textexport
    aus Anki oder ein Hunspell-Wörterbuch. Schreibe in jede Zeile ein Wort
    oder eine Wendung. Ein Hinweis folgt in einer zweiten Spalte, nach einem
    Strich oder nach einem Doppelpunkt. Er darf auch fehlen. Eine Kopfzeile
    kann die Spalten Word (Wort), Clue (Hinweis) und Topic (Thema) nennen, in
    beliebiger Reihenfolge. Hat eine Tabelle mehrere Blätter, ist jedes Blatt
    ein Thema.

    Im Menü zeigt Wortliste die Datei als Tabelle, neben den Wörtern, die
    gespielt werden. Dort legst du fest, was jede Spalte ist, lässt Zeilen aus
    und speicherst das Ergebnis als CSV-Datei. Für eine E-Mail, ein PDF oder
    eine Webseite wählst du "Wörter tippen oder einfügen".

    Lässt sich eine Datei auf mehrere Arten lesen, sagt hangman, welche es
    gewählt hat. Das änderst du mit --columns, --header-rows, --sheet oder --separator, und mit --list
    siehst du das Ergebnis. Auch übersprungene Zeilen werden gemeldet.

    Buchstaben mit Akzent oder Punkten zählen wie einfache, außer --language
    macht sie zu eigenen Buchstaben, wie ä, ö und ü im Deutschen oder ñ im
    Spanischen. Auch andere Alphabete gehen. Ein Wort hat 2 bis 999
    Buchstaben, eine Datei bis zu 16 MiB.
hangman-heading-other-ways = Andere Spielarten
hangman-man-other-ways =
    Von --classic, --friend, --daily, --evil und --reverse geht immer nur eine
    Option. Eine Option, die keine Wirkung hätte, ist ein Fehler.

    Wer bei --friend das Wort eintippt, kann nach einem Doppelpunkt einen
    Hinweis anhängen, wie in "Otter: er schwimmt".

    Bei --reverse nennst du die Länge deines Wortes. Antworte auf jeden
    Versuch mit den Stellen des Buchstabens (2 5), mit dem Muster (_e__e) oder
    mit no. Mit undo nimmst du eine Antwort zurück.

    Bei --daily bekommen alle mit dieser Version am selben örtlichen Datum
    dasselbe Wort, je Sprache und Stufe. In der Zeile zum Teilen ist + ein
    richtiger Versuch, - ein falscher und ? ein gekaufter Buchstabe.

    Bei --instant zählt jede Buchstabentaste sofort als Versuch, und Enter
    öffnet ein Feld für ein ganzes Wort.
hangman-man-environment =
    TZ
      Die Zeitzone, deren Datum das Wort für --daily bestimmt.
