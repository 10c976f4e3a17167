import { execa } from 'execa';

export interface RunningProcess {
  readonly pid: number;
  readonly parent: number;
  readonly group: number;
  readonly commandLine: string;
}

/** The members of a process group and their descendants, which may have left it. Empty where there is no `ps`. */
export async function listFamily(group: number): Promise<RunningProcess[]> {
  const columns = ['pid=', 'ppid=', 'pgid=', 'args='].flatMap((column) => ['-o', column]);
  const { stdout = '' } = await execa('ps', ['-A', '-ww', ...columns], { reject: false, timeout: 5000 });
  const all = [...stdout.matchAll(/^ *(\d+) +(\d+) +(\d+) +(.*)$/gm)].map(
    ([, pid, parent, pgid, args = '']) => ({
      pid: Number(pid),
      parent: Number(parent),
      group: Number(pgid),
      commandLine: args,
    }),
  );
  const family = all.filter((entry) => entry.group === group);
  for (const { pid } of family) {
    family.push(...all.filter((entry) => entry.parent === pid && entry.group !== group));
  }
  return family;
}

/** A negative id means a whole group. */
export function signalProcess(id: number, signal: NodeJS.Signals): void {
  try {
    process.kill(id, signal);
  } catch {
    // It has already ended.
  }
}
