interface Props<T> {
  label: string;
  options: readonly T[];
  value: T;
  describe?(option: T): string | undefined;
  onChange(value: T): void;
}

export function Select<T>({ label, options, value, describe = String, onChange }: Props<T>) {
  return (
    <select
      aria-label={label}
      value={String(value)}
      onChange={(event) => onChange(options[event.currentTarget.selectedIndex] as T)}
    >
      {options.map((option, index) => (
        <option key={index} value={String(option)}>
          {describe(option)}
        </option>
      ))}
    </select>
  );
}
