import * as v from "valibot";
import { UserError } from "../common/errors.js";
import { t } from "../common/i18n.js";

/** The shape of one record, and how its earlier shapes become it. */
export interface Format<Schema extends v.GenericSchema> {
  version: number;
  schema: Schema;
  /** `migrations[n]` turns version n into n + 1. They run on reading, so nothing is written until it changes. */
  migrations?: Record<number, (older: unknown) => unknown>;
}

const envelopeSchema = v.object({ version: v.pipe(v.number(), v.integer()), json: v.pipe(v.string(), v.parseJson()) });

/** Damaged or newer data throws. Every write reads first, so such data is never overwritten. */
export function unseal<Schema extends v.GenericSchema>(
  envelope: unknown,
  { version, schema, migrations = {} }: Format<Schema>,
  where: () => string,
): v.InferOutput<Schema> {
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(version)) }), envelope)) {
    throw new UserError(t("Errors.Newer", { where: where() }));
  }
  try {
    const stored = v.parse(envelopeSchema, envelope);
    let data = stored.json;
    for (let from = stored.version; from < version; from++) {
      const migrate = migrations[from];
      if (!migrate) throw new RangeError(`There is no version ${from}`);
      data = migrate(data);
    }
    return v.parse(schema, data);
  } catch (cause) {
    throw new UserError(t("Errors.Damaged", { where: where() }), { cause });
  }
}
