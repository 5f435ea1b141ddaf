### A model-written translation of words/en/tictactoe.ftl.

tictactoe-computer = Computador
tictactoe-guest = Jogador { $number }
tictactoe-computer-plays = O computador joga { $cell }.
tictactoe-won = { $name } ganhou!
tictactoe-tie = Empate.
tictactoe-total = Vitórias: { $wins }

tictactoe-title = Jogo da velha
tictactoe-menu-start = Menu inicial
tictactoe-menu-second = Quem é o jogador 2?
tictactoe-menu-unknown = O que você quer fazer?
tictactoe-menu-main = Menu principal
tictactoe-menu-opponent = Contra quem você joga?
tictactoe-menu-level = Qual é o nível do computador?
tictactoe-menu-board = Qual tabuleiro?
tictactoe-menu-mark = Qual marca o jogador 1 quer?
tictactoe-menu-game = Menu do jogo
tictactoe-menu-after = E agora?
tictactoe-choice-play-now = Jogar agora
tictactoe-choice-log-in = Entrar
tictactoe-choice-register = Criar uma conta
tictactoe-choice-play-as-guest = Jogar sem conta
tictactoe-choice-two-guests = Jogo rápido a dois, sem conta
tictactoe-choice-quit = Sair
tictactoe-choice-try-again = Tentar de novo
tictactoe-choice-back = Voltar
tictactoe-choice-guest = Alguém sem conta
tictactoe-choice-computer = O computador
tictactoe-choice-start = Começar o jogo
tictactoe-choice-instructions = Ler as instruções
tictactoe-choice-win-count = Ver as vitórias
tictactoe-choice-log-out = Sair da conta
tictactoe-choice-start-menu = Menu inicial
tictactoe-choice-again = Outra vez
tictactoe-choice-resume = Voltar ao jogo
tictactoe-choice-new-game = Novo jogo
tictactoe-choice-help = Ajuda
tictactoe-choice-yes = Sim
tictactoe-choice-no = Não
tictactoe-choice-human = Outra pessoa
tictactoe-choice-random = Computador: ao acaso (fácil)
tictactoe-choice-casual = Computador: calmo (médio)
tictactoe-choice-unbeatable = Computador: invencível (difícil)
tictactoe-choice-board = { $side }x{ $side }, { $run } em linha
tictactoe-choice-any-mark = Quem começa é { $mark }

tictactoe-title-log-in = Jogador { $number }: entrar
tictactoe-title-register = Jogador { $number }: nova conta
tictactoe-title-name = Jogador { $number }: qual é o seu nome?
tictactoe-title-username = Seu usuário será { $name }.
tictactoe-title-email = Seu e-mail será { $email }.
tictactoe-title-leave = Este jogo ainda não acabou.
tictactoe-title-sheet = Procurando na planilha...
tictactoe-title-instructions = Instruções
tictactoe-title-win-count = Vitórias
tictactoe-note-guest = Ou só aperte Enter para jogar sem conta.
tictactoe-note-log-in = Digite seu usuário ou seu e-mail, ou só aperte Enter para voltar.
tictactoe-note-email = Digite seu e-mail, ou só aperte Enter para voltar.
tictactoe-note-username = Escolha de 2 a 20 letras ou números, ou só aperte Enter para voltar.
tictactoe-note-name = É só apertar Enter para ser { $name }.
tictactoe-ask-choice = Escolha 1-{ $last }:
tictactoe-ask-choice-or = Escolha 1-{ $last } (Enter = { $usual }):
tictactoe-ask-log-in = Usuário ou e-mail:
tictactoe-ask-email = E-mail:
tictactoe-ask-username = Usuário:
tictactoe-ask-name = Nome:
tictactoe-ask-confirm = Está certo? (s/n)
tictactoe-ask-leave = Deixar o jogo? (s/n)
tictactoe-ask-back = Aperte Enter para voltar.
tictactoe-ask-enter = Aperte Enter para ir ao menu principal.
tictactoe-ask-move = { $name } ({ $mark }), jogue:
tictactoe-ask-column = Qual coluna da linha { $row }?

