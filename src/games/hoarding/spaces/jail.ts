import { counted } from '../../../engine/narrator.ts';
import { charge } from '../debts.ts';
import { returnPass } from '../decks.ts';
import type { Player } from '../player.ts';
import type { SpaceSpec } from '../setup/content.ts';
import type { State } from '../state.ts';
import type { HoardingTable, SpaceView } from '../types.ts';
import { money } from '../words.ts';
import { type Fact, Space } from './space.ts';

export class Jail extends Space {
  readonly sentence: number;
  readonly fee: number;

  constructor(index: number, { name, sentence, fee }: SpaceSpec<'Jail'>) {
    super(index, name);
    this.sentence = sentence;
    this.fee = fee;
  }

  /** A visitor is unaffected. */
  activate(): undefined {}

  lockUp(player: Player, table: HoardingTable, forDoubles = false): void {
    const { seat, position: from } = player;
    player.position = this.index;
    player.jail = this;
    player.triesLeft = this.sentence;
    table.log.jailed?.({ seat, from, to: this.index, sentence: this.sentence, forDoubles });
  }

  /** The jail step, which a prisoner takes before the menu. */
  serve(player: Player, state: State, table: HoardingTable): void {
    if (player.triesLeft === 0) {
      this.demandFee(player, state, table);
      return;
    }
    const canLeave = player.cash >= this.fee || player.passes.length > 0;
    const choice = canLeave ? table.ask.jail(player.seat, null) : 'stay';
    if (choice === 'stay') player.triesLeft--;
    else this.buyOut(player, choice === 'pass', state, table);
  }

  /** A pass is used by itself. */
  demandFee(player: Player, state: State, table: HoardingTable): void {
    this.buyOut(player, player.passes.length > 0, state, table);
  }

  release(player: Player, by: 'fee' | 'pass' | 'doubles', table: HoardingTable): void {
    player.jail = undefined;
    player.triesLeft = 0;
    table.log.freed?.({ seat: player.seat, by });
  }

  private buyOut(player: Player, withPass: boolean, state: State, table: HoardingTable): void {
    if (withPass) returnPass(player, state);
    else charge(player, this.fee, undefined, 'fee', state, table);
    if (player.inGame) this.release(player, withPass ? 'pass' : 'fee', table);
  }

  display(): SpaceView {
    return { type: 'Jail', name: this.name, amount: this.fee };
  }

  facts(): Fact[] {
    return [
      ['On landing', 'Just a visit'],
      ['Sentence', counted(this.sentence, 'turn')],
      ['Fee', money(this.fee)],
    ];
  }
}
