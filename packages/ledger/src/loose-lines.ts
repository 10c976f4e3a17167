import { isDelimiterRow, isHashHeading, splitCells, startsWithPipe } from './line-syntax.ts';
import { lineRange, textAt } from './lines.ts';
import { isVerbatim } from './outline.ts';
import { lastLineOf, type Page } from './parse-page.ts';

/** A line that has a pipe, and is in no table. */
export interface LooseLine {
  readonly line: number;
  readonly cells: readonly string[];
  readonly hasOuterPipe: boolean;
  readonly isDelimiter: boolean;
  /** False in a list, a quote or HTML, each of which takes in a row directly below it. */
  readonly isTopLevel: boolean;
}

/** The loose lines of the page, in runs of those that follow each other directly. */
export function findLooseRuns({ blocks, lines, tables }: Page): LooseLine[][] {
  const taken = new Set(tables.flatMap((table) => lineRange(table.line, lastLineOf(table))));
  const runs: LooseLine[][] = [];
  for (const block of blocks) {
    const { type } = block.node;
    if (type === 'code' || isVerbatim(block, lines)) continue;
    for (const line of lineRange(block.firstLine, block.lastLine)) {
      const text = textAt(lines, line);
      if (taken.has(line) || !text.includes('|') || isHashHeading(text)) continue;
      const loose = {
        line,
        cells: splitCells(text),
        hasOuterPipe: startsWithPipe(text),
        isDelimiter: isDelimiterRow(text),
        isTopLevel: type === 'paragraph' || type === 'heading' || type === 'table',
      };
      const run = runs.at(-1);
      if (run?.at(-1)?.line === line - 1) run.push(loose);
      else runs.push([loose]);
    }
  }
  return runs;
}
