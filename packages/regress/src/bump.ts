import { accountFor, type Account, type Sides } from './account.ts';
import { findCodePaths } from './code-paths.ts';
import { assertTestsRan, type Findings } from './findings.ts';
import { readReference, refreshPassCache, runEverything } from './full-run.ts';
import { describePart, labelId, type Part } from './running/parts.ts';
import { findRun } from './running/run-part.ts';
import type { RegressSettings } from './settings.ts';
import { changedPaths, takeSnapshot } from './snapshot.ts';
import { stateFolderOf, writeState } from './state.ts';

export interface BumpOptions {
  /** Why each new failure is acceptable, by test id. */
  readonly reasons?: Readonly<Record<string, string>> | undefined;
  /** For code that was removed or renamed together with its tests. */
  readonly allowCodeChanges?: boolean | undefined;
  readonly dryRun?: boolean | undefined;
}

export interface BumpResult extends Findings {
  readonly kind: 'bump';
  readonly verdict: 'accepted' | 'would-accept' | 'needs-reasons';
  readonly flaky: readonly string[];
  readonly account: Account;
  readonly separateAccount: Account | null;
  readonly reasons: readonly { readonly id: string; readonly reason: string }[];
  /** New failures that have no reason. */
  readonly unexplained: readonly string[];
  /** Ids that were given a reason and are not new failures. */
  readonly unusedReasons: readonly string[];
  readonly changedCode: readonly string[];
}

const LISTED_PATHS = 5;

/** Accounts for a change in the tests themselves, and accepts it if every new failure has a reason. */
export async function bump(settings: RegressSettings, options: BumpOptions = {}): Promise<BumpResult> {
  const reference = await readReference(settings);
  if (!reference) {
    throw new Error(
      `There is no pass cache in ${stateFolderOf(settings)}. Run a sweep before the tests change.`,
    );
  }
  const files = await takeSnapshot(settings);
  const changedCode = findCodePaths(
    settings,
    changedPaths(settings, reference.files, files),
    new Map([...reference.files, ...files]),
  );
  if (changedCode.length > 0 && !options.allowCodeChanges) throw codeChangedError(changedCode);

  const { runs, flaky, findings } = await runEverything(settings, reference);
  const sidesOf = (part: Part): Sides => ({
    before: findRun(reference.runs, part)?.statuses ?? new Map(),
    after: findRun(runs, part)?.statuses ?? new Map(),
  });
  const [main, separate] = [sidesOf('all'), sidesOf('separate')];
  assertTestsRan(main.after, describePart('all'));
  const unchangedFiles = new Set(
    [...files.keys()].filter((path) => files.get(path) === reference.files.get(path)),
  );

  const given = new Map(Object.entries(options.reasons ?? {}).filter(([, reason]) => reason.trim() !== ''));
  const newFailures = new Set(findings.newFailures);
  const reasons = [...given].filter(([id]) => newFailures.has(id));
  const unexplained = findings.newFailures.filter((id) => !given.has(id));
  const verdict = unexplained.length > 0 ? 'needs-reasons' : options.dryRun ? 'would-accept' : 'accepted';

  if (!options.dryRun) await writeState(settings, 'last-run', { runs });
  if (verdict === 'accepted') {
    // The cache holds no buckets, so a reason given for a bucket's test is kept under its id in the whole suite.
    const unlabelled = (id: string): string => {
      const label = reference.buckets
        .map(({ part }) => labelId(part, ''))
        .find((start) => id.startsWith(start));
      return id.slice(label?.length);
    };
    const kept = reasons.map(([id, reason]) => [unlabelled(id), reason] as const);
    const cache = await refreshPassCache(settings, runs, files, new Map([...reference.reasons, ...kept]));
    // An older baseline would go on reporting what was just accounted for.
    await writeState(settings, 'baseline', {
      runs: runs.filter(({ part }) => part === 'all'),
      files: cache.files,
    });
  }
  return {
    kind: 'bump',
    verdict,
    ...findings,
    flaky,
    account: accountFor(main, separate, unchangedFiles),
    separateAccount:
      separate.before.size + separate.after.size > 0 ? accountFor(separate, main, unchangedFiles) : null,
    reasons: reasons.map(([id, reason]) => ({ id, reason })),
    unexplained,
    unusedReasons: [...given.keys()].filter((id) => !newFailures.has(id)),
    changedCode,
  };
}

function codeChangedError(paths: readonly string[]): Error {
  const more = paths.length > LISTED_PATHS ? ` and ${paths.length - LISTED_PATHS} more` : '';
  return new Error(
    `A bump is for when only the tests changed, but so did ${paths.slice(0, LISTED_PATHS).join(', ')}${more}. Sweep that change by itself first, add the paths to "testFiles" if they are tests, or allow code changes (--allow-code-changes).`,
  );
}
