export const ELEMENTS = ["fire", "water", "grass", "electric", "rock"] as const;
export type Element = (typeof ELEMENTS)[number];
