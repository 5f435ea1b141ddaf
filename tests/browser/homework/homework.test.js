// The homework page, written by the real program and played in a real browser.

import "./cases/lesson.js";
import "./cases/same-rules.js";
import "./cases/same-spelling.js";
import "./cases/spelling.js";
import "./cases/result.js";
import "./cases/teacher.js";
import "./cases/storage.js";
import "./cases/old-lesson.js";
import "./cases/scorm.js";
import "./cases/voice.js";
import "./cases/layout.js";
import "./cases/worksheet.js";
import "./cases/old-browsers.js";
import "./cases/link.js";
import "./cases/inflate.js";
import "./cases/front-page.js";
