import * as z from 'zod';
import { isRecord } from '../../../engine/json.ts';
import { counted } from '../../../engine/narrator.ts';
import {
  findLoosely,
  gathering,
  InputError,
  looseKey,
  type Problem,
  quote,
  suggest,
} from '../../../engine/problems.ts';
import type { SourceFile } from '../../../engine/source-file.ts';
import { MOST_PROBLEMS, visitContent } from './checks.ts';
import { CARD_TYPES, type Content, ENTRY_SCHEMAS, SECTIONS, type Section, type Setup } from './entries.ts';
import { isMapping, type Layer, type Path, yamlLayer } from './layer.ts';
import { MOST_ENTRIES, setupSchema } from './schema.ts';
import { PLAYERS, settingsSchema } from './settings.ts';
import { sheetLayer } from './spreadsheet.ts';

const LARGEST_FILE = 2_000_000;
const MOST_FILES = 50;
const MOST_TEXT = 2 * LARGEST_FILE;

interface Origin {
  readonly layer: Layer;
  readonly path: Path;
}

/** An entry, or the settings, and where each file touched it. */
interface Merged {
  readonly fields: Record<string, unknown>;
  readonly origins: Origin[];
  readonly byField: Map<PropertyKey, Origin>;
}

const merged = (fields: object): Merged => ({ fields: { ...fields }, origins: [], byField: new Map() });
/** `String` throws on a mapping with a field called toString. */
const wordOf = (value: unknown): string => (isRecord(value) ? JSON.stringify(value) : String(value));
const keyOf = ({ fields }: Merged): string => looseKey(String(fields.id));

/** Lays files over a preset, and remembers enough to say on which line any fault of the result was written. */
class Stack {
  readonly problems: Problem[] = [];
  private readonly settings: Merged;
  private readonly sections: Record<Section, Merged[]>;
  private latest: Layer | undefined;

  constructor(base: Setup) {
    this.settings = merged(base.settings);
    this.sections = Object.fromEntries(
      SECTIONS.map((section) => [section, base[section].map(merged)]),
    ) as Stack['sections'];
  }

  add(layer: Layer): void {
    this.latest = layer;
    const { replaces, settings, $schema: _, ...sections } = layer.data;
    for (const name of [replaces ?? []].flat().map(wordOf)) {
      const section = findLoosely(name, SECTIONS) as Section | undefined;
      if (section) this.sections[section] = [];
      else this.fault({ layer, path: ['replaces'] }, `There is no section ${quote(name)}.`, suggest(name, SECTIONS));
    }
    if (isMapping(settings)) this.patch(this.settings, settings, settingsSchema, { layer, path: ['settings'] });
    else if (settings != null)
      this.fault(
        { layer, path: ['settings'] },
        'settings is not a mapping.',
        'Write lines such as "fate: true" under it.',
      );
    for (const [name, entries] of Object.entries(sections)) {
      const section = findLoosely(name, SECTIONS) as Section | undefined;
      const origin = { layer, path: [name] };
      if (section === undefined)
        this.fault(origin, `There is no section ${quote(name)}.`, suggest(name, ['replaces', 'settings', ...SECTIONS]));
      else if (Array.isArray(entries)) this.addEntries(section, entries, origin);
      else if (entries !== null) this.fault(origin, `${name} is not a list.`, 'Start each entry with "- id: …".');
    }
  }

  /** For the fewest players that it allows, since the files do not say how many will sit down. */
  get data(): unknown {
    const sections = SECTIONS.map((section) => [section, this.sections[section].map(({ fields }) => fields)]);
    const named = wordOf(this.settings.fields.heroes).split(',').length;
    const players = Math.min(PLAYERS.max, Math.max(PLAYERS.min, named));
    return { players, settings: this.settings.fields, ...Object.fromEntries(sections) };
  }

  /** No more problems are wanted. */
  get full(): boolean {
    return this.problems.length >= MOST_PROBLEMS;
  }

  /** Reports a fault at a path in the merged setup. */
  report([section, ...rest]: Path, cause: string, mend: string): void {
    const entry = section === 'settings' ? this.settings : this.sections[section as Section]?.[rest[0] as number];
    const inner = section === 'settings' ? rest : rest.slice(1);
    const origin = entry?.byField.get(inner[0]) ?? entry?.origins.at(-1);
    const name = [section, entry?.fields.id, ...inner.filter((step) => typeof step !== 'number')]
      .filter(Boolean)
      .join('.');
    const text = `${name === '' ? '' : `${name}: `}${cause.replace(/\.$/, '')}.`;
    if (origin) this.fault({ ...origin, path: [...origin.path, ...inner] }, text, mend);
    else if (this.latest) this.fault({ layer: this.latest, path: [] }, entry ? `In the preset, ${text}` : text, mend);
  }

