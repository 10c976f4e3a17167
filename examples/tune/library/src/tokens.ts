import type { CSSProperties } from 'react';

export type Space = 'none' | 'tight' | 'snug' | 'cozy' | 'roomy' | 'vast';
export type Width = 'slim' | 'narrow' | 'medium' | 'wide' | 'full';
export type Tone = 'plain' | 'quiet' | 'brand' | 'good' | 'caution' | 'danger';
export type Scale = 'small' | 'regular' | 'large' | 'huge';
export type Align = 'start' | 'center' | 'end';

/** What every component takes. Both go on its outermost element. */
export interface Styled {
  style?: CSSProperties;
  className?: string;
}

export const SPACE: Record<Space, number> = { none: 0, tight: 4, snug: 8, cozy: 16, roomy: 24, vast: 48 };
export const FONT_SIZE: Record<Scale, number> = { small: 13, regular: 16, large: 20, huge: 32 };
export const RADIUS = 8;
export const LINE = '1px solid #d6d3cd';

/** `ink` is readable on white and on its own `wash`. */
export const TONE: Record<Tone, { ink: string; wash: string }> = {
  plain: { ink: '#24211c', wash: '#ffffff' },
  quiet: { ink: '#625d54', wash: '#f1efea' },
  brand: { ink: '#1f5a8a', wash: '#e4f0fa' },
  good: { ink: '#23663a', wash: '#e3f4e8' },
  caution: { ink: '#7d5200', wash: '#fdf1d6' },
  danger: { ink: '#a8271f', wash: '#fce7e5' },
};

const WIDTH: Record<Width, number | string> = {
  slim: 240,
  narrow: 420,
  medium: 720,
  wide: 1120,
  full: '100%',
};

/** A width is a limit: the element fills a container that is smaller. */
export function widthStyle(width: Width | undefined): CSSProperties {
  return width ? { boxSizing: 'border-box', width: '100%', maxWidth: WIDTH[width] } : {};
}

export function columnStyle(gap: Space): CSSProperties {
  return { display: 'flex', flexDirection: 'column', gap: SPACE[gap] };
}
