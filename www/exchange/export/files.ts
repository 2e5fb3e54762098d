// A picture as SVG, with its typefaces inside it, and as PNG.

import latin from "@fontsource/source-serif-4/files/source-serif-4-latin-400-normal.woff2";
import extended from "@fontsource/source-serif-4/files/source-serif-4-latin-ext-400-normal.woff2";
import devanagari from "@fontsource/tiro-devanagari-sanskrit/files/tiro-devanagari-sanskrit-devanagari-400-normal.woff2";
import type { Pen } from "../../draw/canvas";
import { prepareText, TYPEFACE, TYPEFACES } from "../../draw/text";
import { download } from "../../engine/download";
import type { Picture } from "./pictures";
import { escaped, SvgPen } from "./svgPen";

/** The most that phones allow, which is 35 cm at 300 dots to the inch. */
const PNG_PIXELS = 4096;

const NAMESPACES = `xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"`;

const FACES: [family: string, file: string, characters: RegExp][] = [
  [TYPEFACE, latin, /./],
  [`${TYPEFACE} Extended`, extended, /[\u0100-\u02bf\u1e00-\u1e9f]/],
  ["Tiro Devanagari Sanskrit", devanagari, /\p{Script=Devanagari}/u],
];

function draw(pen: Pen, { camera, palette, paint }: Picture): void {
  pen.fillStyle = palette.paper;
  pen.fillRect(0, 0, camera.width, camera.height);
  prepareText(pen);
  paint({ pen, camera, palette });
}

function drawn(picture: Picture): SvgPen {
  const pen = new SvgPen();
  draw(pen.asPen(), picture);
  return pen;
}

function markup({ camera: { width, height } }: Picture, title: string, content: string[]): string {
  const type = `font-family="${escaped(TYPEFACES)}" font-size="16" text-anchor="middle"`;
  const opening = `<svg ${NAMESPACES} width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" ${type}>`;
  return [opening, `<title>${escaped(title)}</title>`, ...content, "</svg>\n"].join("\n");
}

/** For the page itself, which has the typefaces already. */
export function inlineSvg(picture: Picture, title: string): string {
  return markup(picture, title, drawn(picture).elements);
}

async function embedded([family, file]: (typeof FACES)[number]): Promise<string> {
  const bytes = Array.from(new Uint8Array(await download(file)), (byte) =>
    String.fromCharCode(byte),
  );
  return `@font-face { font-family: "${family}"; src: url(data:font/woff2;base64,${btoa(bytes.join(""))}); }`;
}

export async function svgFile(picture: Picture, title: string): Promise<Blob> {
  const { text, elements } = drawn(picture);
  const faces = await Promise.all(
    FACES.filter(([, , characters]) => characters.test(text)).map(embedded),
  );
  return new Blob([markup(picture, title, [`<style>${faces.join("\n")}</style>`, ...elements])], {
    type: "image/svg+xml",
  });
}

export function pngFile(picture: Picture): Promise<Blob> {
  const { width, height } = picture.camera;
  const density = PNG_PIXELS / Math.max(width, height);
  const canvas = new OffscreenCanvas(Math.round(width * density), Math.round(height * density));
  const pen = canvas.getContext("2d") as Pen;
  pen.scale(density, density);
  draw(pen, picture);
  return canvas.convertToBlob();
}
