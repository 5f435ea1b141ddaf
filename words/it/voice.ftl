### A model-written translation of words/en/voice.ftl.

voice-failed = { $program } non riesce a dire la parola: { $cause }
voice-no-sound = { $program } non riesce a emettere suoni su questo computer: { $cause }
voice-none-for-language = questo computer non ha una voce per la lingua { $language }; aggiungine una nelle impostazioni vocali, o gioca senza --speak
voice-needs-language = forse queste parole non sono inglesi; per sentirle, indica la loro lingua con --language, per esempio --language it
