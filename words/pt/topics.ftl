### A model-written translation of words/en/topics.ftl.

topic-name =
    { $topic ->
        [actions] ações
        [animals] animais
        [art] arte
        [body] corpo
        [celebrations] festas
        [clothes] roupas
        [colours] cores
        [communication] comunicação
        [describing] qualidades
        [family] família
        [feelings] sentimentos
        [food] comida
        [grammar] gramática
        [health] saúde
        [history] história
        [hobbies] lazer
        [home] casa
        [ideas] ideias
        [jobs] trabalho
        [law] leis
        [light] luz
        [materials] materiais
        [measuring] medidas
        [money] dinheiro
        [movement] movimento
        [music] música
        [nature] natureza
        [numbers] números
        [people] pessoas
        [personality] personalidade
        [places] lugares
        [position] posição
        [religion] religião
        [school] escola
        [science] ciência
        [shapes] formas
        [society] sociedade
        [sounds] sons
        [space] espaço
        [sport] esportes
        [stories] contos
        [technology] tecnologia
        [thinking] pensamento
        [time] tempo
        [tools] ferramentas
        [travel] viagens
        [weather] clima
       *[other] { $topic }
    }
