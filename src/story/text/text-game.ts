/** What a game adds to reading and writing stories as text. */
export interface TextGame {}
