import type { ReactElement, ReactNode } from 'react';

interface TextProps {
  isMuted?: boolean;
  children: ReactNode;
}

export function Text({ isMuted, children }: TextProps): ReactElement {
  return <p style={{ opacity: isMuted ? 0.7 : 1 }}>{children}</p>;
}
