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
homework-ask-restart = Recommencer au premier mot ? Tes réponses seront effacées.

homework-all-right = Tous les mots sont justes. Magnifique !
homework-well-done = Bravo !
homework-keep-going = Tu as fini ! En révisant, ce sera plus facile.
homework-all-practised = Maintenant, tu as trouvé tous les mots. Bravo !
homework-to-practise = Mots à revoir
homework-for-teacher = Pour ton ou ta prof
homework-name = Nom
homework-named = Nom : { $name }
homework-practice-score = Dernière révision : { $won } sur { $played }
homework-attempt = Essai : { $attempt }
homework-copied = Copié. Colle-le dans un message.
homework-copy-by-hand = Le résultat est sélectionné. Copie-le.

homework-preview-note = Voici la fiche d'exercices. Pour jouer, ouvre le fichier ou son lien dans un navigateur, avec JavaScript activé.
homework-instruction = Écris chaque mot, avec une lettre par case.

homework-help-export = Créer un devoir en page web, ou un fichier CSV des mots
homework-help-file = Le fichier .html ou .csv à créer
homework-help-force = Remplacer le fichier s'il existe déjà
homework-help-seed = La même graine donne les mêmes mots dans le même ordre
homework-help-rounds = Prendre seulement N mots. Par défaut : tous
homework-help-difficulty = La rareté des lettres du mot. Par défaut : tous les niveaux
homework-help-speak = Quand la page peut dire le mot : avant de le deviner, en dictée (before), ou seulement après (after). Par défaut : after
homework-wrote =
    { $count ->
        [one] 1 mot enregistré dans { $path }
       *[other] { $count } mots enregistrés dans { $path }
    }
homework-options-last = mets les options à la fin, comme dans « hangman export semaine12.html --words semaine12.xlsx »
homework-bad-ending = le nom { $path } doit se terminer par .html pour une page web, ou par .csv pour un tableur
homework-too-many = une page contient au plus { $most } mots, et celle-ci en aurait { $count } ; ajoute --rounds avec un nombre plus petit, comme --rounds 20
homework-exists = { $path } existe déjà ; choisis un autre nom, ou ajoute --force pour le remplacer
homework-write-failed = impossible d'écrire { $path } : { $cause }

homework-menu = Créer un devoir
homework-menu-ask = Tape un nom pour la page, comme semaine12.html. Pour un tableur, termine-le par .csv.
homework-menu-too-many = Une page contient au plus { $most } mots, et ces réglages en donnent { $count }. Choisis d'abord une leçon ou un thème.
homework-menu-exists = { $path } existe déjà. Tape un autre nom.
homework-menu-made = Ouvre le fichier pour l'essayer, puis donne-le à tes élèves.
