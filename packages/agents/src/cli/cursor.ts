import { parseCursor } from './cursor-parser.ts';
import type { Driver } from './driver.ts';

/** Written from Cursor's docs, and never tried against the program. */
export const cursor: Driver = {
  id: 'cursor',
  program: 'cursor-agent',
  install: 'as https://cursor.com/cli describes',
  guideFile: 'AGENTS.md',
  reportsCost: false,
  keyVariables: ['CURSOR_API_KEY'],
  baseUrlVariable: null,
  createParser: parseCursor,
  launch: ({ run, folder, model }) => ({
    args: [
      '--print',
      '--force',
      '--trust',
      '--output-format',
      'stream-json',
      ...(run.isSandboxed ? ['--sandbox', 'disabled'] : []),
      ...(model === undefined ? [] : ['--model', model]),
    ],
    env: { CURSOR_CONFIG_DIR: folder },
    files: {
      'cli-config.json': JSON.stringify({
        version: 1,
        editor: { vimMode: false },
        permissions: { allow: [], deny: ['WebFetch(*)'] },
      }),
    },
  }),
};
