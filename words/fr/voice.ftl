### A model-written translation of words/en/voice.ftl.

voice-failed = impossible de dire le mot avec { $program } : { $cause }
voice-no-sound = { $program } ne peut pas émettre de son sur cet ordinateur : { $cause }
voice-none-for-language = cet ordinateur n'a pas de voix pour la langue { $language } ; il faut en ajouter une dans ses réglages, ou jouer sans --speak
voice-needs-language = ces mots ne sont peut-être pas anglais ; pour les entendre, il faut indiquer leur langue avec --language, par exemple --language fr
