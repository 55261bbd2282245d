import { botKinds } from '../../engine/bot.ts';
import { hasDecisions } from '../../engine/decision.ts';
import type { Game } from '../../engine/game.ts';
import { InputError } from '../../engine/problems.ts';
import type { Occupant } from '../../engine/save.ts';
import { numberedName } from '../../engine/seat-names.ts';
import { describeSettings, hasSetting, type SettingInfo, type SettingValue } from '../../engine/settings.ts';
import { changeSetup, chooseSetup, type SetupRequest } from '../../engine/setup.ts';
import type { GameTypes, Seat } from '../../engine/types.ts';
import { defaultBots } from '../../lab/batch.ts';
import { SEARCH } from '../../lab/search.ts';
import { askNumber } from './forms.ts';
import { type Front, type Item, lobbyScene } from './front.ts';
import { occupantsOf, usualSeats } from './seats.ts';
import { capitalised, settingText } from './text.ts';

export interface Seating<G extends GameTypes> {
  readonly setup: G['setup'];
  readonly seats: readonly Occupant[];
}

export interface Wishes {
  readonly request: SetupRequest;
  readonly seats?: readonly string[];
  /** As in the lab: nothing is asked, and a seat that is not named goes to the usual bot. */
  readonly asBatch: boolean;
}

type Step = () => Promise<void>;

function faultIn(attempt: () => unknown): string | undefined {
  try {
    attempt();
    return undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.message;
  }
}

/** Asks for whatever the command line left open about a new game. */
export class NewGame<G extends GameTypes> {
  private request: SetupRequest;
  /** The preset and files alone, which are read once. */
  private base: G['setup'];
  private entries: readonly string[] = [];
  private readonly promptedKeys: readonly string[];
  private readonly asksPlayers: boolean;

  /** Throws at once for a fault that no answer could mend. */
  constructor(
    private readonly game: Game<G>,
    private readonly wishes: Wishes,
  ) {
    const { preset, files = {}, set = {}, players } = wishes.request;
    const isWhole = wishes.asBatch || Boolean(files.setup?.length) || (preset !== undefined && !hasDecisions(game));
    const prompted = isWhole || preset !== undefined ? [] : (game.setups.prompted ?? []);
    this.request = wishes.request;
    this.base = chooseSetup(game, { preset, files });
    this.promptedKeys = prompted.filter((key) => !hasSetting(set, key));
    this.asksPlayers = !isWhole && players === undefined && !hasSetting(set, 'players');
    const { min, max } = game.setups.players;
    const mendable = this.promptedKeys.length > 0 && players !== undefined && players >= min && players <= max;
    const hasChanges = Object.keys(set).length > 0;
    const setup = this.setupWith((this.asksPlayers && hasChanges) || mendable ? { players: min } : {});
    if (wishes.seats) occupantsOf(game, setup, wishes.seats);
  }

  async ask(front: Front): Promise<Seating<G>> {
    const { game, wishes } = this;
    const { min, max } = game.setups.players;
    front.present(lobbyScene(game.title, game.summary, game.help));
    const settings = this.promptedKeys.length > 0 ? describeSettings(game.setups.settings) : [];
    if (this.asksPlayers) this.request = { ...this.request, players: min };
    for (const info of settings) if (this.promptedKeys.includes(info.key)) await this.askSetting(front, info, false);
    if (this.asksPlayers) {
      const fits = faultIn(() => this.setupWith({ players: this.base.players })) === undefined;
      const range = { label: 'Players', min, max, initial: fits ? this.base.players : min };
      const objection = (players: number): string | undefined => faultIn(() => this.setupWith({ players }));
      this.request = { ...this.request, players: await askNumber(front, 'How many players?', range, { objection }) };
    }
    this.entries = wishes.seats ?? (wishes.asBatch ? defaultBots : usualSeats)(game, this.setupWith());
    if (this.asksPlayers && hasDecisions(game)) await this.lobby(front);
    const setup = this.setupWith();
    return { setup, seats: occupantsOf(game, setup, this.entries) };
  }

  private setupWith(changes: SetupRequest = {}, base = this.base): G['setup'] {
    const { set, players } = { ...this.request, ...changes };
    // Checking a whole setup again takes long enough to delay the first prompt, so it is not done for nothing.
    const isSame = players === undefined || (players === base.players && !hasSetting(set ?? {}, 'players'));
    return changeSetup(this.game, base, isSame ? { ...set } : { ...set, players });
  }

  private valueOf(key: string): unknown {
    const { settings } = this.setupWith({ players: this.game.setups.players.min });
    return (settings as Record<string, unknown>)[key];
  }

