import type * as ast from 'typescript/ast';
import type { Place } from '../syntax/tree.ts';

/** `token`: a name or a step on a scale. `colour` and `length`: hard-coded. `other`: no theme has a say, as in `flex`. */
export type ValueKind = 'token' | 'colour' | 'length' | 'other';

/** One choice about looks, counted once, where it is written. */
export interface Decision extends Place {
  /** A utility class, a prop, a property in a `style` attribute or in an object elsewhere, or a declaration in CSS. */
  readonly form: 'class' | 'prop' | 'inline' | 'object' | 'css';
  /** Such as `p-4`, `gap=2` or `padding: 8px`. */
  readonly text: string;
  readonly kind: ValueKind;
  readonly isImportant: boolean;
  /** Where it is in a script. A `.css` file has no nodes. */
  readonly node?: ast.Node;
}
