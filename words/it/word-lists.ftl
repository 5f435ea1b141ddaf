### A model-written translation of words/en/word-lists.ftl.

hangman-holds = contiene { $character }, e valgono solo lettere, spazi e punteggiatura
hangman-length =
    { $count ->
        [one] ha 1 lettera, e ne servono da { $min } a { $max }
       *[other] ha { $count } lettere, e ne servono da { $min } a { $max }
    }
hangman-too-long = ha più di { $max } lettere, spazi e segni di punteggiatura

hangman-typing-hint = Puoi scrivere { $aids }
hangman-typing-hint-instant = Dopo Invio, puoi scrivere { $aids }
hangman-language-unknown = la lingua { $code } non esiste; le lingue sono { $codes }
hangman-language-no-words = non ci sono parole incluse per --language { $code }; aggiungi --words FILE per usare la tua lista, o scegli tra { $codes }
hangman-language-bad-line = { $file }, da HANGMAN_GAMES_LANGUAGE, ha una riga che non si può usare: { $line }

hangman-none-that-long = nessuna parola arriva alla lunghezza minima di { $min }; la più lunga ha { $longest } lettere
hangman-no-such-topic =
    { $count ->
        [0] il tema { $topic } non esiste; questa lista non ha la colonna Topic, o la colonna è vuota
       *[other] il tema { $topic } non esiste; i temi sono { $topics }
    }
hangman-none-with-vocabulary = --vocabulary non si può usare, perché queste parole non hanno livelli di vocabolario
hangman-none-in-group = non c'è nessuna parola { $group }
hangman-none-of-lengths = nessuna parola { $group } ha questa lunghezza; hanno { $lengths } lettere
hangman-of-level = del livello { $level }
hangman-of-vocabulary = del vocabolario { $vocabulary }
hangman-of-topic = del tema { $topic }
hangman-of-list = della lista
hangman-and = e
hangman-range = da { $first } a { $last }

hangman-bad-separator = indica il testo tra le colonne, oppure newline, space, tab o none
hangman-file-unusable = impossibile usare la lista di parole { $path }: { $cause }
hangman-bad-columns = --columns richiede word una volta, con clue e topic al massimo una volta, oppure solo words
hangman-file-folder = è una cartella, non un file
hangman-file-too-large = supera il limite di { $mib } MiB
hangman-file-unpacks-too-large = una volta decompressa, supera il limite di { $mib } MiB; copia le parole in un nuovo file
hangman-file-too-many-cells = supera il limite di { $most } celle, contando quelle vuote; copia le parole in un nuovo foglio di calcolo
hangman-file-document = è un documento o un archivio, non una lista; copia le parole e scegli "Scrivi o incolla parole" nel menu
hangman-file-binary = è un file binario, non di testo; salvalo come CSV o come testo in UTF-8
hangman-file-undecodable = la riga { $line } non è testo { $encoding } valido; salva il file in UTF-8 o usa --encoding
hangman-file-damaged = non si può leggere come file { $format } ({ $cause })
hangman-file-separator-unused = --separator e --row-separator valgono solo per il testo o per una sola colonna, e questo è un file { $format }
hangman-file-column-twice = l'intestazione alla riga { $line } ha due colonne chiamate { $name }; rinominane una o usa --columns
hangman-file-no-word-column = l'intestazione alla riga { $line } non dice in quale colonna sono le parole; chiamala Word o usa --columns
hangman-bad-row-separator = indica il testo tra le righe, per esempio ;
hangman-bad-header-rows = indica un numero di righe, o 0 per nessuna
hangman-bad-encoding = indica il nome di una codifica, come utf-8, windows-1252 o macintosh
hangman-file-anki-package = è un pacchetto di Anki; in Anki, scegli File, Esporta, "Note in testo semplice", e usa quel file
hangman-file-pdf = è un documento PDF; aprilo, copia le parole e scegli "Scrivi o incolla parole" nel menu
hangman-file-word-processor = è un documento .rtf, .doc o .odt; salva una copia come .docx, o copia le parole e scegli "Scrivi o incolla parole" nel menu
hangman-file-password = ha una password; aprila, salva una copia senza password e usa quella
hangman-file-too-deep = ha più di { $most } livelli di parti, una dentro l'altra
hangman-file-encoding-unused = --encoding vale solo per il testo, e questo è un file { $format }
hangman-file-no-such-sheet = non ha il foglio { $name }; i suoi fogli sono { $sheets }
hangman-file-no-clues-to-borrow = il gioco non include indizi in questa lingua
hangman-file-empty = è vuota, senza nessuna parola
hangman-file-only-header-rows = non ha niente sotto l'intestazione
hangman-file-all-skipped = non ha parole con cui giocare; prova con --columns o --separator

