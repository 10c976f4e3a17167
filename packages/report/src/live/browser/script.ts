import { FOLLOW_HELPERS, followServer } from './follow-server.ts';
import { PATCH_HELPERS, patchPage } from './patch-page.ts';

/**
 * The page's script is the text of compiled functions, so it is checked like other source and goes wherever the code is
 * bundled. Such a function may use only the browser's globals and the listed helpers of its own file, and may give no
 * name to a function inside it, since a compiler can wrap that in a call which the browser lacks.
 */
export const SCRIPT: string = [...PATCH_HELPERS, ...FOLLOW_HELPERS, `(${followServer})(${patchPage});`].join(
  '\n',
);
