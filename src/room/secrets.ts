import { createHash, randomInt, timingSafeEqual } from 'node:crypto';

/** Without the characters that are mistaken for each other when they are read out or typed. */
const ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';

/** 59 bits. */
export const SECRET_LENGTH = 12;

/** A room's code, or the token by which a guest comes back. */
export function newSecret(): string {
  return Array.from({ length: SECRET_LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
}

/** What is kept of a token. Letter case does not count, since phones capitalise. */
export function digestOf(secret: string): string {
  return createHash('sha256').update(secret.toLowerCase()).digest('hex');
}

export function isSameSecret(given: string, secret: string): boolean {
  return timingSafeEqual(Buffer.from(digestOf(given)), Buffer.from(digestOf(secret)));
}
