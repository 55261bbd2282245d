import { counted } from '../../engine/narrator.ts';
import type { Seat } from '../../engine/types.ts';
import { ALL } from './effect.ts';
import { viewFight } from './fight-view.ts';
import { idsOf } from './lists.ts';
import type { Hero, State } from './model.ts';
import { NO_FOES, scoreOfHero } from './modifiers.ts';
import { hasRaft } from './movement.ts';
import { chargesLeft } from './piles.ts';
import { deathsAreFinal, floorOf, scoreOf, spellLimit, trophyPoints } from './sheet.ts';
import { viewCasting } from './spell.ts';
import { seesSpellsOf } from './state.ts';
import type { Sheet, SpaceView, View } from './types.ts';

function ordealNote({ space, ordeal }: Hero): string {
  if (space.meet.some(({ verb }) => verb === 'horde')) return `${counted(ordeal, 'foe')} left`;
  return space.meet.some(({ verb }) => verb === 'beast') ? `faces Strength ${ordeal}` : 'must try again';
}

function notesOn(hero: Hero): string[] {
  if (hero.status !== 'playing') return [];
  const notes: [boolean, string][] = [
    [hero.captive > 0, 'held captive'],
    [hasRaft(hero), 'has a raft'],
    [hero.offer !== undefined, 'offered a ride'],
    [hero.ordeal > 0 && !hero.space.region.open, ordealNote(hero)],
    [hero.retreating, 'turning back'],
    [hero.frozen, 'frozen'],
    [hero.vanished, 'unseen'],
  ];
  return notes.filter(([holds]) => holds).map(([, note]) => note);
}

function sheetOf(game: State, hero: Hero, viewer: Hero | undefined): Sheet {
  const playing = hero.status === 'playing';
  const ifPlaying = (value: number): number => (playing ? value : 0);
  const statOf = (stat: 'strength' | 'craft', total: number): Sheet['strength'] => ({
    start: ifPlaying(floorOf(hero, stat)),
    current: ifPlaying(hero[stat]),
    total: ifPlaying(total),
  });
  return {
    seat: hero.seat,
    status: hero.status,
    character: playing ? hero.character.id : undefined,
    space: playing ? hero.space.id : undefined,
    alignment: hero.alignment,
    strength: statOf('strength', hero.totalStrength),
    craft: statOf('craft', hero.totalCraft),
    battleStrength: ifPlaying(scoreOfHero(hero, false, NO_FOES)),
    saveOn: playing ? hero.armour?.saveOn : undefined,
    lives: hero.lives,
    lifeValue: ifPlaying(hero.character.lives),
    fate: ifPlaying(hero.fate),
    fateValue: ifPlaying(hero.character.fate),
    gold: hero.gold,
    objects: idsOf(hero.objects),
    carried: hero.carried,
    objectLimit: hero.objectLimit >= ALL ? null : hero.objectLimit || game.book.settings.objectLimit,
    followers: idsOf(hero.followers),
    trophies: idsOf(hero.trophies),
    trophyPoints: { strength: trophyPoints(hero, 'strength'), craft: trophyPoints(hero, 'craft') },
    spellCount: hero.spells.length,
    spellLimit: ifPlaying(spellLimit(hero)),
    spells: seesSpellsOf(viewer, hero) ? idsOf(hero.spells) : undefined,
    hasKey: hero.hasKey,
    toad: ifPlaying(hero.toad),
    missedTurns: ifPlaying(hero.missedTurns),
    quest: hero.quest?.task,
    notes: notesOn(hero),
    score: scoreOf(hero),
  };
}

function spacesOf(game: State): SpaceView[] {
  return game.places.flatMap(({ cards, gold }, index) => {
    if (cards.length === 0 && gold === 0) return [];
    const lying = cards.map((card) =>
      card.charges > 0 ? { card: card.id, charges: chargesLeft(game, card) } : { card: card.id },
    );
    return [{ space: game.book.spaces[index].id, gold, cards: lying }];
  });
}

export function view(game: State, seat: Seat | undefined): View {
  const { book, deck, discards, spellDeck, spellDiscards } = game;
  const viewer = seat === undefined ? undefined : game.heroes[seat];
  const stock = new Map(book.cards.filter((card) => card.fromStock).map((card) => [card.id, 0]));
  for (const { id } of game.stock) stock.set(id, (stock.get(id) ?? 0) + 1);
  const foreseen = deck.slice(deck.length - (viewer?.foreseen ?? 0)).reverse();
  return {
    seat,
    round: game.round,
    active: game.active,
    sheets: game.heroes.map((hero) => sheetOf(game, hero, viewer)),
    spaces: spacesOf(game),
    drawn: idsOf(game.drawn),
    fight: game.fight && viewFight(game.fight),
    casting: game.casting.map((casting) => viewCasting(game, casting)),
    timers: game.timers.map(({ kind, name, owner, ticks, space }) => ({
      kind,
      name,
      owner,
      rounds: Math.ceil(ticks / 2),
      space: kind === 'trap' ? space.id : undefined,
    })),
    piles: {
      deck: deck.length,
      discards: discards.length,
      spellDeck: spellDeck.length,
      spellDiscards: spellDiscards.length,
    },
    stock: Object.fromEntries(stock),
    foreseen: foreseen.map((index) => book.cards[index].id),
    deathsAreFinal: deathsAreFinal(game),
  };
}
