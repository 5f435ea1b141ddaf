### A model-written translation of words/en/voice.ftl.

voice-failed = { $program } não conseguiu falar a palavra: { $cause }
voice-no-sound = { $program } não consegue tocar som neste computador: { $cause }
voice-none-for-language = este computador não tem voz para o idioma { $language }; adicione uma nos ajustes de fala, ou jogue sem --speak
voice-needs-language = talvez estas palavras não sejam do inglês; para ouvi-las, indique o idioma com --language, como em --language pt
