import type { Narration } from '../../engine/game.ts';
import { counted, listed } from '../../engine/narrator.ts';
import { Card } from './card.ts';
import type { War } from './types.ts';

export const narration: Narration<War> = {
  battle: ({ laid }, { names }) =>
    `${laid.map(({ seat, card }) => `${names[seat]}: ${Card.fromCode(card)}`).join(', ')}.`,
  war: ({ seats, depth }, { names }) =>
    `${listed(seats.map((seat) => names[seat]))} tie${depth > 1 ? ' again' : ''}. War!`,
  laid({ seat, faceDown, card }, { names }) {
    if (card !== undefined) {
      return `${names[seat]} ${faceDown > 0 ? `lays ${faceDown} face down and ` : ''}turns up ${Card.fromCode(card)}.`;
    }
    return `${names[seat]} has ${faceDown === 0 ? 'no cards' : `only ${counted(faceDown, 'card')}`} and cannot fight.`;
  },
  taken: ({ seat, cards, found }, { names }) =>
    `${names[seat]} takes ${cards} cards${found > 0 ? `, and ${found} more from Lost and Found` : ''}.`,
  lost: ({ cards }) => `Nobody can finish the war, so ${cards} cards go to Lost and Found.`,
  out: ({ seat }, { names }) => `${names[seat]} is out.`,
  collected: ({ seat, cards }, { names }) => `${names[seat]} collects ${cards} cards from Lost and Found.`,
};
