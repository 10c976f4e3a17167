import type { DebuggerSettings } from '@vibegate/debugger';
import type { TargetSettings } from '@vibegate/runner';
import { checkDocsCommand, readDocsFiles, type Environment } from '@vibegate/runner/internal';
import type { Clone } from './check-repository.ts';
import { failedWith, notChecked, ok, warning, type Result } from './check.ts';
import { judgeFairness } from './judge-fairness.ts';
import { count } from './wording.ts';

/** The paths of a target's docs files, without those that are links to another. */
export type ReadDocs = { readonly paths: readonly string[] } | { readonly error: unknown };

export interface TargetDocs {
  readonly target: TargetSettings;
  readonly docs: ReadDocs | undefined;
  readonly environment: Environment | undefined;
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

export async function checkDocs({ target, docs, environment, settings }: TargetDocs): Promise<Result> {
  if (!target.docs) {
    return warning(
      'It has no docs, so agents can look nothing up. Give the target some, as in "docs": { "files": ["README.md"] }.',
    );
  }
  if (!docs) return notChecked('It needs the repository.');
  if ('error' in docs) return failedWith(docs.error);
  if (target.docs.files) return ok(`docs.files names ${count(docs.paths.length, 'committed file')}.`);
  if (!environment) return notChecked('It needs the target set up.');
  return (
    judgeFairness(await checkDocsCommand(environment, settings), COMMAND_ADVICE) ??
    ok(`"${target.docs.command}" works.`)
  );
}
