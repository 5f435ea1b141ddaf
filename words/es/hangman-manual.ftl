### A model-written translation of words/en/hangman-manual.ftl.

hangman-how-to-play =
    Escribe una letra o la palabra entera y presiona Enter. Una letra correcta
    aparece en todas sus posiciones, y un fallo cuesta una vida. Las
    repeticiones y los errores al teclear no cuestan nada. Para ganar,
    completa la palabra antes de quedarte sin vidas.

    Escribe ? para ver la pista, que es gratis. Después, cada ? muestra una
    letra y cuesta una vida. Escribe stop para salir. Ctrl-C termina la ronda.
    En pantalla completa, Esc abre el menú.

    Con --spell, primero escribes la palabra entera, con sus acentos. Solo
    cuenta esa primera respuesta. Si fallas o escribes ?, pruebas letras para
    encontrar la palabra.
hangman-examples =
    hangman --language es --vocabulary beginner --clues
      Las primeras palabras que se aprenden, cada una con su pista.

    hangman --language en --interface es --vocabulary beginner --spell --progress my.csv
      Aprende inglés desde el español: diez palabras al día, con sus repasos.

    hangman --language es --topic animales --picture balloons
      Animales, y un dibujo más amable.

    hangman --words spelling.csv --rounds all --save-missed again.csv
      Una lección con la lista de la semana. Guarda las palabras falladas.

    hangman export semana12.html --language es --words spelling.csv --clues
      Una página web para que los alumnos jueguen en casa la lista de la semana.

    hangman --language es --teams Búhos,Osos --rounds 10
      Un concurso de diez palabras entre dos equipos.

    hangman --language es --reverse
      Deja que el programa adivine tu palabra.
hangman-heading-classroom = Lecciones y concursos
hangman-man-classroom =
    Con --rounds, una ronda sigue a otra sin preguntas entre ellas. Al final,
    o cuando sales, el programa muestra el resultado y las palabras falladas,
    y te propone practicarlas. La palabra en la que sales solo cuenta si ya
    habías hecho algún intento.

    Con --save-missed, cada palabra fallada se agrega con su pista y su tema a un archivo CSV, sin
    repetir ninguna. El archivo se crea con la primera palabra fallada. Se rechaza cualquier archivo
    que hangman no haya escrito de esta forma.

    Con --teams, empieza el primer equipo, y el turno pasa después de cada
    intento válido. Un equipo gana un punto por cada posición de la palabra
    que llena con su intento. Las vidas son compartidas. Una letra comprada
    con ? no da puntos, y el turno no cambia.

    /undo deshace una jugada, hasta el principio de la ronda. En un concurso, /pass pasa el turno y
    /points NOMBRE N corrige los puntos de un equipo. En pantalla completa, las teclas son <, > y =.
hangman-heading-spelling = Ortografía
hangman-man-spelling =
    Con --spell, una ronda da la pista, la traducción o la voz, sin huecos. Si la primera
    respuesta es correcta, ganas. Tras cualquier otra, o tras ?, la ronda sigue como siempre,
    pero la palabra cuenta como fallada. Después ves dónde estaba el error y escribes la palabra
    una vez más. Para saltar ese paso, presiona Enter.

    Cuentan los acentos, los espacios, los guiones y los apóstrofos. Las mayúsculas no. Puedes
    poner el artículo, pero entonces debe ser el correcto. Para escribir un acento, pon un signo
    después de la letra: e/ es é, e^ es ê, u: es ü, n~ es ñ y c; es ç. El juego muestra los
    signos que necesitan tus palabras.

    Una palabra sin pista ni voz se muestra, y se tapa cuando empiezas a escribir. Eso requiere
    la pantalla completa. En un concurso, cada equipo tiene una palabra entera, que vale un
    punto.
