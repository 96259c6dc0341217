import type { Sharp } from "sharp";
import type { Format } from "./formats.ts";

export interface Encoded {
  readonly bytes: Buffer;
  readonly quality: number;
}

const BEST_QUALITY = 84;
/** Below this the brushwork turns to blocks, and the drawing should be simplified instead. */
const WORST_QUALITY = 24;
const QUALITY_STEP = 4;

/** The best WebP of an image that fits a format. */
export async function encode(name: string, image: Sharp, { width, height, maxBytes }: Format): Promise<Encoded> {
  const sized = image.clone().resize(width, height).sharpen({ sigma: 0.6 });
  let smallest = 0;
  for (let quality = BEST_QUALITY; quality >= WORST_QUALITY; quality -= QUALITY_STEP) {
    const alphaQuality = Math.max(30, quality - 24);
    const bytes = await sized.webp({ quality, alphaQuality, effort: 5 }).toBuffer();
    if (bytes.length <= maxBytes) return { bytes, quality };
    smallest = bytes.length;
  }
  throw new Error(`${name} needs ${smallest} bytes even at quality ${WORST_QUALITY}, over its limit of ${maxBytes}`);
}
