import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { checkOutCommit, resolveRef } from '@vibegate/github-io/internal';
import { ScriptError, type NightContext, type RunnerSettings, type TargetSettings } from '@vibegate/runner';
import { openBudget, openJournal, openStage, type Stage } from '@vibegate/runner/internal';
import { createTemporaryFolder } from '@vibegate/runs/internal';
import { isRenderSignature, parseSignature } from '@vibegate/signature';
import {
  reproduce,
  resolvePolicy,
  runGate,
  type PolicyOptions,
  type Reproduction,
  type Validation,
} from '@vibegate/validation-gate';
import { createSides, DOCS_CONDITION } from './gate-sides.ts';

export interface RefsRequest {
  readonly signature: string;
  /** The ids of the prompts that show it. */
  readonly prompts: readonly string[];
  /** The default is the library's branch. */
  readonly before?: string;
  /** Left out, or no different from `before` for agents, the signature is only reproduced. */
  readonly after?: string;
  /** The default is the only subject target. */
  readonly target?: string;
  readonly policy?: PolicyOptions;
  /** The conditions that may differ beside the docs, such as `library types`. */
  readonly touches?: readonly string[];
  /** The exports that the change tells agents to use in place of the signature's subject. */
  readonly replacements?: readonly string[];
  /** The ids of other prompts to rerun in search of new signatures. */
  readonly watch?: readonly string[];
}

export interface RefsVerdict extends Validation {
  readonly target: string;
  readonly commits: { readonly before: string; readonly after: string };
  readonly replayed: boolean;
}

/** Runs the gate between two commits of the library. It writes only to the runs folder and the journal. */
export async function gateRefs(
  settings: RunnerSettings,
  request: RefsRequest,
  context: Pick<NightContext, 'agent' | 'log'>,
): Promise<RefsVerdict> {
  const { signature, prompts, touches = [], replacements = [], watch = [] } = request;
  const { repository, branch } = settings.library;
  parseSignature(signature);
  assertPrompts(settings, [...prompts, ...watch]);
  const policy = resolvePolicy(request.policy);
  const chosen = chooseTarget(settings, request.target);
  const target = chosen.name;
  assertMeasurable(settings, chosen, request);
  const first = await resolveRef(repository, request.before ?? branch);
  const commits = {
    before: first,
    after: request.after === undefined ? first : await resolveRef(repository, request.after),
  };
  // A gate that was interrupted resumes. One that reached its end is measured afresh, under caps of its own.
  const id = createHash('sha256')
    .update(JSON.stringify([signature, prompts, target, commits]))
    .digest('hex')
    .slice(0, 12);
  const journal = openJournal(settings.journalFolder, `gate-${id}`);
  const budget = openBudget({
    caps: settings.caps ?? {},
    concurrency: settings.concurrency,
    agent: context.agent,
    journal,
  });
  const toVerdict = ([result]: readonly (Reproduction | Validation)[]): RefsVerdict => {
    if (!result) throw new Error(`The gate gave no verdict on ${signature}.`);
    journal.discard();
    const untried = {
      after: [],
      touches: [],
      watched: [],
      newSignatures: [],
      isOutage: result.verdict === 'inconclusive',
    };
    return { ...untried, ...result, target, commits, replayed: context.agent.isReplay };
  };

  using scratch = createTemporaryFolder();
  const stage = async (name: keyof typeof commits): Promise<Stage> => {
    const label = `the library ${name} the change (${commits[name].slice(0, 12)})`;
    context.log(`Setting up ${label}`);
    const checkout = await checkOutCommit(repository, commits[name], join(scratch.path, name));
    return openStage(checkout, { ...settings, targets: [chosen] }).catch((error: Error) => {
      throw error instanceof ScriptError
        ? new ScriptError(`In ${label}: ${error.message}`, { cause: error })
        : error;
    });
  };
  const side = createSides(settings, { ...context, budget, round: journal.round });
  const cases = [{ signature, prompts }];
  await using unchanged = await stage('before');
  const before = side(unchanged, { target, phase: 'reproduce', attempt: 1 });
  if (commits.after === commits.before) return toVerdict(await reproduce({ cases, before, policy }));

  await using changed = await stage('after');
  return toVerdict(
    await runGate({
      cases,
      before,
      after: side(changed, { target, phase: 'validate', attempt: 1 }),
      policy,
      touches: [...new Set([DOCS_CONDITION, ...touches])],
      replacements: { [signature]: replacements },
      watch: watch.map((prompt) => ({ prompt })),
    }),
  );
}

function assertPrompts({ prompts }: RunnerSettings, ids: readonly string[]): void {
  const known = prompts.map(({ id }) => id);
  const unknown = ids.find((id) => !known.includes(id));
  if (unknown !== undefined) {
    throw new Error(`There is no prompt "${unknown}". The prompts are: ${known.join(', ')}.`);
  }
}

/** The verdict could only be `inconclusive`, and the agents would be paid for it. */
function assertMeasurable(
  settings: RunnerSettings,
  { name, entry }: TargetSettings,
  { signature, prompts }: RefsRequest,
): void {
  if (!isRenderSignature(signature)) return;
  if (!settings.preview) {
    throw new Error(`It takes a browser to see ${signature}. Set "preview": true in the config.`);
  }
  if (!entry.endsWith('.tsx')) {
    throw new Error(
      `It takes a page to see ${signature}, but the entry of ${name} is ${entry}, and no .tsx file.`,
    );
  }
  const unprobed = settings.prompts.find(({ id, probe }) => prompts.includes(id) && !probe);
  if (signature.startsWith('probe:') && unprobed) {
    throw new Error(`It takes a probe to see ${signature}, but the prompt ${unprobed.id} has none.`);
  }
}

function chooseTarget({ targets }: RunnerSettings, wanted: string | undefined): TargetSettings {
  const [target, other] = targets.filter(({ name, subject }) =>
    wanted === undefined ? subject : name === wanted,
  );
  if (target && !other) return target;
  const problem =
    wanted === undefined ? 'Say which target to run the gate on' : `There is no target "${wanted}"`;
  throw new Error(`${problem}. The targets are: ${targets.map(({ name }) => name).join(', ')}.`);
}
