### A model-written translation of words/en/link.ftl.

link-help = Mostrar uma tarefa como link, que abre em qualquer aparelho
link-help-title = O nome da tarefa. Padrão: o nome da lista de palavras, ou os temas
link-help-seed = A mesma semente dá as mesmas palavras na mesma ordem. Padrão: uma que vem do título
link-help-site = O site que abre o link, como a cópia da sua escola
link-title = Tarefa
link-no-site = esta versão do hangman não tem site próprio; use --site com o endereço de uma cópia do site
link-bad-site = o site deve ser um endereço web sem espaço, acento, ? nem #, como https://escola.example/hangman
link-too-long = em um link cabem até { $most } caracteres, e estas palavras precisam de mais; use menos palavras com --rounds, ou crie um arquivo com hangman export

link-scan = Escaneie para jogar
link-for-pupils = O link para a sua turma
link-left-out = O gabarito não tem link, porque estas palavras não cabem em um.

link-menu = Criar um link
link-menu-ask-site = Esta versão do hangman não tem site próprio. Digite o endereço de uma cópia do site, como https://escola.example/hangman.
link-menu-ask = Digite um nome para a tarefa, como semana12.
link-menu-too-long = Estas palavras não cabem em um link. Escolha antes uma lição mais curta, ou faça um arquivo com Criar uma tarefa.
link-file-suffix = link
link-menu-made = O link foi copiado, se o seu terminal permitir. Ele também está no gabarito, com um código QR e as respostas: { $path }

site-refused = Este link não funciona
site-damaged = Falta uma parte dele, ou algo mudou. Copie o link inteiro, ou peça que o enviem de novo.
site-too-new = Ele foi criado por um hangman mais novo que este site. Avise na escola que o site precisa ser atualizado.

site-about = O jogo de palavras para o seu terminal. É grátis e não precisa de conta.
site-for-players = Jogue só ou em equipes, com milhares de palavras e dicas.
site-for-learners = Aprenda um idioma. As palavras que você erra voltam.
site-for-teachers = Ensine com a sua lista de palavras, e passe a tarefa como um link.
site-try = Tente algumas palavras
site-install = Instale em um computador
site-paste = Cole isto em um terminal. Depois abra outro e digite hangman.
site-from-source = Execute isto na pasta do código-fonte. É preciso ter Rust.
site-other-ways = Outros jeitos de instalar
site-guide = Guia para professores
site-source = Código-fonte
site-page-language = Idioma desta página
