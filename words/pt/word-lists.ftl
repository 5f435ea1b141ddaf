### A model-written translation of words/en/word-lists.ftl.

hangman-holds = contém { $character }, e só valem letras, espaços e sinais de pontuação
hangman-length =
    { $count ->
        [1] tem 1 letra, e uma palavra precisa de { $min } a { $max }
       *[other] tem { $count } letras, e uma palavra precisa de { $min } a { $max }
    }
hangman-too-long = tem mais de { $max } letras, espaços e sinais de pontuação

hangman-typing-hint = Você pode usar { $aids }
hangman-typing-hint-instant = Após Enter, você pode usar { $aids }
hangman-language-unknown = não existe o idioma { $code }; os idiomas são { $codes }
hangman-language-no-words = não há palavras incluídas para --language { $code }; adicione --words ARQUIVO para usar a sua lista, ou escolha entre { $codes }
hangman-language-bad-line = { $file }, de HANGMAN_GAMES_LANGUAGE, tem uma linha que não pode ser usada: { $line }

hangman-none-that-long = nenhuma palavra chega ao tamanho mínimo de { $min }; a maior tem { $longest } letras
hangman-no-such-topic =
    { $count ->
        [0] não existe o tema { $topic }; esta lista não tem a coluna Topic, ou ela está vazia
       *[other] não existe o tema { $topic }; os temas são { $topics }
    }
hangman-none-with-vocabulary = não dá para usar --vocabulary, porque estas palavras não têm níveis de vocabulário
hangman-none-in-group = não há nenhuma palavra { $group }
hangman-none-of-lengths = nenhuma palavra { $group } tem esse tamanho; elas têm { $lengths } letras
hangman-of-level = do nível { $level }
hangman-of-vocabulary = do vocabulário { $vocabulary }
hangman-of-topic = do tema { $topic }
hangman-of-list = da lista
hangman-and = e
hangman-range = de { $first } a { $last }

hangman-bad-separator = indique o texto entre as colunas, ou newline, space, tab ou none
hangman-file-unusable = não foi possível usar a lista { $path }: { $cause }
hangman-bad-columns = --columns precisa de word uma vez, com clue e topic no máximo uma vez, ou então só de words
hangman-file-folder = é uma pasta, não um arquivo
hangman-file-too-large = ela passa do limite de { $mib } MiB
hangman-file-unpacks-too-large = descompactada, ela passa do limite de { $mib } MiB; copie as palavras para um arquivo novo
hangman-file-too-many-cells = ela passa do limite de { $most } células, contando as vazias; copie as palavras para uma planilha nova
hangman-file-document = é um documento ou arquivo compactado, não uma lista; copie as palavras e escolha "Digitar ou colar palavras" no menu
hangman-file-binary = é um arquivo binário, não de texto; salve-o como CSV ou como texto em UTF-8
hangman-file-undecodable = a linha { $line } não é texto { $encoding } válido; salve o arquivo como UTF-8 ou use --encoding
hangman-file-damaged = ela não pode ser lida como arquivo { $format } ({ $cause })
hangman-file-separator-unused = --separator e --row-separator só servem para texto ou uma única coluna, e este é um arquivo { $format }
hangman-file-column-twice = o cabeçalho na linha { $line } tem duas colunas chamadas { $name }; mude o nome de uma ou use --columns
hangman-file-no-word-column = o cabeçalho na linha { $line } não diz qual coluna tem as palavras; chame-a de Word ou use --columns
hangman-bad-row-separator = indique o texto entre as linhas, por exemplo ;
hangman-bad-header-rows = indique um número de linhas, ou 0 para nenhuma
hangman-bad-encoding = indique o nome de uma codificação, como utf-8, windows-1252 ou macintosh
hangman-file-anki-package = é um pacote do Anki; no Anki, escolha Arquivo, Exportar, "Notas em texto simples", e use esse arquivo
hangman-file-pdf = é um documento PDF; abra-o, copie as palavras e escolha "Digitar ou colar palavras" no menu
hangman-file-word-processor = é um documento .rtf, .doc ou .odt; salve uma cópia como .docx, ou copie as palavras e escolha "Digitar ou colar palavras" no menu
hangman-file-password = ela tem senha; abra-a, salve uma cópia sem senha e use essa cópia
hangman-file-too-deep = tem mais de { $most } níveis de partes, uma dentro da outra
hangman-file-encoding-unused = --encoding só serve para texto, e este é um arquivo { $format }
hangman-file-no-such-sheet = ela não tem a aba { $name }; as abas são { $sheets }
hangman-file-no-clues-to-borrow = o jogo não inclui dicas neste idioma
hangman-file-empty = ela está vazia, sem nenhuma palavra
hangman-file-only-header-rows = ela não tem nada abaixo do cabeçalho
hangman-file-all-skipped = ela não tem nenhuma palavra para jogar; tente --columns ou --separator

