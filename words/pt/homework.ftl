### A model-written translation of words/en/homework.ftl.

homework-show-clue = Ver a dica
homework-buy-letter = Uma letra por 1 vida
homework-whole-word = Palavra toda
homework-guess = Tentar
homework-cancel = Cancelar
homework-erase = Apagar uma letra
homework-listen = Ouvir
homework-next-word = Próxima palavra
homework-see-score = Ver o resultado
homework-print = Imprimir a folha
homework-restart = Começar de novo
homework-practise = Treinar estas
homework-copy = Copiar o resultado
homework-whole-phrase = Expressão toda
homework-menu-button = Menu
homework-close = Fechar
homework-result = Seu resultado
homework-earlier = Resultado anterior
homework-study = Estudar as palavras
homework-ready = Vamos lá
homework-pupils = Outra pessoa
homework-start = Começar
homework-share = Enviar
homework-save = Salvar em arquivo
homework-back-to-game = Voltar ao jogo
homework-check = Conferir
homework-pass = Não sei
homework-skip = Pular
homework-write-again = Escrever de novo
homework-shift = Maiúscula

homework-letters = Letras
homework-right = certa
homework-wrong = errada
homework-won = Você acertou!
homework-lost = Não foi dessa vez. Era:
homework-practice = Treino: { $round } de { $total }
homework-not-letters = { $typed } não vale. Use as letras abaixo.
homework-repeat = Você já tentou { $typed }.
homework-wrong-length = { $typed } tem { $given } letras. A palavra tem { $wanted }.
homework-other-answer = { $typed } também serve, mas queremos outra palavra.
homework-last-life = Uma letra custaria sua última vida.
homework-ask-restart = Começar de novo da primeira palavra? O que você já fez fica no seu resultado.
homework-wrong-article = { $typed } está com o artigo errado.
homework-two-keys = { $letter } conta como { $keys }.
homework-no-voice = Este aparelho não tem voz para estas palavras. Adivinhe as letras.
homework-phrase-dealt = A expressão tem { $count } letras.
homework-phrase-right = Sim, a expressão é essa.
homework-phrase-bought = Por uma vida: a expressão tem a letra { $letter }.
homework-phrase-wrong-length = { $typed } tem { $given } letras. A expressão tem { $wanted }.
homework-phrase-lost = Não foi dessa vez. Era:

homework-your-answer = Sua resposta
homework-write-it = Escreva. Vale a primeira resposta.
homework-listen-and-write = Ouça e escreva. Vale a primeira resposta.
homework-finding-voice = Procurando uma voz…
homework-look-for-no-voice = Este aparelho não tem voz para ela. Olhe bem: ela some quando você digita.
homework-look-for-no-clue = Não há dica para ela. Olhe bem: ela some quando você digita.
homework-covered = Agora escreva de memória.
homework-find-it = Agora descubra letra por letra.
homework-needs-article = Escreva com o artigo.
homework-found = Você achou!
homework-you-wrote = Você escreveu: { $text }
homework-only-accent = Você só errou um acento.
homework-only-article = Você só errou o artigo.
homework-mind-capitals = Atenção às maiúsculas: { $text }
homework-copy-it = Escreva mais uma vez, para não esquecer.
homework-wrong-copy = { $typed } ainda não está certo. Tente de novo.
homework-copied-right = Sim, é assim que se escreve.

homework-who-plays = Quem vai jogar?
homework-new-pupil = Uma pessoa nova
homework-no-name = Sem nome
homework-welcome = Olá de novo! Não é você?
homework-welcome-name = Olá, { $name }! Não é você?
homework-study-first = São novas?
homework-changed = Esta tarefa mudou, então ela começa de novo.
homework-unsaved = Seu trabalho não pode ser salvo aqui. Se você recarregar ou fechar a página, ele se perde.
homework-not-printed = Se nada for impresso, use Imprimir no menu do navegador, ou abra esta página em uma aba só dela.

homework-all-right = Você acertou todas. Que maravilha!
homework-well-done = Muito bem!
homework-keep-going = Você terminou! Com treino, vai ficar mais fácil.
homework-all-practised = Agora você acertou todas as palavras. Muito bem!
homework-to-practise = Palavras para treinar
homework-for-teacher = Para professor(a)
homework-name = Nome
homework-practice-score = Último treino: { $won } de { $played }
homework-copied = Copiado. Agora cole em uma mensagem.
homework-copy-by-hand = O resultado está selecionado. Copie-o.

homework-result-title = Tarefa: { $title }
homework-named = Nome: { $name }
homework-result-unaided = Sem ajuda: { $words }
homework-result-helped = Com letras compradas: { $words }
homework-result-waiting = Falta jogar: { $count }
homework-attempt = Tentativa { $attempt }: { $counts }
homework-count-unaided = { $count } sem ajuda
homework-count-helped = { $count } com letras compradas
homework-count-missed = { $count } sem acertar
homework-grade = Seu resultado foi enviado: { $percent }% de acertos sem ajuda, de primeira.
homework-saved = Procure nos seus downloads. Se não estiver lá, copie o resultado.
homework-not-shared = Não dá para enviar daqui. Copie o resultado.

homework-preview-note = Esta é a folha de exercícios. Para jogar, abra o arquivo ou o link em um navegador, com o JavaScript ativado.
homework-instruction = Escreva cada palavra, com uma letra em cada quadrinho.

homework-help-export = Criar uma tarefa como página web, pacote SCORM ou arquivo CSV
homework-help-file = O arquivo .html, .zip ou .csv a criar
homework-help-force = Substituir o arquivo, se já existir
homework-help-seed = A mesma semente dá as mesmas palavras na mesma ordem. Padrão: uma que vem do nome do arquivo
homework-help-rounds = Usar só N das palavras. Padrão: todas
homework-help-difficulty = A raridade das letras da palavra. Padrão: todos os níveis
homework-help-speak = Quando a página pode falar a palavra: antes de adivinhar, como ditado (before), ou só depois (after). Padrão: after
homework-wrote =
    { $count ->
        [1] 1 palavra salva em { $path }
       *[other] { $count } palavras salvas em { $path }
    }
homework-options-last = ponha as opções no fim, assim: hangman export semana12.html --words semana12.xlsx
homework-bad-ending = o nome { $path } deve terminar em .html para uma página web, em .zip para um pacote SCORM ou em .csv para uma planilha
homework-too-many = em uma página cabem até { $most } palavras, e esta teria { $count }; adicione --rounds com um número menor, como --rounds 20
homework-exists = { $path } já existe; escolha outro nome, ou adicione --force para substituí-lo
homework-write-failed = não foi possível gravar { $path }: { $cause }

homework-menu = Criar uma tarefa
homework-menu-ask = Digite um nome para a página, como semana12.html. Para uma plataforma de ensino, termine em .zip; para uma planilha, em .csv.
homework-menu-too-many = Em uma página cabem até { $most } palavras, e estes ajustes dão { $count }. Escolha antes uma lição ou um tema.
homework-menu-exists = { $path } já existe. Digite outro nome.
homework-menu-made = Abra o arquivo para testar, e depois entregue-o à sua turma.
