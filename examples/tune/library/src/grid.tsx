import type { ReactElement, ReactNode } from 'react';
import { SPACE, type Space, type Styled } from './tokens';

interface GridProps extends Styled {
  children: ReactNode;
  columns?: 2 | 3 | 4 | 5 | 6;
  gap?: Space;
}

export function Grid({ children, columns = 2, gap = 'cozy', style, className }: GridProps): ReactElement {
  const share = `calc((100% - ${(columns - 1) * SPACE[gap]}px) / ${columns} - 0.1px)`;
  const gridTemplateColumns = `repeat(auto-fill, minmax(max(min(10rem, 100%), ${share}), 1fr))`;
  return (
    <div className={className} style={{ display: 'grid', gridTemplateColumns, gap: SPACE[gap], ...style }}>
      {children}
    </div>
  );
}
