### The results that pupils send back, and the teacher's sheet.

## The command

results-help = Faire le bilan des résultats envoyés par les élèves
results-help-files = Des fichiers, des dossiers, des e-mails enregistrés ou le tableau d'un formulaire. Par défaut : l'entrée standard
results-help-table = Écrire un tableau des élèves et des mots dans un fichier CSV
results-help-force = Remplacer le tableau s'il existe
results-help-save-missed = Ajouter les mots manqués à un fichier CSV, que --words peut jouer. Les plus difficiles viennent en premier
results-help-words = La liste du devoir, pour enregistrer les mots manqués avec leurs indices
results-no-input = indique les fichiers ou le dossier des résultats, par exemple : hangman results Documents/semaine12
results-none = aucun résultat n'a pu être compté
results-some-unread = certains fichiers n'ont pas pu être lus, il manque donc peut-être des résultats
results-holds-results = { $path } contient des résultats ; choisis un autre nom
results-bad-ending = le nom { $path } doit finir par .csv
results-wrote-table = Tableau écrit dans { $path }

## The tables

results-heading =
    { $title } : { $pupils ->
        [one] { $pupils } élève
       *[other] { $pupils } élèves
    }, { $words ->
        [one] { $words } mot
       *[other] { $words } mots
    }
results-name = Nom
results-no-name = (sans nom)
results-first = Premier score
results-best = Meilleur score
results-attempts = Essais
results-count-with-help = { $count } avec aide
results-count-not-played = { $count } à jouer
results-several-names = { $names } : le même travail est arrivé sous plusieurs noms. Il compte une fois.
results-repeated-name = { $name } a plusieurs lignes. Des élèves portent le même nom, ou un élève a utilisé deux appareils.
results-word = Mot
results-missed-by = Manqué par
results-with-help = Avec aide
results-wrong-spellings = Fautes d'orthographe

## The spreadsheet

results-homework = Devoir
results-words = Mots
results-first-with-help = Premier : avec aide
results-first-played = Premier : joués
results-best-with-help = Meilleur : avec aide
results-cell-without-help = trouvé
results-cell-with-help = avec aide
results-cell-missed = manqué
results-cell-not-played = pas joué

## What was not counted

results-in-file = { $path } : { $problem }
results-no-result = Aucun résultat n'a été trouvé.
results-unknown-format = Ce fichier ne peut pas être lu. Enregistre son texte en .txt ou en .eml, ou décompresse-le.
results-joined-mails = Plusieurs e-mails sont réunis ici, et certains peuvent manquer. Donne un fichier par e-mail.
results-too-large = Cela dépasse la limite de { $mib } Mio et n'a pas été lu.
results-too-many-files = Ce dossier dépasse la limite de { $most } fichiers et n'a pas été lu.
results-unreadable = Lecture impossible : { $cause }.
results-not-counted = Un résultat n'est pas compté : { $cause }.
results-not-counted-of = Le résultat de { $name } n'est pas compté : { $cause }.
results-no-start = son début a été coupé
results-no-end = sa fin a été coupée
results-changed = il a été modifié après que la page l'a écrit
results-newer = il faut une version plus récente de hangman

## The screen

results-menu = Résultats de la classe
results-how = Colle les résultats de tes élèves, ensemble ou un par un. Ou tape le nom d'un fichier ou d'un dossier, puis Entrée.
results-no-result-in = { $text } n'est ni un résultat, ni un fichier ou un dossier.
results-key-done = Échap : enregistrer ou sortir
results-go-on = Coller d'autres résultats
results-save-table = Enregistrer le tableau
results-save-missed = Enregistrer les mots manqués
results-leave = Sortir et oublier ces résultats
results-ask-name = Tape un nom pour le fichier CSV.

## The teacher's sheet

key-help = Écrire aussi le corrigé, avec les réponses, dans ce fichier .html
key-bad-ending = le nom { $path } doit finir par .html
key-wrote = Corrigé écrit dans { $path }
key-file-suffix = corrigé
key-heading = Corrigé, pour l'enseignant
key-other-answers = Convient aussi : { $words }
