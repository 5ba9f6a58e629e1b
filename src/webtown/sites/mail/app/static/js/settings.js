// The five sections of the settings.
import { Chip, Field, Problem, Shown, Tick, useSending } from "./parts.js";
import { html, useState } from "./preact.js";

const COLORS = ["Blue", "Green", "Amber", "Red", "Purple", "Gray"].map((name) => [
  name.toLowerCase(),
  name,
]);
const PLACES = {
  inbox: "Keep in the inbox",
  archive: "Archive it",
  trash: "Delete it",
  spam: "Treat as spam",
};
const save = (shown) =>
  html`<${Shown} value=${shown} /><button class="primary">Save changes</button>`;

const General = ({ me, data, errors, submit }) =>
  html`<form onSubmit=${submit("/api/options/general")}>
    <${Field}
      name="signature"
      label="Signature"
      rows="4"
      value=${data.signature}
      errors=${errors}
      hint="It goes below everything that you send."
    />
    <${Tick}
      name="shortcuts"
      label="Use keyboard shortcuts (press ? for the list)"
      on=${me.shortcuts}
    />
    ${save(data.shown.general)}
  </form>`;

const Away = ({ me, data, errors, submit }) =>
  html`<form onSubmit=${submit("/api/options/away")}>
    <${Tick} name="away" label="Reply automatically" on=${me.away} />
    <${Field}
      name="away_text"
      label="What to say"
      rows="4"
      value=${data.away_text}
      errors=${errors}
    />
    <${Field}
      name="away_until"
      label="Last day"
      value=${data.away_until}
      errors=${errors}
      placeholder="MM/DD/YYYY"
      hint="Leave it empty to go on until you turn it off."
    />
    ${save(data.shown.away)}
  </form>`;

const Forwarding = ({ me, data, errors, submit }) =>
  html`<form onSubmit=${submit("/api/options/forwarding")}>
    <${Field}
      name="forward_to"
      label="Forward arriving mail to"
      value=${me.forward_to}
      errors=${errors}
      hint="Leave it empty to forward nothing."
    />
    <${Field}
      name="forward_copy"
      label="Your own copy"
      value=${data.forward_copy}
      errors=${errors}
      options=${Object.entries(PLACES).slice(0, 3)}
    />
    ${save(data.shown.forwarding)}
  </form>`;

function Labels({ me, data, errors, send, submit }) {
  const [edited, setEdited] = useState();
  return html`<ul aria-label="Your labels">
      ${me.labels.map(
        (label) =>
          html`<li class="entry">
            <div><${Chip} me=${me} name=${label.name} /></div>
            <button aria-label="Edit ${label.name}" onClick=${() => setEdited(label)}>Edit</button>
            <button
              aria-label="Delete ${label.name}"
              onClick=${() => send("/api/labels/remove", { id: label.id })}
            >
              Delete
            </button>
          </li>`,
      )}
    </ul>
    <form key=${edited?.id} onSubmit=${submit("/api/labels")}>
      <h2>${edited ? `Edit ${edited.name}` : "A new label"}</h2>
      <input type="hidden" name="id" value=${edited?.id ?? ""} />
      <${Shown} value=${data.shown.labels} />
      <div class="halves">
        <${Field} name="name" label="Label name" value=${edited?.name} errors=${errors} />
        <${Field}
          name="color"
          label="Color"
          value=${edited?.color}
          options=${COLORS}
          errors=${errors}
        />
      </div>
      <button class="primary">Save label</button>
    </form>`;
}

const joined = (parts) => parts.filter(Boolean).join(", ");

const Filters = ({ me, data, errors, send, submit }) =>
  html`<ul aria-label="Your filters">
      ${data.filters.map(
        (rule) =>
          html`<li class="entry">
            <div>
              <b
                >${joined([rule.sender && `Sender has “${rule.sender}”`, rule.subject && `Subject has “${rule.subject}”`])}</b
              >
              <p class="hint">
                ${joined([PLACES[rule.folder], rule.label && `label ${rule.label}`, rule.star && "star", rule.mark_read && "mark as read"])}
              </p>
            </div>
            <button onClick=${() => send("/api/filters/remove", { id: rule.id })}>Delete</button>
          </li>`,
      )}
    </ul>
    <form onSubmit=${submit("/api/filters")}>
      <h2>A new filter</h2>
      <div class="halves">
        <${Field} name="sender" label="Sender contains" errors=${errors} />
        <${Field} name="subject" label="Subject contains" errors=${errors} />
        <${Field}
          name="folder"
          label="Where it goes"
          options=${Object.entries(PLACES)}
          errors=${errors}
        />
        <${Field}
          name="label"
          label="Label to add"
          options=${[["", "None"], ...me.labels.map(({ name }) => [name, name])]}
          errors=${errors}
        />
      </div>
      <${Tick} name="star" label="Star it" /><${Tick} name="mark_read" label="Mark it as read" />
      <button class="primary">Create filter</button>
    </form>`;

const SECTIONS = {
  general: ["General", General],
  labels: ["Labels", Labels],
  filters: ["Filters", Filters],
  away: ["Auto-reply", Away],
  forwarding: ["Forwarding", Forwarding],
};

export function Settings({ me, data, part, go, turn }) {
  const sending = useSending(go);
  return html`<div class="heading"><h1>Settings</h1></div>
    <nav class="tabs" aria-label="Sections">
      ${Object.entries(SECTIONS).map(([key, [name]]) => html`<a href=${`/settings/${key}`} aria-current=${key === part ? "page" : "false"}>${name}</a>`)}
    </nav>
    <div class="padded narrow">
      <${SECTIONS[part][1]} key=${turn} me=${me} data=${data} ...${sending} />
      <${Problem} text=${sending.errors.form ?? sending.errors.shown} />
    </div>`;
}
