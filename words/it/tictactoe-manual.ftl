### A model-written translation of words/en/tictactoe-manual.ftl.

tictactoe-heading-computer = Il computer
tictactoe-man-computer =
    random, easy
      Gioca in una casella libera qualsiasi.

    casual, medium
      Vince subito se può, e blocca la tua fila se deve, ma perde contro due minacce insieme.

    unbeatable, hard
      Non perde mai, e vince ogni volta che può forzare la vittoria. Tra mosse ugualmente buone,
      prima blocca una minaccia, poi prende il centro, poi un angolo.
tictactoe-heading-accounts = Account
tictactoe-man-accounts =
    Un account è un cartellino con il tuo nome, per un computer condiviso. Non ha password: chi conosce
    il nome utente o l'email può usarlo per giocare. Non viene mai inviata posta, e per gli ospiti non
    si salva niente.

    Ogni nome utente e ogni email è unico, senza contare le maiuscole. Una vittoria è salvata sul disco
    prima di essere annunciata, e possono esserci più partite insieme.

    Nell'output di accounts list, un'email che inizia con =, +, - o con le virgolette ha davanti un
    apostrofo, così un foglio di calcolo non la esegue come formula.
tictactoe-heading-sheets = Google Sheets
tictactoe-man-sheets =
    Con un foglio di calcolo, un account creato su un computer si può usare su un altro. Nella console di
    Google Cloud, attiva l'API Google Sheets, crea un account di servizio e scarica una sua chiave JSON.
    Condividi un foglio di calcolo con l'email di quell'account, come editor. Poi esegui sheets connect
    su ogni computer. La tua organizzazione potrebbe vietare di creare chiavi; in quel caso, chiedi a chi
    la amministra.

    Da quel momento il gioco si sincronizza all'accesso e dopo ogni modifica, nella scheda "players". La
    partita non aspetta mai la rete, e la sincronizzazione successiva recupera tutto. Un accesso con un
    account sconosciuto aspetta al massimo 5 secondi. Se Google è occupato, il gioco riprova per circa un
    minuto, con pause sempre più lunghe.

    Tutto questo è stato provato con un sostituto di Google, non con Google stesso.
tictactoe-heading-files = File
tictactoe-man-files =
    ~/.local/share/hangman-games/tictactoe.db
      Gli account e la chiave del foglio di calcolo collegato, in SQLite. La posizione segue XDG_DATA_HOME,
      e su Windows è in %APPDATA%. Un file danneggiato o più recente non viene mai sovrascritto.
tictactoe-man-environment =
    TICTACTOE_DATA_DIR
      La cartella di tictactoe.db, al posto di quella solita.

    TICTACTOE_SHEETS_URL
      Sostituisce https://sheets.googleapis.com, per i test.

    HTTPS_PROXY, NO_PROXY
      Il proxy con cui raggiungere il foglio di calcolo.
