import { createHash, randomUUID } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import type { Agent } from './agent.ts';
import { LARGEST_SCRIPT_BYTES, readCommandLine, type WorkspaceFile } from './command-program.ts';
import { commandTranscript } from './command-transcript.ts';
import { readReport } from './command-report.ts';
import { readPassedVariables } from './passed-variables.ts';
import { findSecrets } from './secrets.ts';

interface CommandAgentOptions {
  readonly baseFolder: string;
  readonly starterFolders?: readonly string[];
  readonly passEnv?: readonly string[];
  readonly env?: Readonly<Record<string, string | undefined>>;
}

/** `EX_TEMPFAIL` in sysexits.h. */
const OUTAGE_STATUS = /\bstatus 75\b/;
const MISSING_FILE = /status 12[67]\b|ENOENT|No such file|not found|cannot (find|open)|No module named/i;
const SANDBOX_HINT =
  "; the sandbox shows it only its own script, so if it lacks a file, add that to the config's sandbox.readable";

/** Any program: it starts in the workspace with the task on stdin, and exits 0 when it has finished. */
export function commandAgent(
  commandLine: string,
  { baseFolder, starterFolders, passEnv = [], env = process.env }: CommandAgentOptions,
): Agent {
  const passed = readPassedVariables(passEnv, env);
  const secrets = findSecrets(passed);
  const path = env['PATH'] ?? process.env['PATH'] ?? dirname(process.execPath);
  const { line, readable, fromWorkspace, found = null } = readCommandLine(commandLine, baseFolder, path);
  // Packages are installed for the trial, so only a starter's own files can be sought now.
  if (fromWorkspace && !/^(\.\/)?node_modules\//.test(fromWorkspace.path)) {
    if (starterFolders?.every((folder) => !existsSync(join(folder, fromWorkspace.path)))) {
      throw missingProgram(fromWorkspace, 'any starter project');
    }
  }

  return {
    // The name is published, and a command line can hold a key.
    name: `command ${createHash('sha256').update(commandLine).digest('hex').slice(0, 8)}`,
    isReplay: false,
    fingerprint: hashScripts(readable),
    secrets,
    found: { program: found, fromWorkspace, signIn: passEnv },
    async run({ key, task, run, timeoutMs, maxCost, onTranscript }) {
      const programs = join(run.workspace, 'node_modules', '.bin');
      // A fixer's worktree has no packages, and a night that has got that far should still be published.
      if (fromWorkspace && key.role !== 'fixer' && !existsSync(join(run.workspace, fromWorkspace.path))) {
        throw missingProgram(fromWorkspace, `the starter project of ${key.target}`);
      }
      // A new name, so that a retry is not credited with the report of the try before.
      const reportFile = join(run.scratch, `report-${randomUUID()}.json`);
      const transcript = commandTranscript(secrets, onTranscript);
      const { outcome, reason, output } = await run.exec(line, {
        input: task,
        timeoutMs,
        readable,
        env: {
          PATH: programs + delimiter + path,
          ...passed,
          VIBEGATE_ROLE: key.role,
          VIBEGATE_REPORT: reportFile,
          VIBEGATE_MAX_COST: maxCost?.toFixed(4),
        },
        onOutput: transcript.write,
      });

      const result = { outcome, reason, transcript: transcript.end(), isSandboxed: run.isSandboxed };
      const reported = { ...result, ...readReport(reportFile) };
      if (outcome !== 'errored') return reported;
      if (OUTAGE_STATUS.test(reason ?? '')) {
        return { ...reported, outage: 'it reported an outage (status 75)' };
      }
      const mayLackFile = run.isSandboxed && MISSING_FILE.test(`${reason}\n${output.slice(-4000)}`);
      return mayLackFile ? { ...reported, reason: `${reason}${SANDBOX_HINT}` } : reported;
    },
  };
}

/** Binaries are left out, since the system's differ between the machines of one night. */
function hashScripts(paths: readonly string[]): string {
  const contents = paths.flatMap((path) => {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats?.isFile() && stats.size <= LARGEST_SCRIPT_BYTES ? readFileSync(path) : [];
  });
  const scripts = contents.filter((content) => !content.includes(0));
  return createHash('sha256').update(Buffer.concat(scripts)).digest('hex').slice(0, 12);
}

function missingProgram({ path, problem }: WorkspaceFile, starter: string): Error {
  return new Error(
    `The agent's program is missing: ${problem}, and there is no ${path} in ${starter}. Install it, or correct its path.`,
  );
}
