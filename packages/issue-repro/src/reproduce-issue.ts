import { existsSync, readdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Agent } from '@vibegate/agents';
import type { Checkout } from '@vibegate/github-io';
import { checkOutCommit, resolveRef, resolveTree, shortHash } from '@vibegate/github-io/internal';
import { reapRuns, type Run } from '@vibegate/runs';
import { createTemporaryFolder, replaceFile } from '@vibegate/runs/internal';
import { analyze, type Analysis } from './analyze.ts';
import { askAgent } from './ask-agent.ts';
import { tryFix } from './fix/try-fix.ts';
import type { IssueText } from './issue-text.ts';
import { setUpProject, startProject, withProjectRun } from './project.ts';
import { checkDestination, publish, type Destination } from './publish.ts';
import { readCause, type Cause } from './read-cause.ts';
import { describeError } from './read-json.ts';
import { renderReport } from './render-report.ts';
import { cleanReport, type ReproReport } from './report.ts';
import { judgeVariations } from './scripts/judge-variations.ts';
import { nothingLeft, readVariations, writeScripts, type Left } from './scripts/read-variations.ts';
import type { Context, ReproSettings } from './settings.ts';
import { reproductionTask } from './tasks.ts';
import { decideLevel, LEVEL_NAMES } from './verdict.ts';

export interface ReproOptions {
  readonly agent: Agent;
  readonly issue: IssueText;
  /** The issue's number, if it has one. */
  readonly number?: number;
  /** Without this, nothing is posted. */
  readonly destination?: Destination;
  readonly log?: (line: string) => void;
}

export interface ReproResult {
  readonly report: ReproReport;
  readonly markdown: string;
  /** `report.md`, beside `report.json`, the scripts and any `fix.diff`. */
  readonly file: string;
}

/** Has an agent try a bug report in a fresh clone. It throws when the analysis, the set-up or the service fails. */
export async function reproduceIssue(settings: ReproSettings, options: ReproOptions): Promise<ReproResult> {
  const { agent, issue, number, destination, log = () => {} } = options;
  if (!(settings.repetitions >= 2)) {
    throw new Error(
      `Expected at least 2 repetitions, to tell a steady script from a flaky one, but got ${settings.repetitions}.`,
    );
  }
  using folder = createTemporaryFolder();
  const base = await copyCommit(settings, folder.path);
  const { commit } = base;
  const context: Context = {
    settings,
    agent,
    log,
    label: number === undefined ? 'a report in a file' : `issue ${number}`,
    source: { repository: base.gitFolder, commit },
    hashes: {
      issue: shortHash(JSON.stringify([issue.title, issue.body, issue.comments])),
      tree: (await resolveTree(base.gitFolder, commit)).slice(0, 12),
    },
    spent: { cost: 0 },
  };
  if (destination) await checkDestination(context, destination, base);
  await reapRuns(settings.runsFolder);

  log('Analysing the report');
  const analysis = await analyze(context, issue);
  return await withProjectRun(context, 'repro', async (run) => {
    log(`Setting up ${commit.slice(0, 12)} in the run ${run.id}`);
    const left = await investigate(context, run, issue, analysis);
    return conclude(context, run, { ...options, base, analysis, left });
  });
}

/** A copy that no agent or command of the project's is given, from which every clone is made. */
async function copyCommit(
  { repository, branch, ref = branch }: ReproSettings,
  folder: string,
): Promise<Checkout> {
  try {
    // A bare repository has HEAD at its root.
    if (!['.git', 'HEAD'].some((name) => existsSync(join(repository, name)))) {
      throw new Error(`There is no git repository at ${repository}.`);
    }
    // A CI checkout often has the branch only as the remote's.
    const commit = await resolveRef(repository, ref).catch((error: unknown) =>
      resolveRef(repository, `origin/${ref}`).catch(() => Promise.reject(error)),
    );
    return await checkOutCommit(repository, commit, folder);
  } catch (error) {
    const advice =
      'Check that repro.repository is the root of a git repository, and that it has repro.branch or the ref given. For a project in a subfolder, name the root and begin each command with "cd FOLDER &&".';
    throw new Error(`${(error as Error).message}\n${advice}`, { cause: error });
  }
}

