import './sheets.css';
import key from 'icon:key';
import spellBook from 'icon:spell-book';
import trophy from 'icon:trophy';
import { type ReactNode, useState } from 'react';
import { counted } from '../../../../engine/narrator.ts';
import type { Seat } from '../../../../engine/types.ts';
import { describeTask } from '../../../../games/crown/content/describe.ts';
import type { Setup } from '../../../../games/crown/content/entries.ts';
import type { Crown, Sheet, StatView } from '../../../../games/crown/types.ts';
import { Dialog } from '../../../design/dialog.tsx';
import { Icon } from '../../../design/icon.tsx';
import { seatColour, Token, vars } from '../../../design/seat.tsx';
import { OwnFrame } from '../../../own-frame.ts';
import type { BoardProps } from '../../../table/board.ts';
import { Card, CardRow, Chip } from '../cards/card.tsx';
import { cardFace, characterFace, type Face, indexOf, spellFace } from '../entries.ts';
import { Count, Piece } from '../marks.tsx';
import { SpellAsking } from '../spell-asking.tsx';

type Props = BoardProps<Crown>;

function notesOf({ status, toad, missedTurns, quest, notes }: Sheet): string[] {
  if (status !== 'playing') return [status === 'out' ? 'out of the game' : 'awaits a character'];
  const own = [
    toad > 0 && `toad for ${counted(toad, 'turn')}`,
    missedTurns > 0 && `misses ${counted(missedTurns, 'turn')}`,
    quest !== undefined && `quest: ${describeTask(quest)}`,
  ];
  return [...own.filter((note) => note !== false), ...notes];
}

function Counts({ setup, sheet }: { setup: Setup; sheet: Sheet }): ReactNode {
  return (
    <span className="hero-counts">
      <Count of="strength">{sheet.strength.total}</Count>
      <Count of="craft">{sheet.craft.total}</Count>
      <Count of="lives">{sheet.lives}</Count>
      <Count of="gold">{sheet.gold}</Count>
      {setup.settings.fate && <Count of="fate">{sheet.fate}</Count>}
    </span>
  );
}

function Held({ faces, named }: { faces: readonly Face[]; named: boolean }): ReactNode {
  return faces.map((face, at) => (
    <span key={`${face.name} ${at}`} className="held">
      <Chip face={face} />
      <span className={named ? 'clipped' : 'unseen'}>{face.name}</span>
    </span>
  ));
}

function Hero({ sheet, onOpen, ...props }: Props & { sheet: Sheet; onOpen(): void }): ReactNode {
  const {
    view,
    viewer,
    seatStatus,
    cast: { setup, names },
  } = props;
  const { seat, character, objects, followers, spells, spellCount, trophyPoints } = sheet;
  const own = seat === viewer;
  const active = seat === view.active && view.round > 0 && props.outcome === undefined;
  const points = trophyPoints.strength + trophyPoints.craft;
  const about = character === undefined ? [] : [indexOf(setup).characters.get(character)?.name, sheet.alignment];
  return (
    <li
      className={`hero ${own ? 'own' : ''} ${active ? 'active' : ''} ${sheet.status === 'out' ? 'out' : ''}`}
      style={vars({ seat: seatColour(seat) })}
    >
      <button type="button" onClick={onOpen} aria-haspopup="dialog">
        <span className="hero-head">
          <Piece setup={setup} sheet={sheet} />
          <b className="display clipped">{names[seat]}</b>
          <small className="clipped">{about.join(' · ')}</small>
          {active && <span className="hero-turn">{own ? 'Your turn' : 'Turn'}</span>}
        </span>
        {character !== undefined && <Counts setup={setup} sheet={sheet} />}
        {own && character !== undefined && (
          <span className="hero-abilities">
            {characterFace(setup, character).rules.map((line, at) => (
              <span key={at}>{line}</span>
            ))}
          </span>
        )}
        <span className="hero-holdings">
          <Held faces={[...objects, ...followers].map((card) => cardFace(setup, card))} named={own} />
          {spells && <Held faces={spells.map((spell) => spellFace(setup, spell))} named={own} />}
          {!spells && spellCount > 0 && (
            <span className="hero-note">
              <Icon path={spellBook} /> {counted(spellCount, 'spell')}
            </span>
          )}
          {points > 0 && (
            <span className="hero-note" title="Trophy points">
              <Icon path={trophy} /> {points}
              <span className="unseen"> trophy points</span>
            </span>
          )}
          {sheet.hasKey && (
            <span className="hero-note urgent">
              <Icon path={key} /> Key
            </span>
          )}
          {notesOf(sheet).map((note) => (
            <span key={note} className="hero-note urgent">
              {note}
            </span>
          ))}
        </span>
      </button>
      <div className="hero-status">{seatStatus(seat)}</div>
    </li>
  );
}