hangman-heading-learning = Aprender un idioma
hangman-man-learning =
    --language elige el idioma que aprendes, y --interface el que hablas. Si son distintos, la
    traducción sale con la pista y al terminar la ronda. Los sustantivos se muestran con su
    artículo.

    Con --progress salen primero las palabras que toca repasar, luego las nuevas, y las demás
    solo si pides seguir. Cada palabra está en una de cinco cajas, y vuelve después de 1, 3, 7,
    14 o 30 días. Sube de caja cuando le toca y la ganas sin fallos y sin comprar letras. Con
    una o dos letras falladas se queda donde está. Si no, vuelve a la primera caja.

    Si añades --spell, las palabras nuevas se enseñan antes de preguntarlas, como máximo 10 al
    día. Una palabra fallada vuelve hasta que la aciertas, pero solo la primera respuesta del
    día cambia su caja. Desde la tercera caja, los sustantivos se piden con su artículo.

    --speak usa espeak-ng en Linux, say en macOS y PowerShell en Windows. /say, o ! en pantalla
    completa, repite la palabra más despacio.
hangman-heading-difficulty = Dificultad
hangman-man-difficulty =
    El valor de una palabra sube con su longitud y con lo raras que son sus
    letras en su idioma. El tercio de una lista con los valores más bajos es
    fácil (easy), el segundo tercio es medio (medium) y el resto es difícil
    (hard). Una palabra corta y fácil puede ser difícil de adivinar, porque
    tiene pocas letras que encontrar. Para jugar con palabras que ya conoce
    quien aprende, usa --vocabulary.

    Ninguna palabra se repite hasta que se han jugado todas las que encajan.
hangman-heading-word-lists = Tus propias listas de palabras
hangman-man-word-lists =
    Una lista puede ser un archivo de texto o CSV, una hoja de cálculo
    (.xlsx, .xls, .ods), un .docx, JSON, YAML, Markdown, un archivo de KHangMan, un texto
    exportado de Anki o un diccionario de Hunspell. Pon una palabra o una
    frase en cada línea. La pista puede ir en una segunda columna, o después
    de un guion o de dos puntos. Un encabezado puede nombrar las columnas Word
    (palabra), Clue (pista) y Topic (tema), en cualquier orden. Si una hoja de
    cálculo tiene varias pestañas, cada pestaña es un tema.

    En el menú, Lista muestra el archivo como una tabla, junto a las palabras
    con las que se jugará. Ahí puedes decir qué es cada columna, omitir filas
    y guardar el resultado como CSV. Para un correo, un PDF o una página web,
    elige "Escribir o pegar palabras".

    Si un archivo se puede leer de varias formas, hangman dice cuál eligió.
    Cámbiala con --columns, --header-rows, --sheet o --separator, y agrega --list para ver el
    resultado. También avisa de las líneas omitidas.

    Las letras con tilde u otro signo cuentan como letras simples, salvo que
    --language las trate como letras aparte, como la ñ en español. También
    sirven otros alfabetos. Una palabra tiene de 2 a 999 letras, y un archivo,
    hasta 16 MiB.
hangman-heading-other-ways = Otras formas de jugar
hangman-man-other-ways =
    Solo se puede usar una de estas opciones: --classic, --friend, --daily,
    --evil o --reverse. Una opción que no tendría efecto es un error.

    Con --friend, quien escribe la palabra puede agregar una pista después de
    dos puntos, como en "nutria: sabe nadar".

    Con --reverse, indica la longitud de tu palabra. Responde a cada intento
    con las posiciones de la letra (2 5), con el patrón (_e__e) o con no.
    Escribe undo para deshacer una respuesta.

    Con --daily, todo el mundo con esta versión recibe la misma palabra para
    cada idioma y nivel en la misma fecha local. En la línea para compartir,
    + es un acierto, - es un fallo y ? es una letra comprada.

    Con --instant, cada letra que presionas cuenta al instante, y Enter abre un
    campo para escribir una palabra entera.
hangman-man-environment =
    TZ
      La zona horaria cuya fecha decide la palabra de --daily.
