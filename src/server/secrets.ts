import { createHash, randomBytes } from 'node:crypto';

export function newToken(): string {
  return randomBytes(32).toString('base64url');
}

/** A token has 256 random bits, so a plain hash is enough to make the stored form useless. */
export function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('base64url');
}

/** The ChaCha20 key of one game. */
export function newSeed(): string {
  return randomBytes(32).toString('hex');
}

// 32 characters, without those that are misread when a link is copied by eye.
const ID_CHARACTERS = 'abcdefghijkmnpqrstuvwxyz23456789';

/** 80 random bits: knowing the link is what lets someone in. */
export function newTableId(): string {
  return Array.from(randomBytes(16), (byte) => ID_CHARACTERS[byte % ID_CHARACTERS.length]).join('');
}
