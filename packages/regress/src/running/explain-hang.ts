import type { RegressSettings } from '../settings.ts';
import { bucketPart, commandsFor, describePart, type Part } from './parts.ts';
import { runCommand, type Hang } from './run-command.ts';

const LISTED = 10;
const LINE_LENGTH = 300;

/** Says what hung, as narrowly as the processes, the output and a search through the buckets allow. */
export async function explainHang(
  settings: RegressSettings,
  part: Part,
  hang: Hang,
  knownFiles: readonly string[],
): Promise<string[]> {
  const suspects = findSuspects(hang, knownFiles);
  const bucket = part === 'all' && suspects.length !== 1 ? await findHangingBucket(settings) : undefined;
  return [
    ...(bucket ? [`Run alone, ${describePart(bucket)} hangs too.`] : []),
    ...listUnder('Test files that had not finished:', suspects),
    ...listUnder('Still running:', hang.running),
  ];
}

function findSuspects({ running, output }: Hang, knownFiles: readonly string[]): string[] {
  // A process that names several files is the runner, and one that names a single file is running it.
  const inProcesses = running
    .map((line) => knownFiles.filter((file) => line.includes(file)))
    .flatMap((files) => (files.length === 1 ? files : []));
  if (inProcesses.length > 0) return [...new Set(inProcesses)];
  // Silence about a file means something only from a reporter that names the files it has finished.
  const unmentioned = knownFiles.filter((file) => !output.includes(file));
  return unmentioned.length < knownFiles.length ? unmentioned : [];
}

async function findHangingBucket(settings: RegressSettings): Promise<Part | undefined> {
  for (const part of Object.keys(settings.buckets ?? {}).map(bucketPart)) {
    settings.log?.(`Looking for the hang in ${describePart(part)}.`);
    const { command, report } = commandsFor(settings, part);
    if ((await runCommand(settings, command, report)).kind === 'hung') return part;
  }
  return undefined;
}

function listUnder(heading: string, items: readonly string[]): string[] {
  if (items.length === 0) return [];
  // A worker's command line ends with its file, after many flags.
  const shown = items
    .slice(0, LISTED)
    .map((item) => `  ${item.length > LINE_LENGTH ? '…' : ''}${item.slice(-LINE_LENGTH)}`);
  return [heading, ...shown, ...(items.length > LISTED ? [`  and ${items.length - LISTED} more`] : [])];
}
