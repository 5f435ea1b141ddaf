### Why --speak cannot say a word.

voice-failed = cannot say the word with { $program }: { $cause }
voice-no-sound = { $program } cannot play sound on this computer: { $cause }
voice-none-for-language = this computer has no voice for the language { $language }; add one in its speech settings, or play without --speak
voice-needs-language = these words may not be English; to hear them, name their language with --language, such as --language es
