// The address book, and one contact's form.
import { Avatar, Empty, Field, Problem, Shown, useSending } from "./parts.js";
import { html, useState } from "./preact.js";

export function Contacts({ data: { contacts } }) {
  const [typed, setTyped] = useState("");
  const found = contacts.filter(({ name, email, company }) =>
    `${name} ${email} ${company}`.toLowerCase().includes(typed.trim().toLowerCase()),
  );
  return html`<div class="heading">
      <h1>Contacts</h1>
      <div class="actions">
        <input
          type="search"
          aria-label="Find a person"
          placeholder="Find a person"
          onInput=${({ target }) => setTyped(target.value)}
        />
        <a class="button primary" href="/contacts/new">Add contact</a>
      </div>
    </div>
    ${found.length === 0 && html`<${Empty} icon="users">Nobody to show.<//>`}
    <ul aria-label="People">
      ${found.map(
        (each) =>
          html`<li class="entry" key=${each.id}>
            <${Avatar} name=${each.name} />
            <div>
              <a href=${`/contacts/${each.id}`}>${each.name}</a>
              <p class="hint">
                ${[each.email, each.phone, each.company].filter(Boolean).join(" · ")}
              </p>
            </div>
            <a class="button" href=${`/compose?to=${encodeURIComponent(each.email)}`}>Write</a>
          </li>`,
      )}
    </ul>`;
}

export function Contact({ data: { contacts }, part, go }) {
  const { errors, send, submit } = useSending(go);
  const known = contacts.find(({ id }) => String(id) === part);
  const field = (name, label) =>
    html`<${Field} name=${name} label=${label} value=${known?.[name]} errors=${errors} />`;
  return html`<div class="heading"><h1>${known?.name ?? "Add contact"}</h1></div>
    <form class="padded narrow" onSubmit=${submit("/api/people", "/contacts")}>
      <input type="hidden" name="id" value=${known?.id ?? ""} />
      <${Shown} value=${known?.shown} />
      ${field("name", "Name")}${field("email", "Email")}${field("phone", "Phone")}${field("company", "Company")}
      <${Problem} text=${errors.form ?? errors.shown} />
      <div class="actions">
        <button class="primary">Save contact</button>
        ${known && html`<button type="button" onClick=${() => send("/api/people/remove", { id: known.id }, "/contacts")}>Delete contact</button>`}
      </div>
    </form>`;
}