  private fault({ layer, path }: Origin, cause: string, mend: string): void {
    if (!this.full) this.problems.push({ file: layer.file, line: layer.lineOf(path), cause, mend });
  }

  private patch(entry: Merged, fields: Record<string, unknown>, { shape }: z.ZodObject, origin: Origin): void {
    entry.origins.push(origin);
    for (const [key, value] of Object.entries(fields)) {
      // In `{ name: Sword, Rusty }`, Rusty is a field with no value, which must be reported.
      if (value === null && Object.hasOwn(shape, key)) delete entry.fields[key];
      else Object.defineProperty(entry.fields, key, { value, enumerable: true, configurable: true, writable: true });
      entry.byField.set(key, origin);
    }
  }

  private addEntries(section: Section, entries: readonly unknown[], whole: Origin): void {
    if (entries.length > MOST_ENTRIES[section]) {
      this.fault(whole, `There are ${entries.length} ${section}.`, `Keep to ${MOST_ENTRIES[section]}.`);
      return;
    }
    const known = new Map(this.sections[section].map((entry) => [keyOf(entry), entry]));
    const seen = new Set<string>();
    for (const [at, given] of entries.entries()) {
      const origin = { layer: whole.layer, path: [...whole.path, at] };
      if (!isMapping(given) || typeof given.id !== 'string') {
        this.fault(origin, `One of the ${section} has no id.`, 'Give it one, such as "id: swamp_troll".');
        continue;
      }
      if (seen.has(looseKey(given.id)))
        this.fault(origin, `${quote(given.id)} is listed twice.`, 'Remove or rename one.');
      else this.addEntry(section, given, given.id, known, origin);
      seen.add(looseKey(given.id));
    }
  }

  private addEntry(
    section: Section,
    given: Record<string, unknown>,
    id: string,
    known: Map<string, Merged>,
    origin: Origin,
  ): void {
    const { remove, after, id: _, ...fields } = given;
    const list = this.sections[section];
    const missing = (name: string, to: string): void => {
      if (this.full) return;
      const ids = list.map((each) => String(each.fields.id));
      this.fault(origin, `There is no ${quote(name)} among the ${section} to ${to}.`, suggest(name, ids));
    };
    const old = known.get(looseKey(id));
    if (remove !== undefined && typeof remove !== 'boolean')
      this.fault(origin, 'remove is true or false.', 'Write "remove: true".');
    if (old && (remove || after !== undefined)) list.splice(list.indexOf(old), 1);
    if (remove) {
      if (!known.delete(looseKey(id))) missing(id, 'remove');
      return;
    }
    if (!old && fields.name === undefined && this.isAddOn(section, origin)) {
      missing(id, 'change, and a new one needs a name');
      return;
    }
    const entry = old ?? merged({ id });
    this.patch(entry, fields, ENTRY_SCHEMAS[section], origin);
    known.set(looseKey(id), entry);
    if (after === undefined) {
      if (!old) list.push(entry);
      return;
    }
    const before = list.findIndex((each) => keyOf(each) === looseKey(wordOf(after)));
    if (before < 0) missing(wordOf(after), 'put it after');
    list.splice(before + 1, 0, entry);
  }

  private isAddOn(section: Section, { layer }: Origin): boolean {
    return ![layer.data.replaces].flat().includes(section);
  }
}

function fieldsOf(schema: unknown): string[] {
  if (schema instanceof z.ZodObject) return Object.keys(schema.shape);
  return schema instanceof z.ZodRecord && schema.keyType instanceof z.ZodEnum ? schema.keyType.options.map(String) : [];
}

/** Puts the mend for an unknown field in the message, where alone the fields that exist are known. */
const explain: z.core.$ZodErrorMap = (issue) => {
  if (issue.code === 'unrecognized_keys') return fieldsOf(issue.inst).join(' ');
  return issue.input === undefined ? 'This is missing' : undefined;
};

const KINDS: Readonly<Record<string, string>> = {
  number: 'a whole number',
  int: 'a whole number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
};

function causeOf({ code, input, message }: z.core.$ZodIssue): string {
  if (code === 'too_big' || code === 'too_small') {
    if (Array.isArray(input)) return `It lists ${input.length}`;
    return typeof input === 'string' ? `It has ${counted(input.length, 'character')}` : `It cannot be ${input}`;
  }
  const unlisted = code === 'invalid_value' || code === 'invalid_type';
  const plain = ['string', 'number', 'boolean'].includes(typeof input);
  return unlisted && plain ? `It cannot be ${quote(String(input))}` : message;
}

