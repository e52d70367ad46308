const WORD = /[\p{L}\p{N}]+/gu;

function namesInWorld(): unknown[] {
  const { users, actors, items, scenes, journal, tables, folders, macros } = game;
  const holders: { contents: { name?: string | null }[] }[] = [
    ...[users, actors, items, scenes, journal, tables, folders, macros],
    ...game.actors.map((actor) => actor.items),
    ...game.scenes.map((scene) => scene.tokens),
    ...game.journal.map((entry) => entry.pages),
    ...game.packs.map((pack) => pack.index),
  ];
  return [
    ...[game.world.id, game.world.title],
    ...game.packs.contents.flatMap(({ title, collection }) => [title, collection]),
    ...holders.flatMap(({ contents }) => contents.map(({ name }) => name)),
  ];
}

/** An error can quote anything in the world, or the server's address, and a bug report is public. */
export function withoutNames(message: string): string {
  let text = message.replace(/\w+:\/\/[^/\s]+/g, "…");
  const words = new Set(text.toLowerCase().match(WORD));
  const isQuoted = (name: string) => (name.toLowerCase().match(WORD) ?? []).every((word) => words.has(word));
  const names = namesInWorld().filter((name): name is string => typeof name === "string" && !!name && isQuoted(name));
  for (const name of names.sort((a, b) => b.length - a.length)) {
    const pattern = name.replace(/[()$*+.?[\\\]^{|}]/g, "\\$&");
    text = text.replace(new RegExp(`(?<![\\p{L}\\p{N}])${pattern}(?![\\p{L}\\p{N}])`, "giu"), "…");
  }
  return text;
}
