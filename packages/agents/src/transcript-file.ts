import { appendFileSync, closeSync, openSync } from 'node:fs';
import { redactingStream } from './secrets.ts';

export interface TranscriptFile {
  /** It never throws, since drivers call it from event handlers, where that would end the process. */
  readonly write: (text: string) => void;
  /** Throws if any of the transcript could not be saved. */
  readonly close: () => void;
}

export function openTranscriptFile(
  path: string,
  secrets: readonly string[] | undefined,
  onText?: (text: string) => void,
): TranscriptFile {
  const descriptor = openSync(path, 'w');
  let isOpen = true;
  let failure: unknown;
  const stream = redactingStream(secrets, (text) => {
    try {
      appendFileSync(descriptor, text);
      onText?.(text);
    } catch (error) {
      failure ??= error;
    }
  });
  return {
    write(text) {
      // By then the descriptor's number may belong to another trial's file.
      if (isOpen) stream.write(text);
    },
    close() {
      stream.end();
      isOpen = false;
      closeSync(descriptor);
      if (failure) {
        throw new Error(`Could not save the transcript to ${path}: ${failure}`, { cause: failure });
      }
    },
  };
}
