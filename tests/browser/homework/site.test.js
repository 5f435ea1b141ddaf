// The site as it is released, with the released program. `cargo lab rehearse site` runs it.

import "./cases/link.js";
import "./cases/front-page.js";
import "./cases/qr-codes.js";
