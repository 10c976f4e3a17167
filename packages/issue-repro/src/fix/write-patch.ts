import { copyFileSync, existsSync, lstatSync, mkdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Checkout } from '@vibegate/github-io';
import { addWorktree, commitFolder, redactForPublishing } from '@vibegate/github-io/internal';
import { capturePatch, type Patch } from '@vibegate/patch';
import { findSuitePaths } from '@vibegate/regress';
import { askAgent } from '../ask-agent.ts';
import { setUpProject, withProjectRun } from '../project.ts';
import { SCRIPTS_FOLDER, writeScripts } from '../scripts/read-variations.ts';
import type { ScriptContext } from '../scripts/run-script.ts';
import type { FixSettings } from '../settings.ts';

/** Has a fresh agent change a fresh clone. Gives its change as one commit on `base`, or why it may not be used. */
export function writePatch(
  context: ScriptContext,
  fix: FixSettings,
  base: Checkout,
  task: (port: number) => string,
): Promise<Patch | { readonly violations: readonly string[] }> {
  const options = {
    ...fix,
    allowsSource: true,
    message: `Mend the bug reported in ${context.label}\n\nThe change is model-written.`,
  };
  return withProjectRun(context, 'repro-fix', async (run) => {
    await setUpProject(context, run, context.source);
    await writeScripts(context.files, run.workspace);
    // What the set-up made is not the agent's change. Git reads our own repository, and not the one that the agent can edit.
    const ready = await commitFolder({ ...base, folder: run.workspace }, options);
    const { outcome, reason } = await askAgent(context, run, {
      role: 'fixer',
      task: task(await run.reservePort()),
    });
    if (outcome !== 'completed') return { violations: [`the agent did not finish: ${reason}`] };

    const made = await capturePatch(ready, options);
    const violations = [...made.violations, ...findForbidden(made, fix, base)];
    const added = made.diff.match(/(?<=^\+).*/gm)?.join('\n') ?? '';
    if (redactForPublishing(added, context.agent.secrets ?? []) !== added) {
      violations.push('it adds a secret, or text in the shape of a key');
    }
    if (violations.length > 0) return { violations };

    const clean = await addWorktree(base, join(dirname(base.folder), 'patched'));
    for (const path of made.paths) rmSync(join(clean.folder, path), { force: true, recursive: true });
    for (const path of made.paths.filter((each) => isFile(join(run.workspace, each)))) {
      mkdirSync(dirname(join(clean.folder, path)), { recursive: true });
      copyFileSync(join(run.workspace, path), join(clean.folder, path));
    }
    return capturePatch(clean, options);
  });
}

/** A fix may add a test, and may change nothing that it is judged by. */
function findForbidden({ paths }: Patch, fix: FixSettings, { folder }: Checkout): string[] {
  const has = (path: string): boolean => existsSync(join(folder, path));
  const { tests, harness } = findSuitePaths({ ...fix.tests, root: folder }, paths, { has });
  return [
    ...paths
      .filter((path) => path.startsWith(`${SCRIPTS_FOLDER}/`))
      .map((path) => `${path} belongs to the scripts`),
    ...tests.filter(has).map((path) => `${path} is an existing test`),
    ...harness.map((path) => `${path} decides how the tests run`),
  ];
}

function isFile(path: string): boolean {
  return existsSync(path) && lstatSync(path).isFile();
}
