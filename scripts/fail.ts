/** Ends a script with a message for the person who ran it, and no stack trace. */
export function fail(message: string): never {
  console.error(message);
  process.exit(1);
}
