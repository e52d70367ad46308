import type { MagicItem } from "../../treasure/hoard.js";
import type { NewItem } from "../system.js";

interface DeviceReading {
  /** Absent for a battery. */
  power?: string;
  points: number;
}

/** Read from a device's words, so that a GM's edits to them count. Undefined for one that is broken. */
export function readDevice({ category, name, effect = "" }: MagicItem): DeviceReading | undefined {
  const [, points] = /(\d+) Power Points/i.exec(effect) ?? [];
  if (category !== "device" || !points) return undefined;
  const purpose = name.replace(/^device:\s*/i, "");
  const isPower = !/^battery$|temporary Edge/i.test(purpose);
  return { points: Number(points), ...(isPower && { power: purpose }) };
}

/** What a compendium calls the power: "Boost Agility" and "Shape Change (wolf)" are uses of one. */
export function powerNameOf(purpose: string): string {
  return /^(boost|lower) /i.test(purpose) ? "Boost/Lower Trait" : purpose.replace(/\s*\(.*/, "");
}

/** Savage Worlds gear as the system's own arcane device. `real` is the compendium's power, if it has one. */
export function asArcaneDevice(gear: NewItem, { power, points }: DeviceReading, real?: NewItem) {
  const embedded = power ? [["hoardwrightPower", { type: "power", system: {}, ...real, name: power }]] : [];
  return {
    ...gear,
    system: { ...gear.system, isArcaneDevice: true, powerPoints: { value: points, max: points } },
    flags: { swade: { embeddedPowers: embedded } },
  };
}
