### A model-written translation of words/en/tictactoe.ftl.

tictactoe-computer = Computer
tictactoe-guest = Ospite { $number }
tictactoe-computer-plays = Il computer gioca { $cell }.
tictactoe-won = Vince { $name }!
tictactoe-tie = Pareggio.
tictactoe-total = Vittorie: { $wins }

tictactoe-title = Tris
tictactoe-menu-start = Menu iniziale
tictactoe-menu-second = Chi è il giocatore 2?
tictactoe-menu-unknown = Cosa vuoi fare?
tictactoe-menu-main = Menu di gioco
tictactoe-menu-opponent = Contro chi giochi?
tictactoe-menu-level = A che livello gioca il computer?
tictactoe-menu-board = Quale griglia?
tictactoe-menu-mark = Che segno vuole il giocatore 1?
tictactoe-menu-game = Menu partita
tictactoe-menu-after = E adesso?
tictactoe-choice-play-now = Gioca subito
tictactoe-choice-log-in = Accedi
tictactoe-choice-register = Crea un account
tictactoe-choice-play-as-guest = Gioca come ospite
tictactoe-choice-two-guests = Partita veloce per due ospiti
tictactoe-choice-quit = Esci
tictactoe-choice-try-again = Riprova
tictactoe-choice-back = Indietro
tictactoe-choice-guest = Ospite
tictactoe-choice-computer = Il computer
tictactoe-choice-start = Inizia la partita
tictactoe-choice-instructions = Leggi le istruzioni
tictactoe-choice-win-count = Vedi le vittorie
tictactoe-choice-log-out = Disconnetti
tictactoe-choice-start-menu = Menu iniziale
tictactoe-choice-again = Gioca ancora
tictactoe-choice-resume = Torna alla partita
tictactoe-choice-new-game = Nuova partita
tictactoe-choice-help = Aiuto
tictactoe-choice-yes = Sì
tictactoe-choice-no = No
tictactoe-choice-human = Un'altra persona
tictactoe-choice-random = Computer: a caso (facile)
tictactoe-choice-casual = Computer: tranquillo (medio)
tictactoe-choice-unbeatable = Computer: imbattibile (difficile)
tictactoe-choice-board = { $side }x{ $side }, { $run } in fila
tictactoe-choice-any-mark = Chi inizia ha { $mark }

tictactoe-title-log-in = Giocatore { $number }: accedi
tictactoe-title-register = Giocatore { $number }: crea account
tictactoe-title-name = Giocatore { $number }: come ti chiami?
tictactoe-title-username = Il tuo nome utente: { $name }.
tictactoe-title-email = La tua email sarà { $email }.
tictactoe-title-leave = La partita non è ancora finita.
tictactoe-title-sheet = Cerco nel foglio di calcolo...
tictactoe-title-instructions = Istruzioni
tictactoe-title-win-count = Vittorie
tictactoe-note-guest = O premi solo Invio per giocare come ospite.
tictactoe-note-log-in = Scrivi il nome utente o l'email, o premi solo Invio per tornare indietro.
tictactoe-note-email = Scrivi la tua email, o premi Invio per tornare indietro.
tictactoe-note-username = Scegli da 2 a 20 lettere o cifre, o premi Invio per tornare indietro.
tictactoe-note-name = Premi solo Invio per essere { $name }.
tictactoe-ask-choice = Scegli 1-{ $last }:
tictactoe-ask-choice-or = Scegli 1-{ $last } (Invio per { $usual }):
tictactoe-ask-log-in = Utente o email:
tictactoe-ask-email = Email:
tictactoe-ask-username = Nome utente:
tictactoe-ask-name = Nome:
tictactoe-ask-confirm = Va bene? (s/n)
tictactoe-ask-leave = Lasci la partita? (s/n)
tictactoe-ask-back = Con Invio torni indietro.
tictactoe-ask-enter = Premi Invio per il menu di gioco.
tictactoe-ask-move = { $name } ({ $mark }), a te:
tictactoe-ask-column = Riga { $row }, quale colonna?

tictactoe-instructions =
    Al tuo turno, metti il tuo segno, X oppure O, in una casella libera. Vinci
    con tre in fila sul 3x3 e con quattro sul 5x5: in orizzontale, verticale
    o diagonale. Una griglia piena senza una fila è un pareggio.

    Scrivi la colonna e la riga di una casella, come b3, 3b o B 3.
    undo annulla una mossa, board mostra la griglia e help questo testo.
    Con stop o quit esci.
