### A model-written translation of words/en/battleship.ftl.

battleship-you-fire = Disparas a { $cell }: { $result }.
battleship-computer-fires = La máquina dispara a { $cell }: { $result }.
battleship-miss = agua
battleship-hit = tocado
battleship-sunk-ship = { $ship } hundido
battleship-placed-twice = { $ship } ya está en el tablero.
battleship-wins = ¡Gana { $name }!
battleship-named-fires = { $name } dispara a { $cell }: { $result }.
battleship-listening = Escuchando en { $url }

battleship-title = Batalla naval
battleship-carrier = Portaaviones
battleship-battleship = Acorazado
battleship-cruiser = Crucero
battleship-submarine = Submarino
battleship-destroyer = Destructor
battleship-other-ship-names =
    { $ship ->
        [carrier] portaviones
       *[other] { $ship }
    }
battleship-ship-letters = P A C S D
battleship-sized-ship = { $ship } ({ $length })
battleship-across = horizontal
battleship-down = vertical
battleship-easy = fácil
battleship-medium = media
battleship-hard = difícil
battleship-your-sea = Tu mar
battleship-computers-sea = Mar de la máquina
battleship-sunk = hundido
battleship-player = Jugador { $number }
battleship-named-sea = Mar de { $name }

battleship-opening =
    Escribe "place carrier a1 across" o "random". Para disparar, escribe una
    casilla, como b7. Con "help" ves todos los comandos, y con "stop" sales.
battleship-commands =
    place carrier a1 across   Colocar barco: across horizontal, down vertical
    remove carrier            Quitar un barco, antes del primer disparo
    random                    Colocar al azar los barcos que faltan
    b7, 7b o fire b7          Disparar a una casilla, de A1 a J10
    board                     Mostrar los dos mares
    row 7                     Describir una fila de los dos mares
    help                      Mostrar esta lista
    stop o quit               Salir
battleship-legend =
    En el mar, . es sin disparar, o es agua, X es tocado y # es hundido.
    P es Portaaviones (carrier), A Acorazado (battleship),
    C Crucero (cruiser), S Submarino (submarine) y D Destructor (destroyer).
battleship-ask-place = Coloca un barco:
battleship-ask-fire = Tu disparo:
battleship-began = Coloca tus cinco barcos.
battleship-placed = { $ship } queda en { $position }.
battleship-removed = Quitaste: { $ship }.
battleship-fleet-ready = Tu flota está lista. Empiezas tú.
battleship-to-place = Faltan: { $ships }
battleship-yours-afloat = Tú: { $ships }
battleship-computers-afloat = Rival: { $ships }
battleship-no-ships = todos hundidos
battleship-level-changed = Ahora la dificultad es { $level }.
battleship-tally =
    { $shots ->
        [one] 1 disparo
       *[other] { $shots } disparos
    }, { $hits ->
        [one] 1 acierto
       *[other] { $hits } aciertos
    }
battleship-summary = Tú: { $yours }. Máquina: { $computers }.
battleship-how-to-answer = Escribe s para jugar otra vez o n para salir.

battleship-ask-name = Jugador { $number }, tu nombre:
battleship-keep-name = Escribe un nombre, o solo presiona Enter para ser { $name }.
battleship-look-away = { $name }, coloca tus cinco barcos. { $other }, ¡no mires!
battleship-ask-named-place = { $name }, coloca un barco:
battleship-fleet-placed = Tu flota está lista.
battleship-ask-hide = Escóndela con Enter.
battleship-both-may-look = Ya pueden mirar los dos. Empieza { $name }.
battleship-ask-named-fire = { $name }, tu disparo:
battleship-named-afloat = { $name }: { $ships }
battleship-named-summary = { $first }: { $first_tally }. { $second }: { $second_tally }.
battleship-score = Marcador: { $first_wins } para { $first }, { $second_wins } para { $second }

battleship-describe-sea = { $sea }:
battleship-describe-ship = { $ship }, de { $first } a { $last }: { $state }.
battleship-describe-not-hit = sin daños
battleship-describe-hit-at = tocado en { $cells }
battleship-describe-computers-misses =
    { $count ->
        [one] La máquina falló una vez.
       *[other] La máquina falló { $count } veces.
    }
