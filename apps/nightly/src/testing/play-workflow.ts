import { cpSync, existsSync, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parse } from 'yaml';
import { git, readText, ROOT, tempFolder, writeFiles } from '../../../../testing/folders.ts';
import { createShell } from './lantern-on-gitea.ts';

type Texts = Record<string, string>;
interface Step {
  id?: string;
  if?: string;
  uses?: string;
  run?: string;
  with?: Texts;
  env?: Texts;
}
interface Job extends Pick<Step, 'if' | 'env'> {
  permissions: Texts;
  outputs?: Texts;
  strategy?: { matrix: { shard: number[] } };
  steps: Step[];
}

export const WORKFLOW_FILE = join(ROOT, 'examples/github-actions/vibegate.yml');
export const WORKFLOW: { jobs: Record<string, Job> } = parse(readText(WORKFLOW_FILE));

/**
 * Plays the part of Actions for the user's workflow: each job gets a new folder and checkout, and each step that
 * calls `vibegate` runs as it is written. `given` holds the values of expressions such as `github.token`.
 */
export async function playWorkflow(source: string, given: Texts) {
  const [root, shell] = [tempFolder(), createShell()];
  const artifacts = join(root, 'artifacts');
  const shared = { ...given };
  const commands: string[] = [];
  let output = '';

  const playJob = async (name: string, job: Job, shard: number) => {
    const folder = join(root, `${name}-${shard}`);
    const [cwd, temp] = [join(folder, 'library'), join(folder, 'temp')];
    mkdirSync(temp, { recursive: true });
    const values: Texts = {
      ...shared,
      'runner.temp': temp,
      'matrix.shard': `${shard}`,
      'strategy.job-total': `${job.strategy?.matrix.shard.length}`,
    };
    for (const step of job.steps.filter((each) => holds(each.if, values))) {
      const inputs = fill(step.with, values);
      if (step.uses?.startsWith('actions/checkout')) checkOut(source, cwd);
      if (step.uses?.startsWith('actions/upload-artifact')) {
        cpSync(resolve(folder, inputs['path'] ?? ''), join(artifacts, inputs['name'] ?? ''), {
          recursive: true,
        });
      }
      if (step.uses?.startsWith('actions/download-artifact') && existsSync(artifacts)) {
        cpSync(artifacts, inputs['path'] ?? '', { recursive: true });
      }
      const command = /^vibegate \w+( --dry-run| --shard)?/m.exec(step.run ?? '')?.[0];
      if (command === undefined) continue;
      commands.push(command);
      writeFiles(temp, { outputs: '' });
      const { all, failed } = await shell(step.run ?? '', cwd, {
        GITHUB_ACTIONS: 'true',
        GITHUB_OUTPUT: join(temp, 'outputs'),
        RUNNER_TEMP: temp,
        ...fill({ ...job.env, ...step.env }, values),
      });
      if (failed) throw new Error(`${command} failed:\n${all}`);
      output += `${all}\n`;
      for (const [, key, value = ''] of readText(temp, 'outputs').matchAll(/^(.+?)=(.*)$/gm)) {
        values[`steps.${step.id}.outputs.${key}`] = value;
      }
    }
    for (const [key, value] of Object.entries(fill(job.outputs, values))) {
      shared[`needs.${name}.outputs.${key}`] = value;
    }
  };

  for (const [name, job] of Object.entries(WORKFLOW.jobs)) {
    if (!holds(job.if, shared)) continue;
    await Promise.all((job.strategy?.matrix.shard ?? [1]).map((shard) => playJob(name, job, shard)));
    shared[`needs.${name}.result`] = 'success';
  }
  return { root, artifacts, commands, output };
}

/** The least that a job might get: one commit, detached, with the branch known only as `origin/main`. */
function checkOut(source: string, folder: string) {
  git(source, 'clone', '--quiet', '--depth=1', pathToFileURL(source).href, folder);
  git(folder, 'checkout', '--quiet', '--detach');
  git(folder, 'branch', '--delete', 'main');
}

function fill(texts: Texts = {}, values: Texts): Texts {
  const filled = (text: string) =>
    `${text}`.replaceAll(/\$\{\{ (.*?) \}\}/g, (_, name) => values[name] ?? '');
  return Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, filled(text)]));
}

function holds(condition: string | undefined, values: Texts) {
  return (condition?.replace(/^\$\{\{ (.*) \}\}$/, '$1').split(' && ') ?? []).every((part) => {
    if (part === '!cancelled()') return true;
    const [, name, wanted] = /^(\S+) == '(.*)'$/.exec(part) ?? [];
    if (name === undefined) throw new Error(`Expected a comparison with a text, but got: ${part}`);
    return (values[name] ?? '') === wanted;
  });
}
