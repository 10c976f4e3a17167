import { fitBody } from './fit-body.ts';
import type { NewIssue } from './forge.ts';
import { git } from './git.ts';
import { createRedactor } from './redact-secrets.ts';

/** The last guard on what is sent, or shown as about to be. */
export interface Outgoing {
  readonly redact: (text: string) => string;
  body(text: string): Promise<string>;
  issue<Draft extends NewIssue>(draft: Draft): Promise<Draft>;
  /** Redacts an edit, and leaves alone the lines that the page had already. */
  page(before: string | null, after: string): string;
  addsSecret(repository: string, commit: string): Promise<boolean>;
  /** Redacting a commit would change its id, so one that adds a secret is refused. */
  readonly inspectCommit: (repository: string, commit: string) => Promise<void>;
}

const TITLE_LIMIT = 255;

export function guardOutgoing(secrets: readonly (string | undefined)[]): Outgoing {
  const redact = createRedactor(secrets);
  const body = (text: string): Promise<string> => fitBody(redact(text));
  const addsSecret = async (cwd: string, commit: string): Promise<boolean> => {
    const format = ['--always', '--format=%B%x00', '--patch', '--text', '--unified=0'];
    const shown = await git(['diff-tree', ...format, commit], { cwd });
    const message = shown.slice(0, shown.indexOf('\0'));
    const added = shown.slice(message.length).match(/(?<=^\+).*/gm) ?? [];
    const text = [message, ...added].join('\n');
    return redact(text) !== text;
  };
  return {
    redact,
    addsSecret,
    body,
    async issue(draft) {
      const letters = Array.from(redact(draft.title).trim());
      const title = letters.length > TITLE_LIMIT ? [...letters.slice(0, TITLE_LIMIT - 1), '…'] : letters;
      return {
        ...draft,
        title: title.join(''),
        body: await body(draft.body),
        labels: draft.labels.map(redact),
      };
    },
    page(before, after) {
      const old = new Set(before?.split('\n'));
      const lines = after.split('\n');
      const parts: string[] = [];
      // New lines are taken in runs, since a private key spans several.
      for (let start = 0, end = 1; end <= lines.length; end += 1) {
        const isOld = old.has(lines[start] ?? '');
        if (end < lines.length && old.has(lines[end] ?? '') === isOld) continue;
        const run = lines.slice(start, end).join('\n');
        parts.push(isOld ? run : redact(run));
        start = end;
      }
      return parts.join('\n');
    },
    async inspectCommit(cwd, commit) {
      if (!(await addsSecret(cwd, commit))) return;
      throw new Error(
        `Commit ${commit.slice(0, 12)} was not pushed, because it adds a secret or text in the shape of a key. Keep secrets where agents cannot read them, and run again.`,
      );
    },
  };
}
