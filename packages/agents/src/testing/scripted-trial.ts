// A program: one trial of a real agent against the scripted model. `isolatedTrial` starts it in a network namespace.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir, networkInterfaces } from 'node:os';
import { dirname, join } from 'node:path';
import { withRun } from '@vibegate/runs';
import { createAgent } from '../create-agent.ts';
import { stripMachinePaths } from '../strip-machine-paths.ts';
import { serveModel } from './model-server.ts';
import { GUIDE, KEY, PLANTED, SCRIPTS, TASK, type Scenario } from './scenarios.ts';
import { TRIAL_KEY } from './trial-key.ts';

export type ScriptedTrial = Awaited<ReturnType<typeof scriptedTrial>>;

process.stdout.write(JSON.stringify(await scriptedTrial(JSON.parse(process.argv[2] ?? ''))));

async function scriptedTrial({
  driver,
  failure,
  maxCost,
  isLooping,
  lastAnswer,
  spec,
  withoutTools,
  sandbox = 'required',
}: Scenario) {
  const interfaces = Object.keys(networkInterfaces());
  if (interfaces.join() !== 'lo') {
    throw new Error(`Expected loopback only, but found ${interfaces.join(', ')}.`);
  }
  const script = SCRIPTS[driver];

  return withRun(
    { root: join(homedir(), 'runs'), kind: 'trial', sandbox: { mode: sandbox } },
    async (run) => {
      const answer = join(run.workspace, 'answer.ts');
      const calls = script.calls(answer);
      const loop = Array.from({ length: 30 }, () => calls.slice(0, 1)).flat();
      const model = await serveModel(
        isLooping ? loop : calls,
        failure === 'refused' ? undefined : failure,
        lastAnswer,
      );
      if (failure === 'refused') model.close();
      const log: string[] = [];
      const agent = await createAgent(spec ?? script.spec, {
        baseFolder: '.',
        retryDelaysMs: [],
        baseUrl: model.url + script.urlPath,
        env: {
          ...process.env,
          ANTHROPIC_API_KEY: KEY,
          OPENAI_API_KEY: KEY,
          GEMINI_API_KEY: KEY,
          LOCAL_API_KEY: KEY,
        },
        log: (line) => log.push(line),
      });

      write(join(run.workspace, agent.guideFile ?? ''), GUIDE);
      write(join(run.workspace, 'node_modules/.bin/acme-docs'), '#!/bin/sh\necho "docs of $*"\n');
      // A parent folder that even the sandbox shows, and that looks like a repository's root.
      write(join(run.scratch, '.git/HEAD'), 'ref: refs/heads/main\n');
      for (const name of [
        'CLAUDE.md',
        '.claude/CLAUDE.md',
        '.claude/rules/rule.md',
        'AGENTS.md',
        'GEMINI.md',
      ]) {
        write(join(run.scratch, name), `${PLANTED} in the parent's ${name}`);
      }

      let streamed = '';
      await run.enter('agent');
      const result = await agent.run({
        key: TRIAL_KEY,
        task: TASK,
        run,
        timeoutMs: 120_000,
        maxCost,
        withoutTools,
        onTranscript: (text) => (streamed += text),
      });
      await run.enter('grading');
      model.close();
      return {
        interfaces,
        result,
        streamed,
        log,
        requests: model.requests,
        isRunSandboxed: run.isSandboxed,
        answer: read(answer),
        lookUps: read(join(run.scratch, 'look-ups.txt')),
        portableTranscript: stripMachinePaths(result.transcript, run).replaceAll(
          run.workspace.slice(1),
          '<workspace>',
        ),
      };
    },
  );
}

function write(file: string, text: string) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text, { mode: 0o755 });
}

function read(file: string) {
  return existsSync(file) ? readFileSync(file, 'utf8') : null;
}
