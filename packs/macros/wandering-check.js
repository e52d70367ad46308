try {
  await game.modules.get("hoardwright").api.wanderingCheck();
} catch (error) {
  ui.notifications.warn(foundry.utils.escapeHTML(error.message));
}
