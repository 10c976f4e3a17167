import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { cloneBranch, type Checkout } from '@vibegate/github-io';
import { createTemporaryFolder } from '@vibegate/runs/internal';
import { checkoutSandbox } from './confine.ts';
import { readDocsFiles } from './docs-files.ts';
import { openEnvironment, type Environment } from './environment.ts';
import { packLibrary } from './pack-library.ts';
import { runScript, ScriptError, scriptPlace } from './run-script.ts';
import type { RunnerSettings } from './settings.ts';

/** One commit of the library, built, with an environment for every target. */
export interface Stage extends AsyncDisposable {
  readonly checkout: Checkout;
  readonly environments: readonly Environment[];
  environment(target: string): Environment;
  /** Throws a `ScriptError` when the library's tests fail. */
  runTests(): Promise<void>;
}

export async function openStage(checkout: Checkout, settings: RunnerSettings): Promise<Stage> {
  const { library, targets } = settings;
  // A missing browser should not wait for the build to be found out.
  await settings.preview?.browser();
  // Before the build, so that they are the committed files, which a fix can edit.
  const withDocs = targets.map((target) => ({ target, docs: readDocsFiles(checkout.folder, target) }));
  const place = scriptPlace(checkout.folder, settings, checkoutSandbox(settings, checkout));
  const runInCheckout = async (what: string, command: string | undefined): Promise<void> => {
    if (command) {
      await runScript(what, command, place).catch((error: Error) => rethrowWithHint(error, checkout));
    }
  };
  await runInCheckout("The library's build", library.build);
  const packed = await packLibrary(checkout.folder, library);

  const scratch = createTemporaryFolder();
  const environments: Environment[] = [];
  const close = async (): Promise<void> => {
    for (const environment of environments) await environment[Symbol.asyncDispose]();
    scratch[Symbol.dispose]();
  };
  try {
    for (const { target, docs } of withDocs) {
      const folder = join(scratch.path, target.name);
      environments.push(
        await openEnvironment({ target, checkout: checkout.folder, library: packed, docs, folder, settings }),
      );
    }
  } catch (error) {
    await close();
    throw error;
  }

  return {
    checkout,
    environments,
    environment(name) {
      const found = environments.find(({ target }) => target.name === name);
      if (!found) {
        throw new Error(
          `The config has no target "${name}". It has: ${targets.map((each) => each.name).join(', ')}.`,
        );
      }
      return found;
    },
    runTests: () => runInCheckout("The library's tests", library.test),
    [Symbol.asyncDispose]: close,
  };
}

/** Stages a fresh clone of the library's main branch, so nothing uncommitted plays any part. */
export async function withMainStage<Result>(
  settings: RunnerSettings,
  use: (stage: Stage) => Promise<Result>,
): Promise<Result> {
  const { repository, branch } = settings.library;
  using scratch = createTemporaryFolder();
  const checkout = await cloneBranch({ repository, branch, folder: join(scratch.path, 'main') }).catch(
    (error: Error) => {
      throw new Error(
        `Could not clone ${branch} from ${repository}. Check library.repository and library.branch.\n${error.message}`,
        {
          cause: error,
        },
      );
    },
  );
  await using stage = await openStage(checkout, settings);
  assertDocsCanWork(stage.environments);
  return await use(stage);
}

/** A command that works in the user's own checkout often fails here only for want of its tools. */
function rethrowWithHint(error: Error, { folder }: Checkout): never {
  const lacksTools =
    /not found|Cannot find (module|package)/.test(error.message) && !existsSync(join(folder, 'node_modules'));
  if (!lacksTools) throw error;
  throw new ScriptError(
    `${error.message}\nIt ran in a fresh checkout, which has no node_modules. Start library.build with an install, such as "npm ci".`,
    { cause: error },
  );
}

/** One target's broken docs command is a setup failure to debug. When none works, the machine is at fault. */
export function assertDocsCanWork(environments: readonly Environment[]): void {
  const withDocs = environments.filter(({ target }) => target.docs?.command);
  const [first] = withDocs;
  if (first && withDocs.every(({ docsProblem }) => docsProblem !== null)) {
    throw new Error(`The docs command of ${first.target.name} does not work: ${first.docsProblem}`);
  }
}
