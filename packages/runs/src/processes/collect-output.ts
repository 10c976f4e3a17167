import type { ChildProcess } from 'node:child_process';
import { StringDecoder } from 'node:string_decoder';
import type { CommandResult } from './command-result.ts';

interface Listeners {
  readonly onText: (text: string, stream: 'stdout' | 'stderr') => void;
  readonly onOverflow: () => void;
}

/** Keeps what a process prints, up to a limit. The function it returns gives the text, once the process is done. */
export function collectOutput(
  child: ChildProcess,
  limitBytes: number,
  { onText, onOverflow }: Listeners,
): () => Pick<CommandResult, 'stdout' | 'output'> {
  let stdout = '';
  let output = '';
  let room = limitBytes;

  const flushers = (['stdout', 'stderr'] as const).map((stream) => {
    const decoder = new StringDecoder('utf8');
    const add = (text: string): void => {
      if (text === '') return;
      if (stream === 'stdout') stdout += text;
      output += text;
      onText(text, stream);
    };
    child[stream]?.on('data', (chunk: Buffer) => {
      if (room < 0) return;
      add(decoder.write(chunk.subarray(0, room)));
      room -= chunk.length;
      if (room < 0) onOverflow();
    });
    return () => add(decoder.end());
  });

  return () => {
    // Half a character that the limit cut off is not the command's doing.
    if (room >= 0) for (const flush of flushers) flush();
    return { stdout: withoutLastNewline(stdout), output: withoutLastNewline(output) };
  };
}

function withoutLastNewline(text: string): string {
  if (!text.endsWith('\n')) return text;
  return text.slice(0, text.endsWith('\r\n') ? -2 : -1);
}
