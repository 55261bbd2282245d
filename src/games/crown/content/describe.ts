import { counted, listed } from '../../../engine/narrator.ts';
import { onceEach } from '../../../engine/once-each.ts';
import type { CardData, Setup, SpaceData, SpellData } from './entries.ts';
import { spaceInPlay } from './revisions.ts';
import { isInPlay } from './settings.ts';
import {
  type AbilityData,
  type ConditionData,
  type CreatureData,
  type EffectData,
  type Task,
  type Verb,
  verbsOf,
} from './vocabulary.ts';

// Rules text is written from the effects, so that it stays true when a designer changes a number.

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
const signed = (value: number): string => (value < 0 ? `${value}` : `+${value}`);
export const lives = (count: number): string => counted(count, 'life', 'lives');
const either = (items: readonly string[]): string => items.join(' or ');
const sentences = (parts: readonly (string | false | 0 | undefined)[]): string =>
  parts.flatMap((part) => (part ? [`${capital(part)}.`] : [])).join(' ');

export function describeTask(task: Task): string {
  if (typeof task === 'number') return `give up ${task} gold`;
  const deeds = {
    life: 'take a life from a rival',
    enemy: 'kill an enemy',
    follower: 'give up a follower',
    magic: 'give up a magic object',
  };
  return deeds[task];
}

function describeCreature({ name, strength, craft }: CreatureData): string {
  return `${name} (${strength === undefined ? `Craft ${craft}` : `Strength ${strength}`})`;
}

function describeCondition({ alignment, strength, craft, gold, lives: least }: ConditionData): string {
  const parts = [
    alignment && either(alignment),
    strength && `Strength ${strength}+`,
    craft && `Craft ${craft}+`,
    gold && `${gold}+ gold`,
    least && `${least}+ lives`,
  ];
  return listed(parts.filter((part) => typeof part === 'string')) || 'anyone';
}

type Wording<Data, Key extends keyof Data> = {
  readonly [K in Key]-?: (value: NonNullable<Data[K]>, data: Data, words: Glossary) => string;
};

const each = (price: number | undefined): string => (price ? ` at ${price} gold each` : '');
const rounds = (count: number): string => `for ${counted(count, 'round')}`;

