/** What a piece of text means; each screen picks the colour. `{ seat }` and `{ group }` index two palettes. */
export type Tone =
  'strong' | 'faint' | 'good' | 'bad' | 'notice' | { readonly seat: number } | { readonly group: number };

export type Span = string | { readonly text: string; readonly tone: Tone };
export type Line = readonly Span[];

export interface Column {
  readonly heading: string;
  readonly align?: 'left' | 'right';
}

export interface GridCell {
  readonly x: number;
  readonly y: number;
  readonly lines: readonly Line[];
  /** The cell in one line, for a screen too small for the whole grid. */
  readonly brief?: Line;
}

/** A game's board as data, for the terminal and for any screen that does not know the game. */
export type Panel = {
  readonly title?: string;
  /** The row of a table or grid to keep in view on a screen too small for them all. A table's rows run round a ring. */
  readonly focus?: number;
} & (
  | { readonly type: 'lines'; readonly lines: readonly Line[] }
  /** A long, narrow table may be drawn as several side by side. */
  | { readonly type: 'table'; readonly columns: readonly Column[]; readonly rows: readonly (readonly Line[])[] }
  | { readonly type: 'grid'; readonly width: number; readonly height: number; readonly cells: readonly GridCell[] }
);

export function textOf(line: Line): string {
  return line.map((span) => (typeof span === 'string' ? span : span.text)).join('');
}
