### A model-written translation of words/en/hangman-menu.ftl.

hangman-menu = Menu
hangman-menu-classic = Gioco classico
hangman-menu-word-list = Lista
hangman-menu-in-order = In ordine
hangman-menu-topic = Tema
hangman-menu-vocabulary = Vocabolario
hangman-menu-level = Lettere
hangman-menu-lives = Vite
hangman-menu-picture = Disegno
hangman-menu-clues = Mostra indizi
hangman-menu-lesson = Lezione
hangman-menu-save-missed = Salva le sbagliate
hangman-menu-match = Gara
hangman-menu-language = Imparo
hangman-menu-interface = Parlo
hangman-menu-shortest = Parola più corta
hangman-menu-longest = Parola più lunga
hangman-menu-show-topic = Mostra il tema
hangman-menu-instant = Gioca senza Invio
hangman-menu-speak = Di' la parola
hangman-menu-progress = Salva i progressi
hangman-menu-seed = Numero partita

hangman-menu-on = sì
hangman-menu-off = no
hangman-menu-all = tutto
hangman-menu-built-in = inclusa
hangman-menu-gallows = forca
hangman-menu-balloons = palloncini
hangman-menu-all-words = tutta la lista
hangman-menu-rounds =
    { $count ->
        [one] 1 round
       *[other] { $count } round
    }
hangman-menu-teams = { $count } squadre
hangman-menu-topics = { $count } temi
hangman-menu-letters = { $count } lettere
hangman-menu-any-length = qualsiasi
hangman-menu-random = a caso
hangman-menu-speak-before = prima, dettato
hangman-menu-speak-after = dopo il round
hangman-menu-missed-file = ripasso.csv
hangman-menu-progress-file = progressi.csv

hangman-menu-resume = Torna alla partita
hangman-menu-way = Altri modi di giocare
hangman-menu-learn = Impara parole
hangman-menu-class = Gioca con la classe
hangman-menu-settings = Impostazioni
hangman-menu-help = Aiuto
hangman-menu-quit = Esci
hangman-menu-more = Altre impostazioni
hangman-menu-same-game = Comando della partita
hangman-menu-type-it = Scrivi tu...
hangman-menu-several-topics = Scegline più di uno...
hangman-menu-undo = Annulla l'ultima mossa
hangman-menu-pass = Passa il turno
hangman-menu-points = Correggi i punti
hangman-menu-add-point = Aggiungi un punto
hangman-menu-take-point = Togli un punto
hangman-menu-end-lesson = Chiudere la lezione?
hangman-menu-end-match = Chiudere la gara?
hangman-menu-keep-playing = No, indietro
hangman-menu-end-it = Sì, chiudi
hangman-menu-folder-up = Sali di una cartella
hangman-menu-folder-home = Vai alla cartella personale
hangman-menu-type-path = Scrivi percorso...
hangman-menu-use-built-in = Usa le parole incluse

hangman-menu-team-names = Gufi, Volpi, Orsi, Lupi, Lontre, Falchi
hangman-menu-next-round = Le modifiche valgono dal prossimo round.
hangman-menu-command = Stessa partita: { $command }
hangman-menu-ask-rounds = Quanti round?
hangman-menu-ask-teams = Scrivi da due a sei nomi, separati da virgole.
hangman-menu-ask-file = Scrivi un nome per il file. Verrà salvato nel percorso qui sotto.
hangman-menu-ask-length = Quante lettere?
hangman-menu-ask-seed = Scrivi un numero. Lo stesso numero dà le stesse parole nello stesso ordine.
hangman-menu-ask-points = Quanti punti per { $team }?
hangman-menu-about-language = La lingua delle parole e degli indizi
hangman-menu-about-interface = La lingua dei messaggi, in cui vengono anche tradotte le parole
hangman-menu-ask-path = Scrivi il percorso di un file o di una cartella, o trascinalo in questa finestra.
hangman-menu-help-text =
    Con il mouse, clicca su una lettera per provarla. Anche i tasti nell'ultima riga sono pulsanti.

    Una lezione ha un numero fisso di round. Finisce con il risultato e le parole sbagliate,
    che poi puoi ripassare.

    In una gara, le squadre giocano a turno e hanno le vite in comune. Una squadra prende un
    punto per ogni posizione della parola che il suo tentativo riempie.

    In una lezione o in una gara, < annulla l'ultima mossa. In una gara, > passa il turno e =
    corregge i punti.

    Ingrandisci la finestra per avere il disegno e le lettere più grandi.
hangman-other-games = Con questo gioco ne hai altri due: tictactoe e battleship.
hangman-commands =
    /board mostra di nuovo il gioco.
    /undo annulla l'ultima mossa di una lezione o di una gara.
    /pass passa il turno alla squadra successiva.
    /points Gufi 5 corregge i punti di una squadra.
    /say ripete la parola, con --speak.
    Avvia con --evil per una parola che cambia, o con --reverse per farmi indovinare la tua.

hangman-key-choose = Invio: scegli
hangman-key-back = Esc: indietro
hangman-key-move = ↑↓: sposta

hangman-learn-what = Cosa vuoi imparare?
hangman-learn-from = Che lingua parli?
hangman-learn-with = Dove salvo i tuoi progressi?
hangman-learn-own-list = La mia lista...
hangman-learn-settings = Opzioni per imparare
hangman-learn-stop = Smetti di imparare e gioca
hangman-learn-about-built-in = Qualche parola nuova ogni giorno, prima le più utili
