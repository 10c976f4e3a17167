import type { Agent } from '@vibegate/agents';
import type { Prompt } from '@vibegate/results';
import type { Environment } from './environment.ts';
import type { Persona } from './settings.ts';

/**
 * All that a builder is told. A target supplies only names, so no target can be given other instructions. It is the
 * same before and after a fix.
 */
export function builderTask(
  { target, docsCommand, docsFolder }: Pick<Environment, 'target' | 'docsCommand' | 'docsFolder'>,
  { prompt }: Pick<Prompt, 'prompt'>,
  persona: Persona,
  { guideFile }: Pick<Agent, 'guideFile'>,
): string {
  const isInterface = target.entry.endsWith('.tsx');
  const personas: Readonly<Record<Persona, string>> = {
    naive: '',
    experienced: 'I know this stack well, so use what it offers and follow its conventions. ',
    adversarial: `I am used to other ${isInterface ? 'UI libraries' : 'libraries of this kind'}, and I expect this one to work the way they do. `,
  };
  const rules = [
    `Write the result in TypeScript, as the default export of \`${target.entry}\`. You may add files beside it.`,
    target.library
      ? `Build it with \`${target.library}\`, which is installed.`
      : `Use no ${isInterface ? 'component' : 'third-party'} library.`,
    // An agent that loads the guide by itself would otherwise get it twice.
    guideFile === undefined && `Read \`${target.guide}\` first, if it is there: it is the project's guide.`,
    docsCommand && `Look up the library's docs with \`${docsCommand}\`; \`--help\` says how.`,
    docsFolder && `Look up the library's docs in the files under \`${docsFolder}/\`.`,
    'Do not open or search the files under `node_modules`, and do not use the network.',
    'Do not install anything, and do not run a compiler, bundler or linter. Your first answer is the one that counts.',
  ];
  return `# Task

${personas[persona]}${prompt}

## Rules

${rules.flatMap((rule) => (rule ? `- ${rule}` : [])).join('\n')}
`;
}
