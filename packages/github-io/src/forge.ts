import type { Checkout } from './checkout.ts';
import type { Author } from './git.ts';

/** Where issues, pull requests, branches and the wiki live. */
export interface Forge {
  /** Whether other people see what is written here. A local folder is not real. */
  readonly isReal: boolean;

  /** Open and closed issues with the label, oldest first. */
  listIssues(filter: { readonly label: string }): Promise<Issue[]>;
  getIssue(number: number): Promise<Issue | null>;
  createIssue(issue: NewIssue): Promise<Issue>;
  closeIssue(number: number): Promise<void>;
  /** Every comment, oldest first. */
  listComments(issue: number): Promise<Comment[]>;
  addComment(issue: number, body: string): Promise<Comment>;

  /** Open and closed pull requests, oldest first. */
  listPullRequests(): Promise<PullRequest[]>;
  openPullRequest(pullRequest: NewPullRequest): Promise<PullRequest>;

  /** Pushes a commit. It never forces. */
  pushBranch(branch: string, source: Pick<Checkout, 'gitFolder' | 'commit'>): Promise<void>;
  /** Adds files to a branch. A new branch starts with no history. */
  commitToBranch(branch: string, commit: BranchCommit): Promise<void>;
  readBranchFile(branch: string, path: string): Promise<string | null>;
  /** Text by path; empty when there is no such branch. A forge without it cannot have Astryx's nights debugged. */
  readBranchFiles?(branch: string, wanted: (path: string) => boolean): Promise<Record<string, string>>;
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
}

export interface Comment {
  readonly body: string;
  readonly url: string;
}

export interface NewPullRequest extends NewIssue {
  readonly head: string;
  readonly base: string;
  /** The commit that the head was made from. A local forge's copy of the base may be behind it. */
  readonly baseCommit: string;
}

export interface PullRequest extends Issue, Pick<NewPullRequest, 'head' | 'base'> {}

export interface BranchCommit {
  /** Text by path. */
  readonly files: Readonly<Record<string, string>>;
  readonly message: string;
  readonly author: Author;
}

export interface WikiEdit {
  /** Gets the page's text, or null when there is none. It is called again if someone else pushes first. */
  readonly change: (text: string | null) => string;
  readonly message: string;
  readonly author: Author;
}