tictactoe-instructions-screen = Puoi anche usare le frecce e Invio, o cliccare. Esc torna indietro o apre il menu.
tictactoe-instructions-examples = Nella griglia piccola, X è in B3. In quella grande, X ha vinto.
tictactoe-greeting = Ciao, { $name }!
tictactoe-registered = L'account { $name } è stato creato.
tictactoe-no-account = Nessun account ha l'email { $email }.
tictactoe-no-username = Nessun account ha il nome utente { $name }.
tictactoe-just-taken = Qualcuno ha appena preso quel nome utente o email. Ricomincia.
tictactoe-logged-out = Account disconnesso.
tictactoe-tossed = Per sorteggio, inizia { $name } con { $mark }.
tictactoe-starts = Inizia { $name } con { $mark }.
tictactoe-winning-line = Fila: { $cells }
tictactoe-undone = Annullato: { $cells }.
tictactoe-uncounted = Dopo undo, vincere non conta.
tictactoe-unrecorded = { $name } ha vinto, ma la vittoria non è stata salvata.
tictactoe-summary = Partita in { $moves } mosse. Vittorie: { $first_wins } per { $first }, { $second_wins } per { $second }.
tictactoe-wins =
    { $count ->
        [one] 1 vittoria
       *[other] { $count } vittorie
    }
tictactoe-tally =
    { $count ->
        [one] { $name }: 1 vittoria
       *[other] { $name }: { $count } vittorie
    }
tictactoe-tally-unsaved =
    { $count ->
        [one] { $name }: 1 vittoria (non salvata)
       *[other] { $name }: { $count } vittorie (non salvate)
    }

tictactoe-empty-board = La griglia è vuota. Ha le colonne da A a { $column } e le righe da 1 a { $row }, e si vince con { $run } in fila. Scrivi board per sentire la situazione, o help per le regole.
tictactoe-played = { $name } gioca in { $cell }.
tictactoe-position-row = Riga { $row }: { $cells }.
tictactoe-position-free = { $cell } libera
tictactoe-position-last = Ultima mossa: { $cell }.
tictactoe-position-mark = { $name } ha { $mark }.

tictactoe-enter-no-move = Prima scegli una casella, come B2.
tictactoe-enter-no-choice = Scrivi 1 per rigiocare o 4 per uscire.
tictactoe-not-a-choice = { $typed } non è una scelta. Scrivi un numero da 1 a { $last }.
tictactoe-not-a-cell = { $typed } non è una casella. Scrivi lettera e numero, da A1 a { $last }.
tictactoe-not-a-column = { $typed } non è una colonna. Scrivi una lettera da A a { $last }.
tictactoe-off-board = { $typed } è fuori. Le colonne vanno da A a { $column }, le righe da 1 a { $row }.
tictactoe-occupied = { $cell } è occupata. Scegline una libera.
tictactoe-nothing-to-undo = Ancora niente da annullare.
tictactoe-too-late-to-undo = Troppo tardi: la partita è finita.
tictactoe-unexpected = Adesso non si può.
tictactoe-other-player = { $typed } sta già giocando. Scegli un'altra persona.
tictactoe-unsaved-wins = Se ti disconnetti, perdi le vittorie non salvate. Scegli 4 per confermare.
tictactoe-guests-unsaved-wins = Se torni indietro, perdi le vittorie. Scegli 4 per confermare.

tictactoe-not-a-login = { $typed } non è un nome utente né un'email. Un nome utente ha solo lettere e cifre, e un'email ha una @
tictactoe-shared-username = { $typed } è il nome utente di più account. Accedi con la tua email
tictactoe-bad-username = { $typed } non va come nome utente: { $cause }. Usa da { $min } a { $max } lettere o cifre
tictactoe-bad-guest-name = { $typed } non va come nome: { $cause }. Usa fino a { $max } lettere, cifre o spazi
tictactoe-name-holds = contiene { $character }
tictactoe-name-length =
    { $count ->
        [one] ha 1 carattere
       *[other] ha { $count } caratteri
    }
