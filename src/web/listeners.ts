/** Those who follow something that changes. `subscribe` suits `useSyncExternalStore`. */
export class Listeners<News = void> {
  private readonly all = new Set<(news: News) => void>();

  readonly subscribe = (listener: (news: News) => void): (() => void) => {
    this.all.add(listener);
    return () => this.all.delete(listener);
  };

  tell(news: News): void {
    for (const listener of this.all) listener(news);
  }
}
