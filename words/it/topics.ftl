### A model-written translation of words/en/topics.ftl.

topic-name =
    { $topic ->
        [actions] azioni
        [animals] animali
        [art] arte
        [body] corpo
        [celebrations] feste
        [clothes] vestiti
        [colours] colori
        [communication] comunicazione
        [describing] qualità
        [family] famiglia
        [feelings] emozioni
        [food] cibo
        [grammar] grammatica
        [health] salute
        [history] storia
        [hobbies] passatempi
        [home] casa
        [ideas] idee
        [jobs] lavoro
        [law] legge
        [light] luce
        [materials] materiali
        [measuring] misure
        [money] denaro
        [movement] movimento
        [music] musica
        [nature] natura
        [numbers] numeri
        [people] persone
        [personality] carattere
        [places] luoghi
        [position] posizione
        [religion] religione
        [school] scuola
        [science] scienza
        [shapes] forme
        [society] società
        [sounds] suoni
        [space] spazio
        [sport] sport
        [stories] racconti
        [technology] tecnologia
        [thinking] pensiero
        [time] tempo
        [tools] attrezzi
        [travel] viaggi
        [weather] meteo
       *[other] { $topic }
    }
