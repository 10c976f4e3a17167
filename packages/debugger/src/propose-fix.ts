import { lstatSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { redactSecrets, runAgent } from '@vibegate/agents/internal';
import type { Checkout } from '@vibegate/github-io';
import { addWorktree } from '@vibegate/github-io/internal';
import { capturePatch, type Patch } from '@vibegate/patch';
import type { NightContext } from '@vibegate/runner';
import { checkoutSandbox } from '@vibegate/runner/internal';
import { withRun } from '@vibegate/runs';
import { createTemporaryFolder } from '@vibegate/runs/internal';
import { z } from 'zod';
import type { FixPlan } from './fix-plan.ts';
import { fixerTask } from './fixer-task.ts';
import type { Investigation } from './investigation.ts';

type Proposal = Patch | { readonly problem: string };

/** What a rerun needs to take up a fixer's work: each changed file, or null for one that was deleted. */
const keptWork = z.union([
  z.object({ edits: z.record(z.string(), z.object({ base64: z.string(), mode: z.number() }).nullable()) }),
  z.object({ refused: z.string() }),
]);
type KeptWork = z.infer<typeof keptWork>;

/**
 * Has a fixer edit a worktree of main, unless one finished this task in an earlier run: a new fix would need its
 * trials paid for again. Null when a cap allows no fixer.
 */
export async function proposeFix(
  investigation: Investigation,
  plan: FixPlan,
  setbacks: readonly string[],
): Promise<Proposal | null> {
  const { settings, context, main, budget, round } = investigation;
  const { runsFolder, timeoutMs, allowedPaths, author, limits } = settings;
  const key = {
    role: 'fixer',
    phase: 'fix',
    attempt: setbacks.length + 1,
    target: plan.target,
    prompt: plan.id,
    persona: 'naive',
    repetition: 1,
    docsHash: main.environment(plan.target).docsHash,
  };
  const task = fixerTask(investigation, plan, setbacks);
  const capture = (worktree: Checkout): Promise<Proposal> =>
    capturePatch(worktree, { allowedPaths, author, message: plan.title }).then(
      (patch) => refuseAgentKey(patch, context),
      (error: Error) => ({ problem: `the worktree could not be committed. ${error.message}` }),
    );
  const sandbox = checkoutSandbox(settings, main.checkout);
  const identity =
    round === undefined
      ? undefined
      : {
          key: JSON.stringify([
            round,
            key,
            task,
            context.agent.name,
            context.agent.fingerprint,
            main.checkout.commit,
          ]),
          reuse: (stored: unknown) => keptWork.safeParse(stored).data,
        };

  using ticket = await budget.admit();
  let fresh: Proposal | null = null;
  const kept = await withRun<KeptWork | null>(
    { root: runsFolder, kind: 'fix', label: `${plan.target}/${plan.id}`, sandbox, limits, identity },
    async (run) => {
      if (ticket.refusal !== null) return null;
      const worktree = await addWorktree(main.checkout, run.workspace);
      const { outcome, reason } = await ticket.spend((maxCost) =>
        runAgent(context.agent, { key, task, run, timeoutMs, maxCost }),
      );
      fresh =
        outcome === 'completed'
          ? await capture(worktree)
          : { problem: `the fixer did not finish: ${reason}.` };
      return 'problem' in fresh ? null : keep(fresh, run.workspace);
    },
  );
  if (fresh !== null || kept === null) return fresh;
  if ('refused' in kept) return { problem: kept.refused };

  using scratch = createTemporaryFolder();
  const worktree = await addWorktree(main.checkout, scratch.path);
  for (const [path, edit] of Object.entries(kept.edits)) {
    const file = join(worktree.folder, path);
    rmSync(file, { force: true, recursive: true });
    if (edit === null) continue;
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, Buffer.from(edit.base64, 'base64'), { mode: edit.mode });
  }
  return await capture(worktree);
}

function refuseAgentKey(patch: Patch, { agent }: NightContext): Proposal {
  return redactSecrets(patch.diff, agent.secrets) === patch.diff
    ? patch
    : { problem: "the change holds the agent's key." };
}

function keep({ paths, violations }: Patch, folder: string): KeptWork {
  if (violations.length > 0) return { refused: `${violations.join('; ')}.` };
  const edits = paths.map((path) => {
    const stats = lstatSync(join(folder, path), { throwIfNoEntry: false });
    return [
      path,
      stats?.isFile()
        ? { base64: readFileSync(join(folder, path), 'base64'), mode: stats.mode & 0o777 }
        : null,
    ] as const;
  });
  return { edits: Object.fromEntries(edits) };
}
