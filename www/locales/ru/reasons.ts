import type { Locale } from "../en";

export const reasons: Locale["reasons"] = {
  chances: (better, its, worse, other) => `Шанс победы после хода «${better}» — ${its}, а после «${worse}» — ${other}.`,
  kinds: {
    finish: (better, its, worse, other) =>
      `Ход «${better}» добивает отряд в ${its}% случаев, а «${worse}» — ${other === 0 ? "никогда" : `лишь в ${other}%`}.`,
    heavierBlow: (better, its, worse, other) =>
      `Удар «${better}» сильнее: в среднем ${its} против ${other} у «${worse}».`,
    wasted: (better, its, worse, other) =>
      `При ходе «${worse}» лишний урон — около ${other}, а при «${better}» — ${its === 0 ? "почти нулевой" : `лишь ${its}`}.`,
    bestBlow: (better, its, worse, other) =>
      `Ход «${better}» ослабит лучший удар врага примерно до ${its}, а «${worse}» оставит ${other}.`,
    strongerTarget: (better, its, worse, other) =>
      `Ход «${better}» изматывает отряд с ударом ${its}, а «${worse}» — отряд с ударом лишь ${other}.`,
    damage: (better, its, worse, other) => `Ход «${better}» отнимет около ${its} ОЗ, а «${worse}» — лишь ${other}.`,
  },
};
