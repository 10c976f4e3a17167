import type { Run } from '@vibegate/runs';
import { z } from 'zod';
import { editFile, listFiles, readFile, searchFiles } from './file-tools.ts';
import { ToolError } from './workspace-files.ts';

export interface ToolContext {
  readonly run: Run;
  /** The workspace's real path, from before the agent could change it. */
  readonly root: string;
  readonly timeLeftMs: number;
  readonly onCommand: (command: string) => void;
}

export interface ToolResult {
  readonly text: string;
  readonly isError?: boolean;
  /** Why the trial must end as `limited`. */
  readonly limit?: string;
}

interface Tool {
  readonly description: string;
  readonly inputSchema: z.ZodType;
  readonly use: (input: unknown, context: ToolContext) => Promise<ToolResult> | ToolResult;
}

const COMMAND_SECONDS = 120;
const MAX_RESULT_LENGTH = 50_000;

export const TOOLS: Readonly<Record<string, Tool>> = {
  list: defineTool(
    'Lists the files in a folder and its subfolders. The default is the whole project.',
    z.object({ path: z.string().optional() }),
    (input, { root }) => ({ text: listFiles(root, input) }),
  ),
  read: defineTool(
    'Reads a text file. A long one comes in pages, and offset says at which character to start.',
    z.object({ path: z.string(), offset: z.int().nonnegative().optional() }),
    (input, { root }) => ({ text: readFile(root, input) }),
  ),
  search: defineTool(
    'Finds the lines that hold some text, in a file, a folder or the whole project. It ignores case, and takes no patterns.',
    z.object({ text: z.string().min(1), path: z.string().optional() }),
    (input, { root }) => ({ text: searchFiles(root, input) }),
  ),
  edit: defineTool(
    'Replaces oldText, which must occur exactly once in the file, with newText. Without oldText, it creates or overwrites the whole file.',
    z.object({ path: z.string(), oldText: z.string().optional(), newText: z.string() }),
    (input, { root }) => ({ text: editFile(root, input) }),
  ),
  run: defineTool(
    `Runs a shell command in the project's folder, for up to ${COMMAND_SECONDS} seconds, and gives its output.`,
    z.object({ command: z.string().min(1) }),
    runShellCommand,
  ),
};

/** A mistake of the model's comes back as a result, for it to put right. */
export async function useTool(name: string, input: unknown, context: ToolContext): Promise<ToolResult> {
  const tool = Object.hasOwn(TOOLS, name) ? TOOLS[name] : undefined;
  try {
    if (!tool) throw new ToolError(`There is no tool ${name}. Use ${Object.keys(TOOLS).join(', ')}.`);
    const result = await tool.use(input, context);
    return { ...result, text: shorten(result.text) || '[empty]' };
  } catch (error) {
    if (error instanceof z.ZodError) return { text: z.prettifyError(error), isError: true };
    if (!(error instanceof ToolError || isFileError(error))) throw error;
    return { text: shorten(error.message), isError: true };
  }
}

function defineTool<Input>(
  description: string,
  inputSchema: z.ZodType<Input>,
  use: (input: Input, context: ToolContext) => Promise<ToolResult> | ToolResult,
): Tool {
  return { description, inputSchema, use: (input, context) => use(inputSchema.parse(input), context) };
}

async function runShellCommand(
  { command }: { command: string },
  { run, timeLeftMs, onCommand }: ToolContext,
): Promise<ToolResult> {
  if (command.includes('\0')) throw new ToolError('A command cannot hold a null character.');
  onCommand(command);
  // One command that hangs, such as a dev server, need not cost the whole trial.
  const signal = AbortSignal.timeout(COMMAND_SECONDS * 1000);
  const { outcome, reason, output } = await run.exec(command, { timeoutMs: timeLeftMs, signal });
  if (outcome === 'completed') return { text: output };
  const ending = signal.aborted ? `it was stopped after ${COMMAND_SECONDS} s` : reason;
  const limit = outcome === 'limited' ? `a command reached a limit: ${reason}` : undefined;
  return { text: `${output}\n[${ending}]`, isError: true, limit };
}

/** A full disk is the machine's fault, and not something for the model to work around. */
function isFileError(error: unknown): error is Error {
  return error instanceof Error && 'code' in error && error.code !== 'ENOSPC' && error.code !== 'EDQUOT';
}

/** Keeps both ends, where a page's title and a command's error are. */
function shorten(text: string): string {
  const half = MAX_RESULT_LENGTH / 2;
  const left = text.length - MAX_RESULT_LENGTH;
  const short =
    left > 0 ? `${text.slice(0, half)}\n[${left} characters left out]\n${text.slice(-half)}` : text;
  // Half a surrogate pair makes an endpoint refuse the whole request.
  return Buffer.from(short).toString();
}
