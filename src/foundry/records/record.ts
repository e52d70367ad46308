// The three places where a record can live: a document's flag, a world setting, and this browser.
import type * as v from "valibot";
import { type Envelope, seal } from "../../envelope.js";
import { t } from "../common/i18n.js";
import { MODULE_ID } from "../common/identity.js";
import { type Format, unseal } from "./format.js";
import { type ClientSetting, watchSetting, type WorldSetting } from "./setting-keys.js";

/** A document, its source data, or its entry in a compendium's index. */
export interface Flagged {
  name?: string | null;
  flags?: object;
}

interface FlagHolder extends Flagged {
  update(changes: { flags: { hoardwright: Record<string, Envelope> } }): Promise<unknown>;
  unsetFlag(scope: typeof MODULE_ID, key: string): Promise<unknown>;
}

export function flagRecord<Schema extends v.GenericSchema>({ key, ...format }: { key: string } & Format<Schema>) {
  type Value = v.InferOutput<Schema>;
  const envelopeOn = (document: Flagged): unknown => foundry.utils.getProperty(document, `flags.${MODULE_ID}.${key}`);
  const flags = (value: Value) => ({ [MODULE_ID]: { [key]: seal(value, format.version) } });

  function read(document: Flagged): Value | undefined {
    const envelope = envelopeOn(document);
    return envelope == null ? undefined : unseal(envelope, format, () => `${document.name ?? MODULE_ID} (${key})`);
  }

  return {
    read,
    /** For a search among anyone's documents, which one that cannot be read must not stop. */
    peek(document: Flagged): Value | undefined {
      try {
        return read(document);
      } catch {
        return undefined;
      }
    },
    /** Cheap, and never throws: for hooks that see every document. */
    isOn: (document: Flagged) => envelopeOn(document) != null,
    /** The `flags` of creation data, or of a batched update once `read` has passed. */
    flags,
    async write(document: FlagHolder, value: Value): Promise<void> {
      read(document);
      await document.update({ flags: flags(value) });
    },
    async erase(document: FlagHolder): Promise<void> {
      if (read(document) !== undefined) await document.unsetFlag(MODULE_ID, key);
    },
  };
}

type Setting<Key, Schema extends v.GenericSchema> = { key: Key; initial: v.InferOutput<Schema> } & Format<Schema>;

export function settingRecord<Schema extends v.GenericSchema>(setting: Setting<WorldSetting, Schema>) {
  return {
    read: () => readSetting(setting),
    write: (value: v.InferOutput<Schema>) => writeSetting(setting, value),
    watch: (listener: () => void) => watchSetting(setting.key, listener),
  };
}

/** What one browser remembers is not shared, so a window may keep it without a command. */
export function clientRecord<Schema extends v.GenericSchema>(setting: Setting<ClientSetting, Schema>) {
  return {
    read: () => readSetting(setting),
    remember: (value: v.InferOutput<Schema>) => writeSetting(setting, value),
  };
}

function readSetting<Schema extends v.GenericSchema>(setting: Setting<string, Schema>): v.InferOutput<Schema> {
  const { key, initial } = setting;
  const envelope = game.settings.get(MODULE_ID, key);
  if (foundry.utils.isEmpty(envelope)) return structuredClone(initial);
  return unseal(envelope, setting, () => t("Errors.Setting", { key }));
}

async function writeSetting(setting: Setting<string, v.GenericSchema>, value: unknown): Promise<void> {
  readSetting(setting);
  await game.settings.set(MODULE_ID, setting.key, seal(value, setting.version));
}
