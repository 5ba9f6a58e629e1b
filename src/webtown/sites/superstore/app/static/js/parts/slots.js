// A strip of days, and the chosen day's time slots.

import { counted, fee } from "../format.js";
import { useState, view } from "../preact.js";

function availability({ left }) {
  if (left === null) return "Open";
  return left ? `${counted(left, "spot")} left` : "Full";
}

export function SlotPicker({ days, chosen, onChoose }) {
  const [shown, setShown] = useState(chosen?.day);
  const { day, slots } = days.find((each) => each.day === shown) ?? days[0];
  return view`
    <div class="days" role="tablist" aria-label="Days">
      ${days.map((each) => {
        const [weekday, date] = each.label.split(", ");
        return view`
          <button type="button" role="tab" aria-label=${each.label}
            aria-selected=${each.day === day} onClick=${() => setShown(each.day)}>
            <small>${weekday}</small><b>${date}</b>
          </button>`;
      })}
    </div>
    <div class="slots" role="tabpanel" aria-label="Times">
      ${slots.map(
        (slot) => view`
        <button type="button" disabled=${slot.left === 0}
          aria-pressed=${chosen?.day === day && chosen.hour === slot.hour}
          onClick=${() => onChoose({ day, hour: slot.hour })}>
          <b>${slot.window}</b>
          <span>${fee(slot.fee)}</span>
          <small class=${slot.left > 0 ? "few" : ""}>${availability(slot)}</small>
        </button>`,
      )}
    </div>`;
}

export const TimesTable = ({ days }) => view`
  <div class="scrolls">
    <table class="grid" aria-label="Pickup times">
      <thead>
        <tr><th>Day</th>${days[0].slots.map((slot) => view`<th>${slot.window}</th>`)}</tr>
      </thead>
      <tbody>
        ${days.map(
          ({ label, slots }) => view`
          <tr>
            <th scope="row">${label}</th>
            ${slots.map(
              (slot) => view`
              <td class=${slot.left === 0 ? "muted" : "good"}>${availability(slot)}</td>`,
            )}
          </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
