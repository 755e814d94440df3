/** Something that a broker keeps for the party. A later version replaces an earlier one of the same name. */
export interface Post {
  /** Such as "r/<writer>" or "o/<id>". One that ends in this phone's writer id is its own, and is sent first. */
  name: string;
  version: number;
  body(): unknown;
}
