import { realpathSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Outcome } from '@vibegate/runs';
import type { ModelMessage, ToolResultPart } from 'ai';
import type { AgentRequest, AgentResult, Usage } from '../agent.ts';
import { describeGivingUp, describeRetry, retryDelays, type RetryOptions } from '../retry-delays.ts';
import { addUsage } from '../usage.ts';
import { readCallFailure } from './call-failure.ts';
import type { Model, Reply } from './model.ts';
import { ROLE_WITHOUT_TOOLS, systemPrompt } from './system-prompt.ts';
import { useTool } from './tools.ts';
import { ToolError } from './workspace-files.ts';

interface Ending {
  readonly outcome: Outcome;
  readonly reason: string | null;
}

interface Session {
  readonly request: AgentRequest;
  readonly root: string;
  readonly messages: ModelMessage[];
  readonly commands: string[];
  readonly say: (text: string) => void;
  deadline: number;
  usage: Usage | null;
  model: string | null;
}

const MAX_STEPS = 100;
const MAX_RETRY_AFTER_MS = 600_000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Asks the model and does what it asks for, until it asks for nothing or reaches a limit. */
export async function runLoop(
  model: Model,
  request: AgentRequest,
  options: RetryOptions,
): Promise<AgentResult> {
  let transcript = '';
  const session: Session = {
    request,
    root: realpathSync.native(request.run.workspace),
    messages: [{ role: 'user', content: request.task }],
    commands: [],
    say(text) {
      transcript += `${text}\n`;
      request.onTranscript?.(`${text}\n`);
    },
    deadline: Date.now() + request.timeoutMs,
    usage: null,
    model: null,
  };
  const ending = await converse(model, session, options).catch((error: unknown): Ending => {
    if (error instanceof ToolError) return { outcome: 'errored', reason: error.message };
    throw error;
  });
  if (ending.reason !== null) session.say(`[${ending.outcome}: ${ending.reason}]`);
  const { commands, usage } = session;
  const { isSandboxed } = request.run;
  return { ...ending, transcript, commands, usage, model: session.model, version: null, isSandboxed };
}

async function converse(model: Model, session: Session, options: RetryOptions): Promise<Ending> {
  const { maxCost, maxCalls, withoutTools } = session.request;
  const system = withoutTools ? ROLE_WITHOUT_TOOLS : systemPrompt(session.root);
  for (let step = 0; step < (maxCalls ?? MAX_STEPS); step++) {
    if (maxCost !== undefined && (session.usage?.cost ?? 0) >= maxCost) {
      return {
        outcome: 'limited',
        reason: `it spent the $${Number(maxCost.toFixed(4))} that it was allowed`,
      };
    }
    const reply = await ask(
      (signal) => model(system, session.messages, signal, withoutTools),
      session,
      options,
    );
    if ('outcome' in reply) return reply;
    session.usage = addUsage(session.usage, reply.usage);
    session.model = reply.model;
    session.messages.push(...reply.messages);
    if (reply.text !== '') session.say(reply.text);
    if (withoutTools && reply.calls.length > 0) {
      return { outcome: 'errored', reason: 'it asked for a tool, and was given none' };
    }
    const ending = readEnding(reply) ?? (await answerCalls(reply, session));
    if (ending) return ending;
  }
  if (maxCalls === undefined) {
    return { outcome: 'limited', reason: `it did not finish in ${MAX_STEPS} steps` };
  }
  // The caller's budget is part of what it measures, so the work counts as it stands.
  session.say(`[its turn ended after ${maxCalls} model calls]`);
  return { outcome: 'completed', reason: null };
}

async function ask(
  call: (signal: AbortSignal) => Promise<Reply>,
  session: Session,
  { retryDelaysMs, log }: RetryOptions,
): Promise<Reply | Ending> {
  const delays = retryDelays(retryDelaysMs);
  for (let retries = 0; ; retries++) {
    const timeLeftMs = timeLeft(session);
    if (timeLeftMs <= 0) return outOfTime(session);
    const signal = AbortSignal.timeout(timeLeftMs);
    try {
      return await call(signal);
    } catch (error) {
      if (signal.aborted) return outOfTime(session);
      const { problem, mayPass, retryAfterMs } = readCallFailure(error, Date.now());
      const planned = delays[retries];
      if (!mayPass || planned === undefined) {
        return { outcome: 'errored', reason: describeGivingUp(problem, retries) };
      }
      if (retryAfterMs > MAX_RETRY_AFTER_MS) {
        return {
          outcome: 'errored',
          reason: `${problem}, and asked for a wait of ${Math.round(retryAfterMs / 1000)} s`,
        };
      }
      const delay = Math.max(planned, retryAfterMs);
      const notice = describeRetry(problem, retries + 1, delays.length, delay);
      log?.(`  ${session.request.run.id}  ${notice}`);
      session.say(`[${notice}]`);
      await sleep(delay);
      // Waiting out an outage is not the agent's time.
      session.deadline += delay;
    }
  }
}

/** Some endpoints say `stop` although they ask for tools, so the calls count for more than the stated reason. */
function readEnding({ finishReason, calls }: Reply): Ending | undefined {
  if (finishReason === 'length') {
    return { outcome: 'limited', reason: 'its reply was cut off by the token limit' };
  }
  if (finishReason === 'content-filter') {
    return { outcome: 'errored', reason: 'the model refused, or was filtered' };
  }
  if (calls.length > 0) return undefined;
  if (finishReason === 'stop') return { outcome: 'completed', reason: null };
  return {
    outcome: 'errored',
    reason: `its reply ended for another reason than being finished (${finishReason})`,
  };
}

async function answerCalls({ calls }: Reply, session: Session): Promise<Ending | undefined> {
  const { request, root, commands, say } = session;
  const content: ToolResultPart[] = [];
  for (const { toolCallId, toolName, input } of calls) {
    const timeLeftMs = timeLeft(session);
    if (timeLeftMs <= 0) return outOfTime(session);
    say(`> ${toolName} ${JSON.stringify(input)}`);
    const { text, isError, limit } = await useTool(toolName, input, {
      run: request.run,
      root,
      timeLeftMs,
      onCommand: (command) => commands.push(command),
    });
    say(text);
    if (limit !== undefined) {
      return timeLeft(session) <= 0 ? outOfTime(session) : { outcome: 'limited', reason: limit };
    }
    const output = { type: isError ? 'error-text' : 'text', value: text } as const;
    content.push({ type: 'tool-result', toolCallId, toolName, output });
  }
  session.messages.push({ role: 'tool', content });
  return undefined;
}

function timeLeft({ deadline }: Session): number {
  return Math.min(Math.ceil(deadline - Date.now()), LONGEST_TIMER_MS);
}

function outOfTime({ request }: Session): Ending {
  return { outcome: 'limited', reason: `it ran for more than ${request.timeoutMs / 1000} s` };
}
