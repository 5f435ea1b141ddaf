### A model-written translation of words/en/hangman-corrections.ftl.

hangman-edit-cell = Mudar a célula marcada
hangman-edit-add-row = Adicionar linha
hangman-edit-split = Dividir a coluna
hangman-edit-next-skipped = Ir à próxima linha ignorada
hangman-edit-undo = Desfazer a última mudança

hangman-edit-key-cell = E: mudar
hangman-edit-key-add = A: nova
hangman-edit-key-split = X: dividir
hangman-edit-key-undo = <: desfazer
hangman-edit-key-skipped = J: próxima linha ignorada
hangman-edit-none-skipped = Nenhuma linha foi ignorada.
hangman-edit-nothing-to-undo = Não há mudança para desfazer.

hangman-edit-cell-title = Mude esta célula ({ $role }):
hangman-edit-new-row-title = Nova linha ({ $role }):
hangman-edit-key-next-cell = Tab: próxima célula
hangman-edit-key-clear = Ctrl-U: limpar
hangman-edit-key-done = Enter: pronto

hangman-split-ask = Escolha ou digite um sinal:
hangman-split-key-sign = ←→: sinal
hangman-split-key-first = Tab: no primeiro
hangman-split-key-each = Tab: em todos
hangman-split-key-rows = Tab: em linhas
hangman-split-key-last = Tab: no último

hangman-save-ask = Estas palavras não foram salvas. Salvar em um arquivo?
hangman-save-ask-after = As palavras que você digitou ou corrigiu não foram salvas. Salvar em um arquivo?
hangman-save-for-later = Salvar para depois
hangman-save-save = Salvar
hangman-save-back = Voltar
hangman-save-choose = Escolha com as setas e Enter.
hangman-save-usual-name = minha-lista
