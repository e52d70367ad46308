import * as v from "valibot";
import { type Data, isData } from "./objects.js";

export const text = (initial = "") => v.optional(v.pipe(v.string(), v.trim()), initial);
export const maybeText = v.optional(v.nullable(v.string()), null);
export const name = v.pipe(v.string(), v.trim(), v.nonEmpty("may not be a blank string"));
export const flag = (initial = false) => v.optional(v.boolean(), initial);
export const finite = v.pipe(v.number(), v.finite());
export const number = (initial: number) => v.optional(finite, initial);
export const maybeNumber = (initial: number | null = null) => v.optional(v.nullable(finite), initial);
export const rounded = v.pipe(finite, v.transform(Math.round));
export const integer = (initial: number, least = -Infinity, most = Infinity) =>
  v.optional(v.pipe(rounded, v.minValue(least), v.maxValue(most)), initial);
export const oneOf = (initial: string | number, ...others: (string | number)[]) =>
  v.optional(v.picklist([initial, ...others]), initial);
export const listOf = (item: v.GenericSchema) => v.optional(v.array(item), () => []);
export const group = (entries: v.ObjectEntries) => v.optional(v.object(entries), () => ({}));
export const anyObject = v.optional(v.custom<Data>(isData, "must be an object"), () => ({}));
export const colour = v.optional(
  v.nullable(v.pipe(v.string(), v.regex(/^#[0-9a-f]{6}$/i, "must be a colour such as #a1b2c3"))),
  null,
);

/** A document stands for its id. */
export const id = v.pipe(
  v.unknown(),
  v.transform((value) => (isData(value) ? value._id : value)),
  v.string(),
  v.regex(/^[a-zA-Z0-9]{16}$/, "must be a valid 16-character alphanumeric ID"),
);
export const maybeId = v.optional(v.nullable(id), null);

export const uuid = v.pipe(
  v.string(),
  v.regex(/^(Compendium\.[^.]+\.[^.]+\.)?[A-Z]\w+\.\w{16}(\.[A-Z]\w+\.\w{16})*$/, "must be a document's UUID"),
);

const imagePath = v.pipe(
  v.string(),
  v.regex(
    /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp|webm|mp4)(\?.*)?$|^data:image\//i,
    "does not have a valid file extension",
  ),
);
export const image = (initial: string | null = null) => v.optional(v.nullable(imagePath), initial);

export const flags = v.optional(v.record(v.string(), v.custom<Data>(isData, "must be an object")), () => ({}));

export const ownership = (initial: 0 | -1 = 0) =>
  v.optional(v.record(v.pipe(v.string(), v.regex(/^(default|\w{16})$/)), v.picklist([-1, 0, 1, 2, 3])), () => ({
    default: initial,
  }));

export const stats = group({
  coreVersion: maybeText,
  systemId: maybeText,
  systemVersion: maybeText,
  createdTime: maybeNumber(),
  modifiedTime: maybeNumber(),
  lastModifiedBy: maybeId,
  compendiumSource: v.optional(v.nullable(uuid), null),
  duplicateSource: v.optional(v.nullable(uuid), null),
  exportSource: v.optional(v.unknown(), null),
});

/** Real fields that the sandbox stores without looking inside. */
export const unchecked = (names: string): v.ObjectEntries =>
  Object.fromEntries(names.split(" ").map((key) => [key, v.optional(v.unknown())]));
