### A model-written translation of words/en/battleship-page.ftl.

battleship-how-to-stop = Premi Ctrl-C per terminare.
battleship-no-browser = Impossibile aprire un browser. Apri tu { $url } nel browser.
battleship-port-in-use = la porta { $port } è già in uso. Scegline un'altra con --port, o una libera con --port 0
battleship-cannot-listen = impossibile aprire la porta { $port }: { $cause }
battleship-http-malformed = La richiesta non è valida: { $cause }.
battleship-http-bad-level = { $typed } non è easy, medium o hard
battleship-http-bad-direction = { $typed } non è né across né down
battleship-http-bad-ship = { $typed } non è una nave. Le navi sono carrier, battleship, cruiser, submarine e destroyer.
battleship-http-bad-cell = una colonna è una lettera, e una riga è un numero intero
battleship-http-foreign = Questo server risponde solo alla sua pagina, su 127.0.0.1 o localhost.
battleship-http-unknown-game = Il server non ha questa partita.
battleship-http-unknown-route = A questo indirizzo non c'è niente.
battleship-http-wrong-method = Questo indirizzo non accetta quel metodo.
battleship-http-too-slow = La richiesta ha impiegato troppo tempo.
battleship-http-stale-turn = Il colpo non è partito, perché la partita è al turno { $turn }.
battleship-http-too-large = Il corpo di una richiesta può essere al massimo di { $kib } KiB.

battleship-page-language = it
battleship-page-needs-script = Questo gioco ha bisogno di JavaScript. Altrimenti avvia battleship in un terminale.

battleship-page-placing = Metti le tue navi
battleship-page-firing = Tocca a te
battleship-page-loading = Apro la partita
battleship-page-gone = Partita non trovata
battleship-page-offline = La partita non si apre
battleship-page-new-game = Nuova partita
battleship-page-play-again = Gioca ancora
battleship-page-try-again = Riprova
battleship-page-to-battle = Alla battaglia

battleship-page-placing-hint = Clicca sul tuo mare per mettere una nave. R la ruota. Clicca su una nave per toglierla.
battleship-page-placing-touch-hint = Tocca il tuo mare per mettere una nave. Tocca una nave per toglierla.
battleship-page-firing-hint = Clicca su una casella del mare del computer, o scegline una e premi Spara.
battleship-page-firing-touch-hint = Tocca una casella del mare del computer per sparare.
battleship-page-waiting = In attesa del server...
battleship-page-unreachable = Il server non risponde. battleship serve è ancora attivo?
battleship-page-gone-hint = L'indirizzo è sbagliato, o il server è stato riavviato. Tiene fino a { $most } partite.
battleship-page-behind = Il colpo non è partito, perché la partita era cambiata. Ora è così.
battleship-page-too-early = La mossa non è stata fatta, perché la nuova partita non era pronta.
battleship-page-several-refused = Alcune mosse sono saltate.
battleship-page-not-done = Forse non è riuscito.
battleship-page-bad-seed = Il seme non è valido, quindi questa partita è casuale.

battleship-page-difficulty = Difficoltà
battleship-page-ship = Nave
battleship-page-column = Colonna
battleship-page-row = Riga
battleship-page-direction = Direzione
battleship-page-place = Metti
battleship-page-rotate = Ruota
battleship-page-random = Metti a caso
battleship-page-fire = Spara
battleship-page-take-back = togli
battleship-page-to-place = da mettere
battleship-page-afloat = a galla
battleship-page-log = Elenco dei colpi
battleship-page-no-shots = Ancora nessun colpo.
battleship-page-water = nessun colpo
