import { Component, type ReactNode, useEffect } from 'react';
import { ThemeSwitch } from './theme.tsx';

export function useTitle(title: string | undefined): void {
  useEffect(() => {
    document.title = title === undefined ? 'Parlor' : `${title} · Parlor`;
  }, [title]);
}

interface PageProps {
  readonly title?: string;
  readonly children: ReactNode;
}

/** The frame of every screen but a table. */
export function Page({ title, children }: PageProps): ReactNode {
  useTitle(title);
  return (
    <div className="page">
      <header className="masthead">
        <a className="wordmark display" href="#/">
          <img src="./favicon.svg" alt="" width="34" height="34" />
          Parlor
        </a>
        <ThemeSwitch />
      </header>
      <main>{children}</main>
      <footer>
        Drawings by Lorc, Delapouite and others at <a href="https://game-icons.net">game-icons.net</a>, under{' '}
        <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>.
      </footer>
    </div>
  );
}

export function Loading(): ReactNode {
  return (
    <main className="loading display" aria-busy="true">
      Setting the table…
    </main>
  );
}

/** Shows an error or a refusal, if there is one. An `InputError` has a line for each problem. */
export function Problems({ error }: { error: unknown }): ReactNode {
  if (error === undefined) return null;
  return (
    <p className="problems" role="alert">
      {error instanceof Error ? error.message : String(error)}
    </p>
  );
}

export function DeadEnd({ error }: { error: unknown }): ReactNode {
  return (
    <Page title="That did not work">
      <div className="panel stack dead-end">
        <h1>That did not work</h1>
        <Problems error={error} />
        <a className="button primary" href="#/">
          Back to the games
        </a>
      </div>
    </Page>
  );
}

/** Shows what a screen throws, in place of the screen. */
export class Failure extends Component<{ children: ReactNode }, { error?: unknown }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error };
  }

  override render(): ReactNode {
    return this.state.error === undefined ? this.props.children : <DeadEnd error={this.state.error} />;
  }
}
