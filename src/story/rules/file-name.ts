/** Gives a title as a file's name. A file system refuses some characters, and a name of more than 255 bytes. */
export const fileName = (title: string): string | undefined =>
  title
    .match(/[\p{Letter}\p{Mark}\p{Number}]+/gu)
    ?.join("-")
    .match(/^.{0,60}/u)?.[0];
