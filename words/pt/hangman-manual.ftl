### A model-written translation of words/en/hangman-manual.ftl.

hangman-how-to-play =
    Digite uma letra ou a palavra inteira e aperte Enter. Uma letra certa
    aparece em todas as suas posições, e um palpite errado custa uma vida.
    Repetições e erros de digitação não custam nada. Para ganhar, complete a
    palavra antes de ficar sem vidas.

    Digite ? para ver a dica, que é grátis. Depois, cada ? mostra uma letra e
    custa uma vida. Digite stop para sair. Ctrl-C encerra a rodada. Na tela
    cheia, Esc abre o menu.

    Com --spell, você primeiro escreve a palavra inteira, com os acentos. Só
    essa primeira resposta conta. Se errar ou digitar ?, você tenta letras
    para achar a palavra.
hangman-examples =
    hangman --language pt --vocabulary beginner --clues
      As primeiras palavras que se aprendem, cada uma com sua dica.

    hangman --language en --interface pt --vocabulary beginner --spell --progress my.csv
      Aprenda inglês a partir do português: dez palavras por dia, com revisões.

    hangman --language pt --topic animais --picture balloons
      Animais, e um desenho mais suave.

    hangman --words ditado.csv --rounds all --save-missed revisar.csv
      Uma lição com a lista da semana, que salva as palavras erradas.

    hangman export semana12.html --language pt --words ditado.csv --clues
      Uma página web para a turma jogar em casa a lista da semana.

    hangman --language pt --teams Onças,Araras --rounds 10
      Uma disputa de dez palavras entre duas equipes.

    hangman --language pt --reverse
      Deixe o programa adivinhar a sua palavra.
hangman-heading-classroom = Lições e disputas
hangman-man-classroom =
    Com --rounds, uma rodada segue a outra, sem perguntas entre elas. No fim, ou quando você sai, o
    programa mostra o resultado e as palavras erradas, e propõe treiná-las. A palavra em que você
    sai só conta se você já tinha dado algum palpite.

    Com --save-missed, cada palavra errada vai para um arquivo CSV, com sua dica e seu tema, sem
    repetir nenhuma. O arquivo é criado na primeira palavra errada. Qualquer arquivo que o hangman
    não tenha gravado nesse formato é recusado.

    Com --teams, a primeira equipe começa, e a vez passa depois de cada palpite válido. Uma equipe
    ganha um ponto por posição da palavra que o seu palpite preenche. As vidas são de todos. Uma
    letra comprada com ? não dá pontos, e a vez não muda.

    /undo desfaz uma jogada, até o começo da rodada. Em uma disputa, /pass passa a vez, e
    /points NOME N corrige os pontos de uma equipe. Na tela cheia, as teclas são <, > e =.
hangman-heading-spelling = Ortografia
hangman-man-spelling =
    Com --spell, a rodada dá a dica, a tradução ou a voz, sem lacunas. Se a primeira resposta
    estiver certa, você ganha. Após qualquer outra, ou após ?, a rodada segue normalmente, mas
    a palavra conta como errada. Então você vê onde errou e escreve a palavra mais uma vez. Para
    pular isso, é só apertar Enter.

    Acentos, espaços, hifens e apóstrofos contam. Maiúsculas, não. Você pode pôr o artigo, mas
    ele tem que estar certo. Para um acento, digite um sinal depois da letra: e/ dá é, e^ dá
    ê, u: dá ü, n~ dá ñ e c; dá ç. O jogo mostra os sinais de que as suas palavras precisam.

    Uma palavra sem dica e sem voz é mostrada, e some quando você começa a digitar. Isso exige a
    tela cheia. Em uma disputa, cada equipe tem uma palavra inteira, que vale um ponto.
