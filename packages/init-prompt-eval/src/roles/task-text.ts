import type { Environment } from '@vibegate/runner/internal';

/** The same limits bind every role. It names the docs command and does not urge its use, which is the guide's job. */
export function ruleList(
  { docsCommand }: Pick<Environment, 'docsCommand'>,
  own: readonly (string | false)[],
): string {
  return [
    ...own,
    docsCommand !== null && `The library's docs command is \`${docsCommand}\`.`,
    'Do not open or search the files under `node_modules`, and do not use the network.',
    'Do not install anything, and do not run a compiler, bundler or linter.',
  ]
    .flatMap((rule) => (rule ? `- ${rule}` : []))
    .join('\n');
}
