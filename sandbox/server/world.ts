import { applyOperation, idsBeside } from "../common/apply.js";
import type { Reading } from "../common/contrary.js";
import { type Data, isData } from "../common/objects.js";
import {
  childrenOf,
  type DocumentName,
  FIELDS,
  type Manifest,
  type Operation,
  type Request,
  type ServerEvent,
  type Source,
  sourcesIn,
  type Version,
} from "../common/protocol.js";
import { indexOf, type Pack } from "./packs.js";

export interface Tab {
  id: string;
  userId: string;
  send(json: string): void;
}

export interface WorldSetup {
  version: Version;
  system: string;
  contrary: Reading[];
  clientSettings: Record<string, string>;
  data: Data;
  manifest: Manifest;
  packs: Pack[];
}

/** The server's side of one world: it puts every tab's requests in one order and tells all tabs the outcome. */
export class World {
  readonly tabs = new Map<string, Tab>();
  readonly writes: (Operation & { userId: string; failed: boolean; bytes: number })[] = [];
  readonly reads: Extract<Request, { kind: "read" }>[] = [];
  readonly emits: { channel: string; payload: unknown; userId: string }[] = [];
  readonly #eventsSent = new Map<string, number>();
  #writesUntilFailure = 0;

  constructor(readonly setup: WorldSetup) {}

  /** Refuses the nth write from now; 0 calls that off. */
  failWrite(nth: number): void {
    this.#writesUntilFailure = nth;
  }

  eventsSentTo(tabId: string): number {
    return this.#eventsSent.get(tabId) ?? 0;
  }

  join(tab: Tab): void {
    const { packs, ...setup } = this.setup;
    if (!this.#isOnline(tab.userId)) this.#broadcast({ kind: "presence", userId: tab.userId, active: true });
    this.tabs.set(tab.id, tab);
    const online = [...this.tabs.values()].map(({ userId }) => userId);
    const listed = packs.map((pack) => ({ metadata: pack.metadata, index: indexOf(pack, []), folders: pack.folders }));
    this.#send(tab, { kind: "welcome", ...setup, userId: tab.userId, online, packs: listed });
  }

  leave(tabId: string): void {
    const tab = this.tabs.get(tabId);
    this.tabs.delete(tabId);
    if (tab && !this.#isOnline(tab.userId)) this.#broadcast({ kind: "presence", userId: tab.userId, active: false });
  }

  receive(tabId: string, json: string): void {
    const { ticket, request }: { ticket: number; request: Request } = JSON.parse(json);
    const tab = this.tabs.get(tabId);
    if (!tab) return;
    try {
      if (request.kind === "write") this.#write(tab, ticket, request.operation);
      else
        this.#send(tab, {
          kind: "answer",
          ticket,
          result: request.kind === "read" ? this.#read(request) : this.#relay(tab, request),
        });
    } catch (error) {
      this.#send(tab, { kind: "answer", ticket, error: (error as Error).message });
    }
  }

  #write(tab: Tab, ticket: number, operation: Operation): void {
    const { userId } = tab;
    const record = { ...operation, userId, failed: true, bytes: Buffer.byteLength(JSON.stringify(operation.data)) };
    this.writes.push(record);
    if (--this.#writesUntilFailure === 0) throw new Error("The sandbox failed this write on purpose.");
    const clashes = this.#clashesIn(operation);
    if (clashes.length > 0) {
      const data = operation.data.filter((source) => !clashes.includes(source));
      if (data.length > 0 && this.#isContrary("clashesSpareTheBatch")) this.#store(tab, { ...operation, data });
      throw new Error(`The _id [${clashes[0]?._id}] already exists within the parent collection: ${operation.parent}`);
    }
    this.#store(tab, operation, ticket);
    record.failed = false;
  }

  #clashesIn(operation: Operation): Source[] {
    if (operation.action !== "create" || (!operation.parent && !this.#isContrary("topLevelIdsClash"))) return [];
    const ids = idsBeside(this.setup.data, operation);
    return operation.data.filter(({ _id }) => ids.has(_id) || !ids.add(_id));
  }

  #store(tab: Tab, operation: Operation, ticket?: number): void {
    const { userId } = tab;
    for (const source of operation.data) this.#stamp(source, operation.type, userId, operation.action === "create");
    applyOperation(this.setup.data, operation);
    this.#broadcast({ kind: "written", operation, userId }, tab);
    this.#send(tab, { kind: "written", operation, userId, ticket });
  }

  #stamp(source: Source, type: DocumentName, userId: string, created: boolean): void {
    const now = Date.now();
    const creation = { createdTime: now, coreVersion: String(this.setup.version), systemId: this.setup.system };
    const isSparse = this.#isContrary("timesAreSparse");
    if (isSparse && !created && Object.keys(source).every((key) => ["_id", "_stats", "flags"].includes(key))) return;
    if (isData(source._stats))
      Object.assign(source._stats, { modifiedTime: now, lastModifiedBy: userId }, created ? creation : {});
    if (isSparse) return;
    for (const child of childrenOf(type, this.setup.version).filter((name) => FIELDS[name] in source)) {
      for (const entry of sourcesIn(source, child)) this.#stamp(entry, child, userId, created);
    }
  }

  #read(request: Extract<Request, { kind: "read" }>): Source[] {
    this.reads.push(request);
    const pack = this.setup.packs.find(({ metadata }) => metadata.id === request.pack);
    if (!pack) throw new Error(`There is no compendium "${request.pack}".`);
    const isLeftOut = (field: string) =>
      this.#isContrary("indexesLackDetails") && /^(flags|prototypeToken)\b/.test(field);
    if (request.fields)
      return indexOf(
        pack,
        request.fields.filter((field) => !isLeftOut(field)),
      );
    return pack.documents.filter(({ _id }) => request.ids?.includes(_id ?? "") ?? true);
  }

  #relay(tab: Tab, { channel, payload }: Extract<Request, { kind: "emit" }>): void {
    this.emits.push({ channel, payload, userId: tab.userId });
    for (const other of this.tabs.values()) {
      const isSkipped = this.#isContrary("socketSkipsOwnTabs") ? other.userId === tab.userId : other === tab;
      if (!isSkipped) this.#send(other, { kind: "emitted", channel, payload, userId: tab.userId });
    }
  }

  #isContrary(reading: Reading): boolean {
    return this.setup.contrary.includes(reading);
  }

  #isOnline(userId: string): boolean {
    return [...this.tabs.values()].some((tab) => tab.userId === userId);
  }

  #broadcast(event: ServerEvent, except?: Tab): void {
    for (const tab of this.tabs.values()) if (tab !== except) this.#send(tab, event);
  }

  #send(tab: Tab, event: ServerEvent): void {
    this.#eventsSent.set(tab.id, this.eventsSentTo(tab.id) + 1);
    tab.send(JSON.stringify(event));
  }
}
