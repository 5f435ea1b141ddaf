### A model-written translation of words/en/common.ftl.

thanks = Merci d'avoir joué !
error = erreur :
play-again = Rejouer ? (o/n)
you-won = Tu as gagné !
you-lost = Tu as perdu.

language-name = Français
language-name-in-english = French
language-hint = En français : --language { $code }

answers-yes = o oui
answers-no = non
quoted = « { $text } »
not-yes-or-no = Tape o ou n, pas { $typed }.
input-not-utf8 = { $typed } n'est pas du texte UTF-8. Tape des lettres ou des chiffres simples.
input-too-long = { $typed } est trop long. Une ligne peut faire jusqu'à { $kib } Kio.
too-small = Le terminal est trop petit. Il faut au moins { $width }x{ $height } pour continuer.
press-enter-to-close = Appuie sur Entrée pour fermer cette fenêtre.
file-not-found = Ce fichier ou ce dossier n'existe pas
file-not-allowed = Tu n'as pas la permission

help-help = Afficher l'aide. -h en donne un résumé
help-version = Afficher la version
help-language = La langue du jeu. Par défaut : en
help-interface = La langue des messages, si elle doit être différente de --language
help-screen-reader = Jouer avec un lecteur d'écran : des lignes simples, sans dessins, et des phrases qui disent ce qui a changé
help-seed = Rejouer une partie : la même graine et les mêmes coups donnent la même partie
help-plain = Jouer en lignes simples, sans le plein écran
help-color = Quand utiliser la couleur
help-generate = Afficher la page de manuel, ou la complétion pour un shell
help-generate-what = Ce qu'il faut afficher
help-setup = Installer le manuel et la complétion par Tab pour cet utilisateur
help-setup-remove = Supprimer ce que setup a installé