function mendFor(issue: z.core.$ZodIssue): string {
  if (issue.code === 'custom' && typeof issue.params?.mend === 'string') return issue.params.mend;
  if (issue.code === 'invalid_value') return `Use one of: ${issue.values.join(', ')}.`;
  if (issue.code === 'too_big') return `Keep to ${issue.maximum}.`;
  if (issue.code === 'too_small') return `Give at least ${issue.minimum}.`;
  if (issue.code !== 'invalid_type') return 'Correct that value.';
  return issue.input === undefined ? 'Add it.' : `Give ${KINDS[issue.expected] ?? 'fields, such as { gold: 1 }'}.`;
}

function reportIssues(stack: Stack, issues: readonly z.core.$ZodIssue[]): void {
  for (const issue of issues.slice(0, MOST_PROBLEMS)) {
    if (issue.code === 'unrecognized_keys') {
      for (const key of issue.keys.slice(0, MOST_PROBLEMS)) {
        const mend =
          issue.input?.[key] === null
            ? 'Put text that holds a comma in quotation marks, or leave this out.'
            : suggest(key, issue.message.split(' '));
        stack.report([...issue.path, key], 'There is no such field', mend);
      }
      continue;
    }
    stack.report(issue.path, causeOf(issue), mendFor(issue));
  }
}

/** Names that may lead nowhere once a card is removed, and so are faults only if they never led anywhere. */
function reportStrayNames(stack: Stack, setup: Content, base: Content): void {
  const cards = [...new Set([...setup.cards, ...base.cards].map(({ id }) => id))];
  const terrains = [...setup.spaces, ...base.spaces].map(({ terrain }) => terrain);
  const sites = [...new Set([...cards, ...terrains, 'prayer', 'strength_lock', 'craft_lock'])];
  const kinds = [...cards, ...CARD_TYPES];
  const check = (what: string, known: readonly string[], names: readonly (string | undefined)[], path: Path): void => {
    for (const name of names)
      if (name && !stack.full && !known.includes(name))
        stack.report(path, `There is no ${what} ${quote(name)}`, suggest(name, known));
  };
  visitContent(setup, {
    effect({ take, shop = {}, only = [], except = [] }, path) {
      check('card', cards, [take, ...Object.keys(shop)], path);
      check('card or type', kinds, [...only, ...except], path);
    },
    ability: ({ at = [] }, path) => check('terrain or card', sites, at, [...path, 'at']),
  });
}

function layerOf(file: SourceFile, base: Content): Layer {
  return /\.(csv|tsv|txt)$/i.test(file.name) ? sheetLayer(file, base) : yamlLayer(file);
}

function checkSizes(files: readonly SourceFile[]): void {
  if (files.length > MOST_FILES)
    throw new InputError({ cause: `There are ${files.length} files.`, mend: `Keep to ${MOST_FILES}.` });
  const tooLong = { cause: `The file is longer than ${LARGEST_FILE} characters.`, mend: 'Cut it down.' };
  const long = files.filter(({ text }) => text.length > LARGEST_FILE);
  if (long.length > 0) throw new InputError(long.map(({ name }) => ({ file: name, ...tooLong })));
  if (files.reduce((sum, { text }) => sum + text.length, 0) > MOST_TEXT)
    throw new InputError({ cause: `Together the files are longer than ${MOST_TEXT} characters.`, mend: 'Give fewer.' });
}

/** Lays the files over the base in turn. Throws an `InputError` with every problem. */
export function readContent(files: readonly SourceFile[], base: Setup): Setup {
  checkSizes(files);
  const stack = new Stack(base);
  const unreadable: Problem[] = [];
  for (const file of files) {
    gathering(unreadable, () => stack.add(layerOf(file, base)));
  }
  // The other files may build on one that cannot be read.
  if (unreadable.length > 0) throw new InputError(unreadable.slice(0, MOST_PROBLEMS));
  const result = setupSchema.safeParse(stack.data, { error: explain, reportInput: true });
  if (result.success) reportStrayNames(stack, result.data, base);
  else reportIssues(stack, result.error.issues);
  if (!result.success || stack.problems.length > 0) throw new InputError(stack.problems);
  return {
    ...result.data,
    players: Math.max(result.data.players, Math.min(base.players, result.data.characters.length)),
  };
}
