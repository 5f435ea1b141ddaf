### A model-written translation of words/en/word-lists.ftl.

hangman-holds = il contient { $character }, et on ne peut jouer que des lettres, des espaces et de la ponctuation
hangman-length =
    { $count ->
        [one] il a { $count } lettre, et il en faut de { $min } à { $max }
       *[other] il a { $count } lettres, et il en faut de { $min } à { $max }
    }
hangman-too-long = il a plus de { $max } lettres, espaces et signes de ponctuation

hangman-typing-hint = Tu peux taper { $aids }
hangman-typing-hint-instant = Après Entrée, tu peux taper { $aids }
hangman-language-unknown = il n'y a pas de langue { $code } ; les langues sont { $codes }
hangman-language-no-words = il n'y a pas de mots intégrés pour --language { $code } ; ajoute --words FICHIER pour jouer ta liste, ou choisis parmi { $codes }
hangman-language-bad-line = { $file }, de HANGMAN_GAMES_LANGUAGE, a une ligne inutilisable : { $line }

hangman-none-that-long = aucun mot n'atteint la longueur minimale de { $min } ; le plus long a { $longest } lettres
hangman-no-such-topic =
    { $count ->
        [0] il n'y a pas de thème { $topic } ; cette liste n'a pas de colonne Topic, ou elle est vide
       *[other] il n'y a pas de thème { $topic } ; les thèmes sont { $topics }
    }
hangman-none-with-vocabulary = --vocabulary est inutilisable, car ces mots n'ont pas de niveau de vocabulaire
hangman-none-in-group = il n'y a aucun mot pour { $group }
hangman-none-of-lengths = pour { $group }, aucun mot n'a cette longueur ; les mots ont { $lengths } lettres
hangman-of-level = le niveau { $level }
hangman-of-vocabulary = le vocabulaire { $vocabulary }
hangman-of-topic = le thème { $topic }
hangman-of-list = la liste
hangman-and = et
hangman-range = { $first } à { $last }

hangman-bad-separator = donne le texte entre les colonnes, ou newline, space, tab ou none
hangman-file-unusable = impossible d'utiliser la liste de mots { $path } : { $cause }
hangman-bad-columns = --columns attend word une fois, avec clue et topic au plus une fois chacun, ou bien words seul
hangman-file-folder = c'est un dossier, pas un fichier
hangman-file-too-large = elle dépasse la limite de { $mib } Mio
hangman-file-unpacks-too-large = une fois décompressée, elle dépasse la limite de { $mib } Mio ; copie les mots dans un nouveau fichier
hangman-file-too-many-cells = elle dépasse la limite de { $most } cases, vides comprises ; copie les mots dans un nouveau classeur
hangman-file-document = c'est un document ou une archive, pas une liste ; copie ses mots, puis choisis « Taper ou coller des mots » dans le menu
hangman-file-binary = c'est un fichier binaire, pas du texte ; enregistre-le en CSV ou en texte UTF-8
hangman-file-undecodable = la ligne { $line } n'est pas du texte { $encoding } valable ; enregistre le fichier en UTF-8, ou utilise --encoding
hangman-file-damaged = elle est illisible comme fichier { $format } ({ $cause })
hangman-file-separator-unused = --separator et --row-separator ne servent que pour du texte ou une seule colonne, et ceci est un fichier { $format }
hangman-file-column-twice = l'en-tête de la ligne { $line } a deux colonnes nommées { $name } ; renommes-en une, ou utilise --columns
hangman-file-no-word-column = l'en-tête de la ligne { $line } ne dit pas quelle colonne a les mots ; appelle-la Word, ou utilise --columns
hangman-bad-row-separator = donne le texte entre les lignes, par exemple ;
hangman-bad-header-rows = donne un nombre de lignes, ou 0 s'il n'y en a pas
hangman-bad-encoding = donne le nom d'un encodage, comme utf-8, windows-1252 ou macintosh
hangman-file-anki-package = c'est un paquet Anki ; dans Anki, choisis Fichier, Exporter, « Notes en texte », et utilise ce fichier
hangman-file-pdf = c'est un document PDF ; ouvre-le, copie les mots, puis choisis « Taper ou coller des mots » dans le menu
hangman-file-word-processor = c'est un document .rtf, .doc ou .odt ; enregistre une copie en .docx, ou copie les mots et choisis « Taper ou coller des mots » dans le menu
hangman-file-password = elle a un mot de passe ; ouvre-la, enregistre une copie sans mot de passe, et utilise cette copie
hangman-file-too-deep = ses parties sont imbriquées sur plus de { $most } niveaux
hangman-file-encoding-unused = --encoding ne sert que pour du texte, et ceci est un fichier { $format }
hangman-file-no-such-sheet = elle n'a pas de feuille { $name } ; ses feuilles sont { $sheets }
hangman-file-no-clues-to-borrow = cette langue n'a pas d'indices intégrés à emprunter
hangman-file-empty = elle est vide, sans aucun mot
hangman-file-only-header-rows = elle n'a rien sous ses lignes d'en-tête
hangman-file-all-skipped = elle n'a aucun mot jouable ; --columns ou --separator peut aider

