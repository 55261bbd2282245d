import { Document, isCollection, isMap, isScalar, isSeq, visit } from 'yaml';
import * as z from 'zod';
import type { ExtraFile } from '../../../engine/game.ts';
import { isRecord } from '../../../engine/json.ts';
import { compact } from './compact.ts';
import { ENTRY_SCHEMAS, SECTIONS, type Setup } from './entries.ts';
import { settingsSchema } from './settings.ts';
import { writeSheet } from './spreadsheet.ts';
import { id, LONGEST_LIST } from './vocabulary.ts';

const SCHEMA_FILE = 'crown.schema.json';
const LONGEST_FLOW = 110;

const HEADER = ` yaml-language-server: $schema=${SCHEMA_FILE}
 A whole game of Crown Quest. The sections under "replaces" are complete, so an entry deleted here leaves the game.
 A file without that line is an add-on: its entries are added, or change those with the same id.`;

export function writeYaml(setup: Setup): string {
  const sections = SECTIONS.map((section) => [section, setup[section].map((entry) => compact(entry))] as const);
  const data = new Map<string, unknown>([['replaces', SECTIONS], ['settings', setup.settings], ...sections]);
  const document = new Document(data, { aliasDuplicateObjects: false });
  document.commentBefore = HEADER;
  visit(document, (_key, node, ancestors) => {
    if (isCollection(node) && ancestors.length > 1)
      node.flow = JSON.stringify(node).length + 2 * ancestors.length < LONGEST_FLOW;
  });
  const { contents } = document;
  for (const { key, value } of isMap(contents) ? contents.items : []) {
    if (isScalar(key) && key.value !== 'replaces') key.spaceBefore = true;
    if (isSeq(value) && isScalar(key) && key.value !== 'replaces') value.flow = false;
  }
  return document.toString({ lineWidth: 0 });
}

/** For editors. It describes add-ons too, so an entry needs only its id. */
function jsonSchema(): string {
  const sections = SECTIONS.map((section) => {
    const fields = Object.entries(ENTRY_SCHEMAS[section].shape).map(([key, field]) => [key, field.nullish()] as const);
    const layering = { id, remove: z.boolean().optional(), after: id.optional().describe('Put it after this entry') };
    return [section, z.array(z.strictObject({ ...Object.fromEntries(fields), ...layering }))] as const;
  });
  const replaces = z.array(z.enum(SECTIONS)).describe('The sections that this file gives whole');
  const file = z
    .strictObject({ replaces, settings: settingsSchema.partial(), ...Object.fromEntries(sections) })
    .partial();
  const schema = z.toJSONSchema(file, { io: 'input', target: 'draft-7' });
  return `${JSON.stringify({ title: 'Crown Quest content', ...schema }, allowOneItem, 2)}\n`;
}

/** Zod describes `listOf` as a plain list, which would make editors mark one item without brackets as wrong. */
function allowOneItem(_key: string, part: unknown): unknown {
  if (!isRecord(part) || part.maxItems !== LONGEST_LIST || 'minItems' in part) return part;
  const { type, items, maxItems: _, ...rest } = part;
  return { ...rest, anyOf: [{ type, items }, items] };
}

export function extraFiles(setup: Setup): ExtraFile[] {
  const sheets = (['cards', 'characters'] as const).map((sheet) => ({
    name: `${sheet}.csv`,
    text: writeSheet(setup, sheet),
    summary: `the ${sheet} again, for a spreadsheet; to use it, give it as one more --content after crown.yaml`,
  }));
  return [
    ...sheets,
    { name: SCHEMA_FILE, text: jsonSchema(), summary: 'lets an editor check and complete crown.yaml' },
  ];
}
