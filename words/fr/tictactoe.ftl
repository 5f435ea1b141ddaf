### A model-written translation of words/en/tictactoe.ftl.

tictactoe-computer = Ordinateur
tictactoe-guest = Joueur { $number }
tictactoe-computer-plays = L'ordinateur joue { $cell }.
tictactoe-won = { $name } gagne !
tictactoe-tie = Match nul.
tictactoe-total = Victoires : { $wins }

tictactoe-title = Morpion
tictactoe-menu-start = Menu de départ
tictactoe-menu-second = Qui est le joueur 2 ?
tictactoe-menu-unknown = Que veux-tu faire ?
tictactoe-menu-main = Menu principal
tictactoe-menu-opponent = Qui est l'adversaire ?
tictactoe-menu-level = Quel niveau pour l'ordinateur ?
tictactoe-menu-board = Quelle grille ?
tictactoe-menu-mark = Quel signe veut le joueur 1 ?
tictactoe-menu-game = Menu de la partie
tictactoe-menu-after = Et ensuite ?
tictactoe-choice-log-in = Se connecter
tictactoe-choice-register = Créer un compte
tictactoe-choice-play-now = Jouer tout de suite
tictactoe-choice-play-as-guest = Jouer sans compte
tictactoe-choice-two-guests = Partie rapide à deux, sans compte
tictactoe-choice-quit = Quitter
tictactoe-choice-try-again = Réessayer
tictactoe-choice-back = Retour
tictactoe-choice-guest = Un joueur sans compte
tictactoe-choice-computer = L'ordinateur
tictactoe-choice-start = Commencer la partie
tictactoe-choice-instructions = Lire les règles
tictactoe-choice-win-count = Voir les victoires
tictactoe-choice-log-out = Déconnexion
tictactoe-choice-start-menu = Menu de départ
tictactoe-choice-again = Rejouer
tictactoe-choice-resume = Retour au jeu
tictactoe-choice-new-game = Nouvelle partie
tictactoe-choice-help = Aide
tictactoe-choice-yes = Oui
tictactoe-choice-no = Non
tictactoe-choice-human = Un autre joueur
tictactoe-choice-random = Ordinateur : au hasard (facile)
tictactoe-choice-casual = Ordinateur : détendu (moyen)
tictactoe-choice-unbeatable = Ordinateur : imbattable (difficile)
tictactoe-choice-board = { $side }x{ $side }, { $run } à la suite
tictactoe-choice-any-mark = { $mark } pour qui commence

tictactoe-title-log-in = Joueur { $number } : connexion
tictactoe-title-register = Joueur { $number } : nouveau compte
tictactoe-title-name = Joueur { $number } : quel est ton nom ?
tictactoe-title-username = Ton pseudo sera { $name }.
tictactoe-title-email = Ton adresse sera { $email }.
tictactoe-title-leave = Quitter cette partie avant la fin ?
tictactoe-title-sheet = Recherche dans la feuille de calcul...
tictactoe-title-instructions = Règles du jeu
tictactoe-title-win-count = Victoires
tictactoe-note-guest = Ou Entrée pour jouer sans compte.
tictactoe-note-log-in = Tape ton pseudo ou ton adresse e-mail, ou juste Entrée pour revenir.
tictactoe-note-email = Tape ton adresse e-mail, ou juste Entrée pour revenir.
tictactoe-note-username = Choisis 2 à 20 lettres ou chiffres, ou juste Entrée pour revenir.
tictactoe-note-name = Appuie sur Entrée pour être { $name }.
tictactoe-ask-choice = Choisis 1-{ $last } :
tictactoe-ask-choice-or = Choisis 1-{ $last } (Entrée : { $usual }) :
tictactoe-ask-log-in = Pseudo ou e-mail :
tictactoe-ask-email = E-mail :
tictactoe-ask-username = Pseudo :
tictactoe-ask-name = Nom :
tictactoe-ask-confirm = Est-ce correct ? (o/n)
tictactoe-ask-leave = Quitter la partie ? (o/n)
tictactoe-ask-back = Entrée pour revenir.
tictactoe-ask-enter = Appuie sur Entrée pour le menu principal.
tictactoe-ask-move = { $name } ({ $mark }), à toi :
tictactoe-ask-column = Ligne { $row }, quelle colonne ?

tictactoe-instructions =
    À ton tour, mets ton signe, X ou O, dans une case libre. Il faut
    en aligner trois sur 3x3, et quatre sur 5x5 : en ligne, en colonne ou en
    diagonale. Une grille pleine sans alignement est un match nul.

    Tape une case avec sa colonne et sa ligne, comme b3, 3b ou B 3.
    Tape undo pour annuler un coup, board pour voir la grille, help pour ce texte,
    et stop ou quit pour quitter.
