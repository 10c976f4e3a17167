import type { DebuggerSettings } from '@vibegate/debugger';
import type { TargetSettings } from '@vibegate/runner';
import { checkDocsCommand, readDocsFiles, type Environment } from '@vibegate/runner/internal';
import type { Clone } from './check-repository.ts';
import { failedWith, notChecked, ok, warning, type Result } from './check.ts';
import { judgeFairness } from './judge-fairness.ts';
import type { PageSample } from './sample-pages.ts';
import { count, listSome } from './wording.ts';

/** The paths of a target's docs files, without those that are links to another. */
export type ReadDocs = { readonly paths: readonly string[] } | { readonly error: unknown };

export interface TargetDocs {
  readonly target: TargetSettings;
  readonly docs: ReadDocs | undefined;
  readonly environment: Environment | undefined;
  /** Only a subject whose docs command starts has one. */
  readonly sample: PageSample | undefined;
  readonly settings: DebuggerSettings;
}

const COMMAND_ADVICE =
  'It runs in the starter, which has only what "npm pack" ships of the library. Correct docs.command or docs.lookup, or add the command and its pages to the package\'s "files".';

export function readDocs(target: TargetSettings, { checkout }: Clone): ReadDocs {
  try {
    const { files, links } = readDocsFiles(checkout.folder, target);
    return { paths: [...files.keys()].filter((path) => !links.has(path)) };
  } catch (error) {
    return { error };
  }
}

export async function checkDocs({
  target,
  docs,
  environment,
  sample,
  settings,
}: TargetDocs): Promise<Result> {
  if (!target.docs) {
    return warning(
      'It has no docs, so agents can look nothing up. Give the target some, as in "docs": { "files": ["README.md"] }.',
    );
  }
  if (!docs) return notChecked('It needs the repository.');
  if ('error' in docs) return failedWith(docs.error);
  if (target.docs.files) return ok(`docs.files names ${count(docs.paths.length, 'committed file')}.`);
  if (!environment) return notChecked('It needs the target set up.');
  const { command } = target.docs;
  const problem = judgeFairness(await checkDocsCommand(environment, settings), COMMAND_ADVICE);
  if (problem) return problem;
  if (!sample) return ok(`"${command}" answers --help.`);
  const [name] = sample.pages.keys();
  if (name !== undefined) return ok(`"${command}" answers --help, and has a page for ${name}.`);
  if (sample.tried.length === 0) return notChecked('It answers --help, but there is no export to look up.');
  return warning(`"${command}" printed no page for ${listSome(sample.tried)}.\n${COMMAND_ADVICE}`);
}
