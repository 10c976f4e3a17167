import type { ReactElement } from 'react';
import { columnStyle, FONT_SIZE, TONE, type Styled, type Tone } from './tokens';

interface ProgressProps extends Styled {
  label: string;
  value: number;
  outOf?: number;
  tone?: Tone;
}

export function Progress({
  label,
  value,
  outOf = 100,
  tone = 'brand',
  style,
  className,
}: ProgressProps): ReactElement {
  return (
    <label className={className} style={{ ...columnStyle('tight'), fontSize: FONT_SIZE.small, ...style }}>
      {label}
      <progress value={value} max={outOf} style={{ width: '100%', accentColor: TONE[tone].ink }} />
    </label>
  );
}
