import type { Locale } from "../en";

export const reasons: Locale["reasons"] = {
  chances: (better, its, worse, other) => `Шанс победы после хода «${better}» — ${its}, а после «${worse}» — ${other}.`,
  kinds: {
    bestBlow: (better, its, worse, other) =>
      `Ход «${better}» ослабит лучший удар врага примерно до ${its}, а «${worse}» оставит ${other}.`,
  },
};
