### A model-written translation of words/en/battleship-page.ftl.

battleship-how-to-stop = Presiona Ctrl-C para terminar.
battleship-no-browser = No se pudo abrir un navegador. Abre { $url } en tu navegador.
battleship-port-in-use = el puerto { $port } ya está en uso. Elige otro con --port, o uno libre con --port 0
battleship-cannot-listen = no se puede escuchar en el puerto { $port }: { $cause }
battleship-http-malformed = La solicitud no es válida: { $cause }.
battleship-http-bad-level = { $typed } no es easy, medium ni hard
battleship-http-bad-direction = { $typed } no es across ni down
battleship-http-bad-ship = { $typed } no es un barco. Los barcos son carrier, battleship, cruiser, submarine y destroyer.
battleship-http-bad-cell = una columna es una letra, y una fila es un número entero
battleship-http-foreign = Este servidor solo responde a su propia página, en 127.0.0.1 o localhost.
battleship-http-unknown-game = El servidor no tiene esta partida.
battleship-http-unknown-route = No hay nada en esta dirección.
battleship-http-wrong-method = Esta dirección no acepta ese método.
battleship-http-too-slow = La solicitud tardó demasiado en llegar.
battleship-http-stale-turn = Ese disparo no se hizo, porque la partida va por el turno { $turn }.
battleship-http-too-large = El cuerpo de una solicitud puede tener { $kib } KiB como máximo.

battleship-page-language = es
battleship-page-needs-script = Este juego necesita JavaScript. Si no lo tienes, ejecuta battleship en una terminal.

battleship-page-placing = Coloca tu flota
battleship-page-firing = Te toca disparar
battleship-page-loading = Abriendo la partida
battleship-page-gone = La partida ya no existe
battleship-page-offline = La partida no se abre
battleship-page-new-game = Nueva partida
battleship-page-play-again = Jugar otra vez
battleship-page-try-again = Reintentar
battleship-page-to-battle = Ir a la batalla

battleship-page-placing-hint = Haz clic en tu mar para colocar un barco. R lo gira. Haz clic en un barco para quitarlo.
battleship-page-placing-touch-hint = Toca tu mar para colocar un barco. Toca un barco para quitarlo.
battleship-page-firing-hint = Haz clic en una casilla del mar de la máquina, o elige una y presiona Disparar.
battleship-page-firing-touch-hint = Toca una casilla del mar de la máquina para disparar.
battleship-page-waiting = Esperando al servidor...
battleship-page-unreachable = El servidor no responde. ¿Sigue abierto battleship serve?
battleship-page-gone-hint = La dirección está mal, o el servidor se reinició. Guarda hasta { $most } partidas.
battleship-page-behind = Ese disparo no se hizo, porque la partida había cambiado. Así está ahora.
battleship-page-too-early = Esa jugada no se hizo, porque la nueva partida no estaba lista.
battleship-page-several-refused = Varias jugadas no se hicieron.
battleship-page-not-done = Quizá no se hizo.
battleship-page-bad-seed = La semilla no es válida, así que esta partida es al azar.

battleship-page-difficulty = Dificultad
battleship-page-ship = Barco
battleship-page-column = Columna
battleship-page-row = Fila
battleship-page-direction = Dirección
battleship-page-place = Colocar
battleship-page-rotate = Girar
battleship-page-random = Colocar al azar
battleship-page-fire = Disparar
battleship-page-take-back = quitar
battleship-page-to-place = por colocar
battleship-page-afloat = a flote
battleship-page-log = Lista de disparos
battleship-page-no-shots = Todavía no hay disparos.
battleship-page-water = sin disparar
