import type { ReactElement, ReactNode } from 'react';
import { columnStyle, SPACE, TONE, widthStyle, type Space, type Styled, type Width } from './tokens';

interface PageProps extends Styled {
  children: ReactNode;
  width?: Width;
  padding?: Space;
  gap?: Space;
  centered?: boolean;
}

export function Page({
  children,
  width = 'medium',
  padding = 'roomy',
  gap = 'roomy',
  centered,
  style,
  className,
}: PageProps): ReactElement {
  const surface = {
    background: TONE.quiet.wash,
    color: TONE.plain.ink,
    font: '16px/1.5 system-ui, sans-serif',
  };
  return (
    <main
      className={className}
      style={{
        ...surface,
        display: 'flex',
        boxSizing: 'border-box',
        minHeight: '100vh',
        padding: SPACE[padding],
        ...style,
      }}
    >
      <div style={{ ...columnStyle(gap), ...widthStyle(width), margin: centered ? 'auto' : '0 auto' }}>
        {children}
      </div>
    </main>
  );
}
