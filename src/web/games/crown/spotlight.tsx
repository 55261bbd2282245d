import './spotlight.css';
import crown from 'icon:crown';
import tombstone from 'icon:tombstone';
import type { ReactNode } from 'react';
import { describeOutcome } from '../../../engine/narrator.ts';
import type { GameEvent } from '../../../engine/types.ts';
import type { CastView, Crown } from '../../../games/crown/types.ts';
import { Die } from '../../design/die.tsx';
import { Icon } from '../../design/icon.tsx';
import type { BoardProps } from '../../table/board.ts';
import { Card } from './cards/card.tsx';
import { cardFace, characterFace, type Face, sourceFace, spellFace } from './entries.ts';
import { Fight } from './fight.tsx';
import { Piece } from './marks.tsx';

type Props = BoardProps<Crown>;

/** Of the cards drawn on one space, the latest so many are shown. */
const MOST_SHOWN = 4;

function Hand({
  faces,
  caption,
  pick,
}: {
  faces: readonly Face[];
  caption?: string;
  pick?(at: number): void;
}): ReactNode {
  return (
    <>
      {caption && <p className="spot-caption">{caption}</p>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section className="spot-cards" tabIndex={0} aria-label="Cards in play" data-cards={faces.length}>
        {faces.map((face, at) =>
          pick ? (
            <button key={`${at} ${face.name}`} type="button" onClick={() => pick(at)}>
              <Card face={face} />
            </button>
          ) : (
            <div key={`${at} ${face.name}`}>
              <Card face={face} />
            </div>
          ),
        )}
      </section>
    </>
  );
}

function Roll({ dice, caption }: { dice: readonly number[]; caption: string }): ReactNode {
  return (
    <p className="spot-roll">
      <span>
        {dice.map((face, at) => (
          <Die key={at} face={face} />
        ))}
      </span>
      <span className="spot-caption">{caption}</span>
    </p>
  );
}

function Proclamation({ path, title, children }: { path: string; title: string; children: ReactNode }): ReactNode {
  return (
    <div className="proclamation">
      <Icon path={path} />
      {children}
      <p className="display">{title}</p>
    </div>
  );
}

function casting({ cast: { setup, names } }: Props, { caster, spell, seat }: CastView): ReactNode {
  const caption = `${names[caster]} casts${seat === undefined || seat === caster ? '' : ` at ${names[seat]}`}`;
  return <Hand faces={[spellFace(setup, spell)]} caption={caption} />;
}

function subjectOf(props: Props, scene: readonly GameEvent<Crown>[], at: number): ReactNode {
  const {
    view,
    cast: { setup, names },
  } = props;
  const { type, data } = scene[at];
  if (type === 'fought') return <Fight setup={setup} view={view} fight={data.fight} rolled={data} />;
  if (type === 'met') return <Hand faces={[cardFace(setup, data.card)]} caption={`${names[data.seat]} meets`} />;
  if (type === 'cast') return casting(props, data);
  if (type === 'learned')
    return <Hand faces={[spellFace(setup, data.spell)]} caption="A new spell, for your eyes only" />;
  if (type === 'entered')
    return <Hand faces={[characterFace(setup, data.character)]} caption={`${names[data.seat]} plays`} />;
  if (type === 'died') {
    return (
      <Proclamation path={tombstone} title={`${characterFace(setup, data.character).name} has fallen`}>
        <p className="spot-caption">{data.cause}</p>
      </Proclamation>
    );
  }
  if (type !== 'drew') return undefined;
  const drawn = scene
    .slice(0, at + 1)
    .flatMap((event) => (event.type === 'drew' ? [cardFace(setup, event.data.card)] : []));
  return <Hand faces={drawn.slice(-MOST_SHOWN)} caption={`${names[data.seat]} draws`} />;
}

/** The latest thing worth seeing since the last move, with the dice rolled for it. */
function acting(props: Props): ReactNode {
  const { events, step } = props;
  const start = events.findLastIndex(({ type }) => type === 'turn' || type === 'moved');
  const scene = events.slice(start + 1);
  const at = scene.findLastIndex((_, each) => subjectOf(props, scene, each) !== undefined);
  const rollAt = scene.findLastIndex(({ type }, each) => each > at && (type === 'rolled' || type === 'savingThrow'));
  const event = scene[rollAt];
  const key = `${step} ${start + rollAt}`;
  if (at < 0 && rollAt < 0) return undefined;
  return (
    <>
      {at >= 0 && subjectOf(props, scene, at)}
      {event?.type === 'rolled' && <Roll key={key} dice={event.data.dice} caption={`for ${event.data.reason}`} />}
      {event?.type === 'savingThrow' && (
        <Roll
          key={key}
          dice={[event.data.die]}
          caption={`${event.data.name} ${event.data.saved ? 'saves the life' : 'fails'}`}
        />
      )}
    </>
  );
}

/** What the open decision is about. */
function deciding(props: Props): ReactNode {
  const {
    prompt,
    view,
    viewer,
    answer,
    cast: { setup },
  } = props;
  const top = view.casting.at(-1);
  if (top) return casting(props, top);
  if (view.fight) {
    const own = prompt?.kind === 'reroll' && prompt.question.purpose === 'fight' ? prompt.question.dice : undefined;
    const fought = props.events.findLast((event) => event.type === 'fought');
    const settled = prompt?.kind === 'spell' && prompt.question.window === 'loss' ? fought?.data : undefined;
    const dice = own && (view.fight.attacker.seat === viewer ? [own, []] : [[], own]);
    return <Fight setup={setup} view={view} fight={view.fight} rolled={settled ?? { dice }} />;
  }
  if (prompt?.kind === 'character' || prompt?.kind === 'card') {
    const options = prompt.offer.choices.flatMap((choice) => choice.answer ?? []);
    const faces = options.map((id) => (prompt.kind === 'card' ? cardFace : characterFace)(setup, id));
    return <Hand faces={faces} pick={(at) => answer(options[at])} />;
  }
  if (prompt?.kind === 'accept' && prompt.question.trade.giveCards.length > 0) {
    return <Hand faces={prompt.question.trade.giveCards.map((card) => cardFace(setup, card))} caption="On offer" />;
  }
  if (view.drawn.length > 0) return <Hand faces={view.drawn.map((card) => cardFace(setup, card))} />;
  const source =
    prompt && 'source' in prompt.question && sourceFace(setup, prompt.question.source, view.sheets[view.active].space);
  return source ? <Hand faces={[source]} /> : undefined;
}

function ending({ outcome, view, cast: { setup, names } }: Props): ReactNode {
  if (outcome === undefined || outcome.winners.length === 0) return undefined;
  return (
    <Proclamation path={crown} title={describeOutcome(outcome, names)}>
      <div className="row">
        {outcome.winners.map((seat) => (
          <Piece key={seat} setup={setup} sheet={view.sheets[seat]} />
        ))}
      </div>
    </Proclamation>
  );
}

/** Over the middle of the map: the card, fight or roll of the moment. */
export function Spotlight(props: Props): ReactNode {
  const shown = props.acting ? acting(props) : (ending(props) ?? (props.outcome ? undefined : deciding(props)));
  return shown && <div className="spot">{shown}</div>;
}
