import { notify } from "../common/errors.js";

/** Shows what a command has to say, and passes its result on. */
export function tellNews<Result extends { news: string[]; warnings?: string[] }>(result: Result): Result {
  for (const message of result.news) notify("info", message);
  for (const message of result.warnings ?? []) notify("warn", message);
  return result;
}
