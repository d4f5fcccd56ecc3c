/** Brings the chat log into view and, given a message's id, moves the focus to the first field on its card. */
export function showInChat(messageId?: string): void {
  ui.sidebar.expand();
  ui.sidebar.changeTab("chat", "primary");
  if (messageId) ui.sidebar.element.querySelector<HTMLElement>(`[data-message-id="${messageId}"] .ol input`)?.focus();
}
