import { join } from 'node:path';
import type { TuneOptions } from '@vibegate/init-prompt-eval';
import { checkTuning } from '@vibegate/init-prompt-eval/internal';
import { createTemporaryFolder } from '@vibegate/runs/internal';
import { tryClone } from './check-repository.ts';
import { attempt, named, notChecked, ok, warning, type Check, type Log, type Result } from './check.ts';
import type { Setup } from './setup.ts';

/** The config's `tune`, `repro` and `regress`. */
export async function checkOtherWork(
  { loadTuning, repro, hasRegress }: Setup,
  { hasGit, log }: { readonly hasGit: boolean; readonly log: Log },
): Promise<Check[]> {
  const checks: Check[] = [];
  if (loadTuning) {
    log('Setting the tuning up…');
    checks.push(named('tune', await checkTune(loadTuning)));
  }
  if (repro) {
    using scratch = createTemporaryFolder();
    const { status, message } = hasGit
      ? await tryClone(repro, join(scratch.path, 'clone'), 'repro')
      : notChecked('It needs git.');
    checks.push(
      named('repro', { status, message }),
      named('repro-commands', notChecked('Only "vibegate repro" runs repro.setup and repro.start.')),
    );
  }
  if (hasRegress) {
    checks.push(
      named(
        'regress',
        notChecked(
          'Its tests run in your own folder, and could change it. "vibegate regress sweep" runs them.',
        ),
      ),
    );
  }
  return checks;
}

async function checkTune(load: () => Promise<TuneOptions>): Promise<Result> {
  return attempt(async () => {
    const warnings = await checkTuning(await load());
    return warnings.length > 0
      ? warning(warnings.join('\n'))
      : ok('The guide and the tasks can be read, and the compiler passes its controls in the project.');
  });
}
