export function median(numbers) {
  return numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];
}

export function secondsOf(work) {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}
