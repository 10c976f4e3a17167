import { toString } from 'mdast-util-to-string';
import { isSameName } from './names.ts';
import type { Block } from './outline.ts';
import type { Page, Table } from './parse-page.ts';

export function findTable(page: Page, heading: string): Table {
  const [match, second] = page.tables.filter((table) => isUnder(table, heading));
  if (!match) throw new Error(describeMissingTable(page, heading));
  if (second) {
    throw new Error(
      `Expected one table under the heading "${heading}", but found one on line ${match.line} and another on line ${second.line}. Give each its own heading.`,
    );
  }
  return match;
}

export function hasHeading(page: Page, heading: string): boolean {
  return findHeading(page, heading) !== undefined || page.tables.some((table) => isUnder(table, heading));
}

function isUnder(table: Table, heading: string): boolean {
  return table.heading !== null && isSameName(table.heading, heading);
}

function findHeading({ blocks }: Page, heading: string): Block | undefined {
  return blocks.find(({ node }) => node.type === 'heading' && isSameName(toString(node), heading));
}

function describeMissingTable(page: Page, heading: string): string {
  const found = page.tables
    .flatMap((table) => (table.heading === null ? [] : `"${table.heading}"`))
    .join(', ');
  const line = findHeading(page, heading)?.firstLine;
  const advice =
    line === undefined
      ? 'Check the spelling, or add the heading and its table.'
      : `The heading is on line ${line}. Its table needs a | --- | row directly under the header, with as many cells, and cannot be inside a list, a quote or a code block.`;
  return `Expected a table under the heading "${heading}", but the page has ${found ? `tables only under ${found}` : 'no table under any heading'}. ${advice}`;
}
