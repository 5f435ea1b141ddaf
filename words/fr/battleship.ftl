### A model-written translation of words/en/battleship.ftl.

battleship-you-fire = Tu tires en { $cell } : { $result }.
battleship-computer-fires = L'ordinateur tire en { $cell } : { $result }.
battleship-miss = raté
battleship-hit = touché
battleship-sunk-ship = { $ship } coulé
battleship-placed-twice = Le { $ship } est déjà placé sur la grille.
battleship-wins = { $name } gagne !
battleship-named-fires = { $name } tire en { $cell } : { $result }.
battleship-listening = En écoute sur { $url }

battleship-title = Bataille navale
battleship-carrier = Porte-avions
battleship-battleship = Cuirassé
battleship-cruiser = Croiseur
battleship-submarine = Sous-marin
battleship-destroyer = Torpilleur
battleship-other-ship-names =
    { $ship ->
        [carrier] porte-avion
       *[other] { $ship }
    }
battleship-ship-letters = P C R S T
battleship-sized-ship = { $ship } ({ $length })
battleship-across = horizontal
battleship-down = vertical
battleship-easy = facile
battleship-medium = moyenne
battleship-hard = difficile
battleship-your-sea = Ta mer
battleship-computers-sea = Mer adverse
battleship-sunk = coulé
battleship-player = Joueur { $number }
battleship-named-sea = Mer : { $name }

battleship-opening =
    Tape « place carrier a1 across » ou « random ». Puis tire sur une case : b7.
    Tape « help » pour voir toutes les commandes, ou « stop » pour quitter.
battleship-commands =
    place carrier a1 across   Placer un navire : across horizontal, down vertical
    remove carrier            Reprendre un navire, avant le premier tir
    random                    Placer les autres navires au hasard
    b7, 7b ou fire b7         Tirer sur une case, de A1 à J10
    board                     Montrer les deux mers
    row 7                     Décrire une ligne des deux mers
    help                      Montrer cette liste
    stop ou quit              Quitter
battleship-legend =
    Sur une mer, . est l'eau, o veut dire raté, X touché et # coulé.
    P est le Porte-avions (carrier), C le Cuirassé (battleship), R le Croiseur
    (cruiser), S le Sous-marin (submarine) et T le Torpilleur (destroyer).
battleship-ask-place = Place un navire :
battleship-ask-fire = Ton tir :
battleship-began = Place tes cinq navires.
battleship-placed = { $ship } placé en { $position }.
battleship-removed = { $ship } repris.
battleship-fleet-ready = Ta flotte est prête. À toi de tirer.
battleship-to-place = À placer : { $ships }
battleship-yours-afloat = Toi : { $ships }
battleship-computers-afloat = Ennemi : { $ships }
battleship-no-ships = tous coulés
battleship-level-changed = Nouvelle difficulté : { $level }.
battleship-tally =
    { $shots ->
        [one] { $shots } tir
       *[other] { $shots } tirs
    }, { $hits ->
        [one] { $hits } réussi
       *[other] { $hits } réussis
    }
battleship-summary = Toi : { $yours }. Ordinateur : { $computers }.
battleship-how-to-answer = Tape o pour rejouer, ou n pour quitter.

battleship-ask-name = Joueur { $number }, ton nom :
battleship-keep-name = Tape un nom, ou juste Entrée pour être { $name }.
battleship-look-away = { $name }, place tes cinq navires. { $other }, ne regarde pas !
battleship-ask-named-place = { $name }, place un navire :
battleship-fleet-placed = Ta flotte est prête.
battleship-ask-hide = Cache-la avec Entrée.
battleship-both-may-look = Tout le monde peut regarder. { $name } commence.
battleship-ask-named-fire = { $name }, ton tir :
battleship-named-afloat = { $name } : { $ships }
battleship-named-summary = { $first } : { $first_tally }. { $second } : { $second_tally }.
battleship-score = Score : { $first_wins } pour { $first }, { $second_wins } pour { $second }

battleship-describe-sea = { $sea } :
battleship-describe-ship = { $ship }, de { $first } à { $last } : { $state }.
battleship-describe-not-hit = pas touché
battleship-describe-hit-at = touché en { $cells }
battleship-describe-computers-misses =
    { $count ->
        [1] L'ordinateur a raté une fois.
       *[other] L'ordinateur a raté { $count } fois.
    }
