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

/** Throws, having changed nothing, if any part of the batch cannot be done. */
export function applyOperation(world: Data, { action, type, parent, data }: Operation): void {
  const place = locate(world, parent);
  if (type === "Actor" && parent) {
    for (const { _id, _stats, ...changes } of data) update(deltaOf(world, place.holder).holder, type, changes);
    return;
  }

  const ids = new Set(withInherited(place, type).map(({ _id }) => _id));
  for (const { _id } of data) {
    if (action !== "create" && !ids.has(_id)) throw new Error(`${type} "${_id}" does not exist!`);
    if (action === "create" && parent && ids.has(_id))
      throw new Error(`The _id [${_id}] already exists within the parent collection: ${parent}`);
    ids.add(_id);
  }

  const list = sourcesIn(place.holder, type);
  for (const entry of data) {
    if (action === "create") put(list, deepClone(entry));
    else if (action === "update") update(ownSource(place, type, entry._id), type, entry);
    else if (sourcesIn(place.base, type).some(({ _id }) => _id === entry._id))
      put(list, { _id: entry._id, _tombstone: true });
    else list.splice(list.indexOf(ownSource(place, type, entry._id)), 1);
  }
}
