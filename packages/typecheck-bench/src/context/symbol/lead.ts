import type { Node } from 'typescript/ast';

/** A piece of code that the failure may involve. */
export interface Lead {
  readonly node: Node;
  /** From 0 to 1: how closely the failure is tied to it. Each step away from the failure shares its weight out. */
  readonly weight: number;
  /** `type`: what gives it its type is shown and followed. `behaviour`: all of it is. `text`: all is shown, and nothing followed. */
  readonly reading: 'type' | 'behaviour' | 'text';
}

/** Many leads from one place count for less each, though not in proportion, since most are cheap to show. */
export function shareOut(nodes: readonly Node[], weight: number, reading: Lead['reading']): Lead[] {
  const distinct = [...new Set(nodes)];
  return distinct.map((node) => ({ node, weight: weight / Math.sqrt(distinct.length), reading }));
}
