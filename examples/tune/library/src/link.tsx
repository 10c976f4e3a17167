import type { ReactElement, ReactNode } from 'react';
import { TONE, type Styled, type Tone } from './tokens';

interface LinkProps extends Styled {
  children: ReactNode;
  to: string;
  tone?: Tone;
  newTab?: boolean;
}

export function Link({ children, to, tone = 'brand', newTab, style, className }: LinkProps): ReactElement {
  return (
    <a
      href={to}
      target={newTab ? '_blank' : undefined}
      rel={newTab ? 'noreferrer' : undefined}
      className={className}
      style={{ color: TONE[tone].ink, ...style }}
    >
      {children}
    </a>
  );
}
