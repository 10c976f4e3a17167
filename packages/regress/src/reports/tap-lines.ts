import type { TestStatus } from '@vibegate/validation-gate';
import { MOST_ITEMS, NESTING_LIMIT, ReportError } from './reported-test.ts';

export interface TapPoint {
  readonly kind: 'point';
  readonly title: string;
  readonly status: TestStatus;
  /** Its subtests follow it in braces, as Vitest writes them. Otherwise they come before it. */
  readonly opensBlock: boolean;
  /** From node:test's details: it is a `describe` block, or it failed in its own body or hook. */
  readonly isSuite?: boolean;
  readonly hasOwnFailure?: boolean;
}

type TapContent =
  | TapPoint
  | { readonly kind: 'plan'; readonly count: number }
  | { readonly kind: 'comment'; readonly text: string }
  | { readonly kind: 'version' | 'block-end' };

export interface TapLine {
  readonly content: TapContent;
  readonly depth: number;
  readonly number: number;
}

const INDENT = 4;
const POINT = /^(not )?ok(?: +\d+)?(?: +-)?(?: (.*))?$/s;
const PLAN = /^1\.\.(\d+)(?:\s*#.*)?$/s;
const PASSED_ON_FAILURE = /subtestsFailed|cancelledByParent/;
const DIRECTIVE = /(?:^|\s)#\s*(?:(skip|todo\b)|time=)/i;

/** The lines that mean something, without the YAML blocks and whatever else the tests printed. */
export function* readTapLines(text: string): Generator<TapLine> {
  const lines = text.split(/\r\n?|\n/, MOST_ITEMS + 2).map((line) => line.trimEnd());
  if (lines.length > MOST_ITEMS + 1) {
    throw new ReportError(
      `has more than ${MOST_ITEMS} lines. Split the suite, or leave the tests' own output out.`,
    );
  }
  for (let index = 0; index < lines.length; index += 1) {
    const line = lines[index] ?? '';
    const indent = indentOf(line);
    if (indent % INDENT !== 0) continue;
    const number = index + 1;
    const next = lines[number] ?? '';
    const nextIsYaml = next.trimStart() === '---' && indentOf(next) > indent;
    const content = parseLine(line.slice(indent), number, !nextIsYaml && indentOf(next) === indent + INDENT);
    if (!content) continue;
    if (content.kind !== 'comment' && indent / INDENT > NESTING_LIMIT) {
      throw new ReportError(`nests subtests more than ${NESTING_LIMIT} deep on line ${number}.`);
    }
    if (content.kind !== 'point' || !nextIsYaml) {
      yield { content, depth: indent / INDENT, number };
      continue;
    }
    const margin = next.slice(0, -3);
    index = lines.indexOf(`${margin}...`, number);
    if (index < 0) {
      throw new ReportError(`ends inside the details that start on line ${number + 1}. Run the tests again.`);
    }
    yield {
      content: withDetails(content, lines.slice(number, index), margin),
      depth: indent / INDENT,
      number,
    };
  }
}

function withDetails(point: TapPoint, details: readonly string[], margin: string): TapPoint {
  if (point.status === 'passed' && !details.some((line) => line.endsWith("'suite'"))) return point;
  const failureType = details.find((line) => line.startsWith(`${margin}failureType: `));
  return {
    ...point,
    isSuite: details.includes(`${margin}type: 'suite'`),
    hasOwnFailure: failureType !== undefined && !PASSED_ON_FAILURE.test(failureType),
  };
}

function parseLine(line: string, number: number, isNextNested: boolean): TapContent | undefined {
  if (/^bail out!/i.test(line)) {
    throw new ReportError(
      `is from a run that gave up on line ${number} (${line.slice(0, 200)}). Mend that, and run the tests again.`,
    );
  }
  if (line === '}') return { kind: 'block-end' };
  if (line.startsWith('#')) return { kind: 'comment', text: line.slice(1).trim() };
  if (line.startsWith('TAP version ')) return { kind: 'version' };
  const plan = PLAN.exec(line);
  if (plan) return { kind: 'plan', count: Number(plan[1]) };

  const opensBlock = isNextNested && line.endsWith(' {');
  const point = POINT.exec(opensBlock ? line.slice(0, -2) : line);
  if (!point) return undefined;
  const [, not, description = ''] = point;
  const directive = DIRECTIVE.exec(description);
  return {
    kind: 'point',
    title: description
      .slice(0, directive?.index)
      .trim()
      .replaceAll(/\\([\\#])/g, '$1'),
    status: directive?.[1] ? 'skipped' : not ? 'failed' : 'passed',
    opensBlock,
  };
}

function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}
