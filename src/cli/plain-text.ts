/** Control characters and direction overrides in users' text could drive the terminal, so each becomes a blank. */
export function plainText(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu, ' ');
}
