### A model-written translation of words/en/hangman-menu.ftl.

hangman-menu = Menu
hangman-menu-classic = Jeu classique
hangman-menu-word-list = Liste de mots
hangman-menu-in-order = Dans l'ordre
hangman-menu-topic = Thème
hangman-menu-vocabulary = Vocabulaire
hangman-menu-level = Lettres
hangman-menu-lives = Vies
hangman-menu-picture = Dessin
hangman-menu-clues = Voir les indices
hangman-menu-lesson = Leçon
hangman-menu-save-missed = Mots manqués (CSV)
hangman-menu-match = Match
hangman-menu-language = J'apprends
hangman-menu-interface = Je parle
hangman-menu-shortest = Mot le plus court
hangman-menu-longest = Mot le plus long
hangman-menu-show-topic = Voir le thème
hangman-menu-instant = Jouer sans Entrée
hangman-menu-speak = Dire le mot
hangman-menu-progress = Garder mes progrès
hangman-menu-seed = Numéro du jeu

hangman-menu-on = oui
hangman-menu-off = non
hangman-menu-all = tout
hangman-menu-built-in = intégrée
hangman-menu-gallows = potence
hangman-menu-balloons = ballons
hangman-menu-all-words = tous les mots
hangman-menu-rounds =
    { $count ->
        [one] 1 manche
       *[other] { $count } manches
    }
hangman-menu-teams = { $count } équipes
hangman-menu-topics = { $count } thèmes
hangman-menu-letters = { $count } lettres
hangman-menu-any-length = sans limite
hangman-menu-random = au hasard
hangman-menu-speak-before = avant, en dictée
hangman-menu-speak-after = après la manche
hangman-menu-missed-file = revoir.csv
hangman-menu-progress-file = progres.csv

hangman-menu-resume = Retour au jeu
hangman-menu-way = Autres façons de jouer
hangman-menu-learn = Apprendre des mots
hangman-menu-class = Faire la classe
hangman-menu-settings = Réglages
hangman-menu-help = Aide
hangman-menu-quit = Quitter
hangman-menu-more = Autres réglages
hangman-menu-same-game = Commande de ce jeu
hangman-menu-type-it = Le taper moi-même...
hangman-menu-several-topics = En choisir plusieurs...
hangman-menu-undo = Annuler le dernier coup
hangman-menu-pass = Passer le tour
hangman-menu-points = Corriger les points
hangman-menu-add-point = Ajouter un point
hangman-menu-take-point = Enlever un point
hangman-menu-end-lesson = Arrêter cette leçon ?
hangman-menu-end-match = Arrêter ce match ?
hangman-menu-keep-playing = Non, revenir
hangman-menu-end-it = Oui, arrêter
hangman-menu-folder-up = Remonter d'un dossier
hangman-menu-folder-home = Aller à ton dossier personnel
hangman-menu-type-path = Taper un chemin...
hangman-menu-use-built-in = Utiliser les mots intégrés

hangman-menu-team-names = Hiboux, Renards, Ours, Loups, Loutres, Faucons
hangman-menu-next-round = Tes choix valent dès la prochaine manche.
hangman-menu-command = Même jeu : { $command }
hangman-menu-ask-rounds = Combien de manches ?
hangman-menu-ask-teams = Tape deux à six noms, séparés par des virgules.
hangman-menu-ask-file = Tape un nom pour le fichier. Il sera enregistré à l'endroit ci-dessous.
hangman-menu-ask-length = Combien de lettres ?
hangman-menu-ask-seed = Tape un nombre. Le même nombre donne les mêmes mots dans le même ordre.
hangman-menu-ask-points = Combien de points pour { $team } ?
hangman-menu-about-language = La langue des mots et de leurs indices
hangman-menu-about-interface = La langue des messages, et celle dans laquelle les mots sont traduits
hangman-menu-ask-path = Tape le chemin d'un fichier ou d'un dossier, ou fais-le glisser dans cette fenêtre.
hangman-menu-help-text =
    Avec la souris, clique sur une lettre pour la proposer. Les touches de la dernière ligne sont aussi des boutons.

    Une leçon a un nombre fixe de manches. Elle finit par un score et les mots manqués,
    que tu peux ensuite revoir.

    Dans un match, les équipes jouent à tour de rôle et partagent les vies. Une équipe
    marque un point pour chaque place du mot que son essai remplit.

    Dans une leçon ou un match, < annule le dernier coup. Dans un match, > passe le tour et =
    corrige les points.

    Agrandis la fenêtre pour avoir un dessin et des lettres plus grands.
hangman-other-games = Deux autres jeux sont fournis avec celui-ci : tictactoe et battleship.
hangman-commands =
    /board montre le jeu à nouveau.
    /undo annule le dernier coup d'une leçon ou d'un match.
    /pass donne le tour à l'équipe suivante.
    /points Hiboux 5 corrige les points d'une équipe.
    /say répète le mot, avec --speak.
    Lance le jeu avec --evil pour un mot qui change, ou avec --reverse pour que je devine ton mot.

hangman-key-choose = Entrée : choisir
hangman-key-back = Échap : retour
hangman-key-move = ↑↓ : déplacer

hangman-learn-what = Que veux-tu apprendre ?
hangman-learn-from = Quelle langue parles-tu ?
hangman-learn-with = Où garder tes progrès ?
hangman-learn-own-list = Ma propre liste...
hangman-learn-settings = Réglages pour apprendre
hangman-learn-stop = Arrêter d'apprendre, et jouer
hangman-learn-about-built-in = Quelques mots nouveaux chaque jour, les plus utiles d'abord
