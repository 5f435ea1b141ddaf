### A model-written translation of words/en/hangman.ftl.

hangman-guess = Intento: { $guess }
hangman-word = Palabra: { $word }
hangman-lives = Vidas: { $lives }
hangman-attempts = Número de intentos: { $lives }
hangman-right = Aciertos: { $list }
hangman-wrong = Fallos: { $list }
hangman-revealed = La palabra era "{ $word }".
hangman-written = Se escribe: { $word }
hangman-meaning = Significado: { $clue }
hangman-clue = Pista: { $clue }
hangman-topic = Tema: { $topic }
hangman-translation = Traducción: { $text }
hangman-in-english = En inglés: { $text }
hangman-same-in-english = igual en inglés
hangman-same-in-this-language = igual en español
hangman-same-in-both = igual en los dos idiomas
hangman-with-article = Con su artículo: { $word }
hangman-stopped = JUEGO DETENIDO
hangman-program-guess = Pruebo con: { $letter }
hangman-program-won = ¡Gané!
hangman-program-lost = Perdí.
hangman-round = Ronda: { $round } de { $total }
hangman-score = Resultado: { $won } de { $played }
hangman-missed = Falladas: { $words }
hangman-turn = Turno: { $team }
hangman-points = Puntos: { $points }
hangman-winner = Victoria: { $team }
hangman-draw = Empate: { $teams }
hangman-solved-by = La resolvió: { $team }
hangman-friend-score = Jugador { $player }: { $won } de { $played }
hangman-due-today = Para repasar hoy: { $due }. Nuevas: { $new }.
hangman-due-tomorrow = Para repasar mañana: { $due }.

hangman-title = Ahorcado
hangman-title-balloons = Globos
hangman-opening =
    Prueba una letra o la palabra entera.
    Escribe ? para pedir ayuda o stop para salir.
hangman-opening-classic =
    Adivina la palabra, letra por letra.
    Escribe ? para pedir ayuda o stop para salir.
hangman-opening-evil =
    Mi palabra cambia, pero nunca miento.
    Prueba una letra o la palabra entera. Escribe stop para salir.
hangman-opening-reverse =
    Piensa una palabra y yo la adivino.
    Escribe undo para volver o stop para salir.
hangman-opening-friend =
    Escribe una palabra para otra persona.
    Puedes agregar una pista, así: nutria: sabe nadar
hangman-opening-instant =
    Cada letra que presionas es un intento.
    Para salir, abre el menú con Esc.
hangman-opening-screen-reader =
    Prueba una letra o la palabra entera. Escribe ? para ver la pista gratis o, si no hay, una letra a cambio de una vida.
    Escribe /help para las instrucciones, /board para oír el tablero otra vez o stop para salir.
hangman-invitation = Con Tab hay más: una palabra malvada que cambia, o yo adivino la tuya.
hangman-invitation-short = Tab: más formas de jugar
hangman-line-invitation = Prueba también las opciones --evil y --reverse. /help da más ayuda.
hangman-line-lesson = /undo deshace un intento.
hangman-line-match = /undo deshace un intento, /pass pasa el turno y /help da más ayuda.
hangman-line-say = /say repite la palabra.
hangman-friend-guesses = El jugador { $giver } da la palabra y el { $guesser } la adivina.
hangman-ask-guess = Tu intento:
hangman-ask-key = Presiona una letra:
hangman-ask-secret = Palabra secreta (no se ve):
hangman-ask-length = ¿Cuántas letras tiene?
hangman-ask-answer = ¿Dónde? (2 5, _e__e o no)
hangman-ask-players-word = ¿Cuál era tu palabra?
hangman-ask-next-round = Presiona Enter para otra palabra.
hangman-ask-practise = ¿Practicar las falladas? (s/n)
hangman-ask-go-on = No queda nada por hoy. ¿Seguir? (s/n)
hangman-dealt =
    { $count ->
        [one] La palabra tiene 1 letra.
       *[other] La palabra tiene { $count } letras.
    }
hangman-hit =
    { $count ->
        [1] Sí, la { $letter } está una vez.
        [2] Sí, la { $letter } está dos veces.
       *[other] Sí, la { $letter } está { $count } veces.
    }
hangman-miss = No, la { $letter } no está.
hangman-right-word = Sí, esa es la palabra.
hangman-wrong-word = No, no es { $word }.
hangman-price-clue = ? muestra una pista, gratis.
hangman-price-letter = ? muestra una letra y cuesta una vida.
hangman-bought = Por una vida: la palabra tiene la letra { $letter }.
hangman-gave-up = Fin de la ronda.
hangman-undone = Esa respuesta ya no cuenta.
hangman-move-undone = La última jugada ya no cuenta.
hangman-copied = Copiado, si tu terminal lo permite.
hangman-last-word = La última palabra era "{ $word }".
hangman-body-parts = Boca, Nariz, Ojo izquierdo, Ojo derecho, Cabeza, Cuello, Cuerpo, Brazo izquierdo, Brazo derecho, Pierna izquierda, Pierna derecha
hangman-daily = { $title } { $date }, { $level }: { $outcome } [{ $moves }]
hangman-daily-won = resuelto con { $left } de { $lives } vidas restantes
hangman-daily-lost = sin resolver

