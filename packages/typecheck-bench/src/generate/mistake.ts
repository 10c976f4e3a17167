import type { Node } from 'typescript/ast';
import type { Edit } from './edit.ts';

/** One way of going wrong at one place. */
export interface Mistake {
  /** The name whose declaration or use goes wrong. */
  readonly subject: string;
  /** The seed picks one. */
  readonly edits: readonly Edit[];
}

/** By the name of each kind of mistake, how it would be made at a node, if it can be. */
export type MistakeKinds = Readonly<Record<string, (node: Node) => Mistake | undefined>>;