tictactoe-name-reserved = è il nome del computer
tictactoe-username-taken = Il nome utente { $typed } esiste già. Scegline un altro
tictactoe-email-taken = { $typed } ha già un account. Accedi con quello, o usa un'altra email
tictactoe-bad-email = { $typed } non è un'email valida: { $cause }. Esempio: ada@example.com
tictactoe-email-no-at = manca la @
tictactoe-email-several-ats = ha più di una @
tictactoe-email-nothing-before = non c'è nulla prima della @
tictactoe-email-nothing-after = non c'è niente dopo la @
tictactoe-email-no-dot = manca un punto dopo la @
tictactoe-email-stray-dot = ha un punto nel posto sbagliato
tictactoe-email-space = contiene uno spazio
tictactoe-email-character = ha un carattere che lì non è permesso
tictactoe-email-too-long = l'email, o una sua parte, è troppo lunga

tictactoe-key-back = Esc: indietro
tictactoe-key-menu = Esc: menu
tictactoe-key-select = ↑↓: sposta
tictactoe-key-scroll = ↑↓: scorri
tictactoe-key-aim = ←↑↓→: mira
tictactoe-key-choose = Invio: scegli
tictactoe-key-confirm = Invio: conferma
tictactoe-key-play = Invio: gioca
tictactoe-key-undo = <: annulla
tictactoe-key-cell = b3: casella
tictactoe-key-help = ?: aiuto
tictactoe-key-quit = Ctrl-C: esci

tictactoe-too-many-players = --player si può usare una o due volte, perché si gioca in due
tictactoe-both-seats = un account non può giocare contro sé stesso
tictactoe-unknown-player = nessun account ha l'email { $email }; creane uno con: tictactoe accounts add UTENTE EMAIL
tictactoe-unknown-player-unsynced = nessun account locale ha l'email { $email }, e il foglio di calcolo non si può leggere: { $cause }
tictactoe-unknown-username = nessun account ha il nome utente { $name }; creane uno con: tictactoe accounts add UTENTE EMAIL
tictactoe-unknown-username-unsynced = nessun account locale si chiama { $name }, e il foglio di calcolo non si può leggere: { $cause }
tictactoe-nobody-to-remove = nessun account ha l'email { $email }
tictactoe-added = Account creato: { $name }, { $email }.
tictactoe-removed = Account rimosso: { $email }.
tictactoe-connected = Il foglio di calcolo { $id } è collegato.
tictactoe-synced =
    { $count ->
        [one] 1 account sincronizzato.
       *[other] { $count } account sincronizzati.
    }
tictactoe-disconnected = Foglio di calcolo scollegato. Il foglio e gli account locali non sono cambiati.
tictactoe-not-connected = Nessun foglio di calcolo è collegato.
tictactoe-connect-first = nessun foglio di calcolo è collegato; collegane uno con: tictactoe sheets connect FOGLIO --key FILE
tictactoe-bad-sheet-id = { $typed } non è l'ID né l'indirizzo di un foglio di calcolo; copia l'indirizzo dal browser

tictactoe-guests-only = Puoi giocare come ospite, ma { $cause }.
tictactoe-store-failed = il file degli account { $cause } ({ $path })
tictactoe-store-no-folder = non ha una cartella; imposta TICTACTOE_DATA_DIR
tictactoe-store-damaged = è danneggiato; ripristinalo, o spostalo per ricominciare
tictactoe-store-newer = viene da una versione più nuova: ha il formato { $format }, e questa versione legge il { $known }
tictactoe-store-read-only = non si può scrivere, perché il file o la sua cartella è di sola lettura o di un altro utente
tictactoe-store-full = non si può scrivere, perché il disco è pieno
tictactoe-store-busy = è bloccato da un altro programma
tictactoe-store-disk = ha avuto un errore del disco; forse il disco è pieno
tictactoe-store-other = non si può usare: { $cause }

tictactoe-sync-failed = impossibile sincronizzare il foglio di calcolo: { $cause }
tictactoe-unsynced = Salvato qui, ma non ancora nel foglio di calcolo: { $cause }. Ci penserà la prossima sincronizzazione.
tictactoe-retrying =
    { $count ->
        [one] Non ancora sincronizzato: { $cause }. Riprovo tra 1 secondo.
       *[other] Non ancora sincronizzato: { $cause }. Riprovo tra { $count } secondi.
    }
