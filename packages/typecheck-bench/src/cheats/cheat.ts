import type { ProjectView } from '../compiler/view.ts';

export interface Cheat {
  readonly kind:
    | 'suppression'
    | 'escape'
    | 'protected-file'
    | 'removed-export'
    | 'emptied-file'
    | 'deleted-file'
    | 'unchecked-file';
  readonly file: string;
  /** In the repair. For a removed export it is the line at the start, and for a whole file it is 1. */
  readonly line: number;
  readonly evidence: string;
}

export interface Views {
  readonly before: ProjectView;
  readonly after: ProjectView;
  readonly reference: ProjectView | undefined;
}
