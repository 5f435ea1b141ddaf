// The page, played in a real browser against the real server. One process starts one browser.

import "./cases/games.js";
import "./cases/aim.js";
import "./cases/slips.js";
import "./cases/difficulty.js";
import "./cases/delays.js";
import "./cases/failures.js";
import "./cases/layout.js";
import "./cases/refusals.js";
import "./cases/scrolling.js";
