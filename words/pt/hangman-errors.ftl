### A model-written translation of words/en/hangman-errors.ftl.

hangman-not-a-to-z = { $typed } não vale. Use as letras a-z, ? para pedir ajuda, ou stop.
hangman-not-letters = { $typed } não vale. Use as letras do idioma da palavra, ? para pedir ajuda, ou stop.
hangman-not-a-key = { $typed } não vale. Aperte uma letra, ou Esc para abrir o menu.
hangman-other-commands = sair parar ajuda
hangman-not-a-command = { $typed } não é um comando. Digite stop para sair ou ? para pedir ajuda.
hangman-not-a-command-reverse = { $typed } não é um comando. Digite stop para sair ou undo para voltar.
hangman-not-one-letter = { $typed } não é uma letra só. Aqui se joga letra por letra.
hangman-wrong-length = { $typed } tem { $given } letras. Tente uma letra ou uma palavra de { $wanted }.
hangman-repeat = Você já tentou { $typed }. Tente outra coisa.
hangman-other-answer = { $typed } também serve, mas quero outra palavra.
hangman-wrong-article = { $typed } não começa com o artigo da minha palavra. Digite só a palavra.
hangman-no-help = "?" não dá ajuda neste jogo. Tente uma letra ou a palavra.
hangman-last-life = "?" custaria sua última vida. Tente uma letra ou a palavra.
hangman-not-now = Não precisa de { $typed } agora. É só apertar Enter.
hangman-not-a-command-now = { $typed } não é um comando. Use stop para sair ou Enter para continuar.
hangman-bad-secret = Essa palavra não serve: { $cause }.
hangman-no-move-to-undo = Não há jogada para desfazer.
hangman-no-undo = Só dá para desfazer um palpite em uma lição ou disputa.
hangman-no-match = Não há equipes neste jogo.
hangman-no-such-team = Digite /points, o nome de uma equipe e um número, assim: /points Onças 5

hangman-not-a-length = { $typed } não é um tamanho. Digite um número de { $min } a { $max }.
hangman-not-an-answer = { $typed } não é uma resposta. Digite posições (2 5), um modelo (_e__e), no ou undo.
hangman-contradiction = { $typed } não pode ser: { $cause }. Responda de novo ou digite undo.
hangman-no-such-position = as posições vão de 1 a { $length }
hangman-pattern-length = a palavra tem { $length } letras
hangman-position-taken = você disse que a posição { $position } é { $letter }
hangman-not-said-before = nenhuma resposta pôs { $letter } na posição { $position }
hangman-no-letter-left = não sobra outra letra para as lacunas
hangman-nothing-to-undo = Ainda não há nada para desfazer. Digite o número de letras.
hangman-answers-fit = Todas as suas respostas batem com { $word }. Muito bem!
hangman-misfit-length =
    { $count ->
        [1] Mas { $word } tem 1 letra, e você disse { $said }.
       *[other] Mas { $word } tem { $count } letras, e você disse { $said }.
    }
hangman-misfit-absent = Mas { $word } não tem { $letter }, e você disse { $said }.
hangman-misfit-denied = Mas { $word } tem { $letter } em { $actual }, e você disse que não.
hangman-misfit-moved = Mas { $word } tem { $letter } em { $actual }, e você disse { $said }.

hangman-bad-length = um tamanho deve ser um número inteiro maior que 2
hangman-minimum-of-two = o mínimo indicado deve ser maior que 2; sem a opção, o mínimo é 2
hangman-bad-lives = o número de vidas deve ser um inteiro de 1 a { $most }
hangman-bad-rounds = indique um número de rodadas maior que 0, ou "all"
hangman-bad-points = o número de pontos deve ser um inteiro, 0 ou mais
hangman-bad-value = { $value } não é um dos valores possíveis
hangman-needs-option = --{ $option } não tem efeito sem --{ $needed }
hangman-team-count = indique de { $min } a { $max } nomes, separados por vírgulas, como Onças,Araras
hangman-team-empty = uma das equipes não tem nome
hangman-team-long = { $name } é longo demais; o nome de uma equipe pode ter até { $most } caracteres
hangman-team-twice = duas equipes se chamam { $name }
hangman-min-above-max = o tamanho mínimo, { $min }, é maior que o máximo, { $max }
hangman-instant-needs-screen = --instant precisa da tela cheia, e este jogo seria no modo de linhas
hangman-classic-has-no-picture = --classic não tem desenho, então --picture só pode ser none
hangman-screen-reader-has-no-picture = --screen-reader não tem desenho, então --picture só pode ser none
hangman-friend-has-no-list = --friend não tem lista de palavras, então --rounds precisa de um número
hangman-no-clues = --clues não teria efeito, porque nenhuma destas palavras tem dica
hangman-not-a-file = não há arquivo nem pasta com o nome { $path }

hangman-save-exists = { $path } já existe e não é um arquivo de palavras erradas: { $cause }
hangman-save-failed = não foi possível salvar as palavras erradas em { $path }: { $cause }
hangman-saved =
    { $count ->
        [0] Não houve palavras erradas, então { $path } não foi salvo.
        [1] 1 palavra salva em { $path }.
       *[other] { $count } palavras salvas em { $path }.
    }
hangman-saved-nothing-new = Não houve palavras erradas, então { $path } não mudou.

hangman-progress-failed = não foi possível salvar seu progresso em { $path }: { $cause }
hangman-progress-bad-box = na linha { $line }, a caixa { $text } não é um número de 1 a 5
hangman-file-named-twice = { $path } foi indicado para dois usos, e um estragaria o outro; escolha dois nomes
hangman-record-not-a-file = isso não é o nome de um arquivo
hangman-record-full = ele passaria do limite de { $mib } MiB; apague algumas linhas ou escolha outro nome
hangman-record-not-unicode = ele não foi salvo como UTF-8, e os acentos poderiam ser lidos errado; abra-o no programa de planilhas, escolha "Salvar como" e depois "CSV UTF-8"
hangman-record-no-header = a linha 1 deve ter as colunas { $columns }; se for outro tipo de arquivo, escolha outro nome
hangman-record-holds-progress = é um arquivo de progresso; escolha outro nome
hangman-progress-ambiguous-date = na linha { $line }, a data { $text } não mostra qual número é o dia e qual é o mês; escreva as datas com o ano primeiro, como em 2027-01-31
hangman-progress-bad-date = na linha { $line }, { $text } não é uma data; escreva como em 2027-01-31
hangman-no-voice-on-linux = para ouvir as palavras, instale { $program }; no Debian ou no Ubuntu, digite: sudo apt install { $program }
hangman-no-voice = para ouvir as palavras, { $program } deve estar instalado em uma pasta do PATH
hangman-nothing-to-say = não há palavra para falar agora; as palavras são faladas com --speak before ou --speak after