tictactoe-instructions-screen = Tu peux aussi utiliser les flèches et Entrée, ou cliquer. Échap revient en arrière, ou ouvre le menu.
tictactoe-instructions-examples = Sur la petite grille, X est en B3. Sur la grande, X a gagné.
tictactoe-greeting = Bienvenue, { $name } !
tictactoe-registered = Le compte { $name } a été créé.
tictactoe-no-account = Aucun compte n'a l'adresse { $email }.
tictactoe-no-username = Aucun compte n'a le pseudo { $name }.
tictactoe-just-taken = Quelqu'un vient de prendre ce pseudo ou cette adresse. Recommence.
tictactoe-logged-out = Ta session est fermée.
tictactoe-tossed = Pile ou face : { $name } commence avec { $mark }.
tictactoe-starts = { $name } commence avec { $mark }.
tictactoe-winning-line = Ligne : { $cells }
tictactoe-undone = Annulé : { $cells }.
tictactoe-uncounted = Après undo, gagner ne compte pas.
tictactoe-unrecorded = La ligne de { $name } n'a pas pu être comptée.
tictactoe-summary = Partie en { $moves } coups. Victoires : { $first_wins } pour { $first }, { $second_wins } pour { $second }.
tictactoe-wins =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
tictactoe-tally =
    { $count ->
        [one] { $name } : { $count } victoire
       *[other] { $name } : { $count } victoires
    }
tictactoe-tally-unsaved =
    { $count ->
        [one] { $name } : { $count } victoire (non enregistrée)
       *[other] { $name } : { $count } victoires (non enregistrées)
    }

tictactoe-empty-board = La grille est vide. Elle a les colonnes A à { $column } et les lignes 1 à { $row }, et il faut aligner { $run } signes. Tape board pour entendre la position, ou help pour les règles.
tictactoe-played = { $name } joue { $cell }.
tictactoe-position-row = Ligne { $row } : { $cells }.
tictactoe-position-free = { $cell } libre
tictactoe-position-last = Le dernier coup était { $cell }.
tictactoe-position-mark = { $name } a le { $mark }.

tictactoe-enter-no-move = Choisis d'abord une case, comme B2.
tictactoe-enter-no-choice = Tape 1 pour rejouer, 4 pour quitter.
tictactoe-not-a-choice = { $typed } n'est pas un choix. Tape un nombre de 1 à { $last }.
tictactoe-not-a-cell = { $typed } n'est pas une case. Tape une case de A1 à { $last }.
tictactoe-not-a-column = { $typed } n'est pas une colonne. Tape une lettre de A à { $last }.
tictactoe-off-board = { $typed } est hors de la grille : colonnes A à { $column }, lignes 1 à { $row }.
tictactoe-occupied = { $cell } est prise. Choisis une case libre.
tictactoe-nothing-to-undo = Il n'y a pas encore de coup à annuler.
tictactoe-too-late-to-undo = Trop tard : la partie est finie.
tictactoe-unexpected = Ce n'est pas possible maintenant.
tictactoe-other-player = { $typed } est l'autre joueur. Choisis quelqu'un d'autre.
tictactoe-unsaved-wins = Les victoires non enregistrées seront perdues. Choisis 4 pour te déconnecter quand même.
tictactoe-guests-unsaved-wins = Les victoires seront perdues. Choisis 4 pour revenir quand même.

tictactoe-not-a-login = { $typed } n'est ni un pseudo ni une adresse. Un pseudo n'a que des lettres et des chiffres, et une adresse a un @
tictactoe-shared-username = { $typed } est le pseudo de plusieurs comptes. Connecte-toi avec ton adresse e-mail
tictactoe-bad-username = { $typed } ne peut pas être un pseudo : { $cause }. Utilise { $min } à { $max } lettres ou chiffres
tictactoe-bad-guest-name = { $typed } ne peut pas être un nom : { $cause }. Utilise jusqu'à { $max } lettres, chiffres ou espaces
tictactoe-name-holds = il contient { $character }
tictactoe-name-length =
    { $count ->
        [one] il a { $count } caractère
       *[other] il a { $count } caractères
    }
