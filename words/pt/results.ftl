### A model-written translation of words/en/results.ftl.

results-help = Somar os resultados da tarefa que a turma enviou
results-help-files = Arquivos, pastas, e-mails salvos ou a planilha de um formulário. Padrão: a entrada padrão
results-help-table = Gravar uma tabela de alunos e palavras em um arquivo CSV
results-help-force = Substituir a tabela, se já existir
results-help-save-missed = Adicionar as palavras erradas a um arquivo CSV, que serve para --words. As mais difíceis vêm primeiro
results-help-words = A lista da tarefa, para salvar as palavras erradas com as dicas
results-no-input = indique os arquivos ou a pasta com os resultados, como em: hangman results Downloads/semana12
results-none = nenhum resultado pôde ser contado
results-some-unread = alguns arquivos não puderam ser lidos, então podem faltar resultados
results-holds-results = { $path } contém resultados; escolha outro nome
results-bad-ending = o nome { $path } deve terminar em .csv
results-wrote-table = Tabela gravada em { $path }

results-heading =
    { $title }: { $pupils ->
        [1] 1 aluno
       *[other] { $pupils } alunos
    }, { $words ->
        [1] 1 palavra
       *[other] { $words } palavras
    }
results-name = Nome
results-no-name = (sem nome)
results-first = Primeira nota
results-best = Melhor nota
results-attempts = Tentativas
results-count-with-help = { $count } com ajuda
results-count-not-played = { $count } sem jogar
results-several-names = { $names }: o mesmo trabalho chegou com mais de um nome. Ele conta uma vez.
results-repeated-name = { $name } tem mais de uma linha. Há alunos com o mesmo nome, ou alguém usou dois aparelhos.
results-word = Palavra
results-missed-by = Erraram
results-with-help = Com ajuda
results-wrong-spellings = Erros de escrita

results-homework = Tarefa
results-words = Palavras
results-first-with-help = 1ª vez: com ajuda
results-first-played = 1ª vez: jogadas
results-best-with-help = Melhor: com ajuda
results-cell-without-help = certa
results-cell-with-help = com ajuda
results-cell-missed = errada
results-cell-not-played = sem jogar

results-in-file = { $path }: { $problem }
results-no-result = Nenhum resultado foi encontrado.
results-unknown-format = Este arquivo não pode ser lido. Salve o texto dele como .txt ou .eml, ou descompacte-o.
results-joined-mails = Há vários e-mails juntos aqui, e alguns podem faltar. Indique cada um como um arquivo separado.
results-too-large = Isto passa do limite de { $mib } MiB e não foi lido.
results-too-many-files = Esta pasta passa do limite de { $most } arquivos e não foi lida.
results-unreadable = Não foi possível ler: { $cause }.
results-not-counted = Um resultado não foi contado: { $cause }.
results-not-counted-of = O resultado de { $name } não foi contado: { $cause }.
results-no-start = o começo foi cortado
results-no-end = o fim foi cortado
results-changed = ele foi alterado depois que a página o escreveu
results-newer = ele precisa de um hangman mais novo

results-menu = Resultados da turma
results-how = Cole os resultados da turma, todos juntos ou um por um. Ou digite o nome de um arquivo ou pasta e aperte Enter.
results-no-result-in = { $text } não é um resultado, nem um arquivo ou pasta.
results-key-done = Esc: salvar ou sair
results-go-on = Colar mais resultados
results-save-table = Salvar a tabela
results-save-missed = Salvar as palavras erradas
results-leave = Sair e descartar os resultados
results-ask-name = Digite um nome para o arquivo CSV.

key-help = Gravar também o gabarito, com as respostas, neste arquivo .html
key-bad-ending = o nome { $path } deve terminar em .html
key-wrote = Gabarito gravado em { $path }
key-file-suffix = gabarito
key-heading = Gabarito, para quem ensina
key-other-answers = Também serve: { $words }
