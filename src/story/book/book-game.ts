/** What a game adds to the printed book and sheets. */
export interface BookGame {}
