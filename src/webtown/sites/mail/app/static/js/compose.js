// Writing a message, and the list of drafts.
import { Empty, Field, Icon, Problem, Shown, sizeOf, useSending } from "./parts.js";
import { html, useRef, useState } from "./preact.js";
import { fieldsOf, post } from "./server.js";

const TITLES = { new: "New message", reply: "Your reply", forward: "Forward a conversation" };

/** Suggests contacts for what follows the last comma. */
function Addresses({ name, contacts, draft, ...rest }) {
  const [typed, setTyped] = useState("");
  const fits = (each) =>
    `${each.name} ${each.email}`.toLowerCase().includes(typed) && each.email !== typed;
  const found = typed.length > 1 ? contacts.filter(fits).slice(0, 4) : [];
  function choose({ email }) {
    const input = document.getElementById(name);
    input.value = [
      ...input.value
        .split(",")
        .slice(0, -1)
        .map((each) => each.trim()),
      email,
    ].join(", ");
    input.focus();
    setTyped("");
  }
  return html`<${Field}
    name=${name}
    value=${draft[name].join(", ")}
    onInput=${({ target }) => setTyped(target.value.split(",").at(-1).trim().toLowerCase())}
    ...${rest}
  >
    ${
      found.length > 0 &&
      html`<ul class="suggestions" aria-label="Suggestions">
        ${found.map(
          (each) =>
            html`<li>
              <button type="button" onClick=${() => choose(each)}>
                ${each.name} <span class="hint">${each.email}</span>
              </button>
            </li>`,
        )}
      </ul>`
    }
  <//>`;
}

/** The draft's own files and those uploaded since, less those removed. */
function useFiles(draft, setErrors) {
  const [added, setAdded] = useState([]);
  const [removed, setRemoved] = useState([]);
  const [uploads, setUploads] = useState([]); // under way, each with the promise of its `file`
  async function upload(file) {
    const body = new FormData();
    body.append("file", file);
    const reply = await post("/api/files", body);
    setErrors(reply.errors ?? {});
    if (reply.file) setAdded((earlier) => [...earlier, reply.file]);
    return reply.file;
  }
  async function attach({ target }) {
    if (!target.files.length) return;
    const own = { name: target.files[0].name, file: upload(target.files[0]) };
    target.value = "";
    setUploads((earlier) => [...earlier, own]);
    await own.file;
    setUploads((earlier) => earlier.filter((each) => each !== own));
  }
  const files = [...draft.files, ...added].filter(({ id }) => !removed.includes(id));
  return { files, uploads, attach, remove: ({ id }) => setRemoved([...removed, id]) };
}

export function Compose({ data: { draft, shown, contacts, signature, quoted }, go }) {
  const { errors, setErrors, send } = useSending(go);
  const { files, uploads, attach, remove } = useFiles(draft, setErrors);
  const form = useRef();
  const ids = (some) => some.map(({ id }) => id).join();
  /** Waits for the uploads, and sends nothing if one is refused. */
  async function sendWithFiles(path, next) {
    const element = form.current;
    const late = await Promise.all(uploads.map(({ file }) => file));
    if (!late.every(Boolean)) return;
    const fields = fieldsOf(element);
    for (const { id } of late) fields.append("file", id);
    send(path, fields, next);
  }
  function submit(event) {
    event.preventDefault();
    sendWithFiles("/api/send", (reply) =>
      reply.is_reply ? `/thread/${draft.conversation}` : "/folder/inbox",
    );
  }
  const discard = () =>
    draft.id
      ? send("/api/drafts/discard", { id: draft.id }, "/folder/drafts")
      : go("/folder/inbox");
  const shared = { contacts, draft, errors };
  return html`<div class="heading"><h1>${TITLES[draft.kind]}</h1></div>
    <form
      class="padded composer"
      ref=${form}
      data-other-files=${String(uploads.length > 0 || ids(files) !== ids(draft.files))}
      onSubmit=${submit}
      onKeyDown=${(event) => event.key === "Enter" && event.target.matches(".field input") && event.preventDefault()}
    >
      ${["id", "kind", "conversation"].map((name) => html`<input type="hidden" name=${name} value=${draft[name] ?? ""} />`)}
      <${Shown} value=${shown} />
      <${Addresses} name="recipients" label="To" ...${shared} />
      <div class="halves">
        <${Addresses} name="cc" label="Cc" ...${shared} /><${Addresses}
          name="bcc"
          label="Bcc"
          ...${shared}
        />
      </div>
      <${Field} name="subject" label="Subject" value=${draft.subject} errors=${errors} />
      <${Field} name="body" label="Message" rows="6" value=${draft.body} errors=${errors} />
      ${signature && html`<p class="prose hint">${`--\n${signature}`}</p>`}
      ${files.map(
        (file) =>
          html`<span class="file" key=${file.id}>
            <input type="hidden" name="file" value=${file.id} />${file.name}
            <span class="hint">${sizeOf(file)}</span>
            <button type="button" aria-label="Remove ${file.name}" onClick=${() => remove(file)}>
              <${Icon} name="x" />
            </button>
          </span>`,
      )}
      ${uploads.map(({ name }) => html`<span class="file hint">Uploading ${name}…</span>`)}
      <${Problem} text=${errors.file ?? errors.id ?? errors.form ?? errors.shown} />
      <div class="actions">
        <button class="primary"><${Icon} name="send" />Send now</button>
        <label class="button upload"
          ><${Icon} name="paperclip" />Attach a file<input type="file" onChange=${attach}
        /></label>
        <button type="button" onClick=${() => sendWithFiles("/api/drafts", "/folder/drafts")}>
          Save draft
        </button>
        <button type="button" onClick=${discard}>Discard draft</button>
      </div>
      ${quoted && html`<blockquote class="prose hint">${quoted}</blockquote>`}
    </form>`;
}

export const Drafts = ({ data: { drafts } }) =>
  html`<div class="heading"><h1>Drafts</h1></div>
    ${drafts.length === 0 && html`<${Empty} icon="file">You have no drafts.<//>`}
    <ul aria-label="Drafts">
      ${drafts.map(
        (draft) =>
          html`<li class="entry">
            <span class="chip red">Draft</span>
            <div>
              <a href=${`/compose?draft=${draft.id}`}>${draft.subject || "(no subject)"}</a>
              <p class="hint">
                To: ${draft.recipients.join(", ") || "nobody yet"} · ${draft.body.slice(0, 70)}
              </p>
            </div>
          </li>`,
      )}
    </ul>`;
