### A model-written translation of words/en/hangman-errors.ftl.

hangman-not-a-to-z = { $typed } non vale. Usa le lettere a-z, ? per un aiuto, o stop.
hangman-not-letters = { $typed } non vale. Usa le lettere della lingua della parola, ? per un aiuto, o stop.
hangman-not-a-key = { $typed } non vale. Premi una lettera, o Esc per il menu.
hangman-other-commands = esci uscire basta aiuto
hangman-not-a-command = { $typed } non è un comando. Scrivi stop per uscire o ? per un aiuto.
hangman-not-a-command-reverse = { $typed } non è un comando. Scrivi stop per uscire o undo per annullare.
hangman-not-one-letter = { $typed } non è una sola lettera. Qui si gioca una lettera alla volta.
hangman-wrong-length = { $typed } ha { $given } lettere. Prova una lettera o una parola di { $wanted }.
hangman-repeat = Hai già provato { $typed }. Prova qualcos'altro.
hangman-other-answer = Anche { $typed } va bene, ma cerco un'altra parola.
hangman-wrong-article = { $typed } non inizia con l'articolo della mia parola. Scrivi solo la parola.
hangman-no-help = In questo gioco "?" non aiuta. Prova una lettera o la parola.
hangman-last-life = "?" ti costerebbe l'ultima vita. Prova una lettera o la parola.
hangman-not-now = { $typed } adesso non serve. Premi solo Invio.
hangman-not-a-command-now = { $typed } non è un comando. Usa stop per uscire o Invio per continuare.
hangman-bad-secret = Questa parola non va: { $cause }.
hangman-no-move-to-undo = Non ci sono mosse da annullare.
hangman-no-undo = Si può annullare solo in una lezione o in una gara.
hangman-no-match = In questo gioco non ci sono squadre.
hangman-no-such-team = Scrivi /points, il nome di una squadra e un numero, così: /points Gufi 5

hangman-not-a-length = { $typed } non è una lunghezza. Scrivi un numero da { $min } a { $max }.
hangman-not-an-answer = { $typed } non è una risposta. Scrivi le posizioni (2 5), uno schema (_e__e), no o undo.
hangman-contradiction = { $typed } non può essere: { $cause }. Rispondi di nuovo o scrivi undo.
hangman-no-such-position = le posizioni vanno da 1 a { $length }
hangman-pattern-length = la parola ha { $length } lettere
hangman-position-taken = hai già messo { $letter } in posizione { $position }
hangman-not-said-before = prima non hai messo { $letter } in posizione { $position }
hangman-no-letter-left = non restano lettere per le caselle vuote
hangman-nothing-to-undo = Non c'è ancora niente da annullare. Scrivi il numero di lettere.
hangman-answers-fit = Tutte le tue risposte tornano con { $word }. Complimenti!
hangman-misfit-length =
    { $count ->
        [one] Ma { $word } ha 1 lettera, e tu hai detto { $said }.
       *[other] Ma { $word } ha { $count } lettere, e tu hai detto { $said }.
    }
hangman-misfit-absent = Ma { $word } non ha la { $letter }, e l'hai messa in { $said }.
hangman-misfit-denied = Ma { $word } ha la { $letter } in { $actual }, e hai detto di no.
hangman-misfit-moved = Ma { $word } ha la { $letter } in { $actual }, e l'hai messa in { $said }.

hangman-bad-length = una lunghezza deve essere un numero intero maggiore di 2
hangman-minimum-of-two = il minimo indicato deve essere maggiore di 2; senza l'opzione, è 2
hangman-bad-lives = il numero di vite deve essere un intero da 1 a { $most }
hangman-bad-rounds = indica un numero di round maggiore di 0, o "all"
hangman-bad-points = i punti devono essere un numero intero, 0 o più
hangman-bad-value = { $value } non è uno dei valori possibili
hangman-needs-option = --{ $option } non ha effetto senza --{ $needed }
hangman-team-count = indica da { $min } a { $max } nomi, separati da virgole, come Gufi,Volpi
hangman-team-empty = una delle squadre non ha un nome
hangman-team-long = { $name } è troppo lungo; il nome di una squadra può avere fino a { $most } caratteri
hangman-team-twice = due squadre si chiamano { $name }
hangman-min-above-max = la lunghezza minima, { $min }, supera quella massima, { $max }
hangman-instant-needs-screen = --instant richiede lo schermo intero, e questa partita sarebbe a righe
hangman-classic-has-no-picture = --classic non ha disegni, quindi --picture può essere solo none
hangman-screen-reader-has-no-picture = --screen-reader non ha disegni, quindi --picture può essere solo none
hangman-friend-has-no-list = --friend non ha una lista di parole, quindi --rounds richiede un numero
hangman-no-clues = --clues non avrebbe effetto: nessuna di queste parole ha un indizio
hangman-not-a-file = non esiste un file o una cartella di nome { $path }

hangman-save-exists = { $path } esiste già e non è un file di parole sbagliate: { $cause }
hangman-save-failed = impossibile salvare le parole sbagliate in { $path }: { $cause }
hangman-saved =
    { $count ->
        [0] Nessuna parola sbagliata, quindi { $path } non è stato salvato.
        [one] 1 parola salvata in { $path }.
       *[other] { $count } parole salvate in { $path }.
    }
hangman-saved-nothing-new = Nessuna parola sbagliata, quindi { $path } resta com'era.

hangman-progress-failed = impossibile salvare i tuoi progressi in { $path }: { $cause }
hangman-progress-bad-box = alla riga { $line }, la scatola { $text } non è un numero da 1 a 5
hangman-file-named-twice = { $path } è indicato per due usi, e uno rovinerebbe l'altro; scegli due nomi
hangman-record-not-a-file = non è il nome di un file
hangman-record-full = supererebbe il limite di { $mib } MiB; cancella qualche riga o scegli un altro nome
hangman-record-not-unicode = non è stato salvato in UTF-8, quindi gli accenti potrebbero essere letti male; aprilo come foglio di calcolo, scegli "Salva con nome" e poi "CSV UTF-8"
hangman-record-no-header = la riga 1 deve avere le colonne { $columns }; se è un altro tipo di file, scegli un altro nome
hangman-record-holds-progress = è un file dei progressi; scegli un altro nome
hangman-progress-ambiguous-date = alla riga { $line }, nella data { $text } non si capisce quale numero è il giorno e quale il mese; scrivi le date con l'anno all'inizio, come 2027-01-31
hangman-progress-bad-date = alla riga { $line }, { $text } non è una data; scrivila come 2027-01-31
hangman-no-voice-on-linux = per sentire le parole, installa { $program }; su Debian o Ubuntu, scrivi: sudo apt install { $program }
hangman-no-voice = per sentire le parole, { $program } deve essere installato in una cartella di PATH
hangman-nothing-to-say = ora non c'è una parola da dire; le parole si sentono con --speak before o --speak after
