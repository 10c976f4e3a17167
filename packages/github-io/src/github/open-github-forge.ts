import type { Forge } from '../forge.ts';
import { createLocks } from '../locks.ts';
import { openOverlay } from '../preview/overlay.ts';
import { openOverlayBranches } from '../preview/overlay-branches.ts';
import { previewForge } from '../preview/preview-forge.ts';
import {
  commitOnRemote,
  deleteRemoteBranch,
  listBranchTips,
  pushCommit,
  readRemoteFile,
  readRemoteFiles,
  remoteContains,
} from '../remote-branch.ts';
import { openApi } from './api.ts';
import { checkReadAccess, checkWriteAccess } from './check-access.ts';
import { connectGit } from './git-connection.ts';
import { commentMembers } from './comments.ts';
import { issueMembers } from './issues.ts';
import { resolveSite, type GitHubOptions } from './options.ts';
import { pullRequestMembers } from './pull-requests.ts';
import { createSession } from './session.ts';
import { sourceUrl, wikiMembers } from './wiki.ts';

/** GitHub, Enterprise Server or Gitea. Opening it sends nothing, and unless `write` is true it is a preview. */
export function openGitHubForge(options: GitHubOptions): Required<Forge> {
  const site = resolveSite(options);
  const { outgoing } = site;
  const mayWrite = options.write === true;
  if (mayWrite && site.token === undefined) {
    throw new Error(
      `Writing to ${site.repository} needs a token. Set GITHUB_TOKEN or GH_TOKEN, or run "gh auth login".`,
    );
  }

  // Every push, and every request but a GET, passes here first, whichever member makes it.
  const requireWrite = async (): Promise<void> => {
    if (!mayWrite) throw new Error(`Nothing is written to ${site.repository} without --write.`);
  };
  const locks = createLocks(site);
  const beforeWrite = (): Promise<void> => requireWrite().then(locks.confirmHeld);

  const session = createSession(site, openApi(site, beforeWrite));
  const code = connectGit(site, `${site.url}.git`, beforeWrite);
  const remotes = { code, wiki: connectGit(site, `${site.url}.wiki.git`, beforeWrite) };
  const lockRemote = connectGit(site, code.remote, requireWrite);

  const forge: Required<Forge> = {
    isReal: true,
    isPreview: false,
    checkAccess: () => checkWriteAccess(session, remotes),
    withLock: (name, work) => locks.withLock(lockRemote, name, work),
    redact: outgoing.redact,
    ...issueMembers(session),
    ...commentMembers(session),
    ...pullRequestMembers(session),
    ...wikiMembers(session, remotes),
    branchContains: (branch, source) => remoteContains({ ...code, branch }, source),
    addsSecret: ({ gitFolder, commit }) => outgoing.addsSecret(gitFolder, commit),
    pushBranch: (branch, source) => pushCommit({ ...code, branch }, source, outgoing.inspectCommit),
    commitToBranch: (branch, commit) =>
      commitOnRemote({ ...code, branch }, async () => ({ ...commit, filter: outgoing.redact })),
    readBranchFile: (branch, path) => readRemoteFile({ ...code, branch }, path),
    readBranchFiles: (branch, wanted) => readRemoteFiles({ ...code, branch }, wanted),
    listBranches: async (prefix) => [...(await listBranchTips(code, prefix)).keys()],
    deleteBranch: (branch) => deleteRemoteBranch({ ...code, branch }),
    branchUrl: (branch) => sourceUrl(site, 'tree', branch),
  };
  if (mayWrite) return forge;

  if (options.previewFolder === undefined) {
    throw new Error('Expected a previewFolder, where a preview keeps the writes it does not make.');
  }
  const overlay = openOverlay(options.previewFolder, site.url);
  const branches = openOverlayBranches(overlay, code);
  const real = { ...forge, checkAccess: () => checkReadAccess(session, remotes) };
  return previewForge({ real, overlay, branches, locks, outgoing, log: site.log });
}
