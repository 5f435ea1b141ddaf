// The result for the teacher: showing it, and copying, sharing or saving it.

const nameField = /** @type {HTMLInputElement} */ (element("name"));

/**
 * A result's text, with its buttons.
 * @param {Register} register
 * @param {Progress} progress
 */
function resultBox(register, progress) {
  const template = /** @type {HTMLTemplateElement} */ (element("result-box"));
  const box = /** @type {HTMLElement} */ (template.content.children[0].cloneNode(true));
  fillLabels(box);
  box.dataset.name = progress.name.trim();
  partOf(box, ".result").textContent = resultText(register, progress);
  partOf(box, '[data-action="share"]').hidden = !("share" in navigator);
  return box;
}

/**
 * @param {HTMLElement} inBox A result's box, or something in it.
 * @param {string} selector
 */
function partOf(inBox, selector) {
  return /** @type {HTMLElement} */ (inBox.closest(".result-box")?.querySelector(selector));
}

/** @param {Store} store */
function drawHandIn({ register, isPlatform, isWorking }) {
  const [progress] = register.pupils;
  if (nameField.value !== progress.name) nameField.value = progress.name;
  nameField.readOnly = isPlatform;
  element("grade").hidden = !(isPlatform && isWorking);
  element("grade").replaceChildren(say("grade", { text: gradeOf(progress) }));
  element("unsaved").hidden = isWorking;
  const box = resultBox(register, progress);
  element("own-result").replaceChildren(box);
  allowScrolling(partOf(box, ".result"));
}

/** @param {HTMLElement} button */
async function copyResult(button) {
  const result = partOf(button, ".result");
  let isCopied = true;
  try {
    await navigator.clipboard.writeText(result.textContent ?? "");
  } catch {
    // Plain http and a platform's frame have no clipboard, but can copy a selection.
    getSelection()?.selectAllChildren(result);
    isCopied = document.execCommand("copy");
  }
  partOf(button, ".done").replaceChildren(say(isCopied ? "copied" : "copyByHand"));
}

/** @param {HTMLElement} button */
async function shareResult(button) {
  try {
    await navigator.share({ text: partOf(button, ".result").textContent ?? "" });
  } catch (error) {
    const isCancelled = error instanceof DOMException && error.name === "AbortError";
    if (!isCancelled) partOf(button, ".done").replaceChildren(say("notShared"));
  }
}

/** @param {HTMLElement} button */
function saveResult(button) {
  const name = button.closest(".result-box")?.getAttribute("data-name");
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([`${partOf(button, ".result").textContent}\n`], { type: "text/plain" }));
  link.download = `${name ? `${homework.title} - ${name}` : homework.title}.txt`;
  link.click();
  // A frame may refuse the download, and does not say so.
  partOf(button, ".done").replaceChildren(say("saved"));
}
