// Draws the installed app's icons and the preview of a link from `icon.svg`.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import sharp from "sharp";

const PUBLIC = join(import.meta.dirname, "../public");
const icon = readFileSync(join(PUBLIC, "icon.svg"), "utf8");
const FELT = "#0f5c43";

const draw = (svg: string, size: number) => sharp(Buffer.from(svg), { density: 600 }).resize(size);
const around = (margin: number) => ({ top: margin, bottom: margin, left: margin, right: margin, background: FELT });
const card = /<rect x.*(?=<\/svg>)/s.exec(icon)?.[0] ?? "";
const preview = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 105">
  <rect width="200" height="105" fill="${FELT}"/>
  <rect x="4" y="4" width="192" height="97" rx="10" fill="none" stroke="#a3231b" stroke-width="2.5"/>
  <rect x="6" y="6" width="188" height="93" rx="8" fill="none" stroke="#eab136" stroke-width=".6"/>
  <g transform="translate(2 11) scale(1.3)">${card}</g>
  <text x="130" y="64" text-anchor="middle" font-family="serif" font-weight="700" font-size="32" fill="#eab136">Bondi</text>
</svg>`;

const pictures = {
  "icon-180.png": draw(icon, 180).flatten({ background: FELT }),
  "icon-192.png": draw(icon, 192),
  "icon-512.png": draw(icon, 512),
  // A launcher may crop a maskable icon to a circle of four fifths of its width.
  "icon-maskable.png": draw(icon, 400).flatten({ background: FELT }).extend(around(56)),
  "preview.png": draw(preview, 1200),
};
for (const [name, picture] of Object.entries(pictures)) await picture.png({ palette: true }).toFile(join(PUBLIC, name));
