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

type Refuse = (excess: Excess, offset?: number) => never;

function* tokensOf(text: string, parser: Parser, mostAliases: number, refuse: Refuse): Generator<CST.Token> {
  let aliases = 0;
  let previous = '';
  for (const lexeme of new Lexer().lex(text)) {
    if (previous !== CST.SCALAR && CST.tokenType(lexeme) === 'alias' && ++aliases > mostAliases) {
      refuse({ cause: `There can be at most ${mostAliases} aliases here`, mend: 'Write them out.' }, parser.offset);
    }
    previous = lexeme;
    yield* parser.next(lexeme);
    if (parser.stack.length > DEEPEST_STACK) refuse(TOO_DEEP, parser.offset);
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
  let size = 1;
  for (const item of isCollection(node) ? node.items : []) size += sizeOf(item, anchors, refuse);
  if (size > MOST_VALUES + 1) {
    const cause = `With any aliases written out, the content holds more than ${MOST_VALUES} values`;
    refuse({ cause, mend: 'Cut it down.' }, node.range?.[0]);
  }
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
  const refuse: Refuse = ({ cause, mend }, offset = 0) => {
    throw new InputError({ file, line: lineAt(offset), cause: `${cause}.`, mend });
  };
  const tokens = tokensOf(text.replace(/\r\n?/g, '\n'), new Parser(lines.addNewLine), mostAliases, refuse);
  const [document, ...others] = new Composer({ merge: true, uniqueKeys: false, logLevel: 'silent' }).compose(
    tokens,
    true,
  );
  const second = others.find(({ contents }) => !isScalar(contents) || contents.value !== null);
  if (second) {
    refuse(
      { cause: 'A second YAML document starts here', mend: 'Take out the "---", or make it another file.' },
      second.range[0],
    );
  }
  sizeOf(document.contents, new Map(), refuse);
  return { document, lineAt };
}
