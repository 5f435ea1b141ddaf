### A model-written translation of words/en/tictactoe-manual.ftl.

tictactoe-heading-computer = O computador
tictactoe-man-computer =
    random, easy
      Joga em qualquer casa livre.

    casual, medium
      Ganha na hora se puder, e bloqueia a sua linha se precisar, mas perde para duas
      ameaças ao mesmo tempo.

    unbeatable, hard
      Nunca perde, e ganha sempre que pode forçar a vitória. Entre jogadas igualmente boas,
      prefere bloquear uma ameaça, depois o centro e depois um canto.
tictactoe-heading-accounts = Contas
tictactoe-man-accounts =
    Uma conta é como um crachá para um computador compartilhado. Ela não tem senha: quem souber o
    usuário ou o e-mail pode jogar com ela. Nenhuma mensagem é enviada, e nada é salvo de quem joga
    sem conta.

    Cada usuário e cada e-mail é único, sem distinguir maiúsculas. Uma vitória é gravada no disco
    antes de ser anunciada, e pode haver vários jogos ao mesmo tempo.

    Na saída de accounts list, um e-mail que começa com =, +, - ou aspas leva um apóstrofo na frente,
    para que uma planilha não o execute como fórmula.
tictactoe-heading-sheets = Google Sheets
tictactoe-man-sheets =
    Com uma planilha, uma conta criada em um computador pode ser usada em outro. No console do Google
    Cloud, ative a API do Google Sheets, crie uma conta de serviço e baixe uma chave JSON para ela.
    Compartilhe uma planilha com o e-mail dessa conta, como editor. Depois execute sheets connect em
    cada computador. A sua organização pode proibir a criação de chaves; nesse caso, fale com quem a
    administra.

    O jogo então sincroniza ao entrar na conta e depois de cada mudança, na aba "players". O jogo
    nunca espera pela rede, e a sincronização seguinte põe tudo em dia. Ao entrar com uma conta
    desconhecida, a espera é de no máximo 5 segundos. Se o Google estiver ocupado, o jogo tenta de
    novo por cerca de um minuto, com pausas cada vez maiores.

    Isto foi testado com um substituto do Google, e não com o próprio Google.
tictactoe-heading-files = Arquivos
tictactoe-man-files =
    ~/.local/share/hangman-games/tictactoe.db
      As contas e a chave da planilha conectada, em SQLite. O lugar depende de XDG_DATA_HOME, e no
      Windows fica em %APPDATA%. Um arquivo danificado ou de versão mais nova nunca é sobrescrito.
tictactoe-man-environment =
    TICTACTOE_DATA_DIR
      A pasta de tictactoe.db, no lugar da habitual.

    TICTACTOE_SHEETS_URL
      Substitui https://sheets.googleapis.com, para testes.

    HTTPS_PROXY, NO_PROXY
      O proxy usado para chegar à planilha.
