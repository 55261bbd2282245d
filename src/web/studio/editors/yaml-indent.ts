import { indentService } from '@codemirror/language';
import type { Extension } from '@codemirror/state';

const STEP = 2;

/** For the line after this one: under its key, or a step further in if the key's value is yet to come. */
function indentAfter(line: string): number {
  const [lead] = /^(?: |- )*/.exec(line) ?? [''];
  const entry = line.slice(lead.length).trimEnd();
  if (!/^[\w.-]+:(?!\S)/.test(entry)) return line.length - line.trimStart().length;
  return lead.length + (entry.endsWith(':') ? STEP : 0);
}

export const YAML_INDENT: Extension = indentService.of((context, at) =>
  at === 0 ? 0 : indentAfter(context.lineAt(context.simulatedBreak === at ? at : at - 1, -1).text),
);
