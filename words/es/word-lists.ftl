### A model-written translation of words/en/word-lists.ftl.

hangman-holds = contiene { $character }, y solo valen letras, espacios y signos de puntuación
hangman-length =
    { $count ->
        [one] tiene 1 letra, y una palabra necesita de { $min } a { $max }
       *[other] tiene { $count } letras, y una palabra necesita de { $min } a { $max }
    }
hangman-too-long = tiene más de { $max } letras, espacios y signos de puntuación

hangman-typing-hint = Puedes escribir { $aids }
hangman-typing-hint-instant = Después de Enter, puedes escribir { $aids }
hangman-language-unknown = no existe el idioma { $code }; los idiomas son { $codes }
hangman-language-no-words = no hay palabras incluidas para --language { $code }; añade --words ARCHIVO para jugar con tu lista, o elige entre { $codes }
hangman-language-bad-line = { $file }, de HANGMAN_GAMES_LANGUAGE, tiene una línea que no se puede usar: { $line }

hangman-none-that-long = ninguna palabra llega a la longitud mínima de { $min }; la más larga tiene { $longest } letras
hangman-no-such-topic =
    { $count ->
        [0] no existe el tema { $topic }; esta lista no tiene columna Topic, o está vacía
       *[other] no existe el tema { $topic }; los temas son { $topics }
    }
hangman-none-with-vocabulary = no se puede usar --vocabulary, porque estas palabras no tienen niveles de vocabulario
hangman-none-in-group = no hay ninguna palabra en { $group }
hangman-none-of-lengths = ninguna palabra en { $group } tiene esa longitud; sus palabras tienen { $lengths } letras
hangman-of-level = el nivel { $level }
hangman-of-vocabulary = el vocabulario { $vocabulary }
hangman-of-topic = el tema { $topic }
hangman-of-list = la lista
hangman-and = y
hangman-range = de { $first } a { $last }

hangman-bad-separator = indica el texto que separa las columnas, o bien newline, space, tab o none
hangman-file-unusable = no se puede usar la lista de palabras { $path }: { $cause }
hangman-bad-columns = --columns necesita word una vez, con clue y topic una vez como máximo, o bien solo words
hangman-file-folder = es una carpeta, no un archivo
hangman-file-too-large = supera el límite de { $mib } MiB
hangman-file-unpacks-too-large = al descomprimirla, supera el límite de { $mib } MiB; copia las palabras a un archivo nuevo
hangman-file-too-many-cells = supera el límite de { $most } celdas, contando las vacías; copia las palabras a una hoja de cálculo nueva
hangman-file-document = es un documento o un archivo comprimido, no una lista; copia sus palabras y elige "Escribir o pegar palabras" en el menú
hangman-file-binary = es un archivo binario, no de texto; guárdalo como CSV o como texto en UTF-8
hangman-file-undecodable = la línea { $line } no es texto { $encoding } válido; guarda el archivo como UTF-8 o usa --encoding
hangman-file-damaged = no se puede leer como archivo { $format } ({ $cause })
hangman-file-separator-unused = --separator y --row-separator solo sirven para texto o una sola columna, y este es un archivo { $format }
hangman-file-column-twice = el encabezado de la línea { $line } tiene dos columnas llamadas { $name }; cambia el nombre de una o usa --columns
hangman-file-no-word-column = el encabezado de la línea { $line } no dice qué columna tiene las palabras; llámala Word o usa --columns
hangman-bad-row-separator = indica el texto que separa las filas, por ejemplo ;
hangman-bad-header-rows = indica un número de filas, o 0 si no hay ninguna
hangman-bad-encoding = indica el nombre de una codificación, como utf-8, windows-1252 o macintosh
hangman-file-anki-package = es un paquete de Anki; en Anki, elige Archivo, Exportar, "Notas en texto plano", y usa ese archivo
hangman-file-pdf = es un documento PDF; ábrelo, copia las palabras y elige "Escribir o pegar palabras" en el menú
hangman-file-word-processor = es un documento .rtf, .doc u .odt; guarda una copia como .docx, o copia las palabras y elige "Escribir o pegar palabras" en el menú
hangman-file-password = tiene contraseña; ábrela, guarda una copia sin contraseña y usa esa copia
hangman-file-too-deep = tiene más de { $most } niveles de partes, unas dentro de otras
hangman-file-encoding-unused = --encoding solo sirve para texto, y este es un archivo { $format }
hangman-file-no-such-sheet = no tiene la hoja { $name }; sus hojas son { $sheets }
hangman-file-no-clues-to-borrow = el juego no incluye pistas en este idioma
hangman-file-empty = está vacía, no tiene palabras
hangman-file-only-header-rows = no tiene nada debajo de sus filas de encabezado
hangman-file-all-skipped = no tiene ninguna palabra con la que jugar; prueba con --columns o --separator

