import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

export interface Usage {
  /** Processor time, of all threads. */
  readonly seconds: number;
  readonly mebibytes: number;
}

// Linux reports in hundredths of a second, whatever the kernel's own tick is.
const TICKS_PER_SECOND = 100;

/** Undefined where the process has gone, or the system does not tell. */
export function readUsage(pid: number): Usage | undefined {
  try {
    return process.platform === 'linux' ? readFromProc(pid) : readFromPs(pid);
  } catch {
    return undefined;
  }
}

function readFromProc(pid: number): Usage {
  const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
  const [user, system] = stat
    .slice(stat.lastIndexOf(')') + 2)
    .split(' ')
    .slice(11, 13);
  const resident = /^VmRSS:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1];
  return {
    seconds: (Number(user) + Number(system)) / TICKS_PER_SECOND,
    mebibytes: Number(resident ?? 0) / 1024,
  };
}

function readFromPs(pid: number): Usage {
  const printed = execFileSync('ps', ['-o', 'time=', '-o', 'rss=', '-p', String(pid)], {
    encoding: 'utf8',
    env: { PATH: '/bin:/usr/bin' },
  });
  const [time = '', resident] = printed.trim().split(/\s+/);
  return {
    seconds: time.split(':').reduce((total, part) => total * 60 + Number(part), 0),
    mebibytes: Number(resident) / 1024,
  };
}
