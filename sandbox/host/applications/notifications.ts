import type { Data } from "../../common/objects.js";
import { i18n } from "../core/i18n.js";
import { cleanHTML } from "../core/sanitise.js";
import { allowKeys } from "../core/violation.js";
import { h } from "./dom.js";

interface Options {
  localize?: boolean;
  format?: Data;
  permanent?: boolean;
  progress?: boolean;
  console?: boolean;
}

const LIFETIME = 5000;

export const notificationList = h("ol", { id: "notifications", "aria-live": "polite" });

/** Everything shown so far, as the user read it. */
export const shownNotifications: { type: string; message: string; pct?: number }[] = [];

function notify(message: string | Error, type = "info", options: Options = {}) {
  allowKeys("A notification", options, "localize format permanent progress console escape clean");
  const { localize, format, permanent, progress } = options;
  const record: (typeof shownNotifications)[number] = { type, message: "" };
  const remove = () => element.remove();
  const element = h(`li.notification.${type}`, { click: remove });

  function update({ message: text, pct }: { message?: string; pct?: number }): void {
    if (text !== undefined) element.innerHTML = cleanHTML(text);
    record.message = element.textContent;
    if (pct === undefined) return;
    record.pct = pct;
    element.style.setProperty("--pct", `${pct * 100}%`);
    if (pct >= 1) remove();
  }

  const text = message instanceof Error ? message.message : message;
  update({
    message: format ? i18n.format(text, format) : localize ? i18n.localize(text) : text,
    pct: progress ? 0 : undefined,
  });
  shownNotifications.push(record);
  notificationList.append(element);
  if (!permanent && !progress) setTimeout(remove, LIFETIME);
  return { update, remove };
}

export const notifications = {
  notify,
  info: (message: string, options?: Options) => notify(message, "info", options),
  success: (message: string, options?: Options) => notify(message, "success", options),
  warn: (message: string, options?: Options) => notify(message, "warning", options),
  error: (message: string | Error, options?: Options) => notify(message, "error", options),
  remove: (notification: { remove(): void }) => notification.remove(),
};