battleship-describe-hits = Tus aciertos en barcos que siguen a flote: { $cells }.
battleship-describe-misses = Tus disparos al agua en la fila { $row }: { $cells }.
battleship-describe-no-shots = Aún no has disparado.
battleship-describe-hits-taken = Impactos en tus barcos que siguen a flote: { $cells }.
battleship-describe-struck = Es tu { $ship }.
battleship-describe-row = { $sea }, fila { $row }: { $cells }.
battleship-describe-empty-row = { $sea }, fila { $row }: no se ve nada.

battleship-ship-off-board = { $typed }: { $ship } se sale del tablero. Sus { $length } casillas deben estar entre A1 y J10.
battleship-overlap = { $typed }: { $ship } queda sobre { $other }. Los barcos pueden tocarse, pero no compartir casilla.
battleship-not-placed = { $ship } no está en el tablero, así que no se puede quitar.
battleship-battle-begun = Los barcos no se mueven tras el primer disparo.
battleship-ships-missing = Coloca todos los barcos primero. Faltan: { $ships }.
battleship-shot-off-board = { $typed } está fuera del tablero. Las columnas son A-J y las filas, 1-10.
battleship-shot-twice = Ya disparaste a { $cell }. Elige otra casilla.
battleship-game-over = La partida terminó.
battleship-not-now = Eso no se puede hacer ahora.
battleship-not-a-command = { $typed } no es un comando. Escribe una casilla, como b7, o "help".
battleship-not-a-cell = { $typed } no es una casilla. Escribe una columna A-J y una fila 1-10, como en "fire b7".
battleship-not-a-placement = { $typed } no coloca nada. Escribe barco, casilla y across o down, como en "place carrier a1 across".
battleship-not-a-ship = { $typed } no nombra ningún barco. Escribe portaaviones, acorazado, crucero, submarino o destructor.
battleship-not-a-row = { $typed } no es una fila. Escribe un número del 1 al 10, como en "row 7".
battleship-not-a-name = { $typed } no sirve como nombre. Usa hasta { $max } letras, números o espacios.
battleship-name-taken = El nombre { $typed } ya está en uso. Elige otro.
battleship-not-a-choice = Escribe un número del 1 al { $count }, no { $typed }.

battleship-choose-cell = Elige una casilla y presiona Enter.
battleship-screen-keys =
    Hunde los cinco barcos para ganar.
    Flechas o b7    Elegir una casilla
    Enter, clic     Colocar o disparar
    /, clic derecho Girar el barco
    Tab             Elegir otro barco
                    o ver el otro mar
    random o *      Colocar el resto al azar
    <               Quitar un barco
    Esc             Abrir el menú
    stop            Salir
    o agua  X tocado  # hundido  ! no cabe

battleship-key-place-rest = *: al azar
battleship-key-turn = /: girar
battleship-key-menu = Esc: menú
battleship-key-help = ?: ayuda
battleship-key-place = Enter: colocar
battleship-key-fire = Enter: disparar
battleship-key-next = Tab: otro
battleship-key-remove = <: quitar
battleship-key-switch-sea = Tab: otro mar
battleship-key-again = s: otra vez
battleship-key-quit = n: salir
battleship-key-choose = Enter: elegir
battleship-key-back = Esc: volver
battleship-key-confirm = Enter: aceptar
battleship-key-hide = Enter: esconder

battleship-menu-title = Menú del juego
battleship-menu-back = Volver a la partida
battleship-menu-new-game = Nueva partida
battleship-menu-help = Ayuda
battleship-menu-difficulty = Dificultad
battleship-menu-two-players = Jugar con otra persona
battleship-menu-computer = Jugar contra la máquina
battleship-menu-language = Idioma
battleship-menu-quit = Salir
battleship-ask-new-game = ¿Dejar esta partida y empezar otra? (s/n)
battleship-ask-quit = ¿Quieres salir? (s/n)
battleship-ask-choice = Tu opción:

