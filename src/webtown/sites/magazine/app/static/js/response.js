// Ask before a link throws away a response that has not been posted.

import { warnOfUnsaved } from "./kit.js";

warnOfUnsaved(() => document.querySelector(".responses textarea")?.value.trim());
