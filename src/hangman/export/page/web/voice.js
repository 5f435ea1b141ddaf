// Saying a word with a voice of the device.

/** Some browsers find their voices after the page has loaded, and one that has none may never say so. */
const LONGEST_WAIT_FOR_VOICES_MS = 1500;

let areVoicesLoading = false;
let lastSpoken = "";

/** @param {() => void} redraw Called when the voices are known, or change. */
function followVoices(redraw) {
  if (!window.speechSynthesis) return;
  const onChange = () => {
    areVoicesLoading = false;
    redraw();
  };
  areVoicesLoading = homework.isDictation && speechSynthesis.getVoices().length === 0;
  // In Safari 15 it has no addEventListener.
  speechSynthesis.onvoiceschanged = onChange;
  setTimeout(() => areVoicesLoading && onChange(), LONGEST_WAIT_FOR_VOICES_MS);
}

/** A voice for the words' language. One that is not local would send the word to a server. */
function findVoice() {
  const voices = window.speechSynthesis?.getVoices() ?? [];
  const languageOf = (/** @type {string} */ tag) => tag.toLowerCase().split(/[-_]/)[0].replace(/^no$/, "nb");
  const usable = voices.filter(
    (voice) => voice.localService && voice.lang && languageOf(voice.lang) === languageOf(homework.language),
  );
  return usable.find((voice) => voice.default) ?? usable.find((voice) => voice.lang === navigator.language) ?? usable[0];
}

/** @param {string} text It is said more slowly when it is asked for again. */
function speak(text) {
  const voice = findVoice();
  if (!voice) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = voice;
  utterance.lang = voice.lang;
  utterance.rate = text === lastSpoken ? 0.6 : 0.85;
  lastSpoken = text;
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}
