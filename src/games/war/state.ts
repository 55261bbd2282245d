import type { CardRing } from './card-ring.ts';
import { CycleWatch } from './cycle-watch.ts';
import { LostAndFound } from './lost-and-found.ts';
import { Player } from './player.ts';
import type { WarSettings, WarSetup } from './setup.ts';
import { WarPile } from './war-pile.ts';

/** The setting as a number, which is quicker to test than its name. */
export const PICKUPS = { shuffled: 0, 'winner-first': 1, 'table-order': 2 } as const;

export class WarState {
  readonly settings: WarSettings;
  readonly pickup: number;
  readonly players: Player[] = [];
  /** The players who still hold cards, in seat order, and their cards. A fighter's index here is their place. */
  readonly fighters: Player[] = [];
  readonly hands: CardRing[] = [];
  /** While a war lasts, this starts with the places of those who are in it. */
  readonly warring: number[] = [];
  readonly warPile: WarPile;
  readonly lostAndFound = new LostAndFound();
  readonly cycleWatch = new CycleWatch();
  battles = 0;
  cycled = false;

  constructor({ players, settings }: WarSetup) {
    this.settings = settings;
    this.pickup = PICKUPS[settings.pickup];
    this.warPile = new WarPile(players);
    for (let seat = 0; seat < players; seat++) {
      const player = new Player(seat);
      this.players.push(player);
      this.fighters.push(player);
      this.hands.push(player.ring);
      this.warring.push(seat);
    }
  }

  /** Battle cards laid, in wars too. Every fighter lays one in every battle, so those are counted once for all. */
  battlesOf({ isOut, ownBattles }: Player): number {
    return isOut ? ownBattles : ownBattles + this.battles;
  }

  dismissEmptyHanded(): void {
    const { fighters, hands } = this;
    let kept = 0;
    for (const player of fighters) {
      if (player.ring.size > 0) {
        fighters[kept] = player;
        hands[kept++] = player.ring;
      } else {
        player.ownBattles = this.battlesOf(player);
        player.isOut = true;
      }
    }
    while (fighters.length > kept) {
      fighters.pop();
      hands.pop();
    }
  }
}
