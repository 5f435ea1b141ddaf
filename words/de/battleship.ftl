### A model-written translation of words/en/battleship.ftl.

battleship-you-fire = Du schießt auf { $cell }: { $result }.
battleship-computer-fires = Computer schießt auf { $cell }: { $result }.
battleship-miss = daneben
battleship-hit = Treffer
battleship-sunk-ship = { $ship } versenkt
battleship-placed-twice = { $ship } ist schon auf dem Spielfeld.
battleship-wins = { $name } gewinnt!
battleship-named-fires = { $name } schießt auf { $cell }: { $result }.
battleship-listening = Erreichbar unter { $url }

battleship-title = Schiffe versenken
battleship-carrier = Flugzeugträger
battleship-battleship = Schlachtschiff
battleship-cruiser = Kreuzer
battleship-submarine = U-Boot
battleship-destroyer = Zerstörer
battleship-other-ship-names =
    { $ship ->
        [carrier] Flugzeugtraeger, Trägerschiff
        [battleship] Panzerschiff
        [destroyer] Zerstoerer
       *[other] { $ship }
    }
battleship-ship-letters = F S K U Z
battleship-sized-ship = { $ship } ({ $length })
battleship-across = waagerecht
battleship-down = senkrecht
battleship-easy = leicht
battleship-medium = mittel
battleship-hard = schwer
battleship-your-sea = Dein Meer
battleship-computers-sea = Meer des Computers
battleship-sunk = versenkt
battleship-player = Spieler { $number }
battleship-named-sea = Meer von { $name }

battleship-opening =
    Tippe "place carrier a1 across" oder "random". Schieße dann, z. B. mit b7.
    Mit "help" siehst du alle Befehle, mit "stop" hörst du auf.
battleship-commands =
    place carrier a1 across   Schiff setzen: across waagerecht, down senkrecht
    remove carrier            Schiff zurücknehmen, vor dem ersten Schuss
    random                    Die übrigen Schiffe zufällig setzen
    b7, 7b oder fire b7       Auf ein Feld schießen, von A1 bis J10
    board                     Beide Meere zeigen
    row 7                     Eine Zeile beider Meere beschreiben
    help                      Diese Liste zeigen
    stop oder quit            Beenden
battleship-legend =
    Im Meer heißt . Wasser, o daneben, X Treffer und # versenkt.
    F ist Flugzeugträger (carrier), S Schlachtschiff (battleship),
    K Kreuzer (cruiser), U U-Boot (submarine) und Z Zerstörer (destroyer).
battleship-ask-place = Setze ein Schiff:
battleship-ask-fire = Dein Schuss:
battleship-began = Setze deine fünf Schiffe.
battleship-placed = { $ship } liegt auf { $position }.
battleship-removed = { $ship } zurückgenommen.
battleship-fleet-ready = Deine Flotte ist bereit. Du beginnst.
battleship-to-place = Es fehlen: { $ships }
battleship-yours-afloat = Du: { $ships }
battleship-computers-afloat = Gegner: { $ships }
battleship-no-ships = alle versenkt
battleship-level-changed = Neue Schwierigkeit: { $level }.
battleship-tally =
    { $shots ->
        [one] 1 Schuss
       *[other] { $shots } Schüsse
    }, { $hits ->
        [one] 1 Treffer
       *[other] { $hits } Treffer
    }
battleship-summary = Du: { $yours }. Computer: { $computers }.
battleship-how-to-answer = Tippe j für ein neues Spiel, n zum Beenden.

battleship-ask-name = Spieler { $number }, dein Name:
battleship-keep-name = Tippe einen Namen, oder drücke nur Enter für { $name }.
battleship-look-away = { $name }, setze deine fünf Schiffe. { $other }, schau weg!
battleship-ask-named-place = { $name }, setze ein Schiff:
battleship-fleet-placed = Deine Flotte ist bereit.
battleship-ask-hide = Verstecke sie mit Enter.
battleship-both-may-look = Jetzt dürfen beide hinsehen. { $name } beginnt.
battleship-ask-named-fire = { $name }, dein Schuss:
battleship-named-afloat = { $name }: { $ships }
battleship-named-summary = { $first }: { $first_tally }. { $second }: { $second_tally }.
battleship-score = Stand: { $first_wins } für { $first }, { $second_wins } für { $second }

battleship-describe-sea = { $sea }:
battleship-describe-ship = { $ship }, von { $first } bis { $last }: { $state }.
battleship-describe-not-hit = nicht getroffen
battleship-describe-hit-at = getroffen auf { $cells }
battleship-describe-computers-misses =
    { $count ->
        [one] Der Computer hat einmal danebengeschossen.
       *[other] Der Computer hat { $count }-mal danebengeschossen.
    }