hangman-file-note = { $path } : { $note }
hangman-file-skipped =
    { $count ->
        [one] 1 ligne ou case ignorée :
       *[other] { $count } lignes ou cases ignorées :
    }
hangman-skip = ligne { $line }, { $text } : { $cause }
hangman-skip-two-things = on dirait deux choses ; mets le mot et son indice dans deux colonnes, ou utilise --separator
hangman-skip-no-word = la ligne n'a pas de mot
hangman-skip-duplicate = une ligne précédente a ce mot sous un autre thème, et il n'est joué que là
hangman-reading-windows-1252 = pas en UTF-8, donc lu en Windows-1252 ; des lettres peuvent mal s'afficher
hangman-reading-encoding = pas en UTF-8, donc lu en { $encoding } ; des lettres peuvent mal s'afficher
hangman-reading-dotless-i = ı et i comptent comme une seule lettre ; --language tr les sépare, comme en turc
hangman-reading-spaced-words = son unique ligne est coupée en mots
hangman-reading-phrases = chaque ligne est prise comme une expression
hangman-reading-header = la ligne { $line } est prise comme en-tête, et celles du dessus comme titres
hangman-reading-loose-header = la ligne { $line } est prise comme en-tête, sans indices
hangman-reading-word-and-clue = la ligne { $line } est prise comme en-tête, avec les mots en colonne { $word } et les indices en colonne { $clue }
hangman-reading-all-words = pas d'en-tête, donc chaque case est un mot
hangman-reading-no-header = pas d'en-tête, donc la colonne { $word } donne les mots et la colonne { $clue } les indices
hangman-reading-maybe-title = la ligne { $line } est peut-être un titre, mais compte comme un mot
hangman-reading-maybe-no-word = { $text } est joué, mais c'est peut-être un titre ou un exemple : c'est long et sans indice
hangman-reading-extra-cells = des cases en trop sont ignorées, la première fois à la ligne { $line } ; un indice qui contient le séparateur doit être entre guillemets
hangman-reading-option = { $note } ; { $options } peut changer cela
hangman-reading-or = { $first } ou { $last }
hangman-reading-not-yaml = la ligne { $line } n'est pas du YAML valable, donc le fichier est lu comme du texte simple
hangman-reading-sheets = toutes ses feuilles, tables ou listes sont lues : { $sheets }
hangman-reading-hidden-sheets = ce qui est masqué est ignoré : { $sheets }
hangman-reading-other-text = ses listes et ses tableaux sont lus, mais pas le reste du texte, à partir de la ligne { $line }
hangman-reading-html = du HTML, des images ou des sons sont retirés, la première fois à la ligne { $line }
hangman-reading-maybe-alternating = chaque ligne est un mot, même si une ligne sur deux ressemble à un indice
hangman-reading-maybe-rows = son unique ligne est prise comme une seule rangée, mais en contient peut-être plusieurs
hangman-reading-unpaired = la ligne { $line } reste sans indice, donc les mots et les indices sont peut-être décalés
hangman-reading-joined-lines = plusieurs lignes sont réunies dans une case, la première fois à la ligne { $line }
hangman-reading-ditto = une case de la ligne { $line } n'a qu'un guillemet ; elle reste ainsi, et ne répète pas la case du dessus
hangman-reading-lone-header = { $text }, à la ligne { $line }, est pris comme en-tête et non comme mot
hangman-reading-listing = les colonnes sont prises comme mot, niveau, thème et indice, et le niveau est ignoré
hangman-reading-comment = la ligne { $line }, { $text }, est ignorée comme commentaire, car elle commence par #
hangman-reading-ignored = le texte est ignoré dans : { $columns }
hangman-reading-column = colonne { $number }
hangman-reading-shortened = { $cut }, la première fois à la ligne { $line } : { $text } se joue comme { $word }
hangman-cut-marker = des puces sont ignorées
hangman-cut-number = des nombres sont ignorés
hangman-cut-synonyms = les mots après une virgule comptent comme autres réponses
hangman-cut-slash = les mots après une barre oblique comptent comme autres réponses
hangman-cut-brackets = le texte entre parenthèses est ignoré
hangman-reading-not-borrowed = mots sans indice à emprunter : { $count }
hangman-reading-long-clue = les indices et les thèmes sont coupés à { $most } caractères, la première fois à la ligne { $line }

