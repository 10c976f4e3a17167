import type { ReactElement, ReactNode } from 'react';
import { LINE, SPACE, type Align, type Styled } from './tokens';

interface TableProps<Row> extends Styled {
  label: string;
  rows: readonly Row[];
  columns: readonly { title: string; cell: (row: Row) => ReactNode; align?: Align }[];
  whenEmpty?: ReactNode;
}

export function Table<Row>({
  label,
  rows,
  columns,
  whenEmpty,
  style,
  className,
}: TableProps<Row>): ReactElement {
  const cellStyle = { padding: SPACE.snug, borderBottom: LINE };
  return (
    <div className={className} style={{ overflowX: 'auto', ...style }}>
      <table aria-label={label} style={{ width: '100%', borderCollapse: 'collapse' }}>
        <thead>
          <tr>
            {columns.map(({ title, align = 'start' }, column) => (
              <th key={column} scope="col" style={{ ...cellStyle, textAlign: align }}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              {columns.map(({ cell, align }, column) => (
                <td key={column} style={{ ...cellStyle, textAlign: align }}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
          {rows.length === 0 && whenEmpty && (
            <tr>
              <td colSpan={columns.length} style={cellStyle}>
                {whenEmpty}
              </td>
            </tr>
          )}
        </tbody>
      </table>
    </div>
  );
}
