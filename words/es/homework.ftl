### A model-written translation of words/en/homework.ftl.

homework-show-clue = Ver la pista
homework-buy-letter = Una letra por 1 vida
homework-whole-word = Palabra entera
homework-guess = Probar
homework-cancel = Cancelar
homework-erase = Borrar una letra
homework-listen = Escuchar
homework-next-word = Siguiente palabra
homework-see-score = Ver tu resultado
homework-print = Imprimir la hoja
homework-restart = Empezar de nuevo
homework-practise = Practicarlas
homework-copy = Copiar el resultado
homework-whole-phrase = Frase entera
homework-menu-button = Menú
homework-close = Cerrar
homework-result = Tu resultado
homework-earlier = Resultado anterior
homework-study = Estudiar las palabras
homework-ready = ¡Ya está!
homework-pupils = Otro alumno
homework-start = Empezar
homework-share = Compartir
homework-save = Guardar en un archivo
homework-back-to-game = Volver al juego
homework-check = Comprobar
homework-pass = No lo sé
homework-skip = Saltar
homework-write-again = Escribirla otra vez
homework-shift = Mayúscula

homework-letters = Letras
homework-right = correcta
homework-wrong = incorrecta
homework-won = ¡Lo lograste!
homework-lost = Esta vez no. La palabra era:
homework-practice = Práctica: { $round } de { $total }
homework-not-letters = { $typed } no vale. Usa las letras de abajo.
homework-repeat = Ya probaste { $typed }.
homework-wrong-length = { $typed } tiene { $given } letras. La palabra tiene { $wanted }.
homework-other-answer = { $typed } también sirve, pero buscamos otra palabra.
homework-last-life = Una letra te costaría tu última vida.
homework-ask-restart = ¿Empezar de nuevo desde la primera palabra? Lo que llevas se queda en tu resultado.
homework-wrong-article = { $typed } no lleva el artículo correcto.
homework-two-keys = { $letter } cuenta como { $keys }.
homework-no-voice = Este dispositivo no tiene voz para estas palabras. Adivina las letras.
homework-phrase-dealt = La frase tiene { $count } letras.
homework-phrase-right = Sí, esa es la frase.
homework-phrase-bought = Por una vida: la frase tiene la letra { $letter }.
homework-phrase-wrong-length = { $typed } tiene { $given } letras. La frase tiene { $wanted }.
homework-phrase-lost = Esta vez no. La frase era:

## Spelling

homework-your-answer = Tu respuesta
homework-write-it = Escríbela. Cuenta tu primera respuesta.
homework-listen-and-write = Escucha y escribe. Cuenta tu primera respuesta.
homework-finding-voice = Buscando una voz…
homework-look-for-no-voice = Este dispositivo no tiene voz. Mira bien: se tapa cuando escribes.
homework-look-for-no-clue = No hay pista. Mira bien: se tapa cuando escribes.
homework-covered = Ahora escribe de memoria.
homework-find-it = Ahora búscala letra por letra.
homework-needs-article = Escríbela con su artículo.
homework-found = ¡La encontraste!
homework-you-wrote = Escribiste: { $text }
homework-only-accent = Solo falló un acento.
homework-only-article = Solo falló el artículo.
homework-mind-capitals = Ojo con las mayúsculas: { $text }
homework-copy-it = Escríbela otra vez, para recordarla.
homework-wrong-copy = { $typed } no es del todo correcto. Prueba otra vez.
homework-copied-right = Sí, así se escribe.

## Pupils and notices

homework-who-plays = ¿Quién juega?
homework-new-pupil = Alguien nuevo
homework-no-name = Sin nombre
homework-welcome = ¡Hola de nuevo! ¿No eres tú?
homework-welcome-name = ¡Hola, { $name }! ¿No eres tú?
homework-study-first = ¿Son nuevas?
homework-changed = Esta tarea cambió, así que empieza de nuevo.
homework-unsaved = Tu trabajo no se puede guardar aquí. Si recargas o cierras la página, se pierde.
homework-not-printed = Si no se imprime nada, usa Imprimir en el menú del navegador, o abre esta página en su propia pestaña.

homework-all-right = Acertaste todas. ¡Excelente!
homework-well-done = ¡Muy bien!
homework-keep-going = ¡Terminaste! Con práctica serán más fáciles.
homework-all-practised = Ya acertaste todas las palabras. ¡Muy bien!
homework-to-practise = Palabras para repasar
homework-for-teacher = Para tu profe
homework-name = Nombre
homework-practice-score = Última práctica: { $won } de { $played }
homework-copied = Copiado. Pégalo en un mensaje.
homework-copy-by-hand = El resultado está seleccionado. Cópialo.

## The result. Its wording must have no square brackets.

homework-result-title = Tarea: { $title }
homework-named = Nombre: { $name }
homework-result-unaided = Sin ayuda: { $words }
homework-result-helped = Con letras compradas: { $words }
homework-result-waiting = Sin jugar: { $count }
homework-attempt = Intento { $attempt }: { $counts }
homework-count-unaided = { $count } sin ayuda
homework-count-helped = { $count } con letras compradas
homework-count-missed = { $count } sin acertar
homework-grade = Tu profe ya tiene tu resultado: { $percent } % sin ayuda, a la primera.
homework-saved = Mira en tus descargas. Si no está, copia el resultado.
homework-not-shared = No se puede compartir desde aquí. Cópialo.

homework-preview-note = Esta es la hoja de ejercicios. Para jugar, abre el archivo o su enlace en un navegador, con JavaScript activado.
homework-instruction = Escribe cada palabra, con una letra en cada casilla.

homework-help-export = Crear una tarea como página web, paquete SCORM o archivo CSV
homework-help-file = El archivo .html, .zip o .csv que se crea
homework-help-force = Reemplazar el archivo si ya existe
homework-help-seed = La misma semilla da las mismas palabras en el mismo orden. Por defecto: una que sale del nombre del archivo
homework-help-rounds = Tomar solo N de las palabras. Por defecto: todas
homework-help-difficulty = Qué tan raras son las letras de la palabra. Por defecto: todos los niveles
homework-help-speak = Cuándo puede la página decir la palabra: antes de adivinarla, como dictado (before), o solo después (after). Por defecto: after
homework-wrote =
    { $count ->
        [one] Se guardó 1 palabra en { $path }
       *[other] Se guardaron { $count } palabras en { $path }
    }
homework-options-last = pon las opciones al final, así: hangman export semana12.html --words semana12.xlsx
homework-bad-ending = el nombre { $path } debe terminar en .html para una página web, en .zip para un paquete SCORM, o en .csv para una hoja de cálculo
homework-too-many = en una página caben hasta { $most } palabras, y esta tendría { $count }; agrega --rounds con un número menor, como --rounds 20
homework-exists = { $path } ya existe; elige otro nombre, o agrega --force para reemplazarlo
homework-write-failed = no se puede escribir { $path }: { $cause }

homework-menu = Crear una tarea
homework-menu-ask = Escribe un nombre para la página, como semana12.html. Para un aula virtual, termínalo en .zip, y para una hoja de cálculo en .csv.
homework-menu-too-many = En una página caben hasta { $most } palabras, y estos ajustes dan { $count }. Elige antes una lección o un tema.
homework-menu-exists = { $path } ya existe. Escribe otro nombre.
homework-menu-made = Ábrelo para probarlo, y luego dales el archivo a tus alumnos.
