import type { ChildNode, Container, Root } from 'postcss';
import type { Place } from '../syntax/tree.ts';
import type { Decision } from './decision.ts';
import { classifyValue, describeClass } from './values.ts';

export interface Sheet {
  /** The decisions of each rule. */
  readonly blocks: readonly (readonly Decision[])[];
  readonly classNames: readonly string[];
}

/** Reads CSS as a browser would, past any mistake. `start` is where its first line is. */
export async function readSheet(css: string, start: Place & Pick<Decision, 'node'>): Promise<Sheet> {
  const containers: Container[] = [await parseCss(css)];
  const classNames: string[] = [];
  const blocks: Decision[][] = [];
  for (const container of containers) {
    const block: Decision[] = [];
    for (const child of container.nodes ?? []) {
      const line = start.line + (child.source?.start?.line ?? 1) - 1;
      for (const decision of decisionsOf(child)) block.push({ ...start, line, ...decision });
      if (child.type === 'rule' || child.type === 'atrule') containers.push(child);
      if (child.type !== 'rule') continue;
      for (const [, name = ''] of child.selector.matchAll(/\.([a-z_-][\w-]*)/gi)) classNames.push(name);
    }
    blocks.push(block);
  }
  return { blocks, classNames };
}

export async function parseCss(css: string): Promise<Root> {
  // Loading the parser takes longer than scoring a page that has no CSS.
  const { default: parse } = await import('postcss-safe-parser');
  // Otherwise a comment could name a source map, which the parser would read from disk.
  return parse(css, { map: { prev: false } }) as Root;
}

function decisionsOf(node: ChildNode): Omit<Decision, keyof Place>[] {
  if (node.type === 'atrule' && node.name === 'apply') {
    return node.params.split(/\s+/).map((text) => ({ form: 'css', ...describeClass(text) }));
  }
  if (node.type !== 'decl') return [];
  const value = node.value.replaceAll(/\s+/g, ' ').trim();
  const kind = node.prop === 'content' ? 'other' : classifyValue(node.prop, value, false);
  return [{ form: 'css', text: `${node.prop}: ${value}`, kind, isImportant: Boolean(node.important) }];
}
