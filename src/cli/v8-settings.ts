import { setFlagsFromString } from "node:v8";

/**
 * Where there is memory to spare, V8 lets the old heap grow fourfold between collections, and gives the young one 32 MB
 * or more. Loading the mail libraries is enough to bring that about, so this must come first.
 */
export function keepHeapSmall(): void {
  setFlagsFromString("--heap-growing-percent=100");
  setFlagsFromString("--semi-space-growth-factor=1");
}

/** Reading mail and writing pages spread their time over many small functions, which cost more to inline than it saves. */
export function inlineLess(): void {
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=150");
}
