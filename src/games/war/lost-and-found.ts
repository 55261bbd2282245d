import { CardPile } from './card-pile.ts';

/** The piles of wars that nobody could finish. They go to the winner of the next war, or of the game. */
export class LostAndFound extends CardPile {}
