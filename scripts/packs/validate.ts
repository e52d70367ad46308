// The official compiler accepts bad ids, dead links and nonsense ranges without a word.
import type { Source, TableSource } from "./documents.js";
import { uuidIn } from "./ids.js";
import { D66 } from "./table.js";

export interface Pack {
  name: string;
  type: string;
  sources: Source[];
}

/** As deep as Foundry follows tables within tables. */
const MOST_NESTED = 5;

const isTable = (source: Source): source is TableSource => source._key.startsWith("!tables!");
const childrenOf = (source: Source) => (source.results ?? source.pages ?? []) as Source[];

export function faultsIn(packs: Pack[]): string[] {
  const byUuid = new Map(
    packs.flatMap(({ name, type, sources }) => sources.map((each) => [uuidIn(name, type, each._id), each] as const)),
  );
  return packs.flatMap(({ name, sources }) =>
    sources.flatMap((source) => {
      const faults = [
        ...idFaults(source, sources),
        ...childrenOf(source).flatMap((child, _, siblings) => idFaults(child, siblings)),
        ...linksIn(source).flatMap((uuid) => (byUuid.has(uuid) ? [] : `links to ${uuid}, which does not exist`)),
        ...(isTable(source) ? rangeFaults(source) : []),
      ];
      if (nestsTooDeep(source, byUuid)) faults.push(`nests more than ${MOST_NESTED} deep`);
      return faults.map((fault) => `${name}: "${source.name}" ${fault}`);
    }),
  );
}

function idFaults({ _id, _key }: Source, siblings: Source[]): string[] {
  if (!/^[a-zA-Z0-9]{16}$/.test(_id) || !_key.endsWith(_id)) return [`has the bad id ${_id}`];
  return siblings.filter((each) => each._id === _id).length > 1 ? [`shares the id ${_id}`] : [];
}

function linksIn(source: Source): string[] {
  const links = JSON.stringify(source).matchAll(/(?:@UUID\[|"documentUuid":")([^\]"]*)/g);
  return [...links].map(([, uuid = ""]) => uuid);
}

function rangeFaults({ formula, results }: TableSource): string[] {
  const totals = totalsOf(formula);
  if (totals.length === 0) return [`has the formula "${formula}", which is neither one die nor d66`];
  const strays = results.filter(({ range }) => range[0] > range[1] || !range.every((end) => totals.includes(end)));
  const cover = totals.flatMap((total) => {
    const rows = results.filter(({ range: [from, to] }) => from <= total && total <= to).length;
    return rows === 1 ? [] : `has ${rows === 0 ? "a gap" : "an overlap"} at ${total}`;
  });
  return [...strays.map(({ range }) => `has the range ${range.join("-")}, which ${formula} cannot roll`), ...cover];
}

function totalsOf(formula: string): number[] {
  const faces = (sides: number) => Array.from({ length: sides }, (_, index) => index + 1);
  if (formula === D66) return faces(6).flatMap((tens) => faces(6).map((units) => 10 * tens + units));
  return faces(Number(/^1d(\d+)$/.exec(formula)?.[1] ?? 0));
}

function nestsTooDeep(source: Source | undefined, byUuid: Map<string, Source>, depth = 1): boolean {
  if (!source || !isTable(source)) return false;
  if (depth > MOST_NESTED) return true;
  return source.results.some(({ documentUuid = "" }) => nestsTooDeep(byUuid.get(documentUuid), byUuid, depth + 1));
}
