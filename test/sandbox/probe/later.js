export async function load() {
  window.loaded = await (await fetch(new URL("module.json", import.meta.url))).json();
}
