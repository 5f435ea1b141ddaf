### A model-written translation of words/en/tictactoe.ftl.

tictactoe-computer = Máquina
tictactoe-guest = Jugador { $number }
tictactoe-computer-plays = La máquina juega { $cell }.
tictactoe-won = ¡Gana { $name }!
tictactoe-tie = Empate.
tictactoe-total = Victorias: { $wins }

tictactoe-title = Tres en línea
tictactoe-menu-start = Menú de inicio
tictactoe-menu-second = ¿Quién es el jugador 2?
tictactoe-menu-unknown = ¿Qué quieres hacer?
tictactoe-menu-main = Menú principal
tictactoe-menu-opponent = ¿Contra quién juegas?
tictactoe-menu-level = ¿Con qué nivel juega la máquina?
tictactoe-menu-board = ¿Qué tablero?
tictactoe-menu-mark = ¿Qué marca quiere el jugador 1?
tictactoe-menu-game = Menú del juego
tictactoe-menu-after = ¿Y ahora?
tictactoe-choice-log-in = Iniciar sesión
tictactoe-choice-register = Crear una cuenta
tictactoe-choice-play-now = Jugar ya
tictactoe-choice-play-as-guest = Jugar sin cuenta
tictactoe-choice-two-guests = Partida rápida de dos, sin cuenta
tictactoe-choice-quit = Salir
tictactoe-choice-try-again = Reintentar
tictactoe-choice-back = Volver
tictactoe-choice-guest = Alguien sin cuenta
tictactoe-choice-computer = La máquina
tictactoe-choice-start = Empezar la partida
tictactoe-choice-instructions = Leer las instrucciones
tictactoe-choice-win-count = Ver las victorias
tictactoe-choice-log-out = Cerrar sesión
tictactoe-choice-start-menu = Menú de inicio
tictactoe-choice-again = Otra partida
tictactoe-choice-resume = Volver a la partida
tictactoe-choice-new-game = Nueva partida
tictactoe-choice-help = Ayuda
tictactoe-choice-yes = Sí
tictactoe-choice-no = No
tictactoe-choice-human = Otra persona
tictactoe-choice-random = Máquina: al azar (fácil)
tictactoe-choice-casual = Máquina: tranquila (medio)
tictactoe-choice-unbeatable = Máquina: invencible (difícil)
tictactoe-choice-board = { $side }x{ $side }, { $run } en línea
tictactoe-choice-any-mark = Quien empieza es { $mark }

tictactoe-title-log-in = Jugador { $number }: iniciar sesión
tictactoe-title-register = Jugador { $number }: nueva cuenta
tictactoe-title-name = Jugador { $number }: ¿cómo te llamas?
tictactoe-title-username = Tu usuario será { $name }.
tictactoe-title-email = Tu correo será { $email }.
tictactoe-title-leave = La partida no ha terminado.
tictactoe-title-sheet = Buscando en la hoja de cálculo...
tictactoe-title-instructions = Instrucciones
tictactoe-title-win-count = Victorias
tictactoe-note-guest = O solo presiona Enter para jugar sin cuenta.
tictactoe-note-log-in = Escribe tu usuario o tu correo, o solo presiona Enter para volver.
tictactoe-note-email = Escribe tu correo, o solo presiona Enter para volver.
tictactoe-note-username = Elige de 2 a 20 letras o números, o solo presiona Enter para volver.
tictactoe-note-name = Solo presiona Enter para ser { $name }.
tictactoe-ask-choice = Elige 1-{ $last }:
tictactoe-ask-choice-or = Elige 1-{ $last } (Enter para { $usual }):
tictactoe-ask-log-in = Usuario o correo:
tictactoe-ask-email = Correo:
tictactoe-ask-username = Usuario:
tictactoe-ask-name = Nombre:
tictactoe-ask-confirm = ¿Está bien? (s/n)
tictactoe-ask-leave = ¿Dejar la partida? (s/n)
tictactoe-ask-back = Presiona Enter para volver.
tictactoe-ask-enter = Presiona Enter para ir al menú principal.
tictactoe-ask-move = { $name } ({ $mark }), juega:
tictactoe-ask-column = ¿Qué columna de la fila { $row }?

