import * as v from "valibot";
import type { Roller } from "../../dice/roller.js";
import { numberIn } from "../../input.js";
import type { MagicItem } from "../hoard.js";
import { type Device, deviceFields, rollDeviceWith } from "./roll-device.js";

/** What both Savage Worlds methods take. */
export const cacheFields = {
  /** From 0 to 1: the chance that the cache holds a device. */
  deviceChance: v.optional(numberIn(0, 1), 0),
  ...deviceFields,
};

type CacheRequest = Parameters<typeof rollDeviceWith>[0] & { deviceChance: number };

/** Comes from the seed, so that the only dice at the table are the party's own. */
export function rollCacheDevice(request: CacheRequest, roller: Roller): MagicItem[] {
  if (!roller.random.chance(request.deviceChance)) return [];
  return [deviceAsMagic(rollDeviceWith(request, roller.branch(`device ${roller.random.roll(1e9)}`)))];
}

export function deviceAsMagic(device: Device): MagicItem {
  const { form, broken, powerPoints, uuid } = device;
  const use = device.power === null && !device.edge ? " for a caster with an Arcane Background" : "";
  return {
    name: `${broken ? "Broken device" : "Device"}: ${purposeOf(device)}`,
    quantity: 1,
    category: "device",
    looks: form,
    effect: broken ? "beyond repair, its purpose perhaps past guessing" : `${powerPoints} Power Points${use}`,
    ...(uuid && { uuid }),
  };
}

function purposeOf({ power, trait, direction, subject, animal, edge }: Device): string {
  if (edge) return `${edge} (a temporary Edge)`;
  const purpose = trait ? `${direction === "lower" ? "Lower" : "Boost"} ${trait}` : (power ?? "battery");
  return (subject ?? animal) ? `${purpose} (${subject ?? animal})` : purpose;
}
