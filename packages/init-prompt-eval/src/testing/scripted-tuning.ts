import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Agent, AgentResult, TrialKey } from '@vibegate/agents';
import { readTree } from '@vibegate/runs/internal';
import {
  linkReactTypes,
  readText,
  ROOT,
  tempFolder,
  writeFiles,
  type Files,
} from '../../../../testing/folders.ts';
import type { TuneOptions } from '../settings.ts';
import { tuneGuide } from '../tune-guide.ts';

export const PEBBLE = join(ROOT, 'examples/tune/library');
export const WEAK_GUIDE = '# Pebble\n\nUse Pebble.\n';
export const RULE = 'Lay everything out with Stack.\n';
export const TASK = {
  id: 'orders',
  category: 'data',
  prompt: 'Build a list of recent orders with their totals and dates.',
};
export const HELD_OUT = {
  id: 'plans',
  category: 'layout',
  prompt: 'Compare three "hosting" plans by price and storage, side by side.',
};

export const page = (body: string, names = 'Button, Stack, Text') =>
  `import { ${names} } from '@vibegate/pebble';\n\nexport default function Page() {\n  return ${body};\n}\n`;
export const GOOD = page('<Stack><Text>Hi</Text></Stack>');
export const POOR = page('<div><div><Text>Hi</Text></div></div>');

export interface Scene {
  readonly key: TrialKey;
  readonly task: string;
  readonly guide: string;
  readonly files: Files;
}
type Act = (scene: Scene) => Files | 'crash';
export type Script = Partial<Record<'builder' | 'evaluator' | 'tuner', Act>> & { cost?: number };

export const answer = (code: string): Files => ({ 'src/page.tsx': code });
export const appending =
  (text: string): Act =>
  ({ files }) => ({
    'guide-source/AGENTS.md': files['guide-source/AGENTS.md'] + text,
    'reason.txt': 'It names Stack.',
  });

const USUAL: Record<string, Act> = {
  builder: ({ guide }) => answer(guide.includes('Stack') ? GOOD : POOR),
  evaluator: () => ({ 'deductions.json': '[]' }),
  tuner: appending(RULE),
};

/** Scripted: builders use Stack once the guide names it, and the tuner names it. */
export function scriptedAgent({ cost, ...script }: Script = {}) {
  const scenes: Scene[] = [];
  const agent: Agent = {
    name: 'scripted',
    isReplay: false,
    async run({ key, task, run }): Promise<AgentResult> {
      const files = Object.fromEntries(
        [...(await readTree(run.workspace))].map(([path, bytes]) => [path, `${bytes}`]),
      );
      const scene = { key, task, files, guide: files['AGENTS.md'] ?? '' };
      scenes.push(scene);
      const written = { ...USUAL, ...script }[key.role as 'builder']?.(scene) ?? {};
      if (written === 'crash') return { outcome: 'errored', reason: 'it crashed', transcript: '' };
      writeFiles(run.workspace, written);
      const usage =
        cost === undefined ? null : { inputTokens: 1, cachedInputTokens: 0, outputTokens: 1, cost };
      return { outcome: 'completed', reason: null, transcript: '', usage };
    },
  };
  return { agent, scenes, played: (role: string) => scenes.filter(({ key }) => key.role === role) };
}

/** A project with Pebble installed and a weak guide. */
export function pebbleProject(files: Files = {}) {
  const root = tempFolder({ 'AGENTS.md': WEAK_GUIDE, ...files });
  cpSync(join(ROOT, 'examples/tune/starter'), root, { recursive: true });
  cpSync(PEBBLE, join(root, 'node_modules/@vibegate/pebble'), { recursive: true });
  linkReactTypes(root);
  return root;
}

export function tune(root: string, agent: Agent, options: Partial<TuneOptions> = {}) {
  return tuneGuide(
    {
      root,
      workFolder: join(root, '.vibegate'),
      project: root,
      library: '@vibegate/pebble',
      guide: { file: 'AGENTS.md' },
      tasks: [TASK],
      evaluator: false,
      sandbox: { mode: 'off' },
      concurrency: 12,
      ...options,
    },
    { agent, log() {} },
  );
}

export function docsPage(name: string) {
  const file = join(PEBBLE, 'docs', `${name}.md`);
  return existsSync(file) ? readText(file) : '';
}
