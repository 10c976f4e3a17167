import type { Element } from 'hast';
import { h } from 'hastscript';

export function count(amount: number, singular: string, plural = `${singular}s`): string {
  return `${amount.toLocaleString('en-US')} ${amount === 1 ? singular : plural}`;
}

/** Rounded down, so that 100% means all. */
export function percent(share: number): string {
  return `${Math.floor(share * 100 + 1e-9)}%`;
}

export function dollars(amount: number): string {
  return amount > 0 && amount < 0.005 ? 'under $0.01' : `$${amount.toFixed(2)}`;
}

export function signed(value: number): string {
  return `${value > 0 ? '+' : value < 0 ? '−' : ''}${Math.abs(value).toFixed(1)}`;
}

/** A sentence whose `quoted names` are set as code. No other Markdown is read. */
export function prose(text: string): (Element | string)[] {
  return text.split(/`([^`\n]+)`/).map((part, index) => (index % 2 === 0 ? part : h('code', part)));
}
