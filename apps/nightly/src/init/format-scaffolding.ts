import type { Scaffolding } from '@vibegate/scaffold';
import { count, joinSections, titled } from '../cli/format-text.ts';

export function formatScaffolding(
  { root, config, found, files, notes, next }: Scaffolding,
  dryRun: boolean,
): string {
  const created = files.filter(({ action }) => action === 'create');
  const kept = files.filter(({ action }) => action === 'keep').map(({ path }) => path);
  const facts = [
    `Docs    ${found.docs.length > 0 ? count(found.docs.length, 'page') : 'none'}`,
    `Build   ${found.build ?? 'none'}`,
    `Agent   ${found.agent}`,
  ];
  const place = found.directory === '.' ? '' : ` in ${found.directory}`;
  const steps = next.flatMap(({ command, purpose }, index) => [
    `${index + 1}. ${purpose}`,
    ...(command === null ? [] : [`     ${command}`]),
  ]);
  return joinSections([
    ...(dryRun
      ? created.map(({ path, text = '' }) =>
          titled(
            `${path}:`,
            text
              .trimEnd()
              .split('\n')
              .map((line) => `| ${line}`.trimEnd()),
          ),
        )
      : []),
    kept.includes(config)
      ? []
      : titled(
          `Found ${found.package}${found.isReact ? ', a React library,' : ''}${place} on ${found.branch}:`,
          facts,
        ),
    titled(
      `${dryRun ? 'Would write' : 'Wrote'}, in ${root}:`,
      created.map(({ path }) => path),
    ),
    titled(created.length > 0 ? 'Kept as they are:' : 'Nothing to write. Kept as they are:', kept),
    titled(
      'Notes:',
      notes.map((note) => `- ${note}`),
    ),
    dryRun ? ['This was a dry run: nothing was written.'] : titled('Next:', steps),
  ]);
}
