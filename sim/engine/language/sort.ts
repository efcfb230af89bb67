// Each JavaScript engine sorts in its own way. That shows in how often it calls the comparison,
// which takes simulated time, and in the order that an inconsistent comparison gives.

export type Compare = (a: unknown, b: unknown) => unknown;

/** As `list.sort(compare)`: stable, with `undefined` last and holes after that. */
export function sortInPlace<List extends unknown[]>(list: List, compare: Compare): List {
  const { length } = list;
  const values: unknown[] = [];
  let present = 0;
  for (let index = 0; index < length; index++) {
    if (!(index in list)) continue;
    present++;
    const value = list[index];
    if (value !== undefined) values.push(value);
  }
  const sorted = mergeSort(values, compare);
  for (let index = 0; index < present; index++) list[index] = sorted[index];
  for (let index = present; index < length; index++) delete list[index];
  return list;
}

function mergeSort(values: unknown[], compare: Compare): unknown[] {
  const { length } = values;
  let from = values;
  let to = values.slice();
  for (let width = 1; width < length; width *= 2) {
    for (let start = 0; start < length; start += 2 * width) {
      const middle = Math.min(start + width, length);
      const end = Math.min(middle + width, length);
      for (let left = start, right = middle, next = start; next < end; next++) {
        const takesRight =
          left === middle || (right < end && (compare(from[left], from[right]) as number) > 0);
        to[next] = from[takesRight ? right++ : left++];
      }
    }
    [from, to] = [to, from];
  }
  return from;
}
