export const WINDOW = "#hoardwright-treasure";

export const HOSTILE = ["<img src=x onerror=alert(1)>", "[[1d6]]", "@UUID[x]"];

/** What markup, an inline roll or a link would have become. */
export const LIVE = 'img[src="x"], .inline-roll, .content-link';

/** Text as it reads: without the invisible character that keeps brackets inert, or doubled spaces. */
export const plain = (text) => text.replaceAll("\u2060", "").replace(/\s+/g, " ").trim();

export async function textsOf(locator) {
  return (await locator.allTextContents()).map(plain).filter(Boolean);
}

/** Drives the treasure window in a tab. Every step waits until the world is quiet. */
export function treasureWindow(tab) {
  const root = tab.page.locator(WINDOW);
  const field = (name) => root.locator(`[name="${name}"]`);
  const cell = (column, row = 0) => root.locator(`.hoardwright-foe [data-column="${column}"]`).nth(row);
  const settled = (step) => step.then(() => tab.world.settle());

  const window = {
    root,
    field,
    cell,
    open: () => settled(tab.page.click('[data-tool="hoardwright-treasure"]')),
    close: () => settled(root.locator('[data-action="close"]').click()),
    press: (name) => settled(field(name).click()),
    texts: (selector) => textsOf(root.locator(selector)),
    errors: () => window.texts(".hoardwright-error"),
    note: async (name) => (await window.texts(`[data-note="${name}"]`))[0],
    total: async () => (await window.texts(".hoardwright-result > header strong"))[0],
    lines: () => window.texts(".hoardwright-lines > li"),

    /** Each lot's value, by its label. */
    async lots() {
      const values = await window.texts(".hoardwright-value");
      const labels = await window.texts("li > strong:not(.hoardwright-magic)");
      return Object.fromEntries(labels.map((label, line) => [label, values[line]]));
    },

    rows: () =>
      root
        .locator(".hoardwright-foe:has(input)")
        .evaluateAll((rows) =>
          rows.map((row) => [...row.querySelectorAll("input")].map(({ value }) => value).join(" ")),
        ),

    /** Fills in fields by name, in order. `count`, `name`, `hd` and `code` are the first monster's. */
    async set(values) {
      for (const [name, value] of Object.entries(values)) {
        const control = ["count", "name", "hd", "code"].includes(name) ? cell(name) : field(name);
        const type = await control.evaluate((element) => element.type);
        if (type === "text") await control.fill(String(value));
        else await settled(type === "checkbox" ? control.setChecked(value) : control.selectOption(value));
      }
      await tab.world.settle();
    },

    async roll(values = {}) {
      await window.set(values);
      await window.press("roll");
    },

    /** Gives the writes that saving made. */
    async save(to) {
      await field("to").selectOption(to);
      return tab.world.writesDuring(() => window.press("save"));
    },
  };
  return window;
}

export async function openTreasure(tab) {
  const window = treasureWindow(tab);
  await window.open();
  return window;
}

/** Changes settings, such as `{ "shares.precious": "flat" }`, through the treasure window's gears. */
export async function changeSettings(tab, values) {
  await treasureWindow(tab).press("settings");
  const root = tab.page.locator("#hoardwright-settings");
  for (const [name, value] of Object.entries(values)) {
    await root.locator(`button[data-options="${name.split(".")[0]}"]`).click();
    const control = root.locator(`[name="${name}"]`);
    if (Array.isArray(value))
      for (const choice of value) await control.and(root.locator(`[value="${choice}"]`)).check();
    else if (typeof value === "boolean") await control.setChecked(value);
    else if (await control.evaluate((element) => element.type === "text")) await control.fill(String(value));
    else await control.selectOption(value);
  }
  await root.locator('[type="submit"]').click();
  await tab.world.settle();
}
