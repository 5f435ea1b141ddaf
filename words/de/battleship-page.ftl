### A model-written translation of words/en/battleship-page.ftl.

battleship-how-to-stop = Drücke Strg-C zum Beenden.
battleship-no-browser = Der Browser ließ sich nicht öffnen. Bitte öffne { $url } selbst.
battleship-port-in-use = Port { $port } ist schon belegt. Wähle mit --port einen anderen oder mit --port 0 einen freien
battleship-cannot-listen = Port { $port } lässt sich nicht öffnen: { $cause }
battleship-http-malformed = Die Anfrage ist ungültig: { $cause }.
battleship-http-bad-level = { $typed } ist nicht easy, medium oder hard
battleship-http-bad-direction = { $typed } ist weder across noch down
battleship-http-bad-ship = { $typed } ist kein Schiff. Es gibt carrier, battleship, cruiser, submarine und destroyer.
battleship-http-bad-cell = eine Spalte ist ein Buchstabe, und eine Zeile ist eine ganze Zahl
battleship-http-foreign = Dieser Server antwortet nur seiner eigenen Seite, unter 127.0.0.1 oder localhost.
battleship-http-unknown-game = Der Server kennt dieses Spiel nicht.
battleship-http-unknown-route = Unter dieser Adresse gibt es nichts.
battleship-http-wrong-method = Diese Adresse erlaubt diese Methode nicht.
battleship-http-too-slow = Die Anfrage hat zu lange gebraucht.
battleship-http-stale-turn = Der Schuss wurde nicht abgegeben, denn das Spiel ist bei Zug { $turn }.
battleship-http-too-large = Der Inhalt einer Anfrage darf höchstens { $kib } KiB groß sein.

battleship-page-language = de
battleship-page-needs-script = Dieses Spiel braucht JavaScript. Sonst kannst du battleship in einem Terminal starten.

battleship-page-placing = Setze deine Flotte
battleship-page-firing = Dein Schuss
battleship-page-loading = Das Spiel wird geöffnet
battleship-page-gone = Spiel nicht gefunden
battleship-page-offline = Spiel nicht erreichbar
battleship-page-new-game = Neues Spiel
battleship-page-play-again = Noch mal spielen
battleship-page-try-again = Noch mal versuchen
battleship-page-to-battle = Auf in den Kampf

battleship-page-placing-hint = Klicke in dein Meer, um ein Schiff zu setzen. R dreht es. Ein Klick darauf nimmt es zurück.
battleship-page-placing-touch-hint = Tippe in dein Meer, um ein Schiff zu setzen. Tippe darauf, um es zurückzunehmen.
battleship-page-firing-hint = Klicke auf ein Feld im Meer des Computers, oder wähle eins und drücke auf Schießen.
battleship-page-firing-touch-hint = Tippe zum Schießen auf ein Feld im Meer des Computers.
battleship-page-waiting = Warte auf den Server...
battleship-page-unreachable = Der Server antwortet nicht. Läuft battleship serve noch?
battleship-page-gone-hint = Die Adresse ist falsch, oder der Server wurde neu gestartet. Er behält bis zu { $most } Spiele.
battleship-page-behind = Kein Schuss, denn das Spiel hatte sich geändert. So steht es jetzt.
battleship-page-too-early = Der Zug galt nicht, denn das neue Spiel war noch nicht bereit.
battleship-page-several-refused = Mehrere Züge galten nicht.
battleship-page-not-done = Das ging vielleicht nicht.
battleship-page-bad-seed = Der Startwert ist ungültig, also entscheidet der Zufall.

battleship-page-difficulty = Schwierigkeit
battleship-page-ship = Schiff
battleship-page-column = Spalte
battleship-page-row = Zeile
battleship-page-direction = Richtung
battleship-page-place = Setzen
battleship-page-rotate = Drehen
battleship-page-random = Zufällig setzen
battleship-page-fire = Schießen
battleship-page-take-back = zurücknehmen
battleship-page-to-place = fehlt noch
battleship-page-afloat = schwimmt
battleship-page-log = Liste der Schüsse
battleship-page-no-shots = Noch hat niemand geschossen.
battleship-page-water = nicht beschossen
