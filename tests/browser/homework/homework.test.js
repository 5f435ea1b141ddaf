// The homework page, written by the real program and played in a real browser.

import "./cases/lesson.js";
import "./cases/same-rules.js";
import "./cases/storage.js";
import "./cases/voice.js";
import "./cases/layout.js";
import "./cases/worksheet.js";
