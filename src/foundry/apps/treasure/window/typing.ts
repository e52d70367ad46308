// Typing changes the session and the messages in place. Drawing the form again would move the caret.
import { showProblems } from "../../forms/fields.js";
import type { Ask } from "./ask.js";
import { readRequest } from "./request.js";
import type { Session } from "./session.js";

export function noteTyping(session: Session, control: HTMLInputElement): void {
  const { name, value } = control;
  const { result } = session;
  const [, row, column] = /^edit\.(\d+)\.(\w+)$/.exec(name) ?? [];
  const cells = result?.editing?.rows[Number(row)];
  if (cells && column) cells[column] = value;
  else if (result && name === "title") result.title = result.ownTitle = value;
  else session.typed[name] = control.type === "checkbox" ? control.checked : value;
}

export function showAnswers(form: Element, session: Session): void {
  const { ask, typesDice, roll } = readRequest(session);
  if (typesDice || session.insisting) roll();
  showProblems(form, shownProblems(ask));
  for (const slot of form.querySelectorAll<HTMLElement>("[data-note]")) {
    const note = ask.notes.get(slot.dataset.note ?? "") ?? "";
    if (slot.textContent !== note) slot.textContent = note;
  }
  // One field can change the default of another: a name its code, or its style.
  for (const input of form.querySelectorAll<HTMLInputElement>("input[type=text], select")) {
    const value = String(ask.values.get(input.name) ?? "");
    if (input.value !== value) input.value = value;
  }
}

/** In a long form, what is said under a field may lie below the fold. */
export function revealNotes(control: HTMLElement): void {
  control.closest(".hoardwright-field, .hoardwright-foe")?.scrollIntoView({ block: "nearest" });
}

function shownProblems({ problems, values, session }: Ask) {
  return new Map([...problems].filter(([name]) => session.insisting || values.get(name) !== ""));
}
