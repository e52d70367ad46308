import * as v from "valibot";
import { type Envelope, FORMAT_VERSION, seal } from "../envelope.js";
import { UserError } from "./errors.js";
import { t } from "./i18n.js";
import { MODULE_ID } from "./identity.js";

/** A document, or its entry in a compendium's index. */
interface Flagged {
  name?: string | null;
  flags?: object;
}

interface FlagHolder extends Flagged {
  update(changes: { flags: { hoardwright: Record<string, Envelope> } }): Promise<unknown>;
  unsetFlag(scope: typeof MODULE_ID, key: string): Promise<unknown>;
}

export function storedFlag<Schema extends v.GenericSchema>(key: string, schema: Schema) {
  type Value = v.InferOutput<Schema>;
  const envelopeOn = (document: Flagged): unknown => foundry.utils.getProperty(document, `flags.${MODULE_ID}.${key}`);
  const flags = (value: Value) => ({ [MODULE_ID]: { [key]: seal(value) } });

  function read(document: Flagged): Value | undefined {
    const envelope = envelopeOn(document);
    return envelope == null ? undefined : open(envelope, schema, `${document.name ?? MODULE_ID} (${key})`);
  }

  return {
    read,
    /** Cheap, and never throws: for hooks that see every document. */
    isOn: (document: Flagged) => envelopeOn(document) != null,
    /** The `flags` of creation data, or of a batched update once `read` has passed. */
    flags,
    async write(document: FlagHolder, value: Value): Promise<void> {
      read(document);
      await document.update({ flags: flags(value) });
    },
    async remove(document: FlagHolder): Promise<void> {
      if (read(document) !== undefined) await document.unsetFlag(MODULE_ID, key);
    },
  };
}

const pendingSettings: (() => void)[] = [];

/** Declare at the top of a file: every declared setting is registered in `init`. */
export function storedSetting<Schema extends v.GenericSchema>(
  key: string,
  schema: Schema,
  initial: v.InferOutput<Schema>,
  scope: "world" | "client" = "world",
) {
  type Value = v.InferOutput<Schema>;
  const listeners = new Set<() => void>();
  const onChange = () => listeners.forEach((listener) => listener());
  pendingSettings.push(() =>
    game.settings.register(MODULE_ID, key, { scope, config: false, type: Object, default: {}, onChange }),
  );

  function read(): Value {
    const envelope = game.settings.get(MODULE_ID, key);
    if (foundry.utils.isEmpty(envelope)) return structuredClone(initial);
    return open(envelope, schema, t("Errors.Setting", { key }));
  }

  return {
    read,
    async write(value: Value): Promise<void> {
      read();
      await game.settings.set(MODULE_ID, key, seal(value));
    },
    /** Calls `listener` on every client after each change, until the returned function is called. */
    watch(listener: () => void): () => void {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function registerStoredSettings(): void {
  for (const register of pendingSettings) register();
}

/** Damaged or newer data throws. Every write reads first, so such data is never overwritten. */
function open<Schema extends v.GenericSchema>(envelope: unknown, schema: Schema, where: string): v.InferOutput<Schema> {
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(FORMAT_VERSION)) }), envelope)) {
    throw new UserError(t("Errors.Newer", { where }));
  }
  const opened = v.safeParse(
    v.object({ version: v.literal(FORMAT_VERSION), json: v.pipe(v.string(), v.parseJson()) }),
    envelope,
  );
  const data = opened.success ? v.safeParse(schema, opened.output.json) : opened;
  if (!data.success) throw new UserError(t("Errors.Damaged", { where }));
  return data.output;
}
