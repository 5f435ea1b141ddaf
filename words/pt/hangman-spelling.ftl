### A model-written translation of words/en/hangman-spelling.ftl.

hangman-spell-opening =
    Escreva a palavra inteira. Vale a primeira resposta.
    Digite ? para ver as lacunas, ou stop para sair.
hangman-spell-ask = Escreva a palavra:
hangman-spell-ask-copy = Copie ou aperte Enter:
hangman-spell-price = ? mostra as lacunas, e a palavra conta como errada.
hangman-spell-key-answer = Enter: conferir
hangman-spell-key-blanks = ?: não sei
hangman-spell-key-skip = Enter: continuar
hangman-spell-key-erase = ⌫: apagar
hangman-spell-look = Olhe a palavra. Ela some quando você começa a digitar.
hangman-spell-with-article = Escreva com o artigo.
hangman-spell-accents = Para digitar acentos: { $aids }
hangman-spell-new-word = Palavra nova: { $word }
hangman-spell-came-back = Tente esta palavra mais uma vez.
hangman-spell-passed = Tente letras para achar a palavra.
hangman-spell-wrong = Não está certo. Tente letras para achar a palavra.
hangman-spell-wrong-accent = Você só errou o acento. Tente letras para vê-lo.
hangman-spell-wrong-article = Você só errou o artigo. Complete a palavra para vê-lo.
hangman-spell-found = Você achou.
hangman-spell-typed = Você escreveu: { $word }
hangman-spell-wanted = O certo é: { $word }
hangman-spell-capitals = Atenção às maiúsculas: { $word }
hangman-spell-copied = Está certo.
hangman-spell-copied-but-capitals = Está certo, menos as maiúsculas.
hangman-spell-not-a-word = Isso não conta. Escreva a palavra com as letras do idioma dela.
hangman-spell-needs-article = A palavra é essa. Agora escreva com o artigo definido.
hangman-spell-word-alone = Esta lista não tem o artigo da palavra. Escreva só a palavra.
hangman-spell-left-out = Faltou { $wanted }.
hangman-spell-too-many = Você escreveu { $typed } a mais.
hangman-spell-in-place-of = Você escreveu { $typed } em vez de { $wanted }.
hangman-spell-cannot-cover = { $word } não tem dica, e no modo de linhas não dá para mostrá-la e depois escondê-la. Adicione --speak before ou --borrow-clues, ou jogue na tela cheia.
hangman-spell-help = Escrever cada palavra pela dica ou pelo som. Só a primeira resposta conta; depois, o jogo ajuda a achar a palavra
hangman-spell-menu = Escrever palavras
hangman-spell-way = ortografia

hangman-new-words-help = Com --spell e --progress, ensinar no máximo N palavras novas por dia. Padrão: { $count }
hangman-new-words-menu = Novas por dia
hangman-new-words-bad = indique um número de palavras, ou 0 para nenhuma
hangman-new-words-none-left = todas estas palavras são novas, e as novas de hoje já acabaram; volte amanhã, ou permita mais com --new-words
