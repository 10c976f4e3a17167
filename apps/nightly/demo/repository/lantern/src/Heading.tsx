import type { ReactElement, ReactNode } from 'react';

interface HeadingProps {
  level?: 1 | 2 | 3;
  children: ReactNode;
}

export function Heading({ level = 1, children }: HeadingProps): ReactElement {
  const Tag = `h${level}` as const;
  return <Tag>{children}</Tag>;
}
