### A model-written translation of words/en/results.ftl.

results-help = Riepiloga i risultati dei compiti inviati dalla classe
results-help-files = File, cartelle, email salvate o il foglio di calcolo di un modulo. Predefinito: lo standard input
results-help-table = Scrivi una tabella di alunni e parole in un file CSV
results-help-force = Sostituisci la tabella se esiste già
results-help-save-missed = Aggiungi le parole sbagliate a un file CSV, da usare con --words. Le più difficili vengono prima
results-help-words = La lista del compito, per salvare le parole sbagliate con i loro indizi
results-no-input = indica i file o la cartella con i risultati, per esempio: hangman results Download/settimana12
results-none = nessun risultato è stato contato
results-some-unread = alcuni file non si possono leggere, quindi potrebbero mancare dei risultati
results-holds-results = { $path } contiene risultati; scegli un altro nome
results-bad-ending = il nome { $path } deve finire con .csv
results-wrote-table = Tabella scritta in { $path }

results-heading =
    { $title }: { $pupils ->
        [one] 1 persona
       *[other] { $pupils } persone
    }, { $words ->
        [one] 1 parola
       *[other] { $words } parole
    }
results-name = Nome
results-no-name = (senza nome)
results-first = Prima prova
results-best = Prova migliore
results-attempts = Prove
results-count-with-help = { $count } con aiuto
results-count-not-played = { $count } da giocare
results-several-names = { $names }: lo stesso lavoro è arrivato con più di un nome. Conta una volta.
results-repeated-name = { $name } ha più di una riga. Più alunni hanno questo nome, o qualcuno ha usato due dispositivi.
results-word = Parola
results-missed-by = Sbagliata da
results-with-help = Con aiuto
results-wrong-spellings = Errori di ortografia

results-homework = Compito
results-words = Parole
results-first-with-help = Prima: con aiuto
results-first-played = Prima: giocate
results-best-with-help = Migliore: con aiuto
results-cell-without-help = giusta
results-cell-with-help = con aiuto
results-cell-missed = sbagliata
results-cell-not-played = non giocata

results-in-file = { $path }: { $problem }
results-no-result = Nessun risultato trovato.
results-unknown-format = Questo file non si può leggere. Salva il suo testo come .txt o .eml, oppure decomprimilo.
results-joined-mails = Qui ci sono più e-mail unite, e alcune potrebbero mancare. Indica ognuna come un file a parte.
results-too-large = Supera il limite di { $mib } MiB e non è stato letto.
results-too-many-files = Questa cartella supera il limite di { $most } file e non è stata letta.
results-unreadable = Impossibile leggere: { $cause }.
results-not-counted = Un risultato non conta: { $cause }.
results-not-counted-of = Il risultato di { $name } non conta: { $cause }.
results-no-start = manca l'inizio
results-no-end = manca la fine
results-changed = è stato cambiato dopo che la pagina l'ha scritto
results-newer = serve una versione più nuova di hangman

results-menu = Risultati della classe
results-how = Incolla i risultati della classe, tutti insieme o uno alla volta. O scrivi il nome di un file o cartella e premi Invio.
results-no-result-in = { $text } non è un risultato, né un file o una cartella.
results-key-done = Esc: salva o esci
results-go-on = Incolla altri risultati
results-save-table = Salva la tabella
results-save-missed = Salva le parole sbagliate
results-leave = Esci e scarta questi risultati
results-ask-name = Scrivi un nome per il file CSV.

key-help = Scrivi anche le soluzioni, per l'insegnante, in questo file .html
key-bad-ending = il nome { $path } deve finire con .html
key-wrote = Soluzioni scritte in { $path }
key-file-suffix = soluzioni
key-heading = Soluzioni, per l'insegnante
key-other-answers = Va bene anche: { $words }
