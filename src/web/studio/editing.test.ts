import { expect, test, vi } from 'vitest';
import { type Design, newDesign } from './designs.ts';
import { baselineOf, Editing } from './editing.ts';

const draft = (text: string) => ({ files: { board: [{ name: 'board.csv', text }] }, players: 4 });

function editor(store = async (design: Design) => ({ ...design, revision: design.revision + 1 })) {
  const editing = new Editing(newDesign('hoarding', 'Mine', draft('start')), store);
  const type = (text: string, field: string, playable = true) => {
    editing.edit(draft(text), field);
    if (playable) editing.provedPlayable(editing.state.design.draft);
  };
  return { editing, type, design: () => editing.state.design };
}

test('keystrokes in one field are one edit, to undo and to compare with', () => {
  const { editing, type, design } = editor();
  for (const text of ['1', '15', '150']) type(text, 'price');
  expect(baselineOf(design())?.draft).toEqual(draft('start'));
  type('150 and 9', 'rent');
  expect(baselineOf(design())?.draft).toEqual(draft('150'));
  editing.undo();
  editing.undo();
  expect([design().draft, editing.state.canUndo]).toEqual([draft('start'), false]);
  editing.redo();
  expect(design().draft).toEqual(draft('150'));
});

test('a draft with problems is never the version before the edit', () => {
  const { type, design } = editor();
  type('broken', 'price', false);
  type('mended', 'name');
  expect(design().previous).toEqual(draft('start'));
});

test('what an opened file sweeps away is kept, once', () => {
  const { editing, type, design } = editor();
  type('hours of work', 'price');
  editing.replace(draft('junk'), 'Before junk.csv');
  editing.undo();
  editing.replace(draft('more junk'), 'Before more.csv');
  expect(design().kept.map(({ label, draft }) => [label, draft.files.board?.[0].text])).toEqual([
    ['The start', 'start'],
    ['Before junk.csv', 'hours of work'],
  ]);
});

test('an edit made during a write is written next, on the revision that the write made', async () => {
  const written: [number, unknown][] = [];
  const { editing, type } = editor(async (design) => {
    written.push([design.revision, design.draft.files.board?.[0].text]);
    return { ...design, revision: design.revision + 1 };
  });
  for (const text of ['a', 'b', 'c']) type(text, 'name');
  await vi.waitFor(() => expect(editing.state.unsaved).toBe(false));
  expect(written).toEqual([
    [0, 'a'],
    [1, 'c'],
  ]);
});

test('a failed write is told, and the next edit tries again', async () => {
  let full = true;
  const { editing, type } = editor(async (design) => {
    if (full) throw new DOMException('', 'QuotaExceededError');
    return design;
  });
  type('a', 'name');
  await vi.waitFor(() => expect(editing.state).toMatchObject({ unsaved: true, failure: 'QuotaExceededError' }));
  full = false;
  type('b', 'name');
  await vi.waitFor(() => expect(editing.state).toMatchObject({ unsaved: false, failure: undefined }));
});
