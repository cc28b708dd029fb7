const FIRST_CAPACITY = 4096;

/** The edges of a state graph as parallel arrays, which grow as they fill. */
export class EdgeTable {
  count = 0;
  target = new Int32Array(FIRST_CAPACITY);
  probability = new Float64Array(FIRST_CAPACITY);
  sign = new Int8Array(FIRST_CAPACITY);
  landing = new Int32Array(FIRST_CAPACITY);
  rounds = new Uint8Array(FIRST_CAPACITY);

  add(target: number, probability: number, sign: number, landing: number, rounds: number): void {
    const edge = this.count++;
    if (edge === this.target.length) this.grow();
    this.target[edge] = target;
    this.probability[edge] = probability;
    this.sign[edge] = sign;
    this.landing[edge] = landing;
    this.rounds[edge] = rounds;
  }

  private grow(): void {
    const capacity = this.target.length * 2;
    this.target = copyInto(new Int32Array(capacity), this.target);
    this.probability = copyInto(new Float64Array(capacity), this.probability);
    this.sign = copyInto(new Int8Array(capacity), this.sign);
    this.landing = copyInto(new Int32Array(capacity), this.landing);
    this.rounds = copyInto(new Uint8Array(capacity), this.rounds);
  }
}

function copyInto<T extends Int8Array | Int32Array | Float64Array | Uint8Array>(
  larger: T,
  values: T,
): T {
  larger.set(values);
  return larger;
}
