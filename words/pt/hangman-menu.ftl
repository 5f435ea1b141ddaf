### A model-written translation of words/en/hangman-menu.ftl.

hangman-menu = Menu
hangman-menu-classic = Jogo clássico
hangman-menu-word-list = Lista
hangman-menu-in-order = Em ordem
hangman-menu-topic = Tema
hangman-menu-vocabulary = Vocabulário
hangman-menu-level = Letras
hangman-menu-lives = Vidas
hangman-menu-picture = Desenho
hangman-menu-clues = Ver dicas
hangman-menu-lesson = Lição
hangman-menu-save-missed = Salvar as erradas
hangman-menu-match = Disputa
hangman-menu-language = Eu aprendo
hangman-menu-interface = Eu falo
hangman-menu-shortest = Menor palavra
hangman-menu-longest = Maior palavra
hangman-menu-show-topic = Ver o tema
hangman-menu-instant = Jogar sem Enter
hangman-menu-speak = Falar a palavra
hangman-menu-progress = Salvar progresso
hangman-menu-seed = Número do jogo

hangman-menu-on = sim
hangman-menu-off = não
hangman-menu-all = tudo
hangman-menu-built-in = incluída
hangman-menu-gallows = forca
hangman-menu-balloons = balões
hangman-menu-all-words = a lista toda
hangman-menu-rounds =
    { $count ->
        [1] 1 rodada
       *[other] { $count } rodadas
    }
hangman-menu-teams = { $count } equipes
hangman-menu-topics = { $count } temas
hangman-menu-letters = { $count } letras
hangman-menu-any-length = sem limite
hangman-menu-random = ao acaso
hangman-menu-speak-before = antes, ditado
hangman-menu-speak-after = após a rodada
hangman-menu-missed-file = revisar.csv
hangman-menu-progress-file = progresso.csv

hangman-menu-resume = Voltar ao jogo
hangman-menu-way = Outros jeitos de jogar
hangman-menu-learn = Aprender palavras
hangman-menu-class = Dar uma aula
hangman-menu-settings = Ajustes
hangman-menu-help = Ajuda
hangman-menu-quit = Sair
hangman-menu-more = Mais ajustes
hangman-menu-same-game = Comando deste jogo
hangman-menu-type-it = Digitar...
hangman-menu-several-topics = Escolher vários...
hangman-menu-undo = Desfazer a última jogada
hangman-menu-pass = Passar a vez
hangman-menu-points = Corrigir os pontos
hangman-menu-add-point = Somar um ponto
hangman-menu-take-point = Tirar um ponto
hangman-menu-end-lesson = Encerrar esta lição?
hangman-menu-end-match = Encerrar esta disputa?
hangman-menu-keep-playing = Não, voltar
hangman-menu-end-it = Sim, parar
hangman-menu-folder-up = Subir uma pasta
hangman-menu-folder-home = Ir à sua pasta pessoal
hangman-menu-type-path = Digitar caminho...
hangman-menu-use-built-in = Usar as palavras incluídas

hangman-menu-team-names = Onças, Araras, Lobos, Tucanos, Botos, Corujas
hangman-menu-next-round = As mudanças valem na próxima rodada.
hangman-menu-command = Mesmo jogo: { $command }
hangman-menu-ask-rounds = Quantas rodadas?
hangman-menu-ask-teams = Digite de 2 a 6 nomes, separados por vírgulas.
hangman-menu-ask-file = Digite um nome para o arquivo. Ele será salvo no caminho abaixo.
hangman-menu-ask-length = Quantas letras?
hangman-menu-ask-seed = Digite um número. O mesmo número dá as mesmas palavras na mesma ordem.
hangman-menu-ask-points = Quantos pontos para { $team }?
hangman-menu-about-language = O idioma das palavras e das dicas
hangman-menu-about-interface = O idioma das mensagens, e também o das traduções das palavras
hangman-menu-ask-path = Digite o caminho de um arquivo ou pasta, ou arraste-o para esta janela.
hangman-menu-help-text =
    Com o mouse, clique em uma letra para jogá-la. As teclas da linha de baixo também são botões.

    Uma lição tem um número fixo de rodadas. Ela termina com o resultado e as palavras erradas,
    que depois você pode treinar.

    Em uma disputa, as equipes se revezam e dividem as vidas. Uma equipe ganha um ponto por
    posição da palavra que o seu palpite preenche.

    Em uma lição ou disputa, < desfaz a última jogada. Em uma disputa, > passa a vez e = corrige
    os pontos.

    Aumente a janela para ver o desenho e as letras maiores.
hangman-other-games = Este jogo vem com mais dois: tictactoe e battleship.
hangman-commands =
    /board mostra o jogo de novo.
    /undo desfaz a última jogada de uma lição ou disputa.
    /pass passa a vez para a próxima equipe.
    /points Onças 5 corrige os pontos de uma equipe.
    /say repete a palavra, com --speak.
    Comece com --evil para uma palavra que muda, ou com --reverse para eu adivinhar a sua.

hangman-key-choose = Enter: escolher
hangman-key-back = Esc: voltar
hangman-key-move = ↑↓: mover

hangman-learn-what = O que você quer aprender?
hangman-learn-from = Que idioma você fala?
hangman-learn-with = Onde salvar o seu progresso?
hangman-learn-own-list = Minha lista...
hangman-learn-settings = Ajustes para aprender
hangman-learn-stop = Parar de aprender e só jogar
hangman-learn-about-built-in = Algumas palavras novas por dia, as mais úteis primeiro
