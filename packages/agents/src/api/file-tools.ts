import { lstatSync } from 'node:fs';
import { relative } from 'node:path';
import { walkFolder } from '../walk-folder.ts';
import { confine, readWorkspaceFile, ToolError, writeWorkspaceFile } from './workspace-files.ts';

const MAX_LISTED = 500;
const MAX_MATCHES = 100;
const MAX_MATCH_LENGTH = 300;
const MAX_SEARCHED_BYTES = 100_000_000;
const PAGE_LENGTH = 40_000;

export function listFiles(root: string, { path = '.' }: { path?: string }): string {
  const names: string[] = [];
  for (const found of walkFolder(confine(root, path))) {
    if (names.length === MAX_LISTED) return `${names.join('\n')}\n[There are more. List a subfolder.]`;
    names.push(relative(root, found.path) + (found.entry.isDirectory() ? '/' : ''));
  }
  return names.join('\n') || 'The folder is empty.';
}

export function readFile(root: string, { path, offset = 0 }: { path: string; offset?: number }): string {
  const text = readWorkspaceFile(root, path);
  const end = offset + PAGE_LENGTH;
  const page = text.slice(offset, end);
  return end < text.length ? `${page}\n[There is more. Read on with offset ${end}.]` : page;
}

/** For plain text only: a regular expression of the model's could take for ever, in the process that runs the night. */
export function searchFiles(root: string, { text, path = '.' }: { text: string; path?: string }): string {
  const sought = text.toLowerCase();
  const matches: string[] = [];
  let searched = 0;
  const stopEarly = (): string => [...matches, '[Stopped here. Narrow the search.]'].join('\n');

  for (const file of findFiles(root, path)) {
    searched += lstatSync(file).size;
    if (searched > MAX_SEARCHED_BYTES) return stopEarly();
    for (const [index, line] of readLines(root, file).entries()) {
      if (!line.toLowerCase().includes(sought)) continue;
      if (matches.length === MAX_MATCHES) return stopEarly();
      matches.push(`${relative(root, file)}:${index + 1}: ${line.slice(0, MAX_MATCH_LENGTH)}`);
    }
  }
  return matches.join('\n') || 'No line holds that text.';
}

export function editFile(
  root: string,
  { path, oldText = '', newText }: { path: string; oldText?: string; newText: string },
): string {
  if (oldText === '') {
    writeWorkspaceFile(root, path, newText);
    return `Wrote ${path}.`;
  }
  const text = readWorkspaceFile(root, path);
  const at = text.indexOf(oldText);
  if (at === -1) {
    throw new ToolError(`${path} does not hold oldText. Read the file, and copy the text exactly.`);
  }
  if (text.includes(oldText, at + 1)) {
    throw new ToolError(`${path} holds oldText more than once. Include more of the lines around it.`);
  }
  writeWorkspaceFile(root, path, text.slice(0, at) + newText + text.slice(at + oldText.length));
  return `Edited ${path}.`;
}

function* findFiles(root: string, path: string): Generator<string> {
  const start = confine(root, path);
  if (!lstatSync(start).isDirectory()) {
    yield start;
    return;
  }
  for (const found of walkFolder(start)) if (found.entry.isFile()) yield found.path;
}

function readLines(root: string, file: string): string[] {
  try {
    return readWorkspaceFile(root, file).split('\n');
  } catch (error) {
    if (error instanceof ToolError) return [];
    throw error;
  }
}