battleship-describe-hits = Deine Treffer auf Schiffen, die noch schwimmen: { $cells }.
battleship-describe-misses = Deine Fehlschüsse in Zeile { $row }: { $cells }.
battleship-describe-no-shots = Du hast noch nicht geschossen.
battleship-describe-hits-taken = Treffer auf deinen Schiffen, die noch schwimmen: { $cells }.
battleship-describe-struck = Getroffen: dein { $ship }.
battleship-describe-row = { $sea }, Zeile { $row }: { $cells }.
battleship-describe-empty-row = { $sea }, Zeile { $row }: nichts zu sehen.

battleship-ship-off-board = { $typed }: { $ship } ragt über den Rand. Alle { $length } Felder müssen zwischen A1 und J10 liegen.
battleship-overlap = { $typed }: { $ship } läge auf { $other }. Schiffe dürfen sich berühren, aber kein Feld teilen.
battleship-not-placed = { $ship } ist nicht gesetzt, also gibt es nichts zurückzunehmen.
battleship-battle-begun = Nach dem ersten Schuss bleiben die Schiffe liegen.
battleship-ships-missing = Setze erst alle Schiffe. Es fehlen: { $ships }.
battleship-shot-off-board = { $typed } liegt außerhalb. Es gibt die Spalten A-J und die Zeilen 1-10.
battleship-shot-twice = Auf { $cell } hast du schon geschossen. Wähle ein anderes Feld.
battleship-game-over = Das Spiel ist vorbei.
battleship-not-now = Das geht gerade nicht.
battleship-not-a-command = { $typed } ist kein Befehl. Tippe ein Feld wie b7 oder "help".
battleship-not-a-cell = { $typed } ist kein Feld. Tippe eine Spalte A-J und eine Zeile 1-10, wie in "fire b7".
battleship-not-a-placement = { $typed } setzt kein Schiff. Tippe Schiff, Feld und across oder down, wie in "place carrier a1 across".
battleship-not-a-ship = { $typed } nennt kein Schiff. Es gibt Flugzeugträger, Schlachtschiff, Kreuzer, U-Boot und Zerstörer.
battleship-not-a-row = { $typed } ist keine Zeile. Tippe eine Zahl von 1 bis 10, wie in "row 7".
battleship-not-a-name = { $typed } geht nicht als Name. Nimm bis zu { $max } Buchstaben, Ziffern oder Leerzeichen.
battleship-name-taken = Der Name { $typed } ist vergeben. Wähle einen anderen.
battleship-not-a-choice = Bitte tippe eine Zahl von 1 bis { $count }, nicht { $typed }.

battleship-choose-cell = Wähle ein Feld und drücke Enter.
battleship-screen-keys =
    Pfeile oder b7  Feld wählen
    Enter, Klick    Schiff setzen, schießen
    /, Rechtsklick  Schiff drehen
    Tab             Anderes Schiff wählen
                    oder anderes Meer zeigen
    random oder *   Den Rest zufällig setzen
    <               Schiff zurücknehmen
    Esc             Menü öffnen
    stop            Beenden
    o daneben  X Treffer  # versenkt
    ! passt nicht

battleship-key-place-rest = *: Zufall
battleship-key-turn = /: drehen
battleship-key-menu = Esc: Menü
battleship-key-help = ?: Hilfe
battleship-key-place = Enter: setzen
battleship-key-fire = Enter: Schuss
battleship-key-next = Tab: weiter
battleship-key-remove = <: zurücknehmen
battleship-key-switch-sea = Tab: anderes Meer
battleship-key-again = j: noch mal
battleship-key-quit = n: Ende
battleship-key-choose = Enter: wählen
battleship-key-back = Esc: zurück
battleship-key-confirm = Enter: fertig
battleship-key-hide = Enter: verstecken

battleship-menu-title = Spielmenü
battleship-menu-back = Zurück zum Spiel
battleship-menu-new-game = Neues Spiel
battleship-menu-help = Hilfe
battleship-menu-difficulty = Schwierigkeit
battleship-menu-two-players = Zu zweit spielen
battleship-menu-computer = Gegen den Computer
battleship-menu-language = Sprache
battleship-menu-quit = Beenden
battleship-ask-new-game = Dieses Spiel aufgeben und neu anfangen? (j/n)
battleship-ask-quit = Willst du aufhören? (j/n)
battleship-ask-choice = Deine Wahl:

