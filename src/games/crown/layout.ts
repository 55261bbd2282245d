import type { GridCell, Line, Panel, Span } from '../../engine/layout.ts';
import { counted } from '../../engine/narrator.ts';
import type { Cast } from '../../engine/types.ts';
import { describeTask, glossaryOf } from './content/describe.ts';
import { gridOf } from './content/grid.ts';
import { describeFight } from './offers/words.ts';
import type { Crown, Sheet, SpaceView, StatView, View } from './types.ts';

const faint = (text: string): Span => ({ text, tone: 'faint' });
const token = (seat: number): Span => ({ text: `@${seat + 1}`, tone: { seat } });

/** An enemy shows what it fights with, and anything else is a star. */
function marks({ cards, gold }: SpaceView, { setup }: Cast<Crown>): Span[] {
  const lying = cards.map(({ card }) => setup.cards.find(({ id }) => id === card));
  const total = (stat: 'strength' | 'craft'): number => lying.reduce((sum, card) => sum + (card?.[stat] ?? 0), 0);
  const others = lying.filter((card) => !card?.strength && !card?.craft).length;
  const spans: Span[] = [
    { text: total('strength') > 0 ? `S${total('strength')}` : '', tone: 'bad' },
    { text: total('craft') > 0 ? `C${total('craft')}` : '', tone: 'bad' },
    { text: others > 2 ? `*${others}` : '*'.repeat(others), tone: 'good' },
    { text: gold > 0 ? '$' : '', tone: 'notice' },
  ];
  return spans.filter((span) => typeof span !== 'string' && span.text !== '');
}

function board(view: View, cast: Cast<Crown>): Panel {
  const { setup } = cast;
  const { width, height, places } = gridOf(setup);
  const cells = setup.spaces.map(({ id, name, region }, at): GridCell => {
    const here = view.sheets.filter((sheet) => sheet.space === id).map(({ seat }) => token(seat));
    const lying = view.spaces.find(({ space }) => space === id);
    const trap: Span[] = view.timers.some(({ space }) => space === id) ? [{ text: '!', tone: 'bad' }] : [];
    const group = setup.regions.findIndex((each) => each.id === region);
    const label = here.length > 2 ? [] : [faint(`${id} `)];
    const things = [...here, ...trap, ...(lying ? marks(lying, cast) : [])];
    return {
      ...places[at],
      lines: [[{ text: name, tone: { group } }], [...label, ...things]],
      brief: things.length > 0 ? [...label, ...things] : [{ text: `${id} ${name}`, tone: { group } }],
    };
  });
  const mover = view.sheets.find(({ seat }) => seat === view.active);
  const focus = places[setup.spaces.findIndex(({ id }) => id === mover?.space)]?.y ?? 0;
  return { type: 'grid', title: view.round === 0 ? undefined : `Round ${view.round}`, width, height, cells, focus };
}

function statText({ current, total }: StatView): string {
  return total === current ? `${total}` : `${total} (${current})`;
}

function summary(view: View, cast: Cast<Crown>): Panel {
  const { fate } = cast.setup.settings;
  const headings = [
    'Player',
    'Character',
    'At',
    'Strength',
    'Craft',
    'Lives',
    ...(fate ? ['Fate'] : []),
    'Gold',
    'Spells',
  ];
  const rows = view.sheets.map((sheet): Line[] => {
    const { seat, character, space, status } = sheet;
    const player = [
      token(seat),
      { text: ` ${cast.names[seat]}`, tone: seat === view.active ? 'strong' : { seat } } as const,
    ];
    if (character === undefined) return [player, [faint(status)], ...headings.slice(2).map(() => [])];
    const cells = [
      sheet.toad > 0 ? 'Toad' : glossaryOf(cast.setup).character(character),
      space,
      statText(sheet.strength),
      statText(sheet.craft),
      `${sheet.lives}/${sheet.lifeValue}`,
      ...(fate ? [sheet.fate] : []),
      sheet.gold,
      `${sheet.spellCount}/${sheet.spellLimit}`,
    ];
    return [player, ...cells.map((cell) => [`${cell}`])];
  });
  return {
    type: 'table',
    columns: headings.map((heading, at) => ({ heading, align: at < 3 ? 'left' : 'right' })),
    rows,
  };
}

