import { readdirSync, readFileSync } from 'node:fs';
import { execa, type Options } from 'execa';

export interface Usage {
  readonly milliseconds: number;
  /** The most that the program and all its descendants held at once, as resident memory. */
  readonly mebibytes: number;
  readonly stdout: string;
}

const SAMPLE_MS = 200;

/** Runs a program that must succeed. It needs Linux's /proc. */
export async function measureTree(file: string, args: readonly string[], options: Options): Promise<Usage> {
  const start = performance.now();
  const child = execa(file, args, options);
  let kibibytes = 0;
  const timer = setInterval(() => (kibibytes = Math.max(kibibytes, residentIn(child.pid ?? 0))), SAMPLE_MS);
  const { stdout } = await child.finally(() => clearInterval(timer));
  return { milliseconds: performance.now() - start, mebibytes: kibibytes / 1024, stdout: String(stdout) };
}

function residentIn(pid: number, parentProgram?: string): number {
  try {
    const program = readFileSync(`/proc/${pid}/cmdline`, 'utf8');
    // A child that has forked but not yet started its own program shows its parent's memory again.
    const own =
      program === parentProgram
        ? 0
        : Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0);
    const children = readdirSync(`/proc/${pid}/task`).flatMap(
      (task) => readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').match(/\d+/g) ?? [],
    );
    return children.reduce((sum, child) => sum + residentIn(Number(child), program), own);
  } catch {
    // It has just ended.
    return 0;
  }
}
