/* global kill, setHp, tokens */
// What the loot tests share, in a browser and in Node: felling foes, and counting what the server has stored.
export const SCENE = "Roadside Ambush";

const sealed = (value) => ({ version: 1, json: JSON.stringify(value) });
export const ourFlag = (key, value) => ({ hoardwright: { [key]: sealed(value) } });

/** Opens the ambush. `options` are the module's settings by group; every monster has `code`: 100 gp in mixed coin a share. */
export async function ambushBy(openWorld, { options = {}, code = "KKKKKK", ...more } = {}) {
  const settings = Object.entries(options).map(([group, values]) => [`hoardwright.options-${group}`, sealed(values)]);
  const world = await openWorld({ ...more, settings: { ...more.settings, ...Object.fromEntries(settings) } });
  await world.run(
    async (flags) => {
      const monsters = game.actors.filter((actor) => !actor.hasPlayerOwner);
      await Actor.updateDocuments(monsters.map(({ id }) => ({ _id: id, flags })));
    },
    ourFlag("facts", { code }),
  );
  return arrive(world);
}

/** Gives a tab's page `tokens(name)`, `combatantOf(token)`, `setHp(token, hp)` and `kill(token)`. */
export async function arrive(tab) {
  await tab.run((scene) => {
    const path = { ose: "hp.value", dnd5e: "attributes.hp.value" }[game.system.id];
    window.tokens = (name) => game.scenes.getName(scene).tokens.filter((token) => token.name === name);
    window.combatantOf = (token) => game.combats.contents[0].combatants.find(({ tokenId }) => tokenId === token.id);
    window.setHp = (token, hp) => token.actor.update({ [`system.${path}`]: hp });
    window.kill = (token) => (path ? setHp(token, 0) : token.actor.toggleStatusEffect("dead", { active: true }));
  }, SCENE);
  return tab;
}

/** Kills the tokens of that name from `from` up to `to`. */
export function fell(tab, name, from = 0, to = from + 1) {
  return tab.run(
    ([name, from, to]) => Promise.all(tokens(name).slice(from, to).map(kill)).then(() => {}),
    [name, from, to],
  );
}

export const startCombat = (tab, ...names) =>
  tab.run((names) => sandbox.addToCombat(names.flatMap(tokens)).then(() => {}), names);
export const endCombat = (tab) => tab.run(() => game.combats.contents[0].delete().then(() => {}));

export const actorNamed = (world, name) => world.stored.actors.find((actor) => actor.name === name);
export const tokensNamed = (world, name) =>
  world.stored.scenes.flatMap(({ tokens }) => tokens.filter((token) => token.name === name));

const COPPER = { cp: 1, sp: 10, gp: 100 };
const sum = (list, of) => list.reduce((total, entry) => total + of(entry), 0);

/** What a stored actor, or a token's delta, holds: in copper, or in dollars for swade. */
export function wealth({ system, items = [] }) {
  const purse = sum(Object.keys(COPPER), (coin) => Number(system?.currency?.[coin] ?? 0) * COPPER[coin]);
  const goods = sum(items, ({ system: { cost, price = 0, quantity } }) => {
    if (cost !== undefined) return Math.round(cost * 100) * quantity.value;
    return (typeof price === "number" ? price : price.value * COPPER[price.denomination]) * quantity;
  });
  return purse + Number(system?.details?.currency ?? 0) + goods;
}

/** All that the world's actors and unlinked tokens hold. */
export const wealthOfAll = (world) =>
  sum(world.stored.actors, wealth) +
  sum(
    world.stored.scenes.flatMap(({ tokens }) => tokens),
    ({ delta }) => wealth(delta ?? {}),
  );

export const coins = (coin, quantity) => ({ name: coin, quantity, unitValue: COPPER[coin], weight: 0.02, coin });
export const PELTS = { name: "wolf pelt", plural: "wolf pelts", quantity: 3, unitValue: 2500, weight: 4 };

export function hoardOf(items, magic = []) {
  const value = sum(items, ({ quantity, unitValue }) => quantity * unitValue);
  return {
    seed: "s",
    coinage: COPPER,
    value,
    lots: items.length ? [{ kind: "furs", value, items }] : [],
    magic,
    rolls: [],
  };
}

export function addItem(world, actorName, item) {
  return world.run(
    async ([name, data]) => void (await game.actors.getName(name).createEmbeddedDocuments("Item", [data])),
    [actorName, item],
  );
}
