/** Milliseconds. A scene that fails to draw must not hold up every other command. */
const PATIENCE = 15_000;

/** Adding pins, tokens or regions to a scene that this tab is still drawing can throw. */
export async function onceDrawn(scene: Scene.Stored): Promise<void> {
  if (!canvas.loading || !scene.isView) return;
  return new Promise((resolve) => {
    const [hook, timer] = [Hooks.on("canvasReady", goOn), setTimeout(goOn, PATIENCE)];
    function goOn() {
      Hooks.off("canvasReady", hook);
      clearTimeout(timer);
      resolve();
    }
  });
}