  private async askSetting(front: Front, info: SettingInfo, canGoBack: boolean): Promise<void> {
    const { key, description: prompt, min = 0, max = Number.MAX_SAFE_INTEGER } = info;
    const withSetting = (value: SettingValue): SetupRequest => ({ set: { ...this.request.set, [key]: value } });
    const objection = (value: SettingValue): string | undefined => faultIn(() => this.setupWith(withSetting(value)));
    const initial = settingText(this.valueOf(key));
    const listed = info.type === 'switch' ? ['yes', 'no'] : info.choices;
    let value: SettingValue;
    let refusal: string | undefined;
    do {
      if (listed) {
        const items = listed.map((label) => ({ label, value: label }));
        const commands = canGoBack ? { back: initial } : {};
        value = await front.choose({ prompt, items, cursor: listed.indexOf(initial), refusal, commands });
      } else if (info.whole && max < Number.MAX_SAFE_INTEGER) {
        const range = { label: capitalised(key), min, max, initial: Number(initial) };
        value = await askNumber(front, prompt, range, { objection, canGoBack });
      } else value = await front.enter({ prompt, initial, refusal });
      refusal = objection(value);
    } while (refusal !== undefined);
    this.request = { ...this.request, ...withSetting(value) };
  }

  private async lobby(front: Front): Promise<void> {
    const { presets, defaultPreset } = this.game.setups;
    const hasFiles = Object.values(this.request.files ?? {}).some((files) => files?.length);
    for (let cursor = 0; ; ) {
      const seats = occupantsOf(this.game, this.setupWith(), this.entries).map(({ name, bot }, seat) => ({
        label: `Seat ${seat + 1}: ${bot ?? name}`,
        detail: bot === undefined ? 'a person' : 'a bot',
        value: () => this.askSeat(front, seat),
      }));
      const preset = this.request.preset ?? defaultPreset;
      const presetItem = { label: `Preset: ${preset}`, detail: presets[preset]?.summary };
      const items: Item<Step | undefined>[] = [
        { label: 'Start the game', value: undefined },
        ...seats,
        ...(hasFiles || Object.keys(presets).length < 2 ? [] : [{ ...presetItem, value: () => this.askPreset(front) }]),
        { label: 'House rules', value: () => this.askHouseRules(front) },
      ];
      const step = await front.choose({ prompt: 'Start, or pick something to change', items, cursor });
      if (step === undefined) return;
      cursor = items.findIndex(({ value }) => value === step);
      await step();
    }
  }

  private async askSeat(front: Front, seat: Seat): Promise<void> {
    const PERSON = '';
    const bots = Object.entries({ ...botKinds(this.game), [SEARCH.name]: SEARCH });
    let entry = await front.choose({
      prompt: `Who plays seat ${seat + 1}?`,
      items: [
        { label: 'A person', detail: 'at this keyboard', value: PERSON },
        ...bots.map(([label, { summary }]) => ({ label, detail: summary, value: label })),
      ],
      commands: { back: this.entries[seat] },
    });
    for (let refusal: string | undefined; entry === PERSON; ) {
      const name = await front.enter({ prompt: 'Their name?', initial: numberedName(seat), refusal });
      refusal = faultIn(() => occupantsOf(this.game, this.setupWith(), this.entries.with(seat, name)));
      if (refusal === undefined) entry = name;
    }
    this.entries = this.entries.with(seat, entry);
  }

  private async askPreset(front: Front): Promise<void> {
    const { game, request } = this;
    const { presets, defaultPreset } = game.setups;
    const items = Object.entries(presets).map(([label, { summary }]) => ({ label, detail: summary, value: label }));
    const back = request.preset ?? defaultPreset;
    const cursor = Math.max(0, Object.keys(presets).indexOf(back));
    for (let refusal: string | undefined; ; ) {
      const preset = await front.choose({ prompt: 'Which preset?', items, cursor, refusal, commands: { back } });
      const base = chooseSetup(game, { preset });
      refusal = faultIn(() => this.setupWith({}, base));
      if (refusal !== undefined) continue;
      const [before, after] = [this.base, base].map((each) => game.defaultBot(this.setupWith({}, each)));
      this.entries = this.entries.map((entry) => (entry === before ? after : entry));
      this.base = base;
      this.request = { ...request, preset };
      return;
    }
  }

  private async askHouseRules(front: Front): Promise<void> {
    const settings = describeSettings(this.game.setups.settings);
    for (let cursor = 0; ; ) {
      const values: Record<string, unknown> = { ...this.setupWith().settings };
      const items = settings.map(({ key, description }, at) => ({
        label: `${key}: ${settingText(values[key])}`,
        detail: description,
        value: at + 1,
      }));
      const done = { label: 'Done', value: 0 };
      cursor = await front.choose({ prompt: 'House rules', items: [done, ...items], cursor, commands: { back: 0 } });
      if (cursor === 0) return;
      await this.askSetting(front, settings[cursor - 1], true);
    }
  }
}
