import type { ReactElement } from 'react';
import { Field, type FieldProps } from './field';

interface SelectProps extends FieldProps {
  value: string;
  onValue: (value: string) => void;
  choices: readonly { value: string; text: string }[];
  placeholder?: string;
}

export function Select({ value, onValue, choices, placeholder, ...field }: SelectProps): ReactElement {
  return (
    <Field
      {...field}
      control={(control) => (
        <select {...control} value={value} onChange={(event) => onValue(event.target.value)}>
          {placeholder && (
            <option value="" disabled>
              {placeholder}
            </option>
          )}
          {choices.map((choice) => (
            <option key={choice.value} value={choice.value}>
              {choice.text}
            </option>
          ))}
        </select>
      )}
    />
  );
}
