### A model-written translation of words/en/hangman-menu.ftl.

hangman-menu = Menú
hangman-menu-classic = Juego clásico
hangman-menu-word-list = Lista
hangman-menu-in-order = En orden
hangman-menu-topic = Tema
hangman-menu-vocabulary = Vocabulario
hangman-menu-level = Letras
hangman-menu-lives = Vidas
hangman-menu-picture = Dibujo
hangman-menu-clues = Ver pistas
hangman-menu-lesson = Lección
hangman-menu-save-missed = Guardar falladas
hangman-menu-match = Concurso
hangman-menu-language = Aprendo
hangman-menu-interface = Hablo
hangman-menu-shortest = Palabra más corta
hangman-menu-longest = Palabra más larga
hangman-menu-show-topic = Ver el tema
hangman-menu-instant = Probar sin Enter
hangman-menu-speak = Decir la palabra
hangman-menu-progress = Guardar progreso
hangman-menu-seed = Número de juego

hangman-menu-on = sí
hangman-menu-off = no
hangman-menu-all = todo
hangman-menu-built-in = incluida
hangman-menu-gallows = horca
hangman-menu-balloons = globos
hangman-menu-all-words = toda la lista
hangman-menu-rounds =
    { $count ->
        [one] 1 ronda
       *[other] { $count } rondas
    }
hangman-menu-teams = { $count } equipos
hangman-menu-topics = { $count } temas
hangman-menu-letters = { $count } letras
hangman-menu-any-length = sin límite
hangman-menu-random = al azar
hangman-menu-speak-before = antes, dictado
hangman-menu-speak-after = tras la ronda
hangman-menu-missed-file = repaso.csv
hangman-menu-progress-file = progreso.csv

hangman-menu-resume = Volver a la partida
hangman-menu-way = Otras formas de jugar
hangman-menu-learn = Aprender palabras
hangman-menu-class = Dar una clase
hangman-menu-settings = Ajustes
hangman-menu-help = Ayuda
hangman-menu-quit = Salir
hangman-menu-more = Más opciones
hangman-menu-same-game = Comando de este juego
hangman-menu-type-it = Escribirlo yo...
hangman-menu-several-topics = Elegir varios...
hangman-menu-undo = Deshacer la última jugada
hangman-menu-pass = Pasar el turno
hangman-menu-points = Corregir los puntos
hangman-menu-add-point = Sumar un punto
hangman-menu-take-point = Restar un punto
hangman-menu-end-lesson = ¿Terminar esta lección?
hangman-menu-end-match = ¿Terminar este concurso?
hangman-menu-keep-playing = No, volver
hangman-menu-end-it = Sí, terminar
hangman-menu-folder-up = Subir una carpeta
hangman-menu-folder-home = Ir a tu carpeta personal
hangman-menu-type-path = Escribir una ruta...
hangman-menu-use-built-in = Usar las palabras incluidas

hangman-menu-team-names = Búhos, Osos, Lobos, Linces, Nutrias, Halcones
hangman-menu-next-round = Los cambios valen desde la próxima ronda.
hangman-menu-command = Mismo juego: { $command }
hangman-menu-ask-rounds = ¿Cuántas rondas?
hangman-menu-ask-teams = Escribe de dos a seis nombres separados por comas.
hangman-menu-ask-file = Escribe un nombre para el archivo. Se guarda en la ruta de abajo.
hangman-menu-ask-length = ¿Cuántas letras?
hangman-menu-ask-seed = Escribe un número. El mismo número da las mismas palabras en el mismo orden.
hangman-menu-ask-points = ¿Cuántos puntos debe tener { $team }?
hangman-menu-about-language = El idioma de las palabras y de sus pistas
hangman-menu-about-interface = El idioma de los mensajes, al que también se traducen las palabras
hangman-menu-ask-path = Escribe la ruta de un archivo o carpeta, o arrástralo a esta ventana.
hangman-menu-help-text =
    Con el mouse, haz clic en una letra para probarla. Las teclas de la fila
    de abajo también son botones.

    Una lección tiene un número fijo de rondas. Termina con el resultado y las
    palabras falladas, que luego puedes practicar.

    En un concurso, los equipos se turnan y comparten las vidas. Un equipo
    gana un punto por cada posición de la palabra que llena con su intento.

    En una lección o un concurso, < deshace la última jugada. En un concurso, > pasa el turno y =
    corrige los puntos.

    Agranda la ventana para ver más grandes el dibujo y las letras.
hangman-other-games = Con este juego vienen dos más: tictactoe y battleship.
hangman-commands =
    /board muestra el tablero otra vez.
    /undo deshace la última jugada de una lección o un concurso.
    /pass pasa el turno al siguiente equipo.
    /points Búhos 5 corrige los puntos de un equipo.
    /say repite la palabra, con --speak.
    Empieza con --evil para una palabra que cambia, o con --reverse para que yo adivine la tuya.

hangman-key-choose = Enter: elegir
hangman-key-back = Esc: volver
hangman-key-move = ↑↓: mover

hangman-learn-what = ¿Qué quieres aprender?
hangman-learn-from = ¿Qué idioma hablas?
hangman-learn-with = ¿Dónde guardo tu progreso?
hangman-learn-own-list = Mi propia lista...
hangman-learn-settings = Ajustes para aprender
hangman-learn-stop = Dejar de aprender y solo jugar
hangman-learn-about-built-in = Unas pocas palabras nuevas cada día, primero las más útiles
