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
homework-ask-restart = ¿Empezar de nuevo desde la primera palabra? Tus respuestas se borrarán.

homework-all-right = Acertaste todas. ¡Excelente!
homework-well-done = ¡Muy bien!
homework-keep-going = ¡Terminaste! Con práctica serán más fáciles.
homework-all-practised = Ya acertaste todas las palabras. ¡Muy bien!
homework-to-practise = Palabras para repasar
homework-for-teacher = Para tu profe
homework-name = Nombre
homework-named = Nombre: { $name }
homework-practice-score = Última práctica: { $won } de { $played }
homework-attempt = Intento: { $attempt }
homework-copied = Copiado. Pégalo en un mensaje.
homework-copy-by-hand = El resultado está seleccionado. Cópialo.

homework-preview-note = Esta es la hoja de ejercicios. Para jugar, abre el archivo o su enlace en un navegador, con JavaScript activado.
homework-instruction = Escribe cada palabra, con una letra en cada casilla.

homework-help-export = Crear una tarea como página web, o un CSV con las palabras
homework-help-file = El archivo .html o .csv que se crea
homework-help-force = Reemplazar el archivo si ya existe
homework-help-seed = La misma semilla da las mismas palabras en el mismo orden
homework-help-rounds = Tomar solo N de las palabras. Por defecto: todas
homework-help-difficulty = Qué tan raras son las letras de la palabra. Por defecto: todos los niveles
homework-help-speak = Cuándo puede la página decir la palabra: antes de adivinarla, como dictado (before), o solo después (after). Por defecto: after
homework-wrote =
    { $count ->
        [one] Se guardó 1 palabra en { $path }
       *[other] Se guardaron { $count } palabras en { $path }
    }
homework-options-last = pon las opciones al final, así: hangman export semana12.html --words semana12.xlsx
homework-bad-ending = el nombre { $path } debe terminar en .html para una página web, o en .csv para una hoja de cálculo
homework-too-many = en una página caben hasta { $most } palabras, y esta tendría { $count }; agrega --rounds con un número menor, como --rounds 20
homework-exists = { $path } ya existe; elige otro nombre, o agrega --force para reemplazarlo
homework-write-failed = no se puede escribir { $path }: { $cause }

homework-menu = Crear una tarea
homework-menu-ask = Escribe un nombre para la página, como semana12.html. Para una hoja de cálculo, termínalo en .csv.
homework-menu-too-many = En una página caben hasta { $most } palabras, y estos ajustes dan { $count }. Elige antes una lección o un tema.
homework-menu-exists = { $path } ya existe. Escribe otro nombre.
homework-menu-made = Ábrelo para probarlo, y luego dales el archivo a tus alumnos.
