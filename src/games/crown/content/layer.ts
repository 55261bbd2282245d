import { isMap, isScalar, isSeq, type Node, visit } from 'yaml';
import { isRecord } from '../../../engine/json.ts';
import { InputError, type Problem, quote } from '../../../engine/problems.ts';
import type { SourceFile } from '../../../engine/source-file.ts';
import { boundedDocument } from './bounded-yaml.ts';
import { excessOf } from './schema.ts';

export type Path = readonly PropertyKey[];

/** One file, as unchecked data in the shape of a content file, and the line on which each part of it stands. */
export interface Layer {
  readonly file: string;
  readonly data: Record<string, unknown>;
  lineOf(path: Path): number | undefined;
}

const MOST_ALIASES = 1000;

function childOf(node: unknown, step: PropertyKey): { readonly marker: unknown; readonly value: unknown } | undefined {
  if (isSeq(node)) return typeof step === 'number' ? { marker: node.items[step], value: node.items[step] } : undefined;
  // One item may stand for a list.
  if (step === 0) return { marker: undefined, value: node };
  const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && String(key.value) === step) : undefined;
  return pair && { marker: pair.key, value: pair.value };
}

export interface Parsed {
  readonly value: unknown;
  lineOf(path: Path): number | undefined;
}

/** Throws an `InputError` whose lines count from the start of the text. */
export function parseYaml(source: SourceFile, mostAliases: number = MOST_ALIASES): Parsed {
  const file = source.name;
  const { document, lineAt } = boundedDocument(source, mostAliases);
  const problems = document.errors.map(({ pos, message }): Problem => {
    const mend = 'Check the indentation and brackets, and put text that holds a colon or comma in quotation marks.';
    return { file, line: lineAt(pos[0]), cause: `This is not valid YAML: ${message.replace(/\.$/, '')}.`, mend };
  });
  if (problems.length > 0) throw new InputError(problems);
  // The library's own check for repeated keys takes quadratic time.
  visit(document, {
    Map(_key, { items }) {
      const seen = new Set<string>();
      for (const { key } of items) {
        if (!isScalar(key)) continue;
        const name = String(key.value);
        if (seen.has(name))
          problems.push({
            file,
            line: lineAt(key.range?.[0] ?? 0),
            cause: `${quote(name)} is given twice.`,
            mend: 'Remove one, or start a new entry with "-".',
          });
        seen.add(name);
      }
    },
  });
  if (problems.length > 0) throw new InputError(problems);
  let value: unknown;
  try {
    value = document.toJS({ maxAliasCount: -1 });
  } catch (error) {
    const mend = 'Define each anchor before its alias, and merge only mappings.';
    throw new InputError({ file, cause: `${(error as Error).message}.`, mend });
  }
  const excess = excessOf(value);
  if (excess) throw new InputError({ file, cause: `${excess.cause}.`, mend: excess.mend });
  const lineOf = (path: Path): number | undefined => {
    let node: unknown = document.contents;
    let offset = document.contents?.range[0];
    for (const step of path) {
      const child = childOf(node, step);
      if (child === undefined) break;
      offset = (child.marker as Node | undefined)?.range?.[0] ?? offset;
      node = child.value;
    }
    return offset === undefined ? undefined : lineAt(offset);
  };
  return { value, lineOf };
}

export function isMapping(value: unknown): value is Record<string, unknown> {
  return isRecord(value) && !Array.isArray(value);
}

export function yamlLayer(source: SourceFile): Layer {
  const { value, lineOf } = parseYaml(source);
  if (isMapping(value)) return { file: source.name, data: value, lineOf };
  const mend = 'Start it with a section such as "cards:". A spreadsheet\'s name must end in .csv.';
  throw new InputError({ file: source.name, line: 1, cause: 'The file holds no sections of content.', mend });
}
