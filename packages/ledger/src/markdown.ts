import type { RootContent } from 'mdast';
import { remark } from 'remark';
import remarkGfm from 'remark-gfm';

const parser = remark().use(remarkGfm).freeze();

export function parseMarkdown(text: string): RootContent[] {
  return parser.parse(text).children;
}