tictactoe-instructions =
    En tu turno, pon tu marca, X u O, en una casilla libre. Ganas con tres
    en línea en 3x3, y con cuatro en 5x5: en horizontal, vertical o diagonal.
    Un tablero lleno sin ninguna línea es un empate.

    Escribe la columna y la fila de una casilla, como b3, 3b o B 3.
    Con undo deshaces una jugada, con board ves el tablero, con help este texto,
    y con stop o quit sales.
tictactoe-instructions-screen = También puedes usar las flechas y Enter, o hacer clic. Esc vuelve atrás o abre el menú.
tictactoe-instructions-examples = En el tablero pequeño, X está en B3. En el grande, X ganó.
tictactoe-greeting = ¡Hola, { $name }!
tictactoe-registered = Se creó la cuenta { $name }.
tictactoe-no-account = Ninguna cuenta tiene el correo { $email }.
tictactoe-no-username = Ninguna cuenta tiene el usuario { $name }.
tictactoe-just-taken = Alguien acaba de registrar ese usuario o correo. Empieza de nuevo.
tictactoe-logged-out = Sesión cerrada.
tictactoe-tossed = Por sorteo, empieza { $name } con { $mark }.
tictactoe-starts = Empieza { $name } con { $mark }.
tictactoe-winning-line = Línea: { $cells }
tictactoe-undone = Se deshizo: { $cells }.
tictactoe-uncounted = Tras deshacer, ganar no cuenta.
tictactoe-unrecorded = { $name } hizo línea, pero la victoria no se guardó.
tictactoe-summary = La partida duró { $moves } jugadas. Victorias: { $first_wins } de { $first }, { $second_wins } de { $second }.
tictactoe-wins =
    { $count ->
        [one] 1 victoria
       *[other] { $count } victorias
    }
tictactoe-tally =
    { $count ->
        [one] { $name }: 1 victoria
       *[other] { $name }: { $count } victorias
    }
tictactoe-tally-unsaved =
    { $count ->
        [one] { $name }: 1 victoria (sin guardar)
       *[other] { $name }: { $count } victorias (sin guardar)
    }

tictactoe-empty-board = El tablero está vacío. Tiene columnas de la A a la { $column } y filas del 1 al { $row }, y se gana con { $run } en línea. Escribe board para oír cómo va la partida, o help para oír las reglas.
tictactoe-played = { $name } juega en { $cell }.
tictactoe-position-row = Fila { $row }: { $cells }.
tictactoe-position-free = { $cell } libre
tictactoe-position-last = La última jugada fue { $cell }.
tictactoe-position-mark = { $name } es { $mark }.

tictactoe-enter-no-move = Primero elige una casilla, como B2.
tictactoe-enter-no-choice = Escribe 1 para otra partida o 4 para salir.
tictactoe-not-a-choice = { $typed } no es una opción. Escribe un número del 1 al { $last }.
tictactoe-not-a-cell = { $typed } no es una casilla. Escribe letra y número, de A1 a { $last }.
tictactoe-not-a-column = { $typed } no es una columna. Escribe una letra de A a { $last }.
tictactoe-off-board = { $typed } queda fuera. Hay columnas de A a { $column } y filas de 1 a { $row }.
tictactoe-occupied = { $cell } está ocupada. Elige una libre.
tictactoe-nothing-to-undo = Aún no hay jugadas que deshacer.
tictactoe-too-late-to-undo = Ya es tarde: la partida terminó.
tictactoe-unexpected = Eso no se puede hacer ahora.
tictactoe-other-player = { $typed } ya está jugando. Elige a otra persona.
tictactoe-unsaved-wins = Si cierras sesión, pierdes las victorias sin guardar. Elige 4 para cerrarla.
tictactoe-guests-unsaved-wins = Si vuelves, se pierden las victorias. Elige 4 para volver de todos modos.

tictactoe-not-a-login = { $typed } no es un usuario ni un correo. Un usuario solo tiene letras y números, y un correo lleva @
tictactoe-shared-username = { $typed } es el usuario de más de una cuenta. Inicia sesión con tu correo
tictactoe-bad-username = { $typed } no sirve como usuario: { $cause }. Usa de { $min } a { $max } letras o números
tictactoe-bad-guest-name = { $typed } no sirve como nombre: { $cause }. Usa hasta { $max } letras, números o espacios
tictactoe-name-holds = contiene { $character }
tictactoe-name-length =
    { $count ->
        [one] tiene 1 carácter
       *[other] tiene { $count } caracteres
    }