hangman-file-note = { $path }: { $note }
hangman-file-skipped =
    { $count ->
        [one] se omitió 1 línea o celda:
       *[other] se omitieron { $count } líneas o celdas:
    }
hangman-skip = línea { $line }, { $text }: { $cause }
hangman-skip-two-things = parecen dos cosas; pon la palabra y su pista en dos columnas, o usa --separator
hangman-skip-no-word = la fila no tiene palabra
hangman-skip-duplicate = una fila anterior la tiene con otro tema, y solo se juega allí
hangman-reading-windows-1252 = no es UTF-8 y se leyó como Windows-1252; algunas letras pueden verse mal
hangman-reading-encoding = no es UTF-8 y se leyó como { $encoding }; algunas letras pueden verse mal
hangman-reading-dotless-i = ı e i cuentan como una letra; --language tr las distingue, como en turco
hangman-reading-spaced-words = su única línea se dividió en palabras
hangman-reading-phrases = cada línea se tomó como una frase
hangman-reading-header = la línea { $line } se tomó como encabezado, y las de arriba, como títulos
hangman-reading-loose-header = la línea { $line } se tomó como encabezado, y no hay pistas
hangman-reading-word-and-clue = la línea { $line } se tomó como encabezado, con palabras en la columna { $word } y pistas en la { $clue }
hangman-reading-all-words = sin encabezado: cada celda se tomó como una palabra
hangman-reading-no-header = sin encabezado: la columna { $word } se tomó como palabras y la { $clue } como pistas
hangman-reading-maybe-title = la línea { $line } puede ser un título, pero se toma como palabra
hangman-reading-maybe-no-word = { $text } se juega, pero puede ser un título o un ejemplo: es largo y no tiene pista
hangman-reading-extra-cells = se omitieron celdas de más, la primera en la línea { $line }; una pista que lleve el separador debe ir entre comillas
hangman-reading-option = { $note }; se cambia con { $options }
hangman-reading-or = { $first } o { $last }
hangman-reading-not-yaml = la línea { $line } no es YAML válido, así que el archivo se leyó como texto simple
hangman-reading-sheets = se leyeron todas sus hojas, tablas o listas: { $sheets }
hangman-reading-hidden-sheets = se omitió lo que está oculto: { $sheets }
hangman-reading-other-text = se leyeron sus listas y tablas, y se omitió otro texto, por primera vez en la línea { $line }
hangman-reading-html = se quitaron HTML, imágenes o sonidos, por primera vez en la línea { $line }
hangman-reading-maybe-alternating = cada línea se tomó como palabra, aunque una de cada dos parece una pista
hangman-reading-maybe-rows = su única línea se tomó como una fila, aunque puede contener varias
hangman-reading-unpaired = la línea { $line } quedó sin pista, así que las palabras y las pistas pueden estar desfasadas
hangman-reading-joined-lines = se unieron varias líneas en una celda, por primera vez en la línea { $line }
hangman-reading-ditto = una celda de la línea { $line } solo tiene comillas; se deja así y no repite la celda de arriba
hangman-reading-lone-header = { $text }, en la línea { $line }, se tomó como encabezado y no como palabra
hangman-reading-listing = las columnas se tomaron como palabra, nivel, tema y pista, y se omitió el nivel
hangman-reading-comment = la línea { $line }, { $text }, se omitió como comentario porque empieza con #
hangman-reading-ignored = se omitió el texto de: { $columns }
hangman-reading-column = columna { $number }
hangman-reading-shortened = { $cut }, por primera vez en la línea { $line }: { $text } se juega como { $word }
hangman-cut-marker = se omitieron marcas de lista
hangman-cut-number = se omitieron números
hangman-cut-synonyms = las palabras tras una coma se tomaron como otras respuestas
hangman-cut-slash = las palabras tras una barra se tomaron como otras respuestas
hangman-cut-brackets = se omitió el texto entre paréntesis
hangman-reading-not-borrowed = palabras sin pista incluida en el juego: { $count }
hangman-reading-long-clue = se cortaron pistas y temas a { $most } caracteres, por primera vez en la línea { $line }

