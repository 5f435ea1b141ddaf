### A model-written translation of words/en/cli.ftl.

bad-seed = uma semente é um número inteiro de 0 a { $most }
output-failed = não foi possível usar o terminal ou a saída: { $cause }
signals-failed = não foi possível detectar Ctrl-C: { $cause }
language-unreadable = não foi possível ler { $path }, de HANGMAN_GAMES_LANGUAGE: { $cause }
language-not-fluent = a linha { $line } de { $path }, de HANGMAN_GAMES_LANGUAGE, não é uma mensagem Fluent
language-too-many-brackets = a mensagem na linha { $line } de { $path }, de HANGMAN_GAMES_LANGUAGE, abre mais de { $most } chaves ou parênteses
language-refused-form = a mensagem { $key } de { $path }, de HANGMAN_GAMES_LANGUAGE, tem chaves duplas em volta de outra mensagem ou de uma escolha, uma escolha sobre um valor fixo ou um número com mais de { $most } dígitos

usage-unexpected = argumento inesperado: '{ $name }'
usage-no-value = falta um valor para '{ $name }'
usage-invalid = o valor '{ $value }' não é válido para '{ $name }'
usage-extra-value = valor '{ $value }' inesperado para '{ $name }'
usage-twice = o argumento '{ $name }' só pode ser usado uma vez
usage-conflict = o argumento '{ $name }' não pode ser usado com '{ $other }'
usage-missing = falta um argumento obrigatório: { $name }
usage-no-command = '{ $name }' precisa de um subcomando
usage-not-utf8 = um argumento não é texto UTF-8
usage-values = [valores possíveis: { $values }]
usage-tip = dica: { $tip }
usage-similar = você quis dizer '{ $name }'?
usage-see-help = Para saber mais, use '--help'.

heading-usage = Uso
heading-arguments = Argumentos
heading-language = Idioma
heading-general = Geral
value-name =
    { $name ->
        [ACCOUNT] CONTA
        [CODE] CÓDIGO
        [COLUMNS] COLUNAS
        [EMAIL] E-MAIL
        [FILE] ARQUIVO
        [LEVEL] NÍVEL
        [LIST] LISTA
        [MARK] MARCA
        [NAME] NOME
        [NAMES] NOMES
        [OPPONENT] RIVAL
        [PICTURE] DESENHO
        [SHEET] PLANILHA
        [SIZE] TAMANHO
        [TEXT] TEXTO
        [TOPIC] TEMA
        [USERNAME] USUÁRIO
        [WHAT] ITEM
        [WHEN] QUANDO
        [WHO] QUEM
       *[other] { $name }
    }
help-alias = Também se escreve { $alias }.
help-more = Todas as opções e mais ajuda: { $command }

setup-wrote = Gravado: { $path }
setup-removed = Removido: { $path }
setup-left-alone = { $path } ficou como estava: não foi gravado por setup, ou mudou depois.
setup-nothing-to-remove = Nada para remover: setup não instalou nenhum arquivo.
setup-failed = não foi possível mudar { $path }: { $cause }
setup-no-home = não foi possível achar as pastas deste usuário: { $cause }
setup-remove-lines = Se você pôs linhas para os jogos no arquivo de inicialização de um shell, já pode apagá-las.
setup-add-to-bash =
    Se você usa bash, adicione isto a { $file }:
    { "  " }{ $line }
setup-add-to-zsh =
    Se você usa zsh, adicione isto a { $file }:
    { "  " }{ $line }
setup-add-to-fish =
    Se você usa fish, adicione isto a { $file }:
    { "  " }{ $line }
setup-add-to-powershell =
    Se você usa PowerShell, adicione isto ao arquivo indicado por $PROFILE:
    { "  " }{ $line }
setup-add-to-path =
    Se você usa outro shell, adicione isto a ~/.profile:
    { "  " }{ $line }
setup-windows-path =
    A pasta dos jogos não está no PATH. Execute isto uma vez no PowerShell:
    { "  " }{ $line }
setup-windows-profile =
    Para abrir o arquivo, execute:
    { "  " }{ $line }
setup-windows-policy =
    Se o PowerShell disser que os scripts estão desabilitados, execute uma vez:
    { "  " }{ $line }
setup-done = Abra um novo shell para usá-los.

heading-name = Nome
heading-synopsis = Sinopse
heading-how-to-play = Como jogar
heading-options = Opções
heading-commands = Comandos
heading-examples = Exemplos
heading-exit-status = Código de saída
heading-environment = Ambiente
heading-see-also = Veja também
man-title = Manual de jogos
man-options = OPÇÕES
man-command = COMANDO
man-values = Valores: { $values }.
man-default = Padrão: { $value }.
man-exit-status =
    0
      Você saiu do jogo, a entrada acabou ou a saída foi fechada.

    1
      Outra coisa deu errado, por exemplo com um arquivo ou uma porta.

    2
      Não dá para usar uma opção, um valor ou o arquivo de uma opção.
man-environment =
    NO_COLOR, CLICOLOR_FORCE
      Com --color auto, a primeira desliga as cores e a segunda as liga.

    TERM
      Se for "dumb", o jogo usa o modo de linhas. O mesmo acontece quando a
      entrada ou a saída não é um terminal.

    XDG_DATA_HOME, XDG_CONFIG_HOME, BASH_COMPLETION_USER_DIR
      Onde setup põe os arquivos de autocompletar.

    HANGMAN_GAMES_LANGUAGE
      Uma pasta com as mensagens e as palavras de um idioma não incluído.

    LANGUAGE, LC_ALL, LC_MESSAGES, LANG
      Se indicam um idioma incluído, a tela cheia diz como mudar para ele.
