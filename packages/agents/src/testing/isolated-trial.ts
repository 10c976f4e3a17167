import { mkdirSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { execa } from 'execa';
import { inject } from 'vitest';
import { ROOT, tempFolder } from '../../../../testing/folders.ts';
import { AGENT_CLIS } from '../../../../testing/real.ts';
import { PLANTED, type Scenario } from './scenarios.ts';
import type { ScriptedTrial } from './scripted-trial.ts';

// No install script has run, so two of these come straight from their platform packages.
const PROGRAMS = {
  claude: `@anthropic-ai/claude-code-linux-${process.arch}/claude`,
  codex: '@openai/codex/bin/codex.js',
  gemini: '@google/gemini-cli/bundle/gemini.js',
  opencode: `opencode-linux-${process.arch}/bin/opencode`,
};

const USER_FILES = {
  '.claude/CLAUDE.md': PLANTED,
  '.claude/settings.json': JSON.stringify({ language: PLANTED }),
  '.codex/AGENTS.md': PLANTED,
  '.codex/config.toml': `developer_instructions = "${PLANTED}"`,
  '.gemini/GEMINI.md': PLANTED,
  '.gemini/settings.json': JSON.stringify({ context: { fileName: ['notes.md'] } }),
  '.gemini/notes.md': PLANTED,
  '.config/opencode/AGENTS.md': PLANTED,
  '.config/opencode/opencode.json': JSON.stringify({ agent: { build: { prompt: PLANTED } } }),
};

/** Runs `scripted-trial.ts` with loopback only and a cleared environment, as a user whose home is full of settings. */
export async function isolatedTrial(scenario: Scenario): Promise<ScriptedTrial> {
  const home = tempFolder(USER_FILES);
  for (const folder of ['bin', 'tmp']) mkdirSync(join(home, folder));
  for (const [name, path] of Object.entries(PROGRAMS)) {
    symlinkSync(join(AGENT_CLIS, 'node_modules', path), join(home, 'bin', name));
  }
  const trial = [process.execPath, inject('bundles')['scripted-trial'], JSON.stringify(scenario)];
  const { stdout } = await execa(
    'unshare',
    ['--map-root-user', '--net', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh', ...trial],
    {
      cwd: ROOT,
      extendEnv: false,
      env: {
        PATH: [join(home, 'bin'), dirname(process.execPath), '/usr/bin', '/bin', '/usr/sbin', '/sbin'].join(
          delimiter,
        ),
        HOME: home,
        // This makes the home a parent of the workspace.
        TMPDIR: join(home, 'tmp'),
        CLAUDE_CONFIG_DIR: join(home, '.claude'),
        CODEX_HOME: join(home, '.codex'),
        GEMINI_CLI_HOME: home,
        XDG_CONFIG_HOME: join(home, '.config'),
      },
    },
  );
  return JSON.parse(stdout);
}
