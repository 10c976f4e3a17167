/** A bug report and its comments. All of it is untrusted. */
export interface IssueText {
  readonly title: string;
  readonly body: string;
  readonly comments: readonly string[];
}
