import { templatePath } from "./identity.js";

/** Templates that both stored pages and windows include. */
const SHARED_PARTIALS = ["key/room", "key/story", "key/summary", "key/things", "plan/legend", "treasure/hoard"];

/** Foundry keeps a template only once it has arrived, so a thousand pages at once would each fetch it. */
const loading = new Map<string, Promise<unknown>>();

export async function loadTemplate(name: string): Promise<void> {
  await Promise.all([loadOnce(name), loadPartials()]);
}

export async function loadPartials(): Promise<void> {
  await Promise.all(SHARED_PARTIALS.map(loadOnce));
}

function loadOnce(name: string): Promise<unknown> {
  const loaded = loading.get(name) ?? foundry.applications.handlebars.loadTemplates([templatePath(name)]);
  loading.set(name, loaded);
  return loaded.catch((error: unknown) => {
    loading.delete(name);
    throw error;
  });
}
