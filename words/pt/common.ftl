### A model-written translation of words/en/common.ftl.

thanks = Valeu por jogar!
error = erro:
play-again = Jogar de novo? (s/n)
you-won = Você ganhou!
you-lost = Você perdeu.

language-name = Português
language-name-in-english = Portuguese
language-hint = Em português: --language { $code }

answers-yes = s sim
answers-no = n não nao
quoted = "{ $text }"
not-yes-or-no = Digite s ou n, não { $typed }.
input-not-utf8 = { $typed } não é texto UTF-8. Digite letras simples ou números.
input-too-long = { $typed } é longo demais. Uma linha pode ter até { $kib } KiB.
too-small = O terminal é pequeno demais. Aumente-o para pelo menos { $width }x{ $height }.
press-enter-to-close = Aperte Enter para fechar esta janela.
file-not-found = Esse arquivo ou pasta não existe
file-not-allowed = Você não tem permissão

help-help = Mostrar a ajuda. -h mostra um resumo
help-version = Mostrar a versão
help-language = O idioma do jogo. Padrão: en
help-interface = O idioma das mensagens, se for diferente do de --language
help-screen-reader = Jogar com um leitor de tela: modo de linhas, sem desenhos e com frases que dizem o que mudou
help-seed = Repetir um jogo: a mesma semente e as mesmas jogadas dão o mesmo jogo
help-plain = Jogar no modo de linhas: linhas simples em vez da tela cheia
help-color = Quando usar cores
help-generate = Mostrar a página do manual ou o autocompletar de um shell
help-generate-what = O que mostrar
help-setup = Instalar o manual e o autocompletar com Tab para este usuário
help-setup-remove = Remover o que setup instalou
