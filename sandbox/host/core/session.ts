import type { Reading } from "../../common/contrary.js";
import type { Welcome } from "../../common/protocol.js";

/** What the server said when this tab joined. It is filled in before anything else runs. */
export const session = {} as Welcome;

export const isV14 = (): boolean => session.version >= 14;

export const isContrary = (reading: Reading): boolean => session.contrary.includes(reading);
