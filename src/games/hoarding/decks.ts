import type { Random } from '../../engine/random.ts';
import type { Card } from './cards.ts';
import type { Player } from './player.ts';
import type { State } from './state.ts';

/** Shuffles the cards that nobody has drawn yet. They are put in order first, so that how they lay leaves no trace. */
export function shuffleUnseen(state: State, random: Random): void {
  const { decks, unseen, board } = state;
  for (let deck = 0; deck < decks.length; deck++) {
    if (unseen[deck] < 2) continue;
    const pile = decks[deck];
    const isHidden = board.noCards.slice();
    for (let at = 0; at < unseen[deck]; at++) isHidden[pile[at]] = 1;
    const cards = board.decks[deck];
    // Each hidden card in turn joins the others at a random place, which is a shuffle.
    for (let next = 0, hidden = 0; next < cards.length; next++) {
      if (isHidden[cards[next]] === 0) continue;
      const place = random.below(hidden + 1);
      pile[hidden++] = pile[place];
      pile[place] = cards[next];
    }
  }
}

/** Takes the top card and puts it at the bottom. */
export function drawCard(deck: number, state: State): Card | undefined {
  const pile = state.decks[deck];
  const card = pile.shift();
  if (card === undefined) return undefined;
  pile.push(card);
  if (state.unseen[deck] > 0) state.unseen[deck]--;
  return state.board.cards[card];
}

/** Takes the card just drawn from under its deck. */
export function keepPass(player: Player, card: Card, state: State): void {
  state.decks[card.deck].pop();
  player.passes = [...player.passes, card.number];
}

/** Puts the pass held longest back under its deck. */
export function returnPass(player: Player, state: State): void {
  const [card, ...others] = player.passes;
  player.passes = others;
  state.decks[state.board.cards[card].deck].push(card);
}

export function handPasses(from: Player, to: Player, count: number): void {
  if (count === 0) return;
  to.passes = [...to.passes, ...from.passes.slice(0, count)];
  from.passes = from.passes.slice(count);
}
