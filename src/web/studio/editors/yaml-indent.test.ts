import { insertNewlineAndIndent } from '@codemirror/commands';
import { EditorState } from '@codemirror/state';
import { expect, test } from 'vitest';
import { YAML_INDENT } from './yaml-indent.ts';

test.each([
  ['cards:', 2],
  ['  - id: imp', 4],
  ['    meet:', 6],
  ['  - choose:', 6],
  ['  - { id: O1, draw: 2 }', 2],
  ['  # to do:', 2],
  ['', 0],
])('Enter after "%s" indents by %i', (line, spaces) => {
  const doc = `# first\n${line}`;
  let state = EditorState.create({ doc, selection: { anchor: doc.length }, extensions: YAML_INDENT });
  const dispatch = (change) => {
    state = change.state;
  };
  insertNewlineAndIndent({ state, dispatch });
  expect(state.doc.toString()).toBe(`${doc}\n${' '.repeat(spaces)}`);
});