hangman-help-header-rows = Combien de lignes en haut de ta liste ne sont pas des mots. Les lignes vides ne comptent pas
hangman-help-sheet = Lire seulement cette feuille, table ou liste de ton fichier. Donne son nom ou son numéro
hangman-help-row-separator = Le texte entre les lignes de ta liste, si ce n'est pas un retour à la ligne
hangman-help-encoding = L'encodage de ta liste, comme windows-1252 ou macintosh, si le texte s'affiche mal
hangman-help-borrow-clues = Donner l'indice intégré à chaque mot de ta liste qui n'en a pas

hangman-table-title = Ta liste de mots
hangman-table-count =
    { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    }
hangman-table-word = Mot
hangman-table-clue = Indice
hangman-table-topic = Thème
hangman-table-skip = Ignorer
hangman-table-words = Mots
hangman-table-every-cell = Chaque case est un mot
hangman-table-vocabulary = Vocabulaire
hangman-table-article = Article
hangman-table-translation = Traduction
hangman-table-answers = Autres réponses
hangman-table-row-header = en-tête
hangman-table-row-heading = titre
hangman-table-row-repeat = ajouté au même mot plus haut
hangman-table-row-comment = commentaire
hangman-table-row-left-out = ignorée
hangman-table-column = Colonne { $number }
hangman-table-header-rows = Lignes d'en-tête
hangman-table-separator = Séparateur
hangman-table-row-separator = Fin des lignes
hangman-table-sheet = Feuille
hangman-table-encoding = Encodage
hangman-table-borrow-clues = Emprunter des indices
hangman-table-swap = Inverser mot et indice
hangman-table-leave-out = Ignorer ou garder la ligne
hangman-table-notes = Remarques
hangman-table-no-notes = Il n'y a pas de doute, et aucun mot n'a été ignoré.
hangman-table-save = Enregistrer en CSV
hangman-table-edit = Modifier le texte
hangman-table-more = Plus
hangman-table-automatic = automatique
hangman-table-all = toutes
hangman-table-other-text = autre texte...
hangman-table-tab = tabulation
hangman-table-comma = virgule
hangman-table-semicolon = point-virgule
hangman-table-space = espace
hangman-table-newline = ligne suivante
hangman-table-none = aucun
hangman-table-line-end = retour à la ligne
hangman-table-empty-line = ligne vide
hangman-table-sign = tiret ou deux-points
hangman-table-new-alphabet = changement d'alphabet
hangman-table-numbers = nombres
hangman-table-gaps = grands espaces
hangman-table-ask-separator = Séparateur :
hangman-table-ask-name = Nom du fichier :
hangman-table-save-first = (enregistre d'abord la liste en CSV, depuis son tableau)
hangman-table-saved = Enregistré sous { $path }.
hangman-table-exists = { $path } existe déjà. Donne un autre nom.
hangman-table-not-saved = Impossible d'enregistrer { $path } : { $cause }
hangman-table-no-words = Aucun mot n'est encore jouable. Marque une colonne, et appuie sur 1 pour en faire le mot.
hangman-table-no-clue-column = Aucune colonne n'est encore l'indice.
hangman-table-key-use = Entrée : utiliser
hangman-table-key-cancel = Échap : annuler
hangman-table-key-back = Échap : retour
hangman-table-key-choose = Entrée : choisir
hangman-table-key-row = Espace : ignorer la ligne
hangman-table-key-swap = Tab : inverser

hangman-text-title = Taper ou coller des mots
hangman-text-name = Mots tapés
hangman-text-how = Un mot par ligne. Un indice peut suivre un tiret.
hangman-text-too-long = Cela fait plus de { $mib } Mio de texte. Enregistre-le dans un fichier.
hangman-text-key-done = Échap : terminé
hangman-text-use = Utiliser ces mots
hangman-text-go-on = Continuer à taper
hangman-text-discard = Les supprimer
