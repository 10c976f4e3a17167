import type { ReactElement, ReactNode } from 'react';
import { FONT_SIZE, TONE, type Align, type Scale, type Styled, type Tone } from './tokens';

interface TextProps extends Styled {
  children: ReactNode;
  scale?: Scale;
  tone?: Tone;
  align?: Align;
  strong?: boolean;
  struck?: boolean;
  inline?: boolean;
}

export function Text({
  children,
  scale,
  tone,
  align,
  strong,
  struck,
  inline,
  style,
  className,
}: TextProps): ReactElement {
  const Tag = inline ? 'span' : 'p';
  return (
    <Tag
      className={className}
      style={{
        margin: 0,
        fontSize: scale && FONT_SIZE[scale],
        color: tone && TONE[tone].ink,
        textAlign: align,
        fontWeight: strong ? 600 : undefined,
        textDecoration: struck ? 'line-through' : undefined,
        ...style,
      }}
    >
      {children}
    </Tag>
  );
}
