import { type ReactNode, useState } from 'react';
import type { Crown } from '../../../games/crown/types.ts';
import { prefer, preference } from '../../preferences.ts';
import type { DecisionProps } from '../../table/board.ts';
import { castOf, choicesOf } from './aiming.ts';
import { indexOf } from './entries.ts';

const NAME = 'crown.spells';
const WAYS = { always: 'At every chance', fitting: 'When one suits the moment', threatened: 'Only when I am at stake' };

function chosenWay(): string {
  return preference(NAME) ?? 'fitting';
}

export function SpellAsking(): ReactNode {
  const [way, setWay] = useState(chosenWay);
  const choose = (chosen: string): void => {
    prefer(NAME, chosen);
    setWay(chosen);
  };
  return (
    <label className="spell-asking">
      <span className="soft">Offer spells</span>
      <select className="input" value={way} onChange={({ target }) => choose(target.value)}>
        {Object.entries(WAYS).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}

/**
 * Whether a chance to cast is one that the player has asked not to hear of. A spell that can be cast at any time
 * would otherwise stop the game several times in every turn, though its holder can cast it in their own.
 */
export function isIdleChance(
  { prompt, view: { fight }, viewer, cast }: DecisionProps<Crown>,
  way = chosenWay(),
): boolean {
  if (prompt.kind !== 'spell' || way === 'always') return false;
  const { window } = prompt.question;
  if (window === 'reply' || window === 'loss' || window === 'approached') return false;
  const fighting = window === 'fight' && (fight?.attacker.seat === viewer || fight?.defender.seat === viewer);
  if (way === 'threatened' || fighting) return !fighting;
  const { spells } = indexOf(cast.setup);
  return !choicesOf(prompt).some(({ answer }) =>
    spells.get(castOf(answer)?.spell ?? '')?.when.some((each) => each === window),
  );
}
