### A model-written translation of words/en/tictactoe-manual.ftl.

tictactoe-heading-computer = La máquina
tictactoe-man-computer =
    random, easy
      Juega en cualquier casilla libre.

    casual, medium
      Gana enseguida si puede, y bloquea tu línea si hace falta, pero pierde
      ante dos amenazas a la vez.

    unbeatable, hard
      Nunca pierde, y gana siempre que puede forzar la victoria. Entre jugadas
      igual de buenas, prefiere bloquear una amenaza, luego el centro y luego
      una esquina.
tictactoe-heading-accounts = Cuentas
tictactoe-man-accounts =
    Una cuenta es una etiqueta con tu nombre para una computadora compartida. No
    tiene contraseña: quien sepa el usuario o el correo puede jugar con ella.
    Nunca se envía ningún mensaje, y si juegas sin cuenta no se guarda nada.

    Cada usuario y cada correo es único, sin distinguir mayúsculas. Una
    victoria se guarda en el disco antes de anunciarse, y puede haber varias
    partidas a la vez.

    En la salida de accounts list, un correo que empieza con =, +, - o
    comillas lleva delante un apóstrofo, para que una hoja de cálculo no lo
    ejecute como fórmula.
tictactoe-heading-sheets = Google Sheets
tictactoe-man-sheets =
    Con una hoja de cálculo, una cuenta creada en una computadora puede iniciar
    sesión en otra. En la consola de Google Cloud, habilita la API de Google
    Sheets, crea una cuenta de servicio y descarga una clave JSON para ella.
    Comparte una hoja de cálculo con el correo de esa cuenta, como editor.
    Luego ejecuta sheets connect en cada computadora. Puede que tu organización
    prohíba crear claves; si es así, consulta a quien la administra.

    Desde entonces, el juego se sincroniza al iniciar sesión y después de cada
    cambio, en la pestaña "players". La partida nunca espera a la red, y la
    siguiente sincronización lo pone todo al día. Al iniciar sesión con una
    cuenta desconocida, la espera es de 5 segundos como máximo. Si Google está
    ocupado, se reintenta durante cerca de un minuto, con pausas cada vez más
    largas.

    Esto se probó con un sustituto de Google, pero no con Google mismo.
tictactoe-heading-files = Archivos
tictactoe-man-files =
    ~/.local/share/hangman-games/tictactoe.db
      Las cuentas y la clave de la hoja de cálculo conectada, en SQLite. Su
      lugar depende de XDG_DATA_HOME, y en Windows está en %APPDATA%. Un
      archivo dañado o de una versión más nueva nunca se sobrescribe.
tictactoe-man-environment =
    TICTACTOE_DATA_DIR
      La carpeta de tictactoe.db, en lugar de la habitual.

    TICTACTOE_SHEETS_URL
      Reemplaza https://sheets.googleapis.com, para pruebas.

    HTTPS_PROXY, NO_PROXY
      El proxy por el que se llega a la hoja de cálculo.
