import * as ast from 'typescript/ast';
import type { Follow } from '../styling/follow.ts';
import type { Located } from '../syntax/code.ts';
import { nameOf } from '../syntax/expressions.ts';
import type { Tree } from '../syntax/tree.ts';

export interface Property {
  readonly name: string;
  readonly value: Located;
  readonly at: Located;
}

/** The properties of the objects that an expression may stand for, spreads included. */
export function propertiesOf(start: Located, follow: Follow): Property[] {
  const objects = new Map<ast.Node, Tree>(follow(start).map(({ tree, node }) => [node, tree]));
  const properties: Property[] = [];
  for (const [object, tree] of objects) {
    for (const node of ast.isObjectLiteralExpression(object) ? object.properties : []) {
      if (ast.isSpreadAssignment(node)) {
        for (const each of follow({ tree, node: node.expression })) objects.set(each.node, each.tree);
      } else {
        const value = ast.isPropertyAssignment(node) ? node.initializer : node.name;
        properties.push({ name: nameOf(node) ?? '', value: { tree, node: value }, at: { tree, node } });
      }
    }
  }
  return properties;
}

export function isWithin(inner: Located, outer: Located): boolean {
  return inner.tree === outer.tree && outer.node.pos <= inner.node.pos && inner.node.end <= outer.node.end;
}