hangman-file-note = { $path }: { $note }
hangman-file-skipped =
    { $count ->
        [1] 1 linha ou célula ignorada:
       *[other] { $count } linhas ou células ignoradas:
    }
hangman-skip = linha { $line }, { $text }: { $cause }
hangman-skip-two-things = parecem duas coisas; ponha a palavra e a dica em duas colunas, ou use --separator
hangman-skip-no-word = a linha não tem palavra
hangman-skip-duplicate = uma linha anterior a tem com outro tema, e ela só é jogada lá
hangman-reading-windows-1252 = não é UTF-8 e foi lido como Windows-1252; algumas letras podem sair erradas
hangman-reading-encoding = não é UTF-8 e foi lido como { $encoding }; algumas letras podem sair erradas
hangman-reading-dotless-i = ı e i contam como uma letra só; --language tr as separa, como no turco
hangman-reading-spaced-words = a única linha foi dividida em palavras
hangman-reading-phrases = cada linha foi lida como uma expressão
hangman-reading-header = a linha { $line } foi lida como cabeçalho, e as de cima, como títulos
hangman-reading-loose-header = a linha { $line } foi lida como cabeçalho, e não há dicas
hangman-reading-word-and-clue = a linha { $line } foi lida como cabeçalho, com palavras na coluna { $word } e dicas na { $clue }
hangman-reading-all-words = sem cabeçalho: cada célula foi lida como palavra
hangman-reading-no-header = sem cabeçalho: as palavras vêm da coluna { $word }, e as dicas, da { $clue }
hangman-reading-maybe-title = a linha { $line } pode ser um título, mas foi lida como palavra
hangman-reading-maybe-no-word = { $text } entra no jogo, mas pode ser um título ou um exemplo: é longo e não tem dica
hangman-reading-extra-cells = células a mais foram ignoradas, a primeira na linha { $line }; uma dica que contém o separador deve ficar entre aspas
hangman-reading-option = { $note }; mude isso com { $options }
hangman-reading-or = { $first } ou { $last }
hangman-reading-not-yaml = a linha { $line } não é YAML válido, então o arquivo foi lido como texto simples
hangman-reading-sheets = foram lidas todas as abas, tabelas ou listas: { $sheets }
hangman-reading-hidden-sheets = o que está oculto foi ignorado: { $sheets }
hangman-reading-other-text = as listas e tabelas foram lidas, e o resto do texto foi ignorado, a partir da linha { $line }
hangman-reading-html = HTML, imagens ou sons foram removidos, a partir da linha { $line }
hangman-reading-maybe-alternating = cada linha foi lida como palavra, mas uma em cada duas parece uma dica
hangman-reading-maybe-rows = a única linha foi lida como um só item, mas pode conter vários
hangman-reading-unpaired = a linha { $line } ficou sem dica, então palavras e dicas podem estar desencontradas
hangman-reading-joined-lines = várias linhas foram unidas em uma célula, a partir da linha { $line }
hangman-reading-ditto = uma célula na linha { $line } só tem aspas; ela fica assim, e não repete a célula de cima
hangman-reading-lone-header = { $text }, na linha { $line }, foi lido como cabeçalho, e não como palavra
hangman-reading-listing = as colunas foram lidas como palavra, nível, tema e dica, e o nível foi ignorado
hangman-reading-comment = a linha { $line }, { $text }, foi ignorada como comentário, porque começa com #
hangman-reading-ignored = foi ignorado o texto de: { $columns }
hangman-reading-column = coluna { $number }
hangman-reading-shortened = { $cut }, a partir da linha { $line }: { $text } entra no jogo como { $word }
hangman-cut-marker = marcas de lista ignoradas
hangman-cut-number = números ignorados
hangman-cut-synonyms = as palavras após uma vírgula valem como outras respostas
hangman-cut-slash = as palavras depois de uma barra foram lidas como outras respostas
hangman-cut-brackets = texto entre parênteses ignorado
hangman-reading-not-borrowed = palavras sem dica incluída no jogo: { $count }
hangman-reading-long-clue = dicas e temas foram cortados em { $most } caracteres, a partir da linha { $line }

