### A model-written translation of words/en/hangman-spelling.ftl.

hangman-spell-opening =
    Scrivi la parola intera. Conta la prima risposta.
    Scrivi ? per vedere le caselle, o stop per uscire.
hangman-spell-ask = Scrivi la parola:
hangman-spell-ask-copy = Copiala, o premi Invio:
hangman-spell-price = ? mostra le caselle, e la parola conta come sbagliata.
hangman-spell-key-answer = Invio: controlla
hangman-spell-key-blanks = ?: non lo so
hangman-spell-key-skip = Invio: avanti
hangman-spell-key-erase = ⌫: cancella
hangman-spell-look = Guarda la parola. Si copre quando inizi a scrivere.
hangman-spell-with-article = Scrivila con l'articolo.
hangman-spell-accents = Per scrivere accenti: { $aids }
hangman-spell-new-word = Parola nuova: { $word }
hangman-spell-came-back = Riprova questa parola.
hangman-spell-passed = Prova le lettere per trovare la parola.
hangman-spell-wrong = Non è giusto. Prova le lettere per trovare la parola.
hangman-spell-wrong-accent = Hai sbagliato solo l'accento. Prova le lettere per vederlo.
hangman-spell-wrong-article = Hai sbagliato solo l'articolo. Completala per vederlo.
hangman-spell-found = L'hai trovata.
hangman-spell-typed = Hai scritto: { $word }
hangman-spell-wanted = Si scrive: { $word }
hangman-spell-capitals = Attenzione alle maiuscole: { $word }
hangman-spell-copied = Giusto.
hangman-spell-copied-but-capitals = Giusto, a parte le maiuscole.
hangman-spell-not-a-word = Così non vale. Scrivi la parola con le lettere della sua lingua.
hangman-spell-needs-article = La parola è questa. Ora aggiungi l'articolo determinativo.
hangman-spell-word-alone = Questa lista non ha l'articolo della parola. Scrivi solo la parola.
hangman-spell-left-out = Manca { $wanted }.
hangman-spell-too-many = Hai scritto { $typed } in più.
hangman-spell-in-place-of = Hai scritto { $typed } invece di { $wanted }.
hangman-spell-cannot-cover = { $word } non ha un indizio, e in modalità a righe non si può mostrare e poi coprire. Aggiungi --speak before o --borrow-clues, o gioca a schermo intero.
hangman-spell-help = Scrivi ogni parola dall'indizio o dalla voce. Conta solo la prima risposta, poi il gioco ti aiuta a trovare la parola
hangman-spell-menu = Scrivi le parole
hangman-spell-way = ortografia

hangman-new-words-help = Con --spell e --progress, impara al massimo N parole nuove al giorno. Predefinito: { $count }
hangman-new-words-menu = Nuove al giorno
hangman-new-words-bad = indica un numero di parole, o 0 per nessuna
hangman-new-words-none-left = tutte queste parole sono nuove, e per oggi le nuove sono finite; torna domani, o aumentale con --new-words
