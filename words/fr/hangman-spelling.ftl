hangman-spell-opening =
    Écris le mot entier. Seule ta première réponse compte.
    Tape ? pour voir les cases, ou stop pour quitter.
hangman-spell-ask = Écris le mot :
hangman-spell-ask-copy = Copie-le, ou tape Entrée :
hangman-spell-price = ? montre les cases, et le mot compte comme manqué.
hangman-spell-key-answer = Entrée : vérifier
hangman-spell-key-blanks = ? : je ne sais pas
hangman-spell-key-skip = Entrée : continuer
hangman-spell-key-erase = ⌫ : effacer
hangman-spell-look = Regarde le mot. Il se cache quand tu commences à écrire.
hangman-spell-with-article = Écris-le avec son article.
hangman-spell-accents = Pour taper un accent : { $aids }
hangman-spell-new-word = Nouveau mot : { $word }
hangman-spell-came-back = Essaie ce mot encore une fois.
hangman-spell-passed = Propose des lettres pour trouver le mot.
hangman-spell-wrong = Ce n'est pas ça. Propose des lettres pour trouver le mot.
hangman-spell-wrong-accent = Seul l'accent était faux. Propose des lettres pour le voir.
hangman-spell-wrong-article = Seul l'article était faux. Complète le mot pour le voir.
hangman-spell-found = Tu l'as trouvé.
hangman-spell-typed = Tu as écrit : { $word }
hangman-spell-wanted = Il s'écrit : { $word }
hangman-spell-capitals = Attention aux majuscules : { $word }
hangman-spell-copied = C'est juste.
hangman-spell-copied-but-capitals = C'est juste, sauf pour les majuscules.
hangman-spell-not-a-word = Cela ne compte pas. Écris le mot avec les lettres de sa langue.
hangman-spell-needs-article = C'est le bon mot. Écris-le maintenant avec l'article défini.
hangman-spell-word-alone = Cette liste n'a pas l'article du mot. Écris le mot seul.
hangman-spell-left-out = Tu as oublié { $wanted }.
hangman-spell-too-many = Il y a { $typed } en trop.
hangman-spell-in-place-of = Tu as écrit { $typed } au lieu de { $wanted }.
hangman-spell-cannot-cover = { $word } n'a pas d'indice, et on ne peut pas le montrer puis le cacher en lignes simples. Ajoute --speak before ou --borrow-clues, ou joue en plein écran.
hangman-spell-help = Écrire chaque mot d'après l'indice ou la voix. Seule la première réponse compte, puis le jeu aide à trouver le mot
hangman-spell-menu = Écrire les mots
hangman-spell-way = orthographe

## --new-words

hangman-new-words-help = Avec --spell et --progress, apprendre au plus N nouveaux mots par jour. Par défaut : { $count }
hangman-new-words-menu = Nouveaux par jour
hangman-new-words-bad = donne un nombre de mots, ou 0 pour aucun
hangman-new-words-none-left = tous ces mots sont nouveaux, et la limite du jour est atteinte ; reviens demain, ou augmente-la avec --new-words
