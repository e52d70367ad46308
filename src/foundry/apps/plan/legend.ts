import { capitalised } from "../../../capitalised.js";
import { CONTENTS } from "../../../stocking/plan.js";
import type { Plan } from "./draw-plan.js";
import { markInWords, markOf, symbolOf } from "./marks.js";

/** What `plan/legend.hbs` shows: only the colours and symbols that this plan uses. */
export function legendOf({ rooms, story, colouring }: Plan) {
  const used = new Set(rooms.map(markOf));
  const marks = ([...CONTENTS, "reserved", "cleared"] as const).filter((mark) => used.has(mark));
  const { factions: all = [] } = story ?? {};
  const factions = colouring === "factions" || all.length > 1 ? all : [];
  return {
    marks:
      colouring === "factions" ? [] : marks.map((mark) => ({ mark, symbol: symbolOf(mark), words: markInWords(mark) })),
    factions: factions.map(({ name }, index) => ({ colour: index + 1, name: capitalised(name) })),
    entrances: !!story?.entrances.length,
    stairs: !!story?.stairs.length,
    threads: !!story?.threads?.length,
  };
}
