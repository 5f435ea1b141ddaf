### A model-written translation of words/en/hangman-manual.ftl.

hangman-how-to-play =
    Tape une lettre ou le mot entier, puis Entrée. Une lettre juste apparaît à
    toutes ses places, et un essai faux coûte une vie. Les répétitions et les
    fautes de frappe ne coûtent rien. Pour gagner, finis le mot avec au moins une
    vie.

    Tape ? pour l'indice, qui est gratuit. Ensuite, chaque ? montre une lettre
    et coûte une vie. Tape stop pour quitter. Ctrl-C finit la manche. En plein
    écran, Échap ouvre le menu.

    Avec --spell, tu écris d'abord le mot entier, avec ses accents. Seule cette
    première réponse compte. Si elle est fausse, ou si tu tapes ?, tu proposes
    des lettres pour trouver le mot.
hangman-examples =
    hangman --language fr --vocabulary beginner --clues
      Les premiers mots à apprendre, chacun avec son indice.

    hangman --language en --interface fr --vocabulary beginner --spell --progress my.csv
      Apprends l'anglais depuis le français : dix mots par jour, revus à temps.

    hangman --language fr --topic animaux --picture balloons
      Des animaux, et un dessin plus doux.

    hangman --words mots.csv --rounds all --save-missed revoir.csv
      Une leçon sur la liste de la semaine, qui garde les mots manqués.

    hangman export semaine12.html --language fr --words mots.csv --clues
      Une page web où les élèves jouent à la maison la liste de la semaine.

    hangman --language fr --teams Hiboux,Renards --rounds 10
      Un match de dix mots entre deux équipes.

    hangman --language fr --reverse
      Laisse le programme deviner ton mot.

hangman-heading-classroom = Leçons et matchs
hangman-man-classroom =
    Avec --rounds, les manches se suivent sans question entre elles. À la fin, ou quand tu quittes, le
    programme montre le score et les mots manqués, et propose de les revoir. Le mot sur lequel tu
    quittes ne compte que si tu as déjà fait un essai.

    Avec --save-missed, chaque mot manqué est ajouté, avec son indice et son thème, à un fichier
    CSV, et jamais deux fois. Le fichier est créé au premier mot manqué. Tout fichier que hangman
    n'a pas écrit sous cette forme est refusé.

    Avec --teams, la première équipe commence, et le tour passe après chaque essai qui compte. Une équipe
    marque un point pour chaque place du mot que son essai remplit. Les vies sont partagées. Une lettre
    achetée avec ? ne rapporte rien, et l'équipe garde son tour.

    /undo annule un coup, jusqu'au début de la manche. Dans un match, /pass passe le tour, et
    /points NOM N corrige les points d'une équipe. En plein écran, les touches sont <, > et =.
hangman-heading-spelling = Orthographe
hangman-man-spelling =
    Avec --spell, une manche donne l'indice, la traduction ou la voix, sans cases. Une première
    réponse juste gagne. Après toute autre réponse, ou ?, la manche continue comme d'habitude,
    mais le mot est manqué. Tu vois ensuite où était la faute, et tu écris le mot encore une
    fois. Entrée saute cette étape.

    Les accents, les espaces, les traits d'union et les apostrophes comptent. Les majuscules ne
    comptent pas. Tu peux donner l'article, mais il doit alors être juste. Pour un accent, tape
    un signe après la lettre : e/ donne é, e^ donne ê, u: donne ü, n~ donne ñ et c; donne ç. Le
    jeu montre les signes utiles pour tes mots.

    Un mot sans indice ni voix est montré, puis caché quand tu commences à écrire. Il faut pour
    cela le plein écran. Dans un match, chaque équipe a un mot entier, qui vaut un point.
