// The picture follows the lives. picture.css does the drawing and the motion.

const CONFETTI_COLOURS = ["#f5566b", "#ffcb3d", "#4aa5f5", "#38c5b4", "#b883f0", "#ff9e45"];

function setUpPicture() {
  const drawing = document.querySelector(`template[data-picture="${CSS.escape(homework.picture)}"]`);
  if (drawing instanceof HTMLTemplateElement) element("confetti").before(...drawing.content.children[0].children);
  element("game").dataset.picture = homework.picture;
  scatterConfetti();
}

/** @param {number} lives */
function moodWith(lives) {
  const tenths = Math.floor((lives * 10) / homework.lives);
  if (lives === 0) return "lost";
  if (tenths <= 3) return "worried";
  return tenths <= 6 ? "unsure" : "happy";
}

/** @param {{ lives: number, isWon: boolean, isHurt: boolean }} state `isHurt` if a life has just gone. */
function drawPicture({ lives, isWon, isHurt }) {
  const picture = element("picture");
  picture.dataset.mood = isWon ? "won" : moodWith(lives);
  picture.style.setProperty("--sunk", String(isWon ? 0 : 1 - lives / homework.lives));
  for (const part of picture.querySelectorAll("[data-life]")) {
    const life = Number(part.getAttribute("data-life"));
    part.classList.toggle("spent", life > lives);
    part.classList.toggle("just-spent", isHurt && life === lives + 1);
  }
}

/** Lays the pieces out on a spiral, which spreads them evenly and looks like chance. */
function scatterConfetti() {
  const confetti = element("confetti");
  for (let index = 0; index < 54; index += 1) {
    const piece = /** @type {SVGElement} */ (document.createElementNS(confetti.namespaceURI, "path"));
    const distance = 62 + index * 1.5;
    const x = 124 + Math.cos(index * 2.4) * distance * 1.2;
    const y = 90 + Math.sin(index * 2.4) * distance * 0.8;
    piece.setAttribute("d", index % 3 === 0 ? "M0-3l3 5h-6z" : "M-3-1.3h6v2.6h-6z");
    piece.setAttribute("fill", CONFETTI_COLOURS[index % CONFETTI_COLOURS.length]);
    piece.setAttribute("transform", `translate(${x} ${y}) rotate(${index * 67})`);
    confetti.append(piece);
  }
}