const EFFECTS: Wording<EffectData, Verb> = {
  life: (n, { followersPay }) =>
    `${n < 0 ? 'lose' : 'gain'} ${lives(Math.abs(n))}${followersPay ? ' (followers may pay)' : ''}`,
  heal: (n, { price }) => `heal ${n === 'all' ? (price ? 'lives' : 'fully') : `up to ${n}`}${each(price)}`,
  strength: (n) => `${signed(n)} Strength`,
  craft: (n) => `${signed(n)} Craft`,
  gold: (n) => `${signed(n)} gold`,
  fate: (n) => `${signed(n)} fate`,
  restoreFate: (n, { price }) => `restore ${n === 'all' ? '' : `up to ${n} `}fate${each(price)}`,
  spells: (n) => (n === 'all' ? 'draw spells up to the limit' : `draw ${counted(n, 'spell')}`),
  missTurns: (n) => `miss ${counted(n, 'turn')}`,
  become: (alignment) => `become ${alignment}`,
  toad: (n) => `be a toad for ${counted(n, 'turn')}`,
  captive: (n) => `be held until you roll ${n}+`,
  lose(what, { to }, words) {
    if (what === 'strength' || what === 'craft') return `${capital(what)} falls to its start value`;
    return `lose ${what === 'follower' ? 'a follower' : `all ${what}`}${to ? ` to ${words.space(to)}` : ''}`;
  },
  riskFollowers: (n) => `roll for each follower, who is lost on ${n} or less`,
  lift(word, _, words) {
    const curses = words.setup.cards.filter(({ liftedBy }) => liftedBy === word).map(({ name }) => name);
    return curses.length > 0 ? `be rid of ${either(curses)}` : '';
  },
  take: (id, _, words) => `take a spare ${words.card(id)}`,
  shop(prices, _, words) {
    const stocked = Object.entries(prices).filter(([id]) => words.setup.cards.some((card) => card.id === id));
    return `buy ${stocked.map(([id, price]) => `${words.card(id)} for ${price} gold`).join(', ')}`;
  },
  sell: (price) => `sell objects${each(price)}`,
  pay: (n, effect, words) => `pay ${n} gold: ${words.effects(effect.do)}`,
  trade: () => 'offer one trade',
  steal(kinds, { only, except }, words) {
    const named = (ids: readonly string[]): string => either(ids.map((id) => words.card(id)));
    const what = either(kinds.map((kind) => ({ object: 'an object', gold: '1 gold', follower: 'a follower' })[kind]));
    return `take ${only ? named(only) : what}${except ? ` (not ${named(except)})` : ''}`;
  },
  goTo: (id, _, words) => `go to ${words.space(id)}`,
  jump: () => 'go to any space in this region',
  nextMove: (ids, _, words) => `your next move may be to ${either(ids.map((id) => words.space(id)))}`,
  placeAt: (id, _, words) => `it goes to ${words.space(id)}`,
  fight: (foe, effect, words) =>
    `fight ${describeCreature(foe)}${effect.do ? `; win: ${words.effects(effect.do)}` : ''}${effect.else ? `; otherwise ${words.effects(effect.else)}` : ''}`,
  horde: (foe) => `beat one die of ${describeCreature(foe)}, one at a time`,
  beast: (name, { dice = 1 }) => `beat ${name}, whose Strength is ${counted(dice, 'die', 'dice')}`,
  duel: (name, { dice = 1 }) => `out-roll ${name} on ${counted(dice, 'die', 'dice')}; a lower roll costs a life`,
  quest: (tasks, effect, words) =>
    `roll for a quest (${tasks.map((task, at) => `${at + 1} ${describeTask(task)}`).join('; ')}), and then ${words.effects(effect.do)}`,
  everyone: (who, effect, words) =>
    `${{ all: 'everyone', others: 'every rival', region: 'everyone in this region' }[who]}: ${words.effects(effect.do)}`,
  if(condition, effect, words) {
    const otherwise = effect.else && words.effects(effect.else);
    if (!effect.do) return `unless ${describeCondition(condition)}: ${otherwise}`;
    return `if ${describeCondition(condition)}: ${words.effects(effect.do)}${otherwise ? `; otherwise ${otherwise}` : ''}`;
  },
  roll(table, { dice = 1, minus, prayer }, words) {
    const rows = Object.keys(table).sort((a, b) => Number.parseInt(a, 10) - Number.parseInt(b, 10));
    const results = rows
      .filter((row) => words.effects(table[row]) !== NOTHING)
      .map((row) => `${row}: ${words.effects(table[row])}`);
    return `${prayer ? 'pray with' : 'roll'} ${counted(dice, 'die', 'dice')}${minus ? ` less ${capital(minus)}` : ''} (${results.join('; ')})`;
  },
  choose(options, { optional }, words) {
    const open = options.map((option) => words.effects(option.do)).filter((text) => text !== NOTHING);
    return `${optional ? 'you may pick' : 'pick'} one: ${open.join(' / ')}`;
  },
  may: (effects, _, words) => `you may ${words.effects(effects)}`,
  keep: () => 'it follows you as a curse',
  discard: () => 'discard this',
  slow: (n) => `everyone moves 1 space a turn ${rounds(n)}`,
  noMagic: (n) => `nobody casts or uses magic objects ${rounds(n)}`,
  trap: (n, effect, words) => `${rounds(n)}, whoever lands there must ${words.effects(effect.do)}`,
  peek: (n) => `look at the top ${counted(n, 'adventure card')}`,
  destroy: () => 'discard it',
  counter: () => 'cancel the spell just cast',
  freeze: () => 'it does nothing this turn',
  vanish: () => 'you may evade this turn',
  save: () => 'stop the loss of a life or a follower, or make a kill a stand-off',
  surge: (n) => `+${n} Strength this turn`,
  fury: (n) => `+${n} in battle this turn`,
  focus: () => 'add your Craft to your Strength in this battle',
  extraTurns: (n) => `take ${counted(n, 'more turn')}`,
};

type Trait = Exclude<keyof AbilityData, 'name' | 'at' | 'with' | 'without' | 'when' | 'once' | 'free' | 'against'>;
const plural = (types: readonly string[]): string => listed(types.map((type) => `${type}s`));

