import { z } from 'zod';
import { endsInSecret, redactSecrets } from '../secrets.ts';

/** Gemini CLI sends a message in pieces, an event to each. */
const piece = z.looseObject({ type: z.literal('message'), delta: z.literal(true), content: z.string() });

export interface PieceJoiner {
  /** `event` is what the line holds, or undefined if it is no event. */
  readonly write: (line: string, event: unknown) => void;
  readonly end: () => void;
}

/** Passes lines on, but makes one event of the pieces that a secret is spread over, where redaction will find it. */
export function joinPieces(secrets: readonly string[], emit: (line: string) => void): PieceJoiner {
  let held: { line: string; event: z.infer<typeof piece> }[] = [];
  const heldText = (): string => held.map(({ event }) => event.content).join('');
  const release = (): void => {
    const content = heldText();
    const apart = held.map(({ event }) => redactSecrets(event.content, secrets)).join('');
    if (apart === redactSecrets(content, secrets)) for (const { line } of held) emit(line);
    else emit(JSON.stringify({ ...held[0]?.event, content }));
    held = [];
  };
  return {
    write(line, json) {
      const event = json === undefined ? undefined : piece.safeParse(json).data;
      if (event) {
        held.push({ line, event });
        if (!endsInSecret(heldText(), secrets)) release();
        return;
      }
      if (json !== undefined) release();
      emit(line);
    },
    end: release,
  };
}
