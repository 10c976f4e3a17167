import type { ReactElement, ReactNode } from 'react';
import { SPACE, widthStyle, type Align, type Space, type Styled, type Width } from './tokens';

interface StackProps extends Styled {
  children: ReactNode;
  flow?: 'down' | 'across';
  gap?: Space;
  padding?: Space;
  align?: Align | 'stretch';
  justify?: Align | 'apart';
  width?: Width;
  wrap?: boolean;
  grow?: boolean;
}

export function Stack({
  children,
  flow = 'down',
  gap = 'cozy',
  padding = 'none',
  align,
  justify = 'start',
  width,
  wrap,
  grow,
  style,
  className,
}: StackProps): ReactElement {
  return (
    <div
      className={className}
      style={{
        display: 'flex',
        flexDirection: flow === 'down' ? 'column' : 'row',
        flexWrap: wrap ? 'wrap' : 'nowrap',
        flex: grow ? 1 : undefined,
        alignItems: align ?? (flow === 'down' ? 'stretch' : 'center'),
        justifyContent: justify === 'apart' ? 'space-between' : justify,
        gap: SPACE[gap],
        padding: SPACE[padding],
        minWidth: 0,
        ...widthStyle(width),
        ...style,
      }}
    >
      {children}
    </div>
  );
}