const TRAITS: Wording<AbilityData, Trait> = {
  strength: (n) => `${signed(n)} Strength`,
  craft: (n) => `${signed(n)} Craft`,
  weapon: (n, { against = {} }) =>
    [`weapon, +${n} in battle`, ...Object.entries(against).map(([type, bonus]) => `+${bonus} against ${type}s`)].join(
      ', ',
    ),
  drains: () => 'gain a life when it kills or wounds',
  saveOn: (n) => `saves a life lost in battle on ${n}${n < 6 ? '+' : ''}`,
  weapons: (n) => (n === 0 ? 'uses no weapons' : `uses ${counted(n, 'weapon')} at once`),
  noArmour: () => 'makes no saving throw',
  battleDice: (n) => `rolls ${n} dice in battle and keeps the highest`,
  craftInBattle: (which) => `adds ${which === 'start' ? 'starting' : 'total'} Craft in battle`,
  carry: (n) => (n === 'all' ? 'carry any number of objects' : `carry ${n} more objects`),
  key: () => 'opens the way to the Throne',
  raft: () => 'cross the river on your next turn, or lose it',
  slow: () => 'move 1 space a turn',
  noFollowers: () => 'take no followers',
  noCasting: () => 'cast no spells',
  spellProof: () => 'no spell but the Command affects you',
  refill: () => 'draw a spell whenever you have none',
  seeSpells: () => "see everyone's spells",
  extraDraw: () => 'draw one more adventure card and discard one',
  redraw: () => 'may discard one drawn card and draw again',
  psychicAttack: () => 'may attack characters with Craft',
  lifeSteal: () => 'gain the life taken in a psychic attack',
  ambush: (which) =>
    `characters attacked and ${which === 'any' ? 'enemy cards' : 'enemies already face up'} roll no die in battle`,
  raise: () => 'may keep a slain enemy, to add its Strength to one battle',
  peace: (types) => `need not fight ${plural(types)}`,
  charm: (types) => `may win over ${plural(types)} by rolling above their Strength; one helps in each battle`,
  banish: (effects, _, words) =>
    `may destroy spirits without a fight${effects.length > 0 ? `, and for each ${words.effects(effects)}` : ''}`,
  restOn: (n) => `may heal 1 instead of moving a ${n}`,
  optional: () => 'need not roll',
  ignore: () => 'is unaffected',
  safe: () => 'lose no life',
  evade: () => 'may evade',
  rollBonus: (n) => `may add ${n} to the roll`,
  dice: (n) => `roll ${counted(n, 'die', 'dice')}`,
  freeHealing: (n) => `heal ${n === 'all' ? 'fully' : n} for free`,
  shoplift: () => 'one card is free on each visit',
  travel: () => 'may move to the same terrain in this region',
  buildsRaft: () => 'may spend a turn building a raft',
  onLanding: (effects, _, words) => `on landing, ${words.effects(effects)}`,
  use: (effects, { once }, words) => `${once ? 'once a turn' : 'at will'}, ${words.effects(effects)}`,
  onRival: (effects, { free }, words) =>
    `${free ? 'as well as' : 'instead of'} attacking a character, ${words.effects(effects)}`,
};

const NOTHING = 'nothing';
const SITES: Readonly<Record<string, string>> = {
  prayer: 'prayer',
  strength_lock: 'a lock, by Strength',
  craft_lock: 'a lock, by Craft',
};
const TIMES = {
  start: 'at the start of your turn',
  theirs: "at the start of another's turn",
  moved: 'after your move',
  fight: 'before a fight',
  approached: 'when a character encounters you',
  reply: 'in reply to a spell',
  loss: 'before a loss',
  any: 'at any time',
};
const TARGETS = {
  self: '',
  character: 'any character',
  rival: 'a rival',
  actor: 'whoever is about to move or fight',
  space: 'an empty space',
  card: 'a face-up card',
};

/** Names and rules text for one setup. */
export class Glossary {
  private readonly names = new Map<string, string>();
  private readonly texts = new Map<object, string>();

