import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { readUntrustedFile } from '@vibegate/agents/internal';
import { decodeText } from '@vibegate/runs/internal';
import { z } from 'zod';
import { askAgent } from './ask-agent.ts';
import { normalizeComparison, requestPattern, value, type Claim } from './claim.ts';
import type { IssueText } from './issue-text.ts';
import { withProjectRun } from './project.ts';
import { describeError, readJson } from './read-json.ts';
import type { Context } from './settings.ts';
import { ANALYSIS_FILE, analysisTask } from './tasks.ts';

export interface Analysis {
  readonly summary: string;
  readonly plan: readonly string[];
  readonly claim: Claim;
}

const MAX_BYTES = 1_000_000;
const answerSchema = z.object({
  summary: z.string().catch(''),
  plan: z.union([z.array(z.string()), z.string().transform((step) => [step])]).catch([]),
  claim: z
    .object({ observe: z.string(), request: requestPattern.nullish(), expected: value, actual: value })
    .nullable(),
});

/** Fixes the report's claim while the agent has seen nothing else, so that it cannot be bent to fit what is found. */
export function analyze(context: Context, issue: IssueText): Promise<Analysis> {
  const hasService = context.settings.start !== undefined;
  const task = analysisTask(issue, hasService);
  return withProjectRun(context, 'repro-analysis', async (run) => {
    const { reason, outcome, transcript } = await askAgent(context, run, {
      role: 'analyst',
      task,
      withoutTools: true,
    });
    try {
      if (outcome !== 'completed') throw new Error(`The agent did not finish: ${reason}.`);
      const saved = readUntrustedFile(join(run.workspace, ANALYSIS_FILE), MAX_BYTES);
      const answer = saved === null ? findAnswers(transcript, task).at(-1) : readJson(decodeText(saved));
      if (answer === undefined) {
        throw new Error(`Expected JSON with a "claim", in ${ANALYSIS_FILE} or the agent's reply.`);
      }
      return checkAnswer(answer, hasService);
    } catch (error) {
      throw new Error(
        `The report could not be analysed, so nothing was measured. ${describeError(error)}\nSee ${join(run.folder, 'transcript.txt')}.`,
        { cause: error },
      );
    }
  });
}

function checkAnswer(answer: unknown, hasService: boolean): Analysis {
  const { summary, plan, claim } = answerSchema.parse(answer);
  if (!claim) {
    throw new Error(
      `The agent found no claim that a script could check. Ask the reporter what they did, expected and got. It says: ${summary.slice(0, 500)}`,
    );
  }
  const comparison = normalizeComparison(claim, hasService);
  if (isDeepStrictEqual(comparison.expected, comparison.actual)) {
    throw new Error('The claim has the same value for "expected" and "actual".');
  }
  return { summary, plan, claim: { ...comparison, request: hasService ? (claim.request ?? null) : null } };
}

/** An agent with no tools can only reply. A program's transcript has the reply inside its JSON events, and may echo the task. */
function findAnswers(text: string, task: string): unknown[] {
  const inside = (found: unknown): unknown[] => {
    if (typeof found === 'string') return findAnswers(found, task);
    if (typeof found !== 'object' || found === null) return [];
    return 'claim' in found ? [found] : Object.values(found).flatMap(inside);
  };
  return listObjects(text).flatMap((source) => (task.includes(source) ? [] : inside(readJson(source))));
}

/** The outermost spans of balanced braces that start as a JSON object does. */
function listObjects(text: string): string[] {
  const objects: string[] = [];
  const opening = /\{\s*"/g;
  for (let start = opening.exec(text); start; start = opening.exec(text)) {
    let depth = 0;
    for (const { 0: token, index } of text.slice(start.index).matchAll(/"(?:[^"\\\n]|\\.)*"|[{}]/g)) {
      depth += Number(token === '{') - Number(token === '}');
      if (depth > 0) continue;
      opening.lastIndex = start.index + index + 1;
      objects.push(text.slice(start.index, opening.lastIndex));
      break;
    }
  }
  return objects;
}
