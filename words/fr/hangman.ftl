### A model-written translation of words/en/hangman.ftl.

hangman-guess = Essai : { $guess }
hangman-word = Mot : { $word }
hangman-lives = Vies : { $lives }
hangman-attempts = Nombre d'essais : { $lives }
hangman-right = Juste : { $list }
hangman-wrong = Faux : { $list }
hangman-revealed = Le mot était « { $word } ».
hangman-written = Orthographe : { $word }
hangman-meaning = Sens : { $clue }
hangman-clue = Indice : { $clue }
hangman-topic = Thème : { $topic }
hangman-translation = Traduction : { $text }
hangman-in-english = En anglais : { $text }
hangman-same-in-english = pareil en anglais
hangman-same-in-this-language = pareil en français
hangman-same-in-both = pareil dans les deux langues
hangman-with-article = Avec son article : { $word }
hangman-stopped = PARTIE ARRÊTÉE
hangman-program-guess = Je propose : { $letter }
hangman-program-won = J'ai gagné !
hangman-program-lost = J'ai perdu.
hangman-round = Manche : { $round } sur { $total }
hangman-score = Score : { $won } sur { $played }
hangman-missed = Manqués : { $words }
hangman-turn = Tour : { $team }
hangman-points = Points : { $points }
hangman-winner = Victoire : { $team }
hangman-draw = Égalité : { $teams }
hangman-solved-by = Trouvé par : { $team }
hangman-friend-score = Joueur { $player } : { $won } sur { $played }
hangman-due-today = À revoir aujourd'hui : { $due }. Nouveaux : { $new }.
hangman-due-tomorrow = À revoir demain : { $due }.

hangman-title = Le pendu
hangman-title-balloons = Les ballons
hangman-opening =
    Propose une lettre ou le mot entier.
    Tape ? pour l'aide, stop pour quitter.
hangman-opening-classic =
    Devine le mot, lettre par lettre.
    Tape ? pour l'aide, stop pour quitter.
hangman-opening-evil =
    Mon mot change, mais je ne mens pas.
    Propose une lettre ou le mot entier. Tape stop pour quitter.
hangman-opening-reverse =
    Pense à un mot, et je le devinerai.
    Tape undo pour revenir, stop pour quitter.
hangman-opening-friend =
    Tape un mot à faire deviner.
    Tu peux ajouter un indice, comme ceci : loutre: elle nage
hangman-opening-instant =
    Chaque lettre tapée est un essai.
    Pour quitter, Échap ouvre le menu.
hangman-opening-screen-reader =
    Propose une lettre ou le mot entier. Tape ? pour l'indice gratuit, s'il y en a un, ou sinon pour une lettre contre une vie.
    Tape /help pour les règles, /board pour réentendre le jeu, ou stop pour quitter.
hangman-invitation = Appuie sur Tab : un mot rusé qui change, ou c'est moi qui devine ton mot.
hangman-invitation-short = Tab : d'autres façons de jouer
hangman-line-invitation = Essaie aussi les options --evil et --reverse. /help t'en dit plus.
hangman-line-lesson = /undo annule un essai.
hangman-line-match = /undo annule un essai, /pass passe le tour, et /help t'en dit plus.
hangman-line-say = /say répète le mot.
hangman-friend-guesses = Le joueur { $giver } donne le mot, et le joueur { $guesser } devine.
hangman-ask-guess = Ton essai :
hangman-ask-key = Tape une lettre :
hangman-ask-secret = Mot secret (il est caché) :
hangman-ask-length = Combien de lettres a-t-il ?
hangman-ask-answer = Où ? (2 5, _e__e ou no)
hangman-ask-players-word = Quel était ton mot ?
hangman-ask-next-round = Entrée pour le mot suivant.
hangman-ask-practise = Revoir les mots manqués ? (o/n)
hangman-ask-go-on = Plus rien à revoir. Continuer ? (o/n)
hangman-dealt =
    { $count ->
        [one] Le mot a { $count } lettre.
       *[other] Le mot a { $count } lettres.
    }
hangman-hit =
    { $count ->
        [1] Oui, { $letter } y est une fois.
        [2] Oui, { $letter } y est deux fois.
       *[other] Oui, { $letter } y est { $count } fois.
    }
hangman-miss = Non, il n'y a pas de { $letter }.
hangman-right-word = Oui, c'est le mot.
hangman-wrong-word = Non, ce n'est pas { $word }.
hangman-price-clue = ? donne un indice gratuit.
hangman-price-letter = ? montre une lettre, et coûte une vie.
hangman-bought = Pour une vie : le mot a la lettre { $letter }.
hangman-gave-up = Manche terminée.
hangman-undone = Cette réponse est annulée.
hangman-move-undone = Le dernier coup est annulé.
hangman-copied = Copié, si ton terminal le permet.
hangman-last-word = Le dernier mot était « { $word } ».
hangman-body-parts = Bouche, Nez, Œil gauche, Œil droit, Tête, Cou, Corps, Bras gauche, Bras droit, Jambe gauche, Jambe droite
hangman-daily = { $title } { $date }, { $level } : { $outcome } [{ $moves }]
hangman-daily-won = trouvé, vies restantes : { $left } sur { $lives }
hangman-daily-lost = pas trouvé

