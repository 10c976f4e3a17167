import { redactingStream } from './secrets.ts';

export interface CommandTranscript {
  readonly write: (text: string, stream: 'stdout' | 'stderr') => void;
  /** All that was passed on: like a command's output, it lacks the last newline. */
  readonly end: () => string;
}

/** Redacts stdout and stderr before they are mixed, since one could land in the middle of a secret in the other. */
export function commandTranscript(
  secrets: readonly string[],
  onText?: (text: string) => void,
): CommandTranscript {
  let transcript = '';
  let held = '';
  const pass = (text: string): void => {
    transcript += text;
    onText?.(text);
  };
  const mix = (text: string): void => {
    const all = held + text;
    held = /\r?\n$|\r$/.exec(all.slice(-2))?.[0] ?? '';
    pass(all.slice(0, all.length - held.length));
  };
  const streams = { stdout: redactingStream(secrets, mix), stderr: redactingStream(secrets, mix) };
  return {
    write: (text, stream) => streams[stream].write(text),
    end() {
      streams.stdout.end();
      streams.stderr.end();
      if (held === '\r') pass(held);
      return transcript;
    },
  };
}
