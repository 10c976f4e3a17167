import type { DebuggerSettings } from '@vibegate/debugger';
import type { TargetSettings } from '@vibegate/runner';
import { openStage, type Environment, type Stage } from '@vibegate/runner/internal';
import { checkAllowedPaths } from './check-allowed-paths.ts';
import { checkDocs, type ReadDocs } from './check-docs.ts';
import type { LibraryContext } from './check-library.ts';
import { checkStarter, type Clone } from './check-repository.ts';
import { attempt, failedWith, named, notChecked, ok, warning, type Check, type Result } from './check.ts';
import { samplePages } from './sample-pages.ts';

interface Target {
  readonly target: TargetSettings;
  /** Undefined when there is no clone to read them from. */
  readonly docs: ReadDocs | undefined;
}

interface SetUp {
  readonly stage?: Stage;
  /** Given when the starter is committed, but cannot be set up. */
  readonly starter?: Result;
  readonly compiler: Result;
  readonly rendering: Result;
}

const WITHOUT_STARTER: SetUp = {
  compiler: notChecked('It needs the starter.'),
  rendering: notChecked('It needs the starter.'),
};
const SETUP_ADVICE = "It runs in a copy of the starter. Correct the target's setup, or commit what it lacks.";

/** For a clone that is built. The caller closes the stage. */
export async function checkTarget(
  each: Target,
  settings: DebuggerSettings,
  context: LibraryContext & { readonly clone: Clone },
): Promise<{ checks: Check[]; stage?: Stage }> {
  const { target, docs } = each;
  const starter = checkStarter(target, settings.library, context.clone);
  // Docs that cannot be read have their own check.
  const usable = docs && 'error' in docs ? { ...target, docs: undefined } : target;
  const setUp: SetUp =
    starter.status === 'ok' ? await setUpTarget(usable, settings, context.clone) : WITHOUT_STARTER;
  return { checks: await listChecks(each, settings, context, { starter, ...setUp }), stage: setUp.stage };
}

/** What can be told of a target when the library is not built. */
export function skipTarget(
  each: Target,
  settings: DebuggerSettings,
  context: LibraryContext,
): Promise<Check[]> {
  const { clone } = context;
  const blocked = notChecked(clone ? 'It needs the build.' : 'It needs the repository.');
  const starter = clone ? checkStarter(each.target, settings.library, clone) : blocked;
  return listChecks(each, settings, context, { starter, compiler: blocked, rendering: blocked });
}

async function setUpTarget(target: TargetSettings, settings: DebuggerSettings, clone: Clone): Promise<SetUp> {
  const library = { ...settings.library, build: undefined };
  try {
    const stage = await openStage(clone.checkout, { ...settings, library, targets: [target] });
    const { checker, site } = stage.environment(target.name);
    return {
      stage,
      compiler: ok(`${checker.compiler} passes a right file and fails a wrong one.`),
      rendering: site ? ok('A plain page renders with no finding.') : notChecked('It needs the browser.'),
    };
  } catch (error) {
    if (!settings.preview) return blameSetUp(error as Error, target);
    // If it works without the browser, the rendering was at fault.
    const unrendered = await setUpTarget(target, { ...settings, preview: undefined }, clone);
    return unrendered.stage ? { ...unrendered, rendering: failedWith(error) } : unrendered;
  }
}

function blameSetUp(error: Error, { nodeModules }: TargetSettings): SetUp {
  if (/^The target \S+ cannot be graded/.test(error.message)) {
    const install =
      nodeModules !== undefined && error.message.includes('Cannot find type definition file')
        ? `Those types are not in ${nodeModules}. Install them there, as with "npm install".`
        : undefined;
    return { compiler: failedWith(error, install), rendering: notChecked('It needs the compiler.') };
  }
  const advice = error.message.startsWith('The setup command') ? SETUP_ADVICE : undefined;
  return { ...WITHOUT_STARTER, starter: failedWith(error, advice) };
}

async function listChecks(
  { target, docs }: Target,
  settings: DebuggerSettings,
  { clone, isRendered }: LibraryContext,
  { stage, starter, compiler, rendering }: SetUp & { readonly starter: Result },
): Promise<Check[]> {
  const environment = stage?.environment(target.name);
  const canLookUp = target.subject && target.docs?.command && environment?.docsProblem === null;
  const sample = canLookUp ? await samplePages(environment, settings) : undefined;
  const given = { target, docs, environment, sample, settings };
  const results = {
    starter: environment && starter.status === 'ok' ? (warnOfGuide(environment) ?? starter) : starter,
    compiler,
    docs: (target.subject || target.docs) && (await attempt(() => checkDocs(given))),
    'allowed-paths': target.subject && (await attempt(() => checkAllowedPaths({ ...given, clone }))),
    rendering:
      isRendered &&
      (target.entry.endsWith('.tsx')
        ? rendering
        : notChecked('Its entry is no .tsx file, so it has no page.')),
  };
  return Object.entries(results).flatMap(([name, result]) =>
    result ? named(name, result, target.name) : [],
  );
}

function warnOfGuide({ target, guide }: Environment): Result | undefined {
  if (guide !== '' || !target.subject) return undefined;
  return warning(
    `${target.project} has no guide in ${target.guide}, so agents start with none. Commit one, or correct the target's guide.`,
  );
}
