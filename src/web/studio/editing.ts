import { sameJson } from '../../engine/json.ts';
import type { Slot } from '../browser-store.ts';
import { Listeners } from '../listeners.ts';
import { type Design, keep, LAST_EDIT } from './designs.ts';
import type { Draft } from './draft.ts';

const MOST_UNDOS = 200;

export interface EditingState {
  readonly design: Design;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Some change has not reached storage. */
  readonly unsaved: boolean;
  /** Why the last write failed. */
  readonly failure?: string;
}

export function baselineOf({ against, previous, kept }: Design): { label: string; draft: Draft } | undefined {
  if (against !== LAST_EDIT) return kept.find(({ id }) => id === against);
  return previous && { label: 'Before the edit', draft: previous };
}

/** A design being worked on: its undo history, its kept versions, and a write to storage after every change. */
export class Editing {
  state: EditingState;
  private readonly listeners = new Listeners();
  readonly subscribe = this.listeners.subscribe;
  private past: Draft[] = [];
  private future: Draft[] = [];
  private field: string | undefined;
  private playable: Draft | undefined;
  private writing = false;

  constructor(
    design: Design,
    private readonly store: (design: Design) => Promise<Slot>,
  ) {
    this.state = { design, canUndo: false, canRedo: false, unsaved: false };
    // The first edit may come before the draft has been read.
    this.playable = design.previous ?? design.draft;
  }

  /** Changes that follow each other in one field are one edit, to undo and to compare. */
  edit(change: Partial<Draft>, field?: string): void {
    const { design } = this.state;
    const draft = { ...design.draft, ...change };
    if (sameJson(draft, design.draft)) return;
    const goesOn = field !== undefined && field === this.field;
    this.field = field;
    this.future = [];
    if (!goesOn) this.past = [...this.past.slice(1 - MOST_UNDOS), design.draft];
    this.change({ draft, previous: goesOn ? (design.previous ?? this.playable) : this.playable });
  }

  /** An edit that sweeps work away, so the draft is first kept under this label unless it is kept already. */
  replace(draft: Draft, label: string): void {
    const { draft: old, kept } = this.state.design;
    if (!sameJson(old, draft) && !kept.some((version) => sameJson(version.draft, old))) this.keep(label);
    this.edit({ bot: undefined, ...draft });
  }

  keep(label: string): void {
    const { draft, kept } = this.state.design;
    this.change({ kept: [...kept, keep(label, draft)] });
  }

  forget(id: string): void {
    const { kept, against } = this.state.design;
    this.change({ kept: kept.filter((version) => version.id !== id), against: against === id ? LAST_EDIT : against });
  }

  readonly undo = (): void => this.travel(this.past, this.future);
  readonly redo = (): void => this.travel(this.future, this.past);

  /** Only a draft that can be played is worth comparing with. */
  provedPlayable(draft: Draft): void {
    this.playable = draft;
  }

  change(change: Partial<Design>): void {
    this.publish({ design: { ...this.state.design, ...change }, unsaved: true });
    void this.write();
  }

  private travel(from: Draft[], to: Draft[]): void {
    const draft = from.pop();
    if (draft === undefined) return;
    to.push(this.state.design.draft);
    this.field = undefined;
    this.change({ draft, previous: this.playable });
  }

  private publish(change: Partial<EditingState>): void {
    this.state = { ...this.state, ...change, canUndo: this.past.length > 0, canRedo: this.future.length > 0 };
    this.listeners.tell();
  }

  private async write(): Promise<void> {
    if (this.writing) return;
    this.writing = true;
    try {
      while (this.state.unsaved) {
        const written = this.state.design;
        const { id, revision } = await this.store(written);
        const { design } = this.state;
        this.publish({ design: { ...design, id, revision }, unsaved: design !== written, failure: undefined });
      }
    } catch (error) {
      this.publish({ failure: error instanceof Error ? error.name : String(error) });
    }
    this.writing = false;
  }
}
