import { z } from 'zod';
import { labelReply } from './replies.ts';
import { hasStatus } from './send-request.ts';
import type { Session } from './session.ts';
import { retryWhile } from './retry.ts';

type Label = z.infer<typeof labelReply>;

const GREY = 'ededed';
const NOT_THERE_YET = /issue not found|could not resolve to a node/i;

/** GitHub takes no notice of case in a label's name. */
export function hasLabel(labels: readonly string[], wanted: string): boolean {
  return labels.some((label) => label.toLowerCase() === wanted.toLowerCase());
}

/** Creates those that the repository lacks, since Gitea would drop them without a word. */
export async function ensureLabels({ api }: Session, names: readonly string[]): Promise<Label[]> {
  const labels: Label[] = [];
  for (const name of names) {
    const find = async (): Promise<Label | undefined> =>
      (await api.list('GET /repos/{owner}/{repo}/labels', {}, labelReply)).find((label) =>
        hasLabel([label.name], name),
      );
    const create = (): Promise<Label> =>
      api
        .create('POST /repos/{owner}/{repo}/labels', { name, color: GREY }, labelReply, find)
        .catch(async (error: unknown) => (hasStatus(error, 422) && (await find())) || Promise.reject(error));
    labels.push((await find()) ?? (await create()));
  }
  return labels;
}

/** Returns the labels that the issue or pull request has afterwards. */
export async function addMissingLabels(
  session: Session,
  { number, labels }: { readonly number: number; readonly labels: readonly string[] },
  wanted: readonly string[],
): Promise<readonly string[]> {
  const missing = wanted.filter((name) => !hasLabel(labels, name));
  if (missing.length === 0) return labels;
  const reply = await attachLabels(session, number, await ensureLabels(session, missing));
  const names = reply.map(({ name }) => name);
  if (missing.every((name) => hasLabel(names, name))) return names;
  throw new Error(
    `Expected number ${number} to take the labels ${missing.join(', ')}, but the forge dropped them. Give the token write access to the repository.`,
  );
}

/** For a moment after making a pull request, GitHub may say that there is none. */
async function attachLabels(
  { api, site }: Session,
  number: number,
  labels: readonly Label[],
): Promise<Label[]> {
  const attach = (): Promise<Label[]> =>
    api.call(
      'POST /repos/{owner}/{repo}/issues/{issue_number}/labels',
      { issue_number: number, labels: labels.map(({ name }) => name) },
      z.array(labelReply),
    );
  return retryWhile(site, (error) => hasStatus(error, 422) && NOT_THERE_YET.test(error.message), attach);
}
