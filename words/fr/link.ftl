### Homework as a link, and the site that plays it.

## `hangman link`

link-help = Afficher un devoir sous forme de lien, à ouvrir sur tout appareil
link-help-title = Le nom du devoir. Par défaut : celui de la liste de mots, ou les thèmes
link-help-seed = La même graine donne les mêmes mots dans le même ordre. Par défaut : une graine tirée du titre
link-help-site = Le site qui ouvre le lien, comme la copie de ton école
link-title = Devoir
link-no-site = cette version de hangman n'a pas son propre site ; indique --site avec l'adresse d'une copie du site
link-bad-site = le site doit être une adresse web sans espace, accent, « ? » ni « # », comme https://ecole.example/hangman
link-too-long = un lien contient au plus { $most } caractères, et ces mots en demandent plus ; prends moins de mots avec --rounds, ou crée un fichier avec hangman export

## On paper

link-scan = Scanne pour jouer
link-for-pupils = Le lien pour tes élèves
link-left-out = Le corrigé n'a pas de lien, car ces mots sont trop nombreux pour un lien.

## The menu

link-menu = Créer un lien
link-menu-ask-site = Cette version de hangman n'a pas son propre site. Tape l'adresse d'une copie du site, comme https://ecole.example/hangman.
link-menu-ask = Tape un nom pour le devoir, comme semaine12.
link-menu-too-long = Ces mots sont trop nombreux pour un lien. Choisis d'abord une leçon plus courte, ou fais un fichier avec Créer un devoir.
link-file-suffix = lien
link-menu-made = Le lien est copié, si ton terminal le permet. Il est aussi sur ton corrigé, avec un code QR et les réponses : { $path }

## A link that the site cannot play

site-refused = Ce lien ne fonctionne pas
site-damaged = Une partie manque ou a été modifiée. Copie le lien en entier, ou demande à ton enseignant de le renvoyer.
site-too-new = Il vient d'un hangman plus récent que ce site. Dis à ton enseignant que le site doit être mis à jour.

## The site's front page

site-about = Le jeu de mots pour ton terminal. Il est gratuit et ne demande aucun compte.
site-for-players = Joue seul ou en équipes, avec des milliers de mots et d'indices.
site-for-learners = Apprends une langue. Les mots que tu rates reviennent.
site-for-teachers = Enseigne avec ta propre liste, et donne le devoir sous forme de lien.
site-try = Essaie quelques mots
site-install = Installe-le sur un ordinateur
site-paste = Colle ceci dans un terminal. Ouvres-en ensuite un autre, et tape hangman.
site-from-source = Lance ceci dans le dossier du code source. Il faut Rust.
site-other-ways = Autres façons d'installer
site-guide = Guide pour les enseignants
site-source = Code source
site-page-language = Langue de cette page