tictactoe-name-reserved = así se llama la máquina
tictactoe-username-taken = El usuario { $typed } ya existe. Elige otro
tictactoe-email-taken = { $typed } ya tiene cuenta. Inicia sesión con ella o usa otro correo
tictactoe-bad-email = { $typed } no es un correo válido: { $cause }. Ejemplo: ada@example.com
tictactoe-email-no-at = no tiene @
tictactoe-email-several-ats = tiene más de una @
tictactoe-email-nothing-before = no tiene nada antes de la @
tictactoe-email-nothing-after = no tiene nada después de la @
tictactoe-email-no-dot = falta un punto después de la @
tictactoe-email-stray-dot = tiene un punto mal colocado
tictactoe-email-space = tiene un espacio
tictactoe-email-character = tiene un carácter que no puede ir ahí
tictactoe-email-too-long = el correo, o una parte, es muy largo

tictactoe-key-back = Esc: volver
tictactoe-key-menu = Esc: menú
tictactoe-key-select = ↑↓: mover
tictactoe-key-scroll = ↑↓: mover
tictactoe-key-aim = ←↑↓→: mover
tictactoe-key-choose = Enter: elegir
tictactoe-key-confirm = Enter: aceptar
tictactoe-key-play = Enter: jugar
tictactoe-key-undo = <: deshacer
tictactoe-key-cell = b3: casilla
tictactoe-key-help = ?: ayuda
tictactoe-key-quit = Ctrl-C: salir

tictactoe-too-many-players = --player se puede usar una o dos veces, porque se juega entre dos
tictactoe-both-seats = una cuenta no puede jugar contra sí misma
tictactoe-unknown-player = ninguna cuenta tiene el correo { $email }; crea una con: tictactoe accounts add USUARIO CORREO
tictactoe-unknown-player-unsynced = ninguna cuenta local tiene el correo { $email }, y no se puede leer la hoja de cálculo: { $cause }
tictactoe-unknown-username = ninguna cuenta tiene el usuario { $name }; crea una con: tictactoe accounts add USUARIO CORREO
tictactoe-unknown-username-unsynced = ninguna cuenta local tiene el usuario { $name }, y no se puede leer la hoja de cálculo: { $cause }
tictactoe-nobody-to-remove = ninguna cuenta tiene el correo { $email }
tictactoe-added = Cuenta agregada: { $name }, { $email }.
tictactoe-removed = Cuenta eliminada: { $email }.
tictactoe-connected = Se conectó la hoja de cálculo { $id }.
tictactoe-synced =
    { $count ->
        [one] Se sincronizó 1 cuenta.
       *[other] Se sincronizaron { $count } cuentas.
    }
tictactoe-disconnected = Hoja de cálculo desconectada. No cambió nada en ella ni en las cuentas.
tictactoe-not-connected = No hay ninguna hoja de cálculo conectada.
tictactoe-connect-first = no hay ninguna hoja de cálculo conectada; conecta una con: tictactoe sheets connect HOJA --key ARCHIVO
tictactoe-bad-sheet-id = { $typed } no es el ID ni la dirección de una hoja de cálculo; copia la dirección del navegador

tictactoe-guests-only = Puedes jugar sin cuenta, pero { $cause }.
tictactoe-store-failed = el archivo de cuentas { $cause } ({ $path })
tictactoe-store-no-folder = no tiene carpeta; define TICTACTOE_DATA_DIR
tictactoe-store-damaged = está dañado; restáuralo, o muévelo para empezar de nuevo
tictactoe-store-newer = es de una versión más nueva: tiene el formato { $format }, y esta versión lee el { $known }
tictactoe-store-read-only = no se puede escribir, porque él o su carpeta son de solo lectura o de otro usuario
tictactoe-store-full = no se puede escribir, porque el disco está lleno
tictactoe-store-busy = está bloqueado por otro programa
tictactoe-store-disk = tuvo un error de disco; puede que el disco esté lleno
tictactoe-store-other = no se puede usar: { $cause }

tictactoe-sync-failed = no se puede sincronizar con la hoja de cálculo: { $cause }
tictactoe-unsynced = Se guardó aquí, pero aún no en la hoja de cálculo: { $cause }. Se hará al volver a sincronizar.
tictactoe-retrying =
    { $count ->
        [one] Aún sin sincronizar: { $cause }. Nuevo intento en 1 segundo.
       *[other] Aún sin sincronizar: { $cause }. Nuevo intento en { $count } segundos.
    }
