### A model-written translation of words/en/battleship.ftl.

battleship-you-fire = Spari in { $cell }: { $result }.
battleship-computer-fires = Il computer spara in { $cell }: { $result }.
battleship-miss = acqua
battleship-hit = colpito
battleship-sunk-ship = { $ship } a picco
battleship-placed-twice = { $ship } è già sulla griglia.
battleship-wins = Vince { $name }!
battleship-named-fires = { $name } spara in { $cell }: { $result }.
battleship-listening = In ascolto su { $url }

battleship-title = Battaglia navale
battleship-carrier = Portaerei
battleship-battleship = Corazzata
battleship-cruiser = Incrociatore
battleship-submarine = Sottomarino
battleship-destroyer = Vedetta
battleship-other-ship-names =
    { $ship ->
        [submarine] sommergibile
        [destroyer] cacciatorpediniere, caccia
       *[other] { $ship }
    }
battleship-ship-letters = P C I S V
battleship-sized-ship = { $ship } ({ $length })
battleship-across = orizzontale
battleship-down = verticale
battleship-easy = facile
battleship-medium = media
battleship-hard = difficile
battleship-your-sea = Il tuo mare
battleship-computers-sea = Mare del computer
battleship-sunk = a picco
battleship-player = Giocatore { $number }
battleship-named-sea = Mare di { $name }

battleship-opening =
    Scrivi "place carrier a1 across" o "random". Per sparare, scrivi una
    casella, come b7. Con "help" vedi tutti i comandi, con "stop" esci.
battleship-commands =
    place carrier a1 across   Metti una nave: across a destra, down in basso
    remove carrier            Togli una nave, prima del primo colpo
    random                    Metti a caso le navi che mancano
    b7, 7b o fire b7          Spara in una casella, da A1 a J10
    board                     Mostra i due mari
    row 7                     Descrivi una riga dei due mari
    help                      Mostra questo elenco
    stop o quit               Esci
battleship-legend =
    Nel mare, . è nessun colpo, o è acqua, X è colpito e # è a picco.
    P è Portaerei (carrier), C Corazzata (battleship),
    I Incrociatore (cruiser), S Sottomarino (submarine), V Vedetta (destroyer).
battleship-ask-place = Metti una nave:
battleship-ask-fire = Dove spari?
battleship-began = Metti le tue cinque navi.
battleship-placed = { $ship } va in { $position }.
battleship-removed = Hai tolto: { $ship }.
battleship-fleet-ready = La tua flotta è pronta. Inizi tu.
battleship-to-place = Mancano: { $ships }
battleship-yours-afloat = Tu: { $ships }
battleship-computers-afloat = Rivale: { $ships }
battleship-no-ships = tutte a picco
battleship-level-changed = Ora la difficoltà è { $level }.
battleship-tally =
    { $shots ->
        [one] 1 colpo
       *[other] { $shots } colpi
    }, { $hits ->
        [one] 1 a segno
       *[other] { $hits } a segno
    }
battleship-summary = Tu: { $yours }. Computer: { $computers }.
battleship-how-to-answer = Scrivi s per giocare ancora o n per uscire.

battleship-ask-name = Giocatore { $number }, nome:
battleship-keep-name = Scrivi un nome, o premi solo Invio per essere { $name }.
battleship-look-away = { $name }, metti le tue cinque navi. { $other }, non guardare!
battleship-ask-named-place = { $name }, metti una nave:
battleship-fleet-placed = La tua flotta è pronta.
battleship-ask-hide = Nascondila con Invio.
battleship-both-may-look = Ora potete guardare. Inizia { $name }.
battleship-ask-named-fire = { $name }, dove spari?
battleship-named-afloat = { $name }: { $ships }
battleship-named-summary = { $first }: { $first_tally }. { $second }: { $second_tally }.
battleship-score = Punti: { $first_wins } per { $first }, { $second_wins } per { $second }

battleship-describe-sea = { $sea }:
battleship-describe-ship = { $ship }, da { $first } a { $last }: { $state }.
battleship-describe-not-hit = senza danni
battleship-describe-hit-at = danni in { $cells }
battleship-describe-computers-misses =
    { $count ->
        [one] Il computer ha mancato un colpo.
       *[other] Il computer ha mancato { $count } colpi.
    }