hangman-file-note = { $path }: { $note }
hangman-file-skipped =
    { $count ->
        [one] 1 riga o cella saltata:
       *[other] { $count } righe o celle saltate:
    }
hangman-skip = riga { $line }, { $text }: { $cause }
hangman-skip-two-things = sembrano due cose; metti la parola e l'indizio in due colonne, o usa --separator
hangman-skip-no-word = la riga non ha una parola
hangman-skip-duplicate = è già in una riga precedente con un altro tema, e si gioca solo lì
hangman-reading-windows-1252 = non è UTF-8 ed è letto come Windows-1252; le lettere possono essere errate
hangman-reading-encoding = non è UTF-8 ed è letto come { $encoding }; le lettere possono essere errate
hangman-reading-dotless-i = ı e i contano come una sola lettera; --language tr le distingue, come in turco
hangman-reading-spaced-words = l'unica riga è stata divisa in parole
hangman-reading-phrases = ogni riga è letta come una frase
hangman-reading-header = la riga { $line } è letta come intestazione, e quelle sopra come titoli
hangman-reading-loose-header = la riga { $line } è letta come intestazione, senza indizi
hangman-reading-word-and-clue = la riga { $line } è letta come intestazione, con le parole nella colonna { $word } e gli indizi nella { $clue }
hangman-reading-all-words = senza intestazione: ogni cella è una parola
hangman-reading-no-header = senza intestazione: le parole vengono dalla colonna { $word }, gli indizi dalla { $clue }
hangman-reading-maybe-title = la riga { $line } forse è un titolo, ma è letta come parola
hangman-reading-maybe-no-word = { $text } entra nel gioco, ma forse è un titolo o un esempio: è lungo e non ha un indizio
hangman-reading-extra-cells = saltate le celle in più, la prima alla riga { $line }; un indizio che contiene il separatore va tra virgolette
hangman-reading-option = { $note }; si cambia con { $options }
hangman-reading-or = { $first } o { $last }
hangman-reading-not-yaml = la riga { $line } non è YAML valido, quindi il file è letto come testo semplice
hangman-reading-sheets = letti tutti i fogli, le tabelle o le liste: { $sheets }
hangman-reading-hidden-sheets = saltato ciò che è nascosto: { $sheets }
hangman-reading-other-text = lette le liste e le tabelle, e saltato il resto del testo, a partire dalla riga { $line }
hangman-reading-html = tolti HTML, immagini o suoni, a partire dalla riga { $line }
hangman-reading-maybe-alternating = ogni riga è letta come parola, anche se una su due sembra un indizio
hangman-reading-maybe-rows = l'unica riga è letta come una sola voce, ma forse ne contiene più di una
hangman-reading-unpaired = la riga { $line } è rimasta senza indizio, quindi parole e indizi forse sono sfasati
hangman-reading-joined-lines = unite più righe in una cella, a partire dalla riga { $line }
hangman-reading-ditto = una cella alla riga { $line } ha solo le virgolette; resta così, e non ripete la cella sopra
hangman-reading-lone-header = { $text }, alla riga { $line }, vale come intestazione e non come parola
hangman-reading-listing = le colonne sono lette come parola, livello, tema e indizio, e il livello è saltato
hangman-reading-comment = la riga { $line }, { $text }, è saltata come commento, perché inizia con #
hangman-reading-ignored = saltato il testo in: { $columns }
hangman-reading-column = colonna { $number }
hangman-reading-shortened = { $cut }, a partire dalla riga { $line }: { $text } si gioca come { $word }
hangman-cut-marker = tolti i segni di elenco
hangman-cut-number = tolti i numeri
hangman-cut-synonyms = le parole dopo una virgola valgono come altre risposte
hangman-cut-slash = le parole dopo una barra valgono come altre risposte
hangman-cut-brackets = tolto il testo tra parentesi
hangman-reading-not-borrowed = parole senza un indizio nel gioco: { $count }
hangman-reading-long-clue = indizi e temi tagliati a { $most } caratteri, a partire dalla riga { $line }