tictactoe-instructions =
    Na sua vez, ponha sua marca, X ou O, em uma casa livre. Ganha quem fizer
    três em linha no 3x3, ou quatro no 5x5: na horizontal, vertical ou
    diagonal. Um tabuleiro cheio sem nenhuma linha é empate.

    Digite a coluna e a linha de uma casa, como b3, 3b ou B 3.
    undo desfaz uma jogada, board mostra o tabuleiro e help, este texto.
    Digite stop ou quit para sair.
tictactoe-instructions-screen = Você também pode usar as setas e Enter, ou clicar. Esc volta ou abre o menu.
tictactoe-instructions-examples = No tabuleiro pequeno, X está em B3. No grande, X ganhou.
tictactoe-greeting = Olá, { $name }!
tictactoe-registered = A conta { $name } foi criada.
tictactoe-no-account = Nenhuma conta tem o e-mail { $email }.
tictactoe-no-username = Nenhuma conta tem o usuário { $name }.
tictactoe-just-taken = Alguém acabou de pegar esse usuário ou e-mail. Comece de novo.
tictactoe-logged-out = Você saiu da conta.
tictactoe-tossed = Por sorteio, { $name } começa com { $mark }.
tictactoe-starts = { $name } começa com { $mark }.
tictactoe-winning-line = Linha: { $cells }
tictactoe-undone = Desfeito: { $cells }.
tictactoe-uncounted = Após desfazer, ganhar não conta.
tictactoe-unrecorded = { $name } fez linha, mas a vitória não foi salva.
tictactoe-summary = O jogo teve { $moves } jogadas. Vitórias: { $first_wins } de { $first }, { $second_wins } de { $second }.
tictactoe-wins =
    { $count ->
        [1] 1 vitória
       *[other] { $count } vitórias
    }
tictactoe-tally =
    { $count ->
        [1] { $name }: 1 vitória
       *[other] { $name }: { $count } vitórias
    }
tictactoe-tally-unsaved =
    { $count ->
        [1] { $name }: 1 vitória (não salva)
       *[other] { $name }: { $count } vitórias (não salvas)
    }

tictactoe-empty-board = O tabuleiro está vazio. Ele tem colunas de A a { $column } e linhas de 1 a { $row }, e ganha quem fizer { $run } em linha. Digite board para ouvir como está o jogo, ou help para as regras.
tictactoe-played = { $name } joga em { $cell }.
tictactoe-position-row = Linha { $row }: { $cells }.
tictactoe-position-free = { $cell } livre
tictactoe-position-last = A última jogada foi { $cell }.
tictactoe-position-mark = { $name } é { $mark }.

tictactoe-enter-no-move = Escolha antes uma casa, como B2.
tictactoe-enter-no-choice = Digite 1 para outra vez ou 4 para sair.
tictactoe-not-a-choice = { $typed } não é uma opção. Digite um número de 1 a { $last }.
tictactoe-not-a-cell = { $typed } não é uma casa. Digite letra e número, de A1 a { $last }.
tictactoe-not-a-column = { $typed } não é uma coluna. Digite uma letra de A a { $last }.
tictactoe-off-board = { $typed } fica fora. Há colunas de A a { $column } e linhas de 1 a { $row }.
tictactoe-occupied = { $cell } está ocupada. Escolha uma livre.
tictactoe-nothing-to-undo = Ainda não há jogada para desfazer.
tictactoe-too-late-to-undo = Tarde demais: o jogo acabou.
tictactoe-unexpected = Não dá para fazer isso agora.
tictactoe-other-player = { $typed } já está jogando. Escolha outra pessoa.
tictactoe-unsaved-wins = Se sair da conta, você perde as vitórias não salvas. Escolha 4 para confirmar.
tictactoe-guests-unsaved-wins = Se voltar, você perde as vitórias. Escolha 4 para voltar mesmo assim.

tictactoe-not-a-login = { $typed } não é um usuário nem um e-mail. Um usuário só tem letras e números, e um e-mail tem @
tictactoe-shared-username = { $typed } é o usuário de mais de uma conta. Entre com o seu e-mail
tictactoe-bad-username = { $typed } não serve como usuário: { $cause }. Use de { $min } a { $max } letras ou números
tictactoe-bad-guest-name = { $typed } não serve como nome: { $cause }. Use até { $max } letras, números ou espaços
tictactoe-name-holds = contém { $character }
tictactoe-name-length =
    { $count ->
        [1] tem 1 caractere
       *[other] tem { $count } caracteres
    }
