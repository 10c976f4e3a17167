import { count } from './wording.ts';

/** Keeps the start and the end, and says between them how much is left out. */
export function shorten(text: string, most: number): string {
  if (text.length <= most) return text;
  const half = Math.floor(most / 2);
  // Neither part may end in half a character.
  const start = text.slice(0, half).replace(/\p{Cs}$/u, '');
  const end = text.slice(text.length - half).replace(/^\p{Cs}/u, '');
  return `${start} [… ${count(text.length - start.length - end.length, 'character')} left out …] ${end}`;
}
