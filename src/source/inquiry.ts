import { hasCode, mayBeTooLarge, readArea, type Area, type Block, type Reads, type Task } from "../workbook";

type Method = "outline" | "overview" | "sheetState" | "usedAreas" | "read" | "peekLinks";
type QuestionOf<M extends Method> = [M, ...Parameters<Reads[M]>];
type AnswerOf<M extends Method> = Awaited<ReturnType<Reads[M]>>;

/** A call of the workbook, as data, so that it can be made again. None of them is a write to Excel. */
export type Question = { [M in Method]: QuestionOf<M> }[Method];

function put(workbook: Reads, [method, ...values]: Question): Promise<unknown> {
  return Reflect.apply(workbook[method], workbook, values) as Promise<unknown>;
}

/**
 * One look at a sheet, in which nothing is asked twice. Each step's questions depend on the answers of the last, so a
 * first look takes a few requests. The next starts with all of its questions, and takes one unless the sheet has changed.
 */
export class Inquiry {
  private readonly answers = new Map<string, unknown>();
  private readonly needed = new Map<string, Question>();

  constructor(private readonly task: Task) {}

  /** Those that the outcome rests on. */
  get questions(): Question[] {
    return [...this.needed.values()];
  }

  /** Asks what an earlier look needed. That may fail, as when a table is gone, and is then only a guess gone wrong. */
  async anticipate(questions: Question[]): Promise<void> {
    try {
      await this.send(questions);
    } catch (error) {
      if (hasCode(error, "editing") || hasCode(error, "busy") || hasCode(error, "cancelled")) throw error;
    }
  }

  /** Takes an answer that came another way. */
  learn<M extends Method>(question: QuestionOf<M>, answer: AnswerOf<M>): void {
    this.answers.set(JSON.stringify(question), answer);
  }

  /** Asks, in one request, those that have no answer yet. */
  async ask(questions: Question[]): Promise<void> {
    for (const question of questions) this.needed.set(JSON.stringify(question), question);
    const open = [...this.needed].filter(([key]) => !this.answers.has(key)).map(([, question]) => question);
    try {
      await this.send(open);
    } catch (error) {
      if (!mayBeTooLarge(error)) throw error;
      for (const question of open) this.answers.set(JSON.stringify(question), await this.askAlone(question));
    }
  }

  /** Of a question that this look has asked. What was only anticipated does not count, lest it change the outcome. */
  answer<M extends Method>(question: QuestionOf<M>): AnswerOf<M> {
    const key = JSON.stringify(question);
    return (this.needed.has(key) ? this.answers.get(key) : undefined) as AnswerOf<M>;
  }

  private async send(questions: Question[]): Promise<void> {
    if (questions.length === 0) return;
    const answers = await this.task.read((workbook) => Promise.all(questions.map((each) => put(workbook, each))));
    questions.forEach((question, index) => this.answers.set(JSON.stringify(question), answers[index]));
  }

  private async askAlone(question: Question): Promise<unknown> {
    if (question[0] !== "read") return this.task.read((workbook) => put(workbook, question));
    const [, areas, options] = question;
    const blocks: Block[] = [];
    for (const area of areas) blocks.push({ cells: (await readArea(this.task, area as Area, options)).flat() });
    return blocks;
  }
}
