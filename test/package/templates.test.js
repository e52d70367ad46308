import { readFile } from "node:fs/promises";
import Handlebars from "handlebars";
import { expect, test } from "vitest";
import { templateFiles, withOwnFields } from "../../scripts/templates.js";

test("a field is shown although a helper has its name", () => {
  const handlebars = Handlebars.create();
  handlebars.registerHelper({ path: () => "helper", size: () => "helper", index: () => "helper" });
  const template =
    "{{path}}\n{{#each rows as |row|}}{{row.size}}{{#if size}} {{size}} {{{size}}}{{else}}{{row}}{{@index}}{{/if}}{{/each}}";
  expect(handlebars.compile(withOwnFields(template))({ path: "a", rows: [{ size: 1 }, "b"] })).toBe("a\n1 1 1b1");
});

// The compiler leaves a look-up among the helpers wherever a name could be either a helper or a field.
test("no built template asks whether a field is a helper", async () => {
  const asks = (template) => Handlebars.precompile(template).includes("(helper = (helper = lookupProperty(helpers");
  expect(asks("{{size}}")).toBe(true);
  for (const file of await templateFiles()) expect(asks(withOwnFields(await readFile(file, "utf8"))), file).toBe(false);
});
