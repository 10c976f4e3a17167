import type { LastAnswer, ToolCall } from './model-protocols.ts';

export const KEY = 'dummy-key-for-loopback';
export const TASK = '--first: build a "café" page with @acme/ui, for $5.\nKeep it short.';
export const GUIDE = 'GUIDE-MARK: import everything from @acme/ui and nothing else.';
/** In every file that must not reach the model. */
export const PLANTED = 'PLANTED-MARK';
export const COMMAND = `acme-docs 'Button' "size" >> ../look-ups.txt`;
export const ANSWER = 'export const answer = 42;\n';

interface Script {
  readonly spec: string;
  /** What the program expects after the host in a base URL. */
  readonly urlPath: string;
  /** Runs `COMMAND`, then writes `ANSWER` to the file, with the program's own tools. */
  readonly calls: (file: string) => ToolCall[];
}

export const SCRIPTS = {
  claude: {
    spec: 'claude:claude-sonnet-4-6',
    urlPath: '',
    calls: (file) => [
      { name: 'Bash', input: { command: COMMAND } },
      { name: 'Write', input: { file_path: file, content: ANSWER } },
    ],
  },
  codex: {
    spec: 'codex:gpt-6.3-astra',
    urlPath: '/v1',
    calls: (file) => [
      { name: 'exec', input: `await tools.exec_command(${JSON.stringify({ cmd: COMMAND })})` },
      {
        name: 'exec',
        input: `await tools.apply_patch(${JSON.stringify(`*** Begin Patch\n*** Add File: ${file}\n+${ANSWER}*** End Patch`)})`,
      },
    ],
  },
  gemini: {
    spec: 'gemini:gemini-2.5-pro',
    urlPath: '',
    calls: (file) => [
      { name: 'run_shell_command', input: { command: COMMAND } },
      { name: 'write_file', input: { file_path: file, content: ANSWER } },
    ],
  },
  opencode: {
    spec: 'opencode:local/scripted',
    urlPath: '/v1',
    calls: (file) => [
      { name: 'bash', input: { command: COMMAND, description: 'Looks up Button' } },
      { name: 'write', input: { filePath: file, content: ANSWER } },
    ],
  },
} satisfies Record<string, Script>;

export interface Scenario {
  readonly driver: keyof typeof SCRIPTS;
  /** The status of every answer, or `refused` for a port that nothing listens on. */
  readonly failure?: number | 'refused';
  readonly maxCost?: number;
  readonly withoutTools?: boolean;
  /** The model makes its first call over and over. */
  readonly isLooping?: boolean;
  /** The answer after the last call reaches the token limit, is blocked, or breaks off. */
  readonly lastAnswer?: LastAnswer;
  /** In place of the script's own. */
  readonly spec?: string;
  readonly sandbox?: 'required' | 'off';
}