battleship-describe-hits = I tuoi colpi su navi ancora a galla: { $cells }.
battleship-describe-misses = Tuoi colpi in acqua nella riga { $row }: { $cells }.
battleship-describe-no-shots = Non hai ancora sparato.
battleship-describe-hits-taken = Colpi sulle tue navi ancora a galla: { $cells }.
battleship-describe-struck = Nave colpita: { $ship }.
battleship-describe-row = { $sea }, riga { $row }: { $cells }.
battleship-describe-empty-row = { $sea }, riga { $row }: niente in vista.

battleship-ship-off-board = { $typed }: { $ship } esce dalla griglia. Le sue { $length } caselle devono stare tra A1 e J10.
battleship-overlap = { $typed }: { $ship } finisce su { $other }. Le navi possono toccarsi, ma non sovrapporsi.
battleship-not-placed = { $ship } non è sulla griglia, quindi non si può togliere.
battleship-battle-begun = Dopo il primo colpo le navi non si spostano.
battleship-ships-missing = Prima metti tutte le navi. Mancano: { $ships }.
battleship-shot-off-board = { $typed } è fuori dalla griglia. Le colonne sono A-J e le righe 1-10.
battleship-shot-twice = Hai già sparato in { $cell }. Scegli un'altra casella.
battleship-game-over = La partita è finita.
battleship-not-now = Adesso non si può.
battleship-not-a-command = { $typed } non è un comando. Scrivi una casella, come b7, o "help".
battleship-not-a-cell = { $typed } non è una casella. Scrivi una colonna A-J e una riga 1-10, come in "fire b7".
battleship-not-a-placement = { $typed } non mette una nave. Scrivi nave, casella e across o down, come in "place carrier a1 across".
battleship-not-a-ship = { $typed } non è una nave. Scrivi portaerei, corazzata, incrociatore, sottomarino o vedetta.
battleship-not-a-row = { $typed } non è una riga. Scrivi un numero da 1 a 10, come in "row 7".
battleship-not-a-name = { $typed } non va bene come nome. Usa fino a { $max } lettere, cifre o spazi.
battleship-name-taken = Il nome { $typed } è già in uso. Scegline un altro.
battleship-not-a-choice = Scrivi un numero da 1 a { $count }, non { $typed }.

battleship-choose-cell = Scegli una casella e premi Invio.
battleship-screen-keys =
    Affonda le cinque navi per vincere.
    Frecce o b7     Scegli una casella
    Invio, clic     Metti una nave o spara
    /, clic destro  Ruota la nave
    Tab             Scegli un'altra nave
                    o guarda l'altro mare
    random o *      Metti le altre a caso
    <               Togli una nave
    Esc             Apri il menu
    stop            Esci
    o acqua  X colpito  # a picco  ! non va

battleship-key-place-rest = *: a caso
battleship-key-turn = /: ruota
battleship-key-menu = Esc: menu
battleship-key-help = ?: aiuto
battleship-key-place = Invio: metti
battleship-key-fire = Invio: spara
battleship-key-next = Tab: altra
battleship-key-remove = <: togli
battleship-key-switch-sea = Tab: altro mare
battleship-key-again = s: ancora
battleship-key-quit = n: esci
battleship-key-choose = Invio: scegli
battleship-key-back = Esc: indietro
battleship-key-confirm = Invio: conferma
battleship-key-hide = Invio: nascondi

battleship-menu-title = Menu del gioco
battleship-menu-back = Torna alla partita
battleship-menu-new-game = Nuova partita
battleship-menu-help = Aiuto
battleship-menu-difficulty = Difficoltà
battleship-menu-two-players = Gioca in due
battleship-menu-computer = Contro il computer
battleship-menu-language = Lingua
battleship-menu-quit = Esci
battleship-ask-new-game = Lasciare questa partita e iniziarne un'altra? (s/n)
battleship-ask-quit = Vuoi uscire? (s/n)
battleship-ask-choice = Scegli:

battleship-about = Affonda la flotta rivale prima di perdere la tua
battleship-heading-opponent = Rivale
battleship-help-vs = Contro chi giocare: il computer o un'altra persona alla stessa tastiera
battleship-help-difficulty = La mira del computer
battleship-help-serve = Gioca in un browser, solo su questo computer
battleship-help-port = La porta del server. 0 ne sceglie una libera
battleship-help-no-open = Non aprire il browser
battleship-bad-port = una porta è un numero intero da 0 a { $most }
battleship-how-to-play =
    Nascondi cinque navi nel tuo mare: Portaerei (carrier, 5 caselle),
    Corazzata (battleship, 4), Incrociatore (cruiser, 3), Sottomarino
    (submarine, 3) e Vedetta (destroyer, 2). Possono toccarsi. Poi si spara a
    turno. Una nave va a picco quando tutte le sue caselle sono colpite, e
    vince chi affonda prima tutte e cinque le navi rivali.

    A schermo intero, usa le frecce e Invio, o il mouse. Premi ? per l'aiuto.
    In modalità a righe, scrivi "place carrier a1 across" o "random", e poi
    caselle come b7.
battleship-examples =
    battleship --language it -d hard
      Gioca contro il computer più forte.

    battleship --language it --vs human
      Gioca in due alla stessa tastiera.

    battleship serve --language it
      Gioca in un browser.

    battleship --language it --plain --seed 7
      Gioca in modalità a righe. Lo stesso seme dà la stessa partita.

    battleship --language it --screen-reader
      Gioca senza disegni. Scrivi "board" per sentire la situazione.

battleship-heading-typing = Comandi scritti
battleship-man-typing =
    Valgono in modalità a righe e a schermo intero. Premi Invio dopo ognuno.
    Le colonne vanno da A a J e le righe da 1 a 10. A1 è in alto a sinistra.

    place carrier a1 across
      Metti una nave dalla sua prima casella, verso destra (across) o verso il
      basso (down).

    remove carrier
      Togli una nave, prima del primo colpo.

    random
      Metti a caso le navi che mancano.

    b7, 7b, fire b7
      Spara in una casella.

    board
      Mostra i due mari. Con --screen-reader, li descrive a parole.

    row 7
      Descrive una riga a parole.

    help
      Mostra l'aiuto.

    stop, quit
      Esci.
battleship-heading-keys = Tasti
battleship-man-shortcuts =
    Frecce
      Sposta il cursore a schermo intero. Si sposta anche se scrivi una casella,
      come b7.

    Invio, Spazio, clic
      Metti una nave o spara. Se il cursore è nascosto, Invio lo mostra soltanto.

    /, clic destro
      Ruota la nave che stai mettendo.

    Tab
      Scegli un'altra nave. In battaglia, mostra l'altro mare se ce ne sta solo uno.

    Asterisco (*)
      Metti a caso le navi che mancano.

    <, Meno (-), Backspace
      Togli una nave, prima del primo colpo. Puoi anche cliccare sulla nave.

    Esc
      Cancella quello che hai scritto, torna indietro o apri il menu.

    ?
      Mostra l'elenco dei tasti.
battleship-heading-two = In due
battleship-man-two =
    Con --vs human, due persone usano la stessa tastiera. Ognuna dà un nome e
    mette le sue navi mentre l'altra non guarda. Poi i due mari mostrano solo i
    colpi e le navi affondate, quindi tutte e due possono guardare. La partita
    successiva tiene i punti, e inizia chi ha perso.
battleship-heading-computer = Il computer
battleship-man-computer =
    A ogni livello, il computer conosce solo il risultato dei suoi colpi.

    easy
      Spara a caso.

    medium
      Cerca a scacchiera, e segue una linea di colpi a segno.

    hard
      Calcola dove è probabile che sia ogni nave, e pianifica la ricerca. Si
      accorge se nascondi le navi lungo i bordi.
battleship-heading-web = Pagina web
battleship-man-web =
    battleship serve ascolta solo su 127.0.0.1, e Ctrl-C lo ferma. Scegli la
    difficoltà nella pagina. Le partite stanno nella memoria del server: se
    ricarichi la pagina la tua partita resta, se fermi il server finiscono tutte.
    Dopo 10.000 partite, scarta quella ferma da più tempo.
