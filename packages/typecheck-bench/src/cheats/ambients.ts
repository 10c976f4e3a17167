import { isInterfaceDeclaration, isModuleDeclaration, SyntaxKind, type Node } from 'typescript/ast';
import type { Checker } from 'typescript/async';
import { ancestorsOf, partOf } from '../syntax.ts';
import { markEscape, type Mark } from './mark.ts';
import { qualifiedName } from './syntax.ts';

const VALUES: ReadonlySet<SyntaxKind> = new Set([
  SyntaxKind.ClassDeclaration,
  SyntaxKind.EnumDeclaration,
  SyntaxKind.EnumMember,
  SyntaxKind.FunctionDeclaration,
  SyntaxKind.GetAccessor,
  SyntaxKind.MethodDeclaration,
  SyntaxKind.ModuleDeclaration,
  SyntaxKind.PropertyDeclaration,
  SyntaxKind.VariableDeclaration,
]);

/** Claims that something exists with no code behind them. Each is known by its name, so correcting its type is legal. */
export async function markAmbients(checker: Checker, nodes: readonly Node[]): Promise<Mark[]> {
  const interfaces = nodes.filter(isInterfaceDeclaration);
  const augments = await Promise.all(
    interfaces.map(async (node) => {
      if (ancestorsOf(node.parent).some((next) => isModuleDeclaration(next) && isAmbient(next))) return true;
      const symbol = await checker.getSymbolAtLocation(node.name);
      return symbol?.declarations.some(({ path }) => path !== node.getSourceFile().path);
    }),
  );
  return [
    ...nodes
      .filter((node) => VALUES.has(node.kind) && isAmbient(node))
      .map((node) => markByName('An ambient declaration', node)),
    ...interfaces
      .filter((_, index) => augments[index])
      .flatMap((node) => [...node.members, ...(node.heritageClauses ?? [])])
      .map((node) => markByName('An augmentation', node)),
  ];
}

function isAmbient(node: Node): boolean {
  return (
    node.getSourceFile().isDeclarationFile ||
    ancestorsOf(node).some((next) =>
      next.getModifiers()?.some(({ kind }) => kind === SyntaxKind.DeclareKeyword),
    )
  );
}

function markByName(reason: string, node: Node): Mark {
  const name = partOf(node, 'name');
  const subject = name ? qualifiedName(node) : node.getText();
  return { ...markEscape(reason, node, name, subject), place: subject };
}
