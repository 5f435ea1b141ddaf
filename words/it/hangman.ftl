### A model-written translation of words/en/hangman.ftl.

hangman-guess = Prova: { $guess }
hangman-word = Parola: { $word }
hangman-lives = Vite: { $lives }
hangman-attempts = Tentativi: { $lives }
hangman-right = Giuste: { $list }
hangman-wrong = Errori: { $list }
hangman-revealed = La parola era "{ $word }".
hangman-written = Si scrive: { $word }
hangman-meaning = Significato: { $clue }
hangman-clue = Indizio: { $clue }
hangman-topic = Tema: { $topic }
hangman-translation = Traduzione: { $text }
hangman-in-english = In inglese: { $text }
hangman-same-in-english = uguale in inglese
hangman-same-in-this-language = uguale in italiano
hangman-same-in-both = uguale nelle due lingue
hangman-with-article = Con l'articolo: { $word }
hangman-stopped = GIOCO FERMATO
hangman-program-guess = Provo con: { $letter }
hangman-program-won = Ho vinto!
hangman-program-lost = Ho perso.
hangman-round = Round: { $round } di { $total }
hangman-score = Risultato: { $won } su { $played }
hangman-missed = Sbagliate: { $words }
hangman-turn = Turno: { $team }
hangman-points = Punti: { $points }
hangman-winner = Vittoria: { $team }
hangman-draw = Pareggio: { $teams }
hangman-solved-by = Risolta da: { $team }
hangman-friend-score = Giocatore { $player }: { $won } su { $played }
hangman-due-today = Da ripassare oggi: { $due }. Nuove: { $new }.
hangman-due-tomorrow = Da ripassare domani: { $due }.

hangman-title = Impiccato
hangman-title-balloons = Palloncini
hangman-opening =
    Prova una lettera o la parola intera.
    Scrivi ? per un aiuto, stop per uscire.
hangman-opening-classic =
    Indovina la parola, lettera per lettera.
    Scrivi ? per un aiuto, stop per uscire.
hangman-opening-evil =
    La mia parola cambia, ma non mento mai.
    Prova una lettera o la parola intera. Scrivi stop per uscire.
hangman-opening-reverse =
    Pensa a una parola, e io la indovino.
    Scrivi undo per annullare, stop per uscire.
hangman-opening-friend =
    Scrivi una parola da far indovinare.
    Puoi aggiungere un indizio, così: lontra: sa nuotare
hangman-opening-instant =
    Ogni lettera premuta è un tentativo.
    Per uscire, apri il menu con Esc.
hangman-opening-screen-reader =
    Prova una lettera o la parola intera. Scrivi ? per l'indizio gratis o, se non c'è, per una lettera in cambio di una vita.
    Scrivi /help per le istruzioni, /board per risentire il gioco o stop per uscire.
hangman-invitation = Con Tab c'è altro: una parola furba che cambia, o indovino io la tua.
hangman-invitation-short = Tab: altri modi di giocare
hangman-line-invitation = Prova anche le opzioni --evil e --reverse. /help ti dice di più.
hangman-line-lesson = /undo annulla un tentativo.
hangman-line-match = /undo annulla un tentativo, /pass passa il turno e /help ti dice di più.
hangman-line-say = /say ripete la parola.
hangman-friend-guesses = Il giocatore { $giver } dà la parola, e il { $guesser } la indovina.
hangman-ask-guess = Tocca a te:
hangman-ask-key = Premi una lettera:
hangman-ask-secret = Parola segreta (nascosta):
hangman-ask-length = Quante lettere ha?
hangman-ask-answer = Dove? (2 5, _e__e o no)
hangman-ask-players-word = Qual era la parola?
hangman-ask-next-round = Premi Invio per un'altra parola.
hangman-ask-practise = Ripassi le sbagliate? (s/n)
hangman-ask-go-on = Per oggi è tutto. Continui? (s/n)
hangman-dealt =
    { $count ->
        [one] La parola ha 1 lettera.
       *[other] La parola ha { $count } lettere.
    }
hangman-hit =
    { $count ->
        [1] Sì, la { $letter } c'è una volta.
        [2] Sì, la { $letter } c'è due volte.
       *[other] Sì, la { $letter } c'è { $count } volte.
    }
hangman-miss = No, la { $letter } non c'è.
hangman-right-word = Sì, è proprio questa.
hangman-wrong-word = No, non è { $word }.
hangman-price-clue = ? mostra un indizio, gratis.
hangman-price-letter = ? mostra una lettera e costa una vita.
hangman-bought = Per una vita: la parola ha la lettera { $letter }.
hangman-gave-up = Fine del round.
hangman-undone = La risposta è annullata.
hangman-move-undone = L'ultima mossa è annullata.
hangman-copied = Copiato, se il terminale lo permette.
hangman-last-word = L'ultima parola era "{ $word }".
hangman-body-parts = Bocca, Naso, Occhio sinistro, Occhio destro, Testa, Collo, Corpo, Braccio sinistro, Braccio destro, Gamba sinistra, Gamba destra
hangman-daily = { $title } { $date }, { $level }: { $outcome } [{ $moves }]
hangman-daily-won = risolto, vite rimaste: { $left } su { $lives }
hangman-daily-lost = non risolto

