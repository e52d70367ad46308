await game.modules.get("hoardwright").api.wanderingCheck();
