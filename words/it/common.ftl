### A model-written translation of words/en/common.ftl.

thanks = Grazie, a presto!
error = errore:
play-again = Giochi ancora? (s/n)
you-won = Hai vinto!
you-lost = Hai perso.

language-name = Italiano
language-name-in-english = Italian
language-hint = In italiano: --language { $code }

answers-yes = s sì si
answers-no = n no
quoted = "{ $text }"
not-yes-or-no = Scrivi s o n, non { $typed }.
input-not-utf8 = { $typed } non è testo UTF-8. Scrivi lettere semplici o cifre.
input-too-long = { $typed } è troppo lungo. Una riga può avere fino a { $kib } KiB.
too-small = Il terminale è troppo piccolo. Portalo almeno a { $width }x{ $height } per continuare.
press-enter-to-close = Premi Invio per chiudere questa finestra.
file-not-found = Il file o la cartella non esiste
file-not-allowed = Non hai il permesso

help-help = Mostra l'aiuto. -h mostra un riassunto
help-version = Mostra la versione
help-language = La lingua del gioco. Predefinita: en
help-interface = La lingua dei messaggi, se deve essere diversa da --language
help-screen-reader = Gioca con un lettore di schermo: modalità a righe, niente disegni e frasi che dicono cosa è cambiato
help-seed = Ripeti una partita: lo stesso seme e le stesse mosse danno la stessa partita
help-plain = Gioca in modalità a righe, senza lo schermo intero
help-color = Quando usare i colori
help-generate = Mostra la pagina di manuale o il completamento per una shell
help-generate-what = Cosa mostrare
help-setup = Installa il manuale e il completamento con Tab per questo utente
help-setup-remove = Rimuovi ciò che setup ha installato
