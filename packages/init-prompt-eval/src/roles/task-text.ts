import type { Environment } from '@vibegate/runner/internal';

/** The same limits bind every role. It names the docs and does not urge their use, which is the guide's job. */
export function ruleList(
  { docsCommand, docsFolder }: Pick<Environment, 'docsCommand' | 'docsFolder'>,
  own: readonly (string | false)[],
): string {
  return [
    ...own,
    docsCommand !== null && `The library's docs command is \`${docsCommand}\`.`,
    docsFolder !== null && `The library's docs are the files under \`${docsFolder}/\`.`,
    'Do not open or search the files under `node_modules`, and do not use the network.',
    'Do not install anything, and do not run a compiler, bundler or linter.',
  ]
    .flatMap((rule) => (rule ? `- ${rule}` : []))
    .join('\n');
}