battleship-describe-hits = Tes tirs réussis sur des navires encore à flot : { $cells }.
battleship-describe-misses = Tes tirs ratés à la ligne { $row } : { $cells }.
battleship-describe-no-shots = Tu n'as pas encore tiré.
battleship-describe-hits-taken = Tirs reçus par tes navires encore à flot : { $cells }.
battleship-describe-struck = C'est ton { $ship }.
battleship-describe-row = { $sea }, ligne { $row } : { $cells }.
battleship-describe-empty-row = { $sea }, ligne { $row } : rien à signaler.

battleship-ship-off-board = { $typed } met le { $ship } hors de la grille. Ses { $length } cases doivent être entre A1 et J10.
battleship-overlap = { $typed } met le { $ship } sur le { $other }. Deux navires ne peuvent pas partager une case.
battleship-not-placed = Le { $ship } n'est pas sur la grille : tu ne peux pas le reprendre.
battleship-battle-begun = Les navires ne bougent plus après le premier tir.
battleship-ships-missing = Place tous tes navires avant de tirer. Il manque : { $ships }.
battleship-shot-off-board = { $typed } est hors de la grille. Colonnes : A-J, lignes : 1-10.
battleship-shot-twice = Tu as déjà tiré en { $cell }. Choisis une autre case.
battleship-game-over = La partie est finie.
battleship-not-now = Ce n'est pas possible maintenant.
battleship-not-a-command = { $typed } n'est pas une commande. Tape une case, comme b7, ou « help ».
battleship-not-a-cell = { $typed } n'est pas une case. Tape une colonne A-J et une ligne 1-10, comme « fire b7 ».
battleship-not-a-placement = { $typed } ne place rien. Tape un navire, une case et across ou down : « place carrier a1 across ».
battleship-not-a-ship = { $typed } ne désigne aucun navire. Tape porte-avions, cuirassé, croiseur, sous-marin ou torpilleur.
battleship-not-a-row = { $typed } n'est pas une ligne. Tape un nombre de 1 à 10, comme « row 7 ».
battleship-not-a-name = { $typed } ne peut pas être un nom. Utilise jusqu'à { $max } lettres, chiffres ou espaces.
battleship-name-taken = Le nom { $typed } est déjà pris. Choisis-en un autre.
battleship-not-a-choice = Tape un nombre de 1 à { $count }, et non { $typed }.

battleship-choose-cell = Choisis une case, puis Entrée.
battleship-screen-keys =
    Coule les cinq navires pour gagner.
    Flèches ou b7  Choisir une case
    Entrée, clic   Placer, ou tirer
    /, clic droit  Tourner le navire
    Tab            Changer de navire,
                   ou voir l'autre mer
    random ou *    Placer le reste au hasard
    <              Reprendre un navire
    Échap          Ouvrir le menu
    stop           Quitter
    o raté  X touché  # coulé  ! impossible

battleship-key-place-rest = * : hasard
battleship-key-turn = / : tourner
battleship-key-menu = Échap : menu
battleship-key-help = ? : aide
battleship-key-place = Entrée : placer
battleship-key-fire = Entrée : tirer
battleship-key-next = Tab : suivant
battleship-key-remove = < : reprendre
battleship-key-switch-sea = Tab : autre mer
battleship-key-again = o : rejouer
battleship-key-quit = n : quitter
battleship-key-choose = Entrée : choisir
battleship-key-back = Échap : retour
battleship-key-confirm = Entrée : valider
battleship-key-hide = Entrée : cacher

battleship-menu-title = Menu de la partie
battleship-menu-back = Retour au jeu
battleship-menu-new-game = Nouvelle partie
battleship-menu-help = Aide
battleship-menu-difficulty = Difficulté
battleship-menu-two-players = Jouer à deux
battleship-menu-computer = Contre l'ordinateur
battleship-menu-language = Langue
battleship-menu-quit = Quitter
battleship-ask-new-game = Abandonner cette partie et en commencer une autre ? (o/n)
battleship-ask-quit = Veux-tu quitter ? (o/n)
battleship-ask-choice = Ton choix :

