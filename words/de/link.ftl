### Homework as a link, and the site that plays it.

## `hangman link`

link-help = Eine Hausaufgabe als Link ausgeben, der auf jedem Gerät läuft
link-help-title = Der Name der Hausaufgabe. Standard: der Name der Wortliste oder die Themen
link-help-seed = Derselbe Startwert ergibt dieselben Wörter in derselben Reihenfolge. Standard: einer, der aus dem Titel folgt
link-help-site = Die Website, die den Link öffnet, etwa die Kopie deiner Schule
link-title = Hausaufgabe
link-no-site = diese Version von hangman hat keine eigene Website; gib --site mit der Adresse einer Kopie der Website an
link-bad-site = die Website muss eine Webadresse ohne Leerzeichen, Umlaut, ? oder # sein, etwa https://schule.example/hangman
link-too-long = in einen Link passen höchstens { $most } Zeichen, und diese Wörter brauchen mehr; nimm mit --rounds weniger Wörter, oder schreibe mit hangman export eine Datei

## On paper

link-scan = Scannen und spielen
link-for-pupils = Der Link für deine Klasse
link-left-out = Das Blatt hat keinen Link, weil diese Wörter nicht in einen passen.

## The menu

link-menu = Link erstellen
link-menu-ask-site = Diese Version von hangman hat keine eigene Website. Gib die Adresse einer Kopie der Website ein, etwa https://schule.example/hangman.
link-menu-ask = Gib der Hausaufgabe einen Namen, etwa woche12.
link-menu-too-long = Diese Wörter passen nicht in einen Link. Wähle zuerst eine kürzere Lektion, oder mach mit Hausaufgabe erstellen eine Datei.
link-file-suffix = Link
link-menu-made = Der Link ist kopiert, wenn dein Terminal das erlaubt. Er steht auch auf deinem Blatt, mit QR-Code und Lösungen: { $path }

## A link that the site cannot play

site-refused = Dieser Link funktioniert nicht
site-damaged = Ein Teil fehlt oder wurde verändert. Kopiere den ganzen Link, oder bitte deine Lehrkraft, ihn noch einmal zu schicken.
site-too-new = Er stammt von einem neueren hangman als diese Website. Sag deiner Lehrkraft, dass die Website ein Update braucht.

## The site's front page

site-about = Das Wortspiel für dein Terminal. Es ist kostenlos und braucht kein Konto.
site-for-players = Spiele allein oder in Teams, mit Tausenden von Wörtern und Hinweisen.
site-for-learners = Lerne eine Sprache. Wörter, die du nicht weißt, kommen wieder.
site-for-teachers = Unterrichte mit deiner Wortliste, und gib Hausaufgaben als Link auf.
site-try = Probiere ein paar Wörter
site-install = Installiere es auf einem Computer
site-paste = Füge das in ein Terminal ein. Öffne dann ein neues, und tippe hangman.
site-from-source = Führe das im Ordner des Quellcodes aus. Es braucht Rust.
site-other-ways = Anders installieren
site-guide = Anleitung für Lehrkräfte
site-source = Quellcode
site-page-language = Sprache dieser Seite