battleship-about = Hunde la flota rival antes de que hundan la tuya
battleship-heading-opponent = Rival
battleship-help-vs = Contra quién jugar: la máquina u otra persona en el mismo teclado
battleship-help-difficulty = La puntería de la máquina
battleship-help-serve = Jugar en un navegador, solo en esta computadora
battleship-help-port = El puerto en el que escuchar. 0 elige uno libre
battleship-help-no-open = No abrir el navegador
battleship-bad-port = un puerto es un número entero de 0 a { $most }
battleship-how-to-play =
    Esconde cinco barcos en tu mar: Portaaviones (carrier, 5 casillas),
    Acorazado (battleship, 4), Crucero (cruiser, 3), Submarino (submarine, 3)
    y Destructor (destroyer, 2). Pueden tocarse. Luego dispara por turnos con
    tu rival. Un barco se hunde cuando todas sus casillas están tocadas, y
    gana quien hunda primero los cinco.

    En pantalla completa, usa las flechas y Enter, o el mouse. Presiona ? para
    ver la ayuda. En modo de líneas, escribe "place carrier a1 across" o
    "random", y luego casillas como b7.
battleship-examples =
    battleship --language es -d hard
      Jugar contra la máquina más fuerte.

    battleship --language es --vs human
      Jugar con otra persona en el mismo teclado.

    battleship serve --language es
      Jugar en un navegador.

    battleship --language es --plain --seed 7
      Jugar en modo de líneas. La misma semilla da la misma partida.

    battleship --language es --screen-reader
      Jugar sin dibujos. Escribe "board" para oír cómo va la partida.

battleship-heading-typing = Comandos escritos
battleship-man-typing =
    Sirven en modo de líneas y en pantalla completa. Presiona Enter después de
    cada uno. Las columnas van de la A a la J y las filas, del 1 al 10. A1
    está arriba a la izquierda.

    place carrier a1 across
      Colocar un barco desde su primera casilla, hacia la derecha (across) o
      hacia abajo (down).

    remove carrier
      Quitar un barco, antes del primer disparo.

    random
      Colocar al azar los barcos que faltan.

    b7, 7b, fire b7
      Disparar a una casilla.

    board
      Mostrar los dos mares. Con --screen-reader, describirlos con palabras.

    row 7
      Describir una fila con palabras.

    help
      Mostrar la ayuda.

    stop, quit
      Salir.
battleship-heading-keys = Teclas
battleship-man-shortcuts =
    Flechas
      Mover el cursor en pantalla completa. También se mueve al escribir una
      casilla, como b7.

    Enter, Espacio, clic
      Colocar un barco o disparar. Si el cursor está oculto, Enter solo lo
      muestra.

    /, clic derecho
      Girar el barco que estás colocando.

    Tab
      Elegir otro barco. En la batalla, ver el otro mar si solo cabe uno.

    Asterisco (*)
      Colocar al azar los barcos que faltan.

    <, Guion (-), Retroceso
      Quitar un barco, antes del primer disparo. También puedes hacer clic en
      el barco.

    Esc
      Borrar lo que escribiste, volver o abrir el menú.

    ?
      Ver la lista de teclas.
battleship-heading-two = Dos jugadores
battleship-man-two =
    Con --vs human, dos personas comparten el teclado. Cada una da un nombre y
    coloca su flota mientras la otra no mira. Después, los dos mares solo muestran
    disparos y barcos hundidos, así que los dos pueden mirar. La siguiente partida
    conserva el marcador, y empieza quien perdió.
battleship-heading-computer = La máquina
battleship-man-computer =
    En todos los niveles, la máquina solo conoce el resultado de sus disparos.

    easy
      Dispara al azar.

    medium
      Busca en casillas alternas, como en un tablero de ajedrez, y sigue las
      líneas de aciertos.

    hard
      Calcula dónde es probable que esté cada barco y planea su búsqueda. Se
      da cuenta si escondes tus barcos en los bordes.
battleship-heading-web = Página web
battleship-man-web =
    battleship serve solo escucha en 127.0.0.1, y Ctrl-C lo detiene. Elige la
    dificultad en la página. Las partidas se guardan en la memoria del
    servidor: si recargas la página, tu partida sigue, y si detienes el
    servidor, terminan todas. Después de 10000 partidas, descarta la que lleva
    más tiempo sin jugarse.
