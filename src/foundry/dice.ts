/** Gives every face that was rolled, including any that the formula discards. */
export const facesOf = (roll: Roll): number[] => roll.dice.flatMap((die) => die.results.map(({ result }) => result));
