import type { ReactElement } from 'react';

interface DateFieldProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  min?: string;
  error?: string;
}

export function DateField({ label, value, onChange, min, error }: DateFieldProps): ReactElement {
  return (
    <label>
      {label}
      <input type="date" value={value} min={min} onChange={({ target }) => target.value && onChange(target.value)} />
      {error && <span role="alert">{error}</span>}
    </label>
  );
}
