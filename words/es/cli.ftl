### A model-written translation of words/en/cli.ftl.

bad-seed = una semilla es un número entero de 0 a { $most }
output-failed = no se puede usar la terminal o la salida: { $cause }
signals-failed = no se puede detectar Ctrl-C: { $cause }
language-unreadable = no se puede leer { $path }, de HANGMAN_GAMES_LANGUAGE: { $cause }
language-not-fluent = la línea { $line } de { $path }, de HANGMAN_GAMES_LANGUAGE, no es un mensaje de Fluent
language-too-many-brackets = el mensaje de la línea { $line } de { $path }, de HANGMAN_GAMES_LANGUAGE, abre más de { $most } llaves o paréntesis
language-refused-form = el mensaje { $key } de { $path }, de HANGMAN_GAMES_LANGUAGE, tiene llaves dobles alrededor de otro mensaje o de una elección, una elección sobre un valor fijo o un número de más de { $most } cifras

usage-unexpected = no se esperaba el argumento '{ $name }'
usage-no-value = '{ $name }' necesita un valor, pero no se indicó ninguno
usage-invalid = el valor '{ $value }' no es válido para '{ $name }'
usage-extra-value = no se esperaba el valor '{ $value }' para '{ $name }'
usage-twice = el argumento '{ $name }' no se puede usar varias veces
usage-conflict = el argumento '{ $name }' no se puede usar con '{ $other }'
usage-missing = falta este dato obligatorio: { $name }
usage-no-command = '{ $name }' necesita un subcomando
usage-not-utf8 = un argumento no es texto UTF-8
usage-values = [valores posibles: { $values }]
usage-tip = consejo: { $tip }
usage-similar = ¿querías decir '{ $name }'?
usage-see-help = Para más información, usa '--help'.

heading-usage = Uso
heading-arguments = Argumentos
heading-language = Idioma
heading-general = General
value-name =
    { $name ->
        [ACCOUNT] CUENTA
        [CODE] CÓDIGO
        [COLUMNS] COLUMNAS
        [EMAIL] CORREO
        [FILE] ARCHIVO
        [LEVEL] NIVEL
        [LIST] LISTA
        [MARK] MARCA
        [N] N
        [NAME] NOMBRE
        [NAMES] NOMBRES
        [OPPONENT] RIVAL
        [PICTURE] DIBUJO
        [SHEET] HOJA
        [SIZE] TAMAÑO
        [TEXT] TEXTO
        [TOPIC] TEMA
        [USERNAME] USUARIO
        [WHAT] QUÉ
        [WHEN] CUÁNDO
        [WHO] QUIÉN
       *[other] { $name }
    }
help-alias = También se escribe { $alias }.
help-more = Todas las opciones y más ayuda: { $command }

setup-wrote = Se escribió { $path }
setup-removed = Se eliminó { $path }
setup-left-alone = No se tocó { $path }: no lo escribió setup, o se cambió después.
setup-nothing-to-remove = No hay nada que eliminar: setup no instaló ningún archivo.
setup-failed = no se puede cambiar { $path }: { $cause }
setup-no-home = no se encuentran las carpetas de este usuario: { $cause }
setup-remove-lines = Si agregaste líneas para los juegos al archivo de inicio de un shell, ya puedes borrarlas.
setup-add-to-bash =
    Si usas bash, agrega esto a { $file }:
    { "  " }{ $line }
setup-add-to-zsh =
    Si usas zsh, agrega esto a { $file }:
    { "  " }{ $line }
setup-add-to-fish =
    Si usas fish, agrega esto a { $file }:
    { "  " }{ $line }
setup-add-to-powershell =
    Si usas PowerShell, agrega esto al archivo que indica $PROFILE:
    { "  " }{ $line }
setup-add-to-path =
    Si usas otro shell, agrega esto a ~/.profile:
    { "  " }{ $line }
setup-windows-path =
    Falta la carpeta de los juegos en PATH. Ejecuta una vez en PowerShell:
    { "  " }{ $line }
setup-windows-profile =
    Para abrir ese archivo, ejecuta:
    { "  " }{ $line }
setup-windows-policy =
    Si PowerShell dice que los scripts están deshabilitados, ejecuta una vez:
    { "  " }{ $line }
setup-done = Abre un shell nuevo para usarlos.

heading-name = Nombre
heading-synopsis = Sinopsis
heading-how-to-play = Cómo se juega
heading-options = Opciones
heading-commands = Comandos
heading-examples = Ejemplos
heading-exit-status = Estado de salida
heading-environment = Entorno
heading-see-also = Véase también
man-title = Manual de juegos
man-options = OPCIONES
man-command = COMANDO
man-values = Valores posibles: { $values }.
man-default = Por defecto: { $value }.
man-exit-status =
    0
      Saliste del juego, se acabó la entrada o se cerró la salida.

    1
      Falló otra cosa, como un archivo o un puerto que no se puede usar.

    2
      No se puede usar una opción, un valor o el archivo de una opción.
man-environment =
    NO_COLOR, CLICOLOR_FORCE
      Con --color auto, la primera desactiva el color y la segunda lo activa.

    TERM
      Si es "dumb", se juega en modo de líneas. También es así cuando la
      entrada o la salida no es una terminal.

    XDG_DATA_HOME, XDG_CONFIG_HOME, BASH_COMPLETION_USER_DIR
      Dónde pone setup los archivos de autocompletado.

    HANGMAN_GAMES_LANGUAGE
      Una carpeta con los mensajes y las palabras de un idioma no incluido.

    LANGUAGE, LC_ALL, LC_MESSAGES, LANG
      Si indican un idioma incluido, la pantalla completa dice cómo cambiar a
      ese idioma.