hangman-heading-learning = Apprendre une langue
hangman-man-learning =
    --language choisit la langue que tu apprends, et --interface celle que tu parles. Si elles sont
    différentes, une traduction vient avec l'indice et après la manche. Un nom est montré avec son
    article.

    Avec --progress, les mots à revoir viennent d'abord, puis les nouveaux, et les autres
    seulement si tu veux continuer. Un mot est dans l'une des cinq boîtes, et revient après 1, 3,
    7, 14 ou 30 jours. Il monte d'une boîte quand il est à revoir et que tu le gagnes sans
    erreur et sans lettre achetée. Avec une ou deux lettres fausses, il reste dans sa boîte.
    Sinon, il retourne dans la première.

    Avec --spell en plus, les nouveaux mots sont présentés avant d'être demandés, 10 par jour au
    plus. Un mot manqué revient jusqu'à ce qu'il soit juste, mais seule la première réponse du
    jour change sa boîte. À partir de la troisième boîte, un nom est demandé avec son article.

    --speak lance espeak-ng sous Linux, say sous macOS et PowerShell sous Windows. /say, ou ! en
    plein écran, répète le mot plus lentement.
hangman-heading-difficulty = Difficulté
hangman-man-difficulty =
    Le score d'un mot augmente avec sa longueur et avec la rareté de ses lettres dans sa langue. Le tiers
    d'une liste aux scores les plus bas est easy, le tiers du milieu est medium, et le reste est hard. Un
    mot facile et court peut rester dur à deviner, car il a peu de lettres à trouver. Pour des mots qu'un
    élève connaît, utilise --vocabulary.

    Aucun mot ne revient avant que tous les mots possibles aient été joués.
hangman-heading-word-lists = Tes propres listes de mots
hangman-man-word-lists =
    Une liste peut être un fichier texte ou CSV, un classeur (.xlsx, .xls, .ods), un .docx, du JSON, du YAML, du Markdown, un
    fichier de KHangMan, un export texte d'Anki ou un dictionnaire Hunspell. Mets un mot ou une expression
    par ligne. Un indice peut suivre dans une deuxième colonne, ou après un tiret ou deux points. Un en-tête
    peut nommer les colonnes Word, Clue et Topic, dans n'importe quel ordre. Dans un classeur à plusieurs
    feuilles, chaque feuille est un thème.

    Dans le menu, Liste de mots montre le fichier sous forme de tableau, à côté des mots qui seront joués.
    Tu peux y dire ce qu'est chaque colonne, ignorer des lignes et enregistrer le résultat en CSV. Pour un
    e-mail, un PDF ou une page web, choisis « Taper ou coller des mots ».

    Quand un fichier peut se lire de plusieurs façons, hangman dit laquelle il a choisie. Change-la avec
    --columns, --header-rows, --sheet ou --separator, et ajoute --list pour voir le résultat. Les lignes ignorées sont signalées.

    Les lettres accentuées comptent comme des lettres simples, sauf si --language en fait des lettres à
    part, comme ñ en espagnol. Les autres alphabets marchent aussi. Un mot a de 2 à 999 lettres, et un
    fichier jusqu'à 16 Mio.
hangman-heading-other-ways = Autres façons de jouer
hangman-man-other-ways =
    On ne peut donner qu'une seule des options --classic, --friend, --daily, --evil et --reverse. Une
    option qui serait sans effet est une erreur.

    Avec --friend, le joueur qui tape le mot peut ajouter un indice après deux points, comme dans
    « loutre: elle nage ».

    Avec --reverse, donne la longueur de ton mot. Réponds à chaque lettre par ses positions (2 5), par le
    modèle (_e__e), ou par no. Tape undo pour annuler une réponse.

    Avec --daily, tous ceux qui ont cette version reçoivent le même mot, pour chaque langue et chaque niveau,
    à la même date locale. Dans la ligne à partager, + est un essai juste, - un essai faux et ? une lettre
    achetée.

    Avec --instant, une touche de lettre joue tout de suite, et Entrée ouvre un champ pour un mot entier.
hangman-man-environment =
    TZ
      Le fuseau horaire dont la date choisit le mot de --daily.
