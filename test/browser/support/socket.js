/** Sends a command as a changed client would, past our own code. Resolves to the executor's answer. */
export function forgeRequest(tab, name, input) {
  return tab.run(
    async (request) => {
      const ask = (message) =>
        new Promise((resolve) => {
          const ticket = foundry.utils.randomID();
          game.socket.on("module.hoardwright", (reply) => {
            if (reply?.type === "answer" && reply.ticket === ticket) resolve(reply);
          });
          game.socket.emit("module.hoardwright", { ...message, ticket }, game.users.activeGM.id);
        });
      const { result: tab } = await ask({ type: "call", anyTab: false });
      return ask({ type: "request", tab, senderId: game.users.activeGM.id, ...request });
    },
    { name, input },
  );
}
