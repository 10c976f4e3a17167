import { openChecker, type Audit } from '@vibegate/checker';
import { auditLibrary, type DocsPlaces } from '@vibegate/debugger';
import type { Output } from '../output.ts';
import { count, joinSections, shorten, titled } from '../format-text.ts';
import type { ProjectOptions } from './project-options.ts';

export type AuditOptions = ProjectOptions & DocsPlaces;

export async function auditCommand(options: AuditOptions, output: Output): Promise<void> {
  await using checker = await openChecker(options);
  const audit = await auditLibrary(checker, options);
  if (!audit) {
    throw new Error(
      `The package ${options.library} ships no docs. Say where they are, with --docs or --docs-command.`,
    );
  }
  const { drifts, compared, unread } = audit;
  if (
    drifts.length + unread.length + compared.components.length + compared.imports + compared.examples ===
    0
  ) {
    throw new Error(
      `Nothing could be compared: the ${count(compared.pages, 'page')} read had no props, import or example of ${options.library}.`,
    );
  }
  output.result(
    audit,
    format(audit),
    unread.length > 0 ? 'couldNotWork' : drifts.length > 0 ? 'found' : 'done',
  );
}

function format({ drifts, compared, unread }: Audit): string {
  const { pages, components, props, imports, examples, skippedExamples } = compared;
  return joinSections([
    drifts.flatMap(({ source, signature, reason, quote }) => [
      `${source}  ${signature}`,
      `    ${reason}`,
      ...(quote === null ? [] : [`    > ${shorten(quote)}`]),
    ]),
    titled(
      'Could not be read:',
      unread.map(({ file, reason }) => `${file}: ${reason}`),
    ),
    [
      `${drifts.length === 0 ? 'No drifts' : count(drifts.length, 'drift')} in ${count(pages, 'page')}.`,
      `Compared ${count(props, 'prop')} of ${count(components.length, 'component')}, ${count(imports, 'import')} and ${count(examples, 'example')}.`,
      ...(skippedExamples > 0
        ? [
            `Passed over ${count(skippedExamples, 'example')}: sketches, mistakes shown on purpose, or code that does not use the library.`,
          ]
        : []),
    ],
  ]);
}