battleship-about = Coule la flotte adverse avant de perdre la tienne
battleship-heading-opponent = Adversaire
battleship-help-vs = Contre qui jouer : l'ordinateur, ou une autre personne au même clavier
battleship-help-difficulty = La précision de l'ordinateur
battleship-help-serve = Jouer dans un navigateur, sur cet ordinateur seulement
battleship-help-port = Le port d'écoute. 0 en choisit un libre
battleship-help-no-open = Ne pas ouvrir le navigateur
battleship-bad-port = un port est un nombre entier de 0 à { $most }
battleship-how-to-play =
    Cache cinq navires dans ta mer : Porte-avions (carrier, 5 cases),
    Cuirassé (battleship, 4), Croiseur (cruiser, 3), Sous-marin (submarine, 3)
    et Torpilleur (destroyer, 2). Ils peuvent se toucher.
    Ensuite, les deux camps tirent à tour de rôle. Un navire coule quand
    toutes ses cases sont touchées, et le premier qui coule les cinq gagne.

    En plein écran, utilise les flèches et Entrée, ou la souris. Tape ? pour
    l'aide. En lignes simples, tape « place carrier a1 across » ou « random », puis
    des cases comme b7.
battleship-examples =
    battleship --language fr -d hard
      Jouer contre l'ordinateur le plus fort.

    battleship --language fr --vs human
      Jouer à deux sur le même clavier.

    battleship serve --language fr
      Jouer dans un navigateur.

    battleship --language fr --plain --seed 7
      Jouer en lignes simples. La même graine donne la même partie.

    battleship --language fr --screen-reader
      Jouer sans dessins. Tape « board » pour entendre la position.

battleship-heading-typing = Commandes à taper
battleship-man-typing =
    Elles fonctionnent en lignes simples et en plein écran. Appuie sur Entrée après chacune.
    Les colonnes vont de A à J et les lignes de 1 à 10, avec A1 en haut à gauche.

    place carrier a1 across
      Placer un navire depuis sa première case, vers la droite (across) ou le bas (down).

    remove carrier
      Reprendre un navire, avant le premier tir.

    random
      Placer les autres navires au hasard.

    b7, 7b, fire b7
      Tirer sur une case.

    board
      Montrer les deux mers. Avec --screen-reader, les décrire avec des mots.

    row 7
      Décrire une ligne avec des mots.

    help
      Montrer l'aide.

    stop, quit
      Quitter.
battleship-heading-keys = Touches
battleship-man-shortcuts =
    Flèches
      Déplacer le curseur en plein écran. Taper une case, comme b7, le déplace aussi.

    Entrée, Espace, clic
      Placer un navire, ou tirer. Si le curseur est caché, Entrée ne fait que le montrer.

    /, clic droit
      Tourner le navire que tu places.

    Tab
      Choisir un autre navire. Pendant le combat, montrer l'autre mer si une seule tient
      sur l'écran.

    Étoile (*)
      Placer les autres navires au hasard.

    <, Tiret (-), Retour arrière
      Reprendre un navire, avant le premier tir. Tu peux aussi cliquer sur le navire.

    Échap
      Effacer ce que tu as tapé, revenir en arrière, ou ouvrir le menu.

    ?
      Afficher les touches.
battleship-heading-two = À deux
battleship-man-two =
    Avec --vs human, deux personnes partagent le clavier. Chacune donne un nom et
    place sa flotte pendant que l'autre ne regarde pas. Ensuite, les deux mers ne
    montrent que les tirs et les navires coulés : tout le monde peut regarder. La
    partie suivante garde le score, et la personne qui a perdu commence.
battleship-heading-computer = L'ordinateur
battleship-man-computer =
    À chaque niveau, l'ordinateur ne connaît que les résultats de ses propres tirs.

    easy
      Tire au hasard.

    medium
      Cherche en damier, et suit une ligne de cases touchées.

    hard
      Calcule où chaque navire a des chances d'être, et prépare sa recherche. Il remarque
      si tu caches tes navires le long des bords.
battleship-heading-web = Page web
battleship-man-web =
    battleship serve n'écoute que sur 127.0.0.1, et Ctrl-C l'arrête. Choisis la
    difficulté sur la page. Les parties sont dans la mémoire du serveur : recharger
    la page garde ta partie, et arrêter le serveur les termine toutes. Après 10 000
    parties, il oublie celle qui n'a pas été jouée depuis le plus longtemps.
