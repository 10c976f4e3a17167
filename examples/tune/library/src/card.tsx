import type { ReactElement, ReactNode } from 'react';
import {
  columnStyle,
  LINE,
  RADIUS,
  SPACE,
  TONE,
  widthStyle,
  type Space,
  type Styled,
  type Tone,
  type Width,
} from './tokens';

interface CardProps extends Styled {
  children: ReactNode;
  tone?: Tone;
  padding?: Space;
  gap?: Space;
  width?: Width;
}

export function Card({
  children,
  tone = 'plain',
  padding = 'cozy',
  gap = 'snug',
  width,
  style,
  className,
}: CardProps): ReactElement {
  const surface = {
    background: TONE[tone].wash,
    border: LINE,
    borderRadius: RADIUS,
    padding: SPACE[padding],
  };
  return (
    <div className={className} style={{ ...columnStyle(gap), ...surface, ...widthStyle(width), ...style }}>
      {children}
    </div>
  );
}
