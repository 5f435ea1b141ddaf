### A model-written translation of words/en/battleship-page.ftl.

battleship-how-to-stop = Appuie sur Ctrl-C pour arrêter.
battleship-no-browser = Impossible d'ouvrir un navigateur. Ouvre { $url } toi-même.
battleship-port-in-use = le port { $port } est déjà utilisé. Choisis-en un autre avec --port, ou un port libre avec --port 0
battleship-cannot-listen = impossible d'écouter sur le port { $port } : { $cause }
battleship-http-malformed = La requête n'est pas valable : { $cause }.
battleship-http-bad-level = { $typed } n'est pas easy, medium ou hard
battleship-http-bad-direction = { $typed } n'est pas across ou down
battleship-http-bad-ship = { $typed } n'est pas un navire. Les navires sont carrier, battleship, cruiser, submarine et destroyer.
battleship-http-bad-cell = une colonne est une lettre, et une ligne est un nombre entier
battleship-http-foreign = Ce serveur ne répond qu'à sa propre page, sur 127.0.0.1 ou localhost.
battleship-http-unknown-game = Le serveur n'a pas cette partie.
battleship-http-unknown-route = Il n'y a rien à cette adresse.
battleship-http-wrong-method = Cette adresse n'accepte pas cette méthode.
battleship-http-too-slow = La requête a mis trop de temps à arriver.
battleship-http-stale-turn = Ce tir n'est pas parti, car la partie en est au tour { $turn }.
battleship-http-too-large = Le corps d'une requête fait au plus { $kib } Kio.

battleship-page-language = fr
battleship-page-needs-script = Ce jeu a besoin de JavaScript. Sinon, lance battleship dans un terminal.

battleship-page-placing = Place ta flotte
battleship-page-firing = À toi de tirer
battleship-page-loading = Ouverture du jeu
battleship-page-gone = Partie introuvable
battleship-page-offline = Jeu inaccessible
battleship-page-new-game = Nouvelle partie
battleship-page-play-again = Rejouer
battleship-page-try-again = Réessayer
battleship-page-to-battle = Aller au combat

battleship-page-placing-hint = Clique sur ta mer pour placer un navire. R le tourne. Clique dessus pour le reprendre.
battleship-page-placing-touch-hint = Touche ta mer pour placer un navire, et un navire pour le reprendre.
battleship-page-firing-hint = Clique sur une case de la mer adverse, ou choisis-en une et appuie sur Tirer.
battleship-page-firing-touch-hint = Touche une case de la mer adverse pour tirer.
battleship-page-waiting = En attente du serveur...
battleship-page-unreachable = Le serveur ne répond pas. battleship serve tourne-t-il encore ?
battleship-page-gone-hint = L'adresse est fausse, ou le serveur a redémarré. Il garde jusqu'à { $most } parties.
battleship-page-behind = Ce tir n'est pas parti, car la partie avait changé. La voici maintenant.
battleship-page-too-early = Ce coup n'a pas été joué, car la nouvelle partie n'était pas prête.
battleship-page-several-refused = Plusieurs coups sont refusés.
battleship-page-not-done = Ce n'est peut-être pas fait.
battleship-page-bad-seed = La graine n'est pas valable : la partie est tirée au hasard.

battleship-page-difficulty = Difficulté
battleship-page-ship = Navire
battleship-page-column = Colonne
battleship-page-row = Ligne
battleship-page-direction = Direction
battleship-page-place = Placer
battleship-page-rotate = Tourner
battleship-page-random = Placer au hasard
battleship-page-fire = Tirer
battleship-page-take-back = reprendre
battleship-page-to-place = à placer
battleship-page-afloat = à flot
battleship-page-log = Journal des tirs
battleship-page-no-shots = Aucun tir pour le moment.
battleship-page-water = pas de tir
