/** Every sum of `tiles` tiles that is made of numbers from 1 up, with no leading zero. */
function* sums(tiles: number, start = ""): Generator<string> {
  for (let digits = 1; digits <= tiles; digits++) {
    const rest = tiles - digits - 1;
    if (digits === tiles ? !start : rest < 1) continue;
    for (let number = 10 ** (digits - 1); number < 10 ** digits; number++) {
      if (digits === tiles) yield start + number;
      else for (const sign of "+-*/") yield* sums(rest, start + number + sign);
    }
  }
}

/** Multiplication and division come first. Fractions are kept exact, since 1/3*6 is 2. */
function resultOf(sum: string): number {
  let [above, below] = [0, 1];
  for (const term of sum.split(/(?=[+-])/)) {
    let [top, bottom] = [1, 1];
    for (const factor of term.split(/(?=[*/])/)) {
      if (factor.startsWith("/")) bottom *= Number(factor.slice(1));
      else top *= Number(factor.replace("*", ""));
    }
    [above, below] = [above * bottom + top * below, below * bottom];
  }
  return above / below;
}

/** Nerdle's answers: a sum, an equals sign, and the whole number from 0 up that it comes to. */
export function equations(tiles: number): string[] {
  const found: string[] = [];
  for (let left = 3; left <= tiles - 2; left++) {
    for (const sum of sums(left)) {
      const result = resultOf(sum);
      const equation = `${sum}=${result}`;
      if (Number.isInteger(result) && result >= 0 && equation.length === tiles)
        found.push(equation);
    }
  }
  return found.sort();
}
