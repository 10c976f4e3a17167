import type { ReactElement } from 'react';
import { columnStyle, FONT_SIZE, SPACE, TONE, type Styled } from './tokens';

interface SwitchProps extends Styled {
  label: string;
  value: boolean;
  onValue: (value: boolean) => void;
  hint?: string;
  disabled?: boolean;
}

export function Switch({
  label,
  value,
  onValue,
  hint,
  disabled,
  style,
  className,
}: SwitchProps): ReactElement {
  return (
    <label
      className={className}
      style={{
        display: 'flex',
        alignItems: 'baseline',
        gap: SPACE.snug,
        opacity: disabled ? 0.5 : 1,
        ...style,
      }}
    >
      <input
        type="checkbox"
        role="switch"
        checked={value}
        disabled={disabled}
        onChange={(event) => onValue(event.target.checked)}
        style={{ accentColor: TONE.brand.ink }}
      />
      <span style={columnStyle('none')}>
        {label}
        {hint && <span style={{ fontSize: FONT_SIZE.small, color: TONE.quiet.ink }}>{hint}</span>}
      </span>
    </label>
  );
}
