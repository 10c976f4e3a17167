import type { ReactElement } from 'react';
import { FONT_SIZE, TONE, type Scale, type Styled } from './tokens';

interface AvatarProps extends Styled {
  name: string;
  picture?: string;
  scale?: Scale;
}

export function Avatar({ name, picture, scale = 'regular', style, className }: AvatarProps): ReactElement {
  const size = FONT_SIZE[scale] * 2.5;
  const disc = { width: size, height: size, borderRadius: '50%', flex: 'none' };
  if (picture)
    {return (
      <img src={picture} alt={name} className={className} style={{ ...disc, objectFit: 'cover', ...style }} />
    );}
  const initials = name
    .trim()
    .split(/\s+/, 2)
    .map(([first]) => first)
    .join('')
    .toUpperCase();
  const letters = {
    display: 'inline-grid',
    placeItems: 'center',
    fontSize: FONT_SIZE[scale],
    color: TONE.brand.ink,
    background: TONE.brand.wash,
  };
  return (
    <span role="img" aria-label={name} className={className} style={{ ...disc, ...letters, ...style }}>
      {initials}
    </span>
  );
}
