try {
  await game.modules.get("hoardwright").api.openTreasure();
} catch (error) {
  ui.notifications.warn(foundry.utils.escapeHTML(error.message));
}
