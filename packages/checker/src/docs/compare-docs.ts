import { formatSignature, type Finding } from '@vibegate/signature';
import { remark } from 'remark';
import remarkGfm from 'remark-gfm';
import type { Checker, Type } from 'typescript/async';
import { checkExamples, checkImports, type DocsPage } from './documented-code.ts';
import { readDocumentedProps, type DocumentedProp } from './documented-props.ts';
import type { PropFault } from '../code/element-faults.ts';
import { withComponentProps } from '../library/library-api.ts';
import { isKnown, requiredEverywhere, typesOfProp, type Shape } from '../library/props.ts';

/** A place where the docs contradict the types. */
export interface Drift {
  /** What an agent that followed the docs would get. */
  readonly signature: string;
  readonly reason: string;
  /** The docs' own words; null when the fault is something they leave out. */
  readonly quote: string | null;
}

export interface DocsComparison {
  readonly drifts: readonly Drift[];
  /** False when the page lists no props for this export, or it is not a component. Imports are always compared. */
  readonly comparedProps: boolean;
  /** False when no example on the page both parses and uses this export. */
  readonly comparedExamples: boolean;
}

const parser = remark().use(remarkGfm).freeze();

export async function compareDocs(page: DocsPage): Promise<DocsComparison> {
  const { compiler, subject, markdown } = page;
  const tree = parser.parse(markdown);
  const documented = readDocumentedProps(tree, markdown, subject.name);
  const propDrifts =
    documented &&
    (await withComponentProps(compiler, subject, (checker, shapes) =>
      compareProps(checker, shapes, subject.name, documented),
    ));
  const exampleErrors = await checkExamples(page, tree);
  const drifts = [
    ...(propDrifts ?? []),
    ...toDrifts(await checkImports(page), 'The docs show an import that does not exist.'),
    ...toDrifts(exampleErrors ?? [], 'An example in the docs makes this same error.'),
  ];
  return {
    drifts: drifts.filter(
      ({ signature }, index) => drifts.findIndex((other) => other.signature === signature) === index,
    ),
    comparedProps: propDrifts !== null,
    comparedExamples: exampleErrors !== null,
  };
}

function toDrifts(findings: readonly Finding[], reason: string): Drift[] {
  return findings.map(({ signature, evidence }) => ({ signature, reason, quote: evidence }));
}

async function compareProps(
  checker: Checker,
  shapes: readonly Shape[],
  component: string,
  documented: readonly DocumentedProp[],
): Promise<Drift[]> {
  const drifts: Drift[] = [];
  const report = (kind: PropFault['kind'], prop: string, reason: string, quote: string | null): void => {
    drifts.push({ signature: formatSignature({ kind, component, prop }), reason, quote });
  };

  for (const prop of requiredEverywhere(shapes)) {
    const entry = documented.find(({ name }) => name === prop);
    if (entry?.isRequired) continue;
    const fault = entry ? 'show it as optional' : 'leave it out';
    report(
      'missing-prop',
      prop,
      `The types require \`${prop}\`, but the docs ${fault}.`,
      entry?.quote ?? null,
    );
  }
  for (const { name, type, quote } of documented) {
    if (!isKnown(shapes, name)) {
      report('unknown-prop', name, `The docs list \`${name}\`, which the types do not have.`, quote);
      continue;
    }
    const rejected = await findRejectedValues(checker, await typesOfProp(checker, shapes, name), type ?? '');
    if (rejected.length > 0) {
      report(
        'bad-prop-value',
        name,
        `The docs offer \`${rejected.join(' | ')}\` for \`${name}\`, which the types reject.`,
        quote,
      );
    }
  }
  return drifts;
}

/** Only unions of literals and primitives are compared: a named type in the docs cannot be resolved from the page. */
async function findRejectedValues(
  checker: Checker,
  accepted: readonly Type[],
  documentedType: string,
): Promise<string[]> {
  if (accepted.length === 0 || /[(){}<>[\]]/.test(documentedType)) return [];
  const constraints = await Promise.all(
    accepted.map(async (type) => (await checker.getBaseConstraintOfType(type)) ?? type),
  );
  const rejected: string[] = [];
  for (const member of documentedType.match(/'[^']*'|"[^"]*"|[^|,\s][^|,]*/g)?.map((each) => each.trim()) ??
    []) {
    const type = await plainType(checker, member);
    if (!type) continue;
    const verdicts = await Promise.all(constraints.map((target) => checker.isTypeAssignableTo(type, target)));
    if (!verdicts.includes(true)) rejected.push(member);
  }
  return rejected;
}

async function plainType(checker: Checker, text: string): Promise<Type | undefined> {
  if (/^(?:'[^']*'|"[^"]*")$/.test(text)) return checker.getStringLiteralType(text.slice(1, -1));
  if (/^-?\d+(\.\d+)?$/.test(text)) return checker.getNumberLiteralType(Number(text));
  if (text === 'string') return checker.getStringType();
  if (text === 'number') return checker.getNumberType();
  // Overloads often split a flag into its two values, so `true` stands for it.
  return text === 'boolean' || text === 'true' ? checker.getTrueType() : undefined;
}
