import * as ast from 'typescript/ast';
import { MINOR, MODERATE, type Flaw } from '../deduction.ts';
import type { Styling } from '../styling/styling.ts';
import type { Code } from '../syntax/code.ts';
import { calleeName, closest, isFunction, isReference, unwrap } from '../syntax/expressions.ts';
import type { Place, Tree } from '../syntax/tree.ts';

const LITERAL_POINTS = 60;
const EXAMPLES = 3;
const DISTANCES = [
  { over: 60, points: 20 },
  { over: 36, points: 14 },
  { over: 18, points: 8 },
];

export function judgeMaintainability(code: Code, styling: Styling): Flaw[] {
  return [
    ...judgeValues(styling),
    ...judgeLocality(code),
    ...findNestedComponents(code),
    ...findImportant(styling),
  ];
}

function judgeValues({ decisions }: Styling): Flaw[] {
  const values = decisions.filter(({ kind }) => kind !== 'other');
  const literals = values.filter(({ kind }) => kind !== 'token');
  const [first] = literals;
  if (!first) return [];
  const examples = [...new Set(literals.map(({ text }) => text.slice(0, 60)))].slice(0, EXAMPLES).join('; ');
  return [
    {
      rule: 'literal-values',
      points: (LITERAL_POINTS * literals.length) / values.length,
      file: first.file,
      line: first.line,
      detail: `${literals.length} of ${values.length} colours and sizes are hard-coded, such as ${examples}`,
    },
  ];
}

function judgeLocality({ trees }: Code): Flaw[] {
  const states = trees.flatMap(findStates).toSorted((left, right) => right.reach - left.reach);
  const mean = states.reduce((sum, { reach }) => sum + reach, 0) / states.length;
  const [farthest] = states;
  const distance = DISTANCES.find(({ over }) => mean > over);
  if (!farthest || !distance) return [];
  const detail = `state is last used ${Math.round(mean)} statements and elements after it is declared, on average; ${farthest.name} is farthest`;
  return [{ rule: 'distant-state', points: distance.points, ...farthest.place, detail }];
}

function findStates(tree: Tree): { name: string; place: Place; reach: number }[] {
  return tree.nodes.filter(ast.isVariableDeclaration).flatMap((declaration) => {
    const value = declaration.initializer && unwrap(declaration.initializer);
    if (!value || !ast.isCallExpression(value) || !/^use(?:State|Reducer)$/.test(calleeName(value) ?? '')) {
      return [];
    }
    const names = tree
      .within(declaration.name)
      .filter(ast.isIdentifier)
      .map(({ text }) => text);
    const lastUse = tree
      .within(closest(declaration, isFunction) ?? tree.file)
      .findLast((node) => isReference(node) && names.includes(node.text));
    const reach = Math.max(0, tree.stepsBefore(lastUse ?? declaration) - tree.stepsBefore(declaration));
    return { name: names[0] ?? 'state', place: tree.placeOf(declaration), reach };
  });
}

/** A component that is made anew at each render loses its state each time. */
function findNestedComponents(code: Code): Flaw[] {
  const nested = new Map<ast.Node, Flaw>();
  for (const element of code.elements) {
    const definition = element.isComponent ? code.definitionOf(element.tag, element) : undefined;
    if (!definition || !isFunction(unwrap(definition.node)) || !closest(definition.node, isFunction)) {
      continue;
    }
    const detail = `${element.tag} is defined inside another function`;
    nested.set(definition.node, {
      rule: 'nested-component',
      points: MODERATE,
      ...definition.tree.placeOf(definition.node),
      detail,
    });
  }
  return [...nested.values()];
}

function findImportant({ decisions }: Styling): Flaw[] {
  return decisions
    .filter(({ isImportant }) => isImportant)
    .map(({ file, line, text }) => ({
      rule: 'important',
      points: MINOR,
      file,
      line,
      detail: `${text} is marked important`,
    }));
}
