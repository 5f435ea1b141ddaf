### A model-written translation of words/en/homework.ftl.

homework-show-clue = Voir l'indice
homework-buy-letter = Une lettre pour 1 vie
homework-whole-word = Mot entier
homework-guess = Valider
homework-cancel = Annuler
homework-erase = Effacer une lettre
homework-listen = Écouter
homework-next-word = Mot suivant
homework-see-score = Voir ton score
homework-print = Imprimer la fiche
homework-restart = Recommencer
homework-practise = Revoir ces mots
homework-copy = Copier le résultat
homework-whole-phrase = Expression entière
homework-menu-button = Menu
homework-close = Fermer
homework-result = Ton résultat
homework-earlier = Résultat précédent
homework-study = Étudier les mots
homework-ready = C'est parti
homework-pupils = Autre élève
homework-start = Commencer
homework-share = Partager
homework-save = Enregistrer
homework-back-to-game = Retour au jeu
homework-check = Vérifier
homework-pass = Je ne sais pas
homework-skip = Passer
homework-write-again = Le réécrire
homework-shift = Majuscule

homework-letters = Lettres
homework-right = juste
homework-wrong = fausse
homework-won = Tu as trouvé !
homework-lost = Pas cette fois. Le mot était :
homework-practice = Révision : { $round } sur { $total }
homework-not-letters = { $typed } ne compte pas. Utilise les lettres ci-dessous.
homework-repeat = Tu as déjà essayé { $typed }.
homework-wrong-length = { $typed } a { $given } lettres. Le mot en a { $wanted }.
homework-other-answer = { $typed } convient aussi, mais on cherche un autre mot.
homework-last-life = Une lettre te coûterait ta dernière vie.
homework-ask-restart = Recommencer au premier mot ? Ton score actuel reste dans ton résultat.
homework-wrong-article = { $typed } n'a pas le bon article.
homework-two-keys = { $letter } compte comme { $keys }.
homework-no-voice = Cet appareil n'a pas de voix pour ces mots. Devine les lettres.
homework-phrase-dealt = L'expression a { $count } lettres.
homework-phrase-right = Oui, c'est la bonne expression.
homework-phrase-bought = Pour une vie : l'expression contient la lettre { $letter }.
homework-phrase-wrong-length = { $typed } a { $given } lettres. L'expression en a { $wanted }.
homework-phrase-lost = Pas cette fois. L'expression était :

## Spelling

homework-your-answer = Ta réponse
homework-write-it = Écris-le. Ta première réponse compte.
homework-listen-and-write = Écoute et écris. Ta première réponse compte.
homework-finding-voice = Recherche d'une voix…
homework-look-for-no-voice = Cet appareil n'a pas de voix. Regarde bien : il se cache quand tu écris.
homework-look-for-no-clue = Il n'y a pas d'indice. Regarde bien : il se cache quand tu écris.
homework-covered = Maintenant, écris de mémoire.
homework-find-it = Cherche lettre par lettre.
homework-needs-article = Écris-le avec son article.
homework-found = Tu l'as trouvé !
homework-you-wrote = Tu as écrit : { $text }
homework-only-accent = Seul un accent était faux.
homework-only-article = Seul l'article était faux.
homework-mind-capitals = Attention aux majuscules : { $text }
homework-copy-it = Réécris-le, pour le retenir.
homework-wrong-copy = { $typed } : ce n'est pas tout à fait ça. Réessaie.
homework-copied-right = Oui, ça s'écrit comme ça.

## Pupils and notices

homework-who-plays = Qui joue ?
homework-new-pupil = Quelqu'un d'autre
homework-no-name = Sans nom
homework-welcome = Te revoilà ! Ce n'est pas toi ?
homework-welcome-name = Bonjour, { $name } ! Ce n'est pas toi ?
homework-study-first = C'est nouveau ?
homework-changed = Ce devoir a changé, alors il recommence.
homework-unsaved = Ton travail ne peut pas être gardé ici. Si tu recharges ou fermes la page, il est perdu.
homework-not-printed = Si rien ne s'imprime, utilise Imprimer dans le menu du navigateur, ou ouvre cette page dans son propre onglet.

homework-all-right = Tous les mots sont justes. Magnifique !
homework-well-done = Bravo !
homework-keep-going = Tu as fini ! En révisant, ce sera plus facile.
homework-all-practised = Maintenant, tu as trouvé tous les mots. Bravo !
homework-to-practise = Mots à revoir
homework-for-teacher = Pour ton ou ta prof
homework-name = Nom
homework-practice-score = Dernière révision : { $won } sur { $played }
homework-copied = Copié. Colle-le dans un message.
homework-copy-by-hand = Le résultat est sélectionné. Copie-le.

## The result. Its wording must have no square brackets.

homework-result-title = Devoir : { $title }
homework-named = Nom : { $name }
homework-result-unaided = Sans aide : { $words }
homework-result-helped = Avec des lettres achetées : { $words }
homework-result-waiting = Pas encore joués : { $count }
homework-attempt = Essai { $attempt } : { $counts }
homework-count-unaided = { $count } sans aide
homework-count-helped = { $count } avec des lettres achetées
homework-count-missed = { $count } à revoir
homework-grade = Ton score est transmis : { $percent } % justes sans aide, du premier coup.
homework-saved = Regarde dans tes téléchargements. S'il n'y est pas, copie le résultat.
homework-not-shared = Impossible de le partager d'ici. Copie-le.

homework-preview-note = Voici la fiche d'exercices. Pour jouer, ouvre le fichier ou son lien dans un navigateur, avec JavaScript activé.
homework-instruction = Écris chaque mot, avec une lettre par case.

homework-help-export = Créer un devoir en page web, en paquet SCORM ou en fichier CSV
homework-help-file = Le fichier .html, .zip ou .csv à créer
homework-help-force = Remplacer le fichier s'il existe déjà
homework-help-seed = La même graine donne les mêmes mots dans le même ordre. Par défaut : une graine tirée du nom du fichier
homework-help-rounds = Prendre seulement N mots. Par défaut : tous
homework-help-difficulty = La rareté des lettres du mot. Par défaut : tous les niveaux
homework-help-speak = Quand la page peut dire le mot : avant de le deviner, en dictée (before), ou seulement après (after). Par défaut : after
homework-wrote =
    { $count ->
        [one] 1 mot enregistré dans { $path }
       *[other] { $count } mots enregistrés dans { $path }
    }
homework-options-last = mets les options à la fin, comme dans « hangman export semaine12.html --words semaine12.xlsx »
homework-bad-ending = le nom { $path } doit se terminer par .html pour une page web, par .zip pour un paquet SCORM, ou par .csv pour un tableur
homework-too-many = une page contient au plus { $most } mots, et celle-ci en aurait { $count } ; ajoute --rounds avec un nombre plus petit, comme --rounds 20
homework-exists = { $path } existe déjà ; choisis un autre nom, ou ajoute --force pour le remplacer
homework-write-failed = impossible d'écrire { $path } : { $cause }

homework-menu = Créer un devoir
homework-menu-ask = Tape un nom pour la page, comme semaine12.html. Pour une plateforme de cours, termine-le par .zip, et pour un tableur par .csv.
homework-menu-too-many = Une page contient au plus { $most } mots, et ces réglages en donnent { $count }. Choisis d'abord une leçon ou un thème.
homework-menu-exists = { $path } existe déjà. Tape un autre nom.
homework-menu-made = Ouvre le fichier pour l'essayer, puis donne-le à tes élèves.
