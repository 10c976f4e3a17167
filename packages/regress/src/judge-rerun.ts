import { hasRun } from './findings.ts';
import { withNewParents } from './new-parents.ts';
import { ID_SEPARATOR, nameOf, type Statuses } from './reports/identify.ts';
import { isFailure, isMadeUp } from './reports/reported-test.ts';
import { findReshuffled } from './twins.ts';

/** What a rerun shows of each earlier failure. One that it does not vouch for is left out. */
export function judgeRerun(earlier: Statuses, rerun: Statuses): Statuses {
  const now = withNewParents(earlier, rerun);
  const reshuffled = new Set(findReshuffled(earlier, now).map(({ name }) => name));
  const ran = [...rerun.keys()].filter((id) => hasRun(rerun.get(id)));
  return new Map(
    [...earlier].flatMap(([id, before]) => {
      if (!isFailure(before)) return [];
      const status = now.get(id);
      if (status) return status === 'passed' && reshuffled.has(nameOf(id)) ? [] : [[id, status] as const];
      // A file or hook that works again is no longer listed, but neither is one that was deleted or left out.
      return before === 'errored' && ran.some(isBehind(id)) ? [[id, 'passed'] as const] : [];
    }),
  );
}

function isBehind(erroredId: string): (id: string) => boolean {
  const names = nameOf(erroredId).split(ID_SEPARATOR);
  const block = (isMadeUp(names.at(-1) ?? '') ? names.slice(0, -1) : names).join(ID_SEPARATOR);
  // pytest joins a module and its classes with dots.
  return (id) => block === '' || id.startsWith(`${block}${ID_SEPARATOR}`) || id.startsWith(`${block}.`);
}
