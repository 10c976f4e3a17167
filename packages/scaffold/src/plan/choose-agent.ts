export interface AgentChoice {
  readonly spec: string;
  /** The variable that usually holds its key. */
  readonly key: string | undefined;
  /** The npm package of its program. */
  readonly npmPackage: string | undefined;
}

const PROGRAMS: Readonly<Record<string, Partial<AgentChoice>>> = {
  claude: { key: 'ANTHROPIC_API_KEY', npmPackage: '@anthropic-ai/claude-code' },
  codex: { key: 'OPENAI_API_KEY', npmPackage: '@openai/codex' },
  gemini: { key: 'GEMINI_API_KEY', npmPackage: '@google/gemini-cli' },
  cursor: { key: 'CURSOR_API_KEY' },
  opencode: { npmPackage: 'opencode-ai' },
};
const DRIVER =
  /^(?:(?:claude|codex|gemini|cursor|handoff)(?::|$)|(?:opencode|api):\s*[\w.-]+\/.|(?:command|replay):\s*\S)/;

/** opencode is never chosen unasked, since it needs a model's name. */
export function chooseAgent(wanted: string | undefined, installed: readonly string[]): AgentChoice {
  const spec = wanted ?? installed.find((driver) => DRIVER.test(driver)) ?? 'handoff';
  if (!DRIVER.test(spec)) {
    throw new Error(
      `Expected the agent to be claude, codex, gemini or cursor[:MODEL], opencode or api:PROVIDER/MODEL, command:COMMAND, handoff[:NAME] or replay:FOLDER, but it is "${spec}".`,
    );
  }
  const provider = /^(?:api|opencode):\s*([\w.-]+)\//.exec(spec)?.[1]?.replace(/^google$/, 'gemini');
  const { key, npmPackage } = PROGRAMS[spec.replace(/:.*/s, '')] ?? {};
  return {
    spec,
    npmPackage,
    key: provider ? `${provider.toUpperCase().replaceAll(/\W/g, '_')}_API_KEY` : key,
  };
}
