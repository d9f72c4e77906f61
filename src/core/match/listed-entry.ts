/** An entry of a list that has been indexed. */
export interface ListedEntry {
  /** As written. */
  entry: string;
  /** Which of the added cells holds it, counting from 0. */
  position: number;
}
