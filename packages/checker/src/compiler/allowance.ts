import { totalmem } from 'node:os';
import type { Usage } from './process-usage.ts';

const SECONDS = 'VIBEGATE_COMPILER_SECONDS';
const MEBIBYTES = 'VIBEGATE_COMPILER_MIB';

/** For the user's own project, which may be of any size. */
export function startUpAllowance(): Usage {
  const { seconds, mebibytes } = projectAllowance();
  return { seconds: Math.max(seconds, 300), mebibytes: Math.max(mebibytes, mostOfMemory()) };
}

/** For a check of a whole project with someone's edits. */
export function projectAllowance(): Usage {
  return { seconds: readSetting(SECONDS) ?? 300, mebibytes: readSetting(MEBIBYTES) ?? mostOfMemory() };
}

/**
 * For a program of so many attempts. What the start-up took shows how large the library is and how slow the machine.
 * Several get less time than one, since running out only has them tried in smaller groups.
 */
export function attemptAllowance(startUp: Usage, attempts: number): Usage {
  const alone = readSetting(SECONDS) ?? Math.ceil(20 + 10 * startUp.seconds);
  return {
    seconds: attempts === 1 ? alone : alone * (1 / 4 + attempts / 500),
    mebibytes: readSetting(MEBIBYTES) ?? Math.ceil(2048 + 2 * startUp.mebibytes),
  };
}

/** The reason, where the use is past the allowance. It has no measured figure, so that a rerun stores the same. */
export function findExcess(used: Usage, allowance: Usage): string | undefined {
  if (used.mebibytes > allowance.mebibytes) return `the compiler ran past its memory limit (${MEBIBYTES})`;
  return used.seconds > allowance.seconds ? `the compiler ran past its time limit (${SECONDS})` : undefined;
}

function mostOfMemory(): number {
  return (0.75 * Math.min(totalmem(), process.constrainedMemory() || Infinity)) / 2 ** 20;
}

function readSetting(name: string): number | undefined {
  const text = process.env[name]?.trim();
  if (!text) return undefined;
  if (Number(text) > 0) return Number(text);
  throw new Error(`Expected ${name} to be a number above 0, but got "${text}". Change it, or unset it.`);
}
