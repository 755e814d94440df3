/** A rule in words. Its figures come from the constants that the rules run on. */
export interface Article {
  id: string;
  name: string;
  source: "SRD" | "Red Zone rules" | "House ruling";
  text: string;
  /** Other names that lead here, such as the labels of modifiers. */
  aliases?: string[];
  /** Where the app plays it. */
  where?: string;
}