hangman-spelled = Lettre par lettre : { $word }
hangman-blank = vide
hangman-space = espace
hangman-hyphen = trait d'union
hangman-apostrophe = apostrophe
hangman-nothing = rien
hangman-life-lost = Tu perds une vie.
hangman-fills =
    { $count ->
        [one] Elle est à la position { $positions }.
       *[other] Elle est aux positions { $positions }.
    }

hangman-way-normal = normal
hangman-way-classic = classique
hangman-way-friend = le mot d'un ami
hangman-way-daily = mot du jour
hangman-way-evil = rusé
hangman-way-reverse = ton mot
hangman-level-easy = facile
hangman-level-medium = moyen
hangman-level-hard = difficile
hangman-vocabulary-beginner = débutant
hangman-vocabulary-everyday = courant
hangman-vocabulary-advanced = avancé

hangman-key-menu = Échap : menu
hangman-key-clear = Échap : vider
hangman-key-guess = Entrée : valider
hangman-key-clue = ? : indice gratuit
hangman-key-letter = ? : lettre, 1 vie
hangman-key-word = Entrée : mot entier
hangman-key-confirm = Entrée : valider
hangman-key-next = Entrée : mot suivant
hangman-keys-finished = Entrée : quitter
hangman-key-stop = stop : quitter
hangman-key-quit = Ctrl-C : quitter
hangman-key-end-round = Ctrl-C : finir la manche
hangman-key-absent = no : pas dans le mot
hangman-key-undo = < : annuler
hangman-key-pass = > : passer
hangman-key-points = = : points
hangman-key-say = ! : écouter
hangman-key-copy = c : copier
hangman-key-ways = Tab : autres jeux
hangman-keys-scroll = ↑↓ : défiler
hangman-key-again = o : rejouer
hangman-key-not-again = n : quitter
hangman-key-practise = o : revoir
hangman-key-no = n : non
hangman-key-go-on = o : continuer

hangman-about = Devine le mot avant de perdre toutes tes vies
hangman-group-ways = Façons de jouer
hangman-group-words = Choisir les mots
hangman-group-own-list = Ta propre liste
hangman-group-round = Chaque manche
hangman-group-classroom = Leçons, matchs et révision
hangman-help-file = Ta propre liste de mots. C'est comme --words
hangman-help-difficulty = La rareté des lettres. Par défaut : medium, ou tous les niveaux avec --topic, --vocabulary, --words ou --list
hangman-help-topic = Jouer les mots d'un thème. Répète l'option pour en avoir plusieurs. Ces noms marchent dans toutes les langues intégrées ; ta liste a les siens
hangman-help-min = Seulement des mots d'au moins N lettres. N vaut 3 ou plus
hangman-help-max = Seulement des mots d'au plus N lettres. N vaut 3 ou plus
hangman-help-lives = Les vies de chaque manche, de 1 à 10. Par défaut : 10
hangman-help-clues = Montrer l'indice de chaque mot dès le début
hangman-help-words = Jouer ta propre liste de mots : un fichier texte, une feuille de calcul ou un export de cartes mémoire
hangman-help-in-order = Jouer ta propre liste dans l'ordre
hangman-help-list = Afficher les mots que les autres options permettent, avec niveau, thème et indice
hangman-help-rounds = Jouer une leçon de N manches. Elle finit par un score. Avec « all », chaque mot est joué une fois
hangman-help-save-missed = Ajouter les mots manqués d'une leçon à un fichier CSV, que --words peut jouer
hangman-help-teams = Jouer un match. Nomme de deux à six équipes, par exemple Hiboux,Renards
hangman-help-classic = Le jeu court : une manche, lettre par lettre, 11 essais
hangman-help-friend = Deviner le mot caché d'un ami
hangman-help-daily = Jouer le mot du jour. Tu reçois une ligne à partager
hangman-help-evil = Le mot change pour éviter tes essais
hangman-help-reverse = Le programme devine ton mot
hangman-help-instant = En plein écran, proposer une lettre avec une seule touche
hangman-help-hide-topic = Ne pas montrer le thème de chaque mot comme aide gratuite
hangman-help-speak = Dire le mot à voix haute : avant la manche, comme une dictée, ou après. Cela lance la synthèse vocale du système
hangman-help-progress = Garder tes mots dans ce fichier CSV, et reproposer chacun quand il est temps de le revoir
hangman-help-picture = Ce qui montre tes vies. Par défaut : gallows. Avec none, le jeu est en lignes simples et épelle le mot
hangman-help-vocabulary = À quel moment on apprend le mot
hangman-help-columns = Les colonnes de ta liste, dans l'ordre : word, clue, topic ou skip, séparés par des virgules. Ou words, si chaque case est un mot
hangman-help-separator = Le texte entre les colonnes de ta liste, ou newline, space, tab ou none
