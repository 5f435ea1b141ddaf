### A model-written translation of words/en/battleship-page.ftl.

battleship-how-to-stop = Aperte Ctrl-C para parar.
battleship-no-browser = Não foi possível abrir um navegador. Acesse { $url } no seu.
battleship-port-in-use = a porta { $port } já está em uso. Escolha outra com --port, ou uma livre com --port 0
battleship-cannot-listen = não foi possível abrir a porta { $port }: { $cause }
battleship-http-malformed = O pedido não é válido: { $cause }.
battleship-http-bad-level = { $typed } não é easy, medium nem hard
battleship-http-bad-direction = { $typed } não é across nem down
battleship-http-bad-ship = { $typed } não é um navio. Os navios são carrier, battleship, cruiser, submarine e destroyer.
battleship-http-bad-cell = uma coluna é uma letra, e uma linha é um número inteiro
battleship-http-foreign = Este servidor só responde à própria página, em 127.0.0.1 ou localhost.
battleship-http-unknown-game = O servidor não tem este jogo.
battleship-http-unknown-route = Não há nada neste endereço.
battleship-http-wrong-method = Este endereço não aceita esse método.
battleship-http-too-slow = O pedido demorou demais para chegar.
battleship-http-stale-turn = O tiro não foi dado, porque o jogo está na jogada { $turn }.
battleship-http-too-large = O corpo de um pedido pode ter no máximo { $kib } KiB.

battleship-page-language = pt
battleship-page-needs-script = Este jogo precisa de JavaScript. Sem ele, execute battleship em um terminal.

battleship-page-placing = Coloque sua frota
battleship-page-firing = Sua vez
battleship-page-loading = Abrindo o jogo
battleship-page-gone = Jogo não encontrado
battleship-page-offline = O jogo não abriu
battleship-page-new-game = Novo jogo
battleship-page-play-again = Jogar de novo
battleship-page-try-again = Tentar de novo
battleship-page-to-battle = Ir à batalha

battleship-page-placing-hint = Clique no seu mar para colocar um navio. R gira o navio. Clique nele para retirá-lo.
battleship-page-placing-touch-hint = Toque no seu mar para colocar um navio. Toque em um navio para retirá-lo.
battleship-page-firing-hint = Clique em uma casa do mar do computador, ou escolha uma e aperte Atirar.
battleship-page-firing-touch-hint = Toque em uma casa do mar do computador para atirar.
battleship-page-waiting = Esperando o servidor...
battleship-page-unreachable = O servidor não responde. O battleship serve ainda está aberto?
battleship-page-gone-hint = O endereço está errado, ou o servidor foi reiniciado. Ele guarda até { $most } jogos.
battleship-page-behind = O tiro não foi dado, porque o jogo tinha mudado. Agora ele está assim.
battleship-page-too-early = A jogada não foi feita, porque o novo jogo não estava pronto.
battleship-page-several-refused = Várias jogadas não valeram.
battleship-page-not-done = Talvez não tenha dado certo.
battleship-page-bad-seed = A semente não é válida, então este jogo foi sorteado.

battleship-page-difficulty = Dificuldade
battleship-page-ship = Navio
battleship-page-column = Coluna
battleship-page-row = Linha
battleship-page-direction = Direção
battleship-page-place = Colocar
battleship-page-rotate = Girar
battleship-page-random = Colocar ao acaso
battleship-page-fire = Atirar
battleship-page-take-back = retirar
battleship-page-to-place = a colocar
battleship-page-afloat = no mar
battleship-page-log = Lista de tiros
battleship-page-no-shots = Ninguém atirou ainda.
battleship-page-water = sem tiro
