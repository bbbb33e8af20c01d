import { hash } from "node:crypto";

/** Published when voting opens, so that the seed cannot be chosen once the votes are known. */
export function seedHash(seed: string): string {
  return hash("sha256", seed);
}

/** A roll depends on its label alone, so one never shifts another. docs/terms.md gives the same sum for a shell. */
export function rollDie(seed: string, label: string, sides: number): number {
  return (Number.parseInt(hash("sha256", `${seed} ${label}`).slice(0, 12), 16) % sides) + 1;
}
