### The results that pupils send back, and the teacher's sheet.

## The command

results-help = Sumar los resultados de la tarea que enviaron los alumnos
results-help-files = Archivos, carpetas, correos guardados o la hoja de cálculo de un formulario. Por defecto: la entrada estándar
results-help-table = Escribir una tabla de alumnos y palabras en un archivo CSV
results-help-force = Reemplazar la tabla si ya existe
results-help-save-missed = Agregar las palabras falladas a un archivo CSV, que sirve para --words. Las más difíciles van primero
results-help-words = La lista de la tarea, para guardar las palabras falladas con sus pistas
results-no-input = indica los archivos o la carpeta con los resultados, como en: hangman results Descargas/semana12
results-none = no se pudo contar ningún resultado
results-some-unread = algunos archivos no se pudieron leer, así que pueden faltar resultados
results-holds-results = { $path } contiene resultados; elige otro nombre
results-bad-ending = el nombre { $path } debe terminar en .csv
results-wrote-table = Se escribió la tabla en { $path }

## The tables

results-heading =
    { $title }: { $pupils ->
        [one] 1 alumno
       *[other] { $pupils } alumnos
    }, { $words ->
        [one] 1 palabra
       *[other] { $words } palabras
    }
results-name = Nombre
results-no-name = (sin nombre)
results-first = Primer intento
results-best = Mejor intento
results-attempts = Intentos
results-count-with-help = { $count } con ayuda
results-count-not-played = { $count } sin jugar
results-several-names = { $names }: el mismo trabajo llegó con más de un nombre. Cuenta una vez.
results-repeated-name = { $name } tiene más de una fila. Varios alumnos se llaman así, o uno usó dos dispositivos.
results-word = Palabra
results-missed-by = La fallaron
results-with-help = Con ayuda
results-wrong-spellings = Errores de escritura

## The spreadsheet

results-homework = Tarea
results-words = Palabras
results-first-with-help = Primero: con ayuda
results-first-played = Primero: jugadas
results-best-with-help = Mejor: con ayuda
results-cell-without-help = acertada
results-cell-with-help = con ayuda
results-cell-missed = fallada
results-cell-not-played = sin jugar

## What was not counted

results-in-file = { $path }: { $problem }
results-no-result = No se encontró ningún resultado.
results-unknown-format = Este archivo no se puede leer. Guarda su texto como .txt o .eml, o descomprímelo.
results-joined-mails = Aquí hay varios correos unidos, y puede que falte alguno. Indica cada uno como un archivo aparte.
results-too-large = Supera el límite de { $mib } MiB y no se leyó.
results-too-many-files = Esta carpeta supera el límite de { $most } archivos y no se leyó.
results-unreadable = No se puede leer: { $cause }.
results-not-counted = Un resultado no se cuenta: { $cause }.
results-not-counted-of = El resultado de { $name } no se cuenta: { $cause }.
results-no-start = le falta el principio
results-no-end = le falta el final
results-changed = se modificó después de que la página lo escribiera
results-newer = necesita una versión más nueva de hangman

## The screen

results-menu = Resultados de la clase
results-how = Pega los resultados de tus alumnos, juntos o uno por uno. O escribe el nombre de un archivo o una carpeta y presiona Enter.
results-no-result-in = { $text } no es un resultado, ni un archivo o una carpeta.
results-key-done = Esc: guardar o salir
results-go-on = Pegar más resultados
results-save-table = Guardar la tabla
results-save-missed = Guardar las palabras falladas
results-leave = Salir y olvidar estos resultados
results-ask-name = Escribe un nombre para el archivo CSV.

## The teacher's sheet

key-help = Escribir también la hoja del docente, con las respuestas, en este archivo .html
key-bad-ending = el nombre { $path } debe terminar en .html
key-wrote = Se escribió la hoja del docente en { $path }
key-file-suffix = respuestas
key-heading = Respuestas, para el docente
key-other-answers = También encaja: { $words }
