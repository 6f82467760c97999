export interface Numbers {
  decimal: (amount: number, digits: number) => string;
  /** "3 rounds". English gives two forms; Russian gives those for 1, for 2 and for 5. */
  count: (amount: number, one: string, other: string, many?: string) => string;
}

/** How a language writes numbers. */
export function numbersIn(language: string): Numbers {
  const plurals = new Intl.PluralRules(language);
  // Building a formatter costs far more than using one.
  const formatters: Intl.NumberFormat[] = [];
  const decimal = (amount: number, digits: number): string => {
    formatters[digits] ??= new Intl.NumberFormat(language, {
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    });
    return formatters[digits].format(amount);
  };
  const count = (amount: number, one: string, other: string, many: string = other): string => {
    const form = plurals.select(amount);
    return `${decimal(amount, 0)} ${form === "one" ? one : form === "many" ? many : other}`;
  };
  return { decimal, count };
}
