import { sameJson } from '../../engine/json.ts';
import type { DeedSet } from './deed-set.ts';
import type { Player } from './player.ts';
import type { Deed } from './spaces/deed.ts';
import type { Group } from './spaces/group.ts';
import { NOBODY, type State } from './state.ts';

type Check = readonly [holds: boolean, fault: string];

const sum = <T>(items: readonly T[], value: (item: T) => number): number =>
  items.reduce((total, item) => total + value(item), 0);

function holdsJust(set: DeedSet, deeds: readonly Deed[]): boolean {
  const held = set.toArray();
  return held.length === deeds.length && held.every((deed, at) => deed === deeds[at]);
}

/** Counted afresh from the board, to compare with the running counts. */
function buildingsOn(deeds: readonly Deed[], { levels }: State): [houses: number, hotels: number] {
  const hasHotel = ({ index, topLevel }: Deed): boolean => topLevel > 0 && levels[index] === topLevel;
  return [sum(deeds, (deed) => (hasHotel(deed) ? 0 : levels[deed.index])), deeds.filter(hasHotel).length];
}

function playerChecks(player: Player, state: State): Check[] {
  const { board, owners, levels, mortgaged } = state;
  const { seat, cash, position, passes, jail } = player;
  const deeds = board.deeds.filter(({ index }) => owners[index] === seat);
  const assets = sum(deeds, ({ index, loan, price, builtCosts }) =>
    mortgaged[index] ? loan : price + builtCosts[levels[index]],
  );
  const isSurveyed = (group: Group): boolean => {
    const held = group.spaces.filter((space) => owners[space] === seat).map((space) => levels[space]);
    return (
      state.lowestLevel(group, seat) === Math.min(...held) && state.highestLevel(group, seat) === Math.max(...held)
    );
  };
  const counted =
    assets === player.assets &&
    holdsJust(player.owned, deeds) &&
    holdsJust(
      player.cashable,
      deeds.filter(({ index }) => !mortgaged[index] && (levels[index] > 0 || state.settings.mortgages)),
    ) &&
    sameJson(buildingsOn(deeds, state), [player.houses, player.hotels]);
  return [
    [Number.isSafeInteger(cash) && cash >= 0, "a player's cash is not a whole amount"],
    [position < board.spaces.length, 'a player is off the board'],
    [player.triesLeft <= (jail?.sentence ?? 0), 'a player has more tries than their sentence'],
    [player.inGame || cash + deeds.length + passes.length === 0, 'a player who is out still owns something'],
    [passes.every((card) => board.setup.cards[card]?.action === 'JailPass'), 'a player holds a card that is no pass'],
    [counted && [...new Set(deeds.map(({ group }) => group))].every(isSurveyed), "a player's holdings are miscounted"],
  ];
}

function deedChecks({ index, topLevel, group }: Deed, state: State): Check[] {
  const owner = state.owners[index];
  const built = state.levels[index] > 0;
  const mortgaged = state.mortgaged[index];
  const mayBuild = owner !== NOBODY && state.holdsEnoughToBuild(group, owner);
  return [
    [state.levels[index] <= topLevel, 'a deed has more buildings than it can take'],
    [!built || (mayBuild && !state.hasMortgage(group)), 'a building stands where none may'],
    [!mortgaged || (owner !== NOBODY && state.settings.mortgages), 'a deed is mortgaged that cannot be'],
  ];
}

function cardsAreWhole({ board, decks, unseen, players }: State): boolean {
  const held = players.flatMap(({ passes }) => passes);
  const sorted = decks.map((pile, deck) =>
    [...pile, ...held.filter((card) => board.cards[card]?.deck === deck)].sort((a, b) => a - b),
  );
  const allHeldKnown = held.every((card) => board.cards[card] !== undefined);
  return allHeldKnown && sameJson(sorted, board.decks) && decks.every((pile, deck) => unseen[deck] <= pile.length);
}

export function audit(state: State): string[] {
  const { board, players } = state;
  const built = buildingsOn(board.deeds, state);
  const checks: Check[] = [
    [sum(players, ({ cash }) => cash) + state.pool === state.issued, 'money has appeared or vanished'],
    [sameJson(built, [state.housesBuilt, state.hotelsBuilt]), 'a building has appeared or vanished'],
    [state.housesLeft >= 0 && state.hotelsLeft >= 0, 'there are more buildings than the bank had'],
    [cardsAreWhole(state), 'a card has appeared or vanished'],
    [players[state.current]?.inGame === true, 'it is the turn of nobody in the game'],
    ...players.flatMap((player) => playerChecks(player, state)),
    ...board.deeds.flatMap((deed) => deedChecks(deed, state)),
  ];
  return checks.filter(([holds]) => !holds).map(([, fault]) => fault);
}
