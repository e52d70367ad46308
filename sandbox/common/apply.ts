// The server and every tab run the same operations in the same order over their own copy of the world.
import { applyChanges, type Data, deepClone } from "./objects.js";
import { childrenOf, type DocumentName, FIELDS, type Operation, type Source, sourcesIn } from "./protocol.js";

/** An unlinked token's delta holds only what differs from the `base` actor. */
interface Place {
  holder: Data;
  base: Data;
}

export function withInherited({ holder, base }: Place, type: DocumentName): Source[] {
  const byId = new Map([...sourcesIn(base, type), ...sourcesIn(holder, type)].map((source) => [source._id, source]));
  return [...byId.values()].filter((source) => !source._tombstone);
}

function put(list: Source[], source: Source): Source {
  const at = list.findIndex(({ _id }) => _id === source._id);
  list[at < 0 ? list.length : at] = source;
  return source;
}

function ownSource({ holder, base }: Place, type: DocumentName, id: string | null): Source {
  const own = sourcesIn(holder, type).find(({ _id }) => _id === id);
  const source = own ?? sourcesIn(base, type).find(({ _id }) => _id === id);
  if (!source || source._tombstone) throw new Error(`${type} "${id}" does not exist!`);
  return own ?? put(sourcesIn(holder, type), deepClone(source));
}

function deltaOf(world: Data, token: Data): Place {
  const base = sourcesIn(world, "Actor").find(({ _id }) => _id === token.actorId);
  return { holder: (token.delta ??= {}) as Data, base: base ?? {} };
}

function locate(world: Data, uuid: string | null): Place {
  const steps = uuid?.split(".") ?? [];
  let place: Place = { holder: world, base: {} };
  for (let at = 0; at < steps.length; at += 2) {
    const type = steps[at] as DocumentName;
    place =
      type === "Actor" && at > 0
        ? deltaOf(world, place.holder)
        : { holder: ownSource(place, type, steps[at + 1] ?? null), base: {} };
  }
  return place;
}

function update(source: Data, type: DocumentName, changes: Data): void {
  const plain = { ...changes };
  for (const child of childrenOf(type, 14).filter((name) => FIELDS[name] in changes)) {
    for (const entry of sourcesIn(changes, child)) put(sourcesIn(source, child), deepClone(entry));
    Reflect.deleteProperty(plain, FIELDS[child]);
  }
  applyChanges(source, plain);
}

/** The ids in the collection that an operation writes to. */
export const idsBeside = (world: Data, { type, parent }: Operation): Set<string | null> =>
  new Set(withInherited(locate(world, parent), type).map(({ _id }) => _id));

/** Throws, having changed nothing, if any part of the batch cannot be done. */
export function applyOperation(world: Data, operation: Operation): void {
  const { action, type, parent, data } = operation;
  const place = locate(world, parent);
  if (type === "Actor" && parent) {
    for (const { _id, _stats, ...changes } of data) update(deltaOf(world, place.holder).holder, type, changes);
    return;
  }

  const ids = idsBeside(world, operation);
  const missing = action !== "create" && data.find(({ _id }) => !ids.has(_id));
  if (missing) throw new Error(`${type} "${missing._id}" does not exist!`);

  const list = sourcesIn(place.holder, type);
  for (const entry of data) {
    if (action === "create") put(list, deepClone(entry));
    else if (action === "update") update(ownSource(place, type, entry._id), type, entry);
    else if (sourcesIn(place.base, type).some(({ _id }) => _id === entry._id))
      put(list, { _id: entry._id, _tombstone: true });
    else list.splice(list.indexOf(ownSource(place, type, entry._id)), 1);
  }
}
