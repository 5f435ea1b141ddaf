### A model-written translation of words/en/cli.ftl.

bad-seed = une graine est un nombre entier de 0 à { $most }
output-failed = impossible d'utiliser le terminal ou la sortie : { $cause }
signals-failed = impossible de détecter Ctrl-C : { $cause }
language-unreadable = impossible de lire { $path }, de HANGMAN_GAMES_LANGUAGE : { $cause }
language-not-fluent = la ligne { $line } de { $path }, de HANGMAN_GAMES_LANGUAGE, n'est pas un message Fluent
language-too-many-brackets = le message à la ligne { $line } de { $path }, de HANGMAN_GAMES_LANGUAGE, ouvre plus de { $most } accolades ou parenthèses
language-refused-form = le message { $key } de { $path }, de HANGMAN_GAMES_LANGUAGE, a des accolades doubles autour d'un autre message ou d'un choix, un choix sur une valeur fixe ou un nombre de plus de { $most } chiffres

usage-unexpected = argument inattendu : « { $name } »
usage-no-value = il manque une valeur pour « { $name } »
usage-invalid = valeur « { $value } » non valable pour « { $name } »
usage-extra-value = valeur « { $value } » inattendue pour « { $name } »
usage-twice = l'argument « { $name } » ne peut être donné qu'une fois
usage-conflict = l'argument « { $name } » ne peut pas être utilisé avec « { $other } »
usage-missing = il manque un argument obligatoire : { $name }
usage-no-command = « { $name } » a besoin d'une sous-commande
usage-not-utf8 = un argument n'est pas du texte UTF-8
usage-values = [valeurs possibles : { $values }]
usage-tip = conseil : { $tip }
usage-similar = voulais-tu dire « { $name } » ?
usage-see-help = Pour en savoir plus, essaie « --help ».

heading-usage = Utilisation
heading-arguments = Arguments
heading-language = Langue
heading-general = Général
value-name =
    { $name ->
        [ACCOUNT] COMPTE
        [COLUMNS] COLONNES
        [EMAIL] E-MAIL
        [FILE] FICHIER
        [LEVEL] NIVEAU
        [LIST] LISTE
        [MARK] SIGNE
        [NAME] NOM
        [NAMES] NOMS
        [OPPONENT] ADVERSAIRE
        [PICTURE] DESSIN
        [SHEET] FEUILLE
        [SIZE] TAILLE
        [TEXT] TEXTE
        [TOPIC] THÈME
        [USERNAME] PSEUDO
        [WHAT] QUOI
        [WHEN] QUAND
        [WHO] QUI
       *[other] { $name }
    }
help-alias = S'écrit aussi { $alias }.
help-more = Toutes les options et plus d'aide : { $command }

setup-wrote = Écrit : { $path }
setup-removed = Supprimé : { $path }
setup-left-alone = { $path } reste tel quel : setup ne l'a pas écrit, ou il a été modifié depuis.
setup-nothing-to-remove = Rien à supprimer : setup n'a installé aucun fichier.
setup-failed = impossible de modifier { $path } : { $cause }
setup-no-home = impossible de trouver les dossiers de cet utilisateur : { $cause }
setup-remove-lines = Si tu as ajouté des lignes au fichier de démarrage d'un shell pour les jeux, tu peux les effacer.
setup-add-to-bash =
    Si tu utilises bash, ajoute ceci à { $file } :
    { "  " }{ $line }
setup-add-to-zsh =
    Si tu utilises zsh, ajoute ceci à { $file } :
    { "  " }{ $line }
setup-add-to-fish =
    Si tu utilises fish, ajoute ceci à { $file } :
    { "  " }{ $line }
setup-add-to-powershell =
    Si tu utilises PowerShell, ajoute ceci au fichier indiqué par $PROFILE :
    { "  " }{ $line }
setup-add-to-path =
    Si tu utilises un autre shell, ajoute ceci à ~/.profile :
    { "  " }{ $line }
setup-windows-path =
    Le dossier des jeux n'est pas dans PATH. Pour l'ajouter, lance ceci une fois dans PowerShell :
    { "  " }{ $line }
setup-windows-profile =
    Pour ouvrir ce fichier, lance :
    { "  " }{ $line }
setup-windows-policy =
    Si PowerShell dit ensuite que l'exécution de scripts est désactivée, lance ceci une fois :
    { "  " }{ $line }
setup-done = Ouvre un nouveau shell pour les utiliser.

heading-name = Nom
heading-synopsis = Synopsis
heading-how-to-play = Comment jouer
heading-options = Options
heading-commands = Commandes
heading-examples = Exemples
heading-exit-status = Code de sortie
heading-environment = Environnement
heading-see-also = Voir aussi
man-title = Manuel des jeux
man-options = OPTIONS
man-command = COMMANDE
man-values = Au choix : { $values }.
man-default = Par défaut : { $value }.
man-exit-status =
    0
      Tu as quitté le jeu, l'entrée est terminée ou la sortie a été fermée.

    1
      Un autre problème est survenu, comme un fichier ou un port inutilisable.

    2
      Une option, une valeur ou un fichier donné en option est inutilisable.
man-environment =
    NO_COLOR, CLICOLOR_FORCE
      Avec --color auto, la première enlève la couleur et la seconde la force.

    TERM
      Si elle vaut « dumb », le jeu se joue en lignes simples. C'est aussi le cas
      quand l'entrée ou la sortie n'est pas un terminal.

    XDG_DATA_HOME, XDG_CONFIG_HOME, BASH_COMPLETION_USER_DIR
      Là où setup met la complétion.

    HANGMAN_GAMES_LANGUAGE
      Un dossier avec les messages et les mots d'une langue qui n'est pas intégrée.

    LANGUAGE, LC_ALL, LC_MESSAGES, LANG
      Si elles nomment une langue intégrée, le plein écran dit comment la choisir.
