import { isBuiltin } from 'node:module';
import type { Audit } from '@vibegate/checker';
import type { LibraryAudit } from '@vibegate/debugger';
import { count, joinSections, shorten, titled } from '../cli/format-text.ts';

const PASSED_OVER: Record<Audit['passedOver'][number]['kind'], (amount: number) => string> = {
  sketch: (amount) => `${count(amount, 'code block')} that did not parse, or had a placeholder`,
  counterexample: (amount) =>
    `${count(amount, 'code block')} shown as wrong on purpose, or as another version's`,
  unrelated: (amount) => `${count(amount, 'code block')} with nothing that could be traced to the library`,
  heading: (amount) => `${count(amount, 'API heading')} whose owner could not be told`,
  option: (amount) => `${count(amount, 'name')} in a list of options that may belong to some other type`,
  history: (amount) => `${count(amount, 'page')} about other versions, such as a changelog`,
  unbuilt: (amount) => `${count(amount, 'import')} of a path that only a build can confirm`,
  doubt: (amount) =>
    `${count(amount, 'compiler error')} that a plugin, or the code around an example, could explain`,
};

export function formatAudit(audit: LibraryAudit): string {
  const { library, types, isUnbuilt, drifts, compared, unread } = audit;
  const place = types === undefined ? '' : ` in ${types}${isUnbuilt ? ', since it is not built' : ''}`;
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
      `${drifts.length === 0 ? 'No drifts' : count(drifts.length, 'drift')} in ${count(compared.pages, 'page')}, against the types of ${library}${place}.`,
      `Compared ${new Intl.ListFormat('en-GB').format(listCompared(audit)) || 'nothing'}.`,
      ...formatNotCompared(audit),
    ],
  ]);
}

/** Each kind of claim that was compared, with its count. */
export function listCompared({ compared }: Audit): string[] {
  const { examples, imports, headings, options, props, components } = compared;
  const amounts = { example: examples, import: imports, 'API heading': headings, 'listed option': options };
  return [
    ...Object.entries(amounts).flatMap(([noun, amount]) => (amount > 0 ? count(amount, noun) : [])),
    ...(components.length > 0 ? [`${count(props, 'prop')} of ${count(components.length, 'component')}`] : []),
  ];
}

export function formatNotCompared({ passedOver, missingTypes }: Audit): string[] {
  return titled(`Not compared${passedOver.length > 0 ? ' (--json gives each place)' : ''}:`, [
    ...Object.entries(PASSED_OVER).flatMap(([kind, describe]) => {
      const amount = passedOver.filter((each) => each.kind === kind).length;
      return amount > 0 ? describe(amount) : [];
    }),
    ...describeMissing(missingTypes),
    'prose, the types and defaults in lists of options, and what the code does when it runs',
  ]);
}

function describeMissing(modules: readonly string[]): string[] {
  const names = [...new Set(modules.map((name) => (isBuiltin(name) ? 'Node (@types/node)' : name)))];
  return names.length === 0
    ? []
    : [`whatever rests on types that are not installed: ${shorten(names.toSorted().join(', '))}`];
}
