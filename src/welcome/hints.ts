/** Whether a message is one of those that Foundry posts in a new world. */
export const isFoundryHint = (message: ChatMessage.Implementation): boolean =>
  !!foundry.utils.getProperty(message.flags, "core.nue");