hangman-spelled = Letra por letra: { $word }
hangman-blank = hueco
hangman-space = espacio
hangman-hyphen = guion
hangman-apostrophe = apóstrofo
hangman-nothing = ninguno
hangman-life-lost = Pierdes una vida.
hangman-fills =
    { $count ->
        [one] Está en la posición { $positions }.
       *[other] Está en las posiciones { $positions }.
    }

hangman-way-normal = normal
hangman-way-classic = clásica
hangman-way-friend = entre dos
hangman-way-daily = palabra del día
hangman-way-evil = malvada
hangman-way-reverse = tu palabra
hangman-level-easy = fácil
hangman-level-medium = medio
hangman-level-hard = difícil
hangman-vocabulary-beginner = inicial
hangman-vocabulary-everyday = cotidiano
hangman-vocabulary-advanced = avanzado

hangman-key-menu = Esc: menú
hangman-key-clear = Esc: borrar
hangman-key-guess = Enter: probar
hangman-key-clue = ?: pista gratis
hangman-key-letter = ?: letra, 1 vida
hangman-key-word = Enter: palabra
hangman-key-confirm = Enter: aceptar
hangman-key-next = Enter: siguiente
hangman-keys-finished = Enter: salir
hangman-key-stop = stop: salir
hangman-key-quit = Ctrl-C: salir
hangman-key-end-round = Ctrl-C: fin de ronda
hangman-key-absent = no: no está
hangman-key-undo = <: deshacer
hangman-key-pass = >: pasar
hangman-key-points = =: puntos
hangman-key-say = !: oír
hangman-key-copy = c: copiar
hangman-key-ways = Tab: más juegos
hangman-keys-scroll = ↑↓: mover
hangman-key-again = s: otra vez
hangman-key-not-again = n: salir
hangman-key-practise = s: practicar
hangman-key-no = n: no
hangman-key-go-on = s: seguir

hangman-about = Adivina la palabra antes de quedarte sin vidas
hangman-group-ways = Formas de jugar
hangman-group-words = Elegir las palabras
hangman-group-own-list = Tu propia lista
hangman-group-round = Cada ronda
hangman-group-classroom = Lecciones, concursos y repaso
hangman-help-file = Tu propia lista de palabras. Es lo mismo que --words
hangman-help-difficulty = Letras más o menos raras. Por defecto: medium, o todos los niveles con --topic, --vocabulary, --words o --list
hangman-help-topic = Jugar con las palabras de un tema. Repite la opción para más temas. Estos nombres sirven en todos los idiomas incluidos; tu lista tiene los suyos
hangman-help-min = Solo palabras de N letras o más. N es 3 o más
hangman-help-max = Solo palabras de N letras o menos. N es 3 o más
hangman-help-lives = Vidas en cada ronda, de 1 a 10. Por defecto: 10
hangman-help-clues = Mostrar la pista de cada palabra desde el principio
hangman-help-words = Jugar con tu propia lista de palabras: un archivo de texto, una hoja de cálculo o tarjetas de estudio exportadas
hangman-help-in-order = Jugar con tu lista en orden, desde el principio
hangman-help-list = Mostrar las palabras que permiten las demás opciones, con nivel, tema y pista
hangman-help-rounds = Jugar una lección de N rondas. Termina con un resultado. Con "all", cada palabra sale una vez
hangman-help-save-missed = Agregar las palabras falladas de una lección a un archivo CSV, que sirve para --words
hangman-help-teams = Jugar un concurso. Nombra de dos a seis equipos, como Búhos,Osos
hangman-help-classic = El juego corto: una ronda, letra por letra, 11 intentos
hangman-help-friend = Adivinar la palabra oculta de otra persona
hangman-help-daily = Jugar la palabra del día. Recibes una línea para compartir
hangman-help-evil = La palabra cambia para esquivar tus intentos
hangman-help-reverse = El programa adivina tu palabra
hangman-help-instant = En pantalla completa, probar una letra con solo presionarla
hangman-help-hide-topic = No mostrar el tema de cada palabra como ayuda gratis
hangman-help-speak = Decir la palabra en voz alta: antes de la ronda, como dictado, o después. Usa el programa de voz del sistema
hangman-help-progress = Recordar tus palabras en este archivo CSV y repetir cada una cuando toca repasarla
hangman-help-picture = El dibujo que muestra tus vidas. Por defecto: gallows. Con none, el juego va en modo de líneas y deletrea la palabra
hangman-help-vocabulary = En qué etapa se aprende la palabra
hangman-help-columns = Qué hay en las columnas de tu lista, en orden: word, clue, topic o skip, separados por comas. O words, si cada celda es una palabra
hangman-help-separator = El texto que separa las columnas de tu lista, o bien newline, space, tab o none