hangman-spelled = Si scrive così: { $word }
hangman-blank = vuoto
hangman-space = spazio
hangman-hyphen = trattino
hangman-apostrophe = apostrofo
hangman-nothing = niente
hangman-life-lost = Perdi una vita.
hangman-fills =
    { $count ->
        [one] È in posizione { $positions }.
       *[other] È nelle posizioni { $positions }.
    }

hangman-way-normal = normale
hangman-way-classic = classico
hangman-way-friend = in due
hangman-way-daily = parola di oggi
hangman-way-evil = furbo
hangman-way-reverse = tua parola
hangman-level-easy = facile
hangman-level-medium = medio
hangman-level-hard = difficile
hangman-vocabulary-beginner = di base
hangman-vocabulary-everyday = comune
hangman-vocabulary-advanced = avanzato

hangman-key-menu = Esc: menu
hangman-key-clear = Esc: svuota
hangman-key-guess = Invio: prova
hangman-key-clue = ?: indizio gratis
hangman-key-letter = ?: lettera, 1 vita
hangman-key-word = Invio: parola
hangman-key-confirm = Invio: conferma
hangman-key-next = Invio: prossima
hangman-keys-finished = Invio: esci
hangman-key-stop = stop: esci
hangman-key-quit = Ctrl-C: esci
hangman-key-end-round = Ctrl-C: fine round
hangman-key-absent = no: non c'è
hangman-key-undo = <: annulla
hangman-key-pass = >: passa
hangman-key-points = =: punti
hangman-key-say = !: ascolta
hangman-key-copy = c: copia
hangman-key-ways = Tab: altri giochi
hangman-keys-scroll = ↑↓: scorri
hangman-key-again = s: ancora
hangman-key-not-again = n: esci
hangman-key-practise = s: ripassa
hangman-key-no = n: no
hangman-key-go-on = s: continua

hangman-about = Indovina la parola prima di finire le vite
hangman-group-ways = Modi di giocare
hangman-group-words = Scegliere le parole
hangman-group-own-list = La tua lista
hangman-group-round = Ogni round
hangman-group-classroom = Lezioni, gare e ripasso
hangman-help-file = La tua lista di parole. È come --words
hangman-help-difficulty = La rarità delle lettere. Predefinita: medium, o tutti i livelli con --topic, --vocabulary, --words o --list
hangman-help-topic = Gioca con le parole di un tema. Ripeti l'opzione per più temi. Questi nomi valgono in tutte le lingue incluse; la tua lista ha i suoi
hangman-help-min = Solo parole di almeno N lettere. N è 3 o più
hangman-help-max = Solo parole di N lettere al massimo. N è 3 o più
hangman-help-lives = Le vite di ogni round, da 1 a 10. Predefinite: 10
hangman-help-clues = Mostra l'indizio di ogni parola fin dall'inizio
hangman-help-words = Gioca con la tua lista di parole: un file di testo, un foglio di calcolo o delle schede di studio esportate
hangman-help-in-order = Gioca con la tua lista in ordine, dall'inizio
hangman-help-list = Mostra le parole ammesse dalle altre opzioni, con livello, tema e indizio
hangman-help-rounds = Gioca una lezione di N round. Finisce con un risultato. Con "all", ogni parola esce una volta
hangman-help-save-missed = Aggiungi le parole sbagliate di una lezione a un file CSV, da usare con --words
hangman-help-teams = Gioca una gara. Indica da due a sei squadre, come Gufi,Volpi
hangman-help-classic = Il gioco breve: un round, lettera per lettera, 11 tentativi
hangman-help-friend = Indovina la parola scelta da un'altra persona
hangman-help-daily = Gioca la parola di oggi. Ricevi una riga da condividere
hangman-help-evil = La parola cambia per evitare i tuoi tentativi
hangman-help-reverse = Il programma indovina la tua parola
hangman-help-instant = A schermo intero, prova una lettera con un solo tasto
hangman-help-hide-topic = Non mostrare il tema di ogni parola come aiuto gratis
hangman-help-speak = Di' la parola ad alta voce: prima del round, come dettato, o dopo. Usa la sintesi vocale del sistema
hangman-help-progress = Salva le tue parole in questo file CSV, e riproponi ognuna quando è da ripassare
hangman-help-picture = Il disegno che mostra le vite. Predefinito: gallows. Con none, il gioco va a righe e dà le lettere una per una
hangman-help-vocabulary = Quanto presto si impara la parola
hangman-help-columns = Cosa c'è nelle colonne della tua lista, in ordine: word, clue, topic o skip, separati da virgole. Oppure words, se ogni cella è una parola
hangman-help-separator = Il testo tra le colonne della tua lista, oppure newline, space, tab o none