hangman-help-header-rows = Quante righe all'inizio della tua lista non sono parole. Le righe vuote non contano
hangman-help-sheet = Leggi solo questo foglio, tabella o lista del tuo file. Indica il nome o il numero
hangman-help-row-separator = Il testo tra le righe della tua lista, se non è un a capo
hangman-help-encoding = La codifica della tua lista, come windows-1252 o macintosh, se le lettere si vedono male
hangman-help-borrow-clues = Dai l'indizio del gioco a ogni parola della tua lista che non ne ha uno

hangman-table-title = La tua lista
hangman-table-count =
    { $count ->
        [one] 1 parola
       *[other] { $count } parole
    }
hangman-table-word = Parola
hangman-table-clue = Indizio
hangman-table-topic = Tema
hangman-table-skip = Salta
hangman-table-words = Parole
hangman-table-every-cell = Ogni cella è una parola
hangman-table-vocabulary = Vocabolario
hangman-table-article = Articolo
hangman-table-translation = Traduzione
hangman-table-answers = Altre risposte
hangman-table-row-header = intestazione
hangman-table-row-heading = titolo
hangman-table-row-repeat = unita alla stessa parola più su
hangman-table-row-comment = commento
hangman-table-row-left-out = esclusa
hangman-table-column = Colonna { $number }
hangman-table-header-rows = Righe intestazione
hangman-table-separator = Separatore
hangman-table-row-separator = Fine delle righe
hangman-table-sheet = Foglio
hangman-table-encoding = Codifica
hangman-table-borrow-clues = Completa gli indizi
hangman-table-swap = Scambia parola e indizio
hangman-table-leave-out = Escludi o tieni la riga
hangman-table-notes = Note
hangman-table-no-notes = Nessun dubbio, e nessuna parola è stata saltata.
hangman-table-save = Salva come CSV
hangman-table-edit = Cambia il testo
hangman-table-more = Più
hangman-table-automatic = automatico
hangman-table-all = tutti
hangman-table-other-text = altro testo...
hangman-table-tab = tab
hangman-table-comma = virgola
hangman-table-semicolon = punto e virgola
hangman-table-space = spazio
hangman-table-newline = riga successiva
hangman-table-none = nessuno
hangman-table-line-end = a capo
hangman-table-empty-line = riga vuota
hangman-table-sign = trattino o due punti
hangman-table-new-alphabet = cambio di alfabeto
hangman-table-numbers = numeri
hangman-table-gaps = spazi larghi
hangman-table-ask-separator = Separatore:
hangman-table-ask-name = Nome del file:
hangman-table-save-first = (prima salva la lista come CSV, dalla sua tabella)
hangman-table-saved = Salvata come { $path }.
hangman-table-exists = { $path } esiste già. Scrivi un altro nome.
hangman-table-not-saved = Impossibile salvare { $path }: { $cause }
hangman-table-no-words = Non ci sono ancora parole per giocare. Scegli la colonna delle parole e premi 1.
hangman-table-no-clue-column = Manca la colonna degli indizi.
hangman-table-key-use = Invio: usa
hangman-table-key-cancel = Esc: annulla
hangman-table-key-back = Esc: indietro
hangman-table-key-choose = Invio: scegli
hangman-table-key-row = Spazio: escludi riga
hangman-table-key-swap = Tab: scambia

hangman-text-title = Scrivi o incolla parole
hangman-text-name = Parole scritte
hangman-text-how = Una parola per riga. L'indizio può seguire un trattino.
hangman-text-too-long = Sono più di { $mib } MiB di testo. Salvalo in un file.
hangman-text-key-done = Esc: fatto
hangman-text-use = Usa queste parole
hangman-text-go-on = Scrivi ancora
hangman-text-discard = Scartale