tictactoe-sheet-unread = No se puede leer la hoja de cálculo: { $cause }.
tictactoe-key-unusable = no se puede usar la clave { $path }: { $cause }
tictactoe-key-not-json = no es el archivo de clave JSON de una cuenta de servicio
tictactoe-key-missing = no tiene { $field }, así que no es la clave de una cuenta de servicio
tictactoe-key-not-rsa = su private_key no es una clave RSA de 2048 a 4096 bits en PKCS #8
tictactoe-unsafe-url = { $name } debe empezar con https://, salvo que esté en esta computadora
tictactoe-sheet-unreachable = no se puede conectar con el servidor ({ $cause })
tictactoe-sheet-dropped = se cortó la conexión
tictactoe-sheet-timed-out = el servidor no respondió a tiempo
tictactoe-sheet-sign-in = se rechazó la clave ({ $message }); revisa que aún exista y que esta computadora tenga la hora correcta
tictactoe-sheet-forbidden = quizá no está compartida con { $account }; compártela con ese correo como editor (403: { $message })
tictactoe-sheet-missing = esa hoja de cálculo no existe (404); revisa su ID
tictactoe-sheet-status = el servidor respondió { $code }: { $message }
tictactoe-sheet-garbled = la respuesta no vino de la API de Sheets; quizá debas iniciar sesión en esta red primero
tictactoe-sheet-too-large = la pestaña "players" supera el límite de 8 MiB
tictactoe-sheet-no-header = la pestaña "players" no tiene una fila con los encabezados username, email, wins y computer; vuelve a ponerlos

tictactoe-about = Forma una línea con tus marcas antes que tu rival
tictactoe-heading-game = La partida
tictactoe-heading-players = Jugadores
tictactoe-help-vs = Contra quién jugar: otra persona o la máquina, con tres niveles. Por defecto: casual
tictactoe-help-difficulty = Jugar contra la máquina: easy es --vs random, medium es --vs casual y hard es --vs unbeatable
tictactoe-help-board = 3x3 con tres en línea, o 5x5 con cuatro. Por defecto: 3
tictactoe-help-mark = La marca del jugador 1. Por defecto: quien empieza es X
tictactoe-help-first = Quién empieza: "me" es el jugador 1. Por defecto: toss (sorteo)
tictactoe-help-player = Iniciar sesión con un usuario o un correo. Úsala dos veces para que se enfrenten dos personas, por defecto en 5x5
tictactoe-help-accounts = Agregar, eliminar o mostrar cuentas
tictactoe-help-add = Agregar una cuenta
tictactoe-help-remove = Eliminar de esta computadora una cuenta y sus victorias
tictactoe-help-list = Mostrar el usuario, el correo y las victorias de cada cuenta, separados por tabulaciones
tictactoe-help-username = De 2 a 20 letras o números
tictactoe-help-email = El correo electrónico de la persona
tictactoe-help-sheets = Guardar las cuentas también en una hoja de cálculo de Google
tictactoe-help-connect = Conectar una hoja de cálculo y sincronizar con ella
tictactoe-help-sync = Sincronizar ahora con la hoja de cálculo
tictactoe-help-disconnect = Dejar de sincronizar y olvidar la clave
tictactoe-help-sheet = El ID de la hoja de cálculo, o su dirección en el navegador
tictactoe-help-key = La clave JSON de una cuenta de servicio que pueda editar la hoja de cálculo
tictactoe-how-to-play =
    En tu turno, marca una casilla libre. Ganas con tres en línea en 3x3, y
    con cuatro en 5x5: en horizontal, vertical o diagonal. Nombra una casilla
    por su columna y su fila, como b3. En pantalla completa también sirven las
    flechas y el mouse, y Esc vuelve atrás. Escribe undo para deshacer una
    jugada, board para ver el tablero, help para pedir ayuda, y stop o quit para salir.

    Los menús llevan a una partida, y en cada uno Enter elige la opción por
    defecto. Con --vs, -d, --board, --mark, --first o --player vas
    directamente al tablero.
tictactoe-examples =
    tictactoe --language es --vs random --first me
      Una partida sin preparativos: tú eres X.

    tictactoe --language es -d hard --board 5
      Lo mejor que puedes lograr es un empate.

    tictactoe accounts add Ada ada@example.com
      Crear una cuenta, que guarda sus victorias.

    tictactoe --language es --player Ada --player bob@example.com
      Dos cuentas se enfrentan en 5x5.
