import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { bracketMatching } from '@codemirror/language';
import { highlightSelectionMatches, search, searchKeymap } from '@codemirror/search';
import { Compartment, type Extension, Transaction } from '@codemirror/state';
import { Decoration, EditorView, highlightActiveLine, keymap, lineNumbers, WidgetType } from '@codemirror/view';
import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import type { Problem } from '../../../engine/problems.ts';
import { withText } from '../draft.ts';
import type { EditorProps } from '../workshop.ts';
import { YAML } from './yaml-colours.ts';
import { YAML_INDENT } from './yaml-indent.ts';

const LOOK = EditorView.theme({
  '&': { height: '100%', fontSize: '13.5px' },
  '&.cm-focused': { outline: '2px solid var(--focus)', outlineOffset: '-2px' },
  '.cm-scroller': { fontFamily: 'ui-monospace, Menlo, Consolas, monospace', lineHeight: '1.6' },
  '.cm-content': { caretColor: 'var(--ink)', paddingBlock: '0.5rem' },
  '.cm-gutters': { border: 'none', background: 'var(--surface)', color: 'var(--ink-soft)', paddingInline: '0.3rem' },
  '.cm-activeLine': { background: 'color-mix(in srgb, var(--brass) 12%, transparent)' },
  '.cm-selectionMatch, .cm-searchMatch': { background: 'color-mix(in srgb, var(--brass) 35%, transparent)' },
  '.cm-panels': { borderColor: 'var(--line)', background: 'var(--sunken)', color: 'var(--ink)' },
  '.cm-button, .cm-textfield': {
    border: '1px solid var(--line-strong)',
    borderRadius: '6px',
    background: 'var(--raised)',
    font: 'inherit',
  },
  '.key': { color: 'var(--accent)', fontWeight: '600' },
  '.comment': { color: 'var(--ink-soft)', fontStyle: 'italic' },
  '.string': { color: 'var(--good)' },
  '.faulty': { textDecoration: 'underline wavy var(--bad) 1px', textUnderlineOffset: '4px' },
  '.problem': {
    padding: '0.35rem 0.7rem',
    borderLeft: '4px solid var(--bad)',
    background: 'color-mix(in srgb, var(--bad) 12%, var(--surface))',
    fontFamily: 'var(--font-text)',
    whiteSpace: 'normal',
  },
});

class Note extends WidgetType {
  constructor(private readonly text: string) {
    super();
  }

  override eq(other: Note): boolean {
    return other.text === this.text;
  }

  toDOM(): HTMLElement {
    return Object.assign(document.createElement('div'), { className: 'problem', textContent: this.text });
  }
}

/** Each problem is written under its line, where neither a touch nor a keyboard needs to hover. */
function notes(problems: readonly Problem[]): Extension {
  return EditorView.decorations.compute(['doc'], ({ doc }) => {
    const marks = problems.flatMap(({ line = 1, cause, mend }) => {
      const { from, to } = doc.line(Math.min(line, doc.lines));
      const widget = new Note(`${cause} ${mend}`);
      return [
        Decoration.line({ class: 'faulty' }).range(from),
        Decoration.widget({ widget, block: true, side: 1 }).range(to),
      ];
    });
    return Decoration.set(marks, true);
  });
}

/** The least change that turns one text into another, which keeps the reader's place. */
function difference(old: string, text: string): { from: number; to: number; insert: string } {
  const shorter = Math.min(old.length, text.length);
  let from = 0;
  while (from < shorter && old[from] === text[from]) from++;
  let tail = 0;
  while (tail < shorter - from && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
}

const NOTES = new Compartment();

/** Mount it afresh for another file. */
export default function TextEditor({ file, files, problems, reveal, onChange }: EditorProps): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(undefined);
  const typed = useEffectEvent((text: string, line: number) =>
    onChange(withText(files, file.name, text), `${file.name}:${line}`),
  );

  useLayoutEffect(() => {
    // In a shadow root CodeMirror adopts its style sheet; elsewhere it adds a style element, which a strict policy refuses.
    const root = host.current?.shadowRoot ?? host.current?.attachShadow({ mode: 'open' });
    const view = new EditorView({
      root,
      parent: root,
      doc: file.text,
      extensions: [
        [LOOK, lineNumbers(), highlightActiveLine(), highlightSelectionMatches(), EditorView.lineWrapping],
        [history(), search({ top: true }), keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap])],
        /\.(csv|tsv)$/i.test(file.name) ? [] : [YAML, YAML_INDENT, bracketMatching()],
        NOTES.of([]),
        EditorView.contentAttributes.of({ 'aria-label': file.name, tabindex: '0' }),
        EditorView.updateListener.of(({ docChanged, transactions, state: { doc, selection } }) => {
          if (!docChanged || transactions.some((each) => each.annotation(Transaction.remote))) return;
          typed(doc.toString(), doc.lineAt(selection.main.head).number);
        }),
      ],
    });
    editor.current = view;
    return () => view.destroy();
  }, []);

  useLayoutEffect(() => {
    const view = editor.current;
    const [old, text] = [view?.state.doc.toString() ?? '', file.text.replace(/\r\n?/g, '\n')];
    if (old !== text) view?.dispatch({ changes: difference(old, text), annotations: Transaction.remote.of(true) });
  }, [file.text]);

  useEffect(() => editor.current?.dispatch({ effects: NOTES.reconfigure(notes(problems)) }), [problems]);

  useEffect(() => {
    const view = editor.current;
    if (!view || !reveal) return;
    const { to } = view.state.doc.line(Math.min(reveal.line, view.state.doc.lines));
    view.dispatch({ selection: { anchor: to }, effects: EditorView.scrollIntoView(to, { y: 'center' }) });
    view.focus();
  }, [reveal]);

  return <div ref={host} className="text-editor" />;
}
