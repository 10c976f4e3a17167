import { dirname, join } from 'node:path';
import { parseClaude } from './claude-parser.ts';
import type { Driver } from './driver.ts';

/** No web tools and no sub-agents. */
const TOOLS = 'Bash,Edit,Glob,Grep,Read,Write';
const INSTRUCTIONS = ['CLAUDE.md', 'CLAUDE.local.md', 'AGENTS.md', '.claude/CLAUDE.md', '.claude/rules/**'];

export const claude: Driver = {
  id: 'claude',
  program: 'claude',
  install: 'with "npm install --global @anthropic-ai/claude-code"',
  guideFile: 'CLAUDE.md',
  reportsCost: true,
  keyVariables: ['ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN', 'CLAUDE_CODE_OAUTH_TOKEN'],
  keylessVariables: ['CLAUDE_CODE_USE_BEDROCK', 'CLAUDE_CODE_USE_VERTEX', 'CLAUDE_CODE_USE_FOUNDRY'],
  baseUrlVariable: 'ANTHROPIC_BASE_URL',
  createParser: parseClaude,
  launch: ({ run, folder, model, baseUrl, maxCost, withoutTools }) => ({
    args: [
      '--print',
      '--output-format=stream-json',
      '--verbose',
      '--no-session-persistence',
      '--setting-sources=project',
      `--settings=${join(folder, 'trial.json')}`,
      '--strict-mcp-config',
      '--disable-slash-commands',
      // Allowing the tools by name works as root too, where it refuses to skip its permission checks.
      '--permission-mode=dontAsk',
      ...(withoutTools ? ['--tools='] : [`--tools=${TOOLS}`, `--allowed-tools=${TOOLS}`]),
      ...(model === undefined ? [] : [`--model=${model}`]),
      ...(maxCost === undefined ? [] : [`--max-budget-usd=${maxCost}`]),
    ],
    env: {
      // It adds the `/v1` itself.
      ...(baseUrl && { ANTHROPIC_BASE_URL: baseUrl.replace(/\/v1\/?$/, '') }),
      CLAUDE_CONFIG_DIR: folder,
      CLAUDE_CODE_TMPDIR: folder,
      CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1',
      CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: '1',
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      CLAUDE_CODE_MAX_RETRIES: '2',
      DISABLE_AUTOUPDATER: '1',
    },
    files: {
      'trial.json': JSON.stringify({
        claudeMdExcludes: parentsOf(run.workspace).flatMap((parent) =>
          INSTRUCTIONS.map((name) => join(escapeGlob(parent), name)),
        ),
      }),
    },
  }),
};

function parentsOf(folder: string): string[] {
  const parent = dirname(folder);
  return parent === folder ? [] : [parent, ...parentsOf(parent)];
}

function escapeGlob(path: string): string {
  return path.replaceAll(/[*?()[\]{}]/g, '[$&]');
}
