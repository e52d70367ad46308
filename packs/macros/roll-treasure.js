await game.modules.get("hoardwright").api.openTreasure();
