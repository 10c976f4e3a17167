import { basename } from 'node:path';
import type { ProjectFile } from '@vibegate/runner/internal';
import { decodeText } from '@vibegate/runs/internal';
import type { Task } from './settings.ts';

interface Secrets {
  readonly heldOut: readonly Task[];
  readonly guide: string;
  /** The real paths of the guide's sources. */
  readonly sourceFiles: readonly string[];
}

const RUN_LENGTH = 4;
// A shorter text may stand in a docs page by chance.
const FEWEST_WORDS = 8;
const SHARE_OF_RUNS = 0.6;
const NEEDED = new Set(['package.json', 'tsconfig.json']);

/**
 * What agents may read of a file, or null for none of it. No tuner may find a held-out task, and no builder another guide than
 * its own. The library keeps a generator's sources, which its docs command may need.
 */
export function withhold({ heldOut, guide, sourceFiles }: Secrets): (file: ProjectFile) => Buffer | null {
  const exact = heldOut.flatMap(({ prompt }) => [prompt, JSON.stringify(prompt).slice(1, -1)]);
  const tasks = heldOut.map(({ prompt }) => wordsOf(prompt));
  const guideWords = wordsOf(guide);

  return ({ path, content, isLibrary }) => {
    if (!isLibrary && sourceFiles.includes(path)) return null;
    const text = decodeText(content);
    const lowered = text.toLowerCase();
    const secrets = isLibrary ? tasks : [...tasks, guideWords];
    if (!NEEDED.has(basename(path)) && secrets.some((words) => holds(lowered, words))) return null;
    const cut = exact.reduce((left, form) => left.replaceAll(form, ''), text);
    return cut === text ? content : Buffer.from(cut);
  };
}

/** By runs of words, since a file may quote, escape or wrap a text in any way. */
function holds(lowered: string, words: readonly string[]): boolean {
  const isMost = (found: readonly unknown[], all: readonly unknown[]): boolean =>
    found.length >= SHARE_OF_RUNS * all.length;
  if (
    words.length < FEWEST_WORDS ||
    !isMost(
      words.filter((word) => lowered.includes(word)),
      words,
    )
  ) {
    return false;
  }
  const joined = ` ${wordsOf(lowered).join(' ')} `;
  const runs = words
    .slice(RUN_LENGTH - 1)
    .map((_, index) => ` ${words.slice(index, index + RUN_LENGTH).join(' ')} `);
  return isMost(
    runs.filter((run) => joined.includes(run)),
    runs,
  );
}

function wordsOf(text: string): string[] {
  return (
    text
      .toLowerCase()
      .replaceAll(/\\[nrt]/g, ' ')
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}
