import { existsSync } from 'node:fs';
import type { Forge } from '@vibegate/github-io';
import { readTextFile } from '@vibegate/runs/internal';
import type { IssueText } from './issue-text.ts';
import { COMMENT_MARKER, refuseNewerPosts } from './markers.ts';

/** A first line that is a heading is the title. */
export async function readIssueFile(file: string): Promise<IssueText> {
  if (!existsSync(file)) {
    throw new Error(`Expected an issue's number or a Markdown file, but ${file} does not exist.`);
  }
  const text = normalize(readTextFile(file));
  if (text === '' || text.includes('\0')) {
    throw new Error(`Expected a bug report in ${file}, but it holds no text.`);
  }
  const [heading = '', title = ''] = /^#+ +(.*)/.exec(text) ?? [];
  return { title: title.trim(), body: text.slice(heading.length).trim(), comments: [] };
}

export async function readForgeIssue(forge: Forge, number: number): Promise<IssueText> {
  const issue = await forge.getIssue(number);
  if (!issue) throw new Error(`The forge has no issue ${number}. Check the number, and the config's forge.`);
  const all = await forge.listComments(number);
  refuseNewerPosts(all);
  // Whoever wrote it: a reader with no token cannot tell which comments are ours.
  const comments = all.filter(({ body }) => !body.startsWith(COMMENT_MARKER));
  return {
    title: normalize(issue.title),
    body: normalize(issue.body),
    comments: comments.map(({ body }) => normalize(body)),
  };
}

/** A recording is keyed by the text, and must outlast a checkout with other line endings. */
function normalize(text: string): string {
  return text.replaceAll(/\r\n?/g, '\n').trim();
}