  constructor(readonly setup: Setup) {
    for (const section of ['cards', 'spells', 'characters'] as const) {
      for (const { id, name } of setup[section]) this.names.set(`${section} ${id}`, name);
    }
    for (const { id, name } of setup.regions) this.names.set(`spaces ${id}`, `anywhere in ${name}`);
    for (const { id, name } of setup.spaces) this.names.set(`spaces ${id}`, `${name} (${id})`);
  }

  card(id: string): string {
    return this.names.get(`cards ${id}`) ?? id;
  }

  spell(id: string): string {
    return this.names.get(`spells ${id}`) ?? id;
  }

  character(id: string): string {
    return this.names.get(`characters ${id}`) ?? id;
  }

  /** With its id, since many spaces share a name. */
  space(id: string): string {
    return this.names.get(`spaces ${id}`) ?? id;
  }

  /** A phrase with no capital or full stop. */
  effects(list: readonly EffectData[] = []): string {
    const parts = list.filter((effect) => isInPlay(effect, this.setup.settings)).map((effect) => this.effect(effect));
    return parts.filter(Boolean).join(', then ') || NOTHING;
  }

  effect(effect: EffectData): string {
    const word = (verb: Verb): string => EFFECTS[verb](effect[verb] as never, effect, this);
    return this.once(effect, () => word(verbsOf(effect)[0]));
  }

  /** The abilities in play, as a sentence each. */
  abilities(list: readonly AbilityData[] = []): { readonly name?: string; readonly text: string }[] {
    return list
      .filter((ability) => isInPlay(ability, this.setup.settings))
      .map((ability) => ({ name: ability.name, text: this.ability(ability) }));
  }

  ability(ability: AbilityData): string {
    return this.once(ability, () => {
      const traits = (Object.keys(TRAITS) as Trait[]).filter((trait) => ability[trait] !== undefined);
      const text = traits.map((trait) => TRAITS[trait](ability[trait] as never, ability, this)).join(', ');
      const site = (id: string): string =>
        SITES[id] ?? this.setup.spaces.find(({ terrain }) => terrain === id)?.name ?? this.card(id);
      return sentences([ability.at ? `at ${either(ability.at.map(site))}: ${text}` : text]);
    });
  }

  cardText(card: CardData): string {
    const { type, strength, craft, bribe, price, charges, liftedBy, drawn, meet } = card;
    return this.once(card, () => {
      const rules = sentences([
        (strength || craft) && `${type}, ${strength ? `Strength ${strength}` : `Craft ${craft}`}`,
        bribe && `stands aside for ${bribe} gold`,
        price && `costs ${price} gold to take`,
        card.for && `only if ${describeCondition(card.for)}`,
        drawn && `when drawn, ${this.effects(drawn)}`,
        meet && `${strength || craft ? 'when killed, ' : ''}${this.effects(meet)}`,
        charges && `lasts ${counted(charges, 'visit')}`,
      ]);
      const cure = sentences([
        liftedBy && (liftedBy === 'river' ? 'lost on crossing the river' : `lifted by the ${liftedBy}`),
      ]);
      return [rules, ...this.abilities(card.abilities).map(({ text }) => text), cure].filter(Boolean).join(' ');
    });
  }

  spaceText(space: SpaceData): string {
    const { draw, enemyBonus: bonus } = spaceInPlay(space, this.setup.settings);
    const ways = (space.crossings ?? []).map(
      ({ to, guard, lock }) =>
        `${lock ? 'a locked way' : 'a way'} to ${this.space(to)}${guard ? `, past ${describeCreature(guard)}` : ''}`,
    );
    return sentences([
      space.needsKey && 'needs a Key',
      draw && `draw ${draw}`,
      bonus && `creatures add ${bonus}`,
      space.deadMagic && 'no spells, magic or bonuses from objects',
      space.meet && this.effects(space.meet),
      ...ways,
    ]);
  }

  spellText(spell: SpellData): string {
    const target = TARGETS[spell.target];
    return sentences([
      `${either(spell.when.map((window) => TIMES[window]))}${target && `, on ${target}`}: ${this.effects(spell.do)}`,
    ]);
  }

  private once(key: object, write: () => string): string {
    const text = this.texts.get(key) ?? write();
    this.texts.set(key, text);
    return text;
  }
}

export const glossaryOf: (setup: Setup) => Glossary = onceEach((setup: Setup) => new Glossary(setup));
