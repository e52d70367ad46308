await game.modules.get("hoardwright").api.openStocking();
