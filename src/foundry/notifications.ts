/** Shows plain text as a notification. Foundry would read it as HTML, so it is escaped. */
export function notify(level: "info" | "warn" | "error", text: string, options: { permanent?: boolean } = {}): void {
  ui.notifications[level](foundry.utils.escapeHTML(text), options);
}
