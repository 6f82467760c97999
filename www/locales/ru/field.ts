import type { Locale } from "../en";

export const field: Locale["field"] = {
  rolling: "Кость брошена…",
  wasted: (damage) => `${damage} впустую`,
  wipedOut: "Отряд разбит",
  mute: "Без звука",
  enemyFortunes: { unlucky: "врагу не повезло", ordinary: "обычно", lucky: "врагу повезло" },
};