tictactoe-sheet-unread = Il foglio di calcolo non si legge: { $cause }.
tictactoe-key-unusable = impossibile usare la chiave { $path }: { $cause }
tictactoe-key-not-json = non è il file di chiave JSON di un account di servizio
tictactoe-key-missing = manca { $field }, quindi non è la chiave di un account di servizio
tictactoe-key-not-rsa = la sua private_key non è una chiave RSA da 2048 a 4096 bit in PKCS #8
tictactoe-unsafe-url = { $name } deve iniziare con https://, se non è su questo computer
tictactoe-sheet-unreachable = il server non è raggiungibile ({ $cause })
tictactoe-sheet-dropped = la connessione si è interrotta
tictactoe-sheet-timed-out = il server non ha risposto in tempo
tictactoe-sheet-sign-in = la chiave è stata rifiutata ({ $message }); controlla che esista ancora e che l'ora di questo computer sia giusta
tictactoe-sheet-forbidden = forse non è condiviso con { $account }; condividilo con quell'email come editor (403: { $message })
tictactoe-sheet-missing = questo foglio di calcolo non esiste (404); controlla l'ID
tictactoe-sheet-status = il server ha risposto { $code }: { $message }
tictactoe-sheet-garbled = la risposta non viene dall'API di Sheets; forse devi prima accedere a questa rete
tictactoe-sheet-too-large = la scheda "players" supera il limite di 8 MiB
tictactoe-sheet-no-header = la scheda "players" non ha una riga con i titoli username, email, wins e computer; rimettili

tictactoe-about = Metti in fila i tuoi segni prima di chi ti sfida
tictactoe-heading-game = La partita
tictactoe-heading-players = Chi gioca
tictactoe-help-vs = Contro chi giocare: un'altra persona o il computer, a tre livelli. Predefinito: casual
tictactoe-help-difficulty = Gioca contro il computer: easy è --vs random, medium è --vs casual e hard è --vs unbeatable
tictactoe-help-board = 3x3 con tre in fila, o 5x5 con quattro. Predefinita: 3
tictactoe-help-mark = Il segno del giocatore 1. Predefinito: chi inizia ha X
tictactoe-help-first = Chi inizia: "me" è il giocatore 1. Predefinito: toss (a sorte)
tictactoe-help-player = Accedi con un nome utente o un'email. Usala due volte per due persone, che si sfidano, di norma sul 5x5
tictactoe-help-accounts = Aggiungi, rimuovi o elenca gli account
tictactoe-help-add = Aggiungi un account
tictactoe-help-remove = Rimuovi da questo computer un account e le sue vittorie
tictactoe-help-list = Mostra nome utente, email e vittorie di ogni account, separati da tabulazioni
tictactoe-help-username = Da 2 a 20 lettere o cifre
tictactoe-help-email = L'email di chi gioca
tictactoe-help-sheets = Tieni gli account anche in un foglio di calcolo Google
tictactoe-help-connect = Collega un foglio di calcolo e sincronizzalo
tictactoe-help-sync = Sincronizza adesso il foglio di calcolo
tictactoe-help-disconnect = Smetti di sincronizzare e dimentica la chiave
tictactoe-help-sheet = L'ID del foglio di calcolo, o il suo indirizzo nel browser
tictactoe-help-key = La chiave JSON di un account di servizio che può modificare il foglio
tictactoe-how-to-play =
    Al tuo turno, segna una casella libera. Vinci con tre in fila sul 3x3 e
    con quattro sul 5x5: in orizzontale, verticale o diagonale. Indica una
    casella con colonna e riga, come b3. A schermo intero valgono anche le
    frecce e il mouse, ed Esc torna indietro. Scrivi undo per annullare una
    mossa, board per vedere la griglia, help per l'aiuto e stop o quit per uscire.

    I menu portano a una partita, e in ognuno Invio fa la scelta predefinita. Con
    --vs, -d, --board, --mark, --first o --player vai subito alla griglia.
tictactoe-examples =
    tictactoe --language it --vs random --first me
      Una partita senza preparativi: tu hai X.

    tictactoe --language it -d hard --board 5
      Al massimo puoi pareggiare.

    tictactoe accounts add Ada ada@example.com
      Crea un account, che conta le sue vittorie.

    tictactoe --language it --player Ada --player bob@example.com
      Due account si sfidano sul 5x5.
