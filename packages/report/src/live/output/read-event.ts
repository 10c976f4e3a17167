/** A piece of an agent's output. `piece` is a part of a message, which runs on from the one before. */
export interface Utterance {
  readonly kind: 'plain' | 'message' | 'piece' | 'tool' | 'result' | 'note' | 'error';
  readonly text: string;
}

/** The argument that says most about a tool's call, by the names that the agent programs use. */
const MAIN_ARGUMENTS = ['command', 'file_path', 'filePath', 'path', 'pattern', 'query', 'url'];

/** What an event of Claude Code, Codex, Cursor, Gemini CLI or OpenCode says. Undefined for anything else. */
export function readEvent(event: unknown): Utterance[] | undefined {
  const text = (...path: string[]): string => textAt(event, ...path);
  switch (text('type')) {
    case 'system':
      if (text('subtype') === 'init') return started(text('model'));
      return text('subtype') === 'api_retry' ? say('error', `Retrying after ${text('error')}`) : undefined;
    case 'init':
    case 'thread.started':
      return started(text('model'));
    case 'turn.started':
    case 'step_start':
    case 'step_finish':
      return [];
    case 'assistant':
    case 'user': {
      const blocks = at(event, 'message', 'content');
      const kind = text('type') === 'user' ? 'note' : 'message';
      return Array.isArray(blocks) ? blocks.flatMap((block) => readBlock(block, kind)) : undefined;
    }
    case 'message':
      if (text('role') === 'user') return [];
      return said(at(event, 'delta') === true ? 'piece' : 'message', text('content'));
    case 'text':
    case 'reasoning':
      return said('message', text('part', 'text'));
    case 'item.started':
    case 'item.updated':
    case 'item.completed':
      return readItem(at(event, 'item'), text('type'));
    case 'tool_use': {
      if (text('tool_name') !== '') return call(text('tool_name'), at(event, 'parameters'));
      if (text('part', 'tool') === '') return undefined;
      const state = at(event, 'part', 'state');
      return [...call(text('part', 'tool'), at(state, 'input')), ...answer(state)];
    }
    case 'tool_result':
      return text('tool_id') === '' ? undefined : answer(event);
    case 'tool_call':
      return readCursorCall(at(event, 'tool_call'), text('subtype') === 'started');
    case 'error':
    case 'turn.failed':
      return said('error', text('message') || errorOf(event));
    case 'turn.completed':
      return say('note', 'Finished');
    case 'result': {
      const status = text('subtype') || text('status');
      if (status === '') return undefined;
      const isSuccess = status === 'success' && at(event, 'is_error') !== true;
      return isSuccess ? say('note', 'Finished') : say('error', text('result') || errorOf(event) || status);
    }
    default:
      return undefined;
  }
}

function readBlock(block: unknown, kind: 'note' | 'message'): Utterance[] {
  switch (textAt(block, 'type')) {
    case 'text':
      return say(kind, textAt(block, 'text'));
    case 'thinking':
      return say('note', textAt(block, 'thinking'));
    case 'tool_use':
      return call(textAt(block, 'name'), at(block, 'input'));
    case 'tool_result': {
      const content = at(block, 'content');
      const text = Array.isArray(content)
        ? content.map((part) => textAt(part, 'text')).join('\n')
        : textAt(content);
      return say(at(block, 'is_error') === true ? 'error' : 'result', text);
    }
    default:
      return say('plain', JSON.stringify(block));
  }
}

function readItem(item: unknown, stage: string): Utterance[] | undefined {
  const type = textAt(item, 'type');
  if (type === 'command_execution') {
    if (stage === 'item.started') return say('tool', textAt(item, 'command'));
    if (stage === 'item.updated') return [];
    const status = at(item, 'exit_code');
    const failure = typeof status === 'number' && status !== 0 ? `It exited with status ${status}` : '';
    return [...say('result', textAt(item, 'aggregated_output')), ...say('error', failure)];
  }
  if (stage !== 'item.completed') return [];
  const changes = at(item, 'changes');
  if (Array.isArray(changes)) {
    const kind = textAt(item, 'status') === 'failed' ? 'error' : 'tool';
    return changes.flatMap((change) => say(kind, `${textAt(change, 'kind')} ${textAt(change, 'path')}`));
  }
  if (type === 'error') return said('error', textAt(item, 'message'));
  return said(type === 'reasoning' ? 'note' : 'message', textAt(item, 'text'));
}

function readCursorCall(calls: unknown, isStart: boolean): Utterance[] | undefined {
  const name = Object.keys(calls ?? {})[0];
  if (name === undefined) return undefined;
  if (isStart) return call(name.replace(/ToolCall$/, ''), at(calls, name, 'args'));
  const result = at(calls, name, 'result');
  const success = at(result, 'success');
  if (success === undefined) return said('error', JSON.stringify(result) ?? '');
  return say('result', textAt(success, 'stdout') || textAt(success, 'content'));
}

function call(name: string, input: unknown): Utterance[] {
  const main = MAIN_ARGUMENTS.map((key) => textAt(input, key)).find(Boolean);
  return [
    ...say('tool', `${name} ${main ?? JSON.stringify(input) ?? ''}`),
    ...say('result', textAt(input, 'content') || textAt(input, 'new_string') || textAt(input, 'newString')),
  ];
}

function answer(state: unknown): Utterance[] {
  const problem = errorOf(state);
  return problem === '' ? say('result', textAt(state, 'output')) : say('error', problem);
}

function errorOf(event: unknown): string {
  const error = at(event, 'error');
  return textAt(error) || textAt(error, 'message') || textAt(error, 'data', 'message');
}

function started(model: string): Utterance[] {
  return say('note', model === '' ? 'Started' : `Started with ${model}`);
}

function say(kind: Utterance['kind'], text: string): Utterance[] {
  return text === '' ? [] : [{ kind, text: kind === 'piece' ? text : text.trimEnd() }];
}

/** An event that lacks the text that its type promises is some other program's, and is shown as it is. */
function said(kind: Utterance['kind'], text: string): Utterance[] | undefined {
  return text === '' ? undefined : say(kind, text);
}

function at(value: unknown, ...path: string[]): unknown {
  return path.reduce(
    (inner, key) => (typeof inner === 'object' && inner !== null ? Reflect.get(inner, key) : undefined),
    value,
  );
}

function textAt(value: unknown, ...path: string[]): string {
  const found = at(value, ...path);
  return typeof found === 'string' ? found : '';
}
