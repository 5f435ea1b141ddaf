### A model-written translation of words/en/hangman-corrections.ftl.

hangman-edit-cell = Cambia la cella scelta
hangman-edit-add-row = Aggiungi una riga
hangman-edit-split = Dividi la colonna
hangman-edit-next-skipped = Vai alla prossima riga saltata
hangman-edit-undo = Annulla l'ultima modifica

hangman-edit-key-cell = E: cambia
hangman-edit-key-add = A: nuova
hangman-edit-key-split = X: dividi
hangman-edit-key-undo = <: annulla
hangman-edit-key-skipped = J: prossima riga saltata
hangman-edit-none-skipped = Non ci sono righe saltate.
hangman-edit-nothing-to-undo = Non c'è niente da annullare.

hangman-edit-cell-title = Cambia questa cella ({ $role }):
hangman-edit-new-row-title = Nuova riga ({ $role }):
hangman-edit-key-next-cell = Tab: prossima cella
hangman-edit-key-clear = Ctrl-U: svuota
hangman-edit-key-done = Invio: fatto

hangman-split-ask = Scegli o scrivi un segno:
hangman-split-key-sign = ←→: segno
hangman-split-key-first = Tab: al primo
hangman-split-key-each = Tab: a ognuno
hangman-split-key-rows = Tab: in righe
hangman-split-key-last = Tab: all'ultimo

hangman-save-ask = Queste parole non sono salvate. Vuoi tenerle in un file?
hangman-save-ask-after = Le parole che hai scritto o corretto non sono salvate. Vuoi tenerle in un file?
hangman-save-for-later = Salvale per dopo
hangman-save-save = Salva
hangman-save-back = Indietro
hangman-save-choose = Scegli con le frecce e Invio.
hangman-save-usual-name = mie-parole