battleship-about = Versenke die andere Flotte, bevor deine sinkt
battleship-heading-opponent = Gegner
battleship-help-vs = Gegen wen du spielst: den Computer oder eine Person an derselben Tastatur
battleship-help-difficulty = Wie gut der Computer zielt
battleship-help-serve = Im Browser spielen, nur auf diesem Computer
battleship-help-port = Der Port des Servers. 0 wählt einen freien
battleship-help-no-open = Den Browser nicht öffnen
battleship-bad-port = ein Port ist eine ganze Zahl von 0 bis { $most }
battleship-how-to-play =
    Verstecke fünf Schiffe in deinem Meer: Flugzeugträger (carrier, 5 Felder),
    Schlachtschiff (battleship, 4), Kreuzer (cruiser, 3), U-Boot (submarine, 3)
    und Zerstörer (destroyer, 2). Sie dürfen sich berühren. Dann schießen beide
    Seiten abwechselnd. Ein Schiff sinkt, wenn alle seine Felder
    getroffen sind. Wer zuerst alle fünf versenkt, gewinnt.

    Im Vollbild spielst du mit den Pfeiltasten und Enter oder mit der Maus.
    Drücke ? für Hilfe. Im Zeilenmodus tippst du "place carrier a1 across"
    oder "random" und danach Felder wie b7.
battleship-examples =
    battleship --language de -d hard
      Gegen den stärksten Computer spielen.

    battleship --language de --vs human
      Zu zweit an einer Tastatur spielen.

    battleship serve --language de
      Im Browser spielen.

    battleship --language de --plain --seed 7
      Im Zeilenmodus spielen. Derselbe Startwert ergibt dasselbe Spiel.

    battleship --language de --screen-reader
      Ohne Bilder spielen. Tippe "board", um den Spielstand zu hören.

battleship-heading-typing = Befehle zum Tippen
battleship-man-typing =
    Sie gelten im Zeilenmodus und im Vollbild. Drücke nach jedem Befehl Enter.
    Es gibt die Spalten A bis J und die Zeilen 1 bis 10. A1 ist oben links.

    place carrier a1 across
      Ein Schiff ab seinem ersten Feld setzen: nach rechts (across) oder nach
      unten (down).

    remove carrier
      Ein Schiff zurücknehmen, vor dem ersten Schuss.

    random
      Die übrigen Schiffe zufällig setzen.

    b7, 7b, fire b7
      Auf ein Feld schießen.

    board
      Beide Meere zeigen. Mit --screen-reader werden sie in Worten
      beschrieben.

    row 7
      Eine Zeile in Worten beschreiben.

    help
      Die Hilfe zeigen.

    stop, quit
      Beenden.
battleship-heading-keys = Tasten
battleship-man-shortcuts =
    Pfeiltasten
      Den Cursor im Vollbild bewegen. Er bewegt sich auch, wenn du ein Feld
      wie b7 tippst.

    Enter, Leertaste, Klick
      Ein Schiff setzen oder schießen. Ist der Cursor verborgen, zeigt Enter
      ihn nur an.

    /, Rechtsklick
      Das Schiff drehen, das du gerade setzt.

    Tab
      Ein anderes Schiff wählen. Im Kampf das andere Meer zeigen, wenn nur
      eins auf den Bildschirm passt.

    Stern (*)
      Die übrigen Schiffe zufällig setzen.

    <, Minus (-), Rücktaste
      Ein Schiff zurücknehmen, vor dem ersten Schuss. Du kannst es auch
      anklicken.

    Esc
      Die Eingabe löschen, zurückgehen oder das Menü öffnen.

    ?
      Die Tasten auflisten.
battleship-heading-two = Zu zweit
battleship-man-two =
    Mit --vs human teilen sich zwei Personen die Tastatur. Jede nennt einen Namen
    und setzt ihre Flotte, während die andere wegschaut. Danach zeigen beide Meere
    nur Schüsse und versenkte Schiffe, und niemand muss mehr wegschauen. Im
    nächsten Spiel bleibt der Stand erhalten, und wer verloren hat, beginnt.
battleship-heading-computer = Der Computer
battleship-man-computer =
    Auf jeder Stufe kennt der Computer nur die Ergebnisse seiner Schüsse.

    easy
      Schießt zufällig.

    medium
      Sucht im Schachbrettmuster und folgt einer Reihe von Treffern.

    hard
      Rechnet aus, wo jedes Schiff wahrscheinlich liegt, und plant seine
      Suche. Er merkt es, wenn du deine Schiffe am Rand versteckst.
battleship-heading-web = Webseite
battleship-man-web =
    battleship serve ist nur unter 127.0.0.1 erreichbar und endet mit Strg-C.
    Die Schwierigkeit wählst du auf der Seite. Die Spiele liegen im
    Arbeitsspeicher des Servers: Lädst du die Seite neu, bleibt dein Spiel
    erhalten. Beendest du den Server, enden alle Spiele. Nach 10000 Spielen
    verwirft er das Spiel, das am längsten nicht gespielt wurde.
