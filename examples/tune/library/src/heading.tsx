import type { ReactElement, ReactNode } from 'react';
import type { Align, Styled } from './tokens';

const SIZES = { 1: 32, 2: 24, 3: 20, 4: 16 };

interface HeadingProps extends Styled {
  children: ReactNode;
  rank?: 1 | 2 | 3 | 4;
  align?: Align;
}

export function Heading({ children, rank = 2, align, style, className }: HeadingProps): ReactElement {
  const Tag = `h${rank}` as const;
  return (
    <Tag
      className={className}
      style={{ margin: 0, fontSize: SIZES[rank], lineHeight: 1.25, textAlign: align, ...style }}
    >
      {children}
    </Tag>
  );
}