tictactoe-name-reserved = esse é o nome do computador
tictactoe-username-taken = O usuário { $typed } já existe. Escolha outro
tictactoe-email-taken = { $typed } já tem uma conta. Entre com ela ou use outro e-mail
tictactoe-bad-email = { $typed } não é um e-mail válido: { $cause }. Exemplo: ada@example.com
tictactoe-email-no-at = não tem @
tictactoe-email-several-ats = tem mais de um @
tictactoe-email-nothing-before = não tem nada antes do @
tictactoe-email-nothing-after = não tem nada depois do @
tictactoe-email-no-dot = falta um ponto depois do @
tictactoe-email-stray-dot = tem um ponto no lugar errado
tictactoe-email-space = tem um espaço
tictactoe-email-character = tem um caractere que não pode ficar ali
tictactoe-email-too-long = ele, ou uma parte dele, é longo demais

tictactoe-key-back = Esc: voltar
tictactoe-key-menu = Esc: menu
tictactoe-key-select = ↑↓: mover
tictactoe-key-scroll = ↑↓: rolar
tictactoe-key-aim = ←↑↓→: mover
tictactoe-key-choose = Enter: escolher
tictactoe-key-confirm = Enter: aceitar
tictactoe-key-play = Enter: jogar
tictactoe-key-undo = <: desfazer
tictactoe-key-cell = b3: uma casa
tictactoe-key-help = ?: ajuda
tictactoe-key-quit = Ctrl-C: sair

tictactoe-too-many-players = --player pode ser usado uma ou duas vezes, porque se joga a dois
tictactoe-both-seats = uma conta não pode jogar contra si mesma
tictactoe-unknown-player = nenhuma conta tem o e-mail { $email }; crie uma com: tictactoe accounts add USUÁRIO E-MAIL
tictactoe-unknown-player-unsynced = nenhuma conta local tem o e-mail { $email }, e não foi possível ler a planilha: { $cause }
tictactoe-unknown-username = nenhuma conta tem o usuário { $name }; crie uma com: tictactoe accounts add USUÁRIO E-MAIL
tictactoe-unknown-username-unsynced = nenhuma conta local tem o usuário { $name }, e não foi possível ler a planilha: { $cause }
tictactoe-nobody-to-remove = nenhuma conta tem o e-mail { $email }
tictactoe-added = Conta criada: { $name }, { $email }.
tictactoe-removed = Conta removida: { $email }.
tictactoe-connected = A planilha { $id } foi conectada.
tictactoe-synced =
    { $count ->
        [1] 1 conta sincronizada.
       *[other] { $count } contas sincronizadas.
    }
tictactoe-disconnected = Planilha desconectada. Nada mudou nela nem nas contas deste computador.
tictactoe-not-connected = Nenhuma planilha está conectada.
tictactoe-connect-first = nenhuma planilha está conectada; conecte uma com: tictactoe sheets connect PLANILHA --key ARQUIVO
tictactoe-bad-sheet-id = { $typed } não é o ID nem o endereço de uma planilha; copie o endereço do navegador

tictactoe-guests-only = Você pode jogar sem conta, mas { $cause }.
tictactoe-store-failed = o arquivo de contas { $cause } ({ $path })
tictactoe-store-no-folder = não tem pasta; defina TICTACTOE_DATA_DIR
tictactoe-store-damaged = está danificado; restaure-o, ou mova-o para começar de novo
tictactoe-store-newer = é de uma versão mais nova: tem o formato { $format }, e esta versão lê o { $known }
tictactoe-store-read-only = não pode ser gravado, porque ele ou a pasta dele é somente leitura ou de outro usuário
tictactoe-store-full = não pode ser gravado, porque o disco está cheio
tictactoe-store-busy = está bloqueado por outro programa
tictactoe-store-disk = teve um erro de disco; talvez o disco esteja cheio
tictactoe-store-other = não pode ser usado: { $cause }

tictactoe-sync-failed = não foi possível sincronizar com a planilha: { $cause }
tictactoe-unsynced = Salvo aqui, mas ainda não na planilha: { $cause }. A próxima sincronização resolve isso.
tictactoe-retrying =
    { $count ->
        [1] Ainda não sincronizado: { $cause }. Nova tentativa em 1 segundo.
       *[other] Ainda não sincronizado: { $cause }. Nova tentativa em { $count } segundos.
    }