hangman-help-header-rows = Quantas linhas no começo da sua lista não são palavras. Linhas vazias não contam
hangman-help-sheet = Ler só esta aba, tabela ou lista do seu arquivo. Indique o nome ou o número
hangman-help-row-separator = O texto entre as linhas da sua lista, se não for uma quebra de linha
hangman-help-encoding = A codificação da sua lista, como windows-1252 ou macintosh, se as letras saírem erradas
hangman-help-borrow-clues = Dar a dica incluída no jogo a cada palavra da sua lista que não tem uma

hangman-table-title = Sua lista
hangman-table-count =
    { $count ->
        [1] 1 palavra
       *[other] { $count } palavras
    }
hangman-table-word = Palavra
hangman-table-clue = Dica
hangman-table-topic = Tema
hangman-table-skip = Ignorar
hangman-table-words = Palavras
hangman-table-every-cell = Cada célula é uma palavra
hangman-table-vocabulary = Vocabulário
hangman-table-article = Artigo
hangman-table-translation = Tradução
hangman-table-answers = Outras respostas
hangman-table-row-header = cabeçalho
hangman-table-row-heading = título
hangman-table-row-repeat = unida à mesma palavra acima
hangman-table-row-comment = comentário
hangman-table-row-left-out = ignorada
hangman-table-column = Coluna { $number }
hangman-table-header-rows = Linhas de cabeçalho
hangman-table-separator = Separador
hangman-table-row-separator = Linhas terminam em
hangman-table-sheet = Aba
hangman-table-encoding = Codificação
hangman-table-borrow-clues = Completar as dicas
hangman-table-swap = Trocar palavra e dica
hangman-table-leave-out = Ignorar ou manter a linha
hangman-table-notes = Avisos
hangman-table-no-notes = Não há dúvidas, e nenhuma palavra foi ignorada.
hangman-table-save = Salvar como CSV
hangman-table-edit = Mudar o texto
hangman-table-more = Mais
hangman-table-automatic = automático
hangman-table-all = todas
hangman-table-other-text = outro texto...
hangman-table-tab = tabulação
hangman-table-comma = vírgula
hangman-table-semicolon = ponto e vírgula
hangman-table-space = espaço
hangman-table-newline = próxima linha
hangman-table-none = nenhum
hangman-table-line-end = fim de linha
hangman-table-empty-line = linha vazia
hangman-table-sign = traço ou dois-pontos
hangman-table-new-alphabet = mudança de alfabeto
hangman-table-numbers = números
hangman-table-gaps = espaços largos
hangman-table-ask-separator = Separador:
hangman-table-ask-name = Nome do arquivo:
hangman-table-save-first = (salve antes a lista como CSV, na tela da tabela)
hangman-table-saved = Salvo como { $path }.
hangman-table-exists = { $path } já existe. Digite outro nome.
hangman-table-not-saved = Não foi possível salvar { $path }: { $cause }
hangman-table-no-words = Ainda não há palavras para jogar. Marque a coluna das palavras e aperte 1.
hangman-table-no-clue-column = Ainda não há coluna de dicas.
hangman-table-key-use = Enter: usar
hangman-table-key-cancel = Esc: cancelar
hangman-table-key-back = Esc: voltar
hangman-table-key-choose = Enter: escolher
hangman-table-key-row = Espaço: ignorar linha
hangman-table-key-swap = Tab: trocar

hangman-text-title = Digitar ou colar palavras
hangman-text-name = Lista digitada
hangman-text-how = Uma palavra por linha. A dica pode vir após um traço.
hangman-text-too-long = Isso passa de { $mib } MiB de texto. Salve em um arquivo.
hangman-text-key-done = Esc: pronto
hangman-text-use = Usar estas palavras
hangman-text-go-on = Voltar a digitar
hangman-text-discard = Descartar
