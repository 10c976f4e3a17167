import type { ReactElement, ReactNode } from 'react';

interface BannerProps {
  title: string;
  status?: 'info' | 'success' | 'warning' | 'error';
  onDismiss?: () => void;
  children?: ReactNode;
}

export function Banner({ title, status = 'info', onDismiss, children }: BannerProps): ReactElement {
  return (
    <section role={status === 'error' ? 'alert' : 'status'} data-status={status}>
      <strong>{title}</strong>
      <div>{children}</div>
      {onDismiss && <button type="button" onClick={onDismiss}>Dismiss</button>}
    </section>
  );
}
