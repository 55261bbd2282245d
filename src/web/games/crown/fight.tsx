import swords from 'icon:crossed-swords';
import skull from 'icon:horned-skull';
import ghost from 'icon:spectre';
import type { ReactNode } from 'react';
import type { Setup } from '../../../games/crown/content/entries.ts';
import type { Events, FightSide, FightView, View } from '../../../games/crown/types.ts';
import { percent } from '../../../lab/figures.ts';
import { Die } from '../../design/die.tsx';
import { Icon } from '../../design/icon.tsx';
import { Chip } from './cards/card.tsx';
import { cardFace } from './entries.ts';
import { COUNTERS, Piece } from './marks.tsx';

const MOST_FOES = 3;

interface FightProps {
  readonly setup: Setup;
  readonly view: View;
  readonly fight: FightView;
  /** What is known of the dice, the attacker's first. */
  readonly rolled?: Partial<Omit<Events['fought'], 'fight'>>;
}

function Portrait({ setup, view, fight, side }: FightProps & { side: FightSide }): ReactNode {
  if (side.seat !== undefined) return <Piece setup={setup} sheet={view.sheets[side.seat]} />;
  if (side.cards.length > 0)
    return side.cards.slice(0, MOST_FOES).map((card, at) => <Chip key={at} face={cardFace(setup, card)} />);
  return (
    <span className="token nameless">
      <Icon path={fight.psychic ? ghost : skull} />
    </span>
  );
}

function Side(props: FightProps & { at: number }): ReactNode {
  const { fight, rolled, at } = props;
  const side = at === 0 ? fight.attacker : fight.defender;
  const dice = rolled?.dice?.[at] ?? [];
  const beaten = rolled?.result === (at === 0 ? 'lost' : 'won');
  return (
    <div className={beaten ? 'fighter beaten' : 'fighter'}>
      <div className="fighter-face">
        <Portrait {...props} side={side} />
      </div>
      <h3>{side.name}</h3>
      <dl>
        {side.terms.map(({ label, value }, term) => (
          <div key={term}>
            <dt className="clipped">{label}</dt>
            <dd>{term > 0 && value >= 0 ? `+${value}` : value}</dd>
          </div>
        ))}
      </dl>
      <p className="fighter-sum">
        <b>{side.sum}</b>
        {side.dice === 0 ? <small>no die</small> : '+'}
        {dice.map((face, die) => (
          <Die key={`${die} ${face}`} face={face} />
        ))}
        {dice.length === 0 &&
          Array.from({ length: side.dice }, (_, die) => <i key={die} role="img" aria-label="a die" />)}
        {rolled?.totals && <strong className="display">= {rolled.totals[at]}</strong>}
      </p>
    </div>
  );
}

function OddsBar({ fight, rolled }: FightProps): ReactNode {
  const { odds } = fight;
  const parts = [
    ['win', `${fight.attacker.name} wins`],
    ['tie', 'Tie'],
    ['lose', 'Loses'],
  ] as const;
  return (
    <div className="odds">
      {rolled?.dice && <small>The odds before the dice</small>}
      <div className="odds-bar" aria-hidden="true">
        {parts.map(
          ([part]) => odds[part] > 0 && <i key={part} className={`odds-${part}`} style={{ flexGrow: odds[part] }} />,
        )}
      </div>
      <p>
        {parts.map(([part, label]) => (
          <span key={part} title={`${odds[part]} in ${odds.outOf}`}>
            {label} <b>{percent(odds[part] / odds.outOf, 0)}</b>
          </span>
        ))}
      </p>
    </div>
  );
}

/** Both sides' sums and dice, with the odds that the game gives. */
export function Fight(props: FightProps): ReactNode {
  const { fight, rolled } = props;
  const verdicts = { won: `${fight.attacker.name} wins`, tied: 'Stand-off', lost: `${fight.attacker.name} loses` };
  return (
    <section className={fight.psychic ? 'fight psychic' : 'fight'} aria-label="The fight">
      <h2 key={rolled?.result} className={rolled?.result && 'verdict'}>
        {rolled?.result ? verdicts[rolled.result] : fight.psychic ? 'Psychic combat' : 'Battle'}
      </h2>
      <Side {...props} at={0} />
      <Icon path={fight.psychic ? COUNTERS.craft.path : swords} />
      <Side {...props} at={1} />
      <OddsBar {...props} />
    </section>
  );
}
