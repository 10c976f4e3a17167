import type { ReactElement, ReactNode } from 'react';
import { FONT_SIZE, SPACE, TONE, type Styled, type Tone } from './tokens';

interface BadgeProps extends Styled {
  children: ReactNode;
  tone?: Tone;
}

export function Badge({ children, tone = 'quiet', style, className }: BadgeProps): ReactElement {
  const { ink, wash } = TONE[tone];
  const pill = {
    display: 'inline-block',
    width: 'fit-content',
    padding: `0 ${SPACE.snug}px`,
    borderRadius: 999,
    whiteSpace: 'nowrap',
  };
  return (
    <span
      className={className}
      style={{ ...pill, color: ink, background: wash, fontSize: FONT_SIZE.small, fontWeight: 600, ...style }}
    >
      {children}
    </span>
  );
}
