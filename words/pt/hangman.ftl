### A model-written translation of words/en/hangman.ftl.

hangman-guess = Palpite: { $guess }
hangman-word = Palavra: { $word }
hangman-lives = Vidas: { $lives }
hangman-attempts = Tentativas: { $lives }
hangman-right = Acertos: { $list }
hangman-wrong = Erros: { $list }
hangman-revealed = A palavra era "{ $word }".
hangman-written = Escreve-se: { $word }
hangman-meaning = Significado: { $clue }
hangman-clue = Dica: { $clue }
hangman-topic = Tema: { $topic }
hangman-translation = Tradução: { $text }
hangman-in-english = Em inglês: { $text }
hangman-same-in-english = igual em inglês
hangman-same-in-this-language = igual em português
hangman-same-in-both = igual nos dois idiomas
hangman-with-article = Com o artigo: { $word }
hangman-stopped = JOGO ENCERRADO
hangman-program-guess = Meu palpite: { $letter }
hangman-program-won = Ganhei!
hangman-program-lost = Perdi.
hangman-round = Rodada: { $round } de { $total }
hangman-score = Resultado: { $won } de { $played }
hangman-missed = Erradas: { $words }
hangman-turn = Vez: { $team }
hangman-points = Pontos: { $points }
hangman-winner = Vitória: { $team }
hangman-draw = Empate: { $teams }
hangman-solved-by = Acerto de: { $team }
hangman-friend-score = Jogador { $player }: { $won } de { $played }
hangman-due-today = Para revisar hoje: { $due }. Novas: { $new }.
hangman-due-tomorrow = Para revisar amanhã: { $due }.

hangman-title = Forca
hangman-title-balloons = Balões
hangman-opening =
    Tente uma letra ou a palavra inteira.
    Digite ? para ajuda ou stop para sair.
hangman-opening-classic =
    Adivinhe a palavra, letra por letra.
    Digite ? para ajuda ou stop para sair.
hangman-opening-evil =
    Minha palavra muda, mas nunca minto.
    Tente uma letra ou a palavra inteira. Digite stop para sair.
hangman-opening-reverse =
    Pense em uma palavra, e eu adivinho.
    Digite undo para voltar ou stop para sair.
hangman-opening-friend =
    Digite uma palavra para outra pessoa.
    Você pode pôr uma dica, assim: lontra: sabe nadar
hangman-opening-instant =
    Cada letra apertada é um palpite.
    Para sair, abra o menu com Esc.
hangman-opening-screen-reader =
    Tente uma letra ou a palavra inteira. Digite ? para a dica grátis ou, se não houver, uma letra em troca de uma vida.
    Digite /help para as instruções, /board para ouvir o jogo de novo ou stop para sair.
hangman-invitation = Aperte Tab para mais: uma palavra malvada que muda, ou eu adivinho a sua.
hangman-invitation-short = Tab: outros jeitos de jogar
hangman-line-invitation = Experimente também as opções --evil e --reverse. /help explica mais.
hangman-line-lesson = /undo desfaz um palpite.
hangman-line-match = /undo desfaz um palpite, /pass passa a vez e /help explica mais.
hangman-line-say = /say repete a palavra.
hangman-friend-guesses = O jogador { $giver } dá a palavra, e o { $guesser } adivinha.
hangman-ask-guess = Seu palpite:
hangman-ask-key = Aperte uma letra:
hangman-ask-secret = Palavra secreta (oculta):
hangman-ask-length = Quantas letras ela tem?
hangman-ask-answer = Onde? (2 5, _e__e ou no)
hangman-ask-players-word = Qual era a palavra?
hangman-ask-next-round = Aperte Enter para outra palavra.
hangman-ask-practise = Treinar as erradas? (s/n)
hangman-ask-go-on = Nada mais por hoje. Continuar? (s/n)
hangman-dealt =
    { $count ->
        [1] A palavra tem 1 letra.
       *[other] A palavra tem { $count } letras.
    }
hangman-hit =
    { $count ->
        [1] Sim, { $letter } aparece 1 vez.
        [2] Sim, { $letter } aparece 2 vezes.
       *[other] Sim, { $letter } aparece { $count } vezes.
    }
hangman-miss = Não, não tem { $letter }.
hangman-right-word = Sim, a palavra é essa.
hangman-wrong-word = Não, não é { $word }.
hangman-price-clue = ? mostra uma dica grátis.
hangman-price-letter = ? mostra uma letra e custa uma vida.
hangman-bought = Por uma vida: a palavra tem a letra { $letter }.
hangman-gave-up = Fim da rodada.
hangman-undone = Essa resposta foi desfeita.
hangman-move-undone = A última jogada foi desfeita.
hangman-copied = Copiado, se o seu terminal permitir.
hangman-last-word = A última palavra era "{ $word }".
hangman-body-parts = Boca, Nariz, Olho esquerdo, Olho direito, Cabeça, Pescoço, Corpo, Braço esquerdo, Braço direito, Perna esquerda, Perna direita
hangman-daily = { $title } { $date }, { $level }: { $outcome } [{ $moves }]
hangman-daily-won = acertei, com { $left } de { $lives } vidas sobrando
hangman-daily-lost = não acertei

