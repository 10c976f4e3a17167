import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createTemporaryFolder } from '../packages/runs/src/internal.ts';
import { openProject } from '../packages/typecheck-bench/src/compiler/project.ts';
import {
  chooseContext,
  STRATEGIES,
  type Strategy,
} from '../packages/typecheck-bench/src/context/choose-context.ts';
import { includesFix } from '../packages/typecheck-bench/src/context/includes-fix.ts';
import { BASE } from '../packages/typecheck-bench/src/generate/copy-project.ts';
import { generateTasks, type Generation } from '../packages/typecheck-bench/src/generate/generate-tasks.ts';
import { GENERATION_FILE } from '../packages/typecheck-bench/src/generate/list-files.ts';
import { setUpCodebases, type Codebase } from '../testing/codebases.ts';
import { median, type Measurement } from './measure.ts';

const TASKS_EACH = 100;
// `symbol` was tuned on seed 1.
const SEED = process.env.CONTEXT_SEED ?? '2';
const LEAST_COVERAGE = 0.95;
const LARGEST_SHARE = 0.2;

interface Sample {
  readonly strategy: Strategy;
  /** The fix is outside the anchor's file. */
  readonly isDistant: boolean;
  readonly hasFix: boolean;
  readonly tokens: number;
  readonly milliseconds: number;
}

/** `CONTEXT_TASKS` names a folder that keeps the generated tasks between runs. */
export async function measure(): Promise<Measurement[]> {
  using scratch = createTemporaryFolder();
  const groups = new Map<string, Sample[]>();
  for (const codebase of setUpCodebases(scratch.path)) {
    const folder = join(process.env.CONTEXT_TASKS ?? scratch.path, `${codebase.name}-seed-${SEED}`);
    groups.set(codebase.name, await sample(folder, await findTasks(codebase, folder)));
  }
  const all = [...groups.values()].flat();
  return [
    ...[...groups].flatMap(([name, samples]) => summarise(name, samples)),
    ...summarise('both', all),
    // A fix in the anchor's file is mostly on the anchor's line, which every strategy shows.
    ...summarise(
      'both, fix in another file',
      all.filter(({ isDistant }) => isDistant),
    ),
    judge(all),
  ];
}

async function findTasks({ name, project }: Codebase, out: string): Promise<Generation['tasks']> {
  const kept = join(out, GENERATION_FILE);
  const { tasks } = existsSync(kept)
    ? (JSON.parse(readFileSync(kept, 'utf8')) as Generation)
    : await generateTasks({ project, out, count: TASKS_EACH, seed: SEED });
  if (tasks.length !== TASKS_EACH) {
    throw new Error(`expected ${TASKS_EACH} tasks from ${name}, but got ${tasks.length}.`);
  }
  return tasks;
}

async function sample(folder: string, tasks: Generation['tasks']): Promise<Sample[]> {
  await using project = await openProject({ folder: join(folder, BASE) });
  const samples: Sample[] = [];
  for (const { id, file, anchor } of tasks) {
    const layer = (name: string): Record<string, string> => ({
      [file]: readFileSync(join(folder, id, name, file), 'utf8'),
    });
    await using view = await project.view(layer('project'));
    for (const strategy of STRATEGIES) {
      const start = performance.now();
      const { excerpts, estimatedTokens: tokens } = await chooseContext(strategy, view, anchor);
      const milliseconds = performance.now() - start;
      samples.push({
        strategy,
        tokens,
        milliseconds,
        isDistant: file !== anchor.file,
        hasFix: includesFix(excerpts, view, layer('reference')),
      });
    }
  }
  return samples;
}

function summarise(name: string, samples: readonly Sample[]): Measurement[] {
  return STRATEGIES.map((strategy) => {
    const { count, covered, tokens, milliseconds } = figures(samples, strategy);
    const note = `shows the fix in ${covered} of ${count}, at a median of ${tokens} estimated tokens`;
    return { name: `${name}, ${strategy}`, milliseconds, note };
  });
}

function judge(samples: readonly Sample[]): Measurement {
  const { count, covered, tokens, milliseconds } = figures(samples, 'symbol');
  const share = tokens / figures(samples, 'adaptive').tokens;
  return {
    name: `symbol on seed ${SEED}`,
    milliseconds,
    note: `${((100 * covered) / count).toFixed(1)}% at ${share.toFixed(3)} of adaptive's size; the target is ${100 * LEAST_COVERAGE}% at ${LARGEST_SHARE}`,
    meetsTarget: covered / count >= LEAST_COVERAGE && share <= LARGEST_SHARE,
  };
}

function figures(
  samples: readonly Sample[],
  strategy: Strategy,
): Record<'count' | 'covered' | 'tokens' | 'milliseconds', number> {
  const own = samples.filter((each) => each.strategy === strategy);
  return {
    count: own.length,
    covered: own.filter(({ hasFix }) => hasFix).length,
    tokens: median(own.map(({ tokens }) => tokens)),
    milliseconds: median(own.map(({ milliseconds }) => milliseconds)),
  };
}
