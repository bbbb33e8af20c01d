import { createInterface, type Interface } from "node:readline";
import { type Readable, Writable } from "node:stream";
import type { z } from "zod";
import { list } from "../../reports/wording/templates.ts";
import { UserError } from "../user-error.ts";

export interface Terminal {
  input: Readable & { isTTY?: boolean };
  output: Writable & { columns?: number };
}

export interface Prompt<T> {
  /** What is missing if the input ends here: "the game's name". With null, that counts as a blank answer. */
  about: string | null;
  prompt: string;
  /** What a blank answer stands for. */
  otherwise?: string;
  /** Neither shown nor trimmed. */
  secret?: boolean;
  /** Throws a UserError to have the question asked again. */
  read: (answer: string) => T;
}

/** Asks questions of a person at a terminal, or of a pipe with one answer on each line. */
export class Prompter {
  readonly #terminal: Terminal;
  readonly #reader: Interface;
  readonly #answers: AsyncIterator<string>;
  #peeked: IteratorResult<string> | null = null;
  #muted = false;
  #ended = false;

  constructor(terminal: Terminal) {
    this.#terminal = terminal;
    const echo = new Writable({
      write: (chunk, _encoding, done) => {
        if (!this.#muted) terminal.output.write(chunk);
        done();
      },
    });
    this.#reader = createInterface({
      input: terminal.input,
      output: Object.assign(echo, { columns: terminal.output.columns }),
      terminal: terminal.input.isTTY === true,
      historySize: 0,
      crlfDelay: Infinity,
    });
    this.#reader.on("close", () => {
      this.#ended = true;
    });
    // The iterator keeps the lines that arrive before their question is asked.
    this.#answers = this.#reader[Symbol.asyncIterator]();
  }

  say(text: string): void {
    this.#terminal.output.write(`${text}\n`);
  }

  async ask<T>({ about, prompt, otherwise, secret = false, read }: Prompt<T>): Promise<T> {
    for (;;) {
      const answer = await this.line(`${prompt}${otherwise ? ` [${otherwise}]` : ""}: `, secret);
      if (answer === null && about) throw new UserError(`The answers ended before ${about}. Nothing was created.`);
      try {
        return read(answer?.trim() ? answer : (otherwise ?? ""));
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        this.say(error.message.replace(/^/gm, "  "));
      }
    }
  }

  /** Null once the input has ended. */
  async line(prompt: string, secret = false): Promise<string | null> {
    const typed = this.#reader.terminal && !this.#ended;
    if (typed) {
      this.#reader.setPrompt(prompt);
      this.#reader.prompt();
    } else this.#terminal.output.write(prompt);
    this.#muted = secret;
    const { done, value } = this.#peeked ?? (await this.#answers.next());
    this.#peeked = null;
    this.#muted = false;
    if (done || secret) this.say("");
    else if (!typed) this.say(value);
    return done ? null : secret ? value : value.trim();
  }

  /** Whether the next answer from a pipe is a yes or a no. It is left for whichever question takes it. */
  async isYesOrNoPiped(): Promise<boolean> {
    if (this.#reader.terminal) return false;
    this.#peeked ??= await this.#answers.next();
    return !this.#peeked.done && /^(?:y|yes|n|no)$/i.test(this.#peeked.value.trim());
  }

  close(): void {
    this.#reader.close();
  }
}

/** For a question whose answer is one of a few words. */
export function answerAmong<const Word extends string>(words: readonly Word[]): (answer: string) => Word {
  return (answer) => {
    const word = words.find((one) => one === answer.toLowerCase());
    if (!word) throw new UserError(`Answer ${list(words, "or")}.`);
    return word;
  };
}

/** For a question whose answer is a field of the game file. */
export function readBy<T>(field: z.ZodType<T>): (answer: string) => T {
  return (answer) => {
    const parsed = field.safeParse(answer);
    if (!parsed.success) throw new UserError(`That ${parsed.error.issues[0]?.message}`);
    return parsed.data;
  };
}
