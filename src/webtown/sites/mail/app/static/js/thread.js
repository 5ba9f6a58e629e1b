// One conversation, and the preview of an attachment.
import { FOLDERS } from "./frame.js";
import {
  Avatar,
  Chip,
  Empty,
  Icon,
  Problem,
  sizeOf,
  Tool,
  useSending,
  useShortcuts,
} from "./parts.js";
import { html } from "./preact.js";
import { acting, Toolbar } from "./toolbar.js";

const addressed = ({ recipients, cc, bcc }) =>
  Object.entries({ to: recipients, cc, bcc })
    .filter(([, addresses]) => addresses.length)
    .map(([field, addresses]) => `${field} ${addresses.join(", ")}`)
    .join("; ");

const Message = ({ message }) =>
  html`<article class="message">
    <${Avatar} name=${message.name} />
    <div>
      <p class="byline">
        <b>${message.name}</b> <span class="hint">${message.sender}</span>
        <span class="hint date">${message.when}</span>
      </p>
      <p class="hint">${addressed(message)}</p>
      ${message.subject && html`<p><b>Subject: ${message.subject}</b></p>`}
      <p class="prose">${message.body}</p>
      ${message.files.map(
        (file) =>
          html`<span class="file">
            <${Icon} name="paperclip" /><a href=${`/attachment/${file.id}`}>${file.name}</a
            ><span class="hint">${sizeOf(file)}</span>
            <a href=${`/download/${file.id}`} download="" aria-label="Download ${file.name}"
              ><${Icon} name="download"
            /></a>
          </span>`,
      )}
    </div>
  </article>`;

export function Thread({ me, data: { thread, erased }, go, list }) {
  const { errors, send } = useSending(go);
  const stays = ["star", "unstar", "label", "unlabel"];
  const act = (action, label) =>
    send("/api/threads", acting([thread.id], action, label), stays.includes(action) ? "" : list);
  const star = () => act(thread.starred ? "unstar" : "star");
  const [reply, forward] = [`/compose?reply=${thread.id}`, `/compose?forward=${thread.id}`];
  useShortcuts(me, {
    r: () => go(reply),
    f: () => go(forward),
    s: star,
    e: () => act("archive"),
    "#": () => act("trash"),
    "!": () => act("spam"),
  });
  return html`<div class="selection">
      <a href=${list} aria-label="Back to the list"><${Icon} name="arrow-left" /></a>
      <${Toolbar} me=${me} folder=${thread.folder} act=${act}>
        <${Tool} icon="star" label=${thread.starred ? "Remove star" : "Add star"} onClick=${star} />
      <//>
    </div>
    <${Problem} text=${Object.values(errors)[0]} />
    <section aria-label="Conversation">
      <div class="heading subject">
        <h1>${thread.subject}</h1>
        <span class="chip gray">${FOLDERS[thread.folder][0]}</span>
        ${thread.labels.map(
          (name) =>
            html`<${Chip} me=${me} name=${name}
              ><button aria-label="Remove label ${name}" onClick=${() => act("unlabel", name)}>
                <${Icon} name="x" /></button
            ><//>`,
        )}
      </div>
      ${thread.folder === "spam" && html`<p class="banner">This is in spam. Be careful with what it asks.</p>`}
      ${erased && html`<p class="banner">It will be erased on ${erased}.</p>`}
      ${thread.messages.map((message) => html`<${Message} message=${message} />`)}
    </section>
    <div class="actions padded">
      <a class="button" href=${reply}><${Icon} name="reply" />Reply</a>
      ${thread.messages.some((each) => each.recipients.length + each.cc.length > 1) && html`<a class="button" href="${reply}&all=1"><${Icon} name="reply-all" />Reply to all</a>`}
      <a class="button" href=${forward}><${Icon} name="forward" />Forward</a>
    </div>`;
}

function Contents({ text, rows }) {
  if (text !== undefined) return html`<p class="prose panel">${text}</p>`;
  if (!rows) return html`<${Empty} icon="file">This kind of file has no preview.<//>`;
  return html`<table class="sheet">
    ${rows.map(
      (row) =>
        html`<tr>
          ${row.map((cell) => html`<td>${cell}</td>`)}
        </tr>`,
    )}
  </table>`;
}

export const Attachment = ({ data }) =>
  html`<div class="heading">
      <h1>${data.name}</h1>
      <a class="button" href=${`/download/${data.id}`} download=""
        ><${Icon} name="download" />Download</a
      >
    </div>
    ${data.is_cut && html`<p class="banner">This is only the start. Download it to see the rest.</p>`}
    <section class="padded" aria-label="Preview"><${Contents} ...${data} /></section>`;
