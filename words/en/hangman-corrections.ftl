### Correcting a word list on the table screen, and saving it.

## Rows of the menu under M. Each has at most 36 characters.

hangman-edit-cell = Change the marked cell
hangman-edit-add-row = Add a row
hangman-edit-split = Split the column
hangman-edit-next-skipped = Go to the next skipped row
hangman-edit-undo = Undo the last change

## The letters are the same in every language. The first four have at most 38 characters together.

hangman-edit-key-cell = E: edit
hangman-edit-key-add = A: add row
hangman-edit-key-split = X: split
hangman-edit-key-undo = <: undo
hangman-edit-key-skipped = J: next skipped row
hangman-edit-none-skipped = No row is skipped.
hangman-edit-nothing-to-undo = There is no change to undo.

## Changing a cell. $role is the name above its column.

hangman-edit-cell-title = Change this cell ({ $role }):
hangman-edit-new-row-title = New row ({ $role }):
hangman-edit-key-next-cell = Tab: next cell
hangman-edit-key-clear = Ctrl-U: clear
hangman-edit-key-done = Enter: done

## Splitting a column

hangman-split-ask = Choose or type a sign:
hangman-split-key-sign = ←→: sign
hangman-split-key-first = Tab: at the first one
hangman-split-key-each = Tab: at each one
hangman-split-key-rows = Tab: into rows
hangman-split-key-last = Tab: at the last one

## Saving

hangman-save-ask = These words are not saved. Keep them in a file?
hangman-save-ask-after = The words that you typed or corrected are not saved. Keep them in a file?
hangman-save-for-later = Save them for later
hangman-save-save = Save
hangman-save-back = Go back
hangman-save-choose = Choose with the arrows and Enter.
# The name of a file, without its ending.
hangman-save-usual-name = my-words
