import { type ReactNode, useEffect, useState } from 'react';
import type { Choice } from '../../../engine/decision.ts';
import { isRecord } from '../../../engine/json.ts';
import type { Answer, Seat } from '../../../engine/types.ts';
import type { Crown } from '../../../games/crown/types.ts';
import { Die } from '../../design/die.tsx';
import type { DecisionProps } from '../../table/board.ts';
import { Waiting } from '../../table/dock.tsx';
import { OfferPanel } from '../../table/offer-panel.tsx';
import { TradePanel } from '../../table/trade-panel.tsx';
import { castOf, castsOf, choicesOf, spaceOf, takeAim, useAim } from './aiming.ts';
import { Chip } from './cards/card.tsx';
import { cardFace, characterFace, spaceFace, spellFace } from './entries.ts';
import { Piece } from './marks.tsx';
import { isIdleChance, SpellAsking } from './spell-asking.tsx';

type Props = DecisionProps<Crown>;

/** A real answer, or a step towards one: a spell to aim, or null to put it away again. */
type Pick = Answer<Crown> | { readonly aim: string | null };

function artOf({ prompt, view, cast: { setup } }: Props, pick: Pick, aiming: boolean): ReactNode {
  if (typeof pick === 'string') {
    const faceOf = { character: characterFace, card: cardFace, buy: cardFace, forget: spellFace }[
      prompt.kind as string
    ];
    return faceOf && <Chip face={faceOf(setup, pick)} />;
  }
  const aimed: Record<string, unknown> = isRecord(pick) ? pick : {};
  const seat = prompt.kind === 'command' || prompt.kind === 'partner' ? pick : aimed.seat;
  const [spell, space] = [aimed.aim ?? aimed.spell, spaceOf(pick)];
  if (typeof spell === 'string' && !aiming) return <Chip face={spellFace(setup, spell)} />;
  if (typeof aimed.card === 'string') return <Chip face={cardFace(setup, aimed.card)} />;
  if (typeof seat === 'number') return <Piece setup={setup} sheet={view.sheets[seat]} />;
  return space !== undefined && <Chip face={spaceFace(setup, space)} />;
}

/** A spell with several targets is one choice until it is picked up. */
function gathered({ prompt, cast }: Props): Choice<Pick>[] {
  return choicesOf(prompt).flatMap((choice): Choice<Pick>[] => {
    const spell = castOf(choice.answer)?.spell;
    const casts = spell === undefined ? [] : castsOf(prompt, spell);
    if (spell === undefined || casts.length === 1) return [choice];
    const { name, rules } = spellFace(cast.setup, spell);
    return casts[0] === choice ? [{ label: `Cast ${name}…`, detail: rules.join(' '), answer: { aim: spell } }] : [];
  });
}

function Asking(props: Props): ReactNode {
  const { prompt, hinted, answer, step, cast } = props;
  const spell = useAim(prompt);
  const hintedSpell = castOf(hinted?.answer)?.spell;
  const toAim = spell === undefined && hintedSpell !== undefined && castsOf(prompt, hintedSpell).length > 1;
  const offer =
    spell === undefined
      ? { ...prompt.offer, choices: gathered(props) }
      : {
          prompt: `Aim ${spellFace(cast.setup, spell).name}`,
          choices: [
            ...castsOf(prompt, spell).map((choice) => ({ ...choice, detail: undefined })),
            { label: 'Put it away', answer: { aim: null } },
          ],
        };
  const dice = 'dice' in prompt.question ? prompt.question.dice : [];
  return (
    <div className={`quest-offer asks-${prompt.kind} ${spell === undefined ? '' : 'aiming'}`}>
      {dice.length > 0 && (
        <p key={step} className="quest-dice">
          {dice.map((face, at) => (
            <Die key={at} face={face} />
          ))}
        </p>
      )}
      <OfferPanel<Pick>
        offer={offer}
        {...(spell !== undefined || prompt.kind === 'move' || prompt.kind === 'character' ? { leads: false } : {})}
        hinted={toAim ? { answer: { aim: hintedSpell } } : hinted}
        art={(pick) => artOf(props, pick, spell !== undefined)}
        answer={(pick) => (isRecord(pick) && 'aim' in pick ? takeAim(prompt, pick.aim ?? undefined) : answer(pick))}
      />
      {prompt.kind === 'spell' && <SpellAsking />}
    </div>
  );
}

function Trading({
  prompt,
  partner,
  viewer = 0,
  view,
  cast: { setup, names },
  hinted,
  answer,
}: Props & { partner: Seat }): ReactNode {
  const piece = (seat: Seat): ReactNode => <Piece setup={setup} sheet={view.sheets[seat]} />;
  return (
    <TradePanel<Answer<Crown>>
      {...{ hinted, answer }}
      offer={prompt.offer}
      opens
      partnerName={names[partner]}
      pieces={{ give: piece(viewer), take: piece(partner) }}
      art={(card) => <Chip face={cardFace(setup, String(card))} />}
    />
  );
}

/** The chances last waved on. One that comes again has been gone back to with Undo, and is then put to the player. */
let wavedOn: string[] = [];
const MOST_REMEMBERED = 8;

export function Decision(props: Props): ReactNode {
  const { prompt, turn, view, answer } = props;
  const chance = JSON.stringify([turn, prompt.question, view]);
  const [idle] = useState(() => isIdleChance(props) && !wavedOn.includes(chance));
  useEffect(() => {
    if (!idle) return;
    wavedOn = [...wavedOn.slice(1 - MOST_REMEMBERED), chance];
    answer({ do: 'watch' });
  }, []);
  if (prompt.kind === 'trade') return <Trading {...props} partner={prompt.question.partner} />;
  return idle ? <Waiting seat={undefined}>Playing on…</Waiting> : <Asking {...props} />;
}
