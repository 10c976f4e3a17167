import { isUtf8 } from 'node:buffer';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { decodeText, type Tree } from '@vibegate/runs/internal';
import { applyPatch, createPatch } from 'diff';
import type { Change } from './recording.ts';
import { redactBytes, redactSecrets } from './secrets.ts';

export function writtenFiles(before: Tree, after: Tree): [path: string, content: Buffer][] {
  return [...after].filter(([path, content]) => !before.get(path)?.equals(content));
}

/** PowerShell's `>` writes UTF-16. UTF-8 is kept to the byte, its mark included. */
export function textOf(content: Buffer): string {
  return isUtf8(content) ? content.toString() : decodeText(content);
}

/** An edit is kept as a diff, so that a recording holds the agent's work and not a copy of the library's file. */
export function describeChanges(
  before: Tree,
  after: Tree,
  cleanText: (text: string) => string,
  secrets?: readonly string[],
): Change[] {
  const deleted = [...before.keys()].filter((path) => !after.has(path));
  const written = writtenFiles(before, after).map(([realName, content]): Change => {
    const path = redactSecrets(realName, secrets);
    if (!isUtf8(content)) {
      return { kind: 'write-binary', path, base64: redactBytes(content, secrets).toString('base64') };
    }
    const text = cleanText(content.toString());
    const old = before.get(path);
    if (!old || !isUtf8(old)) return { kind: 'write', path, text };
    return {
      kind: 'edit',
      path,
      diff: createPatch(path, cleanText(old.toString()), text, '', '', { context: 1 }),
    };
  });
  return [...deleted.map((path): Change => ({ kind: 'delete', path })), ...written];
}

export async function applyChanges(workspace: string, changes: readonly Change[]): Promise<void> {
  for (const change of changes) {
    const file = join(workspace, change.path);
    if (change.kind === 'delete') {
      await rm(file, { force: true });
      continue;
    }
    await mkdir(dirname(file), { recursive: true });
    if (change.kind === 'write') await writeFile(file, change.text);
    else if (change.kind === 'write-binary') await writeFile(file, Buffer.from(change.base64, 'base64'));
    else await writeFile(file, await applyEdit(file, change));
  }
}

async function applyEdit(file: string, { path, diff }: { path: string; diff: string }): Promise<string> {
  const edited =
    existsSync(file) && applyPatch(await readFile(file, 'utf8'), diff, { autoConvertLineEndings: false });
  if (edited === false) {
    throw new Error(`The recorded edit to ${path} no longer applies. Record the night again.`);
  }
  return edited;
}
