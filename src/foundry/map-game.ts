/** What a game adds to tokens and to 3D dice. */
export interface MapGame {}