tictactoe-name-reserved = c'est le nom de l'ordinateur
tictactoe-username-taken = { $typed } est déjà un pseudo. Choisis-en un autre
tictactoe-email-taken = { $typed } a déjà un compte. Connecte-toi avec, ou donne une autre adresse
tictactoe-bad-email = { $typed } n'est pas une adresse e-mail : { $cause }. Exemple : ada@example.com
tictactoe-email-no-at = il n'y a pas de @
tictactoe-email-several-ats = il y a plusieurs @
tictactoe-email-nothing-before = il n'y a rien avant le @
tictactoe-email-nothing-after = il n'y a rien après le @
tictactoe-email-no-dot = il n'y a pas de point après le @
tictactoe-email-stray-dot = un point est mal placé
tictactoe-email-space = il y a un espace
tictactoe-email-character = un caractère n'est pas permis à cet endroit
tictactoe-email-too-long = l'adresse, ou une de ses parties, est trop longue

tictactoe-key-back = Échap : retour
tictactoe-key-menu = Échap : menu
tictactoe-key-select = ↑↓ : parcourir
tictactoe-key-scroll = ↑↓ : défiler
tictactoe-key-aim = ←↑↓→ : viser
tictactoe-key-choose = Entrée : choisir
tictactoe-key-confirm = Entrée : valider
tictactoe-key-play = Entrée : jouer
tictactoe-key-undo = < : annuler
tictactoe-key-cell = b3 : une case
tictactoe-key-help = ? : aide
tictactoe-key-quit = Ctrl-C : quitter

tictactoe-too-many-players = --player se donne une ou deux fois, car une partie a deux joueurs
tictactoe-both-seats = un compte ne peut pas jouer contre lui-même
tictactoe-unknown-player = aucun compte n'a l'adresse { $email } ; crées-en un avec : tictactoe accounts add PSEUDO E-MAIL
tictactoe-unknown-player-unsynced = aucun compte local n'a l'adresse { $email }, et la feuille de calcul est illisible : { $cause }
tictactoe-unknown-username = aucun compte n'a le pseudo { $name } ; crées-en un avec : tictactoe accounts add PSEUDO E-MAIL
tictactoe-unknown-username-unsynced = aucun compte local n'a le pseudo { $name }, et la feuille de calcul est illisible : { $cause }
tictactoe-nobody-to-remove = aucun compte n'a l'adresse { $email }
tictactoe-added = Compte ajouté : { $name }, { $email }.
tictactoe-removed = Compte supprimé : { $email }.
tictactoe-connected = La feuille de calcul { $id } est connectée.
tictactoe-synced =
    { $count ->
        [one] { $count } compte synchronisé.
       *[other] { $count } comptes synchronisés.
    }
tictactoe-disconnected = Feuille de calcul déconnectée. Ni la feuille ni les comptes locaux n'ont changé.
tictactoe-not-connected = Aucune feuille de calcul n'est connectée.
tictactoe-connect-first = aucune feuille de calcul n'est connectée ; connectes-en une avec : tictactoe sheets connect FEUILLE --key FICHIER
tictactoe-bad-sheet-id = { $typed } n'est ni l'identifiant ni l'adresse d'une feuille de calcul ; copie l'adresse depuis le navigateur

tictactoe-guests-only = Tu peux jouer sans compte, mais { $cause }.
tictactoe-store-failed = le fichier des comptes { $cause } ({ $path })
tictactoe-store-no-folder = n'a pas de dossier ; définis TICTACTOE_DATA_DIR
tictactoe-store-damaged = est abîmé ; restaure-le, ou déplace-le pour recommencer
tictactoe-store-newer = vient d'une version plus récente : il a le format { $format }, et cette version lit le format { $known }
tictactoe-store-read-only = ne peut pas être écrit, car lui ou son dossier est en lecture seule ou appartient à un autre utilisateur
tictactoe-store-full = ne peut pas être écrit, car le disque est plein
tictactoe-store-busy = est verrouillé par un autre programme
tictactoe-store-disk = a eu une erreur de disque ; le disque est peut-être plein
tictactoe-store-other = est inutilisable : { $cause }

tictactoe-sync-failed = impossible de synchroniser la feuille de calcul : { $cause }
tictactoe-unsynced = Enregistré ici, mais pas encore dans la feuille de calcul : { $cause }. La prochaine synchronisation s'en chargera.
tictactoe-retrying =
    { $count ->
        [one] Pas encore synchronisé : { $cause }. Nouvel essai dans { $count } seconde.
       *[other] Pas encore synchronisé : { $cause }. Nouvel essai dans { $count } secondes.
    }
