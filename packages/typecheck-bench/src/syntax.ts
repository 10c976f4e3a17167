import {
  isIdentifier,
  isPrivateIdentifier,
  type Identifier,
  type Node,
  type PrivateIdentifier,
} from 'typescript/ast';

export type Name = Identifier | PrivateIdentifier;

export function childrenOf(node: Node): Node[] {
  const children: Node[] = [];
  node.forEachChild((child) => void children.push(child));
  return children;
}

/** The node and everything in it, in the order of the text. */
export function descendantsOf(root: Node, enters: (node: Node) => boolean = () => true): Node[] {
  const found: Node[] = [];
  const visit = (node: Node): void => {
    found.push(node);
    if (node === root || enters(node)) node.forEachChild(visit);
  };
  visit(root);
  return found;
}

/** The node and what holds it, innermost first, without the file itself. */
export function ancestorsOf(node: Node): Node[] {
  return node.parent ? [node, ...ancestorsOf(node.parent)] : [];
}

export function isName(node: Node): node is Name {
  return isIdentifier(node) || isPrivateIdentifier(node);
}

export function namesIn(node: Node): Name[] {
  return descendantsOf(node).filter(isName);
}

/** Many kinds of node have these parts, and the syntax tree's types have no name for what they share. */
export function partOf(
  node: Node,
  part: 'body' | 'initializer' | 'label' | 'moduleSpecifier' | 'name' | 'propertyName' | 'tagName' | 'type',
): Node | undefined {
  return (node as Partial<Record<typeof part, Node>>)[part];
}

export function lineAt(node: Node, position: number): number {
  return node.getSourceFile().getLineAndCharacterOfPosition(position).line + 1;
}
