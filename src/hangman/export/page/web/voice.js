// Saying a word with a voice of the device.
/* global homework */
/* exported findVoice, speak */

/** A voice for the words' language. One that is not local would send the word to a server. */
function findVoice() {
  const voices = window.speechSynthesis?.getVoices() ?? [];
  const languageOf = (/** @type {string} */ tag) => tag.toLowerCase().split(/[-_]/)[0].replace(/^no$/, "nb");
  const usable = voices.filter(
    (voice) => voice.localService && voice.lang && languageOf(voice.lang) === languageOf(homework.language),
  );
  return usable.find((voice) => voice.default) ?? usable.find((voice) => voice.lang === navigator.language) ?? usable[0];
}

/** @param {string} text */
function speak(text) {
  const voice = findVoice();
  if (!voice) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = voice;
  utterance.lang = voice.lang;
  utterance.rate = 0.85;
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}
