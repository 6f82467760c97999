// The app's icon, in each form that a browser or a home screen asks for.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";

/** The figure fills a square of 512, and `margin` is added on each side. */
function drawing(figure, margin, corner) {
  const side = 512 + 2 * margin;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${-margin} ${-margin} ${side} ${side}"><rect x="${-margin}" y="${-margin}" width="${side}" height="${side}" rx="${corner}" fill="#12161f"/><path fill="#e3bd63" d="${figure}"/></svg>`;
}

/** Returns the manifest's `icons`, and the `links` for the head of a page. */
export async function writeIcons(site, figure) {
  const png = async (src, side, svg) => {
    await sharp(Buffer.from(svg)).resize(side).png({ palette: true, colours: 32 }).toFile(join(site, src));
    return { src, sizes: `${side}x${side}`, type: "image/png" };
  };
  const rounded = drawing(figure, 96, 96);
  writeFileSync(join(site, "icon.svg"), rounded);
  const tab = await png("icon-32.png", 32, rounded);
  // iOS rounds the corners itself, and Android may keep only a circle of 80%.
  const apple = await png("apple-touch-icon.png", 180, drawing(figure, 96, 0));
  const maskable = await png("icon-maskable.png", 512, drawing(figure, 192, 0));
  return {
    icons: [
      { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
      await png("icon-192.png", 192, rounded),
      await png("icon-512.png", 512, rounded),
      { ...maskable, purpose: "maskable" },
    ],
    links: [
      `<link rel="icon" href="${tab.src}" sizes="${tab.sizes}" />`,
      `<link rel="icon" href="icon.svg" type="image/svg+xml" />`,
      `<link rel="apple-touch-icon" href="${apple.src}" sizes="${apple.sizes}" />`,
    ],
  };
}
