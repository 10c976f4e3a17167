import { repositoryReply, type RepositoryReply } from './replies.ts';
import { hasStatus } from './send-request.ts';
import type { Session } from './session.ts';

export async function readRepository({ site, api }: Session): Promise<RepositoryReply> {
  try {
    return await api.call('GET /repos/{owner}/{repo}', {}, repositoryReply);
  } catch (error) {
    if (!hasStatus(error, 404)) throw error;
    const remedy = site.token === undefined ? 'set GITHUB_TOKEN or GH_TOKEN' : 'give the token access to it';
    throw new Error(
      `${site.baseUrl} shows no repository ${site.repository}. Check its name and baseUrl, and if it is private, ${remedy}.`,
      { cause: error },
    );
  }
}
