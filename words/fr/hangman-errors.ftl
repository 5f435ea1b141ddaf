### A model-written translation of words/en/hangman-errors.ftl.

hangman-not-a-to-z = { $typed } n'est pas un essai. Tape des lettres a-z, ? pour l'aide, ou stop.
hangman-not-letters = { $typed } n'est pas un essai. Tape des lettres de la langue du mot, ? (aide) ou stop.
hangman-not-a-key = { $typed } n'est pas un essai. Tape une lettre, ou Échap pour le menu.
hangman-other-commands = quitter sortir aide
hangman-not-a-command = { $typed } n'est pas une commande. Tape stop pour quitter, ou ? pour l'aide.
hangman-not-a-command-reverse = { $typed } n'est pas une commande. Tape stop pour quitter, ou undo pour revenir.
hangman-not-one-letter = { $typed } n'est pas une seule lettre. Ce jeu se joue lettre par lettre.
hangman-wrong-length = { $typed } a { $given } lettres. Propose une lettre, ou un mot de { $wanted }.
hangman-repeat = Tu as déjà essayé { $typed }. Essaie autre chose.
hangman-other-answer = { $typed } convient, mais je cherche un autre mot.
hangman-wrong-article = { $typed } ne commence pas par l'article de mon mot. Tape le mot seul.
hangman-no-help = « ? » ne donne pas d'aide dans ce jeu. Propose une lettre ou le mot.
hangman-last-life = « ? » coûterait ta dernière vie. Propose une lettre ou le mot.
hangman-not-now = { $typed } est inutile ici. Appuie juste sur Entrée.
hangman-not-a-command-now = Commande inconnue : { $typed }. Tape stop pour quitter, Entrée pour continuer.
hangman-bad-secret = Ce mot ne convient pas : { $cause }.
hangman-no-move-to-undo = Il n'y a pas de coup à annuler.
hangman-no-undo = On ne peut annuler un essai que dans une leçon ou un match.
hangman-no-match = Il n'y a pas d'équipes dans ce jeu.
hangman-no-such-team = Tape /points, le nom d'une équipe et un nombre, comme ceci : /points Hiboux 5

hangman-not-a-length = { $typed } n'est pas une longueur. Tape un nombre de { $min } à { $max }.
hangman-not-an-answer = { $typed } n'est pas une réponse. Tape des positions (2 5), un modèle (_e__e), no ou undo.
hangman-contradiction = { $typed } est impossible : { $cause }. Réponds à nouveau, ou tape undo.
hangman-no-such-position = les positions vont de 1 à { $length }
hangman-pattern-length = le mot a { $length } lettres
hangman-position-taken = tu as déjà mis { $letter } à la position { $position }
hangman-not-said-before = aucune réponse n'a mis { $letter } à la position { $position }
hangman-no-letter-left = il ne reste aucune autre lettre pour les vides
hangman-nothing-to-undo = Il n'y a rien à annuler. Tape le nombre de lettres.
hangman-answers-fit = Toutes tes réponses vont avec { $word }. Bien joué !
hangman-misfit-length =
    { $count ->
        [one] Mais { $word } a { $count } lettre, et tu as dit { $said }.
       *[other] Mais { $word } a { $count } lettres, et tu as dit { $said }.
    }
hangman-misfit-absent = Mais { $word } n'a pas de { $letter }, et tu l'as mis en { $said }.
hangman-misfit-denied = Mais { $word } a { $letter } en { $actual }, et tu as dit non.
hangman-misfit-moved = Mais { $word } a { $letter } en { $actual }, et tu l'as mis en { $said }.

hangman-bad-length = une longueur doit être un nombre entier plus grand que 2
hangman-minimum-of-two = le minimum doit être plus grand que 2 ; sans cette option, il est de 2
hangman-bad-lives = le nombre de vies doit être un entier de 1 à { $most }
hangman-bad-rounds = il faut un nombre de manches plus grand que 0, ou « all »
hangman-bad-points = le nombre de points doit être un entier, 0 ou plus
hangman-bad-value = { $value } n'est pas une des valeurs possibles
hangman-needs-option = --{ $option } n'a aucun effet sans --{ $needed }
hangman-team-count = donne de { $min } à { $max } noms, séparés par des virgules, comme Hiboux,Renards
hangman-team-empty = une des équipes n'a pas de nom
hangman-team-long = { $name } est trop long ; le nom d'une équipe a au plus { $most } caractères
hangman-team-twice = deux équipes s'appellent { $name }
hangman-min-above-max = la longueur minimale, { $min }, dépasse la longueur maximale, { $max }
hangman-instant-needs-screen = --instant a besoin du plein écran, et cette partie serait en lignes simples
hangman-classic-has-no-picture = --classic n'a pas de dessin, donc --picture ne peut être que none
hangman-screen-reader-has-no-picture = --screen-reader n'a pas de dessin, donc --picture ne peut être que none
hangman-friend-has-no-list = --friend n'a pas de liste de mots, donc --rounds a besoin d'un nombre
hangman-no-clues = --clues serait sans effet, car aucun de ces mots n'a d'indice
hangman-not-a-file = il n'y a pas de fichier ni de dossier nommé { $path }

hangman-save-exists = { $path } existe déjà, et n'est pas un fichier de mots manqués : { $cause }
hangman-save-failed = impossible d'enregistrer les mots manqués dans { $path } : { $cause }
hangman-saved =
    { $count ->
        [0] Aucun mot manqué : { $path } n'a pas été enregistré.
        [one] 1 mot enregistré dans { $path }.
       *[other] { $count } mots enregistrés dans { $path }.
    }
hangman-saved-nothing-new = Aucun mot manqué : { $path } n'a pas changé.

## --progress, --speak

hangman-progress-failed = impossible de garder tes progrès dans { $path } : { $cause }
hangman-progress-bad-box = à la ligne { $line }, la boîte { $text } n'est pas un nombre de 1 à 5
hangman-file-named-twice = { $path } est indiqué pour deux usages, et l'un abîmerait l'autre ; choisis deux noms
hangman-record-not-a-file = ce n'est pas le nom d'un fichier
hangman-record-full = il dépasserait la limite de { $mib } Mio ; supprime des lignes, ou choisis un autre nom
hangman-record-not-unicode = il n'est pas enregistré en UTF-8, donc ses accents pourraient être mal lus ; ouvre-le dans ton tableur, choisis « Enregistrer sous », puis « CSV UTF-8 »
hangman-record-no-header = la ligne 1 doit nommer les colonnes { $columns } ; si c'est un autre type de fichier, choisis un autre nom
hangman-record-holds-progress = c'est un fichier de progrès ; choisis un autre nom
hangman-progress-ambiguous-date = à la ligne { $line }, la date { $text } ne montre pas quel nombre est le jour et lequel est le mois ; écris les dates avec l'année d'abord, comme dans 2027-01-31
hangman-progress-bad-date = à la ligne { $line }, { $text } n'est pas une date ; écris-la comme 2027-01-31
hangman-no-voice-on-linux = pour entendre les mots, installe { $program } ; sous Debian ou Ubuntu, tape : sudo apt install { $program }
hangman-no-voice = pour entendre les mots, { $program } doit être installé dans un dossier de PATH
hangman-nothing-to-say = il n'y a pas de mot à dire maintenant ; les mots sont dits avec --speak before ou --speak after
