### A model-written translation of words/en/homework.ftl.

homework-show-clue = Vedi l'indizio
homework-buy-letter = 1 lettera per 1 vita
homework-whole-word = Parola intera
homework-guess = Prova
homework-cancel = Annulla
homework-erase = Togli una lettera
homework-listen = Ascolta
homework-next-word = Prossima parola
homework-see-score = Vedi risultato
homework-print = Stampa la scheda
homework-restart = Ricomincia
homework-practise = Ripassa le parole
homework-copy = Copia il risultato
homework-whole-phrase = Frase intera
homework-menu-button = Menu
homework-close = Chiudi
homework-result = Risultato
homework-earlier = Risultato passato
homework-study = Studia le parole
homework-ready = Iniziamo
homework-pupils = Altra persona
homework-start = Inizia
homework-share = Condividi
homework-save = Salva in un file
homework-back-to-game = Torna al gioco
homework-check = Controlla
homework-pass = Non lo so
homework-skip = Salta
homework-write-again = Scrivila di nuovo
homework-shift = Maiuscola

homework-letters = Lettere
homework-right = giusta
homework-wrong = sbagliata
homework-won = Indovinata!
homework-lost = Stavolta no. La parola era:
homework-practice = Ripasso: { $round } di { $total }
homework-not-letters = { $typed } non vale. Usa le lettere qui sotto.
homework-repeat = Hai già provato { $typed }.
homework-wrong-length = { $typed } ha { $given } lettere. La parola ne ha { $wanted }.
homework-other-answer = Anche { $typed } va bene, ma cerchiamo un'altra parola.
homework-last-life = Una lettera ti costerebbe l'ultima vita.
homework-ask-restart = Ricominci dalla prima parola? Quello che hai fatto finora resta nel tuo risultato.
homework-wrong-article = { $typed } ha l'articolo sbagliato.
homework-two-keys = { $letter } conta come { $keys }.
homework-no-voice = Il dispositivo non ha una voce per queste parole. Prova le lettere.
homework-phrase-dealt = La frase ha { $count } lettere.
homework-phrase-right = Sì, la frase è questa.
homework-phrase-bought = Per una vita: la frase ha la lettera { $letter }.
homework-phrase-wrong-length = { $typed } ha { $given } lettere. La frase ne ha { $wanted }.
homework-phrase-lost = Stavolta no. La frase era:

homework-your-answer = Risposta
homework-write-it = Scrivila. Conta la prima risposta.
homework-listen-and-write = Ascolta e scrivi. Conta la prima risposta.
homework-finding-voice = Cerco una voce…
homework-look-for-no-voice = Questo dispositivo non ha una voce. Guarda bene: si copre quando scrivi.
homework-look-for-no-clue = Non c'è un indizio. Guarda bene: si copre quando scrivi.
homework-covered = Ora scrivila a memoria.
homework-find-it = Ora trovala lettera per lettera.
homework-needs-article = Scrivila con l'articolo.
homework-found = L'hai trovata!
homework-you-wrote = Hai scritto: { $text }
homework-only-accent = Hai sbagliato solo un accento.
homework-only-article = Solo l'articolo era errato.
homework-mind-capitals = Attenzione alle maiuscole: { $text }
homework-copy-it = Scrivila ancora una volta, per ricordarla.
homework-wrong-copy = { $typed } non è ancora giusto. Riprova.
homework-copied-right = Sì, si scrive così.

homework-who-plays = Chi gioca?
homework-new-pupil = Una persona nuova
homework-no-name = Senza nome
homework-welcome = Ciao di nuovo! Non sei tu?
homework-welcome-name = Ciao, { $name }! Non sei tu?
homework-study-first = Sono nuove?
homework-changed = Questo compito è cambiato, quindi riparte da capo.
homework-unsaved = Qui il tuo lavoro non si può salvare. Se ricarichi o chiudi la pagina, va perso.
homework-not-printed = Se non si stampa niente, usa Stampa nel menu del browser, o apri questa pagina in una scheda a parte.

homework-all-right = Tutte giuste. Fantastico!
homework-well-done = Ben fatto!
homework-keep-going = Hai finito! Con il ripasso saranno più facili.
homework-all-practised = Ora hai indovinato tutte le parole. Ben fatto!
homework-to-practise = Parole da ripassare
homework-for-teacher = Per l'insegnante
homework-name = Nome
homework-practice-score = Ultimo ripasso: { $won } su { $played }
homework-copied = Copiato. Ora incollalo in un messaggio.
homework-copy-by-hand = Il risultato è selezionato. Ora copialo.

homework-result-title = Compito: { $title }
homework-named = Nome: { $name }
homework-result-unaided = Senza aiuto: { $words }
homework-result-helped = Con lettere comprate: { $words }
homework-result-waiting = Da giocare: { $count }
homework-attempt = Prova { $attempt }: { $counts }
homework-count-unaided = { $count } senza aiuto
homework-count-helped = { $count } con lettere comprate
homework-count-missed = { $count } da ripassare
homework-grade = L'insegnante ha il tuo risultato: { $percent }% giuste senza aiuto, al primo colpo.
homework-saved = Guarda nei tuoi download. Se non c'è, copia il risultato.
homework-not-shared = Da qui non si può condividere. Copialo.

homework-preview-note = Questa è la scheda. Per giocare, apri il file o il suo link in un browser, con JavaScript attivo.
homework-instruction = Scrivi ogni parola, con una lettera in ogni casella.

homework-help-export = Crea un compito come pagina web, pacchetto SCORM o file CSV
homework-help-file = Il file .html, .zip o .csv da creare
homework-help-force = Sostituisci il file se esiste già
homework-help-seed = Lo stesso seme dà le stesse parole nello stesso ordine. Predefinito: uno ricavato dal nome del file
homework-help-rounds = Prendi solo N parole. Predefinito: tutte
homework-help-difficulty = La rarità delle lettere della parola. Predefinita: tutti i livelli
homework-help-speak = Quando la pagina può dire la parola: prima di indovinarla, come dettato (before), o solo dopo (after). Predefinito: after
homework-wrote =
    { $count ->
        [one] 1 parola salvata in { $path }
       *[other] { $count } parole salvate in { $path }
    }
homework-options-last = metti le opzioni alla fine, così: hangman export settimana12.html --words settimana12.xlsx
homework-bad-ending = il nome { $path } deve finire con .html per una pagina web, con .zip per un pacchetto SCORM o con .csv per un foglio di calcolo
homework-too-many = in una pagina stanno fino a { $most } parole, e questa ne avrebbe { $count }; aggiungi --rounds con un numero minore, come --rounds 20
homework-exists = { $path } esiste già; scegli un altro nome, o aggiungi --force per sostituirlo
homework-write-failed = impossibile scrivere { $path }: { $cause }

homework-menu = Crea un compito
homework-menu-ask = Dai un nome alla pagina, come settimana12.html. Per una piattaforma didattica usa .zip, per un foglio di calcolo .csv.
homework-menu-too-many = In una pagina stanno al massimo { $most } parole, e qui sono { $count }. Scegli prima una lezione o un tema.
homework-menu-exists = { $path } esiste già. Scrivi un altro nome.
homework-menu-made = Apri il file per provarlo, e poi dallo alla tua classe.
