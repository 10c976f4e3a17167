import type { RegressSettings } from '../settings.ts';

/** What one command runs: the whole main suite, the separately tracked one, or a bucket. */
export type Part = 'all' | 'separate' | `bucket:${string}`;

/** A part's command lines, with only `{report}` left to fill in. */
export interface PartCommands {
  readonly command: string;
  readonly serialCommand: string;
  readonly report: string | undefined;
}

const BUCKET_PREFIX = 'bucket:';

export function bucketPart(name: string): Part {
  return `${BUCKET_PREFIX}${name}`;
}

export function bucketOf(part: Part): string | undefined {
  return part.startsWith(BUCKET_PREFIX) ? part.slice(BUCKET_PREFIX.length) : undefined;
}

export function describePart(part: Part): string {
  if (part === 'all') return 'the whole suite';
  return part === 'separate' ? 'the separate suite' : `the bucket "${bucketOf(part)}"`;
}

/** Two parts can hold tests of the same name, so a result that covers several says which one it means. */
export function labelId(part: Part, id: string): string {
  return part === 'all' ? id : `[${bucketOf(part) ?? part}] ${id}`;
}

/** `files` narrows the part to those test files, if its command has a place for them. */
export function commandsFor(settings: RegressSettings, part: Part, files?: readonly string[]): PartCommands {
  const suite = part === 'separate' ? settings.separate : settings;
  const bucket = bucketOf(part);
  const ownTests =
    bucket === undefined ? (part === 'all' && settings.allTests) || '' : settings.buckets?.[bucket]?.tests;
  if (suite === undefined || ownTests === undefined) {
    throw new Error(
      `The settings no longer have ${describePart(part)}. Record a new baseline, or run a sweep.`,
    );
  }
  const tests = files?.map(quoteForShell).join(' ') ?? ownTests;
  const fill = (line: string): string => {
    if (ownTests !== '' && !line.includes('{tests}')) {
      throw new Error(
        `"${line}" has no {tests}, so it cannot run ${describePart(part)}. Put {tests} where the runner takes test files.`,
      );
    }
    return line.replaceAll('{tests}', () => tests).trim();
  };
  const { command, serialCommand = command, report } = suite;
  return { command: fill(command), serialCommand: fill(serialCommand), report };
}

export function quoteForShell(word: string): string {
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}
