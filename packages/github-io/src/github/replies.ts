import { z } from 'zod';

// What GitHub's and Gitea's replies have in common, and no more than is used.
const author = z.object({ login: z.string() }).nullish();
const text = z
  .string()
  .nullish()
  .transform((value) => value ?? '');

export const labelReply = z.object({ id: z.number(), name: z.string() });
export const commentReply = z.object({ id: z.number(), user: author, body: text, html_url: z.string() });
export const issueReply = commentReply.extend({
  number: z.number(),
  title: z.string(),
  state: z.enum(['open', 'closed']),
  labels: z
    .array(z.union([z.string(), z.object({ name: text }).transform(({ name }) => name)]))
    .nullish()
    .transform((labels) => labels ?? []),
  pull_request: z.unknown().optional(),
  locked: z.boolean().nullish(),
  comments: z.number().nullish(),
});
export const pullReply = issueReply.extend({
  draft: z.boolean().nullish(),
  head: z.object({ ref: z.string(), repo: z.object({ id: z.number(), owner: author }).nullish() }),
  base: z.object({ ref: z.string(), repo: z.object({ id: z.number() }) }),
});
export const repositoryReply = z.object({
  archived: z.boolean(),
  has_issues: z.boolean(),
  has_wiki: z.boolean(),
  default_branch: z.string(),
  permissions: z.object({ push: z.boolean() }).nullish(),
});

export type CommentReply = z.infer<typeof commentReply>;
export type IssueReply = z.infer<typeof issueReply>;
export type PullReply = z.infer<typeof pullReply>;
export type RepositoryReply = z.infer<typeof repositoryReply>;
