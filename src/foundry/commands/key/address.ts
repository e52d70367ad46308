// How a command names a key, and one of its rooms.
import * as v from "valibot";

export const keyIdSchema = v.object({ keyId: v.string() });

export const roomAddressSchema = v.object({ keyId: v.string(), pageId: v.string() });
