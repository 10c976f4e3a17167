import type { Anchor } from '@vibegate/signature';
import type { z } from 'zod';
import type { taskFile } from '../task.ts';
import type { Mutation } from './find-mutations.ts';
import { wordsOf, type Sources } from './read-sources.ts';

export type Grades = Pick<z.infer<typeof taskFile>, 'locality' | 'obviousness'>;

/** `failing` is the mutated file's text, in which the anchor was found. */
export function grade(mutation: Mutation, failing: string, anchor: Anchor, sources: Sources): Grades {
  const { source, subject, edit } = mutation;
  const anchored = sources.get(anchor.file);
  const isLocal = anchor.file === source.path;
  const locality = isLocal ? 'L1' : anchored?.imports.includes(source.path) ? 'L2' : 'L3';

  const [first, last] = [lineAt(failing, edit.start), lineAt(failing, edit.start + edit.text.length)];
  const isOnFix = isLocal && anchor.line >= first && anchor.line <= last;
  if (isOnFix || anchor.message.includes(`'${subject}'`)) return { locality, obviousness: 'O1' };

  const line = (isLocal ? failing : anchored?.tree.text)?.split('\n')[anchor.line - 1] ?? '';
  const statement = source.tree.statements.find(({ end }) => end > edit.start);
  const growth = failing.length - source.tree.text.length;
  const isInStatement =
    isLocal &&
    statement !== undefined &&
    anchor.line >= lineAt(failing, Math.min(statement.getStart(), edit.start)) &&
    anchor.line <= lineAt(failing, statement.end + growth);
  const isNear = isInStatement || wordsOf(`${line} ${anchor.message}`).includes(subject);
  return { locality, obviousness: isNear ? 'O2' : 'O3' };
}

export function lineAt(text: string, position: number): number {
  return text.slice(0, position).split('\n').length;
}