tictactoe-sheet-unread = Não foi possível ler a planilha: { $cause }.
tictactoe-key-unusable = não foi possível usar a chave { $path }: { $cause }
tictactoe-key-not-json = não é o arquivo de chave JSON de uma conta de serviço
tictactoe-key-missing = não tem { $field }, então não é a chave de uma conta de serviço
tictactoe-key-not-rsa = a private_key não é uma chave RSA de 2048 a 4096 bits em PKCS #8
tictactoe-unsafe-url = { $name } deve começar com https://, a não ser neste computador
tictactoe-sheet-unreachable = não foi possível acessar o servidor ({ $cause })
tictactoe-sheet-dropped = a conexão caiu
tictactoe-sheet-timed-out = o servidor não respondeu a tempo
tictactoe-sheet-sign-in = a chave foi recusada ({ $message }); confira se ela ainda existe e se o relógio deste computador está certo
tictactoe-sheet-forbidden = talvez ela não esteja compartilhada com { $account }; compartilhe-a com esse e-mail como editor (403: { $message })
tictactoe-sheet-missing = essa planilha não existe (404); confira o ID
tictactoe-sheet-status = o servidor respondeu { $code }: { $message }
tictactoe-sheet-garbled = a resposta não veio da API do Sheets; talvez você precise fazer login nesta rede primeiro
tictactoe-sheet-too-large = a aba "players" passa do limite de 8 MiB
tictactoe-sheet-no-header = a aba "players" não tem uma linha com os títulos username, email, wins e computer; ponha-os de volta

tictactoe-about = Faça uma linha com as suas marcas antes do outro lado
tictactoe-heading-game = O jogo
tictactoe-heading-players = Quem joga
tictactoe-help-vs = Contra quem jogar: outra pessoa ou o computador, em três níveis. Padrão: casual
tictactoe-help-difficulty = Jogar contra o computador: easy é --vs random, medium é --vs casual e hard é --vs unbeatable
tictactoe-help-board = 3x3 com três em linha, ou 5x5 com quatro. Padrão: 3
tictactoe-help-mark = A marca do jogador 1. Padrão: quem começa é X
tictactoe-help-first = Quem começa: "me" é o jogador 1. Padrão: toss (sorteio)
tictactoe-help-player = Entrar com um usuário ou um e-mail. Use duas vezes para duas pessoas, que então se enfrentam, por padrão no 5x5
tictactoe-help-accounts = Adicionar, remover ou listar contas
tictactoe-help-add = Adicionar uma conta
tictactoe-help-remove = Remover deste computador uma conta e suas vitórias
tictactoe-help-list = Mostrar o usuário, o e-mail e as vitórias de cada conta, separados por tabulações
tictactoe-help-username = De 2 a 20 letras ou números
tictactoe-help-email = O e-mail de quem joga
tictactoe-help-sheets = Salvar as contas também em uma planilha do Google
tictactoe-help-connect = Conectar uma planilha e sincronizar com ela
tictactoe-help-sync = Sincronizar agora com a planilha
tictactoe-help-disconnect = Parar de sincronizar e esquecer a chave
tictactoe-help-sheet = O ID da planilha, ou o endereço dela no navegador
tictactoe-help-key = A chave JSON de uma conta de serviço que pode editar a planilha
tictactoe-how-to-play =
    Na sua vez, marque uma casa livre. Ganha quem fizer três em linha no 3x3,
    ou quatro no 5x5: na horizontal, vertical ou diagonal. Indique uma casa
    pela coluna e pela linha, como b3. Na tela cheia também valem as setas e o
    mouse, e Esc volta. Digite undo para desfazer uma jogada, board para ver o
    tabuleiro, help para pedir ajuda e stop ou quit para sair.

    Os menus levam a um jogo, e em cada um Enter escolhe a opção padrão. Com
    --vs, -d, --board, --mark, --first ou --player, você vai direto ao tabuleiro.
tictactoe-examples =
    tictactoe --language pt --vs random --first me
      Um jogo sem preparação: você é X.

    tictactoe --language pt -d hard --board 5
      O melhor que você consegue é um empate.

    tictactoe accounts add Ada ada@example.com
      Criar uma conta, que guarda as suas vitórias.

    tictactoe --language pt --player Ada --player bob@example.com
      Duas contas se enfrentam no 5x5.
