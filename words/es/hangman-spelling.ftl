hangman-spell-opening =
    Escribe la palabra entera. Cuenta tu primera respuesta.
    Escribe ? para ver los huecos, o stop para salir.
hangman-spell-ask = Escribe la palabra:
hangman-spell-ask-copy = Cópiala, o presiona Enter:
hangman-spell-price = ? muestra los huecos, y la palabra cuenta como fallada.
hangman-spell-key-answer = Enter: comprobar
hangman-spell-key-blanks = ?: no lo sé
hangman-spell-key-skip = Enter: seguir
hangman-spell-key-erase = ⌫: borrar
hangman-spell-look = Mira la palabra. Se tapa cuando empiezas a escribir.
hangman-spell-with-article = Escríbela con su artículo.
hangman-spell-accents = Para escribir acentos: { $aids }
hangman-spell-new-word = Palabra nueva: { $word }
hangman-spell-came-back = Prueba otra vez esta palabra.
hangman-spell-passed = Prueba letras para encontrar la palabra.
hangman-spell-wrong = No es correcto. Prueba letras para encontrar la palabra.
hangman-spell-wrong-accent = Solo falló el acento. Prueba letras para verlo.
hangman-spell-wrong-article = Solo falló el artículo. Completa la palabra para verlo.
hangman-spell-found = La encontraste.
hangman-spell-typed = Escribiste: { $word }
hangman-spell-wanted = Se escribe: { $word }
hangman-spell-capitals = Fíjate en las mayúsculas: { $word }
hangman-spell-copied = Correcto.
hangman-spell-copied-but-capitals = Correcto, salvo por las mayúsculas.
hangman-spell-not-a-word = Eso no cuenta. Escribe la palabra con las letras de su idioma.
hangman-spell-needs-article = Esa es la palabra. Ahora escríbela con el artículo definido.
hangman-spell-word-alone = Esta lista no tiene el artículo de la palabra. Escribe solo la palabra.
hangman-spell-left-out = Te faltó { $wanted }.
hangman-spell-too-many = Sobra { $typed }.
hangman-spell-in-place-of = Escribiste { $typed } en lugar de { $wanted }.
hangman-spell-cannot-cover = { $word } no tiene pista, y en el modo de líneas no se puede mostrar y luego tapar. Añade --speak before o --borrow-clues, o juega en pantalla completa.
hangman-spell-help = Escribir cada palabra según su pista o su voz. Solo cuenta la primera respuesta; después, el juego te ayuda a encontrarla
hangman-spell-menu = Escribir palabras
hangman-spell-way = ortografía

## --new-words

hangman-new-words-help = Con --spell y --progress, enseñar como máximo N palabras nuevas al día. Por defecto: { $count }
hangman-new-words-menu = Nuevas al día
hangman-new-words-bad = indica un número de palabras, o 0 para ninguna
hangman-new-words-none-left = todas estas palabras son nuevas, y hoy ya no salen más; vuelve mañana o permite más con --new-words
