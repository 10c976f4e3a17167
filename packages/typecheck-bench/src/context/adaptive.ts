import type { Anchor } from '@vibegate/signature';
import {
  isExportDeclaration,
  isPropertyAccessExpression,
  isQualifiedName,
  type Node,
  type SourceFile,
} from 'typescript/ast';
import type { ProjectView } from '../compiler/view.ts';
import { followAliases } from './aliases.ts';
import { estimateTokens } from './estimate-tokens.ts';
import { toExcerpts, wholeFile, type Span } from './excerpt.ts';
import { resolveModule } from './modules.ts';
import { ancestorsOf, isName, lineAt, namesIn, partOf, type Name } from '../syntax.ts';

interface Limits {
  readonly files: number;
  readonly tokens: number;
}

/** Whole files: the anchor's, then those that it imports, then those that they import, as far as the limits allow. */
export async function adaptiveSpans(view: ProjectView, anchor: Anchor, limits: Limits): Promise<Span[]> {
  const sizeOf = (path: string): number => estimateTokens(toExcerpts(view, [wholeFile(path)]));
  const chosen = new Set([anchor.file]);
  let tokens = sizeOf(anchor.file);
  // A set's loop also visits what is added on the way, which makes this breadth first.
  for (const path of chosen) {
    if (chosen.size >= limits.files) break;
    const source = await view.parse(path);
    for (const needed of source
      ? await neededFiles(view, source, path === anchor.file ? anchor.line : 1)
      : []) {
      if (chosen.has(needed) || chosen.size >= limits.files || tokens + sizeOf(needed) > limits.tokens) {
        continue;
      }
      chosen.add(needed);
      tokens += sizeOf(needed);
    }
  }
  return [...chosen].map(wholeFile);
}

/** The files behind the names used nearest to the line come first, and a declaration comes before its re-exports. */
async function neededFiles(view: ProjectView, source: SourceFile, line: number): Promise<string[]> {
  const imported = new Set(
    source.statements
      .filter((node) => partOf(node, 'moduleSpecifier'))
      .flatMap(namesIn)
      .map(({ text }) => text),
  );
  const distance = (node: Node): number => Math.abs(lineAt(node, node.end) - line);
  const uses = namesIn(source)
    .filter(
      (name) =>
        imported.has(name.text) && (!ancestorsOf(name).some(isExportDeclaration) || distance(name) === 0),
    )
    .toSorted((one, other) => distance(one) - distance(other));
  const specifiers = source.imports.toSorted((one, other) => distance(one) - distance(other));
  const nodes = new Set([
    ...uses.flatMap((name) => [memberAfter(name), name, specifierOf(source, name)]),
    ...specifiers,
  ]);
  const files = await Promise.all(
    [...nodes]
      .filter((node) => node !== undefined)
      .map((node) => (isName(node) ? filesBehind(view, node) : resolveModule(view, node))),
  );
  return [...new Set(files.flat())].filter((path) => path !== undefined);
}

async function filesBehind(view: ProjectView, name: Name): Promise<(string | undefined)[]> {
  const chain = await followAliases(view.checker, await view.checker.getSymbolAtLocation(name));
  return chain.toReversed().flatMap(({ declarations }) => declarations.map(({ path }) => view.pathOf(path)));
}

/** For `import * as all`, it is `all.member` that says which file is needed. */
function memberAfter({ parent }: Name): Node | undefined {
  if (isQualifiedName(parent)) return parent.right;
  return isPropertyAccessExpression(parent) ? parent.name : undefined;
}

/** An import that is broken leads to no declaration, but its module is still needed. */
function specifierOf(source: SourceFile, { text }: Name): Node | undefined {
  const statement = source.statements.find(
    (node) => partOf(node, 'moduleSpecifier') && namesIn(node).some((name) => name.text === text),
  );
  return statement && partOf(statement, 'moduleSpecifier');
}
