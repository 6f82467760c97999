export const field = {
  rolling: "The die is cast…",
  wasted: (damage: number) => `${damage} wasted`,
  wipedOut: "Wiped out",
  mute: "Mute",
  enemyFortunes: { unlucky: "unlucky for them", ordinary: "ordinary", lucky: "lucky for them" },
};
