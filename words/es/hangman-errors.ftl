### A model-written translation of words/en/hangman-errors.ftl.

hangman-not-a-to-z = { $typed } no vale. Usa las letras a-z, ? para pedir ayuda, o stop.
hangman-not-letters = { $typed } no vale. Usa las letras del idioma de la palabra, ? para pedir ayuda, o stop.
hangman-not-a-key = { $typed } no vale. Presiona una letra, o Esc para ir al menú.
hangman-other-commands = salir ayuda
hangman-not-a-command = { $typed } no es un comando. Escribe stop para salir o ? para pedir ayuda.
hangman-not-a-command-reverse = { $typed } no es un comando. Escribe stop para salir o undo para volver.
hangman-not-one-letter = { $typed } no es una sola letra. Aquí se juega letra por letra.
hangman-wrong-length = { $typed } tiene { $given } letras. Prueba una letra o una palabra de { $wanted }.
hangman-repeat = Ya probaste { $typed }. Prueba otra cosa.
hangman-other-answer = { $typed } también sirve, pero busco otra palabra.
hangman-wrong-article = { $typed } no empieza con el artículo de mi palabra. Escribe solo la palabra.
hangman-no-help = "?" no da ayuda en este juego. Prueba una letra o la palabra.
hangman-last-life = "?" te costaría la última vida. Prueba una letra o la palabra.
hangman-not-now = { $typed } no hace falta ahora. Solo presiona Enter.
hangman-not-a-command-now = { $typed } no es un comando. Usa stop para salir o Enter para seguir.
hangman-bad-secret = Esa palabra no sirve: { $cause }.
hangman-no-move-to-undo = No hay ninguna jugada que deshacer.
hangman-no-undo = Solo se puede deshacer un intento en una lección o un concurso.
hangman-no-match = En este juego no hay equipos.
hangman-no-such-team = Escribe /points, el nombre de un equipo y un número, así: /points Búhos 5

hangman-not-a-length = { $typed } no es una longitud. Escribe un número de { $min } a { $max }.
hangman-not-an-answer = { $typed } no es una respuesta. Escribe posiciones (2 5), un patrón (_e__e), no o undo.
hangman-contradiction = { $typed } no puede ser: { $cause }. Responde otra vez o escribe undo.
hangman-no-such-position = las posiciones van de 1 a { $length }
hangman-pattern-length = la palabra tiene { $length } letras
hangman-position-taken = dijiste que en la posición { $position } va { $letter }
hangman-not-said-before = antes no pusiste { $letter } en la posición { $position }
hangman-no-letter-left = no queda otra letra para los huecos
hangman-nothing-to-undo = Aún no hay nada que deshacer. Escribe el número de letras.
hangman-answers-fit = Todas tus respuestas encajan con { $word }. ¡Bien jugado!
hangman-misfit-length =
    { $count ->
        [one] Pero { $word } tiene 1 letra, y dijiste { $said }.
       *[other] Pero { $word } tiene { $count } letras, y dijiste { $said }.
    }
hangman-misfit-absent = Pero { $word } no tiene { $letter }, y la pusiste en { $said }.
hangman-misfit-denied = Pero { $word } tiene { $letter } en { $actual }, y dijiste que no.
hangman-misfit-moved = Pero { $word } tiene { $letter } en { $actual }, y la pusiste en { $said }.

hangman-bad-length = una longitud debe ser un número entero mayor que 2
hangman-minimum-of-two = si indicas un mínimo, debe ser mayor que 2; sin la opción, el mínimo es 2
hangman-bad-lives = el número de vidas debe ser un entero de 1 a { $most }
hangman-bad-rounds = indica un número de rondas mayor que 0, o "all"
hangman-bad-points = el número de puntos debe ser un entero, 0 o más
hangman-bad-value = { $value } no es uno de los valores posibles
hangman-needs-option = --{ $option } no tiene efecto sin --{ $needed }
hangman-team-count = escribe de { $min } a { $max } nombres separados por comas, como Búhos,Osos
hangman-team-empty = uno de los equipos no tiene nombre
hangman-team-long = { $name } es muy largo; el nombre de un equipo puede tener hasta { $most } caracteres
hangman-team-twice = dos equipos se llaman { $name }
hangman-min-above-max = la longitud mínima, { $min }, es mayor que la máxima, { $max }
hangman-instant-needs-screen = --instant necesita la pantalla completa, y esta partida sería en modo de líneas
hangman-classic-has-no-picture = --classic no tiene dibujo, así que --picture solo puede ser none
hangman-screen-reader-has-no-picture = --screen-reader no tiene dibujo, así que --picture solo puede ser none
hangman-friend-has-no-list = --friend no tiene lista de palabras, así que --rounds necesita un número
hangman-no-clues = --clues no tendría efecto, porque ninguna de estas palabras tiene pista
hangman-not-a-file = no hay ningún archivo ni carpeta con el nombre { $path }

hangman-save-exists = { $path } ya existe y no es un archivo de palabras falladas: { $cause }
hangman-save-failed = no se pueden guardar las palabras falladas en { $path }: { $cause }
hangman-saved =
    { $count ->
        [0] No hubo palabras falladas, así que no se guardó { $path }.
        [one] Se guardó 1 palabra en { $path }.
       *[other] Se guardaron { $count } palabras en { $path }.
    }
hangman-saved-nothing-new = No hubo palabras falladas, así que { $path } no cambió.

## --progress, --speak

hangman-progress-failed = no se puede guardar tu progreso en { $path }: { $cause }
hangman-progress-bad-box = en la línea { $line }, la caja { $text } no es un número de 1 a 5
hangman-file-named-twice = { $path } se indica para dos usos, y uno estropearía el otro; elige dos nombres
hangman-record-not-a-file = eso no es el nombre de un archivo
hangman-record-full = superaría el límite de { $mib } MiB; borra algunas filas o elige otro nombre
hangman-record-not-unicode = no se guardó como UTF-8, así que los acentos podrían leerse mal; ábrelo en tu hoja de cálculo, elige «Guardar como» y luego «CSV UTF-8»
hangman-record-no-header = la línea 1 debe nombrar las columnas { $columns }; si es otro tipo de archivo, elige otro nombre
hangman-record-holds-progress = es un archivo de progreso; elige otro nombre
hangman-progress-ambiguous-date = en la línea { $line }, la fecha { $text } no indica qué número es el día y cuál es el mes; escribe las fechas con el año primero, como en 2027-01-31
hangman-progress-bad-date = en la línea { $line }, { $text } no es una fecha; escríbela como 2027-01-31
hangman-no-voice-on-linux = para oír las palabras, instala { $program }; en Debian o Ubuntu, escribe: sudo apt install { $program }
hangman-no-voice = para oír las palabras, { $program } debe estar instalado en una carpeta de PATH
hangman-nothing-to-say = ahora no hay ninguna palabra que decir; se dicen con --speak before o --speak after
