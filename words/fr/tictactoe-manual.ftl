### A model-written translation of words/en/tictactoe-manual.ftl.

tictactoe-heading-computer = L'ordinateur
tictactoe-man-computer =
    random, easy
      Joue n'importe quelle case libre.

    casual, medium
      Gagne tout de suite s'il le peut, et bloque ta ligne s'il le faut, mais perd face à deux menaces à la fois.

    unbeatable, hard
      Ne perd jamais, et gagne dès qu'il peut forcer la victoire. Entre des coups aussi bons, il bloque une
      menace, puis prend le centre, puis un coin.
tictactoe-heading-accounts = Comptes
tictactoe-man-accounts =
    Un compte est une simple étiquette pour un ordinateur partagé. Il n'a pas de mot de passe : qui connaît
    le pseudo ou l'adresse peut jouer avec. Aucun e-mail n'est envoyé, et rien n'est gardé pour les invités.

    Les pseudos et les adresses sont uniques, sans tenir compte des majuscules. Une victoire est sur le
    disque avant d'être annoncée, et plusieurs parties peuvent tourner en même temps.

    Dans la sortie d'accounts list, une adresse qui commence par =, +, - ou un guillemet est précédée
    d'une apostrophe, pour qu'un tableur ne la prenne pas pour une formule.
tictactoe-heading-sheets = Google Sheets
tictactoe-man-sheets =
    Une feuille de calcul permet à un compte créé sur un ordinateur de se connecter sur un autre. Dans la console Cloud
    de Google, active l'API Google Sheets, crée un compte de service et télécharge sa clé JSON. Partage une
    feuille de calcul avec l'adresse de ce compte, comme éditeur. Lance ensuite sheets connect sur chaque ordinateur.
    Les règles de ton organisation peuvent interdire de créer des clés ; demande alors à son administrateur.

    Le jeu se synchronise ensuite à la connexion et après chaque changement, dans l'onglet « players ». Le jeu
    n'attend jamais le réseau, et la synchronisation suivante rattrape le retard. Une connexion avec un compte
    inconnu attend 5 secondes au plus. Si Google est occupé, le jeu réessaie pendant environ une minute, avec
    des pauses de plus en plus longues.

    Ceci a été testé avec une imitation de Google, et pas avec Google lui-même.
tictactoe-heading-files = Fichiers
tictactoe-man-files =
    ~/.local/share/hangman-games/tictactoe.db
      Les comptes, et la clé d'une feuille de calcul connectée, en SQLite. Il suit XDG_DATA_HOME, et sous Windows il est
      dans %APPDATA%. Un fichier abîmé ou plus récent n'est jamais écrasé.
tictactoe-man-environment =
    TICTACTOE_DATA_DIR
      Le dossier de tictactoe.db, à la place du dossier habituel.

    TICTACTOE_SHEETS_URL
      Remplace https://sheets.googleapis.com, pour les tests.

    HTTPS_PROXY, NO_PROXY
      Le proxy par lequel atteindre la feuille de calcul.
