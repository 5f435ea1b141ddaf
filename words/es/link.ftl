### Homework as a link, and the site that plays it.

## `hangman link`

link-help = Mostrar una tarea como enlace, que se abre en cualquier dispositivo
link-help-title = El nombre de la tarea. Por defecto: el de la lista de palabras, o los temas
link-help-seed = La misma semilla da las mismas palabras en el mismo orden. Por defecto: una que sale del título
link-help-site = El sitio que abre el enlace, como la copia de tu escuela
link-title = Tarea
link-no-site = esta versión de hangman no tiene sitio propio; indica --site con la dirección de una copia del sitio
link-bad-site = el sitio debe ser una dirección web sin espacios, acentos, ? ni #, como https://escuela.example/hangman
link-too-long = en un enlace caben hasta { $most } caracteres, y estas palabras necesitan más; toma menos palabras con --rounds, o crea un archivo con hangman export

## On paper

link-scan = Escanea para jugar
link-for-pupils = El enlace para tus alumnos
link-left-out = La hoja no tiene enlace, porque estas palabras no caben en uno.

## The menu

link-menu = Crear un enlace
link-menu-ask-site = Esta versión de hangman no tiene sitio propio. Escribe la dirección de una copia del sitio, como https://escuela.example/hangman.
link-menu-ask = Escribe un nombre para la tarea, como semana12.
link-menu-too-long = Estas palabras no caben en un enlace. Elige antes una lección más corta, o usa Crear una tarea para tener un archivo.
link-file-suffix = enlace
link-menu-made = El enlace está copiado, si tu terminal lo permite. También está en tu hoja, con un código QR y las respuestas: { $path }

## A link that the site cannot play

site-refused = Este enlace no funciona
site-damaged = Le falta una parte, o algo cambió. Copia el enlace entero, o pide a tu docente que lo envíe otra vez.
site-too-new = Se creó con un hangman más nuevo que este sitio. Dile a tu docente que hay que actualizar el sitio.

## The site's front page

site-about = El juego de palabras para tu terminal. Es gratis y no necesita cuenta.
site-for-players = Juega a solas o por equipos, con miles de palabras y pistas.
site-for-learners = Aprende un idioma. Las palabras que fallas vuelven.
site-for-teachers = Enseña con tu propia lista, y reparte la tarea como un enlace.
site-try = Prueba unas palabras
site-install = Instálalo en una computadora
site-paste = Pega esto en una terminal. Luego abre otra y escribe hangman.
site-from-source = Ejecuta esto en la carpeta del código fuente. Necesita Rust.
site-other-ways = Otras formas de instalar
site-guide = Guía para docentes
site-source = Código fuente
site-page-language = Idioma de esta página
