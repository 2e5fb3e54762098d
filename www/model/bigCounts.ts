// Counts that may have any number of digits.

import { counted, figure } from "./phrases";

/** A longer count would swamp a sentence. */
const MOST_DIGITS = 45;

export function log10(count: bigint): number {
  const digits = count.toString();
  return digits.length + Math.log10(Number(`0.${digits.slice(0, 15)}`));
}

export function superscript(number: number): string {
  return [...String(number)].map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]).join("");
}

export function isLong(count: bigint): boolean {
  return count >= 10n ** BigInt(MOST_DIGITS);
}

/** "108 routes", or "about 5.63 × 10¹²² routes". With no noun, the figure alone. */
export function briefly(count: bigint, noun: string): string {
  if (!isLong(count)) return noun ? counted(count, noun) : figure(count);
  const digits = count.toString();
  return `about ${digits[0]}.${digits.slice(1, 3)} × 10${superscript(digits.length - 1)}${noun && ` ${noun}s`}`;
}

/** Every digit. A number formatter is slow on many thousands of them. */
export function inFull(count: bigint): string {
  if (!isLong(count)) return figure(count);
  const digits = count.toString();
  const lead = digits.length % 3 || 3;
  return digits.slice(0, lead) + digits.slice(lead).replace(/.../g, ",$&");
}
