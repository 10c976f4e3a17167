import { escapeText } from './cell.ts';
import { formatEmptyTable } from './create-table.ts';
import { matchHeadings, splitMarks, type Heading } from './headings.ts';
import { isDelimiterRow } from './line-syntax.ts';
import { isBlank, joinLines, lineRange, textAt } from './lines.ts';
import { isSameName } from './names.ts';
import { isVerbatim, type Block } from './outline.ts';
import { headingAbove, type Page } from './parse-page.ts';

/** These close a section or belong to the next, as an anchor does, so a new table goes above them. */
const TRAILING = new Set(['thematicBreak', 'definition', 'footnoteDefinition', 'html']);

/** The page's text with an empty table under the heading, which is added at the end if it is missing. */
export function startTable(page: Page, name: string, columns: readonly string[]): string {
  const table = formatEmptyTable(
    columns.filter((column, index) => columns.findIndex((other) => isSameName(other, column)) === index),
  );
  const [heading, second] = matchHeadings(page.headings, name);
  if (!heading) return insertBlock(page, page.lines.length, `${formatHeading(name)}\n\n${table}`);
  if (second) {
    throw new Error(
      `Expected one heading "${name}" to start the table under, but found one on line ${heading.line} and another on line ${second.line}. Rename one of them.`,
    );
  }

  const section = page.blocks.filter(({ lastLine }) => headingAbove(page, lastLine + 1) === heading);
  assertNoRows(page, heading, section);
  const last = section.findLast(({ node }) => !TRAILING.has(node.type));
  return insertBlock(page, last?.lastLine ?? heading.line, table);
}

function formatHeading(name: string): string {
  const { marks = '##', title } = splitMarks(name);
  return `${marks} ${escapeText(title)}`;
}

/** A new table beside a broken or nested one would split the history in two. */
function assertNoRows({ lines }: Page, heading: Heading, section: readonly Block[]): void {
  const line = section
    .filter((block) => !isVerbatim(block, lines))
    .flatMap(({ firstLine, lastLine }) => lineRange(Math.max(firstLine, heading.line + 1), lastLine))
    .find((each) => {
      const text = textAt(lines, each).replace(/^[\s>]+/, '');
      return text.startsWith('|') || isDelimiterRow(text);
    });
  if (line === undefined) return;
  throw new Error(
    `Expected a table or none under "${heading.text}", but line ${line} looks like part of one that cannot be read. The heading is on line ${heading.line}. Its table needs a | --- | row directly under the header, with as many cells, and cannot be inside a list, a quote or a code block.`,
  );
}

function insertBlock({ byteOrderMark, lines }: Page, afterLine: number, block: string): string {
  const [above, below] = [lines.slice(0, afterLine), lines.slice(afterLine)];
  const last = above.at(-1);
  const gapAbove = (last?.ending === '' ? '\n' : '') + (last && !isBlank(last.text) ? '\n' : '');
  const gapBelow = isBlank(textAt(below, 1)) ? '' : '\n';
  const added = (gapAbove + block + gapBelow).replaceAll('\n', lines[0]?.ending || '\n');
  return byteOrderMark + joinLines(above) + added + joinLines(below);
}
