export interface Tour {
  seed: string;
  verbose: boolean;
}

/** One part of the tour, as paragraphs and tables. */
export type Part = (tour: Tour) => string[];
