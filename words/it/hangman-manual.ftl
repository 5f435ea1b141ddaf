### A model-written translation of words/en/hangman-manual.ftl.

hangman-how-to-play =
    Scrivi una lettera o la parola intera e premi Invio. Una lettera giusta
    compare in tutte le sue posizioni, e un errore costa una vita. Le
    ripetizioni e gli errori di battitura non costano niente. Per vincere,
    completa la parola prima di finire le vite.

    Scrivi ? per l'indizio, che è gratis. Poi ogni ? mostra una lettera e
    costa una vita. Scrivi stop per uscire. Ctrl-C chiude il round. A schermo
    intero, Esc apre il menu.

    Con --spell, prima scrivi la parola intera, con gli accenti. Conta solo
    questa prima risposta. Se è sbagliata, o se scrivi ?, provi le lettere per
    trovare la parola.
hangman-examples =
    hangman --language it --vocabulary beginner --clues
      Le prime parole che si imparano, ognuna con il suo indizio.

    hangman --language en --interface it --vocabulary beginner --spell --progress my.csv
      Impara l'inglese dall'italiano: dieci parole al giorno, con i ripassi.

    hangman --language it --topic animali --picture balloons
      Animali, e un disegno più gentile.

    hangman --words dettato.csv --rounds all --save-missed ripasso.csv
      Una lezione sulla lista della settimana, che salva le parole sbagliate.

    hangman export settimana12.html --language it --words dettato.csv --clues
      Una pagina web per giocare a casa con la lista della settimana.

    hangman --language it --teams Gufi,Volpi --rounds 10
      Una gara di dieci parole tra due squadre.

    hangman --language it --reverse
      Lascia che il programma indovini la tua parola.
hangman-heading-classroom = Lezioni e gare
hangman-man-classroom =
    Con --rounds, un round segue l'altro senza domande in mezzo. Alla fine, o quando esci, il
    programma mostra il risultato e le parole sbagliate, e propone di ripassarle. La parola su cui
    esci conta solo se avevi già fatto un tentativo.

    Con --save-missed, ogni parola sbagliata viene aggiunta a un file CSV con il suo indizio e il
    suo tema, e mai due volte. Il file nasce alla prima parola sbagliata. Un file che hangman non
    ha scritto in questa forma viene rifiutato.

    Con --teams, inizia la prima squadra, e il turno passa dopo ogni tentativo valido. Una squadra
    prende un punto per ogni posizione della parola che il suo tentativo riempie. Le vite sono in
    comune. Una lettera comprata con ? non dà punti, e il turno non cambia.

    /undo annulla una mossa, fino all'inizio del round. In una gara, /pass passa il turno, e
    /points NOME N corregge i punti di una squadra. A schermo intero, i tasti sono <, > e =.
hangman-heading-spelling = Ortografia
hangman-man-spelling =
    Con --spell, un round dà l'indizio, la traduzione o la voce, senza caselle. Se la prima
    risposta è giusta, vinci. Dopo ogni altra, o dopo ?, il round continua come al solito, ma
    la parola conta come sbagliata. Poi vedi dov'era l'errore e scrivi la parola ancora una
    volta. Per saltare questo passo, premi solo Invio.

    Contano gli accenti, gli spazi, i trattini e gli apostrofi. Le maiuscole no. Puoi mettere
    l'articolo, ma allora deve essere giusto. Per un accento, scrivi un segno dopo la lettera:
    e/ dà é, e^ dà ê, u: dà ü, n~ dà ñ e c; dà ç. Il gioco mostra i segni che servono per le
    tue parole.

    Una parola senza indizio e senza voce viene mostrata, e si copre quando inizi a scrivere.
    Serve lo schermo intero. In una gara, ogni squadra ha una parola intera, che vale un punto.
