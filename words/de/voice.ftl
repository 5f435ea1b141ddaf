### A model-written translation of words/en/voice.ftl.

voice-failed = { $program } kann das Wort nicht sprechen: { $cause }
voice-no-sound = { $program } kann auf diesem Computer keinen Ton abspielen: { $cause }
voice-none-for-language = dieser Computer hat keine Stimme für die Sprache { $language }; füge in den Einstellungen eine hinzu oder spiele ohne --speak
voice-needs-language = diese Wörter sind vielleicht nicht englisch; um sie zu hören, nenne ihre Sprache mit --language, etwa --language de
