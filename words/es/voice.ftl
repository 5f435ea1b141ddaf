### A model-written translation of words/en/voice.ftl.

voice-failed = no se puede decir la palabra con { $program }: { $cause }
voice-no-sound = { $program } no puede emitir sonido en esta computadora: { $cause }
voice-none-for-language = esta computadora no tiene voz para el idioma { $language }; añade una en los ajustes de voz o juega sin --speak
voice-needs-language = puede que estas palabras no estén en inglés; para oírlas, indica su idioma con --language, por ejemplo --language es