hangman-spelled = Letra por letra: { $word }
hangman-blank = lacuna
hangman-space = espaço
hangman-hyphen = hífen
hangman-apostrophe = apóstrofo
hangman-nothing = nenhum
hangman-life-lost = Você perde uma vida.
hangman-fills =
    { $count ->
        [1] Está na posição { $positions }.
       *[other] Está nas posições { $positions }.
    }

hangman-way-normal = normal
hangman-way-classic = clássico
hangman-way-friend = em dupla
hangman-way-daily = palavra do dia
hangman-way-evil = malvado
hangman-way-reverse = ao inverso
hangman-level-easy = fácil
hangman-level-medium = médio
hangman-level-hard = difícil
hangman-vocabulary-beginner = iniciante
hangman-vocabulary-everyday = cotidiano
hangman-vocabulary-advanced = avançado

hangman-key-menu = Esc: menu
hangman-key-clear = Esc: limpar
hangman-key-guess = Enter: tentar
hangman-key-clue = ?: dica grátis
hangman-key-letter = ?: letra, 1 vida
hangman-key-word = Enter: palavra
hangman-key-confirm = Enter: aceitar
hangman-key-next = Enter: próxima
hangman-keys-finished = Enter: sair
hangman-key-stop = stop: sair
hangman-key-quit = Ctrl-C: sair
hangman-key-end-round = Ctrl-C: fim da rodada
hangman-key-absent = no: não tem
hangman-key-undo = <: desfazer
hangman-key-pass = >: passar
hangman-key-points = =: pontos
hangman-key-say = !: ouvir
hangman-key-copy = c: copiar
hangman-key-ways = Tab: mais jogos
hangman-keys-scroll = ↑↓: rolar
hangman-key-again = s: de novo
hangman-key-not-again = n: sair
hangman-key-practise = s: treinar
hangman-key-no = n: não
hangman-key-go-on = s: continuar

hangman-about = Adivinhe a palavra antes de ficar sem vidas
hangman-group-ways = Jeitos de jogar
hangman-group-words = Escolher palavras
hangman-group-own-list = Sua lista
hangman-group-round = Cada rodada
hangman-group-classroom = Lições, disputas e revisão
hangman-help-file = Sua lista de palavras. É o mesmo que --words
hangman-help-difficulty = A raridade das letras. Padrão: medium, ou todos os níveis com --topic, --vocabulary, --words ou --list
hangman-help-topic = Jogar com as palavras de um tema. Repita a opção para mais temas. Estes nomes valem em todos os idiomas incluídos; sua lista tem os dela
hangman-help-min = Só palavras de N letras ou mais. N é 3 ou mais
hangman-help-max = Só palavras de N letras ou menos. N é 3 ou mais
hangman-help-lives = Vidas em cada rodada, de 1 a 10. Padrão: 10
hangman-help-clues = Mostrar a dica de cada palavra desde o começo
hangman-help-words = Jogar com a sua lista de palavras: um arquivo de texto, uma planilha ou cartões de estudo exportados
hangman-help-in-order = Jogar a sua lista em ordem, desde o começo
hangman-help-list = Mostrar as palavras que as outras opções permitem, com nível, tema e dica
hangman-help-rounds = Jogar uma lição de N rodadas. Ela termina com um resultado. Com "all", cada palavra sai uma vez
hangman-help-save-missed = Adicionar as palavras erradas de uma lição a um arquivo CSV, que serve para --words
hangman-help-teams = Jogar uma disputa. Indique de duas a seis equipes, como Onças,Araras
hangman-help-classic = O jogo curto: uma rodada, letra por letra, 11 tentativas
hangman-help-friend = Adivinhar a palavra secreta de outra pessoa
hangman-help-daily = Jogar a palavra do dia, com uma linha para compartilhar
hangman-help-evil = A palavra muda para fugir dos seus palpites
hangman-help-reverse = O programa adivinha a sua palavra
hangman-help-instant = Na tela cheia, dar um palpite com uma só tecla
hangman-help-hide-topic = Não mostrar o tema de cada palavra como ajuda grátis
hangman-help-speak = Falar a palavra em voz alta: antes da rodada, como ditado, ou depois. Usa o programa de voz do sistema
hangman-help-progress = Salvar suas palavras neste arquivo CSV e repetir cada uma no dia de revisá-la
hangman-help-picture = O desenho que mostra suas vidas. Padrão: gallows. Com none, o jogo usa o modo de linhas e soletra a palavra
hangman-help-vocabulary = Em que fase se aprende a palavra
hangman-help-columns = O que há nas colunas da sua lista, em ordem: word, clue, topic ou skip, separados por vírgulas. Ou words, se cada célula for uma palavra
hangman-help-separator = O texto entre as colunas da sua lista, ou newline, space, tab ou none