function statText({ start, current, total }: StatView): string {
  const parts = [
    `${start} to start`,
    current > start && `${current - start} won`,
    total !== current && `${total - current} from cards`,
  ];
  return total === start ? String(total) : `${total} (${parts.filter(Boolean).join(', ')})`;
}

function SheetDialog({
  sheet,
  onClose,
  view,
  viewer,
  cast: { setup, names },
}: Props & { sheet: Sheet; onClose(): void }): ReactNode {
  const { seat, character, trophyPoints, objectLimit, saveOn } = sheet;
  const { settings } = setup;
  const cards = (ids: readonly string[]): Face[] => ids.map((card) => cardFace(setup, card));
  const facts = {
    Strength: statText(sheet.strength),
    Craft: statText(sheet.craft),
    'In battle': `${sheet.battleStrength}${saveOn ? `, saves on ${saveOn}${saveOn < 6 ? '+' : ''}` : ''}`,
    Lives: `${sheet.lives} (heals to ${sheet.lifeValue})`,
    Fate: settings.fate && `${sheet.fate} of ${sheet.fateValue}`,
    Gold: String(sheet.gold),
    Alignment: sheet.alignment,
    Objects: `${sheet.carried}${objectLimit === null ? '' : ` of ${objectLimit}`}`,
    Spells: `${sheet.spellCount} of ${sheet.spellLimit}`,
    Trophies: `${trophyPoints.strength} Strength${settings.craftTrophies ? `, ${trophyPoints.craft} Craft` : ''}; ${settings.trophyPoints} buy a point`,
    Score: settings.rounds > 0 && String(sheet.score),
    Now: notesOf(sheet).join(', '),
  };
  return (
    <Dialog title={names[seat]} className="quest-dialog" onClose={onClose}>
      <div className="stack">
        {character === undefined ? (
          <p className="row">
            <Token seat={seat} /> {facts.Now}
          </p>
        ) : (
          <div className="quest-lead">
            <Card face={characterFace(setup, character)} />
            <dl className="hero-facts">
              {Object.entries(facts).map(
                ([name, text]) =>
                  text && (
                    <div key={name}>
                      <dt className="soft">{name}</dt>
                      <dd>{text}</dd>
                    </div>
                  ),
              )}
            </dl>
          </div>
        )}
        {seat === viewer && <SpellAsking />}
        <CardRow label="Spells" faces={sheet.spells?.map((spell) => spellFace(setup, spell)) ?? []} />
        <CardRow label="Objects" faces={cards(sheet.objects)} />
        <CardRow label="Followers" faces={cards(sheet.followers)} />
        <CardRow label="Trophies" faces={cards(sheet.trophies)} />
        {seat === viewer && <CardRow label="Next in the deck" faces={cards(view.foreseen)} />}
      </div>
    </Dialog>
  );
}

/** Every seat's character, the viewer's first. Each opens into its whole sheet. */
export function Sheets(props: Props): ReactNode {
  const { view, viewer = 0, cast } = props;
  const { sheets, round, timers, piles, deathsAreFinal } = view;
  const { rounds } = cast.setup.settings;
  const [opened, setOpened] = useState<Seat>();
  const news = [
    `Round ${Math.max(1, round)}${rounds > 0 ? ` of ${rounds}` : ''}`,
    `${counted(piles.deck, 'card')} in the deck`,
    ...timers.map(({ name, rounds: left }) => `${name}: ${counted(left, 'round')}`),
    ...(deathsAreFinal ? ['Death is final'] : []),
  ];
  return (
    <section className="heroes" aria-label="Characters">
      <ul>
        {[...sheets.slice(viewer), ...sheets.slice(0, viewer)].map((sheet) => (
          <OwnFrame key={sheet.seat} lagging={props.blurred}>
            <Hero {...props} sheet={sheet} onOpen={() => setOpened(sheet.seat)} />
          </OwnFrame>
        ))}
      </ul>
      <p className="heroes-news">{news.join(' · ')}</p>
      {opened !== undefined && <SheetDialog {...props} sheet={sheets[opened]} onClose={() => setOpened(undefined)} />}
    </section>
  );
}
