### A model-written translation of words/en/link.ftl.

link-help = Mostra un compito come link, che si apre su ogni dispositivo
link-help-title = Il nome del compito. Predefinito: quello della lista di parole, o i temi
link-help-seed = Lo stesso seme dà le stesse parole nello stesso ordine. Predefinito: uno ricavato dal titolo
link-help-site = Il sito che apre il link, come la copia della tua scuola
link-title = Compito
link-no-site = questa versione di hangman non ha un suo sito; usa --site con l'indirizzo di una copia del sito
link-bad-site = il sito deve essere un indirizzo web senza spazi, accenti, ? o #, come https://scuola.example/hangman
link-too-long = in un link stanno al massimo { $most } caratteri, e a queste parole ne servono di più; prendi meno parole con --rounds, o crea un file con hangman export

link-scan = Inquadra e gioca
link-for-pupils = Il link per la tua classe
link-left-out = Il foglio non ha il link, perché queste parole sono troppe per un link.

link-menu = Crea un link
link-menu-ask-site = Questa versione di hangman non ha un suo sito. Scrivi l'indirizzo di una copia del sito, come https://scuola.example/hangman.
link-menu-ask = Dai un nome al compito, come settimana12.
link-menu-too-long = Queste parole sono troppe per un link. Scegli prima una lezione più corta, o fai un file con Crea un compito.
link-file-suffix = link
link-menu-made = Il link è copiato, se il terminale lo permette. È anche sul tuo foglio, con un codice QR e le soluzioni: { $path }

site-refused = Questo link non funziona
site-damaged = Ne manca una parte, o è stato cambiato. Copia il link intero, o chiedi all'insegnante di rimandarlo.
site-too-new = È stato creato da un hangman più nuovo di questo sito. Di' all'insegnante che il sito va aggiornato.

site-about = Il gioco di parole per il tuo terminale. È gratis e non serve un account.
site-for-players = Gioca per conto tuo o a squadre, con migliaia di parole e indizi.
site-for-learners = Impara una lingua. Le parole che sbagli ritornano.
site-for-teachers = Insegna con la tua lista di parole, e dai i compiti con un link.
site-try = Prova qualche parola
site-install = Installalo su un computer
site-paste = Incolla questo in un terminale. Poi aprine un altro e scrivi hangman.
site-from-source = Esegui questo nella cartella del codice. Serve Rust.
site-other-ways = Altri modi di installare
site-guide = Guida per insegnanti
site-source = Codice
site-page-language = Lingua della pagina
