/** Facts about Foundry that nothing settles. Each entry says what the sandbox does when it takes the other reading. */
export const CONTRARY = {
  resultsInOrder: "A batch comes back in the order asked for, not reversed.",
} as const;

export type Reading = keyof typeof CONTRARY;
