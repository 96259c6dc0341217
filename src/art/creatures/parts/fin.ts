// The webbed fins that the sea creatures share.
import type { Figure, Material } from "../../kit.ts";
import { type Path, parsePath } from "../../relief/path.ts";

export interface Webbing {
  readonly web: Material;
  readonly ray: Material;
}

/** Skin that sags between spines. Each runs from one of `roots`, which gives its width, to one of `tips`. */
export function fin(figure: Figure, { web, ray }: Webbing, z: number, roots: Path, tips: Path): void {
  const ends = parsePath(tips);
  const spines = parsePath(roots).map((root, i) => ({ root, dx: ends[i].x - root.x, dy: ends[i].y - root.y }));
  const at = (i: number, share: number): [number, number] => {
    const { root, dx, dy } = spines[i];
    return [root.x + dx * share, root.y + dy * share];
  };
  const sag = (i: number): string =>
    at(i, 0.68)
      .map((value, axis) => (value + at(i + 1, 0.68)[axis]) / 2)
      .join();
  const hem = spines.map((_, i) => `${i ? sag(i - 1) : ""} ${at(i, 0.9)}!`);
  const seam = spines.map((_, i) => `${at(i, 0)}!`).reverse();
  const rays = spines.map(
    ({ root }, i) => `${at(i, 0)},${root.radius} ${at(i, 0.55)},${root.radius * 0.6} ${at(i, 1)},0`,
  );
  figure.layer(web, z, (layer) => layer.mass([...hem, ...seam].join(" "), { depth: 0.25 }));
  figure.spikes(ray, z + 10, rays, { rooted: true });
}
