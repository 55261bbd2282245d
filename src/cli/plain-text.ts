const UNSAFE = /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu;

/** Control characters and direction overrides in users' text could drive the terminal, so each becomes a blank. */
export function plainText(text: string): string {
  return text.replace(UNSAFE, ' ');
}

/** `JSON.stringify` escapes only the first 32 of those characters. */
export function plainJson(value: unknown): string {
  return JSON.stringify(value, undefined, 2).replace(UNSAFE, (found) =>
    found === '\n' ? found : `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
