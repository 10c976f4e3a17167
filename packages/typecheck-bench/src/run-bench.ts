import { createHash, randomBytes } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { Agent } from '@vibegate/agents';
import type { BenchRun, StoredBench } from '@vibegate/results';
import { formatBench } from '@vibegate/results/internal';
import { openBudget, openJournal, type Budget } from '@vibegate/runner/internal';
import { createPool, refuseNewerFile, replaceFile, settleAll } from '@vibegate/runs/internal';
import type { Strategy } from './context/choose-context.ts';
import { openTask, type OpenTask } from './load/open-task.ts';
import { repair } from './loop/repair.ts';
import type { BenchSettings } from './settings.ts';
import { checkTask, type CheckedTask } from './verify/check-task.ts';

export interface BenchOptions {
  /** Without them, the tasks are checked and only the figures that need no model are measured. */
  readonly agents?: Readonly<Partial<Record<Strategy, Agent>>>;
  /** Starts again, where an unfinished bench would be resumed. */
  readonly isFresh?: boolean;
  readonly log: (line: string) => void;
}

interface RunContext extends Pick<BenchOptions, 'log'> {
  readonly agentFor: (strategy: Strategy) => Agent;
  readonly budget: Budget;
  readonly round: string;
}

const MOST_RUNS = 100_000;

/** Runs every task under every strategy, and saves the results in a file of their own. */
export async function runBench(
  settings: BenchSettings,
  { agents: given, isFresh = false, log }: BenchOptions,
): Promise<{ readonly bench: StoredBench; readonly file: string }> {
  const { name, tasks, strategies, repetitions, steps, callsPerStep, prefer, context, caps, concurrency } =
    settings;
  const total = tasks.length * strategies.length * repetitions;
  if (total > MOST_RUNS) {
    throw new Error(
      `The bench has ${total} runs (tasks × strategies × repetitions), and the limit is ${MOST_RUNS}. Lower repetitions.`,
    );
  }
  const agentFor = (strategy: Strategy): Agent => {
    const agent = given?.[strategy];
    if (!agent) throw new Error(`Expected an agent for every strategy, but ${strategy} has none.`);
    return agent;
  };
  const agents = given ? strategies.map(agentFor) : [];
  const isReplay = agents.length > 0 && agents.every((agent) => agent.isReplay);
  const compared = { strategies, repetitions, steps, callsPerStep, prefer, context };

  const newRound = `${new Date().toISOString().replaceAll(/[-:]|\..*/g, '')}-${randomBytes(3).toString('hex')}`;
  const identity = [
    settings.identity,
    compared,
    tasks.map(({ folder }) => folder),
    agents.map((each) => [each.name, each.fingerprint]),
  ];
  const journalName = `bench-${createHash('sha256').update(JSON.stringify(identity)).digest('hex').slice(0, 16)}`;
  // A replay costs nothing, and its recordings may have changed.
  const journalFolder = agents.length === 0 || isReplay ? undefined : settings.journalFolder;
  if (isFresh) openJournal(journalFolder, journalName).discard();
  const journal = openJournal(journalFolder, journalName, newRound);
  const round = journal.round ?? newRound;
  const file = join(settings.resultsFolder, `${name}.${round}.json`);
  refuseNewerFile(file);
  if (journal.spent.trials > 0) {
    log('Resuming an unfinished bench: the steps that completed are not run again.');
  }

  const blind = agents.find((agent) => !agent.isReplay && agent.reportsCost === false);
  const agent = blind ?? { name, isReplay };
  const budget = openBudget({ caps, concurrency, agent, journal });
  const checked = await checkTasks(settings, log);
  const runs = given ? await runAll(checked, settings, { agentFor, budget, round, log }) : [];

  const contexts = checked.flatMap((each) => each.contexts);
  const replayed = agents.some((each) => each.isReplay);
  const bench: StoredBench = {
    version: 1,
    name,
    round,
    replayed,
    settings: compared,
    spent: budget.spent(),
    contexts,
    runs,
  };
  await replaceFile(file, formatBench(bench));
  if (runs.every(({ outcome }) => outcome === 'completed')) journal.discard();
  return { bench, file };
}

/** All of them before any agent starts, so that a broken task costs nothing. */
function checkTasks(settings: BenchSettings, log: BenchOptions['log']): Promise<CheckedTask[]> {
  const pool = createPool(Math.min(settings.concurrency, availableParallelism()));
  const progress = counter(settings.tasks.length, log);
  log('Checking that each task fails at the start and passes with its reference fix.');
  return settleAll(
    settings.tasks.map((task) =>
      pool(async () => {
        await using open = await openTask(task, settings);
        const checked = await checkTask(open, settings);
        progress(task.name);
        return checked;
      }),
    ),
  );
}

function runAll(
  tasks: readonly CheckedTask[],
  settings: BenchSettings,
  { agentFor, log, ...context }: RunContext,
): Promise<BenchRun[]> {
  const pool = createPool(settings.concurrency);
  const cells = Array.from({ length: settings.repetitions }, (_, index) =>
    settings.strategies.map((strategy) => ({ strategy, repetition: index + 1 })),
  ).flat();
  const progress = counter(tasks.length * cells.length, log);
  log('Running each task under each strategy.');

  const runTask = async (checked: CheckedTask): Promise<BenchRun[]> => {
    // Its compiler lives only from its first run to its last, so that memory stays flat.
    let opening: Promise<OpenTask> | undefined;
    try {
      return await settleAll(
        cells.map((cell) =>
          pool(async () => {
            const open = await (opening ??= openTask(checked.task, settings));
            const run = await repair({ open, checked, ...cell }, settings, {
              ...context,
              agent: agentFor(cell.strategy),
            });
            progress(describeRun(run));
            return run;
          }),
        ),
      );
    } finally {
      await (await opening?.catch(() => undefined))?.[Symbol.asyncDispose]();
    }
  };
  return settleAll(tasks.map(runTask)).then((runs) => runs.flat());
}

function describeRun({ task, strategy, outcome, passed, reason, steps }: BenchRun): string {
  const ending = passed
    ? `passed at step ${steps.length}`
    : `${outcome === 'completed' ? 'failed' : outcome}: ${reason}`;
  return `${task}/${strategy} ${ending.split('\n')[0]}`;
}

function counter(total: number, log: BenchOptions['log']): (line: string) => void {
  let done = 0;
  return (line) => log(`${`${++done}`.padStart(`${total}`.length + 2)}/${total}  ${line}`);
}
