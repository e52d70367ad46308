import { listen } from "../commands/channel.js";
import { announceCharge, leaveCharge, succeedLeaver, takeCharge, weighClaim } from "../commands/executor.js";
import { answerCall, serveRequest } from "../commands/send.js";

export function joinOtherTabs(): void {
  Hooks.once("ready", () => {
    listen((message, sender) => {
      if (message.type === "call") answerCall(message);
      else if (message.type === "request") serveRequest(message, sender);
      else if (sender.id !== game.user.id) return;
      else if (message.type === "claim") weighClaim(message);
      else if (message.type === "leaving") succeedLeaver();
    });
    takeCharge();
    // A tab that crashed says no goodbye, so using another one is enough to move the work there.
    for (const event of ["pointerdown", "keydown"]) window.addEventListener(event, takeCharge, { capture: true });
    window.addEventListener("pagehide", leaveCharge);
    Hooks.on("userConnected", (user, connected) => user.isGM && !connected && announceCharge());
  });
}