tictactoe-sheet-unread = La feuille de calcul est illisible : { $cause }.
tictactoe-key-unusable = impossible d'utiliser la clé { $path } : { $cause }
tictactoe-key-not-json = ce n'est pas le fichier de clé JSON d'un compte de service
tictactoe-key-missing = il manque { $field }, donc ce n'est pas la clé d'un compte de service
tictactoe-key-not-rsa = sa private_key n'est pas une clé RSA de 2048 à 4096 bits en PKCS #8
tictactoe-unsafe-url = { $name } doit commencer par https://, sauf sur cet ordinateur
tictactoe-sheet-unreachable = le serveur est injoignable ({ $cause })
tictactoe-sheet-dropped = la connexion a été coupée
tictactoe-sheet-timed-out = le serveur n'a pas répondu à temps
tictactoe-sheet-sign-in = la clé a été refusée ({ $message }) ; vérifie qu'elle existe encore, et que l'horloge de cet ordinateur est à l'heure
tictactoe-sheet-forbidden = elle n'est peut-être pas partagée avec { $account } ; partage-la avec cette adresse comme éditeur (403 : { $message })
tictactoe-sheet-missing = cette feuille de calcul n'existe pas (404) ; vérifie son identifiant
tictactoe-sheet-status = le serveur a répondu { $code } : { $message }
tictactoe-sheet-garbled = la réponse ne vient pas de l'API Sheets ; il faut peut-être d'abord se connecter à ce réseau
tictactoe-sheet-too-large = l'onglet « players » dépasse la limite de 8 Mio
tictactoe-sheet-no-header = l'onglet « players » n'a pas de ligne avec les titres username, email, wins et computer ; remets-les

tictactoe-about = Aligne tes signes avant ton adversaire
tictactoe-heading-game = La partie
tictactoe-heading-players = Joueurs
tictactoe-help-vs = Contre qui jouer : une autre personne, ou un des trois ordinateurs. Par défaut : casual
tictactoe-help-difficulty = Jouer contre l'ordinateur : easy est --vs random, medium est --vs casual, et hard est --vs unbeatable
tictactoe-help-board = 3x3 avec trois signes à aligner, ou 5x5 avec quatre. Par défaut : 3
tictactoe-help-mark = Le signe du joueur 1. Par défaut : X pour qui commence
tictactoe-help-first = Qui commence : « me » est le joueur 1. Par défaut : toss
tictactoe-help-player = Se connecter avec un pseudo ou une adresse e-mail. À donner deux fois pour deux joueurs, qui jouent alors sur 5x5 par défaut
tictactoe-help-accounts = Ajouter, supprimer ou afficher des comptes
tictactoe-help-add = Ajouter un compte
tictactoe-help-remove = Supprimer un compte et ses victoires de cet ordinateur
tictactoe-help-list = Afficher le pseudo, l'e-mail et les victoires de chaque compte, séparés par des tabulations
tictactoe-help-username = 2 à 20 lettres ou chiffres
tictactoe-help-email = L'adresse e-mail du joueur
tictactoe-help-sheets = Garder aussi les comptes dans une feuille de calcul Google
tictactoe-help-connect = Connecter une feuille de calcul, et la synchroniser
tictactoe-help-sync = Synchroniser la feuille de calcul maintenant
tictactoe-help-disconnect = Arrêter la synchronisation, et oublier la clé
tictactoe-help-sheet = L'identifiant de la feuille de calcul, ou son adresse dans le navigateur
tictactoe-help-key = La clé JSON d'un compte de service qui peut modifier la feuille de calcul
tictactoe-how-to-play =
    À ton tour, marque une case libre. Il faut aligner trois signes sur
    3x3, et quatre sur 5x5 : en ligne, en colonne ou en diagonale. Une case se
    nomme par sa colonne et sa ligne, comme b3. En plein écran, les flèches et
    la souris servent aussi, et Échap revient en arrière. Tape undo pour
    annuler un coup, board pour voir la grille, help pour l'aide, et stop ou
    quit pour quitter.

    Des menus mènent à la partie, et Entrée y prend le choix par défaut. Avec
    --vs, -d, --board, --mark, --first ou --player, la partie commence aussitôt.
tictactoe-examples =
    tictactoe --language fr --vs random --first me
      Une partie sans réglages : tu as le X.

    tictactoe --language fr -d hard --board 5
      Au mieux, tu feras match nul.

    tictactoe accounts add Ada ada@example.com
      Créer un compte, qui garde tes victoires.

    tictactoe --language fr --player Ada --player bob@example.com
      Deux comptes jouent l'un contre l'autre sur 5x5.
