// Ask before writing is left behind.
import { warnOfUnsaved } from "./kit.js";

const QUESTION = "Leave without saving what you wrote?";

function isUnsaved() {
  const fields = [...document.querySelectorAll("main .field :is(input, textarea)")];
  const hasOtherFiles = document.querySelector("[data-other-files=true]") !== null;
  return hasOtherFiles || fields.some((field) => field.value !== field.defaultValue);
}

/** For the ways out that are no links. */
export const mayLeave = () => !isUnsaved() || confirm(QUESTION);

warnOfUnsaved(isUnsaved, QUESTION);
