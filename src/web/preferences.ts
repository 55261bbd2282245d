/** Small choices, such as the theme, that are nice to keep and harmless to lose where storage is blocked. */
export function preference(name: string): string | undefined {
  try {
    return localStorage.getItem(`parlor.1.${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function prefer(name: string, value: string): void {
  try {
    localStorage.setItem(`parlor.1.${name}`, value);
  } catch {}
}
