export async function openFacts(actor: Actor.Implementation): Promise<void> {
  await actor.sheet?.render(true);
}
