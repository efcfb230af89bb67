import { useState } from "preact/hooks";
import { formatForInput, parseNumber } from "../i18n/format.js";
import { dictionary } from "../i18n/language.js";

const t = dictionary({
  en: {
    range: (min: string, max: string) =>
      `Type a number from ${min} to ${max}, with no thousands separator.`,
  },
  es: { range: (min, max) => `Escribe un número entre ${min} y ${max}, sin separador de miles.` },
});

interface Props {
  label: string;
  /** With none, the field is empty. */
  value: number | undefined;
  min: number;
  max: number;
  onChange(value: number): void;
}

/** Takes a decimal point or a decimal comma. In a form, an invalid number blocks the submit. */
export function NumberField({ label, value, min, max, onChange }: Props) {
  const [typed, setTyped] = useState<string | null>(null);
  const fits = (text: string): boolean => parseNumber(text) >= min && parseNumber(text) <= max;
  return (
    <input
      type="text"
      class="number-field"
      inputMode={min < 0 ? "text" : "decimal"}
      aria-label={label}
      aria-invalid={typed !== null && !fits(typed)}
      value={typed ?? (value === undefined ? "" : formatForInput(value))}
      onInput={({ currentTarget: field }) => {
        setTyped(field.value);
        field.setCustomValidity(
          fits(field.value) ? "" : t().range(formatForInput(min), formatForInput(max)),
        );
      }}
      onChange={({ currentTarget: field }) => {
        if (!field.reportValidity()) return;
        onChange(parseNumber(field.value));
        setTyped(null);
      }}
    />
  );
}
