### A model-written translation of words/en/battleship.ftl.

battleship-you-fire = Você atira em { $cell }: { $result }.
battleship-computer-fires = O computador atira em { $cell }: { $result }.
battleship-miss = água
battleship-hit = acertou
battleship-sunk-ship = { $ship } afundado
battleship-placed-twice = O { $ship } já está no tabuleiro.
battleship-wins = { $name } ganhou!
battleship-named-fires = { $name } atira em { $cell }: { $result }.
battleship-listening = Disponível em { $url }

battleship-title = Batalha naval
battleship-carrier = Porta-aviões
battleship-battleship = Encouraçado
battleship-cruiser = Cruzador
battleship-submarine = Submarino
battleship-destroyer = Destróier
battleship-other-ship-names =
    { $ship ->
        [carrier] porta-avião
        [battleship] couraçado
        [destroyer] contratorpedeiro
       *[other] { $ship }
    }
battleship-ship-letters = P E C S D
battleship-sized-ship = { $ship } ({ $length })
battleship-across = horizontal
battleship-down = vertical
battleship-easy = fácil
battleship-medium = média
battleship-hard = difícil
battleship-your-sea = Seu mar
battleship-computers-sea = Mar do computador
battleship-sunk = afundado
battleship-player = Jogador { $number }
battleship-named-sea = Mar de { $name }

battleship-opening =
    Digite "place carrier a1 across" ou "random". Para atirar, digite uma
    casa, como b7. Digite "help" para ver os comandos, ou "stop" para sair.
battleship-commands =
    place carrier a1 across   Colocar navio: across horizontal, down vertical
    remove carrier            Retirar um navio, antes do primeiro tiro
    random                    Colocar ao acaso os navios que faltam
    b7, 7b ou fire b7         Atirar em uma casa, de A1 a J10
    board                     Mostrar os dois mares
    row 7                     Descrever uma linha dos dois mares
    help                      Mostrar esta lista
    stop ou quit              Sair
battleship-legend =
    No mar, . é sem tiro, o é tiro na água, X é acerto e # é afundado.
    P é Porta-aviões (carrier), E Encouraçado (battleship),
    C Cruzador (cruiser), S Submarino (submarine) e D Destróier (destroyer).
battleship-ask-place = Ponha um navio:
battleship-ask-fire = Seu tiro:
battleship-began = Coloque seus 5 navios.
battleship-placed = { $ship } fica em { $position }.
battleship-removed = { $ship } retirado.
battleship-fleet-ready = Sua frota está pronta. Você começa.
battleship-to-place = Faltam: { $ships }
battleship-yours-afloat = Você: { $ships }
battleship-computers-afloat = Rival: { $ships }
battleship-no-ships = todos a pique
battleship-level-changed = Agora a dificuldade é { $level }.
battleship-tally =
    { $shots ->
        [1] 1 tiro
       *[other] { $shots } tiros
    }, { $hits ->
        [1] 1 acerto
       *[other] { $hits } acertos
    }
battleship-summary = Você: { $yours }. Computador: { $computers }.
battleship-how-to-answer = Digite s para jogar de novo ou n para sair.

battleship-ask-name = Jogador { $number }, seu nome:
battleship-keep-name = Digite um nome, ou só aperte Enter para ser { $name }.
battleship-look-away = { $name }, coloque seus cinco navios. { $other }, não olhe!
battleship-ask-named-place = { $name }, ponha um navio:
battleship-fleet-placed = Sua frota está pronta.
battleship-ask-hide = Esconda-a com Enter.
battleship-both-may-look = Agora todo mundo pode olhar. { $name } começa.
battleship-ask-named-fire = { $name }, seu tiro:
battleship-named-afloat = { $name }: { $ships }
battleship-named-summary = { $first }: { $first_tally }. { $second }: { $second_tally }.
battleship-score = Placar: { $first_wins } para { $first }, { $second_wins } para { $second }

battleship-describe-sea = { $sea }:
battleship-describe-ship = { $ship }, de { $first } a { $last }: { $state }.
battleship-describe-not-hit = sem danos
battleship-describe-hit-at = atingido em { $cells }
battleship-describe-computers-misses =
    { $count ->
        [1] O computador errou uma vez.
       *[other] O computador errou { $count } vezes.
    }
