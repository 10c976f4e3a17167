import type { Audit } from '@vibegate/checker';
import type { LibraryAudit } from '@vibegate/debugger';
import { count, joinSections, shorten, titled } from '../cli/format-text.ts';

const PASSED_OVER: Record<Audit['passedOver'][number]['kind'], (amount: number) => string> = {
  sketch: (amount) => `${count(amount, 'code block')} that did not parse, or had a placeholder`,
  counterexample: (amount) => `${count(amount, 'code block')} shown as wrong on purpose`,
  unrelated: (amount) => `${count(amount, 'code block')} with nothing that could be traced to the library`,
  heading: (amount) => `${count(amount, 'API heading')} whose owner could not be told`,
  option: (amount) => `${count(amount, 'name')} in a list of options that may belong to some other type`,
  history: (amount) => `${count(amount, 'page')} about other versions, such as a changelog`,
  doubt: (amount) =>
    `${count(amount, 'compiler error')} that a plugin, or the code around an example, could explain`,
};

export function formatAudit(audit: LibraryAudit): string {
  const { library, types, drifts, compared, unread } = audit;
  const { pages, components, props, imports, examples, headings, options } = compared;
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
      `${drifts.length === 0 ? 'No drifts' : count(drifts.length, 'drift')} in ${count(pages, 'page')}, against the types of ${library}${types === undefined ? '' : ` in ${types}`}.`,
      `Compared ${count(examples, 'example')}, ${count(imports, 'import')}, ${count(headings, 'API heading')}, ${count(options, 'listed option')} and ${count(props, 'prop')} of ${count(components.length, 'component')}.`,
      ...formatNotCompared(audit),
    ],
  ]);
}

export function formatNotCompared({ passedOver, missingTypes }: Audit): string[] {
  return titled(`Not compared${passedOver.length > 0 ? ' (--json gives each place)' : ''}:`, [
    ...Object.entries(PASSED_OVER).flatMap(([kind, describe]) => {
      const amount = passedOver.filter((each) => each.kind === kind).length;
      return amount > 0 ? describe(amount) : [];
    }),
    ...(missingTypes.length > 0
      ? [
          `whatever rests on the types of ${shorten(missingTypes.join(', '))}, which are missing: install them (Node's are in @types/node)`,
        ]
      : []),
    'prose, the types and defaults in lists of options, and what the code does when it runs',
  ]);
}
