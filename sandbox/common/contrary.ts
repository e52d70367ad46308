/** Facts about Foundry that nothing settles, each with its other reading. The module must work under all of these. */
export const CONTRARY = {
  resultsInOrder: "A batch comes back in the order asked for, not reversed.",
  topLevelIdsClash: "Creating a top-level document with an id that exists is refused, and replaces nothing.",
  clashesSpareTheBatch: "When one id in a batch clashes, the other documents are created before the error.",
  settingsCanDouble: "Two tabs that first write a setting at once make two documents.",
  timesAreSparse: "Children created inside a parent get no times, and writing flags does not move modifiedTime.",
  importsRecordSource: "fromCompendium records the source and clears the folder.",
  indexesLackDetails: "A compendium's index gives neither flags nor a token's size.",
  htmlIsRewritten: "Stored HTML loses inline styles, data: images and the space between blocks.",
  inputsAreStripped: "Stored HTML loses its input fields.",
  editorFlattens: "The editor drops div, details and every class when it saves a page.",
  chatShowsSecrets: "A secret section in a chat message is shown to all.",
  chatFollowsTheme: "Chat cards are dark in the dark theme.",
  drawnTwice:
    "Core's views keep what modules added and fire their hooks again, and enriched content is attached twice.",
  directoriesHaveOnlyFooters: "The Journal and Rollable Tables tabs have no .header-actions.",
  lockedSheetsDisableButtons: "A journal that the user cannot edit, as in a locked compendium, disables its controls.",
  helpersShadowFields: "There are Handlebars helpers called range, size and link.",
  keysReachFoundryFirst: "Foundry hears a key before the focused control does.",
  statusesLag: "An actor's statuses lack a new effect's while createActiveEffect runs.",
  defeatIsOnlyTheFlag: "Combatant#isDefeated ignores the dead status.",
  endedCombatsAreEmpty: "A combat has no combatants by the time deleteCombat runs.",
  drawnRowsStillMatch: "getResultsForRoll also gives rows that have been drawn.",
  gapsDrawNothing: "A total that matches no row is not rolled again.",
  nestedDrawsKeepTheOuterRow: "A nested table's results come beside the row that named it.",
  tablesNestLess: "Foundry follows nested tables only two deep.",
  socketSkipsOwnTabs: "A socket message does not reach the same user's other tabs.",
} as const;

/** What the module cannot make up for. Each of these is here to prove that the self-check notices. */
export const BROKEN = {
  packsAreEmpty: "The module's own compendia hold nothing.",
  joinersAreStripped: "Stored HTML loses U+2060.",
  drawsTrustNames: "A table's draw does not escape a row's name.",
  viewedLevelIsUnknown: "In v14 there is no canvas.level.",
  regionPointsAreRelative: "A region's points are measured from its first.",
  preUpdateChangesAreLost: "What a preUpdate hook adds to the changes is not stored.",
  newDocumentsAreTouched: "Something changes each token just after it is created.",
  tokenActorsHaveOwnIds: "An unlinked token's actor does not share its base actor's id.",
  foldersTakeTheirContents: "Deleting a folder deletes what is in it.",
  cardsHaveNoId: "A chat card on the screen has no data-message-id.",
  pagesHaveNoId: "A journal page on the screen has no data-page-id.",
  socketHidesTheSender: "A socket listener is not told who sent the message.",
} as const;

export type Reading = keyof typeof CONTRARY | keyof typeof BROKEN;
