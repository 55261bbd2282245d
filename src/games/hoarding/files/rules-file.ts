import { distance } from 'fastest-levenshtein';
import * as z from 'zod';
import { InputError, looseKey, type Problem, quote, suggest } from '../../../engine/problems.ts';
import { parseSwitch } from '../../../engine/settings.ts';
import type { SourceFile } from '../../../engine/source-file.ts';
import { LONGEST_RULES } from '../setup/limits.ts';
import { NO_LIMIT, type Settings, settingsSchema } from '../setup/settings.ts';
import { type Complain, type Reading, readWhole } from './cells.ts';

type Key = keyof Settings;

/** Each setting's key in a file, and its value where the file may leave it out. */
const RULE_KEYS: { readonly [K in Key]: readonly [written: string, otherwise?: Settings[K]] } = {
  startingCash: ['Starting Cash'],
  turnLimit: ['Turn Limit (-1 for no turn limit)'],
  playersLeftToEnd: ['Number of Players Left To End Game'],
  setMultiplier: ['Property Set Multiplier'],
  housesBeforeHotel: ['Number of Houses Before Hotels'],
  buildEvenly: ['Must Build Houses Evenly'],
  freeParkingPool: ['Put Money In Free Parking'],
  auctions: ['Auction Properties'],
  goMultiplier: ['Salary Multiplier For Landing On Go'],
  maxRerolls: ['Max Doubles ReRolls', 0],
  mortgages: ['Mortgages', false],
  trading: ['Trading', false],
  housesInBank: ['Houses In Bank', NO_LIMIT],
  hotelsInBank: ['Hotels In Bank', NO_LIMIT],
  jailForDoubles: ['Jail For Too Many Doubles', false],
  standardJail: ['Standard Jail', false],
  auctionBankrupt: ['Auction Bankrupt Properties', false],
  rentInJail: ['Collect Rent In Jail', true],
  doubleOnesBonus: ['Bonus For Double Ones', 0],
  lapsBeforeBuying: ['Laps Before Buying', 0],
  wholeSetToBuild: ['Need Whole Set To Build', true],
  deedsDealt: ['Deeds Dealt At Start', 0],
};

const KEYS = Object.keys(RULE_KEYS) as Key[];
const WRITTEN = KEYS.map((key) => RULE_KEYS[key][0]);
const bare = (written: string): string => looseKey(written.replace(/\([^()]*\)/, ''));
const BY_NAME = new Map(KEYS.flatMap((key) => [key, RULE_KEYS[key][0]].map((name) => [bare(name), key] as const)));

function readValue(key: Key, text: string, complain: Complain): number | boolean {
  const schema = settingsSchema.shape[key];
  const label = `value of "${RULE_KEYS[key][0]}"`;
  if (schema instanceof z.ZodNumber) return readWhole(text, label, schema, complain);
  const value = parseSwitch(text);
  if (value === undefined) complain(`The ${label} cannot be ${quote(text)}.`, 'Give Yes or No.');
  return value ?? false;
}

const TYPOS = 3;
const LONGEST_RULE = 100;

/** A line above the rules that has no value after a colon, and is not a rule without its colon. */
function isTitle(text: string): boolean {
  const allButValue = bare(text.slice(0, LONGEST_RULE).replace(/\S+$/, ''));
  return !/[:=\t]./.test(text) && [...BY_NAME.keys()].every((name) => distance(name, allButValue) > TYPOS);
}

export function readRules({ name: file, text }: SourceFile): Reading<Settings> {
  if (text.length > LONGEST_RULES) {
    const cause = `The file is longer than ${LONGEST_RULES.toLocaleString('en')} characters.`;
    throw new InputError({ file, cause, mend: 'Check that it is the rules file.' });
  }
  const problems: Problem[] = [];
  const values = new Map<Key, number | boolean>();
  const lines = new Map<Key, number>();
  for (const [at, whole] of text.split(/\r\n?|\n/).entries()) {
    const line = at + 1;
    const complain: Complain = (cause, mend) => void problems.push({ file, line, cause, mend });
    const content = whole.split('#', 1)[0].trim();
    if (content === '') continue;
    const split = content.search(/[:=\t]/);
    const written = split < 0 ? content : content.slice(0, split).trim();
    const key = split < 0 ? undefined : BY_NAME.get(bare(written));
    if (key === undefined) {
      if (values.size === 0 && isTitle(content)) continue;
      if (split < 0) complain(`${quote(content)} is not a rule.`, 'Write it as "key: value", or start it with #.');
      else complain(`There is no rule ${quote(written)}.`, suggest(written, WRITTEN));
      continue;
    }
    const value = readValue(key, content.slice(split).replace(/^[:=\s]+/, ''), complain);
    if (values.has(key) && values.get(key) !== value) {
      complain(`${quote(written)} has another value on line ${lines.get(key)}.`, 'Keep one of the two.');
    }
    values.set(key, value);
    lines.set(key, line);
  }
  const unread = [...problems];
  for (const key of KEYS) {
    const [written, otherwise] = RULE_KEYS[key];
    if (values.has(key)) continue;
    values.set(key, otherwise ?? readValue(key, '', () => {}));
    // A misspelt key has been reported already.
    if (otherwise !== undefined || unread.some(({ mend }) => mend.includes(`"${written}"`))) continue;
    const line = Math.max(0, ...lines.values()) + 1;
    problems.push({ file, line, cause: `The rule "${written}" is missing.`, mend: `Add a line "${written}: …".` });
  }
  return { value: Object.fromEntries(KEYS.map((key) => [key, values.get(key)])) as Settings, lines, problems };
}

export function writeRule(key: Key, value: number | boolean): string {
  return `${RULE_KEYS[key][0]}: ${typeof value === 'number' ? value : value ? 'Yes' : 'No'}`;
}

export function writeRules(settings: Settings): string {
  return KEYS.map((key) => `${writeRule(key, settings[key])}\n`).join('');
}