function holdings(sheet: Sheet, { setup }: Cast<Crown>): Line {
  const words = glossaryOf(setup);
  const { strength, craft } = sheet.trophyPoints;
  const parts = [
    sheet.alignment,
    ...[...sheet.objects, ...sheet.followers].map((id) => words.card(id)),
    strength + craft > 0 && `trophies ${[strength && `S${strength}`, craft && `C${craft}`].filter(Boolean).join(' ')}`,
    sheet.quest !== undefined && `quest: ${describeTask(sheet.quest)}`,
    sheet.toad > 0 && `a toad for ${counted(sheet.toad, 'turn')}`,
    sheet.missedTurns > 0 && `misses ${counted(sheet.missedTurns, 'turn')}`,
    setup.settings.rounds > 0 && `score ${sheet.score}`,
    ...sheet.notes,
  ];
  return [token(sheet.seat), ` ${parts.filter(Boolean).join(', ')}`];
}

/** The viewer's own abilities, limits and spells, and any others' spells that it may see. */
function ownSheet(view: View, cast: Cast<Crown>): Panel[] {
  const { setup, names } = cast;
  const words = glossaryOf(setup);
  const sheet = view.sheets.find(({ seat }) => seat === view.seat);
  const character = setup.characters.find(({ id }) => id === sheet?.character);
  if (sheet === undefined || character === undefined) return [];
  const named = (name: string, text: string): Line => [{ text: `${name}: `, tone: 'strong' }, text];
  const spells = setup.spells.flatMap((spell) => (sheet.spells ?? []).filter((id) => id === spell.id).map(() => spell));
  const spied = view.sheets.filter((other) => other !== sheet && other.spells?.length);
  const limits = `Battle Strength ${sheet.battleStrength}; ${sheet.carried} of ${sheet.objectLimit ?? 'any number of'} objects`;
  const lines: Line[] = [
    [`${limits}${sheet.saveOn ? `; saves on ${sheet.saveOn}+` : ''}${sheet.hasKey ? '; has a Key' : ''}`],
    ...(sheet.toad > 0
      ? []
      : words.abilities(character.abilities).map(({ name, text }) => named(name ?? 'Ability', text))),
    ...spells.map((spell) => named(`Spell, ${spell.name}`, words.spellText(spell))),
    ...spied.map(({ seat, spells = [] }) =>
      named(`${names[seat]} holds`, spells.map((id) => words.spell(id)).join(', ')),
    ),
    ...(view.foreseen.length > 0 ? [named('Next cards', view.foreseen.map((id) => words.card(id)).join(', '))] : []),
  ];
  return [{ type: 'lines', title: `${names[sheet.seat]}, the ${character.name}`, lines }];
}

export function layout(view: View, cast: Cast<Crown>): Panel[] {
  const notices = [
    ...view.timers.map(
      ({ name, rounds, space }) => `${name}${space ? ` on ${space}` : ''}: ${counted(rounds, 'round')} left`,
    ),
    ...(view.deathsAreFinal ? ['Every death is now final'] : []),
    ...(view.fight ? [describeFight(view.fight)] : []),
  ];
  const lines: Line[] = [
    ...view.sheets.filter(({ status }) => status === 'playing').map((sheet) => holdings(sheet, cast)),
    ...notices.map((text): Line => [{ text, tone: 'notice' }]),
    [faint('On the board: @ player, S and C enemies, * other cards, $ gold, ! trap')],
  ];
  return [board(view, cast), summary(view, cast), { type: 'lines', lines }, ...ownSheet(view, cast)];
}