async function investigate(context: Context, run: Run, issue: IssueText, analysis: Analysis): Promise<Left> {
  await setUpProject(context, run, context.source);
  const service = await startProject(context, run);
  context.log('Trying the report');
  const task = reproductionTask(issue, analysis, context.settings, {
    url: service?.url,
    screenshots: run.screenshotFolder(),
  });
  const { outcome, reason } = await askAgent(context, run, { role: 'reproducer', task });
  await service?.stop();
  await run.enter('grading');
  if (outcome !== 'completed') return nothingLeft(`The agent did not finish: ${reason}.`);
  const left = await readVariations(context, run.workspace, analysis.claim);
  // A script that names this clone by its path must not find whatever the agent made of it.
  rmSync(run.workspace, { recursive: true, force: true });
  return left;
}

async function conclude(
  context: Context,
  run: Run,
  {
    issue,
    number,
    destination,
    base,
    analysis,
    left,
  }: ReproOptions & { base: Checkout; analysis: Analysis; left: Left },
): Promise<ReproResult> {
  const { settings, agent } = context;
  const { claim } = analysis;
  const problems = [...left.problems];
  let cause: Cause | null = null;
  try {
    if (left.cause) cause = readCause(left.cause, base.folder);
  } catch (error) {
    problems.push(`The cited cause was left out. ${describeError(error)}`);
  }

  if (left.variations.length > 0) context.log(`Running each script ${settings.repetitions} times`);
  const scripts = { ...context, claim, files: left.files };
  const { judged, reproductions } = await judgeVariations(scripts, left.variations);
  const tried =
    settings.fix && (await tryFix(scripts, settings.fix, { issue, base, judged, reproductions, cause }));
  const patch = tried?.patch;
  const level = decideLevel({
    claim,
    variations: judged,
    hasCause: cause !== null,
    isFixed: patch !== undefined,
  });
  const found: ReproReport = {
    version: 1,
    run: run.id,
    issue: { number: number ?? null, title: issue.title },
    commit: base.commit,
    agent: agent.name,
    replayed: agent.isReplay,
    sandboxed: run.isSandboxed,
    commands: { setup: settings.setup ?? null, start: settings.start ?? null },
    level,
    verdict: level === null ? 'nothing was measured' : LEVEL_NAMES[level],
    analysis,
    variations: judged,
    scripts: Object.fromEntries(judged.map(({ script }) => [script, String(left.files.get(script))])),
    cause,
    screenshots: listScreenshots(run),
    problems,
    fix: tried ? { outcome: tried.outcome, reason: tried.reason, paths: tried.paths } : null,
    pullRequest: null,
    comment: null,
  };
  const report = cleanReport(found, context, run, destination?.forge.redact);

  await writeScripts(left.files, dirname(run.reportFile('report.md')));
  if (patch) await replaceFile(run.reportFile('fix.diff'), patch.diff);
  const saved = await save(run, report);
  // A run that measured nothing must not replace an earlier verdict.
  if (!destination || level === null) return saved;
  const published = await publish(context, destination, report, patch).catch((error: Error) => {
    throw new Error(`${error.message}\nThe report was not posted, and is in ${saved.file}.`, {
      cause: error,
    });
  });
  return save(run, published);
}

async function save(run: Run, report: ReproReport): Promise<ReproResult> {
  const [file, markdown] = [run.reportFile('report.md'), renderReport(report, 'file')];
  await replaceFile(run.reportFile('report.json'), `${JSON.stringify(report, null, 2)}\n`);
  await replaceFile(file, markdown);
  return { report, markdown, file };
}

function listScreenshots(run: Run): string[] {
  return readdirSync(run.screenshotFolder(), { withFileTypes: true })
    .filter((entry) => entry.isFile() && /\.(png|jpe?g|gif|webp)$/i.test(entry.name))
    .map(({ name }) => name)
    .toSorted();
}
