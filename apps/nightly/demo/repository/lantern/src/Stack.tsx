import type { ReactElement, ReactNode } from 'react';

interface StackProps {
  direction?: 'row' | 'column';
  gap?: number;
  children?: ReactNode;
}

export function Stack({ direction = 'column', gap = 2, children }: StackProps): ReactElement {
  return <div style={{ display: 'flex', flexDirection: direction, gap: gap * 4 }}>{children}</div>;
}
