### A model-written translation of words/en/common.ftl.

thanks = ¡Gracias por jugar!
error = error:
play-again = ¿Otra partida? (s/n)
you-won = ¡Ganaste!
you-lost = Perdiste.

language-name = Español
language-name-in-english = Spanish
language-hint = En español: --language { $code }

answers-yes = s sí si
answers-no = n no
quoted = "{ $text }"
not-yes-or-no = Escribe s o n, no { $typed }.
input-not-utf8 = { $typed } no es texto UTF-8. Escribe letras simples o números.
input-too-long = { $typed } es demasiado largo. Una línea puede tener hasta { $kib } KiB.
too-small = La terminal es demasiado pequeña. Agrándala al menos a { $width }x{ $height } para seguir.
press-enter-to-close = Presiona Enter para cerrar esta ventana.
file-not-found = No existe ese archivo o esa carpeta
file-not-allowed = No tienes permiso

help-help = Mostrar la ayuda. -h muestra un resumen
help-version = Mostrar la versión
help-language = El idioma del juego. Por defecto: en
help-interface = El idioma de los mensajes, si debe ser distinto del de --language
help-screen-reader = Jugar con un lector de pantalla: modo de líneas, sin dibujos y con frases que dicen qué cambió
help-seed = Repetir una partida: la misma semilla y las mismas jugadas dan la misma partida
help-plain = Jugar en modo de líneas: líneas simples en vez de la pantalla completa
help-color = Cuándo usar colores
help-generate = Mostrar la página del manual o el autocompletado de un shell
help-generate-what = Qué mostrar
help-setup = Instalar el manual y el autocompletado con Tab para este usuario
help-setup-remove = Eliminar lo que instaló setup
