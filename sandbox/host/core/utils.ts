import {
  applyChanges,
  type Data,
  deepClone,
  expandObject,
  getProperty,
  isData,
  randomID,
  sameJson,
  setProperty,
} from "../../common/objects.js";
import { Collection } from "../documents/collection.js";
import { cleanHTML } from "./sanitise.js";
import { allowKeys } from "./violation.js";

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export function flattenObject(object: Data): Data {
  return Object.fromEntries(
    Object.entries(object).flatMap(([key, value]) =>
      isData(value) && Object.keys(value).length > 0
        ? Object.entries(flattenObject(value)).map(([path, leaf]) => [`${key}.${path}`, leaf])
        : [[key, value]],
    ),
  );
}

export const utils = {
  Collection,
  cleanHTML,
  deepClone,
  expandObject,
  flattenObject,
  getProperty,
  randomID,
  setProperty,
  objectsEqual: sameJson,
  hasProperty: (object: object, path: string): boolean => getProperty(object, path) !== undefined,
  escapeHTML: (text: unknown): string => String(text).replace(/[&<>"']/g, (letter) => ENTITIES[letter] ?? letter),
  isEmpty: (value: unknown): boolean =>
    value == null || (typeof value === "object" && Object.keys(value).length === 0 && !(value as Set<unknown>).size),

  mergeObject(original: Data, other: Data = {}, options: { inplace?: boolean } = {}): Data {
    allowKeys("The sandbox's mergeObject", options, "inplace");
    return applyChanges(options.inplace === false ? expandObject(original) : original, expandObject(other));
  },

  debounce<Args extends unknown[]>(callback: (...args: Args) => void, delay: number) {
    let timer: number | undefined;
    return (...args: Args): void => {
      clearTimeout(timer);
      timer = window.setTimeout(() => callback(...args), delay);
    };
  },

  readTextFromFile: (file: File): Promise<string> => file.text(),

  saveDataToFile(data: string, type: string, filename: string): void {
    Object.assign(document.createElement("a"), {
      href: URL.createObjectURL(new Blob([data], { type })),
      download: filename,
    }).click();
  },
};
