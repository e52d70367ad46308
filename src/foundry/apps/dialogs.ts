import { templatePath } from "../common/identity.js";

/** Asks a yes-or-no question. Closing the dialog means no. */
export async function confirm(title: string, ...paragraphs: string[]): Promise<boolean> {
  const content = paragraphs.map((text) => `<p>${foundry.utils.escapeHTML(text)}</p>`).join("");
  const opener = document.querySelector<HTMLElement>(":focus");
  const answer = await foundry.applications.api.DialogV2.confirm({ window: { title }, content });
  opener?.focus();
  return answer === true;
}

/** Asks for one of `choices`, starting at the first. Closing the dialog chooses none. */
export async function chooseOne<Choice>(
  title: string,
  label: string,
  choices: readonly Choice[],
  nameOf: (choice: Choice) => string,
): Promise<Choice | undefined> {
  const data = { label, names: choices.map(nameOf) };
  const content = await foundry.applications.handlebars.renderTemplate(templatePath("choose-one"), data);
  const answer = await foundry.applications.api.DialogV2.input({ window: { title }, content });
  return answer ? choices[Number(foundry.utils.getProperty(answer, "choice"))] : undefined;
}
