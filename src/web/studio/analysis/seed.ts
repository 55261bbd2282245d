/** Every version plays the same deals and dice, so that a difference is the edit's doing. */
export const SEED = 1;