hangman-heading-learning = Imparare una lingua
hangman-man-learning =
    --language sceglie la lingua che impari, e --interface quella che parli. Se sono diverse, la
    traduzione compare con l'indizio e dopo il round. Un nome compare con il suo articolo.

    Con --progress, vengono prima le parole da ripassare, poi quelle nuove, e le altre solo se
    vuoi continuare. Ogni parola sta in una di cinque scatole, e torna dopo 1, 3, 7, 14 o 30
    giorni. Sale di una scatola quando è da ripassare e la indovini senza errori e senza comprare
    lettere. Con una o due lettere sbagliate resta dov'è. Altrimenti torna nella prima scatola.

    Se aggiungi --spell, le parole nuove vengono mostrate prima di essere chieste, al massimo 10
    al giorno. Una parola sbagliata torna finché non è giusta, ma solo la prima risposta del
    giorno cambia la sua scatola. Dalla terza scatola in poi, un nome va scritto con l'articolo.

    --speak usa espeak-ng su Linux, say su macOS e PowerShell su Windows. /say, o ! a schermo
    intero, ripete la parola più lentamente.
hangman-heading-difficulty = Difficoltà
hangman-man-difficulty =
    Il valore di una parola cresce con la sua lunghezza e con la rarità delle sue lettere nella sua
    lingua. Il terzo di una lista con i valori più bassi è facile (easy), quello di mezzo è medio
    (medium) e il resto è difficile (hard). Anche una parola corta e facile può essere difficile da
    indovinare, perché ha poche lettere da trovare. Per le parole che chi impara conosce già, usa
    --vocabulary.

    Nessuna parola si ripete finché non sono state giocate tutte quelle adatte.
hangman-heading-word-lists = Le tue liste di parole
hangman-man-word-lists =
    Una lista può essere un file di testo o CSV, un foglio di calcolo (.xlsx, .xls, .ods), un .docx,
    JSON, YAML, Markdown, un file di KHangMan, un testo esportato da Anki o un dizionario di Hunspell.
    Metti una parola o un'espressione su ogni riga. L'indizio può seguire in una seconda colonna, o dopo
    un trattino o i due punti. Un'intestazione può chiamare le colonne Word (parola), Clue (indizio) e
    Topic (tema), in qualsiasi ordine. In un file con più fogli, ogni foglio è un tema.

    Nel menu, Lista mostra il file come una tabella, accanto alle parole con cui si giocherà. Lì puoi
    dire cos'è ogni colonna, saltare delle righe e salvare il risultato come CSV. Per un'email, un PDF
    o una pagina web, scegli "Scrivi o incolla parole".

    Quando un file si può leggere in più modi, hangman dice quale ha scelto. Cambialo con --columns,
    --header-rows, --sheet o --separator, e aggiungi --list per vedere il risultato. Vengono segnalate
    anche le righe saltate.

    Le lettere accentate contano come lettere semplici, a meno che --language non le tratti come lettere
    a parte, come la ñ in spagnolo. Vanno bene anche altri alfabeti. Una parola ha da 2 a 999 lettere, e
    un file arriva fino a 16 MiB.
hangman-heading-other-ways = Altri modi di giocare
hangman-man-other-ways =
    Si può usare solo una di queste opzioni: --classic, --friend, --daily, --evil o --reverse.
    Un'opzione che non avrebbe effetto è un errore.

    Con --friend, chi scrive la parola può aggiungere un indizio dopo i due punti, come in
    "lontra: sa nuotare".

    Con --reverse, indica la lunghezza della tua parola. Rispondi a ogni tentativo con le posizioni
    della lettera (2 5), con lo schema (_e__e) o con no. Scrivi undo per annullare una risposta.

    Con --daily, chiunque abbia questa versione riceve la stessa parola, per ogni lingua e livello,
    nella stessa data locale. Nella riga da condividere, + è un tentativo giusto, - uno sbagliato e ?
    una lettera comprata.

    Con --instant, ogni lettera premuta vale subito, e Invio apre un campo per la parola intera.
hangman-man-environment =
    TZ
      Il fuso orario la cui data decide la parola di --daily.