battleship-describe-hits = Seus acertos em navios que não afundaram: { $cells }.
battleship-describe-misses = Seus tiros na água na linha { $row }: { $cells }.
battleship-describe-no-shots = Você ainda não atirou.
battleship-describe-hits-taken = Acertos nos seus navios que não afundaram: { $cells }.
battleship-describe-struck = É o seu { $ship }.
battleship-describe-row = { $sea }, linha { $row }: { $cells }.
battleship-describe-empty-row = { $sea }, linha { $row }: nada à vista.

battleship-ship-off-board = { $typed } deixa o { $ship } fora do tabuleiro. As { $length } casas devem ficar entre A1 e J10.
battleship-overlap = { $typed } põe o { $ship } sobre o { $other }. Navios podem se tocar, mas não dividir uma casa.
battleship-not-placed = O { $ship } não está no tabuleiro, então não dá para retirá-lo.
battleship-battle-begun = Os navios não se movem após o primeiro tiro.
battleship-ships-missing = Coloque todos os navios primeiro. Faltam: { $ships }.
battleship-shot-off-board = { $typed } está fora do tabuleiro. As colunas são A-J e as linhas, 1-10.
battleship-shot-twice = Você já atirou em { $cell }. Escolha outra casa.
battleship-game-over = O jogo acabou.
battleship-not-now = Não dá para fazer isso agora.
battleship-not-a-command = { $typed } não é um comando. Digite uma casa, como b7, ou "help".
battleship-not-a-cell = { $typed } não é uma casa. Digite uma coluna A-J e uma linha 1-10, como em "fire b7".
battleship-not-a-placement = { $typed } não coloca nada. Digite navio, casa e across ou down, como em "place carrier a1 across".
battleship-not-a-ship = { $typed } não é um navio. Digite porta-aviões, encouraçado, cruzador, submarino ou destróier.
battleship-not-a-row = { $typed } não é uma linha. Digite um número de 1 a 10, como em "row 7".
battleship-not-a-name = { $typed } não serve como nome. Use até { $max } letras, números ou espaços.
battleship-name-taken = O nome { $typed } já está em uso. Escolha outro.
battleship-not-a-choice = Digite um número de 1 a { $count }, não { $typed }.

battleship-choose-cell = Escolha uma casa e aperte Enter.
battleship-screen-keys =
    Afunde os cinco navios para ganhar.
    Setas ou b7     Escolher uma casa
    Enter, clique   Colocar ou atirar
    /, clique dir.  Girar o navio
    Tab             Escolher outro navio
                    ou ver o outro mar
    random ou *     Colocar o resto ao acaso
    <               Retirar um navio
    Esc             Abrir o menu
    stop            Sair
    o água  X acerto  # afundado  ! não cabe

battleship-key-place-rest = *: sortear
battleship-key-turn = /: girar
battleship-key-menu = Esc: menu
battleship-key-help = ?: ajuda
battleship-key-place = Enter: colocar
battleship-key-fire = Enter: atirar
battleship-key-next = Tab: próximo
battleship-key-remove = <: retirar
battleship-key-switch-sea = Tab: outro mar
battleship-key-again = s: de novo
battleship-key-quit = n: sair
battleship-key-choose = Enter: escolher
battleship-key-back = Esc: voltar
battleship-key-confirm = Enter: aceitar
battleship-key-hide = Enter: esconder

battleship-menu-title = Menu do jogo
battleship-menu-back = Voltar ao jogo
battleship-menu-new-game = Novo jogo
battleship-menu-help = Ajuda
battleship-menu-difficulty = Dificuldade
battleship-menu-two-players = Jogar com outra pessoa
battleship-menu-computer = Contra o computador
battleship-menu-language = Idioma
battleship-menu-quit = Sair
battleship-ask-new-game = Desistir deste jogo e começar outro? (s/n)
battleship-ask-quit = Você quer sair? (s/n)
battleship-ask-choice = Sua escolha:

