import type { TestStatus } from '@vibegate/validation-gate';
import { withNodeComments } from './node-test.ts';
import { fromNames, isFailure, ReportError, type ReportedTest } from './reported-test.ts';
import { readTapLines, type TapLine, type TapPoint } from './tap-lines.ts';

interface Leaf {
  readonly names: readonly string[];
  readonly status: TestStatus;
}

/** The test points at one depth that have not yet been handed to their parent. */
interface Level {
  readonly leaves: Leaf[];
  count: number;
  plan?: { readonly count: number; readonly line: number };
  openBlock?: TapPoint | undefined;
}

// tape's points are assertions, under a comment with the test's title. Its summary has this spacing.
const TAPE_SUMMARY = /^# pass {2}\d+\s*$/m;

export function parseTap(text: string): ReportedTest[] {
  const hasHeadings = TAPE_SUMMARY.test(text);
  return splitDocuments(readTapLines(text)).flatMap((lines) =>
    withNodeComments(
      leavesOfDocument(lines, hasHeadings).map(({ names, status }) => fromNames(names, status)),
      lines.flatMap(({ content }) => (content.kind === 'comment' ? [content.text] : [])),
    ),
  );
}

/** A loop over test files prints one document after another. */
function splitDocuments(lines: Iterable<TapLine>): TapLine[][] {
  const documents: TapLine[][] = [[]];
  for (const line of lines) {
    if (line.content.kind === 'version' && line.depth === 0) documents.push([line]);
    else documents.at(-1)?.push(line);
  }
  return documents.filter((document) =>
    document.some(({ content: { kind } }) => kind !== 'comment' && kind !== 'block-end'),
  );
}

function leavesOfDocument(lines: readonly TapLine[], hasHeadings: boolean): Leaf[] {
  const levels: Level[] = [];
  const levelAt = (depth: number): Level => (levels[depth] ??= { leaves: [], count: 0 });
  let heading: string[] = [];

  const finishPoint = (point: TapPoint, { depth, number }: TapLine): void => {
    const level = levelAt(depth);
    const [subtests, ...deeper] = levels.splice(depth + 1);
    if (deeper.length > 0 || subtests?.openBlock) throw unfinished(`before line ${number}`);
    if (subtests) checkPlan(subtests);
    level.count += 1;
    const title = point.title || `test ${level.count}`;
    // Vitest's flat reporter joins the file and the suites into the title.
    const names = [...heading, ...title.split(' > ')];
    for (const leaf of leavesOfPoint(names, point, subtests?.leaves ?? [])) level.leaves.push(leaf);
  };

  for (const line of lines) {
    const { content } = line;
    if (content.kind === 'comment' && hasHeadings) heading = [content.text];
    else if (content.kind === 'plan') setPlan(levelAt(line.depth), content.count, line.number);
    else if (content.kind === 'point') {
      if (levelAt(line.depth).openBlock) throw unfinished(`before line ${line.number}`);
      if (content.opensBlock) levelAt(line.depth).openBlock = content;
      else finishPoint(content, line);
    } else if (content.kind === 'block-end') {
      const point = levels[line.depth]?.openBlock;
      if (!point) continue;
      levelAt(line.depth).openBlock = undefined;
      finishPoint(point, line);
    }
  }

  const top = levelAt(0);
  if (top.openBlock || levels.length > 1) throw unfinished('at its end');
  if (!top.plan) {
    throw new ReportError(
      `has no plan (a line such as "1..${top.count}"), so the run may have stopped early. Run the tests again.`,
    );
  }
  checkPlan(top);
  return top.leaves;
}

/** A parent only sums up its subtests, so it is listed only if it failed by itself. */
function leavesOfPoint(names: readonly string[], point: TapPoint, subtests: readonly Leaf[]): Leaf[] {
  const { status, isSuite, hasOwnFailure } = point;
  if (subtests.length === 0) return [{ names, status: isSuite && status === 'passed' ? 'skipped' : status }];
  const leaves = subtests.map((leaf) => ({
    names: [...names, ...leaf.names],
    status: status === 'skipped' ? status : leaf.status,
  }));
  const failedByItself =
    status === 'failed' && (hasOwnFailure || !subtests.some((leaf) => isFailure(leaf.status)));
  return failedByItself ? [...leaves, { names, status: 'errored' }] : leaves;
}

function setPlan(level: Level, count: number, line: number): void {
  if (level.plan) {
    throw new ReportError(
      `has a plan on line ${level.plan.line} and another on line ${line}. Start each joined report with "TAP version 13".`,
    );
  }
  level.plan = { count, line };
}

function checkPlan({ plan, count }: Level): void {
  if (plan && plan.count !== count) {
    throw new ReportError(
      `plans ${plan.count} tests on line ${plan.line} but has ${count}. The run stopped early, or a test printed a line that reads as a result.`,
    );
  }
}

function unfinished(where: string): ReportError {
  return new ReportError(`has subtests that were never finished, ${where}. Run the tests again.`);
}
