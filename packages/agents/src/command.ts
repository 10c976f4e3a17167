import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { quoteForShell, runCommand } from '@vibegate/runs';
import type { Agent } from './agent.ts';

/** Any program: it starts in the workspace with the task on stdin, and exits 0 when it has finished. */
export function commandAgent(
  commandLine: string,
  { baseFolder, passEnv = [] }: { readonly baseFolder: string; readonly passEnv?: readonly string[] },
): Agent {
  const unset = passEnv.filter((name) => process.env[name] === undefined);
  if (unset.length > 0) {
    throw new Error(`The agent is to be given ${unset.join(', ')}, but the environment lacks it.`);
  }
  const passed = Object.fromEntries(passEnv.map((name) => [name, process.env[name]]));
  const anchored = anchorScript(commandLine, baseFolder);

  return {
    // The name is published, and a command line can hold a key.
    name: `command ${createHash('sha256').update(commandLine).digest('hex').slice(0, 8)}`,
    isReplay: false,
    async run({ key, task, run, timeoutMs }) {
      const { outcome, reason, output } = await runCommand(anchored, {
        cwd: run.workspace,
        home: run.home,
        input: task,
        timeoutMs,
        env: { ...passed, VIBEGATE_ROLE: key.role },
      });
      return { outcome, reason, transcript: output };
    },
  };
}

const SCRIPT_WORD =
  /^(\s*(?:(?:node|tsx|sh|bash|zsh|python3?)\s+)?)(?:'([^']+)'|"([^"$`]+)"|([^\s'"$`;|&<>]+))/;

/** `./my-agent.sh` and `node agent.js` mean the user's file, which is not in the workspace. */
function anchorScript(commandLine: string, baseFolder: string): string {
  return commandLine.replace(
    SCRIPT_WORD,
    (whole: string, interpreter: string, ...words: (string | undefined)[]) => {
      const script = words[0] ?? words[1] ?? words[2] ?? '';
      const isPath = interpreter.trim() !== '' || script.includes('/');
      const path = resolve(baseFolder, script);
      return isPath && existsSync(path) ? interpreter + quoteForShell(path) : whole;
    },
  );
}
