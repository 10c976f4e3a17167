import * as ast from 'typescript/ast';
import type { Flaw } from '../deduction.ts';
import type { Styling } from '../styling/styling.ts';
import type { Code } from '../syntax/code.ts';
import { isReference, nameOf } from '../syntax/expressions.ts';
import type { Tree } from '../syntax/tree.ts';
import { findCopies } from './duplication.ts';
import { countUnits, type Units } from './units.ts';

const OVERHEAD_POINTS = 40;
const DUPLICATION_POINTS = 30;
const FREE_DECISIONS = 3;
const POINTS_PER_DECISION = 3;
const UNUSED_POINTS = 5;

export function judgeEfficiency(code: Code, styling: Styling): Flaw[] {
  const units = countUnits(code, styling);
  return [
    ...judgeOverhead(code, styling, units),
    ...findCopies(code, styling, units).map(({ file, line, original, units: size }) => ({
      rule: 'duplication',
      points: (DUPLICATION_POINTS * size) / units.total,
      file,
      line,
      detail: `${size} of ${units.total} units repeat ${original.file}:${original.line}`,
    })),
    ...judgeDensity(code, styling),
    ...code.trees.flatMap(findUnusedImports),
  ];
}

function judgeOverhead({ trees }: Code, { decisions }: Styling, { declarations, total }: Units): Flaw[] {
  const [declaration] = declarations;
  const place =
    (declaration && trees.find(({ file }) => file === declaration.getSourceFile())?.placeOf(declaration)) ??
    decisions[0];
  if (!place) return [];
  const points = (OVERHEAD_POINTS * (decisions.length + declarations.size)) / total;
  const detail = `of ${total} units, ${decisions.length} are styling and ${declarations.size} are imports and types`;
  return [{ rule: 'overhead', points, file: place.file, line: place.line, detail }];
}

function judgeDensity({ elements }: Code, { decisions }: Styling): Flaw[] {
  const [first] = decisions;
  const excess = decisions.length / Math.max(1, elements.length) - FREE_DECISIONS;
  if (!first || excess <= 0) return [];
  const detail = `${decisions.length} styling decisions for ${elements.length} elements, over ${FREE_DECISIONS} each`;
  return [
    {
      rule: 'styling-density',
      points: POINTS_PER_DECISION * excess,
      file: first.file,
      line: first.line,
      detail,
    },
  ];
}

function findUnusedImports(tree: Tree): Flaw[] {
  // Older JSX settings need React in scope without naming it.
  const used = new Set(['React', ...tree.nodes.filter(isReference).map(({ text }) => text)]);
  return tree.nodes
    .filter((node) => ast.isImportSpecifier(node) || ast.isImportClause(node) || ast.isNamespaceImport(node))
    .flatMap((node) => {
      const name = nameOf(node);
      if (name === undefined || used.has(name)) return [];
      return {
        rule: 'unused-import',
        points: UNUSED_POINTS,
        ...tree.placeOf(node),
        detail: `${name} is never used`,
      };
    });
}
