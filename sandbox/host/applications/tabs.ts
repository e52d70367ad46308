import type { Data } from "../../common/objects.js";

export interface TabsConfig {
  tabs: (Data & { id: string; label?: string; cssClass?: string })[];
  initial?: string;
  labelPrefix?: string;
}

export function describeTabs(
  group: string,
  { tabs, labelPrefix }: TabsConfig,
  activeId: unknown,
): Record<string, Data> {
  return Object.fromEntries(
    tabs.map((tab) => {
      const active = tab.id === activeId;
      const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
      return [tab.id, { ...(labelPrefix && { label: `${labelPrefix}.${tab.id}` }), ...tab, group, active, cssClass }];
    }),
  );
}

export function showTab(root: HTMLElement, group: string, tab: string): void {
  const inGroup = (selector: string) => [...root.querySelectorAll<HTMLElement>(`${selector}[data-group="${group}"]`)];
  if (!inGroup(".tabs ").some(({ dataset }) => dataset.tab === tab))
    throw new Error(`No matching tab element found for group "${group}" and tab "${tab}"`);
  for (const element of [...inGroup(".tabs "), ...inGroup(".tab")]) {
    const active = element.classList.toggle("active", element.dataset.tab === tab);
    if (element.matches(".tabs button")) element.ariaPressed = String(active);
  }
}
