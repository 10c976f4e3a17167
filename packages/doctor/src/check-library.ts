import type { DebuggerSettings } from '@vibegate/debugger';
import {
  assertDocsCanWork,
  compareTargets,
  openStage,
  type Environment,
  type Stage,
} from '@vibegate/runner/internal';
import type { ProgramPresence } from './check-agent.ts';
import { readDocs } from './check-docs.ts';
import type { Clone } from './check-repository.ts';
import { checkTarget, skipTarget } from './check-target.ts';
import { attempt, failedWith, named, notChecked, ok, type Check, type Log, type Result } from './check.ts';
import { judgeFairness } from './judge-fairness.ts';
import { workspaceHas } from './workspace-has.ts';

export interface LibraryContext {
  readonly clone: Clone | undefined;
  /** Why none of the library's commands can run. */
  readonly obstacle: string | undefined;
  /** Whether the config asks for rendering. The settings have it only if the browser works. */
  readonly isRendered: boolean;
  /** A program that the agent expects in its workspace. */
  readonly agentProgram: string | undefined;
  readonly log: Log;
}

const BUILD_ADVICE =
  'The build runs at the root of a fresh clone, with no node_modules and an empty home folder, so it must install what it needs, as in "npm ci && npm run build". Correct library.build, or commit what it lacks.';
const TEST_ADVICE =
  'They run in a fresh clone after library.build, and no fix is tried until they pass. Mend them, install what they need in library.build, or correct library.test.';

/** Takes the night's steps one target at a time, so that a target that fails hides no other. */
export async function checkLibrary(
  settings: DebuggerSettings,
  context: LibraryContext,
): Promise<{ checks: Check[]; agentProgramIn: ProgramPresence }> {
  const { clone, agentProgram, log } = context;
  // As in a night, before the build could write any.
  const targets = settings.targets.map((target) => ({ target, docs: clone && readDocs(target, clone) }));
  const { stage, ...build } = await checkBuild(settings, context);
  const stages = stage ? [stage] : [];
  try {
    const checks: Check[] = [];
    for (const each of targets) {
      if (clone && stage) {
        log(`Setting up ${each.target.name}…`);
        const checked = await checkTarget(each, settings, { ...context, clone });
        checks.push(...checked.checks);
        if (checked.stage) stages.push(checked.stage);
      } else checks.push(...(await skipTarget(each, settings, context)));
    }
    const environments = stages.flatMap((each) => each.environments);
    const agentProgramIn = new Map<string, boolean>();
    for (const environment of agentProgram === undefined ? [] : environments) {
      agentProgramIn.set(environment.target.name, await workspaceHas(environment, agentProgram ?? ''));
    }
    return {
      agentProgramIn,
      checks: [
        named('build', build),
        named('tests', await checkTests(settings, stage, log)),
        ...(environments.length === targets.length ? failIfNoDocsWork(checks, environments) : checks),
        named('fairness', checkFairness(settings, environments)),
      ],
    };
  } finally {
    for (const each of stages) await each[Symbol.asyncDispose]();
  }
}

async function checkBuild(
  settings: DebuggerSettings,
  { clone, obstacle, log }: LibraryContext,
): Promise<Result & { readonly stage?: Stage }> {
  if (!clone) return notChecked('It needs the repository.');
  if (obstacle !== undefined) return notChecked(obstacle);
  const { build, package: name } = settings.library;
  if (build) log(`Building in a fresh clone: ${build}`);
  try {
    const stage = await openStage(clone.checkout, { ...settings, targets: [], preview: undefined });
    return {
      ...ok(
        build
          ? `${name} builds and packs in a fresh clone.`
          : `${name} packs as it is committed, with no build.`,
      ),
      stage,
    };
  } catch (error) {
    const { message } = error as Error;
    const lacksAdvice = message.startsWith("The library's build") && !message.includes('library.build');
    return failedWith(error, lacksAdvice ? BUILD_ADVICE : undefined);
  }
}

async function checkTests(
  { library }: DebuggerSettings,
  stage: Stage | undefined,
  log: Log,
): Promise<Result> {
  if (!library.test) return notChecked('library.test is not set.');
  if (!stage) return notChecked('It needs the build.');
  log(`Testing there: ${library.test}`);
  return attempt(async () => {
    await stage.runTests();
    return ok('They pass in a fresh clone.');
  }, TEST_ADVICE);
}

/** A night debugs one broken docs command, but does not start when all are broken. */
function failIfNoDocsWork(checks: Check[], environments: readonly Environment[]): Check[] {
  try {
    assertDocsCanWork(environments);
    return checks;
  } catch {
    const broken = environments.filter(({ target }) => target.docs?.command).map(({ target }) => target.name);
    return checks.map((check) =>
      check.name === 'docs' && broken.includes(check.target ?? '') ? { ...check, status: 'failed' } : check,
    );
  }
}

function checkFairness(settings: DebuggerSettings, environments: readonly Environment[]): Result {
  const advice =
    'Reword the prompt or give the targets the same help, or set "fairness": "lenient" to run all the same.';
  const result = judgeFairness(compareTargets(environments, settings), advice);
  if (result) return result;
  if (environments.length < settings.targets.length) return notChecked('It needs every target set up.');
  if (settings.prompts.length === 0) return notChecked('It needs the prompts.');
  return ok('No prompt names its answer, and no target is at a disadvantage.');
}
