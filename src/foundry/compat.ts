// All that differs between Foundry 13 and 14. The community types describe 13, so what only 14 has is declared here.

interface Level {
  id: string;
  name: string;
  elevation: { bottom: number | null; top: number | null; base?: number };
  background?: { src?: string | null };
}

type LevelledScene = Scene & {
  levels?: { get(id: string): Level | undefined; contents: Level[] };
  initialLevel?: Level;
};

/** The id of a v14 Level, or null on v13, where a scene is one plane. */
export type LevelId = string | null;

const isV14 = () => game.release.generation >= 14;

export function levelsOf(scene: Scene): { id: string; name: string }[] {
  return isV14() ? ((scene as LevelledScene).levels?.contents ?? []).map(({ id, name }) => ({ id, name })) : [];
}

/** The level being viewed, or the scene's first. */
export function currentLevel(scene: Scene): LevelId {
  if (!isV14()) return null;
  const viewed = canvas.scene?.id === scene.id ? (canvas as { level?: Level }).level : undefined;
  return (viewed ?? (scene as LevelledScene).initialLevel)?.id ?? null;
}

/** Whether v14 tells us the viewed level and its floor. Undefined where there is none to tell. */
export function viewedLevelIsKnown(): boolean | undefined {
  return isV14() && canvas.scene ? Number.isFinite((canvas as { level?: Level }).level?.elevation.base) : undefined;
}

/** The path of the map's own picture, which v14 keeps on each level. */
export function backgroundOf(scene: Scene, level: LevelId): string | undefined {
  const { levels, initialLevel } = scene as LevelledScene;
  return (isV14() ? (levels?.get(level ?? "") ?? initialLevel) : scene)?.background?.src ?? undefined;
}

/** Spread into a scene's creation data. */
export function withBackground(src: string): object {
  const _id = foundry.utils.randomID();
  return isV14() ? { levels: [{ _id, name: _id, background: { src } }], initialLevel: _id } : { background: { src } };
}

/** For a wall, note, region or drawing. */
export function isOnLevel(document: object, level: LevelId): boolean {
  return level === null || ((document as { includedInLevel?(id: string): boolean }).includedInLevel?.(level) ?? true);
}

export function levelOfToken(token: TokenDocument): LevelId {
  return isV14() ? ((token as { level?: string }).level ?? null) : null;
}

function floorOf(scene: Scene, level: string): number {
  const elevation = (scene as LevelledScene).levels?.get(level)?.elevation;
  return [elevation?.base, elevation?.bottom].find(Number.isFinite) ?? 0;
}

/** Spread into a token's creation data. */
export function tokenOnLevel(scene: Scene, level: LevelId): { elevation?: number } {
  return level === null ? {} : ({ level, elevation: floorOf(scene, level) } as { elevation: number });
}

/** Spread into a note's creation data. */
export function noteOnLevel(scene: Scene, level: LevelId): { elevation?: number } {
  return level === null ? {} : ({ levels: [level], elevation: floorOf(scene, level) } as { elevation: number });
}

/** Spread into a region's creation data. */
export function regionOnLevel(level: LevelId): object {
  return level === null ? {} : { levels: [level] };
}

/** Spread into the options of a message's creation. */
export function inPublic(): object {
  return isV14() ? { messageMode: "public" } : { rollMode: "publicroll" };
}

interface MenuEntry {
  label: string;
  icon: string;
  visible(row: HTMLElement): boolean;
  run(row: HTMLElement): void;
}

export function addMenuEntry(entries: object[], { label, icon, visible, run }: MenuEntry): void {
  const markup = `<i class="fa-solid ${icon}"></i>`;
  entries.push(
    isV14()
      ? { label, icon: markup, visible, onClick: (_event: Event, row: HTMLElement) => run(row) }
      : { name: label, icon: markup, condition: visible, callback: run },
  );
}
