import type { Checkout } from './checkout.ts';
import type { Author } from './git.ts';

/** Where issues, pull requests, branches and the wiki live. */
export interface Forge {
  /** Whether other people see what is written here, or would but for a preview. A local folder is not real. */
  readonly isReal: boolean;
  /** True when writes are only printed, and kept on this machine. */
  readonly isPreview?: boolean;

  /** Throws, saying what to do, unless a night's writes can be made. */
  checkAccess?(): Promise<void>;
  /** Does the work while nobody else, on any machine, does work of that name. It waits for whoever does. */
  withLock?<Result>(name: string, work: () => Promise<Result>): Promise<Result>;
  /** What a text becomes when it is sent, for whoever must hash or refuse it first. Left out, it is sent as it is. */
  redact?(text: string): string;

  /** Open and closed issues with the label, oldest first. */
  listIssues(filter: { readonly label: string }): Promise<Issue[]>;
  getIssue(number: number): Promise<Issue | null>;
  /** False when the issue's author is known to lack write access to the repository. */
  mayBeByWriter?(issue: number): Promise<boolean>;
  createIssue(issue: NewIssue): Promise<Issue>;
  closeIssue(number: number): Promise<void>;
  /** Every comment, oldest first. */
  listComments(issue: number): Promise<Comment[]>;
  /** Throws, saying what to do, when a comment on the issue is sure to be refused. */
  checkCanComment?(issue: number): Promise<void>;
  addComment(issue: number, body: string): Promise<Comment>;
  /** Replaces the text of a comment, which must be one of Vibegate's own. */
  editComment?(issue: number, comment: Comment, body: string): Promise<void>;
  /** Adds those that an issue or a pull request lacks. */
  addLabels?(number: number, labels: readonly string[]): Promise<void>;

  /** Open and closed pull requests, oldest first. A forge may leave out the closed ones numbered below `closedFrom`. */
  listPullRequests(needed?: { readonly closedFrom: number }): Promise<PullRequest[]>;
  openPullRequest(pullRequest: NewPullRequest): Promise<PullRequest>;

  /** Whether the commit is the branch's tip or in its history, so that pushing a child publishes nothing else. */
  branchContains?(branch: string, source: Pick<Checkout, 'gitFolder' | 'commit'>): Promise<boolean>;
  /** Whether `pushBranch` would refuse the commit, for a secret or text in the shape of a key. */
  addsSecret?(source: Pick<Checkout, 'gitFolder' | 'commit'>): Promise<boolean>;
  /** Pushes a commit. It never forces. */
  pushBranch(branch: string, source: Pick<Checkout, 'gitFolder' | 'commit'>): Promise<void>;
  /** Adds files to a branch. A new branch starts with no history. */
  commitToBranch(branch: string, commit: BranchCommit): Promise<void>;
  readBranchFile(branch: string, path: string): Promise<string | null>;
  /** Text by path; empty when there is no such branch. A forge without it cannot have Astryx's nights debugged. */
  readBranchFiles?(branch: string, wanted: (path: string) => boolean): Promise<Record<string, string>>;
  /** The names that start with the prefix. With `deleteBranch`, it lets a rerun remove a fix that got no pull request. */
  listBranches?(prefix: string): Promise<string[]>;
  deleteBranch?(branch: string): Promise<void>;
  branchUrl(branch: string): string;

  /** Reads what is on the remote now, never a local copy. */
  readWikiPage(page: string): Promise<string | null>;
  editWikiPage(page: string, edit: WikiEdit): Promise<void>;
  wikiPageUrl(page: string): string;
}

export interface NewIssue {
  readonly title: string;
  readonly body: string;
  readonly labels: readonly string[];
}

export interface Issue extends NewIssue {
  readonly number: number;
  readonly state: 'open' | 'closed';
  /** An address on a real forge, and a file's path on a local one. */
  readonly url: string;
  /** False when its author is not one of the configured ones. Left out, it is trusted. */
  readonly isTrusted?: boolean;
}

export interface Comment {
  readonly id?: number;
  /** False when its author is not one of the configured ones. Left out, it is trusted. */
  readonly isTrusted?: boolean;
  readonly body: string;
  readonly url: string;
}

export interface NewPullRequest extends NewIssue {
  readonly head: string;
  readonly base: string;
  /** The commit that the head was made from. A local forge's copy of the base may be behind it. */
  readonly baseCommit: string;
  /** A draft cannot be merged until someone marks it as ready. */
  readonly isDraft?: boolean;
}

export interface PullRequest extends Issue, Pick<NewPullRequest, 'head' | 'base' | 'isDraft'> {}

export interface BranchCommit {
  /** Text by path. */
  readonly files: Readonly<Record<string, string>>;
  /** More text files, too many to hold in memory: the file on disk for each path. */
  readonly copies?: Readonly<Record<string, string>>;
  readonly message: string;
  readonly author: Author;
}

export interface WikiEdit {
  /** Gets the page's text, or null when there is none. It is called again if someone else pushes first. */
  readonly change: (text: string | null) => string;
  readonly message: string;
  readonly author: Author;
}
