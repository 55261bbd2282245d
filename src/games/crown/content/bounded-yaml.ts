import {
  Composer,
  CST,
  type Document,
  isAlias,
  isCollection,
  isNode,
  isPair,
  isScalar,
  Lexer,
  LineCounter,
  Parser,
} from 'yaml';
import { InputError } from '../../../engine/problems.ts';
import type { SourceFile } from '../../../engine/source-file.ts';
import { DEEPEST, type Excess, MOST_VALUES, TOO_DEEP } from './schema.ts';

// The library's `parseDocument` builds any depth before it fails, and its own limit on aliases misses those that
// lead to empty collections. So its three stages are joined here, with the limits between them.

/** The parser's stack also holds the document and a scalar. */
const DEEPEST_STACK = DEEPEST + 3;

const MOST_ITEMS = 5000;
const MOST_LINES = 200_000;
/** Faults, directives and document marks, which all stand outside any value. */
const MOST_STRAYS = 100;

const TOO_MANY_VALUES: Excess = {
  cause: `With any aliases written out, the content holds more than ${MOST_VALUES} values`,
  mend: 'Cut it down.',
};
const TOO_WIDE: Excess = {
  cause: `A list or mapping here has more than ${MOST_ITEMS} items`,
  mend: 'Check that it is the right file.',
};
const TOO_LONG: Excess = { cause: `The file has more than ${MOST_LINES} lines`, mend: 'Cut it down.' };
const SECOND_DOCUMENT: Excess = {
  cause: 'A second YAML document starts here',
  mend: 'Take out the "---", or make it another file.',
};

type Refuse = (excess: Excess, offset?: number) => never;

/** The text of a scalar has no type, whatever it looks like. */
function typeOf(lexeme: string, previous: string): CST.TokenType | null {
  return previous === CST.SCALAR ? null : CST.tokenType(lexeme);
}

/** Each of these marks a value of its own. */
const VALUE_MARKS = new Set<CST.TokenType | null>([
  'seq-item-ind',
  'map-value-ind',
  'comma',
  'flow-map-end',
  'flow-seq-end',
  'anchor',
  'tag',
]);

/** Counting marks takes a tenth as long as parsing, and finds most files that are too large. */
function countMarks(text: string, refuse: Refuse): void {
  const counts = new Map<CST.TokenType | null, number>();
  let previous = '';
  for (const lexeme of new Lexer().lex(text)) {
    const type = typeOf(lexeme, previous);
    previous = lexeme;
    if (type !== 'newline' && !VALUE_MARKS.has(type)) continue;
    const count = (counts.get(type) ?? 0) + 1;
    counts.set(type, count);
    if (type === 'newline' && count > MOST_LINES) refuse(TOO_LONG);
    if (count > MOST_VALUES) refuse(TOO_MANY_VALUES);
  }
}

function* tokensOf(text: string, parser: Parser, mostAliases: number, refuse: Refuse): Generator<CST.Token> {
  let aliases = 0;
  let strays = 0;
  let previous = '';
  for (const lexeme of new Lexer().lex(text)) {
    if (typeOf(lexeme, previous) === 'alias' && ++aliases > mostAliases) {
      const cause = `There can be ${mostAliases === 0 ? 'no' : `at most ${mostAliases}`} aliases here`;
      refuse({ cause, mend: 'Write them out.' }, parser.offset);
    }
    previous = lexeme;
    for (const token of parser.next(lexeme)) {
      yield token;
      if (['space', 'newline', 'comment'].includes(token.type) || ++strays <= MOST_STRAYS) continue;
      // There are faults enough to report.
      if (token.type === 'error') return;
      refuse(SECOND_DOCUMENT, token.offset);
    }
    if (parser.stack.length > DEEPEST_STACK) refuse(TOO_DEEP, parser.offset);
    const open = parser.stack.at(-1);
    // The last item may be only the space before the next.
    if (CST.isCollection(open) && open.items.length > MOST_ITEMS + 1) refuse(TOO_WIDE, open.offset);
  }
  yield* parser.end();
}

/** How many values a node holds once its aliases are written out. An anchor that is still open has no size. */
function sizeOf(node: unknown, anchors: Map<string, number | undefined>, refuse: Refuse): number {
  if (isPair(node)) return sizeOf(node.key, anchors, refuse) - 1 + sizeOf(node.value, anchors, refuse);
  if (!isNode(node)) return 1;
  if (isAlias(node))
    return anchors.has(node.source) ? (anchors.get(node.source) ?? refuse(TOO_DEEP, node.range?.[0])) : 1;
  if (node.anchor) anchors.set(node.anchor, undefined);
  if (isCollection(node) && node.items.length > MOST_ITEMS) refuse(TOO_WIDE, node.range?.[0]);
  let size = 1;
  for (const item of isCollection(node) ? node.items : []) size += sizeOf(item, anchors, refuse);
  if (size > MOST_VALUES + 1) refuse(TOO_MANY_VALUES, node.range?.[0]);
  if (node.anchor) anchors.set(node.anchor, size);
  return size;
}

/** The file's one document, which is safe to expand. Faults of syntax are left in its `errors`. */
export function boundedDocument(
  { name: file, text }: SourceFile,
  mostAliases: number,
): { document: Document.Parsed; lineAt(offset: number): number } {
  const lines = new LineCounter();
  lines.addNewLine(0);
  const lineAt = (offset: number): number => lines.linePos(offset).line;
  const refuse: Refuse = ({ cause, mend }, offset) => {
    throw new InputError({ file, line: offset === undefined ? undefined : lineAt(offset), cause: `${cause}.`, mend });
  };
  const unixText = text.replace(/\r\n?/g, '\n');
  if (unixText.length > MOST_VALUES) countMarks(unixText, refuse);
  const tokens = tokensOf(unixText, new Parser(lines.addNewLine), mostAliases, refuse);
  const [document, ...others] = new Composer({ merge: true, uniqueKeys: false, logLevel: 'silent' }).compose(
    tokens,
    true,
  );
  const second = others.find(({ contents, errors }) => !isScalar(contents) || contents.value !== null || errors[0]);
  if (second) refuse(SECOND_DOCUMENT, second.range[0]);
  sizeOf(document.contents, new Map(), refuse);
  return { document, lineAt };
}
