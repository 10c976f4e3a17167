import type { Comment } from '@vibegate/github-io';
import { refuseNewerMarker } from '@vibegate/github-io/internal';

export const COMMENT_MARKER = '<!-- vibegate-repro:1 -->';

export function pullRequestMarker(issue: number): string {
  return `<!-- vibegate-repro-fix:1 ${issue} -->`;
}

export function refuseNewerPosts(posts: readonly Pick<Comment, 'body' | 'isTrusted' | 'url'>[]): void {
  for (const post of posts) {
    for (const name of ['vibegate-repro', 'vibegate-repro-fix']) refuseNewerMarker(name, post);
  }
}