hangman-heading-learning = Aprender um idioma
hangman-man-learning =
    --language escolhe o idioma que você aprende, e --interface, o que você fala. Se forem
    diferentes, a tradução vem com a dica e no fim da rodada. Um substantivo aparece com o seu
    artigo.

    Com --progress, primeiro vêm as palavras para revisar, depois as novas, e as outras só se você
    quiser continuar. Cada palavra fica em uma de cinco caixas, e volta depois de 1, 3, 7, 14 ou 30
    dias. Ela sobe de caixa quando é dia de revisá-la e você a acerta sem erros e sem comprar
    letras. Com uma ou duas letras erradas, fica onde está. Senão, volta para a primeira caixa.

    Com --spell também, as palavras novas são ensinadas antes de serem pedidas, no máximo 10 por
    dia. Uma palavra errada volta até você acertar, mas só a primeira resposta do dia muda a caixa
    dela. A partir da terceira caixa, um substantivo é pedido com o seu artigo.

    --speak usa espeak-ng no Linux, say no macOS e PowerShell no Windows. /say, ou ! na tela cheia,
    repete a palavra mais devagar.
hangman-heading-difficulty = Dificuldade
hangman-man-difficulty =
    O valor de uma palavra sobe com o seu tamanho e com a raridade das suas letras no idioma. O terço
    de uma lista com os valores mais baixos é fácil (easy), o terço do meio é médio (medium) e o
    resto é difícil (hard). Uma palavra curta e fácil ainda pode ser difícil de adivinhar, porque tem
    poucas letras para achar. Para palavras que quem aprende já conhece, use --vocabulary.

    Nenhuma palavra se repete até que todas as que servem tenham sido jogadas.
hangman-heading-word-lists = Suas listas de palavras
hangman-man-word-lists =
    Uma lista pode ser um arquivo de texto ou CSV, uma planilha (.xlsx, .xls, .ods), um .docx, JSON,
    YAML, Markdown, um arquivo do KHangMan, um texto exportado do Anki ou um dicionário do Hunspell.
    Ponha uma palavra ou expressão em cada linha. A dica pode vir em uma segunda coluna, ou depois de
    um traço ou de dois-pontos. Um cabeçalho pode chamar as colunas de Word (palavra), Clue (dica) e
    Topic (tema), em qualquer ordem. Em uma planilha com várias abas, cada aba é um tema.

    No menu, Lista mostra o arquivo como uma tabela, ao lado das palavras que serão jogadas. Ali você
    pode dizer o que é cada coluna, ignorar linhas e salvar o resultado como CSV. Para um e-mail, um
    PDF ou uma página web, escolha "Digitar ou colar palavras".

    Quando um arquivo pode ser lido de mais de um jeito, o hangman diz qual escolheu. Mude isso com
    --columns, --header-rows, --sheet ou --separator, e adicione --list para ver o resultado. Ele
    também avisa das linhas ignoradas.

    Letras com acento contam como letras simples, a menos que --language as trate como letras à
    parte, como o ñ em espanhol. Outros alfabetos também funcionam. Uma palavra tem de 2 a 999
    letras, e um arquivo, até 16 MiB.
hangman-heading-other-ways = Outros jeitos de jogar
hangman-man-other-ways =
    Só se pode usar uma destas opções: --classic, --friend, --daily, --evil ou --reverse. Uma opção
    que não teria efeito é um erro.

    Com --friend, quem digita a palavra pode pôr uma dica depois de dois-pontos, como em
    "lontra: sabe nadar".

    Com --reverse, diga o tamanho da sua palavra. Responda a cada palpite com as posições da letra
    (2 5), com o modelo (_e__e) ou com no. Digite undo para desfazer uma resposta.

    Com --daily, todo mundo com esta versão recebe a mesma palavra, para cada idioma e nível, na
    mesma data local. Na linha para compartilhar, + é um acerto, - é um erro e ? é uma letra comprada.

    Com --instant, cada letra apertada vale na hora, e Enter abre um campo para a palavra inteira.
hangman-man-environment =
    TZ
      O fuso horário cuja data decide a palavra de --daily.