hangman-help-header-rows = Cuántas filas al principio de tu lista no son palabras. Las filas vacías no cuentan
hangman-help-sheet = Leer solo esta hoja, tabla o lista de tu archivo. Indica su nombre o su número
hangman-help-row-separator = El texto que separa las filas de tu lista, si no es un salto de línea
hangman-help-encoding = La codificación de tu lista, como windows-1252 o macintosh, si sus letras se ven mal
hangman-help-borrow-clues = Dar la pista incluida en el juego a cada palabra de tu lista que no tenga una

hangman-table-title = Tu lista
hangman-table-count =
    { $count ->
        [one] 1 palabra
       *[other] { $count } palabras
    }
hangman-table-word = Palabra
hangman-table-clue = Pista
hangman-table-topic = Tema
hangman-table-skip = Omitir
hangman-table-words = Palabras
hangman-table-every-cell = Cada celda es una palabra
hangman-table-vocabulary = Vocabulario
hangman-table-article = Artículo
hangman-table-translation = Traducción
hangman-table-answers = Otras respuestas
hangman-table-row-header = encabezado
hangman-table-row-heading = título
hangman-table-row-repeat = unida a la misma palabra de arriba
hangman-table-row-comment = comentario
hangman-table-row-left-out = omitida
hangman-table-column = Columna { $number }
hangman-table-header-rows = Filas de encabezado
hangman-table-separator = Separador
hangman-table-row-separator = Las filas terminan en
hangman-table-sheet = Hoja
hangman-table-encoding = Codificación
hangman-table-borrow-clues = Tomar pistas que faltan
hangman-table-swap = Invertir palabra/pista
hangman-table-leave-out = Omitir o dejar la fila
hangman-table-notes = Avisos
hangman-table-no-notes = No hay dudas, y no se omitió ninguna palabra.
hangman-table-save = Guardar como CSV
hangman-table-edit = Cambiar el texto
hangman-table-more = Más
hangman-table-automatic = automático
hangman-table-all = todas
hangman-table-other-text = otro texto...
hangman-table-tab = tabulador
hangman-table-comma = coma
hangman-table-semicolon = punto y coma
hangman-table-space = espacio
hangman-table-newline = línea siguiente
hangman-table-none = ninguno
hangman-table-line-end = fin de línea
hangman-table-empty-line = línea vacía
hangman-table-sign = guion o dos puntos
hangman-table-new-alphabet = cambio de alfabeto
hangman-table-numbers = números
hangman-table-gaps = espacios anchos
hangman-table-ask-separator = Separador:
hangman-table-ask-name = Nombre del archivo:
hangman-table-save-first = (primero guarda la lista como CSV, en su tabla)
hangman-table-saved = Se guardó como { $path }.
hangman-table-exists = { $path } ya existe. Escribe otro nombre.
hangman-table-not-saved = No se puede guardar { $path }: { $cause }
hangman-table-no-words = Aún no hay palabras para jugar. Marca una columna y presiona 1 para que sea la palabra.
hangman-table-no-clue-column = Aún no hay columna de pistas.
hangman-table-key-use = Enter: usar
hangman-table-key-cancel = Esc: cancelar
hangman-table-key-back = Esc: volver
hangman-table-key-choose = Enter: elegir
hangman-table-key-row = Espacio: omitir fila
hangman-table-key-swap = Tab: invertir

hangman-text-title = Escribir o pegar palabras
hangman-text-name = Palabras escritas
hangman-text-how = Una palabra por línea. La pista puede ir tras un guion.
hangman-text-too-long = Eso es más de { $mib } MiB de texto. Guárdalo como archivo.
hangman-text-key-done = Esc: listo
hangman-text-use = Usar estas palabras
hangman-text-go-on = Seguir escribiendo
hangman-text-discard = Descartarlas
