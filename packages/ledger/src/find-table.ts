import { matchHeadings, matchLoosely, type Heading } from './headings.ts';
import { headingAbove, type Page, type Table } from './parse-page.ts';

export function findTable(page: Page, heading: string): Table {
  const [match, second] = findTables(page, heading);
  if (!match) throw new Error(describeMissingTable(page, heading));
  if (second) {
    throw new Error(
      `Expected one table under the heading "${heading}", but found one on line ${match.line} and another on line ${second.line}. Give each its own heading.`,
    );
  }
  return match;
}

export function findTables(page: Page, name: string): Table[] {
  const headings = matchHeadings(page.headings, name);
  const tables = tablesUnder(page, headings);
  if (tables.length > 0) return tables;
  // A page titled "Scores" may keep its table under "📊 Scores".
  const nested = matchLoosely(page.headings, name).filter((inner) =>
    headings.some(
      (outer) =>
        outer === page.headings.findLast(({ line, depth }) => line < inner.line && depth < inner.depth),
    ),
  );
  return tablesUnder(page, nested);
}

function tablesUnder(page: Page, headings: readonly (Heading | undefined)[]): Table[] {
  return page.tables.filter(({ line }) => headings.includes(headingAbove(page, line)));
}

function describeMissingTable(page: Page, heading: string): string {
  const found = page.tables
    .flatMap((table) => (table.heading === null ? [] : `"${table.heading}"`))
    .join(', ');
  const line = matchHeadings(page.headings, heading)[0]?.line;
  const advice =
    line === undefined
      ? 'Check the spelling, or add the heading and its table.'
      : `The heading is on line ${line}. Its table needs a | --- | row directly under the header, with as many cells, and cannot be inside a list, a quote or a code block.`;
  return `Expected a table under the heading "${heading}", but the page has ${found ? `tables only under ${found}` : 'no table under any heading'}. ${advice}`;
}
