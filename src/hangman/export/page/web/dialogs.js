// What lies over the game or above it: the menu, its pages, and notices.

/** @typedef {{ text: Node, action?: "pupils" | "study" | "earlier" }} Notice */

/** @param {string} id */
function openDialog(id) {
  closeDialog();
  /** @type {HTMLDialogElement} */ (element(id)).showModal();
  element(id).scrollTop = 0;
  element(id).querySelectorAll(".result, .words").forEach((box) => allowScrolling(/** @type {HTMLElement} */ (box)));
}

function closeDialog() {
  /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog[open]"))?.close();
}

/**
 * The summary lends the dialog its panel.
 * @param {Store} store
 */
function showResult(store) {
  element("report-body").append(element("hand-in"));
  drawHandIn(store);
  openDialog("report");
}

/** @param {Store} store */
function showEarlierResults({ earlier }) {
  const boxes = earlier.flatMap((register) =>
    register.pupils.filter((pupil) => scoresOf(pupil).length > 0).map((pupil) => resultBox(register, pupil)),
  );
  element("earlier-results").replaceChildren(...boxes);
  openDialog("earlier");
}

/** @param {Register} register */
function showPupils({ pupils }) {
  const buttons = pupils.map(({ name, marks }, index) => {
    const done = `${marks.length - countOf(marks, WAITING)}/${marks.length}`;
    const button = actionButton("choose-pupil", foreign(name.trim() || messages.noName, ""), " ", make("span", "label", done));
    button.dataset.index = String(index);
    return button;
  });
  element("known-pupils").replaceChildren(...buttons);
  /** @type {HTMLInputElement} */ (element("new-name")).value = "";
  openDialog("pupils");
}

function showStudyList() {
  const rows = words.map((word) => {
    const row = listedWord(word);
    if (!findVoice()) return row;
    const button = actionButton("say", element("listen").children[0].cloneNode(true));
    button.dataset.text = word.written;
    button.setAttribute("aria-label", `${messages.listen}: ${word.written}`);
    row.prepend(button);
    return row;
  });
  element("study-list").replaceChildren(...rows);
  openDialog("study");
}

/**
 * The one thing that a pupil should know on opening the page. The round does not wait for it.
 * @param {Store} store
 * @param {Lesson} lesson
 * @returns {Notice | null}
 */
function openingNotice({ isWorking, isPlatform, earlier }, { progress, canStudy }) {
  const name = progress.name.trim();
  const isNew = !hasBegun(progress) && progress.attempt === 1;
  if (!isWorking) return { text: say("unsaved") };
  if (isNew && earlier.length > 0) return { text: say("changed"), action: "earlier" };
  if (!isPlatform && name) return { text: say("welcomeName", { text: foreign(name, "") }), action: "pupils" };
  if (!isPlatform && !isNew) return { text: say("welcome"), action: "pupils" };
  return isNew && canStudy ? { text: say("studyFirst"), action: "study" } : null;
}

/** @param {Notice | null} notice */
function drawNotice(notice) {
  element("notice").hidden = !notice;
  element("notice-text").replaceChildren(notice?.text ?? "");
  element("notice-action").replaceChildren(notice?.action ? actionButton(notice.action, say(notice.action)) : "");
}
