import * as v from "valibot";
import * as f from "./fields.js";
import { isData } from "./objects.js";
import { type DocumentName, type Version, WORLD_DOCUMENTS } from "./protocol.js";
import { sceneSchemas, tokenLooks } from "./scene-schemas.js";

const kept = { flags: f.flags, _stats: f.stats };
const filed = { name: f.name, folder: f.maybeId, sort: f.integer(0), ownership: f.ownership(), ...kept };
const typed = { type: f.text("base"), system: f.anyObject };

const range = v.pipe(
  v.array(f.rounded),
  v.length(2),
  v.check(([low = 0, high = 0]) => low <= high, "must be ascending"),
);
const rollJson = v.pipe(
  v.unknown(),
  v.transform((roll) => (isData(roll) ? JSON.stringify(roll) : roll)),
  v.string(),
  v.includes('"evaluated":true', "must be evaluated"),
);

function schemasOf(version: Version): Record<DocumentName, v.ObjectEntries> {
  return {
    ...sceneSchemas(version),
    Actor: {
      ...filed,
      type: f.name,
      img: f.image("icons/svg/mystery-man.svg"),
      system: f.anyObject,
      prototypeToken: f.group({ ...tokenLooks(version), ...f.unchecked("randomImg appendNumber prependAdjective") }),
    },
    Item: { ...filed, type: f.name, img: f.image("icons/svg/item-bag.svg"), system: f.anyObject },
    ActiveEffect: {
      name: f.name,
      img: f.image(),
      ...typed,
      disabled: f.flag(),
      statuses: f.listOf(f.name),
      sort: f.integer(0),
      ...kept,
      ...f.unchecked("description duration origin tint transfer"),
      ...(version >= 14 ? f.unchecked("start showIcon folder") : f.unchecked("changes")),
    },
    Combat: {
      ...typed,
      scene: f.maybeId,
      active: f.flag(),
      round: f.integer(0, 0),
      turn: f.maybeNumber(),
      sort: f.integer(0),
      ...kept,
    },
    Combatant: {
      ...typed,
      actorId: f.maybeId,
      tokenId: f.maybeId,
      sceneId: f.maybeId,
      name: f.text(),
      img: f.image(),
      initiative: f.maybeNumber(),
      hidden: f.flag(),
      defeated: f.flag(),
      ...kept,
    },
    JournalEntry: { ...filed, categories: f.listOf(v.unknown()) },
    JournalEntryPage: {
      name: f.name,
      type: f.oneOf("text", "image", "pdf", "video"),
      system: f.anyObject,
      title: f.group({ show: f.flag(true), level: f.integer(1, 1, 6) }),
      text: f.group({ content: v.optional(v.string()), markdown: v.optional(v.string()), format: f.oneOf(1, 2) }),
      src: f.maybeText,
      category: f.maybeId,
      sort: f.integer(0),
      ownership: f.ownership(-1),
      ...f.unchecked("image video"),
      ...kept,
    },
    RollTable: {
      ...filed,
      img: f.image("icons/svg/d20-grey.svg"),
      description: f.text(),
      formula: f.text(),
      replacement: f.flag(true),
      displayRoll: f.flag(true),
    },
    TableResult: {
      type: f.oneOf("text", "document"),
      name: f.text(),
      description: f.text(),
      img: f.image(),
      documentUuid: v.nullish(f.uuid),
      weight: f.integer(1, 1),
      range,
      drawn: f.flag(),
      ...kept,
    },
    Folder: {
      name: f.name,
      type: v.picklist(WORLD_DOCUMENTS),
      description: f.text(),
      folder: f.maybeId,
      sorting: f.oneOf("a", "m"),
      sort: f.integer(0),
      color: f.colour,
      ...kept,
    },
    ChatMessage: {
      ...typed,
      style: f.oneOf(0, 1, 2, 3),
      author: f.maybeId,
      timestamp: f.maybeNumber(),
      content: f.text(),
      flavor: f.text(),
      speaker: f.group({ scene: f.maybeId, actor: f.maybeId, token: f.maybeId, alias: v.optional(v.string()) }),
      whisper: f.listOf(f.id),
      blind: f.flag(),
      rolls: f.listOf(rollJson),
      sound: f.maybeText,
      emote: f.flag(),
      ...f.unchecked("title"),
      ...kept,
    },
    Macro: {
      ...filed,
      type: f.oneOf("chat", "script"),
      author: f.maybeId,
      img: f.image("icons/svg/dice-target.svg"),
      scope: f.oneOf("global", "actors", "actor"),
      command: f.text(),
    },
    User: { name: f.name, role: f.oneOf(1, 0, 2, 3, 4), character: f.maybeId, color: f.colour, ...kept },
    Setting: { key: f.name, value: v.string(), user: f.maybeId, _stats: f.stats },
  };
}

const compile = (version: Version) =>
  Object.fromEntries(
    Object.entries(schemasOf(version)).map(([type, entries]) => [type, v.object({ _id: f.maybeId, ...entries })]),
  );

const SCHEMAS = { 13: compile(13), 14: compile(14) };

export const schemaOf = (type: DocumentName, version: Version) => SCHEMAS[version][type] as v.GenericSchema;
