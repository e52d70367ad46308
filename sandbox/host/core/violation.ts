/** Logged as well as thrown, so that a test fails even if the module catches the error. */
export function violation(message: string): never {
  const text = `Sandbox violation: ${message}`;
  const error = new Error(text);
  console.error(error.stack);
  throw error;
}

export function strictly<T>(check: () => T): T {
  try {
    return check();
  } catch (error) {
    return violation((error as Error).message);
  }
}

/** Makes each deprecated name a violation to read. */
export function forbid(target: object, names: string, advice: string): void {
  for (const name of names.split(" ")) {
    Object.defineProperty(target, name, {
      configurable: true,
      get: () => violation(`"${name}" is deprecated or gone: ${advice}`),
    });
  }
}

export function allowKeys(what: string, given: object, allowed: string): void {
  const unknown = Object.keys(given).find((key) => !allowed.split(" ").includes(key));
  if (unknown) violation(`${what} takes no "${unknown}"`);
}
