import * as z from 'zod';
import { isRecord } from './json.ts';
import { findLoosely, InputError, looseKey, type Problem, quote, requireKnown, suggest } from './problems.ts';

export type SettingValue = string | number | boolean;

/** One key of a flat schema, as help texts and forms need it. */
export interface SettingInfo {
  readonly key: string;
  readonly description: string;
  readonly type: 'number' | 'switch' | 'choice' | 'text';
  readonly whole: boolean;
  readonly min?: number;
  readonly max?: number;
  readonly choices?: readonly string[];
}

export function describeSettings(schema: z.ZodObject): SettingInfo[] {
  const { properties = {} } = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  return Object.entries(properties as Record<string, z.core.JSONSchema.JSONSchema>).map(([key, property]) => {
    const about = { key, description: property.description ?? '', whole: property.type === 'integer' };
    if (property.enum) return { ...about, type: 'choice', choices: property.enum.map(String) };
    if (property.type === 'boolean') return { ...about, type: 'switch' };
    if (property.type !== 'integer' && property.type !== 'number') return { ...about, type: 'text' };
    return { ...about, type: 'number', min: property.minimum, max: property.maximum };
  });
}

export function parseSwitch(text: string): boolean | undefined {
  const word = text.trim().toLowerCase();
  if (['yes', 'y', 'true', 'on', '1'].includes(word)) return true;
  return ['no', 'n', 'false', 'off', '0'].includes(word) ? false : undefined;
}

export function parseNumber(text: string): number | undefined {
  const value = Number(text);
  return Number.isFinite(value) && /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text.trim()) ? value : undefined;
}

/** Reads typed text as the type of the value that it replaces. */
function coerce(key: string, value: SettingValue, previous: unknown): SettingValue {
  if (typeof value !== 'string' || typeof previous === 'string') return value;
  if (previous === undefined) return parseNumber(value) ?? parseSwitch(value) ?? value;
  const parsed = typeof previous === 'boolean' ? parseSwitch(value) : parseNumber(value);
  if (parsed !== undefined) return parsed;
  const mend = typeof previous === 'boolean' ? 'Give yes or no.' : 'Give a number.';
  throw new InputError({ cause: `${key} cannot be ${quote(value)}.`, mend });
}

export function namesOf(item: unknown): string[] {
  return isRecord(item) ? [item.id, item.name].filter((name) => typeof name === 'string') : [];
}

/** An item of a list goes by its number, id or name. */
function childKey(parent: Record<string, unknown>, step: string): string {
  if (!Array.isArray(parent)) return requireKnown('setting', step, Object.keys(parent));
  if (/^\d+$/.test(step) && Number(step) < parent.length) return String(Number(step));
  const wanted = looseKey(step);
  const matches = parent.flatMap((item, at) => (namesOf(item).some((name) => looseKey(name) === wanted) ? [at] : []));
  if (matches.length === 1) return String(matches[0]);
  if (matches.length > 1) {
    throw new InputError({ cause: `Several are called ${quote(step)}.`, mend: `Use a number: ${matches.join(', ')}.` });
  }
  const names = parent.flatMap((item) => namesOf(item).slice(0, 1));
  const numbered = `They are numbered from 0 to ${parent.length - 1}.`;
  const mend = names.length > 0 ? `${suggest(step, names)} ${numbered}` : numbered;
  throw new InputError({ cause: `There is no ${quote(step)} in that list.`, mend });
}

function replaceAt(parent: unknown, [step, ...rest]: readonly string[], key: string, value: SettingValue): unknown {
  if (step === undefined) {
    if (!isRecord(parent)) return coerce(key, value, parent);
    const mend = `Name one of its parts, such as ${key}.${Object.keys(parent)[0] ?? '0'}.`;
    throw new InputError({ cause: `${key} is not a single value.`, mend });
  }
  if (!isRecord(parent)) throw new InputError({ cause: `There is no setting ${quote(key)}.`, mend: 'Shorten it.' });
  const child = childKey(parent, step);
  const replaced = replaceAt(parent[child], rest, key, value);
  return Array.isArray(parent) ? parent.with(Number(child), replaced) : { ...parent, [child]: replaced };
}

/** A copy with one value replaced. The key is a path, such as `board.12.price`. */
export function withValue<T>(data: T, key: string, value: SettingValue, path: readonly string[] = key.split('.')): T {
  return replaceAt(data, path, key, value) as T;
}

/** What lies at a path, whose steps are read as `withValue` reads them. */
export function valueAt(data: unknown, path: readonly string[]): unknown {
  return path.reduce((parent, step) => (isRecord(parent) ? parent[childKey(parent, step)] : undefined), data);
}

/** Splits `KEY=VALUE`. */
export function parseAssignment(text: string): [key: string, value: string] {
  const at = text.indexOf('=');
  if (at <= 0) throw new InputError({ cause: `${quote(text)} sets nothing.`, mend: 'Write it as KEY=VALUE.' });
  return [text.slice(0, at).trim(), text.slice(at + 1).trim()];
}

export function hasSetting(settings: object, key: string): boolean {
  return findLoosely(key, Object.keys(settings)) !== undefined;
}

function explain(issue: z.core.$ZodIssue): Pick<Problem, 'cause' | 'mend'> {
  const isNumber =
    'inclusive' in issue &&
    issue.inclusive &&
    'origin' in issue &&
    (issue.origin === 'number' || issue.origin === 'int');
  if (isNumber && issue.code === 'too_small') return { cause: 'Too small.', mend: `Give at least ${issue.minimum}.` };
  if (isNumber && issue.code === 'too_big') return { cause: 'Too big.', mend: `Give at most ${issue.maximum}.` };
  const mend = issue.code === 'custom' ? issue.params?.mend : undefined;
  return {
    cause: `${issue.message.replace(/\.$/, '')}.`,
    mend: typeof mend === 'string' ? mend : 'Correct that value.',
  };
}

const MOST_PROBLEMS = 50;

/** Checks data against a schema, and reports each fault by its path. A refinement may give `params: { mend }`. */
export function checked<T>(schema: z.ZodType<T>, data: unknown, file?: string): T {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  throw new InputError(
    result.error.issues.slice(0, MOST_PROBLEMS).map((issue) => {
      const path = issue.path
        .map(String)
        .join('.')
        .replace(/^settings\./, '');
      const { cause, mend } = explain(issue);
      return { file, cause: path === '' ? cause : `${path}: ${cause}`, mend };
    }),
  );
}
