### A model-written translation of words/en/cli.ftl.

bad-seed = un seme è un numero intero da 0 a { $most }
output-failed = impossibile usare il terminale o l'output: { $cause }
signals-failed = impossibile rilevare Ctrl-C: { $cause }
language-unreadable = impossibile leggere { $path }, da HANGMAN_GAMES_LANGUAGE: { $cause }
language-not-fluent = la riga { $line } di { $path }, da HANGMAN_GAMES_LANGUAGE, non è un messaggio Fluent
language-too-many-brackets = il messaggio alla riga { $line } di { $path }, da HANGMAN_GAMES_LANGUAGE, apre più di { $most } parentesi
language-refused-form = il messaggio { $key } di { $path }, da HANGMAN_GAMES_LANGUAGE, ha doppie graffe intorno a un altro messaggio o a una scelta, una scelta su un valore fisso o un numero con più di { $most } cifre

usage-unexpected = argomento inatteso: '{ $name }'
usage-no-value = manca un valore per '{ $name }'
usage-invalid = il valore '{ $value }' non è valido per '{ $name }'
usage-extra-value = valore '{ $value }' inatteso per '{ $name }'
usage-twice = l'argomento '{ $name }' si può usare una volta sola
usage-conflict = l'argomento '{ $name }' non si può usare con '{ $other }'
usage-missing = manca un argomento obbligatorio: { $name }
usage-no-command = '{ $name }' richiede un sottocomando
usage-not-utf8 = un argomento non è testo UTF-8
usage-values = [valori possibili: { $values }]
usage-tip = nota: { $tip }
usage-similar = volevi dire '{ $name }'?
usage-see-help = Per saperne di più, usa '--help'.

heading-usage = Uso
heading-arguments = Argomenti
heading-language = Lingua
heading-general = Generale
value-name =
    { $name ->
        [CODE] CODICE
        [COLUMNS] COLONNE
        [LEVEL] LIVELLO
        [LIST] LISTA
        [MARK] SEGNO
        [NAME] NOME
        [NAMES] NOMI
        [OPPONENT] RIVALE
        [PICTURE] DISEGNO
        [SHEET] FOGLIO
        [SIZE] MISURA
        [TEXT] TESTO
        [TOPIC] TEMA
        [USERNAME] UTENTE
        [WHAT] COSA
        [WHEN] QUANDO
        [WHO] CHI
       *[other] { $name }
    }
help-alias = Si scrive anche { $alias }.
help-more = Tutte le opzioni e altro aiuto: { $command }

setup-wrote = Scritto: { $path }
setup-removed = Rimosso: { $path }
setup-left-alone = { $path } resta com'è: non l'ha scritto setup, o è stato cambiato dopo.
setup-nothing-to-remove = Niente da rimuovere: setup non ha installato nessun file.
setup-failed = impossibile cambiare { $path }: { $cause }
setup-no-home = impossibile trovare le cartelle di questo utente: { $cause }
setup-remove-lines = Se hai aggiunto righe per i giochi al file di avvio di una shell, ora puoi cancellarle.
setup-add-to-bash =
    Se usi bash, aggiungi questo a { $file }:
    { "  " }{ $line }
setup-add-to-zsh =
    Se usi zsh, aggiungi questo a { $file }:
    { "  " }{ $line }
setup-add-to-fish =
    Se usi fish, aggiungi questo a { $file }:
    { "  " }{ $line }
setup-add-to-powershell =
    Se usi PowerShell, aggiungi questo al file indicato da $PROFILE:
    { "  " }{ $line }
setup-add-to-path =
    Se usi un'altra shell, aggiungi questo a ~/.profile:
    { "  " }{ $line }
setup-windows-path =
    La cartella dei giochi non è in PATH. Esegui una volta in PowerShell:
    { "  " }{ $line }
setup-windows-profile =
    Per aprire quel file, esegui:
    { "  " }{ $line }
setup-windows-policy =
    Se poi PowerShell dice che gli script sono disabilitati, esegui una volta:
    { "  " }{ $line }
setup-done = Apri una nuova shell per usarli.

heading-name = Nome
heading-synopsis = Sintassi
heading-how-to-play = Come si gioca
heading-options = Opzioni
heading-commands = Comandi
heading-examples = Esempi
heading-exit-status = Stato di uscita
heading-environment = Ambiente
heading-see-also = Vedi anche
man-title = Manuale giochi
man-options = OPZIONI
man-command = COMANDO
man-values = Valori possibili: { $values }.
man-default = Predefinito: { $value }.
man-exit-status =
    0
      Hai chiuso il gioco, l'input è finito o l'output è stato chiuso.

    1
      Qualcos'altro è andato storto, per esempio con un file o una porta.

    2
      Un'opzione, un valore o il file di un'opzione non si può usare.
man-environment =
    NO_COLOR, CLICOLOR_FORCE
      Con --color auto, la prima disattiva i colori e la seconda li attiva.

    TERM
      Se vale "dumb", si gioca in modalità a righe. Succede anche quando l'input
      o l'output non è un terminale.

    XDG_DATA_HOME, XDG_CONFIG_HOME, BASH_COMPLETION_USER_DIR
      Dove setup mette i file di completamento.

    HANGMAN_GAMES_LANGUAGE
      Una cartella con i messaggi e le parole di una lingua non inclusa.

    LANGUAGE, LC_ALL, LC_MESSAGES, LANG
      Se indicano una lingua inclusa, lo schermo intero dice come sceglierla.
