import type { Game } from '../../engine/game.ts';
import type { Occupant } from '../../engine/save.ts';
import type { GameTypes } from '../../engine/types.ts';
import type { MadeTable } from '../../protocol/messages.ts';
import type { NewTable } from '../../protocol/requests.ts';
import { navigate } from '../router.ts';
import type { SetupAction } from '../setup/setup-form.tsx';
import { keep } from './keyring.ts';
import { callApi, SERVED } from './served.ts';

/** The first person is the host. Seats of the usual bot are left open, since it fills those that nobody takes. */
function seatsFor(occupants: readonly Occupant[], usualBot: string): NewTable['seats'] {
  const host = occupants.findIndex(({ bot }) => bot === undefined);
  return occupants.map((occupant, seat) => (seat === host || (occupant.bot ?? usualBot) !== usualBot ? occupant : {}));
}

/** For a `SetupForm`: a button that makes an online table and goes to it, or none on a static host. */
export function onlineActions<G extends GameTypes>(game: Game<G>): SetupAction<G>[] {
  const run = async (setup: G['setup'], occupants: Occupant[]): Promise<void> => {
    const request: NewTable = { game: game.id, setup, seats: seatsFor(occupants, game.defaultBot(setup)) };
    const init = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(request) };
    const { table, token }: MadeTable = JSON.parse(await callApi('tables', init));
    keep({ id: table, token, game: game.id });
    navigate(`/table/${table}`);
  };
  return SERVED ? [{ label: 'Invite friends', run }] : [];
}
