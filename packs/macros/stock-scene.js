try {
  await game.modules.get("hoardwright").api.openStocking();
} catch (error) {
  ui.notifications.warn(foundry.utils.escapeHTML(error.message));
}
