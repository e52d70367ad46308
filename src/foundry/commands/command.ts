import type * as v from "valibot";

/** One change to the world. It runs in the executing GM's tab, alone, and reads the state again when it starts. */
export interface Command<Input extends v.GenericSchema = v.GenericSchema, Result = unknown> {
  input: Input;
  from: "gm" | "anyone";
  /** `sender` is vouched for by the server. The result is plain data, because it may cross the socket. */
  run(input: v.InferOutput<Input>, sender: User.Stored): Promise<Result>;
}

export function defineCommand<Input extends v.GenericSchema, Result>(
  command: Command<Input, Result>,
): Command<Input, Result> {
  return command;
}