battleship-about = Afunde a frota rival antes que afundem a sua
battleship-heading-opponent = Rival
battleship-help-vs = Contra quem jogar: o computador ou outra pessoa no mesmo teclado
battleship-help-difficulty = A pontaria do computador
battleship-help-serve = Jogar em um navegador, só neste computador
battleship-help-port = A porta do servidor. 0 escolhe uma livre
battleship-help-no-open = Não abrir o navegador
battleship-bad-port = uma porta é um número inteiro de 0 a { $most }
battleship-how-to-play =
    Esconda cinco navios no seu mar: Porta-aviões (carrier, 5 casas),
    Encouraçado (battleship, 4), Cruzador (cruiser, 3), Submarino (submarine, 3)
    e Destróier (destroyer, 2). Eles podem se tocar. Depois, cada lado atira
    na sua vez. Um navio afunda quando todas as suas casas são atingidas, e
    ganha quem afundar os cinco primeiro.

    Na tela cheia, use as setas e Enter, ou o mouse. Aperte ? para ver a
    ajuda. No modo de linhas, digite "place carrier a1 across" ou "random", e
    depois casas como b7.
battleship-examples =
    battleship --language pt -d hard
      Jogar contra o computador mais forte.

    battleship --language pt --vs human
      Jogar com outra pessoa no mesmo teclado.

    battleship serve --language pt
      Jogar em um navegador.

    battleship --language pt --plain --seed 7
      Jogar no modo de linhas. A mesma semente dá o mesmo jogo.

    battleship --language pt --screen-reader
      Jogar sem desenhos. Digite "board" para ouvir como está o jogo.

battleship-heading-typing = Comandos digitados
battleship-man-typing =
    Funcionam no modo de linhas e na tela cheia. Aperte Enter depois de cada um.
    As colunas vão de A a J e as linhas, de 1 a 10. A1 fica no alto, à esquerda.

    place carrier a1 across
      Colocar um navio a partir da primeira casa, para a direita (across) ou
      para baixo (down).

    remove carrier
      Retirar um navio, antes do primeiro tiro.

    random
      Colocar ao acaso os navios que faltam.

    b7, 7b, fire b7
      Atirar em uma casa.

    board
      Mostrar os dois mares. Com --screen-reader, descrevê-los com palavras.

    row 7
      Descrever uma linha com palavras.

    help
      Mostrar a ajuda.

    stop, quit
      Sair.
battleship-heading-keys = Teclas
battleship-man-shortcuts =
    Setas
      Mover o cursor na tela cheia. Digitar uma casa, como b7, também o move.

    Enter, Espaço, clique
      Colocar um navio ou atirar. Se o cursor está oculto, Enter só o mostra.

    /, clique com o botão direito
      Girar o navio que você está colocando.

    Tab
      Escolher outro navio. Na batalha, ver o outro mar, se só couber um.

    Asterisco (*)
      Colocar ao acaso os navios que faltam.

    <, Menos (-), Backspace
      Retirar um navio, antes do primeiro tiro. Você também pode clicar nele.

    Esc
      Apagar o que você digitou, voltar ou abrir o menu.

    ?
      Ver a lista de teclas.
battleship-heading-two = Duas pessoas
battleship-man-two =
    Com --vs human, duas pessoas dividem o teclado. Cada uma dá um nome e coloca
    sua frota enquanto a outra não olha. Depois, os dois mares só mostram tiros e
    navios afundados, então todo mundo pode olhar. O próximo jogo mantém o placar,
    e quem perdeu atira primeiro.
battleship-heading-computer = O computador
battleship-man-computer =
    Em todos os níveis, o computador só sabe o resultado dos próprios tiros.

    easy
      Atira ao acaso.

    medium
      Procura em casas alternadas, como no xadrez, e segue a linha dos acertos.

    hard
      Calcula onde cada navio deve estar e planeja a busca. Ele percebe se você
      esconde seus navios nas bordas.
battleship-heading-web = Página web
battleship-man-web =
    battleship serve só atende em 127.0.0.1, e Ctrl-C o encerra. Escolha a
    dificuldade na página. Os jogos ficam na memória do servidor: recarregar a
    página mantém o seu jogo, e parar o servidor encerra todos. Depois de 10.000
    jogos, ele descarta o que está parado há mais tempo.
