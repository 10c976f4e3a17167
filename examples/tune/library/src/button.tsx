import type { ReactElement, ReactNode } from 'react';
import { FONT_SIZE, RADIUS, TONE, widthStyle, type Styled, type Tone, type Width } from './tokens';

interface ButtonProps extends Styled {
  children: ReactNode;
  onPress?: () => void;
  look?: 'solid' | 'outline' | 'bare';
  tone?: Tone;
  scale?: 'small' | 'regular';
  width?: Width;
  submits?: boolean;
  pressed?: boolean;
  label?: string;
  disabled?: boolean;
}

export function Button({
  children,
  onPress,
  look = 'outline',
  tone = 'brand',
  scale = 'regular',
  width,
  submits,
  pressed,
  label,
  disabled,
  style,
  className,
}: ButtonProps): ReactElement {
  const { ink, wash } = TONE[tone];
  const resting = pressed ? wash : 'transparent';
  return (
    <button
      type={submits ? 'submit' : 'button'}
      aria-label={label}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={() => onPress?.()}
      className={className}
      style={{
        fontFamily: 'inherit',
        fontSize: FONT_SIZE[scale],
        padding: '0.5em 1em',
        border: `1px solid ${look === 'bare' ? 'transparent' : ink}`,
        borderRadius: RADIUS,
        color: look === 'solid' ? TONE.plain.wash : ink,
        background: look === 'solid' ? ink : resting,
        opacity: disabled ? 0.5 : 1,
        cursor: disabled ? 'not-allowed' : 'pointer',
        width: 'fit-content',
        ...widthStyle(width),
        ...style,
      }}
    >
      {children}
    </button>
  );
}
