// The test machine has no voices, so the tests bring their own.

export const ONLINE = { name: "online", lang: "es-MX", localService: false };
export const FOREIGN = { name: "foreign", lang: "en-US", localService: true, default: true };
export const LOCAL = { name: "local", lang: "es_US", localService: true };

/** Voices arrive after the page has loaded, as real ones do. */
export function giveVoices(pupil, voices) {
  return pupil.page.evaluate((given) => {
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    speechSynthesis.getVoices = () => given;
    speechSynthesis.speak = ({ text, voice }) => (window.spoken = `${voice.name}: ${text}`);
    speechSynthesis.dispatchEvent(new Event("voiceschanged"));
  }, voices);
}
